//! Which messages, boards and tables make up each kind of mail.

mod club;
mod desk;
mod done;
mod events;
mod finished;
mod help;
mod lessons;
mod lists;
mod moderating;
mod private;
mod reading;
mod recipient;
mod review;
mod running;
mod sheet;
mod story;

use jiff::Timestamp;
use lagmail_rules::Catalog;

use super::document::{Block, Document};
use crate::model::{ClubNotice, EndNotice, MailContent, Mailing};
use crate::words::say;
pub(super) use recipient::Recipient;

pub(super) fn document(mailing: &Mailing, recipient: &Recipient, catalog: &Catalog, now: Timestamp) -> Document {
    let waited = now.duration_since(mailing.outgoing().queued).as_secs().max(0);
    let mut document = match mailing.content() {
        MailContent::Seat(sheet, notice) => running::document(&sheet::GamePage::new(sheet, recipient, waited), notice),
        MailContent::Desk(desk, sheets) => desk::document(recipient, desk, sheets, waited, now),
        MailContent::Finished(transcript, side, EndNotice::Result { rating, said, is_on_site, .. }) => {
            finished::result(recipient, transcript, *side, *rating, said.as_deref(), *is_on_site)
        }
        MailContent::Finished(transcript, side, EndNotice::Corrected { from, rating, has_later_rounds }) => {
            finished::corrected(recipient, transcript, *side, *from, *rating, *has_later_rounds)
        }
        MailContent::Finished(transcript, _, EndNotice::Replay) => finished::replay(recipient, transcript),
        MailContent::Finished(transcript, side, EndNotice::Review) => review::document(recipient, transcript, *side),
        MailContent::List(listing) => lists::document(recipient, listing),
        MailContent::Club(notice) => club::document(recipient, catalog, notice),
    };
    // It belongs with what was done, so it goes above the first board.
    let is_further = |block: &Block| matches!(block, Block::Board(_) | Block::Section(_) | Block::Table(_));
    let below_news = document.blocks.iter().position(is_further).unwrap_or(document.blocks.len());
    document.blocks.splice(below_news..below_news, recipient.unused(&mailing.outgoing().unused));
    if mailing.outgoing().tells_of_site
        && let Some(player) = mailing.outgoing().player
    {
        let is_the_news = matches!(mailing.content(), MailContent::Club(ClubNotice::Site { .. }));
        document.blocks.splice(below_news..below_news, recipient.name_on_site(player, is_the_news));
    }
    if let Some(reason) = &mailing.outgoing().reason {
        document.blocks.splice(..0, [Block::Text(say!(recipient, "moderators-reason")), Block::Quote(reason.clone())]);
    }
    document
}
