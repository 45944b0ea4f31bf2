//! The kinds of mail, as `X-Lagmail-Kind` names them.

use std::fmt;

use lagmail_rules::{Ending, Reason};
use serde::{Deserialize, Serialize};

use super::{ClubNotice, EndNotice, List, News, Notice, SeatNotice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Turn,
    Start,
    Status,
    Receipt,
    Problem,
    Result,
    Aborted,
    Replay,
    Review,
    Confirm,
    Invitation,
    Help,
    Rules,
    Done,
    Draw,
    Message,
    Moderator,
    Challenge,
    Games,
    Seeks,
    Ratings,
    Standings,
    Tournament,
    Desk,
    Clock,
    Players,
    Pairings,
    Announcement,
    Site,
    Alert,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl Kind {
    fn of_ending(ending: Ending) -> Kind {
        if ending.reason == Reason::Aborted { Kind::Aborted } else { Kind::Result }
    }
}

impl Notice {
    /// As the moderator sees it, who must not learn how a plan's tries fared.
    pub fn listed_kind(&self) -> Kind {
        if matches!(self, Notice::Seat { at, .. } if at.begins_turn) { Kind::Turn } else { self.kind() }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Notice::Seat { notice, .. } => notice.kind(),
            Notice::Finished { notice: EndNotice::Result { ending, .. }, .. } => Kind::of_ending(*ending),
            Notice::Finished { notice: EndNotice::Corrected { .. }, .. } => Kind::Result,
            Notice::Finished { notice: EndNotice::Replay, .. } => Kind::Replay,
            Notice::Finished { notice: EndNotice::Review, .. } => Kind::Review,
            Notice::Bundle(bundle) => bundle.kind(),
            Notice::List(List::Players | List::Profile(_)) => Kind::Players,
            Notice::List(List::Games | List::History | List::Pgn(_)) => Kind::Games,
            Notice::List(List::Seeks) => Kind::Seeks,
            Notice::List(List::Ratings) => Kind::Ratings,
            Notice::List(List::Standings(_) | List::FinalTable(_)) => Kind::Standings,
            Notice::List(List::Tournaments) => Kind::Tournament,
            Notice::List(List::Pairings { .. }) => Kind::Pairings,
            Notice::List(List::Announcement(_)) => Kind::Announcement,
            Notice::Club(notice) => notice.kind(),
        }
    }
}

impl SeatNotice {
    pub fn kind(&self) -> Kind {
        match self {
            SeatNotice::Turn { .. } => Kind::Turn,
            SeatNotice::Start => Kind::Start,
            SeatNotice::Waiting => Kind::Status,
            SeatNotice::Receipt { .. } => Kind::Receipt,
            SeatNotice::Problem(_) => Kind::Problem,
            SeatNotice::Preview(_) => Kind::Confirm,
            SeatNotice::News(news) => news.kind(),
        }
    }
}

impl News {
    pub fn kind(&self) -> Kind {
        match self {
            News::DrawOffered | News::DrawOfferMade | News::DrawDeclined | News::ComputerDeclinesDraw => Kind::Draw,
            News::Message(_) => Kind::Message,
            News::MessagePassedOn(_) | News::Plan | News::Noted => Kind::Done,
            News::TimeGiven { .. } | News::OpponentsLeave { .. } => Kind::Clock,
            News::ShowPresence => Kind::Status,
            News::Moderator(_) | News::Restored(_) => Kind::Moderator,
            News::Recorded { kind, .. } => *kind,
        }
    }
}

impl ClubNotice {
    fn kind(&self) -> Kind {
        match self {
            ClubNotice::Problem(_) => Kind::Problem,
            ClubNotice::Confirm(_) => Kind::Confirm,
            ClubNotice::Invitation { .. } => Kind::Invitation,
            ClubNotice::Help | ClubNotice::HelpOn(_) | ClubNotice::Welcome => Kind::Help,
            ClubNotice::Rules(_) | ClubNotice::Lesson(_) | ClubNotice::Piece { .. } | ClubNotice::Variants => {
                Kind::Rules
            }
            ClubNotice::Done(_) => Kind::Done,
            ClubNotice::Challenged { .. }
            | ClubNotice::SeekOpen { .. }
            | ClubNotice::ChallengeDeclined(_)
            | ClubNotice::ChallengeExpired { .. } => Kind::Challenge,
            ClubNotice::Banned(_) | ClubNotice::GameLost { .. } | ClubNotice::Deed(_) => Kind::Moderator,
            ClubNotice::Tournament { .. } => Kind::Tournament,
            ClubNotice::ToModerator { .. } => Kind::Message,
            ClubNotice::StoppedGameEnded { ending, .. } => Kind::of_ending(*ending),
            ClubNotice::Site { .. } => Kind::Site,
            ClubNotice::Alert(_) => Kind::Alert,
            ClubNotice::Recorded { kind, .. } => *kind,
        }
    }
}
