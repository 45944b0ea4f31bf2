use std::collections::BTreeSet;
use std::path::Path;

use lagmail_rules::Catalog;

use super::*;
use crate::model::{TOPICS, USAGE};

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None => sources(path),
        Some(extension) if extension == "rs" => std::fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_that_the_code_names_exists_and_every_one_is_used() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let starts = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let defined: BTreeSet<&str> = starts.filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    for call in code.split(concat!("say", "!(")).skip(1) {
        let second_argument = call.split_once(',').unwrap().1.trim_start();
        if let Some(literal) = second_argument.strip_prefix('"') {
            let id = literal.split('"').next().unwrap();
            assert!(defined.contains(id), "{id} is not in en.ftl");
        }
    }
    let mut usages: BTreeSet<String> = USAGE.iter().map(|usage| format!("usage-{}", usage.keyword())).collect();
    usages.extend(TOPICS.iter().flat_map(|topic| [format!("topic-{topic}"), format!("topic-{topic}-text")]));
    assert!(usages.iter().all(|id| defined.contains(id.as_str())));
    for id in defined {
        let is_used = code.contains(&format!("\"{id}\"")) || ENGLISH.contains(&format!("{{ {id} }}"));
        assert!(is_used || usages.contains(id), "{id} is not used");
    }
}

#[test]
fn pieces_are_described_as_the_rules_crate_describes_them() {
    let mut catalog = Catalog::built_in();
    let odd = "files = 5\nranks = 5\nstart = \"y3k/5/5/5/Y1K2\"\npieces.Y = { name = \"yak\", moves = \"mlfNcrWbD2\" }";
    catalog.add_variant("yak", toml::from_str(odd).unwrap()).unwrap();
    for name in ["lines-of-relay", "third-runner-16", "clobberers-vs-nutters", "rookies-vs-fide", "yak"] {
        let variant = catalog.variant(name).unwrap();
        assert_eq!(Words::english().special_moves(&variant), variant.special_moves());
        for piece in variant.pieces() {
            let expected = format!("{} ({}) {}.", capitalised(&piece.name), piece.kind.letter(), piece.describe());
            assert_eq!(Words::english().piece(piece), expected);
        }
    }
}
