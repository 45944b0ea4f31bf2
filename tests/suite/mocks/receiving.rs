use super::imap::Imap;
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
