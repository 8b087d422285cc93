"""A board as a picture."""

from proofboard.abalone.board import Board
from proofboard.abalone.view import board_view
from proofboard.core.view import view_svg


def board_svg(board: Board) -> str:
    """A self-contained SVG drawing, with the score and the last move."""
    return view_svg(board_view(board))
