//! The whole rules phrase: the rules crate's part, and the club's words for clock, rating, colour and level.

use lagmail_rules::{Catalog, Level, Rules, Side};

use crate::model::{Complaint, DAY, HOUR, PhrasePart, Problem, Proposal, Seconds, Terms, TimeControl};

const MAX_AMOUNT: Seconds = 999_999;
/// Of any one span of time in a clock. Saved up over a long game, it must still give a date that can be written.
const MOST_DAYS: u32 = 1000;

/// Reads a player's phrase.
pub fn proposal(phrase: &str, catalog: &Catalog, default_clock: TimeControl) -> Result<Proposal, Complaint> {
    let words = words(phrase);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (mut clock, mut rated, mut side, mut level) = (None, None, None, None);
    let mut for_rules: Vec<&str> = Vec::new();
    let mut rest = &words[..];
    while let [word, ..] = *rest {
        if let Some((control, length)) = time_control(rest) {
            once(&mut clock, within_limit(control)?, PhrasePart::Clock)?;
            rest = &rest[length..];
            continue;
        }
        rest = match rest {
            ["rated" | "unrated", later @ ..] => {
                once(&mut rated, word == "rated", PhrasePart::Rating)?;
                later
            }
            ["as", colour @ ("white" | "black"), later @ ..] | [colour @ ("white" | "black"), later @ ..] => {
                once(&mut side, if *colour == "white" { Side::White } else { Side::Black }, PhrasePart::Colour)?;
                later
            }
            ["level", number, later @ ..] => {
                let chosen = number.parse::<u8>().ok().and_then(|number| Level::try_from(number).ok());
                once(&mut level, chosen.ok_or(Problem::Level)?, PhrasePart::Level)?;
                later
            }
            ["level"] => return Err(Problem::Level.into()),
            ["day" | "days" | "hour" | "hours" | "moves" | "clock" | "per" | "+", ..] => {
                return Err(Problem::Clock.into());
            }
            _ => {
                for_rules.push(word);
                &rest[1..]
            }
        };
    }
    let rules = Rules::from_phrase(&for_rules.join(" "), catalog)?;
    Ok(Proposal {
        terms: Terms { rules, clock: clock.unwrap_or(default_clock), rated: rated.unwrap_or(true) },
        side,
        level,
    })
}

/// Reads a moderator's phrase, in which colours and levels have no place.
pub fn terms(phrase: &str, catalog: &Catalog, default_clock: TimeControl) -> Result<Terms, Complaint> {
    match proposal(phrase, catalog, default_clock)? {
        Proposal { terms, side: None, level: None } => Ok(terms),
        _ => Err(Problem::NotForPairings.into()),
    }
}

/// Reads a phrase that is a clock and nothing else.
pub fn clock(phrase: &str) -> Result<TimeControl, Problem> {
    let words = words(phrase);
    let found = time_control(&words.iter().map(String::as_str).collect::<Vec<_>>());
    let (control, _) = found.filter(|&(_, length)| length == words.len()).ok_or(Problem::Clock)?;
    within_limit(control)
}

fn within_limit(control: TimeControl) -> Result<TimeControl, Problem> {
    let longest = match control {
        TimeControl::None => 0,
        TimeControl::PerMove(time) | TimeControl::Periods { time, .. } => time,
        TimeControl::Bank { start, increment } => start.max(increment),
    };
    if longest > i64::from(MOST_DAYS) * DAY { Err(Problem::ClockTooLong(MOST_DAYS)) } else { Ok(control) }
}

fn words(phrase: &str) -> Vec<String> {
    let spaced = phrase.to_lowercase().replace(['-', ','], " ").replace('+', " + ").replace('/', " per ");
    spaced.split_whitespace().map(String::from).collect()
}

fn once<T: PartialEq>(slot: &mut Option<T>, value: T, what: PhrasePart) -> Result<(), Problem> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Problem::Twice(what));
    }
    *slot = Some(value);
    Ok(())
}

