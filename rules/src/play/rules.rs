//! A game's rules (variant, lag and turn order).

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::variant::Variant;

/// How many of the opponent's latest turns are hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lag {
    /// This many.
    Turns(u32),
    /// All of them.
    Infinity,
}

impl Lag {
    /// Nothing is hidden.
    pub const OPEN: Lag = Lag::Turns(0);
}

/// How many moves a turn has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Series {
    /// One.
    Single,
    /// One in White's first turn, and two in each after it.
    Doublemove,
    /// One more in each turn.
    Progressive,
}

/// A variant, a lag and a turn order. They display as a phrase that reads back as the same rules.
///
/// ```
/// use lagmail_rules::{Catalog, Lag, Rules};
///
/// let rules = Rules::from_phrase("Doublemove Lag 2 Chess", &Catalog::built_in())?;
/// assert_eq!((rules.lag, rules.to_string().as_str()), (Lag::Turns(2), "chess lag 2 doublemove"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The board and the pieces.
    pub variant: Variant,
    /// What is hidden.
    pub lag: Lag,
    /// How many moves a turn has.
    pub series: Series,
    /// Each turn ends with the push of an enemy pawn.
    pub avalanche: bool,
    /// Both sides are told of captures and checks.
    pub umpire: bool,
    /// The umpire also tells of pawn captures and counts rejected tries.
    pub kriegspiel: bool,
    /// Players are told which hidden moves are still possible.
    pub hints: bool,
}

impl Rules {
    pub(crate) fn open_play(variant: Variant) -> Rules {
        Rules {
            variant,
            lag: Lag::OPEN,
            series: Series::Single,
            avalanche: false,
            umpire: false,
            kriegspiel: false,
            hints: false,
        }
    }

    /// So many turns in a row without a capture or pawn move, counting both sides', draw the game.
    pub fn no_progress_limit(&self) -> u32 {
        match self.series {
            Series::Single | Series::Doublemove => 100,
            Series::Progressive => 10,
        }
    }
}

/// Writes a phrase that reads back as the same rules.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.variant.name())?;
        if !self.kriegspiel {
            write!(f, " lag {}", self.lag)?;
        }
        let words = [
            (self.kriegspiel, "kriegspiel"),
            (self.umpire && !self.kriegspiel, "umpire"),
            (self.series == Series::Doublemove, "doublemove"),
            (self.series == Series::Progressive, "progressive"),
            (self.avalanche, "avalanche"),
            (self.hints, "hints"),
        ];
        for (holds, word) in words {
            if holds {
                write!(f, " {word}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Lag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Lag::Turns(turns) => write!(f, "{turns}"),
            Lag::Infinity => f.write_str("infinity"),
        }
    }
}
