//! What a variant has besides its pieces and their castling, as facts that can be put into words.

use super::{Stalemate, Variant};
use crate::board::{Kind, Side, Square};

/// One of a variant's rules. Ranks count from 1 for a side's own first, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpecialRule {
    /// The king's rank is shuffled for each game.
    Shuffled,
    /// No piece is royal, so there is no check.
    NoCheck,
    /// This piece is checked and mated in the king's place.
    Royal(Kind),
    /// This side has no king, and loses with its last piece.
    Kingless(Side),
    /// A side loses with its last piece of any of these kinds.
    Extinction(Vec<Kind>),
    /// This side wins by bringing its king to one of these squares.
    Goal(Side, Vec<Square>),
    /// The same for a whole rank, as the board numbers them.
    GoalRank(Side, u8),
    /// Black draws by reaching the goal right after White.
    EqualisingMove,
    /// So many checks win.
    WinningChecks(u8),
    /// No move may give check.
    ChecksForbidden,
    /// A side that can capture must.
    MustCapture,
    /// A side without a move or a piece wins.
    StalemateWins,
    /// A side without a move loses.
    StalemateLoses,
    /// A side that has only its king loses, unless it bares the other at once.
    BareKingLoses,
    /// What is taken may be dropped.
    Drops,
    /// Each capture sets off a blast.
    Explosions,
    /// So many moves each without a capture or pawn move draw, and not fifty; with `None`, no number does.
    MoveRule(Option<u8>),
    /// A pawn promotes from this rank on, and not only on the last.
    PromotionZone {
        /// The zone's first rank.
        rank: u8,
        /// Short of the last rank, it may stay a pawn.
        is_optional: bool,
    },
    /// A pawn becomes each of these only while its side has fewer than so many.
    PromotionLimits(Vec<(Kind, u8)>),
    /// Pawns have the double step and en passant of chess.
    DoubleStep,
    /// They have no double step.
    NoDoubleStep,
    /// They have one from these ranks.
    DoubleStepFrom(Vec<u8>),
    /// They may advance any number of squares as far as this rank.
    AdvanceTo(u8),
    /// They may be taken en passant on any square that they cross.
    EnPassant,
    /// Only on these ranks, which may be none.
    EnPassantOn(Vec<u8>),
}

impl Variant {
    /// How it is won and what a move does, as far as that differs from chess.
    pub fn game_rules(&self) -> Vec<SpecialRule> {
        let (goals, definition, grid) = (&self.outside_fog().0.goals, &self.0.definition, self.grid());
        let mut rules = Vec::from_iter(definition.shuffle.then_some(SpecialRule::Shuffled));
        rules.extend(match goals.is_royal {
            [false, false] => Some(SpecialRule::NoCheck),
            [false, true] => Some(SpecialRule::Kingless(Side::White)),
            [true, false] => Some(SpecialRule::Kingless(Side::Black)),
            [true, true] => None,
        });
        for side in Side::BOTH {
            let Some(rank) = goals.squares[side].first().map(|cell| grid.rank(cell)) else { continue };
            rules.push(if goals.squares[side] == grid.on_rank(rank) {
                SpecialRule::GoalRank(side, rank + 1)
            } else {
                SpecialRule::Goal(side, grid.squares(goals.squares[side]))
            });
        }
        let vital = definition.extinction.chars().filter_map(Kind::from_letter).collect();
        let others = [
            (self.king() != Kind::KING, SpecialRule::Royal(self.king())),
            (!definition.extinction.is_empty(), SpecialRule::Extinction(vital)),
            (goals.has_equalising_move, SpecialRule::EqualisingMove),
            (goals.counts_checks, SpecialRule::WinningChecks(definition.winning_checks.unwrap_or(0))),
            (goals.forbids_checks, SpecialRule::ChecksForbidden),
            (goals.must_capture, SpecialRule::MustCapture),
            (goals.stalemate == Stalemate::Win, SpecialRule::StalemateWins),
            (goals.stalemate == Stalemate::Loss, SpecialRule::StalemateLoses),
            (goals.bare_king_loses, SpecialRule::BareKingLoses),
            (definition.drops, SpecialRule::Drops),
            (goals.has_explosions, SpecialRule::Explosions),
            (self.move_rule() != Some(USUAL_MOVE_RULE), SpecialRule::MoveRule(self.move_rule())),
        ];
        rules.extend(others.into_iter().filter(|(holds, _)| *holds).map(|(_, rule)| rule));
        rules
    }

    /// What its pawns may do besides their moves.
    pub fn pawn_rules(&self) -> Vec<SpecialRule> {
        let (definition, mut rules) = (&self.0.definition, Vec::new());
        if let Some(rank) = definition.promotion_rank.filter(|&rank| rank < definition.ranks) {
            rules.push(SpecialRule::PromotionZone { rank, is_optional: definition.promotion_optional });
        }
        if !definition.promotion_limits.is_empty() {
            rules.push(SpecialRule::PromotionLimits(self.pawns(Side::White).limits.clone()));
        }
        let long_step = match (&definition.double_step_ranks, definition.advance_to_rank) {
            _ if !definition.double_step => SpecialRule::NoDoubleStep,
            (None, None) if definition.en_passant_ranks.is_none() => SpecialRule::DoubleStep,
            (_, Some(rank)) => SpecialRule::AdvanceTo(rank),
            (ranks, None) => SpecialRule::DoubleStepFrom(ranks.clone().unwrap_or_else(|| vec![2])),
        };
        let is_all = matches!(long_step, SpecialRule::NoDoubleStep | SpecialRule::DoubleStep);
        rules.push(long_step);
        if !is_all {
            rules.push(definition.en_passant_ranks.clone().map_or(SpecialRule::EnPassant, SpecialRule::EnPassantOn));
        }
        rules
    }

    /// Whether any pawns that it has step twice and promote as in chess, to any piece that is not royal.
    pub fn has_pawns_of_chess(&self) -> bool {
        let others = self.pieces().iter().filter(|piece| ![Kind::KING, Kind::PAWN].contains(&piece.kind)).count();
        let promotes_to_all = Side::BOTH.iter().all(|&side| self.promotions(side).len() == others);
        self.start().all_pawns().is_empty() || promotes_to_all && self.pawn_rules() == [SpecialRule::DoubleStep]
    }

    /// So many moves each without a capture or pawn move draw.
    pub(crate) fn move_rule(&self) -> Option<u8> {
        Some(self.0.definition.move_rule.unwrap_or(USUAL_MOVE_RULE)).filter(|&moves| moves > 0)
    }
}

const USUAL_MOVE_RULE: u8 = 50;
