//! How an opponent who cannot see our move will answer it.
//!
//! They must send one list for all the moves that we could make. So a threat that they do not expect stays unanswered,
//! and a piece is safe on an empty square that no pawn attacks; but a recapture never fails, since it is legal only
//! when it is wanted. All this follows from fitting their list to a table of our moves against their replies.

use std::collections::BTreeMap;

use super::score::Spent;
use super::search::Search;
use super::worth::{PAWNS_SCALE, softened, worth};
use crate::board::{CELLS, Cells, Kind, Move, MoveKind};
use crate::position::Position;

/// So many of the replies that they like best are searched after each of our moves, to learn whether it threatens.
const PROBES: usize = 3;
/// A move threatens if it makes one of those worse by so many centipawns, beyond what it gains at once.
const THREAT_MARGIN: i32 = 90;
/// Nor can the usual scores be trusted after a move that makes one of them better by so much.
const BLUNDER_MARGIN: i32 = 900;
/// A change of the lead counts up to this much, in how they expect our moves and in how they rate their replies.
const MERIT_LIMIT: i32 = 1500;
const GAIN_LIMIT: i32 = 2000;
/// A trusting opponent expects a move less, by a factor of e, if it is so much worse than our best.
const OUR_SOFTNESS: f32 = 150.0;
/// However bad it is, they expect it with this share of the best one's chance.
const LEAST_EXPECTED: f32 = 0.06;
/// The share of opponents who are not trusting but wary, and expect any move as much as any other.
const WARY_SHARE: f32 = 0.5;
/// The same softness for their own choice, which stands for all that they judge otherwise than we do.
const THEIR_SOFTNESS: f32 = 32.0;
const FITTING_ROUNDS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct BlindReply {
    pub answer: Move,
    /// That it is the one played.
    pub chance: f32,
    /// For us, with exchanges played out.
    pub score: i32,
}

/// Each of our moves, with all replies to it.
pub(super) type Forecast = BTreeMap<Move, Vec<BlindReply>>;

/// Numbers the replies, so that one has the same number after each of our moves.
struct Columns {
    by_squares: Vec<u16>,
    count: usize,
}

impl Columns {
    const UNSET: u16 = u16::MAX;

    fn of(&mut self, reply: Move) -> usize {
        let origin = match reply.kind {
            MoveKind::Drop(kind) => CELLS + kind.index(),
            MoveKind::Castling { .. } => CELLS + Kind::COUNT,
            _ => reply.from.index(),
        };
        let column = &mut self.by_squares[origin * CELLS + reply.to.index()];
        if *column == Columns::UNSET {
            *column = self.count as u16;
            self.count += 1;
        }
        usize::from(*column)
    }
}

struct Entry {
    column: usize,
    reply: BlindReply,
}

pub(super) fn forecast(search: &mut Search, position: &Position) -> Result<Forecast, Spent> {
    let mut columns = Columns { by_squares: vec![Columns::UNSET; (CELLS + Kind::COUNT + 1) * CELLS], count: 0 };
    // The replies as they would score if we passed come first, so the lower a column, the better they like it.
    let mut if_passed = Vec::new();
    for (score, reply) in intentions(search, position)? {
        if columns.of(reply) == if_passed.len() {
            if_passed.push(score);
        }
    }
    let (moves, mut rows) = (position.legal_moves(search.variant), Vec::new());
    for &m in &moves {
        rows.push(row(search, position, m, &if_passed, &mut columns)?);
    }
    let lead = search.evaluator.score(position);
    let trusting = fitted_odds(&rows, &expected_by_merit(&rows, lead), columns.count, lead);
    let wary = fitted_odds(&rows, &vec![1.0; rows.len()], columns.count, lead);
    for row in &mut rows {
        let (of_trusting, of_wary) = (total_odds(row, &trusting), total_odds(row, &wary));
        for Entry { column, reply } in row {
            reply.chance = (1.0 - WARY_SHARE) * trusting[*column] / of_trusting + WARY_SHARE * wary[*column] / of_wary;
        }
    }
    let replies = |row: Vec<Entry>| row.into_iter().map(|entry| entry.reply).collect();
    Ok(moves.into_iter().zip(rows.into_iter().map(replies)).collect())
}

