//! A game as the moderator knows it: every try of both sides, and the true position.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::state::State;
use crate::{Board, Calls, Due, Ending, FenError, Kind, Lag, Reason, Rules, SeenTurn, Side, Step, View, fen};

/// A try and its verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judged {
    pub step: Step,
    /// The piece that the mover's own view showed on the first square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    piece: Option<Kind>,
    pub accepted: bool,
    #[serde(default, skip_serializing_if = "Calls::is_empty")]
    pub calls: Calls,
}

impl Judged {
    pub(crate) fn piece(&self) -> Option<Kind> {
        self.piece
    }
}

/// Writes the try from-to, without its verdict.
impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.step.spell(self.piece))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub side: Side,
    /// The move number, which White's turn shares with Black's next.
    pub number: u32,
    pub tries: Vec<Judged>,
}

impl Turn {
    /// The tries from-to, the rejected ones in brackets.
    pub fn spell_tries(&self) -> String {
        let spell = |judged: &Judged| if judged.accepted { judged.to_string() } else { format!("({judged})") };
        self.tries.iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    pub fn accepted(&self) -> impl Iterator<Item = &Judged> {
        self.tries.iter().filter(|judged| judged.accepted)
    }
}

/// Stored as its rules and its tries; the position is rebuilt from them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Record")]
pub struct Game {
    rules: Rules,
    start: String,
    /// The last is the turn in progress, which may have no try yet.
    turns: Vec<Turn>,
    ending: Option<Ending>,
    #[serde(skip_serializing)]
    state: State,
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
            if !state.is_legal(&rules, judged.step) {
                return Err("the game holds a step that is not legal".into());
            }
            state.apply(&rules, judged.step);
        }
        Ok(Game { rules, start, turns, ending, state })
    }
}

impl Game {
    /// A game from the variant's start, or from `fen`.
    pub fn new(rules: Rules, fen: Option<&str>) -> Result<Game, FenError> {
        let tidy = |fen: &str| fen.split_whitespace().collect::<Vec<_>>().join(" ");
        let start = fen.map_or_else(|| fen::start(&rules.variant), tidy);
        let state = State::new(&rules, &start)?;
        let mut game = Game { rules, start, turns: Vec::new(), ending: None, state };
        game.open_turn();
        Ok(game)
    }

    pub fn from_start(rules: Rules) -> Game {
        Game::new(rules, None).expect("a variant's start is checked when the variant is compiled")
    }

    fn open_turn(&mut self) {
        self.turns.push(Turn { side: self.state.mover(), number: self.state.ply / 2 + 1, tries: Vec::new() });
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn start_fen(&self) -> &str {
        &self.start
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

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

    pub fn turns_begun(&self, side: Side) -> usize {
        self.turns.iter().filter(|turn| turn.side == side).count()
    }

    pub fn steps_made(&self, side: Side) -> usize {
        self.turns.iter().filter(|turn| turn.side == side).flat_map(Turn::accepted).count()
    }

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

    /// Ends a running game for a reason off the board.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// What it means that `side` ran out of time: a loss, but a draw against a bare king.
    pub fn flag_ending(&self, side: Side) -> Ending {
        let bare = self.true_board().side(!side).count_ones() == 1;
        Ending { winner: (!bare).then_some(!side), reason: Reason::Time }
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
        }
    }

    /// The game as it stood at its start, and after each accepted step.
    pub fn stages(&self) -> impl Iterator<Item = Game> {
        let mut lists = self.turns.iter().flat_map(|turn| turn.tries.split_inclusive(|judged| judged.accepted));
        std::iter::successors(Game::new(self.rules.clone(), Some(&self.start)).ok(), move |before| {
            let list = lists.next().filter(|list| list.iter().any(|judged| judged.accepted))?;
            let mut game = before.clone();
            game.play(&list.iter().map(|judged| judged.step).collect::<Vec<_>>());
            Some(game)
        })
    }
}
