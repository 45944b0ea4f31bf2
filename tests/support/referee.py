"""Plays a seeded game by another program's rules and prints it as JSON, or replays a PGN.

referee.py chess|pyffish VARIANT SEED PLIES
referee.py fog SEED PLIES
referee.py pgn < game.pgn
"""

import json
import random
import re
import sys
from typing import Protocol

import chess
import chess.pgn
import chess.variant
import pyffish

PYFFISH_NAMES = {
    "chess960": "fischerandom",
    "capablanca960": "caparandom",
    "three-check": "3check",
    "king-of-the-hill": "kingofthehill",
    "racing-kings": "racingkings",
}
ORDA = """[orda:chess]
centaur = h
knibis = a
kniroo = l
silver = y
promotionPieceTypes = qh
startFen = lhaykahl/8/pppppppp/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
flagPiece = k
flagRegionWhite = *8
flagRegionBlack = *1
"""


class Referee(Protocol):
    def fen(self) -> str: ...
    def legal(self) -> list[str]: ...
    def is_capture(self, move: str) -> bool: ...
    def play(self, move: str) -> str:
        """Returns the move in SAN."""

    def result(self) -> str | None: ...


class PythonChess:
    def __init__(self, variant: str, rng: random.Random) -> None:
        if variant == "chess960":
            self.board = chess.Board.from_chess960_pos(rng.randrange(960))
        else:
            self.board = chess.variant.find_variant(variant.replace("-", " ").replace("three ", "three-"))()

    def fen(self) -> str:
        return self.board.fen()

    def legal(self) -> list[str]:
        return [] if self.result() else [move.uci() for move in self.board.legal_moves]

    def is_capture(self, move: str) -> bool:
        return self.board.is_capture(self.board.parse_uci(move))

    def play(self, move: str) -> str:
        return self.board.san_and_push(self.board.parse_uci(move))

    def result(self) -> str | None:
        outcome = self.board.outcome()
        return outcome.result() if outcome else "1/2-1/2" if self.board.is_repetition() else None


class Pyffish:
    def __init__(self, variant: str, rng: random.Random) -> None:
        pyffish.load_variant_config(ORDA)
        self.variant = PYFFISH_NAMES.get(variant, variant)
        self.is_shuffled = variant.endswith("960")
        self.position: str = pyffish.start_fen(self.variant)
        if variant == "capablanca960":
            rank = rng.choice(["bbanrkrcqn", "rkrnnbbqac", "qacbbnnrkr"])
            self.position = f"{rank}/{'p' * 10}/10/10/10/10/{'P' * 10}/{rank.upper()} w KQkq - 0 1"
        elif self.is_shuffled:
            self.position = chess.Board.from_chess960_pos(rng.randrange(960)).fen()

    def fen(self) -> str:
        return self.position

    def legal(self) -> list[str]:
        return list(pyffish.legal_moves(self.variant, self.position, [], self.is_shuffled))

    def is_capture(self, move: str) -> bool:
        return bool(pyffish.is_capture(self.variant, self.position, [], move, self.is_shuffled))

    def play(self, move: str) -> str:
        san: str = pyffish.get_san(self.variant, self.position, move, self.is_shuffled)
        self.position = pyffish.get_fen(self.variant, self.position, [move], self.is_shuffled)
        return san

    def result(self) -> str | None:
        if self.legal():
            return None
        value = pyffish.game_result(self.variant, self.position, [], self.is_shuffled)
        return "1/2-1/2" if value == 0 else "1-0" if (value > 0) == (" w " in self.position) else "0-1"


def play(referee: Referee, rng: random.Random, plies: int) -> dict[str, object]:
    start, steps = referee.fen(), list[dict[str, object]]()
    while len(steps) < plies and (legal := sorted(referee.legal())):
        # Captures bring a game to its end.
        sample = rng.sample(legal, min(6, len(legal)))
        move = next((move for move in sample if referee.is_capture(move)), sample[0])
        steps.append({"legal": legal, "move": move, "san": referee.play(move), "fen": referee.fen()})
    return {"start": start, "steps": steps, "result": referee.result()}


def sight(board: chess.Board, side: chess.Color) -> str:
    """FEN's first field, with a * for each square that the side's pieces neither hold nor reach."""
    own = board.copy(stack=False)
    if own.turn != side:
        own.turn, own.ep_square = side, None
    seen = set(chess.SquareSet(own.occupied_co[side]))
    for move in own.pseudo_legal_moves:
        seen.add(move.to_square)
        if own.is_en_passant(move):
            seen.add(chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square)))
    signs = [str(board.piece_at(square) or ".") if square in seen else "*" for square in map(chess.square_mirror, chess.SQUARES)]
    rows = "/".join("".join(signs[start : start + 8]) for start in range(0, 64, 8))
    return re.sub(r"\.+", lambda run: str(len(run[0])), rows)


def play_in_fog(rng: random.Random, plies: int) -> list[list[str]]:
    """Each move, with the mover's sight after it and then the opponent's."""
    board, steps = chess.Board(), list[list[str]]()
    while len(steps) < plies:
        moves = [move for move in board.pseudo_legal_moves if board.piece_type_at(move.to_square) != chess.KING]
        # Pawns' moves bring about en passant.
        sample = rng.sample(moves, min(3, len(moves)))
        move = next((move for move in sample if board.piece_type_at(move.from_square) == chess.PAWN), sample[0])
        board.push(move)
        steps.append([move.uci(), sight(board, not board.turn), sight(board, board.turn)])
    return steps


def main() -> None:
    if sys.argv[1] == "fog":
        print(json.dumps(play_in_fog(random.Random(int(sys.argv[2])), int(sys.argv[3]))))
        return
    if sys.argv[1] == "pgn":
        game = chess.pgn.read_game(sys.stdin)
        assert game and not game.errors, game and game.errors
        print(json.dumps(game.end().board().fen()))
        return
    program, variant, seed, plies = sys.argv[1:]
    rng = random.Random(int(seed))
    referee = PythonChess(variant, rng) if program == "chess" else Pyffish(variant, rng)
    print(json.dumps(play(referee, rng, int(plies))))


main()
