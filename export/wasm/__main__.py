"""`python -m export.wasm` writes the browser's engine to build/engine."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from export.wasm import build
from export.wasm.tools import BuildError


def main(
    wheel: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="Take the package from this wheel, made by `pyodide build`.",
        ),
    ] = None,
) -> None:
    """Build the engine for the browser. Only what changed is built again."""
    try:
        print(build(wheel))
    except BuildError as error:
        sys.exit(str(error))


typer.run(main)
