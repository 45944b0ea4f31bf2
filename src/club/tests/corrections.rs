//! Putting things right.

use crate::club::moderator::{config_entries, edited_entries};
use crate::model::DAY;
use crate::simulator::{Simulator, config, kinds, pairing, tournament};

#[test]
fn after_a_correction_ratings_and_standings_are_what_they_would_have_been() {
    let tables = [true, false].map(|errs| {
        let mut sim = Simulator::new(&tournament(4, ""));
        for tries in ["e4", "e5"] {
            let start = sim.sent.len().saturating_sub(12);
            for mail in sim.sent[start..].to_vec().iter().filter(|mail| mail.kind() == "turn") {
                sim.answer(mail.to(), mail, tries);
            }
        }
        for game in 1..=6 {
            let result = if game == 2 && !errs { "0-1" } else { "1-0" };
            sim.order(&format!("adjudicate t-{game} {result}")).unwrap();
        }
        sim.settle();
        if errs {
            sim.order("correct t-2 0-1 --reason misread").unwrap();
            let mails = sim.settle();
            assert_eq!(kinds(&mails), "p3:result p1:result p1:standings p2:standings p3:standings p4:standings");
            mails[0].says("from 1-0 to 0-1").says("> misread").says("Result: 0-1").says("Your rating goes");
            assert!(
                sim.order("log").unwrap().contains("misread") && sim.order("show t-2").unwrap().contains("misread")
            );
        }
        sim.order("verify").unwrap();
        ["ratings", "standings t"].map(|words| sim.order(words).unwrap())
    });
    assert_eq!(tables[0], tables[1]);
}

#[test]
fn a_flag_is_undone_and_the_game_goes_on() {
    let mut sim = Simulator::new(&pairing("30 days + 1 day"));
    sim.play(&["e4", "e5"]);
    sim.pass(29 * DAY);
    sim.pass(DAY + 1);
    sim.smtp_down = true;
    sim.pass(2 * DAY);
    sim.order("reopen g --reason hospital").unwrap();
    sim.smtp_down = false;
    let mails = sim.settle();
    assert_eq!(kinds(&mails), "alice:result bob:result alice:moderator bob:moderator alice:turn");
    mails[3].says("Both of you have seen the whole game").says("> hospital");
    assert_eq!(sim.order("ratings").unwrap().lines().count(), 1);
    assert_eq!(kinds(&sim.pass(2 * DAY + 1)), "alice:turn");
    assert_eq!(kinds(&sim.reply("alice", "Nf3")), "alice:receipt bob:turn");
    sim.order("verify").unwrap();
}

#[test]
fn a_mate_can_be_corrected_but_never_reopened() {
    let mut sim = Simulator::new(&pairing("open"));
    assert!(sim.order("correct g 1-0 --reason x").unwrap_err().contains("still running"));
    sim.play(&["f3", "e5", "g4", "Qh4"]);
    assert!(sim.order("correct g 0-1 --reason x").unwrap_err().contains("that result already"));
    sim.order("correct g 1-0 --reason x").unwrap();
    assert!(sim.order("reopen g --reason x").unwrap_err().contains("ended on the board"));
    assert!(sim.settle()[0].part("x-chess-pgn").contains("Qh4# 1-0"));
}

#[test]
fn a_mistyped_address_is_mended_and_the_config_may_follow() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.smtp_down = true;
    sim.order("resend g").unwrap();
    sim.order("outbox drop alice@example.org").unwrap();
    assert!(sim.order("players --state bouncing").unwrap().contains("alice"));
    assert!(sim.order("player set alice --address bob@example.org").unwrap_err().contains("player merge"));
    sim.order("player set alice --address alicia@example.org --name Alicia --reason typo").unwrap();
    sim.smtp_down = false;
    assert_eq!(kinds(&sim.settle()), "bob:status alice:moderator alicia:moderator bob:moderator alicia:turn");
    assert_eq!(kinds(&sim.reply("alicia", "e4")), "alicia:receipt bob:turn");
    for (white, edits) in [("alice", 0), ("alicia", 0), ("eve", 1)] {
        let edited = config(&pairing("chess").replace("alice", white));
        assert_eq!(edited_entries(&sim.db(), config_entries(&edited)).unwrap().len(), edits, "{white}");
    }
    assert!(sim.order("ban ben2@example.org").unwrap().contains("no player has the address ben2@example.org"));
}

#[test]
fn merging_gives_the_ratings_of_one_person_and_keeps_old_mails_working() {
    let ratings = ["alice", "ally"].map(|second| {
        let mut sim = Simulator::new(&pairing("chess"));
        for id in ["h", "i"] {
            sim.order(&format!("start {id} {second}@example.org carol@example.org")).unwrap();
        }
        sim.order("adjudicate g 1-0").unwrap();
        sim.order("adjudicate h 1-0").unwrap();
        let turn = sim.settle().into_iter().rfind(|mail| mail.kind() == "turn").unwrap();
        if second == "ally" {
            assert!(sim.order("player merge ally carol").unwrap_err().contains("both take part in i"));
            sim.order("player merge ally alice").unwrap();
            sim.settle();
        }
        assert_eq!(kinds(&sim.answer(second, &turn, "e4")), "alice:receipt carol:turn");
        sim.order("verify").unwrap();
        sim.order("ratings").unwrap()
    });
    assert_eq!(ratings[0], ratings[1]);
}

#[test]
fn more_time_brings_a_new_reminder() {
    let mut sim = Simulator::new(&pairing("3 days"));
    assert_eq!(kinds(&sim.pass(2 * DAY + 1)), "alice:turn");
    sim.order("extend g 5").unwrap();
    sim.settle();
    assert!(sim.pass(4 * DAY).is_empty());
    sim.pass(DAY + 1)[0].says("time is short");
}
