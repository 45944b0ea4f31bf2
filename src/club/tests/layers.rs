//! Calls run one way.

use std::path::Path;

fn code_in(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

/// Checks that no module which `folder`'s `mod.rs` lists names a later one in a `use` that starts with `prefix`.
fn check(folder: &str, prefix: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let list = std::fs::read_to_string(folder.join("mod.rs")).unwrap();
    let declared =
        list.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    let modules: Vec<&str> = declared.filter(|&name| name != "tests").collect();
    assert!(modules.len() > 5);
    for (index, module) in modules.iter().enumerate() {
        for path in code_in(&folder.join(module)).split(prefix).skip(1) {
            let named = match path.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap(),
                None => path.split([':', ';']).next().unwrap(),
            };
            for name in named.split(',').map(str::trim) {
                assert!(!modules[index + 1..].contains(&name), "{module} uses {name}");
            }
        }
    }
}

#[test]
fn each_part_of_the_club_uses_only_those_listed_before_it() {
    check("src/club", "crate::club::");
    check("src/club/records", "crate::club::records::");
    for room in ["play", "tournaments", "members"] {
        check(&format!("src/club/{room}"), "super::");
    }
}
