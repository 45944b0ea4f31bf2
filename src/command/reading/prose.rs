//! The lines that are neither moves nor commands: asking about them, or quoting them in the answer.

use super::{Owner, Reading, Typed};
use crate::command::draft::Run;
use crate::command::sentence::Sentence;
use crate::command::shape::Shape;
use crate::command::text::OpenText;
use crate::command::wrap::{Wrap, ends_sentence};
use crate::command::{Guess, Word};
use crate::model::{Command, Item, Problem};

/// Looking for a misspelt command is slow, and one is not to be expected further down than this.
const SLIPS_WITHIN: usize = 50;
/// Further down, a "not" is more likely a part of a signature.
const REFUSAL_WITHIN: usize = 3;
const LONGEST_WISH_FOR_A_PREVIEW: usize = 8;

fn is_remark(line: &str) -> bool {
    line.contains(' ') && line.ends_with(['.', '!', '?'])
}

/// A line that may be the end of the sentence above it.
pub(super) struct Tail {
    pub guess: Option<Guess>,
}

impl<'a> Reading<'a> {
    pub(super) fn read_prose(&mut self, owner: Owner, line: &Typed<'a>, is_held_back: bool) {
        let sentence = Sentence::new(self.grammar, line.text);
        let is_tail = self.prose_above.is_some() && line.wrap != Wrap::Impossible;
        if !is_tail && !is_held_back && self.open_message_without_colon(owner, line) {
            return;
        }
        let has_content = self.has_content;
        let may_slip = self.prose_lines < SLIPS_WITHIN;
        let is_near_start = self.prose_lines < REFUSAL_WITHIN;
        let draft = self.draft(owner);
        let slip = if may_slip { sentence.slip() } else { None };
        let is_short = sentence.words().count() <= LONGEST_WISH_FOR_A_PREVIEW;
        draft.hints_at_preview |= is_short && (sentence.has(Word::Preview) || sentence.starts_with(&[Word::Careful]))
            || slip.as_ref().is_some_and(|slip| slip.word == Word::Preview);

        if is_near_start && sentence.refuses() {
            draft.refusing_words.get_or_insert_with(|| line.text.to_owned());
        }
        draft.has_words_at_list |= draft.run == Run::Ahead || draft.run == Run::Inside && line.is_adjacent;
        let near_move = if draft.run == Run::Past { None } else { sentence.near_move() };
        draft.end_run();
        if let Some(words) = near_move {
            // Below a misspelt `next:` stands no move for now.
            let is_misspelt = slip.is_some_and(|slip| slip.is_marked && slip.word != Word::Preview);
            let guess = if is_misspelt { None } else { sentence.named_move().map(Guess::Moves) };
            let offers_draw = guess.is_some() && sentence.has(Word::Draw);
            self.doubt(owner, Problem::NotAMove.about(words), line.text, guess);
            if offers_draw {
                self.doubt(owner, Problem::NotAMove.about(words), line.text, Some(Guess::Command(Command::Draw)));
            }
            return;
        }
        draft.part.has_remark |= is_remark(line.text);
        if let Some(slip) = slip {
            draft.slips.push((slip, line.text.to_owned()));
        }

        // A greeting is no sentence.
        let is_sentence = line.text.split(' ').count() > 3 || line.text.ends_with(['.', ':']);
        self.opens_with_prose |= is_sentence && !has_content;
        self.is_in_signature |= has_content;
        self.prose_lines += 1;
        self.is_holding_back = is_held_back || self.is_holding_back && line.is_adjacent;
        let may_be_message = self.is_holding_back || self.has_message && is_remark(line.text);
        if may_be_message || owner != Owner::Main || self.may_be_for_us(&sentence) {
            self.leave_unused(line.text);
        }
        if line.text.contains(char::is_alphanumeric) {
            self.next_prose_above = Some(line.text);
        }
    }

    pub(super) fn may_be_for_us(&self, sentence: &Sentence) -> bool {
        sentence.has_command_word()
            || sentence.has_square()
            || sentence.words().any(|word| self.scene.game(word).is_some())
    }

    fn open_message_without_colon(&mut self, owner: Owner, line: &Typed<'a>) -> bool {
        let Some(words) = self.grammar.vocabulary.strip(line.text, Word::Say) else { return false };
        let words = words.trim_start_matches([',', ';', '-', ' ']);
        if !words.contains(char::is_alphanumeric) {
            return false;
        }
        let mut text = OpenText::new(Word::Say, words, line.text);
        text.is_guess = true;
        self.open_text(owner, text);
        true
    }

    /// Asks about words that go on with the tries or the command above them, as in "Qh5 / is tempting".
    pub(super) fn ask_if_sequel(&mut self, line: &Typed) -> bool {
        let Some(owner) = self.act_above else { return false };
        let is_sequel = line.is_adjacent
            && line.shape.is_prose()
            && line.text.starts_with(char::is_lowercase)
            && !self.is_footer(line.text)
            && Sentence::new(self.grammar, line.text).starts_with(&[Word::Sequel]);
        if is_sequel {
            self.draft(owner).end_run();
            self.draft(owner).withdraw_endings();
            self.doubt(owner, Problem::MaybeSequel.about(line.text), line.text, None);
        }
        is_sequel
    }

    /// Whether moves or a command may be the end of the words on the line above.
    pub(super) fn tail_of_prose(&self, line: &Typed) -> Option<Tail> {
        let above = self.prose_above.filter(|above| !ends_sentence(above))?;
        let sentence = Sentence::new(self.grammar, above);
        let is_marked = matches!(line.shape, Shape::Text(..) | Shape::Plan(_));
        let is_wrapped = line.shape.may_be_tail(line.wrap) && !above.ends_with(':');
        let is_cut = line.is_adjacent && !is_marked && sentence.ends_with(&[Word::Connector, Word::Negation]);
        let Shape::Moves(list) = &line.shape else {
            return (is_wrapped || is_cut).then(|| Tail { guess: line.shape.guess() });
        };
        // Such as a note without its colon, or "My plan for later:".
        let for_later = [Word::Note, Word::Plan, Word::Next, Word::If, Word::Moderator];
        let is_open = line.is_adjacent || above.ends_with(':');
        let announces = above.ends_with(':') && for_later.into_iter().any(|word| sentence.has(word));
        let is_misspelt = above.ends_with(':') && sentence.slip().is_some_and(|slip| for_later.contains(&slip.word));
        if is_open && (sentence.starts_with(&for_later) || announces || is_misspelt) {
            return Some(Tail { guess: None });
        }
        let is_bare_square = matches!(list.items.first(), Some(Item::Try(first, _)) if first.text().len() == 2);
        if is_bare_square && line.is_adjacent && (sentence.ends_with_piece() || sentence.ends_with(&[Word::To])) {
            let whole = format!("{above} {}", line.text);
            return Some(Tail { guess: Sentence::new(self.grammar, &whole).named_move().map(Guess::Moves) });
        }
        (is_wrapped || is_cut).then(|| Tail { guess: line.shape.guess() })
    }
}
