//! Legal moves, for any variant.
//!
//! Checks and pins are worked out once a position, from the paths on which enemy pieces aim at the king, and
//! then mask whole sets of target squares. Only what those masks cannot judge is played out and tested: castling,
//! en passant, and any move while an enemy relay piece could be lent an attack.

use super::Position;
use crate::board::{Direction, Kind, Move, Square, Squares};
use crate::variant::Variant;

/// Takes moves a set at a time, so that counting need not list them.
trait Sink {
    fn piece(&mut self, from: Square, targets: Squares);
    /// Pieces that arrive on `targets` by that change of their square's index, and become `promotion`.
    fn shifted(&mut self, targets: Squares, index_change: i8, promotion: Option<Kind>);
}

impl Sink for u64 {
    fn piece(&mut self, _: Square, targets: Squares) {
        *self += u64::from(targets.len());
    }

    fn shifted(&mut self, targets: Squares, _: i8, _: Option<Kind>) {
        *self += u64::from(targets.len());
    }
}

/// Hands each move to a function.
struct Visit<F>(F);

impl<F: FnMut(Move)> Sink for Visit<F> {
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

struct Pin {
    piece: Squares,
    /// Where the piece may move to.
    line: Squares,
}

impl Position {
    /// Every legal move of the side to move.
    pub fn legal_moves(&self, variant: &Variant) -> Vec<Move> {
        self.moves_onto(variant, Squares::ALL)
    }

    /// The legal moves that land on one of `wanted`.
    pub(crate) fn moves_onto(&self, variant: &Variant, wanted: Squares) -> Vec<Move> {
        let mut moves = Vec::new();
        self.generate(variant, wanted, &mut Visit(|m| moves.push(m)));
        moves
    }

    pub(crate) fn count_moves(&self, variant: &Variant) -> u64 {
        let mut count = 0;
        self.generate(variant, Squares::ALL, &mut count);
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
        let mut enemy_relays = Squares::NONE;
        for piece in variant.pieces() {
            if piece.relays {
                enemy_relays |= board.all(piece.kind, !us);
            }
        }

        if could_be_lent_a_check(variant, king, enemy_relays) {
            let mut tested = Visit(|m: Move| {
                if self.is_safe(variant, m) {
                    sink.shifted(m.to.bit(), m.to.index() as i8 - m.from.index() as i8, m.promotion);
                }
            });
            self.unchecked_moves(variant, others, wanted, &mut tested);
        } else {
            self.masked_moves(variant, king, others, wanted, sink);
        }

        let without_king = board.occupied() & !king.bit();
        let mut landings = self.castling_landings(variant) & wanted;
        for to in variant.reach(Kind::KING.of(us)).targets(king, Squares::NONE).quiet & wanted {
            let is_safe = if enemy_relays.is_empty() {
                variant.attackers(board, to, !us, without_king).is_empty()
            } else {
                self.is_safe(variant, Move::new(king, to))
            };
            if is_safe {
                landings |= to.bit();
            }
        }
        sink.piece(king, landings);
        for capture in self.en_passant_captures(variant) {
            sink.piece(capture.from, capture.to.bit() & wanted);
        }
    }

    /// The moves of `movers` that parry every check and respect every pin.
    fn masked_moves(&self, variant: &Variant, king: Square, movers: Squares, wanted: Squares, sink: &mut impl Sink) {
        let (board, them) = (&self.board, !self.side);
        let mut parries = wanted;
        let mut pins: Vec<Pin> = Vec::new();
        for piece in variant.pieces() {
            let reach = &piece.reach[them];
            for from in reach.threats(king) & board.all(piece.kind, them) {
                for path in reach.paths(from, king) {
                    let (blockers, line) = (path & board.occupied(), path | from.bit());
                    if blockers.is_empty() {
                        parries &= line;
                    } else if !blockers.has_several() && blockers.meets(movers) {
                        // One piece can be pinned along two paths.
                        match pins.iter_mut().find(|pin| pin.piece == blockers) {
                            Some(pin) => pin.line &= line,
                            None => pins.push(Pin { piece: blockers, line }),
                        }
                    }
                }
            }
        }
        let mut free = movers;
        for pin in pins {
            free &= !pin.piece;
            self.unchecked_moves(variant, pin.piece, parries & pin.line, sink);
        }
        self.unchecked_moves(variant, free, parries, sink);
    }

