//! Words that stand for several tries, worked out on the view alone.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell, Cells, Kind, Move, Side, Square, Step};
use crate::play::{Due, View};
use crate::variant::Variant;

/// Several tries in a word or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shorthand {
    /// Each capture that one of the player's pieces could make on the square of another, the king's apart. The dearest
    /// piece's square comes first, and on each the cheapest taker. In the fog, the squares are those on which
    /// the player has just lost a piece. A game with explosions has none.
    Recaptures,
    /// Those on one square.
    Recapture(Square),
    /// Each capturing move of each pawn: first those onto the dearest enemy piece, then from the a-file on.
    PawnCaptures,
    /// Each step of the king, without castling: empty squares first, nearest its own first rank.
    KingMoves,
}

impl View {
    /// The tries that shorthand stands for, less those that have been rejected in this step. A pawn that may
    /// promote becomes the dearest piece. There are none unless a move is due.
    pub fn expand(&self, shorthand: Shorthand) -> Vec<Step> {
        if !matches!(self.due, Some(Due::Move { .. })) {
            return Vec::new();
        }
        let army = Army::new(self);
        let mut guarded = army.squares();
        // In the fog a player knows which pieces are gone, and sees the taker if it can be taken.
        if self.sight().is_some() {
            let lost: Cells = self.latest_losses().filter_map(|lost| army.board.grid.cell(lost.square)).collect();
            guarded = lost & army.board.side(!self.side);
        }
        let moves = match shorthand {
            Shorthand::Recaptures => army.recaptures(guarded),
            Shorthand::Recapture(square) => army.recaptures(guarded & army.board.grid.bit(square)),
            Shorthand::PawnCaptures => army.pawn_captures(),
            Shorthand::KingMoves => army.king_moves(),
        };
        let mut steps: Vec<Step> = moves.into_iter().map(|m| army.variant.step(self.side, m)).collect();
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
        if variant.0.goals.is_king_vital {
            values[variant.king().index()] = i32::MAX;
        }
        Army { variant, board: view.board(), side: view.side, values }
    }

    fn squares(&self) -> Cells {
        self.board.side(self.side)
    }

    fn value_on(&self, square: Cell) -> i32 {
        self.values[self.board.kind_on(square).index()]
    }

    /// Where the piece on `from` could capture, whatever stands there.
    fn captures_from(&self, from: Cell) -> Cells {
        let piece = self.board.kind_on(from).of(self.side);
        self.variant.targets(&self.board, piece, from, self.board.occupied()).captures
    }

    fn capture(&self, from: Cell, to: Cell) -> Move {
        let pawns = self.variant.pawns(self.side);
        let promotes = self.board.kind_on(from) == Kind::PAWN && pawns.zone.contains(to);
        // The piece that is recaptured is lost by then, which may lift a limit.
        let mut board = self.board.clone();
        board.remove(to);
        let dearest = pawns.promotions_on(&board).min_by_key(|kind| Reverse(self.values[kind.index()]));
        Move { promotion: dearest.filter(|_| promotes), ..Move::plain(from, to) }
    }

    fn recaptures(&self, guarded: Cells) -> Vec<Move> {
        let (goals, kings) = (&self.variant.0.goals, self.board.kings(self.side));
        // A taker is blown up, so each of these would be a plain move onto an empty square.
        if goals.has_explosions {
            return Vec::new();
        }
        let guarded = if goals.is_king_vital { guarded & !kings } else { guarded };
        let mut moves = Vec::new();
        for from in self.squares() {
            for to in self.captures_from(from) & guarded {
                moves.push(self.capture(from, to));
            }
        }
        moves.sort_by_key(|m| (Reverse(self.value_on(m.to)), m.to, self.value_on(m.from), m.from));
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
        moves.sort_by_key(|m| (Reverse(gain(m.to)), m.from, m.to));
        moves
    }

    fn king_moves(&self) -> Vec<Move> {
        let (occupied, grid, mut moves) = (self.board.occupied(), self.board.grid, Vec::new());
        for king in self.board.kings(self.side) {
            let targets = self.variant.targets(&self.board, self.variant.king().of(self.side), king, occupied).all();
            moves.extend(targets.iter().map(|to| Move::plain(king, to)));
        }
        moves.sort_by_key(|m| (occupied.contains(m.to), grid.advance(self.side, m.to), grid.file(m.to)));
        moves
    }
}
