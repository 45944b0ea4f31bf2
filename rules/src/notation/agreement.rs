//! Comparing a written move with a game's record, for a player who repeats the score.

use super::Written;
use super::written::{Form, Lead, Pattern};
use crate::board::{Kind, Side, Square, Step};
use crate::play::{Judged, View};
use crate::variant::Variant;

impl Written {
    /// Whether this is a way to write a step that was played.
    pub fn names(&self, played: &Judged) -> bool {
        let mut own = self.clone();
        own.form = self.native.map_or(self.form, |native| native.form);
        own.names_as_it_stands(played) || self.names_as_it_stands(played)
    }

    fn names_as_it_stands(&self, played: &Judged) -> bool {
        let m = match (played.step, self.form) {
            (Step::Promote(kind), form) => return form == Form::Promote(kind),
            (Step::Move(m) | Step::Push(m), _) => m,
        };
        let mover = played.piece.unwrap_or(Kind::PAWN);
        let fits = |pattern: Pattern| {
            let is_from_to = pattern.file.is_some() && pattern.rank.is_some();
            pattern.to == m.to
                && pattern.file.is_none_or(|file| file == m.from.file())
                && pattern.rank.is_none_or(|rank| rank == m.from.rank())
                && pattern.promotion.is_none_or(|kind| Some(kind) == m.promotion)
                && pattern.piece.map_or(is_from_to || mover == Kind::PAWN, |kind| kind == mover)
        };
        match self.form {
            Form::Castle { short } => {
                let is_castling = mover == Kind::KING && m.from.file().abs_diff(m.to.file()) > 1;
                is_castling && short == (m.to.file() > m.from.file())
            }
            _ => self.patterns().any(fits),
        }
    }

    /// Like [`Written::names`], for a condition, where nothing else confirms the reading: `Bxc6` is not `bxc6`, and
    /// `d5` is no capture.
    pub fn names_strictly(&self, played: &Judged, variant: &Variant) -> bool {
        let mut exact = self.clone();
        exact.native = None;
        for meaning in self.meanings(variant) {
            exact.form = meaning.likeliest(variant);
            if exact.names(played) || exact.names_castling_onto_partner(played, variant) {
                return true;
            }
        }
        false
    }

    /// The one reading that a condition has. A move's is given as [`Form::Numeric`], which has a single pattern.
    pub(super) fn likeliest(&self, variant: &Variant) -> Form {
        let form = self.native.map_or(self.form, |native| native.form);
        let Form::Move { as_piece, as_file, lead } = form else { return form };
        let is_in_variant = |pattern: &Pattern| pattern.piece.is_some_and(|kind| variant.piece(kind).is_some());
        let pattern =
            if lead == Lead::File { as_file.or(as_piece) } else { as_piece.filter(is_in_variant).or(as_file) };
        let Some(mut pattern) = pattern else { return form };
        if pattern.piece.is_none() && pattern.file.is_none() {
            pattern.file = Some(pattern.to.file());
        }
        Form::Numeric(pattern)
    }

    fn names_castling_onto_partner(&self, played: &Judged, variant: &Variant) -> bool {
        let (Form::Numeric(pattern), Step::Move(m), Some(Kind::KING)) = (self.form, played.step, played.piece) else {
            return false;
        };
        let is_from_king = (pattern.file, pattern.rank) == (Some(m.from.file()), Some(m.from.rank()));
        let mut castlings = Side::BOTH.into_iter().filter_map(|side| variant.castling(side, m.from, m.to));
        is_from_king && castlings.any(|castling| castling.rook == pattern.to)
    }

    /// How much it says of a move. Of two words that name the same one, the greater leaves fewer others open.
    pub fn exactness(&self, variant: &Variant) -> u32 {
        match self.likeliest(variant) {
            Form::Numeric(Pattern { file, rank, promotion, .. }) => {
                1 + u32::from(file.is_some()) + u32::from(rank.is_some()) + 3 * u32::from(promotion.is_some())
            }
            Form::Move { .. } | Form::Castle { .. } | Form::Promote(_) | Form::Shorthand(_) => 3,
        }
    }

    /// Whether its letter may be either of two pieces, and no square of origin tells which.
    pub fn has_two_pieces(&self, variant: &Variant) -> bool {
        let is_from_to = self.patterns().any(|pattern| pattern.file.is_some() && pattern.rank.is_some());
        let is_file = matches!(self.form, Form::Move { as_file: Some(_), lead: Lead::File, .. });
        self.meanings(variant).len() > 1 && !is_from_to && !is_file
    }

    fn patterns(&self) -> impl Iterator<Item = Pattern> {
        let readings = match self.form {
            Form::Move { as_piece, as_file, .. } => [as_piece, as_file],
            Form::Numeric(pattern) => [Some(pattern), None],
            Form::Castle { .. } | Form::Promote(_) | Form::Shorthand(_) => [None, None],
        };
        readings.into_iter().flatten()
    }
}

impl View {
    /// Whether `written` names the square that it starts from, and this view shows a piece of the viewer's there.
    pub fn moves_own_piece(&self, written: &Written) -> bool {
        let own = self.board().side(self.side);
        let mut origins = written.patterns().filter_map(|pattern| Square::new(pattern.file?, pattern.rank?));
        origins.any(|from| own.contains(from))
    }
}
