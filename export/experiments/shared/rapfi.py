"""What the matches against Rapfi share: their openings, and the version that it reports."""

import re
from contextlib import closing

from export import ROOT
from proofboard.lab.programs import Program, split_command

OPENINGS = ROOT / "export" / "data" / "gomoku-openings.txt"


def version_of(rapfi: str) -> str:
    with closing(Program(split_command(rapfi))) as program:
        version = program.ask(["ABOUT"], re.compile(r'.*version="([0-9.]+)'), 60)[1]
        program.tell(["END"])
    return version
