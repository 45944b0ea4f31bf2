//! Which messages, boards and tables make up each kind of mail.

mod club;
mod desk;
mod done;
mod events;
mod finished;
mod help;
mod lessons;
mod lists;
mod private;
mod reading;
mod review;
mod running;
mod sheet;
mod story;
mod voice;

use jiff::Timestamp;
use lagmail_rules::Catalog;

use super::document::{Block, Document};
use crate::model::{ClubNotice, Content, EndNotice, Mailing};
use crate::words::say;
pub use lessons::{RULES_WORDS, variants_table};
pub(super) use voice::Voice;

pub(super) fn document(mailing: &Mailing, voice: &Voice, catalog: &Catalog, now: Timestamp) -> Document {
    let waited = now.duration_since(mailing.outgoing().queued).as_secs().max(0);
    let mut document = match mailing.content() {
        Content::Seat(sheet, notice) => running::document(&sheet::Page::new(sheet, voice, waited), notice),
        Content::Bundle(bundle, sheets) => desk::document(voice, bundle, sheets, waited),
        Content::Finished(transcript, side, EndNotice::Result { rating, said, is_on_site, .. }) => {
            finished::result(voice, transcript, *side, *rating, said.as_deref(), *is_on_site)
        }
        Content::Finished(transcript, side, EndNotice::Corrected { from, rating }) => {
            finished::corrected(voice, transcript, *side, *from, *rating)
        }
        Content::Finished(transcript, _, EndNotice::Replay) => finished::replay(voice, transcript),
        Content::Finished(transcript, side, EndNotice::Review) => review::document(voice, transcript, *side),
        Content::List(listing) => lists::document(voice, listing),
        Content::Club(notice) => club::document(voice, catalog, notice),
    };
    // It belongs with what was done, so it goes above the first board.
    let is_further = |block: &Block| matches!(block, Block::Board(_) | Block::Section(_) | Block::Table(_));
    let below_news = document.blocks.iter().position(is_further).unwrap_or(document.blocks.len());
    document.blocks.splice(below_news..below_news, voice.unused(&mailing.outgoing().unused));
    if let Some(player) = mailing.outgoing().player.filter(|_| mailing.outgoing().tells_of_site) {
        let is_the_news = matches!(mailing.content(), Content::Club(ClubNotice::Site { .. }));
        document.blocks.splice(below_news..below_news, voice.name_on_site(player, is_the_news));
    }
    if let Some(reason) = &mailing.outgoing().reason {
        document.blocks.splice(..0, [Block::Text(say!(voice, "moderators-reason")), Block::Quote(reason.clone())]);
    }
    document
}
