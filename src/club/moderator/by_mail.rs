//! Orders that come by mail. Anybody can forge one, so looking is answered at the address on record, and an act is
//! only rehearsed until a reply from there confirms it.

use super::named::{Refusable, Refusal};
use super::office::{Office, changes_to_games_of};
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox::tickets::{self, Answered};
use crate::club::outbox::{self, TokenScope};
use crate::club::records::players;
use crate::club::tables::CONFIRMED;
use crate::command_line::{Instruction, mailed};
use crate::model::{
    ClubNotice, ConfirmedOrders, DAY, Effect, Handling, List, MailedOrder, Order, OrderOutcome, Player, PlayerId,
    Problem, Seconds,
};

/// Games go on, so an order is soon about something else than was meant.
const CONFIRM_WITHIN: Seconds = 2 * DAY;
const ADMIT_WITHIN: Seconds = 30 * DAY;
/// It has room for the longest reason.
const LONGEST_LINE: usize = 1500;

fn refused(line: &str, refusal: &Refusal) -> OrderOutcome {
    OrderOutcome { line: line.chars().take(LONGEST_LINE).collect(), outcome: Err(refusal.to_string()) }
}

/// Answers the `order:` lines of one mail.
pub(in crate::club) fn take(cx: &mut Context, sender: PlayerId, lines: Vec<String>) -> Acted<Handling> {
    let office = Office::of(cx, &players::get(&cx.db, sender)?).ok_or(Problem::NotAModerator)?;
    players::establish(&mut cx.db, sender)?;
    let (mut looks, mut asked, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
    cx.rehearse(|cx| {
        for line in lines {
            let foresee = |cx: &mut Context| match read(cx, &office, &line)? {
                Instruction::Order(order) => Ok(Some((obey(cx, sender, order.clone())?, order))),
                Instruction::Inquiry(_) | Instruction::Export(_) => Ok(None),
            };
            match cx.attempt(foresee)? {
                Ok(Some((foreseen, order))) => asked.push(MailedOrder { line, order, foreseen }),
                Ok(None) => looks.push(line),
                Err(refusal) => refusals.push(refused(&line, &refusal)),
            }
        }
        Ok(())
    })?;

    let sender = players::get(&cx.db, sender)?;
    if !looks.is_empty() {
        outbox::send_list(cx, &sender, List::Reports(looks))?;
    }
    if !asked.is_empty() {
        let scope = TokenScope { orders: asked.clone(), ..TokenScope::default() };
        outbox::send_with(cx, &sender, ClubNotice::ConfirmOrders { asked, refused: refusals }, scope)?;
        return Ok(Handling::AskedToConfirm);
    }
    if !refusals.is_empty() {
        outbox::send(cx, &sender, ClubNotice::Orders(refusals))?;
    }
    Ok(Handling::CarriedOut)
}

fn read(cx: &Context, office: &Office, line: &str) -> Refusable<Instruction> {
    if line.chars().count() > LONGEST_LINE {
        return Err(Refusal::LongLine(LONGEST_LINE).into());
    }
    let instruction = mailed::read(line).map_err(Refusal::from)?;
    office.check(cx, &instruction)?;
    Ok(instruction)
}

/// The caller undoes it if it is refused.
fn obey(cx: &mut Context, giver: PlayerId, order: Order) -> Refusable<Effect> {
    let before = changes_to_games_of(cx, giver)?;
    // Its mails are no answers to the giver's.
    let answering = cx.answering.take();
    cx.giver = Some(giver);
    let outcome = super::obey(cx, order);
    (cx.answering, cx.giver, cx.reason) = (answering, None, None);
    let effect = outcome??;
    if changes_to_games_of(cx, giver)? != before {
        return Err(Refusal::OwnGame.into());
    }
    Ok(effect)
}

/// Queues the orders that a mail of ours asked about.
pub(in crate::club) fn confirm(cx: &mut Context, sender: &Player, answered: &Answered) -> Acted {
    require(Office::of(cx, sender).is_some(), Problem::NotAModerator)?;
    // `confirm` and `accept` in one mail are one answer.
    let left = tickets::find(&cx.db, [&answered.token])?.map(|current| current.ticket.orders).unwrap_or_default();
    if left.is_empty() {
        return Ok(());
    }
    let within = if left.iter().all(MailedOrder::is_admission) { ADMIT_WITHIN } else { CONFIRM_WITHIN };
    require(cx.now() - answered.ticket.issued <= within, Problem::OrdersExpired)?;
    tickets::clear_pending(&mut cx.db, answered)?;
    let number = cx.db.next_number("confirmed")?;
    Ok(cx.db.put(CONFIRMED, format!("{number:010}"), &ConfirmedOrders { by: sender.id, left, outcomes: Vec::new() })?)
}

/// Returns what the order did, if there was one and it was not refused. The last of a mail's orders sends the answer.
pub(in crate::club) fn carry_out_next(cx: &mut Context, has_failed: bool) -> Stored<Option<Effect>> {
    let Some((key, mut orders)) = cx.db.committed.readable(CONFIRMED).next().transpose()? else { return Ok(None) };
    let mut effect = None;
    if !orders.left.is_empty() {
        let next = orders.left.remove(0);
        let outcome = if has_failed { Err(Refusal::Failed) } else { cx.attempt(|cx| carry_out(cx, orders.by, &next))? };
        effect = outcome.as_ref().ok().cloned();
        orders.outcomes.push(OrderOutcome { line: next.line, outcome: outcome.map_err(|why| why.to_string()) });
    }
    if orders.left.is_empty() {
        cx.db.delete(CONFIRMED, key);
        outbox::send(cx, &players::successor(&cx.db, orders.by)?, ClubNotice::Orders(orders.outcomes))?;
    } else {
        cx.db.put(CONFIRMED, key, &orders)?;
    }
    Ok(effect)
}

fn carry_out(cx: &mut Context, giver: PlayerId, mailed: &MailedOrder) -> Refusable<Effect> {
    let giver = players::successor(&cx.db, giver)?;
    let office = Office::of(cx, &giver).ok_or(Refusal::OutOfOffice)?;
    office.check(cx, &Instruction::Order(mailed.order.clone()))?;
    let effect = obey(cx, giver.id, mailed.order.clone())?;
    if effect == mailed.foreseen { Ok(effect) } else { Err(Refusal::Stale.into()) }
}
