//! Notices that need no other record.

use jiff::Timestamp;
use lagmail_rules::{Ending, Letters, Level, Side, Variant};
use serde::{Deserialize, Serialize};

use crate::model::{
    Address, Complaint, Deed, Format, FullName, GameId, Language, MailedOrder, Name, OrderOutcome, PlayerId, Setting,
    Terms, TermsSummary, Title, Verbatim, is_default,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubNotice {
    Problem(Complaint),
    Confirm(Vec<Asked>),
    /// `side` is the one that the invited player gets.
    Invitation {
        from: PlayerId,
        address: Option<Address>,
        terms: Terms,
        side: Side,
        expires: Timestamp,
        #[serde(default, skip_serializing_if = "is_default")]
        words: Option<String>,
    },
    Challenged {
        opponent: PlayerId,
        terms: TermsSummary,
        side: Side,
        days: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        words: Option<String>,
    },
    SeekOpen {
        terms: TermsSummary,
        days: u16,
    },
    ChallengeDeclined(PlayerId),
    /// A seek has no opponent.
    ChallengeExpired {
        opponent: Option<PlayerId>,
        terms: TermsSummary,
    },
    Help,
    /// A command, by its keyword.
    HelpOn(String),
    Welcome,
    Variants,
    Rules(Variant),
    /// How a lag or a turn order works.
    Lesson(lagmail_rules::Rules),
    Piece {
        variant: Variant,
        kind: lagmail_rules::Kind,
    },
    /// The requests of one mail.
    Done(Vec<Done>),
    /// The ban was imposed, or lifted.
    Banned(bool),
    /// The game began after the backup that was restored.
    GameLost {
        game: GameId,
        backup: Timestamp,
    },
    /// The moderator ended a game whose moves cannot be read.
    StoppedGameEnded {
        game: GameId,
        ending: Ending,
    },
    /// What the moderator did to the player's own record.
    Deed(Deed),
    Tournament {
        id: GameId,
        #[serde(default, skip_serializing_if = "is_default")]
        title: Option<Title>,
        news: TournamentNews,
    },
    /// A player's words for the moderator. Without a token, anyone could have sent them.
    ToModerator {
        from: PlayerId,
        address: Option<Address>,
        game: Option<GameId>,
        text: String,
        has_token: bool,
    },
    /// A moderator's answer to such words.
    FromModerator(String),
    /// Someone whom a closed club does not admit asks for a place.
    Application {
        address: Address,
        text: String,
    },
    /// The moderator has made the reader a member, under that short name.
    Admitted(Name),
    ConfirmOrders {
        asked: Vec<MailedOrder>,
        refused: Vec<OrderOutcome>,
    },
    Orders(Vec<OrderOutcome>),
    /// The club now has a public site, on which the player will be named so many days after this mail.
    Site {
        days: u16,
    },
    Alert(Alert),
    Verbatim(Verbatim),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentNews {
    Entered {
        starts: Option<Timestamp>,
    },
    /// So many more players are needed for the next section.
    Waiting {
        missing: usize,
    },
    EnteredLate,
    Withdrawn,
    /// They left a round robin so early that they are out of its table.
    Annulled,
    /// They have forfeited a game, and are asked whether they play on.
    RollCall,
    PlaysOn,
    Bye {
        round: u32,
        is_wanted: bool,
    },
    /// That round could not be paired without them.
    ByeRefused {
        round: u32,
    },
    /// A knockout's match was tied, and gets two more games.
    ExtraPair,
    /// Both players forfeited all games of their match, and are out.
    MatchDeserted,
    MatchOver {
        opponent: PlayerId,
        is_won: bool,
    },
    Paused,
    Resumed,
    Aborted,
    /// For the moderator.
    PlayerWithdrew(PlayerId),
}

/// A request, as far as it may be repeated: a stranger is never sent a word that a forger could have chosen.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asked {
    Challenge {
        opponent: Option<String>,
        terms: TermsSummary,
        side: Option<Side>,
        #[serde(default, skip_serializing_if = "is_default")]
        words: Option<String>,
        /// The computer's.
        #[serde(default, skip_serializing_if = "is_default")]
        level: Option<Level>,
    },
    Seek {
        terms: TermsSummary,
        side: Option<Side>,
    },
    Cancel,
    Name(Option<Name>),
    FullName(Option<FullName>),
    NoFullName,
    Timezone(String),
    Language(Language),
    Notation(Letters),
    Format(Format),
    Leave(u32),
    LeaveFrom {
        days: u32,
        from: Timestamp,
    },
    LeaveUntil(Timestamp),
    CancelOne,
    DailyDesk(Option<u8>),
    Back,
    Address(Option<Address>),
    MoveHere,
    Alias(Option<Address>),
    Merge(Address),
    MergeInto(PlayerId),
    Join(GameId),
    Withdraw(GameId),
    Bye {
        tournament: GameId,
        round: u32,
        is_wanted: bool,
    },
    Set(Setting, bool),
    Forget,
}

/// A request that was carried out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Done {
    Renamed(Name),
    /// With what the player is now shown as.
    FullName(FullName),
    PassedToPlayer {
        to: PlayerId,
        text: String,
    },
    Applied,
    Timezone(String),
    Language(Language),
    Notation(Letters),
    Format(Format),
    OnLeave {
        until: Timestamp,
        days_left: u32,
    },
    Back {
        unused_days: u32,
    },
    MoveProposed(Address),
    Moved,
    /// So many due notices were not sent again.
    LeftOut(usize),
    AliasAdded(Address),
    Forgotten,
    InvitationDeclined,
    Withdrawn(usize),
    /// With the words, where they may be repeated.
    PassedToModerator(Option<String>),
    /// What we had asked about is not done.
    Dismissed,
    Set(Setting, bool),
    DailyDesk(Option<u8>),
    LeaveBooked {
        from: Timestamp,
        until: Timestamp,
        /// Every booking that now stands.
        #[serde(default)]
        all: Vec<Period>,
    },
    /// With the bookings that are left.
    LeaveCancelled(Vec<Period>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Period {
    pub from: Timestamp,
    pub until: Timestamp,
}

/// What the moderator is told.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alert {
    /// The clock is held for that many days, or no longer held after too many bounces.
    Bounce {
        game: GameId,
        player: PlayerId,
        address: Option<Address>,
        held_days: Option<u16>,
    },
    /// `cause` is what a server or the system said.
    Trouble {
        part: ServicePart,
        cause: String,
    },
    GameStopped(GameId),
}

/// A part of the service that can be in trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ServicePart {
    Inbox,
    Outbox,
    Disk,
    /// Single mails that cannot be fetched.
    Fetching,
    Quota,
    Backup,
    Config,
    Games,
    Site,
}

impl std::fmt::Display for ServicePart {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(f)
    }
}
