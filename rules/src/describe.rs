//! A variant's pieces and special moves in words, generated from its definition.

use std::collections::BTreeMap;

use crate::betza::{Stride, UNLIMITED};
use crate::{Kind, PieceType, Side, Variant};

impl PieceType {
    /// How the piece moves, as a phrase that follows its name.
    pub fn describe(&self) -> String {
        if self.kind == Kind::PAWN {
            return "steps one square forward, and captures one square diagonally forward".into();
        }
        let mut groups: BTreeMap<_, Vec<Stride>> = BTreeMap::new();
        for stride in &self.strides {
            let (a, b) = (stride.right.abs(), stride.forward.abs());
            groups.entry((a.max(b), a.min(b), stride.range, stride.moves, stride.captures)).or_default().push(*stride);
        }
        let mut ways: Vec<String> =
            groups.iter().map(|(&(long, short, ..), strides)| way(long, short, strides)).collect();
        if self.relays {
            ways.push(
                "moves as any piece of either side that now stands on its file, other than one of its own kind".into(),
            );
        }
        ways.join(", or ")
    }
}

fn way(long: i8, short: i8, strides: &[Stride]) -> String {
    let Stride { range, moves, captures, .. } = strides[0];
    let line = if short == 0 { "straight" } else { "diagonally" };
    let leap = match short {
        _ if short == 0 || short == long => format!("{long} squares {line}"),
        _ => format!("{long} squares one way and {short} the other"),
    };
    let how = match (long, range) {
        (1, 1) => format!("steps one square {line}"),
        (1, UNLIMITED) => format!("slides any distance {line}"),
        (1, _) => format!("slides up to {range} squares {line}"),
        (_, 1) => format!("leaps {leap}"),
        (_, UNLIMITED) => format!("leaps {leap} again and again in one line, blocked only where it lands"),
        _ => format!("leaps {leap} up to {range} times in one line, blocked only where it lands"),
    };
    let every_direction = strides.len() == if short == 0 || short == long { 4 } else { 8 };
    let limits = [
        (!every_direction).then(|| format!("only {}", directions(strides))),
        (!captures).then(|| "never capturing".to_owned()),
        (!moves).then(|| "only to capture".to_owned()),
    ];
    match limits.into_iter().flatten().collect::<Vec<_>>().join("; ") {
        limits if limits.is_empty() => how,
        limits => format!("{how} ({limits})"),
    }
}

fn directions(strides: &[Stride]) -> String {
    let has = |right: i8, forward: i8| strides.iter().any(|stride| (stride.right, stride.forward) == (right, forward));
    let mut words: Vec<String> = Vec::new();
    let mut strides = strides.to_vec();
    strides.sort_by_key(|stride| -stride.forward);
    for Stride { right, forward, .. } in strides {
        let oblique = right != 0 && forward != 0 && right.abs() != forward.abs();
        let along = match forward {
            0 => None,
            _ if oblique && !has(forward.abs() * right.signum(), right.abs() * forward.signum()) => {
                Some(format!("{} {}", forward.abs(), if forward > 0 { "forward" } else { "backward" }))
            }
            _ => Some(if forward > 0 { "forward" } else { "backward" }.to_owned()),
        };
        let across = (!has(-right, forward)).then_some(if right > 0 { "right" } else { "left" });
        let word = match (along, across) {
            (Some(along), Some(across)) => format!("{along} to the {across}"),
            (Some(along), None) => along,
            (None, across) => across.unwrap_or("sideways").to_owned(),
        };
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words.join(" or ")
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
