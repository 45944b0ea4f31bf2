//! How a tournament is set up.

use std::str::FromStr;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::full_name::tidied;
use crate::model::ids::{BadId, checked_text};
use crate::model::{Terms, is_default};

const LONGEST_TITLE: usize = 80;

checked_text!(
    /// What an event or a team is called. It has no brackets, since a subject holds its token in those.
    #[derive(Debug)]
    Title,
    |text: &str| {
        let tidy = tidied(text);
        let is_barred = |c: char| c.is_control() || "[]".contains(c);
        let is_plain = (1..=LONGEST_TITLE).contains(&tidy.chars().count()) && !tidy.contains(is_barred);
        is_plain.then_some(tidy).ok_or(BadId::Title)
    }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    RoundRobin,
    Swiss {
        rounds: u32,
    },
    /// Takes entries for good, and starts a round robin of its own for every `size` of them.
    Sections {
        size: usize,
    },
    /// A tied match gets up to `extra_pairs` of games more, and then goes to the higher seed.
    Knockout {
        match_games: usize,
        extra_pairs: usize,
    },
    Teams {
        board_games: usize,
    },
}

/// What tables, pages and reports need to know of a system.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// How many rounds it has, if each is paired by the standings.
    pub planned_rounds: Option<u32>,
    /// Unless the event chooses its own.
    pub usual_tiebreaks: &'static [Tiebreak],
    /// Its games and tables are those of its sections.
    pub has_sections: bool,
    /// The moderator can enter a new player after the start.
    pub takes_late_entrants: bool,
    /// What FIDE's report format calls it.
    pub fide_name: &'static str,
}

/// As FIDE's regulations C.07 define them. A config may also name each by its code there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tiebreak {
    /// The sum of the opponents' points.
    #[serde(alias = "BH")]
    Buchholz,
    /// The same without the least of them.
    #[serde(rename = "buchholz-cut-1", alias = "BH-C1", alias = "BH/C1")]
    BuchholzCut1,
    /// The sum of the opponents' points, each weighted by the score against them.
    #[serde(alias = "SB")]
    SonnebornBerger,
    /// The place among those who are tied, by their games against each other. It is 0 where that tells nothing.
    #[serde(alias = "DE")]
    DirectEncounter,
    /// The rounds with a full point, played or not.
    #[serde(alias = "WIN")]
    Wins,
    #[serde(alias = "BWG")]
    BlackWins,
    #[serde(alias = "BPG")]
    BlackGames,
    /// The sum of the running totals after each round.
    #[serde(alias = "PS")]
    Progressive,
    /// The points against those who scored half of theirs or more.
    #[serde(alias = "KS")]
    Koya,
}

impl std::fmt::Display for Tiebreak {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// Who may join by themselves. The moderator may enter anybody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryLimits {
    pub min_rating: Option<u16>,
    pub max_rating: Option<u16>,
    pub max_players: Option<usize>,
}

/// What a tournament's games are made from. It is kept apart from the tournament's record, which every result rewrites.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub system: System,
    pub terms: Terms,
    pub fen: Option<String>,
    /// Each pair of a round robin meets twice.
    pub double: bool,
    /// How many of its games one player has running.
    pub games_at_once: Option<usize>,
    pub starts: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<Title>,
    /// In the order in which they count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tiebreaks: Option<Vec<Tiebreak>>,
    /// A Swiss round is paired so many days after the one before, at the latest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round_days: Option<u16>,
    /// How many each player of a Swiss may ask for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub half_point_byes: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub limits: EntryLimits,
    /// The club's time zone, in which its dates are reported.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Option<String>,
}
