//! Names, addresses, settings and admission.

use crate::simulator::{Simulator, kinds, pairing};

#[test]
fn a_name_is_one_unique_word_that_means_nothing_else() {
    let mut sim = Simulator::new(&format!("limits.problems_in_a_row = 99\n{}", pairing("chess")));
    let turn = sim.latest("alice");
    for name in ["BOB", "computer", "Moderator", "lag", "nutters", "resign", "white"] {
        sim.answer("alice", &turn, &format!("name {name}"))[0].says("taken, reserved, or a word of the rules");
    }
    sim.answer("alice", &turn, "name <b>")[0].says("cannot be a name");
    sim.answer("alice", &turn, "name Ada")[0].says("your name is now Ada");
    sim.answer("alice", &turn, "e4")[1].says("against Ada").omits("alice");
    for (address, name) in [("bob@example.net", "bob2"), ("lag.fan@example.net", "lag2"), ("42@example.net", "player")]
    {
        sim.write(address, "help")[0].says(&format!("know you as {name}."));
    }
}

#[test]
fn deadlines_are_shown_in_the_players_zone() {
    let mut sim = Simulator::new(&pairing("3 days per move"));
    let turn = sim.latest("alice");
    turn.says("Thu 10 Jan 2030, 09:00 UTC");
    sim.answer("alice", &turn, "timezone Atlantis")[0].says("no such time zone");
    sim.answer("alice", &turn, "timezone america/new york");
    sim.answer("alice", &turn, "status")[0].says("Thu 10 Jan 2030, 04:00 EST");
}

#[test]
fn a_token_from_another_address_plays_nothing_until_that_is_confirmed_as_an_alias() {
    let mut sim = Simulator::new(&pairing("chess"));
    let turn = sim.latest("alice");
    let mails = sim.answer("work@example.net", &turn, "e4");
    assert_eq!(kinds(&mails), "alice:confirm");
    mails[0].says("work@example.net");
    assert_eq!(kinds(&sim.answer("work@example.net", &mails[0], "confirm")), "alice:done");
    assert_eq!(kinds(&sim.answer("work@example.net", &turn, "e4")), "alice:receipt bob:turn");
}

#[test]
fn a_new_main_address_is_confirmed_from_there() {
    let mut sim = Simulator::new(&pairing("chess"));
    let turn = sim.latest("alice");
    sim.answer("alice", &turn, "address bob@example.org")[0].says("already belongs to a player");
    let mails = sim.answer("alice", &turn, "address new@example.net");
    assert_eq!(kinds(&mails), "new:confirm alice:done");
    assert!(sim.answer("new@example.net", &mails[0], "resign\ngames").is_empty());
    assert_eq!(kinds(&sim.answer("new@example.net", &mails[0], "confirm")), "new:done");
    assert_eq!(kinds(&sim.answer("alice", &turn, "e4")), "new:receipt bob:turn");
}

#[test]
fn list_unsubscribe_stops_invitations() {
    let mut sim = Simulator::new(&pairing("chess"));
    let token = sim.reply("alice", "challenge carol@example.org").remove(0).outgoing.token;
    let raw = sim.compose(
        "carol",
        &format!("Subject: unsubscribe [{token}]\nAuto-Submitted: auto-generated"),
        "Sent by Mail.",
    );
    sim.receive(&raw)[0].says("no more invitations");
    sim.reply("bob", "challenge carol")[0].says("cannot be invited");
    sim.reply("carol", "start");
    assert_eq!(kinds(&sim.reply("bob", "challenge carol")), "carol:invitation bob:challenge");
}

#[test]
fn forget_me_is_always_confirmed_and_leaves_no_trace_of_the_address() {
    let mut sim = Simulator::new(&pairing("chess"));
    let turn = sim.latest("alice");
    sim.order("extend g 3").unwrap();
    sim.answer("alice", &turn, "seek");
    assert_eq!(kinds(&sim.answer("alice", &turn, "forget me")), "alice:confirm");
    let mails = sim.reply("alice", "confirm");
    assert_eq!(kinds(&mails), "bob:result alice:done");
    mails[0].says("Result: 0-1").omits("alice");
    assert!(!sim.backup().contains("alice"));
    assert!(sim.order("show g").unwrap().contains("the moderator gave former-1 3 days more"));
    assert!(!std::fs::read_to_string(sim.writer.store.path().join("roster")).unwrap().contains("alice"));
}

#[test]
fn a_club_can_be_closed_and_players_banned() {
    let mut sim = Simulator::new(
        "[club]\ndomains = [\"example.org\"]\nmembers = [\"guest@example.net\"]\nbanned = [\"eve@example.org\"]",
    );
    sim.write("other@example.net", "help")[0].says("not admitted");
    assert!(sim.write("eve", "help").is_empty());
    assert_eq!(kinds(&sim.request("alice", "challenge guest@example.net")), "guest:invitation alice:challenge");
    for address in ["other@example.net", "eve@example.org"] {
        sim.reply("alice", &format!("challenge {address}"))[0].says("cannot be invited");
    }
}
