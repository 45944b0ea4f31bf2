//! One pass over a mail's lines, which gives each to a game and a role.

mod finish;
mod open;
mod prose;

use std::borrow::Cow;

use super::draft::{PartDraft, Run, doubt};
use super::heading::Reach;
use super::label::Label;
use super::moves::MoveList;
use super::open_plan::OpenPlan;
use super::plan::Opening;
use super::sentence::Sentence;
use super::shape::Shape;
use super::spelling::without_idle_pictures;
use super::tally::{MOST_LINES, Tally};
use super::text::OpenText;
use super::wrap::{Margin, Wrap, ends_sentence};
use super::{Grammar, Guess, Reply, Scene, Word};
use crate::letter::{Line, PICTURE};
use crate::model::{Command, Complaint, GameId, Problem, Request, Setting, digest, quotation};
use open::Open;

const MOST_UNUSED: usize = 30;

/// What a line, or the part of it behind a label, is and how it stands to the line above.
pub(super) struct Typed<'a> {
    pub text: &'a str,
    pub shape: Shape<'a>,
    /// No blank line stands between.
    pub is_adjacent: bool,
    pub wrap: Wrap,
    /// It stands further to the right than the line above.
    pub is_indented: bool,
}

/// What a command or a label makes of a line below it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    Own,
    /// It is asked about, and the best reading takes it.
    OwnInDoubt,
    /// It is asked about, and the best reading leaves it.
    Doubtful,
    /// It may have been meant as more of a text, but is not sure enough. The answer quotes it.
    HeldBack,
    None,
}

/// Whose a line is.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Main,
    /// By its place among the desk's games that have been named.
    Game(usize),
    /// A game that this mail cannot act in.
    Nobody,
}

struct Reading<'a> {
    grammar: &'a Grammar<'a>,
    scene: &'a Scene,
    /// The digests of the lines that are known to be the sender's signature.
    footers: &'a [String],
    tally: Tally,
    main: PartDraft,
    games: Vec<(GameId, PartDraft)>,
    nobody: PartDraft,
    strays: Vec<Complaint>,
    unused: Vec<String>,
    open: Option<(Owner, Open<'a>)>,
    label: Option<(Owner, Reach)>,
    /// The line above, if that was prose.
    prose_above: Option<&'a str>,
    next_prose_above: Option<&'a str>,
    /// Whose the line above is, if that was tries or a command, and may be the start of a sentence.
    act_above: Option<Owner>,
    next_act_above: Option<Owner>,
    prose_lines: usize,
    opens_with_prose: bool,
    /// A try or a command has been read.
    has_content: bool,
    has_message: bool,
    /// Words have followed the tries and commands.
    is_in_signature: bool,
    /// The lines since a text ended may have been meant as more of it.
    is_holding_back: bool,
}

impl Grammar<'_> {
    /// Reads a whole mail. `footers` has the digests of the lines that are known to be the sender's signature.
    pub fn read(&self, lines: &[Line], scene: &Scene, footers: &[String]) -> Reply {
        if lines.iter().filter(|line| !line.text.is_empty()).count() > MOST_LINES {
            return Reply::of(Err(Problem::TooManyLines(MOST_LINES).into()));
        }
        let whole = self.whole_lines(lines);
        let lines: Vec<Line> = whole.iter().map(|(text, first)| Line { text, ..*first }).collect();
        let mut reading = Reading::new(self, scene, footers);
        match reading.read_lines(&lines) {
            Ok(()) => reading.finish(),
            Err(over_limit) => Reply::of(Err(over_limit.into())),
        }
    }

    /// Drops pictures and PGN's tags, and joins the lines that a comment in PGN or the words of one shorthand span.
    fn whole_lines<'t>(&self, lines: &[Line<'t>]) -> Vec<(Cow<'t, str>, Line<'t>)> {
        let mut whole: Vec<(Cow<str>, Line)> = Vec::new();
        let mut is_in_comment = false;
        for line in lines {
            let is_pgn_tag = line.text.starts_with('[') && line.text.ends_with("\"]") && line.text.contains(" \"");
            let text = if is_pgn_tag { "" } else { line.text };
            match whole.last_mut() {
                Some((start, _)) if !text.is_empty() && (is_in_comment || self.breaks_shorthand(start, text)) => {
                    start.to_mut().extend([" ", text])
                }
                _ if text.contains(PICTURE) => whole.push((without_idle_pictures(text).into(), *line)),
                _ => whole.push((text.into(), *line)),
            }
            is_in_comment = match (text.rfind('{'), text.rfind('}')) {
                (None, None) => is_in_comment && !text.is_empty(),
                (opened, closed) => opened > closed && (is_in_comment || self.starts_like_a_move(text)),
            };
        }
        whole
    }
}

