"""Gomoku and renju: their rules, their players and their solver."""

from proofboard.gomoku.board import Board, ForbiddenMoveError
from proofboard.gomoku.rules import Rule

__all__ = ["Board", "ForbiddenMoveError", "Rule"]
