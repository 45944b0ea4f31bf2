use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::command::{Doubt, Guess, Reply, Scene};
use crate::model::{Complaint, lists};
use crate::simulator::config;
use crate::words::Words;

/// What a reader of that language makes of a mail. `None` if it is no letter.
pub fn reply_in(raw: &[u8], words: &Words, scene: &Scene) -> Option<(Origin, Reply)> {
    static CONFIG: std::sync::LazyLock<Config> = std::sync::LazyLock::new(|| config(""));
    let Mail::Letter(letter) = read(raw, None, &CONFIG) else { return None };
    let grammar = words.grammar(CONFIG.limits.tries.get());
    let sense = |line: &str| grammar.sense(line);
    let mut reply = match &letter.text {
        Ok(text) => grammar.read(&text.own_lines(&CONFIG.address, &sense), scene, &[]),
        Err(excess) => Reply::of(Err(excess.clone().into())),
    };
    if reply.main.as_ref().is_ok_and(|part| part.is_empty())
        && let Some(text) = &letter.with_signature
        && let Some(part) = grammar.read_signature(&text.own_lines(&CONFIG.address, &sense))
    {
        reply.main = Ok(part);
    }
    Some((letter.origin, reply))
}

/// What is read from a mail, in the words of `expected.tsv`.
fn reading(raw: &[u8]) -> String {
    let scene = Scene::Game { id: "g".parse().unwrap(), others: Vec::new() };
    let reply = match reply_in(raw, Words::english(), &scene) {
        Some((origin, reply)) if origin == Origin::Person || reply.is_clear() => reply,
        _ => return "automatic".into(),
    };
    let list = |list: &Vec<lagmail_rules::Written>| {
        list.iter().map(|word| word.text().to_lowercase()).collect::<Vec<_>>().join(" ")
    };
    let doubt =
        |Complaint { problem, quote, .. }| format!("doubt: {}", quote.unwrap_or(Words::english().problem(&problem)));
    let part = match reply.main {
        Ok(part) if part.is_empty() => return "nothing".into(),
        Ok(part) => part,
        Err(complaint) => return doubt(complaint),
    };
    let tries = |moves| lists(moves).iter().map(list).collect::<Vec<_>>();
    match part.doubts.first() {
        None => {
            let commands = part.commands.iter().map(|command| format!("{command:?}"));
            tries(&part.moves).into_iter().chain(commands).collect::<Vec<_>>().join(" | ")
        }
        Some(Doubt { complaint, guess, .. }) => match (&complaint.problem, guess) {
            (Problem::SecondRun, _) => format!("{} after confirm", tries(&part.moves).concat()),
            (Problem::InSignature, Some(Guess::Moves(moves))) => format!("{} after confirm", tries(moves).concat()),
            _ => doubt(complaint.clone()),
        },
    }
}

fn mail(media_type: &str, body: &str) -> String {
    format!("From: ivo@example.net\nContent-Type: {media_type}; charset=utf-8\n\n{body}\n")
}

pub fn text(body: &str) -> String {
    reading(mail("text/plain", body).as_bytes())
}

pub fn html(body: &str) -> String {
    reading(mail("text/html", body).as_bytes())
}

#[test]
fn every_fixture_reads_as_expected_with_either_line_end() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/replies");
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<(&str, &str)> =
        expected.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t')).collect();
    assert_eq!(rows.len() + 1, std::fs::read_dir(&folder).unwrap().count());
    for (name, expected) in rows {
        let mut lf = std::fs::read(folder.join(name)).unwrap();
        lf.retain(|&byte| byte != b'\r');
        let crlf = lf.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]);
        for raw in [lf, crlf] {
            let found = reading(&raw);
            assert_eq!(
                if found == "nothing" || found.starts_with("doubt") { "no tries" } else { &found },
                expected,
                "{name}"
            );
            if let Mail::Letter(letter) = read(&raw, None, &config("")) {
                let token = letter.subject_tokens.last().or(letter.reply_token.as_ref()).unwrap();
                assert_eq!((token.as_str(), letter.from.as_str()), ("k7m2q9x4w3ab", "ivo@example.net"), "{name}");
            }
        }
    }
}

#[test]
fn bounces_robots_and_relayed_moves_are_told_apart() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/mail");
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for (name, expected) in expected.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        let raw = std::fs::read(folder.join(name)).unwrap();
        let found = match read(&raw, None, &config("")) {
            Mail::Bounce { tokens, .. } if tokens.iter().any(|token| token.as_str() == "k7m2q9x4w3ab") => {
                "bounce".into()
            }
            _ => reading(&raw),
        };
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn an_unmarked_quote_is_found_in_any_language() {
    for quote in [
        "От: Шахматы\nОтправлено: вторник\nКому: Иво\n\ng1-f3",
        "发件人：象棋\n发送时间：2026年3月3日\n收件人：Ivo\n\nresign",
        "Dne 3. 3. 2026 napsal CHESS@example.org:\n\ng1-f3",
        "Am Dienstag schrieb lagmail:\nLagmail: game g against una: your turn 3 as White.\n\ng1-f3",
    ] {
        assert_eq!(text(&format!("\n\n{quote}")), "nothing", "{quote}");
        assert_eq!(text(&format!("e4-d5\n\n{quote}")), "e4-d5", "{quote}");
    }
}

