"""What is proved, in sentences that say no more than that."""

from collections.abc import Mapping
from typing import Any

from proofboard.abalone.position import Position
from proofboard.core import phrases
from proofboard.core.game import Color
from proofboard.core.phrases import Phrase
from proofboard.core.proofs import Verdict

_STATEMENTS = {
    ("win", True): Phrase("{side} forces a win in {plies}", "{side} force la victoire en {plies}"),
    ("gain", True): Phrase(
        "{side} forces the gain of {marbles} in {plies}",
        "{side} force le gain {marbles} en {plies}",
    ),
    ("threat", True): Phrase(
        "{side} threatens the forced gain of {marbles} in {plies}",
        "{side} menace de forcer le gain {marbles} en {plies}",
    ),
    ("win", False): Phrase(
        "{side} has no forced win within {plies}",
        "{side} n’a pas de victoire forcée en {plies} ou moins",
    ),
    ("gain", False): Phrase(
        "{side} cannot force the gain of {marbles} after exactly {plies}",
        "{side} ne peut pas forcer le gain {marbles} au bout d’exactement {plies}",
    ),
}
_STATEMENTS["threat", False] = _STATEMENTS["gain", False]
_WIN_WITHIN = Phrase(
    "{side} forces a win within {plies}", "{side} force la victoire en {plies} au plus"
)

_PROVED = Phrase("Proved: {statement}.", "Prouvé : {statement}.")
_PROVED_WITH = Phrase(
    "Proved: {statement}, starting with {move}.", "Prouvé : {statement}, en commençant par {move}."
)
_NOT_PROVED = Phrase(
    "Not within this horizon: {statement}. Nothing is said of a longer one.",
    "Pas à cet horizon : {statement}. Rien n’est dit d’un horizon plus lointain.",
)
_ABORTED = Phrase(
    "Aborted: the budget ran out before an answer, so nothing is proved either way.",
    "Recherche interrompue : le budget s’est épuisé avant la réponse ; "
    "rien n’est prouvé, ni dans un sens ni dans l’autre.",
)
_UNANSWERED = Phrase(
    "The horizon ends before the last reply.", "L’horizon s’arrête avant la dernière réplique."
)
_ALREADY_WON = Phrase("The game is over: {side} has won.", "La partie est finie : {side} a gagné.")


def statement(
    side: Color, goal: str, plies: int, proved: bool, marbles: int = 1, *, at_most: bool = False
) -> Phrase:
    """A clause, with no full stop. `at_most` is for a win that may be shorter than `plies`."""
    template = _WIN_WITHIN if at_most and proved and goal == "win" else _STATEMENTS[goal, proved]
    many = Phrase(f"{marbles} marbles", f"de {marbles} billes")
    return template(
        side=phrases.side(side),
        plies=phrases.plies(plies),
        marbles=Phrase("a marble", "d’une bille") if marbles == 1 else many,
    )


def proof(clause: Phrase, move: object = None) -> Phrase:
    return (_PROVED_WITH if move else _PROVED)(statement=clause, move=move)


def verdict(position: Position, goal: str, answer: Verdict, marbles: int = 1) -> Phrase:
    if position.winner:
        return _ALREADY_WON(side=phrases.side(position.winner))
    if answer.aborted:
        return _ABORTED
    clause = statement(position.turn, goal, answer.plies, answer.proved, marbles)
    if not answer.proved:
        return _NOT_PROVED(statement=clause)
    if goal != "win" and answer.plies % 2:
        return phrases.joined(proof(clause, answer.move), _UNANSWERED)
    return proof(clause, answer.move)


def claim(fields: Mapping[str, Any], proved: bool) -> Phrase:
    """What a certificate establishes. It does not show that a win is the shortest."""
    side = Position.parse(fields["position"]).turn
    marbles = fields.get("marbles", 1)
    return statement(side, fields["goal"], fields["plies"], proved, marbles, at_most=True)
