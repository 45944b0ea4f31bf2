//! Allowances that keep loops and forged mail from making us send without end.

use std::fmt::Display;

use super::{Club, Stored};
use crate::model::{Address, Budget, DAY, Seconds, digest};
use crate::store::tables::BUDGETS;

impl Club<'_> {
    /// Counts one use, and returns how many there have been since the allowance last started afresh.
    pub(super) fn tally(&mut self, key: impl Display, period: Seconds) -> Stored<u32> {
        let now = self.now();
        let current = self.db.get(BUDGETS, &key)?.filter(|budget| budget.renews > now);
        let mut budget = current.unwrap_or(Budget { used: 0, renews: now + period });
        budget.used = budget.used.saturating_add(1);
        self.db.put(BUDGETS, key, &budget)?;
        Ok(budget.used)
    }

    pub(super) fn spend_daily(&mut self, key: impl Display, limit: u32) -> Stored<bool> {
        Ok(self.tally(key, DAY)? <= limit)
    }

    pub(super) fn forgive(&mut self, key: impl Display) -> Stored<()> {
        if self.db.has(BUDGETS, &key)? {
            self.db.delete(BUDGETS, key);
        }
        Ok(())
    }

    /// Whether one more mail may go to an address that has never answered us.
    pub(super) fn may_write_to_stranger(&mut self, address: &Address) -> Stored<bool> {
        self.spend_daily(format!("stranger/{}", digest([address.as_str()])), self.config.limits.stranger_per_day)
    }

    /// Whether one more mail without a token may be answered. Anyone can forge such mail.
    pub(super) fn may_answer_untokened(&mut self, address: &Address) -> Stored<bool> {
        let limits = self.config.limits;
        match self.player_at(address)?.filter(|player| player.established) {
            Some(player) => self.spend_daily(format!("untokened/{}", player.id), limits.untokened_per_day),
            None => {
                Ok(self.may_write_to_stranger(address)?
                    && self.spend_daily("strangers", limits.all_strangers_per_day)?)
            }
        }
    }
}
