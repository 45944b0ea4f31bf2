//! Turning written tries into steps, on the player's view alone. A doubt makes the whole list unreadable.

use crate::notation::{Form, Lead, Pattern};
use crate::square::{Squares, each};
use crate::{Board, Due, Kind, Lag, Move, Square, Step, Variant, View, Written};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why}")]
pub struct Unreadable {
    pub word: String,
    pub why: String,
    /// From-to spellings of what may have been meant.
    pub spellings: Vec<String>,
}

/// Why a word makes no step, and the steps that it may stand for.
struct Doubt {
    why: String,
    meant: Vec<Step>,
    /// The word has several readings, rather than none.
    ambiguous: bool,
}

fn doubt<T>(why: impl Into<String>, meant: Vec<Step>) -> Result<T, Doubt> {
    Err(Doubt { why: why.into(), meant, ambiguous: false })
}

fn ambiguous<T>(why: impl Into<String>, meant: Vec<Step>) -> Result<T, Doubt> {
    Err(Doubt { why: why.into(), meant, ambiguous: true })
}

impl View {
    /// The steps that a list stands for, as tries for the step that is due.
    pub fn resolve(&self, list: &[Written]) -> Result<Vec<Step>, Unreadable> {
        let legal = (self.rules.lag == Lag::OPEN).then(|| self.known().0.position.legal_moves(&self.rules.variant));
        let reader = Reader { view: self, variant: &self.rules.variant, board: self.board(), legal };
        list.iter().map(|written| reader.step(written).map_err(|doubt| reader.explain(written, doubt))).collect()
    }

    /// Checks what can be checked before a list's step has come: that its squares and letters exist in this game.
    pub fn check_spelling(&self, list: &[Written]) -> Result<(), Unreadable> {
        let variant = &self.rules.variant;
        let reader = Reader { view: self, variant, board: variant.start().clone(), legal: None };
        list.iter()
            .try_for_each(|written| reader.readings(written).map(drop).map_err(|doubt| reader.explain(written, doubt)))
    }
}

struct Reader<'a> {
    view: &'a View,
    variant: &'a Variant,
    board: Board,
    /// In open play, the legal moves.
    legal: Option<Vec<Move>>,
}

