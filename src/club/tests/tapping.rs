//! What a player on a phone taps: buttons, the link to the board, and the desk's index.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use crate::model::{DAY, HOUR};
use crate::simulator::{Sent, Simulator, kinds, pairing, tournament};

const SITE: &str = "site = { folder = \"/nowhere\", url = \"https://chess.example.org/\" }\n";

/// The subject and the body of the reply that each button opens.
fn buttons(mail: &Sent) -> Vec<(String, String)> {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8().unwrap().replace("\r\n", "\n");
    let mut replies = Vec::new();
    for link in mail.part("html").split("href=\"mailto:chess@example.org?subject=").skip(1) {
        let (subject, body) = link.split('"').next().unwrap().split_once("&amp;body=").unwrap();
        replies.push((decoded(subject), decoded(body)));
    }
    replies
}

fn bodies(mail: &Sent) -> Vec<String> {
    buttons(mail).into_iter().map(|(_, body)| body.trim().to_owned()).collect()
}

/// Sends the reply of the button at that place, as it is but for a phone's signature.
fn tap(sim: &mut Simulator, mail: &Sent, place: usize) -> Vec<Sent> {
    let (subject, body) = buttons(mail).remove(place);
    let raw = sim.compose(mail.to(), &format!("Subject: {subject}"), &format!("{body}\nSent from my iPhone"));
    sim.receive(&raw)
}

fn links(mail: &Sent) -> Vec<String> {
    mail.text().split_whitespace().filter(|word| word.contains("board.html#")).map(String::from).collect()
}

fn payload(link: &str) -> Value {
    serde_json::from_slice(&URL_SAFE_NO_PAD.decode(link.rsplit('.').next().unwrap()).unwrap()).unwrap()
}

fn two_games(settings: &str) -> Simulator {
    let second = pairing("third-runner lag 2 3 days").replace("\"g\"", "\"game-2\"").replace("bob", "carol");
    Simulator::new(&format!("{settings}{}{second}", pairing("chess lag 1")))
}

#[test]
fn from_the_challenge_to_the_rematch_each_answer_is_a_button_in_each_language() {
    for language in ["en", "de", "es", "fr", "ru"] {
        let mut sim = Simulator::new(&format!("club.language = {language:?}"));
        let question = sim.write("alice", "challenge bob@example.org as white").remove(0);
        tap(&mut sim, &question, 0);
        let invitation = sim.latest("bob");
        assert_eq!(buttons(&invitation).len(), 2);
        tap(&mut sim, &invitation, 0);
        let preview = sim.reply("alice", "preview: e4").remove(0);
        assert_eq!(kinds(&tap(&mut sim, &preview, 0)), "alice:receipt bob:turn");
        sim.reply("bob", "resign");
        let result = sim.latest("bob");
        let answers = [0, 1, 2].map(|place| kinds(&tap(&mut sim, &result, place)));
        assert_eq!(answers, ["bob:replay", "bob:review", "alice:invitation bob:challenge"], "{language}");
    }
}

#[test]
fn an_open_tournament_has_a_button_to_join() {
    let mut sim = Simulator::new(&tournament(2, "starts = 2031-01-01"));
    let list = sim.write("alice", "tournaments").remove(0);
    assert_eq!(bodies(&list), ["join t"]);
    tap(&mut sim, &list, 0)[0].says("you are entered in t");
    assert!(bodies(&sim.reply("alice", "tournaments")[0]).is_empty());
}

#[test]
fn no_button_ends_a_game() {
    let mut sim = Simulator::new(&pairing("chess"));
    assert_eq!(bodies(&sim.reply("alice", "draw")[0]), ["decline"]);
    for body in ["I resign", "preview\nresign", "forget me", "I accept the draw"] {
        let question = sim.reply("bob", body).remove(0);
        assert!(bodies(&question).is_empty(), "{body}: {}", question.text());
        question.says("\"confirm\"");
    }
}

#[test]
fn a_desks_button_has_a_line_for_each_game_and_an_untouched_one_plays_nothing() {
    let mut sim = two_games("");
    let desk = sim.write("alice", "desk").remove(0);
    let (subject, body) = buttons(&desk).remove(0);
    assert_eq!(body, "game-2: \ng: \n");
    tap(&mut sim, &desk, 0)[0].says("I found no move");
    // A client may lose the line breaks.
    for (typed, turns) in [(body.replace('\n', "") + "e4", 1), (body.replace("\ng: ", "\ng: e4"), 2)] {
        let raw = sim.compose("alice", &format!("Subject: {subject}"), &typed);
        sim.receive(&raw);
        assert_eq!((sim.game("g").turns().len(), sim.game("game-2").turns()[0].tries.len()), (turns, 0), "{typed}");
    }
}

