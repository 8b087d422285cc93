"""Every operation, with each of its arguments wrong in turn."""

import inspect

import pytest
from hypothesis import given

from proofboard import InputError, abalone, gomoku, hitman
from proofboard.service import call
from readers.damage import LUCK, altered, clear_errors, many, run
from readers.test_files import APGN, PUZZLES, SGF, VCF, WIN
from surface.surface import operations

SHARED = {"nodes": 50, "depth": 1, "pairs": 1, "first": "random", "second": "random"}
SHARED |= {"turn": "black", "moves": [], "tags": {"Result": "*"}, "comments": {"0": "Hm."}}
SHARED |= {"score": {"black": 0}, "sprt": [0, 50], "pieces": {"e5": "black"}}
RECORD = {"moves": "", "winner": None, "reason": "move limit", "black": "A", "white": "B"}
GOOD = {
    "abalone": WIN | {"move": "c5c6", "text": APGN, "records": [RECORD | {"start": "belgian"}]},
    "gomoku": VCF | {"size": 9, "move": "e2", "text": SGF, "records": [RECORD | {"start": "e5"}]},
    "hitman": {"map": "T ./P S/. .", "actions": ["move"], "phase": 1, "cell": "1,1"},
}


def calls():
    for name, function in operations().items():
        names = list(inspect.signature(function).parameters)
        is_hitman = name.startswith("hitman")
        for game in ["hitman"] if is_hitman else ["abalone", "gomoku"][: 1 + ("game" in names)]:
            known = SHARED | GOOD[game] | {"puzzle": PUZZLES[game][0], "game": game}
            known["openings"] = [known.get("position")]
            good = {key: known[key] for key in names if key in known}
            good |= {"read": {"position": None}, "check": {"file": "absent"}}.get(name, {})
            yield from ((name, good, key) for key in names)


CALLS = list(calls())


def wrong_call(luck):
    name, good, key = luck.choice(CALLS)
    return name, good | {key: altered(good.get(key), luck)}


@many
@given(LUCK.map(lambda luck: [wrong_call(luck) for _ in range(10)]))
def test_an_odd_argument_gives_an_answer_or_a_clear_error(cases):
    for name, arguments in cases:
        with clear_errors():
            run(name, 3, **arguments)


def test_a_number_in_place_of_limits():
    for ask in (
        lambda: abalone.player().choose(abalone.Board(), 1),
        lambda: gomoku.solve(gomoku.Board(), "vcf", limits=1),
        lambda: hitman.plan(hitman.Map.named("course"), 1),
    ):
        with pytest.raises(TypeError, match=r"Limits\(seconds=1\)"):
            ask()


@pytest.mark.parametrize(("name", "arguments"), [(None, {}), ("info", [1]), ("info", {1: 2})])
def test_a_call_of_the_wrong_shape(name, arguments):
    with pytest.raises(InputError, match="a name, and its arguments"):
        call(name, arguments)
