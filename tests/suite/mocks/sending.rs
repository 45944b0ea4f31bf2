use std::time::Duration;

use super::imap::Imap;
use super::smtp::Smtp;
use crate::support::{eventually, game, pairing};

fn two_games() -> String {
    game("chess") + &pairing("h", "carol", "dave", "chess")
}

fn replies(concerning: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("../../fixtures/smtp-replies.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    rows.filter(move |row| row[0] == concerning).map(|row| (row[1], row[2]))
}

#[test]
fn a_refusal_of_one_recipient_holds_up_nobody_whatever_it_says() {
    for ((stage, reply), victim) in replies("one").flat_map(|row| [(row, "alice"), (row, "carol")]) {
        let smtp = Smtp::start();
        smtp.answer(move |at, to| (at == stage && to.starts_with(victim)).then(|| reply.replace("{to}", to)));
        let club = super::club(&two_games(), &Imap::start(), &smtp);
        club.run("run --once").unwrap();
        assert_eq!(smtp.taken().len(), 3, "{reply}");
        let fate = if reply.starts_with('4') { "turn: deferred" } else { "turn: refused" };
        assert!(club.run(&format!("trace --player {victim}")).unwrap().contains(fate), "{reply}");
        assert_eq!(club.run("outbox list").unwrap().contains(victim), reply.starts_with('4'));
    }
}

#[test]
fn a_refusal_of_all_drops_nothing_whatever_it_says_and_wherever_it_begins() {
    for ((stage, reply), taken_before) in replies("all").flat_map(|row| [(row, 0), (row, 2)]) {
        let smtp = std::sync::Arc::new(Smtp::start());
        let server = smtp.clone();
        smtp.answer(move |at, to| {
            (at == stage && server.taken().len() >= taken_before).then(|| reply.replace("{to}", to))
        });
        let club = super::club(&two_games(), &Imap::start(), &smtp);
        for _ in 0..2 {
            assert!(club.run("run --once").unwrap_err().contains(reply.rsplit([' ', ':']).next().unwrap()), "{reply}");
        }
        smtp.answer(|_, _| None);
        club.run("run --once").unwrap();
        assert_eq!(smtp.kinds(), "alice:turn bob:start carol:turn dave:start", "{reply}");
    }
}

#[test]
fn the_last_mail_is_judged_by_asking_for_an_earlier_recipient_or_else_kept() {
    for (stage, is_judged) in [("rcpt", true), ("end", false)] {
        let smtp = Smtp::start();
        smtp.answer(move |at, to| (at == stage && to.starts_with("bob")).then(|| "550 no".into()));
        let club = super::club(&game("chess"), &Imap::start(), &smtp);
        assert_eq!(club.run("run --once").is_ok(), is_judged);
        assert_eq!(
            (smtp.kinds().as_str(), club.run("outbox list").unwrap().contains("bob")),
            ("alice:turn", !is_judged)
        );
    }
}

#[test]
fn a_slow_bare_or_overlong_250_sends_each_mail_once() {
    let smtp = Smtp::start();
    smtp.answer(|stage, to| {
        if (stage, to) == ("end", "alice@chess.test") {
            std::thread::sleep(Duration::from_secs(3));
        }
        Some(if to.starts_with(['a', 'b']) { "250".into() } else { format!("250-{0}\r\n250 {0}", "ö".repeat(3000)) })
    });
    let club = super::club(&two_games(), &Imap::start(), &smtp);
    club.run("run --once").unwrap();
    assert_eq!(smtp.kinds(), "alice:turn bob:start carol:turn dave:start");
}

#[test]
fn an_ehlo_line_of_spaces_or_with_a_bare_line_feed_is_read() {
    for reply in ["250-mock\r\n250-   \r\n250-\r\n250  ", "250-mock\n250 8BITMIME"] {
        let smtp = Smtp::start();
        smtp.answer(move |stage, _| (stage == "ehlo").then(|| reply.into()));
        super::club(&game("chess"), &Imap::start(), &smtp).run("run --once").unwrap();
        assert_eq!(smtp.kinds(), "alice:turn bob:start", "{reply:?}");
    }
}

#[test]
fn a_mail_deferred_two_days_ago_by_an_earlier_run_counts_as_bounced() {
    let smtp = Smtp::start();
    smtp.answer(|_, to| to.starts_with("alice").then(|| "451 later".into()));
    let club = super::club(&format!("moderator = \"mod@chess.test\"\n{}", game("chess")), &Imap::start(), &smtp);
    (0..2).for_each(|_| drop(club.run("run --once").unwrap()));
    assert_eq!(smtp.kinds(), "bob:start");
    assert!(!club.run("trace").unwrap().contains("refused"));
    club.edit_store(|line| line.replace("\"deferred\":\"2", "\"deferred\":\"1"));
    club.run("run --once").unwrap();
    assert!(club.run("trace").unwrap().contains("turn: refused by the server"));
}

#[test]
fn outbox_retry_does_not_wait_for_the_backoff() {
    let smtp = Smtp::start();
    let attempts = std::sync::Arc::new(std::sync::Mutex::new(0));
    let counted = attempts.clone();
    smtp.answer(move |stage, _| {
        if stage == "ehlo" {
            return None;
        }
        *counted.lock().unwrap() += 1;
        Some("451 later".into())
    });
    let club = super::club(&game("chess"), &Imap::start(), &smtp);
    let _daemon = club.start();
    // Each round doubles the wait, so ten of them would take far longer than the test may.
    for round in 1..=10 {
        eventually("a round of attempts", || (*attempts.lock().unwrap() >= 2 * round).then_some(()));
        eventually("its outcome", || (club.log().matches("did not take a mail").count() >= 2 * round).then_some(()));
        if round == 10 {
            smtp.answer(|_, _| None);
        }
        club.run("outbox retry").unwrap();
    }
    eventually("the mail", || (smtp.kinds() == "alice:turn bob:start").then_some(()));
}
