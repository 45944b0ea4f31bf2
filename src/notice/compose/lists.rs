//! The mails that hold a list.

use serde_json::json;

use super::recipient::Recipient;
use super::{events, moderating};
use crate::model::{Announcement, ChallengeRow, GameRow, Listing, PastGame, Pool, Profile, Tally, Transcripts};
use crate::notice::document::{Attachment, Block, Document};
use crate::views::{Ranking, dossier, pgn};
use crate::words::say;

/// How many finished games a history lists, and a profile.
const MOST_PAST_GAMES: usize = 200;
const MOST_PROFILE_GAMES: usize = 20;

pub(super) fn document(recipient: &Recipient, listing: &Listing) -> Document {
    match listing {
        Listing::Games { games, challenges } => {
            let mut blocks = vec![Block::Text(say!(recipient, "games-advice")), games_table(recipient, games)];
            if !challenges.is_empty() {
                blocks.push(challenges_table(recipient, challenges));
            }
            Document::new(say!(recipient, "games-headline"), blocks)
        }
        Listing::Seeks(seeks) => {
            let mut table = recipient.table(say!(recipient, "seeks-title"), &["column-player", "seeks-column-command"]);
            for seek in seeks {
                table.push(json!([recipient.name(seek.from), seek.command]));
            }
            Document::new(say!(recipient, "seeks-headline"), vec![Block::Table(table)])
        }
        Listing::Ratings(pools) => {
            let mut blocks = vec![Block::Text(say!(recipient, "ratings-advice"))];
            for (pool, rows) in pools {
                blocks
                    .push(recipient.ranking(say!(recipient, "ratings-title", pool = pool), Ranking::of_ratings(rows)));
            }
            Document::new(say!(recipient, "ratings-headline"), blocks)
        }
        Listing::Standings(all) => events::standings(recipient, all),
        Listing::FinalTable(standings, games) => events::final_table(recipient, standings, games),
        Listing::Players(profiles) => players(recipient, profiles),
        Listing::Profile(profile) => one_player(recipient, profile),
        Listing::History(games) => {
            let blocks = vec![
                record(recipient, games, Tally::default()),
                past_games(recipient, games, MOST_PAST_GAMES),
                Block::Prompt(say!(recipient, "history-prompt")),
            ];
            Document::new(say!(recipient, "history-headline"), blocks)
        }
        Listing::Pgn(games) => pgn_mail(recipient, games),
        Listing::MyData(records) => {
            let file = Attachment::text("my-data", "json", dossier::write(records, &recipient.names));
            Document::new(say!(recipient, "my-data-headline"), vec![Block::Text(say!(recipient, "my-data"))]).with(file)
        }
        Listing::Reports(printouts) => moderating::reports(recipient, printouts),
        Listing::Tournaments(rows) => events::tournaments(recipient, rows),
        Listing::Pairings(pairings) => events::pairings(recipient, pairings),
        Listing::Announcement(Announcement { subject, paragraphs }) => {
            let mut blocks: Vec<Block> = paragraphs.iter().cloned().map(Block::Quote).collect();
            blocks.push(Block::Small(say!(recipient, "announcement-stop")));
            Document {
                subject: subject.clone(),
                ..Document::new(say!(recipient, "announcement-headline", subject = subject), blocks)
            }
        }
    }
}

fn games_table(recipient: &Recipient, games: &[GameRow]) -> Block {
    let mut table = recipient.table(say!(recipient, "games-title"), &["column-game", "column-turn"]);
    for GameRow { id, side, opponent, rules, is_on_turn, deadline } in games {
        let game =
            say!(recipient, "games-row", game = id, side = side, opponent = recipient.name(*opponent), rules = rules);
        let turn = match deadline {
            Some(deadline) => say!(recipient, "games-yours-until", date = recipient.when(*deadline)),
            None if *is_on_turn => say!(recipient, "games-yours"),
            None => say!(recipient, "games-waiting"),
        };
        table.push(json!([game, turn]));
    }
    Block::Table(table)
}

fn challenges_table(recipient: &Recipient, challenges: &[ChallengeRow]) -> Block {
    let columns = [
        "crosstable-column-row",
        "challenges-column-from",
        "challenges-column-to",
        "column-rules",
        "challenges-column-until",
    ];
    let mut table = recipient.table(say!(recipient, "challenges-title"), &columns);
    for ChallengeRow { number, from, to, terms, expires } in challenges {
        let to = to.map_or_else(|| say!(recipient, "challenges-anyone"), |to| recipient.name(to).to_string());
        table.push(json!([number, recipient.name(*from), to, recipient.terms(terms), recipient.when(*expires)]));
    }
    Block::Table(table)
}

fn players(recipient: &Recipient, profiles: &[Profile]) -> Document {
    let mut table = recipient.table(say!(recipient, "players-title"), &["column-player"]);
    let has_full_names = profiles.iter().any(|row| recipient.name(row.player).as_str() != row.short_name.as_str());
    if has_full_names {
        table.columns.push(say!(recipient, "column-short-name"));
    }
    table.columns.extend(Pool::BOTH.map(|pool| say!(recipient, "ratings-title", pool = pool)));
    for Profile { player, short_name, ratings, .. } in profiles {
        let [hidden, open] =
            Pool::BOTH.map(|pool| ratings.iter().find(|rated| rated.0 == pool).map(|rated| rated.1.rounded()));
        let name = recipient.name(*player);
        table.push(if has_full_names { json!([name, short_name, hidden, open]) } else { json!([name, hidden, open]) });
    }
    Document::new(
        say!(recipient, "players-headline"),
        vec![Block::Text(say!(recipient, "players-advice")), Block::Table(table)],
    )
}

fn one_player(recipient: &Recipient, profile: &Profile) -> Document {
    let mut blocks = Vec::new();
    for (pool, rating) in &profile.ratings {
        blocks.push(Block::Text(say!(
            recipient,
            "profile-rating",
            pool = pool,
            rating = rating.rounded(),
            games = rating.games
        )));
    }
    blocks.extend([
        record(recipient, &profile.games, profile.unlisted),
        past_games(recipient, &profile.games, MOST_PROFILE_GAMES),
    ]);
    Document::new(say!(recipient, "profile-headline", name = recipient.name(profile.player)), blocks)
}

fn record(recipient: &Recipient, games: &[PastGame], unlisted: Tally) -> Block {
    Block::Text(recipient.record(games.iter().map(|game| (game.side, game.ending)), unlisted))
}

fn past_games(recipient: &Recipient, games: &[PastGame], most: usize) -> Block {
    let mut table =
        recipient.table(say!(recipient, "past-games-title"), &["column-ended", "column-game", "column-result"]);
    for PastGame { id, side, opponent, rules, ending, ended } in games.iter().take(most) {
        let game =
            say!(recipient, "games-row", game = id, side = side, opponent = recipient.name(*opponent), rules = rules);
        table.push(json!([ended.strftime("%Y-%m-%d").to_string(), game, recipient.result(*ending)]));
    }
    Block::Table(table)
}

fn pgn_mail(recipient: &Recipient, games: &Transcripts) -> Document {
    let (mut text, mut count) = (String::new(), 0_usize);
    games(&mut |transcript| {
        text += &pgn::write(&transcript, &recipient.names);
        count += 1;
    });
    let document =
        Document::new(say!(recipient, "pgn-headline"), vec![Block::Text(say!(recipient, "pgn-mail", count = count))]);
    if count > 0 { document.with(Attachment::pgn("games", text)) } else { document }
}
