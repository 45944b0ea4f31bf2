//! The kinds of mail, as `X-Lagmail-Kind` names them.

use std::fmt;

use lagmail_rules::{Ending, Reason};
use serde::{Deserialize, Serialize};

use super::{ClubNotice, EndNotice, List, News, Notice, SeatNotice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MailKind {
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
    Report,
    Data,
}

impl fmt::Display for MailKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl MailKind {
    fn of_ending(ending: Ending) -> MailKind {
        if ending.reason == Reason::Aborted { MailKind::Aborted } else { MailKind::Result }
    }
}

impl Notice {
    /// As the moderator sees it, who must not learn how a plan's tries fared.
    pub fn listed_kind(&self) -> MailKind {
        if matches!(self, Notice::Seat { at, .. } if at.begins_turn) { MailKind::Turn } else { self.kind() }
    }

    pub fn kind(&self) -> MailKind {
        match self {
            Notice::Seat { notice, .. } => notice.kind(),
            Notice::Finished { notice: EndNotice::Result { ending, .. }, .. } => MailKind::of_ending(*ending),
            Notice::Finished { notice: EndNotice::Corrected { .. }, .. } => MailKind::Result,
            Notice::Finished { notice: EndNotice::Replay, .. } => MailKind::Replay,
            Notice::Finished { notice: EndNotice::Review, .. } => MailKind::Review,
            Notice::Desk(desk) => desk.kind(),
            Notice::List(List::Players | List::Profile(_)) => MailKind::Players,
            Notice::List(List::Games | List::History | List::Pgn(_)) => MailKind::Games,
            Notice::List(List::Seeks) => MailKind::Seeks,
            Notice::List(List::Ratings) => MailKind::Ratings,
            Notice::List(List::Standings(_) | List::FinalTable(_)) => MailKind::Standings,
            Notice::List(List::Tournaments) => MailKind::Tournament,
            Notice::List(List::Pairings { .. }) => MailKind::Pairings,
            Notice::List(List::Announcement(_)) => MailKind::Announcement,
            Notice::List(List::Reports(_)) => MailKind::Report,
            Notice::List(List::MyData) => MailKind::Data,
            Notice::Club(notice) => notice.kind(),
        }
    }
}

impl SeatNotice {
    pub fn kind(&self) -> MailKind {
        match self {
            SeatNotice::Turn { .. } => MailKind::Turn,
            SeatNotice::Start => MailKind::Start,
            SeatNotice::Waiting => MailKind::Status,
            SeatNotice::Receipt { .. } => MailKind::Receipt,
            SeatNotice::Problem(_) => MailKind::Problem,
            SeatNotice::Preview(_) => MailKind::Confirm,
            SeatNotice::News(news) => news.kind(),
            SeatNotice::Verbatim(verbatim) => verbatim.kind,
        }
    }
}

impl News {
    pub fn kind(&self) -> MailKind {
        match self {
            News::DrawOffered | News::DrawOfferMade | News::DrawDeclined | News::ComputerDeclinesDraw => MailKind::Draw,
            News::Message(_) => MailKind::Message,
            News::MessagePassedOn(_) | News::Plan | News::Noted => MailKind::Done,
            News::TimeGiven { .. } | News::OpponentsLeave { .. } => MailKind::Clock,
            News::ShowPresence => MailKind::Status,
            News::Moderator(_) | News::Restored(_) => MailKind::Moderator,
        }
    }
}

impl ClubNotice {
    fn kind(&self) -> MailKind {
        match self {
            ClubNotice::Problem(_) => MailKind::Problem,
            ClubNotice::Confirm(_) | ClubNotice::ConfirmOrders { .. } => MailKind::Confirm,
            ClubNotice::Orders(all) if all.iter().all(|order| order.outcome.is_err()) => MailKind::Problem,
            ClubNotice::Orders(_) => MailKind::Done,
            ClubNotice::FromModerator(_) => MailKind::Moderator,
            ClubNotice::Invitation { .. } => MailKind::Invitation,
            ClubNotice::Help | ClubNotice::HelpOn(_) | ClubNotice::Welcome | ClubNotice::Admitted(_) => MailKind::Help,
            ClubNotice::Rules(_) | ClubNotice::Lesson(_) | ClubNotice::Piece { .. } | ClubNotice::Variants => {
                MailKind::Rules
            }
            ClubNotice::Done(_) => MailKind::Done,
            ClubNotice::Challenged { .. }
            | ClubNotice::SeekOpen { .. }
            | ClubNotice::ChallengeDeclined(_)
            | ClubNotice::ChallengeExpired { .. } => MailKind::Challenge,
            ClubNotice::Banned(_) | ClubNotice::GameLost { .. } | ClubNotice::Deed(_) => MailKind::Moderator,
            ClubNotice::Tournament { .. } => MailKind::Tournament,
            ClubNotice::ToModerator { .. } | ClubNotice::Application { .. } => MailKind::Message,
            ClubNotice::StoppedGameEnded { ending, .. } => MailKind::of_ending(*ending),
            ClubNotice::Site { .. } => MailKind::Site,
            ClubNotice::Alert(_) => MailKind::Alert,
            ClubNotice::Verbatim(verbatim) => verbatim.kind,
        }
    }
}
