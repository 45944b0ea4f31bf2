//! Games that were not played: their one result, and that they are not rated.

use super::events::{table, trf};
use crate::command_line::{Export, GameFilter};
use crate::daemon::control::Call;
use crate::model::DAY;
use crate::simulator::{Simulator, kinds, pairing, tournament};

#[test]
fn a_double_no_show_is_0_0_everywhere_and_no_later_mail_changes_it() {
    let mut sim = Simulator::new(&tournament(2, ""));
    let mails = sim.pass(8 * DAY);
    let result = mails.iter().find(|mail| mail.to() == "p2" && mail.kind() == "result").unwrap();
    result.says("Result: 0-0 (forfeit by both)").omits("you won");
    mails.last().unwrap().says("the final table").says("There is no winner.");
    assert_eq!(kinds(&sim.answer("p2", result, "status")), "p2:result");
    assert!(table(&sim).rows.iter().all(|row| row.points == 0.0));
    assert!(sim.order("games --all").unwrap().contains("0-0 (forfeit by both)"));
    let pgn = sim.export(Call::Export(Export::Pgn(GameFilter::default())));
    assert!(pgn.contains("[Result \"0-0\"]") && pgn.ends_with("\n*\n\n"), "{pgn}");
    sim.reply("p2", "history")[0].says("0-0 by forfeit");

    assert!(sim.order("correct t-1 0-1 --reason present").unwrap().contains("now 0-1 by forfeit"));
    sim.settle().last().unwrap().says("The winner is p2.");
}

#[test]
fn whoever_is_on_leave_has_not_failed_to_appear() {
    let mut sim = Simulator::new(&tournament(2, ""));
    sim.request("p2", "leave 3");
    sim.pass(8 * DAY).last().unwrap().says("The winner is p2.");
}

#[test]
fn a_game_is_rated_only_after_a_move_of_each_side_and_never_as_a_forfeit() {
    for (moves, order, rated) in
        [(0, "1-0", false), (1, "draw", false), (2, "1-0", true), (2, "1-0 --forfeit", false), (2, "0-0", false)]
    {
        let mut sim = Simulator::new(&pairing("chess"));
        for (player, tries) in [("alice", "e4"), ("bob", "e5")].into_iter().take(moves) {
            sim.reply(player, tries);
        }
        sim.order(&format!("adjudicate g {order}")).unwrap();
        assert_eq!(sim.order("ratings").unwrap().contains("alice"), rated, "{moves} {order}");
        sim.order("correct g 0-1 --reason misread").unwrap();
        assert_eq!(sim.order("ratings").unwrap().contains("alice"), moves == 2);
    }
    let mut sim = Simulator::new(&pairing("chess"));
    sim.play(&["e4", "resign"]);
    assert!(!sim.order("ratings").unwrap().contains("alice"));
}

#[test]
fn a_deviation_grows_while_its_player_is_idle_and_the_next_game_counts_for_more() {
    let after_a_pause = |days: i64| {
        let mut sim = Simulator::new(&pairing("chess"));
        sim.play(&["e4", "e5", "resign"]);
        sim.skip(days * DAY);
        sim.read_inbox();
        let bobs = |sim: &mut Simulator| -> Vec<i32> {
            let list = sim.order("ratings").unwrap();
            let line = list.lines().find(|line| line.contains("bob")).unwrap();
            line.split_whitespace().skip(3).take(2).map(|cell| cell.parse().unwrap()).collect()
        };
        let deviation = bobs(&mut sim)[1];
        sim.order("start h alice@example.org bob@example.org").unwrap();
        sim.settle();
        sim.play(&["e4", "e5", "resign"]);
        let rating = bobs(&mut sim)[0];
        // Working all ratings out again gives the same.
        sim.order("correct h draw --reason slip").unwrap();
        sim.order("correct h 0-1 --reason slip").unwrap();
        assert_eq!(bobs(&mut sim)[0], rating);
        (deviation, rating)
    };
    let (fresh, idle) = (after_a_pause(1), after_a_pause(1800));
    // Sixty periods at a volatility of 0.06: the root of 290.3² + 60 × 10.42².
    assert_eq!((fresh.0, idle.0), (290, 301));
    assert!(idle.1 > fresh.1);
}

#[test]
fn a_report_has_its_dates_and_the_ratings_of_the_start_for_good() {
    let config =
        format!("club.timezone = \"Asia/Tokyo\"\n{}", tournament(2, "title = \"New Year\"\nstarts = 2030-01-09"));
    let mut sim = Simulator::new(&config);
    sim.pass(3 * DAY);
    for (player, body) in [("p1", "e4"), ("p2", "e5"), ("p1", "resign")] {
        sim.reply(player, body);
    }
    let report = trf(&mut sim);
    assert!(report.starts_with("012 New Year\n042 2030/01/09\n052 2030/01/10\n"), "{report}");
    assert_eq!(report.matches(" 1500 ").count(), 2);
    sim.skip(400 * DAY);
    assert_eq!(trf(&mut sim), report);
}
