//! Variants and armies as they are written in TOML.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A variant as TOML gives it, for [`Catalog::add_variant`](crate::Catalog::add_variant).
///
/// Each game stores its own, so a key that is left out must keep its meaning for good. Ranks count from 1 for a side's
/// own first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VariantDef {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) title: Option<String>,
    /// Other titles that a phrase may use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) also_called: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) inventor: Option<String>,
    pub(crate) files: u8,
    pub(crate) ranks: u8,
    /// The first field of a FEN.
    pub(crate) start: String,
    /// The pieces on the king's rank are shuffled for each game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shuffle: bool,
    pub(crate) pieces: BTreeMap<String, PieceDef>,

    /// The letter of the piece that is checked and mated, or none; by default `K`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) royal: Option<String>,
    /// The letters of which a side must keep one piece each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) extinction: String,
    /// The squares on which White's king wins: `d4 e4`, or `rank 8`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) goal: Option<String>,
    /// By default the mirror image of `goal`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) black_goal: Option<String>,
    /// Black draws by reaching the goal right after White.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) equalising_move: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) winning_checks: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) forbid_checks: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) must_capture: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stalemate: Stalemate,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) bare_king_loses: bool,
    /// So many moves each without a capture or pawn move draw; by default 50, and 0 for never.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) move_rule: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) drops: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) explosions: bool,

    /// The letters that a pawn may become; by default all but the king's and its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) promotion: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) black_promotion: Option<String>,
    /// The first rank of the promotion zone; by default the last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) promotion_rank: Option<u8>,
    /// Short of the last rank, a pawn may stay a pawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) promotion_optional: bool,
    /// A pawn becomes such a piece only while its side has fewer than this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) promotion_limits: BTreeMap<String, u8>,
    #[serde(default = "yes")]
    pub(crate) double_step: bool,
    /// By default the second.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) double_step_ranks: Option<Vec<u8>>,
    /// A pawn may advance any number of squares as far as this rank.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) advance_to_rank: Option<u8>,
    /// Where a pawn that crosses may be taken; by default anywhere.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) en_passant_ranks: Option<Vec<u8>>,

    #[serde(default)]
    pub(crate) castling: Vec<CastlingDef>,
    /// Black's castling, where it differs from White's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) black_castling: Option<Vec<CastlingDef>>,
}

impl VariantDef {
    /// Without the keys that change no game, so that stored games have the same variant as new ones.
    pub(crate) fn essence(mut self) -> VariantDef {
        self.also_called.clear();
        for piece in self.pieces.values_mut() {
            piece.cannot_mate = None;
        }
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceDef {
    pub name: String,
    /// In Betza's notation.
    #[serde(default)]
    pub moves: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub relay: Option<Relay>,
    /// What it is drawn as, if not by its name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub figure: Option<String>,
    /// A claim that is checked: this follows from the moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cannot_mate: Option<bool>,
}

/// What it is for the side that has no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stalemate {
    #[default]
    Draw,
    Loss,
    Win,
}

/// Whose moves a piece borrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Relay {
    File,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CastlingDef {
    /// The file of the piece that the king castles with.
    pub rook: char,
    /// The files that the king may land on.
    pub king_to: Vec<char>,
}

/// A first rank for the orthodox board, to be set against any other army.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmyDef {
    pub(crate) title: Option<String>,
    pub(crate) rank: String,
    pub(crate) pieces: BTreeMap<String, PieceDef>,
    #[serde(default = "orthodox_castling")]
    pub(crate) castling: Vec<CastlingDef>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn yes() -> bool {
    true
}

fn orthodox_castling() -> Vec<CastlingDef> {
    vec![CastlingDef { rook: 'h', king_to: vec!['g'] }, CastlingDef { rook: 'a', king_to: vec!['c'] }]
}

/// What is wrong with a variant's or an army's definition.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {problem}")]
#[non_exhaustive]
pub struct DefinitionError {
    /// The TOML key at fault.
    pub key: String,
    /// The fault, and how to mend it.
    pub problem: String,
}

impl DefinitionError {
    pub(crate) fn new(key: impl Into<String>, problem: impl ToString) -> DefinitionError {
        DefinitionError { key: key.into(), problem: problem.to_string() }
    }

    pub(crate) fn under(self, table: &str) -> DefinitionError {
        DefinitionError { key: format!("{table}.{}", self.key), ..self }
    }
}
