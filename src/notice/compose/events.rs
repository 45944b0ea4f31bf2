//! The mails about tournaments.

use serde_json::json;

use super::recipient::Recipient;
use crate::command::Word;
use crate::model::{
    Contest, GameId, Pairings, PlayerId, Stage, Standings, System, Title, TournamentNews, TournamentRow, Transcripts,
    event_name,
};
use crate::notice::document::{Attachment, Block, Document};
use crate::views::{Column, Ranking, pgn};
use crate::words::say;

/// A larger crosstable would be too wide to read in a mail, and push it past Gmail's clip.
const MOST_CROSS_CELLS: usize = 2500;
/// Of more team matches than this, a mail gives only the scores.
const MOST_MATCHES_BY_BOARD: usize = 6;

pub(super) fn news(recipient: &Recipient, id: &GameId, title: Option<&Title>, news: TournamentNews) -> Document {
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
        TournamentNews::Annulled => ("withdrawn-headline", say!(recipient, "withdrawn-early")),
        TournamentNews::RollCall => ("roll-call-headline", say!(recipient, "roll-call", tournament = id)),
        TournamentNews::PlaysOn => ("plays-on-headline", say!(recipient, "plays-on", tournament = id)),
        TournamentNews::Bye { round, is_wanted: true } => {
            ("bye-headline", say!(recipient, "bye-granted", tournament = id, round = round))
        }
        TournamentNews::Bye { round, is_wanted: false } => {
            ("no-bye-headline", say!(recipient, "bye-cancelled", round = round))
        }
        TournamentNews::ByeRefused { round } => ("no-bye-headline", say!(recipient, "bye-refused", round = round)),
        TournamentNews::ExtraPair => ("extra-pair-headline", say!(recipient, "extra-pair")),
        TournamentNews::MatchOver { opponent, is_won: true } => {
            ("match-won-headline", say!(recipient, "match-won", name = recipient.name(opponent), tournament = id))
        }
        TournamentNews::MatchOver { opponent, is_won: false } => {
            ("match-lost-headline", say!(recipient, "match-lost", name = recipient.name(opponent), tournament = id))
        }
        TournamentNews::MatchDeserted => ("match-lost-headline", say!(recipient, "match-deserted")),
        TournamentNews::Paused => ("event-paused-headline", say!(recipient, "event-paused")),
        TournamentNews::Resumed => ("event-resumed-headline", say!(recipient, "event-resumed")),
        TournamentNews::Aborted => ("event-aborted-headline", say!(recipient, "event-aborted")),
        TournamentNews::PlayerWithdrew(player) => {
            ("withdrawal-headline", say!(recipient, "withdrawal", name = recipient.name(player)))
        }
    };
    let blocks = match news {
        TournamentNews::RollCall => vec![Block::Prompt(text), recipient.buttons(&[Word::Yes])],
        _ => vec![Block::Text(text)],
    };
    Document::new(say!(recipient, headline, tournament = event_name(id, title)), blocks)
}

pub(super) fn tournaments(recipient: &Recipient, rows: &[TournamentRow]) -> Document {
    let mut blocks = Vec::new();
    for row in rows {
        let (tournament, count) = (&row.id, row.players.len());
        let mut sentences = vec![recipient.conditions(row)];
        sentences.extend(match row.stage {
            Stage::Entries if row.outline.has_sections => Some(say!(recipient, "event-waiting", count = count)),
            Stage::Entries if matches!(row.system, System::Teams { .. }) => None,
            Stage::Entries => Some(say!(recipient, "event-entries", count = count)),
            _ => Some(say!(recipient, "event-running", count = count, tournament = tournament)),
        });
        if let (Stage::Entries, Some(starts)) = (row.stage, row.starts) {
            sentences.push(say!(recipient, "event-starts", date = recipient.when(starts)));
        }
        let mut buttons = Vec::new();
        if recipient.reader.is_some_and(|reader| row.players.contains(&reader)) {
            sentences.push(say!(recipient, "event-yours", tournament = tournament));
        } else if row.can_be_joined() {
            sentences.push(say!(recipient, "event-join", tournament = tournament));
            buttons
                .push(Block::Buttons(vec![recipient.button(&format!("{} {tournament}", recipient.word(Word::Join)))]));
        }
        let heading = row.title.as_ref().map_or(tournament.to_string(), |title| format!("{title} ({tournament})"));
        blocks.extend([Block::Heading(heading), Block::Text(sentences.join(" "))]);
        blocks.extend(buttons);
    }
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(recipient, "tournaments-none")));
    }
    Document::new(say!(recipient, "tournaments-headline"), blocks)
}

