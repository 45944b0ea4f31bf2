//! Tables of players who answer each turn notice once, and keep their own score.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use lagmail_rules::{Catalog, Game, Rules, Step};
use rustix::process::Signal;

use crate::support::{Club, Mail, Running, eventually, pairing};

pub fn players() -> Vec<String> {
    (0..10).map(|n| format!("p{n}")).collect()
}

pub fn pairings(games: usize) -> String {
    let names = players();
    (0..games).map(|n| pairing(&format!("g{n}"), &names[n % 10], &names[(n + 1 + n / 10 % 9) % 10], "chess")).collect()
}

pub struct Hall {
    pub club: Club,
    pub rng: fastrand::Rng,
    games: HashMap<String, Game>,
    /// For each game, the verdicts that must still come.
    owed: HashMap<String, Vec<String>>,
    /// The Message-ID of each different mail.
    ids: HashMap<String, String>,
    /// The games whose current turn notice, or whose result, has come.
    notified: HashSet<String>,
    pub moves: usize,
    repeats: usize,
}

impl Hall {
    /// `club` has the [`pairings`] of that many games.
    pub fn new(club: Club, games: usize, seed: u64) -> Hall {
        let start = Game::from_start(Rules::from_phrase("chess", &Catalog::built_in()).unwrap());
        let games = (0..games).map(|n| (format!("g{n}"), start.clone())).collect();
        Hall {
            club,
            rng: fastrand::Rng::with_seed(seed),
            games,
            owed: HashMap::new(),
            ids: HashMap::new(),
            notified: HashSet::new(),
            moves: 0,
            repeats: 0,
        }
    }

    fn read_mail(&mut self, play_on: bool) {
        self.club.collect();
        for mail in std::mem::take(&mut self.club.unread) {
            let moves = mail.text.split("== The moves").nth(1).unwrap_or_default();
            let content = format!("{} {} {} {moves}", mail.to, mail.subject.replace(mail.token(), ""), mail.verdicts());
            if let Some(first) = self.ids.insert(content, mail.id.clone()) {
                assert_eq!(first, mail.id, "a repeat has another Message-ID:\n{}", mail.text);
                self.repeats += 1;
                continue;
            }
            match mail.kind.as_str() {
                "receipt" => {
                    let owed = self.owed.get_mut(&mail.game).unwrap();
                    let index = owed.iter().position(|verdicts| *verdicts == mail.verdicts());
                    owed.remove(index.expect("a move was judged twice"));
                }
                "turn" if play_on => self.answer(&mail),
                "turn" | "result" => drop(self.notified.insert(mail.game)),
                kind => assert_eq!(kind, "start", "{}", mail.text),
            }
        }
    }

    /// Two tries that fail, and a random move.
    fn answer(&mut self, turn: &Mail) {
        let game = self.games.get_mut(&turn.game).unwrap();
        let legal = self.rng.choice(game.legal_steps()).unwrap();
        let tries: [Step; 3] = ["d5d5".parse().unwrap(), "e4e4".parse().unwrap(), legal];
        let judged = game.play(&tries);
        let verdicts = format!("{} rejected, {} rejected, {} accepted", judged[0], judged[1], judged[2]);
        self.owed.entry(turn.game.clone()).or_default().push(verdicts);
        self.club.reply(turn, &format!("d5-d5, e4-e4, {legal}"));
        self.moves += 1;
    }

    pub fn play_until(&mut self, moves: usize) {
        while self.moves < moves {
            let before = self.moves;
            eventually("a move", || {
                self.read_mail(true);
                (self.moves > before).then_some(())
            });
        }
    }

    /// Plays for a random time of up to `longest`, at the end of which the daemon gets the signal.
    pub fn play_then_signal(&mut self, daemon: &Running, longest: Duration, signal: Signal) {
        let (began, lifetime) = (Instant::now(), longest.mul_f64(self.rng.f64()));
        // The players are slow to send, so the signal comes from a thread of its own, on time.
        std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(lifetime);
                daemon.signal(signal);
            });
            while began.elapsed() < lifetime {
                self.read_mail(true);
                std::thread::sleep(Duration::from_millis(5));
            }
        });
    }

    /// Lets the daemon catch up, and checks every verdict and position. Returns the counts, in words.
    pub fn check(mut self) -> String {
        let _daemon = self.club.start();
        self.play_until(self.games.len());
        eventually("every receipt and notice", || {
            self.read_mail(false);
            (self.notified.len() == self.games.len() && self.owed.values().all(Vec::is_empty)).then_some(())
        });
        for (id, game) in &self.games {
            let shown = self.club.run(&format!("show {id} --reveal")).unwrap();
            assert!(
                shown.ends_with(&format!("\n{}\n", game.true_board())) && !shown.contains("did nothing"),
                "{shown}"
            );
        }
        format!("{} moves, {} mails, {} of them sent again", self.moves, self.ids.len(), self.repeats)
    }
}
