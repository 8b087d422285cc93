"""`check` and `convert`."""

from pathlib import Path
from typing import Annotated

import typer

from proofboard.abalone.apgn import write_game
from proofboard.cli.apps import JsonOption, abalone
from proofboard.cli.game_files import REJECTED, AssumeOption, GameFile, GamesArgument, StartOption
from proofboard.cli.output import complain, show
from proofboard.core.errors import InputError
from proofboard.core.files import replacing
from proofboard.service import call


@abalone.command()
def check(
    file: GamesArgument,
    position: StartOption = None,
    assume: AssumeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Replay every game of an APGN file. Exit with 1 if one is rejected."""
    answer = call("abalone check", {"file": str(file), "position": position, "notation": assume})
    rejected = answer["games"] - answer["valid"]
    if not as_json:
        for error in answer["errors"]:
            complain(error["message"])
        answer["errors"] = rejected
    show(answer, as_json)
    if rejected:
        raise typer.Exit(REJECTED)


@abalone.command()
def convert(
    file: GamesArgument,
    output: Annotated[Path | None, typer.Argument(help="Standard output by default.")] = None,
    notation: Annotated[str, typer.Option(help="The one to write: aba-pro or nacre.")] = "aba-pro",
    position: StartOption = None,
    assume: AssumeOption = None,
) -> None:
    """Write the games of a file as clean APGN. Exit with 1 if one is rejected and left out."""
    games = GameFile(file, position, assume)
    texts = (write_game(record, notation).encode() for _, record in games)
    if output is None:
        for text in texts:
            typer.echo(text, nl=False)
    else:
        with replacing(output) as temporary, temporary.open("wb") as stream:
            stream.writelines(texts)
            if games.rejected and output.exists() and (output.samefile(file) or not stream.tell()):
                raise InputError(f"{output} is left as it was, so that no game is lost")
    games.exit_if_rejected()
