"""Where `board_svg` was released. Its home is `view`, as in Gomoku."""

from proofboard.abalone.view import board_svg as board_svg
