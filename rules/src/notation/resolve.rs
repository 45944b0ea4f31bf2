//! Turning written tries into steps, on the player's view alone. A doubt makes the whole list unreadable.

use super::written::{Form, Lead, NOT_LATIN, Pattern};
use super::{Shorthand, Unclear, Why, Written, foreign};
use crate::board::{Board, FromTo, Kind, Square, Step};
use crate::play::{Due, Lag, View};
use crate::variant::{Castling, Variant};

/// Why a word makes no step, and the steps that it may stand for.
pub(super) struct Misreading {
    pub why: Why,
    pub meant: Vec<Step>,
}

impl From<Why> for Misreading {
    fn from(why: Why) -> Misreading {
        Misreading { why, meant: Vec::new() }
    }
}

impl View {
    /// The steps that a list stands for, as tries for the step that is due. No try that [`Shorthand`] stands for is
    /// made twice.
    pub fn resolve(&self, list: &[Written]) -> Result<Vec<Step>, Unclear> {
        let variant = &self.rules.variant;
        let position = (self.rules.lag == Lag::OPEN).then(|| self.known().0.position);
        let legal = position.as_ref().map(|position| position.legal_steps(variant));
        let resolver = Resolver { view: self, variant, board: self.board(), legal };
        let (mut steps, mut expanded) = (Vec::new(), Vec::new());
        for written in list {
            if let Form::Shorthand(shorthand) = written.form {
                let mut new = resolver.expand(shorthand).map_err(|why| resolver.explain(written, why.into()))?;
                new.retain(|step| !steps.contains(step));
                steps.extend(&new);
                expanded.extend(new);
                continue;
            }
            let step = resolver.step(written).map_err(|misreading| resolver.explain(written, misreading))?;
            if let (Some(position), Step::Move(m)) = (&position, step)
                && written.is_capture
                && position.board.get(m.to).is_none()
                && !(position.en_passant.meets(variant.grid().bit(m.to)) && resolver.own(m.from) == Some(Kind::PAWN))
            {
                return Err(
                    resolver.explain(written, Misreading { why: Why::NothingToCapture(m.to), meant: vec![step] })
                );
            }
            if !expanded.contains(&step) {
                steps.push(step);
            }
        }
        match list.first() {
            Some(first) if steps.is_empty() => Err(resolver.explain(first, Why::NoTries.into())),
            _ => Ok(steps),
        }
    }

    /// Checks what can be checked before a list's step has come: that its squares and letters exist in this game.
    pub fn check_spelling(&self, list: &[Written]) -> Result<(), Unclear> {
        let variant = &self.rules.variant;
        let resolver = Resolver { view: self, variant, board: variant.start().clone(), legal: None };
        for written in list.iter().filter(|written| foreign::reading(written, variant).is_none()) {
            let meanings = written.meanings(variant);
            if !meanings.iter().any(|meaning| resolver.readings(meaning).is_ok()) {
                resolver.readings(&meanings[0]).map_err(|why| resolver.explain(written, why.into()))?;
            }
        }
        Ok(())
    }

    /// For reading the moves that the viewer expects of the opponent.
    pub fn foresight(&self) -> Foresight {
        let mut opponents = self.clone();
        opponents.side = !self.side;
        opponents.due = Some(Due::Move { number: 1, of: 1 });
        Foresight { opponents, board: self.board() }
    }
}

/// The game as the viewer's opponent would read moves in it, as far as the viewer knows the board.
#[derive(Debug)]
pub struct Foresight {
    opponents: View,
    board: Board,
}

impl Foresight {
    /// Whether two words are spellings of one move of the opponent's, as `e5` and `e7-e5` are.
    pub fn is_same_move(&self, first: &Written, second: &Written) -> bool {
        let view = &self.opponents;
        let resolver = Resolver { view, variant: &view.rules.variant, board: self.board.clone(), legal: None };
        match (resolver.step(first), resolver.step(second)) {
            (Ok(first), Ok(second)) => first == second,
            _ => first.likeliest(resolver.variant) == second.likeliest(resolver.variant),
        }
    }
}

