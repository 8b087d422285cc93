import json
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from proofboard import Limits
from proofboard.cli.main import main
from proofboard.lab.match import Conditions
from proofboard.lab.play import Rules


@pytest.fixture
def quick():
    """Conditions under which a game takes milliseconds."""
    return Conditions(rules=Rules.of("abalone"), limits=Limits(nodes=200), seed=1)


@pytest.fixture
def games_of():
    """A tally's games, less the times, which alone may differ between runs."""
    return lambda tally: [vars(game) | {"seconds": None} for game in tally.games]


@pytest.fixture
def lab(monkeypatch, capsys, tmp_path):
    """Runs a command in `tmp_path`: its status, its answer and its complaints."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        words = [*line.split(), *more, "--json"]
        monkeypatch.setattr(sys, "argv", ["proofboard", words[0], "--workers", "1", *words[1:]])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return ended.value.code or 0, out and json.loads(out), err

    return run


@pytest.fixture
def launch():
    """Starts `python -m ...`, and kills what is left of it after the test."""
    with ExitStack() as stack:

        def start(*words):
            process = stack.enter_context(
                subprocess.Popen([sys.executable, "-m", *map(str, words)])
            )
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return wait
