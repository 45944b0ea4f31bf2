//! A Swiss: each round is paired by the standings, once the one before is over.

use std::cmp::Reverse;

use super::Procedure;
use crate::club::context::{Context, Stored};
use crate::club::records::{players, ratings};
use crate::club::tournaments::news::send_list_to_all;
use crate::club::tournaments::{dutch, fixtures, standings};
use crate::model::{Bye, List, Outline, Pool, Setup, Stage, Tiebreak, Tournament};

pub(super) struct Swiss {
    pub rounds: u32,
}

impl Procedure for Swiss {
    fn outline(&self) -> Outline {
        Outline {
            planned_rounds: Some(self.rounds),
            tiebreaks: &[Tiebreak::Buchholz, Tiebreak::SonnebornBerger],
            has_sections: false,
            fide_name: "Individual: Swiss-System",
        }
    }

    /// Seeds the players by rating. Equal ratings keep the order of entry.
    fn begin(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored {
        if tournament.players.len() < 2 {
            return Ok(());
        }
        let mut rated = Vec::new();
        for &player in &tournament.players {
            rated.push(ratings::current(&cx.db, Pool::of(&setup.terms.rules), player)?);
        }
        rated.sort_by_key(|rating| Reverse(rating.rounded()));
        tournament.players = rated.into_iter().map(|rating| rating.player).collect();
        tournament.stage = Stage::Running;
        Ok(())
    }

    /// It ends early if the players cannot be paired again.
    fn add_round(&self, cx: &mut Context, tournament: &mut Tournament) -> Stored<bool> {
        if tournament.rounds >= self.rounds {
            return Ok(false);
        }
        let mut entrants = Vec::new();
        for row in &standings::compute(&cx.db, tournament, self.outline())?.rows {
            if !row.has_withdrawn && !cx.config.bans_player(&players::get(&cx.db, row.player)?) {
                let seed = tournament.players.iter().position(|&player| player == row.player).unwrap_or_default();
                entrants.push(dutch::Entrant::new(row, seed));
            }
        }
        let Some(pairing) = dutch::pair(entrants) else { return Ok(false) };
        tournament.rounds += 1;
        let round = tournament.rounds;
        for players in pairing.games {
            fixtures::add(&mut cx.db, tournament, players, round)?;
        }
        tournament.byes.extend(pairing.bye.map(|player| Bye { round, player }));
        send_list_to_all(cx, tournament, List::Pairings { tournament: tournament.id.clone(), round: Some(round) })?;
        Ok(true)
    }
}
