//! The open invitations and seeks.

use lagmail_rules::Side;

use crate::club::context::{Context, Stored};
use crate::club::records::wakes;
use crate::club::tables::{CHALLENGES, OPEN};
use crate::model::{Challenge, PlayerId, Terms, Wake};
use crate::store::Draft;

const SEEKS: &str = "seek";

fn index_keys(challenge: &Challenge) -> [String; 2] {
    let other = challenge.to.map_or(SEEKS.to_owned(), |to| to.to_string());
    [challenge.from.to_string(), other].map(|owner| format!("{owner}/{:012}", challenge.id))
}

fn indexed_under(db: &Draft, owner: &str) -> Stored<Vec<Challenge>> {
    db.starting_with(OPEN, format!("{owner}/"))?.iter().map(|id| db.need(CHALLENGES, id)).collect()
}

pub fn get(db: &Draft, id: u64) -> Stored<Option<Challenge>> {
    db.get(CHALLENGES, id)
}

/// The player's own, and the invitations to them.
pub fn of_player(db: &Draft, player: PlayerId) -> Stored<Vec<Challenge>> {
    indexed_under(db, &player.to_string())
}

pub fn made_by(db: &Draft, player: PlayerId) -> Stored<Vec<Challenge>> {
    let mut own = of_player(db, player)?;
    own.retain(|challenge| challenge.from == player);
    Ok(own)
}

/// Oldest first.
pub fn seeks(db: &Draft) -> Stored<Vec<Challenge>> {
    indexed_under(db, SEEKS)
}

pub fn open(
    cx: &mut Context,
    from: PlayerId,
    to: Option<PlayerId>,
    terms: Terms,
    side: Option<Side>,
) -> Stored<Challenge> {
    let expires = cx.calendar.in_days(cx.config.club.invitation_days);
    let challenge = Challenge { id: cx.db.next_number("challenge")?, from, to, terms, side, expires };
    keep(&mut cx.db, &challenge)?;
    Ok(challenge)
}

fn keep(db: &mut Draft, challenge: &Challenge) -> Stored {
    wakes::set(db, &Wake::Challenge(challenge.id), challenge.expires)?;
    for key in index_keys(challenge) {
        db.put(OPEN, key, &challenge.id)?;
    }
    db.put(CHALLENGES, challenge.id, challenge)
}

/// Makes one player's challenges and invitations another's. Those between the two are closed.
pub fn hand_over(db: &mut Draft, from: PlayerId, to: PlayerId) -> Stored {
    let replace = |player| if player == from { to } else { player };
    for old in of_player(db, from)? {
        close(db, &old);
        let new = Challenge { from: replace(old.from), to: old.to.map(replace), ..old };
        if new.to != Some(new.from) {
            keep(db, &new)?;
        }
    }
    Ok(())
}

pub fn close(db: &mut Draft, challenge: &Challenge) {
    wakes::clear(db, &Wake::Challenge(challenge.id), challenge.expires);
    for key in index_keys(challenge) {
        db.delete(OPEN, key);
    }
    db.delete(CHALLENGES, challenge.id);
}

pub fn close_all_of(db: &mut Draft, player: PlayerId) -> Stored {
    for challenge in of_player(db, player)? {
        close(db, &challenge);
    }
    Ok(())
}
