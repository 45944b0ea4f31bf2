//! Checking a definition, and compiling it into the tables that move generation reads.

use std::sync::OnceLock;

use super::castling::WingMaker;
use super::definition::PieceDef;
use super::goals::Goals;
use super::pawns::Pawns;
use super::reaches::Reaches;
use super::{Compiled, DefinitionError, PieceType, VariantDef, betza, shuffle};
use crate::board::{Board, CELLS, Grid, Kind, MAX_FILES, MAX_RANKS, Side};

const MIN_SIZE: u8 = 5;
const PAWNS_MOVES: &str = "mfWcfF";

impl Compiled {
    pub(super) fn new(name: String, definition: VariantDef) -> Result<Compiled, DefinitionError> {
        let grid = grid(&definition)?;
        let pieces = piece_types(&definition)?;
        let mut slots = [usize::MAX; Kind::COUNT];
        for (slot, piece) in pieces.iter().enumerate() {
            slots[piece.kind.index()] = slot;
        }
        let king = pieces.iter().find(|piece| piece.is_royal).map_or(Kind::KING, |piece| piece.kind);
        let mut empty = Board::empty(grid, king);
        if definition.drops {
            empty.give_hands();
        }
        if let Some(checks) = definition.winning_checks {
            empty.set_checks_left([checks; 2]);
        }
        let start = empty.clone().filled(&definition.start, |kind| slots[kind.index()] != usize::MAX);
        let start = start.map_err(|error| DefinitionError::new("start", error))?;
        if definition.shuffle {
            shuffle::check(&start)?;
        }
        let goals = Goals::new(&definition, &pieces, &start)?;
        let pawns = [
            Pawns::new(&definition, &pieces, grid, Side::White)?,
            Pawns::new(&definition, &pieces, grid, Side::Black)?,
        ];
        let reaches = Reaches::new(&pieces, grid);
        let wings_of = |side: Side| {
            let (key, entries) = match (side, &definition.black_castling) {
                (Side::Black, Some(own)) => ("black_castling", own),
                _ => ("castling", &definition.castling),
            };
            let kings_reach = reaches.of(king.of(side));
            WingMaker { key, side, start: &start, kings_reach, is_shuffled: definition.shuffle }.wings(entries)
        };
        let wings = [wings_of(Side::White)?, wings_of(Side::Black)?];
        let has_side_effects = definition.drops || definition.explosions || goals.counts_checks;
        let has_tricks = reaches.has_tricky_pieces() || definition.explosions;
        Ok(Compiled {
            name,
            definition,
            pieces,
            slots,
            king,
            goals,
            pawns,
            wings,
            has_side_effects,
            has_tricks,
            empty,
            start,
            reaches,
            with_check: None,
        })
    }
}

fn grid(definition: &VariantDef) -> Result<&'static Grid, DefinitionError> {
    let VariantDef { files, ranks, .. } = *definition;
    for (key, size, most) in [("files", files, MAX_FILES), ("ranks", ranks, MAX_RANKS)] {
        if !(MIN_SIZE..=most).contains(&size) {
            return Err(DefinitionError::new(key, format!("{size} is out of range; use {MIN_SIZE} to {most}")));
        }
    }
    let squares = usize::from(files) * usize::from(ranks);
    if squares > CELLS {
        let problem = format!("{files} by {ranks} is {squares} squares, and a board has at most {CELLS}");
        return Err(DefinitionError::new("ranks", problem));
    }
    Ok(Grid::of(files, ranks))
}

/// The king and the pawn come first, and are orthodox unless the definition has its own.
fn piece_types(definition: &VariantDef) -> Result<Vec<PieceType>, DefinitionError> {
    let royal = definition.royal.as_deref().unwrap_or("K");
    let orthodox = |name: &str, moves: &str| PieceDef { name: name.into(), moves: moves.into(), ..PieceDef::default() };
    let (king, pawn) = (orthodox("king", "K"), orthodox("pawn", PAWNS_MOVES));
    let mut listed = Vec::new();
    let has_king = royal == "K" || definition.start.contains(['K', 'k']);
    listed.extend(definition.pieces.get("K").or(has_king.then_some(&king)).map(|king| ("K", king)));
    listed.push(("P", definition.pieces.get("P").unwrap_or(&pawn)));
    let others = definition.pieces.iter().filter(|(letter, _)| !["K", "P"].contains(&letter.as_str()));
    listed.extend(others.map(|(letter, piece)| (letter.as_str(), piece)));

    if !royal.is_empty()
        && !listed.iter().any(|&(letter, piece)| letter == royal && letter != "P" && piece.relay.is_none())
    {
        let problem = "give the letter of one piece that is no pawn and borrows no moves, or \"\" for none";
        return Err(DefinitionError::new("royal", problem));
    }
    listed.into_iter().map(|(letter, piece)| piece_type(letter, piece, letter == royal)).collect()
}

fn piece_type(letter: &str, piece: &PieceDef, is_royal: bool) -> Result<PieceType, DefinitionError> {
    let error = |field: &str, problem: &str| DefinitionError::new(format!("pieces.{letter}{field}"), problem);
    // X is barred because a move's `x` is read in either case.
    let capital = letter.parse::<char>().ok().filter(|&c| c.is_ascii_uppercase() && c != 'X');
    let kind = capital.and_then(Kind::from_letter);
    let kind = kind.ok_or_else(|| error("", "a piece's key is one capital letter other than X"))?;
    let strides =
        betza::parse(&piece.moves).map_err(|fault| error(".moves", &format!("in {:?}, {fault}", piece.moves)))?;
    if strides.is_empty() && piece.relay.is_none() {
        return Err(error(".moves", "a piece needs moves, such as \"BN\", or a relay"));
    }
    if piece.name.trim().is_empty() || piece.name.contains(char::is_control) {
        return Err(error(".name", "a piece needs a name on one line"));
    }
    let moves_as_in_chess = match letter {
        "P" => betza::parse(PAWNS_MOVES).is_ok_and(|usual| usual == strides),
        _ => "KQRBN".contains(letter) && piece.moves == letter,
    };
    Ok(PieceType {
        kind,
        name: piece.name.clone(),
        figure: piece.figure.clone(),
        relays: piece.relay.is_some(),
        orthodox: moves_as_in_chess && piece.relay.is_none(),
        is_royal,
        strides,
        mates_alone: OnceLock::new(),
    })
}
