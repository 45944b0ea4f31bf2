//! The one turn mechanism: a turn is an owed promotion, then its moves, then a push, each where the rules ask.

use serde::{Deserialize, Serialize};

use super::{Rules, Series};
use crate::board::{
    Board, Cell, Cells, Ending, FenError, FromTo, Kind, Move, MoveKind, Piece, Reason, Side, Square, Step,
};
use crate::position::{Position, fen, material};

/// The step that the player on turn owes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Due {
    /// The piece for their pawn that was pushed to this square.
    Promotion(Square),
    /// A move.
    Move {
        /// Its place in the turn, counted from one.
        number: u32,
        /// How many moves the turn has at most.
        of: u32,
    },
    /// The push of an enemy pawn.
    Push,
}

/// The truth about a game at one step.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayState {
    /// Its side to move is the player on turn, through all their steps.
    pub position: Position,
    pub due: Due,
    pub ending: Option<Ending>,
    /// Turns since the variant's start; even when White is on turn.
    pub ply: u32,
    /// The squares crossed in this turn by double steps of pawns that have not moved since.
    crossed: Cells,
    /// Turns in a row, this one included, without a capture or pawn move; `None` once this one has had one.
    quiet_turns: Option<u32>,
    /// The positions at the start of each turn since the last capture or pawn move.
    pub seen: Vec<u64>,
}

/// The position that a game began from, as text and as it was read.
#[derive(Debug, PartialEq)]
pub(super) struct Start {
    pub fen: String,
    pub state: PlayState,
}

impl Start {
    pub fn new(rules: &Rules, fen: String) -> Result<Start, FenError> {
        Ok(Start { state: PlayState::new(rules, &fen)?, fen })
    }
}

impl PlayState {
    /// The game may be over already in this position; `ending` then says so.
    pub fn new(rules: &Rules, fen: &str) -> Result<PlayState, FenError> {
        let fen::Fen { mut position, quiet_turns, move_number } = fen::parse(&rules.variant, fen)?;
        if rules.avalanche {
            position.en_passant = Cells::NONE;
        }
        let ply = 2 * (move_number - 1) + [0, 1][position.side];
        let mut state = PlayState {
            position,
            due: Due::Push,
            ending: None,
            ply,
            crossed: Cells::NONE,
            quiet_turns: None,
            seen: Vec::new(),
        };
        state.begin_turn(rules, quiet_turns);
        Ok(state)
    }

    pub fn mover(&self) -> Side {
        self.position.side
    }

