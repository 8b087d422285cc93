"""Outside programs as players: `exec:COMMAND`, or `exec:SETTINGS:COMMAND`.

Only the command line and Python reach this module. The service, hence a page or a link, never does.
"""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from time import perf_counter

from proofboard.core.errors import InputError
from proofboard.core.game import Board
from proofboard.core.limits import Limits
from proofboard.core.players import Choice, Player, PlayerSpec, parse_number
from proofboard.core.steps import Steps
from proofboard.lab.play import ForfeitError, Rules
from proofboard.lab.programs import Program, split_command

_SPEC = re.compile(r"\s*exec:(?:(\s*\w+\s*=[^:]*):)?(.*)", re.IGNORECASE | re.DOTALL)
_FIGURE = re.compile(r"\b(score|nodes)=(-?[0-9]{1,18})\b")
_PATIENCE = 60.0  # seconds allowed to start, and for a move that has no time limit


class ExecPlayer(Player):
    """Speaks the lab's line protocol. One process plays one game."""

    _READY = re.compile(r"ready\b", re.IGNORECASE)
    _MOVE = re.compile(r"move\b\s*(\S*)(.*)", re.IGNORECASE)

    def __init__(self, rules: Rules, settings: str, command: str, seed: int) -> None:
        spec = PlayerSpec.parse(f"exec:{settings}")
        if set(spec.options) - {"timeout"}:
            raise InputError("the settings of exec are seconds, nodes, depth and timeout")
        self.limits = spec.limits
        timeout = spec.options.get("timeout")
        self._timeout = None if timeout is None else parse_number("timeout", timeout, float)
        if self._timeout is not None and not self._timeout > 0:
            raise InputError(f"timeout must be a positive number, not {timeout}")
        self._command = split_command(command)
        self._greeting = _line(f"game {rules.name}", {**rules.options, "seed": seed})
        self._program: Program | None = None

    def close(self) -> None:
        if self._program:
            self._program.close()

    def _think(self, board: Board, limits: Limits) -> Steps[Choice]:
        yield None
        if not self._program:
            self._program = Program(self._command)
            self._program.ask([self._greeting], self._READY, self._timeout or _PATIENCE)
        question = [
            f"start {board.start}",
            " ".join(["moves", *map(str, board.moves)]),
            f"position {board.position}",
            _line("go", vars(limits)),
        ]
        timeout = self._timeout or (2 * limits.seconds + 1 if limits.seconds else _PATIENCE)
        started = perf_counter()
        text, remarks = self._program.ask(question, self._MOVE, timeout).groups()
        seconds = perf_counter() - started
        try:
            move = board.copy().push(text)
        except InputError:
            raise ForfeitError("illegal move") from None
        figures = {name: int(value) for name, value in _FIGURE.findall(remarks)}
        return Choice(move, figures.get("score", 0), nodes=figures.get("nodes", 0), seconds=seconds)


@contextmanager
def entrant(rules: Rules, spec: str, seed: int = 0) -> Iterator[Player]:
    """A player for one game: one of the game's own, or an outside program."""
    if outside := _SPEC.fullmatch(spec):
        with closing(ExecPlayer(rules, outside[1] or "", outside[2], seed)) as player:
            yield player
    else:
        yield rules.game.player(spec, seed=seed)


def _line(head: str, settings: dict[str, object]) -> str:
    given = (f"{key}={value}" for key, value in settings.items() if value is not None)
    return " ".join([head, *given])
