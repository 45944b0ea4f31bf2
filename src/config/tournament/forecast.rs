//! What an event will take, in games, mails and time.

use super::{SystemName, TournamentEntry};
use crate::config::{Config, EntryError};
use crate::model::{DAY, Seconds, System, TimeControl};

/// Of each side, in the game by which an event's length is worked out.
pub const TYPICAL_MOVES: i64 = 40;

pub struct Forecast {
    /// How many it starts with, at the most.
    pub first_games: usize,
    pub first_mails: usize,
    /// If all use all their time and take no leave. `None` without a clock.
    pub days: Option<i64>,
    /// Only a Swiss has this: how many rounds it is to have, and the most that can be paired.
    pub rounds: Option<(usize, usize)>,
    /// The number of players that limits the rounds.
    pub field: usize,
    /// More players may still enter, and so allow more rounds.
    pub may_grow: bool,
}

fn longest_game(clock: TimeControl) -> Option<Seconds> {
    let of_one_side = match clock {
        TimeControl::None => return None,
        TimeControl::PerMove(time) => TYPICAL_MOVES * time,
        TimeControl::Bank { start, increment } => start + TYPICAL_MOVES * increment,
        TimeControl::Periods { moves, time } => (TYPICAL_MOVES as usize).div_ceil(moves) as i64 * time,
    };
    Some(2 * of_one_side)
}

/// No two meet twice, and nobody has two byes.
fn most_rounds(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

impl TournamentEntry {
    /// How many games each player has at the most, of those that are known at the start.
    fn games_of_each(&self, players: usize) -> usize {
        let opponents = match self.system {
            SystemName::RoundRobin => players.saturating_sub(1),
            SystemName::Sections => self.size.unwrap_or(1) - 1,
            SystemName::Teams => self.teams.len().saturating_sub(1),
            SystemName::Swiss | SystemName::Knockout => 1,
        };
        opponents * self.games_of_a_pair()
    }

    pub(super) fn first_games(&self, players: usize) -> usize {
        let at_once = self.games_of_each(players).min(self.games_at_once.unwrap_or(usize::MAX));
        match (self.system, self.size) {
            (SystemName::Sections, Some(size)) => players / size * (size * at_once / 2),
            // Two with a bye who are next to each other begin their match at once.
            (SystemName::Knockout, _) => {
                let byes = players.next_power_of_two() - players;
                let early = if players > 2 { byes.saturating_sub(players.next_power_of_two() / 4) } else { 0 };
                (players.saturating_sub(byes) / 2 + early) * at_once
            }
            _ => players * at_once / 2,
        }
    }

    /// Two for each game, and the pairings for each player where those are sent.
    fn first_mails(&self, players: usize) -> usize {
        let is_plain = self.system == SystemName::RoundRobin && self.starts.is_none() && self.games_at_once.is_none();
        let paired = if players < 2 || is_plain { 0 } else { players - self.size.map_or(0, |size| players % size) };
        2 * self.first_games(players) + paired
    }
}

impl Config {
    pub fn forecast(&self, entry: &TournamentEntry, players: usize) -> Result<Forecast, EntryError> {
        let setup = self.setup_for(entry)?;
        let in_a_row = |games: usize| games.div_ceil(setup.games_at_once.unwrap_or(usize::MAX)).max(1) as i64;
        let length = longest_game(setup.terms.clock).map(|game| match setup.system {
            System::Swiss { rounds } => {
                let round = setup.round_days.map_or(game, |days| game.min(i64::from(days) * DAY));
                i64::from(rounds - 1) * round + game
            }
            System::Knockout { match_games, extra_pairs } => {
                let rounds = i64::from(players.max(2).next_power_of_two().ilog2());
                rounds * (in_a_row(match_games) + extra_pairs as i64 * in_a_row(2)) * game
            }
            _ => in_a_row(entry.games_of_each(players)) * game,
        });
        let rounds = entry.rounds.map(|rounds| rounds as usize);
        let has_room = entry.max_players.is_none_or(|most| rounds <= Some(most_rounds(most)));
        let field = entry.max_players.filter(|_| entry.starts.is_some() && !has_room).unwrap_or(players);
        Ok(Forecast {
            field,
            first_games: entry.first_games(players),
            first_mails: entry.first_mails(players),
            days: length.map(|length| length / DAY),
            rounds: rounds.map(|rounds| (rounds, most_rounds(field))),
            may_grow: entry.starts.is_some() && has_room,
        })
    }
}
