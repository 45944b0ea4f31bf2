//! What one player has been told. A view holds no hidden move, so nothing computed from it can leak one.

use serde::{Deserialize, Serialize};

use super::{Calls, Due, Lag, Overheard, Rules, State, Turn, kriegspiel};
use crate::board::{Board, Kind, Side, Square, Squares, Step};

/// A turn as far as the viewer knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenTurn {
    /// All tries of an own turn, the steps of a released one, or just the push of a hidden one.
    #[serde(flatten)]
    pub turn: Turn,
    /// It is the opponent's, and has not been released.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// The umpire's calls on an opposing turn as a whole, which do not tell how many steps it had.
    #[serde(default, skip_serializing_if = "Calls::is_empty")]
    pub calls: Calls,
    /// In Kriegspiel, how many of the opponent's tries were rejected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rejected: Option<usize>,
}

impl SeenTurn {
    pub(crate) fn own(turn: &Turn) -> SeenTurn {
        SeenTurn { turn: turn.clone(), hidden: false, calls: Calls::default(), rejected: None }
    }

    pub(crate) fn opposing(turn: &Turn, hidden: bool, rules: &Rules) -> SeenTurn {
        let mut calls = Calls::default();
        let mut tries = Vec::new();
        for judged in turn.accepted() {
            calls.extend(&judged.calls);
            if !hidden || matches!(judged.step, Step::Push(_)) {
                tries.push(judged.clone());
            }
        }
        tries.iter_mut().for_each(|judged| judged.calls = Calls::default());
        let rejected = rules.kriegspiel.then(|| kriegspiel::distinct_rejections(turn).len());
        SeenTurn { turn: Turn { side: turn.side, number: turn.number, tries }, hidden, calls, rejected }
    }

    /// The push that ended it, which is never hidden.
    pub fn push(&self) -> Option<Step> {
        self.turn.accepted().map(|judged| judged.step).find(|step| matches!(step, Step::Push(_)))
    }
}

/// The viewer's next turn that has not begun.
#[derive(Clone, Copy, Debug)]
pub struct ComingTurn {
    /// Its move number.
    pub number: u32,
    /// The number that the opponent's turn has which is released then, or would have if the game were older.
    pub released: Option<i64>,
    /// The number of the opponent's first turn.
    pub first_opposing: u32,
}

impl ComingTurn {
    /// The number of the opponent's turn that is released when it starts, if one is.
    pub fn releases(&self) -> Option<u32> {
        u32::try_from(self.released?).ok().filter(|&released| released >= self.first_opposing)
    }
}

/// All that one side has been told of a game.
///
/// ```
/// use lagmail_rules::{Catalog, Game, Rules, Side, Written};
///
/// let mut game = Game::from_start(Rules::from_phrase("lag 1", &Catalog::built_in())?);
/// game.play(&["e2e4".parse()?]);
/// let view = game.view(Side::Black);
/// assert_eq!(view.hidden_turns().count(), 1);
/// assert_eq!(view.resolve(&[Written::parse("Nf6", true).unwrap()])?, ["g8f6".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The game's rules.
    pub rules: Rules,
    pub(crate) start: String,
    /// The viewer.
    pub side: Side,
    /// The viewer's turns and the opponent's completed ones, in order.
    pub turns: Vec<SeenTurn>,
    /// The step that the viewer owes, while the turn is theirs.
    pub due: Option<Due>,
    /// In Kriegspiel, whether they have a pawn capture.
    pub pawn_captures: Option<bool>,
    /// The game has ended.
    pub over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) overheard: Option<Overheard>,
}

impl View {
    /// The true state just before the first hidden turn, and the turns from that one on.
    pub(crate) fn known(&self) -> (State, &[SeenTurn]) {
        let open = self.turns.iter().take_while(|seen| !seen.hidden).count();
        (self.state_before(open), &self.turns[open..])
    }

