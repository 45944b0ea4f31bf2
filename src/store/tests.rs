use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use jiff::Timestamp;

use super::*;

const NOTES: Table<String> = Table::new("note");

fn write(store: &mut Store, change: impl FnOnce(&mut Draft)) {
    let mut draft = Draft::new(store.reader());
    change(&mut draft);
    store.apply(&draft.into_changes()).unwrap();
}

fn put(store: &mut Store, key: &str, note: &str) {
    write(store, |draft| draft.put(NOTES, key, &note.to_owned()).unwrap());
    store.sync().unwrap();
}

fn store_with_a_record(path: &Path) -> Store {
    let mut store = Store::open(path).unwrap();
    put(&mut store, "a/1", "one");
    store
}

fn notes(reader: &Reader) -> BTreeMap<String, String> {
    reader.readable(NOTES).map(Result::unwrap).collect()
}

fn copy(from: &Path, to: &Path) {
    assert!(std::process::Command::new("cp").arg("-R").args([from, to]).status().unwrap().success());
}

fn refusal(path: &Path) -> Damage {
    match Store::open(path) {
        Err(StoreError::Refused { damage, .. }) => damage,
        Err(other) => panic!("{other}"),
        Ok(_) => panic!("it opened"),
    }
}

#[test]
fn a_draft_reads_its_own_changes_and_the_store_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_with_a_record(folder.path());
    let mut draft = Draft::new(store.reader());
    draft.delete(NOTES, "a/1");
    ["a/2", "ab/3"].iter().for_each(|key| draft.put(NOTES, key, &key.to_string()).unwrap());
    assert_eq!(draft.starting_with(NOTES, "a/").unwrap(), ["a/2"]);
    assert_eq!(Draft::new(store.reader()).starting_with(NOTES, "a/").unwrap(), ["one"]);
}

#[test]
fn the_store_and_its_snapshots_agree_with_a_plain_map_through_compactions() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut rng) = (Store::open(folder.path()).unwrap(), fastrand::Rng::with_seed(1));
    let (mut model, mut snapshots, mut compaction) = (BTreeMap::new(), Vec::new(), None);
    for round in 0..24 {
        write(&mut store, |draft| {
            for _ in 0..rng.usize(..1500) {
                let (key, note) = (rng.u32(..4000).to_string(), "x".repeat(rng.usize(..90)));
                if rng.u8(..4) == 0 {
                    draft.delete(NOTES, &key);
                    model.remove(&key);
                } else {
                    draft.put(NOTES, &key, &note).unwrap();
                    model.insert(key, note);
                }
            }
        });
        match round % 6 {
            0 => snapshots.push((store.snapshot().unwrap(), model.clone())),
            1 => compaction = Some(store.begin_compaction().unwrap()),
            3 => store.finish_compaction(compaction.take().unwrap().run().unwrap()).unwrap(),
            _ => {}
        }
        for (reader, expected) in snapshots.iter().chain([&(store.reader().clone(), model.clone())]) {
            assert!(notes(reader) == *expected, "round {round}");
            let key = rng.u32(..4000).to_string();
            assert_eq!(reader.get(NOTES, &key).unwrap().as_ref(), expected.get(&key));
        }
    }
    store.sync().unwrap();
    drop(store);
    assert!(notes(Store::open(folder.path()).unwrap().reader()) == model);
}

#[test]
fn an_exchange_of_databases_is_finished_or_undone_wherever_it_was_cut_short() {
    // What is left: the new database under one name, and the old one under another if it is still there.
    for (new, old, expected) in [
        ("db.building", Some("db"), "old"),
        ("db.next", Some("db"), "new"),
        ("db.next", Some("db.old"), "new"),
        ("db", Some("db.old"), "new"),
        ("db.next", None, "new"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut store) = (folder.path(), Store::open(folder.path()).unwrap());
        put(&mut store, "which", "old");
        copy(&path.join("db"), &path.join("was"));
        let last_commit = fs::read(path.join("witness")).unwrap();
        put(&mut store, "which", "new");
        drop(store);
        fs::write(path.join("witness"), last_commit).unwrap();
        fs::rename(path.join("db"), path.join(new)).unwrap();
        old.into_iter().for_each(|old| fs::rename(path.join("was"), path.join(old)).unwrap());
        assert_eq!(notes(Store::open(path).unwrap().reader())["which"], expected, "{new} {old:?}");
        assert!(["db.building", "db.next", "db.old"].iter().all(|name| !path.join(name).exists()));
    }
}

