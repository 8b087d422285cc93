"""Abalone written the slow, obvious way, from the rules. It shares nothing with the engine."""

import random
from typing import NamedTuple

from hypothesis import strategies

STEPS = [(0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0)]
ROWS = [[(row, d) for d in range(1, 10) if abs(row - d) <= 4] for row in range(9, 0, -1)]
CELLS = {cell for row in ROWS for cell in row}


def name(cell):
    return f"{'abcdefghi'[cell[0] - 1]}{cell[1]}"


def ahead(cell, step, times=1):
    return cell[0] + times * step[0], cell[1] + times * step[1]


def ring(cell):
    return max(abs(cell[0] - 5), abs(cell[1] - 5), abs(cell[0] - cell[1]))


class State(NamedTuple):
    own: frozenset
    foe: frozenset
    own_score: int
    foe_score: int
    turn: str

    def __str__(self):
        other = "w" if self.turn == "b" else "b"
        signs = dict.fromkeys(self.own, self.turn) | dict.fromkeys(self.foe, other)
        rows = "/".join("".join(signs.get(cell, "1") for cell in row) for row in ROWS)
        for run in range(9, 1, -1):
            rows = rows.replace("1" * run, str(run))
        gone = {self.turn: self.foe_score, other: self.own_score}
        score = f"-{gone['b']}b{gone['w']}w" if any(gone.values()) else ""
        return f"{rows}{score} {self.turn}"


def parse(text):
    body, turn = text.split()
    rows, _, gone = body.partition("-")
    signs = "".join("." * int(c) if c.isdigit() else c for c in rows.replace("/", ""))
    placed = list(zip([cell for row in ROWS for cell in row], signs, strict=True))
    own = frozenset(cell for cell, sign in placed if sign == turn)
    foe = frozenset(cell for cell, sign in placed if sign not in (turn, "."))
    black_gone, white_gone = (int(gone[0]), int(gone[2])) if gone else (0, 0)
    scores = (white_gone, black_gone) if turn == "b" else (black_gone, white_gone)
    return State(own, foe, *scores, turn)


def successors(state):
    """Each legal move in Aba-Pro, with the state it leads to."""
    if 6 in (state.own_score, state.foe_score):
        return
    for first in sorted(state.own):
        for step in STEPS:
            yield from _inline(state, first, step)
            yield from _broadsides(state, first, step)


def _run(marbles, start, step):
    return [start, *_run(marbles, ahead(start, step), step)] if start in marbles else []


def _inline(state, rear, step):
    line = _run(state.own, rear, step)
    front = ahead(rear, step, len(line))
    pushed = _run(state.foe, front, step)
    beyond = ahead(front, step, len(pushed))
    if len(pushed) < len(line) <= 3 and front in CELLS and beyond not in state.own:
        yield name(rear) + name(ahead(rear, step)), _after(state, line, pushed, step)


def _broadsides(state, first, step):
    empty = CELLS - state.own - state.foe
    for axis in STEPS[:3]:
        for size in (2, 3):
            line = [ahead(first, axis, k) for k in range(size)]
            if all(cell in state.own and ahead(cell, step) in empty for cell in line):
                text = name(first) + name(line[-1]) + name(ahead(first, step))
                yield text, _after(state, line, [], step)


def _after(state, line, pushed, step):
    own = state.own - set(line) | {ahead(cell, step) for cell in line}
    foe = (state.foe - set(pushed) | {ahead(cell, step) for cell in pushed}) & CELLS
    score = state.own_score + len(state.foe) - len(foe)
    return State(foe, own, state.foe_score, score, "w" if state.turn == "b" else "b")


def proves(state, plies, lead=None, attacking=True):
    """Plain minimax of `win` (no lead) or `gain`, where `lead` is the attacker's at the end."""
    attacker, defender = state[2:4] if attacking else state[3:1:-1]
    if 6 in (attacker, defender):
        return attacker == 6
    if plies == 0:
        return lead is not None and attacker - defender >= lead
    results = (proves(after, plies - 1, lead, not attacking) for _, after in successors(state))
    return any(results) if attacking else all(results)


def features(marbles, enemies):
    """One side's eight features, in the words of their definitions."""
    friends = {cell: sum(ahead(cell, step) in marbles for step in STEPS) for cell in marbles}
    empty = CELLS - marbles - enemies
    line_starts = [(c, a) for c in marbles for a in STEPS[:3] if ahead(c, a, -1) not in marbles]
    return {
        "centre": sum(4 - ring(cell) for cell in marbles),
        "cohesion": sum(friends.values()),
        "edge": sum(ring(cell) == 4 for cell in marbles),
        "mobility": sum(ahead(cell, step) in empty for cell in marbles for step in STEPS),
        "isolation": sum(count == 0 for count in friends.values()),
        "danger": sum(ring(cell) == 4 and friends[cell] <= 1 for cell in marbles),
        "chains": sum(len(_run(marbles, cell, axis)) - 1 for cell, axis in line_starts),
        "fortress": sum(count >= 4 for count in friends.values()),
    }


def crowd(seed, most=14):
    """Marbles heaped near a random cell, where pushes, ejections and blocks are common."""
    dice = random.Random(seed)
    heart = dice.choice(sorted(CELLS))
    spread = dice.choice([0.5, 2, 8])
    cells = sorted(
        sorted(CELLS),
        key=lambda c: ring((c[0] - heart[0] + 5, c[1] - heart[1] + 5)) + dice.random() * spread,
    )
    own, foe = dice.randint(1, most), dice.randint(1, most)
    heap = dice.sample(cells[: own + foe], own + foe)
    scores = dice.choice([0, 3, 4, 5, 5]), dice.choice([0, 3, 4, 5, 5])
    return State(frozenset(heap[:own]), frozenset(heap[own:]), *scores, dice.choice("bw"))


crowds = strategies.integers(0, 2**32).map(crowd)
