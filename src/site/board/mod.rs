//! The board to tap: one page that loads nothing, for the links in turn notices.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lagmail_rules::{Game, Rules, Side};
use maud::{DOCTYPE, PreEscaped, html};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::Site;
use crate::command::Word;
use crate::views::{BOARD_PAGE, BoardLink, Diagram, meta, svg};
use crate::words::{Words, say};

const SCRIPT: &str = include_str!("board.js");
const STYLE: &str = include_str!("board.css");

const MESSAGES: [&str; 33] = [
    "tap-title",
    "tap-broken",
    "tap-board",
    "tap-how",
    "tap-how-push",
    "tap-behind",
    "tap-assumed",
    "tap-picked",
    "tap-empty",
    "tap-likely",
    "tap-free",
    "tap-unlikely",
    "tap-step-move",
    "tap-step-push",
    "tap-choose",
    "tap-drop",
    "tap-dropping",
    "tap-added",
    "tap-twice",
    "tap-removed",
    "tap-up",
    "tap-down",
    "tap-remove",
    "tap-send",
    "tap-copy",
    "tap-copied",
    "tap-copy-by-hand",
    "tap-not-sent",
    "tap-practice",
    "tap-possible",
    "tap-uncounted",
    "tap-last-seen",
    "caption-fog",
];
const KEYS: [&str; 6] = [
    "board-key-fog",
    "board-key-last-seen",
    "board-key-lost",
    "board-key-released",
    "board-key-own",
    "board-key-endangered",
];
const TYPED: [Word; 6] =
    [Word::Recaptures, Word::Recapture, Word::PawnCaptures, Word::KingMoves, Word::Then, Word::Promote];

/// Betza's sample game, up to White's fourth move.
const PRACTICE: [&str; 6] = ["e2e4", "d7d5", "e4d5", "d8d5", "b1c3", "d5a5"];

fn page_words(words: &Words) -> BTreeMap<&'static str, String> {
    let mut all = BTreeMap::new();
    all.extend(MESSAGES.into_iter().chain(KEYS).map(|id| (id, say!(words, id))));
    all.extend(TYPED.map(|word| (word.name(), words.word(word))));
    all.extend(Side::BOTH.map(|side| (["white", "black"][side], say!(words, "side", side = side))));
    all
}

fn hash(text: &str) -> String {
    format!("'sha256-{}'", STANDARD.encode(Sha256::digest(text)))
}

pub(super) fn page(site: &Site) -> String {
    let languages: BTreeMap<String, _> =
        site.config.languages.all().map(|words| (words.language().to_string(), page_words(words))).collect();
    // The address is the page's own, so that no link can have a reply sent elsewhere.
    let club = json!({ "address": site.config.address, "language": site.words.language(), "words": languages });
    let policy = format!(
        "default-src 'none'; script-src {}; style-src {}; img-src data:; base-uri 'none'; form-action 'none'",
        hash(SCRIPT),
        hash(STYLE)
    );
    let page = html! {
        (DOCTYPE)
        html lang=(site.words.language()) {
            head {
                (meta())
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="referrer" content="no-referrer";
                title { (say!(site.words, "tap-title")) }
                // Without an icon, a browser asks the server for one.
                link rel="icon" href="data:,";
                style { (PreEscaped(STYLE)) }
            }
            body data-club=(club) {
                (svg::all_figures())
                main {
                    h1 #title { (say!(site.words, "tap-title")) }
                    p #broken { (say!(site.words, "tap-needs-script")) }
                    #play hidden {
                        #table {
                            #steps role="group" {}
                            #frame { #board role="grid" {} svg #arrows aria-hidden="true" {} }
                        }
                        #panel {
                            p #status role="status" {}
                            #choices role="group" {}
                            #hand role="group" {}
                            #shorthand role="group" {}
                            ol #list {}
                            #actions { textarea #reply readonly rows="2" {} a #send {} button #copy type="button" {} }
                            ul #notes {}
                        }
                    }
                }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string() + "\n"
}

/// The page with a position that belongs to no game.
pub(super) fn practice_link(site: &Site) -> Result<String> {
    let mut game = Game::from_start(Rules::from_phrase("chess lag 1", &site.config.catalog)?);
    for step in PRACTICE {
        game.play(&[step.parse()?]);
    }
    let view = game.view(Side::White);
    let diagram = Diagram::unmarked(&view.rules.variant, view.board(), view.side, "");
    let link = BoardLink::new(site.words, say!(site.words, "tap-title"), &view, &diagram, None);
    Ok(link.context("no step is due in the sample game")?.url(BOARD_PAGE, None))
}
