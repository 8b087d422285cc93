"""What outside programs have in common as players, whatever their protocol."""

from abc import abstractmethod
from collections.abc import Mapping
from time import perf_counter
from typing import Any

from proofboard.core.errors import InputError
from proofboard.core.limits import Limits
from proofboard.core.players import Choice, Player, PlayerSpec, parse_number
from proofboard.core.steps import Steps
from proofboard.lab.play import ForfeitError
from proofboard.lab.programs import Program, split_command

_PATIENCE = 60.0  # seconds allowed to start, and for a move that has no time limit


class OutsidePlayer(Player):
    """One process plays one game. `options` holds the settings that are no limit or `timeout`."""

    def __init__(self, settings: str, command: str) -> None:
        spec = PlayerSpec.parse(f"outside:{settings}")
        self.limits = spec.limits
        self.options = dict(spec.options)
        timeout = self.options.pop("timeout", None)
        self._timeout = None if timeout is None else parse_number("timeout", timeout, float)
        if self._timeout is not None and not self._timeout > 0:
            raise InputError(f"timeout must be a positive number, not {timeout}")
        self._command = split_command(command)
        self._program: Program | None = None

    def close(self) -> None:
        if self._program:
            self._program.close()

    @abstractmethod
    def _greet(self, program: Program, timeout: float) -> None: ...

    @abstractmethod
    def _ask_move(
        self, program: Program, board: Any, limits: Limits, timeout: float
    ) -> tuple[str, Mapping[str, int]]:
        """The move as the game spells it, not yet checked; and any `score`, `depth` or `nodes`."""

    def _think(self, board: Any, limits: Limits) -> Steps[Choice]:
        yield None
        if not self._program:
            self._program = Program(self._command)
            self._greet(self._program, self._timeout or _PATIENCE)
        timeout = self._timeout or (2 * limits.seconds + 1 if limits.seconds else _PATIENCE)
        started = perf_counter()
        text, figures = self._ask_move(self._program, board, limits, timeout)
        seconds = perf_counter() - started
        try:
            move = board.copy().push(text)
        except InputError:
            raise ForfeitError("illegal move") from None
        score, depth, nodes = (figures.get(name, 0) for name in ("score", "depth", "nodes"))
        return Choice(move, score, depth, nodes, seconds)
