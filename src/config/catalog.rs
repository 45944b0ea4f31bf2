//! A moderator's own variants and armies, in the config or in files that it includes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lagmail_rules::{ArmyDef, Catalog, Variant, VariantDef};
use serde::Deserialize;

use super::{ConfigError, folder_of, from_toml, read};
use crate::views::picture::figure_names;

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
    if let Some(toml::Value::Array(files)) = table.get_mut("include") {
        for file in files {
            let absolute = folder.join(file.as_str().unwrap_or_default());
            *file = toml::Value::String(absolute.to_string_lossy().into_owned());
        }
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
    for file in include {
        let file = folder_of(path).join(file);
        if !file.exists() {
            return Err(ConfigError::new(path, format!("include: there is no file {}", file.display())));
        }
        add(&mut catalog, from_toml(&read(&file)?, &file)?, &file)?;
    }
    add(&mut catalog, Included { variants, armies }, path)?;
    Ok(catalog)
}

fn add(catalog: &mut Catalog, definitions: Included, file: &Path) -> Result<(), ConfigError> {
    for (name, variant) in definitions.variants {
        catalog.add_variant(&name, variant).map_err(|error| ConfigError::new(file, error))?;
        check_figures(catalog.variant(&name), &format!("variants.{name}"), file)?;
    }
    for (name, army) in definitions.armies {
        catalog.add_army(&name, army).map_err(|error| ConfigError::new(file, error))?;
        check_figures(catalog.variant(&format!("{name}-vs-{name}")), &format!("armies.{name}"), file)?;
    }
    Ok(())
}

fn check_figures(variant: Option<Variant>, table: &str, file: &Path) -> Result<(), ConfigError> {
    for piece in variant.iter().flat_map(Variant::pieces) {
        let Some(figure) = &piece.figure else { continue };
        if figure_names().all(|name| name != figure.to_lowercase()) {
            let (letter, known) = (piece.kind.letter(), figure_names().collect::<Vec<_>>().join(", "));
            let problem = format!("{table}.pieces.{letter}.figure: there is no figure {figure:?}; choose from {known}");
            return Err(ConfigError::new(file, problem));
        }
    }
    Ok(())
}
