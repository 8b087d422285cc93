"""Each operation once, plain data in and out. The command line and the browser both call it."""

from proofboard.service.dispatch import Job, call

__all__ = ["Job", "call"]
