//! All that the club holds about one person, as JSON.

use serde_json::Value;

use super::pgn;
use crate::model::{Dossier, Names};

pub fn write(dossier: &Dossier, names: &Names) -> String {
    let mut games = Vec::new();
    (dossier.finished_games)(&mut |transcript| games.push(Value::String(pgn::write(&transcript, names))));
    let mut records = dossier.records.clone();
    records.insert("finished_games".to_owned(), games.into());
    format!("{:#}\n", Value::Object(records))
}
