//! How a piece moves, as facts that can be put into words.

use std::collections::BTreeMap;

use super::PieceType;
use super::betza::{Gait, Stride, UNLIMITED};

/// One way in which a piece moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way {
    /// The longer leg of its leap.
    pub long: i8,
    /// The shorter leg: 0 for a straight line, and equal to `long` for a diagonal.
    pub short: i8,
    /// How often the leap may be repeated in a line; `None` for any number of times.
    pub range: Option<u8>,
    /// It may go to an empty square so.
    pub moves: bool,
    /// It may capture so.
    pub captures: bool,
    /// How it treats the pieces on its way.
    pub gait: Gait,
    /// Empty if it goes in every direction.
    pub headings: Vec<Heading>,
}

/// A direction in which a piece goes, as its owner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// 1 for forward, -1 for backward and 0 for neither.
    pub forward: i8,
    /// How many ranks it goes, where only one of a slanting leap's two shapes is allowed.
    pub ranks: Option<i8>,
    /// 1 for the right alone, -1 for the left alone and 0 for both.
    pub right: i8,
}

impl PieceType {
    /// Its own ways to move, without those that it borrows and without a pawn's privileges.
    pub fn ways(&self) -> Vec<Way> {
        let mut groups: BTreeMap<_, Vec<Stride>> = BTreeMap::new();
        for stride in &self.strides {
            let (a, b) = (stride.right.abs(), stride.forward.abs());
            let key = (stride.gait, a.max(b), a.min(b), stride.range, stride.moves, stride.captures);
            groups.entry(key).or_default().push(*stride);
        }
        let mut ways = Vec::new();
        for ((gait, long, short, range, moves, captures), strides) in groups {
            let every_direction = if short == 0 || short == long { 4 } else { 8 };
            let headings = if strides.len() == every_direction { Vec::new() } else { headings(strides) };
            ways.push(Way {
                long,
                short,
                range: (range != UNLIMITED).then_some(range),
                moves,
                captures,
                gait,
                headings,
            });
        }
        ways
    }
}

fn headings(mut strides: Vec<Stride>) -> Vec<Heading> {
    strides.sort_by_key(|stride| -stride.forward);
    let has = |right: i8, forward: i8| strides.iter().any(|stride| (stride.right, stride.forward) == (right, forward));
    let mut headings = Vec::new();
    for &Stride { right, forward, .. } in &strides {
        let slants = right != 0 && forward != 0 && right.abs() != forward.abs();
        let has_other_shape = has(forward.abs() * right.signum(), right.abs() * forward.signum());
        let heading = Heading {
            forward: forward.signum(),
            ranks: (slants && !has_other_shape).then_some(forward.abs()),
            right: if has(-right, forward) { 0 } else { right.signum() },
        };
        if !headings.contains(&heading) {
            headings.push(heading);
        }
    }
    headings
}
