//! Where a login's secret comes from. It is fetched for each login, so a new password or token needs no restart.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::Timestamp;
use secrecy::{ExposeSecret, SecretString};
use tokio::io::AsyncReadExt;
use tokio::process::{ChildStderr, Command};

use crate::text_file;

#[derive(Clone, Debug, PartialEq)]
pub enum Credential {
    /// For a mail server on this machine, which takes mail from it as it is.
    NoLogin,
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
            Credential::NoLogin | Credential::File(_) => "password_file",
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

    /// This blocks, so async code must call it on another thread if it may run a command.
    pub fn fetch(&self, timeout: Duration) -> Result<SecretString> {
        let text = self.fetch_text(timeout).context(self.key())?;
        let secret = text.trim_end_matches(['\r', '\n']);
        ensure!(
            (!secret.is_empty() || *self == Credential::NoLogin) && !secret.contains(char::is_control),
            "{}: the secret must be one line, not empty",
            self.key()
        );
        Ok(secret.into())
    }

    fn fetch_text(&self, timeout: Duration) -> Result<String> {
        match self {
            Credential::NoLogin => Ok(String::new()),
            Credential::File(path) => read(path),
            Credential::Environment(name) => {
                // The cause is left out, since it would quote a value that is not Unicode.
                let value = std::env::var(name).map_err(|_| anyhow!("set the variable {name}"))?;
                Ok(text_file::decode(value.as_bytes())?)
            }
            Credential::Systemd { name, fallback } => match std::env::var_os("CREDENTIALS_DIRECTORY") {
                Some(folder) => read(&Path::new(&folder).join(name)),
                None => read(fallback),
            },
            Credential::OAuthCommand { words, folder } => {
                let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
                runtime.block_on(run(words, folder, timeout))
            }
        }
    }
}

fn read(path: &Path) -> Result<String> {
    text_file::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// When an access token expires, if it is a JWT and says so.
fn expiry(token: &str) -> Option<Timestamp> {
    let claims = token.split('.').nth(1)?.replace('-', "+").replace('_', "/");
    let padded = format!("{claims:=<0$}", claims.len().next_multiple_of(4));
    let json = mail_parser::decoders::base64::base64_decode(padded.as_bytes())?;
    let claims: serde_json::Value = serde_json::from_slice(&json).ok()?;
    Timestamp::from_second(claims.get("exp")?.as_i64()?).ok()
}

async fn run(words: &[String], folder: &Path, patience: Duration) -> Result<String> {
    let (program, arguments) = words.split_first().context("name a program")?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(Path::new(".").join(folder)).kill_on_drop(true);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().with_context(|| format!("cannot run {program}"))?;
    // Standard error is read apart, since an agent that the command starts may hold it open for good.
    let complaint = tokio::spawn(last_words(child.stderr.take().context("the command has no output")?));
    let Ok(output) = tokio::time::timeout(patience, child.wait_with_output()).await else {
        bail!("{program} gave no token within {} seconds", patience.as_secs());
    };
    let output = output?;
    if output.status.success() {
        return Ok(text_file::decode(&output.stdout)?);
    }
    match tokio::time::timeout(Duration::from_secs(1), complaint).await {
        Ok(Ok(complaint)) if !complaint.is_empty() => bail!("{program} failed ({}): {complaint}", output.status),
        _ => bail!("{program} failed ({}): it gave no message", output.status),
    }
}

/// The cause of a failure comes last, after any traceback.
async fn last_words(mut stderr: ChildStderr) -> String {
    const MOST_WORDS: usize = 50;
    let mut bytes = Vec::new();
    let _ = stderr.read_to_end(&mut bytes).await;
    let text = String::from_utf8_lossy(&bytes);
    let words: Vec<&str> = text.split_whitespace().collect();
    words[words.len().saturating_sub(MOST_WORDS)..].join(" ")
}