#[test]
fn a_question_on_a_desk_has_a_button_for_its_own_game() {
    let mut sim = two_games("");
    sim.write("alice", "desk");
    let answer = sim.reply("alice", "preview\ng: e4\ngame-2: e3").remove(0);
    let place = bodies(&answer).iter().position(|body| body == "g: confirm").unwrap();
    tap(&mut sim, &answer, place);
    assert_eq!(["g", "game-2"].map(|id| sim.game(id).turns().len()), [2, 1]);
}

#[test]
fn a_desk_starts_with_its_index_and_keeps_a_message_until_the_move() {
    let mut sim = two_games("");
    let first = sim.sent.iter().find(|mail| mail.to() == "alice" && mail.text().contains("game g ")).unwrap().clone();
    sim.answer("alice", &first, "e4");
    sim.reply("bob", "d5");
    sim.play(&["e4-d5", "Qd8-d5\nsay: take that"]);
    sim.pass(DAY + 2 * HOUR);
    for _ in 0..2 {
        let desk = sim.write("alice", "desk").remove(0);
        desk.says("* game-2 · carol: third-runner lag 2 · your first move · 46 hours left\n");
        desk.says("* g · bob: chess lag 1 · last known: 1... d7-d5 · a message · 5 days left\n");
        desk.says("The rules are chess lag 1. The latest moves: 1... d7-d5, 2. e4xd5, 2... hidden.")
            .omits("game game-2");
        assert_eq!(desk.text().matches("> take that").count(), 1);
    }
    sim.reply("alice", "g: Nc3");
    sim.reply("bob", "Qa5");
    sim.write("alice", "desk")[0].omits("take that").omits("a message");
}

#[test]
fn with_a_site_each_game_on_turn_links_to_the_board_with_its_view_and_the_mails_token() {
    assert!(links(&two_games("").latest("alice")).is_empty());
    let mut sim = two_games(SITE);
    let desk = sim.write("alice", "desk").remove(0);
    let [runner, chess] = &links(&desk)[..] else { panic!("{}", desk.text()) };
    assert!(chess.starts_with(&format!("https://chess.example.org/board.html#1.{}.", desk.outgoing.token)));
    assert!(desk.part("html").contains(&format!("href=\"{chess}\"")));
    assert_eq!((&payload(runner)["label"], &payload(chess)["label"]), (&json!("game-2"), &json!("g")));

    assert!(links(&sim.reply("alice", "g: e4")[0]).is_empty());
    let blacks = payload(&links(&sim.latest("bob"))[0]);
    assert_eq!((&blacks["rows"][6], &blacks["label"]), (&json!("PPPPPPPP"), &Value::Null));
    assert!(blacks["likely"].as_array().unwrap().contains(&json!("g8f6h6")), "{blacks}");
}

#[test]
fn a_link_on_8_files_stays_under_2000_characters() {
    let most_moves = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1";
    for (rules, fen) in
        [("chess hints", format!("fen = {most_moves:?}")), ("clobberers-vs-nutters hints", String::new())]
    {
        let id = "g".repeat(24);
        let game = pairing(rules).replace("\"g\"", &format!("{id:?}"));
        let mut sim = Simulator::new(&format!("club.language = \"ru\"\n{SITE}{game}{fen}"));
        if fen.is_empty() {
            sim.play(&["e4", "d5", "e4-d5"]);
        }
        let all: Vec<String> = sim.sent.iter().flat_map(links).collect();
        assert!(
            !all.is_empty() && all.iter().all(|link| link.len() < 2000 && payload(link)["likely"] != json!([])),
            "{all:?}"
        );
    }
}

#[test]
fn a_direct_answer_is_auto_replied_and_what_the_opponent_causes_is_not_even_by_a_plan() {
    let is_reply =
        |mail: &Sent| String::from_utf8(mail.raw()).unwrap().contains("\r\nAuto-Submitted: auto-replied\r\n");
    let mut sim = Simulator::new(&pairing("chess lag 1"));
    assert!(is_reply(&sim.write("carol", "help")[0]));
    sim.reply("bob", "next: e5");
    let mails = sim.reply("alice", "e4");
    assert_eq!(kinds(&mails), "alice:receipt bob:receipt alice:turn");
    assert_eq!(mails.iter().map(is_reply).collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn the_question_and_the_first_notice_name_the_computers_level() {
    let mut sim = Simulator::new("");
    sim.write("alice", "challenge computer as white")[0].says("The computer plays at level 2 of 3.");
    sim.reply("alice", "confirm")[0].says("The computer plays at level 2 of 3.");
    sim.reply("alice", "challenge computer level 1 as white")[0].says("level 1 of 3");
}
