//! What a step is worth against the replies that a forecast expects.

use super::forecast::BlindReply;
use super::judge::{Judge, for_the_opponent};
use super::score::{INFINITE, MATE_BOUND, Spent};
use super::worlds::World;
use crate::board::Cells;
use crate::play::{Lag, PlayState};
use crate::position::Position;

/// So many of the likeliest replies are searched deeply if they have `UNLIKELY_REPLY`, and any that has `LIKELY_REPLY`.
const REPLIES_SEARCHED: usize = 2;
const UNLIKELY_REPLY: f32 = 0.03;
const LIKELY_REPLY: f32 = 0.12;
/// This share of what the search found after some replies is taken to hold after the others.
const CARRIED_OVER: f32 = 0.7;
/// The share of an unseen reply's threat that is lost, and what it costs in centipawns to guard against it.
const UNSEEN_THREAT: f32 = 0.6;
const COST_OF_A_GUARD: f32 = 25.0;
const NEGLIGIBLE_REPLY: f32 = 0.01;
/// With several turns hidden, this share of what we could win next by seeing the position is missed.
const MISSED_AT_LONG_LAGS: f32 = 0.4;

impl Judge<'_> {
    /// They are told of a push, but not of the move before it. So the replies keep the chances that they had after
    /// that move, and are scored anew.
    pub fn replies_after_a_push(&mut self, world: &World, after: &PlayState) -> Result<Option<Vec<BlindReply>>, Spent> {
        let variant = self.search.variant;
        let (Some(start), Some(own), Some(forecast)) = (&world.turn_start, self.own_move, &world.forecast) else {
            return Ok(None);
        };
        let Some(expected) = start.read(variant, own).and_then(|m| forecast.get(&m)) else { return Ok(None) };
        let mut replies = Vec::new();
        for answer in self.search.evaluator.sensible_moves(&after.position, Cells::ALL) {
            let earlier = expected.iter().find(|reply| reply.answer == answer);
            // What the push has made possible, they can see.
            let chance = earlier.map_or(1.0 / expected.len().max(1) as f32, |reply| reply.chance) + f32::MIN_POSITIVE;
            let score = self.search.mate_or_quiescence(&after.position.after(variant, answer))?;
            replies.push(BlindReply { answer, chance, score });
        }
        let total: f32 = replies.iter().map(|reply| reply.chance).sum();
        for reply in &mut replies {
            reply.chance /= total;
        }
        Ok(Some(replies))
    }

    /// The score against the best reply, and the worth against all of them.
    pub fn against_replies(
        &mut self,
        world: &World,
        after: &PlayState,
        replies: &[BlindReply],
        depth: i32,
    ) -> Result<(i32, f32), Spent> {
        let mut replies = replies.to_vec();
        let Some(best) = replies.iter().min_by_key(|reply| reply.score).map(|reply| reply.answer) else {
            return Ok((0, 0.0));
        };
        for reply in &mut replies {
            reply.chance *= self.guile;
            if reply.answer == best {
                reply.chance += 1.0 - self.guile;
            }
        }
        replies.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        self.search.recall(&after.seen);
        let answered = for_the_opponent(after, self.us);
        let (mut lowest, mut expected) = (INFINITE, 0.0);
        let (mut searched_chance, mut change) = (0.0, 0.0);
        for (place, reply) in replies.iter().enumerate() {
            let mut score = reply.score;
            let is_likely = reply.chance >= LIKELY_REPLY || (place < REPLIES_SEARCHED && reply.chance > UNLIKELY_REPLY);
            if depth > 0 && (is_likely || reply.answer == best) {
                let position = answered.after(self.search.variant, reply.answer);
                score = self.search.aspiration(&position, depth, Some(score))?;
                searched_chance += reply.chance;
                change += reply.chance * (self.worth_in(world, score) - self.worth_in(world, reply.score));
            }
            lowest = lowest.min(score);
            expected += reply.chance * self.worth_unseen(world, &answered, BlindReply { score, ..*reply })?;
        }
        if searched_chance > 0.0 {
            expected += (1.0 - searched_chance) * CARRIED_OVER * change / searched_chance;
        }
        Ok((lowest, expected))
    }

    /// The worth of a reply to `position`, less what we lose because the search saw that reply and we shall not.
    fn worth_unseen(&mut self, world: &World, position: &Position, reply: BlindReply) -> Result<f32, Spent> {
        let BlindReply { answer, chance, mut score } = reply;
        if chance <= NEGLIGIBLE_REPLY {
            return Ok(self.worth_in(world, score));
        }
        // We either suffer its threat or guard against it, whichever costs less.
        if score.abs() < MATE_BOUND {
            let threat = self.search.evaluator.threat(position, answer) as f32;
            score -= (UNSEEN_THREAT * threat).min(COST_OF_A_GUARD / chance) as i32;
        }
        let worth = self.worth_in(world, score);
        if self.rules.lag == Lag::Turns(1) {
            return Ok(worth);
        }
        let in_the_dark =
            self.search.score_in_the_dark(position, answer, &position.after(self.search.variant, answer))?;
        Ok(worth - MISSED_AT_LONG_LAGS * (worth - self.worth_in(world, in_the_dark)).max(0.0))
    }
}
