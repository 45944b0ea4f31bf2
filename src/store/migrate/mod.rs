//! Numbered steps from each format to the next. A step reads one database and fills another, so the old one stays as
//! it is until the new one is whole.

pub(super) mod old_store;
mod to_format_2;
mod to_format_3;

use super::builder::Builder;
use super::database::Version;
use super::folder::StateFolder;
use super::{Damage, FORMAT, Reader, Result};

type Migration = fn(&Reader, &mut Builder) -> Result<()>;

/// The first leads from format 1 to format 2.
const STEPS: [Migration; FORMAT as usize - 1] = [to_format_2::run, to_format_3::run];

/// Returns the builder of a database in today's format, for the caller to finish.
pub(super) fn run(mut old: Reader, format: u32, folder: &StateFolder) -> Result<Builder> {
    for (from, step) in (1..).zip(STEPS).filter(|&(from, _)| from >= format) {
        let is_last = from + 1 == FORMAT;
        let mut new = Builder::new(&if is_last { folder.building() } else { folder.scratch(from + 1) })?;
        step(&old, &mut new)?;
        if is_last {
            return Ok(new);
        }
        old = new.finish(Version::default())?;
    }
    // No format is lower than 1.
    Err(Damage::Unreadable.into())
}
