//! A player that sees only its [`View`].
//!
//! It scores every step in every position that it may be in, then orders the steps so that the first legal one is
//! as good as can be across those positions. The same view always gives the same list.

mod evaluate;
mod order;
mod search;
#[cfg(test)]
mod strength;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::board::{Kind, Move, Side, Squares, Step};
use crate::play::{Belief, Due, State, View};
use crate::position::Position;
use evaluate::Evaluator;
use search::Search;

/// It takes a draw when it judges itself this far behind, in hundredths of a pawn.
const DRAW_DEFICIT: i32 = 150;
const BELIEF_BUDGET: usize = 6000;

/// The computer's strength, from 1 to 3; by default 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    fn nodes(self) -> u64 {
        [30_000, 150_000, 700_000][usize::from(self.0 - 1)]
    }

    /// The most positions that it weighs against each other.
    fn worlds(self) -> usize {
        [80, 120, 200][usize::from(self.0 - 1)]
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
    let worlds = Belief::new(view, BELIEF_BUDGET).worlds.into_iter().map(|world| world.state).collect();
    tries_for(view, worlds, level)
}

/// Whether the computer, with this view, takes a draw that is offered.
pub fn accepts_draw(view: &View) -> bool {
    let mut position = view.known().0.position;
    position.side = view.side;
    Evaluator::new(&view.rules.variant).score(&position) <= -DRAW_DEFICIT
}

fn tries_for(view: &View, mut worlds: Vec<State>, level: Level) -> Vec<Step> {
    let mut rng = view.rng();
    if worlds.is_empty() {
        worlds.extend(guess(view));
    }
    rng.shuffle(&mut worlds);
    worlds.truncate(level.worlds());
    let evaluator = Evaluator::new(&view.rules.variant);
    let outlooks = Search::new(&view.rules, &evaluator, level.nodes()).outlooks(&worlds);
    let mut list = order::best_list(&outlooks, &mut rng);
    // A sample may have missed the truth, so the list ends with all that could be legal anywhere.
    let mut rest: Vec<Step> = conceivable_steps(view).into_iter().filter(|step| !list.contains(step)).collect();
    rng.shuffle(&mut rest);
    list.extend(rest);
    list
}

/// For when no sampled world is left: the viewer's own pieces, among the enemy's as they were last seen.
fn guess(view: &View) -> Option<State> {
    let (mut state, _) = view.known();
    let (stale, mut board, enemy) = (&state.position.board, view.board(), !view.side);
    if board.side(enemy).is_empty() {
        for square in stale.side(enemy) & !board.occupied() {
            board.put(square, stale.kind_on(square).of(enemy));
        }
    }
    let possible = Side::BOTH.iter().all(|&side| board.king(side).is_some())
        && (view.due == Some(Due::Push) || view.rules.variant.checkers(&board, enemy).is_empty());
    state.position = Position { board, side: view.side, castling: Squares::NONE, en_passant: Squares::NONE };
    (state.due, state.ending) = (view.due?, None);
    possible.then_some(state)
}

/// Every step of the kind due that some true position could make legal.
fn conceivable_steps(view: &View) -> BTreeSet<Step> {
    let (variant, side, board) = (&view.rules.variant, view.side, view.board());
    let promotions = &variant.0.promotions;
    let mut steps = BTreeSet::new();
    match view.due {
        None => {}
        Some(Due::Promotion(_)) => steps.extend(promotions.iter().copied().map(Step::Promote)),
        Some(Due::Push) => {
            let pushes =
                variant.0.squares.iter().filter_map(|from| Some(Move::new(from, from.offset(0, -side.forward())?)));
            steps.extend(pushes.filter(|push| board.holds(push.to)).map(Step::Push));
        }
        Some(Due::Move { .. }) => {
            for from in board.side(side) {
                let own = variant.type_of(board.kind_on(from));
                let lenders = variant.pieces().iter().filter(|_| own.relays).flat_map(|piece| &piece.reach);
                let mut targets = Squares::NONE;
                for reach in lenders.chain([&own.reach[side]]) {
                    targets |= reach.targets(from, Squares::NONE).all();
                }
                if own.kind == Kind::PAWN {
                    targets |=
                        from.offset(0, 2 * side.forward()).map_or(Squares::NONE, |to| to.bit() & variant.0.squares);
                } else if own.kind == Kind::KING {
                    for castling in &variant.0.castlings[side] {
                        targets |= castling.landings.iter().copied().collect();
                    }
                }
                for to in targets {
                    if own.kind == Kind::PAWN && to.rank() == board.first_rank(!side) {
                        steps.extend(
                            promotions.iter().map(|&kind| Step::Move(Move { from, to, promotion: Some(kind) })),
                        );
                    } else {
                        steps.insert(Step::Move(Move::new(from, to)));
                    }
                }
            }
        }
    }
    steps
}
