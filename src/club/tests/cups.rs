//! Knockouts.

use super::events::{running, table};
use crate::model::{Stage, Winners};
use crate::simulator::{Simulator, kinds, tournament};

fn pairs(sim: &Simulator) -> Vec<[u64; 2]> {
    running(sim).iter().map(|fixture| fixture.players.map(|player| player.0)).collect()
}

fn decide(sim: &mut Simulator, results: &[(u32, &str)]) {
    for (game, result) in results {
        sim.order(&format!("adjudicate t-{game} {result}")).unwrap();
    }
}

#[test]
fn the_top_seeds_have_byes_and_a_match_begins_as_soon_as_its_players_are_known() {
    let mut sim = Simulator::new(&tournament(5, "system = \"knockout\"\ntitle = \"Winter Cup\""));
    assert_eq!(pairs(&sim), [[4, 5], [5, 4], [2, 3], [3, 2]]);
    sim.latest("p1").says("Winter Cup begins").says("You have a bye in the first round");
    decide(&mut sim, &[(1, "0-1"), (2, "draw")]);
    assert_eq!(pairs(&sim)[2..], [[1, 5], [5, 1]]);
    let mails = sim.settle();
    mails.iter().rfind(|mail| mail.to() == "p4").unwrap().says("you are out of Winter Cup");
    mails.iter().find(|mail| mail.kind() == "pairings").unwrap().says("½-1½");
    assert!(sim.order("enter t late@example.org").unwrap_err().contains("bracket of t is drawn"));
    assert!(sim.order("correct t-1 1-0 --reason slip").unwrap().contains("later rounds that have begun stay"));
    assert_eq!(pairs(&sim).len(), 4);
}

#[test]
fn a_tie_brings_more_pairs_and_then_goes_to_the_higher_seed() {
    let mut sim = Simulator::new(&tournament(2, "system = \"knockout\"\nextra_pairs = 2"));
    decide(&mut sim, &[(1, "0-1"), (2, "0-1"), (3, "draw"), (4, "draw"), (5, "0-0")]);
    assert_eq!(pairs(&sim), [[2, 1]]);
    assert_eq!(kinds(&sim.settle()).matches("p1:tournament").count(), 2);
    decide(&mut sim, &[(6, "0-0")]);
    sim.settle().last().unwrap().says("The winner is p1.");
    // Had the first pair been counted rightly, there would have been no more.
    sim.order("correct t-2 draw --reason slip").unwrap();
    sim.order("correct t-3 1-0 --reason slip").unwrap();
    sim.settle().last().unwrap().says("The winner is p2.").says("½-1½").says("replaces the one");
}

#[test]
fn a_correction_that_ties_the_final_brings_its_extra_pair() {
    let mut sim = Simulator::new(&tournament(2, "system = \"knockout\""));
    decide(&mut sim, &[(1, "0-1"), (2, "draw")]);
    assert_eq!(table(&sim).stage, Stage::Over);
    sim.order("correct t-1 draw --reason slip").unwrap();
    assert_eq!((table(&sim).stage, pairs(&sim).len()), (Stage::Running, 2));
}

#[test]
fn whoever_withdraws_while_waiting_gives_a_walkover() {
    let mut sim = Simulator::new(&tournament(3, "system = \"knockout\"\nmatch_games = 1"));
    sim.order("withdraw t p1").unwrap();
    decide(&mut sim, &[(1, "0-1")]);
    sim.settle().last().unwrap().says("The winner is p3.");
}

#[test]
fn a_correction_that_decides_a_match_aborts_its_extra_games() {
    let mut sim = Simulator::new(&tournament(2, "system = \"knockout\""));
    decide(&mut sim, &[(1, "1-0"), (2, "1-0")]);
    assert_eq!(pairs(&sim).len(), 2);
    sim.order("correct t-2 0-1 --reason slip").unwrap();
    assert_eq!((table(&sim).stage, pairs(&sim).len()), (Stage::Over, 0));
    sim.settle().last().unwrap().says("The winner is p1.").says("2-0");
}

#[test]
fn nobody_goes_on_from_a_match_that_both_forfeit() {
    let mut sim = Simulator::new(&tournament(4, "system = \"knockout\"\nmatch_games = 1"));
    decide(&mut sim, &[(1, "0-0")]);
    sim.settle();
    sim.latest("p1").says("neither goes on");
    decide(&mut sim, &[(2, "0-1")]);
    sim.settle().last().unwrap().says("The winner is p3.");

    let mut sim = Simulator::new(&tournament(2, "system = \"knockout\""));
    decide(&mut sim, &[(1, "0-0"), (2, "0-0")]);
    assert!(matches!(table(&sim).winners(), Winners::Players(winners) if winners.is_empty()));
    assert_eq!(table(&sim).stage, Stage::Over);
}

#[test]
fn a_title_names_its_event() {
    let mut sim = Simulator::new(&tournament(3, "system = \"knockout\"\ntitle = \"Winter Cup 2030\""));
    let notice = sim.latest("p1");
    sim.answer("p1", &notice, "Withdraw from winter cup 2030")[0].says("Winter Cup 2030");
    assert!(table(&sim).rows.iter().any(|row| row.has_withdrawn));
}
