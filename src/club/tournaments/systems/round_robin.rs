//! A round robin: everybody meets everybody, and all fixtures are known from the start.

use super::Procedure;
use crate::club::context::{Context, Stored};
use crate::club::outbox;
use crate::club::records::events;
use crate::club::tournaments::fixtures;
use crate::club::tournaments::news::send_list_to_all;
use crate::model::{Fixture, List, Notice, Outline, PlayerId, Setup, Stage, Tiebreak, Tournament};
use crate::store::Draft;

pub(super) struct RoundRobin;

impl Procedure for RoundRobin {
    fn outline(&self) -> Outline {
        Outline {
            planned_rounds: None,
            tiebreaks: &[Tiebreak::SonnebornBerger],
            has_sections: false,
            fide_name: "Individual: Round Robin",
        }
    }

    fn begin(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored {
        if tournament.players.len() < 2 {
            return Ok(());
        }
        tournament.stage = Stage::Running;
        for game in schedule(tournament.players.len(), setup.double) {
            let players = game.places.map(|place| tournament.players[place]);
            fixtures::add(&mut cx.db, tournament, players, game.round)?;
        }
        let pairings = List::Pairings { tournament: tournament.id.clone(), round: None };
        // Where all games start the moment that they are set up, their own notices tell the players everything.
        if setup.starts.is_none() && setup.games_at_once.is_none() && tournament.parent.is_none() {
            outbox::send_to_officials(cx, outbox::officials_of(cx, Some(&tournament.id))?, &Notice::List(pairings))
        } else {
            send_list_to_all(cx, tournament, pairings)
        }
    }

    /// They get a game against everyone, with alternating colours.
    fn add_late_entrant(&self, db: &mut Draft, tournament: &mut Tournament, setup: &Setup, late: PlayerId) -> Stored {
        let mut all = events::fixtures(db, &tournament.id)?;
        let opponents = tournament.active_players().into_iter().filter(|&opponent| opponent != late);
        for (index, opponent) in opponents.enumerate() {
            let mut pairs = [[opponent, late], [late, opponent]];
            pairs.rotate_left(index % 2);
            for players in pairs.into_iter().take(if setup.double { 2 } else { 1 }) {
                let round = first_free_round(&all, players);
                all.push(fixtures::add(db, tournament, players, round)?);
            }
        }
        Ok(())
    }
}

/// The first round in which neither of two players has a game.
fn first_free_round(fixtures: &[Fixture], players: [PlayerId; 2]) -> u32 {
    let involves_them = |fixture: &&Fixture| players.iter().any(|player| fixture.players.contains(player));
    let taken: Vec<u32> = fixtures.iter().filter(involves_them).map(|fixture| fixture.round).collect();
    (1..).find(|round| !taken.contains(round)).unwrap_or(1)
}

/// White's and Black's places in the list of players, and the round.
struct Scheduled {
    places: [usize; 2],
    round: u32,
}

/// Nobody's colours differ by more than one, and nobody has two games in a round.
fn schedule(players: usize, double: bool) -> Vec<Scheduled> {
    // Players whose places have the same sum, modulo an odd number, can all meet at once.
    let rounds = if players.is_multiple_of(2) { players.saturating_sub(1) } else { players };
    let mut games = Vec::new();
    for a in 0..players {
        for b in a + 1..players {
            let places = if (a + b) % 2 == 1 { [a, b] } else { [b, a] };
            let sum = if b == rounds { 2 * a } else { a + b };
            games.push(Scheduled { places, round: (sum % rounds) as u32 + 1 });
        }
    }
    if double {
        for index in 0..games.len() {
            let Scheduled { places: [white, black], round } = games[index];
            games.push(Scheduled { places: [black, white], round: round + rounds as u32 });
        }
    }
    games
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn colours_are_balanced() {
        for (count, double) in (2..14).flat_map(|count| [(count, false), (count, true)]) {
            let games = super::schedule(count, double);
            for player in 0..count {
                let [white, black] = [0, 1].map(|side| games.iter().filter(|game| game.places[side] == player).count());
                assert_eq!(white + black, (count - 1) * (1 + usize::from(double)));
                assert!(white.abs_diff(black) <= usize::from(!double));
            }
        }
    }

    #[test]
    fn nobody_has_two_games_in_a_round() {
        for players in 2..12 {
            let games = super::schedule(players, true);
            let seats: HashSet<_> =
                games.iter().flat_map(|game| game.places.map(|place| (place, game.round))).collect();
            assert_eq!((games.len(), seats.len()), (players * (players - 1), 2 * games.len()));
        }
    }
}
