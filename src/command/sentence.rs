//! A line that is neither moves nor a command, and what it may have been meant as.

use super::moves::{split_number, without_bullet};
use super::shape::Shape;
use super::spelling::{resembles_move, without_smiley};
use super::vocabulary::{folded, split_word};
use super::{Grammar, Usage, Word};
use crate::letter::PICTURE;
use crate::model::{Command, Item};

const PUNCTUATION: [char; 14] = ['.', ':', '!', '?', '(', ')', '"', '¿', '¡', '«', '»', '*', '_', '。'];
const REFUSALS: [Word; 3] = [Word::No, Word::Negation, Word::Decline];
const FIGURINES: &str = "♔♕♖♗♘♙♚♛♜♝♞♟";
const LONGEST_REFUSAL: usize = 6;
/// A line with more words than this is a sentence, and no slip of a command.
const LONGEST_COMMAND: usize = 12;

pub(super) struct Sentence<'a> {
    grammar: &'a Grammar<'a>,
    line: &'a str,
    terms: Vec<Term<'a>>,
}

/// A word, or a phrase of the vocabulary.
struct Term<'a> {
    text: &'a str,
    meanings: &'a [Word],
}

/// A command that a line comes near to.
pub(super) struct Slip {
    pub word: Word,
    /// The command, if the line says no more than that.
    pub meant: Option<Command>,
    /// The line's first word has a colon, as a command's would.
    pub is_marked: bool,
    /// The line also holds a word such as "not".
    pub is_denied: bool,
}

impl Term<'_> {
    fn is(&self, word: Word) -> bool {
        self.meanings.contains(&word)
    }

    fn is_any(&self, words: &[Word]) -> bool {
        words.iter().any(|&word| self.is(word))
    }

    fn command(&self) -> Option<Word> {
        self.meanings.iter().copied().find(|&word| Usage::of(word).is_some())
    }

    fn is_idle(&self) -> bool {
        self.is_any(&[Word::Filler, Word::Please]) || !self.text.contains(char::is_alphanumeric)
    }
}

