"""Rivals in Fog of War."""

import re
import sys
from collections import Counter
from dataclasses import dataclass

import chess

from club import position_in
from rival import Rival, worth


@dataclass
class Sight:
    visible: int
    board: chess.BaseBoard

    @staticmethod
    def in_mail(text: str) -> "Sight":
        signs = re.sub(r"\d", lambda run: "." * int(run[0]), position_in(text)).replace("/", "")
        sight = Sight(0, chess.BaseBoard(None))
        for square, sign in zip(map(chess.square_mirror, chess.SQUARES), signs):
            if sign != "*":
                sight.visible |= chess.BB_SQUARES[square]
            if sign.isalpha():
                sight.board.set_piece_at(square, chess.Piece.from_symbol(sign))
        return sight

    def fits(self, board: chess.Board, side: chess.Color) -> bool:
        if board.occupied_co[side] != self.board.occupied_co[side] or board.king(not side) is None:
            return False
        if board.piece_map(mask=self.visible) != self.board.piece_map():
            return False
        own = board.copy(stack=False)
        own.turn, reached = side, board.occupied_co[side]
        for move in own.generate_pseudo_legal_moves():
            reached |= chess.BB_SQUARES[move.to_square]
        # En passant shows a little more.
        return not reached & ~self.visible

    def likely_moves(self, side: chess.Color, castling_rights: int) -> list[chess.Move]:
        """The legal moves, but for en passant. A square in the fog stops any piece."""
        board = chess.Board(None)
        board.set_piece_map(self.board.piece_map())
        board.turn, board.castling_rights = side, castling_rights
        for square in chess.SquareSet(~self.visible & chess.BB_ALL):
            board.set_piece_at(square, chess.Piece(chess.PAWN, side))
        return list(board.generate_pseudo_legal_moves(from_mask=self.visible, to_mask=self.visible))


class Sampler(Rival):
    """Carries positions that fit its sights, and plays the move that Stockfish likes best over a few of them."""

    CARRIED, ASKED, NODES = 100, 12, 4000

    def __init__(self, is_white: bool, seed: int) -> None:
        super().__init__(is_white, seed)
        self.fish, self.boards, self.has_moved = self.engine(), [chess.Board()], False
        self.castling_rights = chess.BB_CORNERS & (chess.BB_RANK_1 if is_white else chess.BB_RANK_8)
        self.sight = Sight(chess.BB_ALL, chess.BaseBoard())

    def read_receipt(self, text: str) -> None:
        start, end, piece = re.findall(r"(?m)^[A-Z]?(\w\d)-(\w\d)=?([A-Z]?) accepted", text)[0]
        self.played, self.has_moved = chess.Move.from_uci(start + end + piece.lower()), True
        is_king = self.sight.board.piece_type_at(self.played.from_square) == chess.KING
        self.castling_rights &= 0 if is_king else ~chess.BB_SQUARES[self.played.from_square]
        self.sight = Sight.in_mail(text)
        self.after_own_move()

    def after_own_move(self) -> None:
        for board in self.boards:
            board.push(self.played)
        self.keep([board for board in self.boards if self.sight.fits(board, self.is_white)])

    def after_their_move(self) -> None:
        children, them = [], not self.is_white
        lost = self.boards[0].occupied_co[self.is_white] & ~self.sight.board.occupied_co[self.is_white]
        for parent in self.boards:
            for move in parent.generate_pseudo_legal_moves(to_mask=lost or ~parent.occupied):
                enemy = parent.occupied_co[them] ^ chess.BB_SQUARES[move.from_square] | chess.BB_SQUARES[move.to_square]
                if enemy & self.sight.visible == self.sight.board.occupied_co[them]:
                    children.append((parent, move))
        self.rng.shuffle(children)
        fitting: list[chess.Board] = []
        for parent, move in children[: 3 * self.CARRIED]:
            board = parent.copy(stack=False)
            board.push(move)
            if len(fitting) < self.CARRIED and self.sight.fits(board, self.is_white):
                fitting.append(board)
        self.keep(fitting, to_move=self.is_white)

    def keep(self, fitting: list[chess.Board], to_move: chess.Color | None = None) -> None:
        while len(fitting) < self.ASKED:
            fitting.append(self.mended(self.rng.choice(self.boards)))
            fitting[-1].turn = not self.is_white if to_move is None else to_move
        self.boards = fitting

    def mended(self, guess: chess.Board) -> chess.Board:
        """The sight, with the guess's other enemy pieces in the fog, near to where it had them."""
        them, board = not self.is_white, chess.Board(None)
        board.set_piece_map(self.sight.board.piece_map())
        unplaced = guess.piece_map(mask=guess.occupied_co[them])
        if guess.king(them) is None:
            unplaced[chess.E1 if them else chess.E8] = chess.Piece(chess.KING, them)
        for square, piece in board.piece_map(mask=board.occupied_co[them]).items():
            alike = [(chess.square_distance(square, old), old) for old, other in unplaced.items() if other == piece]
            if alike:
                del unplaced[min(alike)[1]]
        pawns = chess.SquareSet(board.pawns & board.occupied_co[self.is_white])
        fog = chess.SquareSet(~self.sight.visible & chess.BB_ALL)
        for pawn in pawns:
            fog -= board.attacks(pawn)
        # What is in its place goes first, and the king before all.
        order = sorted(unplaced, key=lambda old: (unplaced[old].piece_type != chess.KING, old not in fog))
        for old, piece in ((old, unplaced[old]) for old in order):
            free = [square for square in fog if piece.piece_type != chess.PAWN or 8 <= square < 56]
            if free:
                new = min(free, key=lambda square: chess.square_distance(square, old) + self.rng.random())
                board.set_piece_at(new, piece)
                fog.remove(new)
        board.castling_rights = self.castling_rights
        return board

    def tries(self, text: str) -> list[str]:
        self.sight = Sight.in_mail(text)
        if self.has_moved or not self.is_white:
            self.after_their_move()
        moves = self.sight.likely_moves(self.is_white, self.castling_rights)
        taking_the_king = [move for move in moves if self.sight.board.piece_type_at(move.to_square) == chess.KING]
        return [move.uci() for move in taking_the_king or self.ranked(moves) + moves]

    def ranked(self, moves: list[chess.Move]) -> list[chess.Move]:
        totals: Counter[chess.Move] = Counter()
        for board in self.rng.sample(self.boards, min(self.ASKED, len(self.boards))):
            if board.king(not self.is_white) is None or board.was_into_check():
                continue
            scores = self.fish.scores(f"fen {board.fen()}", f"nodes {self.NODES}")
            for move in moves:
                # Stockfish leaves out a move that loses the king.
                totals[move] += round(1000 * (worth(scores[move.uci()]) if move.uci() in scores else -1.5))
        return [move for move, _ in totals.most_common()]


