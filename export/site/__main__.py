"""`python -m export.site FOLDER` bundles the front end again, in a site that is already built."""

from pathlib import Path
from typing import Annotated

import typer

from export.site import offline


def main(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)]) -> None:
    """Bundle the scripts and styles again. The pages' text and the engine stay as they are."""
    offline.finish(folder)


typer.run(main)
