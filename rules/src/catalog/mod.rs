//! The variants and armies that can be named in a rules phrase: the built-in ones and a moderator's own.

mod compiled;
mod phrase;
mod titles;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;

use crate::board::Kind;
use crate::play::{Game, Rules};
use crate::position::material;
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
    variants: BTreeMap<String, (Group, VariantDef)>,
    armies: BTreeMap<String, ArmyDef>,
}

/// Where a variant stands in a list of games. The groups are in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    /// Chess, and the games of the three inventors that lagmail was made for.
    Inventors,
    /// A moderator's own.
    Own,
    /// Those of lichess.
    Lichess,
    /// Chess with other pieces, pawns or goals.
    Fairy,
    /// Those on a larger board.
    Large,
    /// Those that were played before today's chess.
    Historic,
}

const GROUPS: [(Group, &str); 5] = [
    (Group::Inventors, include_str!("../../data/inventors.toml")),
    (Group::Lichess, include_str!("../../data/lichess.toml")),
    (Group::Fairy, include_str!("../../data/fairy.toml")),
    (Group::Large, include_str!("../../data/large.toml")),
    (Group::Historic, include_str!("../../data/historic.toml")),
];

static BUILT_IN: LazyLock<Catalog> = LazyLock::new(|| {
    let mut variants = BTreeMap::new();
    for (group, text) in GROUPS {
        let definitions: BTreeMap<String, VariantDef> = toml::from_str(text).expect("the built-in variants are valid");
        variants.extend(definitions.into_iter().map(|(name, definition)| (name, (group, definition))));
    }
    let armies = toml::from_str(include_str!("../../data/armies.toml")).expect("the built-in armies are valid");
    Catalog { variants, armies }
});

impl Variant {
    /// Whether it is a moderator's own under the name of a built-in variant.
    pub fn replaces_a_built_in(&self) -> bool {
        BUILT_IN.variants.get(self.name()).is_some_and(|(_, built_in)| built_in.clone().essence() != self.0.definition)
    }
}

impl Catalog {
    /// The variants that lagmail comes with, and Betza's four armies.
    pub fn built_in() -> Catalog {
        BUILT_IN.clone()
    }

    /// Checks a variant, and adds it. It takes the place of a built-in one with the same name or title, but for chess.
    pub fn add_variant(&mut self, name: &str, definition: VariantDef) -> Result<(), DefinitionError> {
        let table = format!("variants.{name}");
        let is_taken = name == "chess" || self.group(name) == Some(Group::Own) || self.armies.contains_key(name);
        check_name(name, is_taken).map_err(|problem| DefinitionError::new(&table, problem))?;
        let variant = compile(name.to_owned(), definition.clone());
        variant.and_then(|variant| check(variant, &definition)).map_err(|error| error.under(&table))?;
        let is_a_phrase = |title: &&String| titles::words(title).iter().all(|word| is_keyword(word) || word == "chess");
        if let Some(title) = definition.also_called.iter().find(is_a_phrase) {
            let problem = format!("{title:?} has a meaning in a rules phrase; choose another");
            return Err(DefinitionError::new("also_called", problem).under(&table));
        }
        let title = definition.title.as_deref().map(titles::words);
        let has_its_title = |other: &VariantDef| title.is_some() && other.title.as_deref().map(titles::words) == title;
        self.variants.retain(|_, (group, other)| *group <= Group::Own || !has_its_title(other));
        self.variants.insert(name.to_owned(), (Group::Own, definition));
        Ok(())
    }

    /// Checks an army, and adds it under a name that is still free.
    pub fn add_army(&mut self, name: &str, army: ArmyDef) -> Result<(), DefinitionError> {
        let table = format!("armies.{name}");
        let is_taken = self.group(name).is_some_and(|group| group <= Group::Own) || self.armies.contains_key(name);
        check_name(name, is_taken).map_err(|problem| DefinitionError::new(&table, problem))?;
        if army.rank.len() != 8 || !army.rank.chars().all(|c| c.is_ascii_uppercase()) {
            let problem = format!("{:?} must be eight capital letters, such as \"RNBQKBNR\"", army.rank);
            return Err(DefinitionError::new("rank", problem).under(&table));
        }
        if let Some(letter) = ["K", "P"].into_iter().find(|&letter| army.pieces.contains_key(letter)) {
            return Err(DefinitionError::new(format!("pieces.{letter}"), "all armies have the same king and pawns")
                .under(&table));
        }
        let definition = pair((name, &army), (name, &army));
        let variant = compile(format!("{name}-vs-{name}"), definition.clone());
        variant.and_then(|variant| check(variant, &definition)).map_err(|mut error| {
            error.key = error.key.replace("start", "rank");
            error.under(&table)
        })?;
        self.armies.insert(name.to_owned(), army);
        Ok(())
    }

