//! A page for each way to play: the lags, the fog, the turn orders and the helps. That of Lag Chess has a worked example.

use anyhow::Result;
use lagmail_rules::{Game, Judged, Lag, Rules, Series, Side, Step};
use maud::{Markup, html};

use super::layout::Layout;
use super::{Press, Site, board};
use crate::views::{replay, svg};
use crate::words::{Words, say};

pub(super) const LAG_CHESS: &str = "ways/lag-chess.html";

/// The example's opening, and White's list after it.
const OPENING: [&str; 4] = ["e2e4", "e7e6", "d2d4", "d7d5"];
const LIST: [&str; 3] = ["e4f5", "e4d5", "b1c3"];

struct Way {
    path: &'static str,
    /// Rules that show it.
    phrase: &'static str,
    title: &'static str,
    /// The messages that explain it, of which the first sums it up.
    lessons: &'static [&'static str],
    is_part_of: fn(&Rules) -> bool,
}

const WAYS: [Way; 11] = [
    Way {
        path: LAG_CHESS,
        phrase: "lag 1",
        title: "way-lag-chess",
        lessons: &["way-lag-chess-text", "site-lag"],
        is_part_of: |rules| rules.lag == Lag::Turns(1),
    },
    Way {
        path: "ways/longer-lag.html",
        phrase: "lag 2",
        title: "way-longer-lag",
        lessons: &["way-longer-lag-text", "lesson-tries", "lesson-order-of-tries"],
        is_part_of: |rules| matches!(rules.lag, Lag::Turns(2..)),
    },
    Way {
        path: "ways/lag-infinity.html",
        phrase: "lag infinity",
        title: "way-infinity",
        lessons: &["lesson-infinity", "lesson-tries", "lesson-order-of-tries"],
        is_part_of: |rules| rules.lag == Lag::Infinity,
    },
    Way {
        path: "ways/kriegspiel.html",
        phrase: "kriegspiel",
        title: "way-kriegspiel",
        lessons: &["lesson-infinity", "lesson-tries", "lesson-umpire", "lesson-kriegspiel"],
        is_part_of: |rules| rules.kriegspiel,
    },
    Way {
        path: "ways/fog.html",
        phrase: "fog",
        title: "way-fog",
        lessons: &["lesson-fog", "lesson-fog-king", "lesson-fog-moves"],
        is_part_of: |rules| rules.lag == Lag::Fog,
    },
    Way {
        path: "ways/open-play.html",
        phrase: "open",
        title: "way-open",
        lessons: &["lesson-open"],
        is_part_of: |rules| rules.lag == Lag::OPEN,
    },
    Way {
        path: "ways/doublemove.html",
        phrase: "doublemove lag 1",
        title: "way-doublemove",
        lessons: &["lesson-doublemove", "lesson-series", "way-steps"],
        is_part_of: |rules| rules.series == Series::Doublemove,
    },
    Way {
        path: "ways/progressive.html",
        phrase: "progressive lag 1",
        title: "way-progressive",
        lessons: &["lesson-progressive", "lesson-series", "way-steps"],
        is_part_of: |rules| rules.series == Series::Progressive,
    },
    Way {
        path: "ways/avalanche.html",
        phrase: "avalanche lag 1",
        title: "way-avalanche",
        lessons: &["lesson-avalanche", "way-steps"],
        is_part_of: |rules| rules.avalanche,
    },
    Way {
        path: "ways/umpire.html",
        phrase: "umpire lag 1",
        title: "way-umpire",
        lessons: &["way-umpire-text"],
        is_part_of: |rules| rules.umpire && !rules.kriegspiel,
    },
    Way {
        path: "ways/hints.html",
        phrase: "hints lag 1",
        title: "way-hints",
        lessons: &["way-hints-text"],
        is_part_of: |rules| rules.hints,
    },
];

/// To each way that is part of those rules.
pub(super) fn links(layout: &Layout, rules: &Rules) -> Vec<Markup> {
    let mut links = Vec::new();
    for way in WAYS.iter().filter(|way| (way.is_part_of)(rules)) {
        // The page on longer lags does not say which this game has.
        let is_longer_lag = way.title == "way-longer-lag";
        links.push(html! {
            a href=(layout.href(way.path)) { (say!(layout.site.words, way.title)) @if is_longer_lag { ": " (rules.lag) } }
        });
    }
    links
}

