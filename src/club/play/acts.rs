//! What a player does in a game besides moving: offers, resignation, chat and the replay.

use lagmail_rules::{Ending, Reason, Side};

use super::deadlines::{drop_flag, is_overdue};
use super::end::end_game;
use super::notify::notify;
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox;
use crate::club::records::games::OpenGame;
use crate::club::records::{budgets, games, players};
use crate::club::tables::PLAYED;
use crate::model::{
    Allowance, EndNotice, GameHead, Happening, News, Offer, Place, PlayerId, Problem, SeatNotice, Ticket,
};

pub(super) const CHAT_CHARS: usize = 1000;
const CHATS_PER_DAY: u32 = 20;
const OFFERS_PER_DAY: u32 = 20;

/// A token's game, with its player's side and where the game stood when it was issued.
pub(in crate::club) struct InGame<'t> {
    pub head: GameHead,
    pub side: Side,
    pub place: &'t Place,
}

pub(in crate::club) fn game_of<'t>(cx: &Context, ticket: Option<&'t Ticket>) -> Acted<InGame<'t>> {
    let Some(Ticket { player, place: Some(place), .. }) = ticket else { return Err(Problem::NoGame.into()) };
    let head = games::unless_stopped(&cx.db, &place.game)?.ok_or(Problem::GameStopped)?;
    let side = head.seat_of(*player).ok_or(Problem::NoGame)?.side();
    Ok(InGame { head, side, place })
}

/// One of a player's own games, by its id in any letter case.
pub(in crate::club) fn own_game(cx: &Context, player: PlayerId, typed: &str) -> Acted<(GameHead, Side)> {
    let mut ids = games::ids_of_player(&cx.db, player)?;
    ids.extend(cx.db.starting_with(PLAYED, format!("{player}/"))?);
    let id =
        ids.iter().find(|id| id.as_str() == typed).or(ids.iter().find(|id| id.as_str().eq_ignore_ascii_case(typed)));
    let head = games::unless_stopped(&cx.db, id.ok_or_else(|| Problem::UnknownGame.about(typed))?)?
        .ok_or(Problem::GameStopped)?;
    let side = head.seat_of(player).ok_or(Problem::UnknownGame)?.side();
    Ok((head, side))
}

pub(super) fn running_game_of<'t>(cx: &Context, ticket: Option<&'t Ticket>) -> Acted<InGame<'t>> {
    let game = game_of(cx, ticket)?;
    require(game.head.ending().is_none(), Problem::GameOver)?;
    Ok(game)
}

/// For acts that need a token of the player's latest turn.
pub(super) fn game_this_turn<'t>(cx: &Context, ticket: Option<&'t Ticket>) -> Acted<InGame<'t>> {
    let game = running_game_of(cx, ticket)?;
    require(game.place.turn == game.head.seat(game.side).turns_begun(), Problem::Stale)?;
    Ok(game)
}

/// Whether the step that a mail of ours asked for has not been made yet.
pub(in crate::club) fn is_still_due(cx: &Context, ticket: &Ticket) -> Acted<bool> {
    let InGame { head, side, place } = game_of(cx, Some(ticket))?;
    Ok(head.seat(side).due_step() == place.step)
}

fn send_news(cx: &mut Context, head: &mut OpenGame, side: Side, news: News) -> Stored {
    notify(cx, head, side, SeatNotice::News(news))
}

pub(super) fn agree_draw(cx: &mut Context, head: &mut OpenGame) -> Stored {
    end_game(cx, head, Ending::without_winner(Reason::Agreement))
}

pub(super) fn make_offer(cx: &mut Context, head: &mut OpenGame, by: Side) -> Stored {
    head.offers_made += 1;
    head.offer = Some(Offer { by, number: head.offers_made });
    games::log(cx, head, Happening::OfferedDraw(by))
}

pub(in crate::club) fn draw(cx: &mut Context, ticket: Option<&Ticket>) -> Acted {
    let InGame { head, side, .. } = game_this_turn(cx, ticket)?;
    if let Some(offer) = head.offer {
        require(offer.by != side, Problem::AlreadyOffered)?;
        return answer_offer(cx, ticket, true);
    }
    let is_affordable = budgets::spend_daily(cx, format!("offers/{}/{side}", head.id), OFFERS_PER_DAY)?;
    require(is_affordable, Problem::UsedUp(Allowance::Offers))?;
    Ok(games::change(cx, head, |cx, head| offer_draw(cx, head, side))?)
}