/// Their moves if we passed, the best for them first, each with its score for us.
fn intentions(search: &mut Search, position: &Position) -> Result<Vec<(i32, Move)>, Spent> {
    let mut ranked = Vec::new();
    if !position.in_check(search.variant, position.side) {
        let passed = position.passed();
        for reply in search.evaluator.sensible_moves(&passed, Cells::ALL) {
            ranked.push((search.mate_or_quiescence(&passed.after(search.variant, reply))?, reply));
        }
    }
    ranked.sort_unstable();
    Ok(ranked)
}

/// Scores all replies to `m`. Where it threatens nothing, most of them score as after a pass, plus what `m` gains.
fn row(
    search: &mut Search,
    position: &Position,
    m: Move,
    if_passed: &[i32],
    columns: &mut Columns,
) -> Result<Vec<Entry>, Spent> {
    let (variant, after) = (search.variant, position.after(search.variant, m));
    let mut entries = Vec::new();
    for answer in search.evaluator.sensible_moves(&after, Cells::ALL) {
        entries.push(Entry { column: columns.of(answer), reply: BlindReply { answer, chance: 0.0, score: 0 } });
    }
    entries.sort_unstable_by_key(|entry| entry.column);

    let immediate_gain = -search.evaluator.score(&after) - search.evaluator.score(position);
    let mut threatens = after.in_check(variant, after.side);
    let (mut probes, mut total_change) = (0, 0);
    for entry in &mut entries {
        let answer = entry.reply.answer;
        let usual = if after.victim(answer).is_none() { if_passed.get(entry.column) } else { None };
        if let Some(usual) = usual
            && probes == PROBES
            && !threatens
        {
            entry.reply.score = usual + total_change / PROBES as i32;
            continue;
        }
        entry.reply.score = search.mate_or_quiescence(&after.after(variant, answer))?;
        if let Some(usual) = usual
            && probes < PROBES
        {
            let change = entry.reply.score - usual;
            threatens |= change > immediate_gain + THREAT_MARGIN || change < immediate_gain - BLUNDER_MARGIN;
            (probes, total_change) = (probes + 1, total_change + change);
        }
    }
    Ok(entries)
}

fn expected_by_merit(rows: &[Vec<Entry>], lead: i32) -> Vec<f32> {
    let mut merits = Vec::new();
    for row in rows {
        let against_the_best = row.iter().map(|entry| entry.reply.score).min().unwrap_or(lead);
        merits.push(against_the_best.clamp(lead - MERIT_LIMIT, lead + MERIT_LIMIT));
    }
    let best = merits.iter().copied().max().unwrap_or(0);
    merits.into_iter().map(|merit| softened(best - merit, OUR_SOFTNESS) + LEAST_EXPECTED).collect()
}

/// The odds of each reply, for an opponent who expects each row so much. Their list is taken to be drawn by lot with
/// these odds. Each round raises those of the replies that do better, where they are played, than the list as a whole.
fn fitted_odds(rows: &[Vec<Entry>], expected: &[f32], columns: usize, lead: i32) -> Vec<f32> {
    let gain = |entry: &Entry| -PAWNS_SCALE * worth((entry.reply.score - lead).clamp(-GAIN_LIMIT, GAIN_LIMIT));
    let gains: Vec<Vec<f32>> = rows.iter().map(|row| row.iter().map(gain).collect()).collect();
    let mut odds = vec![1.0; columns];
    for _ in 0..FITTING_ROUNDS {
        let (mut advantages, mut played) = (vec![0.0; columns], vec![f32::MIN_POSITIVE; columns]);
        for ((row, gains), expected) in rows.iter().zip(&gains).zip(expected) {
            let total = total_odds(row, &odds);
            let of_the_list: f32 = row.iter().zip(gains).map(|(entry, gain)| odds[entry.column] / total * gain).sum();
            for (entry, gain) in row.iter().zip(gains) {
                let chance = expected * odds[entry.column] / total;
                advantages[entry.column] += chance * (gain - of_the_list);
                played[entry.column] += chance;
            }
        }
        for column in 0..columns {
            let change = advantages[column] / played[column] / (THEIR_SOFTNESS * FITTING_ROUNDS as f32);
            odds[column] = (odds[column] * change.exp()).clamp(1e-15, 1e15);
        }
    }
    odds
}

fn total_odds(row: &[Entry], odds: &[f32]) -> f32 {
    row.iter().map(|entry| odds[entry.column]).sum()
}
