//! Cutting a file of PGN into games, each with its tags and the words of its main line. It knows no chess.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// In one game, and so in one line.
const MOST_BYTES: usize = 1_000_000;
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Default)]
pub struct Score {
    /// Where it starts in the file.
    pub line: usize,
    tags: Vec<(String, String)>,
    pub tokens: Vec<Token>,
    /// What its moves end with. A game that breaks off has none.
    pub result: Option<String>,
    pub is_too_long: bool,
    bytes: usize,
}

pub enum Token {
    Move(String),
    Comment(String),
}

impl Score {
    /// `None` also where it says that it is not known.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(own, _)| own == name)?;
        Some(value.trim()).filter(|value| !value.chars().all(|c| "?.".contains(c)))
    }

    fn is_begun(&self) -> bool {
        !self.tags.is_empty() || self.has_moves()
    }

    fn has_moves(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Move(_)))
    }
}

pub struct Scores<R> {
    file: R,
    line: usize,
    whole: VecDeque<Score>,
    score: Score,
    /// The comment that the last line left open.
    comment: Option<String>,
    /// How many variations are open.
    depth: usize,
}

impl<R: BufRead> Iterator for Scores<R> {
    type Item = io::Result<Score>;

    fn next(&mut self) -> Option<io::Result<Score>> {
        let mut bytes = Vec::new();
        while self.whole.is_empty() {
            bytes.clear();
            match (&mut self.file).take(MOST_BYTES as u64).read_until(b'\n', &mut bytes) {
                Ok(0) => {
                    self.end_game();
                    break;
                }
                Ok(MOST_BYTES) => {
                    let cause = format!("line {} is over 1 MB long; is this PGN?", self.line + 1);
                    return Some(Err(io::Error::other(cause)));
                }
                Ok(_) => {}
                Err(error) => return Some(Err(error)),
            }
            for line in String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).split('\r') {
                self.line += 1;
                // Files that were joined have a byte order mark in their midst, and old ones end with Ctrl-Z.
                self.read_line(line.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{1a}".contains(c)));
            }
        }
        self.whole.pop_front().map(Ok)
    }
}

impl<R> Scores<R> {
    pub fn new(file: R) -> Scores<R> {
        Scores { file, line: 0, whole: VecDeque::new(), score: Score::default(), comment: None, depth: 0 }
    }

    fn end_game(&mut self) {
        let score = std::mem::take(&mut self.score);
        if score.is_begun() {
            self.whole.push_back(score);
        }
        (self.comment, self.depth) = (None, 0);
    }

    fn read_line(&mut self, line: &str) {
        // A comment that was never closed must not swallow the games below it.
        if self.comment.is_some() && line.starts_with("[Event \"") {
            self.end_game();
        }
        self.score.bytes += line.len();
        if self.score.bytes > MOST_BYTES {
            self.score.is_too_long = true;
            self.score.tokens.truncate(1);
            self.score.tags.truncate(100);
        }
        if self.comment.is_none() && line.starts_with('%') {
            return;
        }
        let mut rest = line;
        while !rest.is_empty() {
            if !self.score.is_begun() {
                self.score.line = self.line;
            }
            rest = if self.comment.is_some() { self.read_comment(rest) } else { self.read_token(rest) }.trim_start();
        }
    }

    /// Each of these returns what is left of the line.
    fn read_comment<'t>(&mut self, text: &'t str) -> &'t str {
        let (words, rest) = text.split_once('}').map_or((text, None), |(words, rest)| (words, Some(rest)));
        let mut comment = self.comment.take().unwrap_or_default();
        if !self.score.is_too_long {
            comment.extend([" ", words]);
        }
        match rest {
            None => self.comment = Some(comment),
            Some(_) if self.depth == 0 && self.score.is_begun() => self.score.tokens.push(Token::Comment(comment)),
            Some(_) => {}
        }
        rest.unwrap_or_default()
    }

    fn read_token<'t>(&mut self, text: &'t str) -> &'t str {
        let mut signs = text.chars();
        match signs.next() {
            Some('[') => return self.read_tag(signs.as_str()),
            Some(';') => return "",
            Some('{') => self.comment = Some(String::new()),
            Some('(') => self.depth += 1,
            Some(')') => self.depth = self.depth.saturating_sub(1),
            // Our own files join a turn's steps with commas.
            Some(',') => {}
            _ => {
                let end = signs.as_str().find(|c: char| c.is_whitespace() || "{();,[$".contains(c));
                let (word, rest) =
                    text.split_at(text.len() - signs.as_str().len() + end.unwrap_or(signs.as_str().len()));
                if self.depth == 0 {
                    self.read_word(word);
                }
                return rest;
            }
        }
        signs.as_str()
    }

    fn read_tag<'t>(&mut self, text: &'t str) -> &'t str {
        let Some((name, quoted)) = text.split_once('"') else { return "" };
        // Some programs do not escape a quotation mark, so only one with a bracket behind it ends the value.
        let ends = quoted.split_once("\"]").or_else(|| quoted.split_once("\" ]"));
        let (value, rest) = ends.unwrap_or((quoted, ""));
        let name = name.trim();
        let is_repeated = self.score.tags.iter().take(100).any(|(own, _)| own == name && name == "Event");
        if self.score.has_moves() || is_repeated {
            self.end_game();
            self.score.line = self.line;
        }
        self.score.tags.push((name.to_owned(), value.replace("\\\"", "\"").replace("\\\\", "\\")));
        rest
    }

    fn read_word(&mut self, word: &str) {
        if RESULTS.contains(&word) {
            self.score.result = Some(word.replace('½', "1/2"));
            return self.end_game();
        }
        let after_number = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = after_number.is_empty() || after_number.starts_with(['.', '…']);
        let word = if is_numbered { after_number.trim_start_matches(['.', '…']) } else { word };
        // Signs such as `$14`, `+-` and `!?` only judge a move, and `N` marks a new one.
        let is_remark = word.starts_with('$') || !word.contains(char::is_alphanumeric) && word != "--";
        if !is_remark && !["N", "e.p.", "ep"].contains(&word) {
            self.score.tokens.push(Token::Move(word.to_owned()));
        }
    }
}
