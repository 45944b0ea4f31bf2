//! A variant's definition, checked and compiled into the tables that move generation reads.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::betza::{self, Stride};
use crate::definition::{CastlingDef, PieceDef};
use crate::reach::Reach;
use crate::square::{MAX_FILES, MAX_RANKS, RANK_1, Squares, file_of};
use crate::state::State;
use crate::{Board, DefinitionError, Kind, Piece, Rules, Side, Square, VariantDef, fen};

const MIN_SIZE: u8 = 5;

#[derive(Debug)]
pub struct PieceType {
    pub kind: Kind,
    pub name: String,
    /// It borrows the moves of the pieces on its file.
    pub relays: bool,
    /// It is one of the six pieces of chess.
    pub orthodox: bool,
    pub(crate) cannot_mate: bool,
    pub(crate) strides: Vec<Stride>,
    pub(crate) reach: [Reach; 2],
}

/// One way for a king to castle: towards one partner, onto any of `landings`.
#[derive(Debug)]
pub(crate) struct Castling {
    pub king: Square,
    pub rook: Square,
    pub partner: Kind,
    pub landings: Vec<Square>,
}

impl Castling {
    /// Towards the last file: the side of FEN's `K` and of `O-O`.
    pub fn is_short(&self) -> bool {
        self.rook > self.king
    }

    /// The partner lands on the last square that the king crossed.
    pub fn rook_landing(&self, king_to: Square) -> Square {
        king_to.unshifted(if self.is_short() { 1 } else { -1 })
    }
}

/// A board and its pieces. Cheap to clone, and stored as a copy of its definition.
#[derive(Clone, Debug)]
pub struct Variant(pub(crate) Arc<Compiled>);

#[derive(Debug)]
pub(crate) struct Compiled {
    name: String,
    pub definition: VariantDef,
    pub pieces: Vec<PieceType>,
    /// Where each letter stands in `pieces`.
    slots: [usize; Kind::COUNT],
    pub promotions: Vec<Kind>,
    pub castlings: [Vec<Castling>; 2],
    pub squares: Squares,
    pub start: Board,
}

