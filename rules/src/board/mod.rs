//! The words that all else is made of: squares, pieces, boards, moves, steps and endings.

mod cells;
mod ending;
mod grid;
mod hands;
mod keys;
mod moves;
mod piece;
mod placement;
mod square;
mod step;

pub(crate) use cells::{CELLS, Cell, Cells};
pub use ending::{Ending, Reason};
pub(crate) use grid::Grid;
pub(crate) use keys::scramble;
pub(crate) use moves::{Move, MoveKind};
pub(crate) use piece::Occupant;
pub use piece::{Kind, Piece, Side};
pub use placement::FenError;
pub(crate) use placement::MAX_COUNTER;
pub use square::Square;
pub(crate) use square::{MAX_FILES, MAX_RANKS, file_of, rank_of};
pub use step::{BadStep, FromTo, Step};

/// Where the pieces stand, with the hands and the count of checks in a game that has them. A board need not be a legal
/// position: a player's view often is not.
///
/// ```
/// let variant = lagmail_rules::Catalog::built_in().variant("third-runner").unwrap();
/// let board = variant.start();
/// assert_eq!((board.files(), board.ranks(), board.pieces().count()), (12, 8, 48));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    sides: [Cells; 2],
    /// Only these two kinds have sets of their own: a search copies the board at every move.
    pawns: Cells,
    kings: Cells,
    occupants: [Occupant; CELLS],
    /// A hash of the pieces, the hands and the checks.
    key: u64,
    pub(crate) grid: &'static Grid,
    /// The royal piece, or else `K`.
    king: Kind,
    hands: Option<[[u8; Kind::COUNT]; 2]>,
    checks_left: Option<[u8; 2]>,
}

impl Board {
    pub(crate) fn empty(grid: &'static Grid, king: Kind) -> Board {
        Board {
            sides: [Cells::NONE; 2],
            pawns: Cells::NONE,
            kings: Cells::NONE,
            occupants: [Occupant::NONE; CELLS],
            key: 0,
            grid,
            king,
            hands: None,
            checks_left: None,
        }
    }

    /// Its width.
    pub fn files(&self) -> u8 {
        self.grid.files
    }

    /// Its height.
    pub fn ranks(&self) -> u8 {
        self.grid.ranks
    }

    /// The piece on a square.
    pub fn get(&self, square: Square) -> Option<Piece> {
        self.at(self.grid.cell(square)?)
    }

    /// Every piece with its square, from a1 along each rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.grid.sorted(self.occupied()).filter_map(|cell| Some((self.grid.square(cell), self.at(cell)?)))
    }

    /// The rows of squares as `side` sees them from its chair: top row first, left to right.
    pub fn rows(&self, side: Side) -> Vec<Vec<Square>> {
        let square = |row, column| match side {
            Side::White => Square::at(column, self.ranks() - 1 - row),
            Side::Black => Square::at(self.files() - 1 - column, row),
        };
        (0..self.ranks()).map(|row| (0..self.files()).map(|column| square(row, column)).collect()).collect()
    }

    /// How many more checks win the game for `side`, where they are counted.
    pub fn checks_left(&self, side: Side) -> Option<u8> {
        Some(self.checks_left?[side])
    }

    pub(crate) fn set_checks_left(&mut self, new: [u8; 2]) {
        for counts in self.checks_left.replace(new).into_iter().chain([new]) {
            for side in Side::BOTH {
                self.key ^= keys::checks_left(side, counts[side]);
            }
        }
    }

    /// `side` has given a check.
    pub(crate) fn count_check(&mut self, side: Side) {
        if let Some(mut left) = self.checks_left {
            left[side] = left[side].saturating_sub(1);
            self.set_checks_left(left);
        }
    }

    pub(crate) fn holds(&self, square: Square) -> bool {
        self.grid.cell(square).is_some()
    }

    /// The kind of `side`'s piece on a square.
    pub(crate) fn own(&self, square: Square, side: Side) -> Option<Kind> {
        self.get(square).filter(|piece| piece.side == side).map(|piece| piece.kind)
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<Piece> {
        self.occupants[cell.index()].piece()
    }

    /// An empty cell reads as a pawn.
    pub(crate) fn kind_on(&self, cell: Cell) -> Kind {
        self.occupants[cell.index()].kind()
    }

    /// What stands on the file of `cell`.
    pub(crate) fn file_of(&self, cell: Cell) -> &[Occupant] {
        let lowest = cell.index() - usize::from(self.grid.rank(cell));
        &self.occupants[lowest..][..usize::from(self.grid.ranks)]
    }

    pub(crate) fn occupied(&self) -> Cells {
        self.sides[0] | self.sides[1]
    }

    pub(crate) fn side(&self, side: Side) -> Cells {
        self.sides[side]
    }

    pub(crate) fn all(&self, kind: Kind, side: Side) -> Cells {
        match kind {
            Kind::PAWN => self.pawns(side),
            _ if kind == self.king => self.kings(side),
            _ => self.officers(side).iter().filter(|&cell| self.kind_on(cell) == kind).collect(),
        }
    }

    pub(crate) fn pawns(&self, side: Side) -> Cells {
        self.pawns & self.sides[side]
    }

    pub(crate) fn all_pawns(&self) -> Cells {
        self.pawns
    }

    /// Where the king is not royal, a side may have several.
    pub(crate) fn kings(&self, side: Side) -> Cells {
        self.kings & self.sides[side]
    }

    pub(crate) fn king(&self, side: Side) -> Option<Cell> {
        self.kings(side).first()
    }

    /// All but the king and the pawns.
    pub(crate) fn officers(&self, side: Side) -> Cells {
        self.sides[side] & !(self.pawns | self.kings)
    }

    pub(crate) fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        if let Some(piece) = self.at(cell) {
            if self.is_promoted(cell) {
                self.key ^= keys::promoted(cell);
            }
            self.lift(cell, piece);
        }
    }

    pub(crate) fn remove_all(&mut self, cells: Cells) {
        for cell in cells {
            self.remove(cell);
        }
    }

    /// Removes `piece`, which stands on `cell` and is not marked as promoted.
    #[inline(always)]
    pub(crate) fn lift(&mut self, cell: Cell, piece: Piece) {
        let others = !cell.bit();
        self.sides[piece.side] &= others;
        self.pawns &= others;
        self.kings &= others;
        self.key ^= keys::piece(piece, cell);
        self.occupants[cell.index()] = Occupant::NONE;
    }

    /// Puts `piece` on `cell`, in place of whatever stood there.
    #[inline(always)]
    pub(crate) fn put(&mut self, cell: Cell, piece: Piece) {
        if self.occupied().contains(cell) {
            self.remove(cell);
        }
        self.sides[piece.side] |= cell.bit();
        if piece.kind == Kind::PAWN {
            self.pawns |= cell.bit();
        } else if piece.kind == self.king {
            self.kings |= cell.bit();
        }
        self.occupants[cell.index()] = Occupant::of(piece);
        self.key ^= keys::piece(piece, cell);
    }

    pub(crate) fn shift(&mut self, from: Cell, to: Cell, landing: Piece) {
        let is_promoted = self.is_promoted(from);
        self.remove(from);
        self.put(to, landing);
        if is_promoted {
            self.mark_promoted(to);
        }
    }
}
