//! What can be sent.

use serde_json::json;

use super::lessons::other_words;
use super::voice::Voice;
use crate::model::{TOPICS, TRANSLATED, USAGE, Usage};
use crate::notice::document::{Block, Document};
use crate::words::say;

/// The commands that the first page of help shows.
const ESSENTIALS: [&str; 6] = ["challenge", "status", "draw", "resign", "say", "desk"];

fn commands(voice: &Voice, is_shown: impl Fn(&Usage) -> bool) -> Option<Block> {
    let mut table = voice.table(say!(voice, "help-title"), &["help-column-command", "help-column-meaning"]);
    for usage in USAGE.iter().filter(|usage| is_shown(usage)) {
        table.push(json!([usage.example, voice.meaning(usage)]));
    }
    (!table.rows.is_empty()).then_some(Block::Table(table))
}

/// The words that the reader's language has for the commands.
pub(super) fn own_words(voice: &Voice) -> Vec<Block> {
    let mut table = voice.table(say!(voice, "own-words-title"), &["own-words-column-english", "language-name"]);
    for english in TRANSLATED {
        let own = voice.command_words(english);
        if !own.is_empty() {
            table.push(json!([english, voice.list(own)]));
        }
    }
    if table.rows.is_empty() {
        return Vec::new();
    }
    let note = say!(voice, "own-words-note", chosen = voice.has_chosen_language, language = voice.language());
    vec![Block::Table(table), Block::Small(note)]
}

pub(super) fn overview(voice: &Voice) -> Document {
    let mut blocks = vec![
        Block::Text(say!(voice, "help-intro")),
        Block::Prompt(say!(voice, "help-prompt")),
        Block::Text(say!(voice, "help-basics")),
    ];
    blocks.extend(commands(voice, |usage| ESSENTIALS.contains(&usage.keyword())));
    let mut topics = voice.table(say!(voice, "help-topics-title"), &["help-column-command", "help-column-topic"]);
    for topic in TOPICS {
        topics.push(json!([format!("help {topic}"), say!(voice, &format!("topic-{topic}"))]));
    }
    blocks.push(Block::Table(topics));
    blocks.extend(own_words(voice));
    blocks.push(voice.language_offer());
    if let Some(reader) = voice.reader {
        blocks.push(Block::Small(say!(voice, "help-name", name = voice.name(reader))));
    }
    Document::new(say!(voice, "help-headline"), blocks)
}

/// A command is explained along with the rest of its topic.
pub(super) fn on(voice: &Voice, word: &str) -> Document {
    let command = USAGE.iter().find(|usage| usage.keyword() == word && !TOPICS.contains(&word));
    let topic = command.map_or(word, |usage| usage.topic);
    if !TOPICS.contains(&topic) {
        return overview(voice);
    }
    let mut blocks = Vec::from_iter(
        command
            .map(|usage| Block::Text(say!(voice, "help-on", example = usage.example, meaning = voice.meaning(usage)))),
    );
    blocks.push(Block::Text(say!(voice, &format!("topic-{topic}-text"))));
    blocks.extend(commands(voice, |usage| usage.topic == topic));
    if topic == "challenges" {
        blocks.push(Block::Table(other_words(voice)));
    }
    Document::new(say!(voice, "help-on-headline", keyword = word), blocks)
}

pub(super) fn welcome(voice: &Voice) -> Document {
    let blocks = vec![
        Block::Text(say!(voice, "help-intro")),
        Block::Prompt(say!(voice, "welcome-prompt")),
        Block::Text(say!(voice, "welcome-more")),
        voice.language_offer(),
    ];
    Document::new(say!(voice, "welcome-headline"), blocks)
}
