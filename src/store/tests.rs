use std::fs;
use std::os::unix::fs::PermissionsExt;

use jiff::Timestamp;

use super::tables::ENTRIES;
use super::*;

fn store_with_a_record(path: &Path) -> Store {
    let store = Store::open(path).unwrap();
    let mut draft = Draft::new(&store);
    draft.put(ENTRIES, "a/1", &"one".to_owned()).unwrap();
    store.apply(&draft.into_changes()).unwrap();
    store.sync().unwrap();
    store
}

#[test]
fn a_draft_reads_its_own_changes_and_the_store_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_with_a_record(folder.path());
    let mut draft = Draft::new(&store);
    draft.delete(ENTRIES, "a/1");
    ["a/2", "ab/3"].iter().for_each(|key| draft.put(ENTRIES, key, &key.to_string()).unwrap());
    assert_eq!(draft.group(ENTRIES, "a").unwrap(), ["a/2"]);
    assert_eq!(Draft::new(&store).group(ENTRIES, "a").unwrap(), ["one"]);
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
    assert_eq!(Store::open(folder.path()).unwrap().get(ENTRIES, "a/1").unwrap().unwrap(), "one");
}

#[test]
fn a_backup_that_is_cut_damaged_or_newer_restores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut good = Vec::new();
    backup::write(&store_with_a_record(&folder.path().join("old")), Timestamp::UNIX_EPOCH, &mut good).unwrap();
    let (good, new) = (String::from_utf8(good).unwrap(), folder.path().join("new"));
    let restore = |text: &str| backup::restore(text.as_bytes(), &new, |_, _| Ok(())).map_err(|error| error.to_string());
    for length in 0..good.len() {
        assert!(backup::verify(&good.as_bytes()[..length]).is_err());
    }
    assert!(restore(good.trim_end()).unwrap_err().contains("cut short"));
    assert!(restore(&good.replace("one", "two")).unwrap_err().contains("checksum"));
    assert!(restore(&good.replace("backup\":1", "backup\":2")).unwrap_err().contains("upgrade lagmail"));
    assert!(!Store::exists(&new));
    restore(&good).unwrap();
    assert!(restore(&good).unwrap_err().contains("already holds a store"));
    assert_eq!(Store::open(&new).unwrap().get(ENTRIES, "a/1").unwrap().unwrap(), "one");
}
