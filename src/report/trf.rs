//! A tournament in FIDE's Tournament Report Format of 2016, which pairing programs read.

use std::collections::HashMap;
use std::io::Write;

use anyhow::{Result, bail};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use lagmail_rules::Side;

use crate::club::{Lookup, Refusal};
use crate::model::{
    Bye, Fixture, GameId, Player, PlayerId, Pool, Score, Setup, Stage, Standings, Tournament, zone_named,
};

const NOT_PAIRED: &str = "0000 - Z";

struct Event {
    tournament: Tournament,
    setup: Setup,
    standings: Standings,
    /// Those of the table, in the order of seeding. Their numbers start at 1.
    players: Vec<PlayerId>,
    /// By player and by the report's round.
    fixtures: HashMap<(PlayerId, u32), Fixture>,
    first_start: Option<Timestamp>,
    last_end: Option<Timestamp>,
}

/// Of a Swiss it has the finished rounds, so that another program would pair the one that is being played.
pub fn export_trf(club: &Lookup, id: &GameId, out: &mut dyn Write) -> Result<()> {
    let event = Event::read(club, id)?;
    let Event { tournament, standings, players, fixtures, .. } = &event;
    let paired = fixtures.keys().map(|&(_, round)| round).max().unwrap_or(0);
    let first_open = fixtures.values().filter(|fixture| fixture.ending.is_none()).map(|fixture| fixture.round).min();
    let open_round = first_open.filter(|_| standings.is_by_rounds());
    let shown = open_round.map_or(paired, |round| round - 1);
    event.write_head(out)?;
    let planned = standings.outline.planned_rounds.filter(|_| !tournament.has_ended()).unwrap_or(paired);
    writeln!(out, "XXR {planned}\nXXC white1")?;

    let ratings = event.ratings(club)?;
    for (number, &player) in (1..).zip(players) {
        let (mut points, mut rounds) = (0.0, String::new());
        // A pairing program must know who sits the open round out.
        for round in (1..=shown).chain(open_round.filter(|&round| event.sits_out(player, round))) {
            let (text, gained) = event.round_entry(player, round);
            rounds += &format!("  {text}");
            points += gained;
        }
        let (name, rating) = (name_of(club, player), ratings[number - 1]);
        let place = standings.rows.iter().find(|row| row.player == player).map_or(number, |row| row.place);
        // The gaps are for sex, title, federation, FIDE number and date of birth.
        writeln!(out, "001 {number:>4} {:4} {name:<33} {rating:>4} {:26} {points:>4.1} {place:>4}{rounds}", "", "")?;
    }
    for team in &tournament.teams {
        let numbers: String = team.players.iter().map(|&player| format!(" {:>4}", event.number_of(player))).collect();
        writeln!(out, "013 {:<31.31}{numbers}", team.name.as_str())?;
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

impl Event {
    fn read(club: &Lookup, id: &GameId) -> Result<Event> {
        let tournament = club.tournament(id)?;
        let (setup, standings) = (club.setup(&tournament)?, club.standings(&tournament)?);
        if standings.outline.has_sections {
            bail!(Refusal::NameASection(tournament.id));
        }
        let counts = |player: &PlayerId| !tournament.annulled.contains(player);
        let players = tournament.players.iter().copied().filter(counts).collect();
        let mut listed = club.fixtures(&tournament)?;
        listed.retain(|fixture| fixture.players.iter().all(counts));
        listed.sort_by_key(|fixture| fixture.round);
        let (mut fixtures, mut first_start, mut last_end) = (HashMap::new(), None, None);
        for fixture in listed {
            // The format has one game a round, so a match spreads over several.
            let mut round = fixture.round;
            while fixture.players.iter().any(|&player| fixtures.contains_key(&(player, round))) {
                round += 1;
            }
            if !fixture.is_unstarted
                && let Ok(head) = club.head(&fixture.game)
            {
                first_start = Some(first_start.map_or(head.started, |start| head.started.min(start)));
                last_end = last_end.max(head.ended);
            }
            fixtures.extend(fixture.players.map(|player| ((player, round), fixture.clone())));
        }
        Ok(Event { tournament, setup, standings, players, fixtures, first_start, last_end })
    }

    fn write_head(&self, out: &mut dyn Write) -> Result<()> {
        let zone = self.setup.zone.as_deref().and_then(zone_named).map_or(TimeZone::UTC, |(zone, _)| zone);
        let date = |time: Timestamp| time.to_zoned_datetime(zone.clone()).strftime("%Y/%m/%d").to_string();
        writeln!(out, "012 {}", self.standings.name())?;
        if let Some(start) = self.first_start {
            writeln!(out, "042 {}", date(start))?;
        }
        if let (Some(end), Stage::Over) = (self.last_end, self.tournament.stage) {
            writeln!(out, "052 {}", date(end))?;
        }
        writeln!(out, "062 {}", self.players.len())?;
        if !self.tournament.teams.is_empty() {
            writeln!(out, "082 {}", self.tournament.teams.len())?;
        }
        writeln!(out, "092 {}\n122 {}", self.standings.outline.fide_name, self.setup.terms.clock)?;
        Ok(())
    }

    /// Those of the start. Where the event has not kept them, they are worked out from the rated games.
    fn ratings(&self, club: &Lookup) -> Result<Vec<i32>> {
        let kept: Option<Vec<i32>> =
            self.players.iter().map(|player| self.tournament.ratings.get(player).copied()).collect();
        if let Some(kept) = kept {
            return Ok(kept);
        }
        let (pool, start) = (Pool::of(&self.setup.terms.rules), self.first_start.unwrap_or(Timestamp::MAX));
        Ok(club.ratings_at(pool, start, &self.players)?.into_iter().map(|rating| rating.rounded()).collect())
    }

    fn number_of(&self, player: PlayerId) -> usize {
        self.players.iter().position(|&other| other == player).map_or(0, |index| index + 1)
    }

    fn sits_out(&self, player: PlayerId, round: u32) -> bool {
        let left_over = Bye { round, player, is_requested: false };
        !self.fixtures.contains_key(&(player, round)) && !self.tournament.byes.contains(&left_over)
    }

    /// The opponent's number, the colour and the result; and the points.
    fn round_entry(&self, player: PlayerId, round: u32) -> (String, f64) {
        if let Some(bye) = self.tournament.byes.iter().find(|bye| (bye.round, bye.player) == (round, player)) {
            return ((if bye.is_requested { "0000 - H" } else { "0000 - U" }).to_owned(), bye.points());
        }
        let seat = self.fixtures.get(&(player, round)).and_then(|fixture| Some((fixture, fixture.side_of(player)?)));
        let Some((fixture, side)) = seat else { return (NOT_PAIRED.to_owned(), 0.0) };
        let score = fixture.score(side);
        let result = match score {
            Score::Pending => return (NOT_PAIRED.to_owned(), 0.0),
            Score::Played { half_points: 2 } => '1',
            Score::Played { half_points: 1 } => '=',
            Score::Played { .. } => '0',
            Score::WonByForfeit => '+',
            Score::Forfeited | Score::Aborted => '-',
        };
        let colour = if side == Side::White { 'w' } else { 'b' };
        (format!("{:>4} {colour} {result}", self.number_of(fixture.players[!side])), score.points())
    }
}
