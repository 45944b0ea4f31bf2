//! What a variant has besides its pieces' moves, in words.

use lagmail_rules::{Castling, Kind, Side, SpecialRule, Step, Variant};

use super::{Words, say};

impl Words {
    /// Sentences on how it differs from chess in its goal, or in what a move does.
    pub fn game_rules(&self, variant: &Variant) -> Vec<String> {
        variant.game_rules().iter().map(|rule| self.special_rule(variant, rule)).collect()
    }

    /// What lag means for those rules.
    pub fn rulings_under_lag(&self, variant: &Variant) -> Vec<String> {
        let mut sentences = Vec::new();
        for rule in variant.game_rules() {
            sentences.push(match rule {
                SpecialRule::EqualisingMove => say!(self, "ruling-equalising-move"),
                SpecialRule::WinningChecks(_) => say!(self, "ruling-checks"),
                SpecialRule::MustCapture => say!(self, "ruling-must-capture"),
                SpecialRule::Drops => say!(self, "ruling-drops"),
                SpecialRule::Explosions => say!(self, "ruling-explosions"),
                _ => continue,
            });
        }
        sentences
    }

    /// How a game in the fog is won, and what the fog means for the variant's own rules.
    pub fn rulings_in_fog(&self, variant: &Variant) -> Vec<String> {
        let mut sentences = vec![say!(self, "lesson-fog-king"), say!(self, "lesson-fog-moves")];
        for rule in variant.game_rules() {
            sentences.push(match rule {
                SpecialRule::Drops => say!(self, "ruling-fog-drops"),
                SpecialRule::Explosions => say!(self, "ruling-fog-explosions"),
                _ => continue,
            });
        }
        sentences
    }

    /// Sentences on promotion and the double step.
    pub fn pawn_rules(&self, variant: &Variant) -> Vec<String> {
        let choices = |side| self.list(variant.promotions(side).iter().map(|&kind| self.piece_name(variant, kind)));
        let [white, black] = Side::BOTH.map(choices);
        let mut sentences = vec![if white == black {
            say!(self, "rules-promotion", pieces = white)
        } else {
            say!(self, "rules-promotion-by-side", white = white, black = black)
        }];
        sentences.extend(variant.pawn_rules().iter().map(|rule| self.special_rule(variant, rule)));
        sentences
    }

    /// Sentences on the pawn's privileges and on castling.
    pub fn special_moves(&self, variant: &Variant) -> Vec<String> {
        let has_pawns = variant.start().pieces().any(|(_, piece)| piece.kind == Kind::PAWN);
        let mut sentences = if has_pawns { self.pawn_rules(variant) } else { Vec::new() };
        if variant.pieces().iter().any(|piece| piece.relays) {
            sentences.push(say!(self, "rules-lent-pawn"));
        }
        for side in Side::BOTH {
            for castling in variant.castlings(side) {
                sentences.extend(self.castling(variant, side, &castling));
            }
        }
        if Side::BOTH.into_iter().all(|side| variant.castlings(side).is_empty()) {
            sentences.push(say!(self, "rules-no-castling"));
        }
        sentences
    }

    fn castling(&self, variant: &Variant, side: Side, castling: &Castling) -> Vec<String> {
        let (piece, landings) = (self.piece_name(variant, castling.partner), self.alternatives(&castling.landings));
        let mut sentences = Vec::new();
        if !variant.is_shuffled() {
            sentences.push(say!(
                self,
                "rules-castling",
                side = side,
                piece = piece,
                square = castling.rook,
                landings = landings
            ));
        }
        for (&king, step) in castling.landings.iter().zip(&castling.steps) {
            if variant.is_shuffled() {
                let (word, rook) = (if castling.is_short() { "O-O" } else { "O-O-O" }, castling.rook_landing(king));
                sentences.push(say!(
                    self,
                    "rules-castling-shuffled",
                    word = word,
                    king = king,
                    piece = piece,
                    rook = rook
                ));
            } else if let Step::Castle(squares) = step {
                sentences.push(say!(
                    self,
                    "rules-castling-one-step",
                    landing = king,
                    from = squares.from,
                    to = squares.to
                ));
            }
        }
        sentences
    }

    fn special_rule(&self, variant: &Variant, rule: &SpecialRule) -> String {
        let name = |&kind: &Kind| self.piece_name(variant, kind);
        match rule {
            SpecialRule::Shuffled => say!(self, "rule-shuffled"),
            SpecialRule::NoCheck => say!(self, "rule-no-check"),
            SpecialRule::Royal(kind) => say!(self, "rule-royal", piece = name(kind)),
            SpecialRule::Kingless(side) => say!(self, "rule-kingless", side = side),
            SpecialRule::Extinction(kinds) if kinds[..] == [Kind::KING] => say!(self, "rule-king-taken"),
            SpecialRule::Extinction(kinds) => say!(self, "rule-extinction", pieces = self.list(kinds.iter().map(name))),
            SpecialRule::Goal(side, squares) => {
                say!(self, "rule-goal", side = side, squares = self.alternatives(squares))
            }
            SpecialRule::GoalRank(side, rank) => say!(self, "rule-goal-rank", side = side, rank = rank),
            SpecialRule::EqualisingMove => say!(self, "rule-equalising-move"),
            SpecialRule::WinningChecks(count) => say!(self, "rule-winning-checks", count = count),
            SpecialRule::ChecksForbidden => say!(self, "rule-checks-forbidden"),
            SpecialRule::MustCapture => say!(self, "rule-must-capture"),
            SpecialRule::StalemateWins => say!(self, "rule-stalemate-wins"),
            SpecialRule::StalemateLoses => say!(self, "rule-stalemate-loses"),
            SpecialRule::BareKingLoses => say!(self, "rule-bare-king"),
            SpecialRule::Drops => say!(self, "rule-drops", example = self.step("P@e4")),
            SpecialRule::Explosions => say!(self, "rule-explosions"),
            SpecialRule::MoveRule(Some(moves)) => say!(self, "rule-move-limit", moves = moves),
            SpecialRule::MoveRule(None) => say!(self, "rule-no-move-limit"),
            SpecialRule::PromotionZone { rank, is_optional: true } => say!(self, "rule-may-promote", rank = rank),
            SpecialRule::PromotionZone { rank, is_optional: false } => say!(self, "rule-must-promote", rank = rank),
            SpecialRule::PromotionLimits(limits) => {
                let limits = limits.iter().map(|(kind, most)| format!("{} {most}", name(kind)));
                say!(self, "rule-promotion-limits", limits = self.list(limits))
            }
            SpecialRule::DoubleStep => say!(self, "rules-double-step"),
            SpecialRule::NoDoubleStep => say!(self, "rule-no-double-step"),
            SpecialRule::DoubleStepFrom(ranks) => say!(self, "rule-double-step-from", ranks = self.alternatives(ranks)),
            SpecialRule::AdvanceTo(rank) => say!(self, "rule-advance-to", rank = rank),
            SpecialRule::EnPassant => say!(self, "rule-en-passant"),
            SpecialRule::EnPassantOn(ranks) if ranks.is_empty() => say!(self, "rule-no-en-passant"),
            SpecialRule::EnPassantOn(ranks) => say!(self, "rule-en-passant-on", ranks = self.alternatives(ranks)),
        }
    }
}
