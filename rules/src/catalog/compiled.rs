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

#[derive(Serialize, Deserialize)]
struct VariantRecord<Name, Definition> {
    name: Name,
    definition: Definition,
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        VariantRecord { name: self.name(), definition: &self.0.definition }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
        let VariantRecord { name, definition } = VariantRecord::deserialize(deserializer)?;
        compile(name, definition).map_err(serde::de::Error::custom)
    }
}
