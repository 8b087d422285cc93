"""What a training run shows: two bars in a terminal, and a line for each phase."""

import json
import sys
from collections.abc import Mapping
from types import TracebackType
from typing import Any, Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

_LINES = {
    "play": "{games} games of {mean_plies:.0f} plies, {buffer:,} positions in the buffer",
    "fit": "policy loss {policy_loss:.3f}, value loss {value_loss:.3f}, rate {rate:.2g}",
    "arena": "{verdict}, best net {best_elo:+.0f} Elo",
    "baseline": "against {against}",
    "check": "policy loss {policy_loss:.3f}, on other games {validation_policy_loss:.3f}, "
    "with {validation_accuracy:.1%} of their moves found",
}
_SCORE = "; score {score:.0%} (+{wins} ={draws} -{losses})"


class TrainingDisplay:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        columns = (BarColumn(30), TaskProgressColumn(), TimeRemainingColumn())
        self._bars = Progress(
            *columns,
            TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=2,
            redirect_stdout=sys.stdout.isatty(),  # lines sent to a file must stay there
            disable=not sys.stderr.isatty(),
            speed_estimate_period=3600,
        )
        self._run = self._bars.add_task("whole run", total=1)
        self._phase = self._bars.add_task("", visible=False)
        self._news = ""

    def __enter__(self) -> Self:
        self._bars.start()
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if not self._bars.disable:
            self._bars.stop()

    def run_progress(self, share: float) -> None:
        self._bars.update(self._run, completed=share)

    def phase_progress(self, done: int, total: int, news: str) -> None:
        if news != self._news:
            self._news = news
            self._bars.reset(self._phase, total=total, description=news, visible=True)
        self._bars.update(self._phase, completed=done)

    def record(self, record: Mapping[str, Any]) -> None:
        words = _LINES[record["phase"]] + _SCORE * ("score" in record)
        line = f"{{iteration:>4}} {{phase:<8}} {{seconds:6.1f}} s  {words}"
        print(json.dumps(record) if self._as_json else line.format(**record), flush=True)
