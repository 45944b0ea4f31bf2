//! Who may learn of whom, and what is left of a player who is forgotten.

use crate::model::{DAY, HOUR};
use crate::simulator::{Simulator, kinds, pairing, tournament};

#[test]
fn only_members_learn_of_members() {
    let mut sim = Simulator::new(&format!("limits.stranger_per_day = 20\n{}", tournament(2, "")));
    sim.reply("p1", "seek");
    for command in ["players", "profile p1", "ratings", "standings", "seeks"] {
        sim.write("stranger", command)[0].says("Only members").omits("p1");
    }
    sim.reply("stranger", "players")[0].says("p1");
}

#[test]
fn nobody_else_learns_of_a_private_players_casual_games() {
    let mut sim = Simulator::new(&(pairing("chess").replace("\"g\"", "\"friendly\"") + &tournament(2, "")));
    sim.play(&["e4", "resign"]);
    sim.reply("p1", "profile bob")[0].says("friendly");
    sim.reply("alice", "private");
    for asked in ["profile alice", "profile bob"] {
        sim.reply("p1", asked)[0].omits("friendly");
        sim.reply("bob", asked)[0].says("friendly");
    }
}

#[test]
fn forgetting_erases_reasons_old_addresses_and_unconfirmed_requests() {
    let other_game = pairing("chess").replace("\"g\"", "\"h\"").replace("alice", "carol");
    let mut sim = Simulator::new(&format!("moderator = \"mod@example.org\"\n{}{other_game}", pairing("chess")));
    sim.order("extend g 1 --reason Miss-Liddell-is-ill").unwrap();
    sim.order("extend h 1 --reason as,for,Alice.").unwrap();
    sim.order("player set alice --address liddell@example.net").unwrap();
    sim.settle();
    sim.write("bob", "challenge alice");
    sim.write("liddell@example.net", "address wonder@example.net");
    let question = sim.answer("liddell@example.net", &sim.latest("liddell"), "forget me").remove(0);
    question.says("Beyond my reach");
    sim.smtp_down = true;
    sim.answer("liddell@example.net", &question, "moderator: this is Alice");
    sim.answer("liddell@example.net", &question, "confirm");
    sim.smtp_down = false;
    assert_eq!(kinds(&sim.settle()), "bob:result liddell:done");

    let files = ["roster", "wishes"].map(|name| std::fs::read_to_string(sim.writer.store.path().join(name)).unwrap());
    let kept = (sim.backup() + &files.concat()).to_lowercase();
    for word in ["alice", "liddell", "wonder"] {
        assert!(!kept.contains(word), "{:?}", kept.lines().find(|line| line.contains(word)));
    }
    assert!(sim.order("log").unwrap().contains("as,for,…"));

    assert!(!sim.writer.store.wants_compacting(sim.wall).unwrap());
    sim.pass(HOUR);
    assert!(sim.writer.store.wants_compacting(sim.wall).unwrap());
    sim.writer.store.compact().unwrap();
    sim.pass(DAY);
    assert!(!sim.writer.store.wants_compacting(sim.wall).unwrap());
}

#[test]
fn a_ban_in_the_config_counts_everywhere() {
    let later = tournament(2, "starts = 2030-06-01");
    let mut sim = Simulator::new(&(pairing("chess") + &later));
    sim.reply("alice", "seek open\n\nchallenge bob");
    let invitation = sim.latest("bob");
    sim.reconfigure(&format!("club.banned = [\"alice@example.org\"]\n{later}"));
    sim.answer("bob", &invitation, "accept")[0].says("no open invitation");
    for command in ["players", "seeks"] {
        sim.reply("bob", command)[0].omits("alice");
    }
    sim.reply("bob", "profile alice")[0].omits("Won");
    assert_eq!(kinds(&sim.reply("bob", "seek open")), "bob:challenge");
    assert!(sim.order("players --state banned").unwrap().contains("alice"));
    assert!(sim.order("enter t alice").unwrap_err().contains("banned"));
    assert!(sim.order("ban alice --lift").unwrap_err().contains("club.banned"));
}

#[test]
fn the_trace_hides_whatever_answers_a_reply_in_mid_turn() {
    let mut sim = Simulator::new(&pairing("chess"));
    let (turn, before) = (sim.latest("alice"), sim.order("trace"));
    for body in ["help", "e2-e5\nlanguage de", "games"] {
        assert!(!sim.answer("alice", &turn, body).is_empty());
    }
    assert_eq!(sim.order("trace"), before);
}

#[test]
fn an_entrant_who_is_banned_later_is_not_paired() {
    for keys in ["", "system = \"swiss\"\nrounds = 2", "system = \"sections\"\nsize = 2"] {
        let mut sim = Simulator::new(&tournament(5, &format!("starts = 2030-01-08\n{keys}")));
        sim.order("ban p1").unwrap();
        sim.settle();
        let mails = kinds(&sim.pass(DAY));
        assert!(mails.contains(":turn") && !mails.contains("p1:"), "{mails}");
    }
    let mut sim = Simulator::new(&tournament(4, "system = \"swiss\"\nrounds = 2"));
    for order in ["ban p1", "adjudicate t-1 1-0", "adjudicate t-2 1-0"] {
        sim.order(order).unwrap();
    }
    let running = sim.order("games").unwrap();
    assert!(running.contains("t-3") && !running.contains("p1"), "{running}");
}
