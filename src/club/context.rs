//! The handling of one input: what it works on, and how an act is refused.

use std::collections::BTreeSet;
use std::convert::Infallible;

use jiff::tz::TimeZone;
use tracing::subscriber::NoSubscriber;

use crate::club::calendar::Calendar;
use crate::club::game_cache::GameCache;
use crate::config::Config;
use crate::model::{
    Address, ClubTime, Complaint, DeskScope, Echo, GameId, OutboxId, Player, PlayerId, Problem, Started, Ticket,
    zone_named,
};
use crate::store::{Draft, StoreError};

pub struct Context<'a> {
    pub db: Draft,
    pub config: &'a Config,
    pub game_cache: &'a GameCache,
    pub calendar: Calendar,
    pub random: &'a mut dyn FnMut() -> [u8; 16],
    pub answering: Option<Answering>,
    pub started_games: StartedGames,
    /// The reason that the moderator gave for the order in hand.
    pub reason: Option<String>,
    /// Who gave that order by mail.
    pub giver: Option<PlayerId>,
    /// The tournaments that may be able to go on, once the input has been handled.
    pub tournaments_to_advance: BTreeSet<GameId>,
    /// The games in which a turn has begun that its player has a plan for.
    pub plans_to_follow: BTreeSet<GameId>,
    pub gathering: Option<Gathering>,
}

/// What our answers to a sender need to know of the mail in hand.
#[derive(Clone)]
pub struct Answering {
    pub player: PlayerId,
    /// The address on record.
    pub address: Option<Address>,
    pub has_token: bool,
    /// It is a reply to a desk, or to a mail about a game.
    pub is_about_games: bool,
    pub echo: Option<Echo>,
    /// Its lines that were not used, until an answer has quoted them.
    pub unused: Vec<String>,
    /// The mail that answers its requests, once there is one.
    pub done: Option<OutboxId>,
    /// What is sent now has only been asked for.
    pub is_inquiring: bool,
}

impl Answering {
    pub fn new(player: &Player, ticket: Option<&Ticket>, echo: Option<Echo>, unused: Vec<String>) -> Answering {
        let has_token = ticket.is_some();
        // A forger must not get their words sent to a stranger.
        let unused = if has_token || player.established { unused } else { Vec::new() };
        Answering {
            player: player.id,
            address: player.address.clone(),
            has_token,
            is_about_games: ticket.is_some_and(|ticket| ticket.place.is_some() || ticket.desk.is_some()),
            echo,
            unused,
            done: None,
            is_inquiring: false,
        }
    }
}

/// While there is one, that player's notices of games go into one mail.
#[derive(Clone)]
pub struct Gathering {
    pub player: PlayerId,
    /// What a reply to that mail can do, before any notice has been added.
    pub scope: DeskScope,
    /// The mail that is being filled, and about how many bytes of HTML it has.
    pub page: Option<(OutboxId, usize)>,
}

/// Changes to the list of who began which game, which the writer keeps outside the database.
#[derive(Clone, Default)]
pub struct StartedGames {
    pub started: Vec<Started>,
    pub forgotten: Vec<Address>,
}

pub type Stored<T = ()> = Result<T, StoreError>;

/// `None` for a record that cannot be read, where the rest can do without it.
pub fn unless_damaged<T>(read: Stored<T>) -> Stored<Option<T>> {
    match read {
        Err(error) if error.is_local() => Ok(None),
        other => other.map(Some),
    }
}

/// Why an act was not carried out.
#[derive(Debug, thiserror::Error)]
pub enum Failure<Why> {
    #[error(transparent)]
    Refused(Why),
    #[error(transparent)]
    Store(StoreError),
}

/// The outcome of a player's act.
pub type Acted<T = ()> = Result<T, Failure<Complaint>>;

impl<Why> From<StoreError> for Failure<Why> {
    fn from(error: StoreError) -> Failure<Why> {
        Failure::Store(error)
    }
}

impl From<Complaint> for Failure<Complaint> {
    fn from(complaint: Complaint) -> Failure<Complaint> {
        Failure::Refused(complaint)
    }
}

impl From<Problem> for Failure<Complaint> {
    fn from(problem: Problem) -> Failure<Complaint> {
        Failure::Refused(problem.into())
    }
}

pub fn require(condition: bool, otherwise: impl Into<Complaint>) -> Acted {
    if condition { Ok(()) } else { Err(Failure::Refused(otherwise.into())) }
}

impl<'a> Context<'a> {
    pub fn new(
        db: Draft,
        config: &'a Config,
        game_cache: &'a GameCache,
        calendar: Calendar,
        random: &'a mut dyn FnMut() -> [u8; 16],
    ) -> Context<'a> {
        Context {
            db,
            config,
            game_cache,
            calendar,
            random,
            answering: None,
            started_games: StartedGames::default(),
            reason: None,
            giver: None,
            tournaments_to_advance: BTreeSet::new(),
            plans_to_follow: BTreeSet::new(),
            gathering: None,
        }
    }

    /// The zone in which a player reads and writes times.
    pub fn zone_of(&self, player: &Player) -> TimeZone {
        zone_named(player.style.zone.as_ref().unwrap_or(&self.config.club.timezone))
            .map_or(TimeZone::UTC, |(zone, _)| zone)
    }

    pub fn now(&self) -> ClubTime {
        self.calendar.now()
    }

    /// Finds out what an act would do. It changes nothing, and nothing of it is logged.
    pub fn rehearse<T>(&mut self, act: impl FnOnce(&mut Self) -> Stored<T>) -> Stored<T> {
        let queued = (self.tournaments_to_advance.clone(), self.plans_to_follow.clone());
        let undone = tracing::subscriber::with_default(NoSubscriber::new(), || {
            self.attempt(|cx| Err::<Infallible, _>(Failure::Refused(act(cx)?)))
        });
        (self.tournaments_to_advance, self.plans_to_follow) = queued;
        let Err(outcome) = undone?;
        Ok(outcome)
    }

    /// Runs an act. If it is refused, whatever it had changed by then is undone.
    pub fn attempt<T, Why>(
        &mut self,
        act: impl FnOnce(&mut Self) -> Result<T, Failure<Why>>,
    ) -> Stored<Result<T, Why>> {
        let before = (self.db.clone(), self.started_games.clone(), self.gathering.clone(), self.answering.clone());
        match act(self) {
            Ok(done) => Ok(Ok(done)),
            Err(Failure::Store(error)) => Err(error),
            Err(Failure::Refused(why)) => {
                (self.db, self.started_games, self.gathering, self.answering) = before;
                Ok(Err(why))
            }
        }
    }
}
