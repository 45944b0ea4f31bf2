//! Debian's `sjaakii`, the one outside engine found that plays Third Runner.

use std::io::Write;
use std::process::{Command, Stdio};

use lagmail_rules::Variant;

/// How each piece moves, in sjaakii's words. These are written out, so that they check our reading of Betza.
const MOVES: &[(&str, &str)] = &[
    ("knight", "Move: leap (2,1)"),
    ("bishop", "Move: slide (D,A)"),
    ("rook", "Move: slide (H,V)"),
    ("queen", "Move: slide (D,A,H,V)"),
    ("tradesman", "Move: ride (2,0)"),
    ("minister", "Move: slide (D,A)\nMove: ride (2,0)"),
    ("general", "Move: slide (H,V)\nMove: ride (2,0)"),
    ("camel", "Move: leap (3,1)"),
    ("sheep", "Move: leap (4,2)"),
    ("lancer", "Move: leap (1,0)|(2,1)"),
    ("courier", "Move: leap (1,1)|(3,2)"),
    ("hunter", "Move: slide (D,A)\nCapture: slide (H,V)"),
    ("outrider", "Move: slide (H,V)\nMove: leap (3,1)"),
];

/// `castlings` are White's, such as `e1-g1 with h1`.
fn definition(variant: &Variant, castlings: &[&str]) -> String {
    let board = variant.start();
    let mut text = format!("Variant: ours\nBoard: {}x8\nFEN: \"{board} w KQkq -\"\n", board.files());
    for rank in [1, 2, 7, 8] {
        let squares: Vec<String> = ('a'..).take(board.files().into()).map(|file| format!("{file}{rank}")).collect();
        text += &format!("Zone: rank{rank} = {}\n", squares.join(","));
    }
    let mut promotions = String::new();
    for piece in variant.pieces().iter().filter(|piece| !"KP".contains(piece.kind.letter())) {
        let (letter, (_, moves)) = (piece.kind.letter(), MOVES.iter().find(|(name, _)| *name == piece.name).unwrap());
        text += &format!(
            "\nPiece: X{letter}\n{moves}\nSymbol: \"{letter}\", \"{letter},{}\"\nValue: 400\n",
            letter.to_ascii_lowercase()
        );
        promotions.push(letter);
    }
    text += "\nPiece: King\nMove: leap (0,1)|(1,1)\nSymbol: \"K\", \"K,k\"\nFlags: royal\n";
    for castling in castlings {
        text += &format!("Castle: white {castling}\nCastle: black {}\n", castling.replace('1', "8"));
    }
    text +=
        "\nPiece: Pawn\nMove: step N\nCapture: step NE,NW\nSpecial: rank2, rank7, step 2N\nSymbol: \" \", \"P,p\"\n";
    text + &format!("Flags: set_ep,take_ep\nPromotion: rank8, rank1, \"{promotions}\"\nValue: 100\n\n")
}

/// sjaakii's count from the start and its own figure for nodes a second. With no castlings given, it plays its own chess.
pub fn perft(variant: &Variant, castlings: &[&str], depth: u32) -> (u64, f64) {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(definition(variant, castlings).as_bytes()).unwrap();
    let mut engine = Command::new("sjaakii");
    engine.env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default()));
    let mut engine =
        engine.arg(file.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("sjaakii is installed");
    let name = if castlings.is_empty() { "normal" } else { "ours" };
    writeln!(engine.stdin.take().unwrap(), "variant {name}\nnew\nperft {depth}\nquit").unwrap();
    let output = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    let words: Vec<&str> = output.lines().rfind(|line| line.ends_with("nps")).unwrap().split_whitespace().collect();
    (words[1].parse().unwrap(), words[3].trim_end_matches("nps").parse().unwrap())
}
