//! The mails that hold a list.

use serde_json::json;

use super::voice::Voice;
use crate::model::{ChallengeRow, GameRow, Listing, Pool, RatingRow, Standings, Transcripts};
use crate::notice::document::{Block, Document};
use crate::notice::pgn;
use crate::words::say;

pub(super) fn document(voice: &Voice, listing: &Listing) -> Document {
    match listing {
        Listing::Games { games, challenges } => {
            let mut blocks = vec![Block::Text(say!(voice, "games-advice")), games_table(voice, games)];
            if !challenges.is_empty() {
                blocks.push(challenges_table(voice, challenges));
            }
            Document::new(say!(voice, "games-headline"), blocks)
        }
        Listing::Seeks(seeks) => {
            let mut table = voice.table(say!(voice, "seeks-title"), &["column-player", "seeks-column-command"]);
            for seek in seeks {
                table.push(json!([voice.name(seek.from), seek.command]));
            }
            Document::new(say!(voice, "seeks-headline"), vec![Block::Table(table)])
        }
        Listing::Ratings(pools) => {
            let mut blocks = vec![Block::Text(say!(voice, "ratings-advice"))];
            blocks.extend(pools.iter().map(|(pool, rows)| ratings_table(voice, *pool, rows)));
            Document::new(say!(voice, "ratings-headline"), blocks)
        }
        Listing::Standings(all) if all.is_empty() => {
            Document::new(say!(voice, "standings-none-headline"), vec![Block::Text(say!(voice, "done-nothing-more"))])
        }
        Listing::Standings(all) => {
            let tables = all.iter().map(|standings| standings_table(voice, standings)).collect();
            Document::new(say!(voice, "standings-headline"), tables)
        }
        Listing::FinalTable(standings, games) => final_table(voice, standings, games),
    }
}

fn games_table(voice: &Voice, games: &[GameRow]) -> Block {
    let mut table = voice.table(say!(voice, "games-title"), &["column-game", "column-turn"]);
    for GameRow { id, side, opponent, rules, is_on_turn, deadline } in games {
        let game = say!(voice, "games-row", game = id, side = side, opponent = voice.name(*opponent), rules = rules);
        let turn = match deadline {
            Some(deadline) => say!(voice, "games-yours-until", date = voice.when(*deadline)),
            None if *is_on_turn => say!(voice, "games-yours"),
            None => say!(voice, "games-waiting"),
        };
        table.push(json!([game, turn]));
    }
    Block::Table(table)
}

fn challenges_table(voice: &Voice, challenges: &[ChallengeRow]) -> Block {
    let columns = ["challenges-column-from", "challenges-column-to", "column-rules", "challenges-column-until"];
    let mut table = voice.table(say!(voice, "challenges-title"), &columns);
    for ChallengeRow { from, to, terms, expires } in challenges {
        let to = to.map_or_else(|| say!(voice, "challenges-anyone"), |to| voice.name(to).to_string());
        table.push(json!([voice.name(*from), to, voice.terms(terms), voice.when(*expires)]));
    }
    Block::Table(table)
}

fn ratings_table(voice: &Voice, pool: Pool, rows: &[RatingRow]) -> Block {
    let columns =
        ["column-place", "column-player", "ratings-column-rating", "ratings-column-deviation", "column-games"];
    let mut table = voice.table(say!(voice, "ratings-title", pool = pool), &columns);
    for RatingRow { place, rating } in rows {
        let [points, deviation] = [rating.rating, rating.deviation].map(|figure| figure.round() as i32);
        table.push(json!([place, voice.name(rating.player), points, deviation, rating.games]));
    }
    Block::Table(table)
}

fn standings_table(voice: &Voice, standings: &Standings) -> Block {
    let Standings { tournament, games, finished, rows } = standings;
    let title = say!(voice, "standings-title", tournament = tournament, finished = finished, games = games);
    let columns = [
        "column-place",
        "column-player",
        "column-games",
        "standings-column-points",
        "standings-column-sonneborn-berger",
    ];
    let mut table = voice.table(title, &columns);
    for row in rows {
        let [points, tiebreak] = [row.points, row.sonneborn_berger].map(|figure| figure.to_string());
        table.push(json!([row.place, voice.name(row.player), row.games, points, tiebreak]));
    }
    Block::Table(table)
}

fn final_table(voice: &Voice, standings: &Standings, games: &Transcripts) -> Document {
    let mut all_games = String::new();
    games(&mut |transcript| all_games += &pgn::write(&transcript, &voice.names));
    let headline = say!(voice, "final-headline", tournament = standings.tournament);
    let blocks = vec![Block::Text(say!(voice, "final-thanks")), standings_table(voice, standings)];
    Document { attachment: Some(pgn::attachment(&standings.tournament, all_games)), ..Document::new(headline, blocks) }
}
