"""Abalone: its rules, its players and its solver."""

from proofboard.abalone.board import Board
from proofboard.abalone.layouts import LAYOUTS
from proofboard.abalone.move import Move
from proofboard.abalone.players import player
from proofboard.abalone.proving import solve

__all__ = ["LAYOUTS", "Board", "Move", "player", "solve"]
