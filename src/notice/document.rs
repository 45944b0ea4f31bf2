//! A mail's content, before it is text or HTML.

use crate::model::Verbatim;
use crate::views::{Diagram, TextTable};

pub(super) struct Document {
    /// What the mail is about and what is wanted: its first line.
    pub headline: String,
    /// The same, with what matters first, since inboxes cut a subject short.
    pub subject: String,
    pub blocks: Vec<Block>,
    pub attachments: Vec<Attachment>,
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
    /// A link that is too long to show, where it can be hidden.
    LinkButton {
        text: String,
        url: String,
    },
    /// Only HTML has them, so a sentence must ask for the same.
    Buttons(Vec<Button>),
    /// A line for each game of a desk: what it is called, and how it stands.
    Index(Vec<(String, String)>),
    /// Somebody's own words.
    Quote(String),
    /// A line for each try, with whether it was accepted.
    Verdicts(Vec<(String, bool)>),
    /// The same for a long list, which HTML sets small.
    ManyVerdicts(Vec<(String, bool)>),
    List(Vec<String>),
    Board(Box<Diagram>),
    Table(TextTable),
    /// A table of turns, of which a long game's HTML has room for only the latest.
    Moves(TextTable),
}

/// It opens a reply.
pub(super) struct Button {
    pub text: String,
    pub reply: String,
}

pub(super) struct Attachment {
    pub name: String,
    pub media_type: &'static str,
    pub content: String,
}

impl Block {
    pub fn verbatim(verbatim: &Verbatim) -> Vec<Block> {
        let mut blocks = Vec::from_iter(verbatim.quote.clone().map(Block::Quote));
        blocks.extend(verbatim.paragraphs.iter().cloned().map(Block::Text));
        blocks
    }
}

impl Attachment {
    pub fn text(name: &str, extension: &str, content: String) -> Attachment {
        let media_type = match extension {
            "pgn" => return Attachment::pgn(name, content),
            "json" => "application/json",
            _ => "application/octet-stream",
        };
        Attachment { name: format!("{name}.{extension}"), media_type, content }
    }

    pub fn pgn(name: impl std::fmt::Display, content: String) -> Attachment {
        Attachment { name: format!("{name}.pgn"), media_type: "application/x-chess-pgn", content }
    }
}

impl Document {
    pub fn new(headline: impl Into<String>, blocks: Vec<Block>) -> Document {
        let headline = headline.into();
        Document { subject: headline.clone(), headline, blocks, attachments: Vec::new() }
    }

    pub fn with(mut self, attachment: Attachment) -> Document {
        self.attachments.push(attachment);
        self
    }

    pub fn diagrams(&self) -> impl Iterator<Item = &Diagram> {
        self.blocks.iter().filter_map(|block| if let Block::Board(diagram) = block { Some(&**diagram) } else { None })
    }
}
