//! What an order has done, in a line for the moderator.

use crate::model::{Address, Circulation, Effect, LeftAsIs, MembersTaken, Name, count};
use crate::words::Words;

pub fn describe(effect: &Effect) -> String {
    match effect {
        Effect::Started(game) => format!("game {game} has started"),
        Effect::GamePaused => "paused the clock".to_owned(),
        Effect::GameResumed => "set the clock going again".to_owned(),
        Effect::Extended { player, days } => format!("gave {player} {} more", count(days, "day")),
        Effect::Ended { game, ending } => format!("game {game} ended {} ({})", ending.score(), ending.reason),
        Effect::Corrected { game, from, to, has_later_rounds } => {
            let [from, to] = [from, to].map(|&ending| Words::english().result(ending));
            let remark =
                if *has_later_rounds { "; games of later rounds that have begun stay as they are" } else { "" };
            format!("game {game} is now {to}, and was {from}{remark}")
        }
        Effect::Reopened { game, mover } => format!("game {game} goes on, with {mover} to move"),
        Effect::Resent(game) => format!("the notices of game {game} are on their way"),
        Effect::TournamentPaused { tournament, running_games } => {
            format!("paused tournament {tournament}, with {}", count(running_games, "running game"))
        }
        Effect::TournamentResumed { tournament, running_games } => {
            format!("resumed tournament {tournament}, with {}", count(running_games, "running game"))
        }
        Effect::TournamentAborted(tournament) => format!("tournament {tournament} is aborted"),
        Effect::Entered { player, tournament } => format!("{player} is entered in {tournament}"),
        Effect::Withdrawn { player, tournament } => format!("{player} is withdrawn from {tournament}"),
        Effect::PlayerSet { player, address, full_name } => {
            let shown = full_name.as_ref().map(|name| format!(", and is shown as {name}")).unwrap_or_default();
            format!("{player} has the address {}{shown}", address.as_ref().map_or("", Address::as_str))
        }
        Effect::PlayerPaused(player) => format!("stopped all clocks of {player}"),
        Effect::PlayerResumed(player) => format!("set the clocks of {player} going again"),
        Effect::Forgotten { player, address: Some(address) } => {
            format!("{player} ({address}) is forgotten, and their games are resigned")
        }
        Effect::Forgotten { player, address: None } => format!("the name {player} is erased from the archive"),
        Effect::Admitted(address) => format!("{address} is a member, and gets a welcome"),
        Effect::MembersImported(taken) => members_taken(taken),
        Effect::GamesImported(games) => format!("looked at {}", count(games.len(), "game")),
        Effect::Merged { player, into } => format!("{player} is merged into {into}"),
        Effect::Banned(player) => format!("{player} is banned"),
        Effect::StrangerBanned(address) => {
            format!("no player has the address {address}; it is banned all the same, so check its spelling")
        }
        Effect::BanLifted(player) => format!("{player} is no longer banned"),
        Effect::Announced(circulation) => format!("sending {}", summary(circulation)),
        Effect::WouldAnnounce(circulation) => {
            let names: Vec<&str> = circulation.recipients.iter().map(Name::as_str).collect();
            format!("would send {}: {}", summary(circulation), names.join(", "))
        }
        Effect::SiteOpened { unnamed } => format!(
            "Not named yet: {}, who must first get a mail about the site. Publish again once the daemon has sent it.",
            count(unnamed, "player")
        ),
        Effect::MailRetried => "all waiting mail is tried at the first chance".to_owned(),
        Effect::MailDropped(which) => format!("no mail for {which} is waiting any more"),
    }
}

fn summary(Circulation { subject, recipients, opted_out, days }: &Circulation) -> String {
    let mut summary = format!("{subject:?} to {} ({opted_out} opted out)", count(recipients.len(), "player"));
    if let Some(days) = days {
        summary += &format!(", over {} or more within the quota", count(days, "day"));
    }
    summary
}

fn members_taken(MembersTaken { added, known, welcomed, left_as_is, is_dry_run }: &MembersTaken) -> String {
    let mut lines = Vec::new();
    for (row, left) in left_as_is {
        let why = match left {
            LeftAsIs::Name(player) => format!("{player} keeps their full name; `lagmail player set` changes it"),
            LeftAsIs::Rating(player) => format!("{player} has played rated games here, and keeps that rating"),
            LeftAsIs::Language(player) => format!("{player} keeps their language"),
            LeftAsIs::Zone(player) => format!("{player} keeps their time zone"),
            LeftAsIs::Banned => "left out, since the address is banned".to_owned(),
            LeftAsIs::Gone => {
                "left out, since its owner has moved or been forgotten; `lagmail admit` takes it again".to_owned()
            }
        };
        lines.push(format!("row {row}: {why}"));
    }
    let (add, mail) = if *is_dry_run { ("would add", "would mail") } else { ("added", "mailing") };
    let mails = if *welcomed == 0 { "nobody".to_owned() } else { count(welcomed, "welcome") };
    lines.push(format!("{add} {}, and found {known} here already; {mail} {mails}", count(added, "member")));
    lines.join("\n")
}
