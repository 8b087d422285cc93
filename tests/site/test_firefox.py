"""Each game is played to its end in Firefox: one from the server, the others with it stopped."""

from urllib.parse import urlencode

import pytest

from export.browser import serving
from firefox import PROGRAM, firefox
from proofboard.service import call


def play(tab, site, game, options, choose, **link):
    """Against the engine. The page's own list says what was played."""
    link = urlencode({"v": 1, "opponent": "level1"} | options | link)
    tab.goto(f"{site}{game}/play/#{link}")
    tab.until("location.hash.includes('draw=')")  # the game is open
    state = {"position": "", "moves": []} | options
    while not (view := call(f"{game} state", state))["outcome"]:
        if not len(view["history"]) % 2:
            chosen = choose(options | {"position": view["position"]})["move"]
            move = next(move for move in view["moves"] if move["move"] == chosen)
            for cell in [*min(move["grips"], key=len), move["target"]]:
                tab.click(f"[data-cell={cell}].pb-live")
        state["moves"].append(tab.text("pb-move-list button", len(view["history"])))
    assert tab.text(".pb-status[data-mood=over]") == view["outcome"]["text"]


def play_gomoku(tab, site):
    play(tab, site, "gomoku", {"size": 9}, lambda at: call("gomoku best", at | {"nodes": 20_000}))
    tab.until("document.body.innerText.includes('This game is saved')")


def play_abalone(tab, site):
    """From the end of a real game."""
    position = call("abalone puzzles list", {"kind": "win3"})["puzzles"][0]["position"]
    side = call("abalone state", {"position": position})["turn"]

    def win(at):
        return call("abalone solve", at | {"goal": "win", "plies": 5})

    play(tab, site, "abalone", {"position": position}, win, side=side)


def play_hitman(tab, site):
    game = {"map": "P T S/. . G<", "language": "fr"}
    tab.goto(f"{site}fr/hitman/play/#{urlencode({'v': 1, 'map': game['map'], 'phase': 2})}")
    tab.until("location.hash.includes('rows=')")
    actions = call("hitman plan", {"map": game["map"]})["actions"]
    end = call("hitman state", game | {"actions": actions})
    for count, action in enumerate(actions, 1):
        tab.click(".pb-tools button[aria-disabled=false]", end["titles"][action])
        tab.until(f"document.querySelector('pb-board').view.history.length === {count}")
    assert tab.text(".pb-status[data-mood=over]") == end["view"]["outcome"]["text"]


@pytest.mark.skipif(not PROGRAM, reason="Firefox is not on PATH")
def test_each_game_is_played_to_its_end(small_site, tmp_path):
    with firefox(tmp_path) as tab:
        with serving(small_site) as site:
            play_gomoku(tab, site)
            assert tab.text(".pb-offline") == "Available offline"
        play_abalone(tab, site)
        play_hitman(tab, site)
        assert not tab.errors
