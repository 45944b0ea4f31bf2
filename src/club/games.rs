//! A game's life in the records: its start, its turns, its notices and its end.

use lagmail_rules::{Ending, Game, Level, Side};

use super::{Club, Stored};
use crate::model::{
    Clock, GameId, GameRecord, Happening, Held, LogEntry, Notice, Occasion, Player, PlayerId, Sheet, Terms, Topic,
    Transcript, Wake,
};
use crate::store::tables::{GAMES, PLAYING, RUNNING, THINKING, WAKES};
use crate::store::{Draft, Store};

/// How many notices one mail can make us send again.
const MOST_RESENT: usize = 10;

pub(super) struct NewGame {
    pub id: GameId,
    pub players: [PlayerId; 2],
    pub terms: Terms,
    pub game: Game,
    pub level: Option<Level>,
    pub tournament: Option<GameId>,
}

impl NewGame {
    /// A game from the variant's start.
    pub fn new(id: GameId, players: [PlayerId; 2], terms: Terms) -> NewGame {
        NewGame { id, players, game: Game::from_start(terms.rules.clone()), terms, level: None, tournament: None }
    }
}

/// Every finished game, in the order of their ids.
pub fn transcripts(store: &Store) -> impl Iterator<Item = Stored<Transcript>> {
    let finished =
        store.iter(GAMES).filter(|entry| !entry.as_ref().is_ok_and(|(_, record)| record.game.ending().is_none()));
    finished.map(|entry| transcript(&Draft::new(store), &entry?.1))
}

fn transcript(db: &Draft, record: &GameRecord) -> Stored<Transcript> {
    let name = |side| super::players::load(db, record.players[side]).map(|player| player.name);
    Ok(Transcript {
        id: record.id.clone(),
        names: [name(Side::White)?, name(Side::Black)?],
        game: record.game.clone(),
        clock: record.clock.control,
        tournament: record.tournament.clone(),
        started: record.started,
    })
}

