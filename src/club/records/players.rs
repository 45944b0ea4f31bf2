//! The register of players: their names and addresses.

use std::sync::Arc;

use crate::club::context::{Acted, Context, Stored, require};
use crate::club::tables::{ADDRESSES, NAMES, PLAYERS};
use crate::command::USAGE;
use crate::model::{Address, Name, Names, Player, PlayerId, Problem, natural_key};
use crate::store::{Draft, Reader};

const RESERVED: &str = "computer moderator admin administrator arbiter lagmail postmaster operator me you anyone nobody yes then or promote push";
/// How the names of forgotten players begin.
const FORMER: &str = "former-";

pub fn get(db: &Draft, id: PlayerId) -> Stored<Player> {
    if id == PlayerId::COMPUTER { Ok(Player::new(id, Name::given(Name::COMPUTER), None)) } else { db.need(PLAYERS, id) }
}

/// The player, or the one whom they have been merged into.
pub fn successor(db: &Draft, id: PlayerId) -> Stored<Player> {
    let mut player = get(db, id)?;
    while let Some(next) = player.merged_into {
        player = get(db, next)?;
    }
    Ok(player)
}

/// Everyone with an address.
pub fn all(db: &Draft) -> Stored<Vec<Player>> {
    let mut all = Vec::new();
    for entry in db.committed.readable(PLAYERS) {
        let (_, player) = entry?;
        if player.address.is_some() {
            all.push(player);
        }
    }
    all.sort_by_cached_key(|player| natural_key(player.name.as_str()));
    Ok(all)
}

pub fn at(db: &Draft, address: &Address) -> Stored<Option<Player>> {
    db.get(ADDRESSES, address)?.map(|id| get(db, id)).transpose()
}

pub fn named(db: &Draft, name: &str) -> Stored<Option<Player>> {
    let Ok(name) = name.parse::<Name>() else { return Ok(None) };
    db.get(NAMES, name.key())?.map(|id| get(db, id)).transpose()
}

/// By a name or an address.
pub fn called(db: &Draft, who: &str) -> Stored<Option<Player>> {
    match who.parse() {
        Ok(address) => at(db, &address),
        Err(_) => named(db, who),
    }
}

/// A player whose record cannot be read goes by a number, rather than stop a mail to someone else.
pub fn names(store: &Reader) -> Names {
    let db = Draft::new(store);
    Arc::new(move |id| successor(&db, id).map_or_else(|_| Name::given(format!("player-{id}")), |player| player.name))
}

pub fn save(db: &mut Draft, player: &Player) -> Stored {
    db.put(PLAYERS, player.id, player)
}

/// The player at an address. A newcomer is named after the first word of it.
pub fn enrol(cx: &mut Context, address: &Address) -> Stored<Player> {
    if let Some(player) = at(&cx.db, address)? {
        return Ok(player);
    }
    let id = PlayerId(cx.db.next_number("player")?);
    let stem = stem_of(address);
    let mut name = Name::given(&stem);
    // Numbers start small, and give up on that before a common stem makes the search long.
    let mut numbers = (2..10).chain(id.0.max(10)..);
    while !is_free(cx, &name, id)? {
        name = Name::given(format!("{stem}{}", numbers.next().unwrap_or_default()));
    }
    let player = Player::new(id, name, Some(address.clone()));
    cx.db.put(ADDRESSES, address, &id)?;
    cx.db.put(NAMES, player.name.key(), &id)?;
    save(&mut cx.db, &player)?;
    Ok(player)
}

/// An initial is too short to be a name, so the next word is taken with it.
fn stem_of(address: &Address) -> String {
    let words: Vec<&str> = address.local_part().split(|c: char| !c.is_ascii_alphanumeric()).collect();
    let stem = match words[..] {
        [initial, next, ..] if initial.len() == 1 => format!("{initial}-{next}"),
        [first, ..] => first.to_owned(),
        [] => String::new(),
    };
    let stem: String = stem.chars().take(14).collect();
    if stem.parse::<Name>().is_ok() { stem } else { "player".to_owned() }
}

