"""AlphaZero for Gomoku: nets, imitation and self-play."""
