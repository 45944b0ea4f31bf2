//! Standard Algebraic Notation, which is written on the true board and so only for a finished game.

use crate::board::{Kind, Move, MoveKind, Reason, Side, Step};
use crate::play::{Game, PlayState, Rules};

impl Game {
    /// Every accepted step in SAN, in order. A push is from-to, and an owed promotion is `=N`.
    pub fn san(&self) -> Vec<String> {
        let rules = self.rules();
        let Ok(mut state) = PlayState::new(rules, self.start_fen()) else { return Vec::new() };
        let mut written = Vec::new();
        for turn in self.turns() {
            for judged in turn.accepted() {
                state.hand_to(rules, turn.side);
                let text = match judged.step {
                    Step::Promote(kind) => format!("={}", kind.letter()),
                    step => state
                        .position
                        .read(&rules.variant, step)
                        .map_or_else(|| step.spell(None), |m| plain_san(&state, rules, m)),
                };
                // Each step of a game has fitted its board before.
                let _ = state.follow(rules, turn.side, judged.step);
                written.push(text + check_mark(&state, rules, turn.side));
            }
        }
        written
    }
}

/// For the state after a step of `mover`.
fn check_mark(state: &PlayState, rules: &Rules, mover: Side) -> &'static str {
    match state.ending {
        Some(ending) if ending.reason == Reason::Checkmate && ending.winner == Some(mover) => "#",
        _ if state.position.in_check(&rules.variant, !mover) => "+",
        _ => "",
    }
}

fn plain_san(state: &PlayState, rules: &Rules, m: Move) -> String {
    let (variant, position, grid) = (&rules.variant, &state.position, rules.variant.grid());
    let (kind, from, to) = (position.mover(m), grid.square(m.from), grid.square(m.to));
    match m.kind {
        MoveKind::Drop(_) => return variant.step(position.side, m).to_string(),
        MoveKind::Castling { rook } => {
            if variant.wing(position.side, m.from, rook).is_some_and(|wing| wing.landings.len() == 1) {
                return if rook > m.from { "O-O" } else { "O-O-O" }.to_owned();
            }
            if let step @ Step::Castle(_) = variant.step(position.side, m) {
                return step.spell(Some(kind));
            }
        }
        _ => {}
    }
    let is_capture = position.victim(m).is_some();
    let mut rivals = position.moves_onto(variant, m.to.bit());
    rivals.retain(|&rival| rival.from != m.from && rival.from != rival.to && position.mover(rival) == kind);
    if kind == Kind::PAWN {
        rivals.retain(|&rival| position.victim(rival).is_some() == is_capture);
    }
    let origin = if rivals.is_empty() && !(kind == Kind::PAWN && is_capture) {
        String::new()
    } else if rivals.iter().all(|rival| grid.file(rival.from) != from.file()) {
        from.file_letter().to_string()
    } else if kind != Kind::PAWN && rivals.iter().all(|rival| grid.rank(rival.from) != from.rank()) {
        (from.rank() + 1).to_string()
    } else {
        from.to_string()
    };
    let letter = if kind == Kind::PAWN { String::new() } else { kind.letter().to_string() };
    let promotion = m.promotion.map(|kind| format!("={}", kind.letter())).unwrap_or_default();
    format!("{letter}{origin}{}{to}{promotion}", if is_capture { "x" } else { "" })
}
