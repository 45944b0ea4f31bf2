//! What a player sees in the fog, and what they remember of it.
//!
//! A [`Sight`] is all that is taken from the true position. The rest follows from sights and the player's own steps.

use std::fmt;
use std::sync::Arc;

use super::knowledge::lay_step;
use super::{Judged, Rules, SeenTurn, lay_push};
use crate::board::{Board, Cell, Cells, FenError, Move, MoveKind, Piece, Side, Square, Step};
use crate::position::Position;
use crate::variant::Variant;

/// One side's pieces and each square that they could move to, with what stands there.
///
/// ```
/// use lagmail_rules::{Catalog, Game, Rules, Side};
///
/// let mut game = Game::from_start(Rules::from_phrase("fog", &Catalog::built_in())?);
/// game.play(&["e2e4".parse()?]);
/// let view = game.view(Side::Black);
/// assert_eq!(view.sight().unwrap().to_string(), "rnbqkbnr/pppppppp/8/8/********/********/********/********");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    /// It has the side's own hand alone.
    pub(crate) board: Board,
    pub(crate) visible: Cells,
}

impl Sight {
    pub(crate) fn of(variant: &Variant, position: &Position, side: Side) -> Sight {
        let (truth, visible) = (&position.board, position.seen_by(variant, side));
        let mut board = variant.0.empty.clone();
        for cell in visible {
            let Some(piece) = truth.at(cell) else { continue };
            board.put(cell, piece);
            // Nothing shows that an enemy piece was once a pawn.
            if piece.side == side && truth.is_promoted(cell) {
                board.mark_promoted(cell);
            }
        }
        for (kind, count) in truth.hand(side) {
            for _ in 0..count {
                board.add_to_hand(kind.of(side));
            }
        }
        Sight { board, visible }
    }

    /// From its board as FEN's first field, and its [fog](Sight::fog).
    pub(super) fn read(variant: &Variant, board: &str, fog: &[Square]) -> Result<Sight, FenError> {
        let board = variant.0.empty.clone().filled(board, |kind| variant.piece(kind).is_some())?;
        let fog: Cells = fog.iter().filter_map(|&square| board.grid.cell(square)).collect();
        Ok(Sight { visible: board.grid.cells & !fog, board })
    }

    /// The squares that are not seen.
    pub fn fog(&self) -> Vec<Square> {
        self.board.grid.squares(self.unseen())
    }

    pub(crate) fn unseen(&self) -> Cells {
        self.board.grid.cells & !self.visible
    }
}

/// FEN's first field, with `*` for each square in the fog.
impl fmt::Display for Sight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.board.write(f, self.unseen())
    }
}

/// A piece that a player in the fog knows to have been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Casualty {
    /// The place, among the view's turns, of the one in which it fell.
    pub turn: usize,
    /// Where it stood.
    pub square: Square,
    /// It may be either side's.
    pub piece: Piece,
}

/// All that one side has seen of a game in the fog.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Watch {
    side: Side,
    /// One for the start, and one after each own step and each of the opponent's turns.
    pub sights: Vec<Arc<Sight>>,
    /// Each square as it was last seen. The start is known to both sides.
    pub remembered: Board,
    pub casualties: Vec<Casualty>,
}

impl Watch {
    pub fn new(variant: &Variant, start: &Position, side: Side) -> Watch {
        let sights = vec![Arc::new(Sight::of(variant, start, side))];
        Watch { side, sights, remembered: start.board.clone(), casualties: Vec::new() }
    }

    pub fn latest(&self) -> &Sight {
        &self.sights[self.sights.len() - 1]
    }

    /// `turn` is the place of the turn that the step belongs to.
    pub fn see_own_step(&mut self, rules: &Rules, turn: usize, judged: &Judged, sight: Sight) {
        let (before, them) = (self.latest().board.clone(), !self.side);
        let mut expected = before.clone();
        lay_step(rules, &mut expected, self.side, judged);
        match judged.step {
            Step::Move(_) => {
                let victim = self.victim(&rules.variant, &before, judged.step);
                self.note_losses(turn, &before, victim.map_or(Cells::NONE, Cell::bit));
            }
            Step::Push(push) => lay_push(&mut self.remembered, push, them),
            Step::Promote(_) | Step::Drop(..) | Step::Castle(_) => {}
        }
        // A blast takes the mover's pieces too.
        if rules.variant.0.goals.has_explosions {
            self.note_losses(turn, &expected, expected.side(self.side) & !sight.board.side(self.side));
        }
        self.see(&rules.variant, sight);
    }

    /// A player sees whatever they can take.
    fn victim(&self, variant: &Variant, before: &Board, step: Step) -> Option<Cell> {
        let position = self.with_en_passant(Position::without_rights(before.clone(), self.side));
        position.victim(position.read(variant, step)?)
    }

    pub fn see_opposing_turn(&mut self, rules: &Rules, turn: usize, seen: &SeenTurn, sight: Sight) {
        let before = self.latest().board.clone();
        let (mut had, mut has) = (before.side(self.side), sight.board.side(self.side));
        if let Some(Step::Push(push)) = seen.push() {
            had &= !before.grid.bit(push.from);
            has &= !before.grid.bit(push.to);
        }
        self.note_losses(turn, &before, had & !has);
        self.see(&rules.variant, sight);
    }

    fn note_losses(&mut self, turn: usize, board: &Board, lost: Cells) {
        for cell in board.grid.sorted(lost) {
            let square = board.grid.square(cell);
            self.casualties.extend(board.at(cell).map(|piece| Casualty { turn, square, piece }));
            self.remembered.remove(cell);
        }
    }

    fn see(&mut self, variant: &Variant, sight: Sight) {
        let mut outdated = sight.visible | self.remembered.side(self.side);
        if !sight.board.kings(!self.side).is_empty() {
            outdated |= self.remembered.all(variant.king(), !self.side);
        }
        self.remembered.remove_all(outdated);
        for cell in sight.board.occupied() {
            if let Some(piece) = sight.board.at(cell) {
                self.remembered.put(cell, piece);
            }
        }
        self.sights.push(Arc::new(sight));
    }

    /// Lets each enemy pawn that has just come into sight be taken en passant, if the square behind it is seen too.
    pub fn with_en_passant(&self, mut position: Position) -> Position {
        let (now, them) = (self.latest(), !self.side);
        let earlier = &self.sights[self.sights.len().saturating_sub(2)].board;
        let grid = now.board.grid;
        let arrived = now.board.pawns(them) & !earlier.occupied();
        position.en_passant =
            grid.ahead(arrived, self.side) & now.visible & !now.board.occupied() & !earlier.occupied();
        position
    }

    /// Whether a move that the remembered board allows is not ruled out by the sight.
    pub fn allows(&self, variant: &Variant, m: Move) -> bool {
        let visible = self.latest().visible;
        match m.kind {
            MoveKind::Drop(_) => true,
            // A pawn does not see what blocks it.
            MoveKind::LongStep => {
                let steps = variant.pawns(self.side).long_steps(m.from);
                steps.iter().any(|&(to, crossed)| to == m.to && !(crossed | to.bit()).meets(!visible))
            }
            MoveKind::EnPassant { victim } => {
                variant.pawns(!self.side).long_landings.iter().any(|landings| landings.contains(victim))
            }
            MoveKind::Plain | MoveKind::Castling { .. } => visible.contains(m.to),
        }
    }
}
