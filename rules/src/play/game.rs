//! A game as the moderator knows it: every try of both sides, and the true position.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Calls, Due, Judged, Lag, Rules, SeenTurn, State, Turn, View, kriegspiel, material};
use crate::board::{Board, Ending, FenError, Reason, Side, Step};
use crate::position::fen;

/// A game with every try of both sides, and its true position. It is stored as its rules and its tries.
///
/// ```
/// use lagmail_rules::{Catalog, Game, Rules, Side};
///
/// let mut game = Game::from_start(Rules::from_phrase("chess", &Catalog::built_in())?);
/// let verdicts = game.play(&["e2e5".parse()?, "e2e4".parse()?]);
/// assert_eq!((verdicts[0].accepted, verdicts[1].accepted), (false, true));
/// assert_eq!(game.mover(), Some(Side::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Record")]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) start: String,
    /// The last is the turn in progress, which may have no try yet.
    pub(super) turns: Vec<Turn>,
    pub(super) ending: Option<Ending>,
    #[serde(skip_serializing)]
    pub(super) state: State,
}

#[derive(Deserialize)]
struct Record {
    rules: Rules,
    start: String,
    turns: Vec<Turn>,
    ending: Option<Ending>,
}

impl TryFrom<Record> for Game {
    type Error = String;

    fn try_from(Record { rules, start, turns, ending }: Record) -> Result<Game, String> {
        let mut state = State::new(&rules, &start).map_err(|error| error.to_string())?;
        for judged in turns.iter().flat_map(Turn::accepted) {
            // The rules of its day may have let the game go on where today's call it drawn.
            state.ending = None;
            if !state.is_legal(&rules, judged.step) {
                return Err("the game holds a step that is not legal".into());
            }
            state.apply(&rules, judged.step);
        }
        state.ending = None;
        Ok(Game { rules, start, turns, ending, state })
    }
}

impl Game {
    /// A game from the variant's start, or from `fen`.
    pub fn new(rules: Rules, fen: Option<&str>) -> Result<Game, FenError> {
        let tidy = |fen: &str| fen.split_whitespace().collect::<Vec<_>>().join(" ");
        let start = fen.map_or_else(|| fen::start(&rules.variant), tidy);
        if let Some(ending) = State::new(&rules, &start)?.ending {
            return Err(FenError::Over(ending.reason));
        }
        Game::resume(rules, start)
    }

    /// A game from the variant's start.
    pub fn from_start(rules: Rules) -> Game {
        let start = fen::start(&rules.variant);
        Game::resume(rules, start).expect("a variant's start is checked when the variant is compiled")
    }

    pub(super) fn open_turn(&mut self) {
        self.turns.push(Turn { side: self.state.mover(), number: self.state.ply / 2 + 1, tries: Vec::new() });
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// The rules that it began with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position that it began from.
    pub fn start_fen(&self) -> &str {
        &self.start
    }

    /// Every turn. While the game runs, the last is the one in progress.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The true board, which no player may see before the end.
    pub fn true_board(&self) -> &Board {
        &self.state.position.board
    }

    /// The side on turn, while the game runs.
    pub fn mover(&self) -> Option<Side> {
        self.ending.is_none().then(|| self.state.mover())
    }

    /// How many turns `side` has had, one in progress included.
    pub fn turns_begun(&self, side: Side) -> usize {
        self.turns.iter().filter(|turn| turn.side == side).count()
    }

    /// How many of `side`'s tries were accepted.
    pub fn steps_made(&self, side: Side) -> usize {
        self.turns.iter().filter(|turn| turn.side == side).flat_map(Turn::accepted).count()
    }

    /// What would be accepted now. This tells the truth, so no player may see it.
    pub fn legal_steps(&self) -> Vec<Step> {
        self.mover().map(|_| self.state.legal_steps(&self.rules)).unwrap_or_default()
    }

    /// Judges a list for the step that is due: plays the first legal try, and never looks at those after it.
    pub fn play(&mut self, tries: &[Step]) -> Vec<Judged> {
        let Some(mover) = self.mover() else { return Vec::new() };
        let shown = self.view(mover).board();
        let mut verdicts = Vec::new();
        for &step in tries {
            let from = if let Step::Move(m) = step { shown.get(m.from) } else { None };
            let piece = from.filter(|piece| piece.side == mover).map(|piece| piece.kind);
            let accepted = self.state.is_legal(&self.rules, step);
            let calls = if accepted { self.state.apply_and_call(&self.rules, step) } else { Calls::default() };
            verdicts.push(Judged { step, piece, accepted, calls });
            if accepted {
                break;
            }
        }
        if let Some(turn) = self.turns.last_mut() {
            turn.tries.extend_from_slice(&verdicts);
        }
        self.ending = self.state.ending;
        if self.mover() == Some(!mover) {
            self.open_turn();
        }
        verdicts
    }

    pub(crate) fn prune_rejections(&mut self, turn: usize, kept: usize, most: usize) -> bool {
        let Some(turn) = self.turns.get_mut(turn) else { return false };
        let mut rejected_in_step = HashSet::new();
        let mut is_past_most = false;
        for (index, judged) in std::mem::take(&mut turn.tries).into_iter().enumerate() {
            if judged.accepted {
                rejected_in_step.clear();
            } else if index >= kept && rejected_in_step.contains(&judged.step) {
                continue;
            } else if index >= kept && rejected_in_step.len() >= most {
                is_past_most = true;
                continue;
            } else {
                rejected_in_step.insert(judged.step);
            }
            turn.tries.push(judged);
        }
        is_past_most
    }

    /// Ends a running game for a reason off the board.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// What it means that `side` ran out of time: a loss, but a draw against a bare king.
    pub fn flag_ending(&self, side: Side) -> Ending {
        let is_drawn = material::cannot_mate(&self.rules.variant, self.true_board(), !side);
        Ending { winner: (!is_drawn).then_some(!side), reason: Reason::Time }
    }

    /// All that `side` has been told. The end of the game reveals nothing here.
    pub fn view(&self, side: Side) -> View {
        // The opponent's turn in progress is left out altogether: not even its tries may be counted.
        let unfinished =
            usize::from(self.turns.last().is_some_and(|turn| turn.side != side) && self.state.mover() != side);
        let turns = &self.turns[..self.turns.len() - unfinished];
        let theirs = turns.iter().filter(|turn| turn.side != side).count();
        let mut to_release = match self.rules.lag {
            Lag::Turns(lag) => theirs.saturating_sub(lag as usize),
            Lag::Infinity => 0,
        };
        let seen = turns.iter().map(|turn| match turn.side == side {
            true => SeenTurn::own(turn),
            false => {
                let hidden = to_release == 0;
                to_release = to_release.saturating_sub(1);
                SeenTurn::opposing(turn, hidden, &self.rules)
            }
        });
        let due = (self.mover() == Some(side)).then_some(self.state.due);
        let asks_any = self.rules.kriegspiel && matches!(due, Some(Due::Move { .. }));
        View {
            rules: self.rules.clone(),
            start: self.start.clone(),
            side,
            turns: seen.collect(),
            due,
            pawn_captures: asks_any.then(|| self.state.has_pawn_captures(&self.rules)),
            over: self.ending.is_some(),
            overheard: self
                .rules
                .kriegspiel
                .then(|| kriegspiel::overheard(&self.rules, &self.start, turns, !side))
                .flatten(),
        }
    }
}
