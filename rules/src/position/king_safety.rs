//! The moves that leave the mover's king out of check.
//!
//! Checks and pins are worked out once a position, from the paths on which enemy pieces aim at the king, and then mask
//! whole sets of target squares. Only what those masks cannot judge is played out and tested: captures that explode,
//! and moves that could give an enemy relay piece, hopper or lame leaper an attack on the king.

use super::Position;
use super::sinks::{MoveSink, Visit};
use crate::board::{Cell, Cells, Kind, Move};
use crate::variant::{ReachTable, Variant};

/// One move takes at most one piece off a path, and a hopper needs one to be left.
const MOST_ON_A_TRICKY_PATH: u32 = 2;

/// What the enemy's own plain moves mean for the other pieces of the king's side.
struct Pressure {
    /// Where a piece must land to parry every check.
    parries: Cells,
    pinned: Cells,
    /// The tricky pieces that stand where some piece would attack the king.
    tricky: Cells,
}

/// The moves that must be tested: those of some pieces, and those onto some squares.
#[derive(Default)]
struct Doubts {
    movers: Cells,
    landings: Cells,
}

impl Position {
    pub(super) fn safe_moves(&self, variant: &Variant, wanted: Cells, sink: &mut impl MoveSink) {
        let (board, us) = (&self.board, self.side);
        let onto = wanted & !board.side(us);
        match variant.royal(board, us) {
            Some(king) if variant.0.goals.has_explosions => self.moves_among_blasts(variant, king, onto, sink),
            Some(king) => {
                self.moves_of_the_others(variant, king, onto, sink);
                let targets = variant.reach(variant.king().of(us)).targets(king, board.occupied());
                let steps = (targets.quiet & !board.occupied() | targets.captures & board.side(!us)) & onto;
                if !steps.is_empty() {
                    sink.piece(king, self.safe_steps(variant, king, steps));
                }
            }
            None => {
                self.unchecked_moves(variant, board.side(us), onto, sink);
                self.drops(variant, onto, sink);
            }
        }
        if self.castling.meets(board.side(us)) {
            self.castling_moves(variant, wanted, sink);
        }
        self.en_passant_moves(variant, wanted, sink);
    }

    /// The moves of all but the king.
    #[inline(always)]
    fn moves_of_the_others(&self, variant: &Variant, king: Cell, onto: Cells, sink: &mut impl MoveSink) {
        let (others, pressure) = (self.board.side(self.side) & !king.bit(), self.pressure(variant, king));
        let mut doubts = Doubts::default();
        if !pressure.tricky.is_empty() {
            doubts = self.doubts(variant, king, pressure.tricky);
            self.doubtful_moves(variant, others, &doubts, onto, sink);
        }
        let (movers, parries) = (others & !doubts.movers, onto & !doubts.landings & pressure.parries);
        for pinned in movers & pressure.pinned {
            self.unchecked_moves(variant, pinned.bit(), parries & self.pin_line(variant, king, pinned), sink);
        }
        self.unchecked_moves(variant, movers & !pressure.pinned, parries, sink);
        self.drops(variant, parries, sink);
    }

    /// The pieces of that side, other than pawns, that stand where some piece would attack `king`.
    #[inline(always)]
    fn aimed_at(&self, variant: &Variant, king: Cell, of: Cells) -> Cells {
        of & !self.board.all_pawns() & variant.0.reaches.any_threats(king)
    }

    #[inline(always)]
    fn pressure(&self, variant: &Variant, king: Cell) -> Pressure {
        let (board, them) = (&self.board, !self.side);
        let mut pressure = Pressure { parries: Cells::ALL, pinned: Cells::NONE, tricky: Cells::NONE };
        for from in variant.reach(Kind::PAWN.of(them)).threats(king) & board.pawns(them) {
            pressure.parries &= from.bit();
        }
        for from in self.aimed_at(variant, king, board.side(them)) {
            let piece = board.kind_on(from).of(them);
            if variant.0.reaches.is_tricky(piece.kind) {
                pressure.tricky |= from.bit();
            }
            if !variant.reach(piece).threats(king).contains(from) {
                continue;
            }
            variant.reach(piece).each_path(from, king, |path| {
                let blockers = path & board.occupied();
                if blockers.is_empty() {
                    pressure.parries &= path | from.bit();
                } else if !blockers.has_several() {
                    pressure.pinned |= blockers & board.side(self.side);
                }
            });
        }
        pressure
    }

    /// Where a pinned piece may move to. One piece can be pinned along two paths.
    fn pin_line(&self, variant: &Variant, king: Cell, pinned: Cell) -> Cells {
        let (board, them, mut line) = (&self.board, !self.side, Cells::ALL);
        for from in self.aimed_at(variant, king, board.side(them)) {
            variant.reach(board.kind_on(from).of(them)).each_path(from, king, |path| {
                if path & board.occupied() == pinned.bit() {
                    line &= path | from.bit();
                }
            });
        }
        line
    }

