//! The short exchanges of `tests/fixtures/conversations.toml` and `exchanges.toml`. The first explains the keys.

use std::collections::BTreeMap;

use lagmail_rules::Side;
use serde::Deserialize;

use crate::simulator::{Sent, Simulator, pairing};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    expected: String,
    mails: Vec<ScriptedMail>,
    rules: Option<String>,
    fen: Option<String>,
    language: Option<String>,
    #[serde(default)]
    ids: Vec<String>,
    answers: Option<String>,
    #[serde(default)]
    never: Vec<String>,
    #[serde(default)]
    plays: Vec<String>,
    or_told: Option<String>,
    told: Option<String>,
    secret: Option<String>,
    /// Text that an opponent must get.
    passed_on: Option<String>,
    result: Option<String>,
    #[serde(default)]
    silent: bool,
    #[serde(default)]
    goes_on: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum ScriptedMail {
    Whites(String),
    Shaped(Shaped),
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Shaped {
    by: Option<String>,
    text: String,
    html: Option<String>,
    prefix: Option<String>,
    outlook: Option<Vec<String>>,
}

fn begin(case: &Case, ids: &[String]) -> Simulator {
    let mut settings = String::new();
    for (index, id) in ids.iter().enumerate() {
        let black = if index == 0 { "bob".to_owned() } else { format!("p{index}") };
        let game = pairing(case.rules.as_deref().unwrap_or("chess lag 0"));
        settings += &game.replace("\"g\"", &format!("{id:?}")).replace("bob", &black);
        settings.extend(case.fen.iter().map(|fen| format!("fen = {fen:?}\n")));
    }
    let mut sim = Simulator::new(&settings);
    if let Some(language) = &case.language {
        sim.reply("alice", &format!("language {language}"));
    }
    match (&case.answers, ids) {
        (Some(id), _) | (None, [id]) => sim.reply("alice", &format!("status {id}")),
        (None, _) => sim.reply("alice", "desk"),
    };
    sim
}

fn send(sim: &mut Simulator, from: &str, mail: &Shaped) -> Vec<Sent> {
    let answered = sim.latest(from);
    let mut body = mail.html.clone().unwrap_or(mail.text.clone());
    if let Some(below_boards) = &mail.outlook {
        let quote = answered.text().replace("\nPosition: ", &format!("\n{}\nPosition: ", below_boards.join("\n")));
        body += &format!("\n\nFrom: lagmail <chess@example.org>\nSent: Monday\nTo: {from}\n\n{quote}");
    }
    let subject = answered.reply_subject().replace("Re: ", mail.prefix.as_deref().unwrap_or("Re: "));
    let raw = sim.compose(from, &subject, &body);
    sim.receive(&if mail.html.is_some() { raw.replace("text/plain", "text/html") } else { raw })
}

/// What went wrong in it.
fn faults(case: &Case) -> Vec<String> {
    let ids = if case.ids.is_empty() { vec!["g".to_owned()] } else { case.ids.clone() };
    let mut sim = begin(case, &ids);
    let (mut answer, mut last_drew) = (String::new(), 0);
    for mail in &case.mails {
        let mail = match mail {
            ScriptedMail::Whites(text) => Shaped { text: text.clone(), ..Shaped::default() },
            ScriptedMail::Shaped(shaped) => shaped.clone(),
        };
        let from = if mail.by.as_deref() == Some("black") { "bob" } else { "alice" };
        let sent = send(&mut sim, from, &mail);
        last_drew = sent.len();
        if from == "alice" {
            let own = sent.iter().filter(|mail| mail.to() == "alice");
            answer = own.map(|mail| format!("[{}] {}", mail.kind(), mail.text())).collect();
        }
    }

    let mut played = Vec::new();
    for id in &ids {
        let label = if ids.len() > 1 { format!("{id}:") } else { String::new() };
        for turn in sim.game(id).turns().iter().filter(|turn| turn.side == Side::White) {
            played.extend(turn.accepted().map(|judged| format!("{label}{}", judged.step).replace('-', "")));
        }
    }
    let is_told = |pattern: &String| regex::Regex::new(pattern).unwrap().is_match(&answer);
    let reaches_opponent =
        |text: &String| sim.sent.iter().any(|mail| mail.to() != "alice" && mail.text().contains(text));
    let result = sim.game(&ids[0]).ending().map(|ending| ending.score().to_owned());
    let checks = [
        ("never", case.never.iter().all(|step| !played.contains(step))),
        ("plays", case.plays.iter().all(|step| played.contains(step)) || case.or_told.iter().any(is_told)),
        ("told", case.told.iter().all(is_told)),
        ("secret", !case.secret.iter().any(reaches_opponent)),
        ("passed_on", case.passed_on.iter().all(reaches_opponent)),
        ("result", case.result.is_none() || case.result == result),
        ("silent", !case.silent || last_drew == 0),
        ("goes_on", !case.goes_on || result.is_none()),
    ];
    let answer: String = answer.lines().filter(|line| !line.is_empty()).take(9).collect::<Vec<_>>().join("\n    ");
    checks
        .iter()
        .filter(|(_, holds)| !holds)
        .map(|(key, _)| format!("{key}, with {played:?} played:\n    {answer}"))
        .collect()
}

fn check(cases: &str) {
    let cases: BTreeMap<String, Case> = toml::from_str(cases).unwrap();
    assert!(cases.len() >= 50);
    let mut wrong = Vec::new();
    for (name, case) in &cases {
        wrong.extend(faults(case).iter().map(|fault| format!("{name} ({}) fails {fault}", case.expected)));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn no_slip_plays_a_wrong_move_or_leaks() {
    check(include_str!("../../../tests/fixtures/conversations.toml"));
}

#[test]
fn each_form_of_the_grammar_does_what_it_says() {
    check(include_str!("../../../tests/fixtures/exchanges.toml"));
}
