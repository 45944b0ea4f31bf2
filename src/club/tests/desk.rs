//! Many games in one mail.

use std::path::Path;

use fastrand::Rng;

use crate::command::Scene;
use crate::model::{DAY, HOUR, MailContent};
use crate::simulator::{Sent, Simulator, kinds, pairing};
use crate::words::Words;

/// Alice has White in games 1, 2 and so on, against p1, p2 and so on.
fn club(rules: &[&str]) -> Simulator {
    let game = |(number, rules): (usize, &&str)| {
        pairing(rules).replace("\"g\"", &format!("\"{number}\"")).replace("bob", &format!("p{number}"))
    };
    Simulator::new(&(1..).zip(rules).map(game).collect::<String>())
}

fn verdicts(mail: &Sent) -> Vec<String> {
    let is_verdict = |line: &&str| line.ends_with(" accepted") || line.ends_with(" rejected");
    mail.text().lines().filter(is_verdict).map(String::from).collect()
}

#[test]
fn one_receipt_answers_all_and_a_failed_game_goes_on_from_it() {
    let mut sim = club(&["chess", "3 days", "chess", "chess"]);
    let desk = sim.write("alice", "desk").remove(0);
    let text = desk.text();
    assert_eq!((desk.kind(), text.matches("\nPosition: ").count(), desk.parts().len()), ("desk", 4, 6));
    assert!(text.find("Game 2 against") < text.find("Game 1 against"));

    let mails = sim.reply("alice", "Hello!\n1: e2-e5, e4\nGame 2: e2-e5\n3: Nf4\n1: say: good luck\nPS: thanks");
    assert_eq!(kinds(&mails), "alice:receipt p1:turn");
    assert_eq!(verdicts(&mails[0]), ["e2-e5 rejected", "e2-e4 accepted", "e2-e5 rejected"]);
    assert_eq!(mails[0].says("no knight of yours").text().matches("\nPosition: ").count(), 2);
    mails[1].says("> good luck");
    assert_eq!(
        kinds(&sim.reply("alice", "2: d4\n3: resign\n4: c4")),
        "alice:receipt p2:turn alice:result p3:result p4:turn"
    );
}

#[test]
fn a_stale_desk_plays_nothing() {
    let mut sim = club(&["chess"]);
    let desk = sim.write("alice", "desk").remove(0);
    sim.reply("alice", "1: e4");
    sim.reply("p1", "e5");
    sim.answer("alice", &desk, "1: d4")[0].says("the game has moved on");
    assert_eq!(sim.game("1").turns().len(), 3);
}

#[test]
fn a_doubt_holds_back_its_game_alone_and_a_line_without_a_game_is_asked_about() {
    for (body, played, words) in [
        ("e4", "", "which game each line is for"),
        ("draw", "", "which game each line is for"),
        ("1: e4\n\nd4", "1", "which game each line is for"),
        ("1: e4\n7: d4", "1", "Its games are: 1, 2"),
        ("1: e4\n2: d4\nActually no, make that\nd3", "1", "stands apart"),
        ("1: e4\n1: d4\n2: c4", "2", "stands apart"),
        ("1: knight to f3\n2:\ne2-e5,\nc4", "2", "I think that you mean these tries: Ng1-f3"),
    ] {
        let mut sim = club(&["chess", "chess"]);
        sim.write("alice", "desk");
        sim.reply("alice", body)[0].says(words);
        let moved: String = ["1", "2"].into_iter().filter(|id| sim.game(id).turns().len() > 1).collect();
        assert_eq!(moved, played, "{body}");
    }
}

#[test]
fn a_question_on_a_desk_is_confirmed_once() {
    let mut sim = club(&["chess", "chess"]);
    sim.write("alice", "desk");
    let question = sim.reply("alice", "1: knight to f3").remove(0);
    assert_eq!(verdicts(&sim.reply("alice", "confirm")[0]), ["Ng1-f3 accepted"]);
    assert_eq!(kinds(&sim.answer("alice", &question, "1: confirm\n2: e4")), "alice:receipt p2:turn");
}

#[test]
fn a_desk_is_answered_in_the_shape_of_each_mail_client() {
    let (folder, mut tried) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/replies"), 0);
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for name in expected.lines().filter_map(|line| line.strip_suffix("\te4-f5 e4-d5")) {
        let raw = std::fs::read(folder.join(name)).unwrap();
        let Some(raw) = labelled(&raw) else { continue };
        let scene = Scene::Desk { games: vec![13.into(), 14.into()], only_open: None };
        let (_, reply) = crate::letter::tests::reply_in(&raw, Words::english(), &scene).unwrap();
        let [(_, Ok(typed))] = &reply.games[..] else { panic!("{name}: {reply:?}") };
        let tries: Vec<String> =
            crate::model::lists(&typed.moves).concat().iter().map(|step| step.text().to_lowercase()).collect();
        assert!(typed.is_clear() && tries == ["e4-f5", "e4-d5"], "{name}: {tries:?}");
        tried += 1;
    }
    assert!(tried >= 25, "{tried}");
}

/// The fixture with a game's id before its list, if that stands unencoded in each of its parts.
fn labelled(raw: &[u8]) -> Option<Vec<u8>> {
    let (mut labelled, mut rest, mut found) = (Vec::new(), raw, false);
    while let Some(at) = rest.windows(5).position(|word| word.eq_ignore_ascii_case(b"e4-f5")) {
        let is_one_line = rest[at + 5..].starts_with(b",");
        labelled.extend([&rest[..at], b"13: ", &rest[at..at + 5], if is_one_line { b"" } else { b"," }].concat());
        (rest, found) = (&rest[at + 5..], true);
    }
    let has_split_move = raw.windows(7).any(|bytes| bytes == b"</b>-f5");
    (found && !has_split_move).then(|| [&labelled, rest].concat())
}

