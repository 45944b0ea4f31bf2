//! Reading a mail with another language's words for the commands. Who wrote is not yet known here, so the club is
//! given a reading for each language, and picks the one that the player has chosen.

use super::{command, desk, moves, typed};
use crate::model::{Complaint, Problem, Reading};
use crate::words::Vocabulary;

/// No command's word, with its spaces, has more characters.
const LONGEST_PHRASE: usize = 30;
/// No line that we need to look into has more bytes.
const LONGEST_LINE: usize = 5000;

/// `None` if the mail has none of the words.
pub(super) fn read(subject: &str, lines: &[String], vocabulary: &Vocabulary, most_tries: usize) -> Option<Reading> {
    let (mut english, mut is_in_free_text) = (Vec::new(), false);
    for line in lines {
        let translated = whole_line(line, vocabulary);
        let near_miss = || about_the_result(line, vocabulary).filter(|_| !is_in_free_text);
        let line = translated.or_else(near_miss).unwrap_or_else(|| line.clone());
        is_in_free_text = !line.is_empty() && (is_in_free_text || has_free_text(&line));
        english.push(line);
    }
    let english_subject = as_command(subject, vocabulary);
    if english == lines && english_subject.is_none() {
        return None;
    }
    let mut reading = Reading {
        subject_command: command::parse(english_subject.as_deref().unwrap_or(subject)),
        body: typed::read(&english, most_tries),
        desk_reply: desk::read(&english, most_tries),
    };
    for doubt in reading.body.iter_mut().flat_map(|typed| &mut typed.doubts) {
        quote_as_typed(&mut doubt.complaint, &english, lines);
    }
    Some(reading)
}

fn has_free_text(line: &str) -> bool {
    let text = desk::split_label(line).map_or(line, |(_, rest)| rest);
    command::parse(text).is_some_and(|mut command| typed::free_text(&mut command).is_some())
}

fn quote_as_typed(complaint: &mut Complaint, english: &[String], typed: &[String]) {
    let quote = |line: &str| Problem::Empty.about(line).quote;
    if let Some(index) = english.iter().position(|line| quote(line) == complaint.quote) {
        complaint.quote = quote(&typed[index]);
    }
}

/// The line in English, if that makes it a command or moves. On a desk it may begin with a game's id.
fn whole_line(line: &str, vocabulary: &Vocabulary) -> Option<String> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let translate = |text: &str| {
        let command = as_command(text, vocabulary);
        as_moves(command.as_deref().unwrap_or(text), vocabulary).or(command)
    };
    translate(line).or_else(|| {
        let (label, rest) = desk::split_label(line)?;
        Some(format!("{label}: {}", translate(rest)?))
    })
}

fn as_command(line: &str, vocabulary: &Vocabulary) -> Option<String> {
    let line = line.trim_start_matches(['¡', '"', '«', '*', ' ']).trim_end_matches(['»', ' ']);
    let word_ends =
        line.char_indices().chain([(line.len(), ' ')]).take(LONGEST_PHRASE).filter(|(_, c)| !c.is_alphanumeric());
    for (end, _) in word_ends.collect::<Vec<_>>().into_iter().rev() {
        let (phrase, rest) = line.split_at(end);
        let Some(keyword) = vocabulary.english_for(phrase) else { continue };
        // The computer is the one opponent with a name in each language, and help may be on any command.
        let is_argument = |word: &&str| keyword == "help" || keyword == "challenge" && *word == "computer";
        let english = keyword.to_owned() + &with_words_replaced(rest, vocabulary, is_argument);
        if command::parse(&english).is_some() {
            return Some(english);
        }
    }
    None
}

/// A list of tries, alone or in a plan or a preview, with its joining words in English.
fn as_moves(line: &str, vocabulary: &Vocabulary) -> Option<String> {
    let english = with_words_replaced(line, vocabulary, |word| matches!(*word, "then" | "or"));
    let is_moves =
        || moves::parse(&english).is_some() || command::parse(&english).is_some() && !has_free_text(&english);
    (english != line && is_moves()).then_some(english)
}

/// "Remis?" must raise the same question as "draw?".
fn about_the_result(line: &str, vocabulary: &Vocabulary) -> Option<String> {
    if line.len() > LONGEST_LINE || has_free_text(line) {
        return None;
    }
    let plain = line.replace(['¿', '¡'], "");
    let english = with_words_replaced(&plain, vocabulary, |word| matches!(*word, "draw" | "resign"));
    (english != plain && command::about_the_result(&english).is_some()).then_some(english)
}

fn with_words_replaced(text: &str, vocabulary: &Vocabulary, is_wanted: impl Fn(&&str) -> bool) -> String {
    let mut words = Vec::new();
    for word in text.split(' ') {
        let bare = word.trim_matches(|c: char| !c.is_alphanumeric());
        words.push(
            vocabulary
                .english_for(bare)
                .filter(&is_wanted)
                .map_or_else(|| word.to_owned(), |english| word.replacen(bare, english, 1)),
        );
    }
    words.join(" ")
}
