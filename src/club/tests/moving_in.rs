//! Full names, imports, and all that the club holds about a person.

use encoding_rs::UTF_8;

use crate::club::{Input, Response};
use crate::command_line::Export;
use crate::daemon::control::Call;
use crate::import::{games, members};
use crate::model::GameRefusal::{OtherResult, WentOnHere};
use crate::model::{Action, DAY, Effect, GameTaken};
use crate::simulator::{Simulator, kinds, pairing};

const LIST: &str = "E-Mail;Name;Elo;Language\ninfo@example.org;José García;1850;es\nivan@example.org;Иван Петров;;\n\
                    x@example.org;O'Neil, Pat;2100;\n";

fn import_members(sim: &mut Simulator, file: &str, welcome: bool, dry_run: bool) -> Result<String, String> {
    let rows = members::read(file.as_bytes(), UTF_8).unwrap().rows;
    sim.report(Call::Order(Action::ImportMembers { rows, welcome, dry_run }.into()))
}

fn import_games(sim: &mut Simulator, file: &str) -> Vec<GameTaken> {
    let config = sim.writer.config.clone();
    let games = games::read(file.as_bytes(), UTF_8, &config).map(|entry| entry.unwrap().game.unwrap()).collect();
    match sim.submit(Input::Order(Action::ImportGames { games, is_logged: false, dry_run: false }.into())) {
        Response::Obeyed(Ok(Effect::GamesImported(taken))) => taken,
        _ => panic!("refused"),
    }
}

fn score(white: &str, black: &str, moves: &str) -> String {
    format!("[Event \"Cup\"]\n[Date \"2009.05.??\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n")
}

fn records(sim: &Simulator) -> Vec<String> {
    sim.backup().lines().filter(|line| line.contains('\t')).map(String::from).collect()
}

fn all_pgn(sim: &mut Simulator) -> String {
    sim.export(Call::Export(Export::Pgn(Default::default())))
}

#[test]
fn a_list_makes_members_in_silence_and_can_be_run_again() {
    let closed = "club.members = [\"zoe@example.org\"]\nsite.folder = \"/nowhere\"";
    let mut sim = Simulator::new(closed);
    let before = records(&sim);
    assert!(import_members(&mut sim, LIST, true, true).unwrap().contains("would add 3 members"));
    assert_eq!(records(&sim), before);
    assert!(import_members(&mut sim, LIST, false, false).unwrap().contains("added 3 members"));
    assert_eq!(kinds(&sim.reconfigure(closed)), "");
    let listing = sim.order("players").unwrap();
    for words in ["jose info@example.org", "José García", "pat  x@example.org", "ivan ivan@", "zoe  zoe@example.org"]
    {
        assert!(listing.contains(words), "{listing}");
    }
    assert_eq!(sim.order("ratings").unwrap().matches("1850   200       0").count(), 2);

    sim.request("ivan", "full name Ваня Петров");
    sim.order("player forget pat").unwrap();
    sim.settle();
    let again = import_members(&mut sim, LIST, true, false).unwrap();
    assert!(again.contains("row 3: ivan keeps their full name") && again.contains("row 4: left out"), "{again}");
    let welcomes = sim.settle();
    assert_eq!(kinds(&welcomes), "info:help ivan:help");
    welcomes[0].says("Los demás te ven como José García y escriben jose");
    import_members(&mut sim, LIST, true, false).unwrap();
    assert!(sim.settle().is_empty());

    let announcement = Action::Announce { text: "Hello".into(), tournament: None, dry_run: true };
    assert!(sim.report(Call::Order(announcement.into())).unwrap().ends_with(": ivan, jose, zoe"));
    sim.reply("ivan", "challenge garcia josé lag 2")[0].says("Ваня Петров").says("lag 2");
}

#[test]
fn one_bad_row_changes_nothing() {
    let mut sim = Simulator::new("");
    let before = records(&sim);
    let file = format!("{LIST}b@example.org;Jose Garcia;;\nc@example.org;Cy;;Klingon");
    let refusal = import_members(&mut sim, &file, true, false).unwrap_err();
    assert!(refusal.contains("row 5: the name \"Jose Garcia\"") && refusal.contains("row 6: the club has no language"));
    assert_eq!(records(&sim), before);
}

