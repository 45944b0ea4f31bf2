//! The variants and armies that can be named in a rules phrase: the built-in ones and a moderator's own.

use std::collections::BTreeMap;

use crate::rules::is_keyword;
use crate::{ArmyDef, DefinitionError, Variant, VariantDef};

#[derive(Clone, Debug)]
pub struct Catalog {
    variants: BTreeMap<String, VariantDef>,
    armies: BTreeMap<String, ArmyDef>,
}

impl Catalog {
    pub fn built_in() -> Catalog {
        Catalog {
            variants: toml::from_str(include_str!("../data/variants.toml")).expect("the built-in variants are valid"),
            armies: toml::from_str(include_str!("../data/armies.toml")).expect("the built-in armies are valid"),
        }
    }

    pub fn add_variant(&mut self, name: &str, definition: VariantDef) -> Result<(), DefinitionError> {
        let table = format!("variants.{name}");
        self.check_name(name).map_err(|problem| DefinitionError::new(&table, problem))?;
        Variant::compile(name.to_owned(), definition.clone()).map_err(|error| error.under(&table))?;
        self.variants.insert(name.to_owned(), definition);
        Ok(())
    }

    pub fn add_army(&mut self, name: &str, army: ArmyDef) -> Result<(), DefinitionError> {
        let table = format!("armies.{name}");
        self.check_name(name).map_err(|problem| DefinitionError::new(&table, problem))?;
        if army.rank.len() != 8 || !army.rank.chars().all(|c| c.is_ascii_uppercase()) {
            let problem = format!("{:?} must be eight capital letters, such as \"RNBQKBNR\"", army.rank);
            return Err(DefinitionError::new("rank", problem).under(&table));
        }
        // An army must be able to meet every other, so a letter means one piece across all armies.
        for (other_name, other) in &self.armies {
            let clashes =
                |letter: &&String| other.pieces.get(*letter).is_some_and(|p| Some(p) != army.pieces.get(*letter));
            if let Some(letter) = army.pieces.keys().find(clashes) {
                let problem = format!("the army {other_name} has another piece under {letter}; choose a free letter");
                return Err(DefinitionError::new(format!("pieces.{letter}"), problem).under(&table));
            }
        }
        pair((name, &army), (name, &army)).map_err(|mut error| {
            error.key = error.key.replace("start", "rank");
            error.under(&table)
        })?;
        self.armies.insert(name.to_owned(), army);
        Ok(())
    }

    fn check_name(&self, name: &str) -> Result<(), String> {
        let plain = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        if !name.split('-').all(plain) || !name.starts_with(|c: char| c.is_ascii_lowercase()) {
            Err("a name is lower-case letters and digits, with hyphens between its words".into())
        } else if self.variants.contains_key(name) || self.armies.contains_key(name) {
            Err("that name is taken; choose another".into())
        } else if let Some(word) = name.split('-').find(|word| is_keyword(word)) {
            Err(format!("{word:?} has a meaning in a rules phrase; choose another name"))
        } else {
            Ok(())
        }
    }

    /// A variant by its name, or two armies as `WHITE-vs-BLACK`.
    pub fn variant(&self, name: &str) -> Option<Variant> {
        match name.split_once("-vs-") {
            Some((white, black)) => pair((white, self.armies.get(white)?), (black, self.armies.get(black)?)).ok(),
            None => Variant::compile(name.to_owned(), self.variants.get(name)?.clone()).ok(),
        }
    }

    pub fn variant_names(&self) -> impl Iterator<Item = &str> {
        self.variants.keys().map(String::as_str)
    }

    pub fn army_names(&self) -> impl Iterator<Item = &str> {
        self.armies.keys().map(String::as_str)
    }

    /// Whether a rules phrase gives this lower-case word a meaning.
    pub fn knows_word(&self, word: &str) -> bool {
        let mut names = self.variant_names().chain(self.army_names());
        is_keyword(word) || names.any(|name| name == word || name.split('-').any(|part| part == word))
    }
}

fn pair(
    (white_name, white): (&str, &ArmyDef),
    (black_name, black): (&str, &ArmyDef),
) -> Result<Variant, DefinitionError> {
    let titles = (white.title.as_deref().unwrap_or(white_name), black.title.as_deref().unwrap_or(black_name));
    let definition = VariantDef {
        title: Some(format!("Different Armies, {} against {}", titles.0, titles.1)),
        inventor: Some("Ralph Betza".into()),
        files: 8,
        ranks: 8,
        start: format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{}", black.rank.to_ascii_lowercase(), white.rank),
        pieces: white.pieces.clone().into_iter().chain(black.pieces.clone()).collect(),
        promotion: None,
        double_step: true,
        castling: white.castling.clone(),
        black_castling: Some(black.castling.clone()),
    };
    Variant::compile(format!("{white_name}-vs-{black_name}"), definition)
}
