//! Taking a game apart into a head, a copy of its rules, move events and history.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use lagmail_rules::{Ending, Level, Rules, Sequel, Side, Turn};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::model::{
    Clock, ClubTime, Deed, Entrance, GameHead, GameId, Held, MoveEvent, Offer, PlayerId, Pool, RatedGame, Running,
    SealedGame, Wake, digest,
};
use crate::store::builder::Builder;
use crate::store::{COUNTERS, Reader, Result, Table};

const OLD_GAMES: Table<OldGame> = Table::new("game");

#[derive(Deserialize)]
struct OldGame {
    id: GameId,
    players: [PlayerId; 2],
    game: OldPlay,
    clock: Clock,
    rated: bool,
    level: Option<Level>,
    started: Timestamp,
    offer: Option<Offer>,
    offers_made: u32,
    held: Held,
    log: Vec<OldEntry>,
    wake: Option<ClubTime>,
}

#[derive(Deserialize)]
struct OldPlay {
    rules: Rules,
    start: String,
    turns: Vec<Turn>,
    ending: Option<Ending>,
}

#[derive(Deserialize)]
struct OldEntry {
    at: Timestamp,
    what: OldHappening,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldHappening {
    Tries { judged: usize },
    Refused { side: Side, cause: String },
    Public(String),
}

pub(super) struct ConvertedGame {
    pub head: GameHead,
    pub rules: Rules,
    pub events: Vec<MoveEvent>,
    history: Vec<Value>,
}

pub(super) fn run(old: &Reader, new: &mut Builder, entrances: &HashMap<GameId, Entrance>) -> Result<()> {
    let mut rules_kept = HashSet::new();
    let mut rated = Vec::new();
    for record in old.scan(OLD_GAMES.range("")) {
        let (key, json) = record?;
        let id = OLD_GAMES.short_key(&key);
        let tournament = id.parse().ok().and_then(|id| entrances.get(&id)).cloned();
        let is_running = old.json(&format!("running/{id}"))?.is_some();
        let Some(mut game) = convert(old, &json) else {
            new.put_json(&key, &json)?;
            if is_running {
                leave_to_be_stopped(old, new, &id, &json, tournament)?;
            }
            continue;
        };
        game.head.tournament = tournament.clone();
        rated.extend(rated_game(&game));
        new.put(Table::new("game"), &id, &game.head)?;
        if is_running {
            new.put(Table::new("running"), &id, &Running { players: game.head.players, tournament })?;
        }
        for player in game.head.players.into_iter().filter(|&player| !is_running && player != PlayerId::COMPUTER) {
            new.put(Table::new("played"), format!("{player}/{id}"), &id)?;
        }
        if rules_kept.insert(game.head.rules.clone()) {
            new.put(Table::new("rules"), &game.head.rules, &game.rules)?;
        }
        for (number, event) in game.events.iter().enumerate() {
            new.put(Table::new("move"), format!("{id}#{number:06}"), event)?;
        }
        for (number, entry) in game.history.iter().enumerate() {
            new.put(Table::new("history"), format!("{id}#{number:06}"), entry)?;
        }
    }
    rated.sort_by_key(|game| game.at);
    for (number, game) in (1u64..).zip(&rated) {
        new.put(Table::new("rated"), format!("{number:010}"), game)?;
    }
    new.put(COUNTERS, "rated", &(rated.len() as u64))
}

fn rated_game(game: &ConvertedGame) -> Option<RatedGame> {
    if !game.head.rated {
        return None;
    }
    let (ending, at) = (game.head.ending()?, game.head.ended?);
    let (pool, players) = (Pool::of(&game.rules), game.head.players);
    Some(RatedGame { game: game.head.id.clone(), pool, players, ending, at, counts_idle_time: false })
}

/// A game that cannot be read keeps its old record. A wake-up that is due at once makes the club stop it, and say so.
fn leave_to_be_stopped(
    old: &Reader,
    new: &mut Builder,
    id: &str,
    json: &str,
    tournament: Option<Entrance>,
) -> Result<()> {
    #[derive(Deserialize)]
    struct Seats {
        players: [PlayerId; 2],
    }
    let Ok(id) = id.parse::<GameId>() else { return Ok(()) };
    let mut players = [PlayerId::COMPUTER; 2];
    match serde_json::from_str::<Seats>(json) {
        Ok(seats) => players = seats.players,
        Err(_) => {
            let mut seats = players.iter_mut();
            for entry in old.readable(Table::<GameId>::new("playing")) {
                let (key, game) = entry?;
                let player = key.split('/').next().and_then(|number| number.parse().ok());
                if game == id
                    && let (Some(seat), Some(player)) = (seats.next(), player)
                {
                    *seat = PlayerId(player);
                }
            }
        }
    }
    tracing::error!(game = %id, "the game's record cannot be read, and is carried over as it is");
    new.put(Table::new("running"), &id, &Running { players, tournament })?;
    let key = format!("000000000000/game/{id}");
    if old.json(&format!("wake/{key}"))?.is_none() {
        new.put(Table::new("wake"), key, &Wake::Game(id))?;
    }
    Ok(())
}

pub(super) fn find(old: &Reader, id: &GameId) -> Result<Option<ConvertedGame>> {
    Ok(old.json(&OLD_GAMES.key(id))?.and_then(|json| convert(old, &json)))
}

fn convert(old: &Reader, json: &str) -> Option<ConvertedGame> {
    let game = OLD_GAMES.decode(json).ok()?;
    let mut mails = Mails { play: &game.game, turn: 0, used: 0 };
    let (mut events, mut history) = (Vec::new(), Vec::new());
    let mut told_of_end = None;
    for OldEntry { at, what } in game.log {
        let what = match what {
            OldHappening::Tries { judged } => {
                events.extend(mails.next(at, judged));
                continue;
            }
            OldHappening::Refused { side, cause } => {
                json!({ "refused": { "side": side, "problem": { "recorded": { "cause": cause, "spellings": [] } } } })
            }
            OldHappening::Public(sentence) => {
                if sentence.starts_with("the game ended") {
                    told_of_end.get_or_insert(at);
                }
                match deed_naming_a_player(old, &sentence, game.players) {
                    Some(deed) => json!({ "moderator": deed }),
                    None => json!({ "recorded": sentence }),
                }
            }
        };
        history.push(json!({ "at": at, "moves": events.len(), "what": what }));
    }
    // The log tells of every try, but the moves do not depend on that.
    events.extend(std::iter::from_fn(|| mails.next(game.started, usize::MAX)));

    let OldPlay { rules, start, ending, .. } = game.game;
    let mut sealed = SealedGame::resume(rules.clone(), &start).ok()?;
    for event in &events {
        sealed.follow(event).ok()?;
    }
    if let Some(ending) = ending {
        sealed.end(ending);
    }
    let ended = ending.is_some().then(|| told_of_end.unwrap_or(game.started));
    let head = GameHead {
        origin: None,
        id: game.id,
        players: game.players,
        rules: digest([serde_json::to_vec(&rules).ok()?]),
        start,
        started: game.started,
        ended,
        untold: None,
        secret: 0,
        days_given: [0; 2],
        rated: game.rated,
        level: game.level,
        tournament: None,
        progress: sealed.progress(),
        clock: game.clock,
        offer: game.offer,
        offers_made: game.offers_made,
        held: game.held,
        moves: events.len() as u32,
        happenings: history.len() as u32,
        wake: game.wake,
    };
    Some(ConvertedGame { head, rules, events, history })
}

/// Deals a game's tries out to the mails that brought them.
struct Mails<'a> {
    play: &'a OldPlay,
    turn: usize,
    /// How many of that turn's tries have been dealt out.
    used: usize,
}

