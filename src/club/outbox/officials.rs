//! Mail to the moderators, and to an event's director.

use super::tickets::{self, TokenScope};
use super::{new_outgoing, push};
use crate::club::context::{Context, Stored, unless_damaged};
use crate::club::records::{events, games, players};
use crate::club::tables::ALERTS;
use crate::model::{Address, Alert, ClubNotice, GameId, MailedOrder, Notice, ServicePart, Urgency};

/// The moderators and, if `about` is an event or a game of one, its director.
pub(in crate::club) fn officials_of(cx: &Context, about: Option<&GameId>) -> Stored<Vec<Address>> {
    let mut officials = cx.config.moderators.clone();
    let Some(about) = about else { return Ok(officials) };
    let head = if games::exists(&cx.db, about)? { unless_damaged(games::get(&cx.db, about))? } else { None };
    let event = head.and_then(|head| head.tournament).map_or(about.clone(), |entrance| entrance.tournament);
    if let Some(tournament) = events::find(&cx.db, &event)?
        && let Some(director) = cx.config.director_of(&tournament.parent.unwrap_or(tournament.id))
        && !officials.contains(director)
    {
        officials.push(director.clone());
    }
    Ok(officials)
}

pub(in crate::club) fn send_to_officials(cx: &mut Context, officials: Vec<Address>, notice: &Notice) -> Stored {
    let may_be_forged = cx.answering.as_ref().is_some_and(|mail| !mail.has_token);
    let urgency = match notice {
        Notice::Club(ClubNotice::Alert(Alert::Trouble { part: ServicePart::Quota, .. })) => Urgency::Alarm,
        Notice::Club(ClubNotice::Application { .. }) => Urgency::Courtesy,
        _ if may_be_forged => Urgency::Courtesy,
        _ => Urgency::Ordinary,
    };
    for address in officials {
        let mut outgoing = new_outgoing(cx, address.clone(), urgency, notice.clone());
        let scope = scope_of(notice);
        // A token stands for a player, so an official whose reply is to do something needs a record.
        let record = match scope {
            Some(_) => Some(players::enrol(cx, &address)?),
            None => unless_damaged(players::at(&cx.db, &address))?.flatten(),
        };
        if let Some(record) = record {
            outgoing.style = record.style;
            if let Some(scope) = scope {
                tickets::issue(cx, &outgoing.token, record.id, scope)?;
            }
        }
        push(&mut cx.db, &outgoing)?;
    }
    Ok(())
}

fn scope_of(notice: &Notice) -> Option<TokenScope> {
    match notice {
        Notice::Club(ClubNotice::ToModerator { from, .. }) => {
            Some(TokenScope { correspondent: Some(*from), ..TokenScope::default() })
        }
        Notice::Club(ClubNotice::Application { address, .. }) => {
            Some(TokenScope { orders: vec![MailedOrder::admission(address)], ..TokenScope::default() })
        }
        _ => None,
    }
}

pub(in crate::club) fn alert(cx: &mut Context, alert: Alert) -> Stored {
    let game = match &alert {
        Alert::Bounce { game, .. } => Some(game),
        Alert::Trouble { .. } | Alert::GameStopped(_) => None,
    };
    send_to_officials(cx, officials_of(cx, game)?, &Notice::Club(ClubNotice::Alert(alert)))
}

/// Trouble is mailed once, until it has been mended.
pub(in crate::club) fn report_trouble(cx: &mut Context, part: ServicePart, cause: Option<String>) -> Stored {
    match (cause, cx.db.has(ALERTS, part)?) {
        (Some(cause), false) => {
            cx.db.put(ALERTS, part, &())?;
            alert(cx, Alert::Trouble { part, cause })?;
        }
        (None, true) => cx.db.delete(ALERTS, part),
        _ => {}
    }
    Ok(())
}
