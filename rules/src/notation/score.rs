//! Replaying a score in Standard Algebraic Notation, on the true board.

use crate::board::{FromTo, Kind, MoveKind, Reason, Square, Step};
use crate::play::Game;

/// Why a step of a score cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// It is not SAN.
    #[error("is no move in standard notation")]
    Unreadable,
    /// No legal step fits it.
    #[error("is not legal there")]
    Illegal,
    /// Several do.
    #[error("could be more than one move")]
    Ambiguous,
}

/// What a word of a score says of its step.
enum San {
    Castling { is_short: bool },
    Promotion(Kind),
    Drop(Step),
    Move { kind: Option<Kind>, file: Option<char>, rank: Option<u8>, to: Square, promotion: Option<Kind> },
}

/// The kind that a text's last letter names, if that is a capital, and the rest.
fn split_promotion(text: &str) -> (&str, Option<Kind>) {
    match text.strip_suffix(|c: char| c.is_ascii_uppercase()) {
        Some(rest) => (rest.trim_end_matches('='), text.chars().next_back().and_then(Kind::from_letter)),
        None => (text, None),
    }
}

impl San {
    fn parse(word: &str) -> Option<San> {
        let word = word.trim_end_matches(['+', '#', '!', '?']);
        match word {
            "O-O" | "0-0" => return Some(San::Castling { is_short: true }),
            "O-O-O" | "0-0-0" => return Some(San::Castling { is_short: false }),
            _ => {}
        }
        if word.contains('@') {
            return word.parse().or_else(|_| format!("P{word}").parse()).ok().map(San::Drop);
        }
        let (body, promotion) = split_promotion(word);
        if body.is_empty() {
            return promotion.map(San::Promotion);
        }
        let (origin, to) = body.split_at(body.rfind(|c: char| c.is_ascii_lowercase())?);
        let to = to.parse().ok()?;
        let origin = origin.trim_end_matches(['x', '-', ':']);
        let (kind, origin) = match origin.strip_prefix(|c: char| c.is_ascii_uppercase()) {
            Some(rest) => (Kind::from_letter(origin.chars().next()?), rest),
            None => (None, origin),
        };
        let (file, rank) = match origin.strip_prefix(|c: char| c.is_ascii_lowercase()) {
            Some(rest) => (origin.chars().next(), rest),
            None => (None, origin),
        };
        let rank = if rank.is_empty() { None } else { Some(rank.parse().ok()?) };
        Some(San::Move { kind, file, rank, to, promotion })
    }

    fn fits(&self, game: &Game, step: Step) -> bool {
        match (self, step) {
            (San::Promotion(wanted), Step::Promote(kind)) => *wanted == kind,
            (San::Drop(wanted), _) => *wanted == step,
            (_, Step::Move(m) | Step::Push(m) | Step::Castle(m)) => self.fits_move(game, step, m),
            (_, Step::Promote(_) | Step::Drop(..)) => false,
        }
    }

    fn fits_move(&self, game: &Game, step: Step, m: FromTo) -> bool {
        let position = &game.state().position;
        let mover = position.board.get(m.from).map_or(Kind::PAWN, |piece| piece.kind);
        let legal = position.read(&game.rules().variant, step);
        match *self {
            San::Promotion(_) | San::Drop(_) => false,
            San::Castling { is_short } => {
                legal.is_some_and(|m| matches!(m.kind, MoveKind::Castling { rook } if (rook > m.from) == is_short))
            }
            San::Move { kind, file, rank, to, promotion } => {
                let names_its_square = file.is_some() && rank.is_some();
                let is_that_piece = kind.map_or(mover == Kind::PAWN || names_its_square, |kind| kind == mover);
                // A pawn that captures names its file.
                if kind.is_none() && file.is_none() && legal.is_some_and(|m| position.victim(m).is_some()) {
                    return false;
                }
                m.to == to
                    && m.promotion == promotion
                    && is_that_piece
                    && file.is_none_or(|file| file == m.from.file_letter())
                    && rank.is_none_or(|rank| rank == m.from.rank() + 1)
            }
        }
    }
}

impl Game {
    /// Plays one step of a score, as [`Game::san`] writes it. It first lets play [go on](Game::play_on).
    pub fn play_san(&mut self, word: &str) -> Result<(), ScoreError> {
        let san = San::parse(word).ok_or(ScoreError::Unreadable)?;
        self.play_on();
        let mut steps = self.legal_steps();
        steps.retain(|&step| san.fits(self, step));
        match steps[..] {
            [] => Err(ScoreError::Illegal),
            [_] => {
                self.play(&steps);
                Ok(())
            }
            _ => Err(ScoreError::Ambiguous),
        }
    }

    /// Takes back a draw that comes by itself here, but elsewhere only if a player claims it.
    pub fn play_on(&mut self) {
        let needs_claim = |reason| matches!(reason, Reason::Repetition | Reason::NoProgress | Reason::DeadPosition);
        if self.ending().is_some_and(|ending| needs_claim(ending.reason)) {
            self.begin_next_turn();
        }
    }
}
