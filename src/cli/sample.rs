//! `lagmail demo --site`: a small club plays by mail, with the computer choosing its tries, and its site is written.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use lagmail_rules::computer::{self, Engine};
use lagmail_rules::{Catalog, Game, Level, Rules, Side};

use super::scratch::{Received, Scratch};

const CLUB: &str = r#"
club.name = "The Sample Club"

[[tournaments]]
id = "winter"
title = "Winter League"
players = ["alice@example.org", "bob@example.org", "carol@example.org", "dave@example.org"]

[[tournaments]]
id = "spring"
title = "Spring Open"
system = "swiss"
rounds = 5
starts = 2099-03-01
players = ["alice@example.org", "dave@example.org"]

[[games]]
id = "relay"
white = "alice@example.org"
black = "carol@example.org"
rules = "lines-of-relay lag 1"

[[games]]
id = "runner"
white = "dave@example.org"
black = "bob@example.org"
rules = "third-runner lag 2"
"#;
/// The games outside the tournament are left running after so many turns, and in the others somebody resigns.
const CASUAL_TURNS: usize = 16;
const MOST_TURNS: usize = 70;
const MOST_TRIES: usize = 100;

pub(super) fn run(folder: &Path, out: &mut dyn Write) -> Result<()> {
    let mut settings: toml::Table = toml::from_str(CLUB)?;
    let absolute = std::path::absolute(folder)?;
    let site_folder = absolute.to_str().context("--site: the folder's name is not UTF-8")?;
    settings.extend(toml::toml! { site = { folder = site_folder } });
    let mut games = HashMap::new();
    for pairing in settings.get("games").and_then(toml::Value::as_array).into_iter().flatten() {
        let text = |key| pairing.get(key).and_then(toml::Value::as_str).unwrap_or_default();
        games.insert(text("id").to_owned(), new_game(text("rules"))?);
    }
    let (scratch, mut secret) = (Scratch::new(settings, None)?, 0);
    writeln!(out, "Four players are playing a season by mail.")?;
    let mut mails = scratch.exchange()?;
    let first = mails.first().context("no game has started")?;
    scratch.post(&first.address, Some(first), "seek kriegspiel")?;
    while !mails.is_empty() {
        for turn in mails.iter().filter(|mail| mail.kind == "turn") {
            let game = games.entry(turn.game.clone()).or_insert(new_game("chess lag 1")?);
            secret += 1;
            if let Some(reply) = reply(game, turn, secret)? {
                scratch.post(&turn.address, Some(turn), &reply)?;
            }
        }
        mails = scratch.exchange()?;
    }
    writeln!(out, "Its site is written. Open {}", folder.join("index.html").display())?;
    Ok(writeln!(out, "Its page of rules leads to a board to tap, such as each turn mail links to.")?)
}

fn new_game(phrase: &str) -> Result<Game> {
    Ok(Game::from_start(Rules::from_phrase(phrase, &Catalog::built_in())?))
}

/// `game` is the players' own copy, which is played on here.
fn reply(game: &mut Game, turn: &Received, secret: u64) -> Result<Option<String>> {
    let (mover, turns) = (game.mover().context("the game is over")?, game.turns().len());
    if !turn.game.starts_with("winter") && turns > CASUAL_TURNS {
        return Ok(None);
    }
    let pieces = |side: Side| game.true_board().pieces().filter(|(_, piece)| piece.side == side).count();
    if turns > MOST_TURNS && pieces(mover) <= pieces(!mover) {
        return Ok(Some("resign".to_owned()));
    }
    let view = game.view(mover);
    let judged =
        game.play(&computer::choose_tries(&view, Engine::new(Level::try_from(1).map_err(anyhow::Error::msg)?, secret)));
    let tries: Vec<String> = judged.iter().map(|judged| view.spell(judged.step)).collect();
    Ok(Some(tries[tries.len().saturating_sub(MOST_TRIES)..].join(", ")))
}
