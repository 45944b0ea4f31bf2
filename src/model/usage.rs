//! The commands as `help` shows them.

/// What a command means is the message `usage-KEYWORD`.
#[derive(Debug, PartialEq, Eq)]
pub struct Usage {
    pub topic: &'static str,
    pub example: &'static str,
}

impl Usage {
    pub fn keyword(&self) -> &'static str {
        self.example.split([' ', ':']).next().unwrap_or_default()
    }
}

const fn usage(topic: &'static str, example: &'static str) -> Usage {
    Usage { topic, example }
}

/// Each has the messages `topic-NAME`, a few words, and `topic-NAME-text`.
pub const TOPICS: [&str; 8] = ["moves", "game", "plans", "desk", "challenges", "tournaments", "club", "settings"];

/// The words that each language has others for, in the message `command-WORD`.
pub const TRANSLATED: [&str; 29] = [
    "status",
    "draw",
    "resign",
    "say",
    "preview",
    "note",
    "replay",
    "review",
    "rematch",
    "desk",
    "games",
    "challenge",
    "computer",
    "accept",
    "decline",
    "confirm",
    "rules",
    "tournaments",
    "join",
    "withdraw",
    "standings",
    "ratings",
    "players",
    "history",
    "language",
    "notation",
    "help",
    "then",
    "or",
];

/// Every command. The parser knows no keyword that is not here.
pub const USAGE: &[Usage] = &[
    usage("game", "status"),
    usage("game", "draw"),
    usage("game", "resign"),
    usage("game", "say: good luck"),
    usage("game", "preview: e2-e4, d2-d4"),
    usage("game", "note: watch the long diagonal"),
    usage("game", "give 2 days"),
    usage("game", "abort"),
    usage("game", "replay"),
    usage("game", "review"),
    usage("game", "rematch"),
    usage("plans", "next: e2-e4, d2-d4"),
    usage("plans", "if e7-e5: Ng1-f3"),
    usage("plans", "plan"),
    usage("desk", "desk"),
    usage("desk", "receipts off"),
    usage("desk", "games"),
    usage("challenges", "challenge friend@example.net lag 2 as white"),
    usage("challenges", "accept"),
    usage("challenges", "decline"),
    usage("challenges", "seek third runner"),
    usage("challenges", "seeks"),
    usage("challenges", "cancel"),
    usage("challenges", "rules lines of relay"),
    usage("tournaments", "tournaments"),
    usage("tournaments", "join spring"),
    usage("tournaments", "withdraw spring"),
    usage("tournaments", "standings"),
    usage("club", "ratings"),
    usage("club", "players"),
    usage("club", "profile ada"),
    usage("club", "history"),
    usage("club", "pgn"),
    usage("club", "moderator: please stop my clock"),
    usage("settings", "leave 5 days"),
    usage("settings", "back"),
    usage("settings", "name Ada"),
    usage("settings", "timezone Europe/Berlin"),
    usage("settings", "language de"),
    usage("settings", "notation de"),
    usage("settings", "careful on"),
    usage("settings", "plain"),
    usage("settings", "html"),
    usage("settings", "address new@example.org"),
    usage("settings", "announcements off"),
    usage("settings", "private"),
    usage("settings", "public"),
    usage("settings", "stop"),
    usage("settings", "start"),
    usage("settings", "forget me"),
    usage("settings", "confirm"),
    usage("settings", "help"),
];
