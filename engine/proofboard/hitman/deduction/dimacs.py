"""The observations as plain CNF, for any SAT solver."""

from collections.abc import Iterable
from itertools import chain

from proofboard.hitman.deduction.encoding import MEANINGS, Encoding
from proofboard.hitman.deduction.observations import Observation

VERSION = 1


def dimacs(width: int, height: int, observations: Iterable[Observation]) -> str:
    """The maps that fit are the formula's models, once its auxiliary variables are left out."""
    from pysat.card import CardEnc, EncType  # a browser downloads PySAT when it is first imported

    encoding = Encoding(width, height)
    rules = list(encoding.introduce(encoding.cells))  # the cells take the first numbers
    clauses: list[list[int]] = []
    for constraint in chain(rules, *map(encoding.constraints, observations)):
        for literals, most in constraint.at_most():
            if most < 0:
                clauses.append([])
                continue
            cnf = CardEnc.atmost(literals, most, encoding.variables, encoding=EncType.kmtotalizer)
            encoding.variables = max(encoding.variables, cnf.nv)
            clauses += cnf.clauses
    legend = ", ".join(f"{number} {meaning.name}" for number, meaning in enumerate(MEANINGS, 1))
    lines = [
        f"c Proofboard, Hitman's phase 1 on a map of {width} x {height}; version {VERSION}",
        f"c Cell (x, y) has the variables {len(MEANINGS)} * (x + {width} * y) + k, where k is:",
        f"c {legend}",
        f"c Variables above {len(MEANINGS) * width * height} are auxiliary.",
        f"p cnf {encoding.variables} {len(clauses)}",
        *(" ".join(map(str, [*literals, 0])) for literals in clauses),
    ]
    return "\n".join(lines) + "\n"
