//! Impostors, duplicates, loops and spam.

use jiff::SignedDuration;

use crate::model::{DAY, Fate, MailContent};
use crate::simulator::{Sent, Simulator, kinds, pairing};

#[test]
fn no_impostor_acts_or_draws_a_view_to_himself() {
    let other_game = pairing("chess").replace("\"g\"", "\"h\"").replace("alice", "carol").replace("bob", "dave");
    let mut sim = Simulator::new(&format!("{}{other_game}", pairing("chess")));
    let (alices, bobs, carols) = (sim.latest("alice"), sim.latest("bob"), sim.latest("carol"));
    let elsewhere = "Reply-To: eve@example.net\nCc: eve@example.net";
    for body in ["e2-e4", "resign", "status"] {
        for (from, subject) in [
            ("alice", "Subject: Re: [0123456789abcdef]".to_owned()),
            ("eve@example.net", alices.reply_subject()),
            ("bob", alices.reply_subject()),
            ("alice", bobs.reply_subject()),
            ("alice", carols.reply_subject()),
            ("eve@example.net\nFrom: alice@example.org", alices.reply_subject()),
        ] {
            let raw = sim.compose(from, &format!("{subject}\n{elsewhere}"), body);
            for mail in sim.receive(&raw) {
                assert_ne!(mail.to(), "eve");
                if let MailContent::Seat(sheet, _) = mail.mailing.content() {
                    assert_eq!((sheet.game.as_str(), ["alice", "bob"][sheet.view.side]), ("g", mail.to()));
                }
            }
        }
    }
    for game in [sim.game("g"), sim.game("h")] {
        assert!(game.ending().is_none() && game.turns()[0].tries.is_empty());
    }
    let raw = sim.compose("alice", &format!("{}\n{elsewhere}", alices.reply_subject()), "e4");
    assert_eq!(kinds(&sim.receive(&raw)), "alice:receipt bob:turn");
}

#[test]
fn a_mail_is_known_by_more_than_its_message_id() {
    let mut sim = Simulator::new(&pairing("chess"));
    let (alices, bobs) = (sim.latest("alice").reply_subject(), sim.latest("bob").reply_subject());
    let mail = |from: &str, id: &str, subject: &str, body: &str| {
        format!("From: {from}@example.org\n{id}{subject}\n\n{body}\n")
    };
    let same_id = "Message-ID: <same@example.org>\n";
    for (raw, answers) in [
        (mail("bob", same_id, &bobs, "status"), "bob:status"),
        (mail("alice", same_id, &alices, "e2-e5"), "alice:receipt"),
        (mail("alice", same_id, &alices, "e2-e6"), "alice:receipt"),
        (mail("alice", "", &alices, "e2-e4"), "alice:receipt bob:turn"),
    ] {
        assert_eq!(kinds(&sim.receive(&raw)), answers);
        assert!(sim.receive(&format!("Received: by another path\n{raw}")).is_empty());
    }
}

#[test]
fn old_mail_and_junk_are_left_alone_unless_they_are_ours() {
    let mut sim = Simulator::new(&pairing("chess"));
    let (old, now) = (sim.wall - SignedDuration::from_hours(1), sim.wall);
    let just_before = now - SignedDuration::from_secs(5);
    let token = sim.latest("alice").reply_subject();
    for (headers, body, arrived, junk, fate, answers) in [
        ("Subject: Lunch?", "See you at one", old, false, Fate::Leave, ""),
        ("List-Id: <news>", "help", old, false, Fate::Leave, ""),
        ("Subject: help", "", old, false, Fate::Leave, ""),
        ("Subject: Re: Lunch?", "Yes", just_before, false, Fate::Leave, ""),
        ("Subject: Lunch?", "Help\nThe car broke down.", just_before, false, Fate::Leave, ""),
        ("Subject: help", "", just_before, false, Fate::Archive, "alice:help"),
        ("Subject: challenge computer", "", old, false, Fate::Archive, "alice:confirm"),
        ("Subject: Lunch?", "See you at one", now, false, Fate::Archive, "alice:problem"),
        ("Auto-Submitted: auto-replied", "help", now, false, Fate::Archive, ""),
        ("Subject: help", "help", now, true, Fate::Leave, ""),
        (&token, "e4", now, true, Fate::Archive, "alice:receipt bob:turn"),
    ] {
        let raw = sim.compose("alice", headers, body);
        assert_eq!((sim.take_in(&raw, arrived, junk), kinds(&sim.settle()).as_str()), (fate, answers), "{headers}");
    }
}

