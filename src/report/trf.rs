//! A tournament in FIDE's Tournament Report Format of 2016, which pairing programs read.

use std::io::Write;

use anyhow::{Result, bail};
use lagmail_rules::Side;

use crate::club::{Lookup, Refusal};
use crate::model::{Fixture, GameId, Outline, Player, PlayerId, Pool, Score, Tournament};

const NOT_PAIRED: &str = "0000 - Z";

/// Of a Swiss it has the finished rounds, so that another program would pair the one that is being played.
pub fn export_trf(club: &Lookup, id: &GameId, out: &mut dyn Write) -> Result<()> {
    let tournament = club.tournament(id)?;
    let (setup, fixtures) = (club.setup(&tournament)?, club.fixtures(&tournament)?);
    let standings = club.standings(&tournament)?;
    let Outline { planned_rounds, has_sections, fide_name: system, .. } = standings.outline;
    if has_sections {
        bail!(Refusal::NameASection(tournament.id));
    }
    let paired = fixtures.iter().map(|fixture| fixture.round).max().unwrap_or(0);
    let is_open = fixtures.iter().any(|fixture| fixture.round == paired && fixture.ending.is_none());
    let shown = if standings.is_by_rounds() && is_open { paired - 1 } else { paired };
    let planned = planned_rounds.unwrap_or(paired);
    writeln!(out, "012 {}\n062 {}\n092 {system}\n122 {}", tournament.id, tournament.players.len(), setup.terms.clock)?;
    writeln!(out, "XXR {planned}\nXXC white1")?;
    for (number, &player) in (1..).zip(&tournament.players) {
        let (mut half_points, mut rounds) = (0, String::new());
        for round in 1..=shown {
            let (text, gained) = round_entry(&tournament, &fixtures, player, round);
            rounds += &format!("  {text}");
            half_points += gained;
        }
        if tournament.withdrawn.contains(&player) && shown < planned {
            rounds += &format!("  {NOT_PAIRED}");
        }
        let (name, points) = (name_of(club, player), f64::from(half_points) / 2.0);
        let rating = club.rating(Pool::of(&setup.terms.rules), player)?.rounded();
        let place = standings.rows.iter().find(|row| row.player == player).map_or(number, |row| row.place);
        // The gaps are for sex, title, federation, FIDE number and date of birth.
        writeln!(out, "001 {number:>4} {:4} {name:<33} {rating:>4} {:26} {points:>4.1} {place:>4}{rounds}", "", "")?;
    }
    Ok(())
}

/// Programs count a line's characters, and give a name 33 of them.
fn name_of(club: &Lookup, player: PlayerId) -> String {
    match club.record(player) {
        Some(Player { full_name: None, name, .. }) => name.as_ascii(),
        _ => club.names()(player).as_str().chars().take(33).collect(),
    }
}

/// The opponent's number, the colour and the result; and the half points.
fn round_entry(tournament: &Tournament, fixtures: &[Fixture], player: PlayerId, round: u32) -> (String, u32) {
    if tournament.byes.iter().any(|bye| (bye.round, bye.player) == (round, player)) {
        return ("0000 - U".to_owned(), 2);
    }
    let mut in_round = fixtures.iter().filter(|fixture| fixture.round == round);
    let Some((fixture, side)) = in_round.find_map(|fixture| Some((fixture, fixture.side_of(player)?))) else {
        return (NOT_PAIRED.to_owned(), 0);
    };
    let score = fixture.score(side);
    let result = match score {
        Score::Pending => return (NOT_PAIRED.to_owned(), 0),
        Score::Played { half_points: 2 } => '1',
        Score::Played { half_points: 1 } => '=',
        Score::Played { .. } => '0',
        Score::Unplayed { half_points: 2 } => '+',
        Score::Unplayed { half_points: 1 } => 'D',
        Score::Unplayed { .. } | Score::Aborted => '-',
    };
    let opponent =
        tournament.players.iter().position(|&other| other == fixture.players[!side]).map_or(0, |index| index + 1);
    let colour = if side == Side::White { 'w' } else { 'b' };
    (format!("{opponent:>4} {colour} {result}"), score.half_points())
}
