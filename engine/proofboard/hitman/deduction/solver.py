"""PySAT's Minicard, which counts literals natively and learns from one question to the next."""

from collections.abc import Iterable

from proofboard.hitman.deduction.encoding import Between, Encoding


class Solver:
    """Its work is bounded in conflicts, never by a clock."""

    def __init__(self, width: int, height: int) -> None:
        from pysat.solvers import Minicard  # a browser downloads PySAT when it is first imported

        self.encoding = Encoding(width, height)
        self._minicard = Minicard()
        self.constraints = 0

    def add(self, constraints: Iterable[Between]) -> None:
        for constraint in constraints:
            self.constraints += 1
            if constraint.low == 1 and constraint.high == len(constraint.literals):
                self._minicard.add_clause(constraint.literals)
            else:
                for literals, most in constraint.at_most():
                    self._minicard.add_atmost(literals, most)

    def add_switched(self, constraints: Iterable[Between]) -> int:
        """Add constraints that hold only if the literal returned is assumed."""
        switch = self.encoding.fresh()
        for constraint in constraints:
            for literals, most in constraint.at_most():
                # The switch turns on just enough padding to make a slack bound tight.
                padding = [self.encoding.fresh() for _ in range(len(literals) - most)]
                self._minicard.append_formula([-switch, pad] for pad in padding)
                self._minicard.add_atmost(literals + padding, len(literals))
        return switch

    def allows(self, assumptions: list[int], conflicts: int) -> bool | None:
        """Whether some map fits; None if that is still undecided after so many conflicts."""
        self._minicard.conf_budget(conflicts)
        answer: bool | None = self._minicard.solve_limited(assumptions)
        return answer

    def prefer(self, literals: list[int]) -> None:
        self._minicard.set_phases(literals)

    def model(self) -> list[int]:
        """After a yes: a map that fits, as one literal for each variable."""
        model: list[int] = self._minicard.get_model()
        return model

    def core(self) -> set[int]:
        """After a no: the assumptions that were enough for it."""
        return set(self._minicard.get_core() or ())