    /// The moves of `movers` onto `allowed`, but for en passant, with no thought for the king.
    fn unchecked_moves(&self, variant: &Variant, movers: Squares, allowed: Squares, sink: &mut impl Sink) {
        let (board, us) = (&self.board, self.side);
        let (empty, enemies) = (!board.occupied(), board.side(!us));
        let pawns = movers & board.all(Kind::PAWN, us);
        for from in movers & !pawns {
            let targets = variant.targets(board, board.kind_on(from).of(us), from, board.occupied());
            sink.piece(from, ((targets.quiet & empty) | (targets.captures & enemies)) & allowed);
        }

        let last_rank = Squares::rank(board.first_rank(!us));
        let mut arrive = |targets: Squares, index_change: i8| {
            let (promoting, plain) = (targets & allowed & last_rank, targets & allowed & !last_rank);
            if !plain.is_empty() {
                sink.shifted(plain, index_change, None);
            }
            if !promoting.is_empty() {
                for &kind in &variant.0.promotions {
                    sink.shifted(promoting, index_change, Some(kind));
                }
            }
        };
        let forward = Direction { files: 0, ranks: us.forward() };
        let (forward_left, forward_right) = (Direction { files: -1, ..forward }, Direction { files: 1, ..forward });
        let stepped = pawns.shift(forward) & empty;
        arrive(stepped, forward.index_change());
        arrive(pawns.shift(forward_left) & enemies, forward_left.index_change());
        arrive(pawns.shift(forward_right) & enemies, forward_right.index_change());
        if variant.0.definition.double_step {
            let third_rank = Squares::rank(board.first_rank(us)).shift(forward).shift(forward);
            arrive((stepped & third_rank).shift(forward) & empty, 2 * forward.index_change());
        }
    }

    fn is_safe(&self, variant: &Variant, m: Move) -> bool {
        !self.after(variant, m).in_check(variant, self.side)
    }

    pub(crate) fn en_passant_captures(&self, variant: &Variant) -> Vec<Move> {
        let mut captures = Vec::new();
        for to in self.en_passant {
            let takers = variant.reach(Kind::PAWN.of(self.side)).threats(to) & self.board.all(Kind::PAWN, self.side);
            for from in takers {
                if self.is_safe(variant, Move::new(from, to)) {
                    captures.push(Move::new(from, to));
                }
            }
        }
        captures
    }

    fn castling_landings(&self, variant: &Variant) -> Squares {
        let mut landings = Squares::NONE;
        for castling in &variant.0.castlings[self.side] {
            let king = castling.king;
            let is_blocked = Squares::between(king, castling.rook).meets(self.board.occupied());
            if is_blocked || !self.castling.contains(castling.rook) {
                continue;
            }
            // The king is stood on each square, since there he may lend his step to an enemy relay piece.
            let can_stand = |square: Square| {
                let mut board = self.board.clone();
                board.shift(king, square, Kind::KING.of(self.side));
                variant.checkers(&board, self.side).is_empty()
            };
            for &to in &castling.landings {
                let crossed = Squares::between(king, to) | king.bit();
                if crossed.iter().all(can_stand) && self.is_safe(variant, Move::new(king, to)) {
                    landings |= to.bit();
                }
            }
        }
        landings
    }
}

/// Whether one of these relay pieces stands where some piece's move would attack the king.
fn could_be_lent_a_check(variant: &Variant, king: Square, relays: Squares) -> bool {
    let mut reaches = variant.pieces().iter().flat_map(|piece| &piece.reach);
    !relays.is_empty() && reaches.any(|reach| reach.threats(king).meets(relays))
}
