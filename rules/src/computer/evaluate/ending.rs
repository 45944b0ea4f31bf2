//! What a lead is worth in an ending: less if it can hardly win, and more as the other king is cornered.

use super::activity::Army;
use super::{Evaluator, count};
use crate::board::{Board, Cell, Side};
use crate::position::material::is_dead;

/// With this lead, the task is to hunt the king.
const WINNING_LEAD: i32 = 400;
/// In average moves: a knight or bishop has a little over five, a rook eight.
const LESS_THAN_A_ROOK: f32 = 7.0;
const ABOUT_A_LIGHT_PIECE: f32 = 6.2;
const ABOUT_TWO_ROOKS: f32 = 16.0;
const FEW_DEFENDERS: f32 = 12.0;
const LEVEL_PIECES: f32 = 2.0;
/// Without pawns or enough pieces to mate, a lead is divided by this.
const PAWNLESS_DIVISOR: i32 = 8;
/// So is one among blasts, by this, while the two kings touch.
const SHIELDED_DIVISOR: i32 = 2;
/// The mop-up: centipawns for caging the king wholly, for each square that ours is nearer than `FAR_APART`, and for
/// each that theirs is from the centre.
const CONFINEMENT_BONUS: f32 = 300.0;
const APPROACH_BONUS: f32 = 10.0;
const FAR_APART: f32 = 16.0;
const EDGE_BONUS: f32 = 10.0;

impl Evaluator<'_> {
    #[inline(always)]
    pub(super) fn scale_for_ending(&self, board: &Board, leader: Side, armies: &[Army; 2], lead: i32) -> i32 {
        let (own, other) = (armies[leader].reach, armies[!leader].reach);
        if board.king(leader).is_some_and(|king| self.variant.is_shielded(board, king, leader)) {
            return lead / SHIELDED_DIVISOR;
        }
        if own >= ABOUT_TWO_ROOKS && other >= FEW_DEFENDERS || board.has_hands() {
            return lead;
        }
        // Where something other than mate wins too, a small force may be enough.
        if !self.variant.0.goals.are_those_of_chess() {
            return self.with_hunt(board, leader, armies, lead);
        }
        let pawns = board.pawns(leader).len() as i32;
        if pawns == 0 && own < ABOUT_TWO_ROOKS && (own < LESS_THAN_A_ROOK || own - other < ABOUT_A_LIGHT_PIECE) {
            return if is_dead(self.variant, board) { 0 } else { lead / PAWNLESS_DIVISOR };
        }
        if self.has_opposite_colours(board) {
            // From a third of the lead to two thirds, by the pawns.
            return lead * (4 + pawns).min(8) / 12;
        }
        if other > 0.0 && own - other < LEVEL_PIECES && pawns < 4 {
            // Each pawn short of four costs a tenth of the lead.
            return lead * (6 + pawns) / 10;
        }
        self.with_hunt(board, leader, armies, lead)
    }

    fn with_hunt(&self, board: &Board, leader: Side, armies: &[Army; 2], lead: i32) -> i32 {
        match board.king(!leader).filter(|_| !self.variant.0.goals.forbids_checks) {
            Some(prey) if lead >= WINNING_LEAD && armies[!leader].reach < FEW_DEFENDERS => {
                lead + self.mop_up(board, leader, &armies[leader], prey)
            }
            _ => lead,
        }
    }

    /// Each side has one officer, and the two can never meet.
    fn has_opposite_colours(&self, board: &Board) -> bool {
        let colour_of_only = |side: Side| {
            if board.officers(side).has_several() {
                return None;
            }
            let only = board.officers(side).first()?;
            self.profiles[board.kind_on(only).index()].is_colour_bound.then(|| board.grid.colour(only))
        };
        matches!(Side::BOTH.map(colour_of_only), [Some(white), Some(black)] if white != black)
    }

    fn mop_up(&self, board: &Board, hunter: Side, army: &Army, prey: Cell) -> i32 {
        let (free, mut cage) = (self.variant.grid().cells & !army.attacks, prey.bit());
        loop {
            let wider = cage | board.grid.with_neighbours(cage) & free;
            if wider == cage {
                break;
            }
            cage = wider;
        }
        let approach = board.king(hunter).map_or(0.0, |king| {
            let [king, prey] = [king, prey].map(|cell| board.grid.square(cell));
            FAR_APART - f32::from(king.file().abs_diff(prey.file()) + king.rank().abs_diff(prey.rank())).max(2.0)
        });
        let confinement = 1.0 - (count(cage) / count(self.variant.grid().cells)).sqrt();
        let (rank, file) = self.standardised(hunter, prey);
        let from_the_centre = (6 - rank.min(7 - rank) - file) as f32;
        (CONFINEMENT_BONUS * confinement + APPROACH_BONUS * approach.max(0.0) + EDGE_BONUS * from_the_centre) as i32
    }
}
