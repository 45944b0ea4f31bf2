//! Castling: where a king and its partner land, and how that is tried.

use super::definition::CastlingDef;
use super::reach::ReachTable;
use super::{DefinitionError, Variant};
use crate::board::{Board, Cell, Cells, FromTo, Grid, Kind, Side, Square, Step, file_of};

/// One way for a king to castle: towards one partner, onto any of `landings`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Castling {
    /// Where the king starts.
    pub king: Square,
    /// Where its partner starts.
    pub rook: Square,
    /// The piece that it castles with.
    pub partner: Kind,
    /// The squares that the king may go to.
    pub landings: Vec<Square>,
    /// The try for each of those.
    pub steps: Vec<Step>,
}

impl Castling {
    /// Towards the last file: the side of FEN's `K` and of `O-O`.
    pub fn is_short(&self) -> bool {
        self.rook > self.king
    }

    /// The partner lands beside the king, on the side that the king came from in the usual start.
    pub fn rook_landing(&self, king_to: Square) -> Square {
        Square::at(if self.is_short() { king_to.file() - 1 } else { king_to.file() + 1 }, king_to.rank())
    }
}

/// Castling to one side of the king.
#[derive(Debug)]
pub(crate) struct Wing {
    /// Where the two stand in the variant's start. A shuffled game has them elsewhere.
    pub king: Cell,
    pub rook: Cell,
    pub partner: Kind,
    pub landings: Vec<Landing>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub king: Cell,
    pub rook: Cell,
    /// No other move of the king has the same two squares. Otherwise it is tried as [`Step::Castle`].
    pub is_told_by_squares: bool,
}

impl Landing {
    pub fn step(&self, grid: &Grid, king: Cell, rook: Cell) -> Step {
        if self.is_told_by_squares {
            Step::Move(FromTo::new(grid.square(king), grid.square(self.king)))
        } else {
            Step::Castle(FromTo::new(grid.square(king), grid.square(rook)))
        }
    }
}

/// One side's long castling, and its short one.
pub(crate) type Wings = [Option<Wing>; 2];

pub(super) struct WingMaker<'a> {
    pub key: &'a str,
    pub side: Side,
    pub start: &'a Board,
    pub kings_reach: &'a ReachTable,
    pub is_shuffled: bool,
}

impl WingMaker<'_> {
    pub fn wings(&self, definitions: &[CastlingDef]) -> Result<Wings, DefinitionError> {
        let mut wings = [None, None];
        for definition in definitions {
            let wing = self.wing(definition).map_err(|problem| DefinitionError::new(self.key, problem))?;
            if wings[usize::from(wing.rook > wing.king)].replace(wing).is_some() {
                let problem = format!("the entry for {:?} is the second on that side of the king", definition.rook);
                return Err(DefinitionError::new(self.key, problem));
            }
        }
        Ok(wings)
    }

    fn wing(&self, definition: &CastlingDef) -> Result<Wing, String> {
        let (side, grid, kings) = (self.side, self.start.grid, self.start.kings(self.side));
        let king = kings.first().filter(|_| !kings.has_several());
        let king = king.ok_or_else(|| format!("{side} must start with one king to castle"))?;
        let cell = |letter: char| {
            let cell = file_of(letter).and_then(|file| grid.cell(Square::at(file, grid.rank(king))));
            cell.ok_or_else(|| format!("{letter:?} is not a file of this board"))
        };
        let rook = cell(definition.rook)?;
        let [king_square, rook_square] = [king, rook].map(|cell| grid.square(cell));
        if !self.start.officers(side).contains(rook) {
            return Err(format!("{side} has no piece on {rook_square} to castle with"));
        }
        let files = &definition.king_to;
        let misfit = || format!("king_to = {files:?} must lie between {king_square} and {rook_square}");
        let mut landings = Vec::new();
        for to in files.iter().map(|&file| cell(file)).collect::<Result<Cells, _>>()? {
            let beside = grid.offset(to, if rook > king { -1 } else { 1 }, 0);
            let beside = beside.filter(|_| self.is_shuffled || Cells::between(king, rook).contains(to));
            let is_told_by_squares = !self.is_shuffled && !self.kings_reach.scope(king).contains(to);
            landings.push(Landing { king: to, rook: beside.ok_or_else(misfit)?, is_told_by_squares });
        }
        if landings.is_empty() {
            return Err(misfit());
        }
        if landings.iter().filter(|landing| !landing.is_told_by_squares).count() > 1 {
            return Err(format!("of king_to = {files:?}, only one may be a square that the king could also move to"));
        }
        Ok(Wing { king, rook, partner: self.start.kind_on(rook), landings })
    }
}

impl Variant {
    /// The ways in which `side` may castle from [the start](Variant::start), the short one first.
    pub fn castlings(&self, side: Side) -> Vec<Castling> {
        let wings = self.0.wings[side].iter().rev().flatten();
        wings.filter_map(|wing| self.castling(side, wing.king, wing.rook)).collect()
    }

    pub(crate) fn castling(&self, side: Side, king: Cell, rook: Cell) -> Option<Castling> {
        let (wing, grid) = (self.wing(side, king, rook)?, self.grid());
        Some(Castling {
            king: grid.square(king),
            rook: grid.square(rook),
            partner: wing.partner,
            landings: wing.landings.iter().map(|landing| grid.square(landing.king)).collect(),
            steps: wing.landings.iter().map(|landing| landing.step(grid, king, rook)).collect(),
        })
    }

    /// The castling of a king towards a partner on its rank.
    #[inline(always)]
    pub(crate) fn wing(&self, side: Side, king: Cell, rook: Cell) -> Option<&Wing> {
        self.0.wings[side][usize::from(rook > king)].as_ref()
    }
}
