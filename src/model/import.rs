//! What a club brings along when it moves in, and what became of that.

use jiff::civil::Date;
use lagmail_rules::Ending;
use serde::{Deserialize, Serialize};

use super::{Address, FullName, GameId, Name, Tries, is_default};

/// A row of a list of members.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberRow {
    /// As the spreadsheet numbers it.
    pub row: usize,
    pub address: Address,
    pub name: Option<FullName>,
    pub rating: Option<u16>,
    pub language: Option<String>,
    pub zone: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MembersTaken {
    pub added: usize,
    /// Those who were members already.
    pub known: usize,
    pub welcomed: usize,
    /// By row.
    pub left_as_is: Vec<(usize, LeftAsIs)>,
    pub is_dry_run: bool,
}

/// What a row says otherwise than the club's records, which stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LeftAsIs {
    Name(Name),
    Rating(Name),
    Language(Name),
    Zone(Name),
    Banned,
    /// The address was taken in before, and its owner has since moved to another or been forgotten.
    Gone,
}

/// A game from a file of PGN, whose moves have been checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportedGame {
    /// `None` for a player who is not known.
    pub names: [Option<FullName>; 2],
    /// A rules phrase.
    pub rules: String,
    pub fen: Option<String>,
    /// Unless a step ended the game, the last is the turn in progress.
    pub turns: Vec<Tries>,
    pub ending: Option<Ending>,
    pub origin: Provenance,
    pub began: Option<Date>,
    pub ended: Option<Date>,
    /// Its id in the club that wrote the file, which may be this one.
    pub former_id: Option<GameId>,
    /// A hash of the tags that tell it from other games.
    pub heading: String,
}

/// Where an imported game was played, as its tags had it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Provenance {
    #[serde(skip_serializing_if = "is_default")]
    pub event: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub round: Option<String>,
    /// A part of it may be question marks.
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameTaken {
    /// With those of its players who are no members.
    Archived(Vec<FullName>),
    GoesOn(GameId),
    Known,
    Refused(GameRefusal),
}

impl GameTaken {
    pub fn is_new(&self) -> bool {
        matches!(self, GameTaken::Archived(_) | GameTaken::GoesOn(_))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum GameRefusal {
    #[error("it is unfinished, and {0:?} is not the name of a member")]
    NoMember(String),
    #[error("it is unfinished, and {0} is banned")]
    Banned(Name),
    #[error("it is here as {0}, with another result; `lagmail correct` changes that")]
    OtherResult(GameId),
    #[error(
        "it seems to be {0}, which was imported unfinished, with more moves or a result; `lagmail adjudicate` ends that"
    )]
    WentOnHere(GameId),
    #[error("both sides are the same player")]
    SamePlayer,
    #[error("the running daemon does not know its rules; run `lagmail reload` first")]
    UnknownRules,
}

/// What is wrong with a list of members, by row.
#[derive(Debug, Default, thiserror::Error)]
pub struct RowFaults(pub Vec<(usize, String)>);

impl std::fmt::Display for RowFaults {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        const MOST_SHOWN: usize = 30;
        let mut lines: Vec<String> =
            self.0.iter().take(MOST_SHOWN).map(|(row, cause)| format!("row {row}: {cause}")).collect();
        if self.0.len() > MOST_SHOWN {
            lines.push(format!("and {} more", self.0.len() - MOST_SHOWN));
        }
        f.write_str(&lines.join("\n"))
    }
}
