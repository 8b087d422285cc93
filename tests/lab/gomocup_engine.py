"""A Gomocup engine that fills the board in reading order: `gomocup_engine.py FAULT LOG`.

It commits its fault in the first game only.
"""

import sys
import time
from pathlib import Path

fault, log = sys.argv[1], Path(sys.argv[2])
if log.exists():
    fault = "none"
taken = set()
for line in sys.stdin:
    with log.open("a") as heard:
        heard.write(line)
    word, _, rest = line.strip().partition(" ")
    if word == "START":
        size = int(rest)
        print("ERROR too small" if fault == "refuse" else "OK", flush=True)
    elif word == "TURN" or word[0].isdecimal():
        taken.add(",".join((rest or word).split(",")[:2]))
    if word in ("BEGIN", "TURN", "DONE"):
        if fault == "crash":
            sys.exit(1)
        if fault == "hang":
            time.sleep(600)
        points = (f"{x},{y}" for y in range(size) for x in range(size))
        move = next(point for point in points if point not in taken)
        wrong = {"taken": min(taken, default=""), "off": f"{size},0", "error": "ERROR no idea"}
        taken.add(move)
        print(f"MESSAGE 1,1 looks good\n\n{wrong.get(fault, move)}", end="\r\n", flush=True)
