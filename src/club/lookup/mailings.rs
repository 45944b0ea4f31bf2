//! Looking up what a waiting mail shows.

use jiff::Timestamp;

use super::lists;
use crate::club::context::Stored;
use crate::club::game_cache::GameCache;
use crate::club::records::{games, players};
use crate::club::tables::OUTBOX;
use crate::config::Config;
use crate::model::{DeskPart, Mailing, Notice, OutboxId};
use crate::store::Draft;

pub(super) fn mailing(db: &Draft, cache: &GameCache, config: &Config, id: OutboxId, now: Timestamp) -> Stored<Mailing> {
    let (outgoing, names) = (db.need(OUTBOX, id)?, players::names(&db.committed));
    let (head, game) = match outgoing.notice.clone() {
        Notice::Club(notice) => return Ok(Mailing::of_club(outgoing, names, notice)),
        Notice::Desk(desk) => {
            let mut games = Vec::new();
            for DeskPart { game, at, .. } in &desk.parts {
                let Some(head) = games::unless_stopped(db, game)? else {
                    games.push(None);
                    continue;
                };
                let game = games::recall_at(cache, db, &head, at.moves, at.ending)?;
                games.push(Some((head, game)));
            }
            return Mailing::of_desk(outgoing, names, games).ok_or(OUTBOX.unreadable());
        }
        Notice::List(list) => {
            let listing = lists::listing(db, config, &outgoing, list, now)?;
            return Ok(Mailing::of_list(outgoing, names, listing));
        }
        Notice::Seat { game, at, .. } | Notice::Finished { game, at, .. } => {
            let head = games::get(db, &game)?;
            let game = games::recall_at(cache, db, &head, at.moves, at.ending)?;
            (head, game)
        }
    };
    Mailing::about_game(outgoing, names, &head, game).ok_or(OUTBOX.unreadable())
}
