//! Tables of the squares that one side's piece reaches from each square.

use crate::betza::Stride;
use crate::square::{Squares, each};
use crate::{Side, Square};

/// The landing squares of a rider in one direction. Only a piece on one of them blocks it.
#[derive(Debug)]
struct Ray {
    squares: Squares,
    ascending: bool,
    moves: bool,
    captures: bool,
}

impl Ray {
    /// The ray as far as its first blocker, that square included.
    fn until(&self, blockers: Squares) -> Squares {
        let hit = self.squares & blockers;
        if self.ascending {
            self.squares & (hit ^ hit.wrapping_sub(1))
        } else {
            self.squares & (Squares::MAX << (hit | 1).ilog2())
        }
    }
}

#[derive(Debug, Default)]
struct Origin {
    quiet_leaps: Squares,
    capturing_leaps: Squares,
    rays: Vec<Ray>,
}

#[derive(Debug)]
pub(crate) struct Reach {
    origins: [Origin; 128],
    /// For each square, the squares from which the piece attacks it on an empty board.
    threats: [Squares; 128],
}

impl Reach {
    pub fn new(strides: &[Stride], side: Side, board: Squares) -> Reach {
        let mut reach = Reach { origins: std::array::from_fn(|_| Origin::default()), threats: [0; 128] };
        for from in each(board) {
            for stride in strides {
                // Black's pieces are White's, turned half round.
                let (files, ranks) = (stride.right * side.forward(), stride.forward * side.forward());
                let next = |square: &Square| square.offset(files, ranks).filter(|to| board & to.bit() != 0);
                let landings = std::iter::successors(next(&from), next).take(stride.range.into());
                let squares = landings.fold(0, |set, square| set | square.bit());
                let origin = &mut reach.origins[from.index()];
                if squares.count_ones() > 1 {
                    let ascending = squares > from.bit();
                    origin.rays.push(Ray { squares, ascending, moves: stride.moves, captures: stride.captures });
                } else {
                    origin.quiet_leaps |= if stride.moves { squares } else { 0 };
                    origin.capturing_leaps |= if stride.captures { squares } else { 0 };
                }
                if stride.captures {
                    each(squares).for_each(|to| reach.threats[to.index()] |= from.bit());
                }
            }
        }
        reach
    }

    /// The squares that the piece could move to if they were empty, and those that it could capture on.
    #[inline]
    pub fn targets(&self, from: Square, occupied: Squares) -> (Squares, Squares) {
        let origin = &self.origins[from.index()];
        let (mut quiet, mut captures) = (origin.quiet_leaps, origin.capturing_leaps);
        for ray in &origin.rays {
            let squares = ray.until(occupied);
            if ray.moves {
                quiet |= squares;
            }
            if ray.captures {
                captures |= squares;
            }
        }
        (quiet, captures)
    }

    pub fn threats(&self, target: Square) -> Squares {
        self.threats[target.index()]
    }

    /// For each way of attacking `target` from `from`, the squares on which the attack can be blocked.
    pub fn paths(&self, from: Square, target: Square) -> impl Iterator<Item = Squares> {
        let (origin, target) = (&self.origins[from.index()], target.bit());
        let leap = (origin.capturing_leaps & target != 0).then_some(0);
        let rays = origin.rays.iter().filter(move |ray| ray.captures && ray.squares & target != 0);
        leap.into_iter().chain(rays.map(move |ray| ray.until(target) & !target))
    }

    pub fn attacks(&self, from: Square, target: Square, occupied: Squares) -> bool {
        self.paths(from, target).any(|path| path & occupied == 0)
    }
}
