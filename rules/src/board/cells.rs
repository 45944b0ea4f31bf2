//! A square's place among the 128 bits of a bitboard, and a set of such places. A [`Grid`](super::Grid) says which
//! square each stands for.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

pub(crate) const CELLS: usize = 128;

/// A square of one board, counted from a1 up each file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(pub(super) u8);

impl Cell {
    /// The mask lets the compiler drop bounds checks on tables of 128 entries.
    pub fn index(self) -> usize {
        usize::from(self.0 & 127)
    }

    pub fn bit(self) -> Cells {
        SINGLE[self.index()]
    }

    /// The cell to which that change of index leads.
    pub fn shifted(self, change: i8) -> Cell {
        Cell(self.0.wrapping_add_signed(change))
    }

    pub fn change_to(self, other: Cell) -> i8 {
        other.0.wrapping_sub(self.0).cast_signed()
    }
}

/// Bit `n` stands for the cell with index `n`. A board of 8 by 8 lies in the lower half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u128);

/// Shifting 128 bits by a variable amount is slower than looking the result up.
static SINGLE: [Cells; CELLS] = shifts_of(1);
static FROM: [Cells; CELLS] = shifts_of(u128::MAX);

/// The lowest bit of each byte.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

const fn shifts_of(bits: u128) -> [Cells; CELLS] {
    let (mut table, mut index) = ([Cells::NONE; CELLS], 0);
    while index < CELLS {
        table[index] = Cells(bits << index);
        index += 1;
    }
    table
}

impl Cells {
    pub const NONE: Cells = Cells(0);
    pub const ALL: Cells = Cells(u128::MAX);

    /// The same bits in each byte.
    pub fn in_each_byte(bits: u8) -> Cells {
        let half = u128::from(u64::from(bits) * EACH_BYTE);
        Cells(half << 64 | half)
    }

    /// All its bytes, laid over each other. No two of them may share a bit.
    pub fn as_one_byte(self) -> u8 {
        let [low, high] = self.halves();
        ((low | high).wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    /// Every index strictly between those of two cells.
    pub fn between(a: Cell, b: Cell) -> Cells {
        Cells(FROM[a.index()].0 ^ FROM[b.index()].0) & !a.bit() & !b.bit()
    }

    fn halves(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    /// Its two halves, laid over each other.
    pub fn folded(self) -> u64 {
        let [low, high] = self.halves();
        low ^ high.rotate_left(17)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(cell.bit())
    }

    pub fn meets(self, other: Cells) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        // Most processors that the binary is built for have no instruction for this, so it pays to skip an empty half.
        match self.halves() {
            [low, 0] => low.count_ones(),
            [low, high] => low.count_ones() + high.count_ones(),
        }
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The cell with the lowest index.
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// Every index up to the lowest of this set's; of an empty set, all.
    pub fn up_to_first(self) -> Cells {
        Cells(self.0 ^ self.0.wrapping_sub(1))
    }

    /// Every index from the highest of this set's on; of an empty set, all.
    pub fn down_to_last(self) -> Cells {
        FROM[(self.0 | 1).ilog2() as usize & 127]
    }

    /// Changes each index by that much. The caller has left out the cells that would leave the board.
    #[inline(always)]
    pub fn shifted(self, change: i8) -> Cells {
        Cells(self.0.rotate_left(u32::from(change.cast_unsigned())))
    }

    /// The cells in the order of their index.
    pub fn iter(self) -> Iter {
        let [low, high] = self.halves();
        Iter { low, high }
    }
}

pub(crate) struct Iter {
    low: u64,
    high: u64,
}

impl Iterator for Iter {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.low != 0 {
            let index = self.low.trailing_zeros();
            self.low &= self.low - 1;
            Some(Cell(index as u8))
        } else if self.high != 0 {
            let index = 64 + self.high.trailing_zeros();
            self.high &= self.high - 1;
            Some(Cell(index as u8))
        } else {
            None
        }
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let mut set = Cells::NONE;
        for cell in cells {
            set |= cell.bit();
        }
        set
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl Not for Cells {
    type Output = Cells;

    fn not(self) -> Cells {
        Cells(!self.0)
    }
}

impl BitAndAssign for Cells {
    fn bitand_assign(&mut self, other: Cells) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Cells) {
        self.0 |= other.0;
    }
}
