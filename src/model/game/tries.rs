//! Judged tries in their stored form, which is short since a game has hundreds.

use lagmail_rules::{Calls, Judged, Kind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Stored as text such as `!Nb1b4;Nb1c3;_push a7a6`: a `!` if the try was rejected, the piece that its player saw on
/// the first square or `_`, and the step. Where an umpire spoke, `@` and the calls as JSON follow.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tries(pub Vec<Judged>);

impl Tries {
    /// Whether a receipt sums them up, and sets them small.
    pub fn are_many(&self) -> bool {
        self.0.len() > 8
    }
}

impl Serialize for Tries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut words = Vec::new();
        for judged in &self.0 {
            let verdict = if judged.accepted { "" } else { "!" };
            let piece = judged.piece.map_or('_', Kind::letter);
            let mut word = format!("{verdict}{piece}{}", judged.step);
            if !judged.calls.is_empty() {
                word.push('@');
                word += &serde_json::to_string(&judged.calls).map_err(serde::ser::Error::custom)?;
            }
            words.push(word);
        }
        serializer.serialize_str(&words.join(";"))
    }
}

impl<'de> Deserialize<'de> for Tries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tries, D::Error> {
        let text = String::deserialize(deserializer)?;
        let tries: Option<Vec<Judged>> = text.split_terminator(';').map(read_try).collect();
        tries.map(Tries).ok_or_else(|| serde::de::Error::custom("not a list of tries"))
    }
}

fn read_try(word: &str) -> Option<Judged> {
    let (word, calls) = match word.find("@{").map(|place| word.split_at(place)) {
        Some((word, json)) => (word, serde_json::from_str(json.trim_start_matches('@')).ok()?),
        None => (word, Calls::default()),
    };
    let accepted = !word.starts_with('!');
    let mut letters = word.trim_start_matches('!').chars();
    let piece = Kind::from_letter(letters.next()?);
    Some(Judged::new(letters.as_str().parse().ok()?, piece, accepted, calls))
}
