//! A reply to a desk. Each game's lines are handled as if they had answered a mail of that game alone.

use super::complaints::complain;
use super::{doubts, record_for_game};
use crate::club::context::{Context, Stored};
use crate::club::outbox;
use crate::club::outbox::tickets::Answered;
use crate::model::{
    Command, Complaint, DeskGame, DeskReply, DeskScope, GameLines, Handling, Letter, Player, Problem, Purpose, Typed,
    lists,
};

type Body = Result<Typed, Complaint>;

/// What a reply says, and about what.
#[derive(Default)]
struct Sorted<'a> {
    games: Vec<(&'a DeskGame, Body)>,
    complaints: Vec<Complaint>,
    /// Those that need no game.
    commands: Vec<Command>,
}

/// `act` handles the words for one game.
pub(super) fn reply(
    cx: &mut Context,
    letter: Letter,
    player: &Player,
    answered: &Answered,
    desk: &DeskScope,
    act: impl Fn(&mut Context, Body, &Answered) -> Stored<Handling>,
) -> Stored<Handling> {
    let from = letter.from.clone();
    let Sorted { games, complaints, commands } = sort(letter, player, desk);
    // The answer stands in for the desk in the games that it does not mention.
    let carried = desk.games.iter().map(|game| DeskGame { place: game.place.clone(), question: None }).collect();
    outbox::gather(cx, player.id, DeskScope { purpose: Purpose::Answer, games: carried }, |cx| {
        for (game, body) in games {
            let for_game = Answered { token: answered.token.clone(), ticket: answered.ticket.for_game(game) };
            let handling = act(cx, body, &for_game)?;
            record_for_game(cx, &from, &for_game, handling)?;
        }
        for complaint in complaints {
            complain(cx, player, Some(answered), complaint)?;
        }
        Ok(())
    })?;
    if !commands.is_empty() {
        act(cx, Ok(Typed { commands, ..Typed::default() }), answered)?;
    }
    Ok(Handling::AnsweredDesk)
}

fn sort<'a>(letter: Letter, player: &Player, desk: &'a DeskScope) -> Sorted<'a> {
    let DeskReply { games, rest } = letter.desk_reply.unwrap_or(DeskReply { games: Vec::new(), rest: letter.body });
    let mut sorted = Sorted::default();
    for GameLines { label, body } in games {
        let exact = desk.games.iter().find(|game| game.place.game.as_str() == label);
        match exact.or(desk.games.iter().find(|game| game.place.game.as_str().eq_ignore_ascii_case(&label))) {
            Some(game) => sorted.games.push((game, body)),
            // Such as "PS: thanks", or a telephone number.
            None if !label.contains(|c: char| c.is_ascii_digit()) && !body.is_ok_and(|typed| is_for_a_game(&typed)) => {
            }
            None => {
                let ids = desk.games.iter().map(|game| game.place.game.clone()).collect();
                sorted.complaints.push(Problem::NotOnDesk(ids).about(&label));
            }
        }
    }
    match rest {
        Ok(typed) => sort_the_rest(&mut sorted, typed, player, desk),
        Err(complaint) => sorted.complaints.push(complaint),
    }
    if sorted.games.is_empty() && sorted.complaints.is_empty() && sorted.commands.is_empty() {
        sorted.complaints.push(Problem::LineWithoutGame.into());
    }
    sorted
}

fn is_for_a_game(typed: &Typed) -> bool {
    !typed.moves.is_empty() || typed.commands.iter().any(Command::needs_a_game)
}

fn sort_the_rest<'a>(sorted: &mut Sorted<'a>, mut typed: Typed, player: &Player, desk: &'a DeskScope) {
    doubts::dismiss(&mut typed, player, true);
    let due: Vec<&DeskGame> = desk.games.iter().filter(|game| game.place.step.is_some()).collect();
    // A receipt that leaves one game open is answered like any receipt.
    if let ([only], Purpose::Answer) = (&due[..], desk.purpose)
        && sorted.games.is_empty()
        && !typed.moves.is_empty()
    {
        return sorted.games.push((only, Ok(typed)));
    }
    if typed.moves.is_empty() && typed.commands.contains(&Command::Confirm) {
        let is_unanswered = |game: &&DeskGame| sorted.games.iter().all(|(named, _)| named.place != game.place);
        let asked: Vec<&DeskGame> =
            desk.games.iter().filter(|game| game.question.is_some()).filter(is_unanswered).collect();
        if !asked.is_empty() {
            typed.commands.retain(|command| *command != Command::Confirm);
        }
        let confirmation =
            Typed { commands: vec![Command::Confirm], doubts: std::mem::take(&mut typed.doubts), ..Typed::default() };
        sorted.games.extend(asked.into_iter().map(|game| (game, Ok(confirmation.clone()))));
    }
    if is_for_a_game(&typed) {
        let quote = lists(&typed.moves).concat().first().map(|first| first.text().to_owned());
        sorted.complaints.push(Complaint { quote, ..Problem::LineWithoutGame.into() });
    } else if let Some(doubt) = typed.doubts.first() {
        let is_misspelt = matches!(doubt.complaint.problem, Problem::Misspelt(_));
        if !is_misspelt {
            sorted.complaints.push(Complaint { problem: Problem::LineWithoutGame, ..doubt.complaint.clone() });
        } else if sorted.games.is_empty() {
            sorted.complaints.push(doubt.complaint.clone());
        }
    }
    if typed.doubts.is_empty() {
        sorted.commands.extend(typed.commands.into_iter().filter(|command| !command.needs_a_game()));
    }
}
