//! A turn, and the tries that it is made of.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Calls;
use crate::board::{Kind, Side, Step};

/// A try and its verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judged {
    /// What was tried.
    pub step: Step,
    /// The piece that the mover's own view showed on the first square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<Kind>,
    /// Whether it was legal, and so played.
    pub accepted: bool,
    /// What the umpire called after it.
    #[serde(default, skip_serializing_if = "Calls::is_empty")]
    pub calls: Calls,
}

impl Judged {
    /// A verdict as it was recorded, for [`Game::follow`](crate::Game::follow).
    pub fn new(step: Step, piece: Option<Kind>, accepted: bool, calls: Calls) -> Judged {
        Judged { step, piece, accepted, calls }
    }
}

/// Writes the try from-to, without its verdict.
impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.step.write(f, self.piece, '-')
    }
}

/// One side's turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// Whose it is.
    pub side: Side,
    /// The move number, which White's turn shares with Black's next.
    pub number: u32,
    /// All its tries, in order. The game and its views share them.
    pub tries: Arc<[Judged]>,
}

impl Turn {
    /// The tries from-to, the rejected ones in brackets.
    pub fn spell_tries(&self) -> String {
        let spell = |judged: &Judged| if judged.accepted { judged.to_string() } else { format!("({judged})") };
        self.tries.iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    /// The steps that were played.
    pub fn accepted(&self) -> impl Iterator<Item = &Judged> {
        self.tries.iter().filter(|judged| judged.accepted)
    }
}
