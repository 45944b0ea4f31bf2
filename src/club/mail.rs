//! An incoming mail: whose it is, what it may do, and whether it is answered.

use jiff::Timestamp;

use super::outbox::{Answering, Powers};
use super::{Acted, Club, Stored, require};
use crate::model::{
    Address, Command, DAY, Fate, Happening, Letter, MINUTE, Mail, Notice, Player, Problem, Request, Seconds, Ticket,
    Token, Urgency,
};
use crate::store::tables::{GAMES, SEEN, TICKETS};

/// A reply to a mail no older than this shows that the sender reads that mailbox today.
const RECENT: Seconds = 30 * DAY;
const ALIASES_PER_DAY: u32 = 3;

/// The mail of ours that a letter answers.
pub(super) struct Answered {
    pub token: Token,
    pub ticket: Ticket,
}

impl Club<'_> {
    pub(super) fn receive(&mut self, mail: Mail, arrived: Timestamp, junk: bool) -> Stored<Fate> {
        self.arrived = arrived.min(self.wall);
        let maybe_not_ours = junk || arrived < self.meta.created;
        let letter = match mail {
            Mail::Letter(letter) => letter,
            Mail::Bounce(tokens) => {
                tokens.iter().try_for_each(|token| self.bounced(token))?;
                return Ok(if maybe_not_ours { Fate::Leave } else { Fate::Archive });
            }
            Mail::Ignored(why) => {
                tracing::debug!(why, "a mail is not answered");
                return Ok(if maybe_not_ours { Fate::Leave } else { Fate::Archive });
            }
        };
        let known =
            |token: &Token| Ok(self.db.get(TICKETS, token)?.map(|ticket| Answered { token: token.clone(), ticket }));
        let by_subject = letter.subject_tokens.iter().filter_map(|token| known(token).transpose()).next().transpose();
        let by_reply: Stored<Option<Answered>> = letter.reply_token.as_ref().map_or(Ok(None), known);
        let (by_subject, by_reply) = (by_subject?, by_reply?);
        let step = |answered: &Answered| answered.ticket.place.as_ref().map(|place| (place.game.clone(), place.step));
        let torn = by_subject.as_ref().zip(by_reply.as_ref()).is_some_and(|(a, b)| step(a) != step(b));
        let answered = by_subject.or(by_reply);

        let has_command =
            letter.subject_command.is_some() || letter.body.as_ref().is_ok_and(|typed| !typed.commands.is_empty());
        if answered.is_none() && (junk || maybe_not_ours && !has_command) {
            return Ok(Fate::Leave);
        }
        if !self.db.has(SEEN, &letter.id)? && !self.is_banned(&letter.from)? {
            self.db.put(SEEN, &letter.id, &())?;
            match answered {
                Some(answered) => self.with_token(*letter, answered, torn)?,
                None => self.without_token(*letter)?,
            }
        }
        Ok(Fate::Archive)
    }

    fn with_token(&mut self, letter: Letter, answered: Answered, torn: bool) -> Stored<()> {
        let player = self.player(answered.ticket.player)?;
        if player.address.is_none() {
            return self.without_token(letter);
        }
        if !player.addresses().any(|address| *address == letter.from) {
            return self.with_token_from_elsewhere(letter, player, answered);
        }
        let earlier = answered.ticket.echo.as_ref().filter(|(wording, _)| *wording == letter.wording);
        let repeats = earlier.map_or(0, |(_, repeats)| *repeats);
        self.answering =
            Some(Answering { player: player.id, untokened: false, echo: Some((letter.wording, repeats + 1)) });
        let limits = self.config.limits;
        let pace = self.tally(format!("pace/{}", player.id), MINUTE)?;

        let mut commands = Vec::new();
        let played = self.attempt(|club| {
            require(!torn, Problem::TwoTokens)?;
            let typed = letter.body?;
            require(!typed.lists.is_empty() || !typed.commands.is_empty(), Problem::Empty)?;
            commands = typed.commands;
            if !typed.lists.is_empty() {
                club.play(&player, &answered.ticket, &typed.lists, &mut commands)?;
            }
            Ok(!typed.lists.is_empty())
        })?;
        match played {
            Ok(true) => self.understood(&player, Some(&answered))?,
            _ if pace == limits.mails_per_minute + 1 => {
                return self.complain(&player, Some(&answered), Problem::TooFast(limits.mails_per_minute));
            }
            _ if pace > limits.mails_per_minute => return Ok(()),
            Err(problem) => return self.complain(&player, Some(&answered), problem),
            // The same words in answer to our answer to them, again and again: a robot.
            Ok(false) if repeats >= limits.problems_in_a_row => return Ok(()),
            Ok(false) => {}
        }
        self.carry_out_all(&player, Some(&answered), commands)
    }

    /// A token from another address plays nothing. Its owner is asked whether that address is his too.
    fn with_token_from_elsewhere(&mut self, letter: Letter, owner: Player, answered: Answered) -> Stored<()> {
        let from = letter.from.clone();
        // Knowing the token of the question shows that the sender can read the mailbox that it went to.
        let was_asked =
            matches!(&answered.ticket.pending[..], [Request::Alias(asked) | Request::MoveTo(asked)] if *asked == from);
        if was_asked && letter.body.as_ref().is_ok_and(|typed| typed.commands.contains(&Command::Confirm)) {
            return self.carry_out_all(&owner, Some(&answered), vec![Command::Confirm]);
        }
        if self.player_at(&from)?.is_some_and(|other| other.established) {
            return self.without_token(letter);
        }
        if !was_asked && self.spend_daily(format!("aliases/{}", owner.id), ALIASES_PER_DAY)? {
            self.ask_to_confirm(&owner, vec![Request::Alias(from)])?;
        }
        Ok(())
    }

    fn without_token(&mut self, letter: Letter) -> Stored<()> {
        if !self.may_answer_untokened(&letter.from)? {
            return Ok(());
        }
        let known = self.player_at(&letter.from)?;
        if !self.config.club.admits(&letter.from) && !known.is_some_and(|player| player.established) {
            let cause = Problem::NotAdmitted.to_string();
            let notice = Notice::Problem { sheet: None, cause, quote: None, spellings: Vec::new() };
            return self.write_to(&letter.from, Urgency::Courtesy, notice);
        }
        let player = self.enrol(&letter.from)?;
        self.answering = Some(Answering { player: player.id, untokened: true, echo: None });
        let commands = match (letter.body, letter.subject_command) {
            (Ok(typed), _) if !typed.lists.is_empty() => return self.complain(&player, None, Problem::NoGame),
            (Ok(typed), _) if !typed.commands.is_empty() => typed.commands,
            (_, Some(command)) => vec![command],
            (Ok(_), None) => return self.complain(&player, None, Problem::Empty),
            (Err(problem), None) => return self.complain(&player, None, problem),
        };
        // Each answer counts against the budget. All requests share one, and the first is paid for.
        let (requests, mut questions): (Vec<_>, Vec<_>) =
            commands.into_iter().partition(|command| matches!(command, Command::Request(_)));
        let mut affordable = usize::from(requests.is_empty());
        while affordable < questions.len() && self.may_answer_untokened(&letter.from)? {
            affordable += 1;
        }
        questions.truncate(affordable);
        self.carry_out_all(&player, None, [questions, requests].concat())
    }

    fn carry_out_all(&mut self, player: &Player, answered: Option<&Answered>, commands: Vec<Command>) -> Stored<()> {
        let trusted = answered.is_some_and(|answered| self.now() - answered.ticket.issued <= RECENT);
        let mut unconfirmed = Vec::new();
        for command in commands {
            let outcome = match command {
                Command::Request(request) if !trusted || request == Request::Forget => {
                    unconfirmed.push(request);
                    continue;
                }
                command => self.attempt(|club| {
                    club.understood(player, answered)?;
                    club.carry_out(club.player(player.id)?, answered, command)
                })?,
            };
            outcome.or_else(|problem| self.complain(player, answered, problem))?;
        }
        if !unconfirmed.is_empty() {
            let asked = self.attempt(|club| {
                unconfirmed.iter().try_for_each(|request| club.check_wording(request))?;
                club.understood(player, answered)?;
                Ok(club.ask_to_confirm(player, unconfirmed)?)
            })?;
            asked.or_else(|problem| self.complain(player, answered, problem))?;
        }
        Ok(())
    }

    fn carry_out(&mut self, player: Player, answered: Option<&Answered>, command: Command) -> Acted {
        let ticket = answered.map(|answered| &answered.ticket);
        let invitation = ticket.and_then(|ticket| ticket.invitation);
        match command {
            Command::Confirm | Command::Accept if invitation.is_some() => self.accept(&player, invitation),
            Command::Decline if invitation.is_some() => self.decline(&player, invitation),
            Command::Confirm => self.confirm(&player, answered),
            Command::Accept | Command::Decline => self.answer_offer(&player, ticket, command == Command::Accept),
            Command::Resign => self.resign(&player, ticket),
            Command::Draw => self.draw(&player, ticket),
            Command::Say(text) => self.say(&player, ticket, &text),
            Command::Status if ticket.is_some_and(|ticket| ticket.place.is_some()) => {
                Ok(self.send_standing(&self.game_of(ticket)?.0, &player)?)
            }
            Command::Replay => self.send_replay(&player, ticket),
            Command::Rematch => self.rematch(&player, ticket),
            Command::Help => Ok(self.tell(&player, Notice::Help)?),
            Command::Rules(phrase) => self.explain_rules(&player, ticket, &phrase),
            Command::Status => {
                Ok(self.list_games(&player).and_then(|()| self.resend_due(&player, answered.is_none()))?)
            }
            Command::Games => Ok(self.list_games(&player)?),
            Command::Seeks => Ok(self.list_seeks(&player)?),
            Command::Ratings => Ok(self.list_ratings(&player)?),
            Command::Standings(id) => self.list_standings(&player, &id),
            Command::Request(request) => self.grant(player, request),
        }
    }

    pub(super) fn ask_to_confirm(&mut self, player: &Player, pending: Vec<Request>) -> Stored<()> {
        let asked = pending.iter().map(|request| self.describe(request, player)).collect();
        self.post(player, Notice::Confirm { asked }, Powers { pending, ..Powers::default() }).map(drop)
    }

    /// A mail made sense: problems are answered again, and with a token its sender is no stranger.
    fn understood(&mut self, player: &Player, answered: Option<&Answered>) -> Stored<()> {
        if answered.is_some() && !player.established {
            self.establish(self.player(player.id)?)?;
        }
        self.forgive(streak(player, answered))
    }

    /// Sends a `problem`, unless too many have gone in a row.
    fn complain(&mut self, player: &Player, answered: Option<&Answered>, problem: Problem) -> Stored<()> {
        if !self.spend_daily(streak(player, answered), self.config.limits.problems_in_a_row)? {
            return Ok(());
        }
        // A forger must not get his words sent to a stranger.
        let quote = problem.quote().filter(|_| answered.is_some() || player.established);
        let quote = quote.map(|words| words.chars().take(120).collect());
        let spellings =
            if let Problem::Unreadable(unreadable) = &problem { unreadable.spellings.clone() } else { Vec::new() };
        let cause = problem.to_string();
        if let Some(place) = answered.and_then(|answered| answered.ticket.place.as_ref()) {
            let mut record = self.db.need(GAMES, &place.game)?;
            let side = record.side_of(player.id);
            if record.game.ending().is_none() {
                self.log(&mut record, Happening::Refused { side, cause: cause.clone() });
                self.save_game(&mut record)?;
            }
            let sheet = Some(self.sheet(&record, side)?);
            return self.tell_about(&record, player, Notice::Problem { sheet, cause, quote, spellings }).map(drop);
        }
        // A reply to the problem can do what a reply to the mail before it could.
        let invitation = answered.and_then(|answered| answered.ticket.invitation);
        let notice = Notice::Problem { sheet: None, cause, quote, spellings };
        self.post(player, notice, Powers { invitation, ..Powers::default() })?;
        if problem == Problem::NoGame { self.resend_due(player, answered.is_none()) } else { Ok(()) }
    }

    fn is_banned(&self, address: &Address) -> Stored<bool> {
        let Some(player) = self.player_at(address)? else { return Ok(self.config.club.bans(address)) };
        Ok(player.banned || player.addresses().any(|address| self.config.club.bans(address)))
    }
}

/// Problems in a row are counted apart for each game, and for mail that anyone could have forged.
fn streak(player: &Player, answered: Option<&Answered>) -> String {
    match answered.map(|answered| &answered.ticket.place) {
        Some(Some(place)) => format!("problems/{}/game/{}", player.id, place.game),
        Some(None) => format!("problems/{}/other", player.id),
        None => format!("problems/{}/untokened", player.id),
    }
}
