//! A board with the side to move and its rights, and what a move does to it.

mod endings;
pub(crate) mod fen;
mod king_safety;
pub(crate) mod material;
mod movegen;
mod sinks;
mod special_moves;
mod unchecked;

use crate::board::{Board, Cell, Cells, Kind, Move, MoveKind, Side, Step, scramble};
use crate::variant::{Castling, Variant};

/// A board with the side to move, and its rights to castle and to take en passant.
///
/// ```
/// use lagmail_rules::{Catalog, Position};
///
/// let chess = Catalog::built_in().variant("chess").unwrap();
/// assert_eq!(Position::start(&chess).perft(&chess, 3), 8902);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) side: Side,
    /// The squares of the kings that may still castle, and of their partners.
    pub(crate) castling: Cells,
    /// The squares on which `side` may take en passant; after a turn of several moves there can be several.
    pub(crate) en_passant: Cells,
    /// The change of file with each step of the pawn that crossed them.
    slant: i8,
    /// The move before took nothing and promoted nothing, so no kind of piece has died out.
    follows_a_quiet_move: bool,
}

impl Position {
    /// The variant's start, with White to move.
    pub fn start(variant: &Variant) -> Position {
        let wings = variant.0.wings.iter().flatten().flatten();
        let castling = wings.flat_map(|wing| [wing.king, wing.rook]).collect();
        Position { castling, ..Position::without_rights(variant.start().clone(), Side::White) }
    }

    pub(crate) fn without_rights(board: Board, side: Side) -> Position {
        Position { board, side, castling: Cells::NONE, en_passant: Cells::NONE, slant: 0, follows_a_quiet_move: false }
    }

    /// The move that a step of the side to move would be here, legal or not.
    pub(crate) fn read(&self, variant: &Variant, step: Step) -> Option<Move> {
        let kind = match step {
            Step::Drop(kind, _) => kind,
            _ => self.board.own(step.squares()?[0], self.side)?,
        };
        let mut m = variant.move_of(kind.of(self.side), step)?;
        let steps = variant.reach(Kind::PAWN.of(self.side)).leaps(m.from);
        let takes_on_nothing = (steps.captures & !steps.quiet & !self.board.occupied()).contains(m.to);
        if kind == Kind::PAWN && m.kind == MoveKind::Plain && takes_on_nothing {
            m.kind = self.passer(m.to).map_or(MoveKind::Plain, |victim| MoveKind::EnPassant { victim });
        }
        Some(m)
    }

    /// The enemy pawn that has crossed a square.
    fn passer(&self, crossed: Cell) -> Option<Cell> {
        let (board, them) = (&self.board, !self.side);
        let next = board.grid.line(crossed, self.slant, them.forward()).find(|&cell| board.occupied().contains(cell));
        next.filter(|&cell| board.pawns(them).contains(cell))
    }

    /// The piece that makes a move.
    #[inline(always)]
    pub(crate) fn mover(&self, m: Move) -> Kind {
        if let MoveKind::Drop(kind) = m.kind { kind } else { self.board.kind_on(m.from) }
    }

    /// The square of the piece that a legal move takes.
    #[inline(always)]
    pub(crate) fn victim(&self, m: Move) -> Option<Cell> {
        match m.kind {
            MoveKind::EnPassant { victim } => Some(victim),
            _ => self.board.side(!self.side).contains(m.to).then_some(m.to),
        }
    }

    /// The other pieces that a legal move blows up, without the one that makes it.
    pub(crate) fn blast(&self, variant: &Variant, m: Move) -> Cells {
        self.victim(m).map_or(Cells::NONE, |_| variant.blast(&self.board, m.to) & !m.from.bit())
    }

    /// The position after a legal move, with the other side to move.
    #[inline(always)]
    pub(crate) fn after(&self, variant: &Variant, m: Move) -> Position {
        // Inlined, the copy is made once, in the place where the caller wants it.
        let mut next = self.clone();
        next.make(variant, self, m);
        next
    }

