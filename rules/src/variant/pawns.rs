//! One side's pawns: their steps, their long steps, and their promotion.

use std::collections::BTreeMap;

use super::betza::Gait;
use super::{DefinitionError, PieceType, VariantDef};
use crate::board::{Board, Cell, Cells, Grid, Kind, Side};

/// One of a pawn's moves, made by all pawns at once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PawnStep {
    /// Where it stays on the board.
    origins: Cells,
    /// Of a cell's index.
    pub change: i8,
    /// Of its file.
    pub files: i8,
    /// It goes one rank ahead, and so may be repeated in a long step.
    pub advances: bool,
}

impl PawnStep {
    #[inline(always)]
    pub fn of(&self, pawns: Cells) -> Cells {
        (pawns & self.origins).shifted(self.change)
    }
}

#[derive(Debug)]
pub(crate) struct Pawns {
    side: Side,
    pub quiet: Vec<PawnStep>,
    pub captures: Vec<PawnStep>,
    /// Where a double step may land, then a triple step, and so on.
    pub long_landings: Vec<Cells>,
    /// Where a pawn that crosses may be taken en passant.
    pub passing: Cells,
    /// Where a pawn may promote.
    pub zone: Cells,
    /// Where it must.
    pub last_stop: Cells,
    /// Where it may stand without having moved backward, and so be dropped.
    pub home: Cells,
    pub promotions: Vec<Kind>,
    pub limits: Vec<(Kind, u8)>,
    pub can_retreat: bool,
}

impl Pawns {
    pub(super) fn new(
        definition: &VariantDef,
        pieces: &[PieceType],
        grid: &Grid,
        side: Side,
    ) -> Result<Pawns, DefinitionError> {
        let own_ranks = |key: &str, ranks: &[u8]| match ranks.iter().find(|rank| !(1..=grid.ranks).contains(rank)) {
            Some(stray) => Err(DefinitionError::new(key, format!("the board has no rank {stray}"))),
            None => Ok(grid.on_own_ranks(side, |rank| ranks.contains(&rank))),
        };
        let first_of_zone = definition.promotion_rank.unwrap_or(grid.ranks);
        if !(3..=grid.ranks).contains(&first_of_zone) {
            return Err(DefinitionError::new("promotion_rank", format!("use a rank from 3 to {}", grid.ranks)));
        }
        let zone = grid.on_own_ranks(side, |rank| rank >= first_of_zone);
        let last_stop = if definition.promotion_optional { grid.on_last_rank(side) } else { zone };
        let (promotions, limits) = promotions(definition, pieces, side)?;
        let mut pawns = Pawns {
            side,
            quiet: Vec::new(),
            captures: Vec::new(),
            long_landings: Vec::new(),
            passing: match &definition.en_passant_ranks {
                Some(ranks) => own_ranks("en_passant_ranks", ranks)?,
                None => grid.cells,
            },
            zone,
            last_stop,
            home: grid.cells & !last_stop & !grid.on_last_rank(!side),
            promotions,
            limits,
            can_retreat: false,
        };
        match (definition.double_step, &definition.double_step_ranks, definition.advance_to_rank) {
            (false, None, None) => {}
            (true, ranks, None) => {
                let origins = own_ranks("double_step_ranks", ranks.as_deref().unwrap_or(&[2]))?;
                pawns.long_landings.push(grid.ahead(grid.ahead(origins, side), side));
            }
            (true, None, Some(last)) if (4..first_of_zone).contains(&last) => {
                let from_the_second = |length| grid.on_own_ranks(side, |rank| (2 + length..=last).contains(&rank));
                pawns.long_landings = (2..=last - 2).map(from_the_second).collect();
            }
            (true, None, Some(_)) => {
                return Err(DefinitionError::new("advance_to_rank", "use a rank from 4 up to the promotion zone"));
            }
            _ => {
                let problem = "give only one of double_step = false, double_step_ranks and advance_to_rank";
                return Err(DefinitionError::new("double_step", problem));
            }
        }
        for pawn in pieces.iter().filter(|piece| piece.kind == Kind::PAWN) {
            pawns.add_steps(pawn, grid).map_err(|problem| DefinitionError::new("pieces.P.moves", problem))?;
        }
        Ok(pawns)
    }

