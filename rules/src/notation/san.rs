//! Standard Algebraic Notation, which is written on the true board and so only for a finished game.

use crate::board::{Kind, Move, Reason, Side, Step};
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
                    Step::Move(m) => plain_san(&state, rules, m),
                    Step::Push(_) => judged.step.spell(None),
                    Step::Promote(kind) => format!("={}", kind.letter()),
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
    let position = &state.position;
    let kind = position.board.kind_on(m.from);
    if kind == Kind::KING
        && let Some(castling) = rules.variant.castling(position.side, m.from, m.to)
        && castling.landings.len() == 1
    {
        return if castling.is_short() { "O-O" } else { "O-O-O" }.to_owned();
    }
    let takes = if position.victim(m).is_some() { "x" } else { "" };
    if kind == Kind::PAWN {
        let file = if takes.is_empty() { String::new() } else { m.from.file_letter().to_string() };
        let promotion = m.promotion.map(|kind| format!("={}", kind.letter())).unwrap_or_default();
        return format!("{file}{takes}{}{promotion}", m.to);
    }
    let mut rivals = position.moves_onto(&rules.variant, m.to.bit());
    rivals.retain(|rival| rival.from != m.from && position.board.kind_on(rival.from) == kind);
    let origin = if rivals.is_empty() {
        String::new()
    } else if rivals.iter().all(|rival| rival.from.file() != m.from.file()) {
        m.from.file_letter().to_string()
    } else if rivals.iter().all(|rival| rival.from.rank() != m.from.rank()) {
        (m.from.rank() + 1).to_string()
    } else {
        m.from.to_string()
    };
    format!("{}{origin}{takes}{}", kind.letter(), m.to)
}
