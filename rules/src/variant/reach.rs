//! Tables of the squares that one side's piece reaches from each square.

use super::betza::{Gait, Stride};
use super::ray::{ByOrigin, Ray, landings};
use crate::board::{CELLS, Cell, Cells, Grid, Side};

/// Where a piece could move to if the square were empty, and where it could capture.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Targets {
    pub quiet: Cells,
    pub captures: Cells,
}

impl Targets {
    pub fn all(self) -> Cells {
        self.quiet | self.captures
    }

    #[inline(always)]
    pub fn join(&mut self, other: Targets) {
        self.quiet |= other.quiet;
        self.captures |= other.captures;
    }

    fn add(&mut self, cells: Cells, stride: &Stride) {
        if stride.moves {
            self.quiet |= cells;
        }
        if stride.captures {
            self.captures |= cells;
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
            if to != rank && blocked & ranks_between(rank, to) as usize == 0 {
                table[rank][blocked] |= 1 << to;
            }
            to += 1;
        }
        index += 1;
    }
    table
};

/// A bit for each rank that lies strictly between two others.
const fn ranks_between(a: usize, b: usize) -> u8 {
    ((0xff << a) ^ (0xff << b)) & !(1 << a | 1 << b)
}

/// Plain rays that both move and capture, as nearly all do, are kept in pairs, since two cost little more than one.
#[derive(Debug)]
pub(crate) struct ReachTable {
    /// The first leap of each plain ride is here too.
    leaps: ByOrigin<Targets>,
    /// While all these are occupied, the piece has only its leaps.
    exits: ByOrigin<Cells>,
    /// Where each file has a byte: a ray up the board together with one down it. No two of their squares share a rank.
    steep: Vec<ByOrigin<Cells>>,
    /// A ray towards higher indexes, and one towards lower ones.
    level: Vec<ByOrigin<[Cells; 2]>>,
    other_rays: Vec<Ray>,
    /// For each square, the squares from which the piece may attack it.
    threats: ByOrigin<Cells>,
    /// Where it may go from each square, if the other pieces stand well for it.
    scope: ByOrigin<Cells>,
}

impl ReachTable {
    pub fn new(strides: &[Stride], side: Side, grid: &Grid) -> ReachTable {
        let mut reach = ReachTable {
            leaps: [Targets::default(); CELLS],
            exits: [Cells::NONE; CELLS],
            steep: Vec::new(),
            level: Vec::new(),
            other_rays: Vec::new(),
            threats: [Cells::NONE; CELLS],
            scope: [Cells::NONE; CELLS],
        };
        let [mut up, mut down, mut ascending, mut descending] = [const { Vec::new() }; 4];
        for stride in strides.iter().map(|stride| stride.made_by(side)) {
            let cells = landings(grid, &stride);
            let goes_further = reach.add_stride(&stride, &cells, grid);
            match stride.forward {
                _ if !goes_further => {}
                _ if stride.gait != Gait::Plain || !stride.moves || !stride.captures => {
                    reach.other_rays.push(Ray::new(grid, stride));
                }
                1.. if grid.has_a_byte_a_file() => up.push(cells),
                ..=-1 if grid.has_a_byte_a_file() => down.push(cells),
                _ if (stride.right, stride.forward) > (0, 0) => ascending.push(cells),
                _ => descending.push(cells),
            }
        }
        for pair in paired(up, down) {
            reach.steep.push(pair.map(|[up, down]| up | down));
        }
        reach.level = paired(ascending, descending);
        reach
    }

