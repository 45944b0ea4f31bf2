//! All that the site may show, read from the store. The pages get nothing else.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use lagmail_rules::{Ending, Rules, Side};

use super::lists;
use crate::club::context::{Stored, unless_damaged};
use crate::club::publicity::Publicity;
use crate::club::records::{games, naming, ratings};
use crate::club::tables::{CHALLENGES, HEADS, PLAYERS, RATED, SITE, STOPPED, TOLD, TOURNAMENTS};
use crate::club::tournaments;
use crate::config::Config;
use crate::model::{
    Broadcast, Entrance, FullName, GameHead, GameId, Name, Names, PlayerId, Pool, Rating, SeekRow, Setting, Standings,
    Tally, Tournament, TournamentRow, Transcript, digest, natural_key,
};
use crate::store::{Changes, Draft};

/// A game, as far as both its players know it.
pub struct Card {
    pub id: GameId,
    pub players: [PlayerId; 2],
    pub rules: Arc<Rules>,
    pub tournament: Option<Entrance>,
    pub state: CardState,
    /// It changes whenever anything that is shown of the game does.
    pub stamp: String,
}

#[derive(Clone, Copy)]
pub enum CardState {
    Running { number: u32, mover: Side },
    Over { ending: Ending, day: Date },
}

pub struct Member {
    pub id: PlayerId,
    pub short_name: Name,
    pub name: FullName,
    pub ratings: Vec<(Pool, Rating)>,
    pub first_rating: HashMap<Pool, i32>,
    /// Their rating after each game that is shown.
    pub curves: HashMap<Pool, Vec<(Date, i32)>>,
    /// Their rated games that are not shown.
    pub unlisted: Tally,
    pub takes_challenges: bool,
    /// Those under which they had a page.
    pub former_names: Vec<Name>,
}

pub struct PublicEvent {
    pub row: TournamentRow,
    pub standings: Standings,
    pub parent: Option<GameId>,
    pub is_paused: bool,
    /// With which the players who may be named came in.
    pub ratings: BTreeMap<PlayerId, i32>,
}

pub struct Public {
    db: Draft,
    /// Changes when the store is restored, after which games may go another way.
    pub edition: u32,
    /// Those who may be named.
    pub members: BTreeMap<PlayerId, Member>,
    /// The players of imported games who are no members.
    outsiders: HashMap<PlayerId, FullName>,
    /// In the order in which they ended.
    pub finished: Vec<Card>,
    /// By id.
    pub running: Vec<Card>,
    pub events: Vec<PublicEvent>,
    pub seeks: Vec<SeekRow>,
}

impl Public {
    pub(super) fn read(db: &Draft, config: &Config) -> Stored<Public> {
        let mut public = Public {
            db: db.clone(),
            edition: db.get(SITE, "")?.map_or(0, |site| site.edition),
            members: BTreeMap::new(),
            outsiders: HashMap::new(),
            finished: Vec::new(),
            running: Vec::new(),
            events: Vec::new(),
            seeks: unless_damaged(lists::seeks(db, config))?.unwrap_or_default(),
        };
        let zone = config.club.zone();
        public.read_members(config)?;
        public.read_events()?;
        public.read_games(Publicity::new(db, config), &zone)?;
        public.read_rated_games(&zone)?;
        public.seeks.retain(|seek| public.members.contains_key(&seek.from));
        Ok(public)
    }

    /// Whether those changes may show on the site.
    pub fn is_touched_by(changes: &Changes) -> bool {
        let of_games = changes.touches(HEADS) || changes.touches(STOPPED);
        let of_events = changes.touches(TOURNAMENTS) || changes.touches(CHALLENGES);
        of_games || of_events || changes.touches(PLAYERS) || changes.touches(TOLD)
    }

    fn read_members(&mut self, config: &Config) -> Stored {
        let seeds = ratings::Replay::new(&self.db)?;
        for entry in self.db.committed.readable(PLAYERS) {
            let (_, player) = entry?;
            if player.is_name_only {
                self.outsiders.insert(player.id, player.shown_name());
                continue;
            }
            let has_been_told = unless_damaged(naming::has_been_told(&self.db, player.id))? == Some(true);
            if has_been_told && naming::would_name(&player, config) {
                let ratings = unless_damaged(lists::ratings_of(&self.db, player.id))?.unwrap_or_default();
                let first_rating = Pool::BOTH.map(|pool| (pool, seeds.current(pool, player.id).rounded())).into();
                let member = Member {
                    id: player.id,
                    name: player.shown_name(),
                    takes_challenges: player.wants(Setting::Invitations),
                    short_name: player.name,
                    former_names: player.former_names,
                    ratings,
                    first_rating,
                    curves: HashMap::new(),
                    unlisted: Tally::default(),
                };
                self.members.insert(player.id, member);
            }
        }
        Ok(())
    }