    /// A letter that the two armies give to different pieces, so that they cannot meet.
    fn clash(&self, white: &str, black: &str) -> Option<Kind> {
        let (white, black) = (self.armies.get(white)?, self.armies.get(black)?);
        let differs = |letter: &&String| {
            let [one, other] = [white, black]
                .map(|army| army.pieces.get(*letter).map(|piece| (&piece.name, &piece.moves, piece.relay)));
            other.is_some() && one != other
        };
        Kind::from_letter(white.pieces.keys().find(differs)?.parse().ok()?)
    }

    /// A variant by its name, or two armies as `WHITE-vs-BLACK`.
    pub fn variant(&self, name: &str) -> Option<Variant> {
        let definition = match name.split_once("-vs-") {
            Some((white, black)) if self.clash(white, black).is_some() => return None,
            Some((white, black)) => pair((white, self.armies.get(white)?), (black, self.armies.get(black)?)),
            None => self.variants.get(name)?.1.clone(),
        };
        compile(name.to_owned(), definition).ok()
    }

    /// The group of a variant that is no pair of armies.
    pub fn group(&self, name: &str) -> Option<Group> {
        self.variants.get(name).map(|&(group, _)| group)
    }

    /// In alphabetical order, without the pairs of armies.
    pub fn variant_names(&self) -> impl Iterator<Item = &str> {
        self.variants.keys().map(String::as_str)
    }

    /// Each group that has variants, with them in alphabetical order.
    pub fn groups(&self) -> BTreeMap<Group, Vec<Variant>> {
        let mut groups: BTreeMap<Group, Vec<Variant>> = BTreeMap::new();
        for (name, &(group, _)) in &self.variants {
            groups.entry(group).or_default().extend(self.variant(name));
        }
        groups
    }

    /// In alphabetical order.
    pub fn army_names(&self) -> impl Iterator<Item = &str> {
        self.armies.keys().map(String::as_str)
    }

    /// Whether a rules phrase gives this lower-case word a meaning.
    pub fn knows_word(&self, word: &str) -> bool {
        let mut names = self.variant_names().chain(self.army_names());
        is_keyword(word) || word == "fog" || names.any(|name| name == word || name.split('-').next() == Some(word))
    }
}

fn check_name(name: &str, is_taken: bool) -> Result<(), String> {
    let is_allowed = |c: &char| c.is_ascii_lowercase() || c.is_ascii_digit() || *c == '-';
    if let Some(stray) = name.chars().find(|c| !is_allowed(c)) {
        Err(format!("a name is lower-case letters and digits, with hyphens between its words, but this has {stray:?}"))
    } else if !name.starts_with(|c: char| c.is_ascii_lowercase()) {
        Err("a name starts with a letter".to_owned())
    } else if name.split('-').any(str::is_empty) {
        Err("a name has a word on both sides of each hyphen".to_owned())
    } else if is_taken {
        Err("that name is taken; choose another".to_owned())
    } else if let Some(word) = name.split('-').find(|word| is_keyword(word)) {
        Err(format!("{word:?} has a meaning in a rules phrase; choose another name"))
    } else {
        Ok(())
    }
}

/// What a new definition must hold to, though a stored game's need not.
fn check(variant: Variant, definition: &VariantDef) -> Result<(), DefinitionError> {
    for piece in variant.pieces().iter().filter(|piece| variant.has_check() && !piece.is_royal) {
        let claim = definition.pieces.get(&piece.kind.letter().to_string()).and_then(|piece| piece.cannot_mate);
        let Some(claim) = claim else { continue };
        let can_mate = piece.kind == Kind::PAWN || material::mates_alone(&variant, piece.kind);
        if claim == can_mate {
            let truth = if can_mate { "can" } else { "cannot" };
            let problem =
                format!("that is false: with its king, a {} {truth} mate a bare king; leave the key out", piece.name);
            return Err(DefinitionError::new(format!("pieces.{}.cannot_mate", piece.kind.letter()), problem));
        }
    }
    match Game::new(Rules::open_play(variant), None) {
        Ok(_) => Ok(()),
        Err(error) => Err(DefinitionError::new("start", error)),
    }
}

fn pair((white_name, white): (&str, &ArmyDef), (black_name, black): (&str, &ArmyDef)) -> VariantDef {
    let titles = (white.title.as_deref().unwrap_or(white_name), black.title.as_deref().unwrap_or(black_name));
    VariantDef {
        title: Some(format!("Different Armies, {} against {}", titles.0, titles.1)),
        inventor: Some("Ralph Betza".into()),
        files: 8,
        ranks: 8,
        start: format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{}", black.rank.to_ascii_lowercase(), white.rank),
        pieces: white.pieces.clone().into_iter().chain(black.pieces.clone()).collect(),
        double_step: true,
        castling: white.castling.clone(),
        black_castling: Some(black.castling.clone()),
        ..VariantDef::default()
    }
}
