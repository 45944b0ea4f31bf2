//! A player that sees only its [`View`].
//!
//! It guesses the positions that it may be in (its *worlds*), judges each step in each of them, and orders the steps so
//! that the first legal one is as good as can be across those positions. All of it is bounded by nodes and not by time,
//! so the same view and secret always give the same list.

mod ambush;
mod analysis;
mod appraisal;
mod beam;
mod budget;
mod conceivable;
mod dark;
mod deepening;
mod evaluate;
mod explanation;
mod fog;
mod forecast;
mod guesses;
mod habits;
mod history;
mod judge;
mod list;
mod move_order;
mod plans;
mod playout;
mod point;
mod pruning;
mod replies;
mod score;
mod search;
mod series;
mod sights;
mod tactics;
#[cfg(test)]
mod tests;
mod transposition;
mod worlds;
mod worth;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::board::Step;
use crate::play::{Lag, View};
pub(crate) use appraisal::{Appraisal, appraise};
use budget::{SearchBudget, searched_variant};
pub(crate) use budget::{USUAL_NODE_COST, node_cost};
use conceivable::conceivable_steps;
use deepening::analyse;
pub use explanation::{Explanation, Stroke};
pub use point::Point;
use score::Window;
use search::Search;
use worth::worth;

/// It takes a draw when it judges itself this far behind, in centipawns.
const DRAW_DEFICIT: i32 = 150;
/// Small, so that an offer is answered quickly.
const DRAW_NODES: u64 = 30_000;
const DRAW_DEPTH: i32 = 4;
/// While it waits, it looks at no more worlds than this, and counts no lead beyond this.
const DRAW_WORLDS: usize = 40;
const DRAW_LEAD_LIMIT: i32 = 3000;

/// The computer's strength, from 1 to 3; by default 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    fn budget(self) -> SearchBudget {
        match self.0 {
            1 => SearchBudget::FOR_A_BEGINNER,
            2 => SearchBudget::FOR_A_CLUB_PLAYER,
            _ => SearchBudget::STRONGEST,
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

/// The computer as it plays one game.
///
/// ```
/// use lagmail_rules::computer::{Engine, Level, choose_tries};
/// use lagmail_rules::{Catalog, Game, Rules, Side};
///
/// let view = Game::from_start(Rules::from_phrase("lag 1", &Catalog::built_in())?).view(Side::White);
/// let engine = Engine::new(Level::try_from(1)?, 0x5eed);
/// assert_eq!(choose_tries(&view, engine), choose_tries(&view, engine));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Engine {
    level: Level,
    secret: u64,
}

impl Engine {
    /// Among lists that are nearly as good, the choice follows `secret`, so that a win cannot be repeated by rote.
    pub fn new(level: Level, secret: u64) -> Engine {
        Engine { level, secret }
    }
}

/// With a secret of zero.
impl From<Level> for Engine {
    fn from(level: Level) -> Engine {
        Engine::new(level, 0)
    }
}

/// The computer's list for the step that is due. It always holds a legal try. `engine` may be a bare [`Level`].
///
/// ```
/// use lagmail_rules::{Catalog, Game, Level, Rules, Side, choose_tries};
///
/// let mut game = Game::from_start(Rules::from_phrase("kriegspiel", &Catalog::built_in())?);
/// let tries = choose_tries(&game.view(Side::White), Level::try_from(1)?);
/// assert!(game.play(&tries).last().unwrap().accepted);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_tries(view: &View, engine: impl Into<Engine>) -> Vec<Step> {
    let Engine { level, secret } = engine.into();
    let mut rng = Rng::with_seed(view.rng().u64(..) ^ secret);
    let analysis = analyse(view, level.budget().for_a_step_in(&view.rules), &mut rng, None, &[]);
    let mut list: Vec<Step> =
        analysis.best_list().places.into_iter().map(|index| analysis.candidates[index].step).collect();
    // A sample may have missed the truth, so the list ends with all that could be legal anywhere.
    let mut rest: Vec<Step> = conceivable_steps(view).into_iter().filter(|step| !list.contains(step)).collect();
    rng.shuffle(&mut rest);
    list.extend(rest);
    list
}

/// For measuring speed: thinks as the highest level does, for about `nodes` positions. Returns how many it took.
pub fn bench(view: &View, nodes: u64) -> u64 {
    let mut rng = Rng::with_seed(view.rng().u64(..));
    analyse(view, SearchBudget { nodes, ..SearchBudget::STRONGEST }, &mut rng, None, &[]).nodes()
}

/// Whether the computer, with this view, takes a draw that is offered.
pub fn accepts_draw(view: &View) -> bool {
    let expected = if view.due.is_some() {
        let budget = SearchBudget { nodes: DRAW_NODES, depth: DRAW_DEPTH, whim: 0.0, guile: 0.0, confidence: 0 };
        let analysis = analyse(view, budget, &mut view.rng(), None, &[]);
        analysis.expected(&analysis.best_list().outcomes)
    } else {
        expected_while_waiting(view)
    };
    expected <= worth(-DRAW_DEFICIT)
}

fn expected_while_waiting(view: &View) -> f32 {
    let mut search = Search::new(searched_variant(&view.rules), DRAW_NODES);
    let worlds = worlds::worlds(&mut search, view, DRAW_WORLDS, DRAW_NODES / 3, &mut view.rng());
    search.limit = search.nodes + DRAW_NODES;
    let depth = if view.rules.lag == Lag::OPEN { DRAW_DEPTH } else { 1 };
    let mut expected = 0.0;
    for world in worlds {
        let (position, sign) = (&world.state.position, if world.state.mover() == view.side { 1 } else { -1 });
        let score = search.search(position, depth, Window::FULL).unwrap_or_else(|_| search.evaluator.score(position));
        expected += world.weight * worth((sign * score).clamp(-DRAW_LEAD_LIMIT, DRAW_LEAD_LIMIT));
    }
    expected
}
