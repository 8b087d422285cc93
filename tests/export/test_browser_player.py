from concurrent.futures import ThreadPoolExecutor

from export.browser_player import run_browser_match
from proofboard import Limits
from proofboard.lab.match import Conditions, Match
from proofboard.lab.play import Rules
from proofboard.service import call


def test_the_browser_build_takes_each_colour_and_plays_the_native_moves(tmp_path):
    conditions = Conditions(rules=Rules.of("gomoku", size=9), limits=Limits(nodes=500))
    match = Match(conditions, "classic", "random", 1)
    with ThreadPoolExecutor() as thread:  # Playwright may be running in this one already
        tally = thread.submit(run_browser_match, match, tmp_path / "games", "main").result()
    assert [game.winner for game in tally.games] == ["black", "white"]
    for game in tally.games:
        asked = {"position": game.start, "size": 9, "player": "classic", "nodes": 500}
        for ply in range(len(game.moves) - 1, -1, -2):
            best = call("gomoku best", asked | {"moves": game.moves[:ply]})
            assert best["move"] == game.moves[ply]
