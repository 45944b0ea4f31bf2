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
            (Step::Drop(kind, to), form) => return form == Form::Drop(kind, to),
            (Step::Castle(m), Form::Castle { short }) => return short == (m.to > m.from),
            (Step::Move(m) | Step::Push(m) | Step::Castle(m), _) => m,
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
                let is_castling =
                    mover == Kind::KING && m.from.rank() == m.to.rank() && m.from.file().abs_diff(m.to.file()) > 1;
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
            if exact.names(played) && !exact.is_advance_for_a_capture(played, variant)
                || exact.names_castling_onto_partner(played, variant)
            {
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
        if pattern.piece.is_none() && pattern.file.is_none() && variant.pawns(Side::White).only_step_straight() {
            pattern.file = Some(pattern.to.file());
        }
        Form::Numeric(pattern)
    }

    /// A bare square is a pawn's advance.
    fn is_advance_for_a_capture(&self, played: &Judged, variant: &Variant) -> bool {
        let (Form::Numeric(Pattern { piece: None, file: None, .. }), Step::Move(m)) = (self.form, played.step) else {
            return false;
        };
        let (grid, side) = (variant.grid(), if m.to.rank() > m.from.rank() { Side::White } else { Side::Black });
        let Some(from) = grid.cell(m.from) else { return false };
        let steps = variant.reach(Kind::PAWN.of(side)).leaps(from);
        (steps.captures & !steps.quiet).meets(grid.bit(m.to))
    }

    fn names_castling_onto_partner(&self, played: &Judged, variant: &Variant) -> bool {
        let (Form::Numeric(pattern), Step::Move(m), Some(Kind::KING)) = (self.form, played.step, played.piece) else {
            return false;
        };
        let is_from_king = (pattern.file, pattern.rank) == (Some(m.from.file()), Some(m.from.rank()));
        let mut castlings = Side::BOTH.into_iter().flat_map(|side| variant.castlings(side));
        is_from_king && castlings.any(|castling| castling.steps.contains(&played.step) && castling.rook == pattern.to)
    }

    /// How much it says of a move. Of two words that name the same one, the greater leaves fewer others open.
    pub fn exactness(&self, variant: &Variant) -> u32 {
        match self.likeliest(variant) {
            Form::Numeric(Pattern { file, rank, promotion, .. }) => {
                1 + u32::from(file.is_some()) + u32::from(rank.is_some()) + 3 * u32::from(promotion.is_some())
            }
            Form::Move { .. } | Form::Castle { .. } | Form::Promote(_) | Form::Drop(..) | Form::Shorthand(_) => 3,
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
            Form::Castle { .. } | Form::Promote(_) | Form::Drop(..) | Form::Shorthand(_) => [None, None],
        };
        readings.into_iter().flatten()
    }
}

impl View {
    /// Whether `written` names the square that it starts from, and this view shows a piece of the viewer's there.
    pub fn moves_own_piece(&self, written: &Written) -> bool {
        let board = self.board();
        let mut origins = written.patterns().filter_map(|pattern| Square::new(pattern.file?, pattern.rank?));
        origins.any(|from| board.own(from, self.side).is_some())
    }
}
