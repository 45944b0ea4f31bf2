//! The lists that players and the moderator can be shown.

use std::sync::Arc;

use jiff::Timestamp;
use lagmail_rules::Side;

use super::dossier::{self, Asker};
use crate::club::calendar::Calendar;
use crate::club::context::Stored;
use crate::club::records::{challenges, events, games, players, ratings};
use crate::club::tables::{ANNOUNCEMENTS, OUTBOX};
use crate::club::tournaments;
use crate::config::Config;
use crate::model::{
    ChallengeRow, GameId, GameRow, List, Listing, Outgoing, Pairings, PastGame, PlayerId, Pool, Profile, Rating,
    SeekRow, Setting, Standings, Tally, Transcript, Transcripts,
};
use crate::store::{Draft, StoreError};

/// How much of a rating list is shown, besides the reader.
const RATINGS_LISTED: usize = 100;

/// `None` while the game runs.
pub(super) fn transcript(db: &Draft, id: &GameId) -> Stored<Option<Transcript>> {
    let head = games::get(db, id)?;
    if head.ending().is_none() {
        return Ok(None);
    }
    Ok(games::sealed(db, &head)?.transcript(&head))
}

pub(super) fn listing(db: &Draft, config: &Config, outgoing: &Outgoing, list: List, now: Timestamp) -> Stored<Listing> {
    let reader = outgoing.player;
    let owner = reader.ok_or(OUTBOX.unreadable());
    Ok(match list {
        List::Games => games_of(db, owner?, &Calendar::read(db, now)?)?,
        List::Seeks => Listing::Seeks(seeks(db, config)?),
        List::Ratings => {
            let mut pools = Vec::new();
            for pool in Pool::BOTH {
                let mut rows = ratings::list(db, pool, now)?;
                rows.retain(|row| row.place <= RATINGS_LISTED || Some(row.rating.player) == reader);
                pools.push((pool, rows));
            }
            Listing::Ratings(pools)
        }
        List::Standings(wanted) => Listing::Standings(standings(db, wanted.as_ref())?),
        List::Tournaments => {
            let mut rows = Vec::new();
            for tournament in events::all(db)?.iter().filter(|tournament| !tournament.has_ended()) {
                rows.push(tournaments::row(db, tournament)?);
            }
            Listing::Tournaments(rows)
        }
        List::Pairings { tournament, round } => Listing::Pairings(Box::new(pairings(db, &tournament, round, now)?)),
        List::Players => {
            let mut profiles = Vec::new();
            for player in players::all(db)?.iter().filter(|player| player.established && config.has_member(player)) {
                profiles.push(Profile {
                    player: player.id,
                    short_name: player.name.clone(),
                    ratings: ratings_of(db, player.id)?,
                    games: Vec::new(),
                    unlisted: Tally::default(),
                });
            }
            Listing::Players(profiles)
        }
        List::Profile(player) => {
            let (games, unlisted) = past_games(db, player, owner?)?;
            let short_name = players::successor(db, player)?.name;
            Listing::Profile(Profile { player, short_name, ratings: ratings_of(db, player)?, games, unlisted })
        }
        List::History => {
            let owner = owner?;
            Listing::History(past_games(db, owner, owner)?.0)
        }
        List::Pgn(Some(game)) => Listing::Pgn(transcripts(db, vec![game])),
        List::Pgn(None) => Listing::Pgn(transcripts(
            db,
            games::finished_by(db, owner?)?.into_iter().rev().map(|head| head.id).collect(),
        )),
        List::MyData => Listing::MyData(dossier::of(db, &players::successor(db, owner?)?, Asker::Themselves)?),
        // The moderator's listings are made outside the club.
        List::Reports(_) => Listing::Reports(Vec::new()),
        List::Announcement(number) => Listing::Announcement(db.need(ANNOUNCEMENTS, number)?),
        List::FinalTable(id) => {
            Listing::FinalTable(tournaments::standings(db, &events::get(db, &id)?)?, transcripts_of(db, &id)?)
        }
    })
}

/// Of one tournament or its sections, or else of all.
pub(super) fn standings(db: &Draft, wanted: Option<&GameId>) -> Stored<Vec<Standings>> {
    let chosen = match wanted {
        Some(id) => events::family(db, events::get(db, id)?)?,
        None => events::all(db)?,
    };
    let mut tables = Vec::new();
    for tournament in &chosen {
        tables.push(tournaments::standings(db, tournament)?);
    }
    tables.retain(|table| !table.outline.has_sections);
    Ok(tables)
}

