//! A plan: `next: TRIES`, `if MOVE: TRIES`, or a line as postal players write it, `if 1...e5 2.Nf3 Nc6 3.Bb5`.

use super::moves::split_number;
use super::spelling::resembles_move;
use super::vocabulary::split_word;
use super::{Grammar, Word};
use crate::model::{Foreseen, Gap, Item, Lists, MOST_PLAN_LINES, PlanLine, lists};

/// No forced line is longer.
const MOST_CONDITION_STEPS: usize = 40;
const MOST_TRIES: usize = 100;

/// The start of a plan.
#[derive(Clone, Copy)]
pub(super) struct Opening<'t> {
    /// `If`, `Next` or `Else`.
    pub word: Word,
    pub rest: &'t str,
}

/// A plan as it was typed. It is small, however many lines it stands for.
pub(super) struct Plan {
    exchanges: Vec<Exchange>,
    /// Without a colon or numbers, it is a guess which moves are whose.
    pub is_sure: bool,
}

/// What the opponent may be found to have played, and the answer to that.
struct Exchange {
    alternatives: Vec<Vec<Foreseen>>,
    turn: Option<u32>,
    tries: Lists,
}

/// One side's turn in a postal line.
#[derive(Default)]
struct ScoreTurn {
    number: Option<(u32, bool)>,
    items: Vec<Item>,
}

impl Plan {
    /// How many lines it stands for, and how many moves these have in all.
    pub fn size(&self) -> (usize, usize) {
        let (mut lines, mut moves, mut paths, mut depth) = (0usize, 0usize, 1usize, 0);
        for exchange in &self.exchanges {
            paths = paths.saturating_mul(exchange.alternatives.len());
            depth += exchange.alternatives.iter().map(Vec::len).max().unwrap_or(0);
            let tries: usize = exchange.tries.iter().map(Vec::len).sum();
            lines = lines.saturating_add(paths);
            moves = moves.saturating_add(paths.saturating_mul(depth + tries));
        }
        (lines, moves)
    }

    /// The caller has checked its size.
    pub fn lines(&self) -> Vec<PlanLine> {
        let mut lines = Vec::new();
        let mut conditions: Vec<Vec<Foreseen>> = vec![Vec::new()];
        for exchange in &self.exchanges {
            let mut longer = Vec::new();
            for earlier in &conditions {
                longer.extend(exchange.alternatives.iter().map(|steps| [earlier.as_slice(), steps].concat()));
            }
            conditions = longer;
            for condition in &conditions {
                lines.push(PlanLine {
                    condition: condition.clone(),
                    turn: exchange.turn,
                    tries: exchange.tries.clone(),
                });
            }
        }
        lines
    }
}

