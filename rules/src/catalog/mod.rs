//! The variants and armies that can be named in a rules phrase: the built-in ones and a moderator's own.

mod compiled;
mod phrase;
mod titles;

use std::collections::BTreeMap;

use crate::play::{Game, Rules};
use crate::variant::{ArmyDef, DefinitionError, Variant, VariantDef};
use compiled::compile;
pub use phrase::PhraseError;

/// Words with a meaning in a phrase, or in the terms and commands around it.
const KEYWORDS: &str = "lag open infinity kriegspiel umpire doublemove marseillais progressive avalanche hints lor \
    vs versus against with and different armies day days hour hours per move moves in no clock rated unrated as white \
    black level";

fn is_keyword(word: &str) -> bool {
    KEYWORDS.split_whitespace().any(|keyword| keyword == word)
}

/// The variants and armies that a rules phrase can name.
///
/// ```
/// let mut catalog = lagmail_rules::Catalog::built_in();
/// let definition = r#"
///     files = 5
///     ranks = 5
///     start = "y3k/5/5/5/Y1K2"
///     pieces.Y = { name = "yak", moves = "NW" }
/// "#;
/// catalog.add_variant("yak", toml::from_str(definition)?)?;
/// assert!(catalog.variant("yak").is_some() && catalog.variant("nutters-vs-fide").is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Catalog {
    variants: BTreeMap<String, VariantDef>,
    armies: BTreeMap<String, ArmyDef>,
}

impl Catalog {
    /// Chess, Lines of Relay, the three Third Runners and Betza's four armies.
    pub fn built_in() -> Catalog {
        Catalog {
            variants: toml::from_str(include_str!("../../data/variants.toml"))
                .expect("the built-in variants are valid"),
            armies: toml::from_str(include_str!("../../data/armies.toml")).expect("the built-in armies are valid"),
        }
    }

    /// Checks a variant, and adds it under a name that is still free.
    pub fn add_variant(&mut self, name: &str, definition: VariantDef) -> Result<(), DefinitionError> {
        let table = format!("variants.{name}");
        self.check_name(&table, name)?;
        compile(name.to_owned(), definition.clone()).and_then(check_playable).map_err(|error| error.under(&table))?;
        self.variants.insert(name.to_owned(), definition);
        Ok(())
    }

    /// Checks an army, and adds it under a name that is still free.
    pub fn add_army(&mut self, name: &str, army: ArmyDef) -> Result<(), DefinitionError> {
        let table = format!("armies.{name}");
        self.check_name(&table, name)?;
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
        pair((name, &army), (name, &army)).and_then(check_playable).map_err(|mut error| {
            error.key = error.key.replace("start", "rank");
            error.under(&table)
        })?;
        self.armies.insert(name.to_owned(), army);
        Ok(())
    }

    fn check_name(&self, table: &str, name: &str) -> Result<(), DefinitionError> {
        let refuse = |problem: &str| Err(DefinitionError::new(table, problem));
        let plain = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        if !name.split('-').all(plain) || !name.starts_with(|c: char| c.is_ascii_lowercase()) {
            refuse("a name is lower-case letters and digits, with hyphens between its words")
        } else if self.variants.contains_key(name) || self.armies.contains_key(name) {
            refuse("that name is taken; choose another")
        } else if let Some(word) = name.split('-').find(|word| is_keyword(word)) {
            refuse(&format!("{word:?} has a meaning in a rules phrase; choose another name"))
        } else {
            Ok(())
        }
    }

    /// A variant by its name, or two armies as `WHITE-vs-BLACK`.
    pub fn variant(&self, name: &str) -> Option<Variant> {
        match name.split_once("-vs-") {
            Some((white, black)) => pair((white, self.armies.get(white)?), (black, self.armies.get(black)?)).ok(),
            None => compile(name.to_owned(), self.variants.get(name)?.clone()).ok(),
        }
    }

    /// In alphabetical order, without the pairs of armies.
    pub fn variant_names(&self) -> impl Iterator<Item = &str> {
        self.variants.keys().map(String::as_str)
    }

    /// In alphabetical order.
    pub fn army_names(&self) -> impl Iterator<Item = &str> {
        self.armies.keys().map(String::as_str)
    }

    /// Whether a rules phrase gives this lower-case word a meaning.
    pub fn knows_word(&self, word: &str) -> bool {
        let mut names = self.variant_names().chain(self.army_names());
        is_keyword(word) || names.any(|name| name == word || name.split('-').any(|part| part == word))
    }
}

fn check_playable(variant: Variant) -> Result<(), DefinitionError> {
    match Game::new(Rules::open_play(variant), None) {
        Ok(_) => Ok(()),
        Err(error) => Err(DefinitionError::new("start", error)),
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
    compile(format!("{white_name}-vs-{black_name}"), definition)
}
