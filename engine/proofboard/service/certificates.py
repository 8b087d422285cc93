"""Finds a game's part in checking a certificate, and words the outcome."""

from proofboard.core import phrases
from proofboard.core.certificates import Certificate, Referee
from proofboard.core.phrases import Phrase
from proofboard.service.rooms import room

TOO_LARGE = {
    True: Phrase(
        "Proved, too large to write: a certificate holds 5 million nodes at most.",
        "Prouvé, mais trop grand pour être écrit : un certificat compte au plus "
        "5 millions de nœuds.",
    ),
    False: Phrase(
        "The refutation is too large to write: a certificate holds 5 million nodes at most.",
        "La réfutation est trop grande pour être écrite : un certificat compte au plus "
        "5 millions de nœuds.",
    ),
}
_VALID = Phrase(
    "Valid: {statement}. The checker replayed {nodes}, by the rules alone.",
    "Certificat valide : {statement}. Le vérificateur a rejoué {nodes} avec les seules règles.",
)
_AFTER = Phrase("after {move}, {statement}", "après {move}, {statement}")


def referee_of(certificate: Certificate) -> Referee:
    referee: Referee = room(certificate.game, "referee").Referee(certificate.claim)
    return referee


def accepted(certificate: Certificate, nodes: int, after: str | None = None) -> Phrase:
    """What a valid certificate establishes; `after` is the move that led to its position."""
    statement = room(certificate.game, "statements").claim(certificate.claim, certificate.proved)
    if after:
        statement = _AFTER(move=after, statement=statement)
    return _VALID(statement=statement, nodes=phrases.moves(nodes))
