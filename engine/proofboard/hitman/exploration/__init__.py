"""Phase 1: walking the map, as cheaply as can be expected, until it is all known."""

from proofboard.hitman.exploration.explorer import Exploration, Explorer, explore, exploring

__all__ = ["Exploration", "Explorer", "explore", "exploring"]
