//! Legal moves, for any variant.
//!
//! Checks and pins are worked out once a position, from the paths on which enemy pieces aim at the king, and
//! then mask whole sets of target squares. Only what those masks cannot judge is played out and tested: castling,
//! en passant, and any move while an enemy relay piece could be lent an attack.

use crate::square::{FILE_A, MAX_FILES, RANK_1, Squares, each};
use crate::{Kind, Move, Position, Side, Square, Variant};

/// Takes moves a set at a time, so that counting need not list them.
trait Sink {
    fn piece(&mut self, from: Square, targets: Squares);
    /// Pawns that arrive on `targets` by a shift of `bits`, and become `promotion`.
    fn pawns(&mut self, targets: Squares, bits: i8, promotion: Option<Kind>);
}

impl Sink for u64 {
    fn piece(&mut self, _: Square, targets: Squares) {
        *self += u64::from(targets.count_ones());
    }

    fn pawns(&mut self, targets: Squares, _: i8, _: Option<Kind>) {
        *self += u64::from(targets.count_ones());
    }
}

/// Hands each move to a function.
struct Visit<F>(F);

impl<F: FnMut(Move)> Sink for Visit<F> {
    fn piece(&mut self, from: Square, targets: Squares) {
        each(targets).for_each(|to| self.0(Move::new(from, to)));
    }

    fn pawns(&mut self, targets: Squares, bits: i8, promotion: Option<Kind>) {
        each(targets).for_each(|to| self.0(Move { from: to.unshifted(bits), to, promotion }));
    }
}

impl Position {
    pub fn legal_moves(&self, variant: &Variant) -> Vec<Move> {
        self.moves_onto(variant, Squares::MAX)
    }

    /// The legal moves that land on one of `wanted`.
    pub(crate) fn moves_onto(&self, variant: &Variant, wanted: Squares) -> Vec<Move> {
        let mut moves = Vec::new();
        self.generate(variant, wanted, &mut Visit(|m| moves.push(m)));
        moves
    }

    pub(crate) fn count_moves(&self, variant: &Variant) -> u64 {
        let mut count = 0;
        self.generate(variant, Squares::MAX, &mut count);
        count
    }

