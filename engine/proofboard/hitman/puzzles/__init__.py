"""Puzzles: finish the mission at par, the proved optimum. Any plan that does is a solution."""

from proofboard.hitman.puzzles.collection import FILE as FILE
