import random

import pytest

from proofboard import Limits
from proofboard.abalone import Board, player
from proofboard.abalone.rules import geometry
from proofboard.abalone.rules.board import positions_of
from proofboard.abalone.search import siege

# White is four marbles ahead, and Black holds the centre.
FORTRESS = "5/1www2/1w1wbw1/1wbbb3/3bbbbw1/3bbww1/1w3w1/2ww2/5-4b0w w"


def stalled(position, plies, seed=0):
    """The game after some random moves that push nothing."""
    board, dice = Board(position), random.Random(seed)
    while len(board.moves) < plies:
        other = "black" if board.turn == "white" else "white"
        before = board.marbles_of(other)
        board.push(dice.choice(board.legal_moves))
        if board.marbles_of(other) != before:
            board.pop()
    return board


def test_ground_counts_steps_from_the_rim_and_ejections():
    dice, worth = random.Random(0), {4: 0, 3: 1, 2: 2, 1: 4, 0: 5}
    for score in range(6):
        cells = dice.sample(list(geometry.CELLS), 14)
        steps = sum(worth[geometry.distance(cell)] for cell in cells)
        assert siege.ground(geometry.bitboard(cells), score) == steps + 8 * score


@pytest.mark.parametrize(
    ("position", "plies", "is_siege"),
    [(FORTRESS, 19, False), (FORTRESS, 20, True), ("belgian", 20, False)],
)
def test_only_a_stalled_lead_changes_the_search(position, plies, is_siege):
    board = stalled(position, plies)
    assert siege.is_siege(positions_of(board)) is is_siege
    scores = {player(spec).choose(board, Limits(depth=3)).score for spec in ("default", "nnue")}
    assert len(scores) == 1 + is_siege


def test_a_siege_outlasts_an_ejection_but_not_the_lead():
    start = positions_of(Board("belgian"))[0]

    def game(*scores):
        return [start._replace(own_score=own, foe_score=foe) for own, foe in scores]

    stall = [(2, 0)] * 21
    assert siege.is_siege(game(*stall, (3, 0)))
    assert not siege.is_siege(game(*stall, (2, 1)))
    assert not siege.is_siege(game(*stall, (2, 1), (3, 1)))
