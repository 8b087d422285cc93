import subprocess
import sys

import pytest

GAMES_LOADED = """
import sys
from proofboard.service import call

def loaded():
    return [game for game in ("abalone", "gomoku") if f"proofboard.{game}" in sys.modules]

print(loaded())
call(f"{sys.argv[1]} state", {"position": sys.argv[2]})
call(f"{sys.argv[1]} best", {"position": sys.argv[2], "nodes": 10})
print(loaded())
"""


@pytest.mark.parametrize(("game", "position"), [("abalone", "belgian"), ("gomoku", "h8")])
def test_a_call_imports_its_own_game_only(game, position):
    output = subprocess.check_output(
        [sys.executable, "-c", GAMES_LOADED, game, position], text=True
    )
    assert output.splitlines() == ["[]", str([game])]
