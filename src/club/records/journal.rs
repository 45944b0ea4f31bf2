//! The moderator's orders, in one list.

use crate::club::context::{Context, Stored};
use crate::club::tables::JOURNAL;
use crate::model::{Deed, GameId, JournalEntry};

pub fn record(cx: &mut Context, about: Option<&GameId>, deed: Deed) -> Stored {
    tracing::info!(
        about = about.map(GameId::as_str),
        ?deed,
        by = cx.giver.map(|giver| giver.0),
        "the moderator gave an order"
    );
    let entry =
        JournalEntry { at: cx.calendar.wall, about: about.cloned(), deed, reason: cx.reason.clone(), by: cx.giver };
    let number = cx.db.next_number("journal")?;
    cx.db.put(JOURNAL, format!("{number:010}"), &entry)
}
