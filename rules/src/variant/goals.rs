//! How a variant's games are won, and which moves it forbids or demands.

use super::definition::Stalemate;
use super::{DefinitionError, PieceType, VariantDef};
use crate::board::{Board, Cells, Kind, Side, Square, rank_of};

const MOST_CHECKS: u8 = 99;

#[derive(Debug)]
pub(crate) struct Goals {
    /// Whether each side has a king that may not be left in check.
    pub is_royal: [bool; 2],
    /// Whether a game is lost with the king, be it by mate or by capture.
    pub is_king_vital: bool,
    /// Where each side's king wins.
    pub squares: [Cells; 2],
    pub has_equalising_move: bool,
    /// The kinds of which each side must keep a piece.
    pub vital: [Vec<Kind>; 2],
    /// The same, with a bit for each kind.
    pub vital_bits: [u32; 2],
    pub counts_checks: bool,
    pub forbids_checks: bool,
    pub must_capture: bool,
    pub stalemate: Stalemate,
    pub bare_king_loses: bool,
    pub has_explosions: bool,
    /// A game can be over in a position that has moves.
    pub can_end_early: bool,
    /// None of the above differs from chess, but perhaps for a side without a king and for stalemate.
    pub are_plain: bool,
}

impl Goals {
    pub(super) fn new(definition: &VariantDef, pieces: &[PieceType], start: &Board) -> Result<Goals, DefinitionError> {
        let royal = pieces.iter().find(|piece| piece.is_royal);
        let is_royal = Side::BOTH.map(|side| royal.is_some() && start.king(side).is_some());
        let white = goal_squares("goal", definition.goal.as_deref(), start)?;
        let black = match definition.black_goal.as_deref() {
            Some(own) => goal_squares("black_goal", Some(own), start)?,
            None => white
                .iter()
                .map(|cell| start.grid.at(start.grid.file(cell), start.grid.advance(Side::Black, cell)))
                .collect(),
        };
        let mut vital = [Vec::new(), Vec::new()];
        for letter in definition.extinction.chars() {
            let has_one = |&kind: &Kind, side| !start.all(kind, side).is_empty();
            let kind = Kind::from_letter(letter).filter(|kind| Side::BOTH.iter().any(|&side| has_one(kind, side)));
            let problem = || DefinitionError::new("extinction", format!("the start has no piece {letter:?}"));
            let kind = kind.ok_or_else(problem)?;
            for side in Side::BOTH.into_iter().filter(|&side| has_one(&kind, side)) {
                vital[side].push(kind);
            }
        }
        let has_goal = !(white | black).is_empty();
        let can_end_early = has_goal
            || !definition.extinction.is_empty()
            || definition.winning_checks.is_some()
            || definition.bare_king_loses
            || definition.explosions;
        let goals = Goals {
            is_royal,
            is_king_vital: is_royal.contains(&true) || vital.iter().all(|kinds| kinds.contains(&Kind::KING)),
            squares: [white, black],
            has_equalising_move: definition.equalising_move,
            vital_bits: vital.each_ref().map(|kinds| kinds.iter().fold(0, |bits, kind| bits | 1 << kind.index())),
            vital,
            counts_checks: definition.winning_checks.is_some(),
            forbids_checks: definition.forbid_checks,
            must_capture: definition.must_capture,
            stalemate: definition.stalemate,
            bare_king_loses: definition.bare_king_loses,
            has_explosions: definition.explosions,
            can_end_early,
            are_plain: !can_end_early && !definition.forbid_checks && !definition.must_capture,
        };
        goals.check(definition, royal)?;
        Ok(goals)
    }

    /// Refuses the keys that would mean nothing, or nothing certain, beside the others.
    fn check(&self, definition: &VariantDef, royal: Option<&PieceType>) -> Result<(), DefinitionError> {
        let needs_kings = self.is_royal != [true; 2];
        let has_no_race = self.squares.iter().any(|squares| squares.is_empty());
        let is_out_of_range = definition.winning_checks.is_some_and(|checks| !(1..=MOST_CHECKS).contains(&checks));
        let has_odd_king = royal.is_some_and(|king| !king.orthodox || king.kind != Kind::KING);
        let is_royal_vital = royal.is_some_and(|king| self.vital.iter().any(|kinds| kinds.contains(&king.kind)));
        let faults = [
            (
                "royal",
                royal.is_some() && self.is_royal == [false; 2],
                "the start has no royal piece; for a game without one, set royal = \"\"",
            ),
            ("extinction", is_royal_vital, "a royal piece is never taken; to let it be, set royal = \"\""),
            ("winning_checks", is_out_of_range, "use a number from 1 to 99"),
            ("winning_checks", self.counts_checks && needs_kings, "each side needs a royal piece to check"),
            ("forbid_checks", self.forbids_checks && needs_kings, "each side needs a royal piece to check"),
            ("forbid_checks", self.forbids_checks && self.counts_checks, "checks cannot both win and be forbidden"),
            ("bare_king_loses", self.bare_king_loses && needs_kings, "each side needs a royal piece"),
            ("bare_king_loses", self.bare_king_loses && definition.drops, "a king with pieces in hand has no ruling"),
            ("equalising_move", self.has_equalising_move && has_no_race, "each side needs a goal"),
            ("explosions", self.has_explosions && definition.drops, "what a blast puts in hand has no ruling"),
            ("explosions", self.has_explosions && has_odd_king, "they have a ruling only for the orthodox king"),
        ];
        match faults.into_iter().find(|&(_, is_fault, _)| is_fault) {
            Some((key, _, problem)) => Err(DefinitionError::new(key, problem)),
            None => Ok(()),
        }
    }

    /// Each king that was royal may be taken, and is lost with the game.
    pub(super) fn drop_check(&mut self, king: Kind) {
        for side in Side::BOTH {
            if std::mem::take(&mut self.is_royal[side]) {
                self.vital[side].push(king);
            }
        }
        (self.can_end_early, self.are_plain) = (true, false);
    }

    /// Mate alone wins, and stalemate draws.
    pub fn are_those_of_chess(&self) -> bool {
        self.are_plain && self.is_royal == [true; 2] && self.stalemate == Stalemate::Draw
    }
}

fn goal_squares(key: &str, text: Option<&str>, board: &Board) -> Result<Cells, DefinitionError> {
    let text = text.unwrap_or_default().to_lowercase();
    let problem = || DefinitionError::new(key, format!("{text:?} is not like \"d4 e4\" or \"rank 8\" on this board"));
    if let Some(number) = text.strip_prefix("rank") {
        let rank = rank_of(number.trim()).filter(|&rank| rank < board.ranks());
        return Ok(board.grid.on_rank(rank.ok_or_else(problem)?));
    }
    let mut cells = Cells::NONE;
    for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
        cells |= word.parse::<Square>().ok().and_then(|square| board.grid.cell(square)).ok_or_else(problem)?.bit();
    }
    Ok(cells)
}
