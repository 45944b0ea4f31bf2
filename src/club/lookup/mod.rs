//! The only way to read the club's records from outside it. Nothing here writes, so it works on a snapshot too.

mod dossier;
mod lists;
mod mailings;
mod public;
mod verify;

use jiff::Timestamp;
use lagmail_rules::Ending;

use crate::club::calendar::Calendar;
use crate::club::context::Stored;
use crate::club::game_cache::GameCache;
use crate::club::moderator::{self, ConfigEntry, EditedEntry, Refusable, TraceFilter, named};
use crate::club::records::{events, games, players, ratings};
use crate::club::tables::{CHALLENGES, HEADS, JOURNAL, OUTBOX, PLAYERS, RUNNING, SENT, STOPPED, TRACE};
use crate::club::{outbox, tournaments};
use crate::config::Config;
use crate::model::{
    Dossier, Fixture, GameHead, GameId, JournalEntry, LogEntry, Mailing, MoveEvent, Names, OutboxId, Outgoing, Player,
    PlayerId, Pool, QuotaUse, Rating, RatingRow, SealedGame, Setup, Standings, Terms, Tournament, TournamentRow,
    TraceEntry, Transcript, Wishes,
};
use crate::store::{Draft, Reader};
pub use dossier::Asker;
pub use public::{Card, CardState, Member, Public, PublicEvent};
pub use verify::Checkup;

#[derive(Clone)]
pub struct Lookup {
    db: Draft,
}

pub struct Totals {
    pub players: usize,
    pub running_games: usize,
    pub open_challenges: usize,
    pub waiting_mails: usize,
}

/// What is still known of a game whose records cannot be read.
pub struct DamagedGame {
    pub players: Option<[PlayerId; 2]>,
    /// How the moderator ended it.
    pub ending: Option<Ending>,
}

/// The club as a whole.
impl Lookup {
    pub fn new(store: &Reader) -> Lookup {
        Lookup { db: Draft::new(store) }
    }

    pub fn calendar(&self, now: Timestamp) -> Stored<Calendar> {
        Calendar::read(&self.db, now)
    }

    pub fn totals(&self) -> Stored<Totals> {
        let store = &self.db.committed;
        Ok(Totals {
            players: store.count(PLAYERS)?,
            running_games: store.count(RUNNING)?,
            open_challenges: store.count(CHALLENGES)?,
            waiting_mails: store.count(OUTBOX)?,
        })
    }

    pub fn journal(&self) -> impl Iterator<Item = Stored<JournalEntry>> {
        self.db.committed.readable(JOURNAL).map(|entry| Ok(entry?.1))
    }

    /// Those of the config's entries that are not what was started under their ids.
    pub fn edited_entries(&self, entries: impl IntoIterator<Item = ConfigEntry>) -> Stored<Vec<EditedEntry>> {
        moderator::edited_entries(&self.db, entries)
    }

    /// All that the site may show.
    pub fn public(&self, config: &Config) -> Stored<Public> {
        Public::read(&self.db, config)
    }

    pub fn verify(&self) -> Stored<Checkup> {
        verify::everything(&self.db)
    }
}

/// Players.
impl Lookup {
    pub fn names(&self) -> Names {
        players::names(&self.db.committed)
    }

    /// Everyone with an address, by name.
    pub fn players(&self) -> Stored<Vec<Player>> {
        players::all(&self.db)
    }

    /// By a name or an address.
    pub fn player(&self, who: &str) -> Refusable<Player> {
        named::person(&self.db, who)
    }

    /// The record as it is today, unless it cannot be read.
    pub fn record(&self, player: PlayerId) -> Option<Player> {
        players::successor(&self.db, player).ok()
    }

    pub fn dossier(&self, player: &Player, asker: Asker) -> Stored<Dossier> {
        dossier::of(&self.db, player, asker)
    }

    pub fn wishes(&self) -> Stored<Wishes> {
        let mut wishes = Wishes::default();
        for entry in self.db.committed.readable(PLAYERS) {
            wishes.note(&entry?.1);
        }
        Ok(wishes)
    }

    /// Each player's rating after the games that had ended by then.
    pub fn ratings_at(&self, pool: Pool, time: Timestamp, players: &[PlayerId]) -> Stored<Vec<Rating>> {
        let replay = ratings::Replay::until(&self.db, time)?;
        Ok(players.iter().map(|&player| replay.current(pool, player)).collect())
    }

    pub fn rating_list(&self, pool: Pool, now: Timestamp) -> Stored<Vec<RatingRow>> {
        ratings::list(&self.db, pool, now)
    }
}

/// Games.
impl Lookup {
    /// Whether or not their records can be read.
    pub fn all_games(&self) -> Stored<Vec<GameId>> {
        games::ids(&self.db.committed, HEADS)
    }

