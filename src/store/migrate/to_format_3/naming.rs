//! Format 2 named every member on the site who was not waiting for the news of it, even one who had had no mail.

use std::collections::BTreeSet;

use serde_json::Value;

use super::remove;
use crate::store::builder::Builder;
use crate::store::{Result, Table};

#[derive(Default)]
pub(super) struct Naming {
    named: BTreeSet<u64>,
    waiting: BTreeSet<u64>,
    written_to: BTreeSet<u64>,
}

impl Naming {
    pub fn note(&mut self, table: &str, record: &mut Value) {
        if table == "token" {
            self.written_to.extend(record["player"].as_u64());
        } else if table == "player" && record["established"] == true && record["is_private"] != true {
            let awaits_site = remove(record, "awaits_site").is_some();
            if !awaits_site {
                self.named.extend(record["id"].as_u64());
            } else if record["banned"] != true {
                self.waiting.extend(record["id"].as_u64());
            }
        }
    }

    pub fn write(self, new: &mut Builder) -> Result<()> {
        for id in self.named.intersection(&self.written_to) {
            new.put(Table::new("told"), id, &"done")?;
        }
        for id in self.waiting {
            new.put(Table::new("told"), id, &"under_way")?;
        }
        Ok(())
    }
}
