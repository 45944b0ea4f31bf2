//! The features for what the pieces reach: mobility, threats, and the attack on a king.

use super::counter::FeatureCounter;
use super::features::Feature;
use super::profile::Class;
use super::{Evaluator, count};
use crate::board::{Board, Cell, Cells, Side};
use crate::position::Position;

/// Some features count only what exceeds the usual, so that they do not shift the pieces' values.
const USUAL_PAWNS: f32 = 5.0;
const USUAL_PAWNS_ON_A_COLOUR: f32 = 2.5;
const USUAL_KING_DISTANCE: f32 = 3.0;
const MOST_KING_DISTANCE: f32 = 7.0;
/// A safe check adds as much to the king's danger as so many attacks.
pub(super) const SAFE_CHECK_DANGER: f32 = 2.0;
pub(super) const MOST_DANGER_SQUARED: f32 = 600.0;

/// What one side's pieces add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Army {
    pub attacks: Cells,
    /// The average moves of its officers.
    pub reach: f32,
    /// Their moves here.
    pub moves: f32,
    /// The attacks of all but the king.
    pub guards: Cells,
    pawn_attacks: Cells,
    light_attacks: Cells,
    medium_attacks: Cells,
    light: Cells,
    heavy: Cells,
    /// By class, the squares from which an officer could give check with its next move.
    pub checks: [Cells; Class::COUNT],
    /// How many officers attack the squares around the enemy king, and how many such attacks they have.
    attackers: f32,
    king_attacks: f32,
}