    /// How many turns have gone by without a capture or pawn move.
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_turns.unwrap_or(0)
    }

    /// For a position that was put together by hand: forgets its past, and lets its side to move owe `due`.
    pub fn restart(&mut self, due: Due) {
        (self.due, self.ending, self.crossed, self.quiet_turns) = (due, None, Cells::NONE, Some(1));
        self.seen.clear();
    }

    pub fn legal_steps(&self, rules: &Rules) -> Vec<Step> {
        match self.due {
            _ if self.ending.is_some() => Vec::new(),
            Due::Promotion(_) => rules.variant.promotions(self.mover()).iter().copied().map(Step::Promote).collect(),
            Due::Move { .. } => self.position.legal_steps(&rules.variant),
            Due::Push => {
                let squares = |push: Move| [push.from, push.to].map(|cell| rules.variant.grid().square(cell));
                let safe = self.pushes().filter(|&push| self.is_safe_push(rules, push));
                safe.map(squares).map(|[from, to]| Step::Push(FromTo::new(from, to))).collect()
            }
        }
    }

    pub fn is_legal(&self, rules: &Rules, step: Step) -> bool {
        match self.due {
            Due::Move { .. } => self.ending.is_none() && self.position.legal_move(&rules.variant, step).is_some(),
            _ => self.legal_steps(rules).contains(&step),
        }
    }

    /// Plays a legal step.
    pub fn apply(&mut self, rules: &Rules, step: Step) {
        let (variant, mover) = (&rules.variant, self.mover());
        match (step, self.due) {
            (Step::Promote(kind), Due::Promotion(_)) => {
                promote_pushed_pawns(&mut self.position.board, kind.of(mover));
                self.quiet_turns = None;
                if self.position.in_check(variant, !mover) {
                    self.ending = Some(Ending::win(mover, Reason::PromotionCheck));
                } else {
                    self.await_move(rules, 1);
                }
            }
            (Step::Push(push), Due::Push) => {
                lay_push(&mut self.position.board, push, !mover);
                self.quiet_turns = None;
                self.end_turn(rules);
            }
            _ => match self.position.read(variant, step) {
                Some(m) => self.apply_move(rules, m),
                None => debug_assert!(false, "{step} is not the step that is due"),
            },
        }
    }

    /// Plays a legal move, where one is due.
    pub fn apply_move(&mut self, rules: &Rules, m: Move) {
        let (variant, mover) = (&rules.variant, self.mover());
        let Due::Move { number, of } = self.due else { return };
        let reaches_goal = self.make_move(rules, m);
        if number < of && !reaches_goal && !self.position.in_check(variant, !mover) {
            self.await_move(rules, number + 1);
        } else if reaches_goal || !rules.avalanche || self.pushes().next().is_none() {
            self.end_turn(rules);
        } else {
            self.due = Due::Push;
            if !self.pushes().any(|push| self.is_safe_push(rules, push)) {
                self.ending = Some(Ending::win(!mover, Reason::NoSafePush));
            }
        }
    }

    /// Returns whether the move ends the game by a goal.
    fn make_move(&mut self, rules: &Rules, m: Move) -> bool {
        let (variant, before, mover) = (&rules.variant, &self.position, self.mover());
        let (grid, by_pawn) = (variant.grid(), before.mover(m) == Kind::PAWN);
        let mut after = before.after(variant, m);
        let reaches_goal = after.goal_ending(variant).is_some();
        if by_pawn {
            self.crossed &= !grid.offset(m.from, 0, -mover.forward()).map_or(Cells::NONE, Cell::bit);
            self.crossed |= after.en_passant;
        }
        let advances = by_pawn && !variant.pawns(mover).can_retreat && grid.rank(m.from) != grid.rank(m.to);
        if advances || m.promotion.is_some() || before.victim(m).is_some() {
            self.quiet_turns = None;
        }
        let may_take_again = rules.series == Series::Doublemove && matches!(m.kind, MoveKind::EnPassant { .. });
        after.en_passant = if may_take_again { before.en_passant & !m.to.bit() } else { Cells::NONE };
        after.side = mover;
        self.position = after;
        reaches_goal
    }

    fn pushes(&self) -> impl Iterator<Item = Move> {
        let (board, owner) = (&self.position.board, !self.mover());
        let landings = board.grid.ahead(board.pawns(owner), owner) & !board.occupied();
        landings.iter().map(move |to| Move::plain(to.shifted(-owner.forward()), to))
    }

    fn is_safe_push(&self, rules: &Rules, push: Move) -> bool {
        let mut board = self.position.board.clone();
        board.shift(push.from, push.to, Kind::PAWN.of(!self.mover()));
        rules.variant.checkers(&board, self.mover()).is_empty()
    }

    pub fn end_turn(&mut self, rules: &Rules) {
        let crossed = std::mem::take(&mut self.crossed) & !self.position.board.occupied();
        self.position.en_passant = if rules.avalanche { Cells::NONE } else { crossed };
        self.position.side = !self.mover();
        self.ply += 1;
        // With drops, any position may come again.
        if self.quiet_turns.is_none() && !self.position.board.has_hands() {
            self.seen.clear();
        }
        self.begin_turn(rules, self.quiet_turns.unwrap_or(0));
    }

    fn begin_turn(&mut self, rules: &Rules, quiet_turns: u32) {
        self.quiet_turns = Some(quiet_turns + 1);
        let (board, mover) = (&self.position.board, self.mover());
        if let Some(pushed) = (board.pawns(mover) & board.grid.on_last_rank(mover)).first() {
            self.due = Due::Promotion(board.grid.square(pushed));
            return;
        }
        self.await_move(rules, 1);
        let key = self.position.repetition_key(&rules.variant);
        self.seen.push(key);
        if self.seen.iter().filter(|&&seen| seen == key).count() >= 3 {
            self.ending.get_or_insert(Ending::without_winner(Reason::Repetition));
        } else if rules.no_progress_limit().is_some_and(|limit| quiet_turns >= limit) {
            self.ending.get_or_insert(Ending::without_winner(Reason::NoProgress));
        }
    }

    fn await_move(&mut self, rules: &Rules, number: u32) {
        self.due = Due::Move { number, of: rules.series.moves_in_turn(self.ply) };
        let variant = &rules.variant;
        if !self.position.has_moves(variant) {
            self.ending = Some(self.position.final_ending(variant));
        } else if material::is_dead(variant, &self.position.board) {
            self.ending = Some(Ending::without_winner(Reason::DeadPosition));
        }
    }
}

/// Shows the push of a pawn of `owner`'s on any board.
pub(crate) fn lay_push(board: &mut Board, push: FromTo, owner: Side) {
    if let [Some(from), Some(to)] = [push.from, push.to].map(|square| board.grid.cell(square)) {
        board.shift(from, to, Kind::PAWN.of(owner));
    }
}

pub(super) fn promote_pushed_pawns(board: &mut Board, piece: Piece) {
    for pawn in board.pawns(piece.side) & board.grid.on_last_rank(piece.side) {
        board.put(pawn, piece);
    }
}
