//! A reply to a desk. Each game's lines are handled as if they had answered a mail of that game alone.

use super::complaints::complain;
use super::record_for_game;
use crate::club::context::{Context, Stored};
use crate::club::outbox;
use crate::club::outbox::tickets::Answered;
use crate::club::records::games;
use crate::command::{Answer, Part, Reply};
use crate::model::{Address, Complaint, DeskGame, DeskScope, GameId, Handling, Player, Problem, Purpose, Question};

type Parts<'a> = Vec<(&'a DeskGame, Result<Part, Complaint>)>;

/// `act` handles the words for one game.
pub(super) fn reply(
    cx: &mut Context,
    from: &Address,
    reply: Reply,
    player: &Player,
    answered: &Answered,
    desk: &DeskScope,
    act: impl Fn(&mut Context, Result<Part, Complaint>, &Answered) -> Stored<Handling>,
) -> Stored<Handling> {
    let mut parts = Parts::new();
    for (id, part) in reply.games {
        parts.extend(desk.games.iter().find(|game| game.place.game == id).map(|game| (game, part)));
    }
    let mut complaints = reply.strays;
    let mut main = reply.main.unwrap_or_else(|complaint| {
        complaints.push(complaint);
        Part::default()
    });
    pass_on_answer(&mut main, desk, &mut parts);
    if parts.is_empty() && complaints.is_empty() && main.is_empty() {
        complaints.push(Problem::Empty.into());
    }

    let waiting = still_waiting(cx, player, desk, &parts)?;
    // The answer stands in for the desk in the games that it does not show.
    let carried = desk.games.iter().map(|game| DeskGame::unshown(game.place.clone())).collect();
    outbox::gather(cx, player.id, DeskScope { purpose: Purpose::Answer, games: carried }, |cx| {
        for (game, part) in parts {
            let for_game = Answered { token: answered.token.clone(), ticket: answered.ticket.for_game(game) };
            let handling = act(cx, part, &for_game)?;
            record_for_game(cx, from, &for_game, handling)?;
        }
        for complaint in complaints {
            complain(cx, player, Some(answered), complaint)?;
        }
        outbox::name_waiting_games(cx, player, waiting)
    })?;
    if !main.is_empty() {
        act(cx, Ok(main), answered)?;
    }
    Ok(Handling::AnsweredDesk)
}

/// `confirm` without a label answers the question in each game that the reply does not name.
fn pass_on_answer<'a>(main: &mut Part, desk: &'a DeskScope, parts: &mut Parts<'a>) {
    if !matches!(main.answer, Some(Answer::Confirm | Answer::Yes)) {
        return;
    }
    let confirmation = Part { answer: Some(Answer::Confirm), doubts: main.doubts.clone(), ..Part::default() };
    for game in &desk.games {
        let is_named = parts.iter().any(|(named, _)| named.place == game.place);
        if !is_named && game.question.as_ref().is_some_and(Question::is_open) {
            parts.push((game, Ok(confirmation.clone())));
        }
    }
    if !parts.is_empty() {
        (main.answer, main.doubts) = (None, Vec::new());
    }
}

/// The desk's games that the reply does not name or only says no in, and in which the same step is still due.
fn still_waiting(cx: &Context, player: &Player, desk: &DeskScope, parts: &Parts) -> Stored<Vec<GameId>> {
    let mut waiting = Vec::new();
    for game in desk.games.iter().filter(|game| game.place.step.is_some()) {
        let says_no = |part: &Part| part.answer == Some(Answer::No) && part.moves.is_empty();
        let is_answered =
            parts.iter().any(|(named, part)| named.place == game.place && !part.as_ref().is_ok_and(says_no));
        if !is_answered
            && let Some(head) = games::unless_stopped(&cx.db, &game.place.game)?
            && head.seat_of(player.id).is_some_and(|seat| seat.due_step() == game.place.step)
        {
            waiting.push(head.id);
        }
    }
    Ok(waiting)
}
