//! A mail's content, before it is text or HTML.

use lagmail_rules::{Board, Side, Square, Variant};

use crate::model::Table;

pub(super) struct Document {
    /// What the mail is about and what is wanted: its first line.
    pub headline: String,
    /// The same, with what matters first, since inboxes cut a subject short.
    pub subject: String,
    pub blocks: Vec<Block>,
    pub attachment: Option<Attachment>,
}

pub(super) enum Block {
    Heading(String),
    /// Begins one game of several.
    Section(String),
    Text(String),
    /// What the reader should do next.
    Prompt(String),
    Small(String),
    Link {
        text: String,
        url: String,
    },
    /// Somebody's own words.
    Quote(String),
    /// A line for each try, with whether it was accepted.
    Verdicts(Vec<(String, bool)>),
    List(Vec<String>),
    Board(Box<Diagram>),
    Table(Table),
    /// A table of turns, of which a long game's HTML has room for only the latest.
    Moves(Table),
}

pub(super) struct Attachment {
    pub name: String,
    pub media_type: &'static str,
    pub content: String,
}

pub(super) struct Diagram {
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
        let (released, own, endangered) = Default::default();
        Diagram { variant: variant.clone(), board, side, released, own, endangered, caption: caption.to_owned() }
    }
}

impl Document {
    pub fn new(headline: impl Into<String>, blocks: Vec<Block>) -> Document {
        let headline = headline.into();
        Document { subject: headline.clone(), headline, blocks, attachment: None }
    }

    pub fn diagrams(&self) -> impl Iterator<Item = &Diagram> {
        self.blocks.iter().filter_map(|block| if let Block::Board(diagram) = block { Some(&**diagram) } else { None })
    }
}

/// Keeps any text to one line, so that it cannot start a header or pass for a line of ours.
pub(super) fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}
