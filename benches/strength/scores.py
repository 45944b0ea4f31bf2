#!/usr/bin/env python3
"""Sums up the rows of `by_mail.py` and `duel`, from the files named or from standard input.

The interval is Wilson's at 95%, with each game as one trial. Draws make it a little too wide.
"""
import fileinput
import math
from collections import defaultdict

Z = 1.96

matches: dict[str, list[tuple[float, float]]] = defaultdict(list)
with fileinput.input() as files:
    lines = list(files)
for line in lines:
    match, _seed, scored, _ending, _turns, seconds = line.rstrip("\n").split("\t")
    matches[match].append((float(scored), float(seconds)))
    if match.startswith("random:"):
        matches["random: all"].append((float(scored), float(seconds)))

for match, games in matches.items():
    points, count = [game[0] for game in games], len(games)
    score = sum(points) / count
    middle = (score + Z * Z / (2 * count)) / (1 + Z * Z / count)
    spread = Z * math.sqrt(score * (1 - score) / count + Z * Z / (4 * count * count)) / (1 + Z * Z / count)
    record = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
    slowest = max(game[1] for game in games)
    print(f"{match}: {count} games, {record}, {score:.0%} ({middle - spread:.0%} to {middle + spread:.0%}), {slowest} s")
