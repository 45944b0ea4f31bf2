//! An IMAP server with one folder of mail, an empty one called Junk, and the quirks that a test chooses.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Answer(&'static str),
    HangUp,
    /// It never finishes its answer, but is never silent either.
    Stall,
}

#[derive(Default)]
pub struct State {
    pub mails: BTreeMap<u32, String>,
    /// What stands in place of the body in the next fetches of a UID.
    pub bodies: BTreeMap<u32, Vec<&'static str>>,
    /// Untagged lines before the answer to a command.
    pub extra: BTreeMap<&'static str, &'static str>,
    /// By the selected folder and the command.
    pub faults: Vec<(&'static str, &'static str, Fault)>,
    /// Like NetEase, it opens no folder for a client that has sent no ID.
    pub wants_id: bool,
    pub sessions: usize,
    pub idles: usize,
}

pub struct Imap {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

impl Imap {
    pub fn start() -> Imap {
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        Imap { port: super::serve(move |socket| session(socket, &shared)), state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

fn session(mut socket: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    state.lock().unwrap().sessions += 1;
    socket.write_all(b"* OK mock\r\n")?;
    let mut lines = BufReader::new(socket.try_clone()?).lines().map_while(Result::ok);
    let (mut folder, mut has_id) = (String::new(), false);
    while let Some(line) = lines.next() {
        let words: Vec<&str> = line.split(' ').filter(|&word| word != "UID").collect();
        has_id |= words[1] == "ID";
        if words[1] == "SELECT" {
            words[2].trim_matches('"').clone_into(&mut folder);
        }
        let fault = fault(&state.lock().unwrap(), &folder, words[1], has_id);
        match fault {
            Some(Fault::Answer(answer)) => {
                socket.write_all(format!("{} {answer}\r\n", words[0]).as_bytes())?;
                continue;
            }
            Some(Fault::HangUp) => return Ok(()),
            Some(Fault::Stall) => loop {
                socket.write_all(b"* OK Hang in there..\r\n")?;
                std::thread::sleep(Duration::from_millis(50));
            },
            None => {}
        }
        let untagged = untagged(&mut state.lock().unwrap(), &folder, &words);
        socket.write_all(untagged.as_bytes())?;
        if words[1] == "IDLE" {
            socket.write_all(b"+ idling\r\n")?;
            lines.next();
        }
        socket.write_all(format!("{} OK ausgeführt\r\n", words[0]).as_bytes())?;
    }
    Ok(())
}

fn fault(state: &State, folder: &str, command: &str, has_id: bool) -> Option<Fault> {
    if command == "SELECT" && state.wants_id && !has_id {
        return Some(Fault::Answer("NO SELECT Unsafe Login. Please contact kefu@188.com for help"));
    }
    state.faults.iter().find(|fault| (fault.0, fault.1) == (folder, command)).map(|fault| fault.2)
}

fn untagged(state: &mut State, folder: &str, words: &[&str]) -> String {
    let mut answer = state.extra.get(words[1]).copied().unwrap_or_default().to_owned();
    let uids = || words[2].split(',').map(|uid| uid.parse::<u32>().unwrap());
    match words[1] {
        "CAPABILITY" => answer += "* CAPABILITY IMAP4rev1 ID IDLE MOVE\r\n",
        "ID" => answer += "* ID (\"name\" {4}\r\nmock \"vendor\" \"网易\")\r\n",
        "LIST" => answer += "* LIST () \"/\" INBOX\r\n* LIST () \"/\" Junk\r\n",
        "SEARCH" if folder == "Junk" => answer += "* SEARCH\r\n",
        "SELECT" => answer += "* OK [UIDVALIDITY 1] gültig\r\n",
        "IDLE" => state.idles += 1,
        "SEARCH" => {
            answer += &format!("* SEARCH{}\r\n", state.mails.keys().map(|uid| format!(" {uid}")).collect::<String>())
        }
        "MOVE" => uids().for_each(|uid| drop(state.mails.remove(&uid))),
        "FETCH" => {
            for uid in uids() {
                let Some(mail) = state.mails.get(&uid) else { continue };
                let whole = format!(" BODY[]<0> {{{}}}\r\n{mail}", mail.len());
                let body = state.bodies.get_mut(&uid).and_then(Vec::pop).unwrap_or(&whole);
                answer += &format!("* {uid} FETCH (UID {uid} RFC822.SIZE {}{body})\r\n", mail.len());
            }
        }
        _ => {}
    }
    answer
}
