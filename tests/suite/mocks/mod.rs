//! The real binary against small servers of the tests' own, which answer as badly as real ones have been seen to.

mod imap;
mod receiving;
mod sending;
mod smtp;

use std::net::{TcpListener, TcpStream};

use crate::support::Club;

/// Serves each connection on a thread of its own, and returns the port.
fn serve(session: impl Fn(TcpStream) -> std::io::Result<()> + Clone + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let session = session.clone();
            std::thread::spawn(move || session(socket));
        }
    });
    port
}

fn club(settings: &str, imap: &imap::Imap, smtp: &smtp::Smtp) -> Club {
    let table = |name, port| {
        format!(
            "[{name}]\nhost = \"127.0.0.1\"\nport = {port}\nsecurity = \"none\"\npassword_file = \"password\"\ntimeout_seconds = 2\n"
        )
    };
    let club = Club::on_maildir(&format!("{settings}\n{}{}", table("imap", imap.port), table("smtp", smtp.port)));
    std::fs::write(club.path("password"), "x").unwrap();
    club
}
