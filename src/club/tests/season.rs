//! Forty players go through a season under a quota, while the test keeps books of its own from their mail.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fastrand::Rng;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::club::records::games;
use crate::model::{DAY, EndNotice, HOUR, Listing, MailContent, Occasion, SeatNotice};
use crate::simulator::{Sent, Simulator};

const QUOTA: usize = 450;
const SETTINGS: &str = r#"
moderator = "mod@example.org"
limits.send_per_day = 450
[[tournaments]]
id = "open"
system = "swiss"
rounds = 5
starts = 2030-01-14
players = ["tpyo@example.org"]
[[tournaments]]
id = "quads"
system = "sections"
size = 4
"#;

struct Finished {
    game: String,
    tournament: String,
    round: u32,
    players: [String; 2],
    whites_points: f64,
    is_played: bool,
}

struct Season {
    sim: Simulator,
    rng: Rng,
    read: usize,
    /// By game.
    due: BTreeMap<String, Sent>,
    /// In the order in which they ended.
    finished: Vec<Finished>,
    byes: Vec<String>,
}

impl Season {
    /// Results are noted as they happen, since the quota may reorder their mails.
    fn note_if_over(&mut self, id: &str) {
        let head = games::get(&self.sim.db(), &id.parse().unwrap()).unwrap();
        let Some(ending) = head.ending() else { return };
        if self.finished.iter().any(|known| known.game == id) {
            return;
        }
        let (entrance, names) =
            (head.tournament.unwrap(), crate::club::records::players::names(self.sim.writer.store.reader()));
        self.due.remove(id);
        self.finished.push(Finished {
            game: id.to_owned(),
            tournament: entrance.tournament.to_string(),
            round: entrance.round,
            players: head.players.map(|player| names(player).to_string()),
            whites_points: ending.winner.map_or(0.5, |winner| [1.0, 0.0][winner]),
            is_played: head.moves >= 2,
        });
    }

    fn read_mail(&mut self) {
        while let Some(mail) = self.sim.sent.get(self.read).cloned() {
            self.read += 1;
            let game = mail.outgoing.notice.game().map(ToString::to_string).unwrap_or_default();
            match mail.mailing.clone().content() {
                _ if mail.kind() == "problem" => panic!("{}", mail.text()),
                MailContent::Seat(..) if mail.to() == "tpyo" => {
                    let report = format!(
                        "From: MAILER-DAEMON@example.org\nSubject: failure notice\n\nNo such user.\n{}",
                        mail.reply_subject()
                    );
                    self.sim.receive(&report);
                }
                MailContent::Seat(_, SeatNotice::Turn { occasion: Occasion::New | Occasion::Again, .. })
                    if self.finished.iter().all(|known| known.game != game) =>
                {
                    self.due.insert(game, mail);
                }
                MailContent::Finished(_, _, EndNotice::Result { .. }) => self.note_if_over(&game),
                MailContent::List(Listing::Pairings(_)) if mail.text().contains("You have the bye") => {
                    self.byes.push(mail.to().to_owned())
                }
                _ => {}
            }
        }
    }

    fn day(&mut self) {
        for _ in 0..3 {
            self.sim.pass(8 * HOUR);
            self.read_mail();
            for (id, turn) in std::mem::take(&mut self.due) {
                let game = self.sim.game(&id);
                match self.rng.u8(..6) {
                    0 if game.turns().len() > 2 => drop(self.sim.order(&format!("adjudicate {id} draw")).unwrap()),
                    1 | 2 if game.turns().len() > 2 => drop(self.sim.answer(turn.to(), &turn, "resign")),
                    _ => drop(self.sim.answer(
                        turn.to(),
                        &turn,
                        &self.rng.choice(game.legal_steps()).unwrap().to_string(),
                    )),
                }
                self.note_if_over(&id);
            }
        }
    }

    /// Each player's points and Sonneborn-Berger.
    fn count(&self, tournament: &str) -> HashMap<&str, [f64; 2]> {
        let mut scores: Vec<(&str, &str, f64)> = Vec::new();
        for game in self.finished.iter().filter(|game| game.tournament == tournament) {
            let [white, black] = &game.players;
            scores.extend([(&**white, &**black, game.whites_points), (black, white, 1.0 - game.whites_points)]);
        }
        let byes = |name: &str| self.byes.iter().filter(|bye| tournament == "open" && *bye == name).count() as f64;
        let points =
            |name: &str| scores.iter().filter(|score| score.0 == name).map(|score| score.2).sum::<f64>() + byes(name);
        let mut table = HashMap::new();
        for &(name, opponent, score) in &scores {
            let row = table.entry(name).or_insert([points(name), 0.0]);
            row[1] += score * points(opponent);
        }
        table
    }