impl Club<'_> {
    pub(super) fn start_game(
        &mut self,
        NewGame { id, players, terms, game, level, tournament }: NewGame,
    ) -> Stored<()> {
        tracing::info!(game = %id, rules = %terms.rules, "game started");
        let mut record = GameRecord {
            id,
            players,
            game,
            clock: Clock::new(terms.clock),
            rated: terms.rated && level.is_none(),
            level,
            tournament,
            started: self.wall,
            offer: None,
            offers_made: 0,
            held: Held::default(),
            log: Vec::new(),
            wake: None,
        };
        self.db.put(RUNNING, &record.id, &record.id)?;
        self.begin_turn(&mut record, None)?;
        for side in Side::BOTH.into_iter().filter(|&side| players[side] != PlayerId::COMPUTER) {
            self.db.put(PLAYING, format!("{}/{}", players[side], record.id), &record.id)?;
            if record.game.mover() != Some(side) {
                let notice = Notice::Waiting { sheet: self.sheet(&record, side)?, first: true };
                self.tell_about(&record, &self.player(players[side])?, notice)?;
            }
        }
        self.save_game(&mut record)
    }

    pub(super) fn begin_turn(&mut self, record: &mut GameRecord, said: Option<String>) -> Stored<()> {
        let Some(mover) = record.game.mover() else { return Ok(()) };
        let player = self.player(record.players[mover])?;
        record.clock.begin_turn(mover, self.now(), player.leave_until);
        let notice = Notice::Turn { sheet: self.sheet(record, mover)?, occasion: Occasion::New, said };
        record.clock.awaiting = self.tell_about(record, &player, notice)?;
        Ok(())
    }

    /// Stores a game, and keeps the indexes of wake-ups and of the computer's turns true.
    pub(super) fn save_game(&mut self, record: &mut GameRecord) -> Stored<()> {
        let mover = record.game.mover();
        let computers_turn = mover.is_some_and(|mover| record.players[mover] == PlayerId::COMPUTER);
        if computers_turn {
            self.db.put(THINKING, &record.id, &record.id)?;
        } else if record.level.is_some() {
            self.db.delete(THINKING, &record.id);
        }
        let wake = mover.filter(|_| !computers_turn).and_then(|mover| record.clock.wake(mover));
        let subject = Wake::Game(record.id.clone());
        if let Some(old) = std::mem::replace(&mut record.wake, wake) {
            self.db.delete(WAKES, subject.key(old));
        }
        if let Some(new) = wake {
            self.db.put(WAKES, subject.key(new), &subject)?;
        }
        self.db.put(GAMES, &record.id, record)
    }

    pub(super) fn running_games(&self, player: PlayerId) -> Stored<Vec<GameRecord>> {
        self.db.group(PLAYING, player)?.iter().map(|id| self.db.need(GAMES, id)).collect()
    }

    pub(super) fn log(&self, record: &mut GameRecord, what: Happening) {
        record.log.push(LogEntry { at: self.arrived, what });
    }

    pub(super) fn end_game(&mut self, mut record: GameRecord, ending: Ending) -> Stored<()> {
        let on_turn = record.game.mover();
        record.game.end(ending);
        self.conclude(record, on_turn)
    }

    /// Does all that follows from a game's end. `speaker` is the side whose chat may still be held.
    pub(super) fn conclude(&mut self, mut record: GameRecord, speaker: Option<Side>) -> Stored<()> {
        let Some(ending) = record.game.ending() else { return Ok(()) };
        tracing::info!(game = %record.id, result = ending.score(), reason = %ending.reason, "game over");
        self.log(&mut record, Happening::Public(format!("the game ended {} ({})", ending.score(), ending.reason)));
        record.offer = None;
        let said = std::mem::take(&mut record.held).said;
        self.db.delete(RUNNING, &record.id);
        self.save_game(&mut record)?;
        let ratings = self.rate(&record, ending)?;
        let transcript = self.transcript(&record)?;
        for side in Side::BOTH {
            self.db.delete(PLAYING, format!("{}/{}", record.players[side], record.id));
            let (rating, said) =
                (ratings.map(|ratings| ratings[side]), said.clone().filter(|_| speaker == Some(!side)));
            let notice = Notice::Result { transcript: transcript.clone(), side, rating, said };
            self.tell_about(&record, &self.player(record.players[side])?, notice)?;
        }
        self.score_in_tournament(&record, ending)
    }

    pub(super) fn transcript(&self, record: &GameRecord) -> Stored<Transcript> {
        transcript(&self.db, record)
    }

    pub(super) fn sheet(&self, record: &GameRecord, side: Side) -> Stored<Sheet> {
        let deadline = record.clock.deadline(side).filter(|_| record.game.mover() == Some(side));
        Ok(Sheet {
            game: record.id.clone(),
            opponent: self.player(record.players[!side])?.name,
            view: record.game.view(side),
            clock: record.clock.control,
            deadline: deadline.map(|deadline| self.wall_time(deadline)),
            offer_by: record.offer.map(|offer| offer.by),
        })
    }

    /// Sends a player the game as it stands: his turn notice again, or that he is waiting, or the result.
    pub(super) fn send_standing(&mut self, record: &GameRecord, player: &Player) -> Stored<()> {
        let side = record.side_of(player.id);
        let notice = match record.game.mover() {
            None => Notice::Result { transcript: self.transcript(record)?, side, rating: None, said: None },
            Some(mover) if mover == side => {
                Notice::Turn { sheet: self.sheet(record, side)?, occasion: Occasion::Again, said: None }
            }
            Some(_) => Notice::Waiting { sheet: self.sheet(record, side)?, first: false },
        };
        self.tell_about(record, player, notice).map(drop)
    }

    /// Sends again the notices of the games in which the player is on turn, most urgent first.
    pub(super) fn resend_due(&mut self, player: &Player, untokened: bool) -> Stored<()> {
        let games = self.games_by_urgency(player.id)?;
        for record in
            games.iter().filter(|record| record.due_step(record.side_of(player.id)).is_some()).take(MOST_RESENT)
        {
            let affordable = match &player.address {
                Some(address) if untokened => self.may_answer_untokened(address)?,
                _ => true,
            };
            if affordable {
                self.send_standing(record, player)?;
            }
        }
        Ok(())
    }

    /// Those with the player on turn first, by deadline.
    pub(super) fn games_by_urgency(&self, player: PlayerId) -> Stored<Vec<GameRecord>> {
        let mut games = self.running_games(player)?;
        games.sort_by_key(|record| {
            let side = record.side_of(player);
            let deadline = record.due_step(side).and_then(|_| record.clock.deadline(side));
            (record.due_step(side).is_none(), deadline.is_none(), deadline)
        });
        Ok(games)
    }

    pub(super) fn send_news(
        &mut self,
        record: &GameRecord,
        side: Side,
        topic: Topic,
        headline: &str,
        said: Option<String>,
    ) -> Stored<()> {
        let notice = Notice::News { sheet: self.sheet(record, side)?, topic, headline: headline.to_owned(), said };
        self.tell_about(record, &self.player(record.players[side])?, notice).map(drop)
    }
}
