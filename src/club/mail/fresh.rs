//! A mail without a token. Anyone could have forged it, so it changes nothing and its answers are rationed.

use super::commands::carry_out_all;
use super::complaints::complain;
use super::doubts;
use crate::club::context::{Answering, Context, Stored};
use crate::club::{budgets, outbox, players};
use crate::model::{ClubNotice, Command, Complaint, HOUR, Handling, Letter, Player, Problem, Style, Urgency};

/// Answers in an hour to the same prose from one sender. A robot that drops our token is known by nothing else.
const SAME_PROSE_PER_HOUR: u32 = 10;

pub(super) fn without_token(cx: &mut Context, mut letter: Letter) -> Stored<Handling> {
    let known = players::at(&cx.db, &letter.from)?;
    if letter.body.as_ref().is_ok_and(|typed| typed.has_prose) {
        let key = format!("prose/{}/{}", budgets::mailbox_key(&letter.from), letter.wording);
        if budgets::tally(cx, key, HOUR)? > SAME_PROSE_PER_HOUR {
            return Ok(Handling::Repetitive);
        }
    }
    if !budgets::may_answer_untokened(cx, &letter.from, known.as_ref())? {
        return Ok(Handling::OverBudget);
    }
    if !cx.config.admits(&letter.from) && !known.is_some_and(|player| player.established) {
        let style = Style { clients_language: letter.language, ..Style::default() };
        outbox::send_in_style(
            cx,
            &letter.from,
            style,
            Urgency::Courtesy,
            ClubNotice::Problem(Problem::NotAdmitted.into()),
        )?;
        return Ok(Handling::Refused(Problem::NotAdmitted));
    }
    let mut player = players::enrol(cx, &letter.from)?;
    if !player.established && letter.language.is_some() {
        player.style.clients_language = letter.language.take();
        players::save(&mut cx.db, &player)?;
    }
    cx.answering = Some(Answering { player: player.id, has_token: false, echo: None });
    if let Ok(typed) = &mut letter.body {
        doubts::dismiss(typed, &player, false);
    }
    match commands_of(&letter) {
        Ok(commands) => {
            let commands = affordable(cx, &letter, &player, commands)?;
            carry_out_all(cx, &player, None, commands)
        }
        Err(Complaint { problem: Problem::Empty, .. }) if !player.established => {
            outbox::send(cx, &player, ClubNotice::Welcome)?;
            Ok(Handling::Refused(Problem::Empty))
        }
        Err(complaint) => complain(cx, &player, None, complaint),
    }
}

/// The subject is a command only where the body has none.
fn commands_of(letter: &Letter) -> Result<Vec<Command>, Complaint> {
    match (&letter.body, &letter.subject_command) {
        (Ok(typed), _) if !typed.moves.is_empty() => Err(Problem::NoGame.into()),
        (Ok(typed), _) if typed.is_clear() => Ok(typed.commands.clone()),
        (_, Some(command)) => Ok(vec![command.clone()]),
        (Ok(typed), None) => Err(typed.doubts.first().map_or(Problem::Empty.into(), |doubt| doubt.complaint.clone())),
        (Err(complaint), None) => Err(complaint.clone()),
    }
}

/// Each answer counts against the budget. All requests share one answer, and the first answer is paid for already.
fn affordable(cx: &mut Context, letter: &Letter, player: &Player, commands: Vec<Command>) -> Stored<Vec<Command>> {
    let (requests, questions): (Vec<_>, Vec<_>) =
        commands.into_iter().partition(|command| matches!(command, Command::Request(_)));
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
