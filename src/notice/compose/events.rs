//! The mails about tournaments.

use serde_json::{Value, json};

use super::voice::Voice;
use crate::model::{GameId, Pairings, Stage, Standings, System, TournamentNews, TournamentRow, Transcripts};
use crate::notice::document::{Block, Document};
use crate::notice::pgn;
use crate::words::say;

/// A larger crosstable would be too wide to read in a mail, and push it past Gmail's clip.
const MOST_CROSS_CELLS: usize = 2500;

pub(super) fn news(voice: &Voice, id: &GameId, news: TournamentNews) -> Document {
    let (headline, text) = match news {
        TournamentNews::Entered { starts: Some(starts) } => {
            ("entered-headline", say!(voice, "entered-starts", date = voice.when(starts)))
        }
        TournamentNews::Entered { starts: None } | TournamentNews::Waiting { missing: 0 } => {
            ("entered-headline", say!(voice, "entered"))
        }
        TournamentNews::Waiting { missing } => ("entered-headline", say!(voice, "entered-waiting", missing = missing)),
        TournamentNews::EnteredLate => ("entered-headline", say!(voice, "entered-late")),
        TournamentNews::Withdrawn => ("withdrawn-headline", say!(voice, "withdrawn")),
        TournamentNews::Paused => ("event-paused-headline", say!(voice, "event-paused")),
        TournamentNews::Resumed => ("event-resumed-headline", say!(voice, "event-resumed")),
        TournamentNews::Aborted => ("event-aborted-headline", say!(voice, "event-aborted")),
        TournamentNews::PlayerWithdrew(player) => {
            ("withdrawal-headline", say!(voice, "withdrawal", name = voice.name(player)))
        }
    };
    Document::new(say!(voice, headline, tournament = id), vec![Block::Text(text)])
}

pub(super) fn tournaments(voice: &Voice, rows: &[TournamentRow]) -> Document {
    let mut blocks = Vec::new();
    for row in rows {
        let (tournament, count) = (&row.id, row.players.len());
        let mut sentences =
            vec![say!(voice, "event-terms", system = voice.system(row.system), terms = voice.terms(&row.terms))];
        sentences.push(match (row.stage, row.system) {
            (Stage::Entries, System::Sections { .. }) => say!(voice, "event-waiting", count = count),
            (Stage::Entries, _) => say!(voice, "event-entries", count = count),
            _ => say!(voice, "event-running", count = count, tournament = tournament),
        });
        if let Some(starts) = row.starts.filter(|_| row.stage == Stage::Entries) {
            sentences.push(say!(voice, "event-starts", date = voice.when(starts)));
        }
        if voice.reader.is_some_and(|reader| row.players.contains(&reader)) {
            sentences.push(say!(voice, "event-yours", tournament = tournament));
        } else if row.stage == Stage::Entries {
            sentences.push(say!(voice, "event-join", tournament = tournament));
        }
        blocks.extend([Block::Heading(tournament.to_string()), Block::Text(sentences.join(" "))]);
    }
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(voice, "tournaments-none")));
    }
    Document::new(say!(voice, "tournaments-headline"), blocks)
}

pub(super) fn pairings(voice: &Voice, pairings: &Pairings) -> Document {
    let Pairings { round, fixtures, bye, standings } = pairings;
    let mut blocks = Vec::new();
    match bye {
        Some(bye) if voice.reader == Some(*bye) => blocks.push(Block::Prompt(say!(voice, "pairings-your-bye"))),
        Some(bye) => blocks.push(Block::Text(say!(voice, "pairings-bye", name = voice.name(*bye)))),
        None => {}
    }
    let mut table =
        voice.table(say!(voice, "pairings-title"), &["column-round", "column-game", "column-white", "column-black"]);
    for fixture in fixtures {
        let side = voice.reader.and_then(|reader| fixture.side_of(reader));
        if let (Some(side), Some(_)) = (side, round) {
            let opponent = voice.name(fixture.players[!side]);
            blocks.insert(
                0,
                Block::Prompt(say!(voice, "pairings-yours", side = side, opponent = opponent, game = fixture.game)),
            );
        }
        // Of a whole round robin, a player gets their own games.
        if side.is_some() || round.is_some() || voice.reader.is_none() {
            let [white, black] = fixture.players.map(|player| voice.name(player));
            table.push(json!([fixture.round, fixture.game, white, black]));
        }
    }
    blocks.push(Block::Table(table));
    if standings.finished > 0 {
        blocks.push(table_of(voice, standings));
    }
    let headline = if round.is_some() { "pairings-round-headline" } else { "pairings-headline" };
    Document::new(say!(voice, headline, tournament = standings.tournament, round = round), blocks)
}

