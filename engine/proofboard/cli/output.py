"""Prints answers and errors. Users' text is never read as markup."""

import json
import sys
from collections.abc import Callable, Mapping
from typing import Any

import typer

from proofboard.core.errors import InputError, MalformedError

BAD_INPUT = 2


def show(answer: Mapping[str, Any], as_json: bool) -> None:
    """One JSON object on a line, or one field on each."""
    if as_json:
        typer.echo(json.dumps(answer))
        return
    width = max(map(len, answer), default=0)
    for name, value in answer.items():
        typer.echo(f"{name:<{width}}  {_readable(value)}")


def complain(message: object) -> None:
    typer.echo(f"proofboard: {' '.join(str(message).split())}", err=True)


def answer_each(position: str, answer: Callable[[str], Mapping[str, Any]], as_json: bool) -> None:
    """Answer a position, or each line of standard input for `-`; a bad line spares the others."""
    if position != "-":
        show(answer(position), as_json)
        return
    failed = False
    try:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False) as lines:
            for number, line in enumerate(lines, 1):
                try:
                    if line.strip():
                        show(answer(line), as_json)
                except InputError as error:
                    complain(f"line {number}: {error}")
                    failed = True
    except UnicodeDecodeError:
        raise MalformedError("standard input is not UTF-8 text") from None
    if failed:
        raise typer.Exit(BAD_INPUT)


def _readable(value: Any) -> str:
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.4g}"
        case list() | tuple():
            return " ".join(map(_readable, value))
    return str(value)