    pub fn running_games(&self) -> Stored<Vec<GameId>> {
        games::ids(&self.db.committed, RUNNING)
    }

    pub fn running_games_of(&self, player: PlayerId) -> Stored<Vec<GameId>> {
        games::ids_of_player(&self.db, player)
    }

    pub fn has_game(&self, id: &GameId) -> Stored<bool> {
        games::exists(&self.db, id)
    }

    pub fn head(&self, id: &GameId) -> Stored<GameHead> {
        games::get(&self.db, id)
    }

    pub fn terms(&self, head: &GameHead) -> Stored<Terms> {
        games::terms(&self.db, head)
    }

    pub fn sealed(&self, head: &GameHead) -> Stored<SealedGame> {
        games::sealed(&self.db, head)
    }

    pub fn moves(&self, head: &GameHead) -> Stored<Vec<MoveEvent>> {
        games::moves(&self.db, head)
    }

    pub fn history(&self, head: &GameHead) -> Stored<Vec<LogEntry>> {
        games::history(&self.db, head)
    }

    /// `None` while the game runs.
    pub fn transcript(&self, id: &GameId) -> Stored<Option<Transcript>> {
        lists::transcript(&self.db, id)
    }

    pub fn is_stopped(&self, id: &GameId) -> Stored<bool> {
        Ok(games::stopped(&self.db, id)?.is_some())
    }

    /// How many games have ever been stopped.
    pub fn stopped_count(&self) -> Stored<usize> {
        self.db.committed.count(STOPPED)
    }

    /// The stopped games that wait for the moderator.
    pub fn stopped_running(&self) -> Stored<Vec<GameId>> {
        games::stopped_running(&self.db.committed)
    }

    pub fn damaged_game(&self, id: &GameId) -> Stored<DamagedGame> {
        let running = self.db.get(RUNNING, id).unwrap_or_default();
        let ending = games::stopped(&self.db, id)?.and_then(|stopped| stopped.ending);
        Ok(DamagedGame { players: running.map(|running| running.players), ending })
    }
}

/// Tournaments.
impl Lookup {
    pub fn tournaments(&self) -> Stored<Vec<Tournament>> {
        events::all(&self.db)
    }

    pub fn tournament(&self, id: &GameId) -> Refusable<Tournament> {
        named::tournament(&self.db, id)
    }

    /// A tournament and, if it is a standing event, its sections after it.
    pub fn family(&self, id: &GameId) -> Refusable<Vec<Tournament>> {
        Ok(events::family(&self.db, self.tournament(id)?)?)
    }

    pub fn tournament_row(&self, tournament: &Tournament) -> Stored<TournamentRow> {
        tournaments::row(&self.db, tournament)
    }

    pub fn setup(&self, tournament: &Tournament) -> Stored<Setup> {
        events::setup(&self.db, &tournament.id)
    }

    pub fn fixtures(&self, tournament: &Tournament) -> Stored<Vec<Fixture>> {
        events::fixtures(&self.db, &tournament.id)
    }

    pub fn standings(&self, tournament: &Tournament) -> Stored<Standings> {
        tournaments::standings(&self.db, tournament)
    }

    /// Its own table, or those of its sections.
    pub fn all_standings(&self, tournament: &Tournament) -> Stored<Vec<Standings>> {
        lists::standings(&self.db, Some(&tournament.id))
    }
}

/// Mail.
impl Lookup {
    /// Oldest first.
    pub fn waiting_mail(&self) -> Stored<Vec<(OutboxId, Outgoing)>> {
        outbox::waiting(&self.db)
    }

    /// A waiting mail with all that it shows.
    pub fn mailing(&self, cache: &GameCache, config: &Config, id: OutboxId, now: Timestamp) -> Stored<Mailing> {
        mailings::mailing(&self.db, cache, config, id, now)
    }

    pub fn quota_uses(&self) -> Stored<Vec<QuotaUse>> {
        self.db.committed.readable(SENT).map(|entry| Ok(entry?.1)).collect()
    }

    /// `who` may be an address that no player has.
    pub fn trace(
        &self,
        game: Option<&GameId>,
        who: Option<&str>,
    ) -> Refusable<impl Iterator<Item = Stored<TraceEntry>>> {
        let filter = TraceFilter::new(&self.db, game, who)?;
        let entries = self.db.committed.readable(TRACE).map(|entry| Ok(entry?.1));
        Ok(entries.filter(move |entry| entry.as_ref().map_or(true, |entry| filter.admits(entry))))
    }

    /// Whether a secret mail of that time would still tell an opponent something.
    pub fn is_still_secret(&self, game: Option<&GameId>, player: Option<PlayerId>, at: Timestamp) -> Stored<bool> {
        Ok(!moderator::secret_games(&self.db, game, player, at)?.is_empty())
    }
}