pub(super) fn standings(voice: &Voice, all: &[Standings]) -> Document {
    let blocks = match all {
        [] => {
            return Document::new(
                say!(voice, "standings-none-headline"),
                vec![Block::Text(say!(voice, "done-nothing-more"))],
            );
        }
        [only] => with_crosstable(voice, only),
        _ => all.iter().map(|standings| table_of(voice, standings)).collect(),
    };
    Document::new(say!(voice, "standings-headline"), blocks)
}

pub(super) fn final_table(voice: &Voice, standings: &Standings, games: &Transcripts) -> Document {
    let mut all_games = String::new();
    games(&mut |transcript| all_games += &pgn::write(&transcript, &voice.names));
    let mut blocks = vec![Block::Text(say!(voice, "final-thanks"))];
    if matches!(standings.system, System::Swiss { rounds } if standings.rounds < rounds) {
        blocks.push(Block::Text(say!(voice, "final-early", rounds = standings.rounds)));
    }
    blocks.extend(with_crosstable(voice, standings));
    let page = voice.link(&format!("events/{}.html", standings.tournament));
    blocks.extend(page.map(|url| Block::Link { text: say!(voice, "site-link"), url }));
    let headline = say!(voice, "final-headline", tournament = standings.tournament);
    Document { attachment: Some(pgn::attachment(&standings.tournament, all_games)), ..Document::new(headline, blocks) }
}

fn table_of(voice: &Voice, standings: &Standings) -> Block {
    let Standings { tournament, games, finished, rows, .. } = standings;
    let title = say!(voice, "standings-title", tournament = tournament, finished = finished, games = games);
    let mut columns = vec!["column-place", "column-player", "column-games", "standings-column-points"];
    columns.extend(standings.is_swiss().then_some("standings-column-buchholz"));
    columns.push("standings-column-sonneborn-berger");
    let mut table = voice.table(title, &columns);
    for row in rows {
        let name = say!(voice, "standings-player", name = voice.name(row.player), withdrawn = row.has_withdrawn);
        let mut cells = vec![json!(row.place), json!(name), json!(row.games)];
        let figures = [Some(row.points), row.buchholz, Some(row.sonneborn_berger)];
        cells.extend(figures.into_iter().flatten().map(|figure| Value::from(figure.to_string())));
        table.rows.push(cells);
    }
    Block::Table(table)
}

fn with_crosstable(voice: &Voice, standings: &Standings) -> Vec<Block> {
    let (mut blocks, columns) = (vec![table_of(voice, standings)], standings.cross_columns());
    if standings.games == 0 || columns.len() * standings.rows.len() > MOST_CROSS_CELLS {
        return blocks;
    }
    let mut table = voice.table(say!(voice, "crosstable-title"), &["crosstable-column-row", "column-player"]);
    table.columns.extend(columns);
    for (number, row) in (1..).zip(&standings.rows) {
        let mut cells = vec![json!(number), json!(voice.name(row.player))];
        cells.extend(standings.cross_cells(row).into_iter().map(|cell| Value::from(cell.text())));
        table.rows.push(cells);
    }
    blocks.extend([Block::Table(table), Block::Small(say!(voice, "crosstable-key", swiss = standings.is_swiss()))]);
    blocks
}
