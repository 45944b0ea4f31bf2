//! A mail with one of our tokens.

use super::commands::carry_out_all;
use super::complaints::{complain, note_understood};
use super::fresh::without_token;
use super::reading::{self, ReadLetter};
use super::{desk, doubts};
use crate::club::context::{Acted, Answering, Context, Stored, require};
use crate::club::outbox::tickets::{self, Answered};
use crate::club::records::{budgets, games, players};
use crate::club::{members, play};
use crate::command::{Part, Reply};
use crate::letter::Letter;
use crate::model::{
    Address, Command, Complaint, Echo, HOUR, Handling, MINUTE, Player, Problem, Request, Seconds, Setting,
};

const ALIASES_PER_DAY: u32 = 3;
/// A robot answers within this time. The same words after a longer one are a person's, who asks for `status` again.
const ROBOTS_DELAY: Seconds = HOUR;

pub(super) fn from_owner(
    cx: &mut Context,
    letter: &Letter,
    reading: ReadLetter,
    player: &Player,
    answered: &Answered,
) -> Stored<Handling> {
    let ReadLetter { mut reply, wording, .. } = reading;
    let is_prompt = cx.calendar.arrival() - answered.ticket.issued <= ROBOTS_DELAY;
    let repeats = match &answered.ticket.echo {
        Some(echo) if echo.wording == wording && is_prompt => echo.times,
        _ => 0,
    };
    let echo = Some(Echo { wording, times: repeats + 1 });
    cx.answering = Some(Answering::new(player, Some(&answered.ticket), echo, std::mem::take(&mut reply.unused)));
    let pace = budgets::tally(cx, format!("pace/{}", player.id), MINUTE)?;
    let act = |cx: &mut Context, part, answered: &Answered| act(cx, part, player, answered, Habit { pace, repeats });
    if tokens_conflict(cx, letter, answered)? {
        return act(cx, Err(Problem::TwoTokens.into()), answered);
    }
    // The wish for previews must hold even if the preview that comes of it is never confirmed.
    let careful = Command::Request(Request::Set(Setting::Careful, true));
    let has_tries = reply.has_tries();
    if let Ok(main) = &mut reply.main
        && has_tries
        && main.doubts.is_empty()
        && main.commands.contains(&careful)
    {
        main.commands.retain(|command| *command != careful);
        act(cx, Ok(Part::of(careful)), answered)?;
    }
    preview_if_letters_change(cx, &mut reply);
    match &answered.ticket.desk {
        Some(scope) => desk::reply(cx, &letter.from, reply, player, answered, scope, act),
        None => act(cx, reply.main, answered),
    }
}

/// Beside `notation fr`, nobody can tell whether `Rf1` is in the old letters or in the new ones.
fn preview_if_letters_change(cx: &Context, reply: &mut Reply) {
    let mut new_letters = Vec::new();
    for command in reply.main.iter().flat_map(|main| &main.commands) {
        if let Command::Request(request) = command {
            new_letters.extend(members::letters_after(cx, request));
        }
    }
    for part in reply.games.iter_mut().map(|(_, part)| part).chain([&mut reply.main]).flatten() {
        part.wants_preview |= new_letters.iter().any(|letters| part.reads_otherwise_in(letters));
    }
}

/// What may mark a sender as a robot.
#[derive(Clone, Copy)]
struct Habit {
    /// Their mails in this minute.
    pace: u32,
    /// How often in a row we have answered these same words.
    repeats: u32,
}

