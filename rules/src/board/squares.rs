//! A set of squares, as a bitboard.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use super::square::{MAX_RANKS, Square};

/// Bit `n` stands for the square with index `n`. So each file is a byte, and a board of eight files lies in the lower
/// half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares(u128);

/// A step to a neighbouring square; each part is -1, 0 or 1.
#[derive(Clone, Copy)]
pub(crate) struct Direction {
    pub files: i8,
    pub ranks: i8,
}

impl Direction {
    /// By how much the step changes a square's index.
    pub fn index_change(self) -> i8 {
        self.files * MAX_RANKS as i8 + self.ranks
    }
}

/// Shifting 128 bits by a variable amount is slower than looking the result up.
static SINGLE: [Squares; 128] = shifts_of(1);
static FROM: [Squares; 128] = shifts_of(u128::MAX);
static EIGHT_FROM: [Squares; 128] = shifts_of(0xff);

/// The lowest bit of each byte.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

const fn shifts_of(bits: u128) -> [Squares; 128] {
    let (mut table, mut index) = ([Squares::NONE; 128], 0);
    while index < 128 {
        table[index] = Squares(bits << index);
        index += 1;
    }
    table
}

impl Squares {
    pub const NONE: Squares = Squares(0);
    pub const ALL: Squares = Squares(u128::MAX);

    pub fn of(square: Square) -> Squares {
        SINGLE[square.index()]
    }

    pub fn file(file: u8) -> Squares {
        EIGHT_FROM[Square::at(file, 0).index()]
    }

    pub fn rank(rank: u8) -> Squares {
        Squares::on_ranks(1 << rank)
    }

    /// The squares of the ranks whose bits are set.
    pub fn on_ranks(ranks: u8) -> Squares {
        let half = u128::from(u64::from(ranks) * EACH_BYTE);
        Squares(half << 64 | half)
    }

    /// A bit for the rank of each square. No two of them may share a rank.
    pub fn ranks(self) -> u8 {
        let [low, high] = self.halves();
        ((low | high).wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    /// The squares strictly between two others on one rank.
    pub fn between(a: Square, b: Square) -> Squares {
        (Squares(FROM[a.index()].0 ^ FROM[b.index()].0) & !a.bit() & !b.bit()) & Squares::rank(a.rank())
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

    pub fn contains(self, square: Square) -> bool {
        self.meets(Squares::of(square))
    }

    pub fn meets(self, other: Squares) -> bool {
        self.0 & other.0 != 0
    }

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

    /// The square with the lowest index.
    pub fn first(self) -> Option<Square> {
        self.iter().next()
    }

    /// Every index up to the lowest of this set's; of an empty set, all.
    pub fn up_to_first(self) -> Squares {
        Squares(self.0 ^ self.0.wrapping_sub(1))
    }

    /// Every index from the highest of this set's on; of an empty set, all.
    pub fn down_to_last(self) -> Squares {
        FROM[(self.0 | 1).ilog2() as usize & 127]
    }

    /// Moves every square by one step. Those that would leave the widest board are dropped.
    #[inline]
    pub fn shift(self, direction: Direction) -> Squares {
        let across = match direction.files {
            1 => self.0 << MAX_RANKS,
            -1 => self.0 >> MAX_RANKS,
            _ => self.0,
        };
        let [low, high] = Squares(across).halves().map(|half| match direction.ranks {
            1 => (half << 1) & !EACH_BYTE,
            -1 => (half & !EACH_BYTE) >> 1,
            _ => half,
        });
        Squares(u128::from(high) << 64 | u128::from(low))
    }

    /// These squares and all that touch one of them.
    #[inline(always)]
    pub fn with_neighbours(self) -> Squares {
        let wide = self | self.shift(Direction { files: 1, ranks: 0 }) | self.shift(Direction { files: -1, ranks: 0 });
        wide | wide.shift(Direction { files: 0, ranks: 1 }) | wide.shift(Direction { files: 0, ranks: -1 })
    }

    /// The squares that pawns on these attack, where `forward` is their change of rank.
    pub fn pawn_attacks(self, forward: i8) -> Squares {
        let beside = self.shift(Direction { files: -1, ranks: 0 }) | self.shift(Direction { files: 1, ranks: 0 });
        beside.shift(Direction { files: 0, ranks: forward })
    }

    /// The squares in the order of their index.
    pub fn iter(self) -> Iter {
        let [low, high] = self.halves();
        Iter { low, high }
    }

    /// The squares in the order in which they are shown: from a1 along each rank.
    pub fn sorted(self) -> impl Iterator<Item = Square> {
        (0..MAX_RANKS).flat_map(move |rank| self & Squares::rank(rank))
    }
}

pub(crate) struct Iter {
    low: u64,
    high: u64,
}

impl Iterator for Iter {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.low != 0 {
            let index = self.low.trailing_zeros();
            self.low &= self.low - 1;
            Some(Square::from_index(index as u8))
        } else if self.high != 0 {
            let index = 64 + self.high.trailing_zeros();
            self.high &= self.high - 1;
            Some(Square::from_index(index as u8))
        } else {
            None
        }
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        let mut set = Squares::NONE;
        for square in squares {
            set |= Squares::of(square);
        }
        set
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl Not for Squares {
    type Output = Squares;

    fn not(self) -> Squares {
        Squares(!self.0)
    }
}

impl BitAndAssign for Squares {
    fn bitand_assign(&mut self, other: Squares) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Squares) {
        self.0 |= other.0;
    }
}
