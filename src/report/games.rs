//! Games: listed, one in detail, and as PGN.

use std::io::Write;

use lagmail_rules::Side;
use serde_json::{Value, json};

use super::{GameFilter, Inspector, Report, filter, stamp};
use crate::club::{Lookup, Refusable, Refusal, Stored};
use crate::model::{GameHead, GameId, MoveEvent, SealedGame, Truth};
use crate::views::{TextTable, pgn};
use crate::words::{Words, say};

const GAME_COLUMNS: &[&str] = &["id", "white", "black", "rules", "move", "state", "deadline"];

/// Streams out every finished game. One that cannot be read leaves a comment line in its place.
pub fn export_pgn(club: &Lookup, filter: &GameFilter, out: &mut dyn Write) -> anyhow::Result<()> {
    let names = club.names();
    for id in filter::games(club, filter, true)? {
        match club.transcript(&id) {
            Ok(Some(transcript)) => out.write_all(pgn::write(&transcript, &names).as_bytes())?,
            Ok(None) => {}
            Err(error) if error.is_local() => writeln!(out, "% Game {id} cannot be read, and is left out.\n")?,
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

impl Inspector {
    pub(super) fn games(&self, finished_too: bool, filter: &GameFilter) -> Refusable<Report> {
        let ids = filter::games(&self.club, filter, finished_too || filter.state.is_some())?;
        let mut table = TextTable::new("games", GAME_COLUMNS);
        for id in ids {
            table.push(match self.club.head(&id).and_then(|head| self.game_row(&head)) {
                Err(error) if error.is_local() => self.damaged_row(&id)?,
                row => row?,
            });
        }
        Ok(table.into())
    }

    fn game_row(&self, head: &GameHead) -> Stored<Value> {
        let [white, black] = head.players.map(|player| self.name(player));
        let state = match head.ending() {
            Some(ending) => format!("{} ({})", ending.score(), ending.reason),
            None => format!("{} to move{}", head.progress.side, if head.clock.is_stopped() { ", paused" } else { "" }),
        };
        let deadline = head.mover().and_then(|mover| head.clock.public_deadline_at(mover, self.calendar.now()));
        let deadline = deadline.map(|deadline| stamp(self.calendar.wall_time(deadline)));
        let terms = self.club.terms(head)?.to_string();
        Ok(json!([head.id, white, black, terms, head.progress.number, state, deadline]))
    }

    fn damaged_row(&self, id: &GameId) -> Stored<Value> {
        let game = self.club.damaged_game(id)?;
        let [white, black] = Side::BOTH.map(|side| game.players.map(|players| self.name(players[side])));
        let state = match game.ending {
            Some(ending) => format!("{} ({}), damaged", ending.score(), ending.reason),
            None => "damaged".to_owned(),
        };
        Ok(json!([id, white, black, null, null, state, null]))
    }

    pub(super) fn show(&self, id: &GameId, revealed: Option<Truth>) -> Refusable<Report> {
        if !self.club.has_game(id)? {
            return Err(Refusal::NoGame(id.clone()).into());
        }
        let head = self.club.head(id)?;
        let game = self.club.sealed(&head)?;
        let truth = revealed.or_else(|| Some(game.clone().transcript(&head)?.into_truth()));
        let mut summary = TextTable::new("game", GAME_COLUMNS);
        summary.push(self.game_row(&head)?);
        let mut tables = vec![summary, turns(&head, &game, truth.as_ref()), self.history(&head, truth.as_ref())?];
        if let Some(truth) = truth {
            tables.extend(self.trace(Some(id), None, head.ending().is_none())?.tables);
            let mut position = TextTable::new("position", &["board"]);
            position.push(json!([truth.board().to_string()]));
            tables.push(position);
        }
        Ok(Report { tables, failure: None })
    }

    fn history(&self, head: &GameHead, truth: Option<&Truth>) -> Stored<TextTable> {
        // Each line is sorted by how many move events came before it; a move event follows the entries of its count.
        let mut lines = Vec::new();
        for entry in self.club.history(head)? {
            if truth.is_some() || !entry.what.is_secret() {
                let mut line = Words::english().happening(&entry.what, &self.names);
                line.extend(entry.reason.map(|reason| format!(": {reason:?}")));
                lines.push((entry.moves, entry.at, line));
            }
        }
        for (moves, event) in (0..).zip(self.club.moves(head)?) {
            lines.extend(mail_line(&event, truth).map(|line| (moves, event.at, line)));
        }
        lines.sort_by_key(|(moves, ..)| *moves);
        let mut table = TextTable::new("history", &["time", "event"]);
        for (_, at, line) in lines {
            table.push(json!([stamp(at), line]));
        }
        Ok(table)
    }
}

fn mail_line(event: &MoveEvent, truth: Option<&Truth>) -> Option<String> {
    if event.is_imported() {
        return Some(say!(Words::english(), "history-imported"));
    }
    let (words, side, ended) = (Words::english(), event.side, event.ended_turn());
    match truth {
        Some(truth) => Some(say!(words, "history-judged", side = side, count = event.judged(truth), ended = ended)),
        None => ended.then(|| say!(words, "history-ended-turn", side = side)),
    }
}

fn turns(head: &GameHead, game: &SealedGame, truth: Option<&Truth>) -> TextTable {
    let mut table = TextTable::new("turns", &["move", "side", "steps"]);
    if let Some(truth) = truth {
        for turn in truth.turns() {
            table.push(json!([turn.number, turn.side, turn.spell_tries()]));
        }
        return table;
    }
    // What both know of a turn is what its victim has been told of it.
    let views = head.seats().map(|seat| game.view(seat));
    for (index, turn) in views[head.progress.side].turns().iter().map(|seen| &seen.turn).enumerate() {
        if let Some(seen) = views[!turn.side].turns().get(index) {
            let steps = format!("{} {}", if seen.hidden { "hidden" } else { "" }, seen.turn.spell_tries());
            table.push(json!([turn.number, turn.side, steps.trim()]));
        }
    }
    table
}
