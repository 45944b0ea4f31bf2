//! Why a written try makes no step.

use serde::{Deserialize, Serialize};

use crate::board::{Kind, Square};

/// A word that makes its list unreadable. Nothing in such a list is tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{word:?} does not name one step")]
pub struct Unclear {
    /// The word as it was typed.
    pub word: String,
    /// The cause.
    pub why: Why,
    /// From-to spellings of what may have been meant.
    pub spellings: Vec<String>,
}

/// Why a word names no step, or several. Pieces are named as their variant names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    /// It has no reading in this variant.
    NotAMove,
    /// It is in numeric notation, and the board is not 8 by 8.
    NumericOnWideBoard,
    /// It names a square that the board lacks.
    OffBoard {
        /// The corner opposite a1.
        corner: Square,
    },
    /// The variant has no piece with this letter.
    UnknownLetter(Kind),
    /// It promotes to a piece other than these.
    BadPromotion(Vec<Kind>),
    /// The piece for the pawn on this square must be named first.
    PromotionIsDue(Square),
    /// It names a piece for a pushed pawn, and none is waiting.
    NoPromotionDue,
    /// A push is due, and it is no pawn's move.
    PushIsDue,
    /// Two squares with a space between may be one move or two.
    OneMoveOrTwo {
        /// The first square.
        from: Square,
        /// The second.
        to: Square,
    },
    /// Its first letter may name a piece or a file.
    PieceOrFile,
    /// The variant has no castling on that side.
    NoCastling,
    /// It is a drop, and the variant has none.
    NoDrops,
    /// It castles, and the king is not on this square.
    KingHasLeft(Square),
    /// The king can castle to several squares on that side.
    SeveralCastlings,
    /// It is a push that names the pawn's new piece, which only the pawn's owner may do.
    PushNamesPiece,
    /// The view shows no enemy pawn that steps there.
    NoPawnToPush,
    /// A pawn must promote there, and no piece is named.
    PromotionUnnamed,
    /// It names a promotion for a move that has none.
    DoesNotPromote,
    /// The view shows no such piece of the player's where the move starts.
    NotThere {
        /// The piece that was named.
        piece: String,
        /// Where it was said to stand.
        square: Square,
    },
    /// The view shows no such piece of the player's that can go there.
    NoneReaches {
        /// The piece that was named.
        piece: String,
        /// Where it was to go.
        to: Square,
    },
    /// In open play, it names no legal move, and a capture is forced.
    MustCapture,
    /// Several such pieces can go there.
    SeveralReach {
        /// The piece that was named.
        piece: String,
        /// Where it was to go.
        to: Square,
    },
    /// Its first letter names a piece in another language.
    OtherLanguage,
    /// Its letter may name either of two pieces.
    TwoPieces,
    /// In open play, it is written as a capture and this square is empty.
    NothingToCapture(Square),
    /// It recaptures on this square, where the view shows no piece of the player's that can be taken.
    NothingToRecapture(Square),
    /// Its list is all shorthand, and that stands for no try that is new in this step.
    NoTries,
}

impl Why {
    /// Whether the word has several readings, rather than none.
    pub(super) fn is_ambiguity(&self) -> bool {
        use Why::{OneMoveOrTwo, PieceOrFile, PromotionUnnamed, SeveralCastlings, SeveralReach};
        matches!(self, OneMoveOrTwo { .. } | PieceOrFile | SeveralCastlings | PromotionUnnamed | SeveralReach { .. })
    }
}
