//! A moderator's own variants and armies, in the config or in files that it includes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lagmail_rules::{ArmyDef, Catalog, VariantDef};
use serde::Deserialize;

use super::{ConfigError, folder_of, from_toml, read};

pub(super) type Variants = BTreeMap<String, VariantDef>;
pub(super) type Armies = BTreeMap<String, ArmyDef>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Included {
    variants: Variants,
    armies: Armies,
}

/// The catalog of a config or of a file of definitions, whatever else it holds; without a file, the built-in one.
pub fn load_catalog(path: Option<&Path>) -> Result<Catalog, ConfigError> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Definitions {
        include: Vec<PathBuf>,
        variants: Variants,
        armies: Armies,
    }
    let Some(path) = path else { return Ok(Catalog::built_in()) };
    let Definitions { include, variants, armies } = from_toml(&read(path)?, path)?;
    build(path, &include, variants, armies)
}

/// The keys of a config that define variants, in a form that another config can take over.
pub fn definitions(path: &Path) -> Result<toml::Table, ConfigError> {
    let mut table: toml::Table = from_toml(&read(path)?, path)?;
    table.retain(|key, _| ["include", "variants", "armies"].contains(&key));
    let folder = std::path::absolute(folder_of(path).join(".")).map_err(|error| ConfigError::new(path, error))?;
    for file in table.get_mut("include").and_then(toml::Value::as_array_mut).into_iter().flatten() {
        *file = folder.join(file.as_str().unwrap_or_default()).to_string_lossy().as_ref().into();
    }
    Ok(table)
}

pub(super) fn build(
    path: &Path,
    include: &[PathBuf],
    variants: Variants,
    armies: Armies,
) -> Result<Catalog, ConfigError> {
    let mut catalog = Catalog::built_in();
    let mut add = |path: &Path, Included { variants, armies }| {
        let added = variants.into_iter().try_for_each(|(name, variant)| catalog.add_variant(&name, variant));
        let added = added.and_then(|()| armies.into_iter().try_for_each(|(name, army)| catalog.add_army(&name, army)));
        added.map_err(|error| ConfigError::new(path, error))
    };
    for file in include {
        let file = folder_of(path).join(file);
        if !file.exists() {
            return Err(ConfigError::new(path, format!("include: there is no file {}", file.display())));
        }
        add(&file, from_toml(&read(&file)?, &file)?)?;
    }
    add(path, Included { variants, armies })?;
    Ok(catalog)
}
