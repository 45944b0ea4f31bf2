//! Team matches, and their guests.

use super::events::{running, teams, trf};
use crate::daemon::control::Call;
use crate::model::Action;
use crate::simulator::{Simulator, kinds};

fn announce(sim: &mut Simulator, tournament: Option<&str>) -> String {
    let tournament = tournament.map(|id| id.parse().unwrap());
    sim.report(Call::Order(Action::Announce { text: "News".into(), tournament, dry_run: false }.into())).unwrap();
    kinds(&sim.settle()).replace(":announcement", "")
}

#[test]
fn board_meets_board_with_colours_that_alternate() {
    let mut sim = Simulator::new(&teams(2, 3, "board_games = 1"));
    let pairs: Vec<[u64; 2]> = running(&sim).iter().map(|fixture| fixture.players.map(|player| player.0)).collect();
    assert_eq!(pairs, [[1, 4], [5, 2], [3, 6]]);
    sim.request("zed", "join t")[0].says("takes no more entries");
    assert!(sim.order("enter t zed").unwrap_err().contains("in no team"));
    for (game, result) in [(1, "1-0"), (2, "1-0"), (3, "draw")] {
        sim.order(&format!("adjudicate t-{game} {result}")).unwrap();
    }
    sim.settle().last().unwrap().says("First place is shared by A, B.").says("1½-1½");
    assert!(trf(&mut sim).ends_with(&format!("013 {:31}    4    5    6\n", "B")));
}

#[test]
fn guests_get_their_events_mail_and_none_of_the_clubs() {
    let members = "club.members = [\"p1@example.org\", \"p2@example.org\"]";
    let mut sim = Simulator::new(&format!("{members}\n{}", teams(2, 2, "")));
    assert_eq!(announce(&mut sim, None), "p1 p2");
    assert_eq!(announce(&mut sim, Some("t")), "p1 p2 p3 p4");
    let turn = sim.sent.iter().find(|mail| mail.to() == "p3" && mail.kind() == "turn").unwrap().clone();
    sim.answer("p3", &turn, "e4")[0].says("e2-e4 accepted");
    sim.reply("p3", "standings t")[0].says("Match points");
    assert_eq!(announce(&mut sim, None), "p1 p2");
    sim.order("start g p1@example.org p4@example.org").unwrap();
    sim.settle();
    assert_eq!(announce(&mut sim, None), "p1 p2 p4");
}

#[test]
fn teams_follow_their_entry_until_the_start_and_a_leavers_board_is_forfeited() {
    let entry = teams(2, 2, "starts = 2030-01-09");
    let mut sim = Simulator::new(&entry);
    sim.reconfigure(&entry.replace("p2@", "sub@"));
    sim.order("withdraw t p3").unwrap();
    sim.pass(2 * crate::model::DAY);
    let games = sim.order("games").unwrap();
    assert!(games.lines().count() == 3 && games.matches("sub").count() >= 2, "{games}");
    assert!(sim.order("standings t").unwrap().contains("2-0 …"));
}
