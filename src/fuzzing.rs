//! What the targets in `fuzz/` call. The tests build it too, so that it cannot fall behind the code.

use std::sync::LazyLock;

use lagmail_rules::Catalog;

use crate::command::{Scene, phrase};
use crate::config::Config;
use crate::letter::{self, Mail};
use crate::model::{Command, Style, TimeControl};

static CONFIG: LazyLock<Config> =
    LazyLock::new(|| Config::parse("address = \"chess@example.org\"", "fuzz.toml".as_ref()).expect("a valid config"));

/// Reads any text as a player's terms.
pub fn read_phrase(phrase: &str, catalog: &Catalog) {
    drop(phrase::proposal(phrase, catalog, TimeControl::None));
}

/// Reads any bytes as a mail. `choice` picks the reader's language, and what the mail answers.
pub fn read_mail(raw: &[u8], choice: u8) {
    let Mail::Letter(letter) = letter::read(raw, None, &CONFIG) else { return };
    let Ok(text) = &letter.text else { return };
    let language = ["en", "de", "es", "fr", "ru"][usize::from(choice % 5)].parse().ok();
    let words = CONFIG.words(&Style { language, ..Style::default() });
    let scene = match choice % 3 {
        0 => Scene::Club,
        1 => Scene::Game { id: 1.into(), others: vec![2.into()] },
        _ => Scene::Desk { games: vec![1.into(), 2.into(), 13.into()], only_open: None },
    };
    let most_tries = CONFIG.limits.tries.get();
    let grammar = words.grammar(most_tries);
    grammar.subject(&letter.subject);
    let reply = grammar.read(&text.own_lines(&CONFIG.address, &|line| grammar.sense(line)), &scene, &[]);

    let (mut tries, mut commands) = (0, 0);
    for part in reply.games.iter().map(|(_, part)| part).chain([&reply.main]).flatten() {
        tries += crate::model::lists(&part.moves).concat().len();
        commands += part.commands.iter().filter(|command| !command.belongs_to_a_turn()).count();
        for command in &part.commands {
            if let Command::Plan(lines) = command {
                assert!(lines.len() <= crate::model::MOST_PLAN_LINES);
                assert!(lines.iter().all(|line| !line.condition.is_empty() && !line.tries.is_empty()));
            }
        }
    }
    assert!(tries <= most_tries && commands <= 10);
}

#[test]
fn the_fuzzers_seeds_keep_its_assertions() {
    let cases = include_str!("../tests/fixtures/exchanges.toml").replace("\\n", "\n").replace('"', "\n");
    for (number, case) in cases.split("\n\n[").enumerate() {
        read_mail(format!("From: a@example.org\n\n{case}").as_bytes(), number as u8);
        read_phrase(case, &CONFIG.catalog);
    }
}
