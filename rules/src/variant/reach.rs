//! Tables of the squares that one side's piece reaches from each square.

use super::betza::Stride;
use crate::board::{Side, Square, Squares};

/// A value for each square that the piece may stand on.
type ByOrigin<T> = [T; 128];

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

    #[inline(always)]
    pub fn join(&mut self, other: Targets) {
        self.quiet |= other.quiet;
        self.captures |= other.captures;
    }

    fn add(&mut self, squares: Squares, stride: &Stride) {
        if stride.moves {
            self.quiet |= squares;
        }
        if stride.captures {
            self.captures |= squares;
        }
    }
}

/// By a rider's rank and the ranks on which its line is blocked: the ranks that it reaches, up and down.
static RANKS_REACHED: [[u8; 256]; 8] = {
    let (mut table, mut index) = ([[0; 256]; 8], 0);
    while index < 8 * 256 {
        let (rank, blocked) = (index / 256, index % 256);
        let mut to = 0;
        while to < 8 {
            if to != rank && blocked & ranks_between(rank as u8, to as u8) as usize == 0 {
                table[rank][blocked] |= 1 << to;
            }
            to += 1;
        }
        index += 1;
    }
    table
};

/// A bit for each rank that lies strictly between two others.
const fn ranks_between(a: u8, b: u8) -> u8 {
    ((0xff << a) ^ (0xff << b)) & !(1 << a | 1 << b)
}

/// The landing squares of a rider in one direction. Only a piece on one of them blocks it.
#[derive(Debug)]
struct Ray {
    squares: ByOrigin<Squares>,
    stride: Stride,
    /// It runs towards higher indexes.
    ascending: bool,
}

impl Ray {
    /// The ray as far as its first blocker, that square included.
    fn until(&self, from: Square, blockers: Squares) -> Squares {
        let squares = self.squares[from.index()];
        let hit = squares & blockers;
        squares & if self.ascending { hit.up_to_first() } else { hit.down_to_last() }
    }
}

/// Rays that both move and capture, as nearly all do, are kept in pairs, since two cost little more than one.
#[derive(Debug)]
pub(crate) struct ReachTable {
    /// The first leap of each ride is here too.
    leaps: ByOrigin<Targets>,
    /// The first landing squares of the rides that have a second.
    ride_starts: ByOrigin<Squares>,
    /// A ray up the board together with one down it. No two of their squares share a rank.
    steep: Vec<ByOrigin<Squares>>,
    /// A ray towards the last file, and one towards the first.
    level: Vec<ByOrigin<[Squares; 2]>>,
    other_rays: Vec<Ray>,
    /// For each square, the squares from which the piece attacks it on an empty board.
    threats: [Squares; 128],
}

impl ReachTable {
    pub fn new(strides: &[Stride], side: Side, board: Squares) -> ReachTable {
        let mut reach = ReachTable {
            leaps: [Targets::default(); 128],
            ride_starts: [Squares::NONE; 128],
            steep: Vec::new(),
            level: Vec::new(),
            other_rays: Vec::new(),
            threats: [Squares::NONE; 128],
        };
        let [mut up, mut down, mut east, mut west] = [const { Vec::new() }; 4];
        for &stride in strides {
            let Stride { right: files, forward: ranks, .. } = stride.made_by(side);
            let squares = landings(board, files, ranks, stride.range);
            if stride.captures {
                reach.add_threats(&squares, board);
            }
            let mut rides = false;
            for from in board {
                let Some(first) = from.offset(files, ranks).filter(|&to| board.contains(to)) else { continue };
                reach.leaps[from.index()].add(first.bit(), &stride);
                if squares[from.index()].has_several() {
                    reach.ride_starts[from.index()] |= first.bit();
                    rides = true;
                }
            }
            if !rides {
                continue;
            }
            if !stride.moves || !stride.captures {
                reach.other_rays.push(Ray { squares, stride, ascending: (files, ranks) > (0, 0) });
            } else {
                match (ranks, files) {
                    (1.., _) => up.push(squares),
                    (..0, _) => down.push(squares),
                    (0, 1..) => east.push(squares),
                    (0, ..1) => west.push(squares),
                }
            }
        }
        for pair in paired(up, down) {
            reach.steep.push(pair.map(|[up, down]| up | down));
        }
        reach.level = paired(east, west);
        reach
    }

