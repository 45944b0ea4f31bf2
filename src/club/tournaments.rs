//! Round robins: their scores and standings.

use lagmail_rules::{Ending, Reason, Side};
use serde_json::json;

use super::{Acted, Club, Stored, require};
use crate::model::{GameRecord, Info, Player, PlayerId, Problem, Table, Topic, Tournament};
use crate::store::tables::{GAMES, TOURNAMENTS};

/// A player's finished games, each as the opponent and the points scored. An aborted game scores for nobody.
fn results(tournament: &Tournament, player: PlayerId) -> impl Iterator<Item = (PlayerId, f64)> {
    tournament.games.iter().filter_map(move |(_, players, ending)| {
        let side = Side::BOTH.into_iter().find(|&side| players[side] == player)?;
        Some((players[!side], points(ending.filter(|ending| ending.reason != Reason::Aborted)?, side)))
    })
}

fn points(ending: Ending, side: Side) -> f64 {
    ending.winner.map_or(0.5, |winner| f64::from(u8::from(winner == side)))
}

impl Club<'_> {
    pub(super) fn score_in_tournament(&mut self, record: &GameRecord, ending: Ending) -> Stored<()> {
        let Some(id) = &record.tournament else { return Ok(()) };
        let mut tournament = self.db.need(TOURNAMENTS, id)?;
        tournament.games.iter_mut().filter(|game| game.0 == record.id).for_each(|game| game.2 = Some(ending));
        self.db.put(TOURNAMENTS, id, &tournament)?;
        if tournament.games.iter().all(|game| game.2.is_some()) {
            let mut info =
                Info::new(Topic::Standings, format!("the final table of {id}")).showing([self.standings(&tournament)?]);
            let games = tournament.games.iter().map(|game| self.transcript(&self.db.need(GAMES, &game.0)?));
            info.games = games.collect::<Stored<_>>()?;
            for &player in &tournament.players {
                self.inform(
                    &self.player(player)?,
                    info.clone().saying("All games are attached. Thank you for playing."),
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn list_standings(&mut self, player: &Player, wanted: &str) -> Acted {
        let mut tables = Vec::new();
        for entry in self.db.store.iter(TOURNAMENTS) {
            let (id, tournament) = entry?;
            if wanted.is_empty() || id.eq_ignore_ascii_case(wanted) {
                tables.push(self.standings(&tournament)?);
            }
        }
        require(wanted.is_empty() || !tables.is_empty(), Problem::UnknownTournament(wanted.to_owned()))?;
        let headline = if tables.is_empty() { "there is no tournament yet" } else { "the standings" };
        Ok(self.inform(player, Info::new(Topic::Standings, headline).showing(tables))?)
    }

    /// By points, then by Sonneborn-Berger: the sum of the opponents' points, each weighted by the score against him.
    fn standings(&self, tournament: &Tournament) -> Stored<Table> {
        let total = |player| results(tournament, player).fold(0.0, |sum, (_, points)| sum + points);
        let tiebreak =
            |player| results(tournament, player).fold(0.0, |sum, (opponent, points)| sum + points * total(opponent));
        let mut rows: Vec<(PlayerId, f64, f64)> =
            tournament.players.iter().map(|&id| (id, total(id), tiebreak(id))).collect();
        rows.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.2.total_cmp(&a.2)));
        let finished = tournament.games.iter().filter(|game| game.2.is_some()).count();
        let title = format!("Tournament {}, after {finished} of {} games", tournament.id, tournament.games.len());
        let mut table = Table::new(title, &["Place", "Player", "Games", "Points", "Sonneborn-Berger"]);
        for &(id, points, tiebreak) in &rows {
            let place = 1 + rows.iter().filter(|other| (other.1, other.2) > (points, tiebreak)).count();
            table.push(json!([
                place,
                self.player(id)?.name,
                results(tournament, id).count(),
                points.to_string(),
                tiebreak.to_string()
            ]));
        }
        Ok(table)
    }
}