class Misty(Sampler):
    """PyPI's misty-chess, at a second a move. Should its belief lose the truth, the sampler plays on for it."""

    SECONDS, MOST_POSITIONS = 1.0, 3000

    def __init__(self, is_white: bool, seed: int) -> None:
        from fow_chess import EngineV2Strategy

        super().__init__(is_white, seed)
        # The package on PyPI lacks the Rust extension that it would use by default.
        self.misty = EngineV2Strategy(
            seed=seed,
            time_budget_seconds=self.SECONDS,
            p_max_size=self.MOST_POSITIONS,
            use_rust_state=False,
            use_rust_tree=False,
        )
        self.misty.reset(is_white)
        self.is_lost, self.own, self.turns = False, chess.BaseBoard().occupied_co[is_white], 0

    def observe(self, own_move: chess.Move | None) -> None:
        from fow_chess.observation import Observation

        now = self.sight.board.occupied_co[self.is_white]
        lost = None if own_move or not self.own & ~now else chess.lsb(self.own & ~now)
        seen = Observation(chess.SquareSet(self.sight.visible), self.sight.board.piece_map(), lost, lost)
        self.own = now
        try:
            if own_move and not self.is_lost:
                self.misty.observe_own_move(own_move, seen)
            elif not self.is_lost:
                self.misty.observe_opp_move(seen)
        except RuntimeError as error:
            self.is_lost = True
            print(f"seed {self.seed}: misty gave up after {self.turns} turns: {str(error)[:80]}", file=sys.stderr)

    def after_own_move(self) -> None:
        super().after_own_move()
        self.observe(self.played)

    def after_their_move(self) -> None:
        super().after_their_move()
        self.observe(None)

    def ranked(self, moves: list[chess.Move]) -> list[chess.Move]:
        from fow_chess.selfplay import PerspectiveView

        if self.is_lost:
            return super().ranked(moves)
        self.turns += 1
        view = PerspectiveView(self.is_white, moves, chess.SquareSet(self.sight.visible), self.sight.board.piece_map())
        return [self.misty.pick_move(view)]

    def close(self) -> None:
        self.misty.close()
        super().close()
