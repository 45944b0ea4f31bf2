//! One HTML page that steps through a finished game. It has no script, which mail filters and previews refuse:
//! each step is a radio button, and CSS shows the section after the one that is checked.

use lagmail_rules::{Belief, Board, Game, Side, Square};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::picture::svg;
use crate::model::{Transcript, count};

/// Small, since a belief is worked out for both sides at every step.
const BELIEF_BUDGET: usize = 1500;

const STYLE: &str = "\
body{margin:0 auto;padding:12px;max-width:1200px;font:16px/1.4 system-ui,sans-serif}\
h1{font-size:20px;margin:0}h2{font-size:16px;margin:0 0 4px}p{margin:4px 0 10px}\
input{position:fixed;top:0;opacity:0}section{display:none}input:checked+section{display:block}\
nav{display:flex;gap:6px;margin:8px 0}nav>*{flex:1;max-width:130px;padding:9px 0;text-align:center;border-radius:6px;background:#4682c830;user-select:none}\
label{cursor:pointer}label:hover{background:#4682c860}nav span{opacity:.35}\
.boards{display:grid;gap:14px;grid-template-columns:repeat(auto-fit,minmax(min(100%,280px),1fr))}\
figure{margin:0}figcaption{font-size:14px;opacity:.8}figure svg{display:block;width:100%}\
.steps label{display:inline-block;padding:2px 6px;border-radius:4px;font-size:14px}";

pub(super) fn page(transcript: &Transcript) -> String {
    let Transcript { id, names, game, .. } = transcript;
    let stages: Vec<Game> = game.stages().collect();
    let last = stages.len().saturating_sub(1);
    let title = format!("Game {id}: {} against {}", names[0], names[1]);
    let outcome = game.ending().map(|ending| format!("{} ({})", ending.score(), ending.reason)).unwrap_or_default();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                (super::html::meta())
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                (svg::definitions(&game.rules().variant))
                h1 { (title) }
                p { (game.rules()) ". Result: " (outcome) ". Use the buttons, or the arrow keys." }
                @for (index, stage) in stages.iter().enumerate() {
                    input type="radio" name="step" id={ "s" (index) } aria-label=(step_name(stage)) checked[index == 0] autofocus[index == 0];
                    section {
                        nav {
                            @for (name, to) in [("Start", 0), ("Back", index.saturating_sub(1)), ("Next", last.min(index + 1)), ("End", last)] {
                                @if to == index { span { (name) } } @else { label for={ "s" (to) } { (name) } }
                            }
                        }
                        (frame(stage, transcript))
                    }
                    "\n"
                }
                p.steps { @for (index, stage) in stages.iter().enumerate() { label for={ "s" (index) } { (step_name(stage)) } " " } }
            }
        }
    };
    page.into_string()
}

/// The tries of the stage's last step, the accepted one last, with their turn's side and number.
fn last_list(stage: &Game) -> Option<(Side, u32, &[lagmail_rules::Judged])> {
    let turn = stage.turns().iter().rfind(|turn| !turn.tries.is_empty())?;
    Some((turn.side, turn.number, turn.tries.split_inclusive(|judged| judged.accepted).next_back()?))
}

fn step_name(stage: &Game) -> String {
    let name = last_list(stage)
        .and_then(|(side, number, list)| Some(format!("{number}{} {}", [".", "..."][side], list.last()?)));
    name.unwrap_or_else(|| "The start".to_owned())
}

fn frame(stage: &Game, transcript: &Transcript) -> Markup {
    let list = last_list(stage).map(|(.., list)| list).unwrap_or_default();
    let rejected: Vec<String> = list.iter().filter(|judged| !judged.accepted).map(ToString::to_string).collect();
    let moved: Vec<Square> = list.last().and_then(|judged| judged.step.squares()).into_iter().flatten().collect();
    let truth = stage.true_board();
    html! {
        p { b { (step_name(stage)) } @if !rejected.is_empty() { ", after these were rejected: " (rejected.join(", ")) } }
        .boards {
            (figure("The truth", truth, &moved, if moved.is_empty() { "" } else { "The last step is marked." }))
            @for side in Side::BOTH {
                @let view = stage.view(side);
                @let (board, belief) = (view.board(), Belief::new(&view, BELIEF_BUDGET));
                @let wrong: Vec<Square> = board.pieces().filter(|&(square, piece)| truth.get(square) != Some(piece)).map(|(square, _)| square).collect();
                @let possible = match view.hidden_turns().next() {
                    None => "Nothing is hidden.".to_owned(),
                    Some(_) if belief.is_exact() => format!("{} possible.", count(belief.count(), "hidden move")),
                    Some(_) => "Too many hidden moves possible to count.".to_owned(),
                };
                @let marks = if wrong.is_empty() { "" } else { " Marked pieces are not really there." };
                (figure(&format!("{side}'s view ({})", transcript.names[side]), &board, &wrong, &(possible + marks)))
            }
        }
    }
}

fn figure(title: &str, board: &Board, marked: &[Square], caption: &str) -> Markup {
    html! { figure { h2 { (title) } (svg::board(board, marked)) figcaption { (caption) } } }
}
