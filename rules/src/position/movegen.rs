//! Legal moves, for any variant.
//!
//! Checks and pins are worked out once a position, from the paths on which enemy pieces aim at the king, and
//! then mask whole sets of target squares. Only what those masks cannot judge is played out and tested: castling,
//! en passant, and the moves that could lend an enemy relay piece an attack on the king, or open one.

use super::Position;
use crate::board::{Direction, Kind, Move, Square, Squares};
use crate::variant::{ReachTable, Variant};

/// Takes moves a set at a time, so that counting need not list them.
trait MoveSink {
    fn piece(&mut self, from: Square, targets: Squares);
    /// Pieces that arrive on `targets` by that change of their square's index, and become `promotion`.
    fn shifted(&mut self, targets: Squares, index_change: i8, promotion: Option<Kind>);
}

impl MoveSink for u64 {
    fn piece(&mut self, _: Square, targets: Squares) {
        if !targets.is_empty() {
            *self += u64::from(targets.len());
        }
    }

    fn shifted(&mut self, targets: Squares, _: i8, _: Option<Kind>) {
        *self += u64::from(targets.len());
    }
}

/// Hands each move to a function.
struct Visit<F>(F);

impl<F: FnMut(Move)> MoveSink for Visit<F> {
    fn piece(&mut self, from: Square, targets: Squares) {
        for to in targets {
            self.0(Move::new(from, to));
        }
    }

    fn shifted(&mut self, targets: Squares, index_change: i8, promotion: Option<Kind>) {
        for to in targets {
            self.0(Move { from: to.unshifted(index_change), to, promotion });
        }
    }
}

/// What the enemy's own moves, without those that relay pieces borrow, mean for the other pieces of the king's side.
struct Pressure {
    /// Where a piece must land to parry every check.
    parries: Squares,
    pinned: Squares,
    /// The relay pieces that stand where some piece would attack the king.
    aimed_relays: Squares,
}

impl Position {
    /// Every legal move of the side to move.
    pub fn legal_moves(&self, variant: &Variant) -> Vec<Move> {
        self.moves_onto(variant, Squares::ALL)
    }

