//! Each kind of event goes through forfeits, withdrawals, a correction and a restore, while the test keeps its own count.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::club::records::events;
use crate::club::tournaments;
use crate::command_line::Export;
use crate::daemon::control::Call;
use crate::model::{Contest, DAY, Fixture, Stage, Standings};
use crate::simulator::{Simulator, tournament};

pub fn table(sim: &Simulator) -> Standings {
    let db = sim.db();
    tournaments::standings(&db, &events::get(&db, &"t".parse().unwrap()).unwrap()).unwrap()
}

pub fn fixtures(sim: &Simulator) -> Vec<Fixture> {
    events::fixtures(&sim.db(), &"t".parse().unwrap()).unwrap()
}

pub fn running(sim: &Simulator) -> Vec<Fixture> {
    fixtures(sim).into_iter().filter(Fixture::is_running).collect()
}

pub fn trf(sim: &mut Simulator) -> String {
    sim.export(Call::Export(Export::Trf("t".parse().unwrap())))
}

/// The config of the team event `t`. Team `A` has p1 and those after, and so on.
pub fn teams(count: usize, boards: usize, keys: &str) -> String {
    let mut config = format!("[[tournaments]]\nid = \"t\"\nsystem = \"teams\"\n{keys}\n[tournaments.teams]\n");
    for (team, name) in (0..count).zip('A'..) {
        let players: Vec<String> =
            (1..=boards).map(|board| format!("p{}@example.org", team * boards + board)).collect();
        config += &format!("{name} = {players:?}\n");
    }
    config
}

/// What the test itself has decided. Players go by their numbers.
#[derive(Clone, Default)]
struct Books {
    /// By game: its round, and each player with their points.
    games: BTreeMap<String, (u32, [(u64, f64); 2])>,
    leaver: u64,
    /// Their games that had been played when they left, and all that were then known.
    leavers_games: (usize, usize),
    played: Vec<u64>,
}

impl Books {
    fn points(&self, is_counted: impl Fn(u64, u64) -> bool) -> f64 {
        let seats = self.games.values().flat_map(|&(_, [white, black])| [(white, black.0), (black, white.0)]);
        seats.filter(|&((player, _), opponent)| is_counted(player, opponent)).map(|((_, points), _)| points).sum()
    }

    fn note(&mut self, fixture: &Fixture, [white, black]: [f64; 2]) {
        let seats = [(fixture.players[0].0, white), (fixture.players[1].0, black)];
        self.games.insert(fixture.game.to_string(), (fixture.round, seats));
    }

    fn decide_a_game(&mut self, sim: &mut Simulator, rng: &mut Rng) {
        let Some(fixture) = rng.choice(running(sim)) else { return drop(sim.pass(DAY)) };
        let results = [("1-0", [1.0, 0.0]), ("0-1", [0.0, 1.0]), ("draw", [0.5, 0.5])];
        let forfeits = [("1-0 --forfeit", [1.0, 0.0]), ("0-0", [0.0, 0.0])];
        let is_played = rng.u8(..6) > 0;
        let (result, points) = if is_played { rng.choice(results) } else { rng.choice(forfeits) }.unwrap();
        sim.order(&format!("adjudicate {} {result}", fixture.game)).unwrap();
        self.note(&fixture, points);
        if is_played {
            self.played.extend(fixture.players.map(|player| player.0));
        }
        self.note_leavers_forfeits(sim);
        for mail in sim.settle() {
            if mail.kind() == "tournament" && mail.text().contains("do you play on") {
                sim.answer(mail.to(), &mail, "yes");
            }
        }
    }

    fn note_leavers_forfeits(&mut self, sim: &Simulator) {
        for fixture in fixtures(sim) {
            let has_leaver = fixture.players.iter().any(|player| player.0 == self.leaver);
            if has_leaver && !self.games.contains_key(fixture.game.as_str()) {
                self.note(&fixture, fixture.players.map(|player| f64::from(player.0 != self.leaver)));
            }
        }
    }
}