#[test]
fn a_database_that_has_been_emptied_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    drop(store_with_a_record(folder.path()));
    fs::remove_dir_all(folder.path().join("db")).unwrap();
    drop(sled::open(folder.path().join("db")).unwrap());
    assert_eq!(refusal(folder.path()), Damage::Altered);
}

#[test]
fn a_store_that_is_behind_altered_or_absent_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut store) = (folder.path(), store_with_a_record(folder.path()));
    copy(&path.join("db"), &path.join("earlier"));
    put(&mut store, "a/2", "two");
    drop(store);
    fs::rename(path.join("db"), path.join("good")).unwrap();
    assert_eq!(refusal(path), Damage::Absent);
    fs::remove_file(path.join("format")).unwrap();
    assert_eq!(refusal(path), Damage::Absent);
    fs::rename(path.join("earlier"), path.join("db")).unwrap();
    assert_eq!(refusal(path), Damage::Behind(1));

    for value in [Some("\"uno\""), None] {
        fs::remove_dir_all(path.join("db")).unwrap();
        copy(&path.join("good"), &path.join("db"));
        sled::open(path.join("db")).unwrap().update_and_fetch("note/a/1", |_| value).unwrap();
        assert_eq!(refusal(path), Damage::Altered);
    }
    let other = tempfile::tempdir().unwrap();
    drop(store_with_a_record(other.path()));
    fs::copy(path.join("witness"), other.path().join("witness")).unwrap();
    assert_eq!(refusal(other.path()), Damage::Foreign);
    fs::write(other.path().join("witness"), "").unwrap();
    assert_eq!(refusal(other.path()), Damage::NoLastCommit);
}

#[test]
fn the_folder_is_private_and_has_one_user() {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    let _store = Store::open(folder.path()).unwrap();
    assert_eq!(fs::metadata(folder.path()).unwrap().permissions().mode() & 0o777, 0o700);
    assert!(matches!(Store::open(folder.path()), Err(StoreError::InUse(_))));
}

#[test]
fn a_folder_that_others_use_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    assert!(Store::open(folder.path()).err().unwrap().to_string().contains("name a folder for lagmail alone"));
    assert_eq!(fs::metadata(folder.path()).unwrap().permissions().mode() & 0o777, 0o755);
}

#[test]
fn an_unfinished_snapshot_does_not_spoil_the_store() {
    let folder = tempfile::tempdir().unwrap();
    drop(store_with_a_record(folder.path()));
    fs::write(folder.path().join("db/snap.FFFFFFFFFFFFFFF0.generating"), "").unwrap();
    assert_eq!(notes(Store::open(folder.path()).unwrap().reader())["a/1"], "one");
}

#[test]
fn a_backup_that_is_cut_damaged_or_newer_restores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut good = Vec::new();
    backup::write(store_with_a_record(&folder.path().join("old")).reader(), Timestamp::UNIX_EPOCH, 0, &mut good)
        .unwrap();
    let (good, new) = (String::from_utf8(good).unwrap(), folder.path().join("new"));
    let header = backup::verify(good.as_bytes()).unwrap();
    let restore = |text: &str| backup::restore(text.as_bytes(), &header, &new).map_err(|error| error.to_string());
    for length in 0..good.len() {
        assert!(backup::verify(&good.as_bytes()[..length]).is_err());
    }
    assert!(restore(good.trim_end()).unwrap_err().contains("cut short"));
    assert!(restore(&good.replace("one", "two")).unwrap_err().contains("checksum"));
    assert!(restore(&good.replace("backup\":3", "backup\":4")).unwrap_err().contains("upgrade lagmail"));
    assert!(!Store::exists(&new));
    restore(&good).unwrap();
    assert!(restore(&good).unwrap_err().contains("already holds a store"));
    assert_eq!(notes(Store::open(&new).unwrap().reader())["a/1"], "one");
}
