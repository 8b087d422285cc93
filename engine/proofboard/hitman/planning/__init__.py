"""Phase 2: the cheapest way to finish the mission, and the proof that it is."""
