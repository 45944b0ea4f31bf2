//! The moderator's mail to all members, or to all in one tournament.

use super::named::{self, Obeyed, Refusal};
use crate::club::context::Context;
use crate::club::{journal, outbox, players, tournaments};
use crate::model::{Announcement, Deed, GameId, count};

const LONGEST_SUBJECT: usize = 150;
const LONGEST_TEXT: usize = 40_000;

/// The first line is the subject.
fn read(text: &str) -> Option<Announcement> {
    let mut lines = text.trim_start_matches('\u{feff}').trim().lines().map(str::trim_end);
    let subject = lines.next()?.trim_start_matches("Subject:").trim().to_owned();
    let lines: Vec<&str> = lines.collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let paragraphs = paragraphs.map(|lines| lines.join("\n")).collect();
    let fits = (1..=LONGEST_SUBJECT).contains(&subject.chars().count()) && text.chars().count() <= LONGEST_TEXT;
    fits.then_some(Announcement { subject, paragraphs })
}

pub(super) fn announce(cx: &mut Context, text: &str, tournament: Option<&GameId>, dry_run: bool) -> Obeyed {
    let announcement = read(text).ok_or(Refusal::BadAnnouncement(LONGEST_SUBJECT, LONGEST_TEXT))?;
    let mut members = players::all(&cx.db)?;
    members.retain(|player| player.established && !cx.config.bans_player(player));
    if let Some(id) = tournament {
        let family = tournaments::family(&cx.db, named::tournament(cx, id)?)?;
        members.retain(|player| family.iter().any(|tournament| tournament.has(player.id)));
    }
    let opted_out = members.extract_if(.., |player| player.refuses_announcements).count();
    let mut summary =
        format!("{:?} to {} ({opted_out} opted out)", announcement.subject, count(members.len(), "player"));
    if let Some(per_day) = cx.config.limits.courtesy_per_day().filter(|&per_day| per_day < members.len()) {
        summary += &format!(", over {} or more within the quota", count(members.len().div_ceil(per_day), "day"));
    }
    if dry_run {
        let names: Vec<&str> = members.iter().map(|player| player.name.as_str()).collect();
        return Ok(format!("would send {summary}: {}", names.join(", ")));
    }
    let number = cx.db.next_number("announcement")?;
    cx.db.put(outbox::ANNOUNCEMENTS, number, &announcement)?;
    for player in &members {
        outbox::send_announcement(cx, player, number)?;
    }
    journal::record(cx, tournament, Deed::Announced)?;
    Ok(format!("sending {summary}"))
}
