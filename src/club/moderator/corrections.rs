//! Changing what became of a finished game. Ratings and standings become what they would have been.

use lagmail_rules::{Ending, Reason, Side};

use super::named::{self, Refusable, Refusal};
use crate::club::context::{Context, Stored};
use crate::club::records::{events, games, journal, players, ratings};
use crate::club::{outbox, play, tournaments};
use crate::model::{
    Deed, Effect, EndNotice, GameHead, GameId, Happening, List, PlayerId, Pool, RatedGame, Rating, RatingChange, Stage,
};

fn both_ratings(cx: &Context, head: &GameHead) -> Stored<[Rating; 2]> {
    let pool = Pool::of(&games::rules(&cx.db, head)?);
    Ok([ratings::current(&cx.db, pool, head.players[0])?, ratings::current(&cx.db, pool, head.players[1])?])
}

pub(super) fn correct(cx: &mut Context, id: &GameId, winner: Option<Side>) -> Refusable<Effect> {
    let (head, old) = named::finished_game(&cx.db, id)?;
    let was_unplayed = old.reason == Reason::Forfeit || old.reason == Reason::Aborted && !head.was_played();
    let new = Ending { winner, reason: if was_unplayed { Reason::Forfeit } else { Reason::Adjudication } };
    // A forfeit may be confirmed as it stands, to give its point to a winner who had not appeared.
    if new.score() == old.score() && !(was_unplayed && head.tournament.is_some()) {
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
    for seat in head.seats() {
        let change = RatingChange::between(before[seat.side()], after[seat.side()]);
        let rating = (change.before != change.after).then_some(change);
        outbox::send_finished(cx, seat, EndNotice::Corrected { from: old, rating })?;
    }
    if let Some(entrance) = &head.tournament {
        events::set_result(&mut cx.db, entrance, Some(new))?;
        let tournament = events::get(&cx.db, &entrance.tournament)?;
        if tournament.stage == Stage::Over {
            tournaments::send_list_to_all(cx, &tournament, List::FinalTable(tournament.id.clone()))?;
        }
    }
    Ok(Effect::Corrected { game: id.clone(), from: old, to: new })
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
        events::set_result(&mut cx.db, entrance, None)?;
    }
    let (mover, is_paused) = (head.progress.side, tournament.is_some_and(|tournament| tournament.paused));
    games::change(cx, head, |cx, head| play::restart_game(cx, head, is_paused))?;
    journal::record(cx, Some(id), Deed::Reopened)?;
    Ok(Effect::Reopened { game: id.clone(), mover })
}
