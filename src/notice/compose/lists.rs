//! The mails that hold a list.

use lagmail_rules::Reason;
use serde_json::json;

use super::events;
use super::voice::Voice;
use crate::model::{Announcement, ChallengeRow, GameRow, Listing, PastGame, Pool, Profile, RatingRow, Transcripts};
use crate::notice::document::{Block, Document};
use crate::notice::pgn;
use crate::words::say;

/// How many finished games a history lists, and a profile.
const MOST_PAST_GAMES: usize = 200;
const MOST_PROFILE_GAMES: usize = 20;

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
        Listing::Players(profiles) => players(voice, profiles),
        Listing::Profile(profile) => one_player(voice, profile),
        Listing::History(games) => {
            let blocks = vec![
                record(voice, games),
                past_games(voice, games, MOST_PAST_GAMES),
                Block::Prompt(say!(voice, "history-prompt")),
            ];
            Document::new(say!(voice, "history-headline"), blocks)
        }
        Listing::Pgn(games) => pgn_mail(voice, games),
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
    let columns = [
        "crosstable-column-row",
        "challenges-column-from",
        "challenges-column-to",
        "column-rules",
        "challenges-column-until",
    ];
    let mut table = voice.table(say!(voice, "challenges-title"), &columns);
    for ChallengeRow { number, from, to, terms, expires } in challenges {
        let to = to.map_or_else(|| say!(voice, "challenges-anyone"), |to| voice.name(to).to_string());
        table.push(json!([number, voice.name(*from), to, voice.terms(terms), voice.when(*expires)]));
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

fn players(voice: &Voice, profiles: &[Profile]) -> Document {
    let mut table = voice.table(say!(voice, "players-title"), &["column-player"]);
    table.columns.extend(Pool::BOTH.map(|pool| say!(voice, "ratings-title", pool = pool)));
    for Profile { player, ratings, .. } in profiles {
        let [hidden, open] =
            Pool::BOTH.map(|pool| ratings.iter().find(|rated| rated.0 == pool).map(|rated| rated.1.rounded()));
        table.push(json!([voice.name(*player), hidden, open]));
    }
    Document::new(
        say!(voice, "players-headline"),
        vec![Block::Text(say!(voice, "players-advice")), Block::Table(table)],
    )
}

fn one_player(voice: &Voice, profile: &Profile) -> Document {
    let mut blocks = Vec::new();
    for (pool, rating) in &profile.ratings {
        blocks.push(Block::Text(say!(
            voice,
            "profile-rating",
            pool = pool,
            rating = rating.rounded(),
            games = rating.games
        )));
    }
    blocks.extend([record(voice, &profile.games), past_games(voice, &profile.games, MOST_PROFILE_GAMES)]);
    Document::new(say!(voice, "profile-headline", name = voice.name(profile.player)), blocks)
}

fn record(voice: &Voice, games: &[PastGame]) -> Block {
    let counted = || games.iter().filter(|game| game.ending.reason != Reason::Aborted);
    let won = counted().filter(|game| game.ending.winner == Some(game.side)).count();
    let drawn = counted().filter(|game| game.ending.winner.is_none()).count();
    Block::Text(say!(voice, "profile-record", won = won, drawn = drawn, lost = counted().count() - won - drawn))
}

fn past_games(voice: &Voice, games: &[PastGame], most: usize) -> Block {
    let mut table = voice.table(say!(voice, "past-games-title"), &["column-ended", "column-game", "column-result"]);
    for PastGame { id, side, opponent, rules, ending, ended } in games.iter().take(most) {
        let game = say!(voice, "games-row", game = id, side = side, opponent = voice.name(*opponent), rules = rules);
        table.push(json!([ended.strftime("%Y-%m-%d").to_string(), game, ending.score()]));
    }
    Block::Table(table)
}

fn pgn_mail(voice: &Voice, games: &Transcripts) -> Document {
    let (mut text, mut count) = (String::new(), 0_usize);
    games(&mut |transcript| {
        text += &pgn::write(&transcript, &voice.names);
        count += 1;
    });
    let document =
        Document::new(say!(voice, "pgn-headline"), vec![Block::Text(say!(voice, "pgn-mail", count = count))]);
    Document { attachment: (count > 0).then(|| pgn::attachment("games", text)), ..document }
}
