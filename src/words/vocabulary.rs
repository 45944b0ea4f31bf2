//! The words that a language has for the commands.

use fluent_bundle::FluentArgs;

use super::{Words, say};
use crate::command::{Usage, Vocabulary, Word};

const PIECES: [(&str, char); 6] =
    [("king", 'K'), ("queen", 'Q'), ("rook", 'R'), ("bishop", 'B'), ("knight", 'N'), ("pawn", 'P')];

impl Words {
    /// Adds all that a reader of this language can type.
    pub(super) fn teach(&self, vocabulary: &mut Vocabulary) {
        for &word in Word::ALL {
            for phrase in self.phrases(word) {
                vocabulary.add(&phrase, word);
            }
        }
        for (name, letter) in PIECES {
            vocabulary.add_piece(&self.piece_called(name), letter);
        }
        // Whatever heading a desk prints is a label.
        let heading = say!(self, "game-headline", game = "\0", opponent = "\0", news = "");
        if let [before_id, before_opponent, _] = heading.split('\0').collect::<Vec<_>>()[..] {
            vocabulary.add_heading(before_id, before_opponent);
        }
    }

    pub fn phrases(&self, word: Word) -> Vec<String> {
        let all = self.format(&word.message(), &FluentArgs::new());
        all.split(',').map(str::trim).filter(|phrase| !phrase.is_empty()).map(String::from).collect()
    }

    /// The one that our mails use.
    pub fn word(&self, word: Word) -> String {
        self.phrases(word).into_iter().next().unwrap_or_else(|| word.name().to_owned())
    }

    pub fn example(&self, usage: &Usage) -> String {
        say!(self, &format!("example-{}", usage.word.name()))
    }

    pub fn meaning(&self, usage: &Usage) -> String {
        say!(self, &format!("usage-{}", usage.word.name()))
    }
}
