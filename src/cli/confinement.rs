//! What the packaged service could not read, though root can: it runs as a user of its own, and sees no home folder.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::config::{Config, Credential, Server};

const HOMES: [&str; 3] = ["/home", "/root", "/run/user"];
/// The service has its own, empty, temporary folders.
const TEMPORARY: [&str; 2] = ["/tmp", "/var/tmp"];
/// The service's own user owns what is in here.
const OWN: [&str; 2] = ["/var/lib/lagmail", "/var/lib/private/lagmail"];

/// The package makes this for the site. A web server cannot enter the service's own folder.
const SITE: &str = "/var/lib/lagmail-site";

fn is_within(path: &Path, folders: &[&str]) -> bool {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default();
    folders.iter().any(|folder| path.starts_with(folder))
}

pub(super) fn is_for_the_service(config: &Config) -> bool {
    let uses_credential = |(_, server): &(_, &Server)| matches!(server.credential, Credential::Systemd { .. });
    // Inside some other service, what this process can read is what counts.
    let is_outside_systemd = std::env::var_os("CREDENTIALS_DIRECTORY").is_none();
    is_within(&config.file, &["/etc/lagmail"])
        || is_within(&config.state_dir, &OWN)
        || (is_outside_systemd && config.transport.servers().iter().any(uses_credential))
}

/// A sentence for each file. If the config is not the service's, a file is named only if it is in a home folder and
/// the config is not.
pub(super) fn unreadable_files(config: &Config) -> Vec<String> {
    let mut files: Vec<(String, &PathBuf)> = config.included.iter().map(|file| ("include".to_owned(), file)).collect();
    files.extend(config.club.messages.iter().map(|folder| ("club.messages".to_owned(), folder)));
    for (table, server) in config.transport.servers() {
        files.extend(server.ca_file.iter().map(|file| (format!("{table}.ca_file"), file)));
        if let Credential::File(file) = &server.credential {
            files.push((format!("{table}.password_file"), file));
        }
    }
    let is_service = is_for_the_service(config);
    let mut faults = Vec::new();
    for (key, file) in files {
        let why = if is_within(file, &HOMES) && (is_service || !is_within(&config.file, &HOMES)) {
            "it sees no home folder"
        } else if is_service && is_within(file, &TEMPORARY) {
            "it has a /tmp of its own"
        } else if is_service && !is_within(file, &OWN) && !is_readable_by_all(file) {
            "it runs as a user of its own"
        } else {
            continue;
        };
        let fix = if key.ends_with("password_file") {
            "use `password_credential` instead"
        } else {
            "put the file in /etc/lagmail, readable by all"
        };
        faults.push(format!("{key}: the packaged service cannot read {}, since {why}; {fix}", file.display()));
    }
    faults
}

pub(super) fn site_folder(config: &Config, folder: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(
        !is_for_the_service(config) || is_within(folder, &[SITE]),
        "the packaged service cannot write in {}; set `site.folder` to \"{SITE}\"",
        folder.display()
    );
    Ok(())
}

fn is_readable_by_all(file: &Path) -> bool {
    // A file that is missing is reported where it is used.
    let Ok(file) = file.canonicalize() else { return true };
    let allows = |path: &Path, bit| path.metadata().is_ok_and(|metadata| metadata.mode() & bit != 0);
    allows(&file, 0o004) && file.ancestors().skip(1).all(|folder| allows(folder, 0o001))
}
