//! A variant's pieces and special moves, as facts and in English, generated from its definition.

use std::collections::BTreeMap;

use super::betza::{Stride, UNLIMITED};
use super::{PieceType, Variant};
use crate::board::{Kind, Side};

/// One way in which a piece moves.
#[allow(missing_docs, reason = "for the daemon alone")]
pub struct Way {
    /// The longer and the shorter leg of its leap.
    pub long: i8,
    pub short: i8,
    /// How often the leap may be repeated in a line; `None` for any number of times.
    pub range: Option<u8>,
    pub moves: bool,
    pub captures: bool,
    /// Empty if it goes in every direction.
    pub headings: Vec<Heading>,
}

#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "for the daemon alone")]
pub struct Heading {
    /// 1 for forward, -1 for backward and 0 for neither.
    pub forward: i8,
    /// How many ranks it goes, where only one of a slanting leap's two shapes is allowed.
    pub ranks: Option<i8>,
    /// 1 for the right alone, -1 for the left alone and 0 for both.
    pub right: i8,
}

impl PieceType {
    pub(crate) fn ways(&self) -> Vec<Way> {
        let mut groups: BTreeMap<_, Vec<Stride>> = BTreeMap::new();
        for stride in &self.strides {
            let (a, b) = (stride.right.abs(), stride.forward.abs());
            groups.entry((a.max(b), a.min(b), stride.range, stride.moves, stride.captures)).or_default().push(*stride);
        }
        let mut ways = Vec::new();
        for ((long, short, range, moves, captures), strides) in groups {
            let every_direction = if short == 0 || short == long { 4 } else { 8 };
            let headings = if strides.len() == every_direction { Vec::new() } else { headings(strides) };
            ways.push(Way { long, short, range: (range != UNLIMITED).then_some(range), moves, captures, headings });
        }
        ways
    }

    /// How the piece moves, as a phrase that follows its name.
    pub fn describe(&self) -> String {
        if self.kind == Kind::PAWN {
            return "steps one square forward, and captures one square diagonally forward".into();
        }
        let mut ways: Vec<String> = self.ways().iter().map(Way::in_english).collect();
        if self.relays {
            ways.push(
                "moves as any piece of either side that now stands on its file, other than one of its own kind".into(),
            );
        }
        ways.join(", or ")
    }
}

fn headings(mut strides: Vec<Stride>) -> Vec<Heading> {
    strides.sort_by_key(|stride| -stride.forward);
    let has = |right: i8, forward: i8| strides.iter().any(|stride| (stride.right, stride.forward) == (right, forward));
    let mut headings = Vec::new();
    for &Stride { right, forward, .. } in &strides {
        let slants = right != 0 && forward != 0 && right.abs() != forward.abs();
        let has_other_shape = has(forward.abs() * right.signum(), right.abs() * forward.signum());
        let heading = Heading {
            forward: forward.signum(),
            ranks: (slants && !has_other_shape).then_some(forward.abs()),
            right: if has(-right, forward) { 0 } else { right.signum() },
        };
        if !headings.contains(&heading) {
            headings.push(heading);
        }
    }
    headings
}

impl Way {
    fn in_english(&self) -> String {
        let Way { long, short, range, .. } = *self;
        let line = if short == 0 { "straight" } else { "diagonally" };
        let leap = if short == 0 || short == long {
            format!("{long} squares {line}")
        } else {
            format!("{long} squares one way and {short} the other")
        };
        let how = match (long, range) {
            (1, Some(1)) => format!("steps one square {line}"),
            (1, None) => format!("slides any distance {line}"),
            (1, Some(range)) => format!("slides up to {range} squares {line}"),
            (_, Some(1)) => format!("leaps {leap}"),
            (_, None) => format!("leaps {leap} again and again in one line, blocked only where it lands"),
            (_, Some(range)) => format!("leaps {leap} up to {range} times in one line, blocked only where it lands"),
        };
        let mut limits = Vec::new();
        if !self.headings.is_empty() {
            let headings: Vec<String> = self.headings.iter().map(Heading::in_english).collect();
            limits.push(format!("only {}", headings.join(" or ")));
        }
        if !self.captures {
            limits.push("never capturing".to_owned());
        }
        if !self.moves {
            limits.push("only to capture".to_owned());
        }
        if limits.is_empty() { how } else { format!("{how} ({})", limits.join("; ")) }
    }
}

impl Heading {
    fn in_english(&self) -> String {
        let ranks = self.ranks.map(|ranks| format!("{ranks} ")).unwrap_or_default();
        let along = if self.forward > 0 { "forward" } else { "backward" };
        let across = if self.right > 0 { "right" } else { "left" };
        match (self.forward, self.right) {
            (0, 0) => "sideways".to_owned(),
            (0, _) => across.to_owned(),
            (_, 0) => format!("{ranks}{along}"),
            _ => format!("{ranks}{along} to the {across}"),
        }
    }
}

impl Variant {
    /// Sentences on the pawn's privileges and on castling.
    pub fn special_moves(&self) -> Vec<String> {
        let promotions: Vec<&str> = self.0.promotions.iter().map(|&kind| self.type_of(kind).name.as_str()).collect();
        let mut sentences =
            vec![format!("A pawn that reaches the last rank becomes one of: {}.", promotions.join(", "))];
        if self.0.definition.double_step {
            sentences
                .push("A pawn on its second rank may advance two squares, and can then be taken en passant.".into());
        }
        if self.pieces().iter().any(|piece| piece.relays) {
            sentences
                .push("A pawn lends its step and captures in its own direction, but none of its privileges.".into());
        }
        for side in Side::BOTH {
            for castling in &self.0.castlings[side] {
                let landings: Vec<String> = castling.landings.iter().map(ToString::to_string).collect();
                let (partner, landings) = (&self.type_of(castling.partner).name, landings.join(" or "));
                sentences.push(format!(
                    "{side} castles with the {partner} on {} by moving the king to {landings}.",
                    castling.rook
                ));
            }
        }
        sentences
    }
}
