//! What the numbers among a mail's moves mean. Email players number their moves and repeat the score, so a numbered
//! move may be an old one, or the opponent's. This looks at the player's view alone.

use lagmail_rules::{Judged, SeenTurn, Side, View, Written};

use crate::model::{Gap, Item};

/// Which of the items are the tries for this turn.
pub(super) enum ThisTurn<'a> {
    Sure(&'a [Item]),
    Guessed(&'a [Item]),
}

/// A number, and the items up to the next one.
#[derive(Clone, Copy)]
struct Passage<'a> {
    turn: u32,
    /// Whose turn the number names: `4.` is White's, though Black may use it too.
    side: Side,
    items: &'a [Item],
}

pub(super) fn has_numbers(items: &[Item]) -> bool {
    items.iter().any(is_number)
}

fn is_number(item: &Item) -> bool {
    matches!(item, Item::Number { .. })
}

pub(super) fn read<'a>(view: &View, items: &'a [Item]) -> ThisTurn<'a> {
    let passages = passages(items);
    let Some((last, earlier)) = passages.split_last() else { return ThisTurn::Sure(items) };
    if items.first().is_some_and(is_number) {
        let is_history = |passage: &Passage| after_known_moves(view, passage).is_some_and(<[Item]>::is_empty);
        if earlier.iter().all(is_history)
            && let Some(tries) = tries_for_this_turn(view, last)
        {
            return ThisTurn::Sure(tries);
        }
        if only_counts_lines(view, &passages) {
            return ThisTurn::Sure(items);
        }
    }
    let likeliest = passages.iter().rfind(|passage| Some(passage.turn) == view.turn_number()).unwrap_or(last);
    let begins_with_whites_move = view.side == Side::Black && likeliest.side == Side::White && is_pair(view, likeliest);
    ThisTurn::Guessed(if begins_with_whites_move { &likeliest.items[1..] } else { likeliest.items })
}

fn passages(items: &[Item]) -> Vec<Passage<'_>> {
    let mut passages = Vec::new();
    for (index, item) in items.iter().enumerate() {
        if let Item::Number { turn, is_blacks } = *item {
            let side = if is_blacks { Side::Black } else { Side::White };
            let items = items[index + 1..].split(is_number).next().unwrap_or_default();
            passages.push(Passage { turn, side, items });
        }
    }
    passages
}

fn written(item: &Item) -> Option<&Written> {
    match item {
        Item::Try(written, _) | Item::Promote(written) => Some(written),
        Item::Then | Item::Number { .. } => None,
    }
}

fn names(item: &Item, played: &Judged) -> bool {
    written(item).is_some_and(|written| written.names(played))
}

/// What is left of a passage after the moves that the player knows were played. `None` if it disagrees with them.
fn after_known_moves<'a>(view: &View, passage: &Passage<'a>) -> Option<&'a [Item]> {
    let is_named = |seen: &SeenTurn| (seen.turn.number, seen.turn.side) == (passage.turn, passage.side);
    let first = view.turns().iter().position(is_named)?;
    let mut items = passage.items;
    for seen in &view.turns()[first..view.turns().len() - 1] {
        if items.is_empty() {
            break;
        }
        if seen.hidden {
            return None;
        }
        for played in seen.turn.accepted() {
            let ([Item::Then, item, rest @ ..] | [item, rest @ ..]) = items else { return None };
            if !names(item, played) {
                return None;
            }
            items = rest;
        }
    }
    Some(items)
}

fn tries_for_this_turn<'a>(view: &View, passage: &Passage<'a>) -> Option<&'a [Item]> {
    let has_this_turns_number = Some(passage.turn) == view.turn_number();
    if has_this_turns_number && passage.side == view.side {
        let is_with_an_answer = view.side == Side::White && passage.items.len() == 2 && is_pair(view, passage);
        return (!is_with_an_answer && !passage.items.is_empty()).then_some(passage.items);
    }
    match after_known_moves(view, passage) {
        // After a comma, the moves before it may have been tries as well.
        Some([] | [Item::Try(_, Gap::Separator), ..]) => None,
        Some(tries) => Some(tries),
        None => {
            let is_blacks_own = has_this_turns_number && view.side == Side::Black && !is_pair(view, passage);
            is_blacks_own.then_some(passage.items)
        }
    }
}

/// Whether a passage may be a move of White's and Black's answer.
fn is_pair(view: &View, passage: &Passage) -> bool {
    let [Item::Try(whites, _), Item::Try(blacks, gap), ..] = passage.items else { return false };
    match view.side {
        _ if whites.is_shorthand() => false,
        Side::White => *gap == Gap::Space && !view.moves_own_piece(blacks),
        Side::Black => *gap != Gap::Separator && !view.moves_own_piece(whites),
    }
}

/// Whether the numbers run 1, 2, 3 down a list of tries that is not how the game began.
fn only_counts_lines(view: &View, passages: &[Passage]) -> bool {
    let mut expected = 1;
    for passage in passages {
        if passage.turn != expected || passage.side != Side::White || is_pair(view, passage) {
            return false;
        }
        expected = if matches!(passage.items.last(), Some(Item::Then)) { 1 } else { expected + 1 };
    }
    let Some(first_try) = passages.first().and_then(|passage| passage.items.first()) else { return false };
    let first_turns = view.turns().iter().filter(|seen| seen.turn.number == 1);
    !first_turns.flat_map(|seen| seen.turn.accepted()).any(|played| names(first_try, played))
}
