//! Requests that belong to no game: confirming them, and a player's own settings and leave.

use jiff::tz::TimeZone;

use super::mail::Answered;
use super::{Acted, Club, Stored, require};
use crate::model::{
    Address, DAY, Format, Info, Name, Player, Problem, Request, Seconds, Ticket, Topic, count, local_time,
};
use crate::store::tables::TICKETS;

const CONFIRM_WITHIN: Seconds = 7 * DAY;
const MOVES_PER_DAY: u32 = 3;

fn zone_name(typed: &str) -> Result<String, Problem> {
    let zone = TimeZone::get(typed).ok();
    zone.as_ref().and_then(TimeZone::iana_name).map(String::from).ok_or_else(|| Problem::UnknownZone(typed.to_owned()))
}

fn address(typed: &str) -> Result<Address, Problem> {
    typed.parse().map_err(|_| Problem::BadAddress(typed.to_owned()))
}

impl Club<'_> {
    /// Finds the mistakes that need no look at other players, so that nobody is asked to confirm nonsense.
    pub(super) fn check_wording(&self, request: &Request) -> Acted {
        match request {
            Request::Challenge { phrase, .. } | Request::Seek(phrase) => drop(self.proposal(phrase)?),
            Request::Name(name) => drop(name.parse::<Name>().map_err(|why| Problem::BadName(name.clone(), why))?),
            Request::Timezone(zone) => drop(zone_name(zone)?),
            Request::Address(typed) => drop(address(typed)?),
            _ => {}
        }
        Ok(())
    }

    /// What a request asks, in our own words: a stranger is never sent a word that a forger could have chosen.
    pub(super) fn describe(&self, request: &Request, player: &Player) -> String {
        let shown = |words: &str, otherwise: &str| {
            let plain = words.parse::<Name>().is_ok() || words.parse::<Address>().is_ok();
            if player.established && plain || words.eq_ignore_ascii_case(Name::COMPUTER) { words } else { otherwise }
                .to_owned()
        };
        let terms = |phrase: &str| {
            let described = self.proposal(phrase).map(|proposal| match proposal.side {
                Some(side) => format!("{}, as {side}", proposal.terms),
                None => proposal.terms.to_string(),
            });
            described.unwrap_or_default()
        };
        match request {
            Request::Challenge { opponent, phrase } => {
                format!(
                    "To challenge {} to a game of {}.",
                    shown(opponent, "the opponent whom the request names"),
                    terms(phrase)
                )
            }
            Request::Seek(phrase) => format!("To seek a game of {}.", terms(phrase)),
            Request::Cancel => "To withdraw your seeks and challenges.".into(),
            Request::Name(name) => format!("To change your name to {}.", shown(name, "the one in the request")),
            Request::Timezone(zone) => {
                format!("To show your deadlines in the zone {}.", zone_name(zone).unwrap_or_default())
            }
            Request::Format(Format::Plain) => "To send you mail as text only.".into(),
            Request::Format(Format::Html) => "To send you mail with pictures.".into(),
            Request::Invitations(true) => "To send you invitations again.".into(),
            Request::Invitations(false) => "To send you no more invitations.".into(),
            Request::Leave(days) => format!("To take {} of leave.", count(days, "day")),
            Request::Back => "To end your leave.".into(),
            Request::Address(typed) => format!("To send your mail to {} from now on.", shown(typed, "another address")),
            Request::MoveTo(_) => "To send a player's mail to this address from now on.".into(),
            Request::Alias(alias) => format!(
                "To accept mail from {} as yours. A reply to one of your mails came from there, and played nothing.",
                shown(alias.as_str(), "another address")
            ),
            Request::Forget => {
                "To forget you: your running games are resigned, and your name and addresses erased.".into()
            }
        }
    }

    pub(super) fn confirm(&mut self, player: &Player, answered: Option<&Answered>) -> Acted {
        let waiting = answered.filter(|answered| {
            !answered.ticket.pending.is_empty() && self.now() - answered.ticket.issued <= CONFIRM_WITHIN
        });
        let Answered { token, ticket } = waiting.ok_or(Problem::NothingToConfirm)?;
        self.db.put(TICKETS, token, &Ticket { pending: Vec::new(), ..ticket.clone() })?;
        for request in ticket.pending.clone() {
            let player = self.player(player.id)?;
            if player.address.is_some() {
                self.grant(player, request)?;
            }
        }
        Ok(())
    }

    pub(super) fn grant(&mut self, mut player: Player, request: Request) -> Acted {
        let done = match &request {
            Request::Challenge { opponent, phrase } => return self.challenge(&player, opponent, phrase),
            Request::Seek(phrase) => return self.seek(&player, phrase),
            Request::Cancel => return self.cancel(&player),
            Request::Forget => return Ok(self.forget(player)?),
            Request::Name(name) => {
                self.rename(&mut player, name)?;
                format!("your name is now {}", player.name)
            }
            Request::Timezone(zone) => format!("your time zone is now {}", player.zone.insert(zone_name(zone)?)),
            Request::Format(format) => {
                player.format = *format;
                format!("you now get mail {}", if *format == Format::Plain { "as text only" } else { "with pictures" })
            }
            Request::Invitations(wanted) => {
                player.takes_invitations = *wanted;
                if *wanted { "you get invitations again" } else { "you get no more invitations" }.into()
            }
            Request::Leave(days) => self.take_leave(&mut player, *days)?,
            Request::Back => self.end_leave(&mut player)?,
            Request::Address(typed) => self.propose_move(&player, address(typed)?)?,
            Request::MoveTo(address) => {
                self.add_address(&mut player, address.clone(), true)?;
                "your mail now comes to this address".into()
            }
            Request::Alias(alias) => {
                self.add_address(&mut player, alias.clone(), false)?;
                format!("mail from {alias} now counts as yours; send your reply again")
            }
        };
        self.save_player(&player)?;
        if matches!(request, Request::Leave(_) | Request::Back) {
            self.reset_clocks(&player)?;
        }
        Ok(self.inform(&player, Info::new(Topic::Done, done))?)
    }

    /// A new main address is confirmed from there, so that nobody can point our mail at somebody else.
    fn propose_move(&mut self, player: &Player, address: Address) -> Acted<String> {
        self.check_claim(player, &address)?;
        require(self.config.club.admits(&address), Problem::NotAdmitted)?;
        let affordable =
            self.spend_daily(format!("moves/{}", player.id), MOVES_PER_DAY)? && self.may_write_to_stranger(&address)?;
        require(affordable, Problem::UsedUp("changes of address"))?;
        let there = Player { address: Some(address.clone()), established: false, ..player.clone() };
        self.ask_to_confirm(&there, vec![Request::MoveTo(address.clone())])?;
        Ok(format!("to finish, confirm the mail that went to {address}"))
    }

    fn take_leave(&mut self, player: &mut Player, days: u32) -> Acted<String> {
        require(player.leave_until.is_none_or(|until| until <= self.now()), Problem::OnLeave)?;
        let year = self.wall.to_zoned_datetime(TimeZone::UTC).year();
        let taken = if player.leave_taken.0 == year { player.leave_taken.1 } else { 0 };
        let left = self.config.club.leave_days.saturating_sub(taken);
        require((1..=left).contains(&days), Problem::Allowance(left))?;
        let until = self.now() + i64::from(days) * DAY;
        (player.leave_until, player.leave_taken) = (Some(until), (year, taken + days));
        let date = local_time(self.wall_time(until), player.zone.as_ref().unwrap_or(&self.config.club.timezone));
        Ok(format!("your clocks stand until {date}; {} of leave left this year", count(left - days, "day")))
    }

    fn end_leave(&self, player: &mut Player) -> Acted<String> {
        let until = player.leave_until.take().filter(|&until| until > self.now()).ok_or(Problem::NotOnLeave)?;
        let unused = u32::try_from((until - self.now()) / DAY).unwrap_or(0);
        player.leave_taken.1 = player.leave_taken.1.saturating_sub(unused);
        Ok(format!("welcome back; your clocks run again, and you keep {} of leave", count(unused, "unused day")))
    }

    /// Makes the clocks on which the player is on turn follow his leave.
    fn reset_clocks(&mut self, player: &Player) -> Stored<()> {
        for mut record in self.running_games(player.id)? {
            if record.game.mover() == Some(record.side_of(player.id)) {
                self.adjust_clock(&mut record, |_| ())?;
                self.save_game(&mut record)?;
            }
        }
        Ok(())
    }
}
