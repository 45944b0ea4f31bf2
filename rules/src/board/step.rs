//! The steps that turns are made of.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Kind, Square};

/// Any two squares. Castling is the king's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// What a pawn becomes there.
    pub promotion: Option<Kind>,
}

impl Move {
    pub(crate) fn new(from: Square, to: Square) -> Move {
        Move { from, to, promotion: None }
    }
}

/// Writes `e7e8q`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |kind| write!(f, "{}", kind.letter().to_ascii_lowercase()))
    }
}

/// One step of a turn. As text it is `e2e4`, `push a7a6` or `promote N`.
///
/// ```
/// let step: lagmail_rules::Step = "push a7a6".parse()?;
/// assert_eq!(step.squares().unwrap().map(|square| square.to_string()), ["a7", "a6"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Step {
    /// The move of one's own piece.
    Move(Move),
    /// In avalanche, the move of an enemy pawn that ends a turn.
    Push(Move),
    /// The choice of a piece for one's own pawn that was pushed to the last rank.
    Promote(Kind),
}

impl Step {
    /// Where it starts and where it lands; a promotion has neither.
    pub fn squares(self) -> Option<[Square; 2]> {
        match self {
            Step::Move(m) | Step::Push(m) => Some([m.from, m.to]),
            Step::Promote(_) => None,
        }
    }

    /// The from-to form that players read, which tells of no capture or check.
    pub(crate) fn spell(self, piece: Option<Kind>) -> String {
        fmt::from_fn(|f| self.write(f, piece, '-')).to_string()
    }

    /// The same, with `link` between the squares.
    pub(crate) fn write(self, f: &mut fmt::Formatter, piece: Option<Kind>, link: char) -> fmt::Result {
        let (Step::Move(m) | Step::Push(m)) = self else { return write!(f, "{self}") };
        if let Some(kind) = piece
            && kind != Kind::PAWN
        {
            write!(f, "{}", kind.letter())?;
        }
        write!(f, "{}{link}{}", m.from, m.to)?;
        match m.promotion {
            Some(kind) => write!(f, "={}", kind.letter()),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Move(m) => write!(f, "{m}"),
            Step::Push(m) => write!(f, "push {m}"),
            Step::Promote(kind) => write!(f, "promote {}", kind.letter()),
        }
    }
}

/// Text that is no [`Step`].
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a step")]
pub struct BadStep(String);

impl FromStr for Step {
    type Err = BadStep;

    fn from_str(text: &str) -> Result<Step, BadStep> {
        let chars = |text: &str| text.chars().collect::<Vec<_>>();
        let parse_move = |text: &str| {
            let (squares, promotion) = match chars(text)[..] {
                [a, b, c, d] => ([a, b, c, d], None),
                [a, b, c, d, letter] => ([a, b, c, d], Some(Kind::from_letter(letter)?)),
                _ => return None,
            };
            let [a, b, c, d] = squares;
            Some(Move { from: Square::from_chars(a, b)?, to: Square::from_chars(c, d)?, promotion })
        };
        match text.split_once(' ') {
            None => parse_move(text).map(Step::Move),
            Some(("push", rest)) => parse_move(rest).map(Step::Push),
            Some(("promote", rest)) => rest.parse().ok().and_then(Kind::from_letter).map(Step::Promote),
            Some(_) => None,
        }
        .ok_or_else(|| BadStep(text.to_owned()))
    }
}

impl TryFrom<String> for Step {
    type Error = BadStep;

    fn try_from(text: String) -> Result<Step, BadStep> {
        text.parse()
    }
}

impl From<Step> for String {
    fn from(step: Step) -> String {
        step.to_string()
    }
}