fn play(config: &str, seed: u64) -> (Simulator, Books) {
    let (mut sim, mut books, mut rng) = (Simulator::new(config), Books::default(), Rng::with_seed(seed));
    books.decide_a_game(&mut sim, &mut rng);
    let (game, (_, seats)) = books.games.iter_mut().next().unwrap();
    let (result, points) = if seats[1].1 == 1.0 { ("1-0", [1.0, 0.0]) } else { ("0-1", [0.0, 1.0]) };
    sim.order(&format!("correct {game} {result} --reason misread")).unwrap();
    [seats[0].1, seats[1].1] = points;

    let backup = sim.backup();
    for _ in 0..3 {
        books.clone().decide_a_game(&mut sim, &mut rng);
    }
    sim.skip(DAY);
    let mut sim = sim.restored(&backup, true, config);
    for _ in 0..rng.usize(..6) {
        books.decide_a_game(&mut sim, &mut rng);
    }

    let leaver = running(&sim)[0].players[0];
    books.leaver = leaver.0;
    let known = fixtures(&sim).iter().filter(|fixture| fixture.players.contains(&leaver)).count();
    books.leavers_games = (books.played.iter().filter(|&&player| player == leaver.0).count(), known);
    sim.order(&format!("withdraw t p{leaver}")).unwrap();
    books.note_leavers_forfeits(&sim);
    for _ in 0..200 {
        if table(&sim).stage == Stage::Over {
            sim.settle();
            sim.order("verify").unwrap();
            return (sim, books);
        }
        books.decide_a_game(&mut sim, &mut rng);
    }
    panic!("it does not end");
}

fn last_table_says(sim: &Simulator, words: &str) {
    sim.sent.iter().rfind(|mail| mail.kind() == "standings").unwrap().says(words);
}

#[test]
fn a_round_robin() {
    for seed in 0..4 {
        let (sim, books) = play(&tournament(5, ""), seed);
        let is_dropped = |player| player == books.leaver && 2 * books.leavers_games.0 < books.leavers_games.1;
        let rows = table(&sim).rows;
        assert_eq!(rows.len(), 5 - usize::from(is_dropped(books.leaver)));
        for row in &rows {
            assert_eq!(row.points, books.points(|player, opponent| player == row.player.0 && !is_dropped(opponent)));
        }
        assert!(rows.is_sorted_by(|a, b| a.points >= b.points));
    }
}

#[test]
fn a_swiss() {
    for seed in 0..4 {
        let (sim, books) = play(&tournament(9, "system = \"swiss\"\nrounds = 4"), seed);
        let Standings { rows, rounds, .. } = table(&sim);
        assert_eq!(rounds, 4);
        for row in &rows {
            let name = format!("p{}", row.player);
            let byes = sim.sent.iter().filter(|mail| mail.to() == name && mail.text().contains("You have the bye"));
            // The first round was paired before the restore.
            let first_bye =
                books.games.values().all(|game| game.0 > 1 || game.1.iter().all(|seat| seat.0 != row.player.0));
            let bye_points = (byes.count() + usize::from(first_bye)) as f64;
            assert_eq!(row.points, books.points(|player, _| player == row.player.0) + bye_points, "{seed} {name}");
        }
        last_table_says(&sim, &format!("p{}", rows[0].player));
    }
}

#[test]
fn a_knockout() {
    for seed in 0..6 {
        let (sim, books) = play(&tournament(6, "system = \"knockout\""), seed);
        let winner = |a: u64, b: u64| {
            let [own, others] =
                [(a, b), (b, a)].map(|pair| books.points(|player, opponent| (player, opponent) == pair));
            let merit = |player: u64, points: f64| (points, player != books.leaver, std::cmp::Reverse(player));
            if merit(a, own) > merit(b, others) { a } else { b }
        };
        let finalists = [winner(1, winner(4, 5)), winner(2, winner(3, 6))];
        let champion = winner(finalists[0], finalists[1]);
        if books.points(|player, opponent| finalists.contains(&player) && finalists.contains(&opponent)) == 0.0 {
            last_table_says(&sim, "There is no winner.");
            continue;
        }
        let rows = table(&sim).rows;
        assert_eq!(rows.iter().map(|row| row.place).collect::<Vec<_>>(), [1, 2, 3, 3, 5, 5]);
        assert_eq!(rows[0].player.0, champion, "{seed}");
        last_table_says(&sim, &format!("The winner is p{champion}."));
    }
}

#[test]
fn a_league_of_teams() {
    for seed in 0..3 {
        let (sim, books) = play(&teams(3, 2, ""), seed);
        let team_of = |player: u64| (player - 1) / 2;
        let score = |own, other| books.points(|player, opponent| (team_of(player), team_of(opponent)) == (own, other));
        let Contest::Teams { table, .. } = table(&sim).contest else { panic!() };
        assert_eq!(books.games.len(), 12);
        for row in &table {
            let own = u64::from(row.name.as_str().as_bytes()[0] - b'A');
            let scores = (0..3).filter(|&other| other != own).map(|other| (score(own, other), score(other, own)));
            let match_points = scores.clone().map(|(own, others)| u32::from(own > others) + u32::from(own >= others));
            assert_eq!((row.match_points, row.game_points), (match_points.sum(), scores.map(|(own, _)| own).sum()));
        }
        assert!(table.is_sorted_by(|a, b| (a.match_points, a.game_points) >= (b.match_points, b.game_points)));
        last_table_says(&sim, &format!("The winner is {}.", table[0].name));
    }
}
