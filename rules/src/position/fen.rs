//! Reading positions in Forsyth-Edwards Notation, and refusing those that cannot arise.
//!
//! It takes what lichess and Fairy-Stockfish add: hands, a field of checks, and castling rights by their files.

use fastrand::Rng;

use super::Position;
use crate::board::{Board, Cell, Cells, FenError, MAX_COUNTER, Move, MoveKind, Side, Square, file_of};
use crate::variant::Variant;

/// Far more than any variant needs that has an allowed order at all.
const MOST_SHUFFLES: usize = 100_000;

pub(crate) struct Fen {
    pub position: Position,
    pub quiet_turns: u32,
    pub move_number: u32,
}

impl Position {
    /// Reads a FEN of 4 to 6 fields, in which runs of empty squares may have two digits. A variant that counts checks
    /// has one more, such as `3+3` for those that each side has left.
    pub fn from_fen(variant: &Variant, text: &str) -> Result<Position, FenError> {
        Ok(parse(variant, text)?.position)
    }

    fn validate(&self, variant: &Variant) -> Result<(), FenError> {
        let (board, goals) = (&self.board, &variant.outside_fog().0.goals);
        for side in Side::BOTH {
            let count = board.kings(side).len();
            if goals.is_royal[side] && count != 1 {
                return Err(FenError::Kings { side, count });
            }
            if goals.is_royal[!side] && !goals.is_royal[side] && count > 0 {
                return Err(FenError::Kingless(side));
            }
            let pawns = variant.pawns(side);
            // A pawn is at home on the first rank only where it has a double step from there, or can step back.
            let starts_there = |cell: Cell| pawns.can_retreat || !pawns.long_steps(cell).is_empty();
            let is_astray = |&cell: &Cell| pawns.last_stop.contains(cell) || !starts_there(cell);
            if let Some(cell) = (board.pawns(side) & !pawns.home).iter().find(is_astray) {
                return Err(FenError::Pawn(board.grid.square(cell)));
            }
        }
        if self.in_check(variant, !self.side) {
            return Err(FenError::Check(!self.side));
        }
        if goals.forbids_checks && self.in_check(variant, self.side) {
            return Err(FenError::ForbiddenCheck(self.side));
        }
        Ok(())
    }
}

impl Variant {
    /// The FEN of a start for a new game. That of a [shuffled](Variant::is_shuffled) variant follows from `seed`.
    pub fn draw_start(&self, seed: u64) -> String {
        let mut rng = Rng::with_seed(seed);
        let shuffles = (0..MOST_SHUFFLES).take_while(|_| self.is_shuffled()).filter_map(|_| self.shuffle(&mut rng));
        let is_playable = |fen: &String| Position::from_fen(self, fen).is_ok_and(|position| position.has_moves(self));
        shuffles.map(|board| opening(self, &board)).find(is_playable).unwrap_or_else(|| start(self))
    }
}

/// The FEN of a variant's start.
pub(crate) fn start(variant: &Variant) -> String {
    opening(variant, variant.start())
}

fn opening(variant: &Variant, board: &Board) -> String {
    let mut rights = String::new();
    for side in Side::BOTH {
        for (wing, letters) in variant.0.wings[side].iter().rev().zip([['K', 'k'], ['Q', 'q']]) {
            rights.extend(wing.as_ref().map(|_| letters[side]));
        }
    }
    let checks = board.checks_left(Side::White).map(|left| format!(" {left}+{left}")).unwrap_or_default();
    format!("{board} w {} -{checks} 0 1", if rights.is_empty() { "-" } else { &rights })
}

