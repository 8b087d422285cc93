"""The entry point: gathers the commands, and turns bad input into one line and status 2."""

import pkgutil
import sys
from importlib import import_module

import typer

from proofboard.cli import commands
from proofboard.cli.apps import app
from proofboard.cli.output import BAD_INPUT, complain
from proofboard.core.errors import InputError

for module in pkgutil.iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{module.name}")


def main() -> None:
    try:
        sys.exit(app(prog_name="proofboard", standalone_mode=False))
    except InputError as error:
        complain(error)
    except typer.TyperException as error:
        # A group called with no command has already printed its help, and has nothing to add.
        if message := error.format_message():
            complain(message)
    sys.exit(BAD_INPUT)
