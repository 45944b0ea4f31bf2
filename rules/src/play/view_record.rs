//! A view as JSON holds only what the player was told. What follows from that is worked out when it is read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Due, Knowledge, Overheard, Rules, SeenTurn, Sight, Start, View};
use crate::board::{FenError, Side, Square};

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
    /// In the fog, each sight after the first: its board, and the squares that it does not show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sights: Vec<(String, Vec<Square>)>,
}

impl From<View> for ViewRecord {
    fn from(view: View) -> ViewRecord {
        let View { rules, side, due, pawn_captures, over, overheard, start, knowledge } = view;
        let (start, turns) = (start.fen.clone(), knowledge.turns.clone());
        let sights = knowledge.watch.iter().flat_map(|watch| &watch.sights[1..]);
        let sights = sights.map(|sight| (sight.board.to_string(), sight.fog())).collect();
        ViewRecord { rules, start, side, turns, due, pawn_captures, over, overheard, sights }
    }
}

impl TryFrom<ViewRecord> for View {
    type Error = FenError;

    fn try_from(record: ViewRecord) -> Result<View, FenError> {
        let ViewRecord { rules, start, side, turns, due, pawn_captures, over, overheard, sights } = record;
        let start = Arc::new(Start::new(&rules, start)?);
        let mut knowledge = Knowledge::new(&rules, start.state.clone(), side);
        let mut sights = sights.iter().map(|(board, fog)| Sight::read(&rules.variant, board, fog));
        for (place, seen) in turns.into_iter().enumerate() {
            match &mut knowledge.watch {
                Some(watch) if seen.turn.side == side => {
                    for (judged, sight) in seen.turn.accepted().zip(&mut sights) {
                        watch.see_own_step(&rules, place, judged, sight?);
                    }
                }
                Some(watch) => {
                    if let Some(sight) = sights.next() {
                        watch.see_opposing_turn(&rules, place, &seen, sight?);
                    }
                }
                None => {}
            }
            knowledge.add_turn(&rules, seen);
        }
        Ok(View { rules, side, due, pawn_captures, over, overheard, start, knowledge: Arc::new(knowledge) })
    }
}
