//! The moderator's mail to all members, or to all in one tournament.

use super::named::{self, Refusable, Refusal};
use crate::club::context::Context;
use crate::club::outbox;
use crate::club::records::{events, journal, players};
use crate::club::tables::ANNOUNCEMENTS;
use crate::model::{Announcement, Circulation, Deed, Effect, GameId, Setting};

const LONGEST_SUBJECT: usize = 150;
const LONGEST_TEXT: usize = 40_000;

/// The first line is the subject.
fn read(text: &str) -> Option<Announcement> {
    let mut lines = text.trim().lines().map(str::trim_end);
    let subject = lines.next()?.trim_start_matches("Subject:").trim().to_owned();
    let lines: Vec<&str> = lines.collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let paragraphs = paragraphs.map(|lines| lines.join("\n")).collect();
    let fits = (1..=LONGEST_SUBJECT).contains(&subject.chars().count()) && text.chars().count() <= LONGEST_TEXT;
    fits.then_some(Announcement { subject, paragraphs })
}

pub(super) fn announce(cx: &mut Context, text: &str, tournament: Option<&GameId>, dry_run: bool) -> Refusable<Effect> {
    let announcement = read(text).ok_or(Refusal::BadAnnouncement(LONGEST_SUBJECT, LONGEST_TEXT))?;
    let mut members = players::all(&cx.db)?;
    if let Some(id) = tournament {
        let family = events::family(&cx.db, named::tournament(&cx.db, id)?)?;
        members.retain(|player| family.iter().any(|tournament| tournament.has(player.id)));
        members.retain(|player| !cx.config.bans_player(player));
    } else {
        members.retain(|player| cx.config.has_member(player));
    }
    let opted_out = members.extract_if(.., |player| !player.wants(Setting::Announcements)).count();
    let per_day = cx.config.limits.courtesy_per_day().unwrap_or(usize::MAX);
    let circulation = Circulation {
        subject: announcement.subject.clone(),
        recipients: members.iter().map(|player| player.name.clone()).collect(),
        opted_out,
        days: (members.len() > per_day).then(|| members.len().div_ceil(per_day)),
    };
    if dry_run {
        return Ok(Effect::WouldAnnounce(circulation));
    }
    let number = cx.db.next_number("announcement")?;
    cx.db.put(ANNOUNCEMENTS, number, &announcement)?;
    for player in &members {
        outbox::send_announcement(cx, player, number)?;
    }
    journal::record(cx, tournament, Deed::Announced)?;
    Ok(Effect::Announced(circulation))
}
