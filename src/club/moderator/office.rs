//! What someone may order by mail.

use super::named::{Refusable, Refusal};
use crate::club::context::{Context, Stored};
use crate::club::records::{events, games};
use crate::club::tables::{FIXTURES, HEADS, PLAYING};
use crate::command_line::{Export, GameFilter, Inquiry, Instruction};
use crate::model::{Action, GameId, Player, PlayerId, Tournament, digest};

pub(super) enum Office<'a> {
    Moderator,
    /// Of these events, and of their sections.
    Director(Vec<&'a GameId>),
}

/// How far an instruction reaches.
enum Reach<'a> {
    /// Every member can see that.
    Public,
    /// A game or a tournament.
    One(&'a GameId),
    Club,
}

impl<'a> Office<'a> {
    /// Only a player's main address counts, since that is where the answers go.
    pub fn of(cx: &Context<'a>, player: &Player) -> Option<Office<'a>> {
        let address = player.address.as_ref().filter(|_| !cx.config.bans_player(player))?;
        if cx.config.moderators.contains(address) {
            return Some(Office::Moderator);
        }
        let events = cx.config.events_directed_by(address);
        (!events.is_empty()).then_some(Office::Director(events))
    }

    pub fn check(&self, cx: &Context, instruction: &Instruction) -> Refusable<()> {
        let Office::Director(own) = self else { return Ok(()) };
        let is_own = |event: &Option<Tournament>| {
            event.as_ref().is_some_and(|event| own.contains(&event.parent.as_ref().unwrap_or(&event.id)))
        };
        let is_allowed = match reach(instruction) {
            Reach::Public => true,
            Reach::Club => false,
            Reach::One(id) => {
                let events = events_meant_by(cx, id)?;
                !events.is_empty() && events.iter().all(is_own)
            }
        };
        if is_allowed { Ok(()) } else { Err(Refusal::BeyondOffice.into()) }
    }
}

/// The event of the game with that id, which may have none, and the event with that id.
fn events_meant_by(cx: &Context, id: &GameId) -> Stored<Vec<Option<Tournament>>> {
    let mut meant = Vec::new();
    if games::exists(&cx.db, id)? {
        let entrance = games::unless_stopped(&cx.db, id)?.and_then(|head| head.tournament);
        meant.push(entrance.map(|entrance| events::get(&cx.db, &entrance.tournament)).transpose()?);
    }
    if let Some(tournament) = events::named(&cx.db, id.as_str())? {
        meant.push(Some(tournament));
    }
    Ok(meant)
}

fn reach(instruction: &Instruction) -> Reach<'_> {
    match instruction {
        Instruction::Order(order) => match &order.action {
            Action::Pause(id) | Action::Resume(id) | Action::Abort(id) | Action::Reopen(id) | Action::Resend(id) => {
                Reach::One(id)
            }
            Action::Extend { game, .. } | Action::Adjudicate { game, .. } | Action::Correct { game, .. } => {
                Reach::One(game)
            }
            Action::Enter { tournament, .. } | Action::Withdraw { tournament, .. } => Reach::One(tournament),
            _ => Reach::Club,
        },
        Instruction::Inquiry(Inquiry::Tournaments | Inquiry::Ratings | Inquiry::Standings { .. }) => Reach::Public,
        Instruction::Inquiry(
            Inquiry::Show { game: id, .. }
            | Inquiry::Trace { game: Some(id), .. }
            | Inquiry::Players { tournament: Some(id), .. }
            | Inquiry::Games { filter: GameFilter { tournament: Some(id), .. }, .. },
        )
        | Instruction::Export(Export::Trf(id) | Export::Pgn(GameFilter { tournament: Some(id), .. })) => Reach::One(id),
        Instruction::Inquiry(_) | Instruction::Export(_) => Reach::Club,
    }
}

/// Stands for all that the input has so far changed in a player's own games. It is taken before and after an order,
/// so that no way to reach such a game is overlooked.
pub(super) fn changes_to_games_of(cx: &Context, player: PlayerId) -> Stored<String> {
    let (changes, mut parts) = (cx.db.changes(), Vec::new());
    for head in changes.to(HEADS)?.into_iter().filter_map(|(_, head)| head) {
        if head.players.contains(&player) {
            parts.push(format!("{head:?}"));
        }
    }
    // A game may get a result before it has begun, or while it is stopped.
    for fixture in changes.to(FIXTURES)?.into_iter().filter_map(|(_, fixture)| fixture) {
        if fixture.players.contains(&player) && fixture.ending.is_some() {
            parts.push(format!("{fixture:?}"));
        }
    }
    parts.extend(
        changes.to(PLAYING)?.into_iter().map(|(key, _)| key).filter(|key| key.starts_with(&format!("{player}/"))),
    );
    Ok(digest(parts))
}
