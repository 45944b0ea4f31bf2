//! A view as JSON holds only what the player was told. What follows from that is worked out when it is read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Due, Knowledge, Overheard, Rules, SeenTurn, Start, View};
use crate::board::{FenError, Side};

#[derive(Serialize, Deserialize)]
pub(super) struct ViewRecord {
    rules: Rules,
    start: String,
    side: Side,
    turns: Vec<SeenTurn>,
    due: Option<Due>,
    pawn_captures: Option<bool>,
    over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    overheard: Option<Overheard>,
}

impl From<View> for ViewRecord {
    fn from(view: View) -> ViewRecord {
        let View { rules, side, due, pawn_captures, over, overheard, start, knowledge } = view;
        let (start, turns) = (start.fen.clone(), knowledge.turns.clone());
        ViewRecord { rules, start, side, turns, due, pawn_captures, over, overheard }
    }
}

impl TryFrom<ViewRecord> for View {
    type Error = FenError;

    fn try_from(record: ViewRecord) -> Result<View, FenError> {
        let ViewRecord { rules, start, side, turns, due, pawn_captures, over, overheard } = record;
        let start = Arc::new(Start::new(&rules, start)?);
        let mut knowledge = Knowledge::new(start.state.clone());
        for seen in turns {
            knowledge.add_turn(&rules, seen);
        }
        Ok(View { rules, side, due, pawn_captures, over, overheard, start, knowledge: Arc::new(knowledge) })
    }
}
