//! Running the real binary, and playing against it as its users do.

mod mail;
pub mod phone;
pub mod rig;
pub mod sjaakii;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub use mail::{Mail, SERVICE, compose};
use rig::Rig;

pub const ANYONE: &str = "anyone";
pub const BINARY: &str = env!("CARGO_BIN_EXE_lagmail");

/// Polls until `look` finds something. The deadline only ends a test that would hang.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub fn pairing(id: &str, white: &str, black: &str, rules: &str) -> String {
    format!(
        "[[games]]\nid = \"{id}\"\nwhite = \"{white}@chess.test\"\nblack = \"{black}@chess.test\"\nrules = \"{rules}\"\n"
    )
}

/// The game `g`, between alice and bob.
pub fn game(rules: &str) -> String {
    pairing("g", "alice", "bob", rules)
}

/// The files of a folder, in the order of their names.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// A command's standard output or, if it failed, all its output.
pub fn output(command: &mut Command) -> Result<String, String> {
    let output = command.env_remove("LAGMAIL_CONFIG").output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(out + &error) }
}

/// Writes a header and records, and the checksum that makes them a backup.
pub fn write_backup(path: &Path, lines: impl Iterator<Item = String>) {
    let (mut file, mut hash) = (BufWriter::new(File::create(path).unwrap()), Sha256::new());
    for line in lines {
        hash.update(format!("{line}\n"));
        writeln!(file, "{line}").unwrap();
    }
    writeln!(file, "sha256 {}", hex::encode(hash.finalize())).unwrap();
}

/// A process that is killed when the test ends.
pub struct Running(pub Child);

impl Running {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    pub fn stop(mut self) -> ExitStatus {
        self.signal(Signal::TERM);
        eventually("the daemon to stop", || self.0.try_wait().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A config with its state and its mail, on Maildirs or on real servers.
pub struct Club {
    pub folder: TempDir,
    pub rig: Option<Rig>,
    /// Mail that has come and that no test step has taken yet.
    pub unread: Vec<Mail>,
}

impl Club {
    pub fn on_maildir(settings: &str) -> Club {
        let club = Club { folder: tempfile::tempdir().unwrap(), rig: None, unread: Vec::new() };
        club.configure(settings);
        club
    }

    pub fn on_servers(rig: Rig, settings: &str) -> Club {
        let club = Club { folder: tempfile::tempdir().unwrap(), rig: Some(rig), unread: Vec::new() };
        fs::write(club.path("password"), format!("{}\n", rig::PASSWORD)).unwrap();
        club.configure(settings);
        club
    }

    pub fn rig(&mut self) -> &mut Rig {
        self.rig.as_mut().unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn configure(&self, settings: &str) {
        let servers = self.rig.as_ref().map(Rig::config).unwrap_or_default();
        fs::write(self.path("lagmail.toml"), format!("address = \"{SERVICE}\"\n{settings}\n{servers}")).unwrap();
    }

    pub fn edit_config(&self, from: &str, to: &str) {
        let text = fs::read_to_string(self.path("lagmail.toml")).unwrap();
        assert!(text.contains(from), "{from}");
        fs::write(self.path("lagmail.toml"), text.replace(from, to)).unwrap();
    }

    /// The binary with these words and this club's config.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(words.split(' ')).arg("--config").arg(self.path("lagmail.toml")).current_dir(self.folder.path());
        command
    }

    pub fn run(&self, words: &str) -> Result<String, String> {
        output(&mut self.command(words))
    }

    /// Rewrites the store's records, each a line `KEY<tab>JSON`, by way of a backup.
    pub fn edit_store(&self, edit: impl Fn(&str) -> String) {
        self.run("backup edited").unwrap();
        let text = fs::read_to_string(self.path("edited")).unwrap();
        write_backup(&self.path("edited"), text.lines().filter(|line| !line.starts_with("sha256")).map(edit));
        fs::remove_dir_all(self.path("state")).unwrap();
        self.run("restore edited").unwrap();
    }

    /// Makes the store say that it was made that many days ago.
    pub fn backdate_store(&self, days: i64) {
        let long_ago = jiff::Timestamp::now() - jiff::SignedDuration::from_hours(days * 24);
        self.edit_store(|line| match line.split_once("\"created\":\"") {
            Some((start, rest)) => format!("{start}\"created\":\"{long_ago}\"{}", rest.split_once('"').unwrap().1),
            None => line.into(),
        });
    }

    pub fn spawn(&self, mut command: Command) -> Running {
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        Running(command.stdin(Stdio::null()).stderr(log).spawn().unwrap())
    }

    /// Starts the daemon, and waits until it is ready.
    pub fn start(&self) -> Running {
        let starts = self.log().matches(" ready ").count();
        let daemon = self.spawn(self.command("run"));
        eventually("the daemon to start", || (self.log().matches(" ready ").count() > starts).then_some(()));
        daemon
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    #[track_caller]
    pub fn await_log(&self, words: &str) {
        eventually(words, || self.log().contains(words).then_some(()));
    }

    pub fn send(&mut self, raw: &str) {
        match &mut self.rig {
            Some(rig) => rig.submit(raw),
            None => mail::deliver(&self.path("in"), raw),
        }
    }

    pub fn reply(&mut self, mail: &Mail, body: &str) {
        self.send(&mail.reply(body));
    }

    /// Moves the mail that has come to `unread`.
    pub fn collect(&mut self) {
        let boxes = self.rig.as_ref().map_or(vec![self.path("out")], Rig::players_maildirs);
        for path in boxes.iter().flat_map(|maildir| files(&maildir.join("new"))) {
            self.unread.push(Mail::parse(fs::read(&path).unwrap()));
            fs::remove_file(path).unwrap();
        }
    }

    /// Waits for a mail of that kind to that player.
    #[track_caller]
    pub fn expect(&mut self, to: &str, kind: &str) -> Mail {
        eventually(&format!("a mail of the kind {kind} to {to}"), || {
            self.collect();
            let index = self.unread.iter().position(|mail| (mail.to == to || to == ANYONE) && mail.kind == kind)?;
            Some(self.unread.remove(index))
        })
    }

    /// Answers a player's turn notice, and returns his receipt.
    #[track_caller]
    pub fn take_turn(&mut self, player: &str, tries: &str) -> Mail {
        let turn = self.expect(player, "turn");
        self.reply(&turn, tries);
        self.expect(player, "receipt")
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The daemon's log:\n{}", self.log());
        }
    }
}
