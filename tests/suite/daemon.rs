//! The running daemon: signals, systemd, metrics, and a disk that fills.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::net::UnixDatagram;
use std::time::Duration;

use rustix::process::Signal;

use crate::support::rig::free_port;
use crate::support::{Club, compose, eventually, files, game, output, pairing};

pub fn http(port: u16, path: &str) -> String {
    let mut socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
    write!(socket, "GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_second_daemon_says_so_and_the_first_stops_cleanly() {
    let club = Club::on_maildir("");
    let daemon = club.start();
    assert!(club.run("run").unwrap_err().contains("another lagmail is already using the state"));
    assert!(daemon.stop().success());
    assert!(club.log().ends_with("stopped\n") && !club.path("state/control.sock").exists());
}

#[test]
fn a_reload_starts_new_games_reports_edits_and_survives_a_bad_file() {
    let mut club = Club::on_maildir(&game("chess"));
    let daemon = club.start();
    club.configure("adress = 1");
    daemon.signal(Signal::HUP);
    club.await_log("the old config stays in force");
    assert!(club.run("reload").unwrap_err().contains("unknown key `adress`"));
    assert!(club.run("status --check").unwrap_err().contains("config: the old config stays in force"));
    club.take_turn("alice", "e4");
    club.configure(&(game("lag 2") + &pairing("h", "carol", "dave", "LoR")));
    assert!(club.run("check").unwrap_err().contains("[[games]] \"g\" was edited after it started"));
    daemon.signal(Signal::HUP);
    club.await_log("[[games]] \"g\" was edited after it started");
    club.take_turn("carol", "e4");
    club.run("reload").unwrap();
    club.run("status --check").unwrap();
    assert!(club.run("pause g").unwrap().contains(club.path("lagmail.toml").to_str().unwrap()));
    daemon.stop();
    assert!(club.run("status --check").unwrap_err().contains("the daemon is not running"));
}

#[test]
fn systemd_hears_of_readiness_status_and_life() {
    let club = Club::on_maildir("");
    let socket = UnixDatagram::bind(club.path("notify")).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut command = club.command("run");
    command.env("NOTIFY_SOCKET", club.path("notify")).env("WATCHDOG_USEC", "3000000");
    let daemon = club.spawn(command);
    let next = || {
        let mut message = [0; 500];
        let length = socket.recv(&mut message).unwrap();
        String::from_utf8_lossy(&message[..length]).into_owned()
    };
    assert_eq!(
        [next(), next(), next()],
        ["READY=1\n", "WATCHDOG=1\nSTATUS=working; 0 in the outbox\n", "WATCHDOG=1\nSTATUS=working; 0 in the outbox\n"]
    );
    daemon.signal(Signal::TERM);
    eventually("STOPPING", || (next() == "STOPPING=1\n").then_some(()));
}

#[test]
fn too_little_room_stops_intake_loudly_and_loses_nothing() {
    let port = free_port();
    let settings = format!(
        "moderator = \"mod@chess.test\"\nmetrics = \"127.0.0.1:{port}\"\nlimits = {{ alert_minutes = 0, free_megabytes = 999999999 }}"
    );
    let mut club = Club::on_maildir(&format!("{settings}\n{}", game("chess")));
    let daemon = club.start();
    let turn = club.expect("alice", "turn");
    club.reply(&turn, "e2-e4");
    assert!(club.expect("mod", "alert").text.contains("disk is nearly full"));
    assert!(http(port, "/health").starts_with("HTTP/1.1 503"));
    club.await_log("mail is waiting, but the disk is nearly full");
    assert_eq!(files(&club.path("in/new")).len(), 1);

    club.edit_config("999999999", "1");
    daemon.signal(Signal::HUP);
    club.expect("bob", "turn");
    eventually("health", || http(port, "/health").starts_with("HTTP/1.1 200").then_some(()));
    eventually("an empty outbox", || http(port, "/metrics").contains("\nlagmail_outbox_depth 0\n").then_some(()));
    let metrics = http(port, "/metrics");
    assert!(
        metrics.contains("\nlagmail_mails_in_total 1\n") && !metrics.contains("\nlagmail_disk_failures_total 0\n"),
        "{metrics}"
    );
}

#[test]
fn the_sending_quota_holds_across_runs_and_serves_those_on_turn_first() {
    let games = game("chess") + &pairing("h", "carol", "dave", "chess");
    let mut club = Club::on_maildir(&format!("limits.send_per_day = 2\n{games}"));
    club.send(&compose("erin", "Subject: help", ""));
    (0..2).for_each(|_| drop(club.run("run --once").unwrap()));
    club.collect();
    assert_eq!(
        club.unread.iter().map(|mail| format!("{}:{}", mail.to, mail.kind)).collect::<Vec<_>>(),
        ["alice:turn", "carol:turn"]
    );
}

#[test]
fn logs_are_structured_and_hold_no_token_and_no_move() {
    let mut club = Club::on_maildir(&game("chess"));
    let mut command = club.command("run --json");
    command.env("LAGMAIL_LOG", "trace");
    let daemon = club.spawn(command);
    let turn = club.expect("alice", "turn");
    club.reply(&turn, "e2-e5, e2-e4");
    let tokens =
        [turn, club.expect("alice", "receipt"), club.expect("bob", "turn")].map(|mail| mail.token().to_owned());
    daemon.stop();
    let log = club.log();
    let events: Vec<serde_json::Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().any(|event| event["message"] == "turn completed" && event["game"] == "g"));
    assert!(!tokens.iter().map(String::as_str).chain(["e2", "e4"]).any(|secret| log.contains(secret)), "{log}");
}

#[test]
fn a_spent_quota_is_shown_counted_and_mailed() {
    let port = free_port();
    let settings = format!("moderator = \"mod@chess.test\"\nmetrics = \"127.0.0.1:{port}\"\nlimits.send_per_day = 3");
    let players = "players = [\"alice@chess.test\", \"bob@chess.test\", \"carol@chess.test\"]";
    let mut club = Club::on_maildir(&format!("{settings}\n[[tournaments]]\nid = \"cup\"\n{players}"));
    let daemon = club.start();
    assert!(club.expect("mod", "alert").subject.contains("quota is spent"));
    assert_eq!(club.unread.iter().map(|mail| mail.kind.as_str()).collect::<Vec<_>>(), ["turn"; 3]);
    assert!(http(port, "/health").contains("quota: ") && http(port, "/metrics").contains("\nlagmail_quota_spent 1\n"));
    daemon.stop();
    assert!(club.run("status").unwrap().contains("quota is spent"));
}

#[test]
fn journal_lines_have_their_priority() {
    let club = Club::on_maildir("limits.free_megabytes = 999999999");
    let log = output(club.command("run --once").env("JOURNAL_STREAM", "1:2")).unwrap_err();
    assert!(log.lines().all(|line| line.starts_with(if line.contains("disk") { "<3>" } else { "<6>" })), "{log}");
}
