//! Four lines: a rules phrase, a FEN, tries, and a piece in Betza's notation. Whatever is taken must then be playable.

#![no_main]

use std::sync::LazyLock;

use lagmail_rules::{Catalog, Game, Rules, Written};

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::built_in);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let [phrase, fen, tries, moves] = [(); 4].map(|()| lines.next().unwrap_or_default());
    lagmail::fuzzing::read_phrase(phrase, &CATALOG);
    if let Ok(rules) = Rules::from_phrase(phrase, &CATALOG) {
        assert_eq!(Rules::from_phrase(&rules.to_string(), &CATALOG).as_ref(), Ok(&rules));
        let mut game = Game::new(rules.clone(), Some(fen)).unwrap_or_else(|_| Game::from_start(rules));
        for word in tries.split(' ').filter_map(|word| Written::parse(word, true)) {
            if let Some(Ok(steps)) = game.mover().map(|mover| game.view(mover).resolve(&[word])) {
                game.play(&steps);
            }
        }
        assert!(game.ending().is_some() || !game.legal_steps().is_empty());
    }
    // A variant that compiles is kept for good, so this one is made to fail after its pieces have been read.
    if !moves.is_empty() {
        let definition = toml::toml! {
            files = 5
            ranks = 5
            start = ""
            pieces = { A = { name = "a", moves = moves } }
        };
        assert!(CATALOG.clone().add_variant("fuzzed", definition.try_into().unwrap()).is_err());
    }
});