pub(super) struct Resolver<'a> {
    pub view: &'a View,
    pub variant: &'a Variant,
    pub board: Board,
    /// In open play, the legal moves.
    pub legal: Option<Vec<Step>>,
}

impl Resolver<'_> {
    fn explain(&self, written: &Written, misreading: Misreading) -> Unclear {
        let mut spellings = Vec::new();
        for step in misreading.meant {
            let piece = if let Step::Move(m) | Step::Castle(m) = step { self.own(m.from) } else { None };
            spellings.push(step.spell(piece));
        }
        Unclear { word: written.text().to_owned(), why: misreading.why, spellings }
    }

    pub fn own(&self, square: Square) -> Option<Kind> {
        self.board.own(square, self.view.side)
    }

    pub fn name(&self, kind: Kind) -> String {
        self.variant.type_of(kind).name.clone()
    }

    /// The readings of a word that fit this variant: none for castling, drops, `promote` and shorthand, two for a doubtful capital.
    fn readings(&self, written: &Written) -> Result<Vec<Pattern>, Why> {
        match written.form {
            Form::Shorthand(Shorthand::Recapture(square)) if !self.board.holds(square) => Err(self.off_board()),
            Form::Castle { .. } | Form::Shorthand(_) => Ok(Vec::new()),
            Form::Promote(kind) => {
                self.check_promotion(kind)?;
                Ok(Vec::new())
            }
            Form::Drop(..) if !self.board.has_hands() => Err(Why::NoDrops),
            Form::Drop(kind, to) => {
                self.fit(Pattern { piece: Some(kind), file: None, rank: None, to, promotion: None })?;
                Ok(Vec::new())
            }
            Form::Numeric(_) if (self.board.files(), self.board.ranks()) != (8, 8) => Err(Why::NumericOnWideBoard),
            Form::Numeric(pattern) => Ok(vec![self.fit(pattern)?]),
            Form::Move { as_piece, as_file, lead } => {
                let as_piece = as_piece.map(|pattern| self.fit(pattern));
                let as_file = as_file.map(|pattern| self.fit(pattern));
                match (as_piece, as_file) {
                    (Some(Ok(piece)), Some(Ok(file))) => Ok(match lead {
                        Lead::Piece => vec![piece],
                        Lead::File => vec![file],
                        Lead::Either => vec![piece, file],
                    }),
                    (Some(Ok(only)), _) | (_, Some(Ok(only))) => Ok(vec![only]),
                    (_, Some(Err(misfit))) | (Some(Err(misfit)), _) => Err(misfit),
                    (None, None) => Err(Why::NotAMove),
                }
            }
        }
    }

    /// Checks that a pattern's squares and letters exist in this variant.
    fn fit(&self, pattern: Pattern) -> Result<Pattern, Why> {
        let from = Square::at(pattern.file.unwrap_or(0), pattern.rank.unwrap_or(0));
        if !self.board.holds(from) || !self.board.holds(pattern.to) {
            return Err(self.off_board());
        }
        if let Some(kind) = pattern.piece
            && self.variant.piece(kind).is_none()
        {
            return Err(if kind.letter() == NOT_LATIN { Why::NotAMove } else { Why::UnknownLetter(kind) });
        }
        if let Some(kind) = pattern.promotion {
            self.check_promotion(kind)?;
        }
        Ok(pattern)
    }

    fn off_board(&self) -> Why {
        Why::OffBoard { corner: Square::at(self.board.files() - 1, self.board.ranks() - 1) }
    }

    fn expand(&self, shorthand: Shorthand) -> Result<Vec<Step>, Why> {
        let is_never_taken = |kind| kind == self.variant.king() && self.variant.0.goals.is_king_vital;
        match (self.view.due, shorthand) {
            (Some(Due::Promotion(square)), _) => Err(Why::PromotionIsDue(square)),
            (Some(Due::Push), _) => Err(Why::PushIsDue),
            (_, Shorthand::Recapture(square)) if self.view.latest_losses().any(|lost| lost.square == square) => {
                Ok(self.view.expand(shorthand))
            }
            (_, Shorthand::Recapture(square)) if self.own(square).is_none_or(is_never_taken) => {
                Err(Why::NothingToRecapture(square))
            }
            _ => Ok(self.view.expand(shorthand)),
        }
    }

    fn check_promotion(&self, kind: Kind) -> Result<(), Why> {
        let promotions = self.variant.promotions(self.view.side);
        if promotions.contains(&kind) { Ok(()) } else { Err(Why::BadPromotion(promotions.to_vec())) }
    }

    fn step(&self, written: &Written) -> Result<Step, Misreading> {
        match &written.meanings(self.variant)[..] {
            [own, other] => choose(self.step_in_english(own), self.step_in_english(other), Why::TwoPieces),
            [own] if written.native.is_some() => self.step_in_english(own),
            [only] => self.step_in_any_language(only),
            _ => Err(Why::NotAMove.into()),
        }
    }

    /// A word that makes a move in another language too is asked about, unless its squares settle it.
    fn step_in_any_language(&self, written: &Written) -> Result<Step, Misreading> {
        let english = self.step_in_english(written);
        if !matches!(self.view.due, Some(Due::Move { .. })) {
            return english;
        }
        let Some(pattern) = foreign::reading(written, self.variant) else { return english };
        let Ok(pattern) = self.fit(pattern) else { return english };
        let is_from_to = pattern.file.is_some() && pattern.rank.is_some();
        let mut meant = match self.one_move(pattern, written.is_capture) {
            Ok(step) if is_from_to => return Ok(step),
            Ok(step) => vec![step],
            Err(misreading) if misreading.why.is_ambiguity() => misreading.meant,
            Err(_) => return english,
        };
        match english {
            Ok(step) => meant.push(step),
            Err(misreading) if misreading.why.is_ambiguity() => meant.extend(misreading.meant),
            Err(_) => {}
        }
        Err(Misreading { why: Why::OtherLanguage, meant })
    }

    fn step_in_english(&self, written: &Written) -> Result<Step, Misreading> {
        let readings = self.readings(written)?;
        match (self.view.due, written.form) {
            (Some(Due::Promotion(_)), Form::Promote(kind)) => return Ok(Step::Promote(kind)),
            (Some(Due::Promotion(square)), _) => {
                let choices = self.variant.promotions(self.view.side).iter().copied().map(Step::Promote).collect();
                return Err(Misreading { why: Why::PromotionIsDue(square), meant: choices });
            }
            (_, Form::Promote(_)) => return Err(Why::NoPromotionDue.into()),
            (Some(Due::Push), Form::Castle { .. } | Form::Drop(..)) => return Err(Why::PushIsDue.into()),
            (_, Form::Drop(kind, to)) => return Ok(Step::Drop(kind, to)),
            (_, Form::Castle { short }) => return self.castle(short),
            _ => {}
        }
        self.check_spacing(written)?;
        let reading =
            |pattern| if self.is_pushing() { self.push(pattern) } else { self.one_move(pattern, written.is_capture) };
        match readings[..] {
            [only] => reading(only),
            [as_piece, as_file] => choose(reading(as_piece), reading(as_file), Why::PieceOrFile),
            _ => Err(Why::NotAMove.into()),
        }
    }

    fn is_pushing(&self) -> bool {
        self.view.due == Some(Due::Push)
    }

    /// `f3 d4` may be one move, if a piece that could be the one to move stands on f3.
    fn check_spacing(&self, written: &Written) -> Result<(), Misreading> {
        let (Some(from), Some(to)) = (written.square(), written.spaced_to) else { return Ok(()) };
        let owner = if self.is_pushing() { !self.view.side } else { self.view.side };
        if self.board.own(from, owner).is_none() {
            return Ok(());
        }
        let joined =
            if self.is_pushing() { Step::Push(FromTo::new(from, to)) } else { Step::Move(FromTo::new(from, to)) };
        Err(Misreading { why: Why::OneMoveOrTwo { from, to }, meant: vec![joined] })
    }

    fn castle(&self, short: bool) -> Result<Step, Misreading> {
        let castling = self.view.castlings().into_iter().find(|castling| castling.is_short() == short);
        let Castling { king, steps, .. } = castling.ok_or(Why::NoCastling)?;
        if self.own(king) != Some(self.variant.king()) {
            return Err(Why::KingHasLeft(king).into());
        }
        match steps[..] {
            [only] => Ok(only),
            _ => Err(Misreading { why: Why::SeveralCastlings, meant: steps }),
        }
    }

    fn push(&self, pattern: Pattern) -> Result<Step, Misreading> {
        let owner = !self.view.side;
        let behind = pattern.to.offset(0, -owner.forward());
        let push_from = |from| Step::Push(FromTo::new(from, pattern.to));
        let misreading = |why| Misreading { why, meant: Vec::from_iter(behind.map(push_from)) };
        if pattern.piece.is_some_and(|kind| kind != Kind::PAWN) {
            return Err(Why::PushIsDue.into());
        }
        if pattern.promotion.is_some() {
            return Err(misreading(Why::PushNamesPiece));
        }
        // Where no turn is released most enemy pawns are not shown, and a push has only one origin anyway.
        let may_hold_pawn =
            |from| !self.view.rules.lag.releases_turns() || self.board.get(from) == Some(Kind::PAWN.of(owner));
        match (pattern.file, pattern.rank, behind) {
            (Some(file), Some(rank), _) => Ok(push_from(Square::at(file, rank))),
            (None, None, Some(from)) if may_hold_pawn(from) => Ok(push_from(from)),
            _ => Err(misreading(Why::NoPawnToPush)),
        }
    }

    fn one_move(&self, pattern: Pattern, is_capture: bool) -> Result<Step, Misreading> {
        let (from, to, side) = (self.origin(pattern)?, pattern.to, self.view.side);
        if let Some(castling) = self.castling_onto_partner(from, to, is_capture) {
            let own_try = castling.steps.iter().find(|step| matches!(step, Step::Castle(_)));
            return own_try.map_or_else(|| self.castle(castling.is_short()), |&step| Ok(step));
        }
        let step = |promotion| Step::Move(FromTo { from, to, promotion });
        let is_pawn = self.own(from) == Some(Kind::PAWN);
        let may_promote = is_pawn && self.variant.pawns(side).zone.meets(self.board.grid.bit(to));
        match pattern.promotion {
            None if is_pawn && self.variant.must_promote(side, to) => {
                let choices = self.variant.promotions(side).iter().map(|&kind| step(Some(kind))).collect();
                Err(Misreading { why: Why::PromotionUnnamed, meant: choices })
            }
            Some(_) if !may_promote => Err(Misreading { why: Why::DoesNotPromote, meant: vec![step(None)] }),
            promotion => Ok(step(promotion)),
        }
    }

    /// Castling may be written as the king's move onto its partner. Where the king could also take on that square, it
    /// is so read only in a shuffled game, and only without an `x`.
    fn castling_onto_partner(&self, from: Square, to: Square, is_capture: bool) -> Option<Castling> {
        let castling =
            self.view.castlings().into_iter().find(|castling| (castling.king, castling.rook) == (from, to))?;
        let is_in_place = self.own(from) == Some(self.variant.king()) && self.own(to) == Some(castling.partner);
        let king = self.variant.king().of(self.view.side);
        let could_take = self.variant.reach(king).scope(self.board.grid.cell(from)?).meets(self.board.grid.bit(to));
        let is_ordinary_try =
            could_take && (is_capture || !self.variant.is_shuffled() || self.view.has_moved_from([from, to]));
        (is_in_place && !is_ordinary_try).then_some(castling)
    }
}

/// Settles a word that has two readings.
fn choose(first: Result<Step, Misreading>, second: Result<Step, Misreading>, why: Why) -> Result<Step, Misreading> {
    match (first, second) {
        (Ok(first), Ok(second)) if first == second => Ok(first),
        (Ok(only), Err(other)) | (Err(other), Ok(only)) if !other.why.is_ambiguity() => Ok(only),
        (Err(first), Err(second)) => {
            Err(if second.why.is_ambiguity() && !first.why.is_ambiguity() { second } else { first })
        }
        (first, second) => {
            let mut meant = Vec::new();
            for reading in [first, second] {
                match reading {
                    Ok(step) => meant.push(step),
                    Err(misreading) => meant.extend(misreading.meant),
                }
            }
            Err(Misreading { why, meant })
        }
    }
}
