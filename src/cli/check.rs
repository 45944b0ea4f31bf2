//! `lagmail check`: tries everything that the daemon will need, and says how to mend what fails.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use lettre::message::header::{HeaderName, HeaderValue};
use rustix::fs::Access;

use super::confinement;
use crate::club::config_entries;
use crate::command_line::Inquiry;
use crate::config::{Config, Credential, Forecast, Route, Server, TYPICAL_MOVES};
use crate::daemon::control::{Call, Target};
use crate::letter::dmarc;
use crate::model::{Stage, count};
use crate::post::{Courier, Rehearsal, maildir, smtp, surviving_panics};
use crate::store::Store;

const ROUND_TRIP_WITHIN: Duration = Duration::from_secs(60);

struct Checklist<'a> {
    out: &'a mut dyn Write,
    failures: usize,
}

impl Checklist<'_> {
    /// Returns whether it passed.
    fn report(&mut self, what: &str, result: Result<String>) -> Result<bool> {
        self.failures += usize::from(result.is_err());
        match &result {
            Ok(detail) => writeln!(self.out, "ok    {what}: {detail}")?,
            Err(error) => writeln!(self.out, "FAIL  {what}: {error:#}")?,
        }
        Ok(result.is_ok())
    }

    fn warn(&mut self, what: &str, warning: &str) -> Result<()> {
        Ok(writeln!(self.out, "warn  {what}: {warning}")?)
    }
}

pub(super) fn run(config: &Config, round_trip: bool, out: &mut dyn Write) -> Result<()> {
    let mut list = Checklist { out, failures: 0 };
    list.report("config", Ok(config.file.display().to_string()))?;
    for fault in confinement::unreadable_files(config) {
        if confinement::is_for_the_service(config) {
            list.report("service", Err(anyhow!(fault)))?;
        } else {
            list.warn("service", &fault)?;
        }
    }
    list.report("state", writable(&config.state_dir, "state_dir").and_then(|_| state(config)))?;
    messages(&mut list, config)?;
    if let Some(site) = &config.site {
        list.report(
            "site",
            confinement::site_folder(config, &site.folder).and_then(|()| writable(&site.folder, "site.folder")),
        )?;
    }
    tournaments(&mut list, config)?;
    let reads = match &config.transport.incoming {
        Route::Maildir(inbox) => list.report("inbox", writable_maildir(inbox, "maildir.inbox"))?,
        Route::Server(imap) => reading(&mut list, config, imap)?,
    };
    let sends = match &config.transport.outgoing {
        Route::Maildir(outbox) => list.report("outbox", writable_maildir(outbox, "maildir.outbox"))?,
        Route::Server(smtp) => list.report("smtp", sending(config, smtp))?,
    };
    match &config.transport.incoming {
        Route::Server(imap) if round_trip && reads && sends => there_and_back(&mut list, config, imap)?,
        Route::Maildir(_) if round_trip => {
            let fault = anyhow!("this is tried only with [imap] and [smtp]; leave out --round-trip, and send `help`");
            list.report("round trip", Err(fault))?;
        }
        _ => {}
    }
    ensure!(list.failures == 0, "{} failed", count(list.failures, "check"));
    Ok(())
}

fn messages(list: &mut Checklist, config: &Config) -> Result<()> {
    let findings = config.languages.findings();
    for finding in &findings {
        if finding.is_mistake() {
            list.report("messages", Err(anyhow!("{finding}")))?;
        } else {
            list.warn("messages", &finding.to_string())?;
        }
    }
    if findings.is_empty()
        && let Some(folder) = config.club.messages.as_ref()
    {
        list.report("messages", Ok(folder.display().to_string()))?;
    }
    Ok(())
}

