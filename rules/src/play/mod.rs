//! A game in progress: its rules, its turns, the truth, and what each side knows of it.

mod belief;
pub(crate) mod fog_filter;
mod fog_repair;
mod forcing;
mod game;
mod knowledge;
mod kriegspiel;
pub(crate) mod particles;
mod record;
mod rules;
mod seen;
mod sight;
mod state;
mod story;
mod telling;
mod turn;
mod umpire;
mod view;
mod view_record;

pub use belief::Belief;
pub use game::Game;
use knowledge::Knowledge;
pub use kriegspiel::Overheard;
pub use record::{Sequel, Unplayable};
pub use rules::{Lag, Obstacle, Rules, Series};
pub use seen::SeenTurn;
use sight::Watch;
pub use sight::{Casualty, Sight};
pub use state::Due;
pub(crate) use state::{PlayState, lay_push};
use state::{Start, promote_pushed_pawns};
pub use story::Told;
pub use turn::{Judged, Turn};
pub use umpire::{Calls, Check};
pub use view::{ComingTurn, View};
