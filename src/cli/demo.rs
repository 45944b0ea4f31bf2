//! `lagmail demo`: the sample game from Ralph Betza's page, by mail.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use lagmail_rules::Side::{self, Black, White};

use super::scratch::{Received, Scratch};

/// The sample breaks off after Black's fourth move; here White then resigns, to show the reveal.
const MAILS: &[(Side, &str)] = &[
    (White, "e2-e4"),
    (Black, "d7-d5"),
    (White, "e4-f5, e4-d5"),
    (Black, "Qd8-d5"),
    (White, "d5-c6, d5-e6, d5-d6, Nb1-c3"),
    (Black, "Qd5-h1, Qd5-a5"),
    (White, "Ra1-a2, Bf1-g2, Bc1-d2, g2-f3, a2-b3, c2-d3"),
    (White, "Bf1-b5"),
    (Black, "Qa5-h5"),
    (Black, "Qa5-d5"),
    (Black, "Ng8-f6"),
    (Black, "c7-c6"),
    (White, "resign"),
    (Black, "replay"),
];

pub(super) fn run(keep: Option<&Path>, out: &mut dyn Write) -> Result<()> {
    if let Some(folder) = keep {
        let unused = std::fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none());
        ensure!(unused, "--keep: {} is not empty; name a new folder", folder.display());
    }
    let scratch = Scratch::new(Scratch::pairing("sample", "chess lag 1"), keep)?;
    let mut latest: [Option<Received>; 2] = [None, None];
    show(scratch.exchange()?, &mut latest, out)?;
    for &(side, text) in MAILS {
        writeln!(out, "\n>>>>>>>> {side} replies: {text}")?;
        show(scratch.send(side, latest[side].as_ref(), text)?, &mut latest, out)?;
    }
    Ok(match keep.map(Path::display) {
        Some(folder) => writeln!(out, "\nThe mailboxes are in {folder}. Try: mutt -f {folder}/white"),
        None => {
            writeln!(out, "\nTo play yourself, run `lagmail play --computer`. To keep these mails, add `--keep DIR`.")
        }
    }?)
}

fn show(mails: Vec<Received>, latest: &mut [Option<Received>; 2], out: &mut dyn Write) -> Result<()> {
    for mail in mails {
        writeln!(out, "\n-------- {} receives: {}\n", mail.to, mail.subject)?;
        writeln!(out, "{}", mail.body(true))?;
        let to = mail.to;
        latest[to] = Some(mail);
    }
    Ok(())
}
