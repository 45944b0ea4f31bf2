//! Tournaments, their tables, and the rating lists.

use serde_json::{Value, json};

use super::{Inspector, Report, stamp};
use crate::club::{Refusable, Stored};
use crate::model::{Contest, GameId, PlayerId, Pool, Stage, Tiebreak};
use crate::views::{Column, Ranking, RankingCell, TextTable};
use crate::words::Words;

impl Inspector {
    pub(super) fn tournaments(&self) -> Stored<TextTable> {
        let mut table = TextTable::new(
            "tournaments",
            &["id", "system", "rules", "state", "starts", "players", "games", "finished", "title", "left_out"],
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
            let absent =
                tournament.absent.iter().map(|absence| absence.player).filter(|&player| tournament.has(player));
            let is_asked = |player: &PlayerId| !tournament.has_ended() && tournament.is_left_out(*player);
            let left_out: Vec<String> = absent.filter(is_asked).map(|player| self.name(player).to_string()).collect();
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
                finished,
                row.title,
                left_out.join(", ")
            ]));
        }
        Ok(table)
    }

    pub(super) fn standings(&self, id: &GameId) -> Refusable<Report> {
        let tournament = self.club.tournament(id)?;
        let all = self.club.all_standings(&tournament)?;
        // A program finds these two keys whatever the system.
        let mut tiebreaks = all.first().map(|standings| standings.tiebreaks.clone()).unwrap_or_default();
        for (index, usual) in [Tiebreak::Buchholz, Tiebreak::SonnebornBerger].into_iter().enumerate() {
            if !tiebreaks.contains(&usual) {
                tiebreaks.insert(index.min(tiebreaks.len()), usual);
            }
        }
        let mut table = TextTable::new("standings", &["tournament", "place", "player", "games", "points"]);
        table.columns.extend(tiebreaks.iter().map(|&tiebreak| Column::Tiebreak(tiebreak).key()));
        if !tournament.teams.is_empty() {
            table.columns.push(Column::Team.key());
        }
        table.columns.extend(["withdrawn", "full_name"].map(str::to_owned));
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for standings in &all {
            let ranking = Ranking::of_standings(standings, [Column::Games, Column::Points], &tiebreaks);
            for (row, mut cells) in standings.rows.iter().zip(self.values(ranking)) {
                cells.insert(0, json!(standings.tournament));
                cells.extend([json!(row.has_withdrawn), json!(self.full_name(row.player))]);
                table.rows.push(cells);
            }
            match &standings.contest {
                Contest::Points if standings.games == 0 => {}
                Contest::Points if standings.tournament == tournament.id => {
                    after.push(self.table("crosstable", Ranking::crosstable(standings)));
                }
                Contest::Points => {
                    let title = format!("crosstable {}", standings.tournament);
                    after.push(self.table(&title, Ranking::crosstable(standings)));
                }
                Contest::Bracket(bracket) => after.push(self.table("bracket", Ranking::of_bracket(bracket))),
                Contest::Teams { table, matches } => {
                    before.push(self.table("teams", Ranking::of_teams(table)));
                    before.push(self.table("matches", Ranking::of_team_matches(matches)));
                }
            }
        }
        Ok(Report { tables: [before, vec![table], after].concat(), failure: None })
    }

    fn table(&self, title: &str, ranking: Ranking) -> TextTable {
        let columns = ranking.columns.iter().map(|column| column.key()).collect();
        TextTable { title: title.to_owned(), columns, rows: self.values(ranking) }
    }

    pub(super) fn ratings(&self) -> Stored<TextTable> {
        let mut table = TextTable::new("ratings", &["pool"]);
        table.columns.extend(Ranking::of_ratings(&[]).columns.into_iter().map(Column::key));
        table.columns.push("full_name".to_owned());
        for pool in Pool::BOTH {
            let list = self.club.rating_list(pool, self.calendar.wall)?;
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
            RankingCell::Text(text) => json!(text),
            RankingCell::Player { id, .. } => json!(self.name(id)),
            RankingCell::Results(results) => Value::String(results.into_iter().map(|(sign, _)| sign).collect()),
        };
        ranking.rows.into_iter().map(|row| row.into_iter().map(value).collect()).collect()
    }
}
