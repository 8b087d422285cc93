"""Runs service calls on the plain sources, whatever compiled modules are installed."""

import json
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

from export.wasm.assemble import source_files
from export.wasm.tools import folder_of

_PROGRAM = """
import json, sys
from proofboard.service import call
json.dump([call(*request) for request in json.load(sys.stdin)], sys.stdout)
"""


def call_interpreted(calls: Sequence[tuple[str, dict[str, Any]]]) -> list[dict[str, Any]]:
    with folder_of(source_files()) as folder:
        command = (sys.executable, "-c", _PROGRAM)
        output = subprocess.check_output(command, input=json.dumps(calls), text=True, cwd=folder)
    answers: list[dict[str, Any]] = json.loads(output)
    return answers
