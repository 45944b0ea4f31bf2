//! Challenges, seeks, rematches and ratings.

use crate::model::DAY;
use crate::simulator::{Simulator, kinds, pairing};

#[test]
fn a_request_without_a_token_is_carried_out_once_after_it_is_confirmed() {
    let mut sim = Simulator::new("");
    let raw = sim.compose("alice", "Subject: CHALLENGE Bob@Example.org Nutters vs FIDE as Black", "Sent from my phone");
    let question = sim.receive(&raw).remove(0);
    assert_eq!(kinds(&sim.sent), "alice:confirm");
    let mails = sim.answer("alice", &question, "Yes");
    assert_eq!(kinds(&mails), "bob:invitation alice:challenge");
    mails[0].says("alice (alice@example.org)").says("You would play White").says("fide-vs-nutters");
    sim.answer("alice", &question, "confirm")[0].says("Nothing is waiting");
    assert_eq!(kinds(&sim.reply("bob", "accept")), "bob:turn alice:start");
    sim.answer("bob", &mails[0], "accept")[0].says("no open invitation");
}

#[test]
fn a_request_in_reply_to_a_recent_mail_needs_no_confirming() {
    let mut sim = Simulator::new(&pairing("no clock"));
    let mails = sim.reply("alice", "challenge BOB open");
    mails[0].says("alice invites you").omits("alice@");
    assert_eq!(kinds(&sim.reply("bob", "decline")), "alice:challenge bob:done");
    sim.pass(31 * DAY);
    assert_eq!(kinds(&sim.reply("alice", "challenge bob")), "alice:confirm");
}

#[test]
fn each_mistake_names_its_cause() {
    let mut sim =
        Simulator::new(&format!("limits = {{ open_games = 3, problems_in_a_row = 99 }}\n{}", pairing("chess")));
    sim.reply("alice", "challenge bob");
    for (body, cause) in [
        ("challenge zed", "I know no player of that name"),
        ("challenge alice", "cannot challenge yourself"),
        ("challenge bob@", "not a mail address"),
        ("challenge bob xiangqi", "> xiangqi"),
        ("challenge bob Different Armies", "which armies?"),
        ("challenge bob level 2", "Only the computer has levels"),
        ("challenge computer level 4", "Only the computer has levels"),
        ("challenge bob 3 days per", "could not read the clock"),
        ("challenge bob", "already have that challenge"),
        ("challenge", "Did you mean \"challenge friend@"),
        ("standings cup", "no such tournament"),
        ("replay", "still running"),
        ("back", "not on leave"),
        ("seek", "your seek is open"),
        ("seek lag 2", "too many open games and challenges; the limit is 3"),
        ("cancel", "withdrawn 2 open offers"),
        ("cancel", "no seek or challenge to cancel"),
    ] {
        sim.answer("alice", &sim.sent[0].clone(), body)[0].says(cause);
    }
    sim.reply("bob", "accept")[0].says("no open invitation");
}

#[test]
fn invitations_and_seeks_expire() {
    let mut sim = Simulator::new("");
    sim.request("alice", "challenge bob@example.org\nseek");
    assert!(sim.pass(14 * DAY).is_empty());
    assert_eq!(kinds(&sim.pass(60)), "alice:challenge alice:challenge");
    sim.reply("bob", "accept")[0].says("expired");
}

#[test]
fn a_seek_pairs_only_with_one_that_matches() {
    let mut sim = Simulator::new("");
    sim.request("alice", "seek rookies-vs-fide as black");
    assert_eq!(kinds(&sim.request("carol", "seek fide-vs-rookies as black")), "carol:challenge");
    assert_eq!(kinds(&sim.request("dave", "seek fide-vs-rookies lag 2")), "dave:challenge");
    let advice = "seek fide-vs-rookies lag 1, 7 days per move as white";
    sim.write("bob", "help");
    sim.reply("bob", "seeks")[0].says(advice);
    let mails = sim.reply("bob", advice);
    assert_eq!(kinds(&mails), "bob:turn alice:start");
    mails[0].says("Position: smfekfms/");
    sim.write("bob", "seeks")[0].omits("alice");
}

#[test]
fn a_rematch_swaps_colours_and_each_keeps_his_army() {
    let mut sim = Simulator::new(&pairing("nutters-vs-fide"));
    let results = sim.reply("alice", "resign");
    assert_eq!(kinds(&sim.reply("alice", "rematch")), "bob:invitation alice:challenge");
    let mails = sim.answer("bob", &results[1], "rematch");
    assert_eq!(kinds(&mails), "bob:turn alice:start");
    mails[0].says("fide-vs-nutters");
}

#[test]
fn open_and_hidden_play_are_rated_apart_and_unrated_games_not_at_all() {
    for (rules, hidden, open) in [("lag 2", true, false), ("open", false, true), ("unrated", false, false)] {
        let mut sim = Simulator::new(&pairing(rules));
        sim.play(&["f3", "e5", "g4", "Qh4"]);
        let text = sim.write("alice", "ratings")[0].text();
        let (hidden_pool, open_pool) = text.split_once("Open play").unwrap();
        // Glicko-2 for a win between two newcomers at 1500 ± 350.
        let winner = "| 1     | bob    | 1662   | 290 ";
        assert_eq!((hidden_pool.contains(winner), open_pool.contains(winner)), (hidden, open), "{text}");
    }
}

#[test]
fn games_are_listed_most_urgent_first() {
    let game = |id: &str, rules| pairing(rules).replace("\"g\"", &format!("\"{id}\""));
    let mut sim = Simulator::new(
        &[
            game("free", "no clock"),
            game("quick", "1 day per move"),
            game("slow", "9 days per move"),
            game("away", "1 hour per move"),
        ]
        .concat(),
    );
    sim.reply("alice", "e4");
    let text = sim.write("alice", "games")[0].text();
    let ids: Vec<&str> =
        text.lines().filter_map(|line| line.strip_prefix("| ")?.split_once(':')).map(|(id, _)| id).collect();
    assert_eq!(ids, ["quick", "slow", "free", "away"]);
    assert_eq!(kinds(&sim.write("alice", "d2-d4")), "alice:problem alice:turn alice:turn alice:turn");
}

#[test]
fn standings_break_ties_by_sonneborn_berger_and_the_final_table_has_all_games() {
    let players = ["a", "b", "c", "d"].map(|name| format!("\"p{name}@example.org\"")).join(", ");
    let mut sim = Simulator::new(&format!("[[tournaments]]\nid = \"cup\"\nplayers = [{players}]"));
    // pa beats pb and pd, pb beats pc and pd, pc beats pa, pd beats pc.
    for (game, result) in (1..).zip(["1-0", "1-0", "1-0", "1-0", "0-1", "0-1"]) {
        sim.order(&format!("adjudicate cup-{game} {result}")).unwrap();
    }
    let finals: Vec<_> = sim.settle().into_iter().filter(|mail| mail.kind() == "standings").collect();
    assert_eq!(kinds(&finals), "pa:standings pb:standings pc:standings pd:standings");
    let text = finals[0].text().replace(' ', "");
    assert!(text.contains("|1|pa|3|2|3\n|2|pb|3|2|2\n|3|pc|3|1|2\n|4|pd|3|1|1\n"), "{text}");
    assert_eq!(finals[0].part("x-chess-pgn").matches("[Event \"cup\"]").count(), 6);
}
