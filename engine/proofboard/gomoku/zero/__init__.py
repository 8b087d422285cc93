"""AlphaZero's search, around any net that gives a policy and a value."""

from proofboard.gomoku.zero.loading import load_net
from proofboard.gomoku.zero.net import Batch, Net
from proofboard.gomoku.zero.player import ZeroPlayer
from proofboard.gomoku.zero.search import Decision, Search
from proofboard.gomoku.zero.settings import NUCLEUS, Settings

__all__ = ["NUCLEUS", "Batch", "Decision", "Net", "Search", "Settings", "ZeroPlayer", "load_net"]