    /// Plays `m` on this copy of `before`.
    fn make(&mut self, variant: &Variant, before: &Position, m: Move) {
        let us = before.side;
        (self.side, self.en_passant, self.slant) = (!us, Cells::NONE, 0);
        self.follows_a_quiet_move = m.promotion.is_none() && before.victim(m).is_none();
        let piece = before.mover(m).of(us);
        if matches!(m.kind, MoveKind::Plain | MoveKind::LongStep) && !variant.0.has_side_effects {
            self.board.lift(m.from, piece);
            self.board.put(m.to, m.promotion.unwrap_or(piece.kind).of(us));
        } else {
            variant.lay(&mut self.board, piece, m);
            self.add_side_effects(variant, before, m);
        }
        if m.kind == MoveKind::LongStep {
            self.allow_en_passant(variant, m);
        }
        let touched = m.from.bit() | m.to.bit();
        if self.castling.meets(touched) {
            self.forfeit_castlings(touched);
        }
    }

    /// `m` has been laid on the board of `before`.
    fn add_side_effects(&mut self, variant: &Variant, before: &Position, m: Move) {
        if let Some(victim) = before.victim(m) {
            self.board.add_to_hand(before.board.captured_as(victim).of(before.side));
            if variant.0.goals.has_explosions {
                let blast = variant.blast(&self.board, m.to) | m.to.bit();
                self.board.remove_all(blast);
                self.forfeit_castlings(blast);
            }
        }
        if variant.0.goals.counts_checks && self.in_check(variant, self.side) {
            self.board.count_check(before.side);
        }
    }

    fn allow_en_passant(&mut self, variant: &Variant, long_step: Move) {
        let (grid, Move { from, to, .. }) = (self.board.grid, long_step);
        let (mut crossed, length) = (Cells::NONE, grid.rank(from).abs_diff(grid.rank(to)).cast_signed());
        let change = if length == 2 { from.change_to(to) / 2 } else { from.change_to(to) / length };
        for steps in 1..length {
            crossed |= from.shifted(steps * change).bit();
        }
        self.en_passant = crossed & variant.pawns(!self.side).passing;
        self.slant = grid.file(from.shifted(change)).cast_signed() - grid.file(from).cast_signed();
    }

    /// The pieces on `touched` castle no more, nor does a king without a partner or a partner without its king.
    pub(crate) fn forfeit_castlings(&mut self, touched: Cells) {
        let left = self.castling & !touched;
        self.castling = Cells::NONE;
        for side in Side::BOTH {
            let (king, partners) = (left & self.board.kings(side), left & self.board.officers(side));
            if !king.is_empty() && !partners.is_empty() {
                self.castling |= king | partners;
            }
        }
    }

    /// The ways in which `side` may still castle, the short one first.
    pub(crate) fn castlings(&self, variant: &Variant, side: Side) -> Vec<Castling> {
        let Some(king) = (self.castling & self.board.kings(side)).first() else { return Vec::new() };
        let partners = (self.castling & self.board.officers(side)).iter();
        let mut castlings: Vec<Castling> = partners.filter_map(|rook| variant.castling(side, king, rook)).collect();
        castlings.reverse();
        castlings
    }

    /// The same board with the other side to move.
    pub(crate) fn passed(&self) -> Position {
        Position { side: !self.side, en_passant: Cells::NONE, slant: 0, ..self.clone() }
    }

    pub(crate) fn in_check(&self, variant: &Variant, side: Side) -> bool {
        !variant.checkers(&self.board, side).is_empty()
    }

    /// Equal for positions that count as a repetition: en passant matters only where it can be played.
    pub(crate) fn repetition_key(&self, variant: &Variant) -> u64 {
        let mut playable = Cells::NONE;
        if !self.en_passant.is_empty() {
            self.each_move(variant, self.en_passant, |m| {
                if self.victim(m).is_some() {
                    playable |= m.to.bit();
                }
            });
        }
        self.key_with(playable)
    }

    /// A hash that is quick to get. It is the repetition key, unless a pawn has just made a double step.
    pub(crate) fn key(&self) -> u64 {
        self.key_with(self.en_passant)
    }

    fn key_with(&self, en_passant: Cells) -> u64 {
        self.board.key() ^ scramble((self.castling | en_passant).folded() ^ 1 << 63) ^ [0, u64::MAX][self.side]
    }
}
