//! Who and what may be on the public site, and telling the members that there is one.

use std::collections::HashMap;

use lagmail_rules::Reason;

use crate::club::context::{Context, Stored};
use crate::club::outbox;
use crate::club::records::naming;
use crate::club::records::players;
use crate::club::tables::{PLAYERS, SITE};
use crate::config::Config;
use crate::model::{ClubNotice, GameHead, Player, PlayerId, SiteRecord};
use crate::store::Draft;

/// Decides which games the site shows. It reads each player once, however many games it is asked about.
pub(super) struct Publicity<'a> {
    db: &'a Draft,
    config: &'a Config,
    withholds: HashMap<PlayerId, bool>,
}

impl<'a> Publicity<'a> {
    pub fn new(db: &'a Draft, config: &'a Config) -> Publicity<'a> {
        Publicity { db, config, withholds: HashMap::from([(PlayerId::COMPUTER, false)]) }
    }

    /// A tournament's game is public whatever its players wish, and an aborted one never.
    pub fn shows(&mut self, head: &GameHead) -> bool {
        if head.ending().is_some_and(|ending| ending.reason == Reason::Aborted) {
            return false;
        }
        head.tournament.is_some() || !head.players.into_iter().any(|player| self.withholds(player))
    }

    fn withholds(&mut self, id: PlayerId) -> bool {
        *self.withholds.entry(id).or_insert_with(|| match players::get(self.db, id) {
            Ok(player) => naming::withholds_games(&player, self.config),
            // Their wish is not known.
            Err(_) => true,
        })
    }
}

/// Whether a game has a page on the site that the daemon keeps.
pub(super) fn has_page(cx: &Context, head: &GameHead) -> bool {
    cx.config.site.is_some() && Publicity::new(&cx.db, cx.config).shows(head)
}

/// Who gets a mail that only tells of the site.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Whom {
    All,
    AllButImported,
}

/// Opens the site if it is new. Returns how many members are not yet named on it.
pub(super) fn open_site(cx: &mut Context, whom: Whom) -> Stored<usize> {
    note_site(&mut cx.db)?;
    tell_members(cx, whom)
}

/// From now on, a member's next mail tells them of the site.
pub(super) fn note_site(db: &mut Draft) -> Stored {
    if db.has(SITE, "")? { Ok(()) } else { db.put(SITE, "", &SiteRecord::default()) }
}

/// Writes to the members whom no other mail is telling of the site. Returns how many are not yet named on it.
pub(super) fn tell_members(cx: &mut Context, whom: Whom) -> Stored<usize> {
    let mut unnamed = 0;
    for listed in players::all(&cx.db)? {
        let player = players::get(&cx.db, listed.id)?;
        if whom == Whom::All || !naming::waits_for_next_mail(&cx.db, player.id)? {
            tell(cx, &player)?;
        }
        if naming::would_name(&player, cx.config) && !naming::has_been_told(&cx.db, player.id)? {
            unnamed += 1;
        }
    }
    Ok(unnamed)
}

/// The same for those whom the input in hand has made members, such as the entrants of a later tournament.
pub(super) fn tell_new_members(cx: &mut Context) -> Stored {
    for player in cx.db.changes().to(PLAYERS)?.into_iter().filter_map(|(_, player)| player) {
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
