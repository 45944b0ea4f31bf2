//! Where a login's secret comes from. It is fetched for each login, so a new password or token needs no restart.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use secrecy::SecretString;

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

    pub fn key(&self) -> &'static str {
        match self {
            Credential::File(_) => "password_file",
            Credential::Environment(_) => "password_env",
            Credential::Systemd { .. } => "password_credential",
            Credential::OAuthCommand { .. } => "oauth_command",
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

fn run(words: &[String], folder: &Path, timeout: Duration) -> Result<String> {
    let (program, arguments) = words.split_first().context("name a program")?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(Path::new(".").join(folder));
    let spawned = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = spawned.with_context(|| format!("cannot run {program}"))?;
    let mut stdout = child.stdout.take().context("the command has no output")?;
    let (sender, output) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut text = String::new();
        sender.send(stdout.read_to_string(&mut text).map(|_| text))
    });
    let Ok(text) = output.recv_timeout(timeout) else {
        child.kill()?;
        child.wait()?;
        bail!("{program} gave no token within {} seconds", timeout.as_secs());
    };
    let status = child.wait()?;
    ensure!(status.success(), "{program} failed ({status}); run it by hand to see why");
    Ok(text?)
}