impl Reader<'_> {
    fn explain(&self, written: &Written, doubt: Doubt) -> Unreadable {
        let spell = |step: &Step| match step {
            Step::Move(m) => step.spell(self.own(m.from)),
            _ => step.spell(None),
        };
        Unreadable {
            word: written.text().to_owned(),
            why: doubt.why,
            spellings: doubt.meant.iter().map(spell).collect(),
        }
    }

    fn own(&self, square: Square) -> Option<Kind> {
        self.board.get(square).filter(|piece| piece.side == self.view.side).map(|piece| piece.kind)
    }

    /// The readings of a word that fit this variant: none for castling and `promote`, two for a doubtful capital.
    fn readings(&self, written: &Written) -> Result<Vec<Pattern>, Doubt> {
        match written.form {
            Form::Castle { .. } => Ok(Vec::new()),
            Form::Promote(kind) => self.check_promotion(kind).map(|()| Vec::new()),
            Form::Numeric(pattern) if (self.board.files(), self.board.ranks()) == (8, 8) => {
                self.fit(pattern).map(|p| vec![p])
            }
            Form::Numeric(_) => doubt("numeric notation is for boards of 8 by 8 only", Vec::new()),
            Form::Move { as_piece, as_file, lead } => {
                match (as_piece.map(|p| self.fit(p)), as_file.map(|p| self.fit(p))) {
                    (Some(Ok(piece)), Some(Ok(file))) => Ok(match lead {
                        Lead::Piece => vec![piece],
                        Lead::File => vec![file],
                        Lead::Either => vec![piece, file],
                    }),
                    (Some(Ok(only)), _) | (_, Some(Ok(only))) => Ok(vec![only]),
                    (_, Some(Err(misfit))) | (Some(Err(misfit)), _) => Err(misfit),
                    (None, None) => doubt("that is not a move", Vec::new()),
                }
            }
        }
    }

    fn fit(&self, pattern: Pattern) -> Result<Pattern, Doubt> {
        let from = Square::at(pattern.file.unwrap_or(0), pattern.rank.unwrap_or(0));
        if !self.board.holds(from) || !self.board.holds(pattern.to) {
            let corner = Square::at(self.board.files() - 1, self.board.ranks() - 1);
            return doubt(format!("this board runs from a1 to {corner}"), Vec::new());
        }
        if let Some(kind) = pattern.piece.filter(|&kind| self.variant.piece(kind).is_none()) {
            return doubt(format!("this game has no piece with the letter {}", kind.letter()), Vec::new());
        }
        pattern.promotion.map_or(Ok(()), |kind| self.check_promotion(kind)).map(|()| pattern)
    }

    fn check_promotion(&self, kind: Kind) -> Result<(), Doubt> {
        let promotions = &self.variant.0.promotions;
        if promotions.contains(&kind) {
            return Ok(());
        }
        let letters: Vec<String> = promotions.iter().map(|kind| kind.letter().to_string()).collect();
        doubt(format!("a pawn can become only one of {}", letters.join(", ")), Vec::new())
    }

    fn step(&self, written: &Written) -> Result<Step, Doubt> {
        let readings = self.readings(written)?;
        match (self.view.due, written.form) {
            (Some(Due::Promotion(_)), Form::Promote(kind)) => return Ok(Step::Promote(kind)),
            (Some(Due::Promotion(square)), _) => {
                let choices = self.variant.0.promotions.iter().copied().map(Step::Promote).collect();
                return doubt(format!("first name the piece for your pawn on {square}"), choices);
            }
            (_, Form::Promote(_)) => return doubt("no pawn of yours is waiting to be promoted", Vec::new()),
            (Some(Due::Push), Form::Castle { .. }) => return doubt(PUSH_IS_DUE, Vec::new()),
            (_, Form::Castle { short }) => return self.castle(short),
            _ => {}
        }
        let pushing = self.view.due == Some(Due::Push);
        if let Some((from, to)) = written.square().zip(written.spaced_to) {
            let mover = self.board.get(from).filter(|piece| (piece.side == self.view.side) != pushing);
            if mover.is_some() {
                let joined = if pushing { Step::Push(Move::new(from, to)) } else { Step::Move(Move::new(from, to)) };
                return ambiguous(
                    format!("\"{from} {to}\" may be one move or two; for two, put a comma between"),
                    vec![joined],
                );
            }
        }
        let mut results =
            readings.into_iter().map(|pattern| if pushing { self.push(pattern) } else { self.one_move(pattern) });
        let first = results.next().unwrap_or_else(|| doubt("that is not a move", Vec::new()));
        match (first, results.next()) {
            (only, None) => only,
            (Ok(piece), Some(Ok(file))) if piece == file => Ok(piece),
            (Ok(only), Some(Err(Doubt { ambiguous: false, .. })))
            | (Err(Doubt { ambiguous: false, .. }), Some(Ok(only))) => Ok(only),
            (Err(piece), Some(Err(file))) => Err(if file.ambiguous && !piece.ambiguous { file } else { piece }),
            (piece, Some(file)) => {
                let meant =
                    [piece, file].into_iter().flat_map(|reading| reading.map_or_else(|d| d.meant, |step| vec![step]));
                ambiguous("its first letter may name a piece or a file", meant.collect())
            }
        }
    }

    fn castle(&self, short: bool) -> Result<Step, Doubt> {
        let castling = self.variant.0.castlings[self.view.side].iter().find(|castling| castling.is_short() == short);
        let Some(castling) = castling else { return doubt("this game has no castling on that side", Vec::new()) };
        let steps: Vec<Step> = castling.landings.iter().map(|&to| Step::Move(Move::new(castling.king, to))).collect();
        match steps[..] {
            _ if self.own(castling.king) != Some(Kind::KING) => {
                doubt(format!("your king is not on {}", castling.king), Vec::new())
            }
            [only] => Ok(only),
            _ => ambiguous("the king can castle to several squares on that side", steps),
        }
    }

    fn push(&self, pattern: Pattern) -> Result<Step, Doubt> {
        let owner = !self.view.side;
        let behind = pattern.to.offset(0, -owner.forward());
        let push = |from| Step::Push(Move::new(from, pattern.to));
        match (pattern.file, pattern.rank, behind) {
            _ if pattern.piece.is_some_and(|kind| kind != Kind::PAWN) => doubt(PUSH_IS_DUE, Vec::new()),
            _ if pattern.promotion.is_some() => {
                doubt("a pushed pawn's owner names its piece", behind.map(push).into_iter().collect())
            }
            (Some(file), Some(rank), _) => Ok(push(Square::at(file, rank))),
            // Under lag infinity no enemy pawn is shown, and a push has only one origin anyway.
            (None, None, Some(from))
                if self.view.rules.lag == Lag::Infinity || self.board.get(from) == Some(Kind::PAWN.of(owner)) =>
            {
                Ok(push(from))
            }
            _ => doubt("your board shows no enemy pawn that steps there", behind.map(push).into_iter().collect()),
        }
    }

    fn one_move(&self, pattern: Pattern) -> Result<Step, Doubt> {
        let from = self.origin(pattern)?;
        let step = |promotion| Step::Move(Move { from, to: pattern.to, promotion });
        let promotes =
            self.own(from) == Some(Kind::PAWN) && pattern.to.rank() == self.board.first_rank(!self.view.side);
        match (promotes, pattern.promotion) {
            (true, None) => {
                let choices = self.variant.0.promotions.iter().map(|&kind| step(Some(kind)));
                ambiguous("name the piece that the pawn becomes", choices.collect())
            }
            (false, Some(_)) => doubt("only a pawn that reaches the last rank promotes", vec![step(None)]),
            (_, promotion) => Ok(step(promotion)),
        }
    }

    fn origin(&self, pattern: Pattern) -> Result<Square, Doubt> {
        let kind = pattern.piece.unwrap_or(Kind::PAWN);
        let name = &self.variant.type_of(kind).name;
        let steps = |origins: Squares| each(origins).map(|from| Step::Move(Move::new(from, pattern.to))).collect();
        if let (Some(file), Some(rank)) = (pattern.file, pattern.rank) {
            let from = Square::at(file, rank);
            return match pattern.piece {
                Some(_) if self.own(from) != Some(kind) => {
                    doubt(format!("your board shows no {name} of yours on {from}"), steps(from.bit()))
                }
                _ => Ok(from),
            };
        }
        // A bare square is a pawn's advance.
        let file = pattern.file.or((kind == Kind::PAWN).then(|| pattern.to.file()));
        let named =
            |from: &Square| file.is_none_or(|f| f == from.file()) && pattern.rank.is_none_or(|r| r == from.rank());
        let pieces = |keep: &dyn Fn(Square) -> bool| {
            let origins = each(self.board.all(kind, self.view.side)).filter(named).filter(|&from| keep(from));
            origins.fold(0, |set, from| set | from.bit())
        };
        let candidates: Squares = match &self.legal {
            Some(legal) => pieces(&|from| legal.iter().any(|m| (m.from, m.to) == (from, pattern.to))),
            None => match pieces(&|from| self.reaches(kind, from, pattern.to, self.board.occupied())) {
                0 => pieces(&|from| self.reaches(kind, from, pattern.to, 0)),
                unblocked => unblocked,
            },
        };
        match each(candidates).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => doubt(
                format!("your board shows no {name} of yours that can go to {}", pattern.to),
                steps(pieces(&|_| true)),
            ),
            _ => ambiguous(format!("more than one {name} of yours can go to {}", pattern.to), steps(candidates)),
        }
    }

    /// Whether the piece gets to `to`, whatever stands there, when only `occupied` can block it.
    fn reaches(&self, kind: Kind, from: Square, to: Square, occupied: Squares) -> bool {
        let side = self.view.side;
        let (quiet, captures) = self.variant.targets(&self.board, kind.of(side), from, occupied);
        let double_step = kind == Kind::PAWN
            && self.variant.0.definition.double_step
            && from.rank().abs_diff(self.board.first_rank(side)) == 1
            && from.offset(0, 2 * side.forward()) == Some(to)
            && quiet & occupied == 0;
        (quiet | captures) & to.bit() != 0
            || double_step
            || kind == Kind::KING && self.variant.castling(side, from, to).is_some()
    }
}

const PUSH_IS_DUE: &str = "a push is due: move one enemy pawn one square forward";
