//! The answer to the requests of one mail.

use super::help;
use super::recipient::Recipient;
use crate::model::{Done, Format, Period, Setting};
use crate::notice::document::{Block, Document};
use crate::words::{capitalised, say};

pub(super) fn document(recipient: &Recipient, all: &[Done]) -> Document {
    let mut blocks = Vec::new();
    let title = match all {
        [only] => headline(recipient, only),
        _ => {
            blocks.push(Block::List(
                all.iter().map(|done| format!("{}.", capitalised(&headline(recipient, done)))).collect(),
            ));
            say!(recipient, "done-several", count = all.len())
        }
    };
    blocks.extend(all.iter().flat_map(|done| details(recipient, done)));
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(recipient, "done-nothing-more")));
    }
    Document::new(title, blocks)
}

fn details(recipient: &Recipient, done: &Done) -> Vec<Block> {
    match done {
        Done::Forgotten => vec![Block::Text(say!(recipient, "done-forgotten-text"))],
        Done::LeftOut(_) => vec![Block::Text(say!(recipient, "done-left-out-text"))],
        Done::DailyDesk(Some(_)) => vec![Block::Text(say!(recipient, "done-desk-daily-text"))],
        Done::Language(_) => {
            let mut blocks = vec![Block::Text(say!(recipient, "done-letters-text", letters = recipient.letters))];
            blocks.extend(help::own_words(recipient));
            blocks.push(recipient.language_offer());
            blocks
        }
        Done::Notation(letters) => vec![Block::Text(say!(recipient, "done-letters-text", letters = letters))],
        Done::Applied => vec![Block::Text(say!(recipient, "done-applied-text"))],
        Done::PassedToModerator(Some(text)) | Done::PassedToPlayer { text, .. } => recipient.own_message(text),
        Done::LeaveBooked { all, .. } if all.len() > 1 => bookings(recipient, all),
        Done::LeaveCancelled(left) if !left.is_empty() => bookings(recipient, left),
        _ => Vec::new(),
    }
}

fn bookings(recipient: &Recipient, all: &[Period]) -> Vec<Block> {
    let line = |leave: &Period| {
        say!(recipient, "done-leave-booking", from = recipient.when(leave.from), until = recipient.when(leave.until))
    };
    vec![Block::Text(say!(recipient, "done-leave-bookings")), Block::List(all.iter().map(line).collect())]
}

fn headline(recipient: &Recipient, done: &Done) -> String {
    match done {
        Done::Renamed(name) => say!(recipient, "done-renamed", name = name),
        Done::FullName(name) => say!(recipient, "done-full-name", name = name),
        Done::PassedToPlayer { to, .. } => say!(recipient, "done-to-player", name = recipient.name(*to)),
        Done::Applied => say!(recipient, "done-applied"),
        Done::Timezone(zone) => say!(recipient, "done-timezone", zone = zone),
        Done::Language(_) => say!(recipient, "done-language"),
        Done::Notation(letters) => say!(recipient, "done-notation", letters = letters),
        Done::Format(Format::Plain) => say!(recipient, "done-plain"),
        Done::Format(Format::Html) => say!(recipient, "done-html"),
        Done::Set(Setting::Invitations, true) => say!(recipient, "done-invitations-on"),
        Done::Set(Setting::Invitations, false) => say!(recipient, "done-invitations-off"),
        Done::Set(setting, wanted) => say!(recipient, &format!("done-{setting}"), wanted = wanted),
        Done::OnLeave { until, days_left } => {
            say!(recipient, "done-leave", date = recipient.when(*until), days = days_left)
        }
        Done::Back { unused_days } => say!(recipient, "done-back", days = unused_days),
        Done::MoveProposed(address) => say!(recipient, "done-move-proposed", address = address),
        Done::LeftOut(count) => say!(recipient, "done-left-out", count = count),
        Done::Dismissed => say!(recipient, "done-dropped"),
        Done::PassedToModerator(_) => say!(recipient, "done-to-moderator"),
        Done::DailyDesk(Some(hour)) => say!(recipient, "done-desk-daily", hour = hour),
        Done::DailyDesk(None) => say!(recipient, "done-desk-off"),
        Done::LeaveBooked { from, until, .. } => {
            say!(recipient, "done-leave-booked", from = recipient.when(*from), until = recipient.when(*until))
        }
        Done::LeaveCancelled(_) => say!(recipient, "done-leave-cancelled"),
        Done::Moved => say!(recipient, "done-moved"),
        Done::AliasAdded(address) => say!(recipient, "done-alias", address = address),
        Done::Forgotten => say!(recipient, "done-forgotten"),
        Done::InvitationDeclined => say!(recipient, "done-declined"),
        Done::Withdrawn(count) => say!(recipient, "done-withdrawn", count = count),
    }
}