impl Grammar<'_> {
    /// `None` for a line that only starts like a plan, such as "If you like, we can play again".
    pub(super) fn plan_opening<'t>(&self, text: &'t str) -> Option<Opening<'t>> {
        for (word, rest) in self.vocabulary.leads(text) {
            let after_colon = rest.strip_prefix(':');
            let is_plan = match word {
                Word::Next | Word::Else => match after_colon {
                    Some(tries) => tries.is_empty() || self.starts_like_a_move(tries),
                    // Among tries, a bare "else" only parts them.
                    None => word == Word::Next && (rest.is_empty() || self.starts_like_a_move(rest)),
                },
                Word::If => self.is_condition(rest),
                _ => false,
            };
            if is_plan {
                return Some(Opening { word, rest });
            }
        }
        None
    }

    pub(super) fn is_else(&self, text: &str) -> bool {
        self.vocabulary.strip(text, Word::Else).is_some()
    }

    /// Finds a plan behind other words, where a client may have joined two lines.
    pub(super) fn split_at_plan<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        const MOST_LOOKS: usize = 3;
        let mut looks = 0;
        for (space, _) in text.match_indices(' ') {
            let (words, rest) = text.split_at(space);
            let leads = self.vocabulary.leads(rest);
            let Some(&(word, after)) = leads.iter().find(|(word, _)| [Word::If, Word::Next].contains(word)) else {
                continue;
            };
            if !self.starts_like_a_move(after.trim_start_matches(':')) {
                continue;
            }
            if self.plan(word, after).is_some_and(|plan| plan.is_sure) {
                return Some((words, rest.trim_start()));
            }
            looks += 1;
            if looks == MOST_LOOKS {
                break;
            }
        }
        None
    }

    fn is_condition(&self, text: &str) -> bool {
        if let Some(rest) = self.vocabulary.strip(text, Word::Any) {
            let tries = rest.trim_start_matches([':', ',']);
            return tries.is_empty() || self.starts_like_a_move(tries);
        }
        // "If he plays e5: Nf3" cannot be read, but is surely meant as a plan.
        let in_words = split_at_colon(text).is_some_and(|(condition, tries)| {
            condition.split(' ').any(resembles_move) && (tries.is_empty() || self.starts_like_a_move(tries))
        });
        in_words || self.starts_like_a_move(text)
    }

    pub(super) fn starts_like_a_move(&self, text: &str) -> bool {
        let text = text.trim_start_matches([' ', '.', '(', crate::letter::PICTURE]);
        let word = text.split([' ', ',']).next().unwrap_or_default().trim_end_matches(':');
        let is_special = |word| {
            [Word::CastleShort, Word::CastleLong, Word::Castle, Word::Promote].contains(word)
                || Word::SHORTHAND.contains(word)
        };
        split_number(text).is_some()
            || resembles_move(word)
            || self.written(split_word(text).0, false).is_some()
            || self.vocabulary.phrases(text).iter().any(|(meanings, _)| meanings.iter().any(is_special))
    }

    /// `text` is all that follows the opening word.
    pub(super) fn plan(&self, word: Word, text: &str) -> Option<Plan> {
        let after_any = if word == Word::If { self.vocabulary.strip(text, Word::Any) } else { Some(text) };
        let plan = match after_any {
            Some(rest) => self.plan_for_any(rest, word == Word::If)?,
            None => self.plan_with_condition(text)?,
        };
        let depth: usize =
            plan.exchanges.iter().filter_map(|exchange| exchange.alternatives.iter().map(Vec::len).max()).sum();
        let has_few_tries = |exchange: &Exchange| exchange.tries.iter().map(Vec::len).sum::<usize>() <= MOST_TRIES;
        (depth <= MOST_CONDITION_STEPS && plan.exchanges.iter().all(has_few_tries)).then_some(plan)
    }

    fn plan_for_any(&self, text: &str, may_lack_colon: bool) -> Option<Plan> {
        let is_sure = may_lack_colon || text.starts_with(':');
        let items = self.plan_items(text.trim_start_matches([':', ',', ' ']))?;
        let any = vec![vec![Foreseen::default()]];
        if let Some(exchange) = answer(any.clone(), &items) {
            return Some(Plan { exchanges: vec![exchange], is_sure });
        }
        let turns = turns(items);
        let (own, later) = turns.split_first()?;
        let mut exchanges = vec![own.answering(any)?];
        exchanges.extend(postal_exchanges(later)?);
        is_one_score(&turns).then_some(Plan { exchanges, is_sure })
    }

    fn plan_with_condition(&self, text: &str) -> Option<Plan> {
        let Some((head, tail)) = split_at_colon(text) else { return self.plan_without_colon(text) };
        let (condition, tries) = (self.plan_items(head)?, self.plan_items(tail)?);
        let (mut score, answers) = (turns(condition.clone()), turns(tries.clone()));
        let answers_opponent = score.len() % 2 == 1;
        score.extend(answers);
        if answers_opponent && score.len() > 2 && is_one_score(&score) {
            return Some(Plan { exchanges: postal_exchanges(&score)?, is_sure: true });
        }
        let mut alternatives = Vec::new();
        // One more than a plan can hold is enough for it to be refused.
        for alternative in self.split_at_or(head).into_iter().take(MOST_PLAN_LINES + 1) {
            alternatives.push(foreseen(&self.moves(alternative)?));
        }
        share_number(&mut alternatives);
        Some(Plan { exchanges: vec![answer(alternatives, &tries)?], is_sure: true })
    }

    fn plan_without_colon(&self, text: &str) -> Option<Plan> {
        let mut items = self.plan_items(text)?;
        let score = turns(items.clone());
        if is_one_score(&score)
            && let Some(exchanges) = postal_exchanges(&score)
        {
            return Some(Plan { exchanges, is_sure: true });
        }
        // In "if e5 then Nf3" and "if e5, Nf3" the answer follows the first move.
        let thens = items.iter().filter(|item| matches!(item, Item::Then)).count();
        if let [foreseen_step @ Item::Try(..), Item::Then, tries @ ..] = &items[..]
            && thens == 1
            && let Some(exchange) = answer(vec![foreseen(std::slice::from_ref(foreseen_step))], tries)
        {
            return Some(Plan { exchanges: vec![exchange], is_sure: true });
        }
        if let Some(first) = items.iter().position(|item| matches!(item, Item::Try(..))) {
            if matches!(items.get(first + 1), Some(Item::Then)) {
                items.remove(first + 1);
            }
            let has_alternatives = self.split_at_or(text).len() > 1;
            if let Some(Item::Try(_, gap)) = items.get_mut(first + 1)
                && !has_alternatives
            {
                *gap = Gap::Space;
            }
        }
        let score = turns(items);
        let is_numbered_pair = matches!(&score[..], [_, own] if own.number.is_some());
        Some(Plan { exchanges: postal_exchanges(&score)?, is_sure: is_numbered_pair || is_one_score(&score) })
    }

    /// An `else` in the midst of a plan may begin a line of its own, so it is not taken to part two tries.
    fn plan_items(&self, text: &str) -> Option<Vec<Item>> {
        if text.split([' ', ',']).any(|word| self.vocabulary.is(word, Word::Else)) {
            return None;
        }
        self.moves(text).filter(|items| matches!(items.last(), Some(Item::Try(..) | Item::Promote(_))))
    }

    fn split_at_or<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let (mut alternatives, mut start, mut end) = (Vec::new(), 0, 0);
        for word in text.split_inclusive(' ') {
            if self.vocabulary.is(word.trim_end(), Word::Or) {
                alternatives.extend(text.get(start..end));
                start = end + word.len();
            }
            end += word.len();
        }
        alternatives.extend(text.get(start..));
        alternatives
    }
}