fn act(
    cx: &mut Context,
    part: Result<Part, Complaint>,
    player: &Player,
    answered: &Answered,
    habit: Habit,
) -> Stored<Handling> {
    let (limits, Habit { pace, repeats }) = (cx.config.limits, habit);
    play::note_answer(cx, &answered.ticket)?;
    // Readable tries are judged whatever the pace, so that no limit can cost a game.
    let is_robot = repeats >= limits.problems_in_a_row;
    let mut is_in_vain = false;
    let outcome = cx.attempt(|cx| {
        let (judged, commands) = judge_any_tries(cx, part?, answered)?;
        is_in_vain = is_robot && judged == Some(Handling::Judged) && play::is_still_due(cx, &answered.ticket)?;
        // This takes back the receipt, which the robot would answer again.
        require(!is_in_vain, Problem::Empty)?;
        Ok((judged, commands))
    })?;
    if is_in_vain {
        return Ok(Handling::Repetitive);
    }
    if let Ok((Some(judged), commands)) = outcome {
        note_understood(cx, player, Some(answered))?;
        carry_out_all(cx, player, Some(answered), commands)?;
        return Ok(judged);
    }
    if pace == limits.mails_per_minute + 1 {
        return complain(cx, player, Some(answered), Problem::TooFast(limits.mails_per_minute).into());
    }
    if pace > limits.mails_per_minute {
        return Ok(Handling::OverBudget);
    }
    match outcome {
        // Any words will do for an answer to a roll call.
        Err(complaint) if complaint.problem == Problem::Empty && answered.ticket.roll_call().is_some() => {
            carry_out_all(cx, player, Some(answered), vec![Command::Confirm])
        }
        Err(complaint) => complain(cx, player, Some(answered), complaint),
        // The same words in answer to our answer to them, again and again: a robot.
        Ok(_) if is_robot => Ok(Handling::Repetitive),
        Ok((_, commands)) => {
            let handling = carry_out_all(cx, player, Some(answered), commands)?;
            if handling == Handling::CarriedOut {
                members::answer_roll_call(cx, answered)?;
            }
            Ok(handling)
        }
    }
}

/// Returns what became of the tries, if there were any, and the commands that are still to be carried out.
fn judge_any_tries(cx: &mut Context, part: Part, answered: &Answered) -> Acted<(Option<Handling>, Vec<Command>)> {
    let mut submission = doubts::settle(cx, part, answered)?;
    if submission.moves.is_empty() {
        return Ok((None, submission.commands));
    }
    let judged = play::players_tries(cx, &answered.ticket, &mut submission)?;
    Ok((Some(judged), submission.commands))
}

/// Whether the subject and `In-Reply-To` name different steps.
fn tokens_conflict(cx: &Context, letter: &Letter, answered: &Answered) -> Stored<bool> {
    let other_token = letter.reply_token.as_ref().filter(|&token| *token != answered.token);
    let Some(other) = tickets::find(&cx.db, other_token)? else { return Ok(false) };
    Ok(match (&answered.ticket.place, &other.ticket.place) {
        (Some(first), Some(second)) => first.game != second.game || first.step != second.step,
        (first, second) => first.is_some() != second.is_some() || answered.ticket.desk != other.ticket.desk,
    })
}

/// A token from another address plays nothing. Its owner is asked whether that address is theirs too.
pub(super) fn from_elsewhere(
    cx: &mut Context,
    letter: &Letter,
    owner: &Player,
    answered: &Answered,
) -> Stored<Handling> {
    let from = letter.from.clone();
    // Knowing the token of the question shows that the sender can read the mailbox that it went to.
    let was_asked =
        matches!(&answered.ticket.pending[..], [Request::Alias(asked) | Request::MoveTo(asked)] if *asked == from);
    let reply = reading::of_reply(cx, letter, owner, &answered.ticket)?.reply;
    let confirms = reply.main.as_ref().is_ok_and(Part::confirms);
    if was_asked && confirms {
        return carry_out_all(cx, owner, Some(answered), vec![Command::Confirm]);
    }
    let is_a_player = players::at(&cx.db, &from)?.is_some_and(|other| other.established);
    let has_moves = reply.has_tries();
    let is_opponent = is_opponent(cx, answered, &from)?;
    if is_a_player {
        without_token(cx, letter)?;
    }
    let may_be_owner = !is_a_player || has_moves && !is_opponent;
    if may_be_owner && !was_asked && budgets::spend_daily(cx, format!("aliases/{}", owner.id), ALIASES_PER_DAY)? {
        let request = if is_a_player { Request::Merge(from) } else { Request::Alias(from) };
        // It is an address already, so there is nothing in it to refuse.
        let _ = cx.attempt(|cx| members::ask_to_confirm(cx, owner, vec![request]))?;
    }
    Ok(Handling::OtherAddress)
}

/// Whether an address is that of the other player in the token's game.
fn is_opponent(cx: &Context, answered: &Answered, address: &Address) -> Stored<bool> {
    let (Some(place), Some(sender)) = (&answered.ticket.place, players::at(&cx.db, address)?) else { return Ok(false) };
    Ok(games::unless_stopped(&cx.db, &place.game)?.is_some_and(|head| head.seat_of(sender.id).is_some()))
}
