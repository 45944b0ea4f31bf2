//! A year of a twelve-player club under virtual time, checked against books that the test keeps by itself.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use lagmail_rules::Reason;

use crate::model::{ClubNotice, DAY, EndNotice, HOUR, Listing, MailContent, Occasion, SeatNotice};
use crate::simulator::{Sent, Simulator};

/// Each turn's allowance in hours, which the reminder comes a day before.
const ALLOWED: i64 = 3 * 24;

struct OpenTurn {
    notice: Sent,
    /// Hours in which the service ran and the player was not on leave.
    used: i64,
    moves_after: i64,
    reminders: u32,
}

struct Year {
    sim: Simulator,
    rng: Rng,
    names: Vec<String>,
    /// By game.
    turns: BTreeMap<String, OpenTurn>,
    /// Hours of leave left, by player.
    leave: HashMap<String, i64>,
    /// Points in the tournament, by player.
    points: HashMap<String, f64>,
    read: usize,
    tally: HashMap<&'static str, u32>,
}

impl Year {
    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    fn read_mail(&mut self) {
        while let Some(mail) = self.sim.sent.get(self.read).cloned() {
            self.read += 1;
            let game = mail.outgoing.notice.game().map(ToString::to_string).unwrap_or_default();
            match mail.mailing.clone().content() {
                MailContent::Seat(_, SeatNotice::Turn { occasion: Occasion::New, .. }) => {
                    // The last three players are slow, and often too slow.
                    let slow = self.names[9..].iter().any(|name| name == mail.to());
                    let moves_after = self.rng.i64(1..if slow { ALLOWED + 12 } else { 56 });
                    assert!(
                        self.turns
                            .insert(game, OpenTurn { notice: mail, used: 0, moves_after, reminders: 0 })
                            .is_none()
                    );
                }
                MailContent::Seat(_, SeatNotice::Turn { occasion: Occasion::Reminder { .. }, .. }) => {
                    let turn = self.turns.get_mut(&game).unwrap();
                    turn.reminders += 1;
                    assert_eq!(
                        (turn.used, turn.reminders, turn.notice.to()),
                        (ALLOWED - 24 + 1, 1, mail.to()),
                        "game {game}"
                    );
                    self.count("reminders");
                }
                MailContent::Finished(transcript, side, EndNotice::Result { ending, .. }) => {
                    if let Some(turn) = self.turns.remove(&game) {
                        assert!(
                            matches!(ending.reason, Reason::Time | Reason::Forfeit | Reason::Aborted),
                            "game {game}"
                        );
                        assert_eq!((turn.used, turn.reminders), (ALLOWED + 1, 1), "game {game}");
                        self.count("flags");
                    }
                    if transcript.tournament.is_some() {
                        *self.points.entry(mail.to().into()).or_default() +=
                            ending.winner.map_or(0.5, |winner| f64::from(u8::from(winner == *side)));
                    }
                }
                MailContent::Club(ClubNotice::Invitation { .. }) => {
                    self.sim.answer(mail.to(), &mail, "accept");
                    self.count("casual games");
                }
                _ if mail.kind() == "problem" => panic!("{}", mail.text()),
                _ => {}
            }
        }
    }

    fn hour(&mut self) {
        let on_leave = |name: &str| self.leave.get(name).is_some_and(|&hours| hours > 0);
        self.turns.values_mut().filter(|turn| !on_leave(turn.notice.to())).for_each(|turn| turn.used += 1);
        self.leave.values_mut().for_each(|hours| *hours -= 1);
        self.sim.skip(HOUR);
        self.sim.read_inbox();
        self.read_mail();
        for (game, turn) in &self.turns {
            assert!(turn.used <= ALLOWED, "the flag of game {game} should have fallen");
            assert_eq!(turn.reminders, u32::from(turn.used > ALLOWED - 24), "game {game}");
        }
        let due: Vec<(String, OpenTurn)> = self.turns.extract_if(.., |_, turn| turn.used >= turn.moves_after).collect();
        for (id, turn) in due {
            let game = self.sim.game(&id);
            let body = match self.rng.choice(game.legal_steps()).unwrap() {
                _ if game.turns().len() > 10 && self.rng.u8(..12) == 0 => "resign".to_owned(),
                step => step.to_string(),
            };
            assert!(matches!(self.sim.answer(turn.notice.to(), &turn.notice, &body)[0].kind(), "receipt" | "result"));
            self.count("moves");
        }
        self.read_mail();
    }

    /// One player challenges another, or takes leave.
    fn day(&mut self, day: usize) {
        let name = self.names[day % 12].clone();
        if day.is_multiple_of(5) {
            self.sim.request(&name, &format!("challenge {}", self.names[(day + 1 + day / 12 % 11) % 12]));
        } else if day.is_multiple_of(7) {
            self.sim.request(&name, "leave 4 days");
            self.leave.insert(name, 4 * 24);
            self.count("leaves");
        }
        self.read_mail();
        (0..24).for_each(|_| self.hour());
    }
}

#[test]
fn nobody_is_flagged_wrongly_no_reminder_is_missed_or_doubled_and_the_standings_add_up() {
    let names: Vec<String> = ('a'..='l').map(|letter| format!("player{letter}")).collect();
    let players: Vec<String> = names.iter().map(|name| format!("{name}@example.org")).collect();
    let sim = Simulator::new(&format!(
        "club.clock = \"3 days per move\"\n[[tournaments]]\nid = \"league\"\nplayers = {players:?}"
    ));
    let mut year = Year {
        sim,
        rng: Rng::with_seed(5),
        names,
        turns: BTreeMap::new(),
        leave: HashMap::new(),
        points: HashMap::new(),
        read: 0,
        tally: Default::default(),
    };
    for day in 0..365 {
        // An outage of three days, and two jumps of the system clock.
        if let Some((_, jump)) = [(12, 3 * DAY), (25, 30 * DAY), (40, -30 * DAY)].iter().find(|event| event.0 == day) {
            year.sim.skip(*jump);
            assert!(year.sim.read_inbox().is_empty());
        }
        year.day(day);
    }
    for (what, at_least) in [("moves", 1500), ("reminders", 300), ("flags", 20), ("casual games", 70), ("leaves", 40)] {
        assert!(year.tally[what] >= at_least, "{:?}", year.tally);
    }

    let finals: Vec<&Sent> = year.sim.sent.iter().filter(|mail| mail.kind() == "standings").collect();
    assert_eq!(finals.len(), 12);
    let MailContent::List(Listing::FinalTable(standings, _)) = finals[0].mailing.content() else { panic!() };
    for row in &standings.rows {
        assert_eq!((row.games, row.points), (11, year.points[(finals[0].mailing.names)(row.player).as_str()]));
    }
    let points: Vec<f64> = standings.rows.iter().map(|row| row.points).collect();
    assert!(points.is_sorted_by(|a, b| a >= b));
    assert_eq!((points.iter().sum::<f64>(), finals[0].part("x-chess-pgn").matches("[Event ").count()), (66.0, 66));
    year.sim.order("verify").unwrap();
}
