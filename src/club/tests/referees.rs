//! Seeded games by mail, each verdict, board and result of which is compared with another program's.

use std::io::Write;
use std::process::{Command, Stdio};

use lagmail_rules::{Catalog, Game, Group, Reason, Rules, Side};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::command_line::Export;
use crate::daemon::control::Call;
use crate::simulator::{Simulator, pairing};

#[derive(Deserialize)]
struct Record {
    start: String,
    steps: Vec<Played>,
    result: Option<String>,
}

#[derive(Deserialize)]
struct Played {
    legal: Vec<String>,
    r#move: String,
    san: String,
    fen: String,
}

fn referee<T: DeserializeOwned>(arguments: &[&str], input: &str) -> T {
    let mut command = Command::new("python3");
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/referee.py")).args(arguments);
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    serde_json::from_slice(&process.wait_with_output().unwrap().stdout).expect(input)
}

/// The first field of a FEN with its hands in one order, and the count of checks.
fn board_of(fen: &str) -> (String, Vec<char>, Option<String>) {
    let first = fen.split(' ').next().unwrap();
    let (squares, hands) = first.split_once('[').unwrap_or((first, ""));
    let mut hands: Vec<char> = hands.chars().collect();
    hands.sort();
    (squares.to_owned(), hands, fen.split(' ').find(|field| field.contains('+')).map(String::from))
}

fn our_board(game: &Game) -> (String, Vec<char>, Option<String>) {
    let [white, black] = Side::BOTH.map(|side| game.true_board().checks_left(side));
    let checks = white.zip(black).map(|(white, black)| format!("{white}+{black}"));
    board_of(&format!("{} {}", game.true_board(), checks.unwrap_or_default()))
}

/// Odd seeds play in the open and write SAN. Returns the simulator, and whether the game came to its end.
fn compare(program: &str, variant: &str, seed: u64, plies: usize) -> (Simulator, bool) {
    let record: Record = referee(&[program, variant, &seed.to_string(), &plies.to_string()], "");
    let (is_open, about) = (seed % 2 == 1, format!("{program} {variant} {seed}"));
    let phrase = format!("{variant} lag {}, no clock", u8::from(!is_open));
    let mut sim =
        Simulator::new(&format!("limits.mails_per_minute = 1000\n{}fen = {:?}", pairing(&phrase), record.start));
    let mut game = sim.game("g");
    for (ply, played) in record.steps.iter().enumerate() {
        // Only python-chess calls a position dead, or counts repetitions, as it goes.
        if let Some(ending) = game.ending() {
            let is_called = [Reason::DeadPosition, Reason::Repetition, Reason::NoProgress].contains(&ending.reason);
            assert!(is_called && (program == "pyffish" || ending.reason == Reason::NoProgress), "{about}: {ending:?}");
            return (sim, true);
        }
        let mut legal: Vec<String> =
            game.legal_steps().iter().map(|step| step.to_string().replace("castle ", "")).collect();
        legal.sort();
        assert_eq!(legal, played.legal, "{about}, at {}", game.true_board());
        let earlier = ply.checked_sub(2).map_or(&[][..], |ply| &record.steps[ply].legal);
        let is_vain = |word: &&String| !legal.contains(word) && !word.ends_with(|c: char| c.is_ascii_alphabetic());
        // Moves onto a first or last rank may lack a promotion by now, which is asked about.
        let vain = earlier.iter().filter(is_vain).find(|word| word.ends_with(['3', '4', '5', '6']));
        let word = match (is_open, played.r#move.split_at_checked(2)) {
            (true, _) => played.san.clone(),
            // Without its `x`, a king's capture on the square of his own rook would be read as castling.
            (false, Some((from, to))) if played.san.starts_with("Kx") && variant.ends_with("960") => {
                format!("{from}x{to}")
            }
            (false, _) => played.r#move.clone(),
        };
        let list = format!("play {}{word}", vain.map(|vain| format!("{vain}, ")).unwrap_or_default());
        let receipt = sim.reply(["alice", "bob"][game.mover().unwrap()], &list).remove(0);
        let verdicts =
            ["rejected\n", "accepted\n"].map(|verdict| receipt.text().replace('\r', "").matches(verdict).count());
        assert_eq!(verdicts, [usize::from(vain.is_some()), 1], "{about}: {list}\n{}", receipt.text());
        game = sim.game("g");
        assert_eq!(our_board(&game), board_of(&played.fen), "{about}: {list}");
    }
    let ending = game.ending().filter(|ending| record.result.is_some() || !ending.is_draw());
    assert_eq!(ending.map(|ending| ending.score()), record.result.as_deref(), "{about}, at {}", game.true_board());
    (sim, record.result.is_some())
}