    fn add_threats(&mut self, landings: &ByOrigin<Squares>, board: Squares) {
        for from in board {
            for to in landings[from.index()] {
                self.threats[to.index()] |= from.bit();
            }
        }
    }

    #[inline(always)]
    pub fn targets(&self, from: Square, occupied: Squares) -> Targets {
        let mut targets = self.leaps(from);
        // A leaper has no rides, and a rider that is hemmed in gets no further than its first leaps.
        if !self.ride_starts[from.index()].meets(!occupied) {
            return targets;
        }
        let mut slides = Squares::NONE;
        for line in &self.steep {
            let line = line[from.index()];
            let reached = RANKS_REACHED[usize::from(from.rank())][usize::from((line & occupied).ranks())];
            slides |= line & Squares::on_ranks(reached);
        }
        for line in &self.level {
            let [east, west] = line[from.index()];
            slides |= east & (east & occupied).up_to_first() | west & (west & occupied).down_to_last();
        }
        targets.join(Targets { quiet: slides, captures: slides });
        for ray in &self.other_rays {
            targets.add(ray.until(from, occupied), &ray.stride);
        }
        targets
    }

    /// All the targets of a piece that does not ride.
    pub fn leaps(&self, from: Square) -> Targets {
        self.leaps[from.index()]
    }

    pub fn threats(&self, target: Square) -> Squares {
        self.threats[target.index()]
    }

    /// For each way of attacking `target` from `from`, hands over the squares on which the attack can be blocked.
    /// A ride's first leap is handed over twice.
    #[inline(always)]
    pub fn each_path(&self, from: Square, target: Square, mut take: impl FnMut(Squares)) {
        if self.leaps[from.index()].captures.contains(target) {
            take(Squares::NONE);
        }
        for line in &self.steep {
            if line[from.index()].contains(target) {
                take(line[from.index()] & Squares::on_ranks(ranks_between(from.rank(), target.rank())));
            }
        }
        for line in &self.level {
            let [east, west] = line[from.index()];
            if (east | west).contains(target) {
                take((east | west) & Squares::between(from, target));
            }
        }
        for ray in &self.other_rays {
            if ray.stride.captures && ray.squares[from.index()].contains(target) {
                take(ray.until(from, target.bit()) & !target.bit());
            }
        }
    }

    #[inline(always)]
    pub fn attacks(&self, from: Square, target: Square, occupied: Squares) -> bool {
        self.threats(target).contains(from) && self.targets(from, occupied).captures.contains(target)
    }
}

/// Where up to `range` leaps in one direction land.
fn landings(board: Squares, files: i8, ranks: i8, range: u8) -> ByOrigin<Squares> {
    let next = |square: &Square| square.offset(files, ranks).filter(|&to| board.contains(to));
    let mut table = [Squares::NONE; 128];
    for from in board {
        table[from.index()] = std::iter::successors(next(&from), next).take(range.into()).collect();
    }
    table
}

/// A ray without a partner gets an empty one.
fn paired(mut one_way: Vec<ByOrigin<Squares>>, mut other_way: Vec<ByOrigin<Squares>>) -> Vec<ByOrigin<[Squares; 2]>> {
    let count = one_way.len().max(other_way.len());
    one_way.resize(count, [Squares::NONE; 128]);
    other_way.resize(count, [Squares::NONE; 128]);
    let mut pairs = Vec::new();
    for (one, other) in one_way.iter().zip(&other_way) {
        pairs.push(std::array::from_fn(|from| [one[from], other[from]]));
    }
    pairs
}
