//! The commands as `help` shows them.

use super::Word;

/// A command. It has the messages `usage-KEYWORD`, which says what it does, and `example-KEYWORD`.
#[derive(Debug, PartialEq, Eq)]
pub struct Usage {
    pub word: Word,
    pub topic: Word,
}

/// Each has the messages `topic-NAME`, a few words, and `topic-NAME-text`.
pub const TOPICS: [Word; 8] =
    [Word::Moves, Word::Game, Word::Plans, Word::Desk, Word::Challenges, Word::Tournaments, Word::Club, Word::Settings];

const fn usage(topic: Word, word: Word) -> Usage {
    Usage { word, topic }
}

/// Every command, in the order of the help.
pub const USAGE: &[Usage] = &[
    usage(Word::Game, Word::Status),
    usage(Word::Game, Word::Draw),
    usage(Word::Game, Word::Resign),
    usage(Word::Game, Word::Say),
    usage(Word::Game, Word::Preview),
    usage(Word::Game, Word::Note),
    usage(Word::Game, Word::Give),
    usage(Word::Game, Word::Abort),
    usage(Word::Game, Word::Replay),
    usage(Word::Game, Word::Review),
    usage(Word::Game, Word::Rematch),
    usage(Word::Plans, Word::Next),
    usage(Word::Plans, Word::If),
    usage(Word::Plans, Word::Plan),
    usage(Word::Desk, Word::Desk),
    usage(Word::Desk, Word::Receipts),
    usage(Word::Desk, Word::Games),
    usage(Word::Challenges, Word::Challenge),
    usage(Word::Challenges, Word::Accept),
    usage(Word::Challenges, Word::Decline),
    usage(Word::Challenges, Word::Seek),
    usage(Word::Challenges, Word::Seeks),
    usage(Word::Challenges, Word::Cancel),
    usage(Word::Challenges, Word::Rules),
    usage(Word::Tournaments, Word::Tournaments),
    usage(Word::Tournaments, Word::Join),
    usage(Word::Tournaments, Word::Withdraw),
    usage(Word::Tournaments, Word::Bye),
    usage(Word::Tournaments, Word::Standings),
    usage(Word::Club, Word::Ratings),
    usage(Word::Club, Word::Players),
    usage(Word::Club, Word::Profile),
    usage(Word::Club, Word::History),
    usage(Word::Club, Word::Pgn),
    usage(Word::Club, Word::Moderator),
    usage(Word::Settings, Word::Leave),
    usage(Word::Settings, Word::Back),
    usage(Word::Settings, Word::Name),
    usage(Word::Settings, Word::FullName),
    usage(Word::Settings, Word::Timezone),
    usage(Word::Settings, Word::Language),
    usage(Word::Settings, Word::Notation),
    usage(Word::Settings, Word::Careful),
    usage(Word::Settings, Word::Plain),
    usage(Word::Settings, Word::Html),
    usage(Word::Settings, Word::Address),
    usage(Word::Settings, Word::Announcements),
    usage(Word::Settings, Word::Private),
    usage(Word::Settings, Word::Public),
    usage(Word::Settings, Word::Stop),
    usage(Word::Settings, Word::Start),
    usage(Word::Settings, Word::MyData),
    usage(Word::Settings, Word::Forget),
    usage(Word::Settings, Word::Confirm),
    usage(Word::Settings, Word::Help),
];

impl Usage {
    pub fn of(word: Word) -> Option<&'static Usage> {
        USAGE.iter().find(|usage| usage.word == word)
    }

    pub fn named(keyword: &str) -> Option<&'static Usage> {
        USAGE.iter().find(|usage| usage.word.name() == keyword)
    }
}
