//! What happened in a game besides its moves.

use jiff::Timestamp;
use lagmail_rules::{Ending, Side};
use serde::{Deserialize, Serialize};

use crate::model::{MailKind, PlayerId, Problem, Verbatim};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LogEntry {
    /// For a mail, when the server received it.
    pub at: Timestamp,
    /// How many move events came before it.
    pub moves: u32,
    pub what: Happening,
    /// The moderator's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    OfferedDraw(Side),
    DeclinedDraw(Side),
    GaveTime {
        by: Side,
        days: u16,
    },
    Ended(Ending),
    Moderator(Deed),
    Restored(Timestamp),
    /// A turn notice bounced, and the clock was held unless that had happened too often.
    Bounced {
        side: Side,
        held: bool,
    },
    /// A mail that was not carried out, of which the opponent knows nothing.
    Refused {
        side: Side,
        problem: Problem,
    },
    Verbatim(Verbatim),
}

impl Happening {
    /// Whether only one side knows of it.
    pub fn is_secret(&self) -> bool {
        match self {
            Happening::Refused { .. } => true,
            Happening::Verbatim(verbatim) => verbatim.kind == MailKind::Problem,
            _ => false,
        }
    }
}

/// What the moderator did. A player is `None` where it is no longer known who they were.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Paused,
    Resumed,
    Extended {
        player: Option<PlayerId>,
        days: u16,
    },
    Banned(Option<PlayerId>),
    Unbanned(Option<PlayerId>),
    Revealed,
    RevealedOutbox,
    RevealedTrace,
    EndedGame,
    Resent,
    DroppedMail(PlayerId),
    Corrected {
        from: Ending,
        to: Ending,
    },
    Reopened,
    ChangedAddress(PlayerId),
    Renamed(PlayerId),
    /// Another record was joined to this player's.
    Merged(PlayerId),
    Entered(PlayerId),
    Withdrew(PlayerId),
    AbortedTournament,
    Announced,
    Started,
    RetriedMail,
    /// Of somebody who need not be a player.
    DroppedSomeMail,
    PausedPlayer(PlayerId),
    ResumedPlayer(PlayerId),
    Admitted(PlayerId),
    Forgot,
    ImportedMembers,
    ImportedGames,
}

impl Deed {
    /// Whom it was done to.
    pub fn player(&self) -> Option<PlayerId> {
        use Deed::*;
        match *self {
            Extended { player, .. } | Banned(player) | Unbanned(player) => player,
            DroppedMail(player)
            | ChangedAddress(player)
            | Renamed(player)
            | Merged(player)
            | Entered(player)
            | PausedPlayer(player)
            | ResumedPlayer(player)
            | Admitted(player)
            | Withdrew(player) => Some(player),
            Paused
            | Resumed
            | Revealed
            | RevealedOutbox
            | RevealedTrace
            | EndedGame
            | Resent
            | Corrected { .. }
            | Reopened
            | AbortedTournament
            | Started
            | RetriedMail
            | DroppedSomeMail
            | Forgot
            | ImportedMembers
            | ImportedGames
            | Announced => None,
        }
    }
}
