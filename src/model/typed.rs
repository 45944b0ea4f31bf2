//! What a player typed, before it is compared with their game.

use lagmail_rules::Written;
use lagmail_rules::internal::Letters;
use serde::{Deserialize, Serialize};

use super::{Command, Complaint, is_default};

#[derive(Clone, Debug, Default)]
pub struct Typed {
    /// The first run of move lines.
    pub moves: Vec<Item>,
    pub commands: Vec<Command>,
    /// While there is one, nothing is done but to ask.
    pub doubts: Vec<Doubt>,
    /// It also holds words that are neither moves nor commands.
    pub has_prose: bool,
    /// Some of those stand above the first try or command.
    pub opens_with_prose: bool,
    /// Some of those look like words for the opponent, and not like a name or a greeting.
    pub has_remark: bool,
}

impl Typed {
    /// Takes its tries to be in the player's own letters.
    pub fn read_with(&mut self, letters: &Letters) {
        read_with(&mut self.moves, letters);
        for doubt in &mut self.doubts {
            if let Some(Guess::Moves(items)) = &mut doubt.guess {
                read_with(items, letters);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.commands.is_empty() && self.doubts.is_empty()
    }

    /// It holds moves or commands, and nothing to ask about.
    pub fn is_clear(&self) -> bool {
        !self.is_empty() && self.doubts.is_empty()
    }
}

/// The same words, read as a reply to a desk.
#[derive(Clone, Debug)]
pub struct DeskReply {
    pub games: Vec<GameLines>,
    /// The lines that name no game.
    pub rest: Result<Typed, Complaint>,
}

/// All lines that begin with one label and a colon. The label may be no game's id, as in `PS: thanks`.
#[derive(Clone, Debug)]
pub struct GameLines {
    pub label: String,
    pub body: Result<Typed, Complaint>,
}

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

fn read_with(items: &mut [Item], letters: &Letters) {
    for item in items {
        if let Item::Try(written, _) | Item::Promote(written) = item {
            letters.read(written);
        }
    }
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

/// A line that may or may not have been meant for us.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub complaint: Complaint,
    /// The line's digest, by which it is known again if it is part of a signature.
    pub line: String,
    /// What it would mean, if it was meant.
    pub guess: Option<Guess>,
}

#[derive(Clone, Debug)]
pub enum Guess {
    Moves(Vec<Item>),
    Command(Command),
}

/// What we asked about a mail, and what the reply `confirm` does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Question {
    /// The tries of the best reading, a list for each step: the first as we spell it, and later ones as they were typed.
    #[serde(skip_serializing_if = "is_default")]
    pub tries: Vec<Vec<String>>,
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

    pub fn moves(&self, letters: &Letters) -> Vec<Item> {
        let mut items = Vec::new();
        for list in &self.tries {
            if !items.is_empty() {
                items.push(Item::Then);
            }
            items.extend(list.iter().filter_map(|word| spelt(word)).map(|written| Item::Try(written, Gap::Separator)));
        }
        if let Some(later) = items.iter().position(|item| matches!(item, Item::Then)) {
            read_with(&mut items[later..], letters);
        }
        items
    }
}

/// Reads a try as we spell it ourselves.
pub fn spelt(word: &str) -> Option<Written> {
    match word.strip_prefix("promote ") {
        Some(letter) => Written::promote(letter.parse().ok()?),
        None => Written::parse(word.trim_start_matches("push "), false),
    }
}
