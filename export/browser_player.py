"""The browser build as a player, so that it can meet any opponent of the lab."""

from pathlib import Path
from time import perf_counter
from typing import Any

from playwright.sync_api import Page

from export.browser import call_in, chromium, engine_page
from proofboard.core.game import Board
from proofboard.core.limits import Limits
from proofboard.core.players import Choice, Player
from proofboard.core.steps import Steps, finish
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Match, Pairing, Tally
from proofboard.lab.outside import entrant
from proofboard.lab.play import Rules, playing
from proofboard.lab.tournament import job_settings, records


class BrowserPlayer(Player):
    """Asks for each move as the site's pages do. Its time includes the trip to the page."""

    def __init__(self, page: Page, rules: Rules, spec: str) -> None:
        self._page, self._operation = page, f"{rules.name} best"
        self._settings = {"player": spec, **rules.options}

    def _think(self, board: Board, limits: Limits) -> Steps[Choice]:
        yield None
        game = {"position": str(board.start), "moves": [str(move) for move in board.moves]}
        started = perf_counter()
        best = call_in(self._page, self._operation, game | vars(limits) | self._settings)
        seconds = perf_counter() - started
        move = board.copy().push(best["move"])
        return Choice(move, best["score"], best["depth"], best["nodes"], seconds)


def run_browser_match(match: Match, checkpoint: str | Path, part: str) -> Tally:
    """A match whose first player is in Chromium, played one game at a time."""
    rules, tally = match.conditions.rules, Tally()
    settings = job_settings("browser match", match.conditions, [match.first, match.second])
    with engine_page() as address, chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        page.evaluate("engine.start()")
        ours = BrowserPlayer(page, rules, match.first)

        def play_pair(pairing: Pairing) -> list[dict[str, Any]]:
            games = []
            for order in (1, -1):
                with entrant(rules, match.second, pairing.seed) as theirs:
                    black, white = (ours, theirs)[::order]
                    board = rules.board(pairing.opening)
                    games.append(vars(finish(playing(board, black, white, pairing.limits))))
            return games

        runner = Runner(checkpoint=checkpoint, part=part)
        with runner.results(settings, play_pair, match.pairings()) as results:
            for result in results:
                tally.add(records(result))
    return tally
