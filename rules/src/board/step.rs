//! The steps that turns are made of.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Kind, Square};

/// A move as it is tried: any two squares. Castling is the king's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FromTo {
    /// Where the piece stands.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// What a pawn becomes there.
    pub promotion: Option<Kind>,
}

impl FromTo {
    pub(crate) fn new(from: Square, to: Square) -> FromTo {
        FromTo { from, to, promotion: None }
    }
}

/// Writes `e7e8q`.
impl fmt::Display for FromTo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |kind| write!(f, "{}", kind.letter().to_ascii_lowercase()))
    }
}

/// One step of a turn. As text it is `e2e4`, `push a7a6`, `promote N`, `N@f3` or `castle g1h1`.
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
    Move(FromTo),
    /// In avalanche, the move of an enemy pawn that ends a turn.
    Push(FromTo),
    /// The choice of a piece for one's own pawn that was pushed to the last rank.
    Promote(Kind),
    /// A piece from the hand, put on an empty square.
    Drop(Kind, Square),
    /// Castling that the king's two squares would not tell from another move, as from a shuffled start. It names the
    /// squares of the king and of its partner.
    Castle(FromTo),
}

impl Step {
    /// Where it starts and where it lands; a promotion has neither, and a drop has its square twice.
    pub fn squares(self) -> Option<[Square; 2]> {
        match self {
            Step::Move(m) | Step::Push(m) | Step::Castle(m) => Some([m.from, m.to]),
            Step::Drop(_, to) => Some([to, to]),
            Step::Promote(_) => None,
        }
    }

    /// Whether it is what [`Due::Move`](crate::Due::Move) asks for.
    pub fn is_move(self) -> bool {
        matches!(self, Step::Move(_) | Step::Drop(..) | Step::Castle(_))
    }

    /// The from-to form that players read, which tells of no capture or check.
    pub(crate) fn spell(self, piece: Option<Kind>) -> String {
        fmt::from_fn(|f| self.write(f, piece, '-')).to_string()
    }

    /// The same, with `link` between the squares.
    pub(crate) fn write(self, f: &mut fmt::Formatter, piece: Option<Kind>, link: char) -> fmt::Result {
        let (Step::Move(m) | Step::Push(m) | Step::Castle(m)) = self else { return write!(f, "{self}") };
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
            Step::Drop(kind, to) => write!(f, "{}@{to}", kind.letter()),
            Step::Castle(m) => write!(f, "castle {m}"),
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
        let kind = |letter: &str| Kind::from_letter(letter.parse().ok()?);
        let from_to = |text: &str| {
            let (from, rest) = Square::split_off(text)?;
            let (to, rest) = Square::split_off(rest)?;
            Some(FromTo { from, to, promotion: if rest.is_empty() { None } else { Some(kind(rest)?) } })
        };
        match text.split_once([' ', '@']) {
            None => from_to(text).map(Step::Move),
            Some((letter, to)) if text.contains('@') => {
                kind(letter).zip(to.parse().ok()).map(|(kind, to)| Step::Drop(kind, to))
            }
            Some(("push", rest)) => from_to(rest).map(Step::Push),
            Some(("castle", rest)) => from_to(rest).map(Step::Castle),
            Some(("promote", rest)) => kind(rest).map(Step::Promote),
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
