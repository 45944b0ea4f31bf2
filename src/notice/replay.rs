//! One HTML page that steps through a finished game. It has no script, which mail filters and previews refuse:
//! each step is a radio button, and CSS shows the section after the one that is checked.

use lagmail_rules::{Belief, Board, Game, Judged, Side, Square, internal};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::picture::svg;
use crate::model::{Name, Names, Transcript};
use crate::words::{Words, say};

/// Small, since a belief is worked out for both sides at every step.
const BELIEF_BUDGET: usize = 1500;

const STYLE: &str = "\
body{margin:0 auto;padding:12px;max-width:1200px;font:16px/1.4 system-ui,sans-serif}\
h1{font-size:20px;margin:0}h2{font-size:16px;margin:0 0 4px}p{margin:4px 0 10px}\
input{position:fixed;top:0;opacity:0}section{display:none}input:checked+section{display:block}\
nav{display:flex;gap:6px;margin:8px 0}nav>*{flex:1;max-width:130px;padding:9px 0;text-align:center;border-radius:6px;background:#4682c830;user-select:none}\
label{cursor:pointer}label:hover{background:#4682c860}nav span{opacity:.35}\
.boards{display:grid;gap:14px;grid-template-columns:repeat(auto-fit,minmax(150px,1fr))}\
.wide .boards{grid-template-columns:repeat(auto-fit,minmax(min(100%,300px),1fr))}\
figure{margin:0}figcaption{font-size:14px;opacity:.8}figure svg{display:block;width:100%}\
.steps label{display:inline-block;padding:2px 6px;border-radius:4px;font-size:14px}";

pub(super) fn page(words: &Words, transcript: &Transcript, names: &Names) -> String {
    let (game, ending, names) = (transcript.game(), transcript.ending, transcript.players.map(|player| names(player)));
    let stages: Vec<Game> = game.stages().collect();
    let last = stages.len().saturating_sub(1);
    let steps = step_names(words, game);
    let title =
        say!(words, "replay-title", game = transcript.id, white = names[Side::White], black = names[Side::Black]);
    let intro = say!(words, "replay-intro", rules = game.rules(), score = ending.score(), reason = ending.reason);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                (super::html::meta())
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body.wide[game.true_board().files() > 10] {
                (svg::definitions(&game.rules().variant))
                h1 { (title) }
                p { (intro) }
                @for (index, (stage, step)) in stages.iter().zip(&steps).enumerate() {
                    input type="radio" name="step" id={ "s" (index) } aria-label=(step) checked[index == 0] autofocus[index == 0];
                    section {
                        nav {
                            @for (id, to) in buttons(index, last) {
                                @let name = say!(words, id);
                                @if to == index { span { (name) } } @else { label for={ "s" (to) } { (name) } }
                            }
                        }
                        (frame(words, stage, step, &names))
                    }
                    "\n"
                }
                p.steps { @for (index, step) in steps.iter().enumerate() { label for={ "s" (index) } { (step) } " " } }
            }
        }
    };
    page.into_string()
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

/// One for each stage.
fn step_names(words: &Words, game: &Game) -> Vec<String> {
    let mut names = vec![say!(words, "replay-start")];
    for (turn, steps) in game.turns().iter().zip(internal::whole_story(game)) {
        names.extend(steps.iter().map(|step| format!("{}{} {step}", turn.number, [".", "..."][turn.side])));
    }
    names
}

fn frame(words: &Words, stage: &Game, step: &str, names: &[Name; 2]) -> Markup {
    let list = last_list(stage).unwrap_or_default();
    let rejected: Vec<String> = list.iter().filter(|judged| !judged.accepted).map(ToString::to_string).collect();
    let moved: Vec<Square> = list.last().and_then(|judged| judged.step.squares()).into_iter().flatten().collect();
    let caption = if moved.is_empty() { String::new() } else { say!(words, "replay-truth-marked") };
    html! {
        p { b { (step) } @if !rejected.is_empty() { (say!(words, "replay-rejected", tries = words.list(rejected))) } }
        .boards {
            (figure(&say!(words, "replay-truth"), stage.true_board(), &moved, &caption))
            @for side in Side::BOTH { (view_figure(words, stage, side, &names[side])) }
        }
    }
}

fn view_figure(words: &Words, stage: &Game, side: Side, name: &Name) -> Markup {
    let (view, truth) = (stage.view(side), stage.true_board());
    let (board, belief) = (view.board(), Belief::new(&view, BELIEF_BUDGET));
    let misplaced = board.pieces().filter(|&(square, piece)| truth.get(square) != Some(piece));
    let wrong: Vec<Square> = misplaced.map(|(square, _)| square).collect();
    let mut caption = vec![match view.hidden_turns().next() {
        None => say!(words, "replay-nothing-hidden"),
        Some(_) if belief.is_exact() => say!(words, "replay-possible", count = belief.count()),
        Some(_) => say!(words, "replay-too-many"),
    }];
    if !wrong.is_empty() {
        caption.push(say!(words, "replay-wrong-marked"));
    }
    figure(&say!(words, "replay-view", side = side, name = name), &board, &wrong, &caption.join(" "))
}

fn figure(title: &str, board: &Board, marked: &[Square], caption: &str) -> Markup {
    html! { figure { h2 { (title) } (svg::board(board, marked)) figcaption { (caption) } } }
}
