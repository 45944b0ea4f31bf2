//! The answer to the requests of one mail.

use super::help;
use super::voice::Voice;
use crate::model::{Done, Format, Period};
use crate::notice::document::{Block, Document};
use crate::words::{capitalised, say};

pub(super) fn document(voice: &Voice, all: &[Done]) -> Document {
    let mut blocks = Vec::new();
    let title = match all {
        [only] => headline(voice, only),
        _ => {
            blocks.push(Block::List(
                all.iter().map(|done| format!("{}.", capitalised(&headline(voice, done)))).collect(),
            ));
            say!(voice, "done-several", count = all.len())
        }
    };
    blocks.extend(all.iter().flat_map(|done| details(voice, done)));
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(voice, "done-nothing-more")));
    }
    Document::new(title, blocks)
}

fn details(voice: &Voice, done: &Done) -> Vec<Block> {
    match done {
        Done::Forgotten => vec![Block::Text(say!(voice, "done-forgotten-text"))],
        Done::LeftOut(_) => vec![Block::Text(say!(voice, "done-left-out-text"))],
        Done::DailyDesk(Some(_)) => vec![Block::Text(say!(voice, "done-desk-daily-text"))],
        Done::Language(_) => {
            let mut blocks = vec![Block::Text(say!(voice, "done-letters-text", letters = voice.letters))];
            blocks.extend(help::own_words(voice));
            blocks.push(voice.language_offer());
            blocks
        }
        Done::Notation(letters) => vec![Block::Text(say!(voice, "done-letters-text", letters = letters))],
        Done::PassedToModerator(Some(text)) => voice.own_message(text),
        Done::LeaveBooked { all, .. } if all.len() > 1 => bookings(voice, all),
        Done::LeaveCancelled(left) if !left.is_empty() => bookings(voice, left),
        _ => Vec::new(),
    }
}

fn bookings(voice: &Voice, all: &[Period]) -> Vec<Block> {
    let line = |leave: &Period| {
        say!(voice, "done-leave-booking", from = voice.when(leave.from), until = voice.when(leave.until))
    };
    vec![Block::Text(say!(voice, "done-leave-bookings")), Block::List(all.iter().map(line).collect())]
}

fn headline(voice: &Voice, done: &Done) -> String {
    match done {
        Done::Renamed(name) => say!(voice, "done-renamed", name = name),
        Done::Timezone(zone) => say!(voice, "done-timezone", zone = zone),
        Done::Language(_) => say!(voice, "done-language"),
        Done::Notation(letters) => say!(voice, "done-notation", letters = letters),
        Done::Format(Format::Plain) => say!(voice, "done-plain"),
        Done::Format(Format::Html) => say!(voice, "done-html"),
        Done::Invitations(true) => say!(voice, "done-invitations-on"),
        Done::Invitations(false) => say!(voice, "done-invitations-off"),
        Done::OnLeave { until, days_left } => say!(voice, "done-leave", date = voice.when(*until), days = days_left),
        Done::Back { unused_days } => say!(voice, "done-back", days = unused_days),
        Done::MoveProposed(address) => say!(voice, "done-move-proposed", address = address),
        Done::Careful(wanted) => say!(voice, "done-careful", wanted = wanted),
        Done::LeftOut(count) => say!(voice, "done-left-out", count = count),
        Done::Announcements(wanted) => say!(voice, "done-announcements", wanted = wanted),
        Done::Private(wanted) => say!(voice, "done-private", wanted = wanted),
        Done::Dismissed => say!(voice, "done-dropped"),
        Done::PassedToModerator(_) => say!(voice, "done-to-moderator"),
        Done::DailyDesk(Some(hour)) => say!(voice, "done-desk-daily", hour = hour),
        Done::DailyDesk(None) => say!(voice, "done-desk-off"),
        Done::Receipts(wanted) => say!(voice, "done-receipts", wanted = wanted),
        Done::LeaveBooked { from, until, .. } => {
            say!(voice, "done-leave-booked", from = voice.when(*from), until = voice.when(*until))
        }
        Done::LeaveCancelled(_) => say!(voice, "done-leave-cancelled"),
        Done::Moved => say!(voice, "done-moved"),
        Done::AliasAdded(address) => say!(voice, "done-alias", address = address),
        Done::Forgotten => say!(voice, "done-forgotten"),
        Done::InvitationDeclined => say!(voice, "done-declined"),
        Done::Withdrawn(count) => say!(voice, "done-withdrawn", count = count),
    }
}
