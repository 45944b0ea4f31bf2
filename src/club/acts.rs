//! What a player does in a game besides moving: offers, resignation, chat and the replay.

use lagmail_rules::{Ending, Reason, Side};

use super::{Acted, Club, Stored, require};
use crate::model::{GameRecord, Happening, Notice, Offer, Place, Player, PlayerId, Problem, Ticket, Topic};
use crate::store::tables::GAMES;

pub(super) const CHAT_CHARS: usize = 1000;
const CHATS_PER_DAY: u32 = 20;
const OFFERS_PER_DAY: u32 = 20;

impl Club<'_> {
    /// The game that a token belongs to.
    pub(super) fn game_of<'t>(&self, ticket: Option<&'t Ticket>) -> Acted<(GameRecord, &'t Place)> {
        let place = ticket.and_then(|ticket| ticket.place.as_ref()).ok_or(Problem::NoGame)?;
        Ok((self.db.need(GAMES, &place.game)?, place))
    }

    /// The running game that a token belongs to, and the player's side.
    pub(super) fn running_game<'t>(
        &self,
        player: &Player,
        ticket: Option<&'t Ticket>,
    ) -> Acted<(GameRecord, &'t Place, Side)> {
        let (record, place) = self.game_of(ticket)?;
        require(record.game.ending().is_none(), Problem::GameOver)?;
        let side = record.side_of(player.id);
        Ok((record, place, side))
    }

    /// Like [`Self::running_game`], for acts that need a token of the player's latest turn.
    fn game_this_turn<'t>(&self, player: &Player, ticket: Option<&'t Ticket>) -> Acted<(GameRecord, &'t Place, Side)> {
        let (record, place, side) = self.running_game(player, ticket)?;
        require(place.turn == record.game.turns_begun(side), Problem::Stale)?;
        Ok((record, place, side))
    }

    /// Puts an offer on the table. The computer answers at once; returns whether it accepted.
    pub(super) fn make_offer(&mut self, record: &mut GameRecord, by: Side) -> Stored<bool> {
        self.log(record, Happening::Public(format!("{by} offered a draw")));
        if record.players[!by] == PlayerId::COMPUTER {
            let accepted = lagmail_rules::accepts_draw(&record.game.view(!by));
            if !accepted {
                self.send_news(record, by, Topic::Draw, "the computer declines the draw", None)?;
            }
            return Ok(accepted);
        }
        record.offers_made += 1;
        record.offer = Some(Offer { by, number: record.offers_made });
        Ok(false)
    }

    pub(super) fn draw(&mut self, player: &Player, ticket: Option<&Ticket>) -> Acted {
        let (mut record, _, side) = self.game_this_turn(player, ticket)?;
        if let Some(offer) = record.offer {
            require(offer.by != side, Problem::AlreadyOffered)?;
            return self.answer_offer(player, ticket, true);
        }
        require(
            self.spend_daily(format!("offers/{}/{side}", record.id), OFFERS_PER_DAY)?,
            Problem::UsedUp("offers of a draw"),
        )?;
        if self.is_overdue(&record) && record.game.mover() == Some(side) {
            return Ok(self.drop_flag(record)?);
        }
        if self.make_offer(&mut record, side)? {
            return Ok(self.end_game(record, Ending::without_winner(Reason::Agreement))?);
        }
        if record.offer.is_some() {
            self.send_news(&record, !side, Topic::Draw, "you are offered a draw", None)?;
            self.send_news(&record, side, Topic::Draw, "you have offered a draw", None)?;
        }
        Ok(self.save_game(&mut record)?)
    }

    pub(super) fn answer_offer(&mut self, player: &Player, ticket: Option<&Ticket>, accepted: bool) -> Acted {
        require(ticket.is_some_and(|ticket| ticket.place.is_some()), Problem::NoInvitation)?;
        let (mut record, place, side) = self.game_this_turn(player, ticket)?;
        let offer = record.offer.filter(|offer| offer.by != side).ok_or(Problem::NoInvitation)?;
        require(place.offers >= offer.number, Problem::OfferUnseen)?;
        if self.is_overdue(&record) && record.game.mover() == Some(side) {
            return Ok(self.drop_flag(record)?);
        }
        if accepted {
            return Ok(self.end_game(record, Ending::without_winner(Reason::Agreement))?);
        }
        record.offer = None;
        self.log(&mut record, Happening::Public(format!("{side} declined the draw")));
        for side in Side::BOTH {
            self.send_news(&record, side, Topic::Draw, "the draw was declined", None)?;
        }
        Ok(self.save_game(&mut record)?)
    }

    pub(super) fn resign(&mut self, player: &Player, ticket: Option<&Ticket>) -> Acted {
        let (record, _, side) = self.game_this_turn(player, ticket)?;
        Ok(self.end_game(record, Ending::win(!side, Reason::Resignation))?)
    }

    pub(super) fn say(&mut self, player: &Player, ticket: Option<&Ticket>, text: &str) -> Acted {
        let (record, _) = self.game_of(ticket)?;
        let side = record.side_of(player.id);
        require(
            self.spend_daily(format!("chat/{}/{side}", record.id), CHATS_PER_DAY)?,
            Problem::UsedUp("messages in this game"),
        )?;
        let said = Some(text.chars().take(CHAT_CHARS).collect());
        self.send_news(&record, !side, Topic::Message, "a message for you", said)?;
        Ok(self.send_news(&record, side, Topic::Done, "your message was passed on", None)?)
    }

    pub(super) fn send_replay(&mut self, player: &Player, ticket: Option<&Ticket>) -> Acted {
        let (record, _) = self.game_of(ticket)?;
        require(record.game.ending().is_some(), Problem::GameRunning)?;
        let transcript = self.transcript(&record)?;
        self.tell_about(&record, player, Notice::Replay { transcript })?;
        Ok(())
    }
}
