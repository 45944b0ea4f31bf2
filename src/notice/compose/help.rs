//! What can be sent.

use serde_json::json;

use super::lessons::other_words;
use super::voice::Voice;
use crate::command::{TOPICS, USAGE, Usage, Word};
use crate::notice::document::{Block, Document};
use crate::words::{Words, say};

/// The commands that the first page of help shows.
const ESSENTIALS: [Word; 6] = [Word::Challenge, Word::Status, Word::Draw, Word::Resign, Word::Say, Word::Desk];
/// Those that are no commands, but that a player needs as well.
const SMALL_WORDS: [Word; 8] = [Word::Yes, Word::No, Word::Or, Word::Then, Word::Else, Word::Any, Word::On, Word::Off];

fn commands(voice: &Voice, is_shown: impl Fn(&Usage) -> bool) -> Option<Block> {
    let mut table = voice.table(say!(voice, "help-title"), &["help-column-command", "help-column-meaning"]);
    for usage in USAGE.iter().filter(|usage| is_shown(usage)) {
        table.push(json!([voice.example(usage), voice.meaning(usage)]));
    }
    (!table.rows.is_empty()).then_some(Block::Table(table))
}

/// The words that the reader's language has for the commands.
pub(super) fn own_words(voice: &Voice) -> Vec<Block> {
    let mut table = voice.table(say!(voice, "own-words-title"), &["own-words-column-english", "language-name"]);
    for word in USAGE.iter().map(|usage| usage.word).chain(SMALL_WORDS) {
        let english = Words::english().phrases(word);
        let mut own = voice.phrases(word);
        own.retain(|phrase| !english.contains(phrase));
        if !own.is_empty() {
            table.push(json!([word.name(), voice.list(own)]));
        }
    }
    if table.rows.is_empty() {
        return Vec::new();
    }
    vec![Block::Table(table), Block::Small(say!(voice, "own-words-note"))]
}

pub(super) fn overview(voice: &Voice) -> Document {
    let mut blocks = vec![
        Block::Text(say!(voice, "help-intro")),
        Block::Prompt(say!(voice, "help-prompt")),
        Block::Text(say!(voice, "help-basics")),
    ];
    blocks.extend(commands(voice, |usage| ESSENTIALS.contains(&usage.word)));
    let mut topics = voice.table(say!(voice, "help-topics-title"), &["help-column-command", "help-column-topic"]);
    for topic in TOPICS {
        let command = format!("{} {}", voice.word(Word::Help), voice.word(topic));
        topics.push(json!([command, say!(voice, &format!("topic-{}", topic.name()))]));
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
pub(super) fn on(voice: &Voice, keyword: &str) -> Document {
    let mut blocks = Vec::new();
    let (word, topic) = match (TOPICS.into_iter().find(|topic| topic.name() == keyword), Usage::named(keyword)) {
        (Some(topic), _) => (topic, topic),
        (None, Some(usage)) => {
            blocks.push(Block::Text(say!(
                voice,
                "help-on",
                example = voice.example(usage),
                meaning = voice.meaning(usage)
            )));
            (usage.word, usage.topic)
        }
        (None, None) => return overview(voice),
    };
    blocks.push(Block::Text(say!(voice, &format!("topic-{}-text", topic.name()))));
    blocks.extend(commands(voice, |usage| usage.topic == topic));
    if topic == Word::Challenges {
        blocks.push(Block::Table(other_words(voice)));
    }
    Document::new(say!(voice, "help-on-headline", keyword = voice.word(word)), blocks)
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
