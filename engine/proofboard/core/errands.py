"""Work that Python cannot do in a browser, such as running a net, and leaves to its worker.

The worker answers asynchronously, so the work in progress posts an errand and yields. Whoever
drives it ends the slice there, and resumes it with the reply in place.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any


@dataclass
class Errand:
    request: dict[str, Any]
    data: bytes
    reply: dict[str, Any] | None = None


@dataclass
class Desk:
    is_open: bool = False  # only where someone runs the errands
    posted: Errand | None = None

    def ask(self, data: bytes = b"", **request: Any) -> Generator[None, None, dict[str, Any]]:
        errand = self.posted = Errand(request, data)
        while errand.reply is None:
            yield None
        return errand.reply

    def take(self) -> Errand | None:
        errand, self.posted = self.posted, None
        return errand


DESK = Desk()
