"""`hitman explore` and `dimacs`."""

from typing import Annotated

import typer

from proofboard.cli.apps import JsonOption
from proofboard.cli.hitman import MapArgument, hitman_app, map_text
from proofboard.cli.output import show
from proofboard.service import call


@hitman_app.command()
def explore(
    map: MapArgument,
    strategy: Annotated[str, typer.Option(help="tour, penalty or manhattan.")] = "tour",
    deduction: Annotated[bool, typer.Option(help="Ask the SAT solver at each step.")] = True,
    why: Annotated[bool, typer.Option("--why", help="Explain each deduced cell.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Phase 1: walk the map until every cell that can be seen is seen or proved."""
    asked = {"map": map_text(map), "strategy": strategy, "deduction": deduction, "why": why}
    answer = call("hitman explore", asked)
    if as_json:
        show(answer, as_json)
        return
    rows, reasons = answer.pop("map"), answer.pop("why", {})
    show(answer | {"deduced": answer["deduced"] or None}, as_json)
    for lines in rows, *reasons.values():
        typer.echo("\n" + "\n".join(lines))


@hitman_app.command()
def dimacs(
    map: MapArgument,
    actions: Annotated[str, typer.Option(help="Actions to play first, with blanks between.")] = "",
    as_json: JsonOption = False,
) -> None:
    """Print what Hitman knows in phase 1 as a CNF formula, in the DIMACS format."""
    answer = call("hitman dimacs", {"map": map_text(map), "actions": actions})
    if as_json:
        show(answer, as_json)
    else:
        typer.echo(answer["dimacs"], nl=False)
