//! Who began which game, kept outside the database so that a restore can tell the players of the games that it loses.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use crate::folders::{give_to_parents_owner, write_durably};
use crate::model::{Address, Started};

const FILE: &str = "roster";

fn lines(games: &[Started]) -> io::Result<Vec<u8>> {
    let mut lines = Vec::new();
    for game in games {
        // Each line starts with its line break, so a line that a crash cut short does not run into the next.
        lines.push(b'\n');
        serde_json::to_writer(&mut lines, game)?;
    }
    Ok(lines)
}

pub(super) fn read(state_dir: &Path) -> Vec<Started> {
    let bytes = fs::read(state_dir.join(FILE)).unwrap_or_default();
    bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect()
}

pub fn add(state_dir: &Path, games: &[Started]) -> io::Result<()> {
    let path = state_dir.join(FILE);
    let mut file = File::options().create(true).append(true).mode(0o600).open(&path)?;
    give_to_parents_owner(&path)?;
    file.write_all(&lines(games)?)?;
    file.sync_data()
}

pub fn forget(state_dir: &Path, addresses: &[Address]) -> io::Result<()> {
    let mut games = read(state_dir);
    for game in &mut games {
        game.addresses.retain(|address| !addresses.contains(address));
    }
    write_durably(&state_dir.join(FILE), &lines(&games)?)
}
