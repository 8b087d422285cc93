"""Gomoku and renju: their rules, their players and their solver."""

from proofboard.gomoku.board import Board, ForbiddenMoveError
from proofboard.gomoku.players import player
from proofboard.gomoku.proving import solve
from proofboard.gomoku.rules import Rule

__all__ = ["Board", "ForbiddenMoveError", "Rule", "player", "solve"]
