//! Making one player of two, whether the moderator orders it or both mailboxes ask for it. Nothing is lost.

use crate::club::context::{Context, Stored};
use crate::club::records::{challenges, events, games, players, ratings, trace, wakes};
use crate::club::tables::HEADS;
use crate::club::{outbox, play};
use crate::model::{Format, GameId, Player, PlayerId, RatedGame, Wake};
use crate::store::Draft;

/// A tournament or a game in which both still play, so that they cannot become one.
pub(in crate::club) fn shared_event(db: &Draft, first: PlayerId, second: PlayerId) -> Stored<Option<GameId>> {
    for tournament in events::all(db)? {
        if tournament.has(first) && tournament.players.contains(&second) && !tournament.has_ended() {
            return Ok(Some(tournament.id));
        }
    }
    let seconds_games = games::ids_of_player(db, second)?;
    Ok(games::ids_of_player(db, first)?.into_iter().find(|id| seconds_games.contains(id)))
}

/// Returns the player who stays. The caller has made sure that there is no [`shared_event`].
pub(in crate::club) fn merge(cx: &mut Context, leaving: &Player, mut staying: Player) -> Stored<Player> {
    let (from, to) = (leaving.id, staying.id);
    hand_over_tournaments(&mut cx.db, from, to)?;
    hand_over_games(cx, from, to)?;
    challenges::hand_over(&mut cx.db, from, to)?;
    trace::replace_player(&mut cx.db, from, to)?;
    hand_over_leave(&mut cx.db, leaving, &mut staying)?;
    hand_over_desk(&mut cx.db, leaving, &mut staying)?;
    keep_settings(leaving, &mut staying);
    players::merge(&mut cx.db, leaving, &mut staying)?;
    if let Some(old) = &leaving.address {
        outbox::redirect(&mut cx.db, from, old, &staying)?;
    }
    ratings::hand_over_seeds(&mut cx.db, from, to)?;
    let replace = |player| if player == from { to } else { player };
    ratings::revise(&mut cx.db, |game| Some(RatedGame { players: game.players.map(replace), ..game }))?;
    play::follow_leave(cx, to)?;
    Ok(staying)
}

/// Gives a member the imported games of an outsider, who proves to be the same person. The caller saves the member.
pub(in crate::club) fn adopt(cx: &mut Context, outsider: &Player, member: &mut Player) -> Stored {
    let mut heads = games::finished_by(&cx.db, outsider.id)?;
    heads.retain(|head| !head.players.contains(&member.id));
    games::change_each(cx, heads, |cx, head| games::reseat(&mut cx.db, head, outsider.id, member.id))?;
    players::merge(&mut cx.db, outsider, member)
}

/// Where both have a line in a tournament's table, the two lines stay.
fn hand_over_tournaments(db: &mut Draft, from: PlayerId, to: PlayerId) -> Stored {
    for tournament in events::all(db)? {
        if tournament.players.contains(&from) && !tournament.players.contains(&to) {
            events::replace_player(db, tournament, from, to)?;
        }
    }
    Ok(())
}

/// A game that the two played against each other stays as it is.
fn hand_over_games(cx: &mut Context, from: PlayerId, to: PlayerId) -> Stored {
    let mut heads = Vec::new();
    for entry in cx.db.committed.readable(HEADS) {
        let (_, head) = entry?;
        if head.players.contains(&from) && !head.players.contains(&to) {
            heads.push(head);
        }
    }
    games::change_each(cx, heads, |cx, head| games::reseat(&mut cx.db, head, from, to))
}

/// Both may have taken or booked the same days, so these do not add up.
fn hand_over_leave(db: &mut Draft, leaving: &Player, staying: &mut Player) -> Stored {
    staying.leave_until = staying.leave_until.max(leaving.leave_until);
    staying.leave_taken = staying.leave_taken.max(leaving.leave_taken);
    for &booked in &leaving.booked_leave {
        wakes::clear_by_wall(db, &Wake::Leave(leaving.id), booked.from);
        wakes::set_by_wall(db, &Wake::Leave(staying.id), booked.from)?;
        match staying.booked_leave.iter_mut().find(|own| own.from == booked.from) {
            Some(own) => own.days = own.days.max(booked.days),
            None => staying.booked_leave.push(booked),
        }
    }
    staying.booked_leave.sort_by_key(|booked| booked.from);
    Ok(())
}

fn hand_over_desk(db: &mut Draft, leaving: &Player, staying: &mut Player) -> Stored {
    let Some(next_desk) = leaving.next_desk else { return Ok(()) };
    wakes::clear(db, &Wake::Desk(leaving.id), next_desk);
    if staying.desk_hour.is_none() {
        staying.desk_hour = leaving.desk_hour;
        staying.next_desk = Some(next_desk);
        wakes::set(db, &Wake::Desk(staying.id), next_desk)?;
    }
    Ok(())
}

/// What either has chosen holds. Where both have chosen, the choice of the player who stays holds.
fn keep_settings(leaving: &Player, staying: &mut Player) {
    staying.established |= leaving.established;
    staying.is_admitted |= leaving.is_admitted;
    staying.is_guest &= leaving.is_guest;
    staying.is_paused |= leaving.is_paused;
    staying.banned |= leaving.banned;
    staying.changed_settings.extend(&leaving.changed_settings);
    staying.footers.extend(leaving.footers.iter().cloned());
    staying.former_addresses.extend(leaving.former_addresses.iter().cloned());

    let (style, other) = (&mut staying.style, leaving.style.clone());
    style.zone = style.zone.take().or(other.zone);
    if style.format == Format::default() {
        style.format = other.format;
    }
    // A language brings its own piece letters, so the two go together.
    if style.language.is_none() && style.letters.is_none() {
        style.language = other.language;
        style.letters = other.letters;
    }
}
