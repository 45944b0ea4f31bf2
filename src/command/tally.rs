//! The limits on one mail. They are counted over all its games, and before a plan is expanded.

use super::Grammar;
use crate::model::{Bound, Command, Item, Problem};

/// Of those that may each bring a mail of their own.
const MOST_COMMANDS: usize = 10;
/// They are answered together.
const MOST_ORDERS: usize = 50;
/// A move counts once for each line that it stands in.
const MOST_PLANNED_MOVES: usize = 5000;

/// Blank ones and quotes do not count.
pub(super) const MOST_LINES: usize = 20_000;

pub(super) struct Tally {
    most_tries: usize,
    tries: usize,
    commands: usize,
    orders: usize,
    planned_moves: usize,
}

fn add(count: &mut usize, more: usize, most: usize, bound: Bound) -> Result<(), Problem> {
    *count = count.saturating_add(more);
    if *count > most { Err(Problem::OverLimit(most, bound)) } else { Ok(()) }
}

impl Grammar<'_> {
    /// A list with more items than this is over the limit, even with a number and a `then` for each try.
    pub(super) fn most_items(&self) -> usize {
        self.most_tries.max(MOST_PLANNED_MOVES).saturating_mul(3).saturating_add(3)
    }
}

impl Tally {
    pub fn new(most_tries: usize) -> Tally {
        Tally { most_tries, tries: 0, commands: 0, orders: 0, planned_moves: 0 }
    }

    pub fn count_tries(&mut self, items: &[Item]) -> Result<(), Problem> {
        let tries = items.iter().filter(|item| matches!(item, Item::Try(..) | Item::Promote(_))).count();
        add(&mut self.tries, tries.max(items.len() / 3), self.most_tries, Bound::Tries)
    }

    pub fn count_planned(&mut self, moves: usize) -> Result<(), Problem> {
        self.planned_moves = self.planned_moves.saturating_add(moves);
        if self.planned_moves > MOST_PLANNED_MOVES { Err(Problem::PlansTooLarge(MOST_PLANNED_MOVES)) } else { Ok(()) }
    }

    /// What belongs to a turn comes once in a game at most, and is answered along with it.
    pub fn count_command(&mut self, command: &Command) -> Result<(), Problem> {
        if matches!(command, Command::Order(_)) {
            return add(&mut self.orders, 1, MOST_ORDERS, Bound::Commands);
        }
        add(&mut self.commands, usize::from(!command.belongs_to_a_turn()), MOST_COMMANDS, Bound::Commands)
    }
}
