//! Entering, leaving and steering tournaments.

use crate::club::records::events;
use crate::club::tournaments;
use crate::command_line::{Export, GameFilter};
use crate::daemon::control::Call;
use crate::model::{Action, DAY};
use crate::simulator::{Simulator, kinds, tournament};

fn points(sim: &Simulator, id: &str) -> Vec<f64> {
    let db = sim.db();
    let mut rows = tournaments::standings(&db, &events::get(&db, &id.parse().unwrap()).unwrap()).unwrap().rows;
    rows.sort_by_key(|row| row.player);
    rows.iter().map(|row| row.points).collect()
}

fn running(sim: &mut Simulator) -> Vec<String> {
    sim.order("games").unwrap().lines().skip(1).map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn entries_are_taken_until_the_date_and_the_entry_may_be_edited_until_then() {
    let keys = |date: &str| format!("system = \"swiss\"\nrounds = 2\nstarts = {date}");
    let mut sim = Simulator::new(&tournament(1, &keys("2030-02-01")));
    sim.write("ann", "tournaments")[0].says("Swiss of 2 rounds").says("reply \"join t\"");
    for name in ["ann", "ben", "cat"] {
        sim.request(name, "join T")[0].says("Play starts on Fri 1 Feb 2030");
    }
    sim.reply("ann", "join t")[0].says("in that tournament already");
    sim.reply("cat", "withdraw t")[0].says("you are withdrawn from t");
    assert!(sim.reconfigure(&tournament(1, &keys("2030-01-09"))).is_empty());
    assert!(sim.pass(DAY).is_empty());
    let mails = sim.pass(DAY);
    assert_eq!(kinds(&mails), "p1:pairings ann:pairings ben:pairings p1:turn ann:start");
    mails[2].says("You have the bye");
    sim.reply("cat", "join t")[0].says("takes no more entries");
}

#[test]
fn an_event_takes_only_the_ratings_and_the_number_that_it_names() {
    let entry = |keys: &str| tournament(1, &format!("title = \"Spring <Open>\"\nstarts = 2030-02-01\n{keys}"));
    let mut sim = Simulator::new(&entry("min_rating = 1600"));
    sim.request("ann", "join t")[0].says("for ratings of 1600 or more, and yours is 1500");
    sim.reconfigure(&entry("max_rating = 1500\nmax_players = 2"));
    sim.reply("ann", "tournaments")[0].says("Spring <Open> (t)").says("ratings up to 1500").says("2 places");
    sim.reply("ann", "join t")[0].says("you are entered in Spring <Open>");
    sim.request("ben", "join t")[0].says("is full");
    sim.order("enter t ben").unwrap();
}

#[test]
fn a_round_robin_keeps_to_its_limit_of_games_at_once_and_its_position() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    let mut sim = Simulator::new(&tournament(6, &format!("games_at_once = 2\nfen = \"{fen}\"")));
    sim.order("enter t late@example.org").unwrap();
    let mut played = 0;
    while let Some(game) = running(&mut sim).first() {
        for line in sim.order("players").unwrap().lines().skip(1) {
            assert!(line.split_whitespace().nth(2).unwrap() <= "2", "{line}");
        }
        assert_eq!(sim.game(game).start_fen(), fen);
        sim.order(&format!("adjudicate {game} draw")).unwrap();
        played += 1;
    }
    assert_eq!((played, points(&sim, "t")), (21, vec![3.0; 7]));
    assert_eq!(sim.settle().iter().filter(|mail| mail.kind() == "standings").count(), 7);
    assert!(sim.export(Call::Export(Export::Pgn(GameFilter::default()))).contains("[Round \"5\"]"));
    assert_eq!(sim.order("ratings").unwrap().lines().count(), 1);
}

#[test]
fn a_withdrawal_is_one_order_and_an_early_leaver_drops_out_of_a_round_robins_table() {
    let mut sim = Simulator::new(&tournament(4, ""));
    sim.order("withdraw t p4 --reason moved").unwrap();
    sim.settle().iter().for_each(|mail| _ = mail.says("> moved"));
    assert_eq!(points(&sim, "t"), [0.0; 3]);
    sim.order("withdraw t p3").unwrap();
    assert_eq!(points(&sim, "t"), [0.0; 2]);
    assert_eq!(sim.order("ratings").unwrap().lines().count(), 1);
    assert!(sim.order("withdraw t p3").unwrap_err().contains("p3 is not in"));
}

