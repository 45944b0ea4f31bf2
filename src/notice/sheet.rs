//! The parts of a mail about a running game, all computed from the player's view.

use std::collections::BTreeSet;

use jiff::Timestamp;
use lagmail_rules::{Belief, Board, Due, Kind, Lag, Square, Step, Turn, View};
use serde_json::json;

use super::compose::{headline, move_table};
use super::document::{Block, Diagram, Document};
use super::lessons;
use crate::model::{Sheet, Table, TimeControl, count, local_time};

/// How many positions hints may cost.
const HINT_BUDGET: usize = 20_000;
const HINTS_LISTED: usize = 10;

pub(super) struct Page<'a> {
    pub sheet: &'a Sheet,
    pub deadline: Option<Timestamp>,
    view: &'a View,
    board: Board,
    zone: &'a str,
}

pub(super) fn spell(turn: &Turn) -> String {
    let steps = turn.accepted().map(|judged| match judged.step {
        Step::Push(_) => format!("push {judged}"),
        _ => judged.to_string(),
    });
    steps.collect::<Vec<_>>().join(", ")
}

pub(super) fn squares(turn: Option<&Turn>) -> Vec<Square> {
    turn.into_iter().flat_map(Turn::accepted).filter_map(|judged| judged.step.squares()).flatten().collect()
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl<'a> Page<'a> {
    pub fn new(sheet: &'a Sheet, zone: &'a str) -> Page<'a> {
        Page { sheet, deadline: sheet.deadline, view: &sheet.view, board: sheet.view.board(), zone }
    }

    pub fn document(&self, news: &str, blocks: Vec<Block>) -> Document {
        Document::new(headline(&self.sheet.game, &self.sheet.opponent, news), blocks)
    }

    pub fn introduction(&self) -> Block {
        let (rules, side) = (&self.view.rules, self.view.side);
        let new = "If this is new to you, read \"How this game works\" below.";
        Block::Text(format!(
            "You play {side} in a game of {} ({rules}, {}). {new}",
            rules.variant.title(),
            self.sheet.clock
        ))
    }

    /// What the opponent's latest turn has brought to light.
    pub fn opponents_turn(&self) -> Vec<Block> {
        let (opponent, mut facts) = (!self.view.side, Vec::new());
        facts.extend(
            self.view
                .last_released()
                .map(|turn| format!("On turn {}, {opponent} played {}.", turn.number, spell(turn))),
        );
        if let Some(latest) = self.view.last_opposing() {
            if latest.hidden && latest.push().is_some() {
                facts.push(format!("{opponent}'s latest turn ended with the {}.", spell(&latest.turn)));
            }
            if !latest.calls.is_empty() {
                facts.push(format!("On {opponent}'s latest turn, the umpire calls: {}.", latest.calls));
            }
            facts.extend(latest.rejected.map(|tries| format!("Rejected tries in that turn: {tries}.")));
        }
        facts.first().map(|_| Block::Text(facts.join(" "))).into_iter().collect()
    }

    /// What is hidden, what is wanted, and the board.
    pub fn standing(&self) -> Vec<Block> {
        let view = self.view;
        let belief = (view.rules.hints && view.hidden_turns().next().is_some()).then(|| Belief::new(view, HINT_BUDGET));
        let endangered = belief.as_ref().map(|belief| belief.endangered(view)).unwrap_or_default();
        let any = |any| if any { "Yes, you have a pawn capture." } else { "No, you have no pawn capture." };
        let mut blocks = vec![Block::Text(self.hidden())];
        blocks.extend(view.pawn_captures.map(|answer| Block::Text(format!("Are there any? {}", any(answer)))));
        blocks.extend(self.offer().map(Block::Text));
        blocks.push(Block::Prompt(self.prompt()));
        let hints = belief.map(|belief| Block::Text(hints(&belief, &endangered)));
        blocks.push(Block::Board(Box::new(self.diagram(endangered))));
        blocks.extend(hints);
        blocks.extend(self.borrowings().map(Block::Table));
        blocks
    }

    /// The legend, the moves known so far, and the position for a program.
    pub fn record(&self) -> Vec<Block> {
        let turns = self.view.turns.iter().map(|seen| {
            let parts =
                [seen.hidden.then(|| "hidden".to_owned()), Some(spell(&seen.turn)), Some(seen.calls.to_string())];
            (seen.turn.side, seen.turn.number, joined(parts.into_iter().flatten().filter(|part| !part.is_empty())))
        });
        let mut blocks: Vec<Block> = move_table("The moves as you know them", turns).into_iter().collect();
        blocks.extend(lessons::legend(&self.view.rules.variant));
        blocks.push(Block::Small(format!("Position: {}", self.board)));
        blocks
    }

    /// "Black's turn 4", or "Black's turns 3 and 4".
    fn hidden_turns(&self) -> Option<String> {
        let numbers: Vec<u32> = self.view.hidden_turns().map(|seen| seen.turn.number).collect();
        let which = match numbers[..] {
            [] => return None,
            [only] => format!("turn {only}"),
            [first, last] => format!("turns {first} and {last}"),
            [first, .., last] => format!("turns {first} to {last}"),
        };
        Some(format!("{}'s {which}", !self.view.side))
    }

    fn hidden(&self) -> String {
        let opponent = !self.view.side;
        match self.hidden_turns() {
            Some(turns) if self.view.due.is_some() => {
                format!("Hidden from you: {turns}, already played. You answer without seeing it.")
            }
            Some(turns) => format!("Hidden from you: {turns}, and the turn that {opponent} plays now."),
            None if self.view.rules.lag == Lag::OPEN => "No turn is hidden: this is open play.".into(),
            None => format!("No turn is hidden yet. {opponent}'s first turn will be."),
        }
    }

    fn offer(&self) -> Option<String> {
        self.sheet.offer_by.map(|by| match by == self.view.side {
            true => format!("Your offer of a draw stands until {} completes a turn.", !by),
            false => format!(
                "{} offers a draw. To accept, reply \"draw\"; the offer lapses when you complete a turn.",
                self.sheet.opponent
            ),
        })
    }

    fn prompt(&self) -> String {
        let Some(due) = self.view.due else {
            return format!("It is {}'s turn. There is nothing to do until I write again.", self.sheet.opponent);
        };
        let like = self.view.example().map(|example| format!(", written like {example}")).unwrap_or_default();
        let list = format!("Reply with your tries, best first{like}; the first legal one is played.");
        let several = self.view.rules.avalanche || matches!(due, Due::Move { number, of } if number < of);
        let then = if several { " You may add the next step's list after the word \"then\"." } else { "" };
        let step = match due {
            Due::Promotion(square) => format!(
                "Your pawn was pushed to {square}. Name its piece first, by a reply such as \"{}\".",
                self.view.example().unwrap_or_default()
            ),
            Due::Push => {
                format!("Your push is due: move one of {}'s pawns one square forward. {list}", !self.view.side)
            }
            Due::Move { of: 1, .. } if !several => list,
            Due::Move { of: 1, .. } => format!("Your move is due, and after it a push. {list}{then}"),
            Due::Move { number, of } => format!("Move {number} of {of} in this turn is due. {list}{then}"),
        };
        match self.deadline {
            Some(deadline) => format!("{step} Your time runs out on {}.", local_time(deadline, self.zone)),
            None if self.sheet.clock != TimeControl::None => format!("{step} The clock is paused."),
            None => step,
        }
    }

    fn diagram(&self, endangered: Vec<Square>) -> Diagram {
        let view = self.view;
        let caption = match self.hidden_turns() {
            _ if view.rules.lag == Lag::Infinity => "The board shows only your own pieces.".to_owned(),
            Some(turns) => format!("The board does not yet show {turns}."),
            None => "The board shows every turn played so far.".to_owned(),
        };
        let answered =
            view.rules.lag == Lag::OPEN && view.turns.last().is_some_and(|seen| seen.turn.accepted().next().is_none());
        let push = view.last_opposing().and_then(|seen| seen.push()?.squares()).into_iter().flatten();
        Diagram {
            released: squares(view.last_released()).into_iter().chain(push).collect(),
            own: squares(view.last_own().filter(|_| !answered)),
            endangered,
            ..Diagram::unmarked(&view.rules.variant, self.board.clone(), view.side, &caption)
        }
    }

    fn borrowings(&self) -> Option<Table> {
        let variant = &self.view.rules.variant;
        let name = |kind| variant.piece(kind).map_or("", |piece| piece.name.as_str());
        let mut table = Table::new("Borrowed moves on the board shown", &["Piece", "Borrows from"]);
        for (square, piece) in
            self.board.pieces().filter(|(_, piece)| variant.piece(piece.kind).is_some_and(|piece| piece.relays))
        {
            let lenders = variant.lenders(&self.board, square).map(|lender| match lender.kind {
                Kind::PAWN => format!("{} pawn", lender.side).to_lowercase(),
                kind => name(kind).to_owned(),
            });
            let lenders = Some(joined(lenders.collect::<BTreeSet<_>>())).filter(|lenders| !lenders.is_empty());
            table.push(json!([
                format!("{}'s {} on {square}", piece.side, name(piece.kind)),
                lenders.as_deref().unwrap_or("nothing")
            ]));
        }
        Some(table).filter(|table| !table.rows.is_empty())
    }
}

fn hints(belief: &Belief, endangered: &[Square]) -> String {
    let remain = format!(
        "{} {} possible",
        count(belief.count(), "hidden move"),
        if belief.count() == 1 { "remains" } else { "remain" }
    );
    let possible = match belief.count() {
        _ if !belief.is_exact() => format!(
            "Hint: too many hidden moves remain to count. What follows rests on a sample of {}.",
            belief.count()
        ),
        ..=HINTS_LISTED => format!("Hint: {remain}: {}.", belief.spellings().join(", ")),
        _ => format!("Hint: {remain}."),
    };
    match endangered {
        [] => format!("{possible} No piece of yours is lost in any of them."),
        _ => format!("{possible} You may already have lost what stands on {}.", joined(endangered)),
    }
}
