//! The one way from a definition to a variant. Equal definitions share one set of tables.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::position::{Position, fen};
use crate::variant::{DefinitionError, Variant, VariantDef};

pub(super) fn compile(name: String, definition: VariantDef) -> Result<Variant, DefinitionError> {
    static COMPILED: LazyLock<Mutex<HashMap<(String, VariantDef), Variant>>> = LazyLock::new(Mutex::default);
    let key = (name, definition.essence());
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(variant) = compiled.get(&key) {
        return Ok(variant.clone());
    }
    let variant = Variant::new(key.0.clone(), key.1.clone())?;
    Position::from_fen(&variant, &fen::start(&variant)).map_err(|error| DefinitionError::new("start", error))?;
    compiled.insert(key, variant.clone());
    Ok(variant)
}

/// The variant as it is played in the fog.
pub(super) fn without_check(usual: &Variant) -> Result<Variant, DefinitionError> {
    static COMPILED: Mutex<Vec<Variant>> = Mutex::new(Vec::new());
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(variant) = compiled.iter().find(|variant| variant.outside_fog() == usual) {
        return Ok(variant.clone());
    }
    let variant = Variant::new_without_check(usual)?;
    compiled.push(variant.clone());
    Ok(variant)
}

#[derive(Serialize, Deserialize)]
struct VariantRecord<Name, Definition> {
    name: Name,
    definition: Definition,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    without_check: bool,
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let without_check = self.outside_fog() != self;
        VariantRecord { name: self.name(), definition: &self.0.definition, without_check }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
        let record = VariantRecord::deserialize(deserializer)?;
        let usual = compile(record.name, record.definition).map_err(serde::de::Error::custom)?;
        if record.without_check { without_check(&usual).map_err(serde::de::Error::custom) } else { Ok(usual) }
    }
}
