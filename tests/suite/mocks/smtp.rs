//! An SMTP server whose replies a test chooses.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::sync::{Arc, Mutex};

use crate::support::Mail;

/// From the stage (`ehlo`, `rcpt`, or `end` of DATA) and the recipient, a reply other than the usual one.
type Replies = Arc<dyn Fn(&str, &str) -> Option<String> + Send + Sync>;

#[derive(Default)]
struct State {
    replies: Option<Replies>,
    taken: Vec<Mail>,
}

pub struct Smtp {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

impl Smtp {
    pub fn start() -> Smtp {
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        Smtp { port: super::serve(move |socket| session(socket, &shared)), state }
    }

    pub fn answer(&self, replies: impl Fn(&str, &str) -> Option<String> + Send + Sync + 'static) {
        self.state.lock().unwrap().replies = Some(Arc::new(replies));
    }

    pub fn taken(&self) -> Vec<Mail> {
        self.state.lock().unwrap().taken.clone()
    }

    /// Each mail taken so far as `recipient:kind`, in alphabetical order.
    pub fn kinds(&self) -> String {
        let mut kinds: Vec<String> = self.taken().iter().map(|mail| format!("{}:{}", mail.to, mail.kind)).collect();
        kinds.sort();
        kinds.join(" ")
    }
}

fn session(mut socket: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let reply = |stage, to: &str| {
        let replies = state.lock().unwrap().replies.clone();
        replies.and_then(|replies| replies(stage, to)).unwrap_or("250 ok".into())
    };
    let (mut lines, mut to) = (BufReader::new(socket.try_clone()?).lines().map_while(Result::ok), String::new());
    socket.write_all(b"220 mock\r\n")?;
    while let Some(line) = lines.next() {
        let answer = if let Some(address) = line.strip_prefix("RCPT TO:<") {
            to = address.trim_end_matches('>').to_owned();
            reply("rcpt", &to)
        } else if line.starts_with("EHLO") {
            reply("ehlo", "")
        } else if line == "DATA" {
            socket.write_all(b"354 go on\r\n")?;
            let raw: String = lines.by_ref().take_while(|line| line != ".").map(|line| line + "\n").collect();
            let answer = reply("end", &to);
            if answer.starts_with("250") {
                state.lock().unwrap().taken.push(Mail::parse(raw.into_bytes()));
            }
            answer
        } else {
            "250 ok".into()
        };
        socket.write_all(format!("{answer}\r\n").as_bytes())?;
    }
    Ok(())
}
