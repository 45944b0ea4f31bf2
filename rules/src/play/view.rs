//! What one player has been told. A view holds no hidden move, so nothing computed from it can leak one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::view_record::ViewRecord;
use super::{Casualty, Due, Knowledge, Lag, Overheard, PlayState, Rules, SeenTurn, Sight, Start, Told, Turn, story};
use crate::board::{Board, Cells, Kind, Piece, Side, Square, Step};
use crate::position::Position;
use crate::variant::Castling;

/// The viewer's next turn that has not begun.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ComingTurn {
    /// Its move number.
    pub number: u32,
    /// The number of the opponent's turn that the lag releases then. Early in a game it is below `first_opposing`,
    /// and may be negative. `None` where no turn is ever released.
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

/// All that one side has been told of a game. It is cheap to make and to clone, however long the game.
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
#[serde(try_from = "ViewRecord", into = "ViewRecord")]
pub struct View {
    /// The game's rules.
    pub rules: Rules,
    /// The viewer.
    pub side: Side,
    /// The step that the viewer owes, while the turn is theirs.
    pub due: Option<Due>,
    /// In Kriegspiel, whether they have a pawn capture.
    pub pawn_captures: Option<bool>,
    /// The game has ended.
    pub over: bool,
    pub(super) overheard: Option<Overheard>,
    pub(super) start: Arc<Start>,
    pub(super) knowledge: Arc<Knowledge>,
}

impl View {
    /// The viewer's turns and the opponent's completed ones, in order.
    pub fn turns(&self) -> &[SeenTurn] {
        &self.knowledge.turns
    }

    /// For each turn before the first hidden one, what its steps did.
    pub fn story(&self) -> Vec<&[Told]> {
        let known = &self.turns()[..self.knowledge.known_turns];
        story::by_turn(&self.knowledge.story, known.iter().map(|seen| &seen.turn))
    }

    /// In Kriegspiel, what the umpire tells of the opponent's latest turn.
    pub fn overheard(&self) -> Option<Overheard> {
        self.overheard
    }

    /// The true state just before the first hidden turn, and the turns from that one on.
    pub(crate) fn known(&self) -> (PlayState, &[SeenTurn]) {
        let mut state = self.knowledge.known.clone();
        if !self.over {
            state.ending = None;
        }
        (state, self.knowledge.later_turns())
    }

    /// The true position before the turn at that place, played anew from the start. No earlier turn may be hidden.
    pub(crate) fn position_before(&self, place: usize) -> Position {
        let mut state = self.start.state.clone();
        for seen in &self.turns()[..place] {
            for judged in seen.turn.accepted() {
                // The step has fitted this board once already, in the game.
                let _ = state.follow(&self.rules, seen.turn.side, judged.step);
            }
        }
        state.position
    }

    /// The known position, with the viewer's own later steps, all pushes and the umpire's captures laid over it.
    /// In the fog, it is what they see.
    pub fn board(&self) -> Board {
        if let Some(sight) = self.sight() {
            return sight.board.clone();
        }
        let mut board = self.knowledge.shown.clone();
        if self.rules.lag == Lag::Infinity {
            board.remove_all(board.side(!self.side));
        }
        board
    }

    /// In the fog, what the viewer has seen most recently: when their turn began, or after their latest step.
    pub fn sight(&self) -> Option<&Sight> {
        Some(self.knowledge.watch.as_ref()?.latest())
    }

    /// The enemy pieces that were last seen on squares which are now in the fog. They may have moved since.
    pub fn last_seen(&self) -> Vec<(Square, Piece)> {
        let Some(watch) = &self.knowledge.watch else { return Vec::new() };
        let unseen = watch.latest().unseen();
        watch.remembered.pieces().filter(|&(square, _)| unseen.meets(watch.remembered.grid.bit(square))).collect()
    }

    /// The side of whose hand the viewer sees nothing: in the fog, the opponent.
    pub fn hidden_hand(&self) -> Option<Side> {
        self.sight().map(|_| !self.side)
    }

    /// In the fog, the pieces of both sides that the viewer knows to have been taken, in order.
    pub fn casualties(&self) -> &[Casualty] {
        self.knowledge.watch.as_ref().map_or(&[], |watch| &watch.casualties)
    }

    /// In the fog, the viewer's pieces that fell in the opponent's latest turn.
    pub fn latest_losses(&self) -> impl Iterator<Item = &Casualty> {
        let latest = self.turns().iter().rposition(|seen| seen.turn.side != self.side);
        self.casualties().iter().filter(move |casualty| Some(casualty.turn) == latest)
    }

    /// A step from square to square, with the letter of the viewer's piece that stands there.
    pub fn spell(&self, step: Step) -> String {
        step.spell(self.knowledge.piece_moved_by(self.side, step))
    }

    /// The opponent's completed turns that have not been released.
    pub fn hidden_turns(&self) -> impl Iterator<Item = &SeenTurn> {
        self.knowledge.hidden_turns()
    }

    /// The opponent's latest completed turn.
    pub fn last_opposing(&self) -> Option<&SeenTurn> {
        self.turns().iter().rfind(|seen| seen.turn.side != self.side)
    }

