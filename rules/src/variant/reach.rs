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

/// Two rays towards higher indexes and two towards lower ones, as a rook has. At an edge some are empty: working
/// through those is quicker than a loop whose length the processor cannot foresee.
#[derive(Debug, Default)]
struct Cross {
    ascending: [Squares; 2],
    descending: [Squares; 2],
}

impl Cross {
    fn vacancy(&mut self, ascending: bool) -> Option<&mut Squares> {
        (if ascending { &mut self.ascending } else { &mut self.descending }).iter_mut().find(|ray| ray.is_empty())
    }
}

#[derive(Debug, Default)]
struct Origin {
    leaps: Targets,
    /// The rays that both move and capture, as nearly all do.
    crosses: Vec<Cross>,
    other_rays: Vec<Ray>,
}

impl Origin {
    fn add_ray(&mut self, ray: Ray) {
        if !ray.moves || !ray.captures {
            return self.other_rays.push(ray);
        }
        match self.crosses.iter_mut().find_map(|cross| cross.vacancy(ray.ascending)) {
            Some(vacancy) => *vacancy = ray.squares,
            None => {
                self.crosses.push(Cross::default());
                self.add_ray(ray);
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct Reach {
    origins: [Origin; 128],
    /// For each square, the squares from which the piece attacks it on an empty board.
    threats: [Squares; 128],
    /// The same for the squares around each square.
    threats_around: [Squares; 128],
}

impl Reach {
    pub fn new(strides: &[Stride], side: Side, board: Squares) -> Reach {
        let mut reach = Reach {
            origins: std::array::from_fn(|_| Origin::default()),
            threats: [Squares::NONE; 128],
            threats_around: [Squares::NONE; 128],
        };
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
                    origin.add_ray(Ray { squares, ascending, moves: stride.moves, captures: stride.captures });
                } else {
                    origin.leaps.add(squares, stride.moves, stride.captures);
                }
                if stride.captures {
                    for to in squares {
                        reach.threats[to.index()] |= from.bit();
                    }
                    for near in squares.with_neighbours() & board {
                        reach.threats_around[near.index()] |= from.bit();
                    }
                }
            }
        }
        reach
    }

    #[inline(always)]
    pub fn targets(&self, from: Square, occupied: Squares) -> Targets {
        let origin = &self.origins[from.index()];
        let mut slides = Squares::NONE;
        for cross in &origin.crosses {
            for ray in cross.ascending {
                slides |= ray & (ray & occupied).up_to_first();
            }
            for ray in cross.descending {
                slides |= ray & (ray & occupied).down_to_last();
            }
        }
        let mut targets = Targets { quiet: origin.leaps.quiet | slides, captures: origin.leaps.captures | slides };
        for ray in &origin.other_rays {
            targets.add(ray.until(occupied), ray.moves, ray.captures);
        }
        targets
    }

    pub fn threats(&self, target: Square) -> Squares {
        self.threats[target.index()]
    }

    /// The squares from which the piece attacks `target` or a square beside it, on an empty board.
    pub fn threats_around(&self, target: Square) -> Squares {
        self.threats_around[target.index()]
    }

    /// For each way of attacking `target` from `from`, hands over the squares on which the attack can be blocked.
    #[inline]
    pub fn each_path(&self, from: Square, target: Square, mut take: impl FnMut(Squares)) {
        let (origin, target) = (&self.origins[from.index()], target.bit());
        if origin.leaps.captures.meets(target) {
            take(Squares::NONE);
        }
        let (below, above) = (target.up_to_first() & !target, !target.up_to_first());
        for cross in &origin.crosses {
            for ray in cross.ascending.into_iter().filter(|ray| ray.meets(target)) {
                take(ray & below);
            }
            for ray in cross.descending.into_iter().filter(|ray| ray.meets(target)) {
                take(ray & above);
            }
        }
        for ray in origin.other_rays.iter().filter(|ray| ray.captures && ray.squares.meets(target)) {
            take(ray.until(target) & !target);
        }
    }

    pub fn attacks(&self, from: Square, target: Square, occupied: Squares) -> bool {
        let mut is_open = false;
        self.each_path(from, target, |path| is_open |= !path.meets(occupied));
        is_open
    }
}