#[test]
fn an_imported_rating_survives_a_correction_and_is_not_reset_by_a_second_run() {
    let mut sim = Simulator::new(&pairing("chess lag 1"));
    let file = "mail,elo\nalice@example.org,2000\nbob@example.org,2000";
    import_members(&mut sim, file, false, false).unwrap();
    sim.play(&["e4", "e5", "resign"]);
    sim.order("correct g draw --reason agreed").unwrap();
    import_members(&mut sim, &file.replace("2000", "1200"), false, false).unwrap();
    let ratings = sim.order("ratings").unwrap();
    assert_eq!(
        ratings.lines().filter(|row| row.starts_with("hidden") && row.contains(" 2000 ")).count(),
        2,
        "{ratings}"
    );
}

#[test]
fn nobody_can_pass_for_another_and_a_name_stays_text() {
    let mut sim = Simulator::new(&pairing("chess lag 1"));
    sim.reply("alice", "full name Ada Lovelace")[0].says("others now see you as Ada Lovelace");
    for name in [
        "lovelace, ADA",
        "Аdа Lovelace",
        "Ada LoveIace",
        "Ada\u{202e} Lovelacé",
        "aIice",
        "The Moderator",
        "A private player",
    ] {
        sim.request("bob", &format!("full name {name}"))[0].says("looks too much like another");
        sim.pass(DAY);
    }
    for name in ["e2-e4 accepted", "Result: 1-0", "a@example.org"] {
        sim.reply("bob", &format!("full name {name}"))[0].says("cannot be a full name");
    }
    sim.reply("bob", "name ada-lovelace")[0].says("looks too much like another");

    sim.reply("bob", "full name Bo <b>\"\\ & 李");
    sim.order("adjudicate g 1-0").unwrap();
    let result = sim.settle().remove(0);
    assert!(result.part("html").contains("Bo &lt;b&gt;&quot;\\ &amp; 李"));
    assert!(result.part("x-chess-pgn").contains("[White \"Ada Lovelace\"]\n[Black \"Bo <b>\\\"\\\\ & 李\"]"));
    sim.order("player set bob --name Иван").unwrap();
    sim.order("player forget alice").unwrap();
    sim.settle();
    assert!(!sim.backup().contains("Ada Lovelace"));
    assert!(all_pgn(&mut sim).contains("[Black \"Иван\"]"));
}

#[test]
fn finished_games_are_archived_once_and_an_unfinished_one_goes_on() {
    let mut sim = Simulator::new("");
    let finished = score("García, José", "Capablanca", "1. f3 e5 2. g4 Qh4# 0-1");
    assert!(matches!(&import_games(&mut sim, &finished)[..], [GameTaken::Archived(names)] if names.len() == 2));
    import_members(&mut sim, LIST, false, false).unwrap();
    let ratings = sim.order("ratings").unwrap();
    let file =
        [finished, score("ivan", "Pat O'Neil", "1. e4 e5 2. Nf3 *"), score("ivan", "Capablanca", "1. e4 *")].concat();
    let taken = import_games(&mut sim, &file);
    assert!(matches!(taken[..], [GameTaken::Known, GameTaken::GoesOn(_), GameTaken::Refused(_)]), "{taken:?}");
    assert_eq!(kinds(&sim.settle()), "x:turn ivan:start");
    sim.reply("x", "Nc6")[1].says("Position: r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R");

    let pgn = all_pgn(&mut sim);
    assert!(pgn.contains("[Date \"2009.05.??\"]") && pgn.contains("[White \"José García\"]\n[Black \"Capablanca\"]"));
    let later_export = score("ivan", "Pat O'Neil", "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0");
    let corrected = score("García, José", "Capablanca", "1. f3 e5 2. g4 Qh4# 0-1");
    sim.order("correct import-1 draw --reason agreed").unwrap();
    let taken = import_games(&mut sim, &[pgn, later_export, corrected].concat());
    assert!(matches!(
        taken[..],
        [GameTaken::Known, GameTaken::Refused(WentOnHere(_)), GameTaken::Refused(OtherResult(_))]
    ));
    assert_eq!(sim.order("ratings").unwrap(), ratings);

    let backup = sim.backup();
    let mut sim = sim.restored(&backup, true, "");
    assert!(all_pgn(&mut sim).contains("Capablanca"));
    sim.order("player forget Capablanca").unwrap();
    let mut sim = sim.restored(&backup, true, "");
    assert!(!sim.backup().contains("Capablanca"));
    sim.order("verify").unwrap();
}

