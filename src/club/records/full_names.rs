//! The index of members' full names, by what they look like. Its keys are hashes, so it holds no name.

use crate::club::context::Stored;
use crate::club::tables::{FULL_NAMES, PLAYERS};
use crate::model::{FullName, Player, PlayerId, digest};
use crate::store::Draft;

fn keys(name: &FullName) -> [String; 2] {
    name.likenesses().map(|likeness| digest([likeness]))
}

/// The member of that name, whatever its case, accents and order.
pub fn owner(db: &Draft, name: &FullName) -> Stored<Option<Player>> {
    let Some(id) = db.get(FULL_NAMES, &keys(name)[0])? else { return Ok(None) };
    let player = db.need(PLAYERS, id)?;
    let is_theirs = player.full_name.as_ref().is_some_and(|own| own.key() == name.key());
    Ok(is_theirs.then_some(player))
}

/// The other member whose name could be taken for this one.
pub fn lookalike(db: &Draft, name: &FullName, asker: PlayerId) -> Stored<Option<PlayerId>> {
    for key in keys(name) {
        if let Some(owner) = db.get(FULL_NAMES, key)?.filter(|&owner| owner != asker) {
            return Ok(Some(owner));
        }
    }
    Ok(None)
}

/// The caller has made sure that the name is free, and saves the player.
pub fn set(db: &mut Draft, player: &mut Player, name: Option<FullName>) -> Stored {
    for key in player.full_name.iter().flat_map(keys) {
        if db.get(FULL_NAMES, &key)? == Some(player.id) {
            db.delete(FULL_NAMES, key);
        }
    }
    for key in name.iter().flat_map(keys) {
        db.put(FULL_NAMES, key, &player.id)?;
    }
    player.full_name = name;
    Ok(())
}
