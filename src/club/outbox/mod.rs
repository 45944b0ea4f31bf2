//! Putting notices in the outbox, each with its own token, and taking them out again.

mod desk_mail;
mod officials;
mod requested;
pub mod tickets;

use lagmail_rules::{Lag, Series};

use crate::club::context::{Context, Stored};
use crate::club::records::{games, naming, players, trace};
use crate::club::tables::{OUTBOX, SENT};
use crate::model::{
    Address, ClubNotice, DAY, Delivery, DeskGame, DeskPart, Done, EndNotice, List, MailKind, Moment, News, Notice,
    Occasion, OutboxId, Outgoing, Place, Player, PlayerId, Question, QuotaUse, Seat, SeatNotice, Setting, Style, Token,
    TraceEntry, Traced, Untold, Urgency, later_by,
};
use crate::store::{self, Draft};
pub(super) use desk_mail::{add_complaint, gather, is_gathering, name_waiting_games, send_even_if_empty};
pub(super) use officials::{alert, officials_of, report_trouble, send_to_officials};
pub(super) use requested::{has_allowance, has_waiting_desk, inquiring};
pub(super) use tickets::TokenScope;

pub(super) fn send(cx: &mut Context, player: &Player, notice: ClubNotice) -> Stored {
    send_with(cx, player, notice, TokenScope::default())
}

pub(super) fn send_with(cx: &mut Context, player: &Player, notice: ClubNotice, scope: TokenScope) -> Stored {
    queue(cx, player, Notice::Club(notice), scope).map(drop)
}

/// All requests of one mail get one answer.
pub(super) fn send_done(cx: &mut Context, player: &Player, done: Done) -> Stored {
    let answering = cx.answering.as_ref().filter(|mail| mail.player == player.id && mail.address == player.address);
    let Some(earlier) = answering.map(|mail| mail.done) else { return send(cx, player, ClubNotice::Done(vec![done])) };
    if let Some(id) = earlier {
        let mut outgoing = cx.db.need(OUTBOX, id)?;
        if let Notice::Club(ClubNotice::Done(all)) = &mut outgoing.notice {
            all.push(done);
        }
        return cx.db.put(OUTBOX, id, &Outgoing { style: player.style.clone(), ..outgoing });
    }
    let id = queue(cx, player, Notice::Club(ClubNotice::Done(vec![done])), TokenScope::default())?;
    if let Some(mail) = &mut cx.answering {
        mail.done = id;
    }
    Ok(())
}

pub(super) fn send_list(cx: &mut Context, player: &Player, list: List) -> Stored {
    queue(cx, player, Notice::List(list), TokenScope::default()).map(drop)
}

/// It waits behind all that play needs, since a whole club may get one at once.
pub(super) fn send_welcome(cx: &mut Context, player: &Player) -> Stored {
    let notice = Notice::Club(ClubNotice::Admitted(player.name.clone()));
    queue_as(cx, player, Urgency::Courtesy, notice, TokenScope::default()).map(drop)
}

pub(super) fn send_announcement(cx: &mut Context, player: &Player, number: u64) -> Stored {
    let scope = TokenScope { is_announcement: true, ..TokenScope::default() };
    queue(cx, player, Notice::List(List::Announcement(number)), scope).map(drop)
}

pub(super) struct SeatMail {
    pub notice: SeatNotice,
    /// What the reply `confirm` does.
    pub question: Option<Question>,
    pub untold: Option<Untold>,
    /// It is the notice that starts a turn, or stands for that.
    pub begins_turn: bool,
}

