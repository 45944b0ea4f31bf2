//! A knockout: the winner of each match goes on, and the next begins as soon as both its players are known.
//!
//! The bracket is not stored. It follows from the seeding and the results, so a correction changes it.

use lagmail_rules::{Ending, Reason};

use super::{Outlook, Procedure, seed_by_rating};
use crate::club::context::{Context, Stored};
use crate::club::outbox;
use crate::club::records::{events, players};
use crate::club::tournaments::fixtures;
use crate::club::tournaments::news::{send_list_to_all, send_news};
use crate::club::tournaments::standings::{self, HeadToHead, are_finished, points_in};
use crate::model::{
    Contest, Duel, GameId, List, Outline, PlayerId, Score, Setup, Stage, Standings, Tournament, TournamentNews,
};
use crate::store::Draft;

pub(super) struct Knockout {
    pub match_games: usize,
    pub extra_pairs: usize,
}

impl Procedure for Knockout {
    fn outline(&self) -> Outline {
        Outline {
            planned_rounds: None,
            usual_tiebreaks: &[],
            has_sections: false,
            takes_late_entrants: false,
            fide_name: "Individual: Knockout",
        }
    }

    fn begin(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored {
        if tournament.players.len() < 2 {
            return Ok(());
        }
        seed_by_rating(&cx.db, tournament, setup)?;
        tournament.stage = Stage::Running;
        let bracket = self.current_bracket(&cx.db, tournament, setup)?;
        self.add_due_games(cx, tournament, &bracket)?;
        send_list_to_all(cx, tournament, List::Pairings { tournament: tournament.id.clone(), round: None })
    }

    fn go_on(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored<Outlook> {
        // A match against one who has withdrawn is decided at once, which may make the next one due.
        loop {
            let bracket = self.current_bracket(&cx.db, tournament, setup)?;
            if withdraw_those_who_cannot_go_on(cx, tournament, &bracket)? {
                continue;
            }
            abort_needless_games(cx, tournament, &bracket)?;
            tell_of_decisions(cx, tournament, &bracket)?;
            let due = self.add_due_games(cx, tournament, &bracket)?;
            if due.is_empty() {
                return Ok(Outlook::EndsWithItsGames);
            }
            for (round, duel) in due {
                tell_of_games(cx, tournament, round, duel)?;
            }
        }
    }

    /// Those who went out in the same round share a place.
    fn standings(&self, db: &Draft, tournament: &Tournament, setup: &Setup) -> Stored<Standings> {
        let mut table = standings::by_points(db, tournament, setup, self.outline())?;
        if tournament.stage == Stage::Entries || tournament.fixtures == 0 {
            return Ok(table);
        }
        let mut bracket = self.bracket(tournament, &HeadToHead::new(&table.rows));
        for row in &mut table.rows {
            let last = bracket.iter().find(|round| round.iter().any(|duel| duel.loser() == Some(row.player)));
            row.place = last.map_or(1, |round| round.len() + 1);
        }
        table.rows.sort_by_key(|row| row.place);
        // Where both have left, the higher seed only holds the seat that gives the next opponent a walkover.
        for duel in bracket.iter_mut().flatten().filter(|duel| is_deserted(duel)) {
            duel.winner = duel.winner.filter(|&winner| tournament.has(winner));
        }
        Ok(Standings { contest: Contest::Bracket(bracket), ..table })
    }
}

/// The seeds, from 0, in the order of the bracket: the best meets the worst, and the best two only in the final.
fn seats(players: usize) -> Vec<usize> {
    let mut seats = vec![0];
    while seats.len() < players {
        let worst = 2 * seats.len() - 1;
        seats = seats.into_iter().flat_map(|seed| [seed, worst - seed]).collect();
    }
    seats
}

fn higher_seed_first(tournament: &Tournament, mut pair: [PlayerId; 2]) -> [PlayerId; 2] {
    pair.sort_by_key(|player| tournament.players.iter().position(|other| other == player));
    pair
}

impl Knockout {
    fn current_bracket(&self, db: &Draft, tournament: &Tournament, setup: &Setup) -> Stored<Vec<Vec<Duel>>> {
        let table = standings::by_points(db, tournament, setup, self.outline())?;
        Ok(self.bracket(tournament, &HeadToHead::new(&table.rows)))
    }

    fn bracket(&self, tournament: &Tournament, results: &HeadToHead) -> Vec<Vec<Duel>> {
        let mut bracket: Vec<Vec<Duel>> = Vec::new();
        let mut seated: Vec<Option<PlayerId>> =
            seats(tournament.players.len()).into_iter().map(|seed| tournament.players.get(seed).copied()).collect();
        while seated.len() > 1 {
            let round = bracket.len() as u32 + 1;
            let mut duels = Vec::new();
            for &players in seated.as_chunks::<2>().0 {
                let unplayed = Duel { players, points: [0.0; 2], games: Vec::new(), winner: None };
                duels.push(match players {
                    [Some(first), Some(second)] => self.duel(tournament, results, [first, second], round),
                    [bye, None] if round == 1 => Duel { winner: bye, ..unplayed },
                    _ => unplayed,
                });
            }
            seated = duels.iter().map(|duel| duel.winner).collect();
            bracket.push(duels);
        }
        bracket
    }

    fn duel(&self, tournament: &Tournament, results: &HeadToHead, pair: [PlayerId; 2], round: u32) -> Duel {
        let [games, opponents_games] = results.games(pair);
        let score = |count: usize| [points_in(&games[..count]), points_in(&opponents_games[..count])];
        // A correction may have decided it before an extra pair that had already begun.
        let mut counted = self.match_games.min(games.len());
        while counted < games.len() && score(counted)[0] == score(counted)[1] {
            counted = games.len().min(counted + 2);
        }
        let points = score(counted);
        let [higher, lower] = higher_seed_first(tournament, pair);
        let has_gone_on = |&player: &PlayerId| results.all_of(player).iter().any(|meeting| meeting.round > round);
        let winner = match pair.into_iter().find(has_gone_on) {
            // A match that has begun stands, whatever is corrected later.
            Some(player) => Some(player),
            None if counted == 0 || !are_finished(&games[..counted]) => None,
            None if points[0] != points[1] => Some(if points[0] > points[1] { pair[0] } else { pair[1] }),
            None if !tournament.has(lower) => Some(higher),
            None if !tournament.has(higher) => Some(lower),
            None if counted < self.match_games + 2 * self.extra_pairs => None,
            None => Some(higher),
        };
        Duel { players: pair.map(Some), points, games, winner }
    }

    /// Returns the matches that have got games, as they stood before, each with its round.
    fn add_due_games<'a>(
        &self,
        cx: &mut Context,
        tournament: &mut Tournament,
        bracket: &'a [Vec<Duel>],
    ) -> Stored<Vec<(u32, &'a Duel)>> {
        let mut due = Vec::new();
        for (round, duels) in (1..).zip(bracket) {
            for duel in duels.iter().filter(|duel| duel.winner.is_none() && are_finished(&duel.games)) {
                let [Some(first), Some(second)] = duel.players else { continue };
                let games = if duel.games.is_empty() { self.match_games } else { 2 };
                let pair = higher_seed_first(tournament, [first, second]);
                fixtures::add_series(&mut cx.db, tournament, pair, games, round)?;
                tournament.rounds = tournament.rounds.max(round);
                due.push((round, duel));
            }
        }
        Ok(due)
    }
}

/// Both players have forfeited all its games.
fn is_deserted(duel: &Duel) -> bool {
    let are_forfeited = duel.games.iter().all(|game| game.score == Score::Forfeited);
    !duel.games.is_empty() && are_forfeited && duel.points == [0.0; 2]
}

/// Those are both players of a deserted match, and whoever is banned and would get games. Returns whether there were any.
fn withdraw_those_who_cannot_go_on(
    cx: &mut Context,
    tournament: &mut Tournament,
    bracket: &[Vec<Duel>],
) -> Stored<bool> {
    let before = tournament.withdrawn.len();
    for duel in bracket.iter().flatten().filter(|duel| are_finished(&duel.games)) {
        // Once its result has been told, the moderator may enter a player again.
        let is_new = !duel.players.iter().flatten().any(|player| tournament.eliminated.contains(player));
        for &player in duel.players.iter().flatten() {
            if !tournament.has(player) {
                continue;
            }
            if is_deserted(duel) && is_new {
                send_news(cx, player, &tournament.id, TournamentNews::MatchDeserted)?;
                tournament.withdrawn.push(player);
            } else if duel.winner.is_none() && cx.config.bans_player(&players::get(&cx.db, player)?) {
                tournament.withdrawn.push(player);
            }
        }
    }
    Ok(tournament.withdrawn.len() > before)
}

/// A correction may decide a match whose extra games still run.
fn abort_needless_games(cx: &mut Context, tournament: &mut Tournament, bracket: &[Vec<Duel>]) -> Stored {
    let decided = bracket.iter().flatten().filter(|duel| duel.winner.is_some());
    let needless: Vec<&GameId> = decided
        .flat_map(|duel| &duel.games)
        .filter(|game| game.score == Score::Pending)
        .map(|game| &game.game)
        .collect();
    if needless.is_empty() {
        return Ok(());
    }
    events::save(&mut cx.db, tournament)?;
    for (number, fixture) in (0..).zip(events::fixtures(&cx.db, &tournament.id)?) {
        if needless.contains(&&fixture.game) {
            fixtures::end_fixture(cx, &tournament.id, number, &fixture, Ending::without_winner(Reason::Aborted))?;
        }
    }
    *tournament = events::get(&cx.db, &tournament.id)?;
    Ok(())
}

fn tell_of_games(cx: &mut Context, tournament: &Tournament, round: u32, duel: &Duel) -> Stored {
    let pair: Vec<PlayerId> = duel.players.into_iter().flatten().collect();
    if !pair.iter().all(|&player| tournament.has(player)) {
        return Ok(());
    }
    for player in pair {
        if duel.games.is_empty() {
            let pairings = List::Pairings { tournament: tournament.id.clone(), round: Some(round) };
            outbox::send_list(cx, &players::get(&cx.db, player)?, pairings)?;
        } else {
            send_news(cx, player, &tournament.id, TournamentNews::ExtraPair)?;
        }
    }
    Ok(())
}

/// The final table tells of the final.
fn tell_of_decisions(cx: &mut Context, tournament: &mut Tournament, bracket: &[Vec<Duel>]) -> Stored {
    let told = std::mem::take(&mut tournament.eliminated);
    for duel in bracket.iter().filter(|round| round.len() > 1).flatten() {
        let (Some(winner), Some(loser)) = (duel.winner, duel.loser()) else { continue };
        tournament.eliminated.push(loser);
        for (player, opponent) in [(winner, loser), (loser, winner)] {
            if !told.contains(&loser) && tournament.has(player) {
                let news = TournamentNews::MatchOver { opponent, is_won: player == winner };
                send_news(cx, player, &tournament.id, news)?;
            }
        }
    }
    Ok(())
}
