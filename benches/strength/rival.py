"""What all rivals share, and the engines that some of them ask."""

import math
import os
import random
import re
import shlex
import subprocess

STOCKFISH = os.environ.get("STOCKFISH", "/usr/games/stockfish")
MATE = 10_000


class Engine:
    """A program that speaks UCI."""

    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self.best = ""

    def say(self, line: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(line + "\n")

    def scores(self, position: str, limit: str, lines: int = 250) -> dict[str, int]:
        """Each of the best moves, with its centipawns for the mover."""
        self.say(f"setoption name MultiPV value {lines}\nposition {position}\ngo {limit}")
        latest = {}
        for line in self.process.stdout or []:
            if line.startswith("bestmove"):
                self.best = line.split()[1]
                break
            if found := re.search(r"multipv (\d+) score (cp|mate) (-?\d+).* pv (\S+)", line):
                score = int(found[3])
                if found[2] == "mate":
                    score = (MATE if score > 0 else -MATE) - 100 * score
                latest[found[1]] = found[4], score
        return dict(latest.values())

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


def worth(centipawns: int) -> float:
    return math.tanh(centipawns / 600) + centipawns / MATE


class Rival:
    """It is given the text of its own mails, and nothing else."""

    def __init__(self, is_white: bool, seed: int) -> None:
        self.is_white, self.seed, self.rng = is_white, seed, random.Random(seed)
        self.engines: list[Engine] = []

    def engine(self, command: str = STOCKFISH) -> Engine:
        self.engines.append(Engine(command))
        return self.engines[-1]

    def config(self) -> str:
        """What the club needs for this match."""
        return ""

    def read_receipt(self, text: str) -> None:
        """For a turn that has been played."""

    def tries(self, text: str) -> list[str]:
        """The answer to a turn notice, or to a receipt that has rejected all. Moves are in UCI's notation."""
        raise NotImplementedError

    def close(self) -> None:
        for engine in self.engines:
            engine.close()