impl<'a> Reading<'a> {
    fn new(grammar: &'a Grammar<'a>, scene: &'a Scene, footers: &'a [String]) -> Reading<'a> {
        Reading {
            grammar,
            scene,
            footers,
            tally: Tally::new(grammar.most_tries),
            main: PartDraft::default(),
            games: Vec::new(),
            nobody: PartDraft::default(),
            strays: Vec::new(),
            unused: Vec::new(),
            open: None,
            label: None,
            prose_above: None,
            next_prose_above: None,
            act_above: None,
            next_act_above: None,
            prose_lines: 0,
            opens_with_prose: false,
            has_content: false,
            has_message: false,
            is_in_signature: false,
            is_holding_back: false,
        }
    }

    fn read_lines(&mut self, lines: &[Line<'a>]) -> Result<(), Problem> {
        let margin = Margin::of(lines);
        let mut above = Line::BLANK;
        for &line in lines {
            if !line.text.is_empty() {
                let pieces = self.grammar.split_at_labels(line.text, self.scene);
                for &text in &pieces {
                    let (is_adjacent, wrap) = (!above.text.is_empty(), margin.wrap(above, line));
                    let is_indented = is_adjacent && line.indent > above.indent;
                    let typed = Typed { text, shape: self.grammar.shape(text), is_adjacent, wrap, is_indented };
                    self.read_line(typed, pieces.len() > 1)?;
                    self.act_above = self.next_act_above.take();
                    self.prose_above = self.next_prose_above.take();
                }
            }
            above = line;
        }
        self.close()
    }

    /// A line that was cut at a label in its midst is asked about.
    fn read_line(&mut self, mut line: Typed<'a>, was_cut: bool) -> Result<(), Problem> {
        if let Shape::Preview(rest) = line.shape
            && self.grammar.label(rest, self.scene).is_some_and(|label| label.is_sure)
        {
            self.main.part.wants_preview = true;
            line = self.behind(rest);
        }
        let label = self.grammar.label(line.text, self.scene);
        let claim = self.continue_open(&line, label.as_ref())?;
        if matches!(claim, Claim::Own | Claim::OwnInDoubt | Claim::Doubtful) {
            return Ok(());
        }
        let is_below_command = self.open.is_some() && line.is_adjacent;
        self.ask_if_nested(&line);
        self.close()?;
        if let Some(label) = label {
            if let Some(owner) = self.heading_of_numbered_list(&label, &line) {
                self.doubt_but_take(owner, Problem::WhichGame, line.text);
                return self.read_one(owner, line);
            }
            return self.read_labelled(label, line.text, was_cut);
        }
        if self.ask_if_sequel(&line) {
            return Ok(());
        }
        let Some(owner) = self.owner_of(&line) else { return Ok(()) };
        let draft = self.draft(owner);
        if is_below_command && draft.run == Run::Ahead && matches!(line.shape, Shape::Moves(_)) {
            draft.doubtful_start = Some(line.text.to_owned());
        }
        if claim == Claim::HeldBack {
            self.draft(owner).lines += 1;
            self.read_prose(owner, &line, true);
            return Ok(());
        }
        self.read_statement(owner, line)
    }

    /// Below a label that stands alone, `1. e4` is more likely a part of a list than a line for game 1.
    fn heading_of_numbered_list(&self, label: &Label, line: &Typed) -> Option<Owner> {
        let (owner, reach) = self.label?;
        let is_in_reach = reach == Reach::Heading || reach == Reach::Block && line.is_adjacent;
        (is_in_reach && !label.is_sure && matches!(line.shape, Shape::Moves(_))).then_some(owner)
    }

    /// The rest of a line, behind its label or its first part.
    fn behind(&self, text: &'a str) -> Typed<'a> {
        Typed { text, shape: self.grammar.shape(text), is_adjacent: true, wrap: Wrap::Impossible, is_indented: false }
    }

    fn read_labelled(&mut self, label: Label<'a>, line: &'a str, was_cut: bool) -> Result<(), Problem> {
        let owner = match (self.scene, label.game) {
            (Scene::Desk { .. }, Some(id)) => self.game_called(id),
            (Scene::Desk { games, .. }, None) => {
                if self.strays.is_empty() {
                    self.strays.push(Problem::NotOnDesk(games.clone()).about(label.id));
                } else {
                    self.leave_unused(line);
                }
                Owner::Nobody
            }
            (Scene::Game { id, .. }, Some(named)) if named == id => Owner::Main,
            _ => {
                self.doubt(Owner::Main, Problem::OtherGame.about(line), line, None);
                Owner::Nobody
            }
        };
        if !label.is_sure || was_cut {
            self.doubt_but_take(owner, Problem::WhichGame, line);
        }
        // A second list for one game may have been meant for another.
        self.draft(owner).interrupt_run();
        (self.prose_above, self.is_in_signature, self.is_holding_back) = (None, false, false);
        if label.rest.is_empty() {
            self.label = Some((owner, Reach::Heading));
            return Ok(());
        }
        let rest = self.behind(label.rest);
        self.label = Some((owner, Reach::Ended.after(&rest.shape)));
        self.read_statement(owner, rest)
    }

    fn game_called(&mut self, id: &GameId) -> Owner {
        let known = self.games.iter().position(|(named, _)| named == id);
        if known.is_none() {
            self.games.push((id.clone(), PartDraft::default()));
        }
        Owner::Game(known.unwrap_or(self.games.len() - 1))
    }

    /// Of a line without a label. `None` if all that can be done is to ask about it.
    fn owner_of(&mut self, line: &Typed) -> Option<Owner> {
        let Some((owner, reach)) = self.label.filter(|(owner, _)| *owner != Owner::Main) else {
            return Some(Owner::Main);
        };
        let claim = reach.claim(self.grammar, line);
        let is_own = matches!(claim, Claim::Own | Claim::OwnInDoubt);
        self.label = Some((owner, if is_own { reach.after(&line.shape) } else { reach.past(&line.shape) }));
        match claim {
            Claim::Own => Some(owner),
            Claim::OwnInDoubt => {
                self.doubt_but_take(owner, Problem::WhichGame, line.text);
                Some(owner)
            }
            Claim::Doubtful if owner != Owner::Nobody => {
                self.doubt(owner, Problem::SecondRun.about(line.text), line.text, None);
                None
            }
            _ => Some(Owner::Main),
        }
    }

    fn read_statement(&mut self, owner: Owner, mut line: Typed<'a>) -> Result<(), Problem> {
        if let Shape::Preview(rest) = line.shape {
            self.draft(owner).part.wants_preview = true;
            self.has_content = true;
            if rest.is_empty() {
                return Ok(());
            }
            line = self.behind(rest);
        }
        if let Some((tries, command)) = self.split_tries_from_command(&line) {
            self.read_one(owner, Typed { is_adjacent: line.is_adjacent, wrap: line.wrap, ..self.behind(tries) })?;
            self.prose_above = None;
            line = self.behind(command);
        }
        self.read_one(owner, line)
    }

    /// As in `1.e4 if 1...e5 2.Nf3`, or `e4 say: good luck`.
    fn split_tries_from_command(&self, line: &Typed<'a>) -> Option<(&'a str, &'a str)> {
        if !line.shape.is_prose() {
            return None;
        }
        let list = self.grammar.list(line.text);
        let tries = line.text.split_at(line.text.rfind(list.rest)?).0;
        let command = line.text.split_at(tries.len()).1;
        let is_command = match self.grammar.shape(command) {
            Shape::Text(..) => true,
            Shape::Plan(Opening { word, rest }) => self.grammar.plan(word, rest).is_some_and(|plan| plan.is_sure),
            _ => false,
        };
        (is_command && self.grammar.moves(tries).is_some())
            .then_some((tries.trim_end_matches([',', ';', ' ']), command))
    }

    fn read_one(&mut self, owner: Owner, line: Typed<'a>) -> Result<(), Problem> {
        let is_footer = self.is_footer(line.text);
        if line.shape.is_prose() && is_footer {
            self.draft(owner).end_run();
            return Ok(());
        }
        self.draft(owner).lines += 1;
        if line.shape.is_prose()
            && !self.draft(owner).has_ended_run()
            && let Some(items) = self.grammar.mended_shorthand(line.text)
        {
            self.tally.count_tries(&items)?;
            self.doubt_but_take(owner, Problem::NotAMove, line.text);
            self.draft(owner).add_tries(items, line.text);
            return Ok(());
        }
        if matches!(line.shape, Shape::Prose | Shape::Preview(_)) || self.is_in_footer(&line) {
            self.read_prose(owner, &line, false);
            return Ok(());
        }
        if let Shape::Moves(list) = &line.shape {
            self.tally.count_tries(&list.items)?;
        }
        let is_second_list = matches!(line.shape, Shape::Moves(_)) && self.draft(owner).has_ended_run();
        if !is_second_list && let Some(tail) = self.tail_of_prose(&line) {
            self.draft(owner).end_run();
            self.doubt(owner, Problem::MaybeSentence.about(line.text), line.text, tail.guess);
            return Ok(());
        }
        self.has_content = true;
        if matches!(line.shape, Shape::Moves(_) | Shape::Command(_) | Shape::Answer(_)) {
            self.next_act_above = if ends_sentence(line.text) { None } else { Some(owner) };
        }
        // In "Nf3, else d4" the same word gives a further try for now.
        let is_else = matches!(line.shape, Shape::Plan(Opening { word: Word::Else, .. }));
        if is_else && self.draft(owner).run == Run::Inside {
            self.doubt_but_take(owner, Problem::MaybeFallback, line.text);
        }
        let draft = self.draft(owner);
        if line.shape.needs_a_game() && !is_footer && draft.for_a_game.len() <= MOST_UNUSED {
            draft.for_a_game.push(quotation(line.text));
        }
        if !matches!(line.shape, Shape::Moves(_)) {
            draft.interrupt_run();
        }
        match line.shape {
            Shape::Moves(list) => self.read_moves(owner, list, line.text, line.is_adjacent),
            Shape::Plan(opening) => self.open = Some((owner, Open::Plan(OpenPlan::new(opening, line.text)))),
            Shape::Text(word, words) => return self.read_text(owner, word, words, line.text),
            Shape::Command(command) => return self.read_command(owner, command, line.text),
            Shape::Answer(answer) => draft.add_answer(answer),
            Shape::Preview(_) | Shape::Prose => {}
        }
        Ok(())
    }

    /// Companies end their mail with "NOTE: This message is confidential", or with a stamp such as "Public".
    fn is_in_footer(&self, line: &Typed) -> bool {
        match line.shape {
            Shape::Text(Word::Note, words) => {
                self.is_in_signature || Sentence::new(self.grammar, words).has(Word::Disclaimer)
            }
            // A shop's number, below a move.
            Shape::Text(Word::Order, words) => words.starts_with(|c: char| c.is_ascii_digit() || c == '#'),
            Shape::Command(Command::Request(Request::FullName(_))) => self.is_in_signature,
            Shape::Command(Command::Request(_)) => {
                let is_like_stamp = line.text.starts_with(char::is_uppercase) && !line.text.contains(' ');
                is_like_stamp && (self.is_in_signature || self.prose_lines > 1)
            }
            _ => false,
        }
    }

    fn read_moves(&mut self, owner: Owner, list: MoveList, line: &str, is_adjacent: bool) {
        for comment in list.comments.iter().filter(|comment| !comment.trim_start().starts_with("[%")) {
            if self.may_be_for_us(&Sentence::new(self.grammar, comment)) {
                self.leave_unused(comment);
            }
        }
        let (has_prose, is_footer) = (self.prose_lines > 0, self.is_footer(line));
        let draft = self.draft(owner);
        let is_second = draft.has_ended_run() || draft.run == Run::Inside && !is_adjacent;
        if is_second
            && !is_footer
            && let Some(first) = draft.doubtful_start.take()
        {
            // The list that stands by itself is the likelier one.
            draft.add_doubt(doubt(Problem::SecondRun.about(&first), &first, None));
            (draft.part.moves, draft.run) = (list.items, Run::Inside);
            return;
        }
        // Below `confirm` and some words, moves are more likely a signature than a new list.
        let follows_answer = draft.run == Run::Ahead && draft.part.confirms() && has_prose;
        if draft.has_ended_run() || follows_answer || is_second && draft.doubtful_start.is_some() {
            return self.doubt(owner, Problem::SecondRun.about(line), line, None);
        }
        draft.add_tries(list.items, line);
    }

    fn read_text(&mut self, owner: Owner, word: Word, words: &'a str, line: &'a str) -> Result<(), Problem> {
        let (Word::Say, Some((message, plan))) = (word, self.grammar.split_at_plan(words)) else {
            self.open_text(owner, OpenText::new(word, words, line));
            return Ok(());
        };
        self.doubt(owner, Problem::MaybeMessage.about(plan), line, None);
        self.add_command(owner, Command::Say(message.to_owned()))?;
        self.prose_above = None;
        self.read_one(owner, self.behind(plan))
    }

    fn read_command(&mut self, owner: Owner, command: Command, line: &'a str) -> Result<(), Problem> {
        let owner = if command.looks_at_its_game() || owner == Owner::Nobody { owner } else { Owner::Main };
        match command {
            Command::Request(Request::Set(Setting::Careful, true)) => self.main.hints_at_preview = true,
            Command::Request(Request::Seek(_) | Request::Challenge { .. }) => {
                self.open = Some((owner, Open::Phrase { is_after_comma: line.ends_with(',') }))
            }
            Command::Request(Request::Leave(_)) => self.open = Some((owner, Open::Leave(line))),
            _ => {}
        }
        self.add_command(owner, command)
    }

    fn add_command(&mut self, owner: Owner, command: Command) -> Result<(), Problem> {
        if !self.draft(owner).has(&command) {
            self.tally.count_command(&command)?;
        }
        self.draft(owner).add_command(command);
        Ok(())
    }

    fn draft(&mut self, owner: Owner) -> &mut PartDraft {
        match owner {
            Owner::Main => &mut self.main,
            Owner::Game(index) => &mut self.games[index].1,
            Owner::Nobody => &mut self.nobody,
        }
    }

    fn is_footer(&self, line: &str) -> bool {
        !self.footers.is_empty() && self.footers.contains(&digest([line]))
    }

    fn doubt(&mut self, owner: Owner, complaint: Complaint, line: &str, guess: Option<Guess>) {
        if !self.is_footer(line) {
            self.draft(owner).add_doubt(doubt(complaint, line, guess));
        }
    }

    /// Asks about a line that the best reading takes as it has been read.
    fn doubt_but_take(&mut self, owner: Owner, problem: Problem, line: &str) {
        self.doubt(owner, problem.about(line), line, Some(Guess::AsRead));
    }

    fn leave_unused(&mut self, line: &str) {
        let line = quotation(line);
        if self.unused.len() < MOST_UNUSED && !self.unused.contains(&line) {
            self.unused.push(line);
        }
    }
}
