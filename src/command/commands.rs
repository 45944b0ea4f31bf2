//! The commands that are a whole line and own no other: a word, and what it takes.

use super::arguments::{game_id, unlinked};
use super::spelling::is_address;
use super::{Grammar, TOPICS, Usage, Word};
use crate::model::{Command, Format, Name, Request, Setting};

/// No such command has more words, and no rules phrase.
const MOST_WORDS: usize = 100;

impl Grammar<'_> {
    /// `rest` is all that follows the word.
    pub(super) fn command(&self, word: Word, rest: &str) -> Option<Command> {
        let arguments: Vec<&str> = rest.split_whitespace().take(MOST_WORDS + 1).collect();
        if arguments.len() > MOST_WORDS {
            return None;
        }
        let is_off = |word: &str| self.vocabulary.is(word, Word::Off);
        Some(match (word, &arguments[..]) {
            (Word::Resign, []) => Command::Resign,
            (Word::Draw, []) => Command::Draw,
            (Word::Abort, []) => Command::Abort,
            (Word::Accept, []) => Command::Accept,
            (Word::Decline, []) => Command::Decline,
            (Word::Rematch, []) => Command::Rematch,
            (Word::Give, _) => Command::Give(self.days(&arguments)?.try_into().ok()?),
            (Word::Plan, []) => Command::Plan(Vec::new()),
            (Word::Plan, [off]) if is_off(off) => Command::PlanOff,
            (Word::Note, [off]) if is_off(off) => Command::Note(None),
            (Word::Status, []) => Command::Status,
            (Word::Status, [game]) => Command::StatusOf(game_id(game)?),
            (Word::Replay, []) => Command::Replay,
            (Word::Replay, [game]) => Command::ReplayOf(game_id(game)?),
            (Word::Review, []) => Command::Review,
            (Word::Review, [game]) => Command::ReviewOf(game_id(game)?),
            (Word::Pgn, []) => Command::Pgn(String::new()),
            (Word::Pgn, [game]) => Command::Pgn(game_id(game)?),
            (Word::Help, []) => Command::Help,
            (Word::Help, _) => Command::HelpOn(self.topic(rest)?.name().to_owned()),
            (Word::Rules, _) => Command::Rules(rest.to_owned()),
            (Word::Desk, []) => Command::Desk,
            (Word::Games, []) => Command::Games,
            (Word::History, []) => Command::History,
            (Word::MyData, []) => Command::MyData,
            (Word::Players, []) => Command::Players,
            (Word::Profile, [] | [_]) => Command::Profile(rest.to_owned()),
            (Word::Seeks, []) => Command::Seeks,
            (Word::Ratings, []) => Command::Ratings,
            (Word::Tournaments, []) => Command::Tournaments,
            (Word::Standings, _) => Command::Standings(rest.to_owned()),
            _ => Command::Request(self.request(word, rest, &arguments)?),
        })
    }

    fn topic(&self, phrase: &str) -> Option<Word> {
        let meanings = self.vocabulary.meanings(phrase).iter().copied();
        meanings.into_iter().find(|&word| TOPICS.contains(&word) || Usage::of(word).is_some())
    }

    fn request(&self, word: Word, rest: &str, arguments: &[&str]) -> Option<Request> {
        let is = |text: &str, word: Word| self.vocabulary.is(text, word);
        Some(match (word, arguments) {
            (Word::Challenge, [opponent, phrase @ ..]) => self.challenge(opponent, phrase),
            (Word::Play, [opponent, phrase @ ..]) if is(opponent, Word::Computer) || is_address(opponent) => {
                self.challenge(opponent, phrase)
            }
            (Word::Seek, _) => Request::Seek(rest.to_owned()),
            (Word::Cancel, []) => Request::Cancel,
            (Word::Cancel, [seek]) if is(seek, Word::Seek) => Request::CancelOne(Word::Seek.name().to_owned()),
            (Word::Cancel, [which]) => Request::CancelOne(unlinked(which)),
            (Word::Join, [id, ..]) if !is(id, Word::Me) => Request::Join(rest.to_owned()),
            (Word::Withdraw, [from, _, ..]) if is(from, Word::From) => Request::Withdraw(arguments[1..].join(" ")),
            (Word::Withdraw, [_, ..]) => Request::Withdraw(rest.to_owned()),
            (Word::Bye, _) => self.bye(arguments)?,
            (Word::Desk, [off]) if is(off, Word::Off) => Request::DailyDesk(None),
            (Word::Desk, _) => Request::DailyDesk(Some(self.hour(self.vocabulary.strip(rest, Word::Daily)?)?)),
            (Word::Receipts, [switch]) => Request::Set(Setting::Receipts, self.on_or_off(switch)?),
            (Word::Careful, [switch]) => Request::Set(Setting::Careful, self.on_or_off(switch)?),
            (Word::Announcements, [switch]) => Request::Set(Setting::Announcements, self.on_or_off(switch)?),
            (Word::Private, []) => Request::Set(Setting::Private, true),
            (Word::Private, [switch]) => Request::Set(Setting::Private, self.on_or_off(switch)?),
            (Word::Public, []) => Request::Set(Setting::Private, false),
            (Word::Name, [_]) => Request::Name(rest.to_owned()),
            (Word::FullName, [off]) if is(off, Word::Off) => Request::FullName(None),
            (Word::FullName, [_, ..]) => Request::FullName(Some(rest.to_owned())),
            (Word::Timezone, [_, ..]) => Request::Timezone(arguments.join("_")),
            (Word::Language, [] | [_]) => Request::Language(rest.to_owned()),
            (Word::Notation, [] | [_]) => Request::Notation(rest.to_owned()),
            (Word::Plain, []) => Request::Format(Format::Plain),
            (Word::Html, []) => Request::Format(Format::Html),
            (Word::Stop, []) => Request::Set(Setting::Invitations, false),
            (Word::Start, []) => Request::Set(Setting::Invitations, true),
            (Word::Leave, _) => self.leave(rest)?,
            (Word::Back, []) => Request::Back,
            (Word::Address, [address] | [address, _]) if address.contains('@') => Request::Address(unlinked(address)),
            (Word::ForgetMe, []) => Request::Forget,
            _ => return None,
        })
    }

    fn challenge(&self, opponent: &str, phrase: &[&str]) -> Request {
        let is_computer = self.vocabulary.is(opponent, Word::Computer);
        let opponent = if is_computer { Name::COMPUTER.to_owned() } else { unlinked(opponent) };
        let is_link = |word: &str| word.starts_with('<') && word.contains('@');
        let phrase: Vec<&str> = phrase.iter().copied().filter(|word| !is_link(word)).collect();
        Request::Challenge { opponent, phrase: phrase.join(" "), words: None }
    }
}
