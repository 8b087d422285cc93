"""The solver's remarks on one position."""

from typing import cast

from proofboard.abalone import Board
from proofboard.abalone.annotations import annotations
from proofboard.abalone.board import positions_of
from proofboard.abalone.proving import Prover
from proofboard.core.limits import Limits
from proofboard.core.phrases import Phrase, joined
from proofboard.core.proofs import AbortedError
from proofboard.core.steps import Steps
from proofboard.service.boards import board_after
from proofboard.service.dispatch import Data, operation
from proofboard.service.views import known_language

_HORIZONS = (3, 5, 7)
_NOTHING = Phrase(
    "No forced win within {win} plies, and no forced gain that stands after {gain}.",
    "Ni victoire forcée en {win} demi-coups ou moins, ni gain forcé qui tienne après {gain}.",
)
_SEARCHED = Phrase(
    "Searched {win} plies for wins and {gain} for gains.",
    "Recherche à {win} demi-coups pour les victoires et à {gain} pour les gains.",
)
_ABORTED = Phrase(
    "The search at {win} plies ran out of budget: it proves nothing.",
    "La recherche à {win} demi-coups a épuisé son budget : elle ne prouve rien.",
)
_OVER = Phrase("The game is over.", "La partie est terminée.")


@operation
def annotate(
    game: str,
    position: str,
    moves: str | list[str] = "",
    nodes: int = 5_000_000,
    language: str = "en",
) -> Steps[Data]:
    """Forced wins, gains and threats for either side. Progress has the same fields."""
    known_language(language)
    board = cast(Board, board_after(game, position, moves))
    if board.outcome:
        return {"annotations": [], "aborted": False, "text": _OVER.text(language)}
    prover = Prover(Limits(nodes=nodes))
    listed: list[Data] = []
    scope: list[Phrase] = []
    for plies in _HORIZONS:
        try:
            found = yield from annotations(positions_of(board)[-1], plies, prover)
        except AbortedError:
            text = joined(*scope, _ABORTED(win=plies)).text(language)
            return {"annotations": listed, "aborted": True, "text": text}
        listed = [
            vars(note) | {"side": str(note.side), "text": note.text.text(language)}
            for note in found
        ]
        scope = [(_SEARCHED if found else _NOTHING)(win=plies, gain=plies - 1)]
        answer = {"annotations": listed, "aborted": False, "text": scope[0].text(language)}
        if found and found[0].kind == "win":
            break
        yield answer
    return answer
