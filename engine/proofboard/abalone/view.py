"""An Abalone board as the screen needs it: what to draw, what can be touched, what to say."""

from proofboard.abalone import geometry, tray, words
from proofboard.abalone.board import Board
from proofboard.abalone.layouts import LAYOUTS
from proofboard.abalone.move import Move, landing
from proofboard.core.game import Color
from proofboard.core.view import MoveView, OutcomeView, View


def board_view(board: Board, language: str = "en") -> View:
    score = {str(color): board.score(color) for color in Color}
    pieces = {cell: str(color) for cell, color in board.marbles.items()}
    for color in Color:
        pieces |= {tray.slot(color, n + 1): str(color.other) for n in range(score[color])}
    mover, outcome = board.turn.other, board.outcome
    last = board.moves[-1] if board.moves else None
    next_slot = tray.slot(board.turn, score[board.turn] + 1)
    return View(
        start=board.start,
        history=[str(move) for move in board.moves],
        position=board.position,
        turn=str(board.turn),
        score=score,
        outcome=outcome
        and OutcomeView(
            winner=outcome.winner and str(outcome.winner),
            reason=outcome.reason,
            text=words.outcome(outcome, language),
        ),
        surface=tray.surface(),
        labels=tray.labels(score),
        pieces=pieces,
        names=words.MARBLES[language],
        moves=[_move_view(move, next_slot) for move in board.legal_moves],
        last=last and _move_view(last, tray.slot(mover, score[mover])),
        announcement=words.move(board, last, language) if last else "",
        description=words.position(board, language),
    )


def layouts(language: str = "en") -> list[dict[str, str]]:
    return [
        {"name": name, "title": words.layout(name, language), "position": position}
        for name, position in LAYOUTS.items()
    ]


def _move_view(move: Move, slot: str) -> MoveView:
    direction = geometry.DIRECTIONS.index(move.direction)
    grips = [list(move.marbles)]
    if len(move.marbles) > 1 and not move.is_broadside:
        grips.append([move.marbles[0]])  # as on a real board, the rear marble drives its line
    target = landing(move, _leader(move, direction))
    assert target is not None
    return MoveView(
        move=str(move),
        grips=grips,
        target=target,
        steps=[(cell, to or slot) for cell, to in move.steps],
        angle=-60 * direction,
    )


def _leader(move: Move, direction: int) -> str:
    """The marble farthest ahead. It lands on a different cell in each of a line's six moves."""
    up, right = geometry.STEPS[direction]

    def advance(cell: str) -> int:
        row, diagonal = geometry.COORDINATES[cell]
        return row * (2 * up - right) + diagonal * (2 * right - up)

    return max(move.marbles, key=advance)
