//! Connecting and logging in to IMAP, over a stream of our own: the imap crate's has no custom CA and no timeouts.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use imap::extensions::idle::SetReadTimeout;
use rustls::{ClientConnection, StreamOwned};
use secrecy::{ExposeSecret, SecretString};

use super::tidy::Tidy;
use crate::config::{Security, Server};
use crate::post::{Halt, tls};

pub type Session = imap::Session<Stream>;

/// A whole answer may take this many times as long as the server may be silent.
const TIMEOUTS_PER_ANSWER: u32 = 20;
const NO_GREETING: &str = "the server sent no IMAP greeting; check `port` and `security`";

pub struct Stream {
    socket: TcpStream,
    tls: Option<Box<StreamOwned<ClientConnection, TcpStream>>>,
    /// How long the server may be silent, except during IDLE.
    timeout: Duration,
    is_idling: bool,
    /// When IDLE or the answer in hand must end. A timeout for each read is not enough: Dovecot says
    /// "* OK Still here" every two minutes of IDLE, and each line would start it anew.
    deadline: Instant,
    tidy: Tidy,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.tidy.ready.is_empty() {
            match self.read_raw(buffer)? {
                0 => return Ok(0),
                length => self.tidy.feed(&buffer[..length])?,
            }
        }
        self.tidy.ready.read(buffer)
    }
}

impl Stream {
    fn read_raw(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        let (patience, complaint) = if self.is_idling || left < self.timeout {
            (left, "the server's answer has no end")
        } else {
            (self.timeout, "the server stopped answering")
        };
        let timed_out = || io::Error::new(io::ErrorKind::TimedOut, complaint);
        if patience.is_zero() {
            return Err(timed_out());
        }
        self.socket.set_read_timeout(Some(patience))?;
        let read = if let Some(tls) = &mut self.tls { tls.read(buffer) } else { self.socket.read(buffer) };
        read.map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => timed_out(),
            io::ErrorKind::UnexpectedEof => io::Error::new(error.kind(), "the server closed the connection"),
            _ => error,
        })
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.tidy.note_command(bytes);
        self.deadline = Instant::now() + self.timeout * TIMEOUTS_PER_ANSWER;
        if let Some(tls) = &mut self.tls { tls.write(bytes) } else { self.socket.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Some(tls) = &mut self.tls { tls.flush() } else { self.socket.flush() }
    }
}

impl SetReadTimeout for Stream {
    /// The imap crate sets this when IDLE begins, and clears it when IDLE ends.
    fn set_read_timeout(&mut self, timeout: Option<Duration>) -> imap::Result<()> {
        self.is_idling = timeout.is_some();
        self.deadline = Instant::now() + timeout.unwrap_or(self.timeout * TIMEOUTS_PER_ANSWER);
        Ok(())
    }
}

struct XOAuth2<'a>(&'a str, &'a SecretString);

impl imap::Authenticator for XOAuth2<'_> {
    type Response = String;

    /// A challenge with content is the server's account of a refusal, which takes an empty answer.
    fn process(&self, challenge: &[u8]) -> String {
        if challenge.is_empty() {
            format!("user={}\x01auth=Bearer {}\x01\x01", self.0, self.1.expose_secret())
        } else {
            String::new()
        }
    }
}

pub fn log_in(server: &Server, halt: &Halt) -> Result<Session> {
    let secret = server.credential.fetch(server.timeout)?;
    let socket = connect(server)
        .with_context(|| format!("cannot reach {}:{}; check `host` and `port`", server.host, server.port))?;
    halt.guard(Some(socket.try_clone()?));
    let mut stream = Stream {
        socket,
        tls: None,
        timeout: server.timeout,
        is_idling: false,
        deadline: Instant::now() + server.timeout * TIMEOUTS_PER_ANSWER,
        tidy: Tidy::default(),
    };
    if server.security == Security::Starttls {
        read_line(&mut stream.socket).context(NO_GREETING)?;
        ensure!(agrees_to_tls(&mut stream.socket)?, "the server refused STARTTLS; check `security`");
    }
    if server.security != Security::None {
        let (config, name) = tls::client(server)?;
        let mut connection = ClientConnection::new(config, name)?;
        connection.complete_io(&mut stream.socket).context(tls::ADVICE)?;
        stream.tls = Some(Box::new(StreamOwned::new(connection, stream.socket.try_clone()?)));
    }
    let mut client = imap::Client::new(stream);
    if server.security != Security::Starttls {
        client.read_greeting().context(NO_GREETING)?;
    }
    let session = if server.credential.is_oauth() {
        client.authenticate("XOAUTH2", &XOAuth2(&server.user, &secret))
    } else {
        client.login(&server.user, secret.expose_secret())
    };
    session.map_err(|(error, _)| error).with_context(|| server.credential.login_failure(&secret))
}

fn agrees_to_tls(socket: &mut TcpStream) -> Result<bool> {
    const MOST_LINES: usize = 20;
    socket.write_all(b"s STARTTLS\r\n")?;
    for _ in 0..MOST_LINES {
        let line = read_line(socket)?;
        if !line.starts_with('*') {
            return Ok(line.starts_with("s OK"));
        }
    }
    Ok(false)
}

fn connect(server: &Server) -> io::Result<TcpStream> {
    let mut result = Err(io::Error::other("the name has no address"));
    for address in (server.host.as_str(), server.port).to_socket_addrs()? {
        result = TcpStream::connect_timeout(&address, server.timeout);
        if result.is_ok() {
            break;
        }
    }
    let socket = result?;
    socket.set_nodelay(true)?;
    socket.set_read_timeout(Some(server.timeout))?;
    socket.set_write_timeout(Some(server.timeout))?;
    Ok(socket)
}

/// Reads byte by byte, so that nothing sent before the handshake can be taken for something sent after it.
fn read_line(socket: &mut TcpStream) -> Result<String> {
    let (mut line, mut byte) = (String::new(), [0]);
    while line.len() < 8192 {
        socket.read_exact(&mut byte)?;
        if byte == *b"\n" {
            return Ok(line);
        }
        line.push(char::from(byte[0]));
    }
    bail!("the line has no end")
}
