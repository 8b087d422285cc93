"""Draws a chart as inline SVG that takes the page's ink, so that one serves light and dark."""

import io
import re
from collections.abc import Callable
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.container import BarContainer
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogFormatter, NullFormatter, ScalarFormatter

from export.publish.language import Language

_WIDTH = 5.2  # inches: narrow enough for the labels to be read on a phone
_INK = "#010203"  # stands for the colour of the page's text
_INKED = ("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color")
# Each has a contrast of 3 or more against a white page and against a dark one.
_COLORS = ("#2a86c8", "#d9701a", "#1f9a72", "#b869b0", "#858585", "#a68a00")
_DASHES = ("--", ":", "-.", (0, (6, 1, 1, 1, 1, 1)), (0, (8, 3)))
_HATCHES = ("\\\\\\", "...", "---", "xxx", "|||")
_STYLE: dict[Any, Any] = {
    **dict.fromkeys((*_INKED, "grid.color", "hatch.color"), _INK),
    "axes.prop_cycle": cycler(color=_COLORS),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "font.size": 10.5,
    "grid.alpha": 0.15,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "text.parse_math": False,
}


def svg(draw: Callable[[Axes], object], height: float, label: str, say: Language) -> str:
    """`label` is HTML. It also keeps apart the identifiers of two charts in one page."""
    output = io.StringIO()
    with matplotlib.rc_context(_STYLE | {"svg.hashsalt": label}):
        figure = plot(draw, height)
        for axes in figure.axes:
            _localise(axes.xaxis, say)
            _localise(axes.yaxis, say)
        figure.savefig(output, format="svg", transparent=True)
    box, body = re.findall(r'<svg [^>]*(viewBox="[^"]*")[^>]*>(.*)', output.getvalue(), re.S)[0]
    # Left in a page, matplotlib's style sheet, group names and fonts would clash with its own.
    body = re.sub(
        r"<(metadata|style).*?</\1>|<!--.*?-->|(?<=<g) id=\"[^\"]*\"", "", body, flags=re.S
    )
    body = re.sub(r"font-family: [^;\"]*;?", "", body).replace(_INK, "currentColor")
    body = re.sub(r"[ \n]+", " ", body)
    style = "width: 100%; max-width: 30rem; stroke-linejoin: round"
    return f'<svg {box} role="img" aria-label="{label}" style="{style}">{body}'


def plot(draw: Callable[[Axes], object], height: float) -> Figure:
    figure = Figure(figsize=(_WIDTH, height), layout="constrained")
    draw(figure.subplots())
    for axes in figure.axes:
        _tell_apart(axes)
    return figure


def _tell_apart(axes: Axes) -> None:
    """Dashes a line, or hatches bars, that only colour would tell from another in the legend."""
    if not (legend := axes.get_legend()):
        return
    labels = (text.get_text() for text in legend.get_texts())
    keys: dict[str, Any] = dict(zip(labels, legend.legend_handles, strict=False))
    looks: set[object] = set()
    for number, (series, label) in enumerate(zip(*axes.get_legend_handles_labels(), strict=True)):
        if isinstance(series, Line2D):
            look: object = series.get_marker(), series.get_linestyle()
            parts, change = [series], {"linestyle": _DASHES[(number - 1) % len(_DASHES)]}
        elif isinstance(series, BarContainer):
            look = series[0].get_hatch() or None
            parts, change = [*series], {"hatch": _HATCHES[(number - 1) % len(_HATCHES)]}
        else:
            continue
        if look in looks and label in keys:
            for part in (*parts, keys[label]):
                part.set(**change)
        looks.add(look)


def _localise(axis: Axis, say: Language) -> None:
    def tick(value: float, _position: int) -> str:
        value = round(float(value), 9)
        return say(value, "compact 1" if abs(value) >= 10_000 else "")

    if isinstance(axis.get_major_formatter(), ScalarFormatter | LogFormatter):
        axis.set_major_formatter(FuncFormatter(tick))
        axis.set_minor_formatter(NullFormatter())