#[test]
fn undated_games_that_begin_alike_are_all_taken() {
    let mut sim = Simulator::new(&pairing("chess"));
    let file = ["1. e4 e5 *", "1. e4 e5 2. Nf3 1-0", "1. e4 e5 2. f4 0-1"].map(|moves| score("alice", "bob", moves));
    let file = file.concat().replace("2009.05", "????.??");
    assert!(import_games(&mut sim, &file).iter().all(GameTaken::is_new));
    assert_eq!(import_games(&mut sim, &file), vec![GameTaken::Known; 3]);
}

#[test]
fn a_member_and_a_name_in_the_archive_are_never_taken_for_each_other() {
    let mut sim = Simulator::new(&pairing("chess"));
    import_games(&mut sim, &score("Kasparov, Garry", "Tal", "1. e4 1-0"));
    sim.reply("alice", "full name Garry Kasparov")[0].says("The archive has games under that name");
    sim.reply("alice", "name Tal");
    assert!(sim.order("player forget Tal").unwrap_err().contains("you can call outsider-4"));
    assert_eq!(sim.order("player forget outsider-4").unwrap(), "the name Tal is erased from the archive");

    sim.reply("bob", "full name Bob Byrne");
    sim.order("player forget bob").unwrap();
    import_games(&mut sim, &score("Byrne, Bob", "Kasparov, Garry", "1. d4 1-0"));
    assert!(!all_pgn(&mut sim).contains("Byrne"));
}

#[test]
fn our_own_games_come_back_whole_in_another_club() {
    for (rules, mails) in [
        ("chess lag 1 3 days", &["e4", "e7-e4, d5", "e4-f5, e4-d5", "resign"][..]),
        ("third-runner doublemove avalanche lag 1", &["e2-e3 then e7-e6", "f7-f6 then a7-a6 then a2-a3", "resign"]),
        ("kriegspiel", &["f3", "e5", "g4", "Qd8-h4"]),
    ] {
        let mut sim = Simulator::new(&pairing(rules));
        sim.play(mails);
        let pgn = all_pgn(&mut sim);
        assert_eq!(import_games(&mut sim, &pgn), [GameTaken::Known]);
        let mut other = Simulator::new("");
        import_games(&mut other, &pgn);
        assert_eq!(all_pgn(&mut other).replace("import-1", "g"), pgn);
    }
}

#[test]
fn an_export_hides_what_a_running_game_hides() {
    let exports = |whites_mails: &[&str]| {
        let mut sim = Simulator::new(&pairing("chess lag 1"));
        let turn = sim.latest("alice");
        for mail in whites_mails {
            sim.answer("alice", &turn, mail);
        }
        let by_moderator = sim.export(Call::Export(Export::Player("alice".into())));
        let [alices, bobs] = ["alice", "bob"].map(|who| sim.write(who, "my data").remove(0).part("json"));
        (by_moderator, bobs, alices)
    };
    let (plain, tangled) = (exports(&["e4"]), exports(&["a1-a5", "help", "status", "d4\n\nnote: gambit\nnext: c4"]));
    assert_eq!(plain.0, tangled.0);
    assert_eq!(plain.1, tangled.1);
    for words in ["alice@example.org", "(Ra1-a5) d2-d4", "gambit"] {
        assert!(tangled.2.contains(words), "{}", tangled.2);
    }
    assert!(!tangled.2.contains("bob@"));
}

#[test]
fn a_paused_player_loses_no_time_in_any_game_and_the_opponent_does() {
    let mut sim = Simulator::new(&pairing("chess lag 1 2 days"));
    sim.order("pause --player alice").unwrap();
    sim.order("start h alice@example.org carol@example.org").unwrap();
    sim.order("start i carol@example.org alice@example.org").unwrap();
    sim.pass(10 * DAY);
    assert_eq!(["g", "h", "i"].map(|id| sim.game(id).ending().is_some()), [false, false, true]);
    sim.order("resume --player alice").unwrap();
    sim.pass(DAY);
    assert!(sim.game("g").ending().is_none());
    sim.pass(2 * DAY);
    assert!(sim.game("g").ending().is_some());
}
