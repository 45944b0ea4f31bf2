//! Tables of the squares that one side's piece reaches from each square.

use super::betza::Stride;
use crate::board::{Side, Square, Squares};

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
        self.squares & if self.ascending { hit.up_to_first() } else { hit.down_to_last() }
    }
}

/// Where a piece could move to if the square were empty, and where it could capture.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Targets {
    pub quiet: Squares,
    pub captures: Squares,
}

impl Targets {
    pub fn all(self) -> Squares {
        self.quiet | self.captures
    }

    fn add(&mut self, squares: Squares, moves: bool, captures: bool) {
        if moves {
            self.quiet |= squares;
        }
        if captures {
            self.captures |= squares;
        }
    }
}

#[derive(Debug, Default)]
struct Origin {
    leaps: Targets,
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
        let mut reach = Reach { origins: std::array::from_fn(|_| Origin::default()), threats: [Squares::NONE; 128] };
        for from in board {
            for stride in strides {
                // Black's pieces are White's, turned half round.
                let (files, ranks) = (stride.right * side.forward(), stride.forward * side.forward());
                let next = |square: &Square| square.offset(files, ranks).filter(|&to| board.contains(to));
                let landings = std::iter::successors(next(&from), next).take(stride.range.into());
                let squares: Squares = landings.collect();
                let origin = &mut reach.origins[from.index()];
                if squares.has_several() {
                    let ascending = squares.first() > Some(from);
                    origin.rays.push(Ray { squares, ascending, moves: stride.moves, captures: stride.captures });
                } else {
                    origin.leaps.add(squares, stride.moves, stride.captures);
                }
                if stride.captures {
                    for to in squares {
                        reach.threats[to.index()] |= from.bit();
                    }
                }
            }
        }
        reach
    }

    #[inline]
    pub fn targets(&self, from: Square, occupied: Squares) -> Targets {
        let origin = &self.origins[from.index()];
        let mut targets = origin.leaps;
        for ray in &origin.rays {
            targets.add(ray.until(occupied), ray.moves, ray.captures);
        }
        targets
    }

    pub fn threats(&self, target: Square) -> Squares {
        self.threats[target.index()]
    }

    /// For each way of attacking `target` from `from`, the squares on which the attack can be blocked.
    pub fn paths(&self, from: Square, target: Square) -> impl Iterator<Item = Squares> {
        let (origin, target) = (&self.origins[from.index()], target.bit());
        let leap = origin.leaps.captures.meets(target).then_some(Squares::NONE);
        let rays = origin.rays.iter().filter(move |ray| ray.captures && ray.squares.meets(target));
        leap.into_iter().chain(rays.map(move |ray| ray.until(target) & !target))
    }

    pub fn attacks(&self, from: Square, target: Square, occupied: Squares) -> bool {
        self.paths(from, target).any(|path| !path.meets(occupied))
    }
}
