//! `kill -9` at random moments, while many games are played.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use lagmail_rules::{Catalog, Game, Rules};

use crate::support::rig::Rig;
use crate::support::{Club, eventually, pairing};

const GAMES: usize = 50;

/// Fifty tables of players who answer each turn notice once, and keep their own score.
struct Hall {
    club: Club,
    rng: fastrand::Rng,
    games: HashMap<String, Game>,
    /// For each game, the verdicts that must still come.
    owed: HashMap<String, Vec<String>>,
    /// The Message-ID of each different mail.
    ids: HashMap<(String, String), String>,
    /// The games whose current turn notice has come.
    notified: HashSet<String>,
    moves: usize,
    repeats: usize,
}

impl Hall {
    fn read_mail(&mut self, play_on: bool) {
        self.club.collect();
        for mail in std::mem::take(&mut self.club.unread) {
            let what =
                mail.subject.replace(mail.token(), "") + mail.text.split("== The moves").nth(1).unwrap_or_default();
            if let Some(first) = self.ids.insert((mail.to.clone(), what), mail.id.clone()) {
                assert_eq!(first, mail.id, "a repeat has another Message-ID");
                self.repeats += 1;
                continue;
            }
            let (game, owed) =
                (self.games.get_mut(&mail.game).unwrap(), self.owed.entry(mail.game.clone()).or_default());
            match mail.kind.as_str() {
                "receipt" => drop(owed.remove(
                    owed.iter().position(|verdict| *verdict == mail.verdicts()).expect("a move was judged twice"),
                )),
                "turn" if play_on => {
                    let step = self.rng.choice(game.legal_steps()).unwrap();
                    owed.push(format!("{} accepted", game.play(&[step])[0]));
                    self.club.reply(&mail, &step.to_string());
                    self.moves += 1;
                }
                "turn" | "result" => drop(self.notified.insert(mail.game)),
                kind => assert_eq!(kind, "start", "{}", mail.text),
            }
        }
    }
}

fn survive(kills: usize) {
    let names: Vec<String> = (0..10).map(|n| format!("p{n}")).collect();
    let pairings: String =
        (0..GAMES).map(|n| pairing(&format!("g{n}"), &names[n % 10], &names[(n + 1 + n / 10) % 10], "chess")).collect();
    let start = Game::from_start(Rules::from_phrase("chess", &Catalog::built_in()).unwrap());
    let games = (0..GAMES).map(|n| (format!("g{n}"), start.clone())).collect();
    let (owed, ids, notified) = Default::default();
    let club = Club::on_servers(Rig::with_players(names), &pairings);
    let mut hall = Hall { club, rng: fastrand::Rng::with_seed(9), games, owed, ids, notified, moves: 0, repeats: 0 };

    for _ in 0..kills {
        let daemon = hall.club.spawn(hall.club.command("run"));
        let lifetime = Duration::from_millis(hall.rng.u64(..1500));
        let (began, pid) = (Instant::now(), &daemon);
        // The players are slow to send, so the kill comes from a thread of its own, on time.
        std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(lifetime);
                pid.signal(rustix::process::Signal::KILL);
            });
            while began.elapsed() < lifetime {
                hall.read_mail(true);
                std::thread::sleep(Duration::from_millis(5));
            }
        });
    }
    let _daemon = hall.club.start();
    eventually("a first round of moves", || {
        hall.read_mail(true);
        (hall.moves >= GAMES).then_some(())
    });
    eventually("every receipt and notice", || {
        hall.read_mail(false);
        (hall.notified.len() == GAMES && hall.owed.values().all(Vec::is_empty)).then_some(())
    });
    for (id, game) in &hall.games {
        let shown = hall.club.run(&format!("show {id} --reveal")).unwrap();
        assert!(shown.ends_with(&format!("\n{}\n", game.true_board())) && !shown.contains("did nothing"), "{shown}");
    }
    println!("{kills} kills, {} moves, {} mails, {} of them sent again", hall.moves, hall.ids.len(), hall.repeats);
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_few_kills_lose_no_move_and_play_none_twice() {
    survive(8);
}

#[test]
#[ignore = "takes minutes"]
fn long_run_of_200_kills() {
    survive(200);
}