/// How many mails a robot gets that answers every mail to `name`.
fn exchanges(sim: &mut Simulator, name: &str, answer: impl Fn(&mut Simulator, &Sent) -> Vec<Sent>) -> usize {
    let (mut unanswered, mut count) = (vec![sim.latest(name)], 0);
    while let Some(mail) = unanswered.pop()
        && count < 1000
    {
        count += 1;
        unanswered.extend(answer(sim, &mail).into_iter().filter(|mail| mail.to() == name));
    }
    count
}

#[test]
fn an_unmarked_auto_responder_falls_silent_but_a_try_is_still_judged() {
    for (keeps_subject, body) in [(true, "I am away."), (false, "I am away."), (true, "Help"), (false, "H3")] {
        let mut sim = Simulator::new(&pairing("chess"));
        let turn = sim.latest("alice");
        let answer = |sim: &mut Simulator, mail: &Sent| {
            if keeps_subject { sim.answer("alice", mail, body) } else { sim.write("alice", body) }
        };
        let count = exchanges(&mut sim, "alice", answer);
        assert!(count <= 11, "{keeps_subject} {body}: {count}");
        assert_eq!(kinds(&sim.answer("alice", &turn, "status")), "alice:turn");
        assert_eq!(kinds(&sim.answer("alice", &turn, "e2-e5")), "alice:receipt");
        assert_eq!(kinds(&sim.answer("alice", &turn, "oops")), "alice:problem");
    }
}

#[test]
fn a_second_lagmail_is_never_answered() {
    let mut sim = Simulator::new(&pairing("chess"));
    let ours = String::from_utf8(sim.latest("alice").raw()).unwrap();
    assert!(sim.receive(&ours.replace("<chess@example.org>", "<alice@example.org>")).is_empty());
}

#[test]
fn forged_requests_send_a_stranger_a_few_mails_a_day_and_none_of_the_forgers_words() {
    let forged = [
        "challenge buy@pills.example",
        "name BuyPills",
        "seek pills",
        "e4 http://pills.example",
        "help\nrules\ngames",
        "address a@pills.example",
        "standings pills",
    ];
    for first in 0..forged.len() {
        let mut sim = Simulator::new("");
        for day in 1..=2 {
            forged.iter().cycle().skip(first).take(20).for_each(|body| drop(sim.write("victim", body)));
            assert_eq!(sim.sent.len(), 5 * day);
            sim.pass(DAY);
        }
        assert!(sim.sent.iter().all(|mail| !mail.text().to_lowercase().contains("pills")));
    }
}

#[test]
fn a_flood_of_forgeries_locks_no_player_out() {
    let mut sim = Simulator::new(&pairing("chess"));
    let turn = sim.latest("alice");
    let to_strangers: usize = (0..300).map(|n| sim.write(&format!("s{n}"), "help").len()).sum();
    let to_alice: usize = (0..300).map(|_| sim.write("alice", "help").len()).sum();
    assert_eq!((to_strangers, to_alice), (200, 100));
    assert_eq!(kinds(&sim.answer("alice", &turn, "challenge bob")), "bob:invitation alice:challenge");
    assert_eq!(kinds(&sim.answer("alice", &turn, "e4")), "alice:receipt bob:turn");
}

#[test]
fn past_his_pace_a_player_is_told_once_and_his_tries_are_still_judged() {
    let mut sim = Simulator::new(&pairing("chess"));
    let turn = sim.latest("alice");
    let answers: Vec<Sent> = (0..210).flat_map(|_| sim.answer("alice", &turn, "status")).collect();
    assert_eq!(answers.len(), 201);
    answers[200].says("more than 200 mails in a minute");
    assert_eq!(kinds(&sim.answer("alice", &turn, "e4")), "alice:receipt bob:turn");
}

