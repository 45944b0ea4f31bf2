//! A game's end: its record, ratings, result mails and tournament.

use lagmail_rules::Ending;

use super::clocks::adjust_clock;
use crate::club::context::{Context, Stored};
use crate::club::records::games::OpenGame;
use crate::club::records::{events, games, players, ratings};
use crate::club::{outbox, publicity};
use crate::model::{Alert, ClubNotice, EndNotice, Entrance, GameId, Happening, Pool, RatedGame};

/// The game may have ended on the board already, with this same ending.
pub(in crate::club) fn end_game(cx: &mut Context, head: &mut OpenGame, ending: Ending) -> Stored {
    tracing::info!(game = %head.id, result = ending.score(), reason = %ending.reason, "game over");
    if let Some(mover) = head.mover() {
        head.clock.stop(mover, cx.calendar.arrival());
    }
    head.progress.ending = Some(ending);
    head.offer = None;
    head.ended = Some(cx.calendar.arrived);
    let untold = head.untold.take();
    let (speaker, said) = (head.progress.side, std::mem::take(&mut head.held).said);
    games::log(cx, head, Happening::Ended(ending))?;

    let mut changes = None;
    if head.rated && head.was_played() {
        let pool = Pool::of(&games::rules(&cx.db, head)?);
        let (players, at) = (head.players, cx.calendar.arrived);
        let game = RatedGame { game: head.id.clone(), pool, players, ending, at, counts_idle_time: true };
        changes = ratings::rate(&mut cx.db, &game)?;
    }
    let is_on_site = publicity::has_page(cx, head);
    for seat in head.seats() {
        let rating = changes.map(|changes| changes[seat.side()]);
        let said =
            if seat.side() == speaker { untold.as_ref().and_then(|untold| untold.said.clone()) } else { said.clone() };
        outbox::send_finished(cx, seat, EndNotice::Result { ending, rating, said, is_on_site })?;
    }
    score(cx, head.tournament.as_ref(), ending)
}

fn score(cx: &mut Context, entrance: Option<&Entrance>, ending: Ending) -> Stored {
    let Some(entrance) = entrance else { return Ok(()) };
    cx.tournaments_to_advance.insert(entrance.tournament.clone());
    events::set_result(&mut cx.db, &entrance.tournament, entrance.fixture, Some(ending))
}

/// Stops a game whose records cannot be read, so that it troubles nothing else.
pub(in crate::club) fn stop(cx: &mut Context, id: &GameId) -> Stored {
    if games::stopped(&cx.db, id)?.is_some() {
        return Ok(());
    }
    tracing::error!(game = %id, "the game's records cannot be read, so it is stopped");
    // As far as the head can be read, its clock is paused, in case the game is ever resumed.
    let pause = |cx: &mut Context, head: &mut OpenGame| adjust_clock(cx, head, |clock| clock.paused = true);
    match games::get(&cx.db, id).and_then(|head| games::change(cx, head, pause)) {
        Err(error) if !error.is_local() => return Err(error),
        _ => {}
    }
    games::stop(&mut cx.db, id)?;
    if games::is_running(&cx.db, id)? {
        outbox::alert(cx, Alert::GameStopped(id.clone()))?;
    }
    Ok(())
}

/// Such a game is never rated. Returns `false` if it was over already.
pub(in crate::club) fn end_stopped(cx: &mut Context, id: &GameId, ending: Ending) -> Stored<bool> {
    let Some(running) = games::end_stopped(&mut cx.db, id, ending)? else { return Ok(false) };
    for player in running.players {
        // A player's own record may be the one that is damaged.
        if let Ok(player) = players::get(&cx.db, player) {
            outbox::send(cx, &player, ClubNotice::StoppedGameEnded { game: id.clone(), ending })?;
        }
    }
    score(cx, running.tournament.as_ref(), ending)?;
    Ok(true)
}