/// Sends a seat's player their view of the game as it now stands, so that a reply acts in it.
///
/// Returns the mail's id if the player needs it in order to act: their clock must then wait for it.
pub(super) fn send_to_seat(cx: &mut Context, seat: Seat, mail: SeatMail) -> Stored<Option<OutboxId>> {
    let SeatMail { notice, question, untold, begins_turn } = mail;
    let (head, player) = (seat.game(), players::get(&cx.db, seat.player())?);
    // Only a mail that asks about an offer of a draw can be answered "yes".
    let asks_about_offer = matches!(notice, SeatNotice::Turn { .. } | SeatNotice::News(News::DrawOffered));
    let question =
        if head.offer.is_some() && !asks_about_offer { Some(question.unwrap_or_default()) } else { question };
    let scope = TokenScope { question, ..scope_of(seat, begins_turn || matches!(notice, SeatNotice::Turn { .. })) };
    let urgency = match urgency(cx, &player, &scope) {
        // However it came to be sent, it is the first that they hear of their turn.
        Urgency::Requested if untold.is_some() && seat.is_on_turn() => Urgency::MustAct,
        urgency => urgency,
    };
    let is_second_copy = matches!(notice, SeatNotice::Turn { .. }) && requested::is_held_up(cx, head.clock.awaited())?;
    if urgency == Urgency::Requested && is_second_copy && !is_gathering(cx, player.id) {
        return Ok(None);
    }
    let is_needed = match notice {
        _ if begins_turn => true,
        SeatNotice::Turn { occasion: Occasion::Again, .. }
        | SeatNotice::Receipt { .. }
        | SeatNotice::Problem(_)
        | SeatNotice::Preview(_) => urgency == Urgency::MustAct,
        _ => untold.is_some() && seat.is_on_turn(),
    };
    let rules = games::rules(&cx.db, head)?;
    let hides_one_move = matches!(rules.lag, Lag::Turns(0 | 1)) && rules.series == Series::Single;
    let opponent = seat.opponent();
    let opponents_record = players::get(&cx.db, opponent.player())?;
    let leave = opponents_record.leave_until.filter(|&until| until > cx.now());
    let opponents_deadline = match notice {
        _ if opponents_record.is_paused => None,
        // These go out just before the opponent's clock is started.
        SeatNotice::Receipt { .. } | SeatNotice::Start if opponent.is_on_turn() => {
            head.clock.deadline_from(opponent.side(), leave.unwrap_or(cx.now()))
        }
        _ if opponent.is_on_turn() => head.clock.public_deadline_at(opponent.side(), cx.now()),
        _ => None,
    };
    let at = Moment {
        moves: head.moves,
        ending: head.ending(),
        deadline: seat.deadline().map(|deadline| cx.calendar.wall_time(deadline)),
        opponents_deadline: opponents_deadline.map(|deadline| cx.calendar.wall_time(deadline)),
        opponents_leave: leave.map(|until| cx.calendar.wall_time(until)),
        holds_clock: is_needed,
        begins_turn,
        offer_by: head.offer.map(|offer| offer.by),
        has_costly_hints: rules.hints && !hides_one_move,
        untold,
        private: games::private(&cx.db, seat)?,
        recalls_own_turn: !player.wants(Setting::Receipts),
    };
    let game = head.id.clone();
    let id = match scope {
        TokenScope { place: Some(place), question, .. } if is_gathering(cx, player.id) => desk_mail::add_part(
            cx,
            &player,
            DeskPart { game, at, notice },
            DeskGame { place, question },
            urgency,
            &rules.variant,
        )?,
        scope => queue_as(cx, &player, urgency, Notice::Seat { game, at, notice }, scope)?,
    };
    Ok(if is_needed { id } else { None })
}

/// Sends a seat's player all of a game that is over.
pub(super) fn send_finished(cx: &mut Context, seat: Seat, notice: EndNotice) -> Stored {
    let player = players::get(&cx.db, seat.player())?;
    let head = seat.game();
    let at = Moment { moves: head.moves, ending: head.ending(), ..Moment::default() };
    queue(cx, &player, Notice::Finished { game: head.id.clone(), at, notice }, scope_of(seat, false)).map(drop)
}

