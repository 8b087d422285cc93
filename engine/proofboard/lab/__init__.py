"""Matches, statistics, tuning and self-play, for any two-player game.

`statistics`, `play`, `openings` and `match` also run in the browser, so this file imports nothing.
"""