    fn read_games(&mut self, mut publicity: Publicity, zone: &TimeZone) -> Stored {
        let stopped = games::ids(&self.db.committed, STOPPED)?;
        let (mut copies, mut finished) = (HashMap::new(), Vec::new());
        let titles: HashMap<_, _> =
            self.events.iter().map(|event| (event.row.id.clone(), event.row.title.clone())).collect();
        for entry in self.db.committed.readable(HEADS) {
            let (_, mut head) = entry?;
            // A game keeps the title that its event had when it began.
            if let Some(entrance) = &mut head.tournament
                && let Some(title) = titles.get(&entrance.tournament)
            {
                entrance.title.clone_from(title);
            }
            if !publicity.shows(&head) || stopped.contains(&head.id) {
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
            None => (CardState::Running { number, mover }, format!("{number} {mover}")),
            Some(ending) => {
                let day = head.ended.unwrap_or(head.started).to_zoned_datetime(zone.clone()).date();
                (CardState::Over { ending, day }, format!("{} {ending:?} {day}", head.moves))
            }
        };
        let [white, black] = head.players.map(|player| self.name(player).unwrap_or_default());
        // A page links to a member by their short name.
        let [whites_page, blacks_page] =
            head.players.map(|player| self.members.get(&player).map_or("", |member| member.short_name.as_str()));
        let event = head.tournament.as_ref().map(Entrance::event_name).unwrap_or_default();
        let stamp = digest([head.id.as_str(), &head.rules, &course, &event, white, black, whites_page, blacks_page]);
        Card { id: head.id, players: head.players, rules, tournament: head.tournament, state, stamp }
    }

    fn read_rated_games(&mut self, zone: &TimeZone) -> Stored {
        let shown: HashSet<&GameId> = self.finished.iter().map(|card| &card.id).collect();
        let mut replay = ratings::Replay::new(&self.db)?;
        for entry in self.db.committed.readable(RATED) {
            let (_, game) = entry?;
            let Some(after) = replay.add(&game) else { continue };
            if !shown.contains(&game.game) {
                for side in Side::BOTH {
                    if let Some(member) = self.members.get_mut(&game.players[side]) {
                        member.unlisted.add(side, game.ending);
                    }
                }
                continue;
            }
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
        for entry in self.db.committed.readable(TOURNAMENTS) {
            let (_, tournament) = entry?;
            let row = unless_damaged(tournaments::row(&self.db, &tournament))?;
            let standings = unless_damaged(tournaments::standings(&self.db, &tournament))?;
            if let (Some(row), Some(standings)) = (row, standings) {
                let Tournament { parent, paused: is_paused, mut ratings, .. } = tournament;
                // A rating would tell who a private player is.
                ratings.retain(|player, _| self.members.contains_key(player));
                self.events.push(PublicEvent { row, standings, parent, is_paused, ratings });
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
        self.members.get(&player).map(|member| &member.name).or(self.outsiders.get(&player)).map(FullName::as_str)
    }

    /// Those who are not to be named go by `unnamed`.
    pub fn names(&self, players: [PlayerId; 2], unnamed: &str) -> Names {
        let names = players.map(|player| FullName::given(self.name(player).unwrap_or(unnamed)));
        Arc::new(move |player| names[usize::from(player != players[0])].clone())
    }

    pub fn transcript(&self, card: &Card) -> Stored<Option<Transcript>> {
        let Some(mut transcript) = unless_damaged(lists::transcript(&self.db, &card.id))?.flatten() else {
            return Ok(None);
        };
        // A match's title may name its players.
        if let Some(origin) = &mut transcript.origin
            && card.players.iter().any(|&player| self.name(player).is_none())
        {
            origin.event = None;
        }
        Ok(Some(transcript))
    }

    pub fn broadcast(&self, card: &Card) -> Stored<Option<Broadcast>> {
        let sealed = games::get(&self.db, &card.id).and_then(|head| games::sealed(&self.db, &head));
        Ok(unless_damaged(sealed)?.and_then(|game| game.broadcast()))
    }
}
