//! Why a written try makes no step.

use serde::{Deserialize, Serialize};

use crate::board::{Kind, Square};

/// A word that makes its list unreadable. Nothing in such a list is tried.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why}")]
pub struct Unreadable {
    /// The word as it was typed.
    pub word: String,
    /// The cause, in English.
    pub why: String,
    /// From-to spellings of what may have been meant.
    pub spellings: Vec<String>,
}

/// An [`Unreadable`] whose cause is a value, for the daemon to put into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "for the daemon alone")]
pub struct Unclear {
    pub word: String,
    pub why: Why,
    pub spellings: Vec<String>,
}

impl From<Unclear> for Unreadable {
    fn from(Unclear { word, why, spellings }: Unclear) -> Unreadable {
        Unreadable { word, why: why.to_string(), spellings }
    }
}

/// Pieces are named as their variant names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "for the daemon alone")]
pub enum Why {
    #[error("that is not a move")]
    NotAMove,
    #[error("numeric notation is for boards of 8 by 8 only")]
    NumericOnWideBoard,
    #[error("this board runs from a1 to {corner}")]
    OffBoard { corner: Square },
    #[error("this game has no piece with the letter {}", .0.letter())]
    UnknownLetter(Kind),
    #[error("a pawn can become only one of {}", letters(.0))]
    BadPromotion(Vec<Kind>),
    #[error("first name the piece for your pawn on {0}")]
    PromotionIsDue(Square),
    #[error("no pawn of yours is waiting to be promoted")]
    NoPromotionDue,
    #[error("a push is due: move one enemy pawn one square forward")]
    PushIsDue,
    #[error("\"{from} {to}\" may be one move or two; for two, put a comma between")]
    OneMoveOrTwo { from: Square, to: Square },
    #[error("its first letter may name a piece or a file")]
    PieceOrFile,
    #[error("this game has no castling on that side")]
    NoCastling,
    #[error("your king is not on {0}")]
    KingHasLeft(Square),
    #[error("the king can castle to several squares on that side")]
    SeveralCastlings,
    #[error("a pushed pawn's owner names its piece")]
    PushNamesPiece,
    #[error("your board shows no enemy pawn that steps there")]
    NoPawnToPush,
    #[error("name the piece that the pawn becomes")]
    PromotionUnnamed,
    #[error("only a pawn that reaches the last rank promotes")]
    DoesNotPromote,
    #[error("your board shows no {piece} of yours on {square}")]
    NotThere { piece: String, square: Square },
    #[error("your board shows no {piece} of yours that can go to {to}")]
    NoneReaches { piece: String, to: Square },
    #[error("more than one {piece} of yours can go to {to}")]
    SeveralReach { piece: String, to: Square },
    #[error("its first letter names a piece in another language; here K, Q, R, B and N are the English ones")]
    OtherLanguage,
    #[error("its letter may name either of two pieces")]
    TwoPieces,
    #[error("it is written as a capture, but nothing stands on {0}")]
    NothingToCapture(Square),
}

impl Why {
    /// Whether the word has several readings, rather than none.
    pub(super) fn is_ambiguity(&self) -> bool {
        use Why::{OneMoveOrTwo, PieceOrFile, PromotionUnnamed, SeveralCastlings, SeveralReach};
        matches!(self, OneMoveOrTwo { .. } | PieceOrFile | SeveralCastlings | PromotionUnnamed | SeveralReach { .. })
    }
}

fn letters(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.letter().to_string()).collect::<Vec<_>>().join(", ")
}