#[test]
fn flowed_lines_are_joined_however_short() {
    let flowed = |body| reading(mail("text/plain; format=flowed", body).as_bytes());
    assert_eq!(flowed("e4-f5 \ne4-d5"), "e4-f5 e4-d5");
    assert_eq!(flowed("I nearly chose to play \nh2-h3"), "nothing");
    assert_eq!(flowed("Why not \nh2-h3"), "doubt: Why not h2-h3");
}

#[test]
fn html_is_read_as_it_looks() {
    for body in [
        "<p>e4-f5<p>e4-d5",
        "<div>e4-f5 e4-d5<br><div data-smartmail=gmail_signature>1. e4</div></div>",
        "e4-<b>f5</b><br>e4&#8209;d5&nbsp;",
        "<pre>e4-f5\ne4-d5</pre>",
        "<div style='white-space: pre-wrap'>e4-f5\ne4-d5</div>",
        "<table><tr><td>e4-f5</td></tr><tr><td>e4-d5</td></tr></table>",
        "<p style='text-decoration: line-through'>h2-h3<p>e4-f5, <del><del>a3</del>, b3</del> e4-d5",
        "<div style='display: none'>resign</div>e4-f5,\ne4-d5<div class=gmail_signature><div>draw</div></div>",
        "<div class=gmail_quote><div class=gmail_attr>chess@example.org wrote:</div><blockquote><blockquote>a3</blockquote>b3</blockquote>e4-f5 e4-d5</div>",
    ] {
        assert_eq!(html(body), "e4-f5 e4-d5", "{body}");
    }
}

#[test]
fn each_bound_gives_a_clear_refusal() {
    assert_eq!(text(&"a1-a2, ".repeat(500)).split(' ').count(), 500);
    assert!(text(&"a1-a2, ".repeat(501)).contains("limit of 500 tries"));
    assert_eq!(html(&format!("{}e4", "<div>".repeat(500))), "e4");
    assert!(html(&"<div>".repeat(100_000)).contains("limit of 500 levels of HTML"));
    assert!(html(&format!("<p {}>", "a ".repeat(40_001))).contains("limit of 40000 words in one HTML tag"));
    let nested = |depth| {
        (0..depth).map(|n| format!("Content-Type: multipart/mixed; boundary=b{n}x\n\n--b{n}x\n")).collect::<String>()
    };
    assert_eq!(reading(format!("From: ivo@example.net\n{}\ne4\n", nested(50)).as_bytes()), "e4");
    assert!(
        reading(format!("From: ivo@example.net\n{}", nested(30_000)).as_bytes())
            .contains("limit of 50 nested MIME parts")
    );
    let forwarded = format!("From: ivo@example.net\n{}", "Content-Type: message/rfc822\n\n".repeat(30_000));
    assert!(reading(forwarded.as_bytes()).contains("nested MIME parts"));
}

#[test]
fn an_absence_is_known_by_its_subject_in_each_language_and_a_persons_subject_is_not() {
    for (subject, is_automatic) in [
        ("Abwesend: Du bist am Zug", true),
        ("Außer Haus bis Montag", true),
        ("Absence : À vous de jouer", true),
        ("Message d’absence", true),
        ("Fuera de la oficina: te toca", true),
        ("[EXT] Нет на месте: ваш ход", true),
        ("Absence makes the heart grow fonder", false),
        ("Re: Abwesend: Frage", false),
    ] {
        let mail = read(format!("Subject: {subject}\n{}", mail("text/plain", "b3")).as_bytes(), None, &config(""));
        assert_eq!(matches!(mail, Mail::Ignored { why: Ignored::Automatic, .. }), is_automatic, "{subject}");
    }
}

#[test]
fn mail_without_one_plain_sender_is_not_read() {
    for headers in [
        "From: ivo@example.net\nFrom: una@example.net",
        "From: ivo@example.net, una@example.net",
        "From: \"ivo> NOTIFY=x\"@example.net",
        "From: chess@example.org",
        "Subject: no sender",
        "\u{1}\u{2}garbage",
    ] {
        assert!(
            matches!(read(format!("{headers}\n\ne4\n").as_bytes(), None, &config("")), Mail::Ignored { .. }),
            "{headers}"
        );
    }
}

