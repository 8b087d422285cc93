"""Certified puzzles: the shipped collection, and how puzzles are mined, audited and played."""
