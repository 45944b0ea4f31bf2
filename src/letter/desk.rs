//! A reply to a desk: lines such as `13: e4-d5, Nf3`, sorted by their game.

use super::{command, moves, typed};
use crate::model::{DeskReply, Doubt, GameId, GameLines, Problem, Typed, digest};

/// More than a desk has.
const MOST_LABELS: usize = 200;

struct Group {
    label: String,
    lines: Vec<String>,
    has_tries: bool,
    /// A line that may take back what was said for this game.
    afterthought: Option<String>,
}

/// How the lines so far bear on the next one without a label.
#[derive(Clone, Copy)]
enum Above {
    Nothing,
    /// That group's line was only a label, or ended with a comma, so the moves below belong to it.
    Unfinished(usize),
    /// It was free text, which goes on until a blank line.
    Open(usize),
    Closed(usize),
    /// Words have followed that group's line.
    Words(usize),
}

/// `13`, `game 13` or `#13`, perhaps after a list marker, and what follows its colon.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once(':').filter(|_| command::parse(line).is_none())?;
    let label = label.trim_start_matches(['-', '*', '•', ' ']);
    let after_number = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let label = after_number.strip_prefix(". ").or(after_number.strip_prefix(") ")).unwrap_or(label);
    let label = moves::strip_any_case(label, "game ").unwrap_or(label).trim_matches(['#', '*', ' ']);
    label.parse::<GameId>().is_ok().then_some((label, rest.trim_start_matches('*').trim()))
}

pub(super) fn read(lines: &[String], most_tries: usize) -> Option<DeskReply> {
    let (mut groups, mut rest, mut above) = (Vec::<Group>::new(), Vec::new(), Above::Nothing);
    for line in lines {
        if let Some((label, text)) = split_label(line).filter(|_| groups.len() < MOST_LABELS) {
            let known = groups.iter().position(|group| group.label.eq_ignore_ascii_case(label));
            let index = known.unwrap_or(groups.len());
            if known.is_none() {
                groups.push(Group { label: label.to_owned(), lines: Vec::new(), has_tries: false, afterthought: None });
            }
            above = groups[index].add(text, index);
            rest.push(String::new());
            continue;
        }
        let may_be_a_move = moves::parse(line).is_some() || moves::near_miss(line).is_some();
        above = match above {
            Above::Open(index) if !line.is_empty() => {
                groups[index].push(line);
                continue;
            }
            Above::Unfinished(index) if line.is_empty() || may_be_a_move => {
                groups[index].push(line);
                continue;
            }
            Above::Nothing => Above::Nothing,
            Above::Open(index) | Above::Closed(index) if line.is_empty() || moves::parse(line).is_some() => {
                Above::Closed(index)
            }
            Above::Unfinished(index) | Above::Open(index) | Above::Closed(index) | Above::Words(index) => {
                if may_be_a_move {
                    groups[index].afterthought.get_or_insert_with(|| line.clone());
                }
                Above::Words(index)
            }
        };
        rest.push(line.clone());
    }
    let games: Vec<GameLines> = groups.into_iter().map(|group| group.read(most_tries)).collect();
    (!games.is_empty()).then(|| DeskReply { games, rest: typed::read(&rest, most_tries) })
}

impl Group {
    fn push(&mut self, line: &str) {
        self.has_tries |= moves::parse(line).is_some();
        self.lines.push(line.to_owned());
    }

    fn add(&mut self, text: &str, index: usize) -> Above {
        // A second list for one game may have been meant for another.
        if moves::parse(text).is_some() && self.has_tries {
            self.afterthought.get_or_insert_with(|| text.to_owned());
            return Above::Closed(index);
        }
        self.push("");
        self.push(text);
        let is_free_text = command::parse(text).is_some_and(|mut command| typed::free_text(&mut command).is_some());
        let is_unfinished = text.is_empty() || text.ends_with(',') || text.ends_with(" then");
        match (is_free_text, is_unfinished) {
            (true, _) => Above::Open(index),
            (false, true) => Above::Unfinished(index),
            (false, false) => Above::Closed(index),
        }
    }

    fn read(self, most_tries: usize) -> GameLines {
        let mut body = typed::read(&self.lines, most_tries);
        if let (Ok(Typed { doubts, .. }), Some(line)) = (&mut body, self.afterthought) {
            doubts.push(Doubt { complaint: Problem::SecondRun.about(&line), line: digest([line]), guess: None });
        }
        GameLines { label: self.label, body }
    }
}
