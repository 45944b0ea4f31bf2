//! Who and what may be on the public site, and telling the members that there is one.

use lagmail_rules::Reason;

use crate::club::context::{Context, Stored};
use crate::club::naming::{self, SITE};
use crate::club::{outbox, players};
use crate::config::Config;
use crate::model::{ClubNotice, GameHead, Player, PlayerId, SiteRecord};
use crate::store::Draft;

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

/// Opens the site if it is new. Returns how many members are not yet named on it.
pub(super) fn open_site(cx: &mut Context) -> Stored<usize> {
    if !cx.db.has(SITE, "")? {
        cx.db.put(SITE, "", &SiteRecord::default())?;
    }
    tell_members(cx)
}

/// Writes to the members whom no other mail is telling of the site. Returns how many are not yet named on it.
pub(super) fn tell_members(cx: &mut Context) -> Stored<usize> {
    let mut unnamed = 0;
    for listed in players::all(&cx.db)? {
        let player = players::get(&cx.db, listed.id)?;
        tell(cx, &player)?;
        let would_be_named = player.established && !withholds_games(&player, cx.config);
        unnamed += usize::from(would_be_named && !naming::has_been_told(&cx.db, player.id)?);
    }
    Ok(unnamed)
}

/// The same for those whom the input in hand has made members, such as the entrants of a later tournament.
pub(super) fn tell_new_members(cx: &mut Context) -> Stored {
    for player in cx.db.changes().to(players::PLAYERS)?.into_iter().filter_map(|(_, player)| player) {
        tell(cx, &player)?;
    }
    Ok(())
}

fn tell(cx: &mut Context, player: &Player) -> Stored {
    // Whoever publishes by hand chooses when to do so again.
    let days = cx.config.site.as_ref().map_or(0, |site| site.wait_days);
    if naming::needs_telling(cx, player)? { outbox::send(cx, player, ClubNotice::Site { days }) } else { Ok(()) }
}

pub(super) fn note_restore(db: &mut Draft) -> Stored {
    let Some(SiteRecord { edition }) = db.get(SITE, "")? else { return Ok(()) };
    db.put(SITE, "", &SiteRecord { edition: edition + 1 })
}
