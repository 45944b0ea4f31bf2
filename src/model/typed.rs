//! Tries as a player typed them, before they are compared with a game.

use lagmail_rules::Written;
use serde::{Deserialize, Serialize};

use super::{Command, is_default};

/// A part of a line of moves.
#[derive(Clone, Debug)]
pub enum Item {
    Try(Written, Gap),
    /// The list for the next step begins.
    Then,
    /// A step that is a list by itself.
    Promote(Written),
    /// `4.`, or Black's `4...`. It may be a turn's number, or only count the lines of a list.
    Number {
        turn: u32,
        is_blacks: bool,
    },
}

/// What stands between a try and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Space,
    Line,
    /// A comma, a bullet or the like, which only a list has.
    Separator,
}

/// A list of tries for each step.
pub type Lists = Vec<Vec<Written>>;

/// The tries among `items`, whatever their numbers may mean.
pub fn lists(items: &[Item]) -> Lists {
    let mut lists = Lists::new();
    let mut is_open = false;
    for item in items {
        match (item, lists.last_mut()) {
            (Item::Number { .. }, _) => {}
            (Item::Then, _) => is_open = false,
            (Item::Try(written, _), Some(list)) if is_open => list.push(written.clone()),
            (Item::Try(written, _), _) => {
                lists.push(vec![written.clone()]);
                is_open = true;
            }
            (Item::Promote(written), _) => {
                lists.push(vec![written.clone()]);
                is_open = false;
            }
        }
    }
    lists
}

/// What we asked about a mail, and what the reply `confirm` does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Question {
    /// The tries of the best reading, a list for each step: the first as we spell it, and later ones as they were typed.
    #[serde(skip_serializing_if = "is_default")]
    pub tries: Lists,
    #[serde(skip_serializing_if = "is_default")]
    pub commands: Vec<Command>,
    /// The digests of the lines that were in doubt.
    #[serde(skip_serializing_if = "is_default")]
    pub doubted: Vec<String>,
    /// The digests of those that the best reading is guessed from.
    #[serde(skip_serializing_if = "is_default")]
    pub guessed_from: Vec<String>,
}

impl Question {
    pub fn has_reading(&self) -> bool {
        !self.tries.is_empty() || !self.commands.is_empty()
    }

    /// Whether it stands for a mail that asked something, and that has not been answered yet.
    pub fn is_open(&self) -> bool {
        self.has_reading() || !self.doubted.is_empty()
    }

    pub fn moves(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for list in &self.tries {
            if !items.is_empty() {
                items.push(Item::Then);
            }
            items.extend(list.iter().map(|written| Item::Try(written.clone(), Gap::Separator)));
        }
        items
    }
}
