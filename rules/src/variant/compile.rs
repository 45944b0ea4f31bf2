//! Checking a definition, and compiling it into the tables that move generation reads.

use super::definition::{CastlingDef, PieceDef};
use super::reaches::Reaches;
use super::{Castling, Compiled, DefinitionError, PieceType, VariantDef, betza};
use crate::board::{Board, Kind, MAX_FILES, MAX_RANKS, Side, Square, Squares, file_of, placement};

const MIN_SIZE: u8 = 5;

impl Compiled {
    pub(super) fn new(name: String, definition: VariantDef) -> Result<Compiled, DefinitionError> {
        for (key, size, most) in [("files", definition.files, MAX_FILES), ("ranks", definition.ranks, MAX_RANKS)] {
            if !(MIN_SIZE..=most).contains(&size) {
                return Err(DefinitionError::new(key, format!("{size} is out of range; use {MIN_SIZE} to {most}")));
            }
        }
        let mut squares = Squares::NONE;
        for rank in 0..definition.ranks {
            squares |= (0..definition.files).map(|file| Square::at(file, rank)).collect();
        }
        let pieces = piece_types(&definition)?;
        let mut slots = [usize::MAX; Kind::COUNT];
        for (slot, piece) in pieces.iter().enumerate() {
            slots[piece.kind.index()] = slot;
        }
        let is_known = |kind: Kind| pieces.iter().any(|piece| piece.kind == kind);
        let start = placement(&definition.start, definition.files, definition.ranks, is_known)
            .map_err(|error| DefinitionError::new("start", error))?;
        let white = castlings("castling", &definition.castling, Side::White, &start)?;
        let black = match &definition.black_castling {
            Some(own) => castlings("black_castling", own, Side::Black, &start)?,
            None => castlings("castling", &definition.castling, Side::Black, &start)?,
        };
        let promotions = promotions(&definition, &pieces)?;
        let reaches = Reaches::new(&pieces, squares);
        let castlings = [white, black];
        Ok(Compiled { name, definition, pieces, slots, promotions, castlings, squares, start, reaches })
    }
}

fn piece_types(definition: &VariantDef) -> Result<Vec<PieceType>, DefinitionError> {
    let compile = |kind: Kind, piece: &PieceDef| {
        let key = |field| format!("pieces.{}.{field}", kind.letter());
        let strides = betza::parse(&piece.moves)
            .map_err(|error| DefinitionError::new(key("moves"), format!("in {:?}, {error}", piece.moves)))?;
        if strides.is_empty() && piece.relay.is_none() {
            return Err(DefinitionError::new(key("moves"), "a piece needs moves, such as \"BN\", or a relay"));
        }
        if piece.name.trim().is_empty() || piece.name.contains(char::is_control) {
            return Err(DefinitionError::new(key("name"), "a piece needs a name on one line"));
        }
        let as_in_chess = "QRBN".contains(kind.letter()) && piece.moves == kind.letter().to_string();
        Ok(PieceType {
            kind,
            name: piece.name.clone(),
            relays: piece.relay.is_some(),
            orthodox: matches!(kind, Kind::KING | Kind::PAWN) || as_in_chess && piece.relay.is_none(),
            cannot_mate: piece.cannot_mate,
            strides,
        })
    };
    let fixed =
        |name: &str, moves: &str| PieceDef { name: name.into(), moves: moves.into(), relay: None, cannot_mate: false };
    let mut pieces = vec![compile(Kind::KING, &fixed("king", "K"))?, compile(Kind::PAWN, &fixed("pawn", "mfWcfF"))?];
    for (letter, piece) in &definition.pieces {
        // X is barred because a move's `x` is read in either case.
        let free = letter.parse::<char>().ok().filter(|c| c.is_ascii_uppercase() && !"KPX".contains(*c));
        let kind = free.and_then(Kind::from_letter).ok_or_else(|| {
            DefinitionError::new(
                format!("pieces.{letter}"),
                "a piece's key is one capital letter other than K, P and X",
            )
        })?;
        pieces.push(compile(kind, piece)?);
    }
    Ok(pieces)
}

fn promotions(definition: &VariantDef, pieces: &[PieceType]) -> Result<Vec<Kind>, DefinitionError> {
    let error = |problem: String| DefinitionError::new("promotion", problem);
    let mut kinds: Vec<Kind> = pieces.iter().map(|p| p.kind).filter(|&k| k != Kind::KING && k != Kind::PAWN).collect();
    if let Some(letters) = &definition.promotion {
        if let Some(stray) = letters.chars().find(|&c| kinds.iter().all(|kind| kind.letter() != c)) {
            return Err(error(format!("{stray:?} in {letters:?} is not the letter of one of the pieces")));
        }
        kinds.retain(|kind| letters.contains(kind.letter()));
    }
    if kinds.is_empty() {
        return Err(error("a pawn needs at least one piece to become".into()));
    }
    Ok(kinds)
}

fn castlings(
    key: &str,
    definitions: &[CastlingDef],
    side: Side,
    start: &Board,
) -> Result<Vec<Castling>, DefinitionError> {
    let error = |problem: String| DefinitionError::new(key, problem);
    let rank = start.first_rank(side);
    let square = |letter: char| {
        let square = file_of(letter).map(|file| Square::at(file, rank)).filter(|&square| start.holds(square));
        square.ok_or_else(|| error(format!("{letter:?} is not a file of this board")))
    };
    let mut castlings: Vec<Castling> = Vec::new();
    for definition in definitions {
        let king = start.king(side).filter(|king| king.rank() == rank);
        let king = king.ok_or_else(|| error(format!("{side}'s king must start on its first rank to castle")))?;
        let rook = square(definition.rook)?;
        let partner = start.get(rook).filter(|piece| piece.side == side && piece.kind != Kind::KING);
        let partner = partner.ok_or_else(|| error(format!("{side} has no piece on {rook} to castle with")))?.kind;
        let mut landings = definition.king_to.iter().map(|&file| square(file)).collect::<Result<Vec<_>, _>>()?;
        landings.sort();
        landings.dedup();
        let fits = |to: &Square| king.min(rook) < *to && *to < king.max(rook) && to.file().abs_diff(king.file()) > 1;
        if landings.is_empty() || !landings.iter().all(fits) {
            let files = &definition.king_to;
            return Err(error(format!(
                "king_to = {files:?} must lie between {king} and {rook}, two or more files from the king"
            )));
        }
        let castling = Castling { king, rook, partner, landings, between: Squares::between(king, rook) };
        if castlings.iter().any(|other| other.is_short() == castling.is_short()) {
            return Err(error(format!("the entry for {rook} is the second on that side of the king")));
        }
        castlings.push(castling);
    }
    castlings.sort_by_key(|castling| !castling.is_short());
    Ok(castlings)
}