/// Writes to someone who is no player; the token stands for nothing.
pub(super) fn send_to_address(cx: &mut Context, to: &Address, urgency: Urgency, notice: ClubNotice) -> Stored {
    let outgoing = new_outgoing(cx, to.clone(), urgency, Notice::Club(notice));
    push(&mut cx.db, &outgoing).map(drop)
}

/// Answers the mail of someone who is no player.
pub(super) fn answer_stranger(cx: &mut Context, to: &Address, style: Style, notice: ClubNotice) -> Stored {
    let outgoing = new_outgoing(cx, to.clone(), Urgency::Courtesy, Notice::Club(notice));
    push(&mut cx.db, &Outgoing { style, is_reply: true, ..outgoing }).map(drop)
}

/// Where a game stands for a seat.
pub(super) fn place_of(seat: Seat, is_turn_notice: bool) -> Place {
    let head = seat.game();
    let (turn, step) = (seat.turns_begun(), seat.due_step());
    Place { game: head.id.clone(), turn, step, offers: head.offers_made, is_turn_notice }
}

fn scope_of(seat: Seat, is_turn_notice: bool) -> TokenScope {
    TokenScope { place: Some(place_of(seat, is_turn_notice)), ..TokenScope::default() }
}

fn urgency(cx: &Context, player: &Player, scope: &TokenScope) -> Urgency {
    let answered = cx.answering.as_ref().filter(|mail| mail.player == player.id);
    let may_be_forged = answered.is_some_and(|mail| !mail.has_token);
    if may_be_forged || !player.established || scope.is_announcement {
        Urgency::Courtesy
    } else if answered.is_some_and(|mail| mail.is_inquiring) {
        Urgency::Requested
    } else if scope.place.as_ref().is_some_and(|place| place.step.is_some()) {
        Urgency::MustAct
    } else {
        Urgency::Ordinary
    }
}

fn queue(cx: &mut Context, player: &Player, notice: Notice, scope: TokenScope) -> Stored<Option<OutboxId>> {
    queue_as(cx, player, urgency(cx, player, &scope), notice, scope)
}

/// Nothing is sent to a player without an address: the computer, or one who asked to be forgotten.
fn queue_as(
    cx: &mut Context,
    player: &Player,
    urgency: Urgency,
    notice: Notice,
    scope: TokenScope,
) -> Stored<Option<OutboxId>> {
    let Some(to) = player.address.clone() else { return Ok(None) };
    if urgency == Urgency::Requested && requested::has_copy(cx, player.id, &notice)? {
        return Ok(None);
    }
    let unused = match &mut cx.answering {
        Some(mail) if mail.player == player.id && mail.address == player.address => std::mem::take(&mut mail.unused),
        _ => Vec::new(),
    };
    let outgoing = Outgoing {
        player: Some(player.id),
        style: player.style.clone(),
        unused,
        answers_game_mail: cx.answering.as_ref().is_some_and(|mail| mail.player == player.id && mail.is_about_games),
        is_reply: cx.answering.as_ref().is_some_and(|mail| mail.player == player.id),
        tells_of_site: naming::begin_telling(cx, player)?,
        ..new_outgoing(cx, to, urgency, notice)
    };
    tickets::issue(cx, &outgoing.token, player.id, scope)?;
    let id = push(&mut cx.db, &outgoing)?;
    if urgency == Urgency::Requested {
        requested::note_queued(cx, player.id, id, &outgoing.notice)?;
    }
    Ok(Some(id))
}

fn new_outgoing(cx: &mut Context, to: Address, urgency: Urgency, notice: Notice) -> Outgoing {
    let (token, queued) = (Token::from_random((cx.random)()), cx.calendar.wall);
    let tells_of_order =
        matches!(notice.kind(), MailKind::Moderator | MailKind::Result | MailKind::Aborted | MailKind::Tournament);
    let reason = if tells_of_order { cx.reason.clone() } else { None };
    Outgoing {
        to,
        player: None,
        urgency,
        token,
        queued,
        style: Style::default(),
        deferred: None,
        reason,
        unused: Vec::new(),
        answers_game_mail: false,
        is_reply: false,
        tells_of_site: false,
        notice,
    }
}

