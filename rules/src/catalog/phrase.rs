//! Reading the phrase that names a game's rules.

use super::compiled::without_check;
use super::{Catalog, titles};
use crate::board::Kind;
use crate::play::{Lag, Obstacle, Rules, Series};
use crate::variant::Variant;

const MAX_LAG: u32 = 999;

/// Why a phrase names no rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhraseError {
    /// This word has no meaning in a phrase.
    #[error("{0:?} is not a word of the rules")]
    UnknownWord(String),
    /// These two parts set one thing in two ways.
    #[error("{0:?} and {1:?} cannot both hold; choose one")]
    Conflict(String, String),
    /// It asks for Different Armies without naming two of these.
    #[error("which armies? Name two as WHITE-vs-BLACK, from: {0}")]
    WhichArmies(String),
    /// Its lag is over 999.
    #[error("a lag is a number up to {MAX_LAG}, or infinity")]
    LagTooLong,
    /// The two armies give this letter to different pieces.
    #[error("these two armies cannot meet, since each has another piece under {}", .0.letter())]
    ArmiesClash(Kind),
    /// A turn order, or the fog, has no sound ruling in the variant.
    #[error("{word} has no sound ruling in {variant}: {obstacle}")]
    NoRuling {
        /// Its word in a phrase.
        word: String,
        /// The variant's name.
        variant: String,
        /// What stands in the way.
        obstacle: Obstacle,
    },
}

/// A setting that a phrase may give once, or twice alike.
struct Choice<T>(Option<(T, String)>);

impl<T: PartialEq> Choice<T> {
    fn set(&mut self, value: T, words: &[&str]) -> Result<usize, PhraseError> {
        match self.0.take() {
            Some((earlier, said)) if earlier != value => Err(PhraseError::Conflict(said, words.join(" "))),
            _ => {
                self.0 = Some((value, words.join(" ")));
                Ok(words.len())
            }
        }
    }

    fn or(self, default: T) -> T {
        self.0.map_or(default, |(value, _)| value)
    }
}

impl Rules {
    /// Reads a phrase such as `Doublemove Lag 2 Chess`: words in any order and case, spaces equal to hyphens.
    pub fn from_phrase(phrase: &str, catalog: &Catalog) -> Result<Rules, PhraseError> {
        // Names come first, so that no title can change what a phrase means.
        Rules::from_names(phrase, catalog).or_else(|error| {
            match Rules::from_names(&titles::as_names(phrase, catalog), catalog) {
                Err(PhraseError::UnknownWord(_) | PhraseError::Conflict(..)) => Err(error),
                by_titles => by_titles,
            }
        })
    }

