//! The letters that a language gives to the orthodox pieces, for reading and writing tries.

use serde::{Deserialize, Serialize};

use super::Written;
use super::written::{Form, Native, Pattern, without_suffixes};
use crate::board::{Kind, file_of};
use crate::variant::Variant;

const ENGLISH: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];
const FIGURINES: [char; 5] = ['♔', '♕', '♖', '♗', '♘'];

/// A language's letters for the king, queen, rook, bishop and knight. By default they are the English ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letters([String; 5]);

impl Default for Letters {
    fn default() -> Letters {
        Letters(ENGLISH.map(String::from))
    }
}

impl std::fmt::Display for Letters {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0.join(" "))
    }
}

/// In capitals, and with Latin letters for the Cyrillic ones that look the same.
fn folded(text: &str) -> String {
    text.to_uppercase().chars().map(latin_look_alike).collect()
}

fn latin_look_alike(letter: char) -> char {
    let mut pairs = "АВЕКМНОРСТХ".chars().zip("ABEKMHOPCTX".chars());
    pairs.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
}

impl Letters {
    /// Five different words of one or two letters.
    pub fn parse(text: &str) -> Option<Letters> {
        let letters: [String; 5] = text.split_whitespace().map(String::from).collect::<Vec<_>>().try_into().ok()?;
        let is_short = |letter: &String| letter.chars().count() <= if letter.is_ascii() { 1 } else { 2 };
        let is_unique = |letter: &String| letters.iter().filter(|other| folded(other) == folded(letter)).count() == 1;
        letters.iter().all(|letter| is_short(letter) && is_unique(letter)).then_some(Letters(letters))
    }

    /// For writing in a game. Where one of its other pieces has a letter of these, the orthodox piece gets its
    /// figurine.
    pub fn in_variant(&self, variant: &Variant) -> Letters {
        let mut letters = self.clone();
        for (index, letter) in letters.0.iter_mut().enumerate() {
            let is_taken = |kind: Kind| variant.piece(kind).is_some_and(|piece| !piece.orthodox);
            if Kind::from_letter(ENGLISH[index]).is_some_and(is_taken) {
                *letter = ENGLISH[index].to_string();
            } else if folded(letter).parse().ok().and_then(Kind::from_letter).is_some_and(is_taken) {
                *letter = FIGURINES[index].to_string();
            }
        }
        letters
    }

    /// What stands for the piece with that English letter.
    pub fn of(&self, english: char) -> String {
        let index = ENGLISH.iter().position(|&letter| letter == english);
        index.map_or_else(|| english.to_string(), |index| self.0[index].clone())
    }

    /// The same for a piece that is held or dropped. A pawn has a letter there, so where that is another piece's too,
    /// both get their figurines.
    pub fn in_hand(&self, english: char) -> String {
        match ENGLISH.iter().position(|&letter| letter == english) {
            Some(index) if self.0[index] == "P" => FIGURINES[index].to_string(),
            None if english == 'P' && self.0.iter().any(|letter| letter == "P") => '♙'.to_string(),
            _ => self.of(english),
        }
    }

    /// Rewrites steps as this crate spells them, where every capital is a piece.
    pub fn write(&self, spelt: &str) -> String {
        let (mut written, mut characters) = (String::with_capacity(spelt.len()), spelt.chars().peekable());
        while let Some(character) = characters.next() {
            match ENGLISH.iter().position(|&letter| letter == character) {
                _ if characters.peek() == Some(&'@') => written.push_str(&self.in_hand(character)),
                Some(index) => written.push_str(&self.0[index]),
                None => written.push(character),
            }
        }
        written
    }

    /// Whether each is one Latin letter that is no pawn's, so that a board can be drawn with them.
    pub fn suit_a_board(&self) -> bool {
        self.0.iter().all(|letter| letter.is_ascii() && letter != "P")
    }

    fn kind_at_start(&self, text: &str) -> Option<Kind> {
        // A Latin `Kp` is a king that goes to the p-file.
        let has_two = text.chars().take(2).any(|c| !c.is_ascii());
        let fits =
            |letter: &String| folded(text).starts_with(&folded(letter)) && (has_two || letter.chars().count() == 1);
        let longest =
            (0..5).filter(|&index| fits(&self.0[index])).max_by_key(|&index| self.0[index].chars().count())?;
        Kind::from_letter(ENGLISH[longest])
    }

    /// Adds to a try what it means in these letters.
    pub fn read(&self, written: &mut Written) {
        let bare = without_suffixes(written.text()).trim_end_matches(')');
        let last_letter = bare.chars().next_back().map(String::from).unwrap_or_default();
        let (mut form, mut rival) = (written.form, None);
        let is_drop = matches!(form, Form::Drop(..));
        let mut replace = |kind: &mut Kind, text: &str| {
            let Some(meant) = self.kind_at_start(text) else { return };
            // But in a drop, nobody writes a pawn's letter where their own language has it for a knight.
            let is_written = is_drop || *kind != Kind::PAWN;
            let is_rival = text.starts_with(|c: char| c.is_ascii()) && *kind != meant && is_written;
            rival = rival.or(is_rival.then_some(*kind));
            *kind = meant;
        };
        match &mut form {
            Form::Promote(kind) => replace(kind, &last_letter),
            Form::Drop(kind, _) => replace(kind, bare),
            Form::Move { as_piece, as_file, .. } => {
                if let Some(kind) = as_piece.as_mut().and_then(|pattern| pattern.piece.as_mut()) {
                    replace(kind, bare);
                }
                for kind in [as_piece, as_file].into_iter().filter_map(|pattern| pattern.as_mut()?.promotion.as_mut()) {
                    replace(kind, &last_letter);
                }
            }
            Form::Castle { .. } | Form::Numeric(_) | Form::Shorthand(_) => {}
        }
        written.native = (form != written.form).then_some(Native { form, rival });
    }
}

impl Written {
    /// The try as the player's own letters mean it; and as it stands, if that names another piece of this variant.
    pub(crate) fn meanings(&self, variant: &Variant) -> Vec<Written> {
        let (mut own, mut as_it_stands) = (self.clone(), self.clone());
        (as_it_stands.form, as_it_stands.native) = (self.with_pawns_file(self.form, variant), None);
        let Some(Native { form, rival }) = self.native else { return vec![as_it_stands] };
        (own.form, own.native) = (self.with_pawns_file(form, variant), None);
        let is_never_held = |form| matches!(form, Form::Drop(kind, _) if kind == variant.king() && variant.has_check());
        match rival.and_then(|kind| variant.piece(kind)) {
            Some(_) if is_never_held(own.form) => vec![as_it_stands],
            Some(_) if !is_never_held(as_it_stands.form) => vec![own, as_it_stands],
            _ => vec![own],
        }
    }

    /// Where pawns are unorthodox, any file may stand before a pawn's square, as in `exe5`.
    fn with_pawns_file(&self, form: Form, variant: &Variant) -> Form {
        let Form::Move { as_piece: Some(pattern), as_file: None, lead } = form else { return form };
        let file = self.text().chars().next().and_then(|letter| file_of(letter.to_ascii_lowercase()));
        if variant.type_of(Kind::PAWN).orthodox || file.is_none() || pattern.file.is_some() || pattern.rank.is_some() {
            return form;
        }
        Form::Move { as_piece: Some(pattern), as_file: Some(Pattern { piece: None, file, ..pattern }), lead }
    }
}
