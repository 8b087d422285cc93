"""Positions, moves and outcomes in sentences, for those who listen rather than look."""

from proofboard.abalone.board import Board
from proofboard.abalone.move import Move
from proofboard.core.game import Color, Outcome

MARBLES = {
    "en": {"black": "black marble", "white": "white marble"},
    "fr": {"black": "bille noire", "white": "bille blanche"},
}

_SIDES = {
    "en": {Color.BLACK: "Black", Color.WHITE: "White"},
    "fr": {Color.BLACK: "Noir", Color.WHITE: "Blanc"},
}
_DIRECTIONS = {
    "E": {"en": "east", "fr": "l’est"},
    "NE": {"en": "north-east", "fr": "le nord-est"},
    "NW": {"en": "north-west", "fr": "le nord-ouest"},
    "W": {"en": "west", "fr": "l’ouest"},
    "SW": {"en": "south-west", "fr": "le sud-ouest"},
    "SE": {"en": "south-east", "fr": "le sud-est"},
}
_SENTENCES = {
    "moves": {"en": "{side} moves {cells} {way}", "fr": "{side} déplace {cells} vers {way}"},
    "pushes": {"en": ", pushing {cells}", "fr": " en poussant {cells}"},
    "ejects": {"en": ", and ejects a marble", "fr": ", et éjecte une bille"},
    "score": {"en": "Score: Black {0}, White {1}.", "fr": "Score\u00a0: Noir {0}, Blanc {1}."},
    "marbles": {
        "en": "Abalone. Black: {0}. White: {1}.",
        "fr": "Abalone. Noir en {0}. Blanc en {1}.",
    },
    "turn": {"en": "{side} to move.", "fr": "Trait à {side}."},
    "ejections": {"en": "{side} wins by six ejections.", "fr": "{side} gagne par six éjections."},
    "blocked": {
        "en": "{side} wins: the opponent cannot move.",
        "fr": "{side} gagne\u00a0: l’adversaire ne peut plus jouer.",
    },
    "repetition": {"en": "Draw by repetition.", "fr": "Partie nulle par répétition."},
    "move limit": {
        "en": "Draw: the move limit is reached.",
        "fr": "Partie nulle\u00a0: la limite de coups est atteinte.",
    },
}
# Other layouts go by the same name in both languages.
_LAYOUTS = {
    "belgian": {"en": "Belgian daisy", "fr": "Marguerite belge"},
    "german_daisy": {"en": "German daisy", "fr": "Marguerite allemande"},
    "dutch_daisy": {"en": "Dutch daisy", "fr": "Marguerite hollandaise"},
    "swiss_daisy": {"en": "Swiss daisy", "fr": "Marguerite suisse"},
    "corners": {"en": "Corners", "fr": "Les coins"},
    "snakes_variant": {"en": "Snakes", "fr": "Les serpents"},
    "star": {"en": "Star", "fr": "L’étoile"},
    "the_clearing": {"en": "The clearing", "fr": "La clairière"},
    "the_wall": {"en": "The wall", "fr": "Le mur"},
    "discovery": {"en": "Discovery", "fr": "Découverte"},
}


def move(board: Board, last: Move, language: str) -> str:
    """What the move just played on `board` did."""
    text = _SENTENCES["moves"][language].format(
        side=_SIDES[language][board.turn.other],
        cells=" ".join(last.marbles),
        way=_DIRECTIONS[last.direction][language],
    )
    if last.pushed:
        text += _SENTENCES["pushes"][language].format(cells=" ".join(last.pushed))
    if last.ejects:
        return f"{text}{_SENTENCES['ejects'][language]}. {_score(board, language)}"
    return f"{text}."


def position(board: Board, language: str) -> str:
    marbles = sorted(board.marbles.items())
    cells = (" ".join(cell for cell, color in marbles if color == side) or "–" for side in Color)
    if ending := board.outcome:
        state = outcome(ending, language)
    else:
        state = _SENTENCES["turn"][language].format(side=_SIDES[language][board.turn])
    return f"{_SENTENCES['marbles'][language].format(*cells)} {_score(board, language)} {state}"


def outcome(ending: Outcome, language: str) -> str:
    side = ending.winner and _SIDES[language][ending.winner]
    return _SENTENCES[ending.reason][language].format(side=side)


def layout(name: str, language: str) -> str:
    return _LAYOUTS[name][language] if name in _LAYOUTS else name.capitalize()


def _score(board: Board, language: str) -> str:
    return _SENTENCES["score"][language].format(*map(board.score, Color))
