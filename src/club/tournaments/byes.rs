//! Sitting out a Swiss round, and coming back after a forfeit.

use super::news::send_news;
use crate::club::context::{Acted, Context, require};
use crate::club::records::events;
use crate::model::{Bye, PlayerId, Problem, System, Tournament, TournamentNews};

fn require_entered(player: PlayerId, tournament: &Tournament) -> Acted {
    require(tournament.has(player) && !tournament.has_ended(), Problem::NotEntered)
}

pub(in crate::club) fn ask_for_bye(
    cx: &mut Context,
    player: PlayerId,
    mut tournament: Tournament,
    round: u32,
) -> Acted {
    require_entered(player, &tournament)?;
    let setup = events::setup(&cx.db, &tournament.id)?;
    let (System::Swiss { rounds: last }, allowed @ 1..) = (setup.system, setup.half_point_byes) else {
        return Err(Problem::NoByes.into());
    };
    let first = tournament.rounds + 1;
    require((first..=last).contains(&round), Problem::ByeRound { first, last })?;
    let wanted = Bye { round, player, is_requested: true };
    if !tournament.byes.contains(&wanted) {
        let taken = tournament.byes.iter().filter(|bye| bye.player == player && bye.is_requested).count();
        require(taken < allowed, Problem::ByesUsedUp(allowed))?;
        tournament.byes.push(wanted);
        events::save(&mut cx.db, &tournament)?;
    }
    events::note_presence(cx, &tournament.id, player)?;
    Ok(send_news(cx, player, &tournament.id, TournamentNews::Bye { round, is_wanted: true })?)
}

pub(in crate::club) fn cancel_bye(cx: &mut Context, player: PlayerId, mut tournament: Tournament, round: u32) -> Acted {
    require_entered(player, &tournament)?;
    let unwanted = Bye { round, player, is_requested: true };
    require(round > tournament.rounds && tournament.byes.contains(&unwanted), Problem::NoSuchBye)?;
    tournament.byes.retain(|&bye| bye != unwanted);
    events::save(&mut cx.db, &tournament)?;
    Ok(send_news(cx, player, &tournament.id, TournamentNews::Bye { round, is_wanted: false })?)
}

pub(in crate::club) fn play_on(cx: &mut Context, player: PlayerId, tournament: &Tournament) -> Acted {
    require_entered(player, tournament)?;
    events::note_presence(cx, &tournament.id, player)?;
    Ok(send_news(cx, player, &tournament.id, TournamentNews::PlaysOn)?)
}
