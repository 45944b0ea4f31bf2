"""Rivals in the other games."""

import base64
import json
import os
import re

from club import moves_in
from rival import Rival

# Debian's does not play Atomic. The one on npm, `fairy-stockfish-nnue.wasm`, does.
FAIRY_STOCKFISH = os.environ.get("FAIRY_STOCKFISH", "/usr/games/fairy-stockfish")
TRIES_A_MAIL = 90


def squares_in(row: str) -> list[str]:
    return re.findall(r"[a-z]\d+", row)


class RandomTapper(Rival):
    """It knows no rules. It shuffles what its link to the board marks and, if all that fails, any two squares."""

    def __init__(self, is_white: bool, seed: int) -> None:
        super().__init__(is_white, seed)
        self.left: list[str] = []

    def config(self) -> str:
        return '[site]\nfolder = "site"\nurl = "https://example.org"\n'

    def read_receipt(self, text: str) -> None:
        self.left = []

    def tries(self, text: str) -> list[str]:
        if not self.left:
            self.left = self.all_tries(text)
        sent, self.left = self.left[:TRIES_A_MAIL], self.left[TRIES_A_MAIL:]
        return sent

    def all_tries(self, text: str) -> list[str]:
        link = json.loads(base64.urlsafe_b64decode(re.findall(r"board\.html#1\.[\w-]*\.([\w-]+)", text)[0] + "=="))
        board = {f"{chr(97 + file)}{rank}": sign for rank, row in enumerate(reversed(link["rows"]), 1)
                 for file, sign in enumerate(row)}
        own = [square for square, sign in board.items() if sign != "." and sign.isupper() == self.is_white]
        zone, may_stay = (squares_in(link["promotion"].get(key, "")) for key in ("squares", "optional"))

        def moves(start: str, end: str) -> list[str]:
            if board[start].upper() != "P" or end not in zone:
                return [start + end]
            endings = [letter.lower() for letter, _ in link["promotion"]["choices"]] + [""] * (end in may_stay)
            return [start + end + ending for ending in endings]

        rows = [squares_in(row) for row in link["likely"] + link["free"]]
        marked = [move for start, *ends in rows for end in ends for move in moves(start, end)]
        drops = {f"{letter}@{square}": held > 0 and sign == "." for letter, _, held in link.get("drops", [])
                 for square, sign in board.items()}
        marked += [drop for drop, is_likely in drops.items() if is_likely]
        # A king's move onto its partner may be asked about.
        castlings = {squares[0] + squares[2] for squares in map(squares_in, link["castlings"])}
        others = [move for start in own for end in board if end != start for move in moves(start, end)] + list(drops)
        others = [move for move in others if move not in castlings]
        self.rng.shuffle(marked)
        self.rng.shuffle(others)
        return list(dict.fromkeys(marked + others))


class FairyStockfish(Rival):
    """Open play at 20,000 nodes, without NNUE. It resigns a game that it has thought hopeless for three moves."""

    HOPELESS = -1000

    def __init__(self, is_white: bool, seed: int, variant: str) -> None:
        super().__init__(is_white, seed)
        self.fish, self.hopeless_moves = self.engine(FAIRY_STOCKFISH), 0
        self.fish.say(f"uci\nsetoption name Use NNUE value false\nsetoption name UCI_Variant value {variant}")

    def tries(self, text: str) -> list[str]:
        known = moves_in(text)
        # Its first move is any that is nearly its best, which makes the games differ.
        scores = self.fish.scores(f"startpos moves {' '.join(known)}", "nodes 20000", 4 if len(known) < 2 else 1)
        best = max(scores.values())
        self.hopeless_moves = self.hopeless_moves + 1 if best <= self.HOPELESS else 0
        if len(known) < 2:
            return [self.rng.choice([move for move, score in scores.items() if score > best - 50])]
        return ["resign" if self.hopeless_moves == 3 else self.fish.best]
