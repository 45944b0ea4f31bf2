//! Why a mail did nothing, and what to send instead. A sender's own words are never part of these sentences.

use lagmail_rules::{PhraseError, Unreadable};

use super::{Name, Usage};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(
        "I found no move and no command. Type them above the quoted mail, on a line of their own, with no other words on that line."
    )]
    Empty,
    #[error(
        "This looks like a move, but I cannot read it as one. A line of moves holds nothing else; write each from square to square."
    )]
    NotAMove(String),
    #[error(
        "This line may be the end of the sentence above it. If you meant it, send it again with a blank line before it."
    )]
    MaybeSentence(String),
    #[error("I do not know this command. Did you mean \"{}\" ({})?", .1.example, .1.meaning)]
    Misspelt(String, &'static Usage),
    #[error("I could not read this try: {}.", .0.why)]
    Unreadable(#[from] Unreadable),
    #[error("The word \"then\" needs a list of tries after it.")]
    EmptyList,
    #[error("The mail is over the limit of {0} {1}. Send a short, fresh reply without attachments or old quotes.")]
    OverLimit(usize, &'static str),
    #[error(
        "You have sent more than {0} mails in a minute. Tries are still judged; send anything else again in a minute."
    )]
    TooFast(u32),
    #[error("The mail holds both {0}. Send the one that you mean.")]
    Contradiction(&'static str),

    #[error(
        "The subject belongs to one of my mails, but the reply was written to another. Answer this mail instead, leaving its subject as it is."
    )]
    TwoTokens,
    #[error(
        "That needs to be a reply to a mail about the game, sent from your own address with the subject left as it is."
    )]
    NoGame,
    #[error("It is not your turn. I will write when it is; send your tries in reply to that mail.")]
    NotYourTurn,
    #[error(
        "You answered an earlier mail, and the game has moved on. Look at the board below, and answer this mail instead."
    )]
    Stale,
    #[error(
        "Your opponent has offered a draw since the mail that you answered. To accept it, answer this mail with \"draw\"."
    )]
    OfferUnseen,
    #[error("Your offer of a draw already stands.")]
    AlreadyOffered,
    #[error("The game is over. Reply \"replay\" to see it again, or \"rematch\" for another.")]
    GameOver,
    #[error("The game is still running. Ask again when it is over.")]
    GameRunning,
    #[error("You have used up today's {0}. Try again tomorrow.")]
    UsedUp(&'static str),

    #[error(
        "Nothing is waiting for your confirmation in the mail that you answered; a request is carried out once, and expires after a week. Reply with the request itself."
    )]
    NothingToConfirm,
    #[error(
        "There is no open invitation or offer here. Answer the invitation itself; if it has expired or was withdrawn, send a \"challenge\" of your own."
    )]
    NoInvitation,
    #[error("You have no seek or challenge to cancel.")]
    NothingToCancel,
    #[error("I know no player of that name. Challenge a mail address, a name from \"ratings\", or \"computer\".")]
    UnknownOpponent(String),
    #[error("You cannot challenge yourself. Try \"challenge computer\" or \"seek\".")]
    SelfChallenge,
    #[error("That player cannot be invited: they take no invitations at present, or are not in this club.")]
    NotInvitable,
    #[error("You already have that challenge or seek open. Wait for its answer, or reply \"cancel\".")]
    AlreadyOpen,
    #[error("You have too many open games and challenges; the limit is {0}. Finish a game, or reply \"cancel\".")]
    TooManyGames(usize),
    #[error("That address is not admitted to this club. Ask the moderator.")]
    NotAdmitted,
    #[error("{}", phrase_advice(.0))]
    Phrase(#[from] PhraseError),
    #[error(
        "I could not read the clock. Write it like \"3 days per move\", \"30 days + 2 days\", \"10 moves in 50 days\" or \"no clock\"."
    )]
    Clock,
    #[error("The rules name two {0}. Choose one.")]
    Twice(&'static str),
    #[error("Only the computer has levels, and they are \"level 1\", \"level 2\" and \"level 3\".")]
    Level,
    #[error("I know no such tournament. Reply \"standings\" to see them all.")]
    UnknownTournament(String),

    #[error("That cannot be a name: {1}.")]
    BadName(String, String),
    #[error("That name is taken, reserved, or a word of the rules. Choose another.")]
    NameTaken(Name),
    #[error("I know no such time zone. Name it like \"timezone America/New_York\" or \"timezone UTC\".")]
    UnknownZone(String),
    #[error("That is not a mail address like name@example.org.")]
    BadAddress(String),
    #[error("That address already belongs to a player.")]
    AddressTaken,
    #[error("You have {0} days of leave left this year. Ask for at least one day, and no more than that.")]
    Allowance(u32),
    #[error("You are already on leave. Reply \"back\" to end it.")]
    OnLeave,
    #[error("You are not on leave.")]
    NotOnLeave,
}

fn phrase_advice(error: &PhraseError) -> String {
    match error {
        PhraseError::UnknownWord(_) => {
            "One word is not a variant or a word of the rules. Rules read like \"lines-of-relay lag 2 doublemove\"; the command \"rules\" lists them all.".into()
        }
        other => format!("I could not read the rules: {other}."),
    }
}

impl Problem {
    /// The sender's words that the problem is about.
    pub fn quote(&self) -> Option<&str> {
        match self {
            Problem::NotAMove(words)
            | Problem::MaybeSentence(words)
            | Problem::Misspelt(words, _)
            | Problem::UnknownOpponent(words)
            | Problem::UnknownTournament(words)
            | Problem::BadName(words, _)
            | Problem::UnknownZone(words)
            | Problem::BadAddress(words)
            | Problem::Phrase(PhraseError::UnknownWord(words)) => Some(words),
            Problem::Unreadable(unreadable) => Some(&unreadable.word),
            Problem::NameTaken(name) => Some(name.as_str()),
            _ => None,
        }
    }

    /// For a moderator's terminal.
    pub fn in_one_line(&self) -> String {
        self.quote().map_or_else(|| self.to_string(), |words| format!("{words:?}: {self}"))
    }
}
