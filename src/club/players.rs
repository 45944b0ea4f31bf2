//! The register of players: their names and addresses.

use lagmail_rules::{Ending, Reason};

use super::{Acted, Club, Stored, require};
use crate::model::{Address, Info, Name, Player, PlayerId, Problem, Topic, USAGE};
use crate::store::Draft;
use crate::store::tables::{ADDRESSES, NAMES, PLAYERS};

const RESERVED: &[&str] = &[
    Name::COMPUTER,
    "moderator",
    "admin",
    "administrator",
    "arbiter",
    "lagmail",
    "postmaster",
    "operator",
    "me",
    "you",
    "anyone",
    "nobody",
    "yes",
    "then",
    "or",
    "promote",
    "push",
];
/// How the names of forgotten players begin.
const FORMER: &str = "former-";

pub(super) fn load(db: &Draft, id: PlayerId) -> Stored<Player> {
    if id == PlayerId::COMPUTER { Ok(Player::new(id, Name::given(Name::COMPUTER), None)) } else { db.need(PLAYERS, id) }
}

impl Club<'_> {
    pub(super) fn player(&self, id: PlayerId) -> Stored<Player> {
        load(&self.db, id)
    }

    pub(super) fn player_at(&self, address: &Address) -> Stored<Option<Player>> {
        self.db.get(ADDRESSES, address)?.map(|id| self.player(id)).transpose()
    }

    pub(super) fn player_named(&self, name: &str) -> Stored<Option<Player>> {
        self.db.get(NAMES, name.to_ascii_lowercase())?.map(|id| self.player(id)).transpose()
    }

    pub(super) fn save_player(&mut self, player: &Player) -> Stored<()> {
        self.db.put(PLAYERS, player.id, player)
    }

    /// The player at an address. A newcomer is named after the first word of it.
    pub(super) fn enrol(&mut self, address: &Address) -> Stored<Player> {
        if let Some(player) = self.player_at(address)? {
            return Ok(player);
        }
        self.meta.players += 1;
        let id = PlayerId(self.meta.players);
        let stem: String = address.local_part().chars().take_while(char::is_ascii_alphanumeric).take(14).collect();
        let stem = stem.parse::<Name>().map_or("player".to_owned(), |name| name.to_string());
        let mut name = Name::given(&stem);
        // Numbers start small, and give up on that before a common stem makes the search long.
        let mut numbers = (2..10).chain(id.0.max(10)..);
        while !self.is_free(&name, id)? {
            name = Name::given(format!("{stem}{}", numbers.next().unwrap_or_default()));
        }
        let player = Player::new(id, name, Some(address.clone()));
        self.db.put(ADDRESSES, address, &id)?;
        self.db.put(NAMES, player.name.key(), &id)?;
        self.save_player(&player).map(|()| player)
    }

    pub(super) fn establish(&mut self, mut player: Player) -> Stored<PlayerId> {
        if !player.established {
            player.established = true;
            self.save_player(&player)?;
        }
        Ok(player.id)
    }

    fn is_free(&self, name: &Name, asker: PlayerId) -> Stored<bool> {
        let key = name.key();
        let reserved = RESERVED.contains(&key.as_str())
            || key.starts_with(FORMER)
            || USAGE.iter().any(|usage| usage.keyword() == key)
            || self.config.catalog.knows_word(&key);
        Ok(!reserved && self.db.get(NAMES, key)?.is_none_or(|owner| owner == asker))
    }

    pub(super) fn rename(&mut self, player: &mut Player, name: &str) -> Acted {
        let name: Name = name.parse().map_err(|why| Problem::BadName(name.to_owned(), why))?;
        require(self.is_free(&name, player.id)?, Problem::NameTaken(name.clone()))?;
        self.db.delete(NAMES, player.name.key());
        self.db.put(NAMES, name.key(), &player.id)?;
        player.name = name;
        Ok(())
    }

    /// Checks that an address can become this player's.
    pub(super) fn check_claim(&self, player: &Player, address: &Address) -> Acted {
        require(*address != self.config.address && !self.config.club.bans(address), Problem::NotAdmitted)?;
        let owner = self.player_at(address)?;
        require(
            owner.is_none_or(|owner| owner.id == player.id || !owner.established && !owner.banned),
            Problem::AddressTaken,
        )
    }

    pub(super) fn add_address(&mut self, player: &mut Player, address: Address, as_main: bool) -> Acted {
        self.check_claim(player, &address)?;
        if let Some(stranger) = self.player_at(&address)?.filter(|other| other.id != player.id) {
            self.erase(stranger)?;
        }
        self.db.put(ADDRESSES, &address, &player.id)?;
        let displaced = if as_main { player.address.replace(address) } else { Some(address) };
        player.aliases.extend(displaced.filter(|alias| !player.aliases.contains(alias)));
        player.aliases.retain(|alias| Some(alias) != player.address.as_ref());
        Ok(())
    }

    pub(super) fn forget(&mut self, player: Player) -> Stored<()> {
        let farewell = "Your name, addresses and ratings are erased. Your finished games stay, under a number.";
        self.inform(&player, Info::new(Topic::Done, "you are forgotten").saying(farewell))?;
        self.erase(player)
    }

    fn erase(&mut self, player: Player) -> Stored<()> {
        self.withdraw_all(player.id)?;
        player.addresses().for_each(|address| self.db.delete(ADDRESSES, address));
        self.db.delete(NAMES, player.name.key());
        self.save_player(&Player::new(player.id, Name::given(format!("{FORMER}{}", player.id)), None))?;
        for record in self.running_games(player.id)? {
            let winner = !record.side_of(player.id);
            self.end_game(record, Ending::win(winner, Reason::Resignation))?;
        }
        self.erase_ratings(player.id);
        Ok(())
    }
}
