//! A game's moves, and the only ways to them: a seat's view, what both views share, a finished game's transcript,
//! and an audited reveal.

use jiff::Timestamp;
use lagmail_rules::{Board, Ending, Game, Judged, Rules, Sequel, Side, Step, Turn, Unplayable, View};
use serde::{Deserialize, Serialize};

use super::{Deed, Entrance, GameHead, Progress, Seat, TimeControl, Tries};
use crate::model::{GameId, PlayerId, Provenance, is_default};

/// Different rejected tries that one step records. No position has a quarter as many moves that could be legal.
pub const MOST_REJECTIONS_IN_A_STEP: usize = 2000;

/// What one mail added to a game. It is stored once, and never rewritten or judged again.
#[derive(Clone, Serialize, Deserialize)]
pub struct MoveEvent {
    /// When the server received the mail.
    #[serde(with = "jiff::fmt::serde::timestamp::second::required")]
    pub at: Timestamp,
    /// The turns that an imported game brought along. They share one record, since an archive has millions.
    #[serde(default, skip_serializing_if = "is_default")]
    imported: Option<Vec<Tries>>,
    pub side: Side,
    tries: Tries,
    then: Sequel,
}

impl MoveEvent {
    pub fn new(at: Timestamp, side: Side, tries: Vec<Judged>, then: Sequel) -> MoveEvent {
        MoveEvent { at, imported: None, side, tries: Tries(tries), then }
    }

    /// All the turns of a game that `first` began. Unless `then` says that it ended the game, the last is in progress.
    pub fn of_import(at: Timestamp, first: Side, mut turns: Vec<Tries>, then: Sequel) -> MoveEvent {
        let tries = turns.pop().unwrap_or_default();
        let side = if turns.len().is_multiple_of(2) { first } else { !first };
        MoveEvent { at, imported: Some(turns), side, tries, then }
    }

    pub fn is_imported(&self) -> bool {
        self.imported.is_some()
    }

    pub fn ended_turn(&self) -> bool {
        self.then != Sequel::SameTurn
    }

    pub fn ended_game(&self) -> bool {
        self.then == Sequel::GameOver
    }

    pub fn judged(&self, _shown: &Truth) -> usize {
        self.tries.0.len()
    }
}

#[derive(Clone)]
pub struct SealedGame {
    game: Game,
}

impl SealedGame {
    pub fn new(game: Game) -> SealedGame {
        SealedGame { game }
    }

    /// A game at its recorded start.
    pub fn resume(rules: Rules, start: &str) -> Result<SealedGame, Unplayable> {
        Game::resume(rules, start.to_owned()).map(SealedGame::new).map_err(|_| Unplayable)
    }

    pub fn follow(&mut self, event: &MoveEvent) -> Result<(), Unplayable> {
        for turn in event.imported.iter().flatten() {
            self.game.follow(&turn.0, Sequel::NextTurn)?;
        }
        if self.game.turns().last().map(|turn| turn.side) != Some(event.side) {
            return Err(Unplayable);
        }
        self.game.follow(&event.tries.0, event.then)
    }

    pub fn end(&mut self, ending: Ending) {
        self.game.end(ending);
    }

    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    pub fn start_fen(&self) -> &str {
        self.game.start_fen()
    }

    pub fn view(&self, seat: Seat) -> View {
        self.game.view(seat.side())
    }

    /// Plays anew the turns that both sides have been told, each as its player's opponent sees it.
    pub fn broadcast(&self) -> Option<Broadcast> {
        let [whites, blacks] = Side::BOTH.map(|side| self.game.view(side));
        let mut shared = Game::resume(self.rules().clone(), self.start_fen().to_owned()).ok()?;
        for (white, black) in whites.turns().iter().zip(blacks.turns()) {
            if white.hidden || black.hidden {
                break;
            }
            let told = if white.turn.side == Side::White { black } else { white };
            shared.follow(&told.turn.tries, Sequel::NextTurn).ok()?;
        }
        Some(Broadcast(shared))
    }