pub(super) fn pairings(recipient: &Recipient, pairings: &Pairings) -> Document {
    let Pairings { round, fixtures, byes, next_round, standings } = pairings;
    let mut blocks = Vec::new();
    let mut table = recipient
        .table(say!(recipient, "pairings-title"), &["column-round", "column-game", "column-white", "column-black"]);
    for fixture in fixtures.iter().filter(|fixture| !fixture.is_unstarted || fixture.ending.is_none()) {
        let side = recipient.reader.and_then(|reader| fixture.side_of(reader));
        if let (Some(side), Some(_)) = (side, round) {
            let (opponent, game) = (recipient.name(fixture.players[!side]), &fixture.game);
            blocks.push(Block::Prompt(say!(
                recipient,
                "pairings-yours",
                side = side,
                opponent = opponent,
                game = game
            )));
        }
        // Outside a Swiss, a player gets only their own games.
        if side.is_some() || standings.is_by_rounds() || recipient.reader.is_none() {
            let [white, black] = fixture.players.map(|player| recipient.name(player));
            table.push(json!([fixture.round, fixture.game, white, black]));
        }
    }
    blocks.extend(why_without_a_game(recipient, pairings).map(Block::Prompt));
    for bye in byes.iter().filter(|bye| recipient.reader != Some(bye.player)) {
        let message = if bye.is_requested { "pairings-half-bye" } else { "pairings-bye" };
        blocks.push(Block::Text(say!(recipient, message, name = recipient.name(bye.player))));
    }
    let left_out = left_out(pairings).filter(|&player| recipient.reader != Some(player));
    let left_out: Vec<String> = left_out.map(|player| recipient.name(player).to_string()).collect();
    if standings.is_by_rounds() && !left_out.is_empty() {
        blocks.push(Block::Text(say!(recipient, "pairings-not-paired", names = recipient.list(left_out))));
    }
    if let Some(time) = next_round {
        blocks.push(Block::Text(say!(recipient, "pairings-next-round", date = recipient.when(*time))));
    }
    if !table.rows.is_empty() {
        blocks.push(Block::Table(table));
    }
    match &standings.contest {
        Contest::Points if standings.finished == 0 => {}
        Contest::Teams { matches, .. } => {
            blocks.push(recipient.ranking(say!(recipient, "matches-title"), Ranking::of_team_matches(matches)));
        }
        _ => blocks.push(table_of(recipient, standings)),
    }
    let headline = if round.is_some() { "pairings-round-headline" } else { "pairings-headline" };
    Document::new(say!(recipient, headline, tournament = standings.name(), round = round), blocks)
}

/// Those who are in the event, and have neither a game nor a bye.
fn left_out(pairings: &Pairings) -> impl Iterator<Item = PlayerId> {
    let entered = pairings.standings.rows.iter().filter(|row| !row.has_withdrawn).map(|row| row.player);
    entered.filter(|&player| {
        let has_bye = pairings.byes.iter().any(|bye| bye.player == player);
        !has_bye && !pairings.fixtures.iter().any(|fixture| fixture.players.contains(&player))
    })
}

fn why_without_a_game(recipient: &Recipient, pairings: &Pairings) -> Option<String> {
    let reader = recipient.reader?;
    let is_entered = pairings.standings.rows.iter().any(|row| row.player == reader);
    if !is_entered || pairings.fixtures.iter().any(|fixture| fixture.players.contains(&reader)) {
        return None;
    }
    Some(match pairings.byes.iter().find(|bye| bye.player == reader) {
        Some(bye) if bye.is_requested => say!(recipient, "pairings-your-half-bye"),
        Some(_) => say!(recipient, "pairings-your-bye"),
        None if pairings.standings.is_by_rounds() => {
            say!(recipient, "pairings-left-out", tournament = pairings.standings.tournament)
        }
        None => say!(recipient, "pairings-your-knockout-bye"),
    })
}

