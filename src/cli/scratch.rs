//! A real daemon on a scratch Maildir, and a mail client for its players, for `demo` and `play`.

use std::cell::Cell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use jiff::{SignedDuration, Timestamp};
use lagmail_rules::Side;
use mail_parser::MessageParser;
use tempfile::TempDir;

use crate::post::maildir;

const SERVICE: &str = "arbiter@example.org";

pub(super) fn address(side: Side) -> &'static str {
    ["alice@example.org", "bob@example.org"][side]
}

fn side_of(player: &str) -> Side {
    if player == address(Side::White) { Side::White } else { Side::Black }
}

#[derive(Clone)]
pub(super) struct Received {
    pub address: String,
    /// Which of the two players of a single game that is.
    pub to: Side,
    pub kind: String,
    /// Empty if it is about none.
    pub game: String,
    pub subject: String,
    pub text: String,
    id: String,
}

pub(super) struct Scratch {
    folder: TempDir,
    /// Where each player's mail, sent and received, is kept.
    mailboxes: Option<PathBuf>,
    kept_at: Cell<Timestamp>,
}

impl Scratch {
    /// `settings` is the config but for the address.
    pub fn new(mut settings: toml::Table, mailboxes: Option<&Path>) -> Result<Scratch> {
        let folder = tempfile::Builder::new().prefix("lagmail-").tempdir()?;
        settings.insert("address".into(), SERVICE.into());
        fs::write(folder.path().join("lagmail.toml"), settings.to_string())?;
        let kept_at = Cell::new(Timestamp::now() - SignedDuration::from_hours(1));
        Ok(Scratch { folder, mailboxes: mailboxes.map(Path::to_owned), kept_at })
    }

    /// A config for one game between the two players.
    pub fn pairing(id: &str, rules: &str) -> toml::Table {
        let (white, black) = (address(Side::White), address(Side::Black));
        toml::toml! { games = [{ id = id, white = white, black = black, rules = rules }] }
    }

    /// Runs the daemon until it has nothing left to do, and returns what it sent.
    pub fn exchange(&self) -> Result<Vec<Received>> {
        let (folder, mut daemon) = (self.folder.path(), Command::new(std::env::current_exe()?));
        daemon.args(["run", "--once", "--config"]).arg(folder.join("lagmail.toml"));
        let log = folder.join("log");
        let status = daemon.stdin(Stdio::null()).stderr(File::create(&log)?).status()?;
        ensure!(
            status.success(),
            "the daemon failed: {}",
            fs::read_to_string(&log)?.lines().last().unwrap_or_default()
        );
        let mut paths: Vec<PathBuf> =
            maildir::waiting(&folder.join("out"))?.into_iter().map(|(_, path)| path).collect();
        paths.sort();
        paths.iter().map(|path| self.collect(path)).collect()
    }

    fn collect(&self, path: &Path) -> Result<Received> {
        let raw = fs::read(path)?;
        fs::remove_file(path)?;
        let mail = MessageParser::default().parse(&raw).context("the daemon wrote something that is not a mail")?;
        let recipient = mail.to().and_then(|to| to.first()?.address());
        let to = side_of(recipient.unwrap_or_default());
        self.keep(to, &raw)?;
        let text = |text: Option<&str>| text.unwrap_or_default().trim().replace('\r', "");
        Ok(Received {
            address: text(recipient),
            to,
            kind: text(mail.header_raw("X-Lagmail-Kind")),
            game: text(mail.header_raw("X-Lagmail-Game")),
            subject: text(mail.subject()),
            text: text(mail.body_text(0).as_deref()),
            id: text(mail.message_id()),
        })
    }

    /// Sends a player's mail, as a reply if there is one to answer, and returns what the daemon sends in turn.
    pub fn send(&self, from: Side, answering: Option<&Received>, text: &str) -> Result<Vec<Received>> {
        self.post(address(from), answering, text)?;
        self.exchange()
    }

    /// Puts a mail in the inbox.
    pub fn post(&self, from: &str, answering: Option<&Received>, text: &str) -> Result<()> {
        let mut mail = lettre::Message::builder().from(from.parse()?).to(SERVICE.parse()?);
        if let Some(Received { subject, id, .. }) = answering {
            mail = mail.subject(format!("Re: {subject}")).in_reply_to(format!("<{id}>")).references(format!("<{id}>"));
        }
        let mail = mail.message_id(Some(format!("<{:x}@example.org>", fastrand::u128(..))));
        let raw = mail.singlepart(lettre::message::SinglePart::plain(format!("{text}\n")))?.formatted();
        self.keep(side_of(from), &raw)?;
        maildir::deliver(&self.folder.path().join("in"), &raw)
    }

    /// Lines end as mail clients expect in a Maildir. Dates are set a minute apart, or all would sort as one moment.
    fn keep(&self, owner: Side, raw: &[u8]) -> Result<()> {
        let Some(mailboxes) = &self.mailboxes else { return Ok(()) };
        self.kept_at.set(self.kept_at.get() + SignedDuration::from_mins(1));
        let text = String::from_utf8_lossy(raw);
        let date = text.lines().find(|line| line.starts_with("Date: ")).context("a mail has no date")?;
        let redated = self.kept_at.get().strftime("Date: %a, %d %b %Y %H:%M:%S +0000").to_string();
        let unix = text.replacen(date, &redated, 1).replace("\r\n", "\n");
        maildir::deliver(&mailboxes.join(owner.to_string().to_lowercase()), unix.as_bytes())
    }
}

impl Received {
    /// The text without its signature. A receipt goes on to repeat the game, which `brief` leaves out.
    pub fn body(&self, brief: bool) -> String {
        let unsigned = self.text.split("\n-- \n").next().unwrap_or_default();
        let mut paragraphs: Vec<&str> = unsigned.split("\n\n").collect();
        if brief && self.kind == "receipt" {
            // The game begins with what is hidden and what is wanted, and then comes the board's frame.
            const ABOVE_THE_BOARD: usize = 2;
            if let Some(board) = paragraphs.iter().position(|paragraph| paragraph.starts_with("  +-")) {
                paragraphs.truncate(board.saturating_sub(ABOVE_THE_BOARD));
            }
        }
        paragraphs.join("\n\n").trim_end().to_owned()
    }
}
