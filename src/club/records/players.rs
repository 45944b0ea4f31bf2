//! The register of players: their names and addresses.

use std::sync::Arc;

use crate::club::context::{Acted, Context, Stored, require};
use crate::club::records::{full_names, naming};
use crate::club::tables::{ADDRESSES, NAMES, PLAYERS};
use crate::command::USAGE;
use crate::model::{Address, FullName, Name, Names, Player, PlayerId, Problem, Setting, natural_key};
use crate::store::{Draft, Reader};

const RESERVED: &str = "computer moderator admin administrator arbiter lagmail postmaster operator me you anyone nobody yes then or promote push";
/// It leaves room for a number.
const LONGEST_STEM: usize = 14;
const MOST_FORMER_NAMES: usize = 8;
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
    // Those who have been enrolled since the last commit.
    for player in db.changes().to(PLAYERS)?.into_iter().filter_map(|(_, player)| player) {
        if player.address.is_some() && db.committed.get(PLAYERS, player.id).is_ok_and(|old| old.is_none()) {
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

/// By an address, a short name or a full one.
pub fn called(db: &Draft, who: &str) -> Stored<Option<Player>> {
    if let Ok(address) = who.parse() {
        return at(db, &address);
    }
    match (named(db, who)?, who.parse()) {
        (None, Ok(full_name)) => full_names::owner(db, &full_name),
        (found, _) => Ok(found),
    }
}

/// A player whose record cannot be read goes by a number, rather than stop a mail to someone else.
pub fn names(store: &Reader) -> Names {
    let db = Draft::new(store);
    Arc::new(move |id| match successor(&db, id) {
        Ok(player) => player.shown_name(),
        Err(_) => FullName::given(format!("player-{id}")),
    })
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
    let name = free_name(cx, &[stem_of(address)], id)?;
    let player = Player::new(id, name, Some(address.clone()));
    cx.db.put(ADDRESSES, address, &id)?;
    cx.db.put(NAMES, player.name.key(), &id)?;
    save(&mut cx.db, &player)?;
    Ok(player)
}

/// The first of these that is free, or else the first with a number.
fn free_name(cx: &Context, stems: &[String], id: PlayerId) -> Stored<Name> {
    // Numbers start small, and give up on that before a common stem makes the search long.
    let numbered = (2..10).chain(id.0.max(10)..).map(|number| format!("{}{number}", stems[0]));
    for name in stems.iter().cloned().chain(numbered).map(Name::given) {
        if is_free(cx, &name, id)? {
            return Ok(name);
        }
    }
    unreachable!("the numbers do not end")
}

/// Gives a short name that is made from the full one, for an address such as `info@`. The caller saves the player.
pub fn shorten_full_name(cx: &mut Context, player: &mut Player) -> Stored {
    let Some(full_name) = &player.full_name else { return Ok(()) };
    let latin = deunicode::deunicode(full_name.as_str()).to_lowercase().replace('\'', "");
    // As in "Smith, John".
    let in_order = latin.rsplit(',').flat_map(|part| part.split(|c: char| !c.is_ascii_alphabetic()));
    let words: Vec<&str> = in_order.filter(|word| word.len() > 1 && !["dr", "prof"].contains(word)).collect();
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return Ok(()) };
    if words.contains(&player.name.key().as_str()) {
        return Ok(());
    }
    let mut stems = vec![first.chars().take(LONGEST_STEM).collect()];
    if words.len() > 1 {
        stems.push(format!("{first}-{last}").chars().take(LONGEST_STEM + 10).collect());
    }
    let name = free_name(cx, &stems, player.id)?;
    set_name(&mut cx.db, player, name)
}

/// An initial is too short to be a name, so the next word is taken with it.
fn stem_of(address: &Address) -> String {
    let words: Vec<&str> = address.local_part().split(|c: char| !c.is_ascii_alphanumeric()).collect();
    let stem = match words[..] {
        [initial, next, ..] if initial.len() == 1 => format!("{initial}-{next}"),
        [first, ..] => first.to_owned(),
        [] => String::new(),
    };
    let stem: String = stem.chars().take(LONGEST_STEM).collect();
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

/// A guest who takes part in the club's own play is a member from then on.
pub fn end_visit(db: &mut Draft, id: PlayerId) -> Stored {
    let player = get(db, id)?;
    if player.is_guest { save(db, &Player { is_guest: false, ..player }) } else { Ok(()) }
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
    Ok(!is_reserved
        && cx.db.get(NAMES, key)?.is_none_or(|owner| owner == asker)
        && full_names::lookalike(&cx.db, &name.clone().into(), asker)?.is_none())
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
    Ok(set_name(&mut cx.db, player, name)?)
}

fn set_name(db: &mut Draft, player: &mut Player, name: Name) -> Stored {
    let published = published_name(db, player)?;
    keep_former_names(player, published);
    db.delete(NAMES, player.name.key());
    db.put(NAMES, name.key(), &player.id)?;
    player.name = name;
    Ok(())
}

/// The player's short name, if the site may have shown it.
fn published_name(db: &Draft, player: &Player) -> Stored<Option<Name>> {
    let is_published = naming::has_been_told(db, player.id)? && !player.wants(Setting::Private);
    Ok(is_published.then(|| player.name.clone()))
}

fn keep_former_names(player: &mut Player, names: impl IntoIterator<Item = Name>) {
    for name in names {
        player.former_names.retain(|former| former.key() != name.key());
        player.former_names.push(name);
    }
    player.former_names.drain(..player.former_names.len().saturating_sub(MOST_FORMER_NAMES));
}

/// Whether with that name a player could pass for another, for the computer or for the moderator.
fn could_mislead(cx: &Context, name: &FullName, asker: PlayerId) -> Stored<bool> {
    const OFFICES: [&str; 6] = ["computer", "moderator", "administrator", "arbiter", "lagmail", "postmaster"];
    let shapes = name.likenesses();
    let is_like = |shapes: &[String; 2], word: &str| shapes.contains(&FullName::given(word).likenesses()[0]);
    if cx.config.languages.names_for_nobody().any(|stand_in| is_like(&shapes, &stand_in)) {
        return Ok(true);
    }
    for word in name.as_str().split(' ') {
        let shapes = FullName::given(word).likenesses();
        if OFFICES.iter().any(|office| is_like(&shapes, office)) {
            return Ok(true);
        }
    }
    if name.as_str().to_lowercase().starts_with(FORMER) || full_names::lookalike(&cx.db, name, asker)?.is_some() {
        return Ok(true);
    }
    // A short name is one word, so a name with spaces can pass only for one that has hyphens there.
    if name.as_str().contains(' ') {
        let namesake = named(&cx.db, &name.as_str().replace(' ', "-"))?;
        return Ok(namesake.is_some_and(|other| other.id != asker && other.full_name.is_none()));
    }
    for entry in cx.db.committed.readable(NAMES) {
        let (key, owner) = entry?;
        if owner != asker && is_like(&shapes, &key) {
            return Ok(true);
        }
    }
    Ok(named(&cx.db, name.as_str())?.is_some_and(|other| other.id != asker))
}

/// The caller saves the player.
pub fn set_full_name(cx: &mut Context, player: &mut Player, name: Option<FullName>) -> Acted {
    if let Some(name) = &name {
        require(name.suits_a_member(), Problem::BadFullName.about(name.as_str()))?;
        require(!could_mislead(cx, name, player.id)?, Problem::NameTaken.about(name.as_str()))?;
    }
    Ok(full_names::set(&mut cx.db, player, name)?)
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
    if !leaving.is_name_only {
        keep_former_names(staying, leaving.former_names.iter().cloned().chain(published_name(db, leaving)?));
        db.delete(NAMES, leaving.name.key());
        full_names::set(db, &mut leaving.clone(), None)?;
        if staying.full_name.is_none() {
            full_names::set(db, staying, leaving.full_name.clone())?;
        }
    }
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
    if !player.is_name_only {
        cx.db.delete(NAMES, player.name.key());
        full_names::set(&mut cx.db, &mut player.clone(), None)?;
    }
    save(&mut cx.db, &nameless(player.id))
}