    fn check_standings(&mut self, tournament: &str) {
        let text = self.sim.order(&format!("standings {tournament}")).unwrap();
        let (counted, mut listed) = (self.count(tournament), Vec::new());
        for line in text.lines().filter(|line| line.starts_with(tournament)) {
            let cells: Vec<&str> = line.split_whitespace().collect();
            let figures: Vec<f64> = cells[4..cells.len() - 1].iter().map(|cell| cell.parse().unwrap()).collect();
            let [points, berger] = counted[cells[2]];
            // A Swiss's tie-breaks have tests of their own.
            assert!(figures[0] == points && (tournament == "open" || figures[1] == berger), "{line}");
            listed.push(figures);
        }
        assert!(listed.len() == counted.len() && listed.is_sorted_by(|a, b| a >= b));
    }

    fn check_ratings(&mut self) {
        let mut ratings = HashMap::<String, Glicko2Rating>::new();
        for game in self.finished.iter().filter(|game| game.is_played) {
            let [white, black] = game.players.clone().map(|name| ratings.get(&name).copied().unwrap_or_default());
            let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][(2.0 * game.whites_points) as usize];
            let after: [Glicko2Rating; 2] = glicko2(&white, &black, &outcome, &Glicko2Config::new()).into();
            ratings.extend(game.players.clone().into_iter().zip(after));
        }
        let listed = self.sim.order("ratings").unwrap();
        assert_eq!(listed.lines().count() - 1, ratings.len());
        for cells in listed.lines().skip(1).map(|line| line.split_whitespace().collect::<Vec<_>>()) {
            assert_eq!(cells[3], ratings[cells[2]].rating.round().to_string());
        }
    }
}

#[test]
fn pairings_scores_and_ratings_add_up() {
    let mut season = Season {
        sim: Simulator::new(SETTINGS),
        rng: Rng::with_seed(2),
        read: 0,
        due: BTreeMap::new(),
        finished: Vec::new(),
        byes: Vec::new(),
    };
    for number in 1..=38 {
        season.sim.request(&format!("p{number}"), "join open");
    }
    for day in 1..=70 {
        match day {
            6 => (1..=38).for_each(|number| drop(season.sim.reply(&format!("p{number}"), "join quads"))),
            10 => {
                assert!(season.sim.order("players --state bouncing").unwrap().contains("tpyo"));
                season.sim.order("player set tpyo --address typo@example.org --reason mistyped").unwrap();
                season.sim.order("enter open late@example.org").unwrap();
            }
            16 => {
                season.sim.order("withdraw open p7 --reason ill").unwrap();
                let ids: Vec<String> = season.due.keys().cloned().collect();
                ids.iter().for_each(|id| season.note_if_over(id));
            }
            20 => {
                let wrong = season
                    .finished
                    .iter_mut()
                    .find(|game| game.tournament == "open" && game.whites_points == 1.0)
                    .unwrap();
                wrong.whites_points = 0.0;
                season.sim.order(&format!("correct {} 0-1 --reason misread", wrong.game)).unwrap();
            }
            _ => {}
        }
        season.day();
    }
    season.byes.iter_mut().filter(|name| *name == "typo").for_each(|name| *name = "tpyo".into());

    let swiss: Vec<&Finished> = season.finished.iter().filter(|game| game.tournament == "open").collect();
    let pairs: BTreeSet<BTreeSet<&String>> = swiss.iter().map(|game| game.players.iter().collect()).collect();
    let seats: BTreeSet<(u32, &String)> =
        swiss.iter().flat_map(|game| game.players.iter().map(|name| (game.round, name))).collect();
    assert_eq!((pairs.len(), seats.len()), (swiss.len(), 2 * swiss.len()));
    let rounds_of = |name: &str| {
        seats.iter().filter(|seat| seat.1 == name).count() + season.byes.iter().filter(|bye| *bye == name).count()
    };
    assert!(rounds_of("p1") == 5 && rounds_of("tpyo") == 5 && rounds_of("late") == 4 && rounds_of("p7") < 5);
    assert_eq!(season.finished.len() - swiss.len(), 9 * 6);

    season.check_standings("open");
    (1..=9).for_each(|section| season.check_standings(&format!("quads-{section}")));
    season.check_ratings();
    let times: Vec<i64> = season.sim.sent.iter().map(|mail| mail.at.as_second()).collect();
    let shortest = times.windows(QUOTA + 1).map(|run| run[QUOTA] - run[0]).min().unwrap();
    assert!((DAY..DAY + HOUR).contains(&shortest), "the quota is kept, and was reached: {shortest}");
    assert_eq!(season.sim.sent.iter().filter(|mail| mail.to() == "mod" && mail.kind() == "standings").count(), 10);
    season.sim.order("verify").unwrap();
}