fn offer_draw(cx: &mut Context, head: &mut OpenGame, side: Side) -> Stored {
    if head.seat(side).is_on_turn() && is_overdue(cx, head) {
        return drop_flag(cx, head);
    }
    make_offer(cx, head, side)?;
    send_news(cx, head, !side, News::DrawOffered)?;
    // The computer's answer comes within seconds and says it all, but a desk's receipt must account for each game.
    if head.players[!side] != PlayerId::COMPUTER || outbox::is_gathering(cx, head.players[side]) {
        send_news(cx, head, side, News::DrawOfferMade)?;
    }
    Ok(())
}

/// Whether the mail that is answered told of an offer of a draw that still stands.
pub(in crate::club) fn is_offered_draw(cx: &Context, ticket: Option<&Ticket>) -> Stored<bool> {
    let Some(Ticket { player, place: Some(place), .. }) = ticket else { return Ok(false) };
    let Some(head) = games::unless_stopped(&cx.db, &place.game)? else { return Ok(false) };
    Ok(head.offer.is_some_and(|offer| head.players[offer.by] != *player && place.offers >= offer.number))
}

pub(in crate::club) fn answer_offer(cx: &mut Context, ticket: Option<&Ticket>, accepted: bool) -> Acted {
    require(ticket.is_some_and(|ticket| ticket.place.is_some()), Problem::NoInvitation)?;
    let InGame { head, side, place } = game_this_turn(cx, ticket)?;
    let offer = head.offer.filter(|offer| offer.by != side).ok_or(Problem::NoInvitation)?;
    require(place.offers >= offer.number, Problem::OfferUnseen)?;
    Ok(games::change(cx, head, |cx, head| {
        if head.seat(side).is_on_turn() && is_overdue(cx, head) {
            drop_flag(cx, head)
        } else if accepted {
            agree_draw(cx, head)
        } else {
            decline_draw(cx, head, side)
        }
    })?)
}

fn decline_draw(cx: &mut Context, head: &mut OpenGame, by: Side) -> Stored {
    head.offer = None;
    games::log(cx, head, Happening::DeclinedDraw(by))?;
    for side in Side::BOTH {
        send_news(cx, head, side, News::DrawDeclined)?;
    }
    Ok(())
}

pub(in crate::club) fn resign(cx: &mut Context, ticket: Option<&Ticket>) -> Acted {
    let InGame { head, side, .. } = game_this_turn(cx, ticket)?;
    Ok(games::change(cx, head, |cx, head| end_game(cx, head, Ending::win(!side, Reason::Resignation)))?)
}

pub(in crate::club) fn say(cx: &mut Context, ticket: Option<&Ticket>, text: &str) -> Acted {
    let InGame { head, side, .. } = game_of(cx, ticket)?;
    let opponent = players::get(&cx.db, head.players[!side])?;
    require(opponent.address.is_some() || opponent.id == PlayerId::COMPUTER, Problem::OpponentGone)?;
    let is_affordable = budgets::spend_daily(cx, format!("chat/{}/{side}", head.id), CHATS_PER_DAY)?;
    require(is_affordable, Problem::UsedUp(Allowance::Messages))?;
    let text: String = text.chars().take(CHAT_CHARS).collect();
    Ok(games::change(cx, head, |cx, head| {
        send_news(cx, head, !side, News::Message(text.clone()))?;
        games::add_heard(&mut cx.db, head.seat(!side), &text)?;
        send_news(cx, head, side, News::MessagePassedOn(text))
    })?)
}

/// Sends a player their game with its plan and note, as these now are.
pub(in crate::club) fn acknowledge(cx: &mut Context, ticket: Option<&Ticket>, news: News) -> Acted {
    let InGame { head, side, .. } = running_game_of(cx, ticket)?;
    Ok(games::change(cx, head, |cx, head| send_news(cx, head, side, news))?)
}

pub(in crate::club) fn send_replay(cx: &mut Context, head: &GameHead, side: Side) -> Acted {
    const REPLAYS_PER_DAY: u32 = 20;
    require(head.ending().is_some(), Problem::GameRunning)?;
    let is_affordable = budgets::spend_daily(cx, format!("replays/{}", head.players[side]), REPLAYS_PER_DAY)?;
    require(is_affordable, Problem::TooManyReplays(REPLAYS_PER_DAY))?;
    Ok(outbox::send_finished(cx, head.seat(side), EndNotice::Replay)?)
}

pub(in crate::club) fn send_review(cx: &mut Context, head: &GameHead, side: Side) -> Acted {
    /// Each costs seconds of the processor.
    const REVIEWS_PER_DAY: u32 = 5;
    require(head.ending().is_some(), Problem::GameRunning)?;
    let is_affordable = budgets::spend_daily(cx, format!("reviews/{}", head.players[side]), REVIEWS_PER_DAY)?;
    require(is_affordable, Problem::UsedUp(Allowance::Reviews))?;
    Ok(outbox::send_finished(cx, head.seat(side), EndNotice::Review)?)
}
