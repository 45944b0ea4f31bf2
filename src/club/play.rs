//! Judging a player's tries, and what follows from them.

use lagmail_rules::{Due, Ending, Game, Judged, Reason, Side, Unreadable, Written};

use super::acts::CHAT_CHARS;
use super::{Acted, Club, Stored, require};
use crate::model::{Command, GameRecord, Happening, Held, Notice, Player, Problem, Ticket};

/// Plays a list for each step. Returns the verdicts and, if lists were left over, why they were dropped.
fn judge(game: &mut Game, side: Side, lists: &[Vec<Written>]) -> Result<(Vec<Judged>, Option<String>), Unreadable> {
    let mut view = game.view(side);
    lists.iter().try_for_each(|list| view.check_spelling(list))?;
    let mut judged: Vec<Judged> = Vec::new();
    for list in lists {
        if let Some(last) = judged.last() {
            let moves_were_left = matches!(view.due, Some(Due::Move { number, of }) if number < of);
            view = game.view(side);
            let dropped = match view.due {
                _ if !last.accepted => Some("every try of a list was rejected"),
                _ if view.over => Some("the game is over"),
                Some(Due::Push) | None if moves_were_left => Some("a check ended your moves"),
                None => Some("your turn had no more steps"),
                Some(_) => None,
            };
            if let Some(why) = dropped {
                return Ok((judged, Some(why.to_owned())));
            }
        }
        match view.resolve(list) {
            Ok(tries) => judged.extend(game.play(&tries)),
            Err(unreadable) if judged.is_empty() => return Err(unreadable),
            Err(Unreadable { word, why, spellings }) => {
                let offer = spellings.first().map(|_| format!(". You may mean {}", spellings.join(" or ")));
                return Ok((judged, Some(format!("I could not read \"{word}\": {why}{}", offer.unwrap_or_default()))));
            }
        }
    }
    Ok((judged, None))
}

/// Takes from `commands` what must wait for the turn's end.
fn hold(held: &mut Held, commands: &mut Vec<Command>) {
    for command in std::mem::take(commands) {
        match command {
            Command::Draw => held.offer = true,
            Command::Say(text) => {
                let said = held.said.take().into_iter().chain([text]).collect::<Vec<_>>().join(" ");
                held.said = Some(said.chars().take(CHAT_CHARS).collect());
            }
            // With tries these say nothing new: the turn's end declines an offer, and "yes" is just a word.
            Command::Decline | Command::Confirm | Command::Accept => {}
            other => commands.push(other),
        }
    }
}

impl Club<'_> {
    /// Judges a mail's lists. What is left in `commands` is still to be carried out.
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

        let (judged, dropped) = judge(&mut record.game, side, lists).map_err(Problem::from)?;
        hold(&mut record.held, commands);
        let still_his = record.game.mover() == Some(side);
        let waits =
            if still_his { "will reach your opponent when your turn ends" } else { "goes to your opponent now" };
        let notes = [
            dropped.map(|why| format!("The rest of your mail was dropped, since {why}.")),
            (record.held.offer && record.game.ending().is_none()).then(|| format!("Your offer of a draw {waits}.")),
            record.held.said.as_ref().map(|_| format!("Your message {waits}.")),
        ];
        self.log(&mut record, Happening::Tries { side, judged: judged.len(), ended_turn: !still_his });
        let mut sheet = self.sheet(&record, side)?;
        // An offer that he has just played past is no longer shown to him.
        sheet.offer_by = sheet.offer_by.filter(|&by| by == side || still_his);
        self.tell_about(
            &record,
            player,
            Notice::Receipt { sheet, judged, notes: notes.into_iter().flatten().collect() },
        )?;
        Ok(self.after_tries(record, side)?)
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
}
