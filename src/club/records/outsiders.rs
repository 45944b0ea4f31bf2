//! The players of imported games who are no members. Each is a name alone.

use crate::club::context::Stored;
use crate::club::records::players;
use crate::club::tables::{OUTSIDERS, PLAYERS};
use crate::model::{FullName, Name, Player, PlayerId, digest};
use crate::store::Draft;

/// The outsider of that name, or whoever they have been merged into, or what is left of one who was forgotten.
pub fn find(db: &Draft, name: &FullName) -> Stored<Option<Player>> {
    by_key(db, &name.key())
}

fn by_key(db: &Draft, key: &str) -> Stored<Option<Player>> {
    db.get(OUTSIDERS, digest([key]))?.map(|id| players::successor(db, id)).transpose()
}

/// By what tells them from a member of the same name, such as `outsider-12`.
pub fn numbered(db: &Draft, text: &str) -> Stored<Option<Player>> {
    let Some(number) = text.strip_prefix("outsider-").and_then(|number| number.parse().ok()) else { return Ok(None) };
    Ok(db.get(PLAYERS, PlayerId(number))?.filter(|player| player.is_name_only))
}

/// Lets later imports give the games of a member who is being forgotten to their number, and not to their name.
pub fn keep_nameless(db: &mut Draft, player: &Player) -> Stored {
    match &player.full_name {
        Some(name) if find(db, name)?.is_none() => db.put(OUTSIDERS, digest([name.key()]), &player.id),
        _ => Ok(()),
    }
}

pub fn add(db: &mut Draft, name: &FullName) -> Stored<Player> {
    add_under(db, &name.key(), name.clone())
}

/// One who stands for all of that side whom a file does not name.
pub fn unknown(db: &mut Draft, side: lagmail_rules::Side) -> Stored<Player> {
    // No name's key has a question mark.
    let key = format!("? {side}");
    match by_key(db, &key)? {
        Some(player) => Ok(player),
        None => add_under(db, &key, FullName::given("?")),
    }
}

fn add_under(db: &mut Draft, key: &str, name: FullName) -> Stored<Player> {
    let id = PlayerId(db.next_number("player")?);
    let mut player = Player::new(id, Name::given(format!("outsider-{id}")), None);
    player.full_name = Some(name);
    player.is_name_only = true;
    db.put(OUTSIDERS, digest([key]), &id)?;
    players::save(db, &player)?;
    Ok(player)
}