    pub fn progress(&self) -> Progress {
        let latest = self.game.turns().last();
        Progress {
            side: latest.map_or(Side::White, |turn| turn.side),
            number: latest.map_or(1, |turn| turn.number),
            turns_begun: Side::BOTH.map(|side| self.game.turns_begun(side)),
            steps_made: Side::BOTH.map(|side| self.game.steps_made(side)),
            ending: self.game.ending(),
        }
    }

    pub fn flag_ending(&self, late: Seat) -> Ending {
        self.game.flag_ending(late.side())
    }

    /// Opens the game to the tries of one mail from that seat.
    pub fn judging(&mut self, seat: Seat) -> Judging<'_> {
        let turn = self.game.turns().len().saturating_sub(1);
        let earlier_tries = self.game.turns().last().map_or(0, |turn| turn.tries.len());
        Judging { game: &mut self.game, side: seat.side(), turn, earlier_tries }
    }

    /// `None` while the game runs.
    pub fn transcript(self, head: &GameHead) -> Option<Transcript> {
        Some(Transcript {
            id: head.id.clone(),
            players: head.players,
            ending: self.game.ending()?,
            clock: head.clock.control,
            tournament: head.tournament.clone(),
            started: head.started,
            origin: head.origin.clone(),
            game: self.game,
        })
    }

    /// The truth of a running game, for the moderator, once `audit` has put the deed on record.
    pub fn reveal<E>(self, audit: impl FnOnce(Deed) -> Result<(), E>) -> Result<Truth, E> {
        audit(Deed::Revealed)?;
        Ok(Truth(self.game))
    }
}

/// One mail's tries, while they are being judged.
pub struct Judging<'a> {
    game: &'a mut Game,
    side: Side,
    turn: usize,
    earlier_tries: usize,
}

impl Judging<'_> {
    pub fn view(&self) -> View {
        self.game.view(self.side)
    }

    /// Judges a list for the step that is due, if one of this side's is.
    pub fn play(&mut self, tries: &[Step]) -> Vec<Judged> {
        if self.game.mover() == Some(self.side) { self.game.play(tries) } else { Vec::new() }
    }

    /// Returns the event to store, unless the mail had nothing new; and whether tries were too many to record.
    pub fn finish(self, at: Timestamp) -> (Option<MoveEvent>, bool) {
        let overflowed = self.game.prune_rejections(self.turn, self.earlier_tries, MOST_REJECTIONS_IN_A_STEP);
        let tries = self.game.turns().get(self.turn).and_then(|turn| turn.tries.get(self.earlier_tries..));
        let then = match self.game.mover() {
            None => Sequel::GameOver,
            Some(mover) if mover == self.side => Sequel::SameTurn,
            Some(_) => Sequel::NextTurn,
        };
        let event = tries.filter(|new| !new.is_empty()).map(|new| MoveEvent::new(at, self.side, new.to_vec(), then));
        (event, overflowed)
    }
}

/// A running game as far as both its players know it, so that anybody may watch.
pub struct Broadcast(Game);

impl Broadcast {
    pub fn game(&self) -> &Game {
        &self.0
    }
}

/// A finished game, whole.
#[derive(Clone)]
pub struct Transcript {
    pub id: GameId,
    pub players: [PlayerId; 2],
    pub ending: Ending,
    pub clock: TimeControl,
    pub tournament: Option<Entrance>,
    pub started: Timestamp,
    pub origin: Option<Provenance>,
    game: Game,
}

impl Transcript {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn into_truth(self) -> Truth {
        Truth(self.game)
    }
}

/// All of a game, for the moderator's terminal. No notice can hold one.
pub struct Truth(Game);

impl Truth {
    pub fn turns(&self) -> &[Turn] {
        self.0.turns()
    }

    pub fn board(&self) -> &Board {
        self.0.true_board()
    }
}