#[test]
fn a_robot_whose_ticket_number_changes_falls_silent() {
    for keeps_subject in [true, false] {
        let mut sim = Simulator::new(&pairing("chess"));
        let count = exchanges(&mut sim, "alice", |sim, mail| {
            let body = format!("Your request is number TK-{}.\n\nHelp", 9000 + sim.sent.len());
            if keeps_subject { sim.answer("alice", mail, &body) } else { sim.write("alice", &body) }
        });
        assert!((2..=11).contains(&count), "{keeps_subject}: {count}");
    }
}

#[test]
fn one_mailbox_cannot_invite_the_world_by_plus_addresses() {
    let mut sim = Simulator::new("limits.all_strangers_per_day = 30");
    for sender in 0..20 {
        let address = format!("spam+{sender}@example.net");
        if let Some(welcome) = sim.write(&address, "help").pop() {
            (0..40).for_each(|n| drop(sim.answer(&address, &welcome, &format!("challenge v{sender}x{n}@example.com"))));
        }
    }
    let count = |kind| sim.sent.iter().filter(|mail| mail.kind() == kind).count();
    assert_eq!((count("help"), count("invitation")), (1, 29));

    let mut sim = Simulator::new("");
    let answers: usize = (0..20).map(|n| sim.write(&format!("spam+{n}@example.net"), "help").len()).sum();
    assert_eq!(answers, 5);
}

#[test]
fn a_move_that_came_through_a_group_or_a_forwarding_rule_counts() {
    for route in [
        "List-Id: <chess.example.org>\nPrecedence: list",
        "Auto-Submitted: auto-forwarded",
        "Auto-Submitted: auto-generated",
    ] {
        let mut sim = Simulator::new(&pairing("chess"));
        let headers = format!("{}\n{route}", sim.latest("alice").reply_subject());
        for (from, headers, body) in
            [("eve", &*headers, "e4"), ("alice", route, "help"), ("alice", &headers, "I am away.")]
        {
            let raw = sim.compose(from, headers, body);
            assert!(sim.receive(&raw).is_empty(), "{route}: {body}");
        }
        let raw = sim.compose("alice", &headers, "Hi Bob\n\ne4");
        assert_eq!(kinds(&sim.receive(&raw)), "alice:receipt bob:turn", "{route}");
    }
    let mut sim = Simulator::new(&pairing("chess"));
    let headers = format!("{}\nAuto-Submitted: auto-generated", sim.latest("alice").reply_subject());
    let raw = sim.compose("alice", &headers, "I am away, and my room is now:\n\nH3");
    assert!(sim.receive(&raw).is_empty());
}

#[test]
fn a_domain_need_not_be_ascii() {
    let mut sim = Simulator::new("");
    assert_eq!(sim.write("jo@müller.example", "help")[0].outgoing.to.as_str(), "jo@xn--mller-kva.example");
    assert!(sim.write("jörg@example.org", "help").is_empty());
    assert!(sim.order("trace").unwrap().contains("not ASCII before the @"));
}

#[test]
fn the_owner_is_told_when_a_move_fails_dmarc() {
    let mut sim = Simulator::new(&format!("inbox.trusted_host = \"mx.example.org\"\n{}", pairing("chess")));
    let turn = sim.latest("alice");
    let failed = format!("Authentication-Results: mx.example.org; dmarc=fail\n{}", turn.reply_subject());
    let from_elsewhere = sim.compose("eve", &failed, "e4");
    assert!(sim.receive(&from_elsewhere).is_empty());
    let own = sim.compose("alice", &failed, "e4");
    let mails = sim.receive(&own);
    assert_eq!(kinds(&mails), "alice:problem");
    mails[0].says("DMARC");
    assert_eq!(kinds(&sim.reply("alice", "d4")), "alice:receipt bob:turn");
}
