from proofboard import Limits
from proofboard.core.steps import finish
from proofboard.gomoku import Rule, player
from proofboard.lab.openings import random_opening
from proofboard.lab.play import Rules, chance, playing
from proofboard.learn.gomoku_weights import fit


def test_a_fit_finds_that_threats_are_worth_making_and_blocking():
    rules, engine = Rules.of("gomoku", size=11), player("classic:table=1")
    boards = (random_opening(rules, ("",), (2, 6), chance(seed)) for seed in range(30))
    games = [finish(playing(board, engine, engine, Limits(nodes=150))) for board in boards]
    fitted = fit(games, Rule.FREESTYLE, 11)
    weights = fitted.weights
    assert fitted.value_loss < 0.65  # an even guess has log 2
    assert weights["make_open_three"] > weights["make_two"]
    assert weights["block_open_three"] > weights["block_two"]
    player("classic:" + ",".join(f"{name}={weight}" for name, weight in weights.items()))