    /// The pieces that alone keep a rider of the side to move from attacking the enemy's `king`.
    pub(super) fn screens(&self, variant: &Variant, king: Cell) -> Cells {
        let (board, us, mut screens) = (&self.board, self.side, Cells::NONE);
        for from in self.aimed_at(variant, king, board.side(us)) {
            let reach = variant.reach(board.kind_on(from).of(us));
            if reach.threats(king).contains(from) {
                reach.each_path(from, king, |path| {
                    if !(path & board.occupied()).has_several() {
                        screens |= path;
                    }
                });
            }
        }
        screens
    }

    fn doubts(&self, variant: &Variant, king: Cell, tricky: Cells) -> Doubts {
        let (board, mut doubts) = (&self.board, Doubts::default());
        for from in tricky {
            let piece = board.kind_on(from).of(!self.side);
            if !variant.0.reaches.is_relay(piece.kind) {
                self.doubt_tricky_paths(variant.reach(piece), from, king, &mut doubts);
                continue;
            }
            let file = board.grid.on_file(board.grid.file(from));
            for reach in variant.0.reaches.all().filter(|reach| reach.threats(king).contains(from)) {
                // One move can clear a path only if at most one piece stands on it.
                reach.each_path(from, king, |path| {
                    if !(path & board.occupied()).has_several() {
                        doubts.movers |= path;
                        doubts.landings |= file;
                    }
                });
                if self.doubt_tricky_paths(reach, from, king, &mut doubts) {
                    doubts.landings |= file;
                }
            }
        }
        if !doubts.landings.is_empty() && self.in_check(variant, self.side) {
            return Doubts { movers: Cells::ALL, landings: Cells::ALL };
        }
        doubts
    }

    /// Returns whether there was such a path.
    fn doubt_tricky_paths(&self, reach: &ReachTable, from: Cell, king: Cell, doubts: &mut Doubts) -> bool {
        let mut is_in_doubt = false;
        for path in reach.tricky_paths(from, king) {
            if (path & self.board.occupied()).len() <= MOST_ON_A_TRICKY_PATH {
                doubts.movers |= path;
                doubts.landings |= path;
                is_in_doubt = true;
            }
        }
        is_in_doubt
    }

    #[inline(never)]
    fn doubtful_moves(&self, variant: &Variant, others: Cells, doubts: &Doubts, onto: Cells, sink: &mut impl MoveSink) {
        if doubts.landings.is_empty() {
            return;
        }
        let mut tested = self.tested(variant, sink);
        self.unchecked_moves(variant, others & doubts.movers, onto, &mut tested);
        self.unchecked_moves(variant, others & !doubts.movers, onto & doubts.landings, &mut tested);
        self.drops(variant, onto & doubts.landings, &mut tested);
    }

    /// Those of the king's steps that do not lead into check.
    fn safe_steps(&self, variant: &Variant, king: Cell, mut steps: Cells) -> Cells {
        let (board, them) = (&self.board, !self.side);
        steps &= !variant.pawn_attacks(board, them);
        let (without_king, trodden) = (board.occupied() & !king.bit(), steps | king.bit());
        let (mut aiming, mut has_relay_nearby) = (Cells::NONE, false);
        for to in steps {
            aiming |= variant.0.reaches.any_threats(to);
        }
        for from in board.side(them) & !board.all_pawns() & aiming {
            let piece = board.kind_on(from).of(them);
            let mut avoid = |reach: &ReachTable| steps &= !reach.targets(from, without_king).captures;
            match variant.0.reaches.lending_to(piece.kind) {
                None => avoid(variant.reach(piece)),
                Some(_) if board.grid.on_file(board.grid.file(from)).meets(trodden) => has_relay_nearby = true,
                Some(lending) => lending.each_table(board, piece, from, avoid),
            }
        }
        // What such a piece borrows may change with the king's step.
        if has_relay_nearby {
            return steps.iter().filter(|&to| self.is_safe(variant, Move::plain(king, to))).collect();
        }
        steps
    }

    /// A capture would blow up the king that makes it, and may save one from any check.
    #[inline(never)]
    fn moves_among_blasts(&self, variant: &Variant, king: Cell, onto: Cells, sink: &mut impl MoveSink) {
        let board = &self.board;
        let (others, empty) = (board.side(self.side) & !king.bit(), onto & !board.occupied());
        if variant.is_shielded(board, king, self.side) {
            self.unchecked_moves(variant, others, empty, sink);
        } else if !empty.is_empty() {
            self.moves_of_the_others(variant, king, empty, sink);
        }
        let mut tested = self.tested(variant, sink);
        self.unchecked_moves(variant, others, onto & board.occupied(), &mut tested);
        self.unchecked_moves(variant, king.bit(), empty, &mut tested);
    }

    /// Passes on the moves that prove safe when they are played.
    pub(super) fn tested(&self, variant: &Variant, sink: &mut impl MoveSink) -> impl MoveSink {
        Visit(move |m: Move| {
            if self.is_safe(variant, m) {
                sink.single(m);
            }
        })
    }

    pub(super) fn is_safe(&self, variant: &Variant, m: Move) -> bool {
        let us = self.side;
        if variant.royal(&self.board, us).is_none() {
            return true;
        }
        let after = self.after(variant, m);
        after.board.king(us).is_some() && !after.in_check(variant, us)
    }
}
