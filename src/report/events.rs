//! Tournaments, their tables, and the rating lists.

use serde_json::{Value, json};

use super::{Inspector, Report, stamp};
use crate::club::moderator::Refusal;
use crate::club::players::ratings;
use crate::club::{Stored, listings, tournaments};
use crate::model::{GameId, Pool, RatingRow, Stage, Standings, Table};
use crate::words::Words;

impl Inspector {
    pub(super) fn tournaments(&self) -> Stored<Table> {
        let mut table =
            Table::new("tournaments", &["id", "system", "rules", "state", "starts", "players", "games", "finished"]);
        for tournament in tournaments::all(&self.db)? {
            let row = tournaments::row(&self.db, &tournament)?;
            let state = match tournament.stage {
                Stage::Over => "over".to_owned(),
                Stage::Aborted => "aborted".to_owned(),
                _ if tournament.paused => "paused".to_owned(),
                Stage::Entries => "taking entries".to_owned(),
                Stage::Running if tournament.rounds > 0 => format!("round {}", tournament.rounds),
                Stage::Running => "running".to_owned(),
            };
            let (system, terms) = (Words::english().system(row.system), Words::english().terms(&row.terms));
            let (games, finished) = (tournament.fixtures, tournament.fixtures - tournament.unfinished);
            table.push(json!([
                row.id,
                system,
                terms,
                state,
                row.starts.map(stamp),
                row.players.len(),
                games,
                finished
            ]));
        }
        Ok(table)
    }

    pub(super) fn standings(&self, id: &GameId) -> Stored<Report> {
        let Some(tournament) = tournaments::named(&self.db, id.as_str())? else {
            return Ok(Refusal::NoTournament(id.clone()).into());
        };
        let all = listings::standings(&self.db, Some(&tournament.id))?;
        let columns = ["tournament", "place", "player", "games", "points", "buchholz", "sonneborn_berger", "withdrawn"];
        let mut table = Table::new("standings", &columns);
        for standings in &all {
            for row in &standings.rows {
                let (id, name) = (&standings.tournament, (self.names)(row.player));
                table.push(json!([
                    id,
                    row.place,
                    name,
                    row.games,
                    row.points,
                    row.buchholz,
                    row.sonneborn_berger,
                    row.has_withdrawn
                ]));
            }
        }
        let mut tables = vec![table];
        for standings in all.iter().filter(|standings| standings.games > 0) {
            let is_section = standings.tournament != tournament.id;
            let title =
                if is_section { format!("crosstable {}", standings.tournament) } else { "crosstable".to_owned() };
            tables.push(self.crosstable(title, standings));
        }
        Ok(Report { tables, failure: None })
    }

    fn crosstable(&self, title: String, standings: &Standings) -> Table {
        let mut table = Table::new(title, &["row", "player"]);
        table.columns.extend(standings.cross_columns());
        for (number, row) in (1..).zip(&standings.rows) {
            let mut cells = vec![json!(number), json!((self.names)(row.player))];
            cells.extend(standings.cross_cells(row).into_iter().map(|cell| Value::from(cell.text())));
            table.rows.push(cells);
        }
        table
    }

    pub(super) fn ratings(&self) -> Stored<Table> {
        let mut table = Table::new("ratings", &["pool", "place", "player", "rating", "deviation", "games"]);
        for pool in Pool::BOTH {
            for RatingRow { place, rating } in ratings::list(&self.db, pool)? {
                let name = (self.names)(rating.player);
                table.push(json!([pool, place, name, rating.rounded(), rating.deviation.round() as i32, rating.games]));
            }
        }
        Ok(table)
    }
}
