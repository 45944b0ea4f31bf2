//! What a lead is worth in an ending: less if it can hardly win, and more as the other king is cornered.

use super::activity::Army;
use super::{Evaluator, colour, count};
use crate::board::{Board, Side, Square};
use crate::play::is_dead;

/// With this lead, the task is to hunt the king.
const WINNING_LEAD: i32 = 400;
/// In average moves: a knight or bishop has a little over five, a rook eight.
const LESS_THAN_A_ROOK: f32 = 7.0;
const ABOUT_A_LIGHT_PIECE: f32 = 6.2;

impl Evaluator<'_> {
    #[inline(always)]
    pub(super) fn convert(&self, board: &Board, leader: Side, armies: &[Army; 2], lead: i32) -> i32 {
        let (own, other) = (armies[leader].reach, armies[!leader].reach);
        if own >= 16.0 && other >= 12.0 {
            return lead;
        }
        let pawns = board.pawns(leader).len() as i32;
        if pawns == 0 && own < 16.0 && (own < LESS_THAN_A_ROOK || own - other < ABOUT_A_LIGHT_PIECE) {
            return if is_dead(self.variant, board) { 0 } else { lead / 8 };
        }
        if self.has_opposite_colours(board) {
            return lead * (4 + pawns).min(8) / 12;
        }
        if other > 0.0 && own - other < 2.0 && pawns < 4 {
            return lead * (6 + pawns) / 10;
        }
        match board.king(!leader) {
            Some(prey) if lead >= WINNING_LEAD && other < 12.0 => {
                lead + self.hunt(board, leader, &armies[leader], prey)
            }
            _ => lead,
        }
    }

    /// Each side has one officer, and the two can never meet.
    fn has_opposite_colours(&self, board: &Board) -> bool {
        let colour_of_only = |side: Side| {
            let only = board.officers(side).first().filter(|_| !board.officers(side).has_several())?;
            self.profiles[board.kind_on(only).index()].is_colour_bound.then(|| colour(only))
        };
        matches!(Side::BOTH.map(colour_of_only), [Some(white), Some(black)] if white != black)
    }

    fn hunt(&self, board: &Board, hunter: Side, army: &Army, prey: Square) -> i32 {
        let (free, mut cage) = (self.variant.0.squares & !army.attacks, prey.bit());
        loop {
            let wider = cage | cage.with_neighbours() & free;
            if wider == cage {
                break;
            }
            cage = wider;
        }
        let approach = board.king(hunter).map_or(0.0, |king| {
            16.0 - f32::from(king.file().abs_diff(prey.file()) + king.rank().abs_diff(prey.rank())).max(2.0)
        });
        let confinement = 1.0 - (count(cage) / count(self.variant.0.squares)).sqrt();
        let (rank, file) = self.standardised(hunter, prey);
        let from_the_centre = (6 - rank.min(7 - rank) - file) as f32;
        (300.0 * confinement + 10.0 * approach.max(0.0) + 10.0 * from_the_centre) as i32
    }
}
