"""Rivals in chess, open or under lag."""

import math
import random
import re

import chess

from club import moves_in, position_in
from rival import Rival, worth

# A rival's first two moves make the games differ.
OPENINGS = {
    chess.WHITE: "e2e4 g1f3,d2d4 c2c4,c2c4 b1c3,g1f3 g2g3,e2e3 b2b3,d2d4 g1f3,e2e4 b1c3,g2g3 f1g2,d2d3 b1d2,e2e4 d2d3",
    chess.BLACK: "e7e6 d7d5,c7c6 d7d5,g7g6 f8g7,d7d6 g8f6,c7c5 b8c6,b7b6 c8b7,e7e6 c7c5,d7d6 e7e5,a7a6 e7e6,c7c6 d7d6",
}


def view_in(text: str) -> chess.Board:
    return chess.Board(position_in(text) + " w - - 0 1")


def every_try(board: chess.Board, side: chess.Color) -> list[str]:
    """All that the side's pieces on this board could do on an empty one."""
    tries = []
    for square, piece in sorted(board.piece_map().items()):
        if piece.color == side:
            alone = chess.Board(None)
            alone.turn = side
            alone.set_piece_at(square, piece)
            for to in sorted({move.to_square for move in alone.pseudo_legal_moves} | set(alone.attacks(square))):
                promotes = piece.piece_type == chess.PAWN and chess.square_rank(to) in (0, 7)
                tries.append(chess.Move(square, to, chess.QUEEN if promotes else None).uci())
    return tries


class Random(Rival):
    def tries(self, text: str) -> list[str]:
        tries = every_try(view_in(text), self.is_white)
        self.rng.shuffle(tries)
        return tries


class Greedy(Random):
    """Random, but first retakes where the umpire called, then tries pawn captures, then takes what the view shows."""

    def tries(self, text: str) -> list[str]:
        view, called = view_in(text), re.findall(r"latest turn, the umpire calls: capture on (..)", text)

        def rank(word: str) -> tuple[int, int]:
            move = chess.Move.from_uci(word)
            mover, prey = view.piece_type_at(move.from_square) or 0, view.piece_at(move.to_square)
            if word[2:4] in called:
                return 0, mover
            if mover == chess.PAWN and (word[0] != word[2] or move.promotion):
                return 1, 0
            if prey and prey.color != self.is_white and prey.piece_type >= mover:
                return 2, mover - prey.piece_type
            return 3, 0

        return sorted(super().tries(text), key=rank)


class Runner(Rival):
    """A bare king that heads for the centre, against a king and one piece."""

    def __init__(self, is_white: bool, seed: int, piece: str) -> None:
        super().__init__(is_white, seed)
        self.piece = piece

    def config(self) -> str:
        rng, board = random.Random(self.seed), chess.Board(None)
        while not board.is_valid():
            squares = rng.sample(range(8, 56), 3)
            board.set_piece_map({square: chess.Piece.from_symbol(s) for s, square in zip("Kk" + self.piece, squares)})
        return (
            f'[variants.ending]\nfiles = 8\nranks = 8\nstart = "{board.board_fen()}"\n[variants.ending.pieces]\n'
            'Q = { name = "queen", moves = "Q" }\nR = { name = "rook", moves = "R" }\n'
        )

    def tries(self, text: str) -> list[str]:
        def distance(word: str) -> float:
            return abs(ord(word[2]) - ord("d") - 0.5) + abs(int(word[3]) - 4.5) + self.rng.random()

        return sorted(every_try(view_in(text), self.is_white), key=distance)


class WithStockfish(Rival):
    def __init__(self, is_white: bool, seed: int) -> None:
        super().__init__(is_white, seed)
        self.fish = self.engine()
        self.book = OPENINGS[is_white].split(",")[seed // 2 % 10].split()
        # That makes 60 different games.
        self.book += [[], ["h2h3" if is_white else "h7h6"], ["a2a3" if is_white else "a7a6"]][seed // 20 % 3]

    def choose(self, known: list[str]) -> list[str]:
        raise NotImplementedError

    def tries(self, text: str) -> list[str]:
        from_the_book = [self.book.pop(0)] if self.book else []
        return from_the_book + self.choose(moves_in(text)) + every_try(view_in(text), self.is_white)


class Limited(WithStockfish):
    """Stockfish's own limit on its strength, which draws lots by the clock: these games do not repeat."""

    def __init__(self, is_white: bool, seed: int, elo: int) -> None:
        super().__init__(is_white, seed)
        self.fish.say(f"setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {elo}")

    def choose(self, known: list[str]) -> list[str]:
        self.fish.scores(f"startpos moves {' '.join(known)}", "nodes 100000", 1)
        return [self.fish.best]


World = tuple[float, dict[str, float]]


class Peer(WithStockfish):
    """Lag 1: weighs each hidden move by its merit, scores every try in every world, and orders by expected value."""

    NODES, SOFTNESS = 2000, 150

    def choose(self, known: list[str]) -> list[str]:
        position = f"startpos moves {' '.join(known)}"
        if (len(known) % 2 == 0) == self.is_white:
            return list(self.fish.scores(position, f"nodes {self.NODES}", 1))
        hidden = self.fish.scores(position, f"nodes {3 * self.NODES}")
        merits = {move: max(-1500, min(1500, merit)) for move, merit in hidden.items()}
        worlds: list[World] = []
        for move, merit in merits.items():
            if scores := self.fish.scores(f"{position} {move}", f"nodes {self.NODES}"):
                weight = math.exp((merit - max(merits.values())) / self.SOFTNESS) + 0.02
                worlds.append((weight, {reply: worth(score) for reply, score in scores.items()}))
        return best_list(worlds)


def best_list(worlds: list[World]) -> list[str]:
    moves = sorted({move for _, scores in worlds for move in scores})
    tops = [max(scores.values()) for _, scores in worlds]
    tries: list[str] = []
    outcomes: dict[int, float] = {}

    def regret(move: str) -> float:
        left = [(weight, tops[place] - scores[move]) for place, (weight, scores) in enumerate(worlds)
                if place not in outcomes and move in scores]
        return sum(weight * lost for weight, lost in left) / sum(weight for weight, _ in left) if left else math.inf

    def gain(move: str) -> float:
        return sum(weight * (scores[move] - outcomes[place]) for place, (weight, scores) in enumerate(worlds)
                   if move in scores)

    # Cover the worlds, least regret first.
    while len(outcomes) < len(worlds):
        tries.append(min(moves, key=regret))
        for place, (_, scores) in enumerate(worlds):
            if tries[-1] in scores:
                outcomes.setdefault(place, scores[tries[-1]])
    # Whatever gains by going first does so.
    for _ in range(50 if moves else 0):
        best = max(moves, key=gain)
        if gain(best) <= 1e-9:
            break
        outcomes.update({place: scores[best] for place, (_, scores) in enumerate(worlds) if best in scores})
        tries = [best] + [other for other in tries if other != best]
    return tries
