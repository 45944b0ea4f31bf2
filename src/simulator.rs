//! For tests: the real reader, club, store and renderer, under virtual time and with no sockets.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use lagmail_rules::Game;
use mail_parser::{MessageParser, MimeHeaders};
use tempfile::TempDir;

use crate::club::{GameCache, Input, Lookup, Response, Task};
use crate::command_line::{Inquiry, Instruction, OrderCommand};
use crate::config::Config;
use crate::daemon::Writer;
use crate::daemon::control::{Call, CallResult, Job, Obeyed};
use crate::daemon::queue::{Lane, Queue};
use crate::model::{Delivery, Fate, MINUTE, Mailing, OutboxId, Outgoing, Seconds};
use crate::report::{self, Report};
use crate::store::{Draft, Store, StoreError, backup};
use crate::views::describe;
use crate::{letter, notice};

const START: &str = "2030-01-07T09:00:00Z";

pub struct Simulator {
    pub writer: Writer,
    pub wall: Timestamp,
    /// Everything that has been delivered.
    pub sent: Vec<Sent>,
    /// While this is set, mail stays in the outbox.
    pub smtp_down: bool,
    queue: Queue,
    mails_written: u64,
    _folder: TempDir,
}

#[derive(Clone)]
pub struct Sent {
    pub outgoing: Outgoing,
    pub mailing: Mailing,
    pub at: Timestamp,
    kind: String,
    config: Arc<Config>,
}

pub fn config(settings: &str) -> Config {
    Config::parse(&format!("address = \"chess@example.org\"\n{settings}"), "test.toml".as_ref()).unwrap()
}

/// The config of the game `g`, between alice and bob.
pub fn pairing(rules: &str) -> String {
    format!("[[games]]\nid = \"g\"\nwhite = \"alice@example.org\"\nblack = \"bob@example.org\"\nrules = \"{rules}\"\n")
}

/// The config of the tournament `t`, among p1, p2 and so on.
pub fn tournament(players: usize, keys: &str) -> String {
    let players: Vec<String> = (1..=players).map(|number| format!("p{number}@example.org")).collect();
    format!("[[tournaments]]\nid = \"t\"\nplayers = {players:?}\n{keys}\n")
}

/// Each mail as `recipient:kind`.
pub fn kinds(mails: &[Sent]) -> String {
    mails.iter().map(|mail| format!("{}:{}", mail.to(), mail.kind())).collect::<Vec<_>>().join(" ")
}

impl Simulator {
    pub fn new(settings: &str) -> Simulator {
        let folder = tempfile::tempdir().unwrap();
        Simulator::on(Store::open(folder.path()).unwrap(), folder, settings)
    }

    pub fn on(store: Store, folder: TempDir, settings: &str) -> Simulator {
        Simulator::at(START.parse().unwrap(), store, folder, settings)
    }

    fn at(wall: Timestamp, store: Store, folder: TempDir, settings: &str) -> Simulator {
        // A club that starts later must not give out the same tokens again.
        let mut rng =
            fastrand::Rng::with_seed(1 + wall.duration_since(START.parse().unwrap()).as_secs().unsigned_abs());
        let writer = Writer::new(store, Arc::new(config(settings)), move || rng.u128(..).to_le_bytes(), wall).unwrap();
        let queue = Queue::load(writer.store.reader()).unwrap();
        let mut simulator =
            Simulator { writer, wall, sent: Vec::new(), smtp_down: false, queue, mails_written: 0, _folder: folder };
        simulator.step(Input::Configured);
        simulator
    }

    pub fn club(&self) -> Lookup {
        Lookup::new(self.writer.store.reader())
    }

    pub fn db(&self) -> Draft {
        Draft::new(self.writer.store.reader())
    }

    /// Changes records behind the club's back.
    pub fn tamper(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut db = self.db();
        change(&mut db);
        self.writer.game_cache = GameCache::default();
        self.writer.store.apply(&db.into_changes()).unwrap();
    }

    pub fn backup(&self) -> String {
        let mut everything = Vec::new();
        backup::write(self.writer.store.reader(), self.wall, 0, &mut everything).unwrap();
        String::from_utf8(everything).unwrap()
    }

    /// The club as it is after that backup has been restored. Of the state folder, only the database was lost, or all.
    pub fn restored(self, backup: &str, keeps_folder: bool, settings: &str) -> Simulator {
        let Simulator { writer, wall, _folder: old, .. } = self;
        drop(writer);
        std::fs::remove_dir_all(old.path().join("db")).unwrap();
        let folder = if keeps_folder { old } else { tempfile::tempdir().unwrap() };
        let header = backup::verify(backup.as_bytes()).unwrap();
        backup::restore(backup.as_bytes(), &header, folder.path()).unwrap();
        Simulator::at(wall, Store::open(folder.path()).unwrap(), folder, settings)
    }

