//! The moderator's listings. He may be a player too, so of a running game they give only what both sides know.

use std::collections::BTreeSet;

use jiff::Timestamp;
use lagmail_rules::Side;
use serde_json::json;

use super::orders::Obeyed;
use super::{Club, Stored};
use crate::model::{GameId, GameRecord, Happening, Notice, Occasion, Table, Topic};
use crate::store::tables::{CHALLENGES, GAMES, OUTBOX, PLAYERS, PLAYING, RUNNING};

const GAME_COLUMNS: &[&str] = &["id", "white", "black", "rules", "move", "state", "deadline"];

fn stamp(time: Timestamp) -> String {
    format!("{time:.0}")
}

impl Club<'_> {
    pub(super) fn totals(&self) -> Vec<Table> {
        let store = self.db.store;
        let mut table = Table::new("club", &["players", "running_games", "open_challenges", "outbox", "inbox_read"]);
        let counts = [store.count(PLAYERS), store.count(RUNNING), store.count(CHALLENGES), store.count(OUTBOX)];
        table.push(json!([counts[0], counts[1], counts[2], counts[3], stamp(self.meta.last_read)]));
        vec![table]
    }

    pub(super) fn all_games(&self, finished_too: bool) -> Stored<Vec<Table>> {
        let mut table = Table::new("games", GAME_COLUMNS);
        if finished_too {
            self.db.store.iter(GAMES).try_for_each(|entry| self.add_game(&mut table, &entry?.1))?;
        } else {
            self.db
                .store
                .iter(RUNNING)
                .try_for_each(|entry| self.add_game(&mut table, &self.db.need(GAMES, entry?.1)?))?;
        }
        Ok(vec![table])
    }

    fn add_game(&self, table: &mut Table, record: &GameRecord) -> Stored<()> {
        let name = |side| self.player(record.players[side]).map(|player| player.name);
        let state = match (record.game.ending(), record.game.mover()) {
            (Some(ending), _) => format!("{} ({})", ending.score(), ending.reason),
            (_, mover) => {
                format!("{} to move{}", mover.unwrap_or(Side::White), if record.clock.paused { ", paused" } else { "" })
            }
        };
        let deadline =
            record.game.mover().and_then(|mover| record.clock.deadline(mover)).map(|time| stamp(self.wall_time(time)));
        let number = record.game.turns().last().map(|turn| turn.number);
        table.push(json!([
            record.id,
            name(Side::White)?,
            name(Side::Black)?,
            record.terms().to_string(),
            number,
            state,
            deadline
        ]));
        Ok(())
    }

    pub(super) fn all_players(&self) -> Stored<Vec<Table>> {
        let mut table = Table::new("players", &["name", "address", "aliases", "games", "state"]);
        for entry in self.db.store.iter(PLAYERS) {
            let (_, player) = entry?;
            let state = match player.leave_until {
                _ if player.address.is_none() => continue,
                _ if player.banned => "banned",
                Some(until) if until > self.now() => "on leave",
                _ if player.established => "member",
                _ => "has not answered",
            };
            let aliases: Vec<&str> = player.aliases.iter().map(|alias| alias.as_str()).collect();
            table.push(json!([
                player.name,
                player.address,
                aliases.join(" "),
                self.db.group(PLAYING, player.id)?.len(),
                state
            ]));
        }
        Ok(vec![table])
    }

    pub(super) fn show(&mut self, id: &GameId, reveal: bool) -> Obeyed {
        let mut record = self.named_game(id)?;
        let over = record.game.ending().is_some();
        if reveal && !over {
            self.announce(&mut record, "looked at the hidden moves and mails")?;
        }
        let open = reveal || over;
        let mut game = Table::new("game", GAME_COLUMNS);
        self.add_game(&mut game, &record)?;

        let mut turns = Table::new("turns", &["move", "side", "steps"]);
        let views = Side::BOTH.map(|side| record.game.view(side));
        for (index, turn) in record.game.turns().iter().enumerate() {
            // What both know of a turn is what its victim has been told of it.
            let steps = match views[!turn.side].turns.get(index) {
                _ if open => turn.spell_tries(),
                Some(seen) if seen.hidden => format!("hidden {}", seen.turn.spell_tries()).trim_end().to_owned(),
                Some(seen) => seen.turn.spell_tries(),
                None => continue,
            };
            turns.push(json!([turn.number, turn.side, steps]));
        }

        let mut history = Table::new("history", &["time", "event"]);
        for entry in &record.log {
            let event = match &entry.what {
                Happening::Public(text) => text.clone(),
                Happening::Tries { side, judged, ended_turn } if open => {
                    format!("{side}'s mail: {judged} judged{}", if *ended_turn { ", which ended the turn" } else { "" })
                }
                Happening::Tries { side, ended_turn: true, .. } => format!("{side}'s mail ended the turn"),
                Happening::Refused { side, cause } if open => format!("{side}'s mail did nothing: {cause}"),
                _ => continue,
            };
            history.push(json!([stamp(entry.at), event]));
        }
        let mut position = Table::new("position", &["board"]);
        position.push(json!([record.game.true_board().to_string()]));
        Ok([game, turns, history].into_iter().chain(open.then_some(position)).collect())
    }

    pub(super) fn waiting_mail(&mut self, reveal: bool) -> Stored<Vec<Table>> {
        let mut table = Table::new("outbox", &["id", "to", "kind", "game", "queued"]);
        let mut revealed = BTreeSet::new();
        for entry in self.db.store.iter(OUTBOX) {
            let (_, outgoing) = entry?;
            let known_to_both = matches!(
                outgoing.notice,
                Notice::Turn { occasion: Occasion::New | Occasion::Reminder, .. }
                    | Notice::Waiting { first: true, .. }
                    | Notice::News { topic: Topic::Moderator | Topic::Draw, .. }
            );
            let game = outgoing.notice.game();
            if let Some(game) = game.filter(|_| !known_to_both)
                && self.db.has(RUNNING, game)?
            {
                if !reveal {
                    continue;
                }
                revealed.insert(game.clone());
            }
            table.push(json!([
                outgoing.public_id(),
                outgoing.to,
                outgoing.notice.kind(),
                game,
                stamp(outgoing.queued)
            ]));
        }
        for id in revealed {
            self.announce(&mut self.db.need(GAMES, id)?, "looked at the list of this game's unsent mail")?;
        }
        Ok(vec![table])
    }
}
