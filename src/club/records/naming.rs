//! Nobody is named on the site before a mail has told them so, and under which name.

use crate::club::context::{Context, Stored};
use crate::club::records::wakes;
use crate::club::tables::{SITE, TOLD, Telling};
use crate::config::Config;
use crate::model::{Player, PlayerId, Setting, Wake};
use crate::store::Draft;

/// Whether a player's name and casual games stay off the site. A banned one could not ask for that.
pub fn withholds_games(player: &Player, config: &Config) -> bool {
    player.wants(Setting::Private) || player.is_forgotten() || config.bans_player(player)
}

/// Whether the site names a player, once they have been told so.
pub fn would_name(player: &Player, config: &Config) -> bool {
    player.established && !withholds_games(player, config)
}

pub fn has_been_told(db: &Draft, player: PlayerId) -> Stored<bool> {
    Ok(db.get(TOLD, player)? == Some(Telling::Done))
}

pub fn needs_telling(cx: &Context, player: &Player) -> Stored<bool> {
    Ok(would_name(player, cx.config)
        && cx.db.has(SITE, "")?
        && matches!(cx.db.get(TOLD, player.id)?, None | Some(Telling::ByNextMail)))
}

pub fn waits_for_next_mail(db: &Draft, player: PlayerId) -> Stored<bool> {
    Ok(db.get(TOLD, player)? == Some(Telling::ByNextMail))
}

/// As [`reset`], but they get no mail for this alone.
pub fn leave_to_next_mail(db: &mut Draft, player: PlayerId) -> Stored {
    db.put(TOLD, player, &Telling::ByNextMail)
}

/// Returns whether the mail that is being queued for a player must tell them.
pub fn begin_telling(cx: &mut Context, player: &Player) -> Stored<bool> {
    let is_needed = needs_telling(cx, player)?;
    if is_needed {
        cx.db.put(TOLD, player.id, &Telling::UnderWay)?;
    }
    Ok(is_needed)
}

/// Such a mail has been sent, and gives them so many days to answer.
pub fn note_sent(cx: &mut Context, player: PlayerId, days: u16) -> Stored {
    if days == 0 {
        return end_wait(&mut cx.db, player);
    }
    wakes::set(&mut cx.db, &Wake::Site(player), cx.calendar.in_days(days))
}

pub fn end_wait(db: &mut Draft, player: PlayerId) -> Stored {
    if db.get(TOLD, player)? == Some(Telling::UnderWay) { db.put(TOLD, player, &Telling::Done) } else { Ok(()) }
}

/// The player is not named until they have been told anew.
pub fn reset(db: &mut Draft, player: PlayerId) {
    db.delete(TOLD, player);
}
