//! All that the club holds about one person.

use serde_json::{Map, Value, json};

use super::lists;
use crate::club::context::Stored;
use crate::club::moderator;
use crate::club::records::{challenges, events, games, players};
use crate::club::tables::{JOURNAL, TRACE};
use crate::model::{Deed, Dossier, GameHead, Player, Traced};
use crate::store::Draft;

#[derive(Clone, Copy, PartialEq)]
pub enum Asker {
    Themselves,
    /// They may be an opponent, and so learn of a running game only what both sides know.
    Moderator,
}

pub(super) fn of(db: &Draft, player: &Player, asker: Asker) -> Stored<Dossier> {
    let mut running = Vec::new();
    for head in games::of_player(db, player.id)? {
        running.push(running_game(db, &head, player, asker)?);
    }
    let mut tournaments = Vec::new();
    for tournament in events::all(db)?.iter().filter(|tournament| tournament.players.contains(&player.id)) {
        tournaments.push(json!({ "id": tournament.id, "withdrawn": !tournament.has(player.id) }));
    }
    let (names, mut open) = (players::names(&db.committed), Vec::new());
    for challenge in challenges::of_player(db, player.id)? {
        let (from, to) = (names(challenge.from), challenge.to.map(|to| names(to)));
        open.push(json!({ "from": from, "to": to, "terms": challenge.terms.to_string() }));
    }
    let mut ratings = Map::new();
    for (pool, rating) in lists::ratings_of(db, player.id)? {
        let figures =
            json!({ "rating": rating.rounded(), "deviation": rating.deviation.round(), "games": rating.games });
        ratings.insert(pool.to_string(), figures);
    }
    let finished: Vec<_> = games::finished_by(db, player.id)?.into_iter().rev().map(|head| head.id).collect();
    let mut its_games = games::ids_of_player(db, player.id)?;
    its_games.extend(finished.iter().cloned());
    its_games.sort();

    let mut orders = Vec::new();
    for entry in db.committed.readable(JOURNAL) {
        let (_, entry) = entry?;
        let is_of_their_game = entry.about.as_ref().is_some_and(|game| its_games.binary_search(game).is_ok());
        let is_about_them = entry.deed.player() == Some(player.id) || is_of_their_game;
        if is_about_them || entry.by == Some(player.id) {
            let deed = name_of(&entry.deed);
            let is_own = entry.by == Some(player.id);
            orders.push(json!({
                "time": entry.at, "about": entry.about, "order": deed, "reason": entry.reason, "given_by_them": is_own,
            }));
        }
    }

    let records = [
        ("player", record(player, asker)),
        ("ratings", ratings.into()),
        ("running_games", running.into()),
        ("challenges", open.into()),
        ("tournaments", tournaments.into()),
        ("orders", orders.into()),
        ("mail", mail(db, player, asker)?.into()),
    ];
    let records = records.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    Ok(Dossier { records, finished_games: lists::transcripts(db, finished) })
}

/// The player's record as it is stored, so that no new field can be left out.
fn record(player: &Player, asker: Asker) -> Value {
    let mut player = player.clone();
    if asker == Asker::Moderator {
        // Each changes with a mail in mid-turn.
        player.last_ignored = None;
        player.footers.clear();
    }
    json!(player)
}

/// Without its details, which may be about somebody else.
fn name_of(deed: &Deed) -> Value {
    match json!(deed) {
        Value::Object(variant) => json!(variant.keys().next()),
        name => name,
    }
}

fn running_game(db: &Draft, head: &GameHead, player: &Player, asker: Asker) -> Stored<Value> {
    let Some(seat) = head.seat_of(player.id) else { return Ok(Value::Null) };
    let mut game = json!({
        "id": head.id,
        "side": seat.side(),
        "opponent": players::names(&db.committed)(seat.opponent().player()),
        "terms": games::terms(db, head)?.to_string(),
        "started": head.started,
    });
    let sealed = games::sealed(db, head)?;
    let mut turns = Vec::new();
    if asker == Asker::Themselves {
        for seen in sealed.view(seat).turns() {
            turns.push(json!([seen.turn.number, seen.turn.side, seen.turn.spell_tries()]));
        }
        game["private"] = json!(games::private(db, seat)?);
    } else if let Some(broadcast) = sealed.broadcast() {
        for turn in broadcast.game().turns() {
            turns.push(json!([turn.number, turn.side, turn.spell_tries()]));
        }
    }
    game["known_turns"] = turns.into();
    Ok(game)
}

fn mail(db: &Draft, player: &Player, asker: Asker) -> Stored<Vec<Value>> {
    let mut mails = Vec::new();
    for entry in db.committed.readable(TRACE) {
        let (_, entry) = entry?;
        // Somebody else may have written with the player's token.
        let is_theirs = |address| player.has_address(address) || player.former_addresses.contains(address);
        if entry.player != Some(player.id) || !entry.address.as_ref().is_none_or(is_theirs) {
            continue;
        }
        let may_be_secret = asker == Asker::Moderator && entry.secret;
        if may_be_secret && !moderator::secret_games(db, entry.game.as_ref(), entry.player, entry.at)?.is_empty() {
            continue;
        }
        let (direction, fate) = match &entry.what {
            Traced::In(handling) => ("in", json!(handling)),
            Traced::Out(kind, delivery) => ("out", json!([kind, delivery])),
        };
        mails.push(json!({
            "time": entry.at, "direction": direction, "address": entry.address, "game": entry.game, "fate": fate,
        }));
    }
    Ok(mails)
}
