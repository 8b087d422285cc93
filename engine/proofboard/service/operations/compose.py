"""Spelling a position that was set up piece by piece."""

from typing import Any

from proofboard.abalone import geometry
from proofboard.abalone.position import WINNING_SCORE, Position
from proofboard.core.errors import InputError, excerpt
from proofboard.core.game import Color
from proofboard.core.limits import require_range
from proofboard.service.dispatch import Data, operation


@operation
def compose(
    game: str, pieces: dict[str, Any], turn: str, score: dict[str, Any] | None = None
) -> Data:
    """The `position` with these pieces, a colour for each occupied cell, and each side's score."""
    if strays := pieces.keys() - geometry.CELLS:
        stray = min(strays)
        raise InputError(
            f"'{excerpt(stray)}' is no cell", f"« {excerpt(stray)} » n’est pas une case"
        )
    sides = _color(turn), _color(turn).other
    scores = {_color(side): points for side, points in (score or {}).items()}
    own, foe = (
        geometry.bitboard(cell for cell, color in pieces.items() if _color(color) == side)
        for side in sides
    )
    own_score, foe_score = (
        require_range("score", scores.get(side, 0), 0, WINNING_SCORE) for side in sides
    )
    position = Position(own, foe, own_score, foe_score, sides[0])
    return {"position": str(Position.parse(str(position)))}  # reading it applies the limits


def _color(name: object) -> Color:
    try:
        return Color(str(name))
    except ValueError:
        raise InputError(
            f"'{excerpt(str(name))}' is no colour: use black or white",
            f"« {excerpt(str(name))} » n’est pas une couleur : utilisez black ou white",
        ) from None
