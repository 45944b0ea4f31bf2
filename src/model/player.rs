//! A player's record, and their settings.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Address, ClubTime, FullName, Name, PlayerId, Style, is_default};

/// What a player can turn on and off. Each has the messages `asked-NAME` and `done-NAME`, which take `$wanted`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setting {
    Announcements,
    /// Every list of theirs is previewed.
    Careful,
    Invitations,
    /// Their name and casual games stay off the site.
    Private,
    /// They get a receipt even if it only says "accepted".
    Receipts,
}

impl Setting {
    fn is_on_by_default(self) -> bool {
        matches!(self, Setting::Announcements | Setting::Invitations | Setting::Receipts)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub full_name: Option<FullName>,
    /// Short names under which the site has shown them, the latest last. Their old pages lead to the new one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_names: Vec<Name>,
    /// They are only a name in imported games.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_name_only: bool,
    /// The computer, forgotten players and those who are only a name have none.
    pub address: Option<Address>,
    pub aliases: Vec<Address>,
    /// No longer theirs, and kept only so that `forget me` can erase them everywhere.
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_addresses: Vec<Address>,
    /// They have answered one of our mails, or the moderator paired them. Until then they are a stranger.
    pub established: bool,
    /// The moderator has let them in, so the config need not list them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_admitted: bool,
    /// The club knows them only from a team, which may be another club's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_guest: bool,
    /// The moderator has stopped all their clocks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_paused: bool,
    #[serde(flatten)]
    pub style: Style,
    /// The settings that they have changed from the default.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed_settings: BTreeSet<Setting>,
    /// By the moderator's order. Ask `Config::bans_player`, which knows of the config's bans too.
    pub banned: bool,
    pub leave_until: Option<ClubTime>,
    pub leave_taken: LeaveTaken,
    /// When a mail of theirs was last taken for automatic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_ignored: Option<Timestamp>,
    /// The digests of lines in their signature that would otherwise raise a doubt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub footers: Vec<String>,
    /// The hour of their daily desk, in their own zone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub desk_hour: Option<u8>,
    /// When that is next due.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next_desk: Option<ClubTime>,
    /// The earliest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub booked_leave: Vec<BookedLeave>,
    /// Mail to them has bounced, and they have completed no turn since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_bouncing: bool,
    /// The player who has taken over all that was theirs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub merged_into: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LeaveTaken {
    pub year: i16,
    pub days: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BookedLeave {
    /// By the wall clock: an outage does not put off anybody's journey.
    pub from: Timestamp,
    pub days: u32,
}

impl Player {
    pub fn new(id: PlayerId, name: Name, address: Option<Address>) -> Player {
        Player {
            id,
            name,
            full_name: None,
            former_names: Vec::new(),
            is_name_only: false,
            is_admitted: false,
            is_guest: false,
            is_paused: false,
            address,
            aliases: Vec::new(),
            former_addresses: Vec::new(),
            established: false,
            style: Style::default(),
            changed_settings: BTreeSet::new(),
            banned: false,
            leave_until: None,
            leave_taken: LeaveTaken::default(),
            last_ignored: None,
            footers: Vec::new(),
            desk_hour: None,
            next_desk: None,
            booked_leave: Vec::new(),
            is_bouncing: false,
            merged_into: None,
        }
    }

    pub fn shown_name(&self) -> FullName {
        self.full_name.clone().unwrap_or_else(|| self.name.clone().into())
    }

    /// This is true of the computer too, and of a record that has been merged into another.
    pub fn is_forgotten(&self) -> bool {
        self.address.is_none() && !self.is_name_only
    }

    pub fn wants(&self, setting: Setting) -> bool {
        setting.is_on_by_default() != self.changed_settings.contains(&setting)
    }

    pub fn set(&mut self, setting: Setting, wanted: bool) {
        if wanted == setting.is_on_by_default() {
            self.changed_settings.remove(&setting);
        } else {
            self.changed_settings.insert(setting);
        }
    }

    pub fn addresses(&self) -> impl Iterator<Item = &Address> {
        self.address.iter().chain(&self.aliases)
    }

    pub fn has_address(&self, address: &Address) -> bool {
        self.addresses().any(|own| own == address)
    }
}

/// What players have asked for that a restore must not undo. It holds no name and no address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wishes {
    pub private: BTreeSet<PlayerId>,
    pub forgotten: BTreeSet<PlayerId>,
    /// Who has been merged into whom. A wish of the one who stayed holds for both.
    pub merged: BTreeMap<PlayerId, PlayerId>,
}

impl Wishes {
    /// Takes note of a player's record as it now is.
    pub fn note(&mut self, player: &Player) {
        if let Some(successor) = player.merged_into {
            self.merged.insert(player.id, successor);
        } else if player.is_forgotten() {
            self.forgotten.insert(player.id);
        } else {
            self.merged.remove(&player.id);
            if player.wants(Setting::Private) {
                self.private.insert(player.id);
            } else {
                self.private.remove(&player.id);
            }
        }
    }

    /// Those players, and all who have been merged into one of them.
    pub fn with_predecessors(&self, players: &BTreeSet<PlayerId>) -> BTreeSet<PlayerId> {
        let mut all = players.clone();
        for &first in self.merged.keys() {
            let successors = std::iter::successors(Some(first), |player| self.merged.get(player).copied());
            if successors.take(self.merged.len() + 1).any(|player| players.contains(&player)) {
                all.insert(first);
            }
        }
        all
    }
}
