//! Changing what became of a finished game. Ratings and standings become what they would have been.

use lagmail_rules::{Ending, Reason};

use super::named::{self, Refusable, Refusal};
use crate::club::context::{Context, Stored};
use crate::club::records::{events, games, journal, players, ratings};
use crate::club::{outbox, play};
use crate::model::{
    Deed, Effect, EndNotice, GameHead, GameId, Happening, PlayerId, Pool, RatedGame, Rating, RatingChange, Stage,
};

fn both_ratings(cx: &Context, head: &GameHead) -> Stored<[Rating; 2]> {
    let pool = Pool::of(&games::rules(&cx.db, head)?);
    Ok([ratings::current(&cx.db, pool, head.players[0])?, ratings::current(&cx.db, pool, head.players[1])?])
}

pub(super) fn correct(cx: &mut Context, id: &GameId, mut new: Ending) -> Refusable<Effect> {
    let (head, old) = named::finished_game(&cx.db, id)?;
    // Where somebody never appeared, a win can only be by forfeit.
    if new.winner.is_some() && !head.was_played() && (old.is_forfeit() || old.reason == Reason::Aborted) {
        new.reason = Reason::Forfeit;
    }
    if new.score() == old.score() && new.is_forfeit() == old.is_forfeit() {
        return Err(Refusal::SameResult(id.clone()).into());
    }
    let deed = Deed::Corrected { from: old, to: new };
    games::change(cx, head, |cx, head| {
        head.progress.ending = Some(new);
        games::log(cx, head, Happening::Moderator(deed.clone()))
    })?;
    journal::record(cx, Some(id), deed)?;
    let head = games::get(&cx.db, id)?;

    let before = both_ratings(cx, &head)?;
    ratings::revise(&mut cx.db, |game| Some(if game.game == *id { RatedGame { ending: new, ..game } } else { game }))?;
    let after = both_ratings(cx, &head)?;
    let mut has_later_rounds = false;
    if let Some(entrance) = &head.tournament {
        events::set_result(&mut cx.db, &entrance.tournament, entrance.fixture, Some(new))?;
        cx.tournaments_to_advance.insert(entrance.tournament.clone());
        has_later_rounds = events::get(&cx.db, &entrance.tournament)?.rounds > entrance.round;
    }
    for seat in head.seats() {
        let change = RatingChange::between(before[seat.side()], after[seat.side()]);
        let rating = (change.before != change.after).then_some(change);
        outbox::send_finished(cx, seat, EndNotice::Corrected { from: old, rating, has_later_rounds })?;
    }
    Ok(Effect::Corrected { game: id.clone(), from: old, to: new, has_later_rounds })
}

pub(super) fn reopen(cx: &mut Context, id: &GameId) -> Refusable<Effect> {
    let (head, ending) = named::finished_game(&cx.db, id)?;
    // A correction may have hidden how it ended.
    let last_move = games::moves(&cx.db, &head)?.pop();
    if ending.reason.is_on_the_board() || last_move.is_some_and(|event| event.ended_game()) {
        return Err(Refusal::EndedOnTheBoard(id.clone()).into());
    }
    let tournament = head.tournament.as_ref().map(|entrance| events::get(&cx.db, &entrance.tournament)).transpose()?;
    if let Some(aborted) = tournament.as_ref().filter(|tournament| tournament.stage == Stage::Aborted) {
        return Err(Refusal::TournamentOver(aborted.id.clone()).into());
    }
    for player in head.players.into_iter().filter(|&player| player != PlayerId::COMPUTER) {
        let record = players::get(&cx.db, player)?;
        if record.address.is_none() || tournament.as_ref().is_some_and(|tournament| !tournament.has(player)) {
            return Err(Refusal::PlayerGone(id.clone(), record.name).into());
        }
    }
    ratings::revise(&mut cx.db, |game| (game.game != *id).then_some(game))?;
    if let Some(entrance) = &head.tournament {
        events::set_result(&mut cx.db, &entrance.tournament, entrance.fixture, None)?;
    }
    let (mover, is_paused) = (head.progress.side, tournament.is_some_and(|tournament| tournament.paused));
    games::change(cx, head, |cx, head| play::restart_game(cx, head, is_paused))?;
    journal::record(cx, Some(id), Deed::Reopened)?;
    Ok(Effect::Reopened { game: id.clone(), mover })
}
