//! The folders that the daemon and `lagmail check` make, and what they do in them.

use std::fs;

use crate::support::rig::{Rig, Server};
use crate::support::{Club, compose, eventually, game};

fn subscribed(club: &mut Club) -> String {
    club.rig().doveadm("mailbox list", "-s | sort | xargs")
}

fn counts(club: &mut Club) -> [usize; 3] {
    ["", "Archive", "Set-aside"].map(|folder| club.rig().count(folder))
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn folders_are_found_and_made_in_the_users_namespace_with_or_without_its_prefix() {
    for names in ["junk = \"Held\"", "junk = \"INBOX.Held\", archive = \"INBOX.Archive\""] {
        let mut club = Club::on_servers(Rig::new(), &format!("inbox = {{ {names} }}\n{}", game("chess")));
        club.rig().start(Server::Dovecot, "namespace inbox {\ninbox = yes\nprefix = INBOX.\nseparator = .\n}");
        club.run("run --once").unwrap();
        club.rig().doveadm("mailbox create", "INBOX.Held");
        fs::write(club.rig().path("reply"), club.expect("alice", "turn").reply("e4")).unwrap();
        club.rig().doveadm("save", "-m INBOX.Held < reply");
        club.run("run --once").unwrap();
        assert_eq!((club.rig().count("Archive"), subscribed(&mut club).as_str()), (1, "INBOX.Archive\n"), "{names}");
    }
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn check_moves_only_a_mail_of_its_own_and_fails_where_the_daemon_could_not_archive() {
    let mut club = Club::on_servers(Rig::new(), "inbox.archive = \"Archive\"");
    club.send(&compose("carol", "Subject: Lunch?", "At one."));
    eventually("the old mail", || (club.rig().count("") == 1 && club.rig().is_idle()).then_some(()));
    for server in ["imap_capability = IMAP4rev1 UIDPLUS", ""] {
        club.rig().start(Server::Dovecot, server);
        assert!(club.run("check").unwrap().contains("ok    folders: a test mail was moved to Archive and Set-aside"));
        assert_eq!((counts(&mut club), subscribed(&mut club).as_str()), ([1, 0, 0], "Archive Set-aside\n"));
    }
    assert!(club.rig().doveadm("search", "mailbox INBOX seen").is_empty());

    club.rig().shell("cd mail/arbiter/Maildir/.Archive; chmod a-w tmp new cur");
    let report = club.run("check").unwrap_err();
    assert!(report.contains("FAIL  folders: cannot move a mail from INBOX to Archive"), "{report}");
    assert_eq!(counts(&mut club), [1, 0, 0]);
    club.edit_config("\"Archive\"", "\"Old/Mail\"");
    assert!(club.run("check").unwrap_err().contains("cannot make the folder Old/Mail; change `inbox.archive`"));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn check_passes_beside_a_daemon_that_archives_its_test_mail() {
    let mut club = Club::on_servers(Rig::new(), "");
    let _daemon = club.start();
    for _ in 0..5 {
        club.run("check").unwrap();
    }
    assert_eq!(counts(&mut club), [0, 0, 0]);
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn old_mail_goes_to_the_trash_where_the_server_calls_itself_gmail() {
    const GMAIL: &str = "imap_capability = +X-GM-EXT-1\n";
    const TRASH: &str = "namespace inbox {\ninbox = yes\nmailbox Bin {\nauto = create\nspecial_use = \\Trash\n}\n}";
    let mut club = Club::on_servers(Rig::new(), "inbox.delete_after_days = 30");
    club.run("run --once").unwrap();
    club.backdate_store(100);
    club.rig().doveadm("mailbox create", "Archive");
    fs::write(club.rig().path("old"), compose("alice", "Subject: help", "")).unwrap();
    let archive_old_mail =
        "cd mail/arbiter/Maildir/.Archive/cur; install -o nobody $OLDPWD/old $$:2,S; touch -d '40 days ago' *";

    club.rig().shell(archive_old_mail);
    club.rig().start(Server::Dovecot, GMAIL);
    club.run("run --once").unwrap();
    assert!(club.run("check").unwrap_err().contains("no folder is marked \\Trash"));
    assert_eq!(counts(&mut club), [0, 1, 0]);

    club.rig().start(Server::Dovecot, &format!("{GMAIL}{TRASH}"));
    club.run("run --once").unwrap();
    assert_eq!(["Archive", "Bin"].map(|folder| club.rig().count(folder)), [0, 1]);

    // Any other server really deletes, and may never empty its trash.
    club.rig().shell(archive_old_mail);
    club.rig().start(Server::Dovecot, TRASH);
    club.run("run --once").unwrap();
    assert_eq!(["Archive", "Bin"].map(|folder| club.rig().count(folder)), [0, 1]);
}
