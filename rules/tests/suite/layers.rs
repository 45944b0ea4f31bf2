//! What the computer's modules may name, checked on their source.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const FOLDERS: [&str; 2] = ["src/computer", "src/computer/evaluate"];
/// These hold only tests, which play whole games.
const TESTS: [&str; 2] = ["tests", "tuning"];

/// Each module of a folder with its code, less the comments.
fn modules(folder: &str) -> BTreeMap<String, String> {
    let mut modules = BTreeMap::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_file() && !TESTS.contains(&name) {
            let source = fs::read_to_string(&path).unwrap();
            let code: Vec<&str> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            modules.insert(name.to_owned(), code.join("\n"));
        }
    }
    modules
}

#[test]
fn the_computers_imports_run_one_way() {
    for folder in FOLDERS {
        let mut left = modules(folder);
        loop {
            let imports_none_left = |code: &str| left.keys().all(|other| !code.contains(&format!("super::{other}::")));
            let Some(lowest) = left.keys().find(|name| imports_none_left(&left[*name])).cloned() else { break };
            left.remove(&lowest);
        }
        assert!(left.is_empty(), "{folder} has a circle among {:?}", left.keys());
    }
}

#[test]
fn the_computer_never_names_a_game() {
    for (name, code) in FOLDERS.into_iter().flat_map(modules) {
        assert!(code.split(|c: char| !c.is_alphanumeric()).all(|word| word != "Game"), "{name}");
    }
}
