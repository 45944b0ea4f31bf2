//! A game's rules (variant, lag and turn order).

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::Side;
use crate::variant::Variant;

/// How many of the opponent's latest turns are hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lag {
    /// This many.
    Turns(u32),
    /// All of them.
    Infinity,
    /// All of them, but a player sees each square that their pieces could move to. There is no check.
    Fog,
}

impl Lag {
    /// Nothing is hidden.
    pub const OPEN: Lag = Lag::Turns(0);

    /// Whether a turn of the opponent's is ever told while the game runs.
    pub fn releases_turns(self) -> bool {
        matches!(self, Lag::Turns(_))
    }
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

impl Series {
    /// For the turn that has so many before it.
    pub(crate) fn moves_in_turn(self, ply: u32) -> u32 {
        match self {
            Series::Single => 1,
            Series::Doublemove => (ply + 1).min(2),
            Series::Progressive => ply + 1,
        }
    }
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
    pub fn no_progress_limit(&self) -> Option<u32> {
        let moves_each = u32::from(self.variant.move_rule()?);
        Some(match self.series {
            Series::Single | Series::Doublemove => 2 * moves_each,
            Series::Progressive => 10,
        })
    }

    /// The word for the fog or a turn order that has no sound ruling in this variant, and what stands in its way.
    pub(crate) fn obstacle(&self) -> Option<(&'static str, Obstacle)> {
        let (variant, goals, pawns) = (&self.variant, &self.variant.0.goals, self.variant.pawns(Side::White));
        let has_odd_passers = !pawns.passing.is_empty()
            && (pawns.long_landings.len() > 1 || !pawns.long_landings.is_empty() && !pawns.only_step_straight());
        let to_a_series = [
            (goals.has_equalising_move || goals.bare_king_loses, Obstacle::LastMove),
            (has_odd_passers, Obstacle::EnPassant),
        ];
        let to_a_push = [
            (goals.has_equalising_move || goals.bare_king_loses, Obstacle::LastMove),
            (!pawns.only_step_straight(), Obstacle::Pawns),
            (pawns.zone != variant.grid().on_last_rank(Side::White) || !pawns.limits.is_empty(), Obstacle::Promotion),
            (goals.is_royal != [true; 2] || goals.counts_checks || goals.forbids_checks, Obstacle::Checks),
            (goals.must_capture || variant.0.has_side_effects || goals.vital != [[], []], Obstacle::Captures),
        ];
        let to_the_fog = [
            (!variant.has_check(), Obstacle::NoMate),
            (goals.counts_checks, Obstacle::Checks),
            (goals.must_capture, Obstacle::Captures),
        ];
        let (word, obstacles) = match self.series {
            _ if self.lag == Lag::Fog && to_the_fog.iter().any(|&(holds, _)| holds) => ("fog", &to_the_fog[..]),
            _ if self.avalanche && to_a_push.iter().any(|&(holds, _)| holds) => ("avalanche", &to_a_push[..]),
            Series::Single => return None,
            Series::Doublemove => ("doublemove", &to_a_series[..]),
            Series::Progressive => ("progressive", &to_a_series[..]),
        };
        obstacles.iter().find(|&&(holds, _)| holds).map(|&(_, obstacle)| (word, obstacle))
    }
}

/// What a variant has that leaves a turn order, or the fog, without a sound ruling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    /// A side that is about to lose is owed one last move.
    LastMove,
    /// Two pawns could cross one square in one turn.
    EnPassant,
    /// Its pawns do not step straight ahead.
    Pawns,
    /// It has a promotion zone, or limits.
    Promotion,
    /// Check does not work as in chess.
    Checks,
    /// Captures do not.
    Captures,
    /// It is not won by mate.
    NoMate,
}

/// In English.
impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Obstacle::LastMove => "a side that is about to lose is owed one last move",
            Obstacle::EnPassant => "two pawns could cross one square in one turn",
            Obstacle::Pawns => "its pawns do not step straight ahead",
            Obstacle::Promotion => "its pawns do not promote as in chess",
            Obstacle::Checks => "check does not work as in chess",
            Obstacle::Captures => "captures do not work as in chess",
            Obstacle::NoMate => "it is not won by mate",
        })
    }
}

/// Writes a phrase that reads back as the same rules.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.variant.name())?;
        if !self.kriegspiel && self.lag != Lag::Fog {
            write!(f, " lag {}", self.lag)?;
        }
        let words = [
            (self.lag == Lag::Fog, "fog"),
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
            Lag::Fog => f.write_str("fog"),
        }
    }
}
