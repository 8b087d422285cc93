"""Runs in the browser's worker: a service job, with JSON text in and out."""

import json
import traceback

from proofboard.core.errors import InputError
from proofboard.service import Job


class Call:
    def __init__(self, request: str) -> None:
        fields = json.loads(request)
        self._language: str = fields["language"]
        self._job = Job(fields["name"], fields["args"])

    def step(self, seconds: float) -> str:
        """Work for a slice. The reply holds `result`, `error`, or any new `progress`."""
        try:
            if self._job.run(seconds):
                return json.dumps({"result": self._job.result}, allow_nan=False)
            progress, self._job.progress = self._job.progress, None
            return json.dumps({} if progress is None else {"progress": progress}, allow_nan=False)
        except InputError as error:
            return _failure("input", error, error.text(self._language))
        except MemoryError:
            raise  # only a new worker gets its memory back
        except Exception as error:
            return _failure("bug", error, traceback.format_exc())


def _failure(kind: str, error: Exception, message: str) -> str:
    return json.dumps({"error": {"kind": kind, "type": type(error).__name__, "message": message}})
