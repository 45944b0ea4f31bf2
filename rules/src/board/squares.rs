//! A set of squares, as a bitboard.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use super::square::{MAX_FILES, Square};

/// Bit `n` stands for the square with index `n`.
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
        self.ranks * MAX_FILES as i8 + self.files
    }
}

/// Shifting 128 bits by a variable amount is slower than looking the result up.
static SINGLE: [Squares; 128] = shifts_of(1);
static FROM: [Squares; 128] = shifts_of(u128::MAX);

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
        Squares(0x0001_0001_0001_0001_0001_0001_0001_0001 << file)
    }

    pub fn rank(rank: u8) -> Squares {
        Squares(0xffff << (rank * MAX_FILES))
    }

    /// The squares whose index lies strictly between those of two others. On one rank, that is the squares between.
    pub fn between(a: Square, b: Square) -> Squares {
        let below = |square: Square| Squares(Squares::of(square).0 - 1);
        let (low, high) = (a.min(b), a.max(b));
        below(high) & !below(low) & !Squares::of(low)
    }

    /// Its two halves, laid over each other.
    pub fn folded(self) -> u64 {
        self.0 as u64 ^ ((self.0 >> 64) as u64).rotate_left(17)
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
        // Without a processor's own instruction, it pays to add the two halves up before the last steps.
        let nibbles = |half: u64| {
            let pairs = half - (half >> 1 & 0x5555_5555_5555_5555);
            (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333)
        };
        let both = nibbles(self.0 as u64) + nibbles((self.0 >> 64) as u64);
        let bytes = (both & 0x0f0f_0f0f_0f0f_0f0f) + (both >> 4 & 0x0f0f_0f0f_0f0f_0f0f);
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The square with the lowest index.
    pub fn first(self) -> Option<Square> {
        (!self.is_empty()).then(|| Square::from_index(self.0.trailing_zeros() as u8))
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
        let along = match direction.ranks {
            1 => self.0 << MAX_FILES,
            -1 => self.0 >> MAX_FILES,
            _ => self.0,
        };
        let first_file = Squares::file(0).0;
        Squares(match direction.files {
            1 => (along << 1) & !first_file,
            -1 => (along & !first_file) >> 1,
            _ => along,
        })
    }

    /// These squares and all that touch one of them.
    pub fn with_neighbours(self) -> Squares {
        let wide = self | self.shift(Direction { files: 1, ranks: 0 }) | self.shift(Direction { files: -1, ranks: 0 });
        wide | wide.shift(Direction { files: 0, ranks: 1 }) | wide.shift(Direction { files: 0, ranks: -1 })
    }

    /// The squares that pawns on these attack, where `forward` is their change of rank.
    pub fn pawn_attacks(self, forward: i8) -> Squares {
        self.shift(Direction { files: -1, ranks: forward }) | self.shift(Direction { files: 1, ranks: forward })
    }

    /// The squares in the order of their index.
    pub fn iter(self) -> Iter {
        Iter(self)
    }
}

pub(crate) struct Iter(Squares);

impl Iterator for Iter {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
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
