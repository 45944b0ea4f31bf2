//! Who and what may be on the public site, and telling the members that there is one.

use lagmail_rules::Reason;

use crate::club::context::{Context, Stored};
use crate::club::{outbox, players, wakes};
use crate::config::Config;
use crate::model::{ClubNotice, GameHead, Player, PlayerId, SiteRecord, Wake};
use crate::store::{Draft, Table};

pub const SITE: Table<SiteRecord> = Table::new("site");

/// Whether a player's name and casual games stay off the site. A banned one could not ask for that.
pub fn withholds_games(player: &Player, config: &Config) -> bool {
    player.is_private || player.address.is_none() || config.bans_player(player)
}

/// Whether a game has a page on the site that the daemon keeps.
pub(super) fn shows(cx: &Context, head: &GameHead) -> bool {
    let withholds = |player: PlayerId| {
        player != PlayerId::COMPUTER
            && !players::get(&cx.db, player).is_ok_and(|player| !withholds_games(&player, cx.config))
    };
    cx.config.site.is_some() && is_public(head, withholds)
}

/// A tournament's game is public whatever its players wish, and an aborted one never.
pub fn is_public(head: &GameHead, withholds: impl Fn(PlayerId) -> bool) -> bool {
    let is_aborted = head.ending().is_some_and(|ending| ending.reason == Reason::Aborted);
    !is_aborted && (head.tournament.is_some() || !head.players.into_iter().any(withholds))
}

/// The first time, tells those who are members by then. Returns how many are not yet named on the site.
pub(super) fn open_site(cx: &mut Context) -> Stored<usize> {
    let mut members = players::all(&cx.db)?;
    members.retain(|player| player.established && !player.is_private);
    if cx.db.has(SITE, "")? {
        return Ok(members.iter().filter(|player| player.awaits_site).count());
    }
    cx.db.put(SITE, "", &SiteRecord::default())?;
    // Whoever publishes by hand chooses when to do so again.
    let days = cx.config.site.as_ref().map_or(0, |site| site.wait_days);
    for player in &mut members {
        player.awaits_site = true;
        players::save(&mut cx.db, player)?;
        if !withholds_games(player, cx.config) {
            outbox::send(cx, player, ClubNotice::Site { days })?;
        }
    }
    Ok(members.len())
}

/// The news of the site has been sent to a player.
pub(super) fn note_told(cx: &mut Context, player: PlayerId, days: u16) -> Stored {
    if days == 0 {
        return end_wait(&mut cx.db, player);
    }
    wakes::set(&mut cx.db, &Wake::Site(player), cx.calendar.in_days(days))
}

pub(super) fn end_wait(db: &mut Draft, player: PlayerId) -> Stored {
    let player = Player { awaits_site: false, ..players::get(db, player)? };
    players::save(db, &player)
}

pub(super) fn note_restore(db: &mut Draft) -> Stored {
    let Some(SiteRecord { edition }) = db.get(SITE, "")? else { return Ok(()) };
    db.put(SITE, "", &SiteRecord { edition: edition + 1 })
}
