//! Nobody is named on the site before a mail has told them so, and under which name.

use serde::{Deserialize, Serialize};

use crate::club::context::{Context, Stored};
use crate::club::wakes;
use crate::model::{Player, PlayerId, SiteRecord, Wake};
use crate::store::{Draft, Table};

pub const SITE: Table<SiteRecord> = Table::new("site");
/// By player. Whoever has no record is told by their next mail.
pub const TOLD: Table<Telling> = Table::new("told");

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Telling {
    /// The mail has not gone yet, or its days to answer have not passed.
    UnderWay,
    Done,
}

pub fn has_been_told(db: &Draft, player: PlayerId) -> Stored<bool> {
    Ok(db.get(TOLD, player)? == Some(Telling::Done))
}

pub(super) fn needs_telling(cx: &Context, player: &Player) -> Stored<bool> {
    let would_be_named = player.established && !player.is_private && !cx.config.bans_player(player);
    Ok(would_be_named && cx.db.has(SITE, "")? && !cx.db.has(TOLD, player.id)?)
}

/// Returns whether the mail that is being queued for a player must tell them.
pub(super) fn begin_telling(cx: &mut Context, player: &Player) -> Stored<bool> {
    let is_needed = needs_telling(cx, player)?;
    if is_needed {
        cx.db.put(TOLD, player.id, &Telling::UnderWay)?;
    }
    Ok(is_needed)
}

/// Such a mail has been sent, and gives them so many days to answer.
pub(super) fn note_sent(cx: &mut Context, player: PlayerId, days: u16) -> Stored {
    if days == 0 {
        return end_wait(&mut cx.db, player);
    }
    wakes::set(&mut cx.db, &Wake::Site(player), cx.calendar.in_days(days))
}

pub(super) fn end_wait(db: &mut Draft, player: PlayerId) -> Stored {
    if db.has(TOLD, player)? { db.put(TOLD, player, &Telling::Done) } else { Ok(()) }
}

/// The player is not named until they have been told anew.
pub(super) fn reset(db: &mut Draft, player: PlayerId) {
    db.delete(TOLD, player);
}
