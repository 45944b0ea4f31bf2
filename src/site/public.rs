//! All that the site may show, read from the store. The pages get nothing else.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use lagmail_rules::{Ending, Rules, Side};

use crate::club::players::ratings;
use crate::club::{Stored, challenges, games, listings, naming, players, publicity, tournaments};
use crate::config::Config;
use crate::model::{
    Broadcast, Entrance, GameHead, GameId, Name, Names, PlayerId, Pool, Rating, SeekRow, Standings, TournamentRow,
    Transcript, digest, natural_key,
};
use crate::store::{Changes, Draft, Reader};

/// A game, as far as both its players know it.
pub(super) struct Card {
    pub id: GameId,
    pub players: [PlayerId; 2],
    pub rules: Arc<Rules>,
    pub tournament: Option<Entrance>,
    pub state: State,
    /// It changes whenever anything that is shown of the game does.
    pub stamp: String,
}

#[derive(Clone, Copy)]
pub(super) enum State {
    Running { number: u32, mover: Side },
    Over { ending: Ending, day: Date },
}

pub(super) struct Member {
    pub id: PlayerId,
    pub name: Name,
    pub ratings: Vec<(Pool, Rating)>,
    /// Their rating after each game that is shown.
    pub curves: HashMap<Pool, Vec<(Date, i32)>>,
}

pub(super) struct Event {
    pub row: TournamentRow,
    pub standings: Standings,
    pub parent: Option<GameId>,
}

pub(super) struct Public {
    db: Draft,
    /// Changes when the store is restored, after which games may go another way.
    pub edition: u32,
    /// Those who may be named.
    pub members: BTreeMap<PlayerId, Member>,
    /// In the order in which they ended.
    pub finished: Vec<Card>,
    /// By id.
    pub running: Vec<Card>,
    pub events: Vec<Event>,
    pub seeks: Vec<SeekRow>,
}

pub fn reads_any_of(changes: &Changes) -> bool {
    let of_games = changes.touches(games::HEADS) || changes.touches(games::STOPPED);
    let of_events = changes.touches(tournaments::TOURNAMENTS) || changes.touches(challenges::CHALLENGES);
    of_games || of_events || changes.touches(players::PLAYERS) || changes.touches(naming::TOLD)
}

/// A record that cannot be read is left off the site.
fn unless_damaged<T>(read: Stored<T>) -> Stored<Option<T>> {
    match read {
        Err(error) if error.is_local() => Ok(None),
        other => other.map(Some),
    }
}

impl Public {
    pub fn read(store: &Reader, config: &Config) -> Stored<Public> {
        let db = Draft::new(store);
        let edition = db.get(naming::SITE, "")?.map_or(0, |site| site.edition);
        let (members, finished, running, events, seeks) = Default::default();
        let mut public = Public { db, edition, members, finished, running, events, seeks };
        let zone = config.club.zone();
        let withheld = public.read_members(config)?;
        public.read_games(&withheld, &zone)?;
        public.read_curves(&zone)?;
        public.read_events()?;
        public.seeks = unless_damaged(listings::seeks(&public.db, config))?.unwrap_or_default();
        public.seeks.retain(|seek| public.members.contains_key(&seek.from));
        Ok(public)
    }

    /// Returns for each player whether their casual games stay off the site.
    fn read_members(&mut self, config: &Config) -> Stored<HashMap<PlayerId, bool>> {
        let mut withheld = HashMap::from([(PlayerId::COMPUTER, false)]);
        for entry in self.db.committed.readable(players::PLAYERS) {
            let (_, player) = entry?;
            let withholds = publicity::withholds_games(&player, config);
            withheld.insert(player.id, withholds);
            if !withholds
                && player.established
                && unless_damaged(naming::has_been_told(&self.db, player.id))? == Some(true)
            {
                let ratings = unless_damaged(listings::ratings_of(&self.db, player.id))?.unwrap_or_default();
                let member = Member { id: player.id, name: player.name, ratings, curves: HashMap::new() };
                self.members.insert(player.id, member);
            }
        }
        Ok(withheld)
    }

