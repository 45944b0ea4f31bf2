//! The record of every mail in and out, kept for `trace_days`.

use crate::club::context::{Context, Stored};
use crate::club::tables::TRACE;
use crate::model::{DAY, PlayerId, TraceEntry, later_by};
use crate::store::Draft;

pub fn record(db: &mut Draft, entry: &TraceEntry) -> Stored {
    let number = db.next_number("trace")?;
    db.put(TRACE, format!("{number:010}"), entry)
}

pub fn sweep(cx: &mut Context) -> Stored {
    let oldest = later_by(cx.calendar.wall, -i64::from(cx.config.limits.trace_days) * DAY);
    for entry in cx.db.committed.readable(TRACE) {
        let (key, entry) = entry?;
        if entry.at >= oldest {
            break;
        }
        cx.db.delete(TRACE, key);
    }
    Ok(())
}

pub fn replace_player(db: &mut Draft, from: PlayerId, to: PlayerId) -> Stored {
    for entry in db.committed.readable(TRACE) {
        let (key, entry) = entry?;
        if entry.player == Some(from) {
            db.put(TRACE, key, &TraceEntry { player: Some(to), ..entry })?;
        }
    }
    Ok(())
}
