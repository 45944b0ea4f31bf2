//! Looking up what a waiting mail shows. This only reads, so the sender does it on a snapshot, away from the writer.

use std::sync::Arc;

use jiff::Timestamp;
use lagmail_rules::Side;

use crate::club::calendar::Calendar;
use crate::club::context::Stored;
use crate::club::players::ratings;
use crate::club::{challenges, games, outbox, players, tournaments};
use crate::config::Config;
use crate::model::{
    ChallengeRow, GameId, GameRow, List, Listing, Mailing, Moment, Notice, OutboxId, Outgoing, Pairings, PlayerId,
    Pool, SeekRow, Standings, System, Transcript, Transcripts,
};
use crate::store::{Draft, Reader, StoreError};

/// How much of a rating list is shown, besides the reader.
const RATINGS_LISTED: usize = 100;

pub fn mailing(store: &Reader, config: &Config, id: OutboxId, now: Timestamp) -> Stored<Mailing> {
    let db = Draft::new(store);
    let (outgoing, names) = (db.need(outbox::OUTBOX, id)?, players::names(store));
    let (head, game) = match outgoing.notice.clone() {
        Notice::Club(notice) => return Ok(Mailing::of_club(outgoing, names, notice)),
        Notice::List(list) => {
            let listing = listing(&db, config, &outgoing, list, now)?;
            return Ok(Mailing::of_list(outgoing, names, listing));
        }
        // Format 1 did not say where the game had ended.
        Notice::Finished { game, at: Moment { ending: None, .. }, .. } => {
            let head = games::get(&db, &game)?;
            let game = games::sealed(&db, &head)?;
            (head, game)
        }
        Notice::Seat { game, at, .. } | Notice::Finished { game, at, .. } => {
            let head = games::get(&db, &game)?;
            let game = games::sealed_at(&db, &head, at.moves, at.ending)?;
            (head, game)
        }
    };
    Mailing::about_game(outgoing, names, &head, game).ok_or(outbox::OUTBOX.unreadable())
}

/// `None` while the game runs.
pub fn transcript(db: &Draft, id: &GameId) -> Stored<Option<Transcript>> {
    let head = games::get(db, id)?;
    if head.ending().is_none() {
        return Ok(None);
    }
    Ok(games::sealed(db, &head)?.transcript(&head))
}

fn listing(db: &Draft, config: &Config, outgoing: &Outgoing, list: List, now: Timestamp) -> Stored<Listing> {
    let reader = outgoing.player;
    Ok(match list {
        List::Games => games_of(db, reader.ok_or(outbox::OUTBOX.unreadable())?, &Calendar::read(db, now)?)?,
        List::Seeks => Listing::Seeks(seeks(db, config)?),
        List::Ratings => {
            let mut pools = Vec::new();
            for pool in Pool::BOTH {
                let mut rows = ratings::list(db, pool)?;
                rows.retain(|row| row.place <= RATINGS_LISTED || Some(row.rating.player) == reader);
                pools.push((pool, rows));
            }
            Listing::Ratings(pools)
        }
        List::Standings(wanted) => Listing::Standings(standings(db, wanted.as_ref())?),
        List::Tournaments => {
            let mut rows = Vec::new();
            for tournament in tournaments::all(db)?.iter().filter(|tournament| !tournament.has_ended()) {
                rows.push(tournaments::row(db, tournament)?);
            }
            Listing::Tournaments(rows)
        }
        List::Pairings { tournament, round } => Listing::Pairings(Box::new(pairings(db, &tournament, round)?)),
        List::Announcement(number) => Listing::Announcement(db.need(outbox::ANNOUNCEMENTS, number)?),
        List::FinalTable(id) => {
            Listing::FinalTable(tournaments::standings(db, &tournaments::get(db, &id)?)?, transcripts_of(db, &id)?)
        }
    })
}

/// Of one tournament or its sections, or else of all.
pub fn standings(db: &Draft, wanted: Option<&GameId>) -> Stored<Vec<Standings>> {
    let chosen = match wanted {
        Some(id) => tournaments::family(db, tournaments::get(db, id)?)?,
        None => tournaments::all(db)?,
    };
    let mut tables = Vec::new();
    for tournament in &chosen {
        tables.push(tournaments::standings(db, tournament)?);
    }
    tables.retain(|table| !matches!(table.system, System::Sections { .. }));
    Ok(tables)
}

fn pairings(db: &Draft, id: &GameId, round: Option<u32>) -> Stored<Pairings> {
    let (tournament, mut fixtures) = (tournaments::get(db, id)?, tournaments::fixtures(db, id)?);
    fixtures.retain(|fixture| round.is_none_or(|round| fixture.round == round));
    fixtures.sort_by_key(|fixture| fixture.round);
    let bye = tournament.byes.iter().find(|bye| Some(bye.round) == round).map(|bye| bye.player);
    Ok(Pairings { round, fixtures, bye, standings: tournaments::standings(db, &tournament)? })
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
        open.push(ChallengeRow { from: challenge.from, to: challenge.to, terms, expires });
    }
    Ok(Listing::Games { games: rows, challenges: open })
}

fn seeks(db: &Draft, config: &Config) -> Stored<Vec<SeekRow>> {
    let mut rows = Vec::new();
    for seek in challenges::seeks(db)? {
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

/// A game that cannot be read is left out.
fn transcripts_of(db: &Draft, tournament: &GameId) -> Stored<Transcripts> {
    let (db, fixtures) = (db.clone(), tournaments::fixtures(db, tournament)?);
    Ok(Arc::new(move |take| {
        for fixture in fixtures.iter().filter(|fixture| !fixture.is_unstarted) {
            if let Ok(Some(transcript)) = transcript(&db, &fixture.game) {
                take(transcript);
            }
        }
    }))
}