/// Says what each tournament that has yet to start will cost.
fn tournaments(list: &mut Checklist, config: &Config) -> Result<()> {
    let target = Target { config_file: config.file.clone(), state_dir: config.state_dir.clone() };
    // If the store does not open, that has been reported already.
    let known = target.tournaments().unwrap_or_default();
    for entry in &config.tournaments {
        let players = match known.iter().find(|tournament| tournament.id == entry.id) {
            Some(tournament) if tournament.stage != Stage::Entries => continue,
            Some(tournament) => tournament.active_players().len(),
            None => entry.addresses().len(),
        };
        let what = format!("tournament {}", entry.id);
        let Forecast { first_games: games, first_mails, days, rounds, field, may_grow } =
            config.forecast(entry, players)?;
        let mails = first_mails + if games > 0 { config.moderators.len() + entry.director.iter().len() } else { 0 };
        let (with, games) = (count(players, "player"), count(games, "game"));
        if let Some((rounds, most)) = rounds.filter(|(rounds, most)| rounds > most) {
            let fault = format!(
                "{} can play {} at the most, and `rounds` is {rounds}",
                count(field, "player"),
                count(most, "round")
            );
            if may_grow {
                list.warn(&what, &format!("{fault}; it ends early unless more join"))?;
            } else {
                list.report(&what, Err(anyhow!("{fault}; lower that, or let more players in")))?;
                continue;
            }
        }
        list.report(&what, Ok(format!("with {with} it starts with {games} and {}", count(mails, "mail"))))?;
        match days {
            Some(days) => {
                let method = format!("if its games last {TYPICAL_MOVES} moves and the players use all their time");
                list.report(&what, Ok(format!("it can take {days} days, {method}")))?;
            }
            None => list.warn(&what, "its games have no clock, so it may never end")?,
        }
        if let Some(quota) = config.limits.send_per_day.filter(|quota| mails > quota.get()) {
            let days = mails.div_ceil(quota.get());
            let advice = "clocks wait for their notices, but `games_at_once` or a Swiss would need fewer";
            list.warn(
                &what,
                &format!("that passes the quota of {quota} a day, and takes {days} days to send; {advice}"),
            )?;
        }
    }
    Ok(())
}

fn runtime() -> Result<tokio::runtime::Runtime> {
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?)
}

fn reached(server: &Server) -> String {
    let Server { host, port, user, .. } = server;
    match server.credential {
        Credential::NoLogin => format!("{host}:{port} takes our address with no login"),
        _ => format!("logged in to {host}:{port} as {user}"),
    }
}

/// Returns whether the login worked.
fn reading(list: &mut Checklist, config: &Config, imap: &Server) -> Result<bool> {
    let mut rehearsal = match surviving_panics(|| Rehearsal::begin(imap, config)) {
        Ok(rehearsal) => rehearsal,
        Err(error) => return list.report("imap", Err(error)),
    };
    list.report("imap", Ok(reached(imap)))?;
    folders(list, config, &mut rehearsal)?;
    junk(list, config, &mut rehearsal)?;
    Ok(true)
}

fn sending(config: &Config, smtp: &Server) -> Result<String> {
    match runtime()?.block_on(smtp::rehearse(smtp, &config.address)) {
        Ok(()) => Ok(reached(smtp)),
        Err(mut unsent) => bail!("{}", unsent.reply_mut()),
    }
}

fn there_and_back(list: &mut Checklist, config: &Config, imap: &Server) -> Result<()> {
    let began = Instant::now();
    let probe =
        runtime()?.block_on(send_probe(config)).and_then(|word| surviving_panics(|| await_probe(config, imap, &word)));
    let mail = match probe {
        Ok(mail) => mail,
        Err(error) => return list.report("round trip", Err(error)).map(drop),
    };
    let seconds = began.elapsed().as_secs_f32();
    list.report("round trip", Ok(format!("a mail to {} came back in {seconds:.1} s", config.address)))?;
    list.warn("relaying", "not tested, since that mail stayed with the provider; send `help` from another domain")?;
    trusted_host(list, config, &mail)
}

fn folders(list: &mut Checklist, config: &Config, rehearsal: &mut Rehearsal) -> Result<()> {
    const WHAT: &str = "folders";
    let Probe { word, mail } = Probe::new(config)?;
    let outcome = surviving_panics(|| {
        let names = rehearsal.make_folders()?;
        let is_tested = rehearsal.add_probe(&mail)?;
        if is_tested {
            rehearsal.move_probe(&word)?;
        }
        Ok((names.join(" and "), is_tested))
    });
    match outcome {
        Ok((names, true)) => list.report(WHAT, Ok(format!("a test mail was moved to {names}, and deleted"))).map(drop),
        Ok((names, false)) => {
            list.warn(WHAT, &format!("moving to {names} was not tested: the inbox took no test mail; is it full?"))
        }
        Err(error) => list.report(WHAT, Err(error)).map(drop),
    }
}