    fn read_games(&mut self, withheld: &HashMap<PlayerId, bool>, zone: &TimeZone) -> Stored {
        let stopped = games::ids(&self.db.committed, games::STOPPED)?;
        let (mut copies, mut finished) = (HashMap::new(), Vec::new());
        for entry in self.db.committed.readable(games::HEADS) {
            let (_, head) = entry?;
            if !publicity::is_public(&head, |player| withheld.get(&player) != Some(&false))
                || stopped.contains(&head.id)
            {
                continue;
            }
            if !copies.contains_key(&head.rules) {
                copies.insert(head.rules.clone(), unless_damaged(games::rules(&self.db, &head))?.map(Arc::new));
            }
            let Some(rules) = copies[&head.rules].clone() else { continue };
            match head.ending() {
                Some(_) => finished.push((head.ended, self.card(head, rules, zone))),
                None => self.running.push(self.card(head, rules, zone)),
            }
        }
        finished.sort_by_key(|(ended, _)| *ended);
        self.finished = finished.into_iter().map(|(_, card)| card).collect();
        self.running.sort_by_cached_key(|card| natural_key(card.id.as_str()));
        Ok(())
    }

    fn card(&self, head: GameHead, rules: Arc<Rules>, zone: &TimeZone) -> Card {
        let (number, mover) = (head.progress.number, head.progress.side);
        let (state, course) = match head.ending() {
            // The count of move events would tell of a mail in mid-turn.
            None => (State::Running { number, mover }, format!("{number} {mover}")),
            Some(ending) => {
                let day = head.ended.unwrap_or(head.started).to_zoned_datetime(zone.clone()).date();
                (State::Over { ending, day }, format!("{} {ending:?} {day}", head.moves))
            }
        };
        let [white, black] = head.players.map(|player| self.name(player).unwrap_or_default());
        let stamp = digest([head.id.as_str(), &head.rules, &course, white, black]);
        Card { id: head.id, players: head.players, rules, tournament: head.tournament, state, stamp }
    }

    fn read_curves(&mut self, zone: &TimeZone) -> Stored {
        let shown: HashSet<&GameId> = self.finished.iter().map(|card| &card.id).collect();
        let mut replay = ratings::Replay::default();
        for entry in self.db.committed.readable(ratings::RATED) {
            let (_, game) = entry?;
            let Some(after) = replay.add(&game).filter(|_| shown.contains(&game.game)) else { continue };
            let day = game.at.to_zoned_datetime(zone.clone()).date();
            for rating in after {
                if let Some(member) = self.members.get_mut(&rating.player) {
                    member.curves.entry(game.pool).or_default().push((day, rating.rounded()));
                }
            }
        }
        Ok(())
    }

    fn read_events(&mut self) -> Stored {
        for entry in self.db.committed.readable(tournaments::TOURNAMENTS) {
            let (_, tournament) = entry?;
            let row = unless_damaged(tournaments::row(&self.db, &tournament))?;
            let standings = unless_damaged(tournaments::standings(&self.db, &tournament))?;
            if let (Some(row), Some(standings)) = (row, standings) {
                self.events.push(Event { row, standings, parent: tournament.parent });
            }
        }
        self.events.sort_by_cached_key(|event| natural_key(event.row.id.as_str()));
        Ok(())
    }

    /// `None` for a player who is not to be named.
    pub fn name(&self, player: PlayerId) -> Option<&str> {
        if player == PlayerId::COMPUTER {
            return Some(Name::COMPUTER);
        }
        self.members.get(&player).map(|member| member.name.as_str())
    }

    /// Those who are not to be named go by `unnamed`.
    pub fn names(&self, players: [PlayerId; 2], unnamed: &str) -> Names {
        let names = players.map(|player| Name::given(self.name(player).unwrap_or(unnamed)));
        Arc::new(move |player| names[usize::from(player != players[0])].clone())
    }

    pub fn transcript(&self, card: &Card) -> Stored<Option<Transcript>> {
        Ok(unless_damaged(listings::transcript(&self.db, &card.id))?.flatten())
    }

    pub fn broadcast(&self, card: &Card) -> Stored<Option<Broadcast>> {
        let sealed = games::get(&self.db, &card.id).and_then(|head| games::sealed(&self.db, &head));
        Ok(unless_damaged(sealed)?.and_then(|game| game.broadcast()))
    }
}