impl<'a> Sentence<'a> {
    pub fn new(grammar: &'a Grammar<'a>, line: &'a str) -> Sentence<'a> {
        let unbulleted = without_bullet(without_smiley(line));
        let mut rest = split_number(unbulleted).map_or(unbulleted, |(_, rest)| rest);
        let mut terms = Vec::new();
        loop {
            rest = rest.trim_start_matches(|c| [' ', ',', ';'].contains(&c) || PUNCTUATION.contains(&c));
            if rest.is_empty() {
                return Sentence { grammar, line, terms };
            }
            let (word, after_word) = rest.split_at(rest.find([' ', ',', ';']).unwrap_or(rest.len()));
            let (meanings, after) = match grammar.vocabulary.phrases(rest).first() {
                // With no round's number in the line, it is a farewell.
                Some(([Word::Bye], _)) if !line.contains(|c: char| c.is_ascii_digit()) => (&[][..], after_word),
                Some(&(meanings, after)) if !resembles_move(word) => (meanings, after),
                _ => (&[][..], after_word),
            };
            let text = rest.split_at(rest.len() - after.len()).0;
            terms.push(Term { text: text.trim_end().trim_end_matches(PUNCTUATION), meanings });
            rest = after;
        }
    }

    pub fn has(&self, word: Word) -> bool {
        self.terms.iter().any(|term| term.is(word))
    }

    pub fn starts_with(&self, words: &[Word]) -> bool {
        self.terms.first().is_some_and(|term| term.is_any(words))
    }

    pub fn ends_with(&self, words: &[Word]) -> bool {
        let is_closed = self.line.ends_with(|c: char| !c.is_alphanumeric());
        !is_closed && self.terms.last().is_some_and(|term| term.is_any(words))
    }

    /// Whether it says no: at its start, or in a few words.
    pub fn refuses(&self) -> bool {
        let is_short = self.terms.len() <= LONGEST_REFUSAL;
        self.starts_with(&REFUSALS) || is_short && self.terms.iter().any(|term| term.is_any(&REFUSALS))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().map(|term| term.text)
    }

    pub fn has_command_word(&self) -> bool {
        self.terms.iter().any(|term| term.command().is_some())
    }

    pub fn starts_with_command_word(&self) -> bool {
        self.terms.first().is_some_and(|term| term.command().is_some())
    }

    /// Also one that is glued to other words, as in `plan:Nf3` and `1.e4`.
    pub fn has_square(&self) -> bool {
        self.words().flat_map(|word| word.split(['.', ':', '/', '(', '-', '='])).any(|word| self.is_move(word))
            || self
                .terms
                .iter()
                .any(|term| self.is_move(term.text) || term.is_any(&[Word::CastleShort, Word::CastleLong]))
            || self.terms.iter().any(|term| term.is_any(&Word::SHORTHAND))
    }

    fn is_move(&self, word: &str) -> bool {
        word.contains(char::is_alphabetic) && self.grammar.written(word, false).is_some()
    }

    /// The English letter of the piece that a word or a sign stands for. A picture's piece is not known.
    fn piece(&self, term: &Term) -> Option<Option<char>> {
        if let Some(letter) = self.grammar.vocabulary.piece(term.text) {
            return Some(Some(letter));
        }
        // As in "king moves to f1".
        if term.is(Word::KingMoves) {
            return Some(Some('K'));
        }
        let sign: char = term.text.parse().ok()?;
        if let Some(index) = FIGURINES.chars().position(|figurine| figurine == sign) {
            return Some("KQRBNP".chars().nth(index % 6));
        }
        let is_own_letter = "KQRBN".chars().any(|english| self.grammar.letters.of(english) == term.text);
        let is_letter = is_own_letter || sign.is_uppercase() && term.meanings.is_empty();
        (sign == PICTURE || is_letter).then_some(None)
    }

    /// Whether a bare square on the next line may be where a piece goes: "Knight", or "my knight to".
    pub fn ends_with_piece(&self) -> bool {
        let last = self.terms.iter().rfind(|term| !term.is(Word::To));
        let is_closed = self.line.ends_with(['.', '!', '?']);
        // A capital at the end of a longer line is more likely an initial.
        let is_initial = |term: &Term| self.terms.len() > 2 && self.piece(term) == Some(None);
        !is_closed && last.is_some_and(|term| self.piece(term).is_some() && !is_initial(term))
    }

    /// The part to ask about, if the line may have been meant as a try.
    pub fn near_move(&self) -> Option<&'a str> {
        let (first, last) = (self.terms.first()?, self.terms.last()?);
        if self.is_move(first.text) || resembles_move(first.text) {
            let unread = self.grammar.list(self.line).rest.split([' ', ',', ';']).next();
            return Some(unread.filter(|word| resembles_move(word)).unwrap_or(self.line));
        }
        let is_labelled = self.line.rsplit_once(':').is_some_and(|(_, rest)| self.grammar.moves(rest.trim()).is_some());
        let has_move = self.terms.iter().any(|term| self.is_move(term.text));
        let is_shorthand = first.is_any(&Word::SHORTHAND);
        let starts_with_piece = if is_shorthand { has_move } else { self.piece(first).is_some() && self.has_square() };
        let is_special = first.is_any(&[Word::Castle, Word::CastleShort, Word::CastleLong, Word::Promote]);
        let is_short = self.line.split(' ').count() <= 4 || self.terms.len() <= 3;
        let goes_on = first.is_any(&[Word::Or, Word::Then, Word::Else, Word::Play])
            && self.terms.get(1).is_some_and(|term| resembles_move(term.text) || self.piece(term).is_some());
        let is_near = is_labelled && self.is_move(last.text)
            || starts_with_piece
            || is_short && (self.is_move(last.text) || is_special || is_shorthand)
            || self.grammar.resembles_shorthand(self.line)
            || goes_on && self.has_square();
        is_near.then_some(self.line)
    }

    /// The one move that it names, as in "knight to f3" or "from e2 to e4, please".
    pub fn named_move(&self) -> Option<Vec<Item>> {
        let is_for_later = [Word::Negation, Word::No, Word::If, Word::Next, Word::Plan, Word::Note, Word::Say];
        if self.terms.iter().any(|term| term.is_any(&is_for_later)) {
            return None;
        }
        let places: Vec<usize> = (0..self.terms.len()).filter(|&index| self.is_move(self.terms[index].text)).collect();
        let pieces: Vec<&Term> = self.terms.iter().filter(|term| self.piece(term).is_some()).collect();
        let text = |index: usize| self.terms[index].text;
        let names_no_piece = |index: usize| text(index).trim_start_matches('x').chars().count() == 2;
        match (&places[..], &pieces[..]) {
            (&[from, to], _) if names_no_piece(from) && names_no_piece(to) && self.has(Word::To) => {
                self.grammar.moves(&format!("{}-{}", text(from), text(to)))
            }
            (&[only], _) if !names_no_piece(only) => self.grammar.moves(text(only)),
            (&[square], []) if self.leaves_no_room_for_a_piece(square) => self.grammar.moves(text(square)),
            (&[square], [piece]) => {
                let letter = match self.piece(piece)? {
                    Some('P') => String::new(),
                    Some(english) => self.grammar.letters.of(english),
                    None => piece.text.to_owned(),
                };
                self.grammar.moves(&format!("{letter}{}", text(square)))
            }
            _ => None,
        }
    }

