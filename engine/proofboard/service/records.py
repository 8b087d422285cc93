"""Recorded games as plain data."""

from proofboard.abalone.apgn import Rejection
from proofboard.service.dispatch import Data


def rejection_fields(rejection: Rejection, language: str = "en") -> Data:
    return {
        "game": rejection.game,
        "line": rejection.line,
        "ply": rejection.ply,
        "move": rejection.move,
        "message": rejection.error.text(language),
    }
