//! Putting notices in the outbox, each with its own token, and what follows from their delivery.

use super::{Club, Stored};
use crate::model::{
    Address, DAY, Format, GameRecord, Info, Notice, OutboxId, Outgoing, Place, Player, PlayerId, Request, Sent, Ticket,
    Token, Topic, Urgency,
};
use crate::store::tables::{ALERTS, GAMES, OUTBOX, SENT, TICKETS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent,
    /// It will never arrive.
    Refused,
}

/// The mail in hand, as it colours our answers to its sender.
pub(super) struct Answering {
    pub player: PlayerId,
    pub untokened: bool,
    pub echo: Option<(String, u32)>,
}

/// What a reply to a mail can do, besides speaking for its player.
#[derive(Default)]
pub(super) struct Powers {
    pub place: Option<Place>,
    pub invitation: Option<u64>,
    pub pending: Vec<Request>,
}

impl Club<'_> {
    pub(super) fn tell(&mut self, player: &Player, notice: Notice) -> Stored<()> {
        self.post(player, notice, Powers::default()).map(drop)
    }

    pub(super) fn inform(&mut self, player: &Player, info: Info) -> Stored<()> {
        self.tell(player, Notice::Info(info))
    }

    /// Sends a notice about a game, so that a reply to it acts in the game as it now stands.
    pub(super) fn tell_about(
        &mut self,
        record: &GameRecord,
        player: &Player,
        notice: Notice,
    ) -> Stored<Option<OutboxId>> {
        let side = record.side_of(player.id);
        let place = Place {
            game: record.id.clone(),
            turn: record.game.turns_begun(side),
            step: record.due_step(side),
            offers: record.offers_made,
            is_turn_notice: matches!(notice, Notice::Turn { .. }),
        };
        self.post(player, notice, Powers { place: Some(place), ..Powers::default() })
    }

    /// Nothing is sent to a player without an address: the computer, or one who asked to be forgotten.
    pub(super) fn post(&mut self, player: &Player, notice: Notice, powers: Powers) -> Stored<Option<OutboxId>> {
        let Some(to) = player.address.clone() else { return Ok(None) };
        let answering = self.answering.as_ref().filter(|answering| answering.player == player.id);
        let urgency = match &powers.place {
            _ if !player.established || answering.is_some_and(|answering| answering.untokened) => Urgency::Courtesy,
            Some(Place { step: Some(_), .. }) => Urgency::MustAct,
            _ => Urgency::Ordinary,
        };
        let Powers { place, invitation, pending } = powers;
        let echo = answering.and_then(|answering| answering.echo.clone());
        let ticket = Ticket { player: player.id, issued: self.now(), place, invitation, pending, echo };
        let mut outgoing = self.envelope(to, urgency, notice);
        (outgoing.name, outgoing.format) = (Some(player.name.clone()), player.format);
        outgoing.zone = player.zone.clone().unwrap_or(outgoing.zone);
        self.db.put(TICKETS, &outgoing.token, &ticket)?;
        self.enqueue(&outgoing).map(Some)
    }

    /// Writes to someone who is no player; the token stands for nothing.
    pub(super) fn write_to(&mut self, to: &Address, urgency: Urgency, notice: Notice) -> Stored<()> {
        let outgoing = self.envelope(to.clone(), urgency, notice);
        self.enqueue(&outgoing).map(drop)
    }

    fn envelope(&mut self, to: Address, urgency: Urgency, notice: Notice) -> Outgoing {
        let (token, zone) = (Token::from_random((self.random)()), self.config.club.timezone.clone());
        Outgoing { to, urgency, token, queued: self.wall, name: None, format: Format::default(), zone, notice }
    }

    fn enqueue(&mut self, outgoing: &Outgoing) -> Stored<OutboxId> {
        self.meta.mails += 1;
        let id = OutboxId(self.meta.mails);
        self.db.put(OUTBOX, id, outgoing).map(|()| id)
    }

    pub(super) fn delivered(&mut self, id: OutboxId, delivery: Delivery) -> Stored<()> {
        let Some(outgoing) = self.db.get(OUTBOX, id)? else { return Ok(()) };
        self.db.delete(OUTBOX, id);
        if delivery == Delivery::Sent && self.config.limits.has_quota() {
            self.db.put(SENT, id, &Sent { at: self.wall, courtesy: outgoing.urgency == Urgency::Courtesy })?;
        }
        if let Notice::Turn { sheet, .. } = &outgoing.notice {
            let mut record = self.db.need(GAMES, &sheet.game)?;
            if record.clock.awaiting == Some(id) {
                self.adjust_clock(&mut record, |clock| clock.awaiting = None)?;
                self.save_game(&mut record)?;
            }
        }
        if delivery == Delivery::Refused { self.bounced(&outgoing.token) } else { Ok(()) }
    }

    /// A current turn notice that bounced holds its player's clock, once a turn.
    pub(super) fn bounced(&mut self, token: &Token) -> Stored<()> {
        let Some(Ticket { player, place: Some(place), .. }) = self.db.get(TICKETS, token)? else { return Ok(()) };
        let mut record = self.db.need(GAMES, &place.game)?;
        let side = record.side_of(player);
        let current = record.game.mover() == Some(side) && place.turn == record.game.turns_begun(side);
        if !place.is_turn_notice || !current || record.clock.grace_until.is_some() {
            return Ok(());
        }
        let days = self.config.club.grace_days;
        let until = self.now() + i64::from(days) * DAY;
        self.adjust_clock(&mut record, |clock| clock.grace_until = Some(until))?;
        self.save_game(&mut record)?;
        let player = self.player(player)?;
        tracing::warn!(game = %record.id, player = %player.name, "a turn notice bounced");
        let address = player.address.as_ref().map_or("", Address::as_str);
        self.alert(Info::new(Topic::Alert, format!("a turn notice of game {} bounced", record.id)).saying(format!(
            "Mail to {} ({address}) bounced. That player's clock is held for {}. When the mailbox works again, run: lagmail resend {}",
            player.name,
            crate::model::count(days, "day"),
            record.id
        )))
    }

    pub(super) fn report_trouble(&mut self, part: &str, cause: Option<String>) -> Stored<()> {
        match (cause, self.db.has(ALERTS, part)?) {
            (Some(cause), false) => {
                self.db.put(ALERTS, part, &())?;
                let advice = "The service keeps trying, and this is the only mail about it. `lagmail status` shows how things stand.";
                self.alert(
                    Info::new(Topic::Alert, format!("lasting trouble with the {part}")).saying(cause).saying(advice),
                )?;
            }
            (None, true) => self.db.delete(ALERTS, part),
            _ => {}
        }
        Ok(())
    }

    fn alert(&mut self, info: Info) -> Stored<()> {
        let moderator = self.config.moderator.as_ref();
        moderator.map_or(Ok(()), |moderator| self.write_to(moderator, Urgency::Ordinary, Notice::Info(info)))
    }
}
