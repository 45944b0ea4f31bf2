//! Lists that a player can be sent.

use std::sync::Arc;

use jiff::Timestamp;
use lagmail_rules::{Ending, Lag, Reason, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::model::{
    Announcement, Bye, EntryLimits, Fixture, GameId, Name, Outline, PlayerId, Rating, Stage, Standings, System,
    TermsSummary, TextTable, Title, Transcript, event_name,
};

/// Which list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Games,
    Seeks,
    Ratings,
    /// Of one tournament, or of all.
    Standings(Option<GameId>),
    FinalTable(GameId),
    Tournaments,
    Pairings {
        tournament: GameId,
        round: Option<u32>,
    },
    /// By its number.
    Announcement(u64),
    Players,
    Profile(PlayerId),
    /// The reader's finished games.
    History,
    /// One of them, or all.
    Pgn(Option<GameId>),
    MyData,
    /// What a moderator asked to look at, each line as it was typed.
    Reports(Vec<String>),
}

/// What a [`List`] holds.
#[derive(Clone)]
pub enum Listing {
    Games { games: Vec<GameRow>, challenges: Vec<ChallengeRow> },
    Seeks(Vec<SeekRow>),
    Ratings(Vec<(Pool, Vec<RatingRow>)>),
    Standings(Vec<Standings>),
    FinalTable(Standings, Transcripts),
    Tournaments(Vec<TournamentRow>),
    Pairings(Box<Pairings>),
    Announcement(Announcement),
    Players(Vec<Profile>),
    Profile(Profile),
    History(Vec<PastGame>),
    Pgn(Transcripts),
    MyData(Dossier),
    Reports(Vec<Printout>),
}

/// All that the club holds about one person.
#[derive(Clone)]
pub struct Dossier {
    pub records: serde_json::Map<String, serde_json::Value>,
    pub finished_games: Transcripts,
}

/// What the command line would print for a line.
#[derive(Clone)]
pub struct Printout {
    pub line: String,
    pub tables: Vec<TextTable>,
    /// An export, with the extension of its file.
    pub file: Option<(&'static str, String)>,
    pub failure: Option<String>,
}

/// Hands over finished games one at a time, so that a large event is never all in memory.
pub type Transcripts = Arc<dyn Fn(&mut dyn FnMut(Transcript)) + Send + Sync>;

#[derive(Clone)]
pub struct GameRow {
    pub id: GameId,
    pub side: Side,
    pub opponent: PlayerId,
    pub rules: Rules,
    pub is_on_turn: bool,
    pub deadline: Option<Timestamp>,
}

#[derive(Clone)]
pub struct ChallengeRow {
    pub number: u64,
    pub from: PlayerId,
    pub to: Option<PlayerId>,
    pub terms: TermsSummary,
    pub expires: Timestamp,
}

#[derive(Clone)]
pub struct SeekRow {
    pub from: PlayerId,
    /// The command that takes it up.
    pub command: String,
}

/// Open play and hidden play are rated apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pool {
    Hidden,
    Open,
}

impl Pool {
    pub const BOTH: [Pool; 2] = [Pool::Hidden, Pool::Open];

    pub fn of(rules: &Rules) -> Pool {
        if rules.lag == Lag::OPEN { Pool::Open } else { Pool::Hidden }
    }
}

impl std::fmt::Display for Pool {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone)]
pub struct RatingRow {
    pub place: usize,
    pub rating: Rating,
}

#[derive(Clone)]
pub struct TournamentRow {
    pub id: GameId,
    pub title: Option<Title>,
    pub limits: EntryLimits,
    pub round_days: Option<u16>,
    pub half_point_byes: usize,
    pub system: System,
    pub outline: Outline,
    pub terms: TermsSummary,
    pub stage: Stage,
    pub starts: Option<Timestamp>,
    pub players: Vec<PlayerId>,
}

impl TournamentRow {
    pub fn name(&self) -> String {
        event_name(&self.id, self.title.as_ref())
    }

    pub fn can_be_joined(&self) -> bool {
        let is_full = self.limits.max_players.is_some_and(|most| self.players.len() >= most);
        self.stage == Stage::Entries && !is_full && !matches!(self.system, System::Teams { .. })
    }
}

/// The games that a round, or a whole event, begins with.
#[derive(Clone)]
pub struct Pairings {
    /// `None` for all rounds.
    pub round: Option<u32>,
    pub fixtures: Vec<Fixture>,
    pub byes: Vec<Bye>,
    /// When the next round is paired at the latest.
    pub next_round: Option<Timestamp>,
    pub standings: Standings,
}

/// What other players may know of one.
#[derive(Clone)]
pub struct Profile {
    pub player: PlayerId,
    pub short_name: Name,
    pub ratings: Vec<(Pool, Rating)>,
    /// Newest first.
    pub games: Vec<PastGame>,
    /// Their rated games that the reader is not shown.
    pub unlisted: Tally,
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Tally {
    pub fn add(&mut self, side: Side, ending: Ending) {
        if ending.winner == Some(side) {
            self.won += 1;
        } else if ending.is_draw() {
            self.drawn += 1;
        } else if ending.reason != Reason::Aborted {
            self.lost += 1;
        }
    }

    pub fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }
}

/// A finished game, from one player's side.
#[derive(Clone)]
pub struct PastGame {
    pub id: GameId,
    pub side: Side,
    pub opponent: PlayerId,
    pub rules: Rules,
    pub ending: Ending,
    pub ended: Timestamp,
}
