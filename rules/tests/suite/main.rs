//! The rules, tested through the crate's public items.

#![allow(clippy::unwrap_used)]

mod belief;
mod cases;
mod definitions;
mod endings;
mod fog;
mod lag;
mod layers;
mod notation;
mod random_games;
mod records;
mod shorthand;
mod turn_orders;

use lagmail_rules::{Catalog, Game, Rules, Unclear, Written};

fn rules(phrase: &str) -> Rules {
    Rules::from_phrase(phrase, &Catalog::built_in()).unwrap()
}

fn game(phrase: &str) -> Game {
    Game::new(rules(phrase), None).unwrap()
}

fn game_from(phrase: &str, fen: &str) -> Game {
    Game::new(rules(phrase), Some(fen)).unwrap()
}

/// Hands in a comma-separated list for the side on turn, and returns the verdicts as a receipt words them.
fn send(game: &mut Game, list: &str) -> Result<String, Unclear> {
    let parse = |(index, word): (usize, &str)| match word.strip_prefix("promote ") {
        Some(letter) => Written::promote(letter.parse().unwrap()).unwrap(),
        None => Written::parse(word, index == 0).unwrap(),
    };
    let list: Vec<Written> = list.split(", ").enumerate().map(parse).collect();
    let steps = game.view(game.mover().unwrap()).resolve(&list)?;
    let verdicts =
        game.play(&steps).into_iter().map(|j| format!("{j} {}", if j.accepted { "accepted" } else { "rejected" }));
    Ok(verdicts.collect::<Vec<_>>().join(", "))
}

/// Plays steps that are parted by spaces, each of which must be accepted.
fn play(game: &mut Game, steps: &str) {
    for step in steps.split(' ') {
        assert!(send(game, step).unwrap().ends_with("accepted"), "{step}");
    }
}

fn is_rejected(game: &mut Game, step: &str) -> bool {
    send(game, step).unwrap().ends_with("rejected")
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}
