//! Words that stand for several tries, worked out on the view alone.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Kind, Move, Side, Square, Squares, Step};
use crate::play::{Due, View};
use crate::variant::Variant;

/// Several tries in a word or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shorthand {
    /// Each capture that one of the player's pieces could make on the square of another, the king's apart. The dearest
    /// piece's square comes first, and on each the cheapest taker.
    Recaptures,
    /// Those on one square.
    Recapture(Square),
    /// Each capturing move of each pawn: first those onto the dearest enemy piece, then from the a-file on.
    PawnCaptures,
    /// Each step of the king, without castling: empty squares first, nearest its own first rank.
    KingMoves,
}

impl View {
    /// The tries that shorthand stands for, less those that have been rejected in this step. A pawn that reaches the
    /// last rank becomes the dearest piece. There are none unless a move is due.
    pub fn expand(&self, shorthand: Shorthand) -> Vec<Step> {
        if !matches!(self.due, Some(Due::Move { .. })) {
            return Vec::new();
        }
        let army = Army::new(self);
        let moves = match shorthand {
            Shorthand::Recaptures => army.recaptures(army.squares()),
            Shorthand::Recapture(square) => army.recaptures(army.squares() & square.bit()),
            Shorthand::PawnCaptures => army.pawn_captures(),
            Shorthand::KingMoves => army.king_moves(),
        };
        let mut steps: Vec<Step> = moves.into_iter().map(Step::Move).collect();
        steps.retain(|&step| !self.has_rejected(step));
        steps
    }
}

/// The viewer's pieces, as the view shows them.
struct Army<'a> {
    variant: &'a Variant,
    board: Board,
    side: Side,
    values: [i32; Kind::COUNT],
}

impl Army<'_> {
    fn new(view: &View) -> Army<'_> {
        let (variant, mut values) = (&view.rules.variant, [0; Kind::COUNT]);
        for piece in variant.pieces() {
            values[piece.kind.index()] = variant.worth(piece).value;
        }
        values[Kind::KING.index()] = i32::MAX;
        Army { variant, board: view.board(), side: view.side, values }
    }

    fn squares(&self) -> Squares {
        self.board.side(self.side)
    }

    fn value_on(&self, square: Square) -> i32 {
        self.values[self.board.kind_on(square).index()]
    }

    /// Where the piece on `from` could capture, whatever stands there.
    fn captures_from(&self, from: Square) -> Squares {
        let piece = self.board.kind_on(from).of(self.side);
        self.variant.targets(&self.board, piece, from, self.board.occupied()).captures
    }

    fn capture(&self, from: Square, to: Square) -> Move {
        let promotes = self.board.kind_on(from) == Kind::PAWN && to.rank() == self.board.first_rank(!self.side);
        let dearest = self.variant.promotions().iter().copied().min_by_key(|kind| Reverse(self.values[kind.index()]));
        Move { from, to, promotion: if promotes { dearest } else { None } }
    }

    fn recaptures(&self, guarded: Squares) -> Vec<Move> {
        let guarded = guarded & !self.board.all(Kind::KING, self.side);
        let mut moves = Vec::new();
        for from in self.squares() {
            for to in self.captures_from(from) & guarded {
                moves.push(self.capture(from, to));
            }
        }
        moves.sort_by_key(|m| (Reverse(self.value_on(m.to)), by_file(m.to), self.value_on(m.from), by_file(m.from)));
        moves
    }

    fn pawn_captures(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in self.board.pawns(self.side) {
            for to in self.captures_from(from) {
                moves.push(self.capture(from, to));
            }
        }
        let gain = |to| if self.board.side(!self.side).contains(to) { self.value_on(to) } else { -1 };
        moves.sort_by_key(|m| (Reverse(gain(m.to)), by_file(m.from), by_file(m.to)));
        moves
    }

    fn king_moves(&self) -> Vec<Move> {
        let Some(king) = self.board.king(self.side) else { return Vec::new() };
        let (occupied, first_rank) = (self.board.occupied(), self.board.first_rank(self.side));
        let targets = self.variant.targets(&self.board, Kind::KING.of(self.side), king, occupied).all();
        let mut moves: Vec<Move> = targets.iter().map(|to| Move::new(king, to)).collect();
        moves.sort_by_key(|m| (occupied.contains(m.to), m.to.rank().abs_diff(first_rank), m.to.file()));
        moves
    }
}

fn by_file(square: Square) -> (u8, u8) {
    (square.file(), square.rank())
}
