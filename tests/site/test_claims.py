"""What the build proves of a `board` block, and the operation behind the position editor."""

import json
import re
from datetime import date

import pytest

from export.site.boards import board_html
from proofboard.core.errors import InputError
from proofboard.service import call

# White wins in 3 plies, with d4d3 alone.
POSITION = "5/6/2w2w1/3w1w2/1ww1bbw2/bw1wbw2/2bbb2/2bb2/5-5b4w w"


def built(keys, language="en"):
    return board_html(f"position: {POSITION}\n{keys}", language, "1")


def config_of(html):
    return json.loads(re.search(r"<script[^>]*>(.*)</script>", html)[1])


@pytest.mark.parametrize(("language", "word"), [("en", "Proved"), ("fr", "Prouvé")])
def test_a_true_claim_is_written_in_the_language_of_the_page(language, word):
    html = built("claim: {goal: win, plies: 3, move: d4d3}", language)
    assert re.search(f'<figcaption>.*"pb-proved">{word}.*d4d3', html)
    assert config_of(html)["proof"]["move"] == "d4d3"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("claim: {goal: win, plies: 1}", "the claim is false"),
        ("claim: {goal: win, plies: 5}", "the claim is false"),
        ("claim: {goal: win, plies: 3, proved: false}", "the claim is false"),
        ("claim: {goal: win, plies: 3, move: g5h5}", "g5h5 does not work"),
        ("claim: {goal: win, plies: 3, position: belgian}", "the board on show"),
        ("claim: {goal: win, plys: 3}", "plys"),
        ("claim: White wins", "reads like"),
        ("puzzle: {goal: win, plies: 1}", "the claim is false"),
        ("puzzle: {goal: win, plies: 3, proved: false}", "not 'proved'"),
        ("puzzle: nowhere", "no puzzle 'nowhere'"),
    ],
)
def test_a_false_or_malformed_claim_is_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        built(keys)


def test_a_puzzle_states_its_task_and_brings_its_own_position():
    composed = config_of(built("puzzle: {goal: win, plies: 3}"))
    shipped = config_of(board_html("puzzle: c8c9fef9", "en", "1"))
    assert composed["task"] == shipped["task"] == "White to move and win in 2 moves."
    assert composed["view"] == shipped["view"]


def test_the_puzzle_page_has_the_engines_daily_puzzle_and_no_solution():
    html = board_html("collection: true", "en", "1")
    rota = config_of(html)["collection"]["rota"]
    for day in date(2027, 1, 1), date(2040, 2, 29):
        daily = call("abalone puzzles show", {"date": str(day)})
        assert rota[(day - date(1970, 1, 1)).days % len(rota)] == daily["id"]
    assert "solutions" not in html


def test_composing_the_pieces_of_a_view_gives_its_position_back():
    view = call("abalone state", {"position": POSITION})
    pieces = {at: kind for at, kind in view["pieces"].items() if at in view["surface"]["cells"]}
    parts = {"pieces": pieces, "turn": view["turn"], "score": view["score"]}
    assert call("abalone compose", parts) == {"position": POSITION}


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"pieces": {"z9": "black"}}, "no cell"),
        ({"pieces": {"e5": "red"}}, "no colour"),
        ({"score": {"black": 7}}, "from 0 to 6"),
        ({"pieces": {f"{row}{n}": "black" for row in "abc" for n in range(1, 6)}}, "14 at most"),
    ],
)
def test_composing_refuses_what_the_game_does_not_allow(parts, cause):
    with pytest.raises(InputError, match=cause):
        call("abalone compose", {"pieces": {}, "turn": "black"} | parts)