#[test]
fn only_the_providers_own_dmarc_failure_drops_a_mail() {
    let microsoft = "spf=fail (sender IP is 192.0.2.1) smtp.mailfrom=example.net; dkim=none;dmarc=fail action=none";
    let named = format!("mx.microsoft.com 1; {microsoft}");
    for (trusted, headers, dropped) in [
        ("mx.google.com", &["MX.google.com 1;\n spf=pass; dmarc=FAIL (p=none)", "mx.google.com; dmarc=pass"][..], true),
        (
            "mx.google.com",
            &["mx.google.com; arc=pass (i=1; dmarc=fail); dmarc=pass", "mx.google.com; dmarc=fail"],
            false,
        ),
        ("mx.google.com", &["mx.elsewhere.example; dmarc=fail", "mx.google.com; dmarc=fail"], false),
        ("outlook.com", &[microsoft, "dmarc=pass"], true),
        ("outlook.com", &["spf=pass; dkim=none", microsoft], false),
        ("outlook.com", &[&named, "mx.microsoft.com 1; dmarc=none"], true),
        ("outlook.office365.com", &[&named], true),
        ("mx.microsoft.com", &[&named], true),
        ("outlook.com", &["mx.microsoft.com 1; spf=pass", &named], false),
        ("notoutlook.com", &[&named], false),
        ("mx.test", &[r#"mx.test; spf=none smtp.mailfrom="a\"b"@example.net; dmarc=fail"#], true),
        ("mx.test", &[r#"mx.test; spf=none smtp.mailfrom="a\"; dmarc=fail \""@example.net; dmarc=pass"#], false),
        ("mx.test", &[r"mx.test; spf=none (from a\(b); dmarc=fail (p=none)"], true),
        ("mx.test", &[r"mx.test; spf=none (from a\); dmarc=fail b); dmarc=pass"], false),
        ("mx.test", &[r#"mx.test; spf=none smtp.helo=a"b; dmarc=fail"#], true),
        ("mx.test", &["mx.test; spf=none smtp.helo=a;dmarc=pass (; dmarc/1=fail"], true),
        (
            "messagingengine.com",
            &["phl-mx-03.messagingengine.com; x-csa=none", "phl-mx-03.messagingengine.com; dmarc=fail"],
            true,
        ),
        ("mx1.messagingengine.com", &["mx5.messagingengine.com; dmarc=fail"], true),
        ("messagingengine.com", &["notmessagingengine.com; dmarc=fail"], false),
    ] {
        let config = config(&format!("inbox.trusted_host = \"{trusted}\""));
        let results: String = headers.iter().map(|header| format!("Authentication-Results: {header}\n")).collect();
        let read = read((results + &mail("text/plain", "e4")).as_bytes(), None, &config);
        assert_eq!(matches!(read, Mail::Ignored { why: Ignored::FailedDmarc, .. }), dropped, "{headers:?}");
    }
}

#[test]
fn a_latin_1_byte_hides_nothing_in_a_header() {
    let config = config("inbox.trusted_host = \"mx.test\"");
    for (headers, expected) in [
        (
            &b"Authentication-Results: mx.test; spf=none (caf\xe9); dmarc=fail\nFrom: ivo@example.net"[..],
            Ignored::FailedDmarc,
        ),
        (b"From: Caf\xe9 <no-reply@example.net>", Ignored::Automatic),
        (b"From: ivo@example.net\nPrecedence: bulk (caf\xe9)", Ignored::Automatic),
    ] {
        let mail = read(&[headers, b"\n\ne4\n"].concat(), None, &config);
        assert!(matches!(mail, Mail::Ignored { why, .. } if why == expected), "{}", headers.escape_ascii());
    }
    let report = read(b"From: Syst\xe8me <mailer-daemon@example.net>\n\nNo such user\n", None, &config);
    assert!(matches!(report, Mail::Bounce { .. }));
}

#[test]
fn a_stamp_keeps_its_case_and_is_empty_unless_it_is_utf_8() {
    let raw =
        b"From: Caf\xe9 <ivo@example.net>\nMessage-ID: <caf\xe9@x>\nMessage-ID: <b@x>\nDate:  1 M\xc3\xa4r \n\ne4\n";
    let Mail::Letter(letter) = read(raw, None, &config("")) else { panic!("no letter") };
    assert_eq!(letter.stamps, ["", "1 Mär"]);
}

#[test]
fn a_failure_report_names_our_token_and_a_delay_does_not() {
    let report = include_str!("../../tests/fixtures/replies/dsn.eml");
    assert!(
        matches!(read(report.as_bytes(), None, &config("")), Mail::Bounce { tokens, .. } if tokens.iter().any(|t| t.as_str() == "k7m2q9x4w3ab"))
    );
    assert!(matches!(
        read(report.replace("Action: failed", "Action: delayed").as_bytes(), None, &config("")),
        Mail::Ignored { .. }
    ));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn nothing_below_a_signature_or_in_a_quote_is_ever_read(noise in "((e2-e4|resign|then|--|say:|é|\u{200b}|[ -~]{0,6})[ \n]){0,20}") {
        prop_assert_eq!(text(&format!("d4\n-- \n{noise}")), "d4");
        prop_assert_eq!(text(&format!("> {}\nd4", noise.replace('\n', "\n> "))), "d4");
    }

    #[test]
    fn a_try_is_never_pulled_from_a_sentence(before in "[a-z]{5,8}( [a-z]{5,8}){0,3}", after in "( [a-z]{5,8}){0,3}") {
        let found = text(&format!("{before} e2-e4{after}"));
        prop_assert!(!found.starts_with("e2-e4"), "{}", found);
    }
}