/// A colon with no space behind it may be a capture, as in `e:d5`, so one with a space goes first.
pub(super) fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    let bare = text.strip_suffix(':').map(|head| (head, ""));
    let (head, tail) = text.split_once(": ").or(bare).or(text.split_once(':'))?;
    Some((head.trim(), tail.trim()))
}

/// Nobody can be asked when a plan's turn comes, so its tries must hold nothing that would be asked about: no pair of
/// moves from a score, and no `f3 d4`.
fn answer(alternatives: Vec<Vec<Foreseen>>, items: &[Item]) -> Option<Exchange> {
    let (turn, items) = match items {
        [Item::Number { turn, .. }, rest @ ..] => (Some(*turn), rest),
        _ => (None, items),
    };
    for pair in items.windows(2) {
        match pair {
            [Item::Number { .. }, _] | [_, Item::Number { .. }] => return None,
            [Item::Try(..), Item::Try(second, Gap::Space)] if turn.is_some() || second.text().len() == 2 => {
                return None;
            }
            _ => {}
        }
    }
    let tries = lists(items);
    (!tries.is_empty()).then_some(Exchange { alternatives, turn, tries })
}

fn foreseen(items: &[Item]) -> Vec<Foreseen> {
    let (mut steps, mut number) = (Vec::new(), None);
    for item in items {
        match item {
            Item::Number { turn, .. } => number = Some(*turn),
            Item::Try(step, _) | Item::Promote(step) => {
                steps.push(Foreseen { step: Some(step.clone()), number: number.take() })
            }
            Item::Then => {}
        }
    }
    steps
}

/// In `if 2...Nc6 or d6` the number is that of both.
fn share_number(alternatives: &mut [Vec<Foreseen>]) {
    let mut number = None;
    for first in alternatives.iter_mut().filter_map(|steps| steps.first_mut()) {
        number = first.number.or(number);
        first.number = number;
    }
}

/// A turn begins at a number, and at a move that only a space parts from the one before.
fn turns(items: Vec<Item>) -> Vec<ScoreTurn> {
    let mut turns: Vec<ScoreTurn> = Vec::new();
    for item in items {
        let is_after_move = |turn: &ScoreTurn| matches!(turn.items.last(), Some(Item::Try(..)));
        match (&item, turns.last_mut()) {
            (&Item::Number { turn, is_blacks }, _) => {
                turns.push(ScoreTurn { number: Some((turn, is_blacks)), items: Vec::new() })
            }
            (Item::Try(_, Gap::Space), Some(last)) if is_after_move(last) => {
                turns.push(ScoreTurn { number: None, items: vec![item] })
            }
            (_, Some(last)) => last.items.push(item),
            (_, None) => turns.push(ScoreTurn { number: None, items: vec![item] }),
        }
    }
    turns
}

/// Whether the turns are numbered as a score numbers White's and Black's, one after the other.
fn is_one_score(turns: &[ScoreTurn]) -> bool {
    let mut first_ply = None;
    for (index, turn) in (0..).zip(turns) {
        let Some((number, is_blacks)) = turn.number else { continue };
        let start = 2 * i64::from(number) + i64::from(is_blacks) - index;
        if *first_ply.get_or_insert(start) != start {
            return false;
        }
    }
    let Some(first_ply) = first_ply else { return false };
    // White's turns have their numbers, though the first may lack it.
    (0..).zip(turns).skip(1).all(|(index, turn)| turn.number.is_some() || (first_ply + index) % 2 == 1)
}

/// The turns are the opponent's and the player's in turn.
fn postal_exchanges(turns: &[ScoreTurn]) -> Option<Vec<Exchange>> {
    let mut exchanges = Vec::new();
    for pair in turns.chunks(2) {
        let [opponents, own] = pair else { return None };
        exchanges.push(own.answering(opponents.alternatives()?)?);
    }
    Some(exchanges)
}

impl ScoreTurn {
    /// Of the opponent's turn: several moves to choose from, or the steps of one.
    fn alternatives(&self) -> Option<Vec<Vec<Foreseen>>> {
        let steps = foreseen(&self.items);
        let mut alternatives = match lists(&self.items).len() {
            1 => steps.into_iter().map(|step| vec![step]).collect(),
            count if count > 0 && count == steps.len() => vec![steps],
            _ => return None,
        };
        alternatives[0][0].number = self.number.map(|(number, _)| number);
        share_number(&mut alternatives);
        Some(alternatives)
    }

    fn answering(&self, alternatives: Vec<Vec<Foreseen>>) -> Option<Exchange> {
        let mut tries = lists(&self.items);
        // The spaces around a postal line's moves part its turns.
        for written in tries.iter_mut().flatten() {
            written.stand_alone();
        }
        (!tries.is_empty()).then_some(Exchange { alternatives, turn: self.number.map(|(number, _)| number), tries })
    }
}