fn pairings(db: &Draft, id: &GameId, round: Option<u32>, now: Timestamp) -> Stored<Pairings> {
    let (tournament, mut fixtures) = (events::get(db, id)?, events::fixtures(db, id)?);
    fixtures.retain(|fixture| round.is_none_or(|round| fixture.round == round));
    fixtures.sort_by_key(|fixture| fixture.round);
    let byes = tournament.byes.iter().copied().filter(|bye| Some(bye.round) == round).collect();
    let calendar = Calendar::read(db, now)?;
    let next_round =
        tournament.round_due.filter(|_| round == Some(tournament.rounds)).map(|due| calendar.wall_time(due));
    Ok(Pairings { round, fixtures, byes, next_round, standings: tournaments::standings(db, &tournament)? })
}

fn games_of(db: &Draft, reader: PlayerId, calendar: &Calendar) -> Stored<Listing> {
    let mut rows = Vec::new();
    for head in games::by_urgency(db, reader)? {
        let seat = head.seat_of(reader).ok_or_else(|| StoreError::Game(head.id.clone()))?;
        rows.push(GameRow {
            id: head.id.clone(),
            side: seat.side(),
            opponent: seat.opponent().player(),
            rules: games::rules(db, &head)?,
            is_on_turn: seat.is_on_turn(),
            deadline: seat.deadline().map(|deadline| calendar.wall_time(deadline)),
        });
    }
    let mut open = Vec::new();
    for challenge in challenges::of_player(db, reader)? {
        let (terms, expires) = (challenge.terms.summary(), calendar.wall_time(challenge.expires));
        open.push(ChallengeRow { number: challenge.id, from: challenge.from, to: challenge.to, terms, expires });
    }
    Ok(Listing::Games { games: rows, challenges: open })
}

pub(super) fn seeks(db: &Draft, config: &Config) -> Stored<Vec<SeekRow>> {
    let mut rows = Vec::new();
    for seek in challenges::seeks(db)? {
        if config.bans_player(&players::get(db, seek.from)?) {
            continue;
        }
        let colour = match seek.side {
            Some(Side::White) => " as black",
            Some(Side::Black) => " as white",
            None => "",
        };
        let terms = seek.terms.seen_from(Side::Black, &config.catalog);
        rows.push(SeekRow { from: seek.from, command: format!("seek {terms}{colour}") });
    }
    Ok(rows)
}

pub(super) fn ratings_of(db: &Draft, player: PlayerId) -> Stored<Vec<(Pool, Rating)>> {
    let mut rated = Vec::new();
    for pool in Pool::BOTH {
        rated.extend(ratings::listed(db, pool, player)?.map(|rating| (pool, rating)));
    }
    Ok(rated)
}

/// A private player's casual games are known only to those who played them.
/// Also returns the results of the rated games that are left out for the opponent's sake.
fn past_games(db: &Draft, player: PlayerId, reader: PlayerId) -> Stored<(Vec<PastGame>, Tally)> {
    let (mut past, mut unlisted) = (Vec::new(), Tally::default());
    for head in games::finished_by(db, player)? {
        let (Some(seat), Some(ending), Some(ended)) = (head.seat_of(player), head.ending(), head.ended) else {
            continue;
        };
        let (side, opponent) = (seat.side(), seat.opponent().player());
        let is_private = |id| match players::successor(db, id) {
            _ if id == PlayerId::COMPUTER => false,
            // One who is forgotten may have been private.
            Ok(player) => player.wants(Setting::Private) || player.is_forgotten(),
            Err(_) => true,
        };
        if head.tournament.is_none() && !head.players.contains(&reader) && head.players.into_iter().any(is_private) {
            if head.rated && !is_private(player) {
                unlisted.add(side, ending);
            }
            continue;
        }
        past.push(PastGame { id: head.id.clone(), side, opponent, rules: games::rules(db, &head)?, ending, ended });
    }
    Ok((past, unlisted))
}

fn transcripts_of(db: &Draft, tournament: &GameId) -> Stored<Transcripts> {
    let started = events::fixtures(db, tournament)?.into_iter().filter(|fixture| !fixture.is_unstarted);
    Ok(transcripts(db, started.map(|fixture| fixture.game).collect()))
}

/// A game that cannot be read is left out.
pub(super) fn transcripts(db: &Draft, ids: Vec<GameId>) -> Transcripts {
    let db = db.clone();
    Arc::new(move |take| {
        for id in &ids {
            if let Ok(Some(transcript)) = transcript(&db, id) {
                take(transcript);
            }
        }
    })
}
