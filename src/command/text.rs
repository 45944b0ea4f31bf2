//! `say:`, `note:`, `moderator:` and `order:`, and which further lines are a part of their text.

use super::reading::{Claim, Typed};
use super::sentence::Sentence;
use super::shape::Shape;
use super::spelling::is_address;
use super::wrap::{Wrap, ends_sentence};
use super::{Answer, Grammar, Scene, Word};
use crate::letter::PICTURE;
use crate::model::Command;

/// A telephone number has at least so many digits, and a date no more than eight.
const FEWEST_PHONE_DIGITS: usize = 7;
/// A name or a closing has no more words: "Sent from my iPhone".
const LONGEST_CLOSING: usize = 4;

pub(super) fn command(word: Word, text: String) -> Command {
    let text = text.replace(PICTURE, "");
    match word {
        Word::Say => Command::Say(text),
        Word::Note if text.is_empty() => Command::Note(None),
        Word::Note => Command::Note(Some(text)),
        Word::Order => Command::Order(text),
        _ => Command::Moderator(text),
    }
}

/// A text that the next line may go on with.
pub(super) struct OpenText<'a> {
    pub word: Word,
    pub text: String,
    pub first_line: &'a str,
    /// Its colon was left out.
    pub is_guess: bool,
    last_line: &'a str,
    /// It is a note that lists moves, one below the other.
    lists_moves: bool,
}

impl<'a> OpenText<'a> {
    pub fn new(word: Word, text: &str, line: &'a str) -> OpenText<'a> {
        OpenText { word, text: text.to_owned(), first_line: line, is_guess: false, last_line: line, lists_moves: false }
    }

    pub fn take(&mut self, line: &Typed<'a>) {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(line.text);
        self.lists_moves = matches!(line.shape, Shape::Moves(_));
        self.last_line = line.text;
    }

    pub fn claim(&self, grammar: &Grammar, scene: &Scene, line: &Typed) -> Claim {
        if self.word == Word::Order {
            return self.claim_for_order(grammar, line);
        }
        let (after_colon, after_comma) = (self.last_line.ends_with(':'), self.last_line.ends_with(','));
        let is_in_reach = line.is_adjacent || after_colon || after_comma && line.shape.is_prose();
        if !is_in_reach {
            return Claim::None;
        }
        let ends_on_connector =
            Sentence::new(grammar, self.last_line).ends_with(&[Word::Connector, Word::Negation, Word::Play]);
        let is_unfinished = after_colon || after_comma || ends_on_connector;
        let wrap = if ends_sentence(self.last_line) { Wrap::Impossible } else { line.wrap };
        match &line.shape {
            Shape::Text(..) | Shape::Plan(_) => Claim::None,
            Shape::Moves(_) if self.word == Word::Note && (after_colon || after_comma || self.lists_moves) => {
                Claim::Own
            }
            // It may answer the question that the text ends with.
            Shape::Answer(Answer::Yes | Answer::No) => Claim::HeldBack,
            Shape::Prose => self.claim_words(&Sentence::new(grammar, line.text), scene, line, is_unfinished, wrap),
            // Nobody keeps a note for a game that they end.
            Shape::Command(Command::Resign | Command::Abort) if self.word == Word::Note => Claim::Doubtful,
            shape if is_unfinished || shape.may_be_tail(wrap) => Claim::Doubtful,
            _ => Claim::None,
        }
    }

    /// An order is shown before it is carried out, so a line that may be its end is taken for that.
    fn claim_for_order(&self, grammar: &Grammar, line: &Typed) -> Claim {
        if matches!(line.shape, Shape::Text(..)) || !line.is_adjacent && !self.text.is_empty() {
            return Claim::None;
        }
        let is_option = |word: &str| word.starts_with('-') && word.contains(char::is_alphabetic);
        let is_in_quotes = self.text.matches('"').count() % 2 == 1;
        let lacks_value = self.text.ends_with("-reason") || self.text.is_empty();
        let adds_option = line.text.split(' ').next().is_some_and(is_option);
        let is_unfinished = Sentence::new(grammar, self.last_line).ends_with(&[Word::Connector, Word::On, Word::At]);
        let starts_afresh = line.text.starts_with(char::is_uppercase) && !is_unfinished;
        let is_wrapped = line.wrap != Wrap::Impossible && !starts_afresh && !ends_sentence(self.last_line);
        if is_in_quotes || lacks_value || adds_option || is_wrapped {
            Claim::Own
        } else if line.shape.is_prose() {
            Claim::HeldBack
        } else {
            Claim::None
        }
    }

    fn claim_words(&self, sentence: &Sentence, scene: &Scene, line: &Typed, is_unfinished: bool, wrap: Wrap) -> Claim {
        if !line.text.contains(char::is_alphanumeric) {
            return Claim::None;
        }
        let is_cut = is_unfinished || wrap != Wrap::Impossible;
        let is_signature = has_address(sentence) || has_phone_number(line.text) || sentence.has(Word::Disclaimer);
        let is_for_us = sentence.near_move().is_some() || has_command(sentence, line.text);
        let names_something = sentence.has_square() || sentence.words().any(|word| scene.game(word).is_some());
        if self.word != Word::Say {
            let is_closing = is_signature || is_closing(line.text);
            return if is_cut && line.is_adjacent || self.text.is_empty() || !is_for_us && !is_closing {
                Claim::Own
            } else {
                Claim::HeldBack
            };
        }
        if is_signature || is_for_us || names_something {
            return match is_cut {
                true if is_signature || is_for_us => Claim::Doubtful,
                true => Claim::OwnInDoubt,
                false => Claim::HeldBack,
            };
        }
        if !is_closing(line.text) || self.text.is_empty() || self.last_line.ends_with([':', ',']) && line.is_adjacent {
            return Claim::Own;
        }
        if wrap == Wrap::Likely || is_unfinished && line.is_adjacent { Claim::OwnInDoubt } else { Claim::HeldBack }
    }
}

/// Most commands are everyday words, so in the midst of a line only some of them count.
fn has_command(sentence: &Sentence, line: &str) -> bool {
    let weighty = [Word::Draw, Word::Resign, Word::Plan, Word::Note, Word::Preview, Word::Moderator];
    let starts_as_condition = sentence.starts_with(&[Word::If, Word::Next]) && !line.contains(':');
    let is_led = sentence.starts_with_command_word() && !starts_as_condition;
    is_led
        || weighty.into_iter().any(|word| sentence.has(word))
        || line.contains(':') && sentence.has_command_word()
        || sentence.slip().is_some_and(|slip| slip.is_marked)
}

fn has_address(sentence: &Sentence) -> bool {
    sentence
        .words()
        .any(|word| is_address(word) || word.contains("//") || word.to_ascii_lowercase().starts_with("www."))
}

fn has_phone_number(line: &str) -> bool {
    let mut numbers = line.split(|c: char| !c.is_ascii_digit() && !" +-./()".contains(c));
    numbers.any(|number| number.matches(|c: char| c.is_ascii_digit()).count() >= FEWEST_PHONE_DIGITS)
}

/// Like a name, a closing or a line of a signature: short, with a capital or a number first, and no sentence.
fn is_closing(line: &str) -> bool {
    let starts_small = line.starts_with(char::is_lowercase);
    !starts_small && !ends_sentence(line) && line.split(' ').count() <= LONGEST_CLOSING
}
