//! Which piece a short form means.

use super::Why;
use super::resolve::{Misreading, Resolver};
use super::written::Pattern;
use crate::board::{Cell, Cells, FromTo, Kind, Square, Step};

/// What may stand in a piece's way.
#[derive(Clone, Copy, PartialEq)]
enum Obstacles {
    OnTheView,
    Nothing,
}

impl Resolver<'_> {
    pub fn origin(&self, pattern: Pattern) -> Result<Square, Misreading> {
        let (grid, kind, to) = (self.board.grid, pattern.piece.unwrap_or(Kind::PAWN), pattern.to);
        let moves_from =
            |origins| grid.squares(origins).into_iter().map(|from| Step::Move(FromTo::new(from, to))).collect();
        let all = self.board.all(kind, self.view.side);
        if let (Some(file), Some(rank)) = (pattern.file, pattern.rank) {
            let from = Square::at(file, rank);
            if pattern.piece.is_some() && self.own(from) != Some(kind) {
                let why = Why::NotThere { piece: self.name(kind), square: from };
                let origins =
                    self.reaching(all | grid.bit(from) & self.board.side(self.view.side), to, Obstacles::Nothing);
                return Err(Misreading { why, meant: moves_from(origins) });
            }
            return Ok(from);
        }
        let candidates = self.candidates(self.named_among(all, pattern), to);
        let is_forced = || self.legal.is_some() && self.view.known().0.position.is_forced_to_capture(self.variant);
        match candidates.first() {
            None if is_forced() => Err(Why::MustCapture.into()),
            // The file or rank that was named may be the slip. A move that no such piece can make is not offered.
            None => Err(Misreading {
                why: Why::NoneReaches { piece: self.name(kind), to },
                meant: moves_from(self.candidates(all, to)),
            }),
            Some(_) if candidates.has_several() => {
                Err(Misreading { why: Why::SeveralReach { piece: self.name(kind), to }, meant: moves_from(candidates) })
            }
            Some(only) => Ok(grid.square(only)),
        }
    }

    /// Those of `pieces` that stand on the file or rank which the pattern names.
    fn named_among(&self, mut pieces: Cells, pattern: Pattern) -> Cells {
        let grid = self.board.grid;
        if let Some(file) = pattern.file {
            pieces &= grid.on_file(file);
        } else if pattern.piece.is_none_or(|kind| kind == Kind::PAWN) {
            // A bare square is a pawn's advance.
            let advances = |&from: &Cell| self.advances(from, Obstacles::Nothing).meets(grid.bit(pattern.to));
            pieces = pieces.iter().filter(advances).collect();
        }
        pattern.rank.map_or(pieces, |rank| pieces & grid.on_rank(rank))
    }

    /// Those of `pieces` that get to `to`: legally in open play; else on the view or, failing any, on an empty board.
    fn candidates(&self, pieces: Cells, to: Square) -> Cells {
        if let Some(legal) = &self.legal {
            let moves = legal.iter().filter(|step| !matches!(step, Step::Drop(..))).filter_map(|step| step.squares());
            return pieces
                & moves
                    .filter(|&[_, landing]| landing == to)
                    .filter_map(|[from, _]| self.board.grid.cell(from))
                    .collect();
        }
        let unblocked = self.reaching(pieces, to, Obstacles::OnTheView);
        if unblocked.is_empty() { self.reaching(pieces, to, Obstacles::Nothing) } else { unblocked }
    }

    /// Those of `pieces` that get to `to`, whatever stands there.
    fn reaching(&self, pieces: Cells, to: Square, obstacles: Obstacles) -> Cells {
        let (board, side, mut found) = (&self.board, self.view.side, Cells::NONE);
        for from in pieces {
            let piece = board.kind_on(from).of(side);
            let mut targets = match obstacles {
                Obstacles::OnTheView => self.variant.targets(board, piece, from, board.occupied()).all(),
                Obstacles::Nothing => {
                    self.variant.targets(board, piece, from, Cells::NONE).all() | self.variant.reach(piece).scope(from)
                }
            };
            if piece.kind == Kind::PAWN {
                targets |= self.advances(from, obstacles);
            } else if piece.kind == self.variant.king() {
                let castlings =
                    self.view.castlings().into_iter().filter(|castling| castling.king == board.grid.square(from));
                let steps = castlings.flat_map(|castling| castling.steps);
                targets |= steps.filter_map(|step| board.grid.cell(step.squares()?[1])).collect();
            }
            if targets.meets(board.grid.bit(to)) {
                found |= from.bit();
            }
        }
        found
    }

    /// Where a pawn goes without a capture.
    fn advances(&self, from: Cell, obstacles: Obstacles) -> Cells {
        let side = self.view.side;
        let mut targets = self.variant.reach(Kind::PAWN.of(side)).leaps(from).quiet;
        for (to, crossed) in self.variant.pawns(side).long_steps(from) {
            if obstacles == Obstacles::Nothing || !crossed.meets(self.board.occupied()) {
                targets |= to.bit();
            }
        }
        targets
    }
}
