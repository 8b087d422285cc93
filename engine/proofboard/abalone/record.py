"""A recorded game: its tags, its moves and the comments between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from proofboard.abalone.board import Board, positions_of
from proofboard.abalone.move import Move, encode
from proofboard.abalone.position import Position
from proofboard.core.errors import MalformedError, excerpt
from proofboard.core.game import Color

RESULT_OF_WINNER = {Color.BLACK: "1-0", Color.WHITE: "0-1", None: "1/2-1/2"}
UNFINISHED = "*"
RESULTS = (*RESULT_OF_WINNER.values(), UNFINISHED)

TAG_ORDER = (
    *("Event", "Date", "Black", "White", "Variant", "Result", "Notation", "SetUp", "Position"),
    *("Termination", "Plies", "Source", "BlackElo", "WhiteElo", "TimeControl", "Annotator"),
    *("BlackType", "WhiteType"),
)
_TAG_NAMES = {name.lower(): name for name in TAG_ORDER}


@dataclass(frozen=True)
class Record:
    """Comment 0 precedes the first move, and comment n follows the nth."""

    tags: Mapping[str, str]
    start: Position
    moves: tuple[Move, ...]
    comments: Mapping[int, str] = field(default_factory=dict)

    @classmethod
    def from_board(
        cls,
        board: Board,
        tags: Mapping[str, str] | None = None,
        comments: Mapping[int, str] | None = None,
    ) -> "Record":
        """The game on `board`. Its result is the board's, unless a tag gives one."""
        outcome = board.outcome
        named = {tag_name(name): value for name, value in (tags or {}).items()}
        if outcome and named.get("Result", UNFINISHED) == UNFINISHED:
            named["Result"] = RESULT_OF_WINNER[outcome.winner]
        positions = positions_of(board)
        require_result(named.setdefault("Result", UNFINISHED), positions[-1])
        return cls(named, positions[0], board.moves, dict(comments or {}))

    @property
    def result(self) -> str:
        return self.tags.get("Result", UNFINISHED)

    def positions(self) -> list[Position]:
        """The start, then the position after each move."""
        return list(accumulate(map(encode, self.moves), Position.after, initial=self.start))

    def board(self) -> Board:
        board = Board(str(self.start))
        for move in self.moves:
            board.push(move)
        return board


def tag_name(name: str) -> str:
    """A known tag in its usual case; any other as it is."""
    return _TAG_NAMES.get(name.lower(), name)


def require_result(result: str, end: Position) -> None:
    """Refuse what is not a result, or one that the final position belies."""
    if result not in RESULTS:
        raise MalformedError(
            f"the result '{excerpt(result)}' is none of {', '.join(RESULTS)}",
            f"le résultat « {excerpt(result)} » n’est aucun de ceux-ci : {', '.join(RESULTS)}",
        )
    if end.winner and result not in (earned := RESULT_OF_WINNER[end.winner], UNFINISHED):
        raise MalformedError(
            f"the result is {result}, but the sixth ejection makes it {earned}",
            f"le résultat est {result}, mais la sixième éjection donne {earned}",
        )
