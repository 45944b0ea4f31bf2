//! Variants and armies as they are written in TOML.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A variant as TOML gives it, for [`Catalog::add_variant`](crate::Catalog::add_variant).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VariantDef {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) inventor: Option<String>,
    pub(crate) files: u8,
    pub(crate) ranks: u8,
    /// The first field of a FEN.
    pub(crate) start: String,
    pub(crate) pieces: BTreeMap<String, PieceDef>,
    /// The letters that a pawn may become; by default, those of all `pieces`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) promotion: Option<String>,
    #[serde(default = "yes")]
    pub(crate) double_step: bool,
    #[serde(default)]
    pub(crate) castling: Vec<CastlingDef>,
    /// Black's castling, where it differs from White's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) black_castling: Option<Vec<CastlingDef>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceDef {
    pub name: String,
    /// In Betza's notation.
    #[serde(default)]
    pub moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relay: Option<Relay>,
    /// With its king alone, against a bare king, the position is dead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cannot_mate: bool,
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