    pub fn submit(&mut self, input: Input) -> Response {
        self.writer.submit(input, self.wall).unwrap().unwrap()
    }

    /// Handles an input, lets the computer move, and returns the mail that goes out.
    pub fn step(&mut self, input: Input) -> Vec<Sent> {
        self.submit(input);
        self.settle()
    }

    pub fn settle(&mut self) -> Vec<Sent> {
        while let Some(task) = Task::next(self.writer.store.reader(), None).unwrap() {
            self.submit(Input::Thought(task.think()));
        }
        let first = self.sent.len();
        while !self.smtp_down && self.send_waiting_mail() {}
        for (id, outgoing) in self.writer.take_outbox_news() {
            self.queue.update(id, outgoing);
        }
        self.sent[first..].to_vec()
    }

    /// Under a quota, the daemon's own queue chooses.
    fn sendable_mail(&mut self) -> Vec<(OutboxId, Outgoing)> {
        let limits = self.writer.config.limits;
        if !limits.has_quota() {
            return self.club().waiting_mail().unwrap();
        }
        for (id, outgoing) in self.writer.take_outbox_news() {
            self.queue.update(id, outgoing);
        }
        let waiting: HashMap<OutboxId, Outgoing> = self.club().waiting_mail().unwrap().into_iter().collect();
        let mut mails = Vec::new();
        for lane in Lane::ALL {
            for id in self.queue.next_batch(lane, &limits, self.wall) {
                self.queue.sent(id, self.wall);
                mails.push((id, waiting[&id].clone()));
            }
        }
        mails
    }

    pub fn reconfigure(&mut self, settings: &str) -> Vec<Sent> {
        self.writer.config = Arc::new(config(settings));
        self.step(Input::Configured)
    }

    /// Returns whether there was any.
    fn send_waiting_mail(&mut self) -> bool {
        let waiting = self.sendable_mail();
        for (id, outgoing) in waiting.iter().cloned() {
            let (config, kind) = (self.writer.config.clone(), outgoing.notice.kind().to_string());
            match report::mailing(&self.club(), &self.writer.game_cache, &config, id, self.wall) {
                Ok(mailing) => {
                    self.sent.push(Sent { outgoing, mailing, at: self.wall, kind, config });
                    self.submit(Input::Delivery(id, Delivery::Sent));
                }
                Err(StoreError::Game(game)) => {
                    self.submit(Input::GameUnreadable(game));
                    self.submit(Input::Delivery(id, Delivery::Unwritable));
                }
                Err(error) => panic!("{error}"),
            }
        }
        !waiting.is_empty()
    }

    /// A mail from `name@example.org`, or from a whole address.
    pub fn compose(&mut self, from: &str, headers: &str, body: &str) -> String {
        self.mails_written += 1;
        let domain = if from.contains('@') { "" } else { "@example.org" };
        let id = self.mails_written;
        format!(
            "From: {from}{domain}\nMessage-ID: <{id}@client>\nContent-Type: text/plain; charset=utf-8\n{headers}\n\n{body}\n"
        )
    }

    pub fn take_in(&mut self, raw: &str, arrived: Timestamp, junk: bool) -> Fate {
        let mail = letter::read(raw.as_bytes(), None, &self.writer.config);
        let Response::Fate(fate) = self.submit(Input::Mail { mail, arrived, junk }) else { unreachable!() };
        fate
    }

    pub fn receive(&mut self, raw: &str) -> Vec<Sent> {
        self.take_in(raw, self.wall, false);
        self.settle()
    }

    pub fn write(&mut self, from: &str, body: &str) -> Vec<Sent> {
        let raw = self.compose(from, "Subject: Hello", body);
        self.receive(&raw)
    }

    pub fn answer(&mut self, from: &str, mail: &Sent, body: &str) -> Vec<Sent> {
        let raw = self.compose(from, &mail.reply_subject(), body);
        self.receive(&raw)
    }

    /// Answers the latest mail that `from` has had.
    pub fn reply(&mut self, from: &str, body: &str) -> Vec<Sent> {
        self.answer(from, &self.latest(from), body)
    }

    /// Lets alice and bob send these mails in turn.
    pub fn play(&mut self, mails: &[&str]) -> Vec<Sent> {
        let sent = mails.iter().zip(["alice", "bob"].into_iter().cycle()).map(|(body, from)| self.reply(from, body));
        sent.last().unwrap()
    }

    /// Sends a request and confirms it.
    pub fn request(&mut self, from: &str, body: &str) -> Vec<Sent> {
        assert_eq!(self.write(from, body)[0].kind(), "confirm");
        self.reply(from, "confirm")
    }

