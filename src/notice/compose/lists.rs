//! The mails that hold a list.

use serde_json::json;

use super::events;
use super::voice::Voice;
use crate::model::{Announcement, ChallengeRow, GameRow, Listing, Pool, RatingRow};
use crate::notice::document::{Block, Document};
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
        Listing::Standings(all) => events::standings(voice, all),
        Listing::FinalTable(standings, games) => events::final_table(voice, standings, games),
        Listing::Tournaments(rows) => events::tournaments(voice, rows),
        Listing::Pairings(pairings) => events::pairings(voice, pairings),
        Listing::Announcement(Announcement { subject, paragraphs }) => {
            let mut blocks: Vec<Block> = paragraphs.iter().cloned().map(Block::Quote).collect();
            blocks.push(Block::Small(say!(voice, "announcement-stop")));
            Document {
                subject: subject.clone(),
                ..Document::new(say!(voice, "announcement-headline", subject = subject), blocks)
            }
        }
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
