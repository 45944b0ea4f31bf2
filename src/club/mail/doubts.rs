//! A mail's doubts: which of them matter, the question that they make, and the reply `confirm` to it.

use crate::club::context::{Acted, Context, require};
use crate::club::outbox::tickets::{self, Answered};
use crate::club::{play, players};
use crate::model::{Command, Complaint, Guess, Player, Problem, Question, Typed};

/// How many lines of signatures are remembered for one player.
const MOST_FOOTERS: usize = 40;

/// Drops the doubts about a known signature, and those about moves in a mail that can play none.
pub(super) fn dismiss(typed: &mut Typed, player: &Player, is_about_a_game: bool) {
    typed.doubts.retain(|doubt| !player.footers.contains(&doubt.line));
    if !is_about_a_game && !typed.commands.is_empty() {
        typed.doubts.retain(|doubt| matches!(doubt.guess, Some(Guess::Command(_))));
    }
}

/// Makes of a reply what it asks for: its own moves and commands, or the reading that it confirms, or a question.
pub(super) fn settle(cx: &mut Context, mut typed: Typed, answered: &Answered) -> Acted<play::Submission> {
    let ticket = &answered.ticket;
    let mut player = players::get(&cx.db, ticket.player)?;
    let letters = cx.config.words(&player.style).letters;
    typed.read_with(&letters);
    let confirms = typed.moves.is_empty() && typed.commands.contains(&Command::Confirm);
    let confirmed = ticket.question.as_ref().filter(|_| confirms);
    if let Some(question) = confirmed {
        learn_footers(&mut player, &typed, question);
        players::save(&mut cx.db, &player)?;
    }
    dismiss(&mut typed, &player, ticket.place.is_some());

    if let Some(question) = confirmed {
        // A guess from a line that has turned out to be a signature is withdrawn.
        let is_withdrawn = question.guessed_from.iter().any(|line| player.footers.contains(line));
        // Without a reading, the confirmation is for a request that was asked about before.
        if question.has_reading() || ticket.pending.is_empty() {
            typed.commands.retain(|command| *command != Command::Confirm);
        }
        if !is_withdrawn {
            typed.moves = question.moves(&letters);
            typed.commands.splice(..0, question.commands.clone());
        }
        tickets::clear_question(&mut cx.db, answered)?;
    }
    let wants_preview = typed.commands.contains(&Command::Preview) || player.is_careful && confirmed.is_none();
    let Typed { mut moves, mut commands, doubts, has_remark, .. } = typed;
    if !moves.is_empty() {
        commands.retain(|command| *command != Command::Preview);
    }
    let Some(first) = doubts.first() else {
        let asks_nothing = if confirmed.is_some() { Problem::NothingLeftToConfirm } else { Problem::Empty };
        require(!moves.is_empty() || !commands.is_empty(), asks_nothing)?;
        return Ok(play::Submission { moves, commands, doubt: None, wants_preview, has_remark });
    };

    let mut question =
        Question { doubted: doubts.iter().map(|doubt| doubt.line.clone()).collect(), ..Question::default() };
    for doubt in &doubts {
        match &doubt.guess {
            Some(Guess::Moves(guessed)) if moves.is_empty() && commands.is_empty() => moves.clone_from(guessed),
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

/// A doubted line that comes again with the confirmation is part of the player's signature.
fn learn_footers(player: &mut Player, typed: &Typed, question: &Question) {
    for doubt in typed.doubts.iter().filter(|doubt| question.doubted.contains(&doubt.line)) {
        if !player.footers.contains(&doubt.line) {
            player.footers.push(doubt.line.clone());
        }
    }
    let excess = player.footers.len().saturating_sub(MOST_FOOTERS);
    player.footers.drain(..excess);
}
