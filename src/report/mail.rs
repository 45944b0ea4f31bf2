//! The mail that waits, and the mail that has come and gone.

use std::collections::HashMap;

use serde_json::json;

use super::{Inspector, Report, stamp};
use crate::club::{Refusable, Stored};
use crate::model::{Delivery, GameId, Handling, Ignored, Traced};
use crate::views::TextTable;
use crate::words::Words;

impl Inspector {
    pub(super) fn waiting_mail(&self, is_revealed: bool) -> Stored<TextTable> {
        let mut table = TextTable::new("outbox", &["id", "to", "kind", "game", "queued"]);
        for (_, outgoing) in self.club.waiting_mail()? {
            let (notice, queued) = (&outgoing.notice, outgoing.queued);
            if is_revealed
                || !outgoing.is_secret()
                || !self.club.is_still_secret(notice.game(), outgoing.player, queued)?
            {
                table.push(json!([
                    outgoing.public_id(),
                    outgoing.to,
                    notice.listed_kind(),
                    notice.game(),
                    stamp(queued)
                ]));
            }
        }
        Ok(table)
    }

    pub(super) fn trace(&self, game: Option<&GameId>, who: Option<&str>, is_revealed: bool) -> Refusable<Report> {
        let mut table = TextTable::new("trace", &["time", "direction", "address", "player", "game", "fate"]);
        let mut names = HashMap::new();
        for entry in self.club.trace(game, who)? {
            let entry = entry?;
            if entry.secret && !is_revealed && self.club.is_still_secret(entry.game.as_ref(), entry.player, entry.at)? {
                continue;
            }
            let (direction, fate) = match &entry.what {
                Traced::In(handling) => ("in", handled(handling)),
                Traced::Out(kind, delivery) => ("out", format!("{kind}: {}", delivered(*delivery))),
            };
            let name = entry.player.map(|id| names.entry(id).or_insert_with(|| self.name(id)).clone());
            table.push(json!([stamp(entry.at), direction, entry.address, name, entry.game, fate]));
        }
        Ok(table.into())
    }
}

fn handled(handling: &Handling) -> String {
    let fate = match handling {
        Handling::Refused(problem) => return format!("refused: {}", Words::english().problem(problem)),
        Handling::EndedTurn => "played, and ended the turn",
        Handling::Judged => "judged, and the turn went on",
        Handling::TooLate => "came after the deadline",
        Handling::CarriedOut => "carried out",
        Handling::AnsweredDesk => "a reply to a desk",
        Handling::AskedToConfirm => "asked to confirm",
        Handling::Duplicate => "ignored: a duplicate",
        Handling::Banned => "ignored: the sender is banned",
        Handling::OtherAddress => "not played: from another address than the token's",
        Handling::OverBudget => "not answered: too many mails",
        Handling::Repetitive => "not answered: the same words again and again",
        Handling::Bounce => "a bounce",
        Handling::SetAside => "set aside, since handling it failed",
        Handling::Ignored(Ignored::Automatic) => "ignored: taken for automatic",
        Handling::Ignored(Ignored::NotAMail) => "ignored: not a mail",
        Handling::Ignored(Ignored::NoSender) => "ignored: no single, plain From address",
        Handling::Ignored(Ignored::NonAsciiLocalPart) => "ignored: the sender's address is not ASCII before the @",
        Handling::Ignored(Ignored::FromOurselves) => "ignored: from the service itself",
        Handling::Ignored(Ignored::FailedDmarc) => "ignored: failed DMARC",
        Handling::Ignored(Ignored::Unreadable) => "ignored: reading it failed",
    };
    fate.to_owned()
}

fn delivered(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::Sent => "sent",
        Delivery::Deferred => "deferred by the server",
        Delivery::Refused => "refused by the server",
        Delivery::Dropped => "dropped by the moderator",
        Delivery::Unwritable => "not sent, since its records cannot be read",
    }
}
