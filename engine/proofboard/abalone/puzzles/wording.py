"""What a puzzle says to its solver."""

from proofboard.abalone import statements
from proofboard.abalone.contest import EJECTION, PUSH, QUIET, Contest
from proofboard.abalone.puzzles.play import CORRECT, SLOWER, SOLVED, Judgement
from proofboard.core import phrases
from proofboard.core.phrases import Phrase
from proofboard.core.puzzles import Puzzle

_TASKS = {
    "win": Phrase("{side} to move and win in {moves}.", "{side} joue et gagne en {moves}."),
    "gain": Phrase(
        "{side} to move and be one marble better off after {moves} each.",
        "{side} joue et doit avoir gagné une bille après {moves} de chaque camp.",
    ),
    "defend win": Phrase(
        "{side} to move and leave {other} no forced win within {plies}.",
        "{side} joue et ne doit laisser à {other} aucune victoire forcée en {plies} ou moins.",
    ),
    "defend gain": Phrase(
        "{side} to move and leave {other} no forced gain of a marble in {plies}.",
        "{side} joue et ne doit laisser à {other} aucun gain forcé de bille en {plies}.",
    ),
}
_JUDGEMENTS = {
    (CORRECT, "win"): Phrase(
        "Correct: {move} keeps the forced win.", "Exact : {move} conserve la victoire forcée."
    ),
    (CORRECT, "gain"): Phrase(
        "Correct: {move} keeps the forced gain.", "Exact : {move} conserve le gain forcé."
    ),
    (SOLVED, "win"): Phrase("Solved: {move} wins the game.", "Résolu : {move} gagne la partie."),
    (SOLVED, "gain"): Phrase(
        "Solved: after {move}, no reply takes the gain away.",
        "Résolu : après {move}, aucune réplique n’annule le gain.",
    ),
    (SOLVED, "defend"): Phrase(
        "Solved: {move} holds for {plies}.", "Résolu : {move} tient pendant {plies}."
    ),
}
_SLOWER = Phrase(
    "{move} is a slower win: it takes {moves} from here, and you have {left}.",
    "{move} gagne, mais plus lentement : il faut {moves} à partir d’ici, et il vous reste {left}.",
)
_NO_WIN = Phrase("No win in {left} with {move}.", "Pas de victoire en {left} si l’on joue {move}.")
_NO_GAIN = Phrase(
    "With {move}, the gain is not forced by the end of the puzzle.",
    "Avec {move}, le gain n’est pas forcé d’ici à la fin du problème.",
)
_DEFENCE = Phrase("Here is the defence: {defence}.", "Voici la défense : {defence}.")
_PUNISHED = Phrase(
    "After {move}, {statement}, starting with {defence}.",
    "Après {move}, {statement}, en commençant par {defence}.",
)
HINTS = {
    EJECTION: Phrase("Look for an ejection.", "Cherchez une éjection."),
    PUSH: Phrase("Look for a push that ejects nothing.", "Cherchez une poussée sans éjection."),
    QUIET: Phrase("Look for a move that pushes nothing.", "Cherchez un coup sans poussée."),
}
_ANSWER = Phrase("The proof goes on with {move}.", "La preuve se poursuit par {move}.")
_ANY_MOVE = Phrase(
    "Try any move for {side}: the proof answers each.",
    "Essayez n’importe quel coup de {side} : la preuve a réponse à tout.",
)
_ENDS = {
    "win": Phrase("{side} has won.", "{side} a gagné."),
    "gain": Phrase(
        "{side} has gained a marble and kept it.", "{side} a gagné une bille et l’a gardée."
    ),
    "defend": Phrase("{side} has held for {plies}.", "{side} a tenu pendant {plies}."),
}


def task(puzzle: Puzzle, contest: Contest) -> Phrase:
    side = contest.position.turn
    return _TASKS[f"defend {puzzle.threat}" if puzzle.goal == "defend" else puzzle.goal](
        side=phrases.side(side),
        other=phrases.side(side.other),
        moves=phrases.moves((puzzle.plies + 1) // 2),
        plies=phrases.plies(puzzle.plies),
    )


def judgement(puzzle: Puzzle, contest: Contest, line: list[str], found: Judgement) -> Phrase:
    """`line` is the move played in `contest`, then its refutation if it has one."""
    move, left = line[0], phrases.moves((contest.plies + 1) // 2)
    if found.verdict in (CORRECT, SOLVED):
        return _JUDGEMENTS[found.verdict, puzzle.goal](move=move, plies=phrases.plies(found.plies))
    if found.verdict == SLOWER:
        return _SLOWER(move=move, moves=phrases.moves(found.plies // 2 + 1), left=left)
    if puzzle.goal == "defend":
        clause = statements.statement(contest.goal.attacker, puzzle.threat, found.plies, True)
        return _PUNISHED(move=move, statement=clause, defence=line[1])
    failure = (_NO_WIN if puzzle.goal == "win" else _NO_GAIN)(move=move, left=left)
    return phrases.joined(failure, _DEFENCE(defence=line[1])) if line[1:] else failure


def walk(puzzle: Puzzle, start: Contest, contest: Contest, answer: str | None) -> Phrase:
    side = start.position.turn
    if contest.is_over:
        goal = "win" if contest.plies or contest.position.winner else puzzle.goal
        return _ENDS[goal](side=phrases.side(side), plies=phrases.plies(puzzle.plies))
    return _ANSWER(move=answer) if answer else _ANY_MOVE(side=phrases.side(side.other))