/// The time control that `words` start with, and its length in words.
fn time_control(words: &[&str]) -> Option<(TimeControl, usize)> {
    let amount = |number: &str| number.parse().ok().filter(|amount| (0..=MAX_AMOUNT).contains(amount));
    let time = |number: &str, unit: &str| match unit {
        "day" | "days" => Some(amount(number)? * DAY),
        "hour" | "hours" => Some(amount(number)? * HOUR),
        "week" | "weeks" => Some(amount(number)? * 7 * DAY),
        _ => None,
    };
    let some_time = |number, unit| time(number, unit).filter(|&time| time > 0);
    match *words {
        ["no", "clock", ..] => Some((TimeControl::None, 2)),
        [number, unit, "per" | "a", "move" | "turn", ..] => Some((TimeControl::PerMove(some_time(number, unit)?), 4)),
        [number, unit, "+", extra, extra_unit, ..] => {
            Some((TimeControl::Bank { start: some_time(number, unit)?, increment: time(extra, extra_unit)? }, 5))
        }
        [moves, "move" | "moves", "in", number, unit, ..] => {
            let moves = amount(moves).filter(|&moves| moves > 0)? as usize;
            Some((TimeControl::Periods { moves, time: some_time(number, unit)? }, 5))
        }
        // Correspondence players write 10/50 for ten moves in fifty days.
        [moves, "per", days, ..] => {
            let moves = amount(moves).filter(|&moves| moves > 0)? as usize;
            Some((TimeControl::Periods { moves, time: some_time(days, "days")? }, 3))
        }
        [number, unit, ..] => Some((TimeControl::PerMove(some_time(number, unit)?), 2)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(phrase: &str) -> Result<String, Complaint> {
        terms(phrase, &Catalog::built_in(), TimeControl::PerMove(7 * DAY)).map(|terms| terms.to_string())
    }

    #[test]
    fn a_clock_may_stand_anywhere_in_the_phrase() {
        for (phrase, terms) in [
            ("", "chess lag 1, 7 days per move"),
            ("lag 2 3 Days per Move", "chess lag 2, 3 days per move"),
            ("lag 3 days per move", "chess lag 1, 3 days per move"),
            ("30 days+2 days third-runner-16 unrated", "third-runner-16 lag 1, 30 days + 2 days, unrated"),
            ("Third Runner 16 moves in 50 days", "third-runner lag 1, 16 moves in 50 days"),
            ("3 days no lag", "chess lag 0, 3 days per move"),
            ("10/50 FIDE chess", "chess lag 1, 10 moves in 50 days"),
            ("Third Runner on 16 files, 2 weeks", "third-runner-16 lag 1, 14 days per move"),
            ("Third Runner, alternative setup", "third-runner-alt lag 1, 7 days per move"),
            ("Nutty Knights vs the Colorbound Clobberers", "nutters-vs-clobberers lag 1, 7 days per move"),
            ("no clock open", "chess lag 0, no clock"),
            ("36 hours/move", "chess lag 1, 36 hours per move"),
        ] {
            assert_eq!(read(phrase).unwrap(), terms);
            assert_eq!(read(terms).unwrap(), terms);
        }
    }

    #[test]
    fn a_bad_clock_is_refused() {
        for phrase in ["3 days per", "30 days + 2", "0 days per move", "0 moves in 5 days", "99999999999 days per move"]
        {
            assert_eq!(read(phrase), Err(Problem::Clock.into()), "{phrase}");
        }
        for phrase in ["9999 weeks + 9999 weeks", "3 days + 1001 days", "143 weeks", "10/1001", "24001 hours"] {
            assert_eq!(read(phrase), Err(Problem::ClockTooLong(1000).into()), "{phrase}");
        }
        assert!(read("1000 days + 1000 days").is_ok());
        assert_eq!(read("no clock 1 day per move"), Err(Problem::Twice(PhrasePart::Clock).into()));
    }
}
