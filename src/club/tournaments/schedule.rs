//! Who meets whom in which round, where everybody meets everybody.

/// White's and Black's places in the list of players, and the round.
pub(super) struct Scheduled {
    pub places: [usize; 2],
    pub round: u32,
}

/// Nobody's colours differ by more than one, and nobody has two games in a round.
pub(super) fn schedule(players: usize, double: bool) -> Vec<Scheduled> {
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
