"""An outside program for the tests. It plays its first legal move, but misbehaves as Black."""

import os
import sys
import time

from proofboard.abalone import Board

fault, log = sys.argv[1:]
with open(log, "a", buffering=1) as heard:
    print("pid", os.getpid(), file=heard)
    for line in sys.stdin:
        heard.write(line)
        word, _, rest = line.strip().partition(" ")
        if word == "game":
            print("a line that means nothing\r\nREADY\r", flush=True)
        elif word == "position":
            board = Board(rest)
        elif word == "go":
            move = board.legal_moves[0]
            match fault if board.turn == "black" else None:
                case "crash":
                    sys.exit(3)
                case "hang":
                    time.sleep(1000)
                case "babble":
                    while True:
                        sys.stdout.buffer.write(b"\xff" * 999)
                case "illegal":
                    move = "e5e9"
            print(f"move {move} score=-7 depth=2 nodes=3", flush=True)
