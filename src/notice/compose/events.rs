//! The mails about tournaments.

use serde_json::json;

use super::recipient::Recipient;
use crate::command::Word;
use crate::model::{GameId, Pairings, Stage, Standings, TournamentNews, TournamentRow, Transcripts};
use crate::notice::document::{Attachment, Block, Document};
use crate::views::{Column, Ranking, pgn};
use crate::words::say;

/// A larger crosstable would be too wide to read in a mail, and push it past Gmail's clip.
const MOST_CROSS_CELLS: usize = 2500;

pub(super) fn news(recipient: &Recipient, id: &GameId, news: TournamentNews) -> Document {
    let (headline, text) = match news {
        TournamentNews::Entered { starts: Some(starts) } => {
            ("entered-headline", say!(recipient, "entered-starts", date = recipient.when(starts)))
        }
        TournamentNews::Entered { starts: None } | TournamentNews::Waiting { missing: 0 } => {
            ("entered-headline", say!(recipient, "entered"))
        }
        TournamentNews::Waiting { missing } => {
            ("entered-headline", say!(recipient, "entered-waiting", missing = missing))
        }
        TournamentNews::EnteredLate => ("entered-headline", say!(recipient, "entered-late")),
        TournamentNews::Withdrawn => ("withdrawn-headline", say!(recipient, "withdrawn")),
        TournamentNews::Paused => ("event-paused-headline", say!(recipient, "event-paused")),
        TournamentNews::Resumed => ("event-resumed-headline", say!(recipient, "event-resumed")),
        TournamentNews::Aborted => ("event-aborted-headline", say!(recipient, "event-aborted")),
        TournamentNews::PlayerWithdrew(player) => {
            ("withdrawal-headline", say!(recipient, "withdrawal", name = recipient.name(player)))
        }
    };
    Document::new(say!(recipient, headline, tournament = id), vec![Block::Text(text)])
}

pub(super) fn tournaments(recipient: &Recipient, rows: &[TournamentRow]) -> Document {
    let mut blocks = Vec::new();
    for row in rows {
        let (tournament, count) = (&row.id, row.players.len());
        let mut sentences = vec![say!(
            recipient,
            "event-terms",
            system = recipient.system(row.system),
            terms = recipient.terms(&row.terms)
        )];
        sentences.push(match row.stage {
            Stage::Entries if row.outline.has_sections => say!(recipient, "event-waiting", count = count),
            Stage::Entries => say!(recipient, "event-entries", count = count),
            _ => say!(recipient, "event-running", count = count, tournament = tournament),
        });
        if let (Stage::Entries, Some(starts)) = (row.stage, row.starts) {
            sentences.push(say!(recipient, "event-starts", date = recipient.when(starts)));
        }
        let mut buttons = Vec::new();
        if recipient.reader.is_some_and(|reader| row.players.contains(&reader)) {
            sentences.push(say!(recipient, "event-yours", tournament = tournament));
        } else if row.stage == Stage::Entries {
            sentences.push(say!(recipient, "event-join", tournament = tournament));
            buttons
                .push(Block::Buttons(vec![recipient.button(&format!("{} {tournament}", recipient.word(Word::Join)))]));
        }
        blocks.extend([Block::Heading(tournament.to_string()), Block::Text(sentences.join(" "))]);
        blocks.extend(buttons);
    }
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(recipient, "tournaments-none")));
    }
    Document::new(say!(recipient, "tournaments-headline"), blocks)
}

pub(super) fn pairings(recipient: &Recipient, pairings: &Pairings) -> Document {
    let Pairings { round, fixtures, bye, standings } = pairings;
    let mut blocks = Vec::new();
    match bye {
        Some(bye) if recipient.reader == Some(*bye) => blocks.push(Block::Prompt(say!(recipient, "pairings-your-bye"))),
        Some(bye) => blocks.push(Block::Text(say!(recipient, "pairings-bye", name = recipient.name(*bye)))),
        None => {}
    }
    let mut table = recipient
        .table(say!(recipient, "pairings-title"), &["column-round", "column-game", "column-white", "column-black"]);
    for fixture in fixtures {
        let side = recipient.reader.and_then(|reader| fixture.side_of(reader));
        if let (Some(side), Some(_)) = (side, round) {
            let opponent = recipient.name(fixture.players[!side]);
            blocks.insert(
                0,
                Block::Prompt(say!(recipient, "pairings-yours", side = side, opponent = opponent, game = fixture.game)),
            );
        }
        // Of a whole round robin, a player gets their own games.
        if side.is_some() || round.is_some() || recipient.reader.is_none() {
            let [white, black] = fixture.players.map(|player| recipient.name(player));
            table.push(json!([fixture.round, fixture.game, white, black]));
        }
    }
    blocks.push(Block::Table(table));
    if standings.finished > 0 {
        blocks.push(table_of(recipient, standings));
    }
    let headline = if round.is_some() { "pairings-round-headline" } else { "pairings-headline" };
    Document::new(say!(recipient, headline, tournament = standings.tournament, round = round), blocks)
}

pub(super) fn standings(recipient: &Recipient, all: &[Standings]) -> Document {
    let blocks = match all {
        [] => {
            return Document::new(
                say!(recipient, "standings-none-headline"),
                vec![Block::Text(say!(recipient, "done-nothing-more"))],
            );
        }
        [only] => with_crosstable(recipient, only),
        _ => all.iter().map(|standings| table_of(recipient, standings)).collect(),
    };
    Document::new(say!(recipient, "standings-headline"), blocks)
}

pub(super) fn final_table(recipient: &Recipient, standings: &Standings, games: &Transcripts) -> Document {
    let mut all_games = String::new();
    games(&mut |transcript| all_games += &pgn::write(&transcript, &recipient.names));
    let mut blocks = vec![Block::Text(say!(recipient, "final-thanks"))];
    if standings.outline.planned_rounds.is_some_and(|planned| standings.rounds < planned) {
        blocks.push(Block::Text(say!(recipient, "final-early", rounds = standings.rounds)));
    }
    blocks.extend(with_crosstable(recipient, standings));
    let page = recipient.link(&format!("events/{}.html", standings.tournament));
    blocks.extend(page.map(|url| Block::Link { text: say!(recipient, "site-link"), url }));
    let headline = say!(recipient, "final-headline", tournament = standings.tournament);
    Document::new(headline, blocks).with(Attachment::pgn(&standings.tournament, all_games))
}

fn table_of(recipient: &Recipient, standings: &Standings) -> Block {
    let Standings { tournament, games, finished, outline, .. } = standings;
    let title = say!(recipient, "standings-title", tournament = tournament, finished = finished, games = games);
    recipient.ranking(title, Ranking::of_standings(standings, [Column::Games, Column::Points], outline.tiebreaks))
}

fn with_crosstable(recipient: &Recipient, standings: &Standings) -> Vec<Block> {
    let mut blocks = vec![table_of(recipient, standings)];
    if standings.games > 0 && standings.cross_columns() * standings.rows.len() <= MOST_CROSS_CELLS {
        blocks.push(recipient.ranking(say!(recipient, "crosstable-title"), Ranking::crosstable(standings)));
        blocks.push(Block::Small(say!(recipient, "crosstable-key", swiss = standings.is_by_rounds())));
    }
    blocks
}
