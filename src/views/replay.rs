//! Stepping through a game in a browser, from a mail or on the site. It needs no script, which mail filters and
//! previews refuse: each stage is a radio button, and CSS shows the section after the one that is checked.

use lagmail_rules::{Board, Ending, Game, Judged, Lag, Reviewed, Side, Sight, Square};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::move_list::{self, Entry};
use super::picture::svg::{self, Marks};
use crate::model::{Broadcast, Names, Transcript};
use crate::words::{Words, say};

/// Small, since a belief is worked out for both sides at every step.
const BELIEF_BUDGET: usize = 1500;
/// A longer game than this shares out as much among all its steps.
const STEPS_WITH_FULL_BUDGET: usize = 200;

pub const STYLE: &str = include_str!("replay.css");
const PAGE_STYLE: &str = "body{margin:0 auto;padding:12px;max-width:1120px;font:16px/1.4 system-ui,sans-serif}body:has(.wide){max-width:1700px}h1{font-size:20px;margin:0}";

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
    let (game, names) = (transcript.game(), transcript.players.map(|player| names(player)));
    let mut entries = move_list::entries(words, game);
    for (entry, reviewed) in entries.iter_mut().zip(review) {
        entry.note = reviewed.lesson.is_some().then(|| words.lesson(reviewed).join(" "));
    }
    let budget = BELIEF_BUDGET * STEPS_WITH_FULL_BUDGET / entries.len().max(STEPS_WITH_FULL_BUDGET);
    let is_hidden = game.rules().lag != Lag::OPEN;
    let views = |stage: &Game| {
        html! { .views { @for side in Side::BOTH {
            (view_figure(words, stage, side, &say!(words, "replay-view", side = side, name = names[side]), Some(budget)))
        } } }
    };
    let stepper = Stepper { words, game, entries, first_shown: 0, ending: Some(transcript.ending) };
    stepper.draw(is_hidden.then_some(&views))
}

/// One board, at its latest step.
pub fn of_broadcast(words: &Words, broadcast: &Broadcast) -> Markup {
    let (game, entries) = (broadcast.game(), move_list::entries(words, broadcast.game()));
    Stepper { words, game, first_shown: entries.len(), entries, ending: None }.draw(None)
}

struct Stepper<'a> {
    words: &'a Words,
    game: &'a Game,
    entries: Vec<Entry>,
    first_shown: usize,
    ending: Option<Ending>,
}

impl Stepper<'_> {
    /// `views` gives what stands beside the true board.
    fn draw(&self, views: Option<&dyn Fn(&Game) -> Markup>) -> Markup {
        let Stepper { words, game, entries, .. } = self;
        let title = if views.is_some() { say!(words, "replay-truth") } else { String::new() };
        html! {
            .replay.wide[game.true_board().files() > 10].with-views[views.is_some()] role="group" aria-label=(say!(words, "replay-keys")) {
                (svg::definitions(&game.rules().variant))
                input #flip type="checkbox" aria-label=(say!(words, "replay-button-flip"));
                @for (index, stage) in game.stages().enumerate() {
                    @let entry = index.checked_sub(1).and_then(|place| entries.get(place));
                    @let name = entry.map_or_else(|| say!(words, "replay-start"), Entry::name);
                    input type="radio" name="step" id={ "s" (index) } aria-label=(name) checked[index == self.first_shown];
                    section {
                        (self.buttons(index))
                        .truth { (truth_figure(words, &stage, &title)) }
                        .story {
                            p { b { (name) } (rejected_before(words, &stage)) }
                            @if let Some(note) = entry.and_then(|entry| entry.note.as_ref()) { p.note { (note) } }
                            @if index == entries.len() { (self.end()) }
                        }
                        @if let Some(views) = views { (views(&stage)) }
                    }
                    "\n"
                }
                (move_list::table(words, entries, self.ending.map(|ending| ending.score())))
            }
            p { small { (say!(words, "replay-keys")) " " (say!(words, "replay-truth-marked")) (move_list::key(words, entries)) } }
        }
    }

    fn buttons(&self, index: usize) -> Markup {
        html! {
            .buttons {
                @for (id, to) in buttons(index, self.entries.len()) {
                    @let name = say!(self.words, id);
                    @if to == index { span { (name) } } @else { label for={ "s" (to) } { (name) } }
                }
                label for="flip" { (say!(self.words, "replay-button-flip")) }
            }
        }
    }

    /// The tries that no accepted one followed, and the result.
    fn end(&self) -> Markup {
        let (words, Some(ending)) = (self.words, self.ending) else { return html! {} };
        let turn = self.game.turns().last();
        let last_list = turn.and_then(|turn| turn.tries.rsplit(|judged| judged.accepted).next()).unwrap_or_default();
        html! {
            @if let Some(turn) = turn.filter(|_| !last_list.is_empty()) {
                p { (say!(words, "replay-last-tries", side = turn.side, tries = words.steps(last_list))) }
            }
            p.result { (say!(words, "replay-result", score = ending.score(), reason = ending.reason)) }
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

fn rejected_before(words: &Words, stage: &Game) -> String {
    let rejected: Vec<&Judged> = last_list(stage).into_iter().flatten().filter(|judged| !judged.accepted).collect();
    if rejected.is_empty() { String::new() } else { say!(words, "replay-rejected", tries = words.steps(rejected)) }
}

/// The true board, with the last step marked.
pub fn truth_figure(words: &Words, stage: &Game, title: &str) -> Markup {
    figure(words, title, stage.true_board(), &Marks::of_move(moved(stage)), "")
}

/// One side's board, with its errors marked. With a `budget`, the caption counts the hidden moves that are possible.
pub fn view_figure(words: &Words, stage: &Game, side: Side, title: &str, budget: Option<usize>) -> Markup {
    let (view, truth) = (stage.view(side), stage.true_board());
    let board = view.board();
    let misplaced = board.pieces().filter(|&(square, piece)| truth.get(square) != Some(piece));
    let wrong: Vec<Square> = misplaced.map(|(square, _)| square).collect();
    let fog = view.sight().map(Sight::fog).unwrap_or_default();
    let mut caption = Vec::new();
    if view.sight().is_some() {
        caption.push(say!(words, "replay-fog"));
    } else if view.hidden_turns().next().is_none() {
        caption.push(say!(words, "replay-nothing-hidden"));
    } else if let Some(budget) = budget {
        caption.push(match view.count_possible(budget) {
            Some(count) => say!(words, "replay-possible", count = count),
            None => say!(words, "replay-too-many"),
        });
    }
    if !wrong.is_empty() {
        caption.push(say!(words, "replay-wrong-marked"));
    }
    let marks = Marks { wrong, fog, last_seen: view.last_seen(), ..Marks::default() };
    figure(words, title, &board, &marks, &caption.join(" "))
}

fn figure(words: &Words, title: &str, board: &Board, marks: &Marks, caption: &str) -> Markup {
    html! {
        figure {
            @if !title.is_empty() { p.title { (title) } }
            (svg::board(board, marks, &words.board(board, Side::White)))
            @if !caption.is_empty() { figcaption { (caption) } }
        }
    }
}
