//! The one turn mechanism: a turn is an owed promotion, then its moves, then a push, each where the rules ask.

use serde::{Deserialize, Serialize};

use super::{Rules, Series, material};
use crate::board::{Ending, FenError, Kind, Move, Reason, Side, Square, Squares, Step};
use crate::position::{Position, fen};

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
    crossed: Squares,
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
            position.en_passant = Squares::NONE;
        }
        let ply = 2 * (move_number - 1) + [0, 1][position.side];
        let mut state = PlayState {
            position,
            due: Due::Push,
            ending: None,
            ply,
            crossed: Squares::NONE,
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
        (self.due, self.ending, self.crossed, self.quiet_turns) = (due, None, Squares::NONE, Some(1));
        self.seen.clear();
    }

    pub fn legal_steps(&self, rules: &Rules) -> Vec<Step> {
        match self.due {
            _ if self.ending.is_some() => Vec::new(),
            Due::Promotion(_) => rules.variant.promotions().iter().copied().map(Step::Promote).collect(),
            Due::Move { .. } => self.position.legal_moves(&rules.variant).into_iter().map(Step::Move).collect(),
            Due::Push => self.pushes().filter(|&push| self.is_safe_push(rules, push)).map(Step::Push).collect(),
        }
    }

    pub fn is_legal(&self, rules: &Rules, step: Step) -> bool {
        match (self.due, step) {
            (Due::Move { .. }, Step::Move(m)) if self.ending.is_none() => self.position.is_legal(&rules.variant, m),
            _ => self.legal_steps(rules).contains(&step),
        }
    }

    /// Plays a legal step.
    pub fn apply(&mut self, rules: &Rules, step: Step) {
        let (variant, mover) = (&rules.variant, self.mover());
        match (step, self.due) {
            (Step::Promote(kind), Due::Promotion(square)) => {
                self.position.board.put(square, kind.of(mover));
                self.quiet_turns = None;
                if self.position.in_check(variant, !mover) {
                    self.ending = Some(Ending::win(mover, Reason::PromotionCheck));
                } else {
                    self.await_move(rules, 1);
                }
            }
            (Step::Move(m), Due::Move { number, of }) => {
                self.make_move(rules, m);
                if number < of && !self.position.in_check(variant, !mover) {
                    self.await_move(rules, number + 1);
                } else if !rules.avalanche || self.pushes().next().is_none() {
                    self.end_turn(rules);
                } else {
                    self.due = Due::Push;
                    if !self.pushes().any(|push| self.is_safe_push(rules, push)) {
                        self.ending = Some(Ending::win(!mover, Reason::NoSafePush));
                    }
                }
            }
            (Step::Push(push), Due::Push) => {
                self.position.board.shift(push.from, push.to, Kind::PAWN.of(!mover));
                self.quiet_turns = None;
                self.end_turn(rules);
            }
            _ => debug_assert!(false, "{step} is not the step that is due"),
        }
    }

    fn make_move(&mut self, rules: &Rules, m: Move) {
        let (before, mover) = (&self.position, self.mover());
        let (victim, by_pawn) = (before.victim(m), before.board.kind_on(m.from) == Kind::PAWN);
        let mut after = before.after(&rules.variant, m);
        if by_pawn {
            self.crossed &= !m.from.offset(0, -mover.forward()).map_or(Squares::NONE, Square::bit);
            self.crossed |= after.en_passant;
        }
        if by_pawn || victim.is_some() {
            self.quiet_turns = None;
        }
        let may_take_again = rules.series == Series::Doublemove && victim.is_some_and(|square| square != m.to);
        after.en_passant = if may_take_again { before.en_passant & !m.to.bit() } else { Squares::NONE };
        after.side = mover;
        self.position = after;
    }

    fn pushes(&self) -> impl Iterator<Item = Move> {
        let (board, owner) = (&self.position.board, !self.mover());
        let ahead = move |from: Square| Some(Move::new(from, from.offset(0, owner.forward())?));
        board.pawns(owner).iter().filter_map(ahead).filter(|m| board.holds(m.to) && board.get(m.to).is_none())
    }

    fn is_safe_push(&self, rules: &Rules, push: Move) -> bool {
        let mut board = self.position.board.clone();
        board.shift(push.from, push.to, Kind::PAWN.of(!self.mover()));
        rules.variant.checkers(&board, self.mover()).is_empty()
    }

    pub fn end_turn(&mut self, rules: &Rules) {
        let crossed = std::mem::take(&mut self.crossed) & !self.position.board.occupied();
        self.position.en_passant = if rules.avalanche { Squares::NONE } else { crossed };
        self.position.side = !self.mover();
        self.ply += 1;
        if self.quiet_turns.is_none() {
            self.seen.clear();
        }
        self.begin_turn(rules, self.quiet_turns.unwrap_or(0));
    }

    fn begin_turn(&mut self, rules: &Rules, quiet_turns: u32) {
        self.quiet_turns = Some(quiet_turns + 1);
        let (board, mover) = (&self.position.board, self.mover());
        let last_rank = Squares::rank(board.first_rank(!mover));
        if let Some(square) = (board.pawns(mover) & last_rank).first() {
            self.due = Due::Promotion(square);
            return;
        }
        self.await_move(rules, 1);
        let key = self.position.repetition_key(&rules.variant);
        self.seen.push(key);
        if self.seen.iter().filter(|&&seen| seen == key).count() >= 3 {
            self.ending.get_or_insert(Ending::without_winner(Reason::Repetition));
        } else if quiet_turns >= rules.no_progress_limit() {
            self.ending.get_or_insert(Ending::without_winner(Reason::NoProgress));
        }
    }

    fn await_move(&mut self, rules: &Rules, number: u32) {
        let of = match rules.series {
            Series::Single => 1,
            Series::Doublemove => (self.ply + 1).min(2),
            Series::Progressive => self.ply + 1,
        };
        self.due = Due::Move { number, of };
        let (variant, mover) = (&rules.variant, self.mover());
        if !self.position.has_moves(variant) {
            self.ending = Some(if self.position.in_check(variant, mover) {
                Ending::win(!mover, Reason::Checkmate)
            } else {
                Ending::without_winner(Reason::Stalemate)
            });
        } else if material::is_dead(variant, &self.position.board) {
            self.ending = Some(Ending::without_winner(Reason::DeadPosition));
        }
    }
}
