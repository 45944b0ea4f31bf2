//! A finished game in Portable Game Notation. Rejected tries are comments, and a turn's steps are joined by commas.

use std::fmt::Write;

use jiff::tz::TimeZone;
use lagmail_rules::{Lag, Reason, Rules, Series, Side};

use super::one_line;
use crate::model::{Names, Provenance, Transcript};

const LINE_WIDTH: usize = 79;

/// One of the values that the PGN standard lists.
fn termination(reason: Reason) -> &'static str {
    match reason {
        Reason::Time => "time forfeit",
        Reason::Adjudication => "adjudication",
        Reason::Forfeit | Reason::DoubleForfeit | Reason::Aborted => "abandoned",
        _ => "normal",
    }
}

/// The name by which other programs know the game. None that they would play by other rules gets such a name.
fn variant_tag(rules: &Rules) -> String {
    const KNOWN: [(&str, &str); 9] = [
        ("fide-vs-fide", "chess"),
        ("chess960", "Chess960"),
        ("crazyhouse", "Crazyhouse"),
        ("atomic", "Atomic"),
        ("antichess", "Antichess"),
        ("horde", "Horde"),
        ("king-of-the-hill", "King of the Hill"),
        ("three-check", "Three-check"),
        ("racing-kings", "Racing Kings"),
    ];
    let name = rules.variant.name();
    let mut words = vec![KNOWN.iter().find(|known| known.0 == name).map_or(name, |known| known.1)];
    for (holds, word) in [
        (rules.variant.replaces_a_built_in(), "by house rules"),
        (rules.lag == Lag::Fog, "fog"),
        (rules.series == Series::Doublemove, "doublemove"),
        (rules.series == Series::Progressive, "progressive"),
        (rules.avalanche, "avalanche"),
    ] {
        words.extend(holds.then_some(word));
    }
    words.join(" ")
}

/// Whether any chess program can load a game under those rules.
pub fn is_standard(rules: &Rules) -> bool {
    variant_tag(rules) == "chess"
}

pub fn write(transcript: &Transcript, names: &Names) -> String {
    let Transcript { id, players, ending, clock, tournament, started, origin, .. } = transcript;
    let (game, score) = (transcript.game(), ending.score());
    let (rules, names) = (game.rules(), players.map(|player| names(player)));
    let date = started.to_zoned_datetime(TimeZone::UTC).strftime("%Y.%m.%d").to_string();
    let or_unknown = |tag: &Option<String>, unknown: &str| tag.clone().unwrap_or_else(|| unknown.to_owned());
    let [event, date, round] = match (origin, tournament) {
        (Some(Provenance { event, date, round }), _) => {
            [or_unknown(event, "?"), or_unknown(date, "????.??.??"), or_unknown(round, "?")]
        }
        (None, Some(entrance)) => [entrance.event_name(), date, entrance.round.to_string()],
        (None, None) => ["Correspondence game".to_owned(), date, "-".to_owned()],
    };
    let mut text = String::new();
    for (tag, value) in [
        ("Event", event),
        ("Site", "lagmail".to_owned()),
        ("Date", date),
        ("Round", round),
        ("White", names[Side::White].to_string()),
        ("Black", names[Side::Black].to_string()),
        ("Result", score.to_owned()),
        ("GameId", id.to_string()),
        ("Variant", variant_tag(rules)),
        ("SetUp", "1".to_owned()),
        ("FEN", game.start_fen().to_owned()),
        ("Lag", rules.lag.to_string()),
        ("Rules", format!("{rules}, {clock}")),
        ("Termination", termination(ending.reason).to_owned()),
        ("Reason", ending.reason.to_string()),
    ] {
        let _ = writeln!(text, "[{tag} \"{}\"]", one_line(&value).replace('\\', "\\\\").replace('"', "\\\""));
    }

    let mut san = game.san().into_iter();
    let mut words = Vec::new();
    let mut interrupted = true;
    for turn in game.turns() {
        let steps: Vec<String> = san.by_ref().take(turn.accepted().count()).collect();
        if !steps.is_empty() {
            match turn.side {
                Side::White => words.push(format!("{}.", turn.number)),
                Side::Black if interrupted => words.push(format!("{}...", turn.number)),
                Side::Black => {}
            }
            words.push(steps.join(","));
        }
        let rejected: Vec<String> =
            turn.tries.iter().filter(|judged| !judged.accepted).map(ToString::to_string).collect();
        interrupted = !rejected.is_empty();
        if interrupted {
            words.extend(format!("{{{} rejected: {}}}", turn.side, rejected.join(", ")).split(' ').map(String::from));
        }
    }
    // Behind the moves, a reader would take `0-0` for castling.
    let last_word = if ending.reason == Reason::DoubleForfeit { "*" } else { score };
    let mut column = LINE_WIDTH;
    for word in words.iter().map(String::as_str).chain([last_word]) {
        let fits = column + 1 + word.len() <= LINE_WIDTH;
        column = if fits { column + 1 + word.len() } else { word.len() };
        text.extend([if fits { " " } else { "\n" }, word]);
    }
    text + "\n\n"
}
