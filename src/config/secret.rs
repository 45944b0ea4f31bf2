//! Where a login's secret comes from. It is fetched for each login, so a new password or token needs no restart.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::Timestamp;
use secrecy::{ExposeSecret, SecretString};

#[derive(Clone, Debug, PartialEq)]
pub enum Credential {
    File(PathBuf),
    Environment(String),
    /// Outside the service, as for `lagmail check`, the file of that name beside the config stands in.
    Systemd {
        name: String,
        fallback: PathBuf,
    },
    OAuthCommand {
        words: Vec<String>,
        folder: PathBuf,
    },
}

impl Credential {
    pub fn is_oauth(&self) -> bool {
        matches!(self, Credential::OAuthCommand { .. })
    }

    fn key(&self) -> &'static str {
        match self {
            Credential::File(_) => "password_file",
            Credential::Environment(_) => "password_env",
            Credential::Systemd { .. } => "password_credential",
            Credential::OAuthCommand { .. } => "oauth_command",
        }
    }

    /// What to say when a server refuses this secret.
    pub fn login_failure(&self, secret: &SecretString) -> String {
        let advice = format!("the login failed; check `user` and `{}`", self.key());
        if !self.is_oauth() {
            return advice;
        }
        match expiry(secret.expose_secret()) {
            Some(expiry) if expiry < Timestamp::now() => {
                format!("{advice}: its token expired at {expiry:.0}, and the command must renew it")
            }
            Some(_) => advice,
            None => format!("{advice}: its token may have expired, and the command must then renew it"),
        }
    }

    pub fn fetch(&self, timeout: Duration) -> Result<SecretString> {
        let read =
            |path: &Path| std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()));
        let text = match self {
            Credential::File(path) => read(path),
            // The cause is left out, since it would quote a value that is not Unicode.
            Credential::Environment(name) => std::env::var(name).map_err(|_| anyhow!("set the variable {name}")),
            Credential::Systemd { name, fallback } => read(
                &std::env::var_os("CREDENTIALS_DIRECTORY").map_or(fallback.clone(), |dir| Path::new(&dir).join(name)),
            ),
            Credential::OAuthCommand { words, folder } => run(words, folder, timeout),
        };
        let text = text.context(self.key())?;
        let secret = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        ensure!(
            !secret.is_empty() && !secret.contains(char::is_control),
            "{}: the secret must be one line, not empty",
            self.key()
        );
        Ok(secret.into())
    }
}

/// When an access token expires, if it is a JWT and says so.
fn expiry(token: &str) -> Option<Timestamp> {
    let claims = token.split('.').nth(1)?.replace('-', "+").replace('_', "/");
    let padded = format!("{claims:=<0$}", claims.len().next_multiple_of(4));
    let json = mail_parser::decoders::base64::base64_decode(padded.as_bytes())?;
    Timestamp::from_second(serde_json::from_slice::<serde_json::Value>(&json).ok()?.get("exp")?.as_i64()?).ok()
}

fn read_in_background(mut pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, text) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.read_to_end(&mut bytes);
        sender.send(String::from_utf8_lossy(&bytes).into_owned())
    });
    text
}

fn run(words: &[String], folder: &Path, timeout: Duration) -> Result<String> {
    let (program, arguments) = words.split_first().context("name a program")?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(Path::new(".").join(folder));
    let spawned = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = spawned.with_context(|| format!("cannot run {program}"))?;
    let output = read_in_background(child.stdout.take().context("the command has no output")?);
    let messages = read_in_background(child.stderr.take().context("the command has no output")?);
    let Ok(token) = output.recv_timeout(timeout) else {
        child.kill()?;
        child.wait()?;
        bail!("{program} gave no token within {} seconds", timeout.as_secs());
    };
    let status = child.wait()?;
    if !status.success() {
        // The cause comes last, after any traceback.
        let messages = messages.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        let words: Vec<&str> = messages.split_whitespace().collect();
        let last_words = words[words.len().saturating_sub(50)..].join(" ");
        bail!(
            "{program} failed ({status}): {}",
            if last_words.is_empty() { "it gave no message" } else { &last_words }
        );
    }
    Ok(token)
}