fn push(db: &mut Draft, outgoing: &Outgoing) -> Stored<OutboxId> {
    let id = OutboxId(db.next_number("mail")?);
    db.put(OUTBOX, id, outgoing)?;
    Ok(id)
}

/// All waiting mail, oldest first.
pub fn waiting(db: &Draft) -> Stored<Vec<(OutboxId, Outgoing)>> {
    let mut waiting = Vec::new();
    for entry in db.committed.readable(OUTBOX) {
        let (key, outgoing) = entry?;
        waiting.extend(key.parse().ok().map(|id| (OutboxId(id), outgoing)));
    }
    Ok(waiting)
}

/// Sends the mail that waits for one player's `old` address to where `player` now is.
pub(super) fn redirect(db: &mut Draft, owner: PlayerId, old: &Address, player: &Player) -> Stored {
    let Some(new) = &player.address else { return Ok(()) };
    for (id, outgoing) in waiting(db)? {
        if outgoing.player == Some(owner) && outgoing.to == *old {
            db.put(OUTBOX, id, &Outgoing { to: new.clone(), player: Some(player.id), deferred: None, ..outgoing })?;
        }
    }
    Ok(())
}

/// Records what became of a mail. Returns it, unless it stays in the outbox or had left it already.
pub(super) fn settle(cx: &mut Context, id: OutboxId, delivery: Delivery) -> Stored<Option<Outgoing>> {
    let Some(mut outgoing) = cx.db.get(OUTBOX, id)? else { return Ok(None) };
    let wall = cx.calendar.wall;
    if delivery == Delivery::Deferred {
        if outgoing.deferred.is_none() {
            outgoing.deferred = Some(wall);
            cx.db.put(OUTBOX, id, &outgoing)?;
            add_to_trace(cx, &outgoing, delivery)?;
        }
        return Ok(None);
    }
    remove(&mut cx.db, id, &outgoing)?;
    // The last mail to a player who is forgotten held their address.
    if matches!(&outgoing.notice, Notice::Club(ClubNotice::Done(all)) if all.iter().any(|done| matches!(done, Done::Forgotten)))
    {
        store::note_erasure(&mut cx.db, wall)?;
    }
    add_to_trace(cx, &outgoing, delivery)?;
    if delivery == Delivery::Sent && cx.config.limits.has_quota() {
        cx.db.put(SENT, id, &QuotaUse::new(wall, &outgoing.to, outgoing.urgency))?;
    }
    Ok(Some(outgoing))
}

pub(super) fn remove(db: &mut Draft, id: OutboxId, outgoing: &Outgoing) -> Stored {
    db.delete(OUTBOX, id);
    if outgoing.urgency.is_for_play() && !matches!(outgoing.notice, Notice::Desk(_)) {
        return Ok(());
    }
    requested::note_gone(db, id, outgoing)
}

fn add_to_trace(cx: &mut Context, outgoing: &Outgoing, delivery: Delivery) -> Stored {
    let is_forgotten = |id| players::get(&cx.db, id).is_ok_and(|player| player.address.is_none());
    let entry = TraceEntry {
        at: cx.calendar.wall,
        address: if outgoing.player.is_some_and(is_forgotten) { None } else { Some(outgoing.to.clone()) },
        player: outgoing.player,
        game: outgoing.notice.game().cloned(),
        secret: outgoing.is_secret(),
        what: Traced::Out(outgoing.notice.listed_kind(), delivery),
    };
    trace::record(&mut cx.db, &entry)
}

/// Forgets the mails that no longer count against the quota.
pub(super) fn sweep(cx: &mut Context) -> Stored {
    for entry in cx.db.committed.readable(SENT) {
        let (key, sent) = entry?;
        if later_by(sent.at, DAY) < cx.calendar.wall {
            cx.db.delete(SENT, key);
        }
    }
    Ok(())
}
