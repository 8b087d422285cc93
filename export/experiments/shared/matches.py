"""For experiments made of matches: playing one, storing its games, and reading them back."""

import lzma
import os
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from itertools import islice

from export.experiment import Records
from export.publish.views import Column, Figures, Table
from proofboard.core.game import Color
from proofboard.core.limits import Limits
from proofboard.core.players import Player
from proofboard.core.steps import finish
from proofboard.core.text.phrases import Phrase
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions, Match, Tally
from proofboard.lab.play import GameRecord, Rules, playing
from proofboard.lab.statistics import Sprt, score_bounds
from proofboard.lab.tournament import run_match

_REPLAY_NODES = 1_000_000  # for each match
_COUNT_COLUMNS = (
    Column(Phrase("Won · drawn · lost", "Gagnées · nulles · perdues")),
    Column(Phrase("Pairs, 0 to 2 points", "Paires, de 0 à 2 points")),
)


def play(
    first: str,
    second: str,
    pairs: int,
    limits: Limits,
    seed: int,
    sprt: Sprt | None = None,
    game: str = "abalone",
    workers: int = os.cpu_count() or 1,
) -> Records:
    """The record of a match, played on every core unless it is too short to repay their start."""
    conditions = Conditions(rules=Rules.of(game), limits=limits, seed=seed)
    match = Match(conditions, first, second, pairs, sprt)

    def progress(done: int, total: int, news: str) -> None:
        if done % max(total // 5, 1) == 0:
            print(f"{first} v {second}: {done}/{total} {news}", file=sys.stderr)

    return stored(match, run_match(match, Runner(workers=workers, progress=progress)))


def play_unnamed(
    name: str,
    new_player: Callable[[], Player],
    opponent: str,
    pairs: int,
    limits: Limits,
    seed: int,
    game: str = "abalone",
) -> Records:
    """`play` for a player that has no name in the engine, and so cannot go to a worker."""
    rules, tally = Rules.of(game), Tally()
    player = rules.game.player
    match = Match(Conditions(rules=rules, limits=limits, seed=seed), name, opponent, pairs)
    for pairing in match.pairings():
        seats = (new_player(), player(opponent)), (player(opponent), new_player())
        tally.add([finish(playing(rules.board(pairing.opening), *two, limits)) for two in seats])
    return stored(match, tally)


def stored(match: Match, tally: Tally) -> Records:
    """Results stay legible, a pair to a line. The moves, nine tenths of the bulk, are packed."""
    conditions, games = match.conditions, tally.games
    results = [[game.winner, game.reason, *game.nodes, *game.seconds] for game in games]
    moves = "\n".join(" ".join(game.moves) for game in games)
    return {
        "first": match.first,
        "second": match.second,
        "rules": asdict(conditions.rules),
        "limits": asdict(conditions.limits),
        "seed": conditions.seed,
        "sprt": match.sprt and asdict(match.sprt),
        "pairs": [[games[at].start, *results[at : at + 2]] for at in range(0, len(games), 2)],
        "moves_xz": b64encode(lzma.compress(moves.encode())).decode(),
    }


def tally_of(record: Records) -> Tally:
    """The games of a record, without their scores."""
    tally = Tally(record["sprt"] and Sprt(**record["sprt"]))
    lines = iter(lzma.decompress(b64decode(record["moves_xz"])).decode().split("\n"))

    def game(start: str, winner: str | None, reason: str, *spent: int) -> GameRecord:
        color = Color(winner) if winner else None
        return GameRecord(start, next(lines).split(), [], color, reason, [*spent[:2]], [*spent[2:]])

    for start, *results in record["pairs"]:
        tally.add([game(start, *result) for result in results])
    return tally


def matches_in(records: Records) -> Iterator[Records]:
    """Every `stored` match of an experiment's records, however they are nested."""
    if isinstance(records, dict) and "moves_xz" in records:
        yield records
    elif isinstance(records, dict | list):
        for member in records.values() if isinstance(records, dict) else records:
            yield from matches_in(member)


def figures_of(record: Records) -> Figures:
    """The fields of `proofboard match`, with `elo` and `score` as figures with intervals."""
    summary = tally_of(record).summary()
    elo = {"value": summary["elo"], "low": summary.pop("elo_low"), "high": summary.pop("elo_high")}
    low, high = score_bounds(summary["pairs"])
    spent = zip(summary["nodes"], summary["think_seconds"], strict=True)
    return summary | {
        **{key: record[key] for key in ("first", "second", "limits")},
        "elo": elo,
        "score": {"value": summary["score"], "low": low, "high": high},
        "plies_per_game": summary["plies"] / summary["games"],
        "nodes_per_second": [nodes / seconds if seconds else None for nodes, seconds in spent],
    }


def replay(*records: Records) -> tuple[Records, Records]:
    """The first game of each match, as recorded and as played again.

    The rules must give its result again. If no player read a clock, so must the players its moves.
    """
    recorded, replayed = [], []
    for record in records:
        rules, game = Rules(**record["rules"]), tally_of(record).games[0]
        board = rules.board(game.start)
        for move in game.moves:
            board.push(move)
        moves = _moves_again(record, game)
        recorded.append([game.winner, game.reason, game.moves[: len(moves)]])
        replayed.append([*vars(board.outcome).values(), moves] if board.outcome else None)
    return recorded, replayed


def rated(game: str, matches: Iterable[Figures]) -> list[Figures]:
    """The `ratings` among an experiment's figures, which the site shows beside each player.

    A match speaks for both of its players. The first one listed for a player is its headline.
    """
    shown = ("first", "second", "wins", "draws", "losses", "elo", "limits")
    return [{"game": game} | {key: match[key] for key in shown} for match in matches]


def match_table(matches: Callable[[Figures], Iterable[Figures]]) -> Table:
    """One row for each of the `matches` found in an experiment's figures."""
    columns = [
        Column(Phrase("Player", "Joueur"), "code"),
        Column(Phrase("Opponent", "Adversaire"), "code"),
        Column(Phrase("Elo (95 % interval)", "Elo (intervalle à 95\u202f%)"), "signed"),
        *_COUNT_COLUMNS,
    ]

    def row(match: Figures) -> list[object]:
        return [match["first"], match["second"], match["elo"], *_counts(match)]

    return Table(columns, lambda figures: map(row, matches(figures)))


def peer_figures(record: Records) -> Figures:
    """`figures_of`, for a match in which the clocks matter."""
    match = figures_of(record)
    return match | {
        "seconds_a_move": [2 * spent / match["plies"] for spent in match["think_seconds"]],
    }


def seconds_allowed(record: Records) -> list[float]:
    """Our time for a move, and that of a peer stored as `NAME:seconds=S`."""
    return [record["limits"]["seconds"], float(record["second"].partition("=")[2])]


def peer_table(matches: Callable[[Figures], Iterable[Figures]]) -> Table:
    """One row for each of the `matches`, which `peer_figures` gave."""
    columns = [
        Column(Phrase("Its limits", "Ses limites"), "text"),
        Column(Phrase("Score (95 % interval)", "Score (intervalle à 95\u202f%)"), "percent"),
        *_COUNT_COLUMNS,
    ]

    def row(match: Figures) -> list[object]:
        limits = match["second"].partition(":")[2].replace(",", ", ")
        return [limits, match["score"], *_counts(match)]

    return Table(columns, lambda figures: map(row, matches(figures)))


def dotted(counts: Iterable[int]) -> str:
    return "\u00a0·\u00a0".join(map(str, counts))


def _counts(match: Figures) -> list[str]:
    return [dotted([match["wins"], match["draws"], match["losses"]]), dotted(match["pairs"])]


def _moves_again(record: Records, game: GameRecord) -> list[str]:
    """As many of the first game's moves as are quick to find again."""
    rules, limits = Rules(**record["rules"]), Limits(**record["limits"])
    conditions = Conditions(rules=rules, limits=limits, seed=record["seed"])
    seats = next(conditions.pairing(record["first"], record["second"], game.start, 0).seats())
    black, white = (rules.game.player(spec, seed=seed) for spec, seed in seats)
    in_force = [player.limits or limits for player in (black, white)]
    if not all(in_force) or any(limit.seconds for limit in in_force):
        return []
    plies = max(len(game.moves) * _REPLAY_NODES // max(sum(game.nodes), 1), 2)
    choices = filter(None, playing(rules.board(game.start), black, white, limits))
    return [str(choice.move) for choice in islice(choices, plies)]