pub(crate) fn parse(variant: &Variant, text: &str) -> Result<Fen, FenError> {
    let mut fields: Vec<&str> = text.split_whitespace().collect();
    let checks = fields.iter().skip(4).position(|field| field.contains('+')).map(|place| fields.remove(4 + place));
    let &[board, side, rights, en_passant, ref counters @ ..] = &fields[..] else {
        return Err(FenError::Fields(fields.len()));
    };
    if counters.len() > 2 {
        return Err(FenError::Fields(fields.len()));
    }
    let mut board = variant.0.empty.clone().filled(board, |kind| variant.piece(kind).is_some())?;
    if let Some(checks) = checks {
        board.set_checks_left(checks_left(&board, checks).ok_or_else(|| FenError::Checks(checks.to_owned()))?);
    }
    let side = match side {
        "w" => Side::White,
        "b" => Side::Black,
        other => return Err(FenError::Side(other.to_owned())),
    };
    let mut position = Position::without_rights(board, side);
    position.validate(variant)?;
    for letter in rights.trim_matches('-').chars() {
        position.castling |= castling_right(variant, &position, letter).ok_or(FenError::Castling(letter))?;
    }
    if en_passant != "-" {
        let (long_step, crossed) = latest_long_step(variant, &position, en_passant)
            .ok_or_else(|| FenError::EnPassant(en_passant.to_owned()))?;
        position.allow_en_passant(variant, long_step);
        position.en_passant &= crossed;
    }
    let counter = |index: usize, default| match counters.get(index) {
        None => Ok(default),
        Some(&text) => {
            text.parse().ok().filter(|&n| n <= MAX_COUNTER).ok_or_else(|| FenError::Counter(text.to_owned()))
        }
    };
    Ok(Fen { position, quiet_turns: counter(0, 0)?, move_number: counter(1, 1)?.max(1) })
}

/// `2+3` has the checks that are left, and lichess's `+1+0` those that were given.
fn checks_left(board: &Board, field: &str) -> Option<[u8; 2]> {
    let most = board.checks_left(Side::White)?;
    let number = |text: &str| text.parse::<u8>().ok().filter(|&number| number <= most);
    match field.split('+').collect::<Vec<_>>()[..] {
        [white, black] => Some([number(white)?, number(black)?]),
        ["", white, black] => Some([most - number(white)?, most - number(black)?]),
        _ => None,
    }
}

/// The king and the partner that a letter names.
fn castling_right(variant: &Variant, position: &Position, letter: char) -> Option<Cells> {
    let (board, side) = (&position.board, if letter.is_ascii_uppercase() { Side::White } else { Side::Black });
    let usual_king = variant.0.wings[side].iter().flatten().next()?.king;
    let (rank, kings) = (board.grid.rank(usual_king), board.kings(side));
    let king = (kings & if variant.is_shuffled() { board.grid.on_rank(rank) } else { usual_king.bit() }).first()?;
    let rook = match letter.to_ascii_lowercase() {
        'k' => variant.outer_partner(board, side, true)?,
        'q' => variant.outer_partner(board, side, false)?,
        file => board.grid.cell(Square::at(file_of(file)?, rank))?,
    };
    let wing = variant.wing(side, king, rook)?;
    let is_in_place = board.at(rook) == Some(wing.partner.of(side)) && (variant.is_shuffled() || rook == wing.rook);
    let mut earlier = (position.castling & board.officers(side)).iter();
    let is_second = earlier.any(|other| other != rook && (other > king) == (rook > king));
    (is_in_place && !is_second).then(|| king.bit() | rook.bit())
}

/// The one long step that has crossed the squares of `field`, and those squares. The field may name the pawn's too.
fn latest_long_step(variant: &Variant, position: &Position, mut field: &str) -> Option<(Move, Cells)> {
    let (board, passer, mut named) = (&position.board, !position.side, Cells::NONE);
    while !field.is_empty() {
        let (square, rest) = Square::split_off(field)?;
        (named, field) = (named | board.grid.cell(square)?.bit(), rest);
    }
    let mut found: Vec<Move> = Vec::new();
    for from in board.grid.cells & !board.occupied() {
        for (to, crossed) in variant.pawns(passer).long_steps(from) {
            let fits = (named & !to.bit() & !crossed).is_empty() && named.meets(crossed);
            if fits && board.pawns(passer).contains(to) && !crossed.meets(board.occupied()) {
                found.push(Move { kind: MoveKind::LongStep, ..Move::plain(from, to) });
            }
        }
    }
    let first = *found.first()?;
    found.iter().all(|other| other.to == first.to).then_some((first, named))
}
