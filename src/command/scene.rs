//! What a mail answers, as far as that changes how it is read.

use crate::model::GameId;

pub enum Scene {
    /// A mail about no game, or none at all.
    Club,
    /// A player's message to the moderator.
    Correspondence,
    Game {
        id: GameId,
        /// The player's other running games.
        others: Vec<GameId>,
    },
    Desk {
        games: Vec<GameId>,
        /// A desk's receipt that leaves one game open is answered like any receipt.
        only_open: Option<GameId>,
    },
}

impl Scene {
    /// The game of that id, in any letter case.
    pub(super) fn game(&self, typed: &str) -> Option<&GameId> {
        let (own, others) = match self {
            Scene::Club | Scene::Correspondence => return None,
            Scene::Game { id, others } => (Some(id), others),
            Scene::Desk { games, .. } => (None, games),
        };
        let mut ids = own.into_iter().chain(others);
        ids.clone().find(|id| id.as_str() == typed).or_else(|| ids.find(|id| id.as_str().eq_ignore_ascii_case(typed)))
    }

    pub(super) fn has_other_games(&self) -> bool {
        matches!(self, Scene::Game { others, .. } if !others.is_empty())
    }
}
