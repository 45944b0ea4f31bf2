//! A board as one side sees it, with the squares that are marked.

use lagmail_rules::{Board, Side, Square, Variant};

pub struct Diagram {
    pub variant: Variant,
    pub board: Board,
    pub side: Side,
    /// The squares of the newly released turn.
    pub released: Vec<Square>,
    /// The squares of the player's own turn, to which they have seen no answer.
    pub own: Vec<Square>,
    /// Their pieces that may already be taken.
    pub endangered: Vec<Square>,
    pub caption: String,
}

impl Diagram {
    pub fn unmarked(variant: &Variant, board: Board, side: Side, caption: &str) -> Diagram {
        Diagram {
            variant: variant.clone(),
            board,
            side,
            released: Vec::new(),
            own: Vec::new(),
            endangered: Vec::new(),
            caption: caption.to_owned(),
        }
    }
}
