//! Why a mail did nothing.

use jiff::civil::Date;
use lagmail_rules::{Obstacle, PhraseError, Unclear, Why};
use serde::{Deserialize, Serialize};

use super::{GameId, Question, is_default};

/// How much of the sender's words a complaint repeats.
const QUOTED_CHARS: usize = 120;

/// A problem, with the sender's words that it is about. They are kept apart, since they may be a forger's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Complaint {
    pub problem: Problem,
    #[serde(default, skip_serializing_if = "is_default")]
    pub quote: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub question: Option<Box<Question>>,
    /// Further problems of this kind get no answer for a while.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_last: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    Empty,
    NotAMove,
    MaybeSentence,
    MaybeMessage,
    MaybePlan,
    /// Shorthand alone, among other words.
    MaybeJustWords,
    /// The line may go on with a sentence that the tries or the command above it began.
    MaybeSequel,
    /// An `else:` right below tries.
    MaybeFallback,
    IndentedPlan,
    /// The line has the label of a game that the mail which it answers is not about.
    OtherGame,
    WhichGame,
    /// `yes` or `confirm` came while a draw is on offer, and does not surely mean that.
    NoQuestion,
    SecondRun,
    InSignature,
    /// The numbered moves are no list for this turn, and no score that agrees with the game.
    Score,
    NothingToPreview,
    NothingLeftToConfirm,
    MergeWhilePlaying,
    /// The turn that the mail answers is over.
    AlreadyPlayed,
    /// The keyword of the command that may have been meant.
    Misspelt(String),
    Unreadable {
        why: Why,
        spellings: Vec<String>,
    },
    EmptyList,
    OverLimit(usize, Bound),
    TooFast(u32),
    Contradiction(Contradiction),

    TwoTokens,
    NoGame,
    NotYourTurn,
    Stale,
    OfferUnseen,
    AlreadyOffered,
    GameOver,
    GameRunning,
    GameStopped,
    OpponentGone,
    UsedUp(Allowance),

    NothingToConfirm,
    NoInvitation,
    NothingToCancel,
    UnknownOpponent,
    SelfChallenge,
    NotInvitable,
    AlreadyOpen,
    TooManyGames(usize),
    NotAdmitted,
    UnknownRulesWord,
    RulesConflict(String, String),
    /// The armies that there are.
    WhichArmies(String),
    LagTooLong,
    /// The letter that two armies give to different pieces.
    ArmiesClash(char),
    NoRuling {
        word: String,
        variant: String,
        obstacle: Obstacle,
    },
    Clock,
    /// With the most days that a clock may name.
    ClockTooLong(u32),
    MembersOnly,
    /// With the number that a player may ask for in a day.
    TooManyRequests(u32),
    TooManyReplays(u32),
    FailedDmarc,
    Twice(PhrasePart),
    Level,
    /// A moderator's phrase names a colour or a level.
    NotForPairings,
    UnknownTournament,
    EntriesClosed,
    AlreadyEntered,
    TournamentFull(usize),
    OutsideRatings {
        rating: i32,
        min: Option<u16>,
        max: Option<u16>,
    },
    NoByes,
    /// The rounds for which one can still be had.
    ByeRound {
        first: u32,
        last: u32,
    },
    ByesUsedUp(usize),
    NoSuchBye,
    NotEntered,
    NoModerator,
    NotAModerator,
    OrdersExpired,
    /// The club is closed, and has a moderator whom one can ask.
    AskForAPlace,
    LineWithoutGame,
    /// The games that the desk does have.
    NotOnDesk(Vec<GameId>),
    BadPlan,
    /// The player's next turn, and the opponent's that is released then.
    PlanNumbers {
        number: u32,
        released: Option<u32>,
    },
    PlanTwice,
    PlansTooLarge(usize),
    TooManyLines(usize),
    UnknownGame,
    UnknownPlayer,
    TooLateToAbort,
    NoAbortInTournament,
    NoClock,
    /// The days that can still be given.
    GiftTooLarge(u16),
    WhichChallenge,
    LeaveDate,
    /// The first and the last day of the booking that stands.
    LeaveOverlaps {
        from: Date,
        until: Date,
    },

    BadName,
    BadFullName,
    NameInArchive,
    NameTaken,
    UnknownZone,
    /// With the words for those that there are.
    UnknownLanguage(Vec<String>),
    UnknownNotation(Vec<String>),
    BadAddress,
    AddressTaken,
    /// The days that are left.
    LeaveAllowance(u32),
    OnLeave,
    NotOnLeave,
}

/// What a mail can have too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    Megabytes,
    KilobytesOfText,
    MimeParts,
    HtmlLevels,
    WordsInTag,
    Tries,
    Commands,
    PlanLines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contradiction {
    ResignAndDraw,
    AcceptAndDecline,
    EndingAndNo,
    TriesAndResign,
    TriesAndAbort,
    TriesAndAcceptance,
}

/// What a player has only so many of in a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Allowance {
    Offers,
    Messages,
    Invitations,
    AddressChanges,
    MessagesToModerator,
    Reviews,
}

/// What a phrase may set only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhrasePart {
    Clock,
    Rating,
    Colour,
    Level,
}

/// As much of a sender's line as our answer repeats.
pub fn quotation(words: &str) -> String {
    words.chars().take(QUOTED_CHARS).collect()
}

impl Problem {
    pub fn about(self, words: &str) -> Complaint {
        Complaint { quote: Some(quotation(words)), ..self.into() }
    }
}

impl From<Problem> for Complaint {
    fn from(problem: Problem) -> Complaint {
        Complaint { problem, quote: None, question: None, is_last: false }
    }
}

impl From<Unclear> for Complaint {
    fn from(Unclear { word, why, spellings }: Unclear) -> Complaint {
        Problem::Unreadable { why, spellings }.about(&word)
    }
}

impl From<PhraseError> for Complaint {
    fn from(error: PhraseError) -> Complaint {
        match error {
            PhraseError::UnknownWord(word) => Problem::UnknownRulesWord.about(&word),
            PhraseError::Conflict(first, second) => Problem::RulesConflict(first, second).into(),
            PhraseError::WhichArmies(armies) => Problem::WhichArmies(armies).into(),
            PhraseError::LagTooLong => Problem::LagTooLong.into(),
            PhraseError::ArmiesClash(kind) => Problem::ArmiesClash(kind.letter()).into(),
            PhraseError::NoRuling { word, variant, obstacle } => Problem::NoRuling { word, variant, obstacle }.into(),
        }
    }
}