pub(super) fn standings(recipient: &Recipient, all: &[Standings]) -> Document {
    let blocks = match all {
        [] => {
            return Document::new(
                say!(recipient, "standings-none-headline"),
                vec![Block::Text(say!(recipient, "done-nothing-more"))],
            );
        }
        [only] => all_tables(recipient, only),
        _ => all.iter().map(|standings| table_of(recipient, standings)).collect(),
    };
    Document::new(say!(recipient, "standings-headline"), blocks)
}

pub(super) fn final_table(recipient: &Recipient, standings: &Standings, games: &Transcripts) -> Document {
    let mut all_games = String::new();
    games(&mut |transcript| all_games += &pgn::write(&transcript, &recipient.names));
    let winners = recipient.winners(standings, |player| recipient.name(player).to_string());
    let mut blocks = vec![Block::Prompt(winners.unwrap_or_else(|| say!(recipient, "final-no-winner")))];
    if standings.is_revised {
        blocks.push(Block::Text(say!(recipient, "final-revised")));
    }
    blocks.push(Block::Text(say!(recipient, "final-thanks")));
    if standings.outline.planned_rounds.is_some_and(|planned| standings.rounds < planned) {
        blocks.push(Block::Text(say!(recipient, "final-early", rounds = standings.rounds)));
    }
    blocks.extend(all_tables(recipient, standings));
    let page = recipient.link(&format!("events/{}.html", standings.tournament));
    blocks.extend(page.map(|url| Block::Link { text: say!(recipient, "site-link"), url }));
    let headline = say!(recipient, "final-headline", tournament = standings.name());
    Document::new(headline, blocks).with(Attachment::pgn(&standings.tournament, all_games))
}

/// The table that decides the event.
fn table_of(recipient: &Recipient, standings: &Standings) -> Block {
    let Standings { games, finished, .. } = standings;
    let title = say!(recipient, "standings-title", tournament = standings.name(), finished = finished, games = games);
    let ranking = match &standings.contest {
        Contest::Points => by_points(standings),
        Contest::Bracket(bracket) => Ranking::of_bracket(bracket),
        Contest::Teams { table, .. } => Ranking::of_teams(table),
    };
    recipient.ranking(title, ranking)
}

fn by_points(standings: &Standings) -> Ranking {
    Ranking::of_standings(standings, [Column::Games, Column::Points], &standings.tiebreaks)
}

fn all_tables(recipient: &Recipient, standings: &Standings) -> Vec<Block> {
    let mut blocks = vec![table_of(recipient, standings)];
    match &standings.contest {
        _ if standings.games == 0 => {}
        Contest::Points if standings.cross_columns() * standings.rows.len() > MOST_CROSS_CELLS => {}
        Contest::Points => {
            blocks.push(recipient.ranking(say!(recipient, "crosstable-title"), Ranking::crosstable(standings)));
            blocks.push(Block::Small(say!(recipient, "crosstable-key", swiss = standings.is_by_rounds())));
        }
        Contest::Bracket(_) => blocks.push(Block::Small(say!(recipient, "bracket-key"))),
        Contest::Teams { matches, .. } => {
            blocks.push(recipient.ranking(say!(recipient, "matches-title"), Ranking::of_team_matches(matches)));
            if matches.len() <= MOST_MATCHES_BY_BOARD {
                for played in matches {
                    let [team, opponent] = &played.teams;
                    let title = say!(recipient, "match-title", team = team, opponent = opponent);
                    blocks.push(recipient.ranking(title, Ranking::of_boards(played)));
                }
            }
            blocks.push(recipient.ranking(say!(recipient, "site-players"), by_points(standings)));
        }
    }
    blocks
}
