//! Plays level 3 against level 3 of the first release. `benches/strength/duel` builds it with both rules crates.
//!
//! Each engine keeps its own copy of the game and is asked only for its view. Even seeds give today's engine Black.

use std::error::Error;
use std::time::Instant;

use lagmail_rules::computer::{Engine, Level, choose_tries};
use lagmail_rules::{Catalog, Game, Rules, Side, Step};

const MOST_TURNS: usize = 200;
/// So many turns are played at random, or the first release would play the same game each time.
const OPENING_TURNS: usize = 2;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn respelt<Out: std::str::FromStr>(steps: &[impl ToString]) -> Vec<Out> {
    steps.iter().filter_map(|step| step.to_string().parse().ok()).collect()
}

/// Prints a row as `by_mail.py` does, with the slowest step's seconds last.
fn play(phrase: &str, seed: u64) -> Fallible {
    let mut game = Game::from_start(Rules::from_phrase(phrase, &Catalog::built_in())?);
    let mut copy = first::Game::from_start(first::Rules::from_phrase(phrase, &first::Catalog::built_in())?);
    let ours = if seed % 2 == 0 { Side::Black } else { Side::White };
    let (mut rng, mut slowest) = (fastrand::Rng::with_seed(seed / 2), 0.0_f32);
    while let Some(mover) = game.mover()
        && game.turns().len() <= MOST_TURNS
    {
        let tries: Vec<Step> = if game.turns().len() <= OPENING_TURNS {
            Vec::from_iter(rng.choice(game.legal_steps()))
        } else if mover == ours {
            let began = Instant::now();
            let tries = choose_tries(&game.view(mover), Engine::new(Level::try_from(3)?, seed));
            slowest = slowest.max(began.elapsed().as_secs_f32());
            tries
        } else {
            let side = copy.mover().ok_or("the two copies of the game differ")?;
            respelt(&first::choose_tries(&copy.view(side), first::Level::try_from(3)?))
        };
        game.play(&tries);
        copy.play(&respelt(&tries));
    }
    let points = match game.ending().and_then(|ending| ending.winner) {
        Some(winner) => f32::from(winner == ours),
        None => 0.5,
    };
    let reason = game.ending().map_or("unfinished".to_owned(), |ending| ending.reason.to_string());
    println!("{phrase}\t{seed}\t{points}\t{reason}\t{}\t{slowest:.2}", game.turns().len() / 2);
    Ok(())
}

fn main() -> Fallible {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [first_seed, last_seed, phrases @ ..] = &arguments[..] else {
        return Err("usage: duel FIRST_SEED LAST_SEED RULES...".into());
    };
    for seed in first_seed.parse()?..=last_seed.parse()? {
        for phrase in phrases {
            play(phrase, seed)?;
        }
    }
    Ok(())
}
