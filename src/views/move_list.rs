//! The replay's list of moves: a row for each turn's number, and a label for each step that leads to its stage.

use lagmail_rules::{Game, Side};
use maud::{Markup, PreEscaped, html};

use crate::words::{Words, say};

/// An accepted step. The first is that of stage 1, since stage 0 is the start.
pub(super) struct Entry {
    number: u32,
    side: Side,
    spelt: String,
    had_rejected_tries: bool,
    pub note: Option<String>,
}

impl Entry {
    /// Such as `3... Ng8-f6`.
    pub fn name(&self) -> String {
        format!("{}{} {}", self.number, [".", "..."][self.side], self.spelt)
    }
}

pub(super) fn entries(words: &Words, game: &Game) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (turn, steps) in game.turns().iter().zip(game.story()) {
        for (list, step) in turn.tries.split_inclusive(|judged| judged.accepted).zip(steps) {
            let (number, side, had_rejected_tries) = (turn.number, turn.side, list.len() > 1);
            entries.push(Entry { number, side, spelt: words.step(step), had_rejected_tries, note: None });
        }
    }
    entries
}

pub(super) fn table(words: &Words, entries: &[Entry], score: Option<&str>) -> Markup {
    let stages: Vec<(usize, &Entry)> = (1..).zip(entries).collect();
    // No selector can say "the label of the checked button", so each stage has its own.
    let present: Vec<String> =
        stages.iter().map(|(stage, _)| format!("#s{stage}:checked~.moves [for=s{stage}]")).collect();
    html! {
        @if !present.is_empty() { style { (PreEscaped(present.join(","))) "{background:var(--present);color:#000}" } }
        .moves { table aria-label=(say!(words, "replay-moves")) {
            @for row in stages.chunk_by(|a, b| a.1.number == b.1.number) {
                tr {
                    th scope="row" { (row[0].1.number) }
                    @for side in Side::BOTH {
                        td { @for &(stage, entry) in row.iter().filter(|(_, entry)| entry.side == side) { (label(stage, entry)) } }
                    }
                }
            }
            @if let Some(score) = score { tr { td.score colspan="3" { (score) } } }
        } }
    }
}

fn label(stage: usize, entry: &Entry) -> Markup {
    html! {
        label for={ "s" (stage) } {
            (entry.spelt)
            @if entry.had_rejected_tries { " †" }
            @if entry.note.is_some() { " ?" }
        }
    }
}

/// What the signs in the list mean.
pub(super) fn key(words: &Words, entries: &[Entry]) -> Markup {
    html! {
        @if entries.iter().any(|entry| entry.had_rejected_tries) { " " (say!(words, "replay-key-rejected")) }
        @if entries.iter().any(|entry| entry.note.is_some()) { " " (say!(words, "replay-key-note")) }
    }
}
