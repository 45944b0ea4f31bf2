//! The private socket in the state folder.
//!
//! A call is one line of JSON. Its answer is a stream that ends with a NUL byte, so that a cut one is known.

use std::fs::{self, File, Permissions};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncBufReadExt, AsyncReadExt};

use super::{Call, Job, PATIENCE};
use crate::daemon::{Event, Events};

const SOCKET: &str = "control.sock";

/// Returns `false` if no daemon is listening.
pub(super) fn call(state_dir: &Path, call: &Call, out: &mut dyn Write) -> Result<bool> {
    let Ok(mut stream) = at_socket(state_dir, UnixStream::connect) else { return Ok(false) };
    writeln!(stream, "{}", serde_json::to_string(call)?)?;
    relay(BufReader::with_capacity(1 << 16, stream), out)?;
    Ok(true)
}

/// Answers on a thread of its own, so that neither a long answer nor a slow reader holds up a move.
pub(in crate::daemon) fn reply(stream: UnixStream, job: Job) {
    std::thread::spawn(move || {
        let mut out = BufWriter::with_capacity(1 << 16, stream);
        if let Err(error) = write_answer(job, &mut out) {
            tracing::warn!("a command was not answered: {error:#}");
        }
    });
}

fn write_answer(job: Job, out: &mut impl Write) -> Result<()> {
    job.run(out)?;
    out.write_all(b"\0")?;
    Ok(out.flush()?)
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
    if path.as_os_str().len() < 100 {
        return act(path);
    }
    act(format!("/proc/self/fd/{}/{SOCKET}", folder.as_raw_fd()).into())
}

/// Removes the socket when it is dropped.
pub(in crate::daemon) struct Listening(PathBuf);

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// The caller holds the store's lock, so any socket that is there already is stale.
pub(in crate::daemon) fn listen(state_dir: &Path, events: Events) -> Result<Listening> {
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
