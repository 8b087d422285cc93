"""`puzzles list`, `puzzles audit` and `puzzles mine`."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from proofboard.abalone.puzzles import collection, mining
from proofboard.abalone.record import Record
from proofboard.cli.apps import JsonOption, NodesOption, SecondsOption, SeedOption, abalone
from proofboard.cli.game_files import REJECTED, AssumeOption, GameFile, StartOption
from proofboard.cli.output import BAD_INPUT, complain, show
from proofboard.core.errors import InputError, excerpt
from proofboard.core.files import read_lines, replacing
from proofboard.core.limits import Limits
from proofboard.core.puzzles import read_puzzles
from proofboard.service import call

puzzles = typer.Typer(help="Certified puzzles.", no_args_is_help=True)
abalone.add_typer(puzzles, name="puzzles")


@puzzles.command("list")
def list_puzzles(
    kind: Annotated[str | None, typer.Option(help="win2, win3, win4, gain or defend.")] = None,
    theme: Annotated[str | None, typer.Option(help="Such as quiet-move.")] = None,
    difficulty: Annotated[int | None, typer.Option(help="From 1 to 5.")] = None,
    as_json: JsonOption = False,
) -> None:
    """List the shipped puzzles. With --json, that is a puzzle file, solutions included."""
    found = call("abalone puzzles list", {"kind": kind, "theme": theme, "difficulty": difficulty})
    for puzzle in found["puzzles"]:
        if as_json:
            show(puzzle, as_json)
        else:
            typer.echo("{id}  {kind:<6}  {difficulty}  {position}".format(**puzzle))


@puzzles.command()
def audit(
    file: Annotated[
        Path | None, typer.Argument(help="A puzzle file; the shipped puzzles by default.")
    ] = None,
    seconds: SecondsOption = 60,
    nodes: NodesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Solve each puzzle afresh and check its certificates. Exit with 1 if one is broken."""
    Limits(seconds=seconds, nodes=nodes)  # a bad limit is refused once, not on every line
    limits = {"seconds": seconds, "nodes": nodes}
    statuses: Counter[str] = Counter()
    status = 0
    for line, puzzle in read_puzzles(read_lines(file or collection.FILE)):
        try:
            if isinstance(puzzle, InputError):
                raise puzzle
            answer = call("abalone puzzles audit", {"puzzle": puzzle.fields(), **limits})
        except InputError as error:
            complain(f"line {line}: {error}")
            status = BAD_INPUT
            continue
        statuses[answer["status"]] += 1
        status = max(status, 0 if answer["sound"] else REJECTED)
        if as_json:
            show(answer, as_json)
        elif answer["status"] != "certified":
            typer.echo(f"line {line}  {excerpt(puzzle.id)}  {answer['status']}: {answer['reason']}")
    if not as_json:
        show(statuses, as_json)
    raise typer.Exit(status)


@puzzles.command()
def mine(
    file: Annotated[Path | None, typer.Argument(help="An APGN file.")] = None,
    self_play: Annotated[
        int | None, typer.Option(min=1, help="Play this many games instead of reading a file.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="How many puzzles at most.")] = 600,
    per_game: Annotated[int, typer.Option(min=1, help="How many from one game at most.")] = 1,
    output: Annotated[Path | None, typer.Option(help="Standard output by default.")] = None,
    seed: SeedOption = 0,
    position: StartOption = None,
    assume: AssumeOption = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Find puzzles in games, and write them as a puzzle file."""
    if (file is None) == (self_play is None):
        raise InputError("mine needs either an APGN file or --self-play")
    if file and output and output.resolve() == file.resolve():
        raise InputError("the puzzles would overwrite the games: choose another --output")
    games = GameFile(file, position, assume) if file else None
    records: Iterable[Record] = (
        (record for _, record in games) if games else mining.self_play(self_play or 0, seed)
    )
    lines = (json.dumps(puzzle.fields()) for puzzle in mining.mine(records, count, per_game))
    if output is None:
        for line in lines:
            typer.echo(line)
    else:
        with replacing(output) as temporary, temporary.open("w", newline="\n") as stream:
            stream.writelines(f"{line}\n" for line in lines)
    if games:
        games.exit_if_rejected()
