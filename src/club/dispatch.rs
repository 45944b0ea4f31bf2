//! Looking up what a waiting mail shows. This only reads, so the sender does it on a snapshot, away from the writer.

use jiff::Timestamp;

use crate::club::context::Stored;
use crate::club::{games, listings, outbox, players};
use crate::config::Config;
use crate::model::{BundlePart, Mailing, Moment, Notice, OutboxId};
use crate::store::{Draft, Reader};

pub fn mailing(store: &Reader, config: &Config, id: OutboxId, now: Timestamp) -> Stored<Mailing> {
    let db = Draft::new(store);
    let (outgoing, names) = (db.need(outbox::OUTBOX, id)?, players::names(store));
    let (head, game) = match outgoing.notice.clone() {
        Notice::Club(notice) => return Ok(Mailing::of_club(outgoing, names, notice)),
        Notice::Bundle(bundle) => {
            let mut games = Vec::new();
            for BundlePart { game, at, .. } in &bundle.parts {
                let Some(head) = games::unless_stopped(&db, game)? else {
                    games.push(None);
                    continue;
                };
                let game = games::sealed_at(&db, &head, at.moves, at.ending)?;
                games.push(Some((head, game)));
            }
            return Mailing::of_bundle(outgoing, names, games).ok_or(outbox::OUTBOX.unreadable());
        }
        Notice::List(list) => {
            let listing = listings::listing(&db, config, &outgoing, list, now)?;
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
