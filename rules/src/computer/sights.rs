//! What a step is worth in the fog, by what it lets each side see.
//!
//! Each side sees all that it can take, so exchanges go as in open play. What differs is that a threat from the fog is
//! often not answered.

use super::judge::Judge;
use super::score::{MATE, MATE_BOUND, Spent};
use super::worlds::World;
use crate::board::{Cells, Move, Side};
use crate::position::Position;
use crate::variant::Variant;

/// Of what we count on their blindness, this share holds for a threat from the fog, and this for an attack on the king.
const SURPRISE: f32 = 0.6;
const SURPRISE_OF_A_CHECK: f32 = 0.4;

/// In centipawns: for each square that we see and for each that they do, and for each of their pieces that could give
/// check from a square which we do not see.
const A_SQUARE_SEEN: i32 = 2;
const AN_UNSEEN_CHECK: i32 = 45;

impl Judge<'_> {
    /// The score if they saw `after`, and its worth as they may not. `played` has led to it, unless a push has.
    pub fn in_the_fog(
        &mut self,
        world: &World,
        played: Option<Move>,
        after: &Position,
        depth: i32,
        guess: Option<i32>,
    ) -> Result<(i32, f32), Spent> {
        self.search.recall(&[]);
        let score = -self.search.aspiration(after, depth, guess.map(|guess| -guess))?;
        if score.abs() >= MATE_BOUND {
            return Ok((score, self.worth_in(world, score)));
        }
        self.search.visit()?;
        let (before, sights) = (&world.state.position, Sights::of(&self.rules.variant, after, self.us));
        let with_sights = score + sights.score(&self.rules.variant, after);
        let if_seen = self.worth_in(world, with_sights);
        let checkers = self.search.variant.checkers(&after.board, after.side);
        let (surprise, if_unseen) = match played {
            // A capture gives its square away.
            Some(m) if before.victim(m).is_some() => (0.0, if_seen),
            _ if checkers.meets(!sights.theirs) => (SURPRISE_OF_A_CHECK, self.worth_in(world, MATE)),
            Some(m) if !sights.theirs.contains(m.to) => {
                (SURPRISE, self.worth_in(world, with_sights + self.search.evaluator.threat(before, m)))
            }
            _ => (0.0, if_seen),
        };
        Ok((score, if_seen + self.guile * surprise * (if_unseen - if_seen)))
    }
}

/// What both sides see of a position.
struct Sights {
    ours: Cells,
    theirs: Cells,
}

impl Sights {
    /// `variant` is that of the fog.
    fn of(variant: &Variant, position: &Position, us: Side) -> Sights {
        Sights { ours: position.seen_by(variant, us), theirs: position.seen_by(variant, !us) }
    }

    /// In centipawns for us, with them to move.
    fn score(&self, variant: &Variant, position: &Position) -> i32 {
        let (board, them) = (&position.board, position.side);
        let [ours, theirs] = [self.ours & !board.side(!them), self.theirs & !board.side(them)].map(Cells::len);
        let mut score = A_SQUARE_SEEN * (ours as i32 - theirs as i32);
        let Some(king) = board.king(!them) else { return score };
        for from in board.officers(them) {
            let piece = board.kind_on(from).of(them);
            // A piece checks from the squares that the same piece of the other colour attacks from the king's.
            let checks = variant.reach(piece.kind.of(!them)).targets(king, board.occupied()).captures;
            let landings = variant.targets(board, piece, from, board.occupied()).quiet & !board.occupied();
            if landings.meets(checks & !self.ours) {
                score -= AN_UNSEEN_CHECK;
            }
        }
        score
    }
}
