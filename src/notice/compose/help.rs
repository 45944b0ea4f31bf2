//! What can be sent.

use serde_json::json;

use super::recipient::Recipient;
use crate::command::{TOPICS, USAGE, Usage, Word};
use crate::model::Name;
use crate::notice::document::{Block, Document};
use crate::views::rules_words_table;
use crate::words::{Words, say};

/// The commands that the first page of help shows.
const ESSENTIALS: [Word; 6] = [Word::Challenge, Word::Status, Word::Draw, Word::Resign, Word::Say, Word::Desk];
/// Those that are no commands, but that a player needs as well.
const SMALL_WORDS: [Word; 8] = [Word::Yes, Word::No, Word::Or, Word::Then, Word::Else, Word::Any, Word::On, Word::Off];

fn commands(recipient: &Recipient, is_shown: impl Fn(&Usage) -> bool) -> Option<Block> {
    let mut table = recipient.table(say!(recipient, "help-title"), &["help-column-command", "help-column-meaning"]);
    for usage in USAGE.iter().filter(|usage| is_shown(usage)) {
        table.push(json!([recipient.example(usage), recipient.meaning(usage)]));
    }
    (!table.rows.is_empty()).then_some(Block::Table(table))
}

/// The words that the reader's language has for the commands.
pub(super) fn own_words(recipient: &Recipient) -> Vec<Block> {
    let mut table = recipient.table(say!(recipient, "own-words-title"), &["own-words-column-english", "language-name"]);
    for word in USAGE.iter().map(|usage| usage.word).chain(SMALL_WORDS) {
        let english = Words::english().phrases(word);
        let mut own = recipient.phrases(word);
        own.retain(|phrase| !english.contains(phrase));
        if !own.is_empty() {
            table.push(json!([word.name(), recipient.list(own)]));
        }
    }
    if table.rows.is_empty() {
        return Vec::new();
    }
    vec![Block::Table(table), Block::Small(say!(recipient, "own-words-note"))]
}

pub(super) fn overview(recipient: &Recipient) -> Document {
    let mut blocks = vec![
        Block::Text(say!(recipient, "help-intro")),
        Block::Prompt(say!(recipient, "help-prompt")),
        Block::Text(say!(recipient, "help-basics")),
    ];
    blocks.extend(commands(recipient, |usage| ESSENTIALS.contains(&usage.word)));
    let mut topics =
        recipient.table(say!(recipient, "help-topics-title"), &["help-column-command", "help-column-topic"]);
    for topic in TOPICS {
        let command = format!("{} {}", recipient.word(Word::Help), recipient.word(topic));
        topics.push(json!([command, say!(recipient, &format!("topic-{}", topic.name()))]));
    }
    blocks.push(Block::Table(topics));
    blocks.extend(own_words(recipient));
    blocks.push(recipient.language_offer());
    if let Some(reader) = recipient.reader {
        blocks.push(Block::Small(say!(recipient, "help-name", name = recipient.name(reader))));
    }
    Document::new(say!(recipient, "help-headline"), blocks)
}

/// A command is explained along with the rest of its topic.
pub(super) fn on(recipient: &Recipient, keyword: &str) -> Document {
    let mut blocks = Vec::new();
    let (word, topic) = match (TOPICS.into_iter().find(|topic| topic.name() == keyword), Usage::named(keyword)) {
        (Some(topic), _) => (topic, topic),
        (None, Some(usage)) => {
            blocks.push(Block::Text(say!(
                recipient,
                "help-on",
                example = recipient.example(usage),
                meaning = recipient.meaning(usage)
            )));
            (usage.word, usage.topic)
        }
        (None, None) => return overview(recipient),
    };
    blocks.push(Block::Text(say!(recipient, &format!("topic-{}-text", topic.name()))));
    if topic == Word::Moves {
        blocks.extend([say!(recipient, "lesson-order-of-tries"), recipient.shorthand_lesson(None)].map(Block::Text));
    }
    blocks.extend(commands(recipient, |usage| usage.topic == topic));
    if topic == Word::Challenges {
        blocks.push(Block::Table(rules_words_table(recipient)));
    }
    Document::new(say!(recipient, "help-on-headline", keyword = recipient.word(word)), blocks)
}

pub(super) fn welcome(recipient: &Recipient) -> Document {
    let blocks = vec![
        Block::Text(say!(recipient, "help-intro")),
        Block::Prompt(say!(recipient, "welcome-prompt")),
        Block::Text(say!(recipient, "welcome-more")),
        recipient.language_offer(),
    ];
    Document::new(say!(recipient, "welcome-headline"), blocks)
}

pub(super) fn admitted(recipient: &Recipient, short_name: &Name) -> Document {
    let mut document = welcome(recipient);
    let name = recipient.reader.map(|reader| recipient.name(reader));
    document.blocks.insert(0, Block::Text(say!(recipient, "admitted", name = name, short = short_name)));
    document
}
