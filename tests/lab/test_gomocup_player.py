import shlex
import sys
from pathlib import Path

import pytest

from proofboard import InputError, Limits
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions, Match
from proofboard.lab.outside import entrant
from proofboard.lab.play import Rules
from proofboard.lab.tournament import run_match

ENGINE = Path(__file__).with_name("gomocup_engine.py")


def meet(words, settings="", opening="b9e5", rule="freestyle"):
    rules = Rules.of("gomoku", rule=rule, size=9)
    conditions = Conditions(rules=rules, limits=Limits(nodes=200), openings=(opening,))
    spec = f"gomocup:{settings}{shlex.join([sys.executable, *map(str, words)])}"
    return run_match(Match(conditions, spec, "default:table=1", 1), Runner())


def test_the_protocol(tmp_path):
    log = tmp_path / "log"
    tally = meet([ENGINE, "none", log], "nodes=30,strength=5,timeout=40:", rule="renju")
    heard = log.read_text().splitlines()
    assert tally.summary()["forfeits"] == [0, 0]
    assert tally.games[0].moves[0] == "a9"
    assert heard[0] == "START 9"
    at = heard.index("BOARD")
    assert {"INFO rule 4", "INFO max_node 30", "INFO strength 5"} < set(heard[:at])
    assert heard[at + 1 : at + 4] == ["1,0,1", "4,4,2", "DONE"]
    assert heard[at + 4].startswith("TURN ")
    assert heard.count("END") == 2


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("crash", "crash"),
        ("hang", "timeout"),
        ("taken", "illegal move"),
        ("off", "illegal move"),
        ("error", "illegal move"),
    ],
)
def test_a_faulty_engine_loses_that_game_only(tmp_path, fault, reason):
    tally = meet([ENGINE, fault, tmp_path / "log"], "seconds=0.5:")
    lost, played = tally.games
    assert (lost.winner, lost.reason, lost.moves) == ("white", reason, [])
    assert played.reason == "five"
    assert tally.summary()["forfeits"] == [1, 0]


def test_an_engine_that_cannot_play_the_game_is_refused(tmp_path):
    with pytest.raises(InputError, match="size 9: too small"):
        meet([ENGINE, "refuse", tmp_path / "log"])
    with (
        pytest.raises(InputError, match="not abalone"),
        entrant(Rules.of("abalone"), f"gomocup:{sys.executable}"),
    ):
        pass


def test_our_engine_plays_through_the_protocol_as_it_does_directly():
    tally = meet(["-m", "proofboard.cli.gomocup.main"], "hash_size=1024:", opening="e5f6")
    through_black, through_white = tally.games
    assert through_black.moves == through_white.moves
    assert tally.summary()["forfeits"] == [0, 0]
