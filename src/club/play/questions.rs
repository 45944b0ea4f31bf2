//! The best reading of a mail's tries, for a question or a preview to offer.

use lagmail_rules::{View, Written};

use crate::model::Lists;

/// The lists, with the first from square to square. Empty if a try of it has several readings, or none has one.
pub(super) fn best_reading(view: &View, lists: &Lists) -> Lists {
    let Some((first, later)) = lists.split_first() else { return Vec::new() };
    let mut tries = Vec::new();
    for written in first {
        match readings(view, written).as_slice() {
            [] => {}
            [only] => tries.push(only.clone()),
            _ => return Vec::new(),
        }
    }
    if tries.is_empty() {
        return Vec::new();
    }
    // A later list can be resolved only when its step comes.
    [&[tries], later].concat()
}

fn readings(view: &View, written: &Written) -> Vec<Written> {
    if written.is_shorthand() {
        let fits = view.resolve(std::slice::from_ref(written)).is_ok();
        return if fits { vec![written.clone()] } else { Vec::new() };
    }
    let spellings = match view.resolve(std::slice::from_ref(written)) {
        Ok(steps) => steps.into_iter().map(|step| view.spell(step)).collect(),
        Err(unclear) => unclear.spellings,
    };
    spellings.iter().filter_map(|word| Written::spelt(word)).collect()
}
