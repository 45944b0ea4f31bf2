//! Finding what an order names, and why an order is refused.

use lagmail_rules::Ending;

use crate::club::context::Failure;
use crate::club::records::{events, games, outsiders, players};
use crate::command_line::mailed;
use crate::config::EntryError;
use crate::model::{Address, GameHead, GameId, Name, Player, RowFaults, Tournament};
use crate::store::Draft;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("there is no game {0}; `lagmail games --all` lists them")]
    NoGame(GameId),
    #[error("game {0} is over")]
    GameOver(GameId),
    #[error("game {0} is stopped, since its records cannot be read; `abort` or `adjudicate` it, or restore a backup")]
    GameStopped(GameId),
    #[error("there is no player {0:?}; `lagmail players` lists them")]
    NoPlayer(String),
    #[error("{0} does not play in game {1}")]
    NotPlaying(Name, GameId),
    #[error("game {0} is already paused")]
    AlreadyPaused(GameId),
    #[error("game {0} is not paused")]
    NotPaused(GameId),
    #[error("game {0} has no clock")]
    NoClock(GameId),
    #[error("the id {0} is taken; use a new one")]
    IdTaken(GameId),
    #[error("{0} is a second address of a player who is already named")]
    NamedTwice(Address),
    #[error("no mail {0:?} is waiting; `lagmail outbox list` shows the ids")]
    NoMail(String),
    #[error("there is no tournament {0}; `lagmail tournaments` lists them")]
    NoTournament(GameId),
    #[error("tournament {0} has ended")]
    TournamentOver(GameId),
    #[error("tournament {0} is already paused")]
    TournamentPaused(GameId),
    #[error("tournament {0} is not paused")]
    TournamentNotPaused(GameId),
    #[error("{0} is a standing event; name one of its sections, which `lagmail tournaments` lists")]
    NameASection(GameId),
    #[error("{0} is in tournament {1} already")]
    AlreadyEntered(Name, GameId),
    #[error("{0} is in no team of {1}; its teams can be changed in the config until it starts")]
    NotInATeam(Name, GameId),
    #[error("the bracket of {0} is drawn, and has no place for another player")]
    BracketIsDrawn(GameId),
    #[error("{0} is not in tournament {1}")]
    NotEntered(Name, GameId),
    #[error("{0} is in `club.banned`; take them out of that first")]
    BannedInConfig(Name),
    #[error("{0} is banned; lift that first")]
    Banned(Name),
    #[error("game {0} is still running; `adjudicate` ends it")]
    GameRunning(GameId),
    #[error("game {0} has that result already")]
    SameResult(GameId),
    #[error("game {0} ended on the board, so it cannot go on; `correct` changes its result")]
    EndedOnTheBoard(GameId),
    #[error("game {0} cannot go on, since {1} has left the club or the tournament")]
    PlayerGone(GameId, Name),
    #[error("{0} is an address of {1}; if they are one person, use `lagmail player merge`")]
    AddressTaken(Address, Name),
    #[error("{0} is the service's own address")]
    OwnAddress(Address),
    #[error("the name {0} is taken, reserved, or a word of the rules, or looks too much like another")]
    NameTaken(Name),
    #[error("{0} has that address and name already")]
    NoChange(Name),
    #[error("both are the player {0} already")]
    SamePlayer(Name),
    #[error("both take part in {0}; end it, or withdraw the one who is to go")]
    BothTakePart(GameId),
    #[error("--reason: write between 1 and {0} characters")]
    BadReason(usize),
    #[error("an announcement needs a first line of up to {0} characters for its subject, and at most {1} in all")]
    BadAnnouncement(usize, usize),
    #[error(
        "{0:?} is both a member, whom you can call by their address, and a name in imported games, which you can call {1}"
    )]
    Namesakes(String, Name),
    #[error("the name {0:?} is too much like that of {1}")]
    FullNameLike(String, Address),
    #[error("the name {0:?} is reserved, or too much like a member's short name")]
    FullNameTaken(String),
    #[error("the name {0:?} must start with a word that has letters and no digit")]
    OddFullName(String),
    #[error("the clocks of {0} are stopped already")]
    PlayerPaused(Name),
    #[error("the clocks of {0} are not stopped")]
    PlayerNotPaused(Name),
    #[error("{0} is a member already")]
    AlreadyAdmitted(Address),
    #[error("the club has no language {0:?}; leave the cell empty, or choose one of {1}")]
    UnknownLanguage(String, String),
    #[error("{0:?} is not a time zone; write it like Europe/Berlin")]
    UnknownZone(String),
    #[error("nothing was imported:\n{0}")]
    BadRows(RowFaults),
    #[error(transparent)]
    ByMail(#[from] mailed::Unfit),
    #[error("an order has at most {0} characters")]
    LongLine(usize),
    #[error("you no longer moderate here")]
    OutOfOffice,
    #[error("as a director you can do that only in your own event, and must name it or one of its games")]
    BeyondOffice,
    #[error("that touches a game of your own, so it needs another moderator or the shell")]
    OwnGame,
    #[error("things have changed since you were asked, and it would now do something else; send the order again")]
    Stale,
    #[error("the order failed; the log says why")]
    Failed,
    #[error(transparent)]
    Entry(#[from] EntryError),
}

/// The outcome of an order, or of looking up what one names.
pub type Refusable<T> = Result<T, Failure<Refusal>>;

impl From<Refusal> for Failure<Refusal> {
    fn from(refusal: Refusal) -> Failure<Refusal> {
        Failure::Refused(refusal)
    }
}

impl From<EntryError> for Failure<Refusal> {
    fn from(error: EntryError) -> Failure<Refusal> {
        Failure::Refused(error.into())
    }
}

pub(super) fn game(db: &Draft, id: &GameId) -> Refusable<GameHead> {
    if !games::exists(db, id)? {
        return Err(Refusal::NoGame(id.clone()).into());
    }
    Ok(games::unless_stopped(db, id)?.ok_or_else(|| Refusal::GameStopped(id.clone()))?)
}

pub(super) fn running_game(db: &Draft, id: &GameId) -> Refusable<GameHead> {
    let head = game(db, id)?;
    if head.ending().is_some() { Err(Refusal::GameOver(id.clone()).into()) } else { Ok(head) }
}

pub(in crate::club) fn player(db: &Draft, who: &str) -> Refusable<Player> {
    Ok(players::called(db, who)?.ok_or_else(|| Refusal::NoPlayer(who.to_owned()))?)
}

/// A player, or someone who is only a name in imported games.
pub(in crate::club) fn person(db: &Draft, who: &str) -> Refusable<Player> {
    let outsider = match who.parse() {
        Ok(name) => outsiders::find(db, &name)?.filter(|found| !found.is_forgotten()),
        Err(_) => None,
    };
    match (players::called(db, who)?, outsider.or(outsiders::numbered(db, who)?)) {
        (Some(_), Some(outsider)) => Err(Refusal::Namesakes(who.to_owned(), outsider.name).into()),
        (member, outsider) => Ok(member.or(outsider).ok_or_else(|| Refusal::NoPlayer(who.to_owned()))?),
    }
}

pub(super) fn finished_game(db: &Draft, id: &GameId) -> Refusable<(GameHead, Ending)> {
    let head = game(db, id)?;
    let ending = head.ending().ok_or_else(|| Refusal::GameRunning(id.clone()))?;
    // The mails will need the moves. If they cannot be read, it is better found now.
    games::sealed(db, &head)?;
    Ok((head, ending))
}

pub(in crate::club) fn tournament(db: &Draft, id: &GameId) -> Refusable<Tournament> {
    Ok(events::named(db, id.as_str())?.ok_or_else(|| Refusal::NoTournament(id.clone()))?)
}

pub(super) fn open_tournament(db: &Draft, id: &GameId) -> Refusable<Tournament> {
    let tournament = tournament(db, id)?;
    if tournament.has_ended() { Err(Refusal::TournamentOver(tournament.id).into()) } else { Ok(tournament) }
}
