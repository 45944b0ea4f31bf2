//! From format 1, where a game was one record and a waiting mail held all that it showed, to format 2.
//!
//! The names of tables and the old shapes of records are written out here, since they must never follow the code. A
//! new shape is the model's for as long as that has not changed since format 2, and is written out here as JSON after.

mod games;
mod outbox;

use std::collections::HashMap;

use lagmail_rules::Ending;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::model::{Entrance, Fixture, GameId, PlayerId, Stage, Timekeeping, Tournament};
use crate::store::builder::Builder;
use crate::store::{COUNTERS, Damage, Reader, Result, Table};

/// These tables keep their records as they are.
const UNCHANGED: &str =
    "address alert bookmark budget challenge entry name open playing rating seen sent thinking wake";

#[derive(Deserialize)]
struct OldMeta {
    #[serde(flatten)]
    time: Timekeeping,
    players: u64,
    games: u64,
    challenges: u64,
    mails: u64,
}

#[derive(Deserialize)]
struct OldTournament {
    id: GameId,
    players: Vec<PlayerId>,
    games: Vec<(GameId, [PlayerId; 2], Option<Ending>)>,
}

pub(super) fn run(old: &Reader, new: &mut Builder) -> Result<()> {
    // Format 1 does not note its last commit. But it wrote this record first of all, so a store without it has been cut.
    let meta: OldMeta = old.get(Table::new("meta"), "")?.ok_or(Damage::Altered)?;
    new.put(Table::new("time"), "", &meta.time)?;
    for (series, last) in
        [("challenge", meta.challenges), ("game", meta.games), ("mail", meta.mails), ("player", meta.players)]
    {
        new.put(COUNTERS, series, &last)?;
    }
    for name in UNCHANGED.split(' ') {
        for record in old.scan(Table::<()>::new(name).range("")) {
            let (key, json) = record?;
            new.put_json(&key, &json)?;
        }
    }
    name_tuple(old, new, "player", "leave_taken", ["year", "days"])?;
    name_tuple(old, new, "token", "echo", ["wording", "times"])?;
    let entrances = tournaments(old, new)?;
    games::run(old, new, &entrances)?;
    outbox::run(old, new)
}

/// Copies a table, and gives names to the two parts of one field. A record that cannot be read is carried over as it
/// is, for `lagmail verify` to report.
fn name_tuple(old: &Reader, new: &mut Builder, table: &'static str, field: &str, names: [&str; 2]) -> Result<()> {
    for record in old.scan(Table::<()>::new(table).range("")) {
        let (key, mut json) = record?;
        if let Ok(mut value) = serde_json::from_str::<Value>(&json)
            && let Some(tuple @ Value::Array(_)) = value.get_mut(field)
        {
            *tuple = json!({ names[0]: tuple[0], names[1]: tuple[1] });
            json = value.to_string();
        }
        new.put_json(&key, &json)?;
    }
    Ok(())
}

/// Returns each tournament game's place in its tournament.
fn tournaments(old: &Reader, new: &mut Builder) -> Result<HashMap<GameId, Entrance>> {
    let (table, mut entrances) = (Table::<OldTournament>::new("tournament"), HashMap::new());
    for record in old.scan(table.range("")) {
        let (key, json) = record?;
        let Ok(OldTournament { id, players, games }) = table.decode(&json) else {
            new.put_json(&key, &json)?;
            continue;
        };
        let mut tournament = Tournament::new(id.clone(), players, Stage::Over);
        for (game, players, ending) in games {
            let fixture = tournament.fixtures;
            entrances.insert(game.clone(), Entrance { tournament: id.clone(), fixture, round: 0, title: None });
            let record = Fixture { ending, is_unstarted: false, ..Fixture::new(game, players, 0) };
            new.put(Table::new("fixture"), format!("{id}#{fixture:06}"), &record)?;
            tournament.fixtures += 1;
            tournament.unfinished += u32::from(ending.is_none());
        }
        if tournament.unfinished > 0 {
            tournament.stage = Stage::Running;
            // These began under the rule that a forfeit always scores.
            tournament.present = tournament.players.clone();
        }
        new.put(Table::new("tournament"), id, &tournament)?;
    }
    Ok(entrances)
}
