//! The lines `next: TRIES` and `if MOVE: TRIES`.

use lagmail_rules::internal::Letters;

use super::moves;
use crate::model::{Gap, Item, PlanLine, lists};

/// No forced line is longer.
const MOST_CONDITION_STEPS: usize = 40;
const MOST_TRIES: usize = 100;
/// Each alternative gets its own copy of the tries, so they are counted first.
const MOST_ALTERNATIVES: usize = 40;

/// The conditions of a line that has the shape of a plan, and its tries. `if A or B: …` has two conditions.
fn split(line: &str) -> Option<(Vec<Vec<String>>, &str)> {
    let (head, tries) = line.split_once(':')?;
    if head.trim_end().eq_ignore_ascii_case("next") {
        return Some((vec![Vec::new()], tries.trim()));
    }
    let mut conditions = Vec::new();
    let alternatives = moves::strip_any_case(head, "if ")?.split(" or ");
    if alternatives.clone().count() > MOST_ALTERNATIVES {
        return None;
    }
    for alternative in alternatives {
        let steps = lists(&moves::parse(alternative.trim())?).concat();
        conditions.push(steps.iter().map(|step| step.text().to_owned()).collect());
    }
    Some((conditions, tries.trim()))
}

pub(super) fn parse(line: &str) -> Option<Vec<PlanLine>> {
    let (conditions, tries) = split(line)?;
    let items = moves::parse(tries).filter(|items| is_plain(items))?;
    let tries: Vec<Vec<String>> =
        lists(&items).iter().map(|list| list.iter().map(|step| step.text().to_owned()).collect()).collect();
    let fits = conditions.iter().all(|condition| condition.len() <= MOST_CONDITION_STEPS) && items.len() <= MOST_TRIES;
    fits.then(|| {
        conditions
            .into_iter()
            .map(|condition| PlanLine { condition, tries: tries.clone(), letters: Letters::default() })
            .collect()
    })
}

/// Nobody can be asked when a plan's turn comes, so it must hold nothing that would be asked about: no pair of moves
/// from a score, and no `f3 d4`.
fn is_plain(items: &[Item]) -> bool {
    let has_number = items.iter().any(|item| matches!(item, Item::Number { .. }));
    let is_bare_square = |item: &Item| matches!(item, Item::Try(written, Gap::Space) if written.text().len() == 2);
    let is_one_numbered_move = matches!(items, [Item::Number { .. }, Item::Try(..)]);
    let has_loose_square = items.windows(2).any(|pair| matches!(pair[0], Item::Try(..)) && is_bare_square(&pair[1]));
    (!has_number || is_one_numbered_move) && !has_loose_square && !matches!(items.last(), Some(Item::Then))
}

/// Whether a line that is no plan was surely meant as one.
pub(super) fn is_near_miss(line: &str) -> bool {
    let starts_with_a_move =
        |text: &str| text.split([' ', ':', ',']).next().is_some_and(|word| moves::parse(word).is_some());
    match split(line) {
        Some((_, tries)) => tries.contains(|c: char| c.is_ascii_digit()) || starts_with_a_move(tries),
        None => moves::strip_any_case(line, "if ").is_some_and(starts_with_a_move),
    }
}
