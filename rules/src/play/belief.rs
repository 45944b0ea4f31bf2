//! The true positions that agree with all that a player has been told.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{Calls, Due, Lag, PlayState, Rules, SeenTurn, View, fog_filter, particles};
use crate::board::{Board, Cell, Cells, Kind, Square, Step};

/// However many turns are hidden, this many possibilities are carried through each.
const FEWEST_POSSIBILITIES: usize = 24;
/// More than the legal moves of any real position, so that one hidden move is always worked out in full.
const ONE_MOVE: usize = 1000;

/// Past so many hidden moves, a sample that is only thinned out soon has nothing left.
const MOST_LISTED_MOVES: usize = 3;

/// In the fog, a budget is shared among so many turns.
const FOG_TURNS_PAID: usize = 20;

/// One way that the hidden turns may have gone.
#[derive(Clone, Debug)]
pub(crate) struct Possibility {
    pub state: PlayState,
    /// The hidden steps, each with the piece that made it.
    hidden: Vec<(Step, Option<Kind>)>,
    /// The umpire's calls so far in the hidden turn that is being worked out.
    calls: Calls,
}

/// The true positions that agree with a view.
///
/// ```
/// use lagmail_rules::{Belief, Catalog, Game, Rules, Side};
///
/// let mut game = Game::from_start(Rules::from_phrase("lag 1", &Catalog::built_in())?);
/// game.play(&["e2e4".parse()?]);
/// assert_eq!(Belief::new(&game.view(Side::Black), 1000).count(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Belief {
    pub(crate) possibilities: Vec<Possibility>,
    exact: bool,
}

/// There are too many possibilities to list. A sample of them may have `room` positions.
struct TooMany {
    room: usize,
}

impl Belief {
    /// Works the hidden turns out, keeping about `budget` positions in all; past that it keeps a sample.
    pub fn new(view: &View, budget: usize) -> Belief {
        if view.rules.lag == Lag::Fog {
            return Belief::in_the_fog(view, budget);
        }
        Belief::listed(view, budget).unwrap_or_else(|TooMany { room }| Belief::carried(view, room))
    }

    fn in_the_fog(view: &View, budget: usize) -> Belief {
        let size = (budget / FOG_TURNS_PAID).max(FEWEST_POSSIBILITIES);
        let sample = fog_filter::sample(view, size, &|_, moves| vec![1.0; moves.len()]);
        let possibilities = sample.states.into_iter().map(|(state, _)| Possibility::new(state)).collect();
        Belief { possibilities, exact: sample.is_exact }
    }

    fn listed(view: &View, budget: usize) -> Result<Belief, TooMany> {
        let (state, later) = view.known();
        let moves_a_turn = if let Due::Move { of, .. } = state.due { of as usize } else { 1 };
        let hidden_moves = view.hidden_turns().count().max(1) * moves_a_turn;
        let most = (budget / hidden_moves).max(if hidden_moves == 1 { ONE_MOVE } else { FEWEST_POSSIBILITIES });
        let mut rng = view.rng();
        let mut belief = Belief { possibilities: vec![Possibility::new(state)], exact: true };
        for (index, seen) in later.iter().enumerate() {
            if seen.hidden {
                belief.branch(&view.rules, seen, most, &mut rng);
                if !belief.exact && hidden_moves > MOST_LISTED_MOVES {
                    return Err(TooMany { room: most });
                }
            } else {
                belief.possibilities.retain_mut(|possibility| {
                    view.agrees_with_own_turn(&mut possibility.state, seen, index + 1 == later.len())
                });
            }
        }
        if let Some(any) = view.pawn_captures {
            belief.possibilities.retain(|possibility| possibility.state.has_pawn_captures(&view.rules) == any);
        }
        if belief.possibilities.is_empty() && !belief.exact { Err(TooMany { room: most }) } else { Ok(belief) }
    }

    fn carried(view: &View, count: usize) -> Belief {
        Belief {
            possibilities: particles::sample(view, count).into_iter().map(Possibility::new).collect(),
            exact: false,
        }
    }

    /// Replaces each possibility by those in which the opponent has played a turn that fits what was told of it.
    fn branch(&mut self, rules: &Rules, seen: &SeenTurn, most: usize, rng: &mut Rng) {
        let mut unfinished = std::mem::take(&mut self.possibilities);
        let push = seen.push();
        while !unfinished.is_empty() {
            let mut choices: Vec<(usize, Step)> = Vec::new();
            for (index, possibility) in unfinished.iter().enumerate() {
                let steps = possibility.state.legal_steps(rules).into_iter();
                choices.extend(
                    steps
                        .filter(|&step| possibility.state.due != Due::Push || Some(step) == push)
                        .map(|step| (index, step)),
                );
            }
            if choices.len() > most {
                rng.shuffle(&mut choices);
            }
            let (mut next, mut kept) = (Vec::new(), 0);
            for (index, step) in choices {
                if kept == most {
                    self.exact = false;
                    break;
                }
                let Some(mut possibility) = unfinished[index].after(rules, step, &seen.calls) else { continue };
                if possibility.state.mover() == seen.turn.side {
                    next.push(possibility);
                } else if std::mem::take(&mut possibility.calls) == seen.calls && push.is_none_or(|push| push == step) {
                    self.possibilities.push(possibility);
                } else {
                    continue;
                }
                kept += 1;
            }
            unfinished = next;
        }
        if self.possibilities.len() > most {
            rng.shuffle(&mut self.possibilities);
            self.possibilities.truncate(most);
            self.exact = false;
        }
    }

