"""The games against the peers, as the site offers them."""

import json
import re
from collections import Counter
from html import unescape
from urllib.parse import parse_qsl

import pytest

from export.experiments.gomoku.gomoku_clocks import CLOCKS
from export.publish.language import Language
from export.result import Result
from export.site.games import games_of, setbacks
from proofboard.core.text.game_files import RESULT_OF_WINNER
from proofboard.lab.play import FORFEITS
from proofboard.service import call

MATCHES = {
    "abalassembly": lambda figures: [figures["expert"], figures["fixed"]],
    "cotix": lambda figures: [figures],
    "gomoku_clocks": lambda figures: [figures[name] for name in CLOCKS],
    "gomoku_ladder": lambda figures: figures["rungs"],
}


@pytest.fixture(scope="module", params=MATCHES)
def published(request):
    result = Result.read(request.param)
    return MATCHES[result.name](result.figures), list(games_of(result))


def ending(rules, position, moves):
    board = rules.board(position)
    for move in moves:
        assert not board.outcome
        board.push(move)
    return board.outcome


def test_the_file_replays_under_the_rules_to_the_published_counts(published):
    matches, games = published
    read = call(f"{games[0].rules.name} read", {"text": "".join(game.text for game in games)})
    assert read["errors"] == []
    counted = Counter()
    for game, played in zip(read["games"], games, strict=True):
        tags = game["tags"]
        if outcome := ending(played.rules, game["position"], game["moves"]):
            assert tags["Result"] == RESULT_OF_WINNER[outcome.winner]
        else:
            assert tags["Termination"] in FORFEITS
        is_black = tags["Black"].startswith("proofboard")
        ours = "1-0" if is_black else "0-1"
        kind = {ours: "wins", "1/2-1/2": "draws"}.get(tags["Result"], "losses")
        counted[tags["White" if is_black else "Black"], kind] += 1
    expected = Counter()
    for match in matches:
        expected.update(
            {(match["second"], kind): match[kind] for kind in ("wins", "draws", "losses")}
        )
    assert counted == expected


def test_each_game_not_won_has_a_link_that_holds_it(published):
    matches, games = published
    html = setbacks(games, "analysis/", Language("en"))
    links = re.findall(r'href="analysis/#([^"]*)">Game (\d+): (\w+)', html)
    assert Counter(word for *_, word in links) == Counter(
        lost=sum(match["losses"] for match in matches),
        drawn=sum(match["draws"] for match in matches),
    )
    for fragment, number, _ in links:
        fields, game = dict(parse_qsl(unescape(fragment))), games[int(number) - 1].record
        assert (fields["position"], fields["moves"].split(".")) == (game.start, game.moves)
        assert json.loads(fields["tags"])["Result"] == RESULT_OF_WINNER[game.winner]
