//! Legal moves, for any variant.
//!
//! They are found in layers. `unchecked` has what the pieces reach, `king_safety` keeps the mover's king out of check,
//! and `special_moves` adds castling and en passant. This file then applies what the variant demands or forbids.

use super::Position;
use super::sinks::{MoveSink, Visit};
use crate::board::{Cell, Cells, Move, Side, Step};
use crate::variant::Variant;

impl Position {
    /// Every legal move of the side to move, as it is tried.
    pub fn legal_steps(&self, variant: &Variant) -> Vec<Step> {
        let mut steps = Vec::with_capacity(48);
        self.each_move(variant, Cells::ALL, |m| steps.push(variant.step(self.side, m)));
        steps
    }

    pub(crate) fn legal_moves(&self, variant: &Variant) -> Vec<Move> {
        self.moves_onto(variant, Cells::ALL)
    }

    /// The legal moves that land on one of `wanted`.
    pub(crate) fn moves_onto(&self, variant: &Variant, wanted: Cells) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.each_move(variant, wanted, |m| moves.push(m));
        moves
    }

    pub(crate) fn each_move(&self, variant: &Variant, wanted: Cells, take: impl FnMut(Move)) {
        self.generate(variant, wanted, &mut Visit(take));
    }

    /// The same, though a goal may have been reached. On a view that can seem so, as it lacks pieces.
    pub(crate) fn each_move_while_playing(&self, variant: &Variant, wanted: Cells, take: impl FnMut(Move)) {
        self.permitted_moves(variant, wanted, &mut Visit(take));
    }

    /// What `side` sees in the fog: its own pieces, and each square that they could move to if it were on turn.
    pub(crate) fn seen_by(&self, variant: &Variant, side: Side) -> Cells {
        let mut seen = self.board.side(side);
        if side == self.side {
            self.safe_moves(variant, Cells::ALL, &mut seen);
        } else {
            self.passed().safe_moves(variant, Cells::ALL, &mut seen);
        }
        seen
    }

    /// The legal move that is tried as `tried` is, which may come from another position.
    pub(crate) fn find(&self, variant: &Variant, tried: Move) -> Option<Move> {
        let mut found = None;
        self.each_move(variant, tried.to.bit(), |legal| {
            if legal.as_tried() == tried.as_tried() {
                found = Some(legal);
            }
        });
        found
    }

    pub(crate) fn legal_move(&self, variant: &Variant, step: Step) -> Option<Move> {
        self.find(variant, self.read(variant, step)?)
    }

    pub(crate) fn count_moves(&self, variant: &Variant) -> u64 {
        let mut count = 0;
        self.generate(variant, Cells::ALL, &mut count);
        count
    }

    /// Every step of a game asks this each time that the game is loaded, so it first looks for a pawn that is surely
    /// free.
    pub(crate) fn has_moves(&self, variant: &Variant) -> bool {
        let (board, us, pawns) = (&self.board, self.side, variant.pawns(self.side));
        if variant.0.goals.are_plain
            && !variant.0.has_tricks
            && let (Some(king), Some(step)) = (variant.royal(board, us), pawns.quiet.first())
        {
            let unpinned = board.pawns(us) & !variant.0.reaches.any_threats(king);
            if step.of(unpinned).meets(!board.occupied() & !pawns.zone) && !self.in_check(variant, us) {
                return true;
            }
        }
        self.count_moves(variant) > 0
    }

    /// The number of sequences of `depth` legal moves. The last move of each is counted, not played.
    pub fn perft(&self, variant: &Variant, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(variant),
            _ => {
                let mut count = 0;
                self.each_move(variant, Cells::ALL, |m| count += self.after(variant, m).perft(variant, depth - 1));
                count
            }
        }
    }

    #[inline(always)]
    fn generate(&self, variant: &Variant, wanted: Cells, sink: &mut impl MoveSink) {
        if variant.0.goals.are_plain {
            self.safe_moves(variant, wanted, sink);
        } else if self.goal_ending(variant).is_none() {
            self.permitted_moves(variant, wanted, sink);
        }
    }

    #[inline(always)]
    fn permitted_moves(&self, variant: &Variant, wanted: Cells, sink: &mut impl MoveSink) {
        if variant.0.goals.must_capture || variant.0.goals.forbids_checks {
            self.tolerated_moves(variant, wanted, self.is_forced_to_capture(variant), sink);
        } else {
            self.safe_moves(variant, wanted, sink);
        }
    }

    pub(crate) fn is_forced_to_capture(&self, variant: &Variant) -> bool {
        let mut captures = 0;
        if variant.0.goals.must_capture {
            self.tolerated_moves(variant, Cells::ALL, true, &mut captures);
        }
        captures > 0
    }

    /// The safe moves, less the checks where those are forbidden.
    fn tolerated_moves(&self, variant: &Variant, wanted: Cells, only_captures: bool, sink: &mut impl MoveSink) {
        match variant.royal(&self.board, !self.side).filter(|_| variant.0.goals.forbids_checks) {
            Some(king) => {
                let mut sink = WithoutChecks::new(self, variant, king, sink);
                self.safe_moves_or_captures(variant, wanted, only_captures, &mut sink);
            }
            None => self.safe_moves_or_captures(variant, wanted, only_captures, sink),
        }
    }

    fn safe_moves_or_captures(&self, variant: &Variant, wanted: Cells, only_captures: bool, sink: &mut impl MoveSink) {
        if only_captures {
            self.safe_moves(variant, wanted & self.board.side(!self.side), sink);
            self.en_passant_moves(variant, wanted, sink);
        } else {
            self.safe_moves(variant, wanted, sink);
        }
    }
}

/// Passes on the moves that do not check the enemy king.
struct WithoutChecks<'a, S> {
    position: &'a Position,
    variant: &'a Variant,
    king: Cell,
    /// The pieces whose moves are played out to tell, since they may uncover a check.
    doubtful: Cells,
    sink: &'a mut S,
}

impl<'a, S: MoveSink> WithoutChecks<'a, S> {
    fn new(position: &'a Position, variant: &'a Variant, king: Cell, sink: &'a mut S) -> Self {
        let doubtful = if variant.0.has_tricks { Cells::ALL } else { position.screens(variant, king) };
        WithoutChecks { position, variant, king, doubtful, sink }
    }
}

impl<S: MoveSink> MoveSink for WithoutChecks<'_, S> {
    fn single(&mut self, m: Move) {
        if !self.position.after(self.variant, m).in_check(self.variant, !self.position.side) {
            self.sink.single(m);
        }
    }

    fn piece(&mut self, from: Cell, targets: Cells) {
        if self.doubtful.contains(from) {
            return targets.iter().for_each(|to| self.single(Move::plain(from, to)));
        }
        let (board, us) = (&self.position.board, self.position.side);
        // A piece checks from the squares that the same piece of the other colour attacks from the king's.
        let checks = self.variant.reach(board.kind_on(from).of(!us)).targets(self.king, board.occupied()).captures;
        self.sink.piece(from, targets & !checks);
    }
}
