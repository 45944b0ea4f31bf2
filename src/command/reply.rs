//! What a mail asks for, before that is compared with any game.

use lagmail_rules::Letters;

use crate::model::{Command, Complaint, GameId, Item, PlanLine, lists};

#[derive(Clone, Debug)]
pub struct Reply {
    /// What is meant for the game that the mail answers, or for none.
    pub main: Result<Part, Complaint>,
    /// On a desk, what is meant for each game.
    pub games: Vec<(GameId, Result<Part, Complaint>)>,
    /// On a desk, the lines that need a game and name none of its games.
    pub strays: Vec<Complaint>,
    /// The lines that may have been meant for us, but have no part in any of the above.
    pub unused: Vec<String>,
    /// It also holds words that are neither moves nor commands.
    pub has_prose: bool,
    /// A sentence stands above the first try or command.
    pub opens_with_prose: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Part {
    pub moves: Vec<Item>,
    pub commands: Vec<Command>,
    pub answer: Option<Answer>,
    /// The answer is all that it says.
    pub is_bare_answer: bool,
    /// Nothing is to be done before it has been shown and confirmed.
    pub wants_preview: bool,
    /// While there is one, nothing is done but to ask.
    pub doubts: Vec<Doubt>,
    /// Beside it stand words that look meant for the opponent, and not like a name or a greeting.
    pub has_remark: bool,
}

/// It means something only as the answer to what our mail asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Confirm,
    Yes,
    No,
}

/// A line that has two roles, or none that can be read.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub complaint: Complaint,
    /// The line's digest, by which it is known again if it is part of a signature.
    pub line: String,
    /// What it would mean, if it was meant.
    pub guess: Option<Guess>,
}

#[derive(Clone, Debug)]
pub enum Guess {
    Moves(Vec<Item>),
    Command(Command),
    /// The part holds it already.
    AsRead,
}

impl Part {
    pub fn of(command: Command) -> Part {
        Part { commands: vec![command], ..Part::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
            && self.commands.is_empty()
            && self.answer.is_none()
            && self.doubts.is_empty()
            && !self.wants_preview
    }

    /// It holds moves or commands, and nothing to ask about.
    pub fn is_clear(&self) -> bool {
        !self.is_empty() && self.doubts.is_empty()
    }

    /// Whether one of its moves would be another in those letters.
    pub fn reads_otherwise_in(&self, letters: &Letters) -> bool {
        let mut moves = lists(&self.moves).concat();
        for command in &self.commands {
            if let Command::Plan(lines) = command {
                moves.extend(lines.iter().flat_map(PlanLine::moves).cloned());
            }
        }
        moves.into_iter().any(|written| {
            let mut other = written.clone();
            letters.read(&mut other);
            other != written
        })
    }

    pub fn confirms(&self) -> bool {
        self.moves.is_empty() && matches!(self.answer, Some(Answer::Confirm | Answer::Yes))
    }
}

impl Reply {
    pub fn of(main: Result<Part, Complaint>) -> Reply {
        Reply {
            main,
            games: Vec::new(),
            strays: Vec::new(),
            unused: Vec::new(),
            has_prose: false,
            opens_with_prose: false,
        }
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.games.iter().map(|(_, part)| part).chain([&self.main]).flatten()
    }

    pub fn is_clear(&self) -> bool {
        self.parts().any(Part::is_clear)
    }

    pub fn has_tries(&self) -> bool {
        self.parts().any(|part| !part.moves.is_empty())
    }
}
