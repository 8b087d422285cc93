"""What the commands that read game files share."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from proofboard.abalone.apgn import Record, Rejection, read_games
from proofboard.cli.output import complain
from proofboard.core.errors import InputError
from proofboard.core.files import read_lines

REJECTED = 1

GamesArgument = Annotated[Path, typer.Argument(help="An APGN file.")]
StartOption = Annotated[
    str | None, typer.Option("--position", help="The start of games that have no such tag.")
]
AssumeOption = Annotated[
    str | None, typer.Option(help="The notation of games that declare none: aba-pro or nacre.")
]


class GameFile:
    """The numbered games of a file. Those that are rejected are reported, and skipped."""

    def __init__(
        self,
        path: Path,
        position: str | None = None,
        notation: str | None = None,
        only: int | None = None,
    ) -> None:
        self._records = read_games(read_lines(path), position=position, notation=notation)
        self._only = only
        self.rejected = 0

    def __iter__(self) -> Iterator[tuple[int, Record]]:
        for number, record in enumerate(self._records, 1):
            if self._only not in (None, number):
                continue
            if isinstance(record, Rejection):
                complain(record.error)
                self.rejected += 1
            else:
                yield number, record
            if self._only:
                return
        if self._only is not None:
            raise InputError(f"there is no game {self._only}: the file holds {number}")

    def exit_if_rejected(self) -> None:
        if self.rejected:
            raise typer.Exit(REJECTED)