    /// A word that we do not know may be a piece's name, as in "horse to f3".
    fn leaves_no_room_for_a_piece(&self, square: usize) -> bool {
        let is_known = |term: &Term| term.is_idle() || term.is_any(&[Word::Play, Word::Connector]);
        let (before, after) = self.terms.split_at(square);
        let nearest = before.iter().rfind(|term| !term.is_any(&[Word::To, Word::On, Word::At]));
        nearest.is_none_or(is_known) && after[1..].iter().all(is_known)
    }

    /// The command that it may have been meant as.
    pub fn slip(&self) -> Option<Slip> {
        if self.terms.len() > LONGEST_COMMAND {
            return None;
        }
        let (word, meant) = self.about_the_result().or_else(|| self.misspelt()).or_else(|| self.among_other_words())?;
        let is_denied = self.terms.iter().any(|term| term.is_any(&REFUSALS));
        Some(Slip { word, meant, is_marked: self.is_marked(), is_denied })
    }

    fn is_marked(&self) -> bool {
        split_word(self.line).1.trim_start().starts_with(':')
    }

    /// A short sentence that may offer or refuse a draw, or resign.
    fn about_the_result(&self) -> Option<(Word, Option<Command>)> {
        let (word, most_words) = if self.has(Word::Draw) { (Word::Draw, 8) } else { (Word::Resign, 5) };
        if !self.has(word) || self.terms.len() > most_words {
            return None;
        }
        let says_only =
            |words: &[Word]| self.terms.iter().all(|term| term.is(word) || term.is_idle() || term.is_any(words));
        let meant = match word {
            Word::Draw if says_only(&[Word::Accept, Word::Yes]) => Some(Command::Draw),
            Word::Draw if says_only(&REFUSALS) => Some(Command::Decline),
            // "Resign?" may be meant for the opponent.
            Word::Resign if says_only(&[]) && !self.line.contains('?') => Some(Command::Resign),
            _ => None,
        };
        Some((word, meant))
    }

    /// Its first word is a command's, or nearly.
    fn misspelt(&self) -> Option<(Word, Option<Command>)> {
        const LONGEST_KEYWORD: usize = 24;
        let first = self.terms.first().filter(|term| term.text.chars().count() <= LONGEST_KEYWORD)?;
        let word = match first.command() {
            Some(word) => word,
            None if first.meanings.is_empty() => self.nearest_command(&folded(first.text))?,
            None => return None,
        };
        let takes_nothing = self.grammar.whole_line(word, "").is_some() && self.grammar.whole_line(word, "a").is_none();
        if takes_nothing && self.terms.len() > 1 {
            return None;
        }
        let rest = self.line.split_once(first.text).map_or("", |(_, rest)| rest).trim_start_matches([':', ',', ' ']);
        let meant = match word {
            Word::Say | Word::Note | Word::Moderator if !rest.is_empty() => {
                Some(super::text::command(word, rest.to_owned()))
            }
            _ => self.command_of(word, rest.trim_end_matches(PUNCTUATION)),
        };
        Some((word, meant))
    }

    fn nearest_command(&self, typed: &str) -> Option<Word> {
        let mut nearest: Option<(usize, Word)> = None;
        for (keyword, word) in self.grammar.vocabulary.keywords() {
            // A short word is close to too many others.
            let slips =
                if keyword.chars().count() > 5 { 2 } else { usize::from(self.terms.len() <= 2 || self.is_marked()) };
            let distance = strsim::damerau_levenshtein(typed, keyword);
            if distance <= slips && nearest.is_none_or(|(least, _)| distance < least) {
                nearest = Some((distance, *word));
            }
        }
        nearest.map(|(_, word)| word)
    }

    /// As in "send the games, please".
    fn among_other_words(&self) -> Option<(Word, Option<Command>)> {
        if self.terms.len() > 4 {
            return None;
        }
        let word = self.terms.iter().find_map(Term::command)?;
        let says_no_more = self.terms.iter().all(|term| term.is(word) || term.is_idle());
        Some((word, if says_no_more { self.command_of(word, "") } else { None }))
    }

    fn command_of(&self, word: Word, rest: &str) -> Option<Command> {
        match self.grammar.whole_line(word, rest)? {
            Shape::Command(command) => Some(command),
            _ => None,
        }
    }
}
