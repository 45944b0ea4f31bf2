//! The command line's way to the store: over a private socket while the daemon runs, and in process while it does not.
//!
//! A call is one line of JSON. Its answer is a stream that ends with a NUL byte, so that a cut one is known.

use std::fs::{self, File, Permissions};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncReadExt};

use super::health::Health;
use super::{Desk, Event, Events, systemd};
use crate::club::{Fingerprint, Input, Reply, edited_entries, transcripts};
use crate::config::Config;
use crate::model::{Order, Table};
use crate::notice::pgn;
use crate::store::{Store, StoreError, backup};

const SOCKET: &str = "control.sock";
/// How long either end waits for the other to be there, or to go on reading.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Serialize, Deserialize)]
pub enum Call {
    /// Answered by a [`Report`] in JSON.
    Order(Order),
    /// Answered by a JSON list of sentences, on those of these entries that are not what was started.
    EditedEntries(Vec<Fingerprint>),
    Backup,
    Pgn,
}

pub type Report = Result<Vec<Table>, String>;

/// The one function that answers a call, wherever it runs.
fn answer(desk: &mut Desk, call: Call, out: &mut dyn Write, health: Option<&Health>) -> Result<()> {
    match call {
        Call::Order(order) => {
            let daemon = matches!(order, Order::Status).then(|| Health::table(health));
            let report: Report = match desk.submit(Input::Order(order))? {
                Some(Reply::Report(report)) => report.map(|tables| daemon.into_iter().chain(tables).collect()),
                _ => Err("the order failed; the log says why".into()),
            };
            desk.sync()?;
            serde_json::to_writer(out, &report)?;
        }
        Call::EditedEntries(entries) => serde_json::to_writer(out, &edited_entries(&desk.store, entries)?)?,
        Call::Backup => backup::write(&desk.store, Timestamp::now(), out)?,
        Call::Pgn => {
            for transcript in transcripts(&desk.store) {
                out.write_all(pgn::write(&transcript?).as_bytes())?;
            }
        }
    }
    Ok(())
}

/// Makes a call, and streams its answer to `out`.
pub fn call(config: &Arc<Config>, call: Call, out: &mut dyn Write) -> Result<()> {
    let (state_dir, began) = (&config.state_dir, Instant::now());
    if let Err(error) = fs::read_dir(state_dir)
        && error.kind() == io::ErrorKind::PermissionDenied
    {
        bail!("cannot use {}: {error}; run this as root or as the service's user", state_dir.display());
    }
    let may_create = matches!(call, Call::Order(Order::Start(_) | Order::Status));
    ensure!(
        may_create || Store::exists(state_dir),
        "there is no store in {} yet; `lagmail run` makes it",
        state_dir.display()
    );
    loop {
        if let Ok(mut stream) = at_socket(state_dir, UnixStream::connect) {
            writeln!(stream, "{}", serde_json::to_string(&call)?)?;
            return relay(BufReader::with_capacity(1 << 16, stream), out);
        }
        match Store::open(state_dir) {
            // The daemon is starting, or another command is at work.
            Err(StoreError::InUse(_)) if began.elapsed() < PATIENCE => std::thread::sleep(Duration::from_millis(50)),
            store => return answer(&mut Desk::new(store?, config.clone()), call, out, None),
        }
    }
}

fn relay(mut answer: impl BufRead, out: &mut dyn Write) -> Result<()> {
    loop {
        let bytes = answer.fill_buf()?;
        ensure!(!bytes.is_empty(), "the daemon broke off its answer; its log says why");
        if let Some(last) = bytes.strip_suffix(b"\0") {
            return Ok(out.write_all(last)?);
        }
        out.write_all(bytes)?;
        let length = bytes.len();
        answer.consume(length);
    }
}

/// A socket's path may be only about 100 bytes long, so a deep folder is reached through a descriptor.
fn at_socket<T>(state_dir: &Path, act: impl FnOnce(PathBuf) -> io::Result<T>) -> io::Result<T> {
    let (path, folder) = (state_dir.join(SOCKET), File::open(state_dir)?);
    act(if path.as_os_str().len() < 100 {
        path
    } else {
        format!("/proc/self/fd/{}/{SOCKET}", folder.as_raw_fd()).into()
    })
}

/// Removes the socket when it is dropped.
pub(super) struct Listening(PathBuf);

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// The caller holds the store's lock, so any socket that is there already is stale.
pub(super) fn listen(state_dir: &Path, events: Events) -> Result<Listening> {
    let path = state_dir.join(SOCKET);
    let _ = fs::remove_file(&path);
    let listener = at_socket(state_dir, tokio::net::UnixListener::bind)
        .with_context(|| format!("cannot listen on {}", path.display()))?;
    fs::set_permissions(&path, Permissions::from_mode(0o600))?;
    tokio::spawn(async move {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(tokio::time::timeout(PATIENCE, receive(stream, events.clone())))),
                Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
            }
        }
    });
    Ok(Listening(path))
}

async fn receive(mut stream: tokio::net::UnixStream, events: Events) -> Result<()> {
    let mut line = String::new();
    tokio::io::BufReader::new((&mut stream).take(64 << 20)).read_line(&mut line).await?;
    let call = serde_json::from_str(&line)
        .inspect_err(|_| tracing::warn!("a call was not understood; is the command of another version?"))?;
    let stream = stream.into_std()?;
    stream.set_nonblocking(false)?;
    stream.set_write_timeout(Some(PATIENCE))?;
    events.send(Event::Call(call, stream)).ok().context("the daemon has stopped")
}

/// Feeds the watchdog while a long answer is making headway.
struct Progressing(UnixStream);

impl Write for Progressing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        systemd::alive("answering a command");
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Only a failure of the disk is the daemon's own; a caller who hangs up is not.
pub(super) fn answer_socket(desk: &mut Desk, call: Call, stream: UnixStream, health: &Health) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, Progressing(stream));
    match answer(desk, call, &mut out, Some(health))
        .and_then(|()| Ok(out.write_all(b"\0").and_then(|()| out.flush())?))
    {
        Err(error) if matches!(error.downcast_ref(), Some(StoreError::Disk(_) | StoreError::Folder { .. })) => {
            return Err(error);
        }
        Err(error) => tracing::warn!("a command was not answered: {error:#}"),
        Ok(()) => {}
    }
    Ok(())
}