    pub fn latest(&self, to: &str) -> Sent {
        self.sent.iter().rfind(|mail| mail.to() == to).unwrap().clone()
    }

    /// Moves the wall clock while nothing runs.
    pub fn skip(&mut self, seconds: Seconds) {
        self.wall += SignedDuration::from_secs(seconds);
    }

    pub fn read_inbox(&mut self) -> Vec<Sent> {
        self.step(Input::InboxRead(self.wall))
    }

    /// Lets time pass while the daemon runs.
    pub fn pass(&mut self, mut seconds: Seconds) -> Vec<Sent> {
        let mut mails = Vec::new();
        while seconds > 0 {
            self.skip(seconds.min(50 * MINUTE));
            seconds -= 50 * MINUTE;
            mails.extend(self.read_inbox());
        }
        mails
    }

    /// Gives a moderator's order as it is typed, and returns its tables as text.
    pub fn order(&mut self, words: &str) -> Result<String, String> {
        #[derive(clap::Parser)]
        enum CommandLine {
            #[command(flatten)]
            Order(OrderCommand),
            #[command(flatten)]
            Inquiry(Inquiry),
        }
        let call = match clap::Parser::try_parse_from(format!("lagmail {words}").split(' ')).unwrap() {
            CommandLine::Order(order) => Instruction::from(order).into(),
            CommandLine::Inquiry(inquiry) => Call::Inquiry(inquiry),
        };
        self.report(call)
    }

    pub fn export(&mut self, call: Call) -> String {
        let mut answer = Vec::new();
        Job::after_writing(&mut self.writer, call, self.wall).unwrap().run(&mut answer).unwrap();
        String::from_utf8(answer).unwrap()
    }

    pub fn report(&mut self, call: Call) -> Result<String, String> {
        if matches!(call, Call::Order(_)) {
            return match serde_json::from_str(&self.export(call)).unwrap() {
                CallResult::Done(Obeyed { effect, .. }) => Ok(describe(&effect)),
                CallResult::Failed(why) => Err(why),
            };
        }
        let Report { tables, failure } = serde_json::from_str(&self.export(call)).unwrap();
        failure.map_or(Ok(tables.iter().flat_map(|table| table.aligned(" ")).collect::<Vec<_>>().join("\n")), Err)
    }

    /// The true game, played anew from its stored tries.
    #[allow(clippy::disallowed_methods, reason = "a test may know the truth")]
    pub fn game(&self, id: &str) -> Game {
        let head = self.club().head(&id.parse().unwrap()).unwrap();
        let sealed = self.club().sealed(&head).unwrap();
        let mut game = Game::new(sealed.rules().clone(), Some(&head.start)).unwrap();
        for turn in sealed.reveal(|_| Ok::<(), ()>(())).unwrap().turns() {
            for list in turn.tries.split_inclusive(|judged| judged.accepted) {
                game.play(&list.iter().map(|judged| judged.step).collect::<Vec<_>>());
            }
        }
        head.ending().into_iter().for_each(|ending| game.end(ending));
        game
    }
}

impl Sent {
    pub fn to(&self) -> &str {
        self.outgoing.to.local_part()
    }

    pub fn kind(&self) -> &str {
        &self.kind
    }

    pub fn reply_subject(&self) -> String {
        format!("Subject: Re: something [{}]", self.outgoing.token)
    }

    pub fn raw(&self) -> Vec<u8> {
        notice::render(&self.mailing, &self.config, self.at).unwrap()
    }

    /// Each leaf part's media type and decoded content.
    pub fn parts(&self) -> Vec<(String, Vec<u8>)> {
        let raw = self.raw();
        let message = MessageParser::default().parse(&raw).unwrap();
        let leaves = message.parts.iter().filter(|part| !part.is_multipart());
        leaves
            .map(|part| (part.content_type().unwrap().subtype().unwrap().to_owned(), part.contents().to_vec()))
            .collect()
    }

    /// Each part's content, as it would be under any other token.
    pub fn parts_without_token(&self) -> Vec<Vec<u8>> {
        let masked = |content| match String::from_utf8(content) {
            Ok(text) => text.replace(self.outgoing.token.as_str(), "").into_bytes(),
            Err(picture) => picture.into_bytes(),
        };
        self.parts().into_iter().map(|(_, content)| masked(content)).collect()
    }

    /// The last part of that subtype, as text.
    pub fn part(&self, subtype: &str) -> String {
        let (_, content) = self.parts().into_iter().rfind(|part| part.0 == subtype).unwrap();
        String::from_utf8(content).unwrap().replace("\r\n", "\n")
    }

    pub fn text(&self) -> String {
        self.part("plain")
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Sent {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in:\n{text}");
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Sent {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in:\n{text}");
        self
    }
}
