//! A player that sees only its [`View`].
//!
//! It guesses the positions that it may be in, judges each step in each of them, and orders the steps so that the
//! first legal one is as good as can be across those positions. All of it is bounded by nodes and not by time, so the
//! same view and secret always give the same list.

mod ambush;
mod analysis;
mod beam;
mod budget;
mod conceivable;
mod dark;
mod deepening;
mod evaluate;
mod forecast;
mod guesses;
mod habits;
mod judge;
mod order;
mod plans;
mod playout;
mod pruning;
mod ranking;
mod review;
mod search;
mod series;
#[cfg(test)]
mod strength;
mod table;
mod tactics;
mod worlds;
mod worth;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::board::Step;
use crate::play::{Lag, View};
use analysis::Analysis;
use budget::Budget;
use conceivable::conceivable_steps;
pub use review::{Reviewed, review};
use search::{Search, Window};
use worth::worth;

/// It takes a draw when it judges itself this far behind, in hundredths of a pawn.
const DRAW_DEFICIT: i32 = 150;
/// Small, since an offer is answered at once.
const DRAW_NODES: u64 = 30_000;

/// The computer's strength, from 1 to 3; by default 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    fn budget(self) -> Budget {
        match self.0 {
            1 => Budget::FOR_A_BEGINNER,
            2 => Budget::FOR_A_CLUB_PLAYER,
            _ => Budget::STRONGEST,
        }
    }
}

impl Default for Level {
    fn default() -> Level {
        Level(2)
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, &'static str> {
        (1..=3).contains(&number).then_some(Level(number)).ok_or("the computer has levels 1, 2 and 3")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

/// The computer's list for the step that is due. It always holds a legal try.
///
/// ```
/// use lagmail_rules::{Catalog, Game, Level, Rules, Side, choose_tries};
///
/// let mut game = Game::from_start(Rules::from_phrase("kriegspiel", &Catalog::built_in())?);
/// let tries = choose_tries(&game.view(Side::White), Level::try_from(1)?);
/// assert!(game.play(&tries).last().unwrap().accepted);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_tries(view: &View, level: Level) -> Vec<Step> {
    choose_with_secret(view, level, 0)
}

/// Among lists that are nearly as good, the choice follows `secret`, so that a win cannot be repeated by rote.
pub(crate) fn choose_with_secret(view: &View, level: Level, secret: u64) -> Vec<Step> {
    tries_within(view, level.budget(), secret).0
}

/// The list, and how many nodes it took.
pub(crate) fn choose_within(view: &View, nodes: u64, secret: u64) -> (Vec<Step>, u64) {
    tries_within(view, Budget { nodes, ..Budget::STRONGEST }, secret)
}

fn tries_within(view: &View, budget: Budget, secret: u64) -> (Vec<Step>, u64) {
    let mut rng = Rng::with_seed(view.rng().u64(..) ^ secret);
    let analysis = Analysis::new(view, budget, &mut rng, None, &[]);
    let mut list: Vec<Step> = analysis.order().list.into_iter().map(|index| analysis.candidates[index].step).collect();
    // A sample may have missed the truth, so the list ends with all that could be legal anywhere.
    let mut rest: Vec<Step> = conceivable_steps(view).into_iter().filter(|step| !list.contains(step)).collect();
    rng.shuffle(&mut rest);
    list.extend(rest);
    (list, analysis.nodes())
}

/// Whether the computer, with this view, takes a draw that is offered.
pub fn accepts_draw(view: &View) -> bool {
    let expected = if view.due.is_some() {
        let budget = Budget { nodes: DRAW_NODES, depth: 4, whim: 0.0, guile: 0.0, confidence: 0 };
        let analysis = Analysis::new(view, budget, &mut view.rng(), None, &[]);
        analysis.expected(&analysis.order().outcomes)
    } else {
        expected_while_waiting(view)
    };
    expected <= worth(-DRAW_DEFICIT)
}

fn expected_while_waiting(view: &View) -> f32 {
    let mut search = Search::new(&view.rules.variant, DRAW_NODES);
    let worlds = worlds::worlds(&mut search, view, 40, DRAW_NODES / 3, &mut view.rng());
    search.limit = search.nodes + DRAW_NODES;
    let (mut expected, depth) = (0.0, if view.rules.lag == Lag::OPEN { 4 } else { 1 });
    for world in worlds {
        let (position, sign) = (&world.state.position, if world.state.mover() == view.side { 1 } else { -1 });
        let score = search.search(position, depth, Window::FULL).unwrap_or_else(|_| search.evaluator.score(position));
        expected += world.weight * worth((sign * score).clamp(-3000, 3000));
    }
    expected
}
