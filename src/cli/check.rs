//! `lagmail check`: tries everything that the daemon will need, and says how to mend what fails.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use lettre::message::header::{HeaderName, HeaderValue};
use rustix::fs::Access;

use crate::club::fingerprints;
use crate::config::{Config, Server, Transport};
use crate::daemon::control::{Call, call};
use crate::post::{self, Courier, Halt, Unsent, smtp};
use crate::store::Store;

const ROUND_TRIP_WITHIN: Duration = Duration::from_secs(60);

pub(super) fn run(config: Arc<Config>, round_trip: bool, out: &mut dyn Write) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut failures = 0;
    let mut report = |what: &str, result: Result<String>| {
        failures += usize::from(result.is_err());
        match &result {
            Ok(detail) => writeln!(out, "ok    {what}: {detail}"),
            Err(error) => writeln!(out, "FAIL  {what}: {error:#}"),
        }
        .map(|()| result.is_ok())
    };
    report("config", Ok(config.file.display().to_string()))?;
    report("state", writable(&config.state_dir, "state_dir").and_then(|_| state(&config)))?;
    match &config.transport {
        Transport::Maildir(paths) => {
            report("inbox", writable(&paths.inbox, "maildir.inbox"))?;
            report("outbox", writable(&paths.outbox, "maildir.outbox"))?;
            if round_trip {
                report(
                    "round trip",
                    Err(anyhow!("a Maildir has no way back; leave out --round-trip, or use [imap] and [smtp]")),
                )?;
            }
        }
        Transport::Servers { imap, smtp } => {
            let logged_in =
                |server: &Server| format!("logged in to {}:{} as {}", server.host, server.port, server.user);
            let inbox =
                surviving_panics(|| post::log_in(imap, &Halt::default())?.select("INBOX").context("cannot open INBOX"));
            let reads = report("imap", inbox.map(|_| logged_in(imap)))?;
            let sends = report("smtp", runtime.block_on(smtp::log_in(smtp, &config.address)).map(|_| logged_in(smtp)))?;
            if round_trip && reads && sends {
                let sent = runtime.block_on(send_probe(&config));
                report("round trip", sent.and_then(|word| surviving_panics(|| await_probe(&config, imap, &word))))?;
            }
        }
    }
    ensure!(failures == 0, "{} failed", crate::model::count(failures, "check"));
    Ok(())
}

fn surviving_panics<T>(act: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(act))
        .unwrap_or_else(|_| bail!("the server's answer was not understood"))
}

/// Looks without creating anything, so that a check by root leaves no folder that the service cannot use.
fn writable(folder: &Path, key: &str) -> Result<String> {
    let absolute = std::path::absolute(folder)?;
    let nearest = absolute.ancestors().find(|path| path.exists()).unwrap_or(&absolute);
    let usable = nearest.is_dir() && rustix::fs::access(nearest, Access::WRITE_OK | Access::EXEC_OK).is_ok();
    ensure!(
        usable,
        "{} is not a folder that this user can write in; mend its owner, or change `{key}`",
        nearest.display()
    );
    Ok(folder.display().to_string())
}

fn state(config: &Arc<Config>) -> Result<String> {
    let folder = config.state_dir.display();
    if !Store::exists(&config.state_dir) {
        return Ok(format!("{folder} will be made at the first run"));
    }
    let mut answer = Vec::new();
    call(config, Call::EditedEntries(fingerprints(config).collect()), &mut answer)?;
    let edited: Vec<String> = serde_json::from_slice(&answer)?;
    ensure!(edited.is_empty(), edited.join("; "));
    Ok(format!("{folder} opens"))
}

/// Returns the word by which the mail is found again.
async fn send_probe(config: &Config) -> Result<String> {
    let word = format!("lagmail-check-{:016x}", fastrand::u64(..));
    let own: lettre::message::Mailbox = config.address.as_str().parse()?;
    let mail = lettre::Message::builder()
        .from(own.clone())
        .to(own)
        .subject(&word)
        .message_id(Some(format!("<{word}@{}>", config.address.domain())))
        .raw_header(HeaderValue::new(HeaderName::new_from_ascii_str("Auto-Submitted"), "auto-generated".into()))
        .body("This mail tests the way out and back in.\n".to_owned())?;
    match Courier::default().send(config, &config.address, &mail.formatted()).await {
        Ok(()) => Ok(word),
        Err(Unsent::Trouble(why) | Unsent::Deferred(why) | Unsent::Refused(why)) => {
            bail!("{why}; check that this login may send as `address`")
        }
    }
}

fn await_probe(config: &Config, imap: &Server, word: &str) -> Result<String> {
    let (mut session, began) = (post::log_in(imap, &Halt::default())?, Instant::now());
    while !post::find_and_delete(&mut session, &config.inbox, word)? {
        ensure!(
            began.elapsed() < ROUND_TRIP_WITHIN,
            "the mail did not come back; check that `address` delivers to this mailbox, and look in its junk folder"
        );
        std::thread::sleep(Duration::from_millis(250));
    }
    Ok(format!("a mail to {} came back in {:.1} s", config.address, began.elapsed().as_secs_f32()))
}
