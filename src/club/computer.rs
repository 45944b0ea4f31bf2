//! The computer's seat. It gets a `View`, thinks elsewhere, and hands in its tries like anyone.

use lagmail_rules::{Level, Step, View};

use super::{Club, Input, Stored};
use crate::model::{GameId, Happening, PlayerId};
use crate::store::Store;
use crate::store::tables::{GAMES, THINKING};

/// A step that the computer owes.
pub struct Task {
    pub game: GameId,
    step: usize,
    view: View,
    level: Level,
}

impl Task {
    /// The next one after the game `previous`, going round, so that every game gets its turn.
    pub fn next(store: &Store, previous: Option<&GameId>) -> Stored<Option<Task>> {
        let waiting = store.iter(THINKING).map(|entry| Ok(entry?.1)).collect::<Stored<Vec<GameId>>>()?;
        let id = waiting.iter().find(|&id| Some(id) > previous).or(waiting.first());
        let Some(record) = id.map(|id| store.get(GAMES, id)).transpose()?.flatten() else { return Ok(None) };
        let side = record.side_of(PlayerId::COMPUTER);
        let (view, level) = (record.game.view(side), record.level.unwrap_or_default());
        Ok(record.due_step(side).map(|step| Task { game: record.id, step, view, level }))
    }

    pub fn think(self) -> Input {
        Input::Tries { tries: lagmail_rules::choose_tries(&self.view, self.level), game: self.game, step: self.step }
    }
}

impl Club<'_> {
    pub(super) fn play_for_computer(&mut self, game: &GameId, step: usize, tries: &[Step]) -> Stored<()> {
        let mut record = self.db.need(GAMES, game)?;
        let side = record.side_of(PlayerId::COMPUTER);
        if record.due_step(side) != Some(step) {
            return Ok(());
        }
        let judged = record.game.play(tries).len();
        let ended_turn = record.game.mover() != Some(side);
        self.log(&mut record, Happening::Tries { side, judged, ended_turn });
        self.after_tries(record, side)
    }
}
