//! Games: listed, one in detail, and as PGN.

use std::io::Write;

use lagmail_rules::Side;
use serde_json::{Value, json};

use super::{Inspector, Report, filter, stamp};
use crate::club::moderator::Refusal;
use crate::club::{Stored, games, listings, players};
use crate::model::{GameFilter, GameHead, GameId, Happening, MoveEvent, SealedGame, Table, Truth};
use crate::notice::pgn;
use crate::store::{Draft, Reader};
use crate::words::{Words, say};

const GAME_COLUMNS: &[&str] = &["id", "white", "black", "rules", "move", "state", "deadline"];

/// Streams out every finished game. One that cannot be read leaves a comment line in its place.
pub fn export_pgn(store: &Reader, filter: &GameFilter, out: &mut dyn Write) -> anyhow::Result<()> {
    let (db, names) = (Draft::new(store), players::names(store));
    for id in filter::games(&db, filter, true)?? {
        match listings::transcript(&db, &id) {
            Ok(Some(transcript)) => out.write_all(pgn::write(&transcript, &names).as_bytes())?,
            Ok(None) => {}
            Err(error) if error.is_local() => writeln!(out, "% Game {id} cannot be read, and is left out.\n")?,
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

impl Inspector {
    pub(super) fn games(&self, finished_too: bool, filter: &GameFilter) -> Stored<Report> {
        let ids = match filter::games(&self.db, filter, finished_too || filter.state.is_some())? {
            Ok(ids) => ids,
            Err(refusal) => return Ok(refusal.into()),
        };
        let mut table = Table::new("games", GAME_COLUMNS);
        for id in ids {
            table.push(match games::get(&self.db, &id).and_then(|head| self.game_row(&head)) {
                Err(error) if error.is_local() => self.damaged_row(&id)?,
                row => row?,
            });
        }
        Ok(table.into())
    }

    fn game_row(&self, head: &GameHead) -> Stored<Value> {
        let [white, black] = head.players.map(|player| (self.names)(player));
        let state = match head.ending() {
            Some(ending) => format!("{} ({})", ending.score(), ending.reason),
            None => format!("{} to move{}", head.progress.side, if head.clock.paused { ", paused" } else { "" }),
        };
        let deadline = head.mover().and_then(|mover| head.clock.public_deadline_at(mover, self.calendar.now()));
        let deadline = deadline.map(|deadline| stamp(self.calendar.wall_time(deadline)));
        let terms = games::terms(&self.db, head)?.to_string();
        Ok(json!([head.id, white, black, terms, head.progress.number, state, deadline]))
    }

    fn damaged_row(&self, id: &GameId) -> Stored<Value> {
        let running = self.db.get(games::RUNNING, id).unwrap_or_default();
        let [white, black] = Side::BOTH.map(|side| running.as_ref().map(|game| (self.names)(game.players[side])));
        let state = match games::stopped(&self.db, id)?.and_then(|stopped| stopped.ending) {
            Some(ending) => format!("{} ({}), damaged", ending.score(), ending.reason),
            None => "damaged".to_owned(),
        };
        Ok(json!([id, white, black, null, null, state, null]))
    }

    pub(super) fn show(&self, id: &GameId, revealed: Option<Truth>) -> Stored<Report> {
        if !games::exists(&self.db, id)? {
            return Ok(Refusal::NoGame(id.clone()).into());
        }
        let head = games::get(&self.db, id)?;
        let game = games::sealed(&self.db, &head)?;
        let truth = revealed.or_else(|| Some(game.clone().transcript(&head)?.into_truth()));
        let mut summary = Table::new("game", GAME_COLUMNS);
        summary.push(self.game_row(&head)?);
        let mut tables = vec![summary, turns(&head, &game, truth.as_ref()), self.history(&head, truth.as_ref())?];
        if let Some(truth) = truth {
            tables.extend(self.trace(Some(id), None, head.ending().is_none())?.tables);
            let mut position = Table::new("position", &["board"]);
            position.push(json!([truth.board().to_string()]));
            tables.push(position);
        }
        Ok(Report { tables, failure: None })
    }

    fn history(&self, head: &GameHead, truth: Option<&Truth>) -> Stored<Table> {
        // Each line is sorted by how many move events came before it; a move event follows the entries of its count.
        let mut lines = Vec::new();
        for entry in games::history(&self.db, head)? {
            if truth.is_some() || !matches!(entry.what, Happening::Refused { .. }) {
                let mut line = Words::english().happening(&entry.what, &self.names);
                line.extend(entry.reason.map(|reason| format!(": {reason:?}")));
                lines.push((entry.moves, entry.at, line));
            }
        }
        for (moves, event) in (0..).zip(games::moves(&self.db, head, head.moves)?) {
            lines.extend(mail_line(&event, truth).map(|line| (moves, event.at, line)));
        }
        lines.sort_by_key(|(moves, ..)| *moves);
        let mut table = Table::new("history", &["time", "event"]);
        for (_, at, line) in lines {
            table.push(json!([stamp(at), line]));
        }
        Ok(table)
    }
}

fn mail_line(event: &MoveEvent, truth: Option<&Truth>) -> Option<String> {
    let (words, side, ended) = (Words::english(), event.side, event.ended_turn());
    match truth {
        Some(truth) => Some(say!(words, "history-judged", side = side, count = event.judged(truth), ended = ended)),
        None => ended.then(|| say!(words, "history-ended-turn", side = side)),
    }
}

fn turns(head: &GameHead, game: &SealedGame, truth: Option<&Truth>) -> Table {
    let mut table = Table::new("turns", &["move", "side", "steps"]);
    if let Some(truth) = truth {
        for turn in truth.turns() {
            table.push(json!([turn.number, turn.side, turn.spell_tries()]));
        }
        return table;
    }
    // What both know of a turn is what its victim has been told of it.
    let views = head.seats().map(|seat| game.view(seat));
    for (index, turn) in views[head.progress.side].turns.iter().map(|seen| &seen.turn).enumerate() {
        if let Some(seen) = views[!turn.side].turns.get(index) {
            let steps = format!("{} {}", if seen.hidden { "hidden" } else { "" }, seen.turn.spell_tries());
            table.push(json!([turn.number, turn.side, steps.trim()]));
        }
    }
    table
}
