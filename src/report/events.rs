//! Tournaments, their tables, and the rating lists.

use serde_json::{Value, json};

use super::{Inspector, Report, stamp};
use crate::club::{Refusable, Stored};
use crate::model::{GameId, Pool, Stage, Standings, Tiebreak};
use crate::views::{Column, Ranking, RankingCell, TextTable};
use crate::words::Words;

impl Inspector {
    pub(super) fn tournaments(&self) -> Stored<TextTable> {
        let mut table = TextTable::new(
            "tournaments",
            &["id", "system", "rules", "state", "starts", "players", "games", "finished"],
        );
        for tournament in self.club.tournaments()? {
            let row = self.club.tournament_row(&tournament)?;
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

    pub(super) fn standings(&self, id: &GameId) -> Refusable<Report> {
        // A program finds the same keys whatever the system.
        const TIEBREAKS: [Tiebreak; 2] = [Tiebreak::Buchholz, Tiebreak::SonnebornBerger];
        let tournament = self.club.tournament(id)?;
        let columns = [
            "tournament",
            "place",
            "player",
            "games",
            "points",
            "buchholz",
            "sonneborn_berger",
            "withdrawn",
            "full_name",
        ];
        let mut table = TextTable::new("standings", &columns);
        let mut crosstables = Vec::new();
        for standings in self.club.all_standings(&tournament)? {
            let ranking = Ranking::of_standings(&standings, [Column::Games, Column::Points], &TIEBREAKS);
            for (row, cells) in standings.rows.iter().zip(self.values(ranking)) {
                table.rows.push(
                    [
                        vec![json!(standings.tournament)],
                        cells,
                        vec![json!(row.has_withdrawn), json!(self.full_name(row.player))],
                    ]
                    .concat(),
                );
            }
            if standings.games > 0 {
                crosstables.push(self.crosstable(&standings, standings.tournament != tournament.id));
            }
        }
        Ok(Report { tables: [vec![table], crosstables].concat(), failure: None })
    }

    fn crosstable(&self, standings: &Standings, is_section: bool) -> TextTable {
        let title = if is_section { format!("crosstable {}", standings.tournament) } else { "crosstable".to_owned() };
        let ranking = Ranking::crosstable(standings);
        TextTable {
            title,
            columns: ranking.columns.iter().map(|column| column.key()).collect(),
            rows: self.values(ranking),
        }
    }

    pub(super) fn ratings(&self) -> Stored<TextTable> {
        let mut table = TextTable::new("ratings", &["pool"]);
        table.columns.extend(Ranking::of_ratings(&[]).columns.into_iter().map(Column::key));
        table.columns.push("full_name".to_owned());
        for pool in Pool::BOTH {
            let list = self.club.rating_list(pool)?;
            for (row, cells) in list.iter().zip(self.values(Ranking::of_ratings(&list))) {
                table.rows.push([vec![json!(pool)], cells, vec![json!(self.full_name(row.rating.player))]].concat());
            }
        }
        Ok(table)
    }

    fn values(&self, ranking: Ranking) -> Vec<Vec<Value>> {
        let value = |cell| match cell {
            RankingCell::Empty => Value::Null,
            RankingCell::Number(number) => json!(number),
            RankingCell::Points(points) => json!(points),
            RankingCell::Player { id, .. } => json!(self.name(id)),
            RankingCell::Results(results) => Value::String(results.into_iter().map(|(sign, _)| sign).collect()),
        };
        ranking.rows.into_iter().map(|row| row.into_iter().map(value).collect()).collect()
    }
}
