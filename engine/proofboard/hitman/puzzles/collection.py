"""The shipped puzzles."""

from functools import partial
from pathlib import Path

from proofboard.core.puzzles import collection

FILE = Path(__file__).with_name("puzzles.jsonl")
shipped = partial(collection.shipped, FILE)