fn games_in(is_wanted: impl Fn(Group) -> bool) -> Vec<String> {
    let catalog = Catalog::built_in();
    let names = catalog.variant_names().filter(|name| catalog.group(name).is_some_and(&is_wanted));
    names.filter(|name| !["bird", "wildebeest"].contains(name)).map(String::from).collect()
}

fn against_python_chess(seeds: std::ops::Range<u64>, plies: usize) -> usize {
    let mut finished = 0;
    for variant in games_in(|group| group == Group::Lichess) {
        for seed in seeds.clone() {
            let (mut sim, has_ended) = compare("chess", &variant, seed, plies);
            finished += usize::from(has_ended);
            let _ = sim.order("adjudicate g draw");
            let fen: String = referee(&["pgn"], &sim.export(Call::Export(Export::Pgn(Default::default()))));
            assert_eq!(board_of(&fen), our_board(&sim.game("g")), "{variant} {seed}");
        }
    }
    finished
}

fn against_pyffish(seeds: std::ops::Range<u64>, plies: usize) -> usize {
    let games = games_in(|group| group != Group::Inventors);
    assert_eq!(games.len(), 22);
    let pairs = (0..).zip(&games).flat_map(|(place, variant)| seeds.clone().map(move |seed| (variant, seed + place)));
    pairs.filter(|&(variant, seed)| compare("pyffish", variant, seed, plies).1).count()
}

#[test]
#[ignore = "needs python-chess and pyffish"]
fn the_games_of_lichess_go_as_in_python_chess_and_their_pgn_loads_there() {
    against_python_chess(0..2, 40);
}

#[test]
#[ignore = "needs python-chess and pyffish"]
fn each_game_goes_as_in_pyffish() {
    against_pyffish(0..1, 24);
}

#[test]
#[ignore = "needs python-chess and pyffish"]
fn each_sight_in_the_fog_is_that_of_python_chess() {
    for seed in 0..12 {
        let steps: Vec<[String; 3]> = referee(&["fog", &seed.to_string(), "70"], "");
        let mut game = Game::from_start(Rules::from_phrase("fog", &Catalog::built_in()).unwrap());
        let mut by_mail =
            (seed == 0).then(|| Simulator::new(&format!("limits.mails_per_minute = 1000\n{}", pairing("fog"))));
        for [step, movers, opponents] in steps {
            let mover = game.mover().unwrap();
            assert!(game.play(&[step.parse().unwrap()])[0].accepted, "{seed}: {step}");
            for (side, expected) in [(mover, movers), (!mover, opponents)] {
                assert_eq!(game.view(side).sight().unwrap().to_string(), expected, "{seed}: {step}");
                let Some(sim) = &mut by_mail else { continue };
                if side == mover {
                    sim.reply(["alice", "bob"][side], &step);
                }
                sim.latest(["alice", "bob"][side]).says(&format!("Position: {expected}"));
            }
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn long_run_against_python_chess() {
    println!("{} of 32 games were played to their end", against_python_chess(10..14, 300));
}

#[test]
#[ignore = "takes minutes"]
fn long_run_against_pyffish() {
    println!("{} of 44 games were played to their end", against_pyffish(100..102, 300));
}
