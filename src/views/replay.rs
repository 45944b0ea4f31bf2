//! Stepping through a game in a browser, from a mail or on the site. It has no script, which mail filters and previews refuse:
//! each step is a radio button, and CSS shows the section after the one that is checked.

use lagmail_rules::{Board, Game, Judged, Reviewed, Side, Sight, Square};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::picture::svg::{self, Marks};
use crate::model::{Broadcast, FullName, Names, Transcript};
use crate::words::{Words, say};

/// Small, since a belief is worked out for both sides at every step.
const BELIEF_BUDGET: usize = 1500;
/// A longer game than this shares out as much among all its steps.
const STEPS_WITH_FULL_BUDGET: usize = 200;

pub const STYLE: &str = include_str!("replay.css");
const PAGE_STYLE: &str =
    "body{margin:0 auto;padding:12px;max-width:1200px;font:16px/1.4 system-ui,sans-serif}h1{font-size:20px;margin:0}";

/// A page that needs no other file.
pub fn page(words: &Words, transcript: &Transcript, names: &Names, review: &[Reviewed]) -> String {
    let ([white, black], ending) = (transcript.players.map(|player| names(player)), transcript.ending);
    let title = say!(words, "replay-title", game = transcript.id, white = white, black = black);
    let rules = transcript.game().rules();
    let page = html! {
        (DOCTYPE)
        html lang=(words.language()) {
            head {
                (super::meta())
                title { (title) }
                style { (PreEscaped(PAGE_STYLE)) (PreEscaped(STYLE)) }
            }
            body {
                h1 { (title) }
                p { (say!(words, "replay-intro", rules = rules, score = ending.score(), reason = ending.reason)) }
                (of_transcript(words, transcript, names, review))
            }
        }
    };
    page.into_string()
}

/// The truth and both views, from the start, with the notes of `review`.
pub fn of_transcript(words: &Words, transcript: &Transcript, names: &Names, review: &[Reviewed]) -> Markup {
    let names = transcript.players.map(|player| names(player));
    let steps: usize = transcript.game().turns().iter().map(|turn| turn.accepted().count()).sum();
    let budget = BELIEF_BUDGET * STEPS_WITH_FULL_BUDGET / steps.max(STEPS_WITH_FULL_BUDGET);
    stepper(words, transcript.game(), 0, |index, stage, step| {
        let reviewed = index.checked_sub(1).and_then(|place| review.get(place));
        let note = reviewed.map(|reviewed| words.lesson(reviewed)).unwrap_or_default();
        html! { (frame(words, stage, step, &names, budget)) @if !note.is_empty() { p.note { (note.join(" ")) } } }
    })
}

/// One board, at its latest step.
pub fn of_broadcast(words: &Words, broadcast: &Broadcast) -> Markup {
    stepper(words, broadcast.game(), usize::MAX, |_, stage, step| {
        let board = stage.true_board();
        html! { p { b { (step) } } figure.single { (svg::board(board, &Marks::of_move(moved(stage)), &words.board(board, Side::White))) } }
    })
}

fn stepper(words: &Words, game: &Game, first_shown: usize, frame: impl Fn(usize, &Game, &str) -> Markup) -> Markup {
    let steps = step_names(words, game);
    let last = steps.len() - 1;
    let shown = first_shown.min(last);
    html! {
        .replay.wide[game.true_board().files() > 10] role="group" aria-label=(say!(words, "replay-keys")) {
            (svg::definitions(&game.rules().variant))
            @for (index, (stage, step)) in game.stages().zip(&steps).enumerate() {
                input type="radio" name="step" id={ "s" (index) } aria-label=(step) checked[index == shown] autofocus[index == shown];
                section {
                    .buttons {
                        @for (id, to) in buttons(index, last) {
                            @let name = say!(words, id);
                            @if to == index { span { (name) } } @else { label for={ "s" (to) } { (name) } }
                        }
                    }
                    (frame(index, &stage, step))
                }
                "\n"
            }
            p.steps { @for (index, step) in steps.iter().enumerate() { label for={ "s" (index) } { (step) } " " } }
            p { small { (say!(words, "replay-keys")) } }
        }
    }
}

/// Each button's message, and the step that it leads to.
fn buttons(index: usize, last: usize) -> [(&'static str, usize); 4] {
    let (back, next) = (index.saturating_sub(1), last.min(index + 1));
    [
        ("replay-button-start", 0),
        ("replay-button-back", back),
        ("replay-button-next", next),
        ("replay-button-end", last),
    ]
}

/// The tries of the stage's last step, the accepted one last.
fn last_list(stage: &Game) -> Option<&[Judged]> {
    let turn = stage.turns().iter().rfind(|turn| !turn.tries.is_empty())?;
    turn.tries.split_inclusive(|judged| judged.accepted).next_back()
}

fn moved(stage: &Game) -> Vec<Square> {
    let last_step = last_list(stage).and_then(<[Judged]>::last);
    last_step.and_then(|judged| judged.step.squares()).into_iter().flatten().collect()
}

/// One for each stage.
fn step_names(words: &Words, game: &Game) -> Vec<String> {
    let mut names = vec![say!(words, "replay-start")];
    for (turn, steps) in game.turns().iter().zip(game.story()) {
        names.extend(
            steps.iter().map(|step| format!("{}{} {}", turn.number, [".", "..."][turn.side], words.step(step))),
        );
    }
    names
}

fn frame(words: &Words, stage: &Game, step: &str, names: &[FullName; 2], budget: usize) -> Markup {
    let list = last_list(stage).unwrap_or_default();
    let rejected: Vec<String> = list.iter().filter(|judged| !judged.accepted).map(ToString::to_string).collect();
    let moved = moved(stage);
    let caption = if moved.is_empty() { String::new() } else { say!(words, "replay-truth-marked") };
    html! {
        p { b { (step) } @if !rejected.is_empty() { (say!(words, "replay-rejected", tries = words.steps(rejected))) } }
        .boards {
            (figure(words, &say!(words, "replay-truth"), stage.true_board(), &Marks::of_move(moved), &caption))
            @for side in Side::BOTH { (view_figure(words, stage, side, &names[side], budget)) }
        }
    }
}

fn view_figure(words: &Words, stage: &Game, side: Side, name: &FullName, budget: usize) -> Markup {
    let (view, truth) = (stage.view(side), stage.true_board());
    let board = view.board();
    let misplaced = board.pieces().filter(|&(square, piece)| truth.get(square) != Some(piece));
    let wrong: Vec<Square> = misplaced.map(|(square, _)| square).collect();
    let fog = view.sight().map(Sight::fog).unwrap_or_default();
    let possibilities = if view.sight().is_some() {
        say!(words, "replay-fog")
    } else if view.hidden_turns().next().is_none() {
        say!(words, "replay-nothing-hidden")
    } else if let Some(count) = view.count_possible(budget) {
        say!(words, "replay-possible", count = count)
    } else {
        say!(words, "replay-too-many")
    };
    let mut caption = vec![possibilities];
    if !wrong.is_empty() {
        caption.push(say!(words, "replay-wrong-marked"));
    }
    let marks = Marks { wrong, fog, last_seen: view.last_seen(), ..Marks::default() };
    figure(words, &say!(words, "replay-view", side = side, name = name), &board, &marks, &caption.join(" "))
}

fn figure(words: &Words, title: &str, board: &Board, marks: &Marks, caption: &str) -> Markup {
    html! { figure { h2 { (title) } (svg::board(board, marks, &words.board(board, Side::White))) figcaption { (caption) } } }
}