pub(super) fn list(layout: &Layout) -> Markup {
    let words = layout.site.words;
    html! {
        h2 { (say!(words, "ways-title")) }
        ul.chips { @for way in &WAYS { li { a href=(layout.href(way.path)) { (say!(words, way.title)) } } } }
    }
}

pub(super) fn pages(site: &Site, press: &mut Press) -> Result<()> {
    for way in &WAYS {
        press.text(way.path, page(&site.layout(way.path), way)?)?;
    }
    Ok(())
}

fn page(layout: &Layout, way: &Way) -> Result<String> {
    let (site, words, title) = (layout.site, layout.site.words, say!(layout.site.words, way.title));
    let rules = Rules::from_phrase(&format!("chess {}", way.phrase), &site.config.catalog)?;
    let shows_boards = rules.lag != Lag::OPEN && rules.series == Series::Single && !rules.avalanche;
    let mut game = Game::from_start(rules);
    for step in OPENING.iter().filter(|_| shows_boards) {
        game.play(&[step.parse()?]);
    }
    let main = html! {
        h1 { (title) }
        @for (place, id) in way.lessons.iter().enumerate() { p.lead[place == 0] { (say!(words, id)) } }
        @if way.path == LAG_CHESS { p { (say!(words, "way-credit")) } }
        @if shows_boards {
            (svg::definitions(&game.rules().variant))
            h2 { (say!(words, "way-example")) }
            p { (say!(words, "way-example-opening", moves = "1. e2-e4 e7-e6 2. d2-d4 d7-d5")) }
            (truth_and_view(words, &game, Side::White))
        }
        @if way.path == LAG_CHESS { (worked_example(layout, game)?) }
        p { a.button href=(site.mailto(&format!("challenge computer {}", way.phrase))) { (say!(words, "site-play")) } }
        p.quiet { (say!(words, "way-phrase", phrase = way.phrase)) }
        (list(layout))
    };
    Ok(layout.page(&title, main))
}

fn truth_and_view(words: &Words, game: &Game, side: Side) -> Markup {
    html! {
        .pair {
            (replay::truth_figure(words, game, &say!(words, "replay-truth")))
            (replay::view_figure(words, game, side, &say!(words, "way-view", side = side), None))
        }
    }
}

/// White's mail after the opening, White's list, and what comes of it.
fn worked_example(layout: &Layout, mut game: Game) -> Result<Markup> {
    let (words, view) = (layout.site.words, game.view(Side::White));
    let tries = LIST.iter().map(|step| step.parse()).collect::<Result<Vec<Step>, _>>()?;
    let verdicts: Vec<Judged> = game.play(&tries);
    let spelt: Vec<String> = tries.iter().map(|&step| words.step(view.spell(step))).collect();
    let released = say!(
        words,
        "released",
        number = 1_u32,
        side = Side::White,
        moves = "e7-e6",
        takes = false,
        checks = false,
        pieces = ""
    );
    Ok(html! {
        h2 { (say!(words, "way-mail")) }
        p { (say!(words, "way-mail-text")) }
        .card.mail {
            p { b { (say!(words, "way-mail-subject")) } }
            p { (say!(words, "own-turn", number = 2_u32, moves = "d2-d4")) " " (released) }
            p { (say!(words, "prompt-list")) }
            figure { (svg::board(&view.board(), &svg::Marks::default(), &words.board(&view.board(), Side::White))) }
        }
        h2 { (say!(words, "way-list")) }
        p { (say!(words, "way-list-text")) }
        .card.mail { p { code { (spelt.join(", ")) } } }
        ol {
            @for (judged, reason) in verdicts.iter().zip(["way-try-rejected", "way-try-accepted"]) {
                li { b { (say!(words, "verdict", step = words.step(judged), accepted = judged.accepted)) "." } " " (say!(words, reason)) }
            }
            @for step in &spelt[verdicts.len()..] { li { b { (step) "." } " " (say!(words, "way-try-unread")) } }
        }
        p { (say!(words, "way-after")) }
        (truth_and_view(words, &game, Side::Black))
        h2 { (say!(words, "way-advice")) }
        p { (say!(words, "lesson-order-of-tries")) }
        p { (words.shorthand_lesson(None)) }
        p { (say!(words, "way-end")) }
        p { a.button.plain href=(layout.href(&board::practice_link(layout.site)?)) { (say!(words, "tap-link")) } }
    })
}