    fn add_steps(&mut self, pawn: &PieceType, grid: &Grid) -> Result<(), &'static str> {
        // By its leap: whether it moves so, and whether it captures so.
        let mut leaps: BTreeMap<(i8, i8), [bool; 2]> = BTreeMap::new();
        for stride in &pawn.strides {
            if stride.range > 1 || stride.gait != Gait::Plain || pawn.relays {
                return Err("a pawn only steps or leaps; its double step has keys of its own");
            }
            let [moves, captures] = leaps.entry((stride.right, stride.forward)).or_default();
            (*moves, *captures) = (*moves || stride.moves, *captures || stride.captures);
        }
        let longest = self.long_landings.len() as i8 + 1;
        for (&(right, forward), &[moves, captures]) in &leaps {
            let has_long_steps = moves && forward == 1 && longest > 1;
            if has_long_steps && (2..=longest).any(|length| leaps.contains_key(&(right.saturating_mul(length), length)))
            {
                return Err("one of these leaps goes where the double step does; set double_step = false");
            }
            if moves && captures && forward > 0 && longest > 1 && !self.passing.is_empty() {
                return Err("a step that moves and captures cannot be told from en passant; set en_passant_ranks = []");
            }
            self.can_retreat |= forward < 0;
            let (files, ranks) = (right * self.side.forward(), forward * self.side.forward());
            let origins: Cells = grid.cells.iter().filter(|&from| grid.offset(from, files, ranks).is_some()).collect();
            let Some(change) = origins.first().and_then(|from| Some(from.change_to(grid.offset(from, files, ranks)?)))
            else {
                continue;
            };
            let step = PawnStep { origins, change, files, advances: forward == 1 };
            self.quiet.extend(moves.then_some(step));
            self.captures.extend(captures.then_some(step));
        }
        Ok(())
    }

    #[inline(always)]
    pub fn attacks(&self, pawns: Cells) -> Cells {
        let mut attacked = Cells::NONE;
        for step in &self.captures {
            attacked |= step.of(pawns);
        }
        attacked
    }

    /// Where each long step from `from` lands, with the squares that it crosses.
    pub fn long_steps(&self, from: Cell) -> Vec<(Cell, Cells)> {
        let mut steps = Vec::new();
        for step in self.quiet.iter().filter(|step| step.advances) {
            let mut latest = step.of(from.bit());
            let mut crossed = latest;
            for &landings in &self.long_landings {
                latest = step.of(latest) & landings;
                steps.extend(latest.first().map(|to| (to, crossed)));
                crossed |= latest;
            }
        }
        steps
    }

    /// Its only move without a capture is one step straight ahead.
    pub fn only_step_straight(&self) -> bool {
        matches!(self.quiet[..], [PawnStep { files: 0, advances: true, .. }])
    }

    /// What a pawn may become on this board.
    pub fn promotions_on(&self, board: &Board) -> impl Iterator<Item = Kind> {
        let is_at_limit = move |kind: Kind| {
            self.limits
                .iter()
                .any(|&(limited, most)| limited == kind && board.all(kind, self.side).len() >= most.into())
        };
        self.promotions.iter().copied().filter(move |&kind| !is_at_limit(kind))
    }
}

/// What a pawn of `side` may become, and the limits on that.
type Promotions = (Vec<Kind>, Vec<(Kind, u8)>);

fn promotions(definition: &VariantDef, pieces: &[PieceType], side: Side) -> Result<Promotions, DefinitionError> {
    let (key, letters) = match (side, &definition.black_promotion) {
        (Side::Black, Some(letters)) => ("black_promotion", Some(letters)),
        _ => ("promotion", definition.promotion.as_ref()),
    };
    let mut kinds: Vec<Kind> = pieces.iter().filter(|piece| !piece.is_royal).map(|piece| piece.kind).collect();
    kinds.retain(|&kind| kind != Kind::PAWN);
    let mut limits = Vec::new();
    for (letter, &most) in &definition.promotion_limits {
        let kind = kinds.iter().find(|kind| kind.letter().to_string() == *letter);
        let problem = || DefinitionError::new("promotion_limits", format!("{letter:?} is not a piece to promote to"));
        limits.push((*kind.ok_or_else(problem)?, most));
    }
    match letters {
        Some(letters) => {
            if let Some(stray) = letters.chars().find(|&c| kinds.iter().all(|kind| kind.letter() != c)) {
                let problem = format!("{stray:?} in {letters:?} is not the letter of one of the pieces, or is royal");
                return Err(DefinitionError::new(key, problem));
            }
            kinds.retain(|kind| letters.contains(kind.letter()));
        }
        None => kinds.retain(|&kind| kind != Kind::KING),
    }
    if kinds.is_empty() {
        return Err(DefinitionError::new(key, "a pawn needs at least one piece to become"));
    }
    Ok((kinds, limits))
}
