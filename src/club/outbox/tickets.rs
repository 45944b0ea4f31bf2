//! What each token stands for. Tokens are kept for good, so that a reply to any mail of ours is understood.

use crate::club::context::{Context, Stored};
use crate::club::records::players;
use crate::club::tables::TICKETS;
use crate::model::{DeskScope, MailedOrder, Place, PlayerId, Question, Request, Ticket, Token};
use crate::store::Draft;

/// What a reply to a mail can do, besides speaking for its player.
#[derive(Default)]
pub(in crate::club) struct TokenScope {
    pub place: Option<Place>,
    pub invitation: Option<u64>,
    pub pending: Vec<Request>,
    pub question: Option<Question>,
    pub is_announcement: bool,
    pub desk: Option<DeskScope>,
    pub orders: Vec<MailedOrder>,
    pub correspondent: Option<PlayerId>,
}

/// The mail of ours that an incoming one answers or quotes.
pub(in crate::club) struct Answered {
    pub token: Token,
    pub ticket: Ticket,
}

pub(super) fn issue(cx: &mut Context, token: &Token, player: PlayerId, scope: TokenScope) -> Stored {
    let TokenScope { place, invitation, pending, question, is_announcement, desk, orders, correspondent } = scope;
    let echo = match &cx.answering {
        Some(answering) if answering.player == player => answering.echo.clone(),
        _ => None,
    };
    let ticket = Ticket {
        player,
        issued: cx.now(),
        place,
        invitation,
        pending,
        question,
        echo,
        is_announcement,
        desk,
        orders,
        correspondent,
    };
    cx.db.put(TICKETS, token, &ticket)
}

/// The first of these tokens that is one of ours.
pub(in crate::club) fn find<'a>(db: &Draft, tokens: impl IntoIterator<Item = &'a Token>) -> Stored<Option<Answered>> {
    for token in tokens {
        if let Some(mut ticket) = db.get(TICKETS, token)? {
            // A record that cannot be read is found out by whoever needs it.
            if let Ok(player) = players::successor(db, ticket.player) {
                ticket.player = player.id;
            }
            return Ok(Some(Answered { token: token.clone(), ticket }));
        }
    }
    Ok(None)
}

/// A request is confirmed once.
pub(in crate::club) fn clear_pending(db: &mut Draft, answered: &Answered) -> Stored {
    db.put(
        TICKETS,
        &answered.token,
        &Ticket { pending: Vec::new(), orders: Vec::new(), question: None, ..answered.ticket.clone() },
    )
}

/// A reading is confirmed once. The mail stays a question, so that a second "yes" to it accepts no draw.
pub(in crate::club) fn clear_question(db: &mut Draft, answered: &Answered) -> Stored {
    let mut ticket = db.need(TICKETS, &answered.token)?;
    let mut desk_games = ticket.desk.iter_mut().flat_map(|desk| &mut desk.games);
    match desk_games.find(|game| Some(&game.place) == answered.ticket.place.as_ref()) {
        Some(game) => game.question = Some(Question::default()),
        None => ticket.question = Some(Question::default()),
    }
    db.put(TICKETS, &answered.token, &ticket)
}
