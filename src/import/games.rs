//! Games as other programs export them, checked move by move.

use std::io::{self, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use jiff::civil::Date;
use lagmail_rules::{Calls, Ending, FenError, Game, Judged, Kind, Lag, Reason, ScoreError, Side};

use super::ENCODING_ADVICE;
use super::pgn::{Score, Scores, Token};
use crate::config::Config;
use crate::model::{FullName, ImportedGame, Provenance, Tries, digest, quotation};
use crate::views::one_line;

/// Several times as long as any game that has been played.
const MOST_STEPS: usize = 3000;

/// One game of the file.
pub struct Entry {
    pub line: usize,
    /// Its players and its date, by which to find it.
    pub title: String,
    pub game: Result<ImportedGame, Fault>,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it has over {MOST_STEPS} steps or 1 MB")]
    TooLong,
    #[error("it breaks off before its result, or a bracket is not closed")]
    BreaksOff,
    #[error("a name or its event is not in that encoding; {ENCODING_ADVICE}")]
    Encoding,
    #[error("the club has no rules {0:?}")]
    Rules(String),
    #[error("its FEN is refused: {0}")]
    Fen(#[from] FenError),
    #[error("{side}'s move {number}, {word:?}, {why}")]
    Move { side: Side, number: u32, word: String, why: ScoreError },
    #[error("its result is given both as {0:?} and as {1}")]
    TwoResults(String, String),
    #[error("its result is {0}, but its moves end in {1}")]
    AgainstTheBoard(String, Reason),
    #[error("it is unfinished, and only a game in open play can go on")]
    Hidden,
    #[error("it has no result, and was abandoned")]
    Abandoned,
}

pub fn read(file: impl Read, encoding: &'static Encoding, config: &Config) -> impl Iterator<Item = io::Result<Entry>> {
    let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(file);
    Scores::new(BufReader::new(text)).map(|score| {
        let score = score?;
        let [white, black, date] = ["White", "Black", "Date"].map(|name| quotation(score.tag(name).unwrap_or("?")));
        let title = one_line(&format!("{white} – {black}, {date}")).into_owned();
        Ok(Entry { line: score.line, title, game: game_of(&score, config) })
    })
}

fn game_of(score: &Score, config: &Config) -> Result<ImportedGame, Fault> {
    if score.is_too_long || score.tokens.iter().filter(|token| matches!(token, Token::Move(_))).count() > MOST_STEPS {
        return Err(Fault::TooLong);
    }
    if ["White", "Black", "Event"].iter().filter_map(|name| score.tag(name)).any(|text| text.contains('\u{fffd}')) {
        return Err(Fault::Encoding);
    }
    let is_ours = score.tag("Lag").is_some();
    let phrase = match score.tag("Rules") {
        Some(phrase) if is_ours => phrase.to_owned(),
        _ => open_play_of(score.tag("Variant")),
    };
    let unknown = || Fault::Rules(quotation(score.tag("Rules").or(score.tag("Variant")).unwrap_or_default()));
    let rules = config.terms(&phrase).map_err(|_| unknown())?.rules;
    let usual_start = Game::from_start(rules.clone());
    let fen = score.tag("FEN").filter(|&fen| fen != usual_start.start_fen());
    let mut game = if fen.is_some() { Game::new(rules, fen)? } else { usual_start };

    let rejected = play_through(&mut game, score, is_ours)?;
    let ending = ending_of(&mut game, score)?;
    if ending.is_none() && game.rules().lag != Lag::OPEN {
        return Err(Fault::Hidden);
    }
    let mut turns: Vec<Tries> = game.turns().iter().map(|turn| Tries(turn.tries.to_vec())).collect();
    for (place, tries) in rejected {
        turns[place].0.splice(..0, tries);
    }

    let names = ["White", "Black"].map(|name| score.tag(name).and_then(FullName::salvaged));
    let keys = names.each_ref().map(|name| name.as_ref().map(FullName::key).unwrap_or_default());
    let marks = ["Event", "Site", "Date", "Round", "UTCTime", "GameId"].map(|name| score.tag(name).unwrap_or_default());
    let text = |name| score.tag(name).map(|text| quotation(&one_line(text)));
    Ok(ImportedGame {
        heading: digest(keys.iter().map(String::as_str).chain(marks).chain([game.start_fen()])),
        names,
        rules: phrase,
        fen: fen.map(String::from),
        turns,
        ending,
        origin: Provenance { event: text("Event"), round: text("Round"), date: text("Date") },
        began: score.tag("Date").or(score.tag("UTCDate")).and_then(date),
        ended: score.tag("EndDate").and_then(date),
        former_id: score.tag("GameId").filter(|_| is_ours).and_then(|id| id.parse().ok()),
    })
}

fn open_play_of(variant: Option<&str>) -> String {
    match variant.map(str::to_lowercase).as_deref() {
        None | Some("standard" | "normal" | "from position" | "classical") => "chess lag 0".to_owned(),
        Some(other) => format!("{other} lag 0"),
    }
}

/// Returns the rejected tries that our own comments name, each with the place of its turn.
fn play_through(game: &mut Game, score: &Score, is_ours: bool) -> Result<Vec<(usize, Vec<Judged>)>, Fault> {
    let mut rejected = Vec::new();
    for token in &score.tokens {
        match token {
            Token::Move(word) => game.play_san(word).map_err(|why| {
                let (side, number) = game.turns().last().map_or((Side::White, 1), |turn| (turn.side, turn.number));
                Fault::Move { side, number, word: quotation(word), why }
            })?,
            Token::Comment(comment) if is_ours => {
                let Some((side, tries)) = comment.trim().split_once(" rejected:") else { continue };
                if let Some(place) = game.turns().iter().rposition(|turn| turn.side.to_string() == side) {
                    rejected.push((place, tries.split(',').filter_map(rejected_try).collect()));
                }
            }
            Token::Comment(_) => {}
        }
    }
    Ok(rejected)
}

/// Such as `Nb1-b4`.
fn rejected_try(written: &str) -> Option<Judged> {
    let written = written.trim();
    let (piece, squares) = match written.strip_prefix(|c: char| c.is_ascii_uppercase()) {
        Some(squares) => (Kind::from_letter(written.chars().next()?), squares),
        None => (Some(Kind::PAWN), written),
    };
    let step =
        if written.contains('@') { written.parse() } else { squares.replace(['-', '='], "").to_lowercase().parse() }
            .ok()?;
    Some(Judged::new(step, piece, false, Calls::default()))
}

/// `None` for a game that goes on.
fn ending_of(game: &mut Game, score: &Score) -> Result<Option<Ending>, Fault> {
    let behind_moves = score.result.as_deref().ok_or(Fault::BreaksOff)?;
    let tagged = score.tag("Result").unwrap_or("*").replace('½', "1/2");
    let result = match (tagged.as_str(), behind_moves) {
        ("*", result) | (result @ ("1-0" | "0-1" | "1/2-1/2" | "0-0"), "*") => result,
        (tagged, result) if tagged == result => result,
        (tagged, result) => return Err(Fault::TwoResults(quotation(tagged), result.to_owned())),
    };
    if game.ending().is_some_and(|ending| ending.score() != result) {
        game.play_on();
    }
    match game.ending() {
        Some(ending) if ending.score() == result || result == "*" => return Ok(Some(ending)),
        Some(ending) => return Err(Fault::AgainstTheBoard(result.to_owned(), ending.reason)),
        None => {}
    }
    let reason = reason_of(score);
    match result {
        "1-0" => Ok(Some(Ending::win(Side::White, reason))),
        "0-1" => Ok(Some(Ending::win(Side::Black, reason))),
        "1/2-1/2" => Ok(Some(Ending::without_winner(reason))),
        "0-0" => Ok(Some(Ending::without_winner(Reason::DoubleForfeit))),
        _ if score.tag("Reason") == Some(&Reason::Aborted.to_string()) => {
            Ok(Some(Ending::without_winner(Reason::Aborted)))
        }
        _ if score.tag("Termination").is_some_and(|how| how.eq_ignore_ascii_case("abandoned")) => Err(Fault::Abandoned),
        _ => Ok(None),
    }
}

fn reason_of(score: &Score) -> Reason {
    use Reason::{Adjudication, Agreement, Forfeit, Resignation, Time};
    let is_named = |reason: &Reason| score.tag("Reason") == Some(&reason.to_string());
    if let Some(reason) = [Resignation, Agreement, Time, Forfeit, Adjudication].into_iter().find(is_named) {
        return reason;
    }
    match score.tag("Termination").map(str::to_lowercase).as_deref() {
        Some("time forfeit") => Time,
        Some("adjudication") => Adjudication,
        _ => Reason::Unrecorded,
    }
}

/// A month or a day that is not known is taken for the first.
fn date(tag: &str) -> Option<Date> {
    let mut parts = tag.split(['.', '-', '/']);
    let year = parts.next()?.parse().ok().filter(|&year| year >= 1000)?;
    let mut next = || parts.next().and_then(|part| part.parse().ok()).unwrap_or(1);
    Date::new(year, next(), next()).ok()
}
