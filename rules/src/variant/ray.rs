//! One direction of a rider, a hopper or a lame leaper.

use super::betza::{Gait, Stride};
use crate::board::{CELLS, Cell, Cells, Grid};

/// A value for each square that the piece may stand on.
pub(super) type ByOrigin<T> = [T; CELLS];

#[derive(Debug)]
pub(super) struct Ray {
    pub stride: Stride,
    landings: ByOrigin<Cells>,
    /// The squares that a lame leap crosses.
    crossed: Option<Box<ByOrigin<Cells>>>,
    /// It runs towards higher indexes.
    is_ascending: bool,
}

impl Ray {
    pub fn new(grid: &Grid, stride: Stride) -> Ray {
        Ray {
            stride,
            landings: landings(grid, &stride),
            crossed: (stride.gait == Gait::Lame).then(|| Box::new(lame_paths(grid, &stride))),
            is_ascending: (stride.right, stride.forward) > (0, 0),
        }
    }

    /// A part of the ray as far as its first piece, that square included.
    #[inline(always)]
    fn until_blocked(&self, cells: Cells, occupied: Cells) -> Cells {
        let hit = cells & occupied;
        cells & if self.is_ascending { hit.up_to_first() } else { hit.down_to_last() }
    }

    #[inline(always)]
    pub fn targets(&self, from: Cell, occupied: Cells) -> Cells {
        let landings = self.landings[from.index()];
        if let Some(crossed) = &self.crossed {
            return if crossed[from.index()].meets(occupied) { Cells::NONE } else { landings };
        }
        let open = self.until_blocked(landings, occupied);
        match self.stride.gait {
            Gait::Cannon => self.until_blocked(landings & !open, occupied),
            Gait::Grasshopper => self.until_blocked(landings & !open, Cells::ALL),
            Gait::Plain | Gait::Lame => open,
        }
    }

    /// The squares whose pieces decide whether it attacks `target`. `None` if it never does.
    pub fn path_of_attack(&self, from: Cell, target: Cell) -> Option<Cells> {
        let landings = self.landings[from.index()];
        (self.stride.captures && landings.contains(target)).then(|| match &self.crossed {
            Some(crossed) => crossed[from.index()],
            None => landings & Cells::between(from, target),
        })
    }
}

/// Where a stride's leaps land.
pub(super) fn landings(grid: &Grid, stride: &Stride) -> ByOrigin<Cells> {
    let mut table = [Cells::NONE; CELLS];
    for from in grid.cells {
        table[from.index()] = grid.line(from, stride.right, stride.forward).take(stride.range.into()).collect();
    }
    table
}

fn lame_paths(grid: &Grid, stride: &Stride) -> ByOrigin<Cells> {
    let mut table = [Cells::NONE; CELLS];
    let (long, short) = (stride.right.abs().max(stride.forward.abs()), stride.right.abs().min(stride.forward.abs()));
    for step in 1..long {
        let diagonal_steps = (step - (long - short)).max(0);
        let along = |leg: i8| leg.signum() * if leg.abs() == long { step } else { diagonal_steps };
        for from in grid.cells {
            table[from.index()] |= grid.offset(from, along(stride.right), along(stride.forward)).into_iter().collect();
        }
    }
    table
}