#[test]
fn where_neither_player_appears_neither_scores() {
    for (answers, expected) in [(false, 0.0), (true, 1.0)] {
        let mut sim = Simulator::new(&tournament(2, ""));
        assert_eq!(kinds(&sim.pass(6 * DAY + 1)), "p1:turn p2:status");
        if answers {
            sim.reply("p2", "status");
        }
        sim.pass(DAY);
        assert_eq!(points(&sim, "t"), [0.0, expected]);
    }
}

#[test]
fn a_whole_event_is_paused_and_aborted() {
    let mut sim = Simulator::new(&tournament(4, "system = \"swiss\"\nrounds = 3"));
    sim.order("pause t").unwrap();
    assert_eq!(sim.settle().len(), 4);
    assert!(sim.pass(30 * DAY).is_empty());
    for game in ["t-1", "t-2"] {
        sim.order(&format!("adjudicate {game} 1-0")).unwrap();
    }
    assert!(running(&mut sim).is_empty());
    sim.order("resume t").unwrap();
    assert_eq!(running(&mut sim), ["t-3", "t-4"]);
    sim.settle();
    sim.order("abort t").unwrap();
    assert!(running(&mut sim).is_empty() && !kinds(&sim.settle()).contains("standings"));
    assert!(sim.order("enter t p9@example.org").unwrap_err().contains("has ended"));
}

#[test]
fn listings_take_filters_and_sort_numbers_as_numbers() {
    let mut sim = Simulator::new(&tournament(12, ""));
    assert_eq!(running(&mut sim)[8..11], ["t-9", "t-10", "t-11"]);
    sim.order("adjudicate t-1 draw").unwrap();
    sim.order("start x p1@example.org zed@example.org").unwrap();
    for (words, rows) in [
        ("games --player p1", 11),
        ("games --player p1 --event t --all", 11),
        ("games --state finished", 1),
        ("players --tournament t", 12),
        ("players --state bouncing", 0),
    ] {
        assert_eq!(sim.order(words).unwrap().lines().count() - 1, rows, "{words}");
    }
    assert!(sim.order("games --tournament u").unwrap_err().contains("no tournament u"));
}

#[test]
fn the_moderator_is_reached_within_a_limit_and_is_always_admitted() {
    let mut sim = Simulator::new(&format!(
        "moderator = \"mod@example.net\"\nclub.domains = [\"example.org\"]\n{}",
        tournament(2, "")
    ));
    let turn = sim.latest("p1");
    let mails = sim.answer("p1", &turn, "Moderator: I am in hospital,\nplease stop my clock");
    assert_eq!(kinds(&mails), "mod:message p1:done");
    mails[0].says("> I am in hospital, please stop my clock").says("game t-1").says("p1@example.org").omits("forged");
    sim.write("p1", "moderator: hello")[0].says("could be forged");
    for _ in 0..4 {
        sim.answer("p1", &turn, "moderator: again");
    }
    sim.answer("p1", &turn, "moderator: again")[0].says("used up today's messages to the moderator");
    assert_eq!(kinds(&sim.write("mod@example.net", "help")), "mod:help");
}

#[test]
fn an_announcement_reaches_those_who_want_it_and_stays_inside_the_quota() {
    let mut sim =
        Simulator::new(&format!("limits.send_per_day = 10\n{}", tournament(4, "system = \"sections\"\nsize = 9")));
    let announce = |dry_run| {
        Call::Order(Action::Announce { text: "Party\n\ne2-e4\n<b>resign</b>".into(), tournament: None, dry_run }.into())
    };
    assert!(sim.report(announce(true)).unwrap().contains("4 players (0 opted out), over 2 days"));
    assert!(sim.settle().is_empty());
    sim.report(announce(false)).unwrap();
    let mails = sim.settle();
    assert_eq!(kinds(&mails), "p1:announcement p2:announcement");
    assert!(mails[0].says("\n> e2-e4\n> <b>resign</b>\n").part("html").contains("&lt;b&gt;"));
    sim.reply("p1", "stop")[0].says("no more announcements");
    assert_eq!(kinds(&sim.pass(2 * DAY)), "p3:announcement p4:announcement");
    assert!(sim.report(announce(true)).unwrap().contains("3 players (1 opted out)"));
}