    /// The opponent's turn that was released most recently.
    pub fn last_released(&self) -> Option<&Turn> {
        self.turns().iter().rfind(|seen| seen.turn.side != self.side && !seen.hidden).map(|seen| &seen.turn)
    }

    /// The viewer's latest turn in which they have made a step.
    pub fn last_own(&self) -> Option<&Turn> {
        self.turns()
            .iter()
            .map(|seen| &seen.turn)
            .rfind(|turn| turn.side == self.side && turn.accepted().next().is_some())
    }

    /// The number of the viewer's latest turn, finished or not.
    pub fn turn_number(&self) -> Option<u32> {
        self.turns().iter().rfind(|seen| seen.turn.side == self.side).map(|seen| seen.turn.number)
    }

    /// The viewer's next turn that has not begun.
    pub fn coming_turn(&self) -> ComingTurn {
        let start = &self.start.state;
        let first_of = |side: Side| start.ply / 2 + 1 + u32::from(start.mover() == Side::Black && side == Side::White);
        let number = self.turn_number().map_or(first_of(self.side), |latest| latest + 1);
        let answered = i64::from(number) - i64::from(self.side == Side::White);
        let released = match self.rules.lag {
            Lag::Turns(lag) => Some(answered - i64::from(lag)),
            Lag::Infinity | Lag::Fog => None,
        };
        ComingTurn { number, released, first_opposing: first_of(!self.side) }
    }

    /// Whether the viewer has tried this in vain since their last accepted step, in a turn that is still theirs.
    pub(crate) fn has_rejected(&self, step: Step) -> bool {
        let Some(own) = self.turns().last().filter(|seen| seen.turn.side == self.side) else { return false };
        own.turn.tries.iter().rev().take_while(|judged| !judged.accepted).any(|judged| judged.step == step)
    }

    /// The steps that would be legal if the view were the truth, less those that have been rejected in this step.
    pub fn likely_steps(&self) -> Vec<Step> {
        let Some(due) = self.due else { return Vec::new() };
        let (mut state, later_turns) = self.known();
        if !later_turns.is_empty() || self.rules.lag == Lag::Infinity {
            (state.position.board, state.position.en_passant) = (self.board(), Cells::NONE);
            let own_steps = later_turns.iter().filter(|seen| !seen.hidden).flat_map(|seen| seen.turn.accepted());
            let left = own_steps.filter_map(|judged| state.position.board.grid.cell(judged.step.squares()?[0]));
            state.position.forfeit_castlings(left.collect());
        }
        (state.position.side, state.due, state.ending) = (self.side, due, None);
        let (variant, watch, mut steps) = (&self.rules.variant, self.knowledge.watch.as_ref(), Vec::new());
        if let Some(watch) = watch {
            for (square, piece) in self.last_seen() {
                state.position.board.put(variant.grid().at(square.file(), square.rank()), piece);
            }
            // A king or its partner may have been taken.
            state.position.forfeit_castlings(
                self.casualties().iter().filter_map(|lost| variant.grid().cell(lost.square)).collect(),
            );
            if !later_turns.is_empty() && !self.rules.avalanche {
                state.position = watch.with_en_passant(state.position);
            }
        }
        match due {
            Due::Move { .. } => state.position.each_move_while_playing(variant, Cells::ALL, |m| {
                if watch.is_none_or(|watch| watch.allows(variant, m)) {
                    steps.push(variant.step(self.side, m));
                }
            }),
            Due::Push | Due::Promotion(_) => steps = state.legal_steps(&self.rules),
        }
        steps.retain(|&step| !self.has_rejected(step));
        steps
    }

    /// Whether the viewer has ever moved from one of these squares.
    pub(crate) fn has_moved_from(&self, squares: [Square; 2]) -> bool {
        let own = self.turns().iter().filter(|seen| seen.turn.side == self.side).flat_map(|seen| seen.turn.accepted());
        own.filter_map(|judged| judged.step.squares()).any(|[from, _]| squares.contains(&from))
    }

    /// The ways in which the viewer could castle when the game began, the short one first.
    pub fn castlings(&self) -> Vec<Castling> {
        let variant = &self.rules.variant;
        if variant.is_shuffled() {
            self.start.state.position.castlings(variant, self.side)
        } else {
            variant.castlings(self.side)
        }
    }

    /// A step that looks playable on the view, to show a newcomer how steps are written.
    pub fn example(&self) -> Option<String> {
        let board = self.board();
        let mover = |from: Square| board.get(from).map(|piece| piece.kind);
        // Newcomers play the example, so it had better be harmless: a pawn's move, near the centre.
        let oddness =
            |[from, _]: [Square; 2]| (mover(from) != Some(Kind::PAWN), from.file().abs_diff(board.files() / 2));
        let step = self
            .likely_steps()
            .into_iter()
            .min_by_key(|&step| (step.squares().map(oddness), std::cmp::Reverse(reach_of(step))))?;
        Some(step.spell(step.squares().and_then(|[from, _]| mover(from))))
    }
}

/// Of two pawns' moves the longer makes the better example, and then that on the king's side.
fn reach_of(step: Step) -> Option<(u8, u8)> {
    step.squares().map(|[from, to]| (from.rank().abs_diff(to.rank()), to.file()))
}