    /// The legal moves that land on one of `wanted`.
    pub(crate) fn moves_onto(&self, variant: &Variant, wanted: Squares) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.each_move(variant, wanted, |m| moves.push(m));
        moves
    }

    pub(crate) fn each_move(&self, variant: &Variant, wanted: Squares, take: impl FnMut(Move)) {
        self.generate(variant, wanted, &mut Visit(take));
    }

    pub(crate) fn is_legal(&self, variant: &Variant, m: Move) -> bool {
        let mut is_listed = false;
        if self.board.side(self.side).contains(m.from) {
            self.each_move(variant, m.to.bit(), |legal| is_listed |= legal == m);
        }
        is_listed
    }

    pub(crate) fn count_moves(&self, variant: &Variant) -> u64 {
        let mut count = 0;
        self.generate(variant, Squares::ALL, &mut count);
        count
    }

    /// Every step of a game asks this each time that the game is loaded, so it first looks for a pawn that is surely
    /// free.
    pub(crate) fn has_moves(&self, variant: &Variant) -> bool {
        let (board, us) = (&self.board, self.side);
        let Some(king) = board.king(us) else { return false };
        let unpinned = board.pawns(us) & !variant.0.reaches.any_threats(king);
        let free = !board.occupied() & !Squares::rank(board.first_rank(!us)) & variant.0.squares;
        let can_step = unpinned.shift(Direction { files: 0, ranks: us.forward() }).meets(free);
        can_step && !self.in_check(variant, us) || self.count_moves(variant) > 0
    }

    /// The number of sequences of `depth` legal moves. The last move of each is counted, not played.
    pub fn perft(&self, variant: &Variant, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(variant),
            _ => {
                let mut count = 0;
                self.each_move(variant, Squares::ALL, |m| count += self.after(variant, m).perft(variant, depth - 1));
                count
            }
        }
    }

    fn generate(&self, variant: &Variant, wanted: Squares, sink: &mut impl MoveSink) {
        let (board, us) = (&self.board, self.side);
        let Some(king) = board.king(us) else { return };
        let wanted = wanted & variant.0.squares & !board.side(us);
        let others = board.side(us) & !king.bit();
        let pressure = self.pressure(variant, king);
        if pressure.aimed_relays.is_empty() {
            self.masked_moves(variant, king, &pressure, others, wanted, sink);
        } else {
            self.moves_near_relays(variant, king, &pressure, wanted, sink);
        }
        let steps = variant.reach(Kind::KING.of(us)).leaps(king).quiet & wanted;
        let mut landings = if steps.is_empty() { steps } else { self.safe_steps(variant, king, steps) };
        if self.castling.meets(board.side(us)) {
            landings |= self.castling_landings(variant, wanted);
        }
        sink.piece(king, landings);
        if !self.en_passant.is_empty() {
            for capture in self.en_passant_captures(variant) {
                sink.piece(capture.from, capture.to.bit() & wanted);
            }
        }
    }

    #[inline(always)]
    fn pressure(&self, variant: &Variant, king: Square) -> Pressure {
        let (board, them) = (&self.board, !self.side);
        let mut pressure = Pressure { parries: Squares::ALL, pinned: Squares::NONE, aimed_relays: Squares::NONE };
        // A guessed position may have the kings side by side.
        let adjacent = variant.reach(Kind::PAWN.of(them)).threats(king) & board.pawns(them)
            | variant.reach(Kind::KING.of(them)).threats(king) & board.all(Kind::KING, them);
        for from in adjacent {
            pressure.parries &= from.bit();
        }
        for from in board.officers(them) & variant.0.reaches.any_threats(king) {
            let piece = board.kind_on(from).of(them);
            if variant.0.reaches.is_relay(piece.kind) {
                pressure.aimed_relays |= from.bit();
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
    fn pin_line(&self, variant: &Variant, king: Square, pinned: Square) -> Squares {
        let (board, them, mut line) = (&self.board, !self.side, Squares::ALL);
        for from in board.officers(them) & variant.0.reaches.any_threats(king) {
            variant.reach(board.kind_on(from).of(them)).each_path(from, king, |path| {
                if path & board.occupied() == pinned.bit() {
                    line &= path | from.bit();
                }
            });
        }
        line
    }

    /// Those of the king's steps that do not lead into check.
    fn safe_steps(&self, variant: &Variant, king: Square, mut steps: Squares) -> Squares {
        let (board, them) = (&self.board, !self.side);
        steps &= !board.pawns(them).pawn_attacks(them.forward());
        if let Some(other_king) = board.king(them) {
            steps &= !variant.reach(Kind::KING.of(them)).leaps(other_king).captures;
        }
        let (without_king, mut has_relay_nearby) = (board.occupied() & !king.bit(), false);
        let mut aiming = Squares::NONE;
        for to in steps {
            aiming |= variant.0.reaches.any_threats(to);
        }
        for from in board.officers(them) & aiming {
            let piece = board.kind_on(from).of(them);
            let mut avoid = |reach: &ReachTable| steps &= !reach.targets(from, without_king).captures;
            match variant.0.reaches.lending_to(piece.kind) {
                None => avoid(variant.reach(piece)),
                Some(_) if from.file().abs_diff(king.file()) <= 1 => has_relay_nearby = true,
                Some(lending) => lending.each_table(board, piece, from, avoid),
            }
        }
        // What such a piece borrows may change with the king's step.
        if has_relay_nearby {
            return steps.iter().filter(|&to| self.is_safe(variant, Move::new(king, to))).collect();
        }
        steps
    }

    /// The moves of all but the king, while relay pieces stand where some piece would attack it.
    fn moves_near_relays(
        &self,
        variant: &Variant,
        king: Square,
        pressure: &Pressure,
        wanted: Squares,
        sink: &mut impl MoveSink,
    ) {
        let (board, others) = (&self.board, self.board.side(self.side) & !king.bit());
        // One move can clear a path only if at most one piece stands on it.
        let (mut blockers, mut files) = (Squares::NONE, Squares::NONE);
        for from in pressure.aimed_relays {
            for reach in variant.0.reaches.all().filter(|reach| reach.threats(king).contains(from)) {
                reach.each_path(from, king, |path| {
                    if !(path & board.occupied()).has_several() {
                        blockers |= path & others;
                        files |= Squares::file(from.file());
                    }
                });
            }
        }
        if files.is_empty() {
            return self.masked_moves(variant, king, pressure, others, wanted, sink);
        }
        let is_checked = !variant.checkers(board, self.side).is_empty();
        let suspects = if is_checked { others } else { blockers };
        self.masked_moves(variant, king, pressure, others & !suspects, wanted & !files, sink);
        let mut tested = Visit(|m: Move| {
            if self.is_safe(variant, m) {
                sink.shifted(m.to.bit(), m.to.index() as i8 - m.from.index() as i8, m.promotion);
            }
        });
        self.unchecked_moves(variant, suspects, wanted, &mut tested);
        self.unchecked_moves(variant, others & !suspects, wanted & files, &mut tested);
    }

    /// The moves of `movers` that parry every check and respect every pin.
    #[inline(always)]
    fn masked_moves(
        &self,
        variant: &Variant,
        king: Square,
        pressure: &Pressure,
        movers: Squares,
        wanted: Squares,
        sink: &mut impl MoveSink,
    ) {
        let parries = wanted & pressure.parries;
        for pinned in movers & pressure.pinned {
            self.unchecked_moves(variant, pinned.bit(), parries & self.pin_line(variant, king, pinned), sink);
        }
        self.unchecked_moves(variant, movers & !pressure.pinned, parries, sink);
    }

    /// The moves of `movers` onto `allowed`, but for en passant, with no thought for the king.
    fn unchecked_moves(&self, variant: &Variant, movers: Squares, allowed: Squares, sink: &mut impl MoveSink) {
        let (board, us) = (&self.board, self.side);
        let (empty, enemies) = (!board.occupied(), board.side(!us));
        let pawns = movers & board.pawns(us);
        let (quiet, captures) = (empty & allowed, enemies & allowed);
        for from in movers & !pawns {
            let targets = variant.targets(board, board.kind_on(from).of(us), from, board.occupied());
            sink.piece(from, (targets.quiet & quiet) | (targets.captures & captures));
        }
        if pawns.is_empty() {
            return;
        }

        let last_rank = Squares::rank(board.first_rank(!us));
        let mut arrive = |targets: Squares, index_change: i8| {
            if targets.is_empty() {
                return;
            }
            sink.shifted(targets & !last_rank, index_change, None);
            if targets.meets(last_rank) {
                for &kind in variant.promotions() {
                    sink.shifted(targets & last_rank, index_change, Some(kind));
                }
            }
        };
        let forward = Direction { files: 0, ranks: us.forward() };
        let ahead = pawns.shift(forward);
        arrive(ahead & quiet, forward.index_change());
        for files in [-1, 1] {
            let aside = Direction { files, ranks: 0 };
            arrive(ahead.shift(aside) & captures, forward.index_change() + aside.index_change());
        }
        if variant.has_double_step() {
            let third_rank = Squares::rank(board.first_rank(us).abs_diff(2));
            arrive((ahead & empty & third_rank).shift(forward) & quiet, 2 * forward.index_change());
        }
    }

    fn is_safe(&self, variant: &Variant, m: Move) -> bool {
        !self.after(variant, m).in_check(variant, self.side)
    }

    pub(crate) fn en_passant_captures(&self, variant: &Variant) -> Vec<Move> {
        let mut captures = Vec::new();
        for to in self.en_passant {
            let takers = variant.reach(Kind::PAWN.of(self.side)).threats(to) & self.board.pawns(self.side);
            for from in takers {
                if self.is_safe(variant, Move::new(from, to)) {
                    captures.push(Move::new(from, to));
                }
            }
        }
        captures
    }

    fn castling_landings(&self, variant: &Variant, wanted: Squares) -> Squares {
        let mut landings = Squares::NONE;
        for castling in variant.castlings(self.side) {
            let king = castling.king;
            if !self.castling.contains(castling.rook) || castling.between.meets(self.board.occupied()) {
                continue;
            }
            // The king is stood on each square, since there he may lend his step to an enemy relay piece.
            let can_stand = |square: Square| {
                if !variant.0.reaches.has_relays() {
                    return variant
                        .attackers(&self.board, square, !self.side, self.board.occupied() & !king.bit())
                        .is_empty();
                }
                let mut board = self.board.clone();
                board.shift(king, square, Kind::KING.of(self.side));
                variant.checkers(&board, self.side).is_empty()
            };
            for &to in castling.landings.iter().filter(|&&to| wanted.contains(to)) {
                let crossed = Squares::between(king, to) | king.bit();
                if crossed.iter().all(can_stand) && self.is_safe(variant, Move::new(king, to)) {
                    landings |= to.bit();
                }
            }
        }
        landings
    }
}
