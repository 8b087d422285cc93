"""`solve`, `verify` and `review`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from proofboard.cli.apps import (
    JsonOption,
    NodesOption,
    PositionArgument,
    SecondsOption,
    abalone,
    app,
)
from proofboard.cli.game_files import REJECTED, AssumeOption, GameFile, GamesArgument, StartOption
from proofboard.cli.output import answer_each, show
from proofboard.core.errors import InputError, excerpt
from proofboard.core.files import write_text
from proofboard.service import call

LanguageOption = Annotated[str, typer.Option(help="Language of the sentences: en or fr.")]


@abalone.command()
def solve(
    position: PositionArgument,
    goal: Annotated[str, typer.Option(help="win, gain or threat.")],
    plies: Annotated[
        int | None, typer.Option(help="The horizon, in moves of both sides; 3 for a threat.")
    ] = None,
    marbles: Annotated[int, typer.Option(help="How many marbles make a gain.")] = 1,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    moves: Annotated[str, typer.Option(help="Moves to play first, in Aba-Pro.")] = "",
    all_moves: Annotated[
        bool, typer.Option("--all-moves", help="List every first move that works.")
    ] = False,
    certificate: Annotated[Path | None, typer.Option(help="Write the proof to this file.")] = None,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Prove a forced win or a forced gain for the side to move, or that there is none in reach."""
    if certificate and position == "-":
        raise InputError("a certificate is of one position: name it in place of -")
    asked = {"goal": goal, "plies": plies, "marbles": marbles, "seconds": seconds, "nodes": nodes}
    asked |= {"moves": moves, "all_moves": all_moves, "language": language}

    def answer(text: str) -> dict[str, Any]:
        found = call("abalone solve", {"position": text, "certificate": bool(certificate), **asked})
        if certificate and found["certificate"]:
            write_text(certificate, found["certificate"])
            found["certificate"] = str(certificate)
        return found

    answer_each(position, answer, as_json)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A certificate.")],
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Check a certificate with the rules alone. Exit with 1 if it is not valid."""
    answer = call("verify", {"file": str(file), "language": language})
    if not as_json:
        answer["claim"] = answer["claim"]["position"]
    show(answer, as_json)
    if not answer["valid"]:
        raise typer.Exit(REJECTED)


@abalone.command()
def review(
    file: GamesArgument,
    game: Annotated[int | None, typer.Option(help="Only this game, counted from 1.")] = None,
    position: StartOption = None,
    assume: AssumeOption = None,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Find the proved blunders and missed wins of each game in an APGN file."""
    games = GameFile(file, position, assume, only=game)
    for number, record in games:
        played = {"position": str(record.start), "moves": [str(move) for move in record.moves]}
        answer = call("abalone review", {**played, "language": language})
        if as_json:
            show({"game": number, **answer}, as_json)
            continue
        black, white = (record.tags.get(side, "?") for side in ("Black", "White"))
        typer.echo(f"#{number}  {excerpt(black)} - {excerpt(white)}  {record.result}")
        for mark in answer["marks"]:
            typer.echo(f"{mark['ply']:>5}  {mark['move']:<6}  {mark['text']}")
    games.exit_if_rejected()
