//! The words that a language has for the commands.

use fluent_bundle::FluentArgs;

use super::{Words, say};
use crate::command::{Usage, Vocabulary, Word};
use crate::model::GameId;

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
        let heading = say!(self, "game-headline", game = "\0", named = false, opponent = "\0", news = "");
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

    /// Whether an id starts with the reader's word for a game, as `game-1` does, and so needs none before it.
    pub fn names_a_game(&self, id: &GameId) -> bool {
        let first_word = id.as_str().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        self.phrases(Word::Game).iter().any(|word| word.eq_ignore_ascii_case(first_word))
    }

    pub fn shorthand_lesson(&self, example: Option<&str>) -> String {
        say!(self, "lesson-shorthand", example = self.step(example.unwrap_or("e2-e4")))
    }

    pub fn example(&self, usage: &Usage) -> String {
        say!(self, &format!("example-{}", usage.word.name()))
    }

    pub fn meaning(&self, usage: &Usage) -> String {
        say!(self, &format!("usage-{}", usage.word.name()))
    }
}
