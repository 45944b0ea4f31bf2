//! Move generation and search beside other engines', in one run: `cargo bench --bench perft`.
//! With the names of games after `--`, it compares only those. It needs Debian's `sjaakii`, `stockfish` and `fairy-stockfish`.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/sjaakii.rs"]
mod sjaakii;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use lagmail_rules::{Catalog, Game, Position, Rules, Side, Variant, computer};

const MIDDLE_GAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 0 8";
/// A machine's speed drifts, so the two sides of a ratio take turns, and the median of so many rounds counts.
const ROUNDS: usize = 15;

fn main() {
    let games: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if games.is_empty() {
        beside_sjaakii();
        beside_stockfish();
    }
    beside_fairy_stockfish(&games);
}

/// `run` returns its nodes.
fn millions_a_second(run: impl FnOnce() -> u64) -> f64 {
    let began = Instant::now();
    run() as f64 / began.elapsed().as_secs_f64() / 1e6
}

/// Each of the two returns a speed.
fn compare(rounds: usize, title: &str, mut one: impl FnMut() -> f64, mut other: impl FnMut() -> f64) {
    let mut rounds: Vec<(f64, f64)> = (0..rounds).map(|_| (one(), other())).collect();
    let ratio = |(one, other): (f64, f64)| one / other;
    rounds.sort_by(|&a, &b| ratio(a).total_cmp(&ratio(b)));
    let (lowest, median, highest) = (ratio(rounds[0]), rounds[rounds.len() / 2], ratio(rounds[rounds.len() - 1]));
    print!("{title}: {:.2} and {:.2} M nodes/s, ", median.0, median.1);
    println!("ratio {:.2} ({lowest:.2} to {highest:.2})", ratio(median));
}

/// Starts a UCI engine, and times it from `order` up to the line that begins with `last`.
fn engines_speed(engine: &str, order: &str, last: &str, nodes: u64) -> f64 {
    let mut command = Command::new(format!("/usr/games/{engine}"));
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (process.stdin.take().unwrap(), BufReader::new(process.stdout.take().unwrap()).lines());
    let mut ask = |order: &str, last: &str| {
        writeln!(input, "{order}").unwrap();
        output.find(|line| line.as_ref().unwrap().starts_with(last)).unwrap().unwrap();
    };
    ask("uci\nisready", "readyok");
    let speed = millions_a_second(|| {
        ask(order, last);
        nodes
    });
    ask("isready\nquit", "readyok");
    process.wait().unwrap();
    speed
}

fn beside_stockfish() {
    const NODES: u64 = 500_000;
    let [chess, relay] = ["chess", "lines-of-relay"].map(|name| Catalog::built_in().variant(name).unwrap());
    let perft = |variant: &Variant| millions_a_second(|| Position::start(variant).perft(variant, 6));
    let stockfish = || engines_speed("stockfish", "go perft 6", "Nodes searched: 119060324", 119_060_324);
    compare(ROUNDS, "perft of chess, beside Stockfish", || perft(&chess), stockfish);
    compare(ROUNDS, "perft of Lines of Relay, beside our chess", || perft(&relay), || perft(&chess));

    let game = Game::new(Rules::from_phrase("open", &Catalog::built_in()).unwrap(), Some(MIDDLE_GAME)).unwrap();
    let ours = || millions_a_second(|| computer::bench(&game.view(Side::White), NODES));
    let order = format!("position fen {MIDDLE_GAME}\ngo nodes {NODES}");
    compare(ROUNDS, "search, beside Fairy-Stockfish", ours, || {
        engines_speed("fairy-stockfish", &order, "bestmove", NODES)
    });
}

fn beside_sjaakii() {
    println!("{:<16} {:>5} {:>12} {:>12} {:>12} {:>6}", "variant", "depth", "nodes", "M nodes/s", "sjaakii", "ratio");
    for (name, depth, castlings) in [
        ("chess", 6, Some(&[][..])),
        ("third-runner", 5, Some(&["g1-i1,j1,k1 with l1", "g1-e1,d1,c1 with a1"])),
        ("third-runner-16", 4, Some(&["i1-k1,l1,m1,n1 with o1", "i1-g1,f1,e1,d1 with b1"])),
        ("lines-of-relay", 6, None),
    ] {
        let variant = Catalog::built_in().variant(name).unwrap();
        let began = Instant::now();
        let nodes = Position::start(&variant).perft(&variant, depth);
        let ours = nodes as f64 / began.elapsed().as_secs_f64();
        print!("{name:<16} {depth:>5} {nodes:>12} {:>12.1}", ours / 1e6);
        if let Some((their_nodes, theirs)) = castlings.map(|castlings| sjaakii::perft(&variant, castlings, depth)) {
            // sjaakii misses the rare move with which a pawn blocks both a general's slide and its leap.
            assert!(nodes.abs_diff(their_nodes) < nodes / 1_000_000, "sjaakii counts {their_nodes}");
            print!(" {:>12.1} {:>6.1}", theirs / 1e6, ours / theirs);
        }
        println!();
    }
}

/// Each game that it plays, over the positions of the tests.
fn beside_fairy_stockfish(wanted: &[String]) {
    const DEPTH: u32 = 4;
    let rows = include_str!("../rules/tests/cases/more-games.tsv").lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<&str>> = rows.map(|line| line.split('\t').collect()).collect();
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let (name, variant) = (rows[0][0], Catalog::built_in().variant(rows[0][0]).unwrap());
        let their_name = match name {
            _ if !wanted.is_empty() && !wanted.iter().any(|game| game == name) => continue,
            "atomic" | "berolina" | "torpedo" | "grasshopper" | "orda" => continue,
            "chess960" => "fischerandom".to_owned(),
            "capablanca960" => "caparandom".to_owned(),
            _ => name.replace("three", "3").replace('-', ""),
        };
        let mut order = format!("setoption name UCI_Variant value {their_name}\n");
        for row in rows {
            order += &format!("position fen {}\ngo perft {DEPTH}\n", row[1]);
        }
        let positions: Vec<Position> = rows.iter().map(|row| Position::from_fen(&variant, row[1]).unwrap()).collect();
        let ours = || millions_a_second(|| positions.iter().map(|position| position.perft(&variant, DEPTH)).sum());
        compare(5, &format!("perft of {name}, beside Fairy-Stockfish"), ours, || perfts_speed(&order));
    }
}

/// Times Fairy-Stockfish through a setting and its perfts, by the nodes that it counts itself.
fn perfts_speed(order: &str) -> f64 {
    let mut command = Command::new("/usr/games/fairy-stockfish");
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (process.stdin.take().unwrap(), BufReader::new(process.stdout.take().unwrap()));
    let mut lines = output.lines().map(Result::unwrap);
    let (setting, positions) = order.split_once('\n').unwrap();
    writeln!(input, "uci\n{setting}\nisready").unwrap();
    lines.find(|line| line == "readyok");
    let speed = millions_a_second(|| {
        // Each waits for the one before, which a new position would otherwise disturb.
        let mut perft = |order: &[&str]| {
            writeln!(input, "{}", order.join("\n")).unwrap();
            lines.find_map(|line| line.strip_prefix("Nodes searched: ")?.parse::<u64>().ok()).unwrap()
        };
        positions.lines().collect::<Vec<_>>().chunks(2).map(&mut perft).sum()
    });
    writeln!(input, "quit").unwrap();
    process.wait().unwrap();
    speed
}
