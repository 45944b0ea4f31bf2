//! Betza's notation for how a piece moves: leapers, riders, hoppers, ranges, directions, move-only and capture-only.

use std::iter::Peekable;
use std::str::Chars;

use crate::board::Side;

/// The range of a rider that only the board's edge stops.
pub(crate) const UNLIMITED: u8 = u8::MAX;

/// One leap as White makes it, which the piece may repeat up to `range` times in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stride {
    pub right: i8,
    pub forward: i8,
    pub range: u8,
    pub moves: bool,
    pub captures: bool,
    pub gait: Gait,
}

/// How a move treats the pieces on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gait {
    /// A leap passes over them, and a ride stops at the first that it lands on.
    Plain,
    /// It rides over exactly one, and lands anywhere behind it.
    Cannon,
    /// It rides over exactly one, and lands right behind it.
    Grasshopper,
    /// It is a leap that any piece on its path stops. The path runs straight first, and then diagonally.
    Lame,
}

impl Stride {
    /// In White's terms. Black's pieces are White's, turned half round.
    pub fn made_by(self, side: Side) -> Stride {
        Stride { right: self.right * side.forward(), forward: self.forward * side.forward(), ..self }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BetzaError {
    #[error("\"{0}\" ({1}) is not supported; use leapers, riders, ranges, the directions f b l r s v h, and m c p g n")]
    Unsupported(char, &'static str),
    #[error("{0:?} is not part of Betza's notation; pieces are made of W F D N A H C Z G K R B Q and leaps like (2,4)")]
    Unknown(char),
    #[error("\"{0}\" must be followed by a piece letter")]
    Dangling(String),
    #[error("\"{0}\" selects no direction of the piece that follows it")]
    NoDirection(String),
    #[error("\"({0}\" is not a leap; write two numbers below 16, such as (2,4)")]
    BadLeap(String),
    #[error("\"{0}\" is not a range; write a number up to 15")]
    BadRange(String),
    #[error("\"{0}\" has more than one of p, g and n")]
    TwoGaits(String),
    #[error("\"{0}\" makes a hopper, and so must stand before a rider such as R, Q or NN")]
    HopWithoutRide(char),
    #[error("\"n\" makes a leap lame, and so must stand before a single leap of two squares or more, such as N")]
    NothingToLame,
}

/// A leap's longer and shorter leg.
type Leap = (i8, i8);

pub(crate) fn parse(notation: &str) -> Result<Vec<Stride>, BetzaError> {
    let mut chars = notation.chars().peekable();
    let mut strides = Vec::new();
    while chars.peek().is_some() {
        let modifiers: String = std::iter::from_fn(|| chars.next_if(|&c| "fblrsvhmcpgn".contains(c))).collect();
        if chars.peek().is_none() {
            return Err(BetzaError::Dangling(modifiers));
        }
        let (leaps, mut rides) = atom(&mut chars)?;
        let mut ahead = chars.clone();
        if !rides && atom(&mut ahead).is_ok_and(|next| next == (leaps.clone(), false)) {
            (chars, rides) = (ahead, true);
        }
        let range = range(&mut chars)?.unwrap_or(if rides { UNLIMITED } else { 1 });
        let (move_only, capture_only) = (modifiers.contains('m'), modifiers.contains('c'));
        let (moves, captures) = (move_only || !capture_only, capture_only || !move_only);
        let gait = gait(&modifiers, &leaps, range)?;
        let is_diagonal = leaps.iter().all(|(long, short)| long == short);
        let directions = directions(&modifiers, is_diagonal);
        let before = strides.len();
        strides.extend(
            leaps
                .into_iter()
                .flat_map(symmetries)
                .filter(|&(right, forward)| directions.is_empty() || selects(&directions, right, forward))
                .map(|(right, forward)| Stride { right, forward, range, moves, captures, gait }),
        );
        if strides.len() == before {
            return Err(BetzaError::NoDirection(modifiers));
        }
    }
    strides.sort();
    strides.dedup();
    Ok(strides)
}

fn gait(modifiers: &str, leaps: &[Leap], range: u8) -> Result<Gait, BetzaError> {
    let letters: Vec<char> = modifiers.chars().filter(|&c| "pgn".contains(c)).collect();
    match letters[..] {
        [] => Ok(Gait::Plain),
        ['n'] if range > 1 || leaps.iter().any(|&(long, _)| long < 2) => Err(BetzaError::NothingToLame),
        ['n'] => Ok(Gait::Lame),
        [letter] if range == 1 => Err(BetzaError::HopWithoutRide(letter)),
        ['p'] => Ok(Gait::Cannon),
        [_] => Ok(Gait::Grasshopper),
        _ => Err(BetzaError::TwoGaits(modifiers.to_owned())),
    }
}

/// The leaps of the next letter, and whether the letter itself means a rider.
fn atom(chars: &mut Peekable<Chars>) -> Result<(Vec<Leap>, bool), BetzaError> {
    let unsupported = |letter, meaning| Err(BetzaError::Unsupported(letter, meaning));
    let leaper = |long, short| Ok((vec![(long, short)], false));
    match chars.next().unwrap_or(' ') {
        'W' => leaper(1, 0),
        'F' => leaper(1, 1),
        'D' => leaper(2, 0),
        'N' => leaper(2, 1),
        'A' => leaper(2, 2),
        'H' => leaper(3, 0),
        'C' | 'L' => leaper(3, 1),
        'Z' | 'J' => leaper(3, 2),
        'G' => leaper(3, 3),
        'K' => Ok((vec![(1, 0), (1, 1)], false)),
        'R' => Ok((vec![(1, 0)], true)),
        'B' => Ok((vec![(1, 1)], true)),
        'Q' => Ok((vec![(1, 0), (1, 1)], true)),
        '(' => {
            let inside: String = std::iter::from_fn(|| chars.next_if(|&c| c != ')')).collect();
            let leg = |text: &str| text.trim().parse::<i8>().ok().filter(|length| (0..16).contains(length));
            match (inside.split_once(',').and_then(|(a, b)| leg(a).zip(leg(b))), chars.next()) {
                (Some((a, b)), Some(')')) if a + b > 0 => leaper(a.max(b), a.min(b)),
                _ => Err(BetzaError::BadLeap(inside)),
            }
        }
        c @ 'j' => unsupported(c, "a leap that must jump"),
        c @ 'i' => unsupported(c, "a first move only"),
        c @ 'e' => unsupported(c, "en passant"),
        c @ 'o' => unsupported(c, "a cylindrical board"),
        c @ 'z' => unsupported(c, "a crooked path"),
        c @ 'q' => unsupported(c, "a circular path"),
        c @ ('a' | 't' | '[') => unsupported(c, "a move of several legs"),
        c => Err(BetzaError::Unknown(c)),
    }
}

fn range(chars: &mut Peekable<Chars>) -> Result<Option<u8>, BetzaError> {
    let digits: String = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit)).collect();
    match digits.parse() {
        _ if digits.is_empty() => Ok(None),
        Ok(0) => Ok(Some(UNLIMITED)),
        Ok(range @ 1..16) => Ok(Some(range)),
        _ => Err(BetzaError::BadRange(digits)),
    }
}

fn symmetries((long, short): Leap) -> impl Iterator<Item = (i8, i8)> {
    [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        .into_iter()
        .flat_map(move |(x, y)| [(x * long, y * short), (x * short, y * long)])
}

/// The direction letters, with `rl` and `lr` as `s`: taken apart, one of the two would pair with its neighbour.
fn directions(modifiers: &str, is_diagonal: bool) -> Vec<char> {
    let letters: Vec<char> = modifiers.chars().filter(|c| !"mcpgn".contains(*c)).collect();
    // No diagonal step is sideways, so there right and left alone are all four.
    if is_diagonal && matches!(letters[..], ['r', 'l'] | ['l', 'r']) {
        return letters;
    }
    let (mut directions, mut rest) = (Vec::new(), &letters[..]);
    loop {
        rest = match *rest {
            [] => return directions,
            [a, b, ref later @ ..] if a == b || b == 'h' => {
                directions.extend([a, b]);
                later
            }
            ['r', 'l', ref later @ ..] | ['l', 'r', ref later @ ..] => {
                directions.push('s');
                later
            }
            [letter, ref later @ ..] => {
                directions.push(letter);
                later
            }
        };
    }
}

/// Whether the direction letters take in this leap. Letters add up, but for the pairs that narrow a choice.
fn selects(mut letters: &[char], right: i8, forward: i8) -> bool {
    let (straight, diagonal) = (right == 0 || forward == 0, right.abs() == forward.abs());
    let vertical = |letter: char| "fbv".contains(letter);
    let towards = |letter| match letter {
        'f' => forward > 0,
        'b' => forward < 0,
        'r' => right > 0,
        'l' => right < 0,
        's' | 'v' => !diagonal,
        _ => false,
    };
    let mainly = |letter| towards(letter) && (diagonal || vertical(letter) == (forward.abs() > right.abs()));
    loop {
        let (selected, rest) = match *letters {
            [] => return false,
            [half, 'h', ..] => (towards(half), &letters[2..]),
            [a, b, ..] if a == b => (mainly(a), &letters[2..]),
            [a, b, ..]
                if !straight
                    && vertical(a) != vertical(b)
                    && !(diagonal && [a, b].iter().any(|c| "sv".contains(*c))) =>
            {
                (towards(a) && mainly(b), &letters[2..])
            }
            [letter, ..] => (mainly(letter), &letters[1..]),
        };
        if selected {
            return true;
        }
        letters = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leaps(notation: &str) -> Vec<(i8, i8)> {
        parse(notation).unwrap().iter().map(|stride| (stride.right, stride.forward)).collect()
    }

    #[test]
    fn directions_narrow_each_shape_of_leap() {
        assert_eq!(leaps("fsW"), [(-1, 0), (0, 1), (1, 0)]);
        assert_eq!(leaps("flF"), [(-1, 1)]);
        assert_eq!(leaps("bF"), [(-1, -1), (1, -1)]);
        assert_eq!(leaps("ffN"), [(-1, 2), (1, 2)]);
        assert_eq!(leaps("fsN"), [(-2, 1), (2, 1)]);
        assert_eq!(leaps("lfN"), [(-1, 2)]);
        assert_eq!(leaps("fbN"), leaps("vN"));
        assert_eq!(leaps("fhN").len(), 4);
    }

    #[test]
    fn right_and_left_together_are_sideways() {
        assert_eq!(leaps("fhNrlbK").len(), 9);
        for (notation, same) in [
            ("fhNrlbK", "fhNbsWbF"),
            ("frlRrlbK", "fsRbsWbF"),
            ("lrbK", "bsK"),
            ("frlN", "fsN"),
            ("rrllN", "sN"),
            ("rlF", "F"),
        ] {
            assert_eq!(parse(notation), parse(same), "{notation}");
        }
    }

    #[test]
    fn riders_have_several_spellings() {
        assert_eq!(parse("WW"), parse("R"));
        assert_eq!(parse("N0"), parse("(1,2)(2,1)"));
        assert_eq!(parse("W4"), parse("R4"));
        assert_eq!(parse("Q"), parse("RB"));
    }

    #[test]
    fn what_is_not_supported_is_refused_by_name() {
        assert_eq!(parse("mRzB"), Err(BetzaError::Unsupported('z', "a crooked path")));
        assert_eq!(parse("pN"), Err(BetzaError::HopWithoutRide('p')));
        assert_eq!(parse("nW"), Err(BetzaError::NothingToLame));
        assert_eq!(parse("pgR"), Err(BetzaError::TwoGaits("pg".into())));
        assert_eq!(parse("NX"), Err(BetzaError::Unknown('X')));
        assert_eq!(parse("Nf"), Err(BetzaError::Dangling("f".into())));
        assert_eq!(parse("sF"), Err(BetzaError::NoDirection("s".into())));
        assert_eq!(parse("(0,0)"), Err(BetzaError::BadLeap("0,0".into())));
        assert_eq!(parse("R99"), Err(BetzaError::BadRange("99".into())));
    }
}