    /// Returns whether the stride is more than a plain leap.
    fn add_stride(&mut self, stride: &Stride, landings: &ByOrigin<Cells>, grid: &Grid) -> bool {
        let mut goes_further = stride.gait != Gait::Plain;
        for from in grid.cells {
            let Some(first) = grid.offset(from, stride.right, stride.forward) else { continue };
            let mut scope = landings[from.index()];
            match stride.gait {
                Gait::Plain => self.leaps[from.index()].add(first.bit(), stride),
                Gait::Cannon | Gait::Grasshopper => scope &= !first.bit(),
                Gait::Lame => {}
            }
            if stride.gait != Gait::Plain {
                self.exits[from.index()] = Cells::ALL;
            } else if scope.has_several() {
                self.exits[from.index()] |= first.bit();
                goes_further = true;
            }
            self.scope[from.index()] |= scope;
            for to in scope.iter().filter(|_| stride.captures) {
                self.threats[to.index()] |= from.bit();
            }
        }
        goes_further
    }

    #[inline(always)]
    pub fn targets(&self, from: Cell, occupied: Cells) -> Targets {
        let mut targets = self.leaps(from);
        // A leaper has no rides, and a rider that is hemmed in gets no further than its first leaps.
        if !self.exits[from.index()].meets(!occupied) {
            return targets;
        }
        let mut slides = Cells::NONE;
        for line in &self.steep {
            let line = line[from.index()];
            let reached = RANKS_REACHED[from.index() % 8][usize::from((line & occupied).as_one_byte())];
            slides |= line & Cells::in_each_byte(reached);
        }
        for line in &self.level {
            let [onward, back] = line[from.index()];
            slides |= onward & (onward & occupied).up_to_first() | back & (back & occupied).down_to_last();
        }
        targets.join(Targets { quiet: slides, captures: slides });
        for ray in &self.other_rays {
            targets.add(ray.targets(from, occupied), &ray.stride);
        }
        targets
    }

    /// All the targets of a piece that only makes plain leaps.
    pub fn leaps(&self, from: Cell) -> Targets {
        self.leaps[from.index()]
    }

    pub fn threats(&self, target: Cell) -> Cells {
        self.threats[target.index()]
    }

    pub fn scope(&self, from: Cell) -> Cells {
        self.scope[from.index()]
    }

    /// For each plain way of attacking `target` from `from`, hands over the squares on which the attack can be blocked.
    /// A ride's first leap is handed over twice.
    #[inline(always)]
    pub fn each_path(&self, from: Cell, target: Cell, mut take: impl FnMut(Cells)) {
        if self.leaps[from.index()].captures.contains(target) {
            take(Cells::NONE);
        }
        for line in &self.steep {
            if line[from.index()].contains(target) {
                take(line[from.index()] & Cells::in_each_byte(ranks_between(from.index() % 8, target.index() % 8)));
            }
        }
        for line in &self.level {
            let [onward, back] = line[from.index()];
            if (onward | back).contains(target) {
                take((onward | back) & Cells::between(from, target));
            }
        }
        for ray in self.other_rays.iter().filter(|ray| ray.stride.gait == Gait::Plain) {
            if let Some(path) = ray.path_of_attack(from, target) {
                take(path);
            }
        }
    }

    /// The same for its hops and lame leaps.
    pub fn tricky_paths(&self, from: Cell, target: Cell) -> impl Iterator<Item = Cells> {
        let tricky = self.other_rays.iter().filter(|ray| ray.stride.gait != Gait::Plain);
        tricky.filter_map(move |ray| ray.path_of_attack(from, target))
    }

    #[inline(always)]
    pub fn attacks(&self, from: Cell, target: Cell, occupied: Cells) -> bool {
        self.threats(target).contains(from) && self.targets(from, occupied).captures.contains(target)
    }
}

/// A ray without a partner gets an empty one.
fn paired(mut one_way: Vec<ByOrigin<Cells>>, mut other_way: Vec<ByOrigin<Cells>>) -> Vec<ByOrigin<[Cells; 2]>> {
    let count = one_way.len().max(other_way.len());
    one_way.resize(count, [Cells::NONE; CELLS]);
    other_way.resize(count, [Cells::NONE; CELLS]);
    let mut pairs = Vec::new();
    for (one, other) in one_way.iter().zip(&other_way) {
        pairs.push(std::array::from_fn(|from| [one[from], other[from]]));
    }
    pairs
}