    fn from_names(phrase: &str, catalog: &Catalog) -> Result<Rules, PhraseError> {
        let words = titles::words(phrase);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (mut variant, mut lag, mut series) = (Choice(None), Choice(None), Choice(None));
        let (mut avalanche, mut umpire, mut kriegspiel, mut hints, mut armies) = (false, false, false, false, false);
        let mut rest = &words[..];
        while let [word, ..] = *rest {
            let named = longest_name(rest, catalog);
            // Each arm returns how many words it has read.
            let used = match (rest, named) {
                // "Chess" ends most titles, whatever their variant.
                (["chess", ..], Some((_, 1))) | (["with" | "and", ..], _) => 1,
                (_, Some((found, length))) => variant.set(Some(found), &rest[..length])?,
                (["lor", ..], _) => variant.set(catalog.variant("lines-of-relay"), &rest[..1])?,
                (["different", "armies", ..], _) => {
                    armies = true;
                    2
                }
                (["lag", "infinity" | "∞", ..], _) => lag.set(Lag::Infinity, &rest[..2])?,
                (["lag", number, ..], _) if number.chars().all(|c| c.is_ascii_digit()) => {
                    lag.set(turns(number)?, &rest[..2])?
                }
                (["lag", ..], _) => lag.set(Lag::Turns(1), &rest[..1])?,
                (["no", "lag", ..], _) => lag.set(Lag::OPEN, &rest[..2])?,
                (["open", ..], _) => lag.set(Lag::OPEN, &rest[..1])?,
                (["fog", "of", "war", ..], _) => lag.set(Lag::Fog, &rest[..3])?,
                (["fog" | "dark", ..], _) => lag.set(Lag::Fog, &rest[..1])?,
                (["kriegspiel", ..], _) => {
                    kriegspiel = true;
                    lag.set(Lag::Infinity, &rest[..1])?
                }
                (["doublemove" | "marseillais", ..], _) => series.set(Series::Doublemove, &rest[..1])?,
                (["double", "move", ..], _) => series.set(Series::Doublemove, &rest[..2])?,
                (["progressive", ..], _) => series.set(Series::Progressive, &rest[..1])?,
                (["avalanche", ..], _) => {
                    avalanche = true;
                    1
                }
                (["umpire", ..], _) => {
                    umpire = true;
                    1
                }
                (["hints", ..], _) => {
                    hints = true;
                    1
                }
                _ if catalog.army_names().any(|army| army == word) => {
                    let clash = rest.get(2).and_then(|other| catalog.clash(word, other));
                    return Err(clash.map_or_else(|| which_armies(catalog), PhraseError::ArmiesClash));
                }
                _ => match word.strip_prefix("lag").filter(|number| number.chars().all(|c| c.is_ascii_digit())) {
                    Some(number) => lag.set(turns(number)?, &rest[..1])?,
                    None => return Err(PhraseError::UnknownWord(word.to_owned())),
                },
            };
            rest = &rest[used..];
        }
        let variant = variant.or(catalog.variant("chess")).filter(|variant| !armies || variant.name().contains("-vs-"));
        let rules = Rules {
            variant: variant.ok_or_else(|| which_armies(catalog))?,
            lag: lag.or(Lag::Turns(1)),
            series: series.or(Series::Single),
            avalanche,
            umpire: umpire || kriegspiel,
            kriegspiel,
            hints,
        };
        match rules.obstacle() {
            Some((word, obstacle)) => {
                Err(PhraseError::NoRuling { word: word.into(), variant: rules.variant.name().into(), obstacle })
            }
            None => Ok(rules.with_variant(&rules.variant)),
        }
    }

    /// The same rules with White's army given to Black, and Black's to White.
    pub fn with_armies_swapped(&self, catalog: &Catalog) -> Rules {
        let armies = self.variant.name().split_once("-vs-");
        let swapped = armies.and_then(|(white, black)| catalog.variant(&format!("{black}-vs-{white}")));
        self.with_variant(swapped.as_ref().unwrap_or(self.variant.outside_fog()))
    }

    fn with_variant(&self, usual: &Variant) -> Rules {
        let variant = match self.lag {
            Lag::Fog => without_check(usual).expect("this definition has been compiled before"),
            Lag::Turns(_) | Lag::Infinity => usual.clone(),
        };
        Rules { variant, ..self.clone() }
    }
}

fn turns(number: &str) -> Result<Lag, PhraseError> {
    number.parse().ok().filter(|&turns| turns <= MAX_LAG).map(Lag::Turns).ok_or(PhraseError::LagTooLong)
}

fn which_armies(catalog: &Catalog) -> PhraseError {
    PhraseError::WhichArmies(catalog.army_names().collect::<Vec<_>>().join(", "))
}

/// The variant that the most leading words name, and how many words that is.
fn longest_name(words: &[&str], catalog: &Catalog) -> Option<(Variant, usize)> {
    const LONGEST_NAME: usize = 12;
    let spelt =
        |word: &&str| if matches!(*word, "versus" | "against" | "vs.") { "vs".to_owned() } else { word.to_string() };
    let words: Vec<String> = words.iter().take(LONGEST_NAME).map(spelt).collect();
    (1..=words.len()).rev().find_map(|length| Some((catalog.variant(&words[..length].join("-"))?, length)))
}