    /// Whether these are all the possibilities, rather than a sample of them.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// How many possibilities it holds.
    pub fn count(&self) -> usize {
        self.possibilities.len()
    }

    /// The board of each.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.possibilities.iter().map(|possibility| &possibility.state.position.board)
    }

    /// Each possibility as its hidden steps from-to, in alphabetical order. A sample may not know its steps.
    pub fn spellings(&self) -> Vec<String> {
        let spell = |possibility: &Possibility| {
            possibility.hidden.iter().map(|&(step, piece)| step.spell(piece)).collect::<Vec<_>>().join(" then ")
        };
        self.possibilities.iter().map(spell).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The viewer's pieces on their board that may already have been taken.
    pub fn endangered(&self, view: &View) -> Vec<Square> {
        let shown = view.board().side(view.side);
        let mut lost = Cells::NONE;
        for board in self.boards() {
            lost |= shown & !board.side(view.side);
        }
        view.rules.variant.grid().squares(lost)
    }

    /// In the fog: the viewer's pieces other than pawns, each with the number of possibilities in which an unseen piece
    /// attacks it.
    pub fn unseen_attacks(&self, view: &View) -> Vec<(Square, usize)> {
        let (variant, Some(sight)) = (&view.rules.variant, view.sight()) else { return Vec::new() };
        let count = |cell: Cell| {
            let is_attacked =
                |board: &&Board| variant.attackers(board, cell, !view.side, board.occupied()).meets(sight.unseen());
            (variant.grid().square(cell), self.boards().filter(is_attacked).count())
        };
        (sight.board.side(view.side) & !sight.board.all_pawns()).iter().map(count).collect()
    }
}

impl Possibility {
    fn new(state: PlayState) -> Possibility {
        Possibility { state, hidden: Vec::new(), calls: Calls::default() }
    }

    /// The possibility after a hidden step, unless that ends the game or takes a piece that the umpire did not call.
    fn after(&self, rules: &Rules, step: Step, told: &Calls) -> Option<Possibility> {
        let mut possibility = self.clone();
        let piece = step.squares().and_then(|[from, _]| self.state.position.board.get(from)).map(|piece| piece.kind);
        possibility.calls.extend(&possibility.state.apply_and_call(rules, step));
        if !matches!(step, Step::Push(_)) {
            possibility.hidden.push((step, piece));
        }
        (possibility.state.ending.is_none() && told.captures.starts_with(&possibility.calls.captures))
            .then_some(possibility)
    }
}

impl View {
    /// How many true positions agree with this view, if about `budget` positions suffice to count them.
    pub fn count_possible(&self, budget: usize) -> Option<usize> {
        let belief = match self.rules.lag {
            // The fog soon holds more than can be counted.
            Lag::Fog if self.turns().len() > FOG_TURNS_PAID => return None,
            Lag::Fog => Belief::in_the_fog(self, budget),
            Lag::Turns(_) | Lag::Infinity => Belief::listed(self, budget).ok()?,
        };
        belief.is_exact().then_some(belief.count())
    }

    /// Plays the viewer's own turn in one possibility, and tells whether it goes there as it went in the game.
    pub(crate) fn agrees_with_own_turn(&self, state: &mut PlayState, seen: &SeenTurn, is_latest: bool) -> bool {
        let rules = &self.rules;
        for judged in seen.turn.tries.iter() {
            let of_the_kind_due = match state.due {
                Due::Move { .. } => judged.step.is_move(),
                Due::Push => matches!(judged.step, Step::Push(_)),
                Due::Promotion(_) => matches!(judged.step, Step::Promote(_)),
            };
            if state.mover() != self.side || judged.accepted != state.is_legal(rules, judged.step) || !of_the_kind_due {
                return false;
            }
            if judged.accepted && state.apply_and_call(rules, judged.step) != judged.calls {
                return false;
            }
        }
        let in_progress = is_latest && (self.due.is_some() || self.over);
        if !in_progress {
            return state.ending.is_none() && state.mover() != self.side;
        }
        self.over || (state.ending.is_none() && state.mover() == self.side && Some(state.due) == self.due)
    }

    /// Randomness drawn from the view alone, so that games which the player cannot tell apart get the same.
    pub(crate) fn rng(&self) -> Rng {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let mut seed = self.turns().len() as u64;
        for judged in self.turns().iter().flat_map(|seen| seen.turn.tries.iter()) {
            for byte in judged.step.to_string().bytes() {
                seed = (seed ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
            }
        }
        Rng::with_seed(seed)
    }
}
