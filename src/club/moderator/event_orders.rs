//! Orders about a whole tournament, and about who is in it.

use lagmail_rules::{Ending, Reason};

use super::named::{self, Refusable, Refusal};
use crate::club::context::{Context, Stored};
use crate::club::records::{events, games, journal, players};
use crate::club::{play, tournaments};
use crate::model::{Address, Deed, Effect, GameHead, GameId, Happening, Stage, Tournament, TournamentNews};

/// Whether an id that could be a game's is a tournament's.
pub(super) fn is_tournament(cx: &Context, id: &GameId) -> Stored<bool> {
    Ok(!games::exists(&cx.db, id)? && events::exists(&cx.db, id)?)
}

/// The tournament and its sections, as far as they have not ended.
fn open_family(cx: &Context, id: &GameId) -> Refusable<Vec<Tournament>> {
    let mut family = events::family(&cx.db, named::open_tournament(&cx.db, id)?)?;
    family.retain(|tournament| !tournament.has_ended());
    Ok(family)
}

fn running_games(cx: &Context, id: &GameId) -> Stored<Vec<GameHead>> {
    let mut heads = Vec::new();
    for fixture in events::fixtures(&cx.db, id)?.iter().filter(|fixture| fixture.is_running()) {
        heads.extend(games::unless_stopped(&cx.db, &fixture.game)?);
    }
    Ok(heads)
}

fn tell_entrants(cx: &mut Context, tournament: &Tournament, news: TournamentNews) -> Stored {
    for player in tournament.active_players() {
        tournaments::send_news(cx, player, &tournament.id, news)?;
    }
    Ok(())
}

pub(super) fn pause(cx: &mut Context, id: GameId) -> Refusable<Effect> {
    let running_games = set_paused(cx, &id, true)?;
    Ok(Effect::TournamentPaused { tournament: id, running_games })
}

pub(super) fn resume(cx: &mut Context, id: GameId) -> Refusable<Effect> {
    let running_games = set_paused(cx, &id, false)?;
    Ok(Effect::TournamentResumed { tournament: id, running_games })
}

/// Each entrant gets one mail, and not one for each game. Returns how many games are running.
fn set_paused(cx: &mut Context, id: &GameId, paused: bool) -> Refusable<usize> {
    let (deed, news, needless) = if paused {
        (Deed::Paused, TournamentNews::Paused, Refusal::TournamentPaused(id.clone()))
    } else {
        (Deed::Resumed, TournamentNews::Resumed, Refusal::TournamentNotPaused(id.clone()))
    };
    let mut family = open_family(cx, id)?;
    family.retain(|tournament| tournament.paused != paused);
    if family.is_empty() {
        return Err(needless.into());
    }
    let mut clocks = 0;
    for mut tournament in family {
        let running = running_games(cx, &tournament.id)?;
        clocks += running.len();
        games::change_each(cx, running, |cx, head| {
            play::adjust_clock(cx, head, |clock| clock.paused = paused)?;
            games::log(cx, head, Happening::Moderator(deed.clone()))
        })?;
        tell_entrants(cx, &tournament, news)?;
        cx.tournaments_to_advance.insert(tournament.id.clone());
        if let (Some(since), Some(due)) = (tournament.paused_since, tournament.round_due) {
            tournament.round_due = Some(due + (cx.now() - since));
        }
        let paused_since = paused.then(|| cx.now());
        events::save(&mut cx.db, &Tournament { paused, paused_since, ..tournament })?;
    }
    journal::record(cx, Some(id), deed)?;
    Ok(clocks)
}

/// Finished games keep their results and ratings.
pub(super) fn abort(cx: &mut Context, id: &GameId) -> Refusable<Effect> {
    for tournament in open_family(cx, id)? {
        tell_entrants(cx, &tournament, TournamentNews::Aborted)?;
        let id = tournament.id.clone();
        events::save(&mut cx.db, &Tournament { stage: Stage::Aborted, ..tournament })?;
        let running = running_games(cx, &id)?;
        games::change_each(cx, running, |cx, head| {
            games::log(cx, head, Happening::Moderator(Deed::AbortedTournament))
        })?;
        for (number, fixture) in (0..).zip(events::fixtures(&cx.db, &id)?) {
            if fixture.ending.is_none() {
                tournaments::end_fixture(cx, &id, number, &fixture, Ending::without_winner(Reason::Aborted))?;
            }
        }
    }
    journal::record(cx, Some(id), Deed::AbortedTournament)?;
    Ok(Effect::TournamentAborted(id.clone()))
}

pub(super) fn enter(cx: &mut Context, id: &GameId, who: &str) -> Refusable<Effect> {
    let tournament = named::open_tournament(&cx.db, id)?;
    let player = match who.parse::<Address>() {
        Ok(address) if address == cx.config.address => return Err(Refusal::OwnAddress(address).into()),
        Ok(address) => players::enrol(cx, &address)?,
        Err(_) => named::player(&cx.db, who)?,
    };
    if cx.config.bans_player(&player) {
        return Err(Refusal::Banned(player.name).into());
    }
    if tournament.has(player.id) && tournament.absence_of(player.id).is_none() {
        return Err(Refusal::AlreadyEntered(player.name, tournament.id).into());
    }
    let is_in_a_team = tournament.teams.iter().any(|team| team.players.contains(&player.id));
    if !tournament.teams.is_empty() && !is_in_a_team {
        return Err(Refusal::NotInATeam(player.name, tournament.id).into());
    }
    let is_late = tournament.stage == Stage::Running && !tournament.players.contains(&player.id);
    if is_late && !tournaments::row(&cx.db, &tournament)?.outline.takes_late_entrants {
        return Err(Refusal::BracketIsDrawn(tournament.id).into());
    }
    let id = tournament.id.clone();
    players::establish(&mut cx.db, player.id)?;
    tournaments::enter(cx, player.id, tournament)?;
    journal::record(cx, Some(&id), Deed::Entered(player.id))?;
    Ok(Effect::Entered { player: player.name, tournament: id })
}

pub(super) fn withdraw(cx: &mut Context, id: &GameId, who: &str) -> Refusable<Effect> {
    let (tournament, player) = (named::open_tournament(&cx.db, id)?, named::player(&cx.db, who)?);
    let id = tournament.id.clone();
    if !tournaments::withdraw(cx, player.id, tournament)? {
        return Err(Refusal::NotEntered(player.name, id).into());
    }
    journal::record(cx, Some(&id), Deed::Withdrew(player.id))?;
    Ok(Effect::Withdrawn { player: player.name, tournament: id })
}
