"""Reading games from pasted text."""

from io import StringIO

from proofboard.abalone.apgn import Rejection, read_games
from proofboard.core.steps import Steps
from proofboard.service.dispatch import Data, operation
from proofboard.service.records import rejection_fields
from proofboard.service.views import known_language


@operation
def read(
    game: str,
    text: str,
    position: str | None = None,
    notation: str | None = None,
    language: str = "en",
) -> Steps[Data]:
    """The games in `text`, and why any is rejected. `position` and `notation` stand in for tags."""
    known_language(language)
    games, errors = [], []
    records = read_games(StringIO(text, newline=None), position=position, notation=notation)
    for number, record in enumerate(records, 1):
        if isinstance(record, Rejection):
            errors.append(rejection_fields(record, language))
        else:
            games.append(
                {
                    "number": number,
                    "tags": dict(record.tags),
                    "position": str(record.start),
                    "moves": [str(move) for move in record.moves],
                    "comments": {str(ply): words for ply, words in record.comments.items()},
                    "result": record.result,
                }
            )
        yield None
    return {"games": games, "errors": errors}
