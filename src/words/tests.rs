use std::collections::BTreeSet;
use std::path::Path;

use lagmail_rules::Catalog;

use super::*;
use crate::command::{TOPICS, USAGE, Word};
use crate::model::Style;

const ENGLISH: &str = include_str!("../../messages/en.ftl");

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
    let keywords = USAGE.iter().map(|usage| usage.word.name());
    let mut usages: BTreeSet<String> =
        keywords.flat_map(|name| [format!("usage-{name}"), format!("example-{name}")]).collect();
    usages.extend(
        TOPICS.map(Word::name).iter().flat_map(|topic| [format!("topic-{topic}"), format!("topic-{topic}-text")]),
    );
    usages.extend(Word::ALL.iter().map(|word| word.message()));
    assert!(usages.iter().all(|id| defined.contains(id.as_str())));
    for id in defined {
        let is_used = code.contains(&format!("\"{id}\"")) || ENGLISH.contains(&format!("{{ {id} }}"));
        let setting = id.strip_prefix("asked-").or(id.strip_prefix("done-")).unwrap_or_default();
        let is_of_a_setting = serde_json::from_value::<crate::model::Setting>(setting.into()).is_ok();
        assert!(is_used || is_of_a_setting || usages.contains(id), "{id} is not used");
    }
}

#[test]
fn snapshot_of_how_pieces_are_described() {
    let mut catalog = Catalog::built_in();
    let odd = "files = 5\nranks = 5\nstart = \"y3k/5/5/5/Y1K2\"\npieces.Y = { name = \"yak\", moves = \"mlfNcrWbD2\" }";
    catalog.add_variant("yak", toml::from_str(odd).unwrap()).unwrap();
    let mut sentences = Vec::new();
    for name in ["lines-of-relay", "third-runner-16", "clobberers-vs-nutters", "rookies-vs-fide", "yak"] {
        let variant = catalog.variant(name).unwrap();
        sentences.extend(variant.pieces().iter().map(|piece| Words::english().piece(piece)));
        sentences.extend(Words::english().special_moves(&variant));
    }
    insta::assert_snapshot!("pieces", sentences.join("\n"));
}

#[test]
fn every_language_has_every_message_with_the_right_arguments() {
    let languages = Languages::built_in();
    assert!(languages.choices().len() >= 5);
    for language in languages.all().map(Words::language) {
        let findings: Vec<String> = languages.findings_in(language).iter().map(ToString::to_string).collect();
        assert!(findings.is_empty(), "{}", findings.join("\n"));
    }
}

#[test]
fn a_translation_quotes_its_own_words_for_the_commands() {
    let quoted = regex::Regex::new(r"[„«]\s*([a-z]+)").unwrap();
    for words in Languages::built_in().all().filter(|words| *words.language() != Language::english()) {
        let source = words.book.sources[0].resource.source();
        // Its reader may not know the language.
        for line in source.lines().filter(|line| !line.starts_with("language-offer")) {
            for found in quoted.captures_iter(line) {
                let Some(usage) = crate::command::Usage::named(&found[1]) else { continue };
                assert!(words.word(usage.word).starts_with(&found[1]), "{}: {line}", words.language());
            }
        }
    }
}

#[test]
fn an_operators_files_override_and_add_and_their_faults_are_named_and_fall_back() {
    let folder = tempfile::tempdir().unwrap();
    let german = "\u{feff}turn-subject = du bist dran\r\nsays = { $nmae } sagt:\r\nturn-subjekt = x\r\n\
        days = viele\r\nside = { $side ->\r\n [weiss] Weiß\r\n *[black] Schwarz\r\n}\r\nfooter = { footer }\r\nsomeone = { oops\r\n";
    for (name, text) in
        [("de.ftl", german), ("en.ftl", "table-empty = Nothing."), ("nl.ftl", "language-name = Nederlands")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let languages = Languages::with_folder(folder.path()).unwrap();
    let findings: Vec<String> = languages.findings().iter().map(ToString::to_string).collect();
    let expected = [
        "de.ftl: line 11 cannot be read",
        "\"says\" has no argument $nmae",
        "\"says\" leaves out $name",
        "there is no message \"turn-subjekt\"",
        "\"days\" leaves out $days",
        "needs exactly these cases: black, white",
        "\"footer\" uses \"footer\"",
        "nl.ftl: messages that are missing",
    ];
    assert_eq!(findings.len(), expected.len(), "{findings:#?}");
    assert!(findings.iter().zip(expected).all(|(finding, words)| finding.contains(words)), "{findings:#?}");

    let [german, dutch] = ["de", "nl"].map(|code| languages.words(&Style::default(), &code.parse().unwrap()));
    assert_eq!([say!(german, "turn-subject"), say!(german, "says", name = "Ada")], ["du bist dran", "Ada schreibt:"]);
    assert_eq!([say!(dutch, "table-empty"), say!(dutch, "days", days = 1)], ["Nothing.", "1 day"]);
    assert_eq!(languages.named("nederlands").unwrap().language().as_str(), "nl");
}

#[test]
fn russian_has_its_three_plurals() {
    let russian = Languages::built_in().named("Русский").unwrap();
    assert_eq!(
        [1, 3, 11, 21].map(|days| say!(russian, "days", days = days)),
        ["1 день", "3 дня", "11 дней", "21 день"]
    );
}
