//! A mail's doubts and the question that they make, and the answer to an earlier question.

use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox::tickets::{self, Answered};
use crate::club::play;
use crate::club::records::players;
use crate::command::{Answer, Doubt, Guess, Part};
use crate::model::{Command, Complaint, Player, Problem, Question, Setting, Ticket};

/// How many lines of signatures are remembered for one player.
const MOST_FOOTERS: usize = 40;

/// Makes of a reply what it asks for: its own moves and commands, or the reading that it confirms, or a question.
pub(super) fn settle(cx: &mut Context, mut part: Part, answered: &Answered) -> Acted<play::Submission> {
    let ticket = &answered.ticket;
    let mut player = players::get(&cx.db, ticket.player)?;
    let confirmed = ticket.question.as_ref().filter(|question| question.is_open() && part.confirms());
    if let Some(question) = confirmed {
        learn_footers(&mut player, &part.doubts, question);
        players::save(&mut cx.db, &player)?;
        part.doubts.retain(|doubt| !player.footers.contains(&doubt.line));
        tickets::clear_question(&mut cx.db, answered)?;
    }
    match confirmed {
        Some(question) if question.has_reading() => take_reading(&mut part, question, &player),
        // With tries, "yes" is just a word.
        _ if !part.moves.is_empty() => {}
        Some(_) if ticket.pending.is_empty() && !play::is_offered_draw(cx, Some(ticket))? => {}
        _ => {
            if let Some(command) = meaning_of_answer(cx, &part, ticket)? {
                part.commands.insert(0, command);
            }
        }
    }

    let is_careful = player.wants(Setting::Careful) && confirmed.is_none();
    let Part { mut moves, mut commands, mut doubts, has_remark, wants_preview, .. } = part;
    if wants_preview && moves.is_empty() && doubts.is_empty() {
        doubts.push(Doubt { complaint: Problem::NothingToPreview.into(), line: String::new(), guess: None });
    }
    let wants_preview = wants_preview || is_careful;
    // No answer to a question could play tries that have no game.
    if ticket.place.is_none() && !moves.is_empty() {
        doubts.clear();
    }
    let Some(first) = doubts.first() else {
        let asks_nothing = if confirmed.is_some() { Problem::NothingLeftToConfirm } else { Problem::Empty };
        require(!moves.is_empty() || !commands.is_empty(), asks_nothing)?;
        return Ok(play::Submission { moves, commands, doubt: None, wants_preview, has_remark });
    };

    let mut question =
        Question { doubted: doubts.iter().map(|doubt| doubt.line.clone()).collect(), ..Question::default() };
    for doubt in &doubts {
        let ends_game = commands.iter().any(|command| matches!(command, Command::Resign | Command::Abort));
        match &doubt.guess {
            Some(Guess::Moves(guessed)) if moves.is_empty() && !ends_game => moves.clone_from(guessed),
            Some(Guess::Command(guessed)) if moves.is_empty() || *guessed != Command::Resign => {
                commands.push(guessed.clone())
            }
            _ => continue,
        }
        question.guessed_from.push(doubt.line.clone());
    }
    question.commands.clone_from(&commands);
    let complaint = Complaint { question: Some(Box::new(question)), ..first.complaint.clone() };
    if moves.is_empty() || ticket.place.is_none() {
        return Err(complaint.into());
    }
    Ok(play::Submission { moves, commands, doubt: Some(complaint), wants_preview, has_remark })
}

fn take_reading(part: &mut Part, question: &Question, player: &Player) {
    // A guess from a line that has turned out to be a signature is withdrawn.
    if question.guessed_from.iter().any(|line| player.footers.contains(line)) {
        return;
    }
    part.moves = question.moves();
    part.commands.retain(|command| !question.commands.contains(command));
    part.commands.splice(..0, question.commands.clone());
}

/// `yes`, `no` and `confirm` answer the question of the mail that they reply to, and nothing else.
fn meaning_of_answer(cx: &Context, part: &Part, ticket: &Ticket) -> Stored<Option<Command>> {
    let Some(answer) = part.answer else { return Ok(None) };
    let asks_nothing_else = ticket.question.is_none() && ticket.pending.is_empty();
    let invites = asks_nothing_else && ticket.invitation.is_some();
    let offers_draw = asks_nothing_else && play::is_offered_draw(cx, Some(ticket))?;
    let command = match answer {
        Answer::No if invites || offers_draw => Command::Decline,
        Answer::No => Command::Dismiss,
        Answer::Yes if offers_draw && part.is_bare_answer => Command::Accept,
        Answer::Yes | Answer::Confirm if invites => Command::Accept,
        Answer::Yes | Answer::Confirm => Command::Confirm,
    };
    // Beside a command, "yes" is just a word unless something waits for it.
    let is_idle = matches!(command, Command::Confirm | Command::Dismiss)
        && ticket.pending.is_empty()
        && ticket.orders.is_empty()
        && !part.commands.is_empty();
    let is_said = part.commands.contains(&command);
    Ok((!is_idle && !is_said).then_some(command))
}

/// A doubted line that comes again with the confirmation is part of the player's signature.
fn learn_footers(player: &mut Player, doubts: &[Doubt], question: &Question) {
    for doubt in doubts.iter().filter(|doubt| question.doubted.contains(&doubt.line)) {
        if !player.footers.contains(&doubt.line) {
            player.footers.push(doubt.line.clone());
        }
    }
    let excess = player.footers.len().saturating_sub(MOST_FOOTERS);
    player.footers.drain(..excess);
}