    /// The number of sequences of `depth` legal moves. The last move of each is counted, not played.
    pub fn perft(&self, variant: &Variant, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(variant),
            _ => self.legal_moves(variant).into_iter().map(|m| self.after(variant, m).perft(variant, depth - 1)).sum(),
        }
    }

    fn generate(&self, variant: &Variant, wanted: Squares, sink: &mut impl Sink) {
        let (board, us) = (&self.board, self.side);
        let Some(king) = board.king(us) else { return };
        let wanted = wanted & variant.0.squares & !board.side(us);
        let others = board.side(us) & !king.bit();
        let relay_types = variant.pieces().iter().filter(|piece| piece.relays);
        let relays = relay_types.fold(0, |set, piece| set | board.all(piece.kind, !us));

        let could_be_lent_a_check =
            |piece: &crate::PieceType| piece.reach.iter().any(|r| r.threats(king) & relays != 0);
        if relays != 0 && variant.pieces().iter().any(could_be_lent_a_check) {
            let mut tested = Visit(|m: Move| {
                if self.is_safe(variant, m) {
                    sink.pawns(m.to.bit(), m.to.index() as i8 - m.from.index() as i8, m.promotion);
                }
            });
            self.unchecked_moves(variant, others, wanted, &mut tested);
        } else {
            self.masked_moves(variant, king, others, wanted, sink);
        }

        let without_king = board.occupied() & !king.bit();
        let steps = each(variant.reach(Kind::KING.of(us)).targets(king, 0).0 & wanted).filter(|&to| match relays {
            0 => variant.attackers(board, to, !us, without_king) == 0,
            _ => self.is_safe(variant, Move::new(king, to)),
        });
        sink.piece(king, steps.fold(self.castling_landings(variant) & wanted, |set, to| set | to.bit()));
        self.en_passant_captures(variant).for_each(|m| sink.piece(m.from, m.to.bit() & wanted));
    }

    /// The moves of `movers` that parry every check and respect every pin.
    fn masked_moves(&self, variant: &Variant, king: Square, movers: Squares, wanted: Squares, sink: &mut impl Sink) {
        let (board, them) = (&self.board, !self.side);
        let mut parries = wanted;
        // Each pinned piece with the squares that it may move to. One piece can be pinned along two paths.
        let mut pins: Vec<(Squares, Squares)> = Vec::new();
        for piece in variant.pieces() {
            let reach = &piece.reach[them];
            for from in each(reach.threats(king) & board.all(piece.kind, them)) {
                for path in reach.paths(from, king) {
                    let (blockers, line) = (path & board.occupied(), path | from.bit());
                    if blockers == 0 {
                        parries &= line;
                    } else if blockers & (blockers - 1) == 0 && blockers & movers != 0 {
                        match pins.iter_mut().find(|pin| pin.0 == blockers) {
                            Some(pin) => pin.1 &= line,
                            None => pins.push((blockers, line)),
                        }
                    }
                }
            }
        }
        let mut free = movers;
        for (pinned, line) in pins {
            free &= !pinned;
            self.unchecked_moves(variant, pinned, parries & line, sink);
        }
        self.unchecked_moves(variant, free, parries, sink);
    }

    /// The moves of `movers` onto `allowed`, but for en passant, with no thought for the king.
    fn unchecked_moves(&self, variant: &Variant, movers: Squares, allowed: Squares, sink: &mut impl Sink) {
        let (board, us) = (&self.board, self.side);
        let (occupied, enemies) = (board.occupied(), board.side(!us));
        let pawns = movers & board.all(Kind::PAWN, us);
        for from in each(movers & !pawns) {
            let (quiet, captures) = variant.targets(board, board.kind_on(from).of(us), from, occupied);
            sink.piece(from, (quiet & !occupied | captures & enemies) & allowed);
        }

        let up = us.forward() * MAX_FILES as i8;
        let ahead = |set: Squares| if us == Side::White { set << MAX_FILES } else { set >> MAX_FILES };
        let rank = |side| RANK_1 << (board.first_rank(side) * MAX_FILES);
        let (last_rank, single) = (rank(!us), ahead(pawns) & !occupied);
        let mut arrive = |targets: Squares, bits: i8| {
            let targets = targets & allowed;
            if targets & !last_rank != 0 {
                sink.pawns(targets & !last_rank, bits, None);
            }
            if targets & last_rank != 0 {
                variant.0.promotions.iter().for_each(|&kind| sink.pawns(targets & last_rank, bits, Some(kind)));
            }
        };
        arrive(single, up);
        arrive(ahead(pawns & !FILE_A) >> 1 & enemies, up - 1);
        arrive(ahead(pawns) << 1 & !FILE_A & enemies, up + 1);
        if variant.0.definition.double_step {
            arrive(ahead(single & ahead(ahead(rank(us)))) & !occupied, 2 * up);
        }
    }

    fn is_safe(&self, variant: &Variant, m: Move) -> bool {
        !self.after(variant, m).in_check(variant, self.side)
    }

    pub(crate) fn en_passant_captures(&self, variant: &Variant) -> impl Iterator<Item = Move> {
        let takers = |to| variant.reach(Kind::PAWN.of(self.side)).threats(to) & self.board.all(Kind::PAWN, self.side);
        let captures = each(self.en_passant).flat_map(move |to| each(takers(to)).map(move |from| Move::new(from, to)));
        captures.filter(|&m| self.is_safe(variant, m))
    }

    fn castling_landings(&self, variant: &Variant) -> Squares {
        let between = |a: Square, b: Square| (a.max(b).bit() - 1) & !(a.min(b).bit() | (a.min(b).bit() - 1));
        let mut landings = 0;
        for castling in &variant.0.castlings[self.side] {
            let king = castling.king;
            if self.castling & castling.rook.bit() == 0 || between(king, castling.rook) & self.board.occupied() != 0 {
                continue;
            }
            // The king is stood on each square, since there he may lend his step to an enemy relay piece.
            let can_stand = |square: Square| {
                let mut board = self.board.clone();
                board.shift(king, square, Kind::KING.of(self.side));
                variant.checkers(&board, self.side) == 0
            };
            for &to in &castling.landings {
                if each(between(king, to) | king.bit()).all(can_stand) && self.is_safe(variant, Move::new(king, to)) {
                    landings |= to.bit();
                }
            }
        }
        landings
    }
}
