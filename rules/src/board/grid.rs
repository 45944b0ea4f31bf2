//! The shape of a board: which cell each square has, and which cells make a file or a rank.

use std::fmt;
use std::sync::OnceLock;

use super::square::{MAX_FILES, MAX_RANKS};
use super::{CELLS, Cell, Cells, Side, Square};

/// A board of up to so many ranks gives each file a whole byte, which makes its riders fast.
const BYTE: u8 = 8;

pub(crate) struct Grid {
    pub files: u8,
    pub ranks: u8,
    /// How many indexes a file takes.
    height: u8,
    pub cells: Cells,
    squares: [Square; CELLS],
    by_file: [Cells; MAX_FILES as usize],
    /// Its length lets the compiler drop bounds checks.
    by_rank: [Cells; 32],
}

impl Grid {
    /// For a board of at most 128 squares.
    pub fn of(files: u8, ranks: u8) -> &'static Grid {
        type Slot = OnceLock<Box<Grid>>;
        static GRIDS: [[Slot; MAX_RANKS as usize]; MAX_FILES as usize] =
            [const { [const { Slot::new() }; MAX_RANKS as usize] }; MAX_FILES as usize];
        GRIDS[usize::from(files - 1)][usize::from(ranks - 1)].get_or_init(|| Box::new(Grid::new(files, ranks)))
    }

    fn new(files: u8, ranks: u8) -> Grid {
        let mut grid = Grid {
            files,
            ranks,
            height: ranks.max(BYTE),
            cells: Cells::NONE,
            squares: [Square::at(0, 0); CELLS],
            by_file: [Cells::NONE; MAX_FILES as usize],
            by_rank: [Cells::NONE; 32],
        };
        for file in 0..files {
            for rank in 0..ranks {
                let cell = grid.at(file, rank);
                grid.cells |= cell.bit();
                grid.squares[cell.index()] = Square::at(file, rank);
                grid.by_file[usize::from(file)] |= cell.bit();
                grid.by_rank[usize::from(rank)] |= cell.bit();
            }
        }
        grid
    }

    /// Whether a cell's place in its byte is its rank.
    pub fn has_a_byte_a_file(&self) -> bool {
        self.height == BYTE
    }

    /// For a square of this board.
    pub fn at(&self, file: u8, rank: u8) -> Cell {
        Cell(file * self.height + rank)
    }

    pub fn cell(&self, square: Square) -> Option<Cell> {
        (square.file() < self.files && square.rank() < self.ranks).then(|| self.at(square.file(), square.rank()))
    }

    /// Empty if the board has no such square.
    pub fn bit(&self, square: Square) -> Cells {
        self.cell(square).map_or(Cells::NONE, Cell::bit)
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell.index()]
    }

    /// From a1 along each rank.
    pub fn sorted(&self, cells: Cells) -> impl Iterator<Item = Cell> {
        (0..self.ranks).flat_map(move |rank| cells & self.on_rank(rank))
    }

    /// In the same order.
    pub fn squares(&self, cells: Cells) -> Vec<Square> {
        self.sorted(cells).map(|cell| self.square(cell)).collect()
    }

    pub fn file(&self, cell: Cell) -> u8 {
        self.square(cell).file()
    }

    pub fn rank(&self, cell: Cell) -> u8 {
        self.square(cell).rank()
    }

    pub fn on_file(&self, file: u8) -> Cells {
        self.by_file[usize::from(file % MAX_FILES)]
    }

    pub fn on_rank(&self, rank: u8) -> Cells {
        self.by_rank[usize::from(rank % 32)]
    }

    pub fn first_rank(&self, side: Side) -> u8 {
        [0, self.ranks - 1][side]
    }

    pub fn on_last_rank(&self, side: Side) -> Cells {
        self.on_rank(self.first_rank(!side))
    }

    /// A cell's rank as `side` counts them, from 0 for its own first.
    pub fn advance(&self, side: Side, cell: Cell) -> u8 {
        self.rank(cell).abs_diff(self.first_rank(side))
    }

    /// The cells whose rank, counted from 1 for `side`'s own first, is wanted.
    pub fn on_own_ranks(&self, side: Side, is_wanted: impl Fn(u8) -> bool) -> Cells {
        self.cells.iter().filter(|&cell| is_wanted(self.advance(side, cell) + 1)).collect()
    }

    /// 0 for a dark square, and 1 for a light one.
    pub fn colour(&self, cell: Cell) -> usize {
        usize::from(self.file(cell) + self.rank(cell)) % 2
    }

    /// In a king's steps.
    pub fn distance(&self, a: Cell, b: Cell) -> u8 {
        self.file(a).abs_diff(self.file(b)).max(self.rank(a).abs_diff(self.rank(b)))
    }

    pub fn offset(&self, cell: Cell, files: i8, ranks: i8) -> Option<Cell> {
        self.cell(self.square(cell).offset(files, ranks)?)
    }

    /// Where repeating a leap lands, as far as the board's edge.
    pub fn line(&self, from: Cell, files: i8, ranks: i8) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.offset(from, files, ranks), move |&cell| self.offset(cell, files, ranks))
    }

    /// Two cells of one rank, and all between them.
    pub fn span(&self, a: Cell, b: Cell) -> Cells {
        Cells::between(a, b) & self.on_rank(self.rank(a)) | a.bit() | b.bit()
    }

    /// Each cell one rank further from `side`'s own.
    #[inline(always)]
    pub fn ahead(&self, cells: Cells, side: Side) -> Cells {
        match side {
            Side::White => (cells & !self.on_last_rank(side)).shifted(1),
            Side::Black => (cells & !self.on_last_rank(side)).shifted(-1),
        }
    }

    /// The cells to the left and right of these.
    #[inline(always)]
    pub fn beside(&self, cells: Cells) -> Cells {
        let change = (self.height % 32).cast_signed();
        (cells & !self.on_file(self.files - 1)).shifted(change) | (cells & !self.on_file(0)).shifted(-change)
    }

    /// These cells and all that touch one of them.
    #[inline(always)]
    pub fn with_neighbours(&self, cells: Cells) -> Cells {
        let wide = cells | self.beside(cells);
        wide | self.ahead(wide, Side::White) | self.ahead(wide, Side::Black)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        (self.files, self.ranks) == (other.files, other.ranks)
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.files, self.ranks)
    }
}
