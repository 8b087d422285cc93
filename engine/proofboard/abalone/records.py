"""Reads and writes Abalone games. APGN is their only format."""

from proofboard.abalone.apgn import Record as Record
from proofboard.abalone.apgn import read_games as read_games
from proofboard.abalone.apgn import suffix as suffix
from proofboard.abalone.apgn import write_game as write_game