impl Mails<'_> {
    fn next(&mut self, at: Timestamp, judged: usize) -> Option<MoveEvent> {
        let turn = self.play.turns.get(self.turn)?;
        let tries: Vec<_> = turn.tries.iter().skip(self.used).take(judged).cloned().collect();
        if tries.is_empty() {
            return None;
        }
        self.used += tries.len();
        let then = if self.used < turn.tries.len() {
            Sequel::SameTurn
        } else if self.turn + 1 < self.play.turns.len() {
            (self.turn, self.used) = (self.turn + 1, 0);
            Sequel::NextTurn
        } else if self.play.ending.is_some_and(|ending| ending.reason.is_on_the_board()) {
            Sequel::GameOver
        } else {
            Sequel::SameTurn
        };
        Some(MoveEvent::new(at, turn.side, tries, then))
    }
}

/// The three sentences that held a name become facts, so that `forget me` reaches them.
pub(super) fn deed_naming_a_player(old: &Reader, sentence: &str, players: [PlayerId; 2]) -> Option<Deed> {
    let player = |name: &str| {
        let has_name = |id: &PlayerId| match old.get(Table::<Value>::new("player"), id) {
            Ok(Some(player)) => player["name"] == name,
            _ => *id == PlayerId::COMPUTER && name == "computer",
        };
        players.into_iter().find(has_name)
    };
    let words: Vec<&str> = sentence.strip_prefix("the moderator ")?.split(' ').collect();
    match words[..] {
        ["gave", name, days, _, "more"] => Some(Deed::Extended { player: player(name), days: days.parse().ok()? }),
        ["has", "banned", name] => Some(Deed::Banned(player(name))),
        ["has", "lifted", "the", "ban", "on", name] => Some(Deed::Unbanned(player(name))),
        _ => None,
    }
}
