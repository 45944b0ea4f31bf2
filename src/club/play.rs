//! What a player does in a game: tries, offers, chat and resignation.

use lagmail_rules::{Due, Ending, Reason, Side, Written};

use super::{Acted, Club, Stored, require};
use crate::model::{Command, GameRecord, Happening, Notice, Offer, Place, Player, PlayerId, Problem, Ticket, Topic};
use crate::store::tables::GAMES;

const CHAT_CHARS: usize = 1000;
const CHATS_PER_DAY: u32 = 20;
const OFFERS_PER_DAY: u32 = 20;

impl Club<'_> {
    /// The game that a token belongs to.
    pub(super) fn game_of<'t>(&self, ticket: Option<&'t Ticket>) -> Acted<(GameRecord, &'t Place)> {
        let place = ticket.and_then(|ticket| ticket.place.as_ref()).ok_or(Problem::NoGame)?;
        Ok((self.db.need(GAMES, &place.game)?, place))
    }

    /// The running game that a token belongs to, and the player's side.
    fn running_game<'t>(&self, player: &Player, ticket: Option<&'t Ticket>) -> Acted<(GameRecord, &'t Place, Side)> {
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

    /// Judges a mail's lists, and takes from `commands` what must wait for the turn's end.
    pub(super) fn play(
        &mut self,
        player: &Player,
        ticket: &Ticket,
        lists: &[Vec<Written>],
        commands: &mut Vec<Command>,
    ) -> Acted {
        let (mut record, place, side) = self.running_game(player, Some(ticket))?;
        require(record.due_step(side).is_some(), Problem::NotYourTurn)?;
        require(record.due_step(side) == place.step, Problem::Stale)?;
        require(!commands.contains(&Command::Resign), Problem::Contradiction("tries and \"resign\""))?;
        let offered = record.offer.is_some_and(|offer| offer.by != side);
        let accepts = commands.contains(&Command::Draw) || commands.contains(&Command::Accept);
        require(!(offered && accepts), Problem::Contradiction("tries and the acceptance of a draw"))?;
        if self.is_overdue(&record) {
            commands.clear();
            return Ok(self.drop_flag(record)?);
        }

        let mut view = record.game.view(side);
        lists.iter().try_for_each(|list| view.check_spelling(list)).map_err(Problem::from)?;
        let (mut judged, mut notes) = (Vec::new(), Vec::new());
        for (index, list) in lists.iter().enumerate() {
            let tries = match view.resolve(list) {
                Ok(tries) => tries,
                Err(unreadable) if index == 0 => return Err(Problem::from(unreadable).into()),
                Err(unreadable) => {
                    let offer = unreadable
                        .spellings
                        .first()
                        .map(|_| format!(" You may mean {}.", unreadable.spellings.join(" or ")));
                    notes.push(format!(
                        "The rest of your mail was dropped, since I could not read \"{}\": {unreadable}.{}",
                        unreadable.word,
                        offer.unwrap_or_default()
                    ));
                    break;
                }
            };
            judged.extend(record.game.play(&tries));
            let moves_were_left = matches!(view.due, Some(Due::Move { number, of }) if number < of);
            if index + 1 == lists.len() {
                break;
            }
            view = record.game.view(side);
            let dropped = match view.due {
                _ if !judged.last().is_some_and(|last| last.accepted) => "every try of a list was rejected",
                _ if view.over => "the game is over",
                Some(Due::Push) | None if moves_were_left => "a check ended your moves",
                None => "your turn had no more steps",
                Some(_) => continue,
            };
            notes.push(format!("The rest of your mail was dropped, since {dropped}."));
            break;
        }

        let still_his = record.game.mover() == Some(side);
        for command in std::mem::take(commands) {
            match command {
                Command::Draw => record.held.offer = true,
                Command::Say(text) => {
                    let said = record.held.said.take().into_iter().chain([text]).collect::<Vec<_>>().join(" ");
                    record.held.said = Some(said.chars().take(CHAT_CHARS).collect());
                }
                // With tries these say nothing new: the turn's end declines an offer, and "yes" is just a word.
                Command::Decline | Command::Confirm | Command::Accept => {}
                other => commands.push(other),
            }
        }
        let waits =
            if still_his { "will reach your opponent when your turn ends" } else { "goes to your opponent now" };
        if record.game.ending().is_none() {
            notes.extend(record.held.offer.then(|| format!("Your offer of a draw {waits}.")));
        }
        notes.extend(record.held.said.as_ref().map(|_| format!("Your message {waits}.")));
        self.log(&mut record, Happening::Tries { side, judged: judged.len(), ended_turn: !still_his });
        let sheet = self.sheet_after_tries(&record, side)?;
        self.tell_about(&record, player, Notice::Receipt { sheet, judged, notes })?;
        Ok(self.after_tries(record, side)?)
    }

    /// An offer that the mover has just played past is no longer shown to him.
    fn sheet_after_tries(&self, record: &GameRecord, side: Side) -> Stored<crate::model::Sheet> {
        let mut sheet = self.sheet(record, side)?;
        sheet.offer_by = sheet.offer_by.filter(|&by| by == side || sheet.view.due.is_some());
        Ok(sheet)
    }

    /// Ends the game, hands the turn over, or leaves it with the mover.
    pub(super) fn after_tries(&mut self, mut record: GameRecord, side: Side) -> Stored<()> {
        match record.game.mover() {
            None => self.conclude(record, Some(side)),
            Some(mover) if mover == side => self.save_game(&mut record),
            Some(_) => {
                tracing::info!(game = %record.id, %side, "turn completed");
                record.clock.end_turn(side, self.arrival(), record.game.turns_begun(side));
                record.offer = record.offer.filter(|offer| offer.by == side);
                let held = std::mem::take(&mut record.held);
                if held.offer && record.offer.is_none() && self.make_offer(&mut record, side)? {
                    return self.end_game(record, Ending::without_winner(Reason::Agreement));
                }
                self.begin_turn(&mut record, held.said)?;
                self.save_game(&mut record)
            }
        }
    }

    /// Puts an offer on the table. The computer answers at once; returns whether it accepted.
    fn make_offer(&mut self, record: &mut GameRecord, by: Side) -> Stored<bool> {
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
