//! What a game is played under: its rules, its clock, and whether it is rated.

use std::fmt;

use lagmail_rules::{Catalog, Level, Rules, Side};
use serde::{Deserialize, Serialize};

use super::TimeControl;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    pub clock: TimeControl,
    pub rated: bool,
}

/// Terms with the rules by their phrase alone, for a notice that only names them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TermsSummary {
    pub rules: String,
    pub clock: TimeControl,
    pub rated: bool,
}

/// Terms as a player proposes them.
#[derive(Debug)]
pub struct Proposal {
    pub terms: Terms,
    pub side: Option<Side>,
    pub level: Option<Level>,
}

impl Terms {
    pub fn summary(&self) -> TermsSummary {
        TermsSummary { rules: self.rules.to_string(), clock: self.clock, rated: self.rated }
    }

    /// Terms name their owner's army first, and a game names White's first: for Black, each is the other swapped.
    pub fn seen_from(self, side: Side, catalog: &Catalog) -> Terms {
        match side {
            Side::White => self,
            Side::Black => Terms { rules: self.rules.with_armies_swapped(catalog), ..self },
        }
    }
}

/// Writes a phrase that reads back as the same terms.
impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}{}", self.rules, self.clock, if self.rated { "" } else { ", unrated" })
    }
}