impl Variant {
    /// Every stored game carries its definition, so equal definitions share one set of tables.
    pub(crate) fn compile(name: String, definition: VariantDef) -> Result<Variant, DefinitionError> {
        static COMPILED: LazyLock<Mutex<HashMap<(String, VariantDef), Variant>>> = LazyLock::new(Mutex::default);
        let key = (name, definition);
        let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(variant) = compiled.get(&key) {
            return Ok(variant.clone());
        }
        let variant = Variant(Arc::new(Compiled::new(key.0.clone(), key.1.clone())?));
        let rules = Rules::open_play(variant.clone());
        State::new(&rules, &fen::start(&variant)).map_err(|error| DefinitionError::new("start", error))?;
        compiled.insert(key, variant.clone());
        Ok(variant)
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn title(&self) -> &str {
        self.0.definition.title.as_deref().unwrap_or(self.name())
    }

    pub fn inventor(&self) -> Option<&str> {
        self.0.definition.inventor.as_deref()
    }

    pub fn start(&self) -> &Board {
        &self.0.start
    }

    pub fn pieces(&self) -> &[PieceType] {
        &self.0.pieces
    }

    pub fn piece(&self, kind: Kind) -> Option<&PieceType> {
        self.0.pieces.get(self.0.slots[kind.index()])
    }

    /// For a kind that stands on one of this variant's boards.
    pub(crate) fn type_of(&self, kind: Kind) -> &PieceType {
        &self.0.pieces[self.0.slots[kind.index()]]
    }

    pub(crate) fn reach(&self, piece: Piece) -> &Reach {
        &self.type_of(piece.kind).reach[piece.side]
    }

    /// The castling that this move of `side`'s king stands for.
    pub(crate) fn castling(&self, side: Side, from: Square, to: Square) -> Option<&Castling> {
        self.0.castlings[side].iter().find(|castling| castling.king == from && castling.landings.contains(&to))
    }
}

impl Compiled {
    fn new(name: String, definition: VariantDef) -> Result<Compiled, DefinitionError> {
        for (key, size, most) in [("files", definition.files, MAX_FILES), ("ranks", definition.ranks, MAX_RANKS)] {
            if !(MIN_SIZE..=most).contains(&size) {
                return Err(DefinitionError::new(key, format!("{size} is out of range; use {MIN_SIZE} to {most}")));
            }
        }
        let rank = RANK_1 >> (MAX_FILES - definition.files);
        let squares = (0..definition.ranks).fold(0, |set, index| set | rank << (index * MAX_FILES));
        let pieces = piece_types(&definition, squares)?;
        let mut slots = [usize::MAX; Kind::COUNT];
        pieces.iter().enumerate().for_each(|(slot, piece)| slots[piece.kind.index()] = slot);
        let start = fen::placement(&definition.start, definition.files, definition.ranks, &pieces)
            .map_err(|error| DefinitionError::new("start", error))?;
        let black = definition.black_castling.as_ref();
        let castlings = [
            castlings(&definition.castling, Side::White, &start).map_err(|e| DefinitionError::new("castling", e))?,
            castlings(black.unwrap_or(&definition.castling), Side::Black, &start)
                .map_err(|e| DefinitionError::new(black.map_or("castling", |_| "black_castling"), e))?,
        ];
        let promotions = promotions(&definition, &pieces).map_err(|e| DefinitionError::new("promotion", e))?;
        Ok(Compiled { name, definition, pieces, slots, promotions, castlings, squares, start })
    }
}

fn piece_types(definition: &VariantDef, squares: Squares) -> Result<Vec<PieceType>, DefinitionError> {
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
            reach: Side::BOTH.map(|side| Reach::new(&strides, side, squares)),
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

fn promotions(definition: &VariantDef, pieces: &[PieceType]) -> Result<Vec<Kind>, String> {
    let mut kinds: Vec<Kind> = pieces.iter().map(|p| p.kind).filter(|&k| k != Kind::KING && k != Kind::PAWN).collect();
    if let Some(letters) = &definition.promotion {
        if let Some(stray) = letters.chars().find(|&c| kinds.iter().all(|kind| kind.letter() != c)) {
            return Err(format!("{stray:?} in {letters:?} is not the letter of one of the pieces"));
        }
        kinds.retain(|kind| letters.contains(kind.letter()));
    }
    if kinds.is_empty() {
        return Err("a pawn needs at least one piece to become".into());
    }
    Ok(kinds)
}

fn castlings(definitions: &[CastlingDef], side: Side, start: &Board) -> Result<Vec<Castling>, String> {
    let rank = start.first_rank(side);
    let square = |letter: char| {
        let square = file_of(letter).map(|file| Square::at(file, rank)).filter(|&square| start.holds(square));
        square.ok_or_else(|| format!("{letter:?} is not a file of this board"))
    };
    let mut castlings: Vec<Castling> = Vec::new();
    for definition in definitions {
        let king = start.king(side).filter(|king| king.rank() == rank);
        let king = king.ok_or_else(|| format!("{side}'s king must start on its first rank to castle"))?;
        let rook = square(definition.rook)?;
        let partner = start.get(rook).filter(|piece| piece.side == side && piece.kind != Kind::KING);
        let partner = partner.ok_or_else(|| format!("{side} has no piece on {rook} to castle with"))?.kind;
        let mut landings = definition.king_to.iter().map(|&file| square(file)).collect::<Result<Vec<_>, _>>()?;
        landings.sort();
        landings.dedup();
        let fits = |to: &Square| king.min(rook) < *to && *to < king.max(rook) && to.file().abs_diff(king.file()) > 1;
        if landings.is_empty() || !landings.iter().all(fits) {
            let files = &definition.king_to;
            return Err(format!(
                "king_to = {files:?} must lie between {king} and {rook}, two or more files from the king"
            ));
        }
        let castling = Castling { king, rook, partner, landings };
        if castlings.iter().any(|other| other.is_short() == castling.is_short()) {
            return Err(format!("the entry for {rook} is the second on that side of the king"));
        }
        castlings.push(castling);
    }
    castlings.sort_by_key(|castling| !castling.is_short());
    Ok(castlings)
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<Name, Definition> {
    name: Name,
    definition: Definition,
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { name: self.name(), definition: &self.0.definition }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
        let Stored { name, definition } = Stored::deserialize(deserializer)?;
        Variant::compile(name, definition).map_err(serde::de::Error::custom)
    }
}
