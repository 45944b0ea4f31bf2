//! A position's worth without a search, in hundredths of a pawn.

use std::cell::Cell;

use super::profile::{Class, Profile};
use super::weights::{Term, WEIGHTS};
use crate::board::{Board, Direction, Kind, Piece, Side, Square, Squares, scramble};
use crate::play::is_dead;
use crate::position::Position;
use crate::variant::Variant;

/// With this lead, the task is to hunt the king.
const WINNING_LEAD: i32 = 400;

/// Takes one side's counts.
pub(super) trait Tally {
    fn add(&mut self, term: Term, count: f32);

    /// Adds what `count` would, whose weighted sums are `known`.
    fn add_known(&mut self, _known: impl FnOnce() -> Sums, count: impl FnOnce(&mut Self)) {
        count(self);
    }
}

/// The weighted sums, with all pieces on the board and with none.
type Sums = [f32; 2];

impl Tally for Sums {
    #[inline(always)]
    fn add(&mut self, term: Term, count: f32) {
        let (_, opening, ending) = WEIGHTS[term as usize];
        self[0] += opening * count;
        self[1] += ending * count;
    }

    #[inline(always)]
    fn add_known(&mut self, known: impl FnOnce() -> Sums, _count: impl FnOnce(&mut Self)) {
        let [opening, ending] = known();
        self[0] += opening;
        self[1] += ending;
    }
}

/// Remembers the latest value for each of a few keys.
struct Memo<V>(Vec<Cell<(u64, V)>>);

impl<V: Copy + Default> Memo<V> {
    fn new(bits: u32) -> Memo<V> {
        Memo(vec![Cell::default(); 1 << bits])
    }

    #[inline(always)]
    fn get(&self, key: u64, work_out: impl FnOnce() -> V) -> V {
        let slot = &self.0[key as usize & (self.0.len() - 1)];
        if slot.get().0 != key {
            slot.set((key, work_out()));
        }
        slot.get().1
    }
}

pub(super) struct Evaluator<'a> {
    variant: &'a Variant,
    profiles: [Profile; Kind::COUNT],
    best_promotion: Kind,
    /// How far each square is from the edges, from 0 to 6.
    centrality: [f32; 128],
    /// For each side and square, the squares ahead on its file and those beside it.
    spans: [[Squares; 128]; 2],
    /// The moves of all pieces at the start.
    full_reach: f32,
    /// By kind, side and square: what a piece is worth wherever the others stand.
    placements: Vec<[[Sums; 128]; 2]>,
    /// Each side's pawn structure, and the passed pawns of both.
    structures: Memo<([Sums; 2], Squares)>,
    scores: Memo<i32>,
}

/// What one side's pieces add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Army {
    attacks: Squares,
    reach: f32,
}

fn distance(a: Square, b: Square) -> f32 {
    f32::from(a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())))
}

fn count(squares: Squares) -> f32 {
    squares.len() as f32
}