    /// The true state before the turn at that place. None of the turns before it may be hidden.
    pub(crate) fn state_before(&self, place: usize) -> State {
        let mut state = State::new(&self.rules, &self.start).expect("a view is made from a game that started here");
        for seen in &self.turns[..place] {
            for judged in seen.turn.accepted() {
                // A view is made from a game, in which each of these steps fitted the board.
                let _ = state.follow(&self.rules, seen.turn.side, judged.step);
            }
        }
        if !self.over {
            state.ending = None;
        }
        state
    }

    /// The known position, with the viewer's own later steps, all pushes and the umpire's captures laid over it.
    pub fn board(&self) -> Board {
        let (state, later) = self.known();
        let mut board = state.position.board;
        for seen in later {
            let side = seen.turn.side;
            seen.calls.captures.iter().for_each(|&square| board.remove(square));
            for judged in seen.turn.accepted() {
                judged.calls.captures.iter().for_each(|&square| board.remove(square));
                match judged.step {
                    Step::Move(m) => self.rules.variant.lay(&mut board, judged.piece.unwrap_or(Kind::PAWN).of(side), m),
                    Step::Push(push) => board.shift(push.from, push.to, Kind::PAWN.of(!side)),
                    Step::Promote(kind) => {
                        for pawn in board.pawns(side) & Squares::rank(board.first_rank(!side)) {
                            board.put(pawn, kind.of(side));
                        }
                    }
                }
            }
        }
        if self.rules.lag == Lag::Infinity {
            for square in board.side(!self.side) {
                board.remove(square);
            }
        }
        board
    }

    /// The opponent's completed turns that have not been released.
    pub fn hidden_turns(&self) -> impl Iterator<Item = &SeenTurn> {
        self.turns.iter().filter(|seen| seen.hidden)
    }

    /// The opponent's latest completed turn.
    pub fn last_opposing(&self) -> Option<&SeenTurn> {
        self.turns.iter().rfind(|seen| seen.turn.side != self.side)
    }

    /// The opponent's turn that was released most recently.
    pub fn last_released(&self) -> Option<&Turn> {
        self.turns.iter().rfind(|seen| seen.turn.side != self.side && !seen.hidden).map(|seen| &seen.turn)
    }

    /// The viewer's latest turn in which they have made a step.
    pub fn last_own(&self) -> Option<&Turn> {
        self.turns
            .iter()
            .map(|seen| &seen.turn)
            .rfind(|turn| turn.side == self.side && turn.accepted().next().is_some())
    }

    /// The number of the viewer's latest turn, finished or not.
    pub fn turn_number(&self) -> Option<u32> {
        self.turns.iter().rfind(|seen| seen.turn.side == self.side).map(|seen| seen.turn.number)
    }

    pub(crate) fn coming_turn(&self) -> ComingTurn {
        let start = self.state_before(0);
        let first_of = |side: Side| start.ply / 2 + 1 + u32::from(start.mover() == Side::Black && side == Side::White);
        let number = self.turn_number().map_or(first_of(self.side), |latest| latest + 1);
        let answered = i64::from(number) - i64::from(self.side == Side::White);
        let released = match self.rules.lag {
            Lag::Turns(lag) => Some(answered - i64::from(lag)),
            Lag::Infinity => None,
        };
        ComingTurn { number, released, first_opposing: first_of(!self.side) }
    }

    /// A step that looks playable on the view, to show a newcomer how steps are written.
    pub fn example(&self) -> Option<String> {
        let (mut state, _) = self.known();
        state.position.board = self.board();
        state.position.side = self.side;
        state.position.en_passant = Squares::NONE;
        (state.due, state.ending) = (self.due?, None);
        let board = &state.position.board;
        // Newcomers play the example, so it had better be harmless: a pawn's move, near the centre.
        let oddness =
            |[from, _]: [Square; 2]| (board.kind_on(from) != Kind::PAWN, from.file().abs_diff(board.files() / 2));
        let step = state.legal_steps(&self.rules).into_iter().rev().min_by_key(|step| step.squares().map(oddness))?;
        Some(step.spell(step.squares().map(|[from, _]| board.kind_on(from))))
    }
}
