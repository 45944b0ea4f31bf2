//! For tests: the real reader, club, store and renderer, under virtual time and with no sockets.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use mail_parser::{MessageParser, MimeHeaders};
use tempfile::TempDir;

use crate::club::{self, Delivery, Input, Reply, Surroundings, Task};
use crate::config::Config;
use crate::model::{Fate, GameRecord, MINUTE, Order, OutboxId, Outgoing, Seconds};
use crate::store::Store;
use crate::store::tables::{GAMES, OUTBOX};
use crate::{letter, notice};

pub struct Simulator {
    pub store: Store,
    pub config: Arc<Config>,
    pub wall: Timestamp,
    /// Everything that has been delivered.
    pub sent: Vec<Sent>,
    /// While this is set, mail stays in the outbox.
    pub smtp_down: bool,
    rng: fastrand::Rng,
    mails_written: u64,
    _folder: TempDir,
}

#[derive(Clone)]
pub struct Sent {
    pub outgoing: Outgoing,
    pub at: Timestamp,
    config: Arc<Config>,
}

pub fn config(settings: &str) -> Config {
    Config::parse(&format!("address = \"chess@example.org\"\n{settings}"), "test.toml".as_ref()).unwrap()
}

/// The config of the game `g`, between alice and bob.
pub fn pairing(rules: &str) -> String {
    format!("[[games]]\nid = \"g\"\nwhite = \"alice@example.org\"\nblack = \"bob@example.org\"\nrules = \"{rules}\"\n")
}

/// Each mail as `recipient:kind`.
pub fn kinds(mails: &[Sent]) -> String {
    mails.iter().map(|mail| format!("{}:{}", mail.to(), mail.kind())).collect::<Vec<_>>().join(" ")
}

impl Simulator {
    pub fn new(settings: &str) -> Simulator {
        let folder = tempfile::tempdir().unwrap();
        let mut simulator = Simulator {
            store: Store::open(folder.path()).unwrap(),
            config: Arc::new(config(settings)),
            wall: "2030-01-07T09:00:00Z".parse().unwrap(),
            sent: Vec::new(),
            smtp_down: false,
            rng: fastrand::Rng::with_seed(1),
            mails_written: 0,
            _folder: folder,
        };
        simulator.step(Input::Configured);
        simulator
    }

    pub fn submit(&mut self, input: Input) -> Reply {
        let mut random = || self.rng.u128(..).to_le_bytes();
        let around = Surroundings { config: &self.config, wall: self.wall, random: &mut random };
        let (changes, reply) = club::handle(&self.store, around, input).unwrap();
        self.store.apply(&changes).unwrap();
        reply
    }

    /// Handles an input, lets the computer move, and returns the mail that goes out.
    pub fn step(&mut self, input: Input) -> Vec<Sent> {
        self.submit(input);
        self.settle()
    }

    pub fn settle(&mut self) -> Vec<Sent> {
        while let Some(task) = Task::next(&self.store, None).unwrap() {
            self.submit(task.think());
        }
        let first = self.sent.len();
        for (key, outgoing) in
            self.store.iter(OUTBOX).map(Result::unwrap).filter(|_| !self.smtp_down).collect::<Vec<_>>()
        {
            self.sent.push(Sent { outgoing, at: self.wall, config: self.config.clone() });
            self.submit(Input::Delivery(OutboxId(key.parse().unwrap()), Delivery::Sent));
        }
        self.sent[first..].to_vec()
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
        let mail = letter::read(raw.as_bytes(), None, &self.config);
        let Reply::Fate(fate) = self.submit(Input::Mail { mail, arrived, junk }) else { unreachable!() };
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
        self.step(Input::InboxRead { up_to: self.wall, bookmarks: Vec::new() })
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
        struct Line {
            #[command(subcommand)]
            order: Order,
        }
        let Line { order } = clap::Parser::try_parse_from(format!("lagmail {words}").split(' ')).unwrap();
        let Reply::Report(report) = self.submit(Input::Order(order)) else { unreachable!() };
        report.map(|tables| tables.iter().flat_map(|table| table.aligned(" ")).collect::<Vec<_>>().join("\n"))
    }

    pub fn game(&self, id: &str) -> GameRecord {
        self.store.get(GAMES, id).unwrap().unwrap()
    }
}

impl Sent {
    pub fn to(&self) -> &str {
        self.outgoing.to.local_part()
    }

    pub fn kind(&self) -> &'static str {
        self.outgoing.notice.kind()
    }

    pub fn reply_subject(&self) -> String {
        format!("Subject: Re: something [{}]", self.outgoing.token)
    }

    pub fn raw(&self) -> Vec<u8> {
        notice::render(&self.outgoing, &self.config, self.at).unwrap()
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
