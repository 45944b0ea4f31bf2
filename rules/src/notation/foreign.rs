//! The letters that other languages give to the orthodox pieces.

use super::Written;
use super::written::{Form, Pattern};
use crate::board::Kind;
use crate::variant::Variant;

/// Dutch, German, French, Spanish, Italian and Russian letters, each with the English one. `R` is left out: it is a
/// king in some of them, but far more often the English rook.
const LETTERS: [(char, char); 12] = [
    ('P', 'N'),
    ('S', 'N'),
    ('C', 'N'),
    ('L', 'B'),
    ('F', 'B'),
    ('A', 'B'),
    ('T', 'R'),
    ('D', 'Q'),
    ('К', 'N'),
    ('С', 'B'),
    ('Л', 'R'),
    ('Ф', 'Q'),
];

/// The word as a speaker of another language would mean it, unless its letter is a piece of this variant.
pub(super) fn reading(written: &Written, variant: &Variant) -> Option<Pattern> {
    let Form::Move { as_piece: Some(pattern), .. } = written.form else { return None };
    let &(letter, english) = LETTERS.iter().find(|(letter, _)| written.text().starts_with(*letter))?;
    let is_king = ["Кр", "Кp", "КР"].iter().any(|start| written.text().starts_with(start));
    let is_in_variant = pattern.piece.is_some_and(|kind| kind != Kind::PAWN && variant.piece(kind).is_some());
    let is_taken = is_king || letter.is_ascii() && is_in_variant;
    let meant = Kind::from_letter(english).filter(|&kind| variant.piece(kind).is_some_and(|piece| piece.orthodox))?;
    (!is_taken).then_some(Pattern { piece: Some(meant), ..pattern })
}
