//! A mail without a token. Anyone could have forged it, so it changes nothing and its answers are rationed.

use super::commands::carry_out_all;
use super::complaints::complain;
use super::reading::{self, ReadLetter};
use crate::club::context::{Answering, Context, Stored};
use crate::club::records::{budgets, players};
use crate::club::{members, outbox};
use crate::command::{Answer, Part};
use crate::letter::Letter;
use crate::model::{ClubNotice, Command, Complaint, Done, HOUR, Handling, Player, Problem, Style};

/// Answers in an hour to the same prose from one sender. A robot that drops our token is known by nothing else.
const SAME_PROSE_PER_HOUR: u32 = 10;

pub(super) fn without_token(cx: &mut Context, letter: &Letter) -> Stored<Handling> {
    let known = players::at(&cx.db, &letter.from)?;
    let ReadLetter { reply, subject, wording } = reading::of_fresh(cx, letter, known.as_ref());
    if reply.has_prose {
        let key = format!("prose/{}/{wording}", letter.from.mailbox_key());
        if budgets::tally(cx, key, HOUR)? > SAME_PROSE_PER_HOUR {
            return Ok(Handling::Repetitive);
        }
    }
    if !budgets::may_answer_untokened(cx, &letter.from, known.as_ref())? {
        return Ok(Handling::OverBudget);
    }
    if !cx.config.admits(&letter.from) && !known.is_some_and(|player| player.established) {
        return turn_away(cx, letter, commands_of(reply.main, subject).unwrap_or_default());
    }
    let mut player = players::enrol(cx, &letter.from)?;
    if !player.established && letter.language.is_some() {
        player.style.clients_language = letter.language.clone();
        players::save(&mut cx.db, &player)?;
    }
    cx.answering = Some(Answering::new(&player, None, None, reply.unused));
    match commands_of(reply.main, subject) {
        Ok(commands) => {
            let commands = affordable(cx, letter, &player, commands)?;
            carry_out_all(cx, &player, None, commands)
        }
        Err(Complaint { problem: Problem::Empty, .. }) if !player.established => {
            outbox::send(cx, &player, ClubNotice::Welcome)?;
            Ok(Handling::Refused(Problem::Empty))
        }
        Err(complaint) => complain(cx, &player, None, complaint),
    }
}

/// Answers someone whom a closed club does not admit. Their words for the moderator ask for a place.
fn turn_away(cx: &mut Context, letter: &Letter, commands: Vec<Command>) -> Stored<Handling> {
    let style = Style { clients_language: letter.language.clone(), ..Style::default() };
    let can_ask = !cx.config.moderators.is_empty();
    for command in commands {
        if let Command::Moderator(text) = command
            && can_ask
        {
            members::apply(cx, &letter.from, &text)?;
            outbox::answer_stranger(cx, &letter.from, style, ClubNotice::Done(vec![Done::Applied]))?;
            return Ok(Handling::CarriedOut);
        }
    }
    let problem = if can_ask { Problem::AskForAPlace } else { Problem::NotAdmitted };
    outbox::answer_stranger(cx, &letter.from, style, ClubNotice::Problem(problem.into()))?;
    Ok(Handling::Refused(Problem::NotAdmitted))
}

/// The subject is a command only where the body has none.
fn commands_of(body: Result<Part, Complaint>, subject: Option<Command>) -> Result<Vec<Command>, Complaint> {
    match (body, subject) {
        (Ok(part), _) if !part.moves.is_empty() => Err(Problem::NoGame.into()),
        (Ok(part), _) if part.wants_preview => Err(Problem::NothingToPreview.into()),
        (Ok(part), _) if part.doubts.is_empty() && !part.commands.is_empty() => Ok(part.commands),
        (_, Some(command)) => Ok(vec![command]),
        (Ok(Part { answer: Some(Answer::Confirm | Answer::Yes), .. }), None) => Err(Problem::NothingToConfirm.into()),
        (Ok(part), None) => Err(part.doubts.into_iter().next().map_or(Problem::Empty.into(), |doubt| doubt.complaint)),
        (Err(complaint), None) => Err(complaint),
    }
}

/// Each answer counts against the budget. Requests and orders share their answers, and the first answer is paid for already.
fn affordable(cx: &mut Context, letter: &Letter, player: &Player, commands: Vec<Command>) -> Stored<Vec<Command>> {
    let (requests, questions): (Vec<_>, Vec<_>) =
        commands.into_iter().partition(|command| matches!(command, Command::Request(_) | Command::Order(_)));
    let mut kept = Vec::new();
    for question in questions {
        let is_first_answer = kept.is_empty() && requests.is_empty();
        if !is_first_answer && !budgets::may_answer_untokened(cx, &letter.from, Some(player))? {
            break;
        }
        kept.push(question);
    }
    kept.extend(requests);
    Ok(kept)
}