#[test]
fn a_daily_desk_replaces_notices_and_reminders_but_not_in_fast_games() {
    let mut sim = club(&["3 days", "1 day"]);
    sim.reply("p1", "timezone UTC+2\ndesk daily at 6 pm");
    sim.reply("p2", "desk daily");
    sim.write("alice", "desk");
    assert_eq!(kinds(&sim.reply("alice", "1: e4\n1: say: hello\n2: e4")), "alice:receipt p2:turn");
    sim.reply("p2", "resign");
    let mails = sim.pass(3 * DAY + HOUR);
    assert_eq!(kinds(&mails), "p1:desk p1:desk p1:desk alice:aborted p1:aborted");
    assert!(mails[0].at.to_string().contains("T16:"));
    assert!(mails[..3].iter().all(|desk| desk.text().matches("> hello").count() == 1));
}

#[test]
fn no_flag_falls_on_a_turn_that_was_never_told() {
    let mut sim = club(&["2 days"]);
    sim.reply("p1", "desk daily");
    sim.reply("alice", "e4");
    sim.smtp_down = true;
    sim.pass(5 * DAY);
    assert!(sim.game("1").ending().is_none());

    // Putting the desk off again and again does not stop the clock for good.
    let mut sim = club(&["2 days"]);
    sim.reply("p1", "desk daily 8");
    sim.reply("alice", "e4");
    sim.pass(20 * HOUR);
    sim.reply("p1", "desk daily 4");
    assert_eq!(kinds(&sim.pass(20 * HOUR)), "p1:turn");
    assert!(kinds(&sim.pass(12 * HOUR)).ends_with("p1:aborted"));
}

#[test]
fn a_large_desk_is_split_under_gmails_clip() {
    const SITE: &str = "site = { folder = \"/nowhere\", url = \"https://chess.example.org/\" }";
    for (language, site, rules, games, pages) in [
        ("en", "", "chess", 20, 1),
        ("en", "", "third-runner-16", 45, 3),
        ("en", "", "lines-of-relay hints", 45, 3),
        ("de", "", "chess", 20, 1),
        ("fr", "", "chess", 20, 1),
        ("es", "", "chess", 20, 1),
        ("ru", "", "chess", 20, 1),
        ("ru", "", "lines-of-relay hints", 45, 4),
        ("en", SITE, "chess", 15, 1),
        ("ru", SITE, "third-runner-16", 18, 2),
    ] {
        let mut sim = club(&vec![rules; games]);
        sim.reconfigure(site);
        sim.reply("alice", &format!("language {language}"));
        let mails = sim.write("alice", "desk");
        assert_eq!(mails.len(), pages, "{rules} in {language}");
        assert_eq!(mails.iter().map(|mail| mail.text().matches("\nPosition: ").count()).sum::<usize>(), games);
        for mail in mails {
            let raw = String::from_utf8(mail.raw()).unwrap();
            let html = raw.split("text/html").nth(1).unwrap().split("image/png").next().unwrap();
            // These games have no news yet, which needs room too.
            assert!(html.len() < 85_000, "{rules} in {language}: {}", html.len());
        }
    }
}

#[test]
fn without_receipts_the_next_notice_says_what_was_played() {
    let mut sim = Simulator::new(&pairing("chess"));
    let turn = sim.latest("alice");
    sim.reply("alice", "receipts off");
    assert_eq!(kinds(&sim.answer("alice", &turn, "e4, d4")), "bob:turn");
    sim.reply("bob", "e5")[1].says("On turn 1 you played e2-e4.");
    assert_eq!(kinds(&sim.reply("alice", "e4-d5, d4")), "alice:receipt bob:turn");
}

#[test]
fn forty_players_with_fifteen_games_cost_at_most_three_mails_each_a_day() {
    const PLAYERS: usize = 40;
    const DAYS: usize = 6;
    let mut settings = String::new();
    for (first, distance) in (0..PLAYERS).flat_map(|first| [1, 2, 3, 4, 5, 6, 7, 20].map(|distance| (first, distance)))
    {
        if distance < 20 || first < 20 {
            let game = pairing("chess").replace("\"g\"", &format!("\"g{first}-{distance}\""));
            settings += &game
                .replace("alice", &format!("p{first}"))
                .replace("bob", &format!("p{}", (first + distance) % PLAYERS));
        }
    }
    let (mut sim, mut rng, mut moves) = (Simulator::new(&settings), Rng::with_seed(1), 0);
    for player in 0..PLAYERS {
        sim.reply(&format!("p{player}"), &format!("desk daily {}", player % 24));
    }
    let before = sim.sent.len();
    for _ in 0..DAYS * 24 {
        for desk in sim.pass(HOUR) {
            let MailContent::Desk(_, sheets) = desk.mailing.content() else { panic!("{}", desk.text()) };
            let mut line = |id: &str| format!("{id}: d5-d5, {}\n", rng.choice(sim.game(id).legal_steps()).unwrap());
            let body: String = sheets.iter().map(|(sheet, _)| line(sheet.game.as_str())).collect();
            moves += sheets.len();
            assert_eq!(sim.answer(desk.to(), &desk, &body)[0].kind(), "receipt");
        }
    }
    let per_day = (sim.sent.len() - before) as f64 / (PLAYERS * DAYS) as f64;
    println!("{moves} moves, and {per_day:.2} mails a player a day");
    assert!(moves > 300 * DAYS && per_day <= 3.0);
}
