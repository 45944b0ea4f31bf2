//! A Swiss: each round is paired by the standings, once the one before is over or its days have passed.

use super::{Outlook, Procedure, seed_by_rating};
use crate::club::context::{Context, Stored};
use crate::club::records::{events, players, wakes};
use crate::club::tournaments::news::{call_the_roll, send_list_to_all, send_news};
use crate::club::tournaments::{dutch, fixtures};
use crate::model::{
    Bye, ClubTime, DAY, List, Outline, PlayerId, Seconds, Setup, Stage, Standing, Tiebreak, Tournament, TournamentNews,
    Wake,
};

/// So long a round waits for those who have forfeited, if it cannot be paired without them.
const TIME_TO_ANSWER: Seconds = 7 * DAY;

pub(super) struct Swiss {
    pub rounds: u32,
}

impl Procedure for Swiss {
    fn outline(&self) -> Outline {
        Outline {
            planned_rounds: Some(self.rounds),
            usual_tiebreaks: &[Tiebreak::Buchholz, Tiebreak::SonnebornBerger],
            has_sections: false,
            takes_late_entrants: true,
            fide_name: "Individual: Swiss-System",
        }
    }

    fn begin(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored {
        if tournament.players.len() >= 2 {
            seed_by_rating(&cx.db, tournament, setup)?;
            tournament.stage = Stage::Running;
        }
        Ok(())
    }

    /// It ends early if the players cannot be paired again.
    fn go_on(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored<Outlook> {
        if tournament.rounds >= self.rounds || tournament.is_fully_paired {
            return Ok(Outlook::EndsWithItsGames);
        }
        ask_the_absent(cx, tournament)?;
        let is_overdue = tournament.round_due.is_some_and(|due| due <= cx.now());
        if is_overdue || is_round_over(cx, tournament)? {
            self.pair_next_round(cx, tournament, setup)?;
        }
        let answers_due = if tournament.unfinished == 0 { last_moment_to_answer(tournament) } else { None };
        match answers_due.or(tournament.round_due).filter(|&time| time > cx.now()) {
            Some(time) => wakes::set(&mut cx.db, &Wake::Tournament(tournament.id.clone()), time)?,
            None => return Ok(Outlook::EndsWithItsGames),
        }
        Ok(if answers_due.is_some() { Outlook::Waits } else { Outlook::EndsWithItsGames })
    }
}

/// Games of earlier rounds may still run.
fn is_round_over(cx: &Context, tournament: &Tournament) -> Stored<bool> {
    if tournament.unfinished == 0 || tournament.round_due.is_none() {
        return Ok(tournament.unfinished == 0);
    }
    let fixtures = events::fixtures(&cx.db, &tournament.id)?;
    Ok(fixtures.iter().all(|fixture| fixture.round < tournament.rounds || fixture.ending.is_some()))
}

fn ask_the_absent(cx: &mut Context, tournament: &mut Tournament) -> Stored {
    for absence in &mut tournament.absent {
        let is_gone = tournament.withdrawn.contains(&absence.player) || is_banned(cx, absence.player)?;
        if absence.asked.is_none() && !is_gone {
            absence.asked = Some(cx.now());
            call_the_roll(cx, absence.player, &tournament.id)?;
        }
    }
    Ok(())
}

fn last_moment_to_answer(tournament: &Tournament) -> Option<ClubTime> {
    let awaited = tournament.absent.iter().filter(|absence| tournament.has(absence.player));
    Some(awaited.filter_map(|absence| absence.asked).max()? + TIME_TO_ANSWER)
}

fn is_banned(cx: &Context, player: PlayerId) -> Stored<bool> {
    Ok(cx.config.bans_player(&players::get(&cx.db, player)?))
}

impl Swiss {
    /// Does nothing if there is no pairing.
    fn pair_next_round(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored {
        let round = tournament.rounds + 1;
        let (mut willing, mut resting) = (Vec::new(), Vec::new());
        for row in self.standings(&cx.db, tournament, setup)?.rows {
            if row.has_withdrawn || tournament.absence_of(row.player).is_some() || is_banned(cx, row.player)? {
                continue;
            }
            let wants_bye = tournament.byes.contains(&Bye { round, player: row.player, is_requested: true });
            if wants_bye { resting.push(row) } else { willing.push(row) }
        }
        let pairing = match self.pair(tournament, willing.iter()) {
            Some(pairing) => pairing,
            None => {
                let Some(pairing) = self.pair(tournament, willing.iter().chain(&resting)) else { return Ok(()) };
                for row in resting.drain(..) {
                    send_news(cx, row.player, &tournament.id, TournamentNews::ByeRefused { round })?;
                }
                pairing
            }
        };
        // Whoever is out of this round for another reason gets no half point for it.
        tournament.byes.retain(|bye| bye.round != round || resting.iter().any(|row| row.player == bye.player));
        tournament.byes.extend(pairing.bye.map(|player| Bye { round, player, is_requested: false }));
        for players in pairing.games {
            fixtures::add(&mut cx.db, tournament, players, round)?;
        }
        tournament.rounds = round;
        tournament.round_due = None;
        if round < self.rounds {
            tournament.round_due = setup.round_days.map(|days| cx.calendar.in_days(days));
        }
        send_list_to_all(cx, tournament, List::Pairings { tournament: tournament.id.clone(), round: Some(round) })
    }

    fn pair<'a>(&self, tournament: &Tournament, rows: impl Iterator<Item = &'a Standing>) -> Option<dutch::Round> {
        let mut entrants = Vec::new();
        for row in rows {
            let seed = tournament.players.iter().position(|&player| player == row.player)?;
            entrants.push(dutch::Entrant::new(row, seed));
        }
        if tournament.rounds + 1 == self.rounds {
            dutch::pair_last_round(entrants, tournament.rounds)
        } else {
            dutch::pair(entrants)
        }
    }
}
