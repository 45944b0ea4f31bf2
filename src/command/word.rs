//! What a typed word can mean. Each language lists its words for a meaning in the message `command-NAME`.

macro_rules! words {
    ($($(#[$doc:meta])* $word:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Word {
            $($(#[$doc])* $word,)*
        }

        impl Word {
            /// Of a phrase's meanings, the one that stands first here is tried first.
            pub const ALL: &[Word] = &[$(Word::$word,)*];

            /// Of a command, this is its English keyword.
            pub fn name(self) -> &'static str {
                match self {
                    $(Word::$word => $name,)*
                }
            }
        }
    };
}

words! {
    Yes "yes",
    No "no",

    // The commands.
    Abort "abort",
    Accept "accept",
    Address "address",
    Announcements "announcements",
    Back "back",
    Bye "bye",
    Cancel "cancel",
    Careful "careful",
    Challenge "challenge",
    Confirm "confirm",
    Decline "decline",
    Desk "desk",
    Draw "draw",
    Forget "forget",
    FullName "full-name",
    Games "games",
    Give "give",
    Help "help",
    History "history",
    Html "html",
    If "if",
    Join "join",
    Language "language",
    Leave "leave",
    Moderator "moderator",
    MyData "my-data",
    Name "name",
    Next "next",
    Notation "notation",
    Note "note",
    Pgn "pgn",
    Plain "plain",
    Plan "plan",
    Players "players",
    Preview "preview",
    Private "private",
    Profile "profile",
    Public "public",
    Ratings "ratings",
    Receipts "receipts",
    Rematch "rematch",
    Replay "replay",
    Resign "resign",
    Review "review",
    Rules "rules",
    Say "say",
    Seek "seek",
    Seeks "seeks",
    Standings "standings",
    Start "start",
    Status "status",
    Stop "stop",
    Timezone "timezone",
    Tournaments "tournaments",
    Withdraw "withdraw",

    /// Only moderators have it, so the help does not show it and other lines may hold the word.
    Order "order",

    // What follows a command.
    On "on",
    Off "off",
    Daily "daily",
    At "at",
    Days "days",
    Weeks "weeks",
    From "from",
    For "for",
    Until "until",
    Round "round",
    Computer "computer",
    Please "please",
    Me "me",
    ForgetMe "forget-me",

    // The topics of `help` that are not named like a command.
    Moves "moves",
    Game "game",
    Plans "plans",
    Challenges "challenges",
    Club "club",
    Settings "settings",

    // In a list of tries, or a plan.
    Play "play",
    Or "or",
    Then "then",
    Else "else",
    Any "any",
    To "to",
    Promote "promote",
    Castle "castle",
    CastleShort "castle-short",
    CastleLong "castle-long",
    Recaptures "recaptures",
    Recapture "recapture",
    PawnCaptures "pawn-captures",
    KingMoves "king-moves",

    // These are no commands. They tell what a line of other words may have meant.
    Negation "negation",
    /// It adds nothing to a command or a move that stands beside it.
    Filler "filler",
    /// No sentence ends with it.
    Connector "connector",
    /// No sentence starts with it in small letters.
    Sequel "sequel",
    /// It marks a company's footer.
    Disclaimer "disclaimer",
}

impl Word {
    pub const SHORTHAND: [Word; 4] = [Word::Recaptures, Word::Recapture, Word::PawnCaptures, Word::KingMoves];

    pub fn message(self) -> String {
        format!("command-{}", self.name())
    }
}
