"""The command groups, and the arguments that many commands share."""

from typing import Annotated

import typer

app = typer.Typer(
    help="Play, prove and experiment with board games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
abalone = typer.Typer(help="Abalone: play, analyse and prove.", no_args_is_help=True)
app.add_typer(abalone, name="abalone")
gomoku = typer.Typer(help="Gomoku and renju: play, analyse and prove.", no_args_is_help=True)
app.add_typer(gomoku, name="gomoku")

PositionArgument = Annotated[
    str,
    typer.Argument(
        help="A layout's name or a Position string; - reads one per line from standard input."
    ),
]
GomokuPositionArgument = Annotated[
    str,
    typer.Argument(
        help="A move list (h8i9j10) or a set-up ('h8i9/j10 w'); - reads one per line from "
        "standard input."
    ),
]
RuleOption = Annotated[str, typer.Option(help="freestyle, standard or renju.")]
SizeOption = Annotated[int, typer.Option(help="Points on a side of the board, from 5 to 20.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
SecondsOption = Annotated[float | None, typer.Option(help="Time limit for each search.")]
NodesOption = Annotated[int | None, typer.Option(help="Node limit for each search.")]
DepthOption = Annotated[int | None, typer.Option(help="Depth limit for each search.")]
SeedOption = Annotated[int, typer.Option(help="Seed of every random choice.")]
