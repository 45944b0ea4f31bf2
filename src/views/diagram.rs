//! A board as one side sees it, with the squares that are marked.

use lagmail_rules::{Board, Lag, Piece, Side, Sight, Square, Turn, Variant, View};

pub struct Diagram {
    pub variant: Variant,
    pub board: Board,
    pub side: Side,
    /// The squares of the newly released turn. In the fog, those on which the player has just lost a piece.
    pub released: Vec<Square>,
    /// The squares of the player's own turn, to which they have seen no answer.
    pub own: Vec<Square>,
    /// Their pieces that may already be taken.
    pub endangered: Vec<Square>,
    /// The squares that they do not see.
    pub fog: Vec<Square>,
    /// What they last saw there.
    pub last_seen: Vec<(Square, Piece)>,
    pub hidden_hand: Option<Side>,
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
            fog: Vec::new(),
            last_seen: Vec::new(),
            hidden_hand: None,
            caption: caption.to_owned(),
        }
    }

    /// With the latest moves that the viewer knows marked.
    pub fn of_view(view: &View, caption: &str) -> Diagram {
        let has_not_moved_since = view.turns().last().is_some_and(|seen| seen.turn.accepted().next().is_none());
        let own_is_answered = view.rules.lag == Lag::OPEN && has_not_moved_since;
        let mut released = squares_of(view.last_released());
        released.extend(view.last_opposing().and_then(|seen| seen.push()?.squares()).into_iter().flatten());
        released.extend(view.latest_losses().map(|lost| lost.square));
        Diagram {
            released,
            own: if own_is_answered { Vec::new() } else { squares_of(view.last_own()) },
            fog: view.sight().map(Sight::fog).unwrap_or_default(),
            last_seen: view.last_seen(),
            hidden_hand: view.hidden_hand(),
            ..Diagram::unmarked(&view.rules.variant, view.board(), view.side, caption)
        }
    }
}

/// Where a turn's steps begin and end.
pub fn squares_of(turn: Option<&Turn>) -> Vec<Square> {
    let steps = turn.into_iter().flat_map(Turn::accepted);
    steps.filter_map(|judged| judged.step.squares()).flatten().collect()
}
