use super::imap::{Fault, Imap};
use super::smtp::Smtp;
use crate::support::{compose, eventually};

#[test]
fn a_body_that_is_missing_nil_or_empty_is_fetched_again_even_after_a_restart() {
    for body in ["", " BODY[]<0> NIL", " BODY[]<0> \"\""] {
        let (imap, smtp) = (Imap::start(), Smtp::start());
        let club = super::club("", &imap, &smtp);
        imap.state().mails.extend(
            [(1, "alice"), (2, "bob"), (3, "gone")].map(|(uid, from)| (uid, compose(from, "Subject: help", ""))),
        );
        imap.state().bodies.extend([(1, vec![body; 2]), (3, vec![body; 2])]);
        club.run("run --once").unwrap();
        assert_eq!(smtp.kinds(), "bob:help");
        imap.state().mails.remove(&3);
        let _daemon = club.start();
        eventually("the second answer", || (smtp.kinds() == "alice:help bob:help").then_some(()));
        eventually("a complete read", || (imap.state().idles > 0).then_some(()));
        club.run("status --check").unwrap();
    }
}

#[test]
fn warnings_utf_8_and_early_news_cost_no_connection() {
    let (imap, smtp) = (Imap::start(), Smtp::start());
    let club = super::club("inbox.poll_seconds = 1500", &imap, &smtp);
    imap.state().extra.extend([("SELECT", "* NO [ALERT] Mailbox is at 92% of quota\r\n"), ("IDLE", "* 1 EXISTS\r\n")]);
    let _daemon = club.start();
    eventually("IDLE", || (imap.state().idles > 0).then_some(()));
    imap.state().mails.insert(1, compose("alice", "Subject: help", ""));
    eventually("the answer", || (smtp.kinds() == "alice:help").then_some(()));
    assert_eq!(imap.state().sessions, 1);
    club.await_log("92% of quota");
}

#[test]
fn an_answer_that_makes_the_library_panic_is_survived() {
    let (imap, smtp) = (Imap::start(), Smtp::start());
    let club = super::club("", &imap, &smtp);
    imap.state().extra.insert("SELECT", "another OK tag\r\n");
    let _daemon = club.start();
    club.await_log("part=\"inbox\"");
    imap.state().extra.clear();
    club.await_log("working again");
}

#[test]
fn no_failure_beside_the_inbox_keeps_it_from_being_read() {
    for (folder, command) in
        [("", "LIST"), ("Junk", "SELECT"), ("Junk", "NOOP"), ("Junk", "SEARCH"), ("Archive", "SEARCH")]
    {
        for fault in [Fault::Answer("NO [UNAVAILABLE] Later"), Fault::Answer("BAD What?"), Fault::HangUp] {
            let (imap, smtp) = (Imap::start(), Smtp::start());
            let club = super::club("inbox.delete_after_days = 1", &imap, &smtp);
            imap.state().faults.push((folder, command, fault));
            imap.state().mails.insert(1, compose("alice", "Subject: help", ""));
            club.run("run --once").unwrap();
            assert_eq!(smtp.kinds(), "alice:help", "{folder} {command} {fault:?}");
        }
    }
}

#[test]
fn a_junk_folder_that_cannot_be_read_is_reported_until_it_can() {
    let (imap, smtp) = (Imap::start(), Smtp::start());
    let club = super::club("inbox.poll_seconds = 1", &imap, &smtp);
    imap.state().faults.push(("Junk", "SEARCH", Fault::Answer("NO [UNAVAILABLE] Later")));
    let _daemon = club.start();
    let status = eventually("the trouble", || club.run("status --check").err());
    assert!(status.contains("the junk folder cannot be read"), "{status}");
    assert_eq!(imap.state().sessions, 1);
    assert!(club.run("check").unwrap_err().contains("FAIL  junk: cannot search the folder Junk"));
    imap.state().faults.clear();
    eventually("health", || club.run("status --check").ok());
}

#[test]
fn clocks_wait_for_the_junk_folder_only_at_first_even_across_restarts() {
    let (imap, smtp) = (Imap::start(), Smtp::start());
    let club = super::club("", &imap, &smtp);
    let last_read = || {
        club.run("backup saved").unwrap();
        let records = std::fs::read_to_string(club.path("saved")).unwrap();
        std::fs::remove_file(club.path("saved")).unwrap();
        records.split_once("\"last_read\":").unwrap().1.split(',').next().unwrap().to_owned()
    };
    let a_run_moves_the_clocks = || {
        let before = last_read();
        club.run("run --once").unwrap();
        last_read() != before
    };
    imap.state().faults.push(("", "LIST", Fault::Answer("NO [UNAVAILABLE] Later")));
    club.run("run --once").unwrap();
    assert!(!a_run_moves_the_clocks());
    club.edit_store(|line| line.replace("\"since\":\"2", "\"since\":\"1"));
    assert!(a_run_moves_the_clocks());
}

#[test]
fn an_answer_that_never_ends_fails_the_health_check_and_is_given_up() {
    let (imap, smtp) = (Imap::start(), Smtp::start());
    let club = super::club("inbox.poll_seconds = 1", &imap, &smtp);
    club.edit_config("timeout_seconds = 2", "timeout_seconds = 1");
    imap.state().faults.push(("INBOX", "SEARCH", Fault::Stall));
    let _daemon = club.start();
    club.await_log("there has been no complete read");
    assert!(club.run("status --check").unwrap_err().contains("inbox: "));
    imap.state().faults.clear();
    club.await_log("the server's answer has no end");
    eventually("health", || club.run("status --check").ok());
}

#[test]
fn an_id_is_sent_where_it_is_offered_and_its_refusal_costs_nothing() {
    for wants_id in [true, false] {
        let (imap, smtp) = (Imap::start(), Smtp::start());
        let club = super::club("", &imap, &smtp);
        if wants_id {
            imap.state().wants_id = true;
        } else {
            imap.state().faults.push(("", "ID", Fault::Answer("BAD Parse command error")));
        }
        imap.state().mails.insert(1, compose("alice", "Subject: help", ""));
        club.run("run --once").unwrap();
        assert_eq!(smtp.kinds(), "alice:help");
    }
}
