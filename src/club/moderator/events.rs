//! Orders about a whole tournament, and about who is in it.

use lagmail_rules::{Ending, Reason};

use super::named::{self, Obeyed, Refusal};
use crate::club::context::{Context, Stored};
use crate::club::{games, journal, play, players, season, tournaments};
use crate::model::{Address, Deed, GameHead, GameId, Happening, Stage, Tournament, TournamentNews, count};

/// Whether an id that could be a game's is a tournament's.
pub(super) fn is_named(cx: &Context, id: &GameId) -> Stored<bool> {
    Ok(!games::exists(&cx.db, id)? && cx.db.has(tournaments::TOURNAMENTS, id)?)
}

/// The tournament and its sections, as far as they have not ended.
fn open_family(cx: &Context, id: &GameId) -> Obeyed<Vec<Tournament>> {
    let mut family = tournaments::family(&cx.db, named::open_tournament(cx, id)?)?;
    family.retain(|tournament| !tournament.has_ended());
    Ok(family)
}

fn running_games(cx: &Context, id: &GameId) -> Stored<Vec<GameHead>> {
    let mut heads = Vec::new();
    for fixture in tournaments::fixtures(&cx.db, id)?.iter().filter(|fixture| fixture.is_running()) {
        heads.extend(games::unless_stopped(&cx.db, &fixture.game)?);
    }
    Ok(heads)
}

fn tell_entrants(cx: &mut Context, tournament: &Tournament, news: TournamentNews) -> Stored {
    for player in tournament.active_players() {
        season::send_news(cx, player, &tournament.id, news)?;
    }
    Ok(())
}

/// Each entrant gets one mail, and not one for each game.
pub(super) fn set_paused(cx: &mut Context, id: &GameId, paused: bool) -> Obeyed {
    let (deed, news) =
        if paused { (Deed::Paused, TournamentNews::Paused) } else { (Deed::Resumed, TournamentNews::Resumed) };
    let mut family = open_family(cx, id)?;
    family.retain(|tournament| tournament.paused != paused);
    if family.is_empty() {
        return Err((if paused {
            Refusal::TournamentPaused(id.clone())
        } else {
            Refusal::TournamentNotPaused(id.clone())
        })
        .into());
    }
    let mut clocks = 0;
    for tournament in family {
        let running = running_games(cx, &tournament.id)?;
        clocks += running.len();
        games::change_each(cx, running, |cx, head| {
            play::adjust_clock(cx, head, |clock| clock.paused = paused)?;
            games::log(cx, head, Happening::Moderator(deed.clone()))
        })?;
        tell_entrants(cx, &tournament, news)?;
        cx.stirred.insert(tournament.id.clone());
        tournaments::save(&mut cx.db, &Tournament { paused, ..tournament })?;
    }
    journal::record(cx, Some(id), deed)?;
    Ok(format!("{} tournament {id}, with {}", if paused { "paused" } else { "resumed" }, count(clocks, "running game")))
}

/// Finished games keep their results and ratings.
pub(super) fn abort(cx: &mut Context, id: &GameId) -> Obeyed {
    for tournament in open_family(cx, id)? {
        tell_entrants(cx, &tournament, TournamentNews::Aborted)?;
        let id = tournament.id.clone();
        tournaments::save(&mut cx.db, &Tournament { stage: Stage::Aborted, ..tournament })?;
        let running = running_games(cx, &id)?;
        games::change_each(cx, running, |cx, head| {
            games::log(cx, head, Happening::Moderator(Deed::AbortedTournament))
        })?;
        for (number, fixture) in (0..).zip(tournaments::fixtures(&cx.db, &id)?) {
            if fixture.ending.is_none() {
                season::end_fixture(cx, &id, number, &fixture, Ending::without_winner(Reason::Aborted))?;
            }
        }
    }
    journal::record(cx, Some(id), Deed::AbortedTournament)?;
    Ok(format!("tournament {id} is aborted"))
}

pub(super) fn enter(cx: &mut Context, id: &GameId, who: &str) -> Obeyed {
    let tournament = named::open_tournament(cx, id)?;
    let player = match who.parse::<Address>() {
        Ok(address) if address == cx.config.address => return Err(Refusal::OwnAddress(address).into()),
        Ok(address) => players::enrol(cx, &address)?,
        Err(_) => named::player(cx, who)?,
    };
    if cx.config.bans_player(&player) {
        return Err(Refusal::Banned(player.name).into());
    }
    if tournament.has(player.id) {
        return Err(Refusal::AlreadyEntered(player.name, tournament.id).into());
    }
    let id = tournament.id.clone();
    players::establish(&mut cx.db, player.id)?;
    season::enter(cx, player.id, tournament)?;
    journal::record(cx, Some(&id), Deed::Entered(player.id))?;
    Ok(format!("{} is entered in {id}", player.name))
}

pub(super) fn withdraw(cx: &mut Context, id: &GameId, who: &str) -> Obeyed {
    let (tournament, player) = (named::open_tournament(cx, id)?, named::player(cx, who)?);
    let id = tournament.id.clone();
    if !season::withdraw(cx, player.id, tournament)? {
        return Err(Refusal::NotEntered(player.name, id).into());
    }
    journal::record(cx, Some(&id), Deed::Withdrew(player.id))?;
    Ok(format!("{} is withdrawn from {id}", player.name))
}
