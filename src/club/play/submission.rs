//! A person's tries: whether they may be judged now, or must be asked about or previewed first.

use lagmail_rules::{Side, Unclear, View};

use super::acts::{CHAT_CHARS, InGame, running_game_of};
use super::deadlines::{drop_flag, is_overdue};
use super::notify::ask;
use super::questions::best_reading;
use super::score::{self, ThisTurn};
use super::tries::{Offered, take_tries};
use super::{courtesies, planning};
use crate::club::context::{Acted, Context, require};
use crate::club::records::games;
use crate::club::records::games::OpenGame;
use crate::model::{
    Command, Complaint, Contradiction, Handling, Held, Item, Lists, PlanLine, Problem, Question, SeatNotice, Ticket,
    lists,
};

/// What a reply asks for.
pub(in crate::club) struct Submission {
    pub moves: Vec<Item>,
    pub commands: Vec<Command>,
    /// With a doubt, the moves and commands are only the best reading.
    pub doubt: Option<Complaint>,
    pub wants_preview: bool,
    pub has_remark: bool,
}

/// Judges a mail's lists. What is left in its `commands` is still to be carried out.
pub(in crate::club) fn players_tries(cx: &mut Context, ticket: &Ticket, mail: &mut Submission) -> Acted<Handling> {
    let InGame { head, side, place } = running_game_of(cx, Some(ticket))?;
    let seat = head.seat(side);
    require(seat.is_on_turn(), if place.step.is_some() { Problem::AlreadyPlayed } else { Problem::NotYourTurn })?;
    require(seat.due_step() == place.step, Problem::Stale)?;
    games::change(cx, head, |cx, head| tries_on_turn(cx, head, side, mail))
}

fn tries_on_turn(cx: &mut Context, head: &mut OpenGame, side: Side, mail: &mut Submission) -> Acted<Handling> {
    if is_overdue(cx, head) {
        mail.commands.clear();
        drop_flag(cx, head)?;
        return Ok(Handling::TooLate);
    }

    let (seat, game) = (head.seat(side), games::recall(cx.game_cache, &cx.db, head)?);
    let lists = match &mail.doubt {
        None if !score::has_numbers(&mail.moves) => lists(&mail.moves),
        _ => sure_lists(&game.view(seat), mail)?,
    };
    require(!mail.commands.contains(&Command::Resign), Problem::Contradiction(Contradiction::TriesAndResign))?;
    let is_offered = head.offer.is_some_and(|offer| offer.by != side);
    let accepts = mail.commands.contains(&Command::Draw) || mail.commands.contains(&Command::Accept);
    require(!(is_offered && accepts), Problem::Contradiction(Contradiction::TriesAndAcceptance))?;

    let view = game.view(seat);
    if let Err(unclear) = check(&view, &lists) {
        return Err(with_reading(unclear.into(), &view, &lists, mail).into());
    }
    let earlier_plan = games::private(&cx.db, seat)?.plan;
    let plan = match plan_after(&view, earlier_plan, &mail.commands) {
        Ok(plan) => plan,
        Err(complaint) => {
            mail.commands.retain(|command| !matches!(command, Command::Plan(_)));
            return Err(with_reading(complaint, &view, &lists, mail).into());
        }
    };
    if mail.wants_preview {
        let commands = std::mem::take(&mut mail.commands);
        let question = Question { tries: best_reading(&view, &lists), commands, ..Question::default() };
        ask(cx, head, side, SeatNotice::Preview(question.clone()), Some(question))?;
        return Ok(Handling::AskedToConfirm);
    }
    let has_note = mail.commands.iter().any(|command| matches!(command, Command::Note(Some(_))));
    let needs_receipt = has_note || cx.answering.as_ref().is_some_and(|mail| !mail.unused.is_empty());
    planning::replace(cx, seat, plan)?;
    take_along(cx, head, side, &mut mail.commands)?;
    hold_until_turn_ends(&mut head.held, &mut mail.commands);
    let offered = Offered::Written { lists: &lists, has_remark: mail.has_remark, needs_receipt };
    Ok(take_tries(cx, head, game, side, offered)?)
}

fn plan_after(view: &View, mut plan: Vec<PlanLine>, commands: &[Command]) -> Result<Vec<PlanLine>, Complaint> {
    for command in commands {
        match command {
            Command::Plan(lines) => plan = planning::merged(view, plan, lines)?,
            Command::PlanOff => plan.clear(),
            _ => {}
        }
    }
    Ok(plan)
}

fn sure_lists(view: &View, mail: &Submission) -> Result<Lists, Complaint> {
    match (score::read(view, &mail.moves), mail.doubt.clone()) {
        (ThisTurn::Sure(tries), None) => Ok(lists(tries)),
        (ThisTurn::Sure(tries) | ThisTurn::Guessed(tries), doubt) => {
            Err(with_reading(doubt.unwrap_or(Problem::Score.into()), view, &lists(tries), mail))
        }
    }
}

/// All lists are checked for spelling, and the first is resolved. A later one is resolved when its step comes.
fn check(view: &View, lists: &Lists) -> Result<(), Unclear> {
    for list in lists {
        view.check_spelling(list)?;
    }
    lists.first().map_or(Ok(()), |first| view.resolve(first).map(drop))
}

fn with_reading(mut complaint: Complaint, view: &View, lists: &Lists, mail: &Submission) -> Complaint {
    let question = complaint.question.get_or_insert_default();
    question.tries = best_reading(view, lists);
    // Without its tries, a mail's commands are not what was meant either.
    question.commands = if question.tries.is_empty() { Vec::new() } else { mail.commands.clone() };
    complaint
}

/// Carries out the commands that the receipt will answer too.
fn take_along(cx: &mut Context, head: &mut OpenGame, side: Side, commands: &mut Vec<Command>) -> Acted {
    for command in std::mem::take(commands) {
        match command {
            Command::Plan(_) | Command::PlanOff => {}
            Command::Note(note) => courtesies::keep_note(cx, head.seat(side), note.as_deref())?,
            Command::Give(days) => {
                courtesies::promise_time(head, side, days)?;
                head.held.gift += days;
            }
            Command::Abort => return Err(Problem::Contradiction(Contradiction::TriesAndAbort).into()),
            other => commands.push(other),
        }
    }
    Ok(())
}

/// Takes from `commands` what would tell the opponent that a mail came in.
fn hold_until_turn_ends(held: &mut Held, commands: &mut Vec<Command>) {
    for command in std::mem::take(commands) {
        match command {
            Command::Draw => held.offer = true,
            Command::Say(text) => {
                let said = match held.said.take() {
                    Some(earlier) => format!("{earlier} {text}"),
                    None => text,
                };
                held.said = Some(said.chars().take(CHAT_CHARS).collect());
            }
            // With tries these say nothing new: the turn's end declines an offer, and there is none to accept.
            Command::Decline | Command::Confirm | Command::Accept => {}
            other => commands.push(other),
        }
    }
}
