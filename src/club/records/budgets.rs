//! Allowances that keep loops and forged mail from making us send without end.

use std::fmt::Display;

use crate::club::context::{Context, Stored};
use crate::club::tables::BUDGETS;
use crate::model::{Address, Budget, DAY, Player, Seconds};

/// Counts one use, and returns how many there have been since the allowance last started afresh.
pub fn tally(cx: &mut Context, key: impl Display, period: Seconds) -> Stored<u32> {
    let now = cx.now();
    let mut budget = match cx.db.get(BUDGETS, &key)? {
        Some(budget) if budget.renews > now => budget,
        _ => Budget { used: 0, renews: now + period },
    };
    budget.used = budget.used.saturating_add(1);
    cx.db.put(BUDGETS, key, &budget)?;
    Ok(budget.used)
}

/// Counts one use, and returns whether today's limit allows it.
pub fn spend_daily(cx: &mut Context, key: impl Display, limit: u32) -> Stored<bool> {
    Ok(tally(cx, key, DAY)? <= limit)
}

/// How many uses there have been, without counting one.
pub fn used(cx: &Context, key: impl Display) -> Stored<u32> {
    Ok(cx.db.get(BUDGETS, key)?.filter(|budget| budget.renews > cx.now()).map_or(0, |budget| budget.used))
}

pub fn reset(cx: &mut Context, key: impl Display) -> Stored {
    if cx.db.has(BUDGETS, &key)? {
        cx.db.delete(BUDGETS, key);
    }
    Ok(())
}

/// Whether one more mail may go to an address that has never answered us.
pub fn may_write_to_stranger(cx: &mut Context, address: &Address) -> Stored<bool> {
    let limits = cx.config.limits;
    Ok(spend_daily(cx, format!("stranger/{}", address.mailbox_key()), limits.stranger_per_day)?
        && spend_daily(cx, "strangers", limits.all_strangers_per_day)?)
}

/// Whether one more mail without a token may be answered. Anyone can forge such mail.
pub fn may_answer_untokened(cx: &mut Context, address: &Address, player: Option<&Player>) -> Stored<bool> {
    match player {
        Some(player) if player.established => {
            spend_daily(cx, format!("untokened/{}", player.id), cx.config.limits.untokened_per_day)
        }
        _ => may_write_to_stranger(cx, address),
    }
}

/// Forgets the allowances that have started afresh.
pub fn sweep(cx: &mut Context) -> Stored {
    for entry in cx.db.committed.readable(BUDGETS) {
        let (key, budget) = entry?;
        if budget.renews <= cx.now() {
            cx.db.delete(BUDGETS, key);
        }
    }
    Ok(())
}