fn junk(list: &mut Checklist, config: &Config, rehearsal: &mut Rehearsal) -> Result<()> {
    match surviving_panics(|| rehearsal.list_junk()) {
        Ok(true) => Ok(()),
        Ok(false) => {
            let lack = match &config.inbox.junk {
                Some(name) => format!("the junk folder {name:?} does not exist"),
                None => "no junk folder was found".to_owned(),
            };
            list.warn("junk", &format!("{lack}, so a move filed as spam would be missed; check `inbox.junk`"))
        }
        Err(error) => list.report("junk", Err(error)).map(drop),
    }
}

fn trusted_host(list: &mut Checklist, config: &Config, mail: &[u8]) -> Result<()> {
    const WHAT: &str = "trusted_host";
    let Some(trusted) = &config.inbox.trusted_host else { return Ok(()) };
    let results = dmarc::results_in(mail);
    match results.first() {
        None => {
            list.warn(WHAT, "not tested: the provider added no Authentication-Results to a mail from its own mailbox")
        }
        Some(_) if dmarc::fails(&results, trusted) => list
            .report(WHAT, Err(anyhow!("the service's own mail fails DMARC; check the domain's DNS records")))
            .map(drop),
        Some(_) if dmarc::trusted(&results, trusted).next().is_some() => {
            list.report(WHAT, Ok("the provider's Authentication-Results are recognised".into())).map(drop)
        }
        Some(topmost) => {
            let host = topmost.host.as_deref().unwrap_or_default();
            let fault =
                anyhow!("the provider calls itself {host:?}, so no mail is checked; set `inbox.trusted_host` to that");
            list.report(WHAT, Err(fault)).map(drop)
        }
    }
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

fn writable_maildir(folder: &Path, key: &str) -> Result<String> {
    for part in maildir::PARTS {
        writable(&folder.join(part), key)?;
    }
    Ok(folder.display().to_string())
}

fn state(config: &Config) -> Result<String> {
    let folder = config.state_dir.display();
    if !Store::exists(&config.state_dir) {
        return Ok(format!("{folder} will be made at the first run"));
    }
    let target = Target { config_file: config.file.clone(), state_dir: config.state_dir.clone() };
    for call in [Call::Inquiry(Inquiry::Verify), Call::EditedEntries(config_entries(config).collect())] {
        if let Some(failure) = target.report(call)?.failure {
            bail!(failure);
        }
    }
    Ok(format!("{folder} opens"))
}

/// A mail from the service to itself, which the daemon does not answer.
struct Probe {
    /// Its subject, by which it is found again.
    word: String,
    mail: Vec<u8>,
}

impl Probe {
    fn new(config: &Config) -> Result<Probe> {
        let word = format!("lagmail-check-{:016x}", fastrand::u64(..));
        let own: lettre::message::Mailbox = config.address.as_str().parse()?;
        let mail = lettre::Message::builder()
            .from(own.clone())
            .to(own)
            .subject(&word)
            .message_id(Some(format!("<{word}@{}>", config.address.domain())))
            .raw_header(HeaderValue::new(HeaderName::new_from_ascii_str("Auto-Submitted"), "auto-generated".into()))
            .body("This is a test mail of `lagmail check`. You can delete it.\n".to_owned())?;
        Ok(Probe { word, mail: mail.formatted() })
    }
}

/// Returns the word by which the mail is found again.
async fn send_probe(config: &Config) -> Result<String> {
    let Probe { word, mail } = Probe::new(config)?;
    match Courier::default().send(config, &config.address, &mail).await {
        Ok(()) => Ok(word),
        Err(mut unsent) => bail!("{}; check that this login may send as `address`", unsent.reply_mut()),
    }
}

/// Returns the mail as it came back.
fn await_probe(config: &Config, imap: &Server, word: &str) -> Result<Vec<u8>> {
    let (mut rehearsal, began) = (Rehearsal::begin(imap, config)?, Instant::now());
    while began.elapsed() < ROUND_TRIP_WITHIN {
        if let Some(mail) = rehearsal.take_probe(word)? {
            return Ok(mail);
        }
        std::thread::sleep(Duration::from_millis(250));
    }
    bail!("the mail did not come back; check that `address` delivers to this mailbox, and look in its junk folder")
}