pub fn establish(db: &mut Draft, id: PlayerId) -> Stored {
    let mut player = get(db, id)?;
    if !player.established {
        player.established = true;
        save(db, &player)?;
    }
    Ok(())
}

pub fn set_bouncing(db: &mut Draft, id: PlayerId, is_bouncing: bool) -> Stored {
    let player = get(db, id)?;
    if player.is_bouncing != is_bouncing {
        save(db, &Player { is_bouncing, ..player })?;
    }
    Ok(())
}

pub fn is_banned(cx: &Context, address: &Address) -> Stored<bool> {
    Ok(match at(&cx.db, address)? {
        Some(player) => cx.config.bans_player(&player),
        None => cx.config.bans(address),
    })
}

fn is_free(cx: &Context, name: &Name, asker: PlayerId) -> Stored<bool> {
    let key = name.key();
    let is_reserved = RESERVED.split(' ').any(|word| word == key)
        || key.starts_with(FORMER)
        || USAGE.iter().any(|usage| usage.word.name() == key)
        || cx.config.catalog.knows_word(&key);
    Ok(!is_reserved && cx.db.get(NAMES, key)?.is_none_or(|owner| owner == asker))
}

/// In many fonts `aIice` is `alice`, and `rnax` is `max`.
fn looks_like_another(cx: &Context, name: &Name, asker: PlayerId) -> Stored<bool> {
    let shape = |key: &str| key.replace(['i', '1'], "l").replace('0', "o").replace("rn", "m").replace('_', "-");
    let wanted = shape(&name.key());
    for entry in cx.db.committed.readable(NAMES) {
        let (key, owner) = entry?;
        if owner != asker && shape(&key) == wanted {
            return Ok(true);
        }
    }
    Ok(RESERVED.split(' ').any(|word| shape(word) == wanted))
}

/// The caller saves the player.
pub fn rename(cx: &mut Context, player: &mut Player, name: Name) -> Acted {
    require(
        is_free(cx, &name, player.id)? && !looks_like_another(cx, &name, player.id)?,
        Problem::NameTaken.about(name.as_str()),
    )?;
    cx.db.delete(NAMES, player.name.key());
    cx.db.put(NAMES, name.key(), &player.id)?;
    player.name = name;
    Ok(())
}

/// The address is free, or the player's already. The caller saves the player.
pub fn add_address(db: &mut Draft, player: &mut Player, address: Address, as_main: bool) -> Stored {
    db.put(ADDRESSES, &address, &player.id)?;
    let displaced = if as_main { player.address.replace(address) } else { Some(address) };
    if let Some(alias) = displaced
        && !player.aliases.contains(&alias)
    {
        player.aliases.push(alias);
    }
    player.aliases.retain(|alias| Some(alias) != player.address.as_ref());
    Ok(())
}

/// The address no longer counts as the player's. The caller saves the player.
pub fn drop_alias(db: &mut Draft, player: &mut Player, alias: &Address) {
    db.delete(ADDRESSES, alias);
    player.aliases.retain(|other| other != alias);
    player.former_addresses.push(alias.clone());
}

/// Gives all of one player's addresses to another, and leaves a record that only points to them.
pub fn merge(db: &mut Draft, leaving: &Player, staying: &mut Player) -> Stored {
    for address in leaving.addresses() {
        add_address(db, staying, address.clone(), false)?;
    }
    db.delete(NAMES, leaving.name.key());
    save(db, staying)?;
    save(db, &Player { merged_into: Some(staying.id), ..nameless(leaving.id) })
}

fn nameless(id: PlayerId) -> Player {
    Player::new(id, Name::given(format!("{FORMER}{id}")), None)
}

/// Leaves of a player only a number, for the games that name them.
pub fn erase(cx: &mut Context, player: &Player) -> Stored {
    for address in player.addresses() {
        cx.db.delete(ADDRESSES, address);
        cx.started_games.forgotten.push(address.clone());
    }
    cx.db.delete(NAMES, player.name.key());
    save(&mut cx.db, &nameless(player.id))
}
