//! The listings that a moderator has asked for by mail.

use std::io::{self, Write};
use std::sync::Arc;

use jiff::Timestamp;

use super::{Inspector, Report};
use crate::club::{GameCache, Lookup, Stored};
use crate::command_line::{Export, Instruction, mailed};
use crate::config::Config;
use crate::model::{List, Listing, Mailing, Notice, OutboxId, Printout};

/// Mail servers refuse much more.
const MOST_BYTES: usize = 5_000_000;

/// A waiting mail with all that it shows, be that a moderator's listing or anything else.
pub fn mailing(
    club: &Lookup,
    cache: &GameCache,
    config: &Arc<Config>,
    id: OutboxId,
    now: Timestamp,
) -> Stored<Mailing> {
    let mailing = club.mailing(cache, config, id, now)?;
    let Notice::List(List::Reports(lines)) = &mailing.outgoing().notice else { return Ok(mailing) };
    let inspector = Inspector::new(club.clone(), Some(config.clone()), now)?;
    let mut room = MOST_BYTES;
    let printouts = lines.iter().map(|line| inspector.printout(line, &mut room)).collect();
    Ok(Mailing::of_list(mailing.outgoing().clone(), mailing.names.clone(), Listing::Reports(printouts)))
}

impl Inspector {
    fn printout(&self, line: &str, room: &mut usize) -> Printout {
        let mut file = None;
        let report = match mailed::read(line) {
            Ok(Instruction::Inquiry(inquiry)) => self.answer(&inquiry, None).unwrap_or_else(Report::failed),
            Ok(Instruction::Export(export)) => {
                let mut out = Bounded { bytes: Vec::new(), room };
                let outcome = super::export(&self.club, &export, &mut out);
                if outcome.is_ok() {
                    file = Some((extension(&export), String::from_utf8_lossy(&out.bytes).into_owned()));
                }
                outcome.map_or_else(Report::failed, |()| Report::default())
            }
            Ok(Instruction::Order(_)) => Report::default(),
            Err(unfit) => Report::failed(unfit),
        };
        Printout { line: line.to_owned(), tables: report.tables, file, failure: report.failure }
    }
}

fn extension(export: &Export) -> &'static str {
    match export {
        Export::Pgn(_) => "pgn",
        Export::Trf(_) => "trf",
        Export::Player(_) => "json",
    }
}

struct Bounded<'a> {
    bytes: Vec<u8>,
    room: &'a mut usize,
}

impl Write for Bounded<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let too_large = || io::Error::other("that is too much for a mail; ask for less, or use the shell");
        *self.room = self.room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