impl<'a> Evaluator<'a> {
    pub fn new(variant: &'a Variant) -> Evaluator<'a> {
        let (board, mut profiles) = (variant.start(), [Profile::default(); Kind::COUNT]);
        for piece in variant.pieces() {
            profiles[piece.kind.index()] = Profile::of(variant, piece);
        }
        let (mut centrality, mut spans) = ([0.0; 128], [[Squares::NONE; 128]; 2]);
        for square in variant.0.squares {
            let inward = |at: u8, size: u8| f32::from(at.min(size - 1 - at)) * 8.0 / f32::from(size);
            centrality[square.index()] = inward(square.file(), board.files()) + inward(square.rank(), board.ranks());
            for other in variant
                .0
                .squares
                .iter()
                .filter(|other| other.file().abs_diff(square.file()) <= 1 && other.rank() != square.rank())
            {
                let side = if other.rank() > square.rank() { Side::White } else { Side::Black };
                spans[side][square.index()] |= other.bit();
            }
        }
        let officers = board.pieces().filter(|(_, piece)| ![Kind::PAWN, Kind::KING].contains(&piece.kind));
        let full_reach = officers.map(|(_, piece)| profiles[piece.kind.index()].reach).sum::<f32>().max(100.0);
let promotions = variant.0.promotions.iter().copied();
let best_promotion = promotions.max_by_key(|kind| profiles[kind.index()].value).unwrap_or(Kind::PAWN);
        let (structures, scores) = (Memo::new(12), Memo::new(15));
        let mut evaluator =
            Evaluator { variant, profiles, best_promotion, centrality, spans, full_reach, placements: Vec::new(), structures, scores };
        let mut placements = vec![[[Sums::default(); 128]; 2]; Kind::COUNT];
        for piece in variant.pieces().iter().flat_map(|piece| Side::BOTH.map(|side| piece.kind.of(side))) {
            for square in variant.0.squares {
                evaluator.placement(piece, square, &mut placements[piece.kind.index()][piece.side][square.index()]);
            }
        }
        evaluator.placements = placements;
        evaluator
    }

    pub fn value(&self, kind: Kind) -> i32 {
        self.profiles[kind.index()].value
    }

    pub fn best_promotion(&self) -> Kind {
        self.best_promotion
    }

    /// For the side to move.
    pub fn score(&self, position: &Position) -> i32 {
        self.scores.get(position.board.key() ^ [0, u64::MAX][position.side], || self.work_out(position))
    }

    fn work_out(&self, position: &Position) -> i32 {
        let (mut sums, us) = ([[0.0; 2]; 2], position.side);
        let (armies, fullness) = self.tally(position, &mut sums);
        let blend = |[opening, ending]: [f32; 2]| opening * fullness + ending * (1.0 - fullness);
        let lead = (blend(sums[us]) - blend(sums[!us])) as i32;
        let leader = if lead >= 0 { us } else { !us };
        lead.signum() * self.convert(&position.board, leader, armies, lead.abs())
    }

    /// Counts all terms. Returns each side's army, and how full the board is, from 0 to 1.
    #[inline]
    pub fn tally(&self, position: &Position, tallies: &mut [impl Tally; 2]) -> ([Army; 2], f32) {
        let (board, mut armies) = (&position.board, [Army::default(); 2]);
        let [white, black] = Side::BOTH.map(|side| board.pawns(side).folded());
        let (structures, passed) = self.structures.get(scramble(scramble(white ^ 1) ^ black), || {
            let mut sums = [Sums::default(); 2];
            let passed = self.pawns(board, Side::White, &mut sums[0]) | self.pawns(board, Side::Black, &mut sums[1]);
            (sums, passed)
        });
        for side in Side::BOTH {
            let tally = &mut tallies[side];
            armies[side] = self.officers(board, side, tally);
            tally.add_known(|| structures[side], |tally| _ = self.pawns(board, side, tally));
            for square in passed & board.side(side) {
                self.passed_pawn(board, side, square, tally);
            }
            self.king(board, side, tally);
        }
        for side in Side::BOTH {
            let men = board.side(side) & !board.all(Kind::KING, side);
            let by_pawns = board.pawns(!side).pawn_attacks(-side.forward());
            tallies[side].add(Term::AttackedByPawn, count(men & !board.pawns(side) & by_pawns));
            tallies[side].add(Term::Hanging, count(men & armies[!side].attacks & !armies[side].attacks));
        }
        tallies[position.side].add(Term::Tempo, 1.0);
        (armies, ((armies[0].reach + armies[1].reach) / self.full_reach).min(1.0))
    }

    fn placement(&self, piece: Piece, square: Square, tally: &mut impl Tally) {
        let (profile, centrality) = (&self.profiles[piece.kind.index()], self.centrality[square.index()]);
        let start = self.variant.start();
        let advance = square.rank().abs_diff(start.first_rank(piece.side));
        if piece.kind == Kind::KING {
            tally.add(Term::KingCentre, centrality);
            tally.add(Term::KingAdvance, f32::from(advance.min(3)));
            return tally
                .add(Term::KingOnCentreFile, f32::from(self.centrality[Square::at(square.file(), 0).index()] > 2.4));
        }
        tally.add(Term::Moves, profile.moves);
        tally.add(Term::MovesSquared, profile.moves * profile.moves / 10.0);
        tally.add(Term::Relay, f32::from(profile.relays));
        tally.add(Term::ColourBound, f32::from(profile.is_colour_bound));
        match profile.class {
            Class::Light => {
                tally.add(Term::LightCentre, centrality - 3.0);
                tally.add(Term::LightAtHome, f32::from(advance == 0));
            }
            Class::Medium => {
                tally.add(Term::MediumCentre, centrality - 3.0);
                tally.add(Term::SeventhRank, f32::from(advance + 2 == start.ranks()));
            }
            Class::Heavy => tally.add(Term::HeavyCentre, centrality - 3.0),
        }
    }

    #[inline(always)]
    fn place(&self, piece: Piece, square: Square, tally: &mut impl Tally) {
        let known = || self.placements[piece.kind.index()][piece.side][square.index()];
        tally.add_known(known, |tally| self.placement(piece, square, tally));
    }

    fn officers(&self, board: &Board, side: Side, tally: &mut impl Tally) -> Army {
        let (pawns, their_pawns, king) = (board.pawns(side), board.pawns(!side), board.all(Kind::KING, side));
        let (guarded, occupied) = (pawns.pawn_attacks(side.forward()), board.occupied());
        let open = !pawns & !king & !their_pawns.pawn_attacks(-side.forward());
        let king_zone = board.all(Kind::KING, !side).with_neighbours();
        let mut army = Army { attacks: guarded | king.with_neighbours() & !king, reach: 0.0 };
        let (mut attackers, mut colours, mut mobility, mut light) = (0.0, [0_u32; 2], [0.0; 3], Squares::NONE);
        for square in board.side(side) & !pawns & !king {
            let kind = board.kind_on(square);
            let (profile, targets) =
                (&self.profiles[kind.index()], self.variant.targets(board, kind.of(side), square, occupied));
            army.attacks |= targets.captures;
            army.reach += profile.reach;
            self.place(kind.of(side), square, tally);
            colours[usize::from(square.file() + square.rank()) % 2] |=
                u32::from(profile.is_colour_bound) << kind.index();
            mobility[profile.class as usize] += count(targets.all() & open) - profile.reach;
            if profile.class == Class::Light {
                light |= square.bit();
            } else if profile.class == Class::Medium && profile.rides_files {
                let file = Squares::file(square.file());
                if !file.meets(pawns) {
                    tally.add(if file.meets(their_pawns) { Term::HalfOpenFile } else { Term::OpenFile }, 1.0);
                }
            }
            if targets.captures.meets(king_zone) {
                attackers += 1.0;
                tally.add(Term::KingAttacks, count(targets.captures & king_zone));
            }
        }
        tally.add(Term::LightMobility, mobility[Class::Light as usize]);
        tally.add(Term::MediumMobility, mobility[Class::Medium as usize]);
        tally.add(Term::HeavyMobility, mobility[Class::Heavy as usize]);
        for square in light & guarded {
            tally.add(Term::Outpost, f32::from(2 * square.rank().abs_diff(board.first_rank(side)) >= board.ranks()));
        }
        tally.add(Term::KingAttackers, attackers * attackers);
        tally.add(Term::BothColours, (colours[0] & colours[1]).count_ones() as f32);
        army
    }

    /// Returns the passed ones.
    fn pawns(&self, board: &Board, side: Side, tally: &mut impl Tally) -> Squares {
        let mut passed = Squares::NONE;
        let (pawns, theirs) = (board.pawns(side), board.pawns(!side));
        tally.add(Term::Pawn, count(pawns));
        tally.add(Term::Supported, count(pawns & pawns.pawn_attacks(side.forward())));
        tally.add(Term::Abreast, count(pawns & pawns.shift(Direction { files: 1, ranks: 0 })));
        for square in pawns {
            let (file, span) = (Squares::file(square.file()), self.spans[side][square.index()]);
            let advance = f32::from(square.rank().abs_diff(board.first_rank(side))) - 1.0;
            let middle = self.centrality[Square::at(square.file(), 0).index()];
            tally.add(Term::PawnInCentre, (middle - 1.0) * advance.min(2.0));
            tally.add(Term::PawnAdvance, advance);
            tally.add(Term::Isolated, f32::from(!(file.pawn_attacks(0)).meets(pawns)));
            if (span & file).meets(pawns) {
                tally.add(Term::Doubled, 1.0);
            } else if !span.meets(theirs) {
                passed |= square.bit();
            }
        }
        passed
    }

    fn passed_pawn(&self, board: &Board, side: Side, square: Square, tally: &mut impl Tally) {
        let nearness = (6.0 - f32::from(square.rank().abs_diff(board.first_rank(!side)))).max(0.0);
        tally.add(Term::Passed, 1.0);
        tally.add(Term::PassedFar, nearness * nearness);
        let (Some(stop), Some(king), Some(theirs)) =
            (square.offset(0, side.forward()), board.king(side), board.king(!side))
        else {
            return;
        };
        if board.occupied().contains(stop) {
            tally.add(Term::PassedBlocked, nearness * nearness);
        }
        tally.add(Term::PassedEscort, (distance(theirs, stop) - distance(king, stop)).clamp(-5.0, 5.0) * nearness);
    }

    fn king(&self, board: &Board, side: Side, tally: &mut impl Tally) {
        let Some(king) = board.king(side) else { return };
        let pawns = board.pawns(side);
        self.place(Kind::KING.of(side), king, tally);
        let (span, around) = (self.spans[side][king.index()], king.bit().with_neighbours());
        tally.add(Term::Shelter, count(pawns & span & around) + count(pawns & span & around.with_neighbours()) / 2.0);
        for file in king.file().saturating_sub(1)..(king.file() + 2).min(board.files()) {
            tally.add(Term::KingFileOpen, f32::from(!Squares::file(file).meets(pawns)));
        }
    }

    /// What a lead is worth in an ending: less if it cannot win, and more as the other king is cornered.
    fn convert(&self, board: &Board, leader: Side, armies: [Army; 2], lead: i32) -> i32 {
        let (own, other) = (armies[leader].reach, armies[!leader].reach);
        if board.pawns(leader).is_empty() && own < 16.0 && (own < 7.0 || own - other < 6.2) {
            return if is_dead(self.variant, board) { 0 } else { lead / 8 };
        }
        let Some(prey) = board.king(!leader).filter(|_| lead >= WINNING_LEAD && other < 12.0) else { return lead };
        let (free, mut cage) = (self.variant.0.squares & !armies[leader].attacks, prey.bit());
        loop {
            let wider = cage | cage.with_neighbours() & free;
            if wider == std::mem::replace(&mut cage, wider) {
                break;
            }
        }
        let approach = board.king(leader).map_or(0.0, |king| {
            16.0 - f32::from(king.file().abs_diff(prey.file()) + king.rank().abs_diff(prey.rank())).max(2.0)
        });
        let confinement = 1.0 - (count(cage) / count(self.variant.0.squares)).sqrt();
        lead + (300.0 * confinement + 10.0 * approach.max(0.0) + 10.0 * (6.0 - self.centrality[prey.index()])) as i32
    }
}