impl Evaluator<'_> {
    #[inline(always)]
    pub(super) fn army(&self, board: &Board, side: Side, counter: &mut impl FeatureCounter) -> Army {
        let (grid, pawns, occupied) = (board.grid, board.pawns(side), board.occupied());
        let (king, prey) = (board.kings(side), board.king(!side));
        let pawn_attacks = self.variant.pawn_attacks(board, side);
        let open = !pawns & !king & !self.variant.pawn_attacks(board, !side);
        let king_zone = self.around(board.kings(!side));
        let more_pawns = count(pawns) * 8.0 / f32::from(board.files()) - USUAL_PAWNS;
        let mut army = Army { guards: pawn_attacks, pawn_attacks, ..Army::default() };
        let mut bound_kinds = [0_u32; 2];
        for square in board.officers(side) {
            let piece = board.kind_on(square).of(side);
            let (profile, targets) =
                (&self.profiles[piece.kind.index()], self.variant.targets(board, piece, square, occupied));
            let (class, moves) = (profile.class as usize, count(targets.all() & open));
            army.guards |= targets.captures;
            army.reach += profile.reach;
            army.moves += moves;
            self.place(piece, square, counter);
            counter.add_at(Feature::WithPawns, class, more_pawns);
            counter.add_at(Feature::Mobility, class, moves - profile.reach);
            counter.add_at(Feature::MobilityRoot, class, moves.sqrt() - profile.reach_root);
            if profile.is_colour_bound {
                bound_kinds[grid.colour(square)] |= 1 << piece.kind.index();
                counter.add(
                    Feature::PawnsOnColour,
                    count(pawns & self.colours[grid.colour(square)]) - USUAL_PAWNS_ON_A_COLOUR,
                );
            }
            if profile.class.is_light() {
                army.light |= square.bit();
                army.light_attacks |= targets.captures;
                self.light_piece(board, side, square, class, pawn_attacks, counter);
            } else if profile.class == Class::Medium {
                army.medium_attacks |= targets.captures;
                let file = grid.on_file(grid.file(square));
                if profile.rides_files && !file.meets(pawns) {
                    counter.add_at(Feature::OpenFile, usize::from(file.meets(board.pawns(!side))), 1.0);
                }
            } else {
                army.heavy |= square.bit();
            }
            if targets.captures.meets(king_zone) {
                let attacks = count(targets.captures & king_zone);
                army.attackers += 1.0;
                army.king_attacks += attacks;
                counter.add_at(Feature::KingAttacks, class, attacks);
            }
            let landings = targets.all() & !board.side(side);
            if let Some(prey) = prey
                && landings.meets(self.variant.reach(piece).threats(prey))
            {
                // A piece checks from the squares that the same piece of the other colour attacks from the king's.
                army.checks[class] |=
                    landings & self.variant.reach(piece.kind.of(!side)).targets(prey, occupied).captures;
            }
        }
        if bound_kinds[0] & bound_kinds[1] != 0 {
            counter.add(Feature::BothColours, (bound_kinds[0] & bound_kinds[1]).count_ones() as f32);
        }
        army.attacks = army.guards | self.steps_of_kings(board, side);
        army
    }

    #[inline(always)]
    fn steps_of_kings(&self, board: &Board, side: Side) -> Cells {
        let (reach, mut steps) = (self.variant.reach(self.variant.king().of(side)), Cells::NONE);
        for king in board.kings(side) {
            steps |= reach.targets(king, board.occupied()).captures;
        }
        steps
    }

    #[inline(always)]
    fn light_piece(
        &self,
        board: &Board,
        side: Side,
        square: Cell,
        class: usize,
        guarded: Cells,
        counter: &mut impl FeatureCounter,
    ) {
        if guarded.contains(square) && 2 * board.grid.advance(side, square) + 2 >= board.ranks() {
            let drivers = self.spans[side][square.index()] & !board.grid.on_file(board.grid.file(square));
            if !drivers.meets(board.pawns(!side)) {
                counter.add_at(Feature::Outpost, class, 1.0);
            }
        }
        let ahead = board.grid.ahead(square.bit(), side);
        counter.add(Feature::BehindPawn, f32::from(ahead.meets(board.all_pawns())));
        if let Some(king) = board.king(side) {
            counter
                .add(Feature::FarFromKing, self.distance(square, king).min(MOST_KING_DISTANCE) - USUAL_KING_DISTANCE);
        }
    }

    #[inline(always)]
    pub(super) fn threats_to(
        &self,
        position: &Position,
        side: Side,
        armies: &[Army; 2],
        counter: &mut impl FeatureCounter,
    ) {
        let (board, own, enemy) = (&position.board, &armies[side], &armies[!side]);
        let (officers, hanging) = (board.officers(side), enemy.attacks & !own.attacks);
        let steps = board.grid.ahead(board.pawns(!side), !side) & !board.occupied();
        let safe_steps = steps & !own.pawn_attacks & (enemy.attacks | !own.attacks);
        let mut add = |feature: Feature, threatened: Cells| {
            if !threatened.is_empty() {
                counter.add_at(feature, usize::from(side != position.side), count(threatened));
            }
        };
        add(Feature::AttackedByPawn, officers & enemy.pawn_attacks);
        add(Feature::AttackedByLesser, officers & !own.light & enemy.light_attacks | own.heavy & enemy.medium_attacks);
        add(Feature::AttackedByEqual, own.light & enemy.light_attacks);
        add(Feature::Hanging, officers & hanging);
        add(Feature::HangingPawn, board.pawns(side) & hanging);
        add(Feature::PawnCouldAttack, officers & self.variant.pawns(!side).attacks(safe_steps));
    }

    /// Returns the danger that the enemy king is in.
    #[inline(always)]
    pub(super) fn attack_by(
        &self,
        board: &Board,
        side: Side,
        armies: &[Army; 2],
        counter: &mut impl FeatureCounter,
    ) -> f32 {
        let (own, enemy) = (&armies[side], &armies[!side]);
        let mut danger = own.attackers + own.king_attacks;
        let weak = self.around(board.kings(!side)) & own.attacks & !enemy.guards;
        if !weak.is_empty() {
            danger += count(weak);
            counter.add(Feature::WeakAroundKing, count(weak));
        }
        for (class, checks) in own.checks.iter().enumerate() {
            if checks.meets(!enemy.attacks) {
                danger += SAFE_CHECK_DANGER;
                counter.add_at(Feature::SafeChecks, class, 1.0);
            }
        }
        counter.add_at(
            Feature::KingDanger,
            usize::from(!own.heavy.is_empty()),
            (danger * danger).min(MOST_DANGER_SQUARED),
        );
        danger
    }
}
