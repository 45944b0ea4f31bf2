//! Moves as email players write them: no wrong one is played, and every question has a way on.

use fastrand::Rng;
use lagmail_rules::{Catalog, Game, Rules, Side, Step};

use crate::simulator::{Simulator, kinds, pairing};

const NAMES: [&str; 2] = ["alice", "bob"];

/// The steps played in the game `g`.
fn played(sim: &Simulator) -> Vec<String> {
    let game = sim.game("g");
    game.turns()
        .iter()
        .flat_map(|turn| turn.accepted())
        .map(|judged| judged.step.to_string().replace('-', ""))
        .collect()
}

#[test]
fn each_typed_case_ends_in_a_right_way() {
    for row in include_str!("../../../tests/fixtures/typed.tsv").lines().skip(1) {
        let [name, rules, fen, before, typed, right] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let start = if fen == "-" { String::new() } else { format!("fen = \"{fen}\"") };
        let mut sim = Simulator::new(&(pairing(rules) + &start));
        let before: Vec<&str> = before.split_whitespace().collect();
        for (ply, step) in before.iter().enumerate() {
            sim.reply(NAMES[ply % 2], step);
        }
        sim.reply(NAMES[before.len() % 2], &typed.replace("\\n", "\n"));
        let outcome = match (sim.game("g").ending(), played(&sim).get(before.len())) {
            (Some(ending), _) => ending.score().to_owned(),
            (None, step) => step.cloned().unwrap_or("asked".into()),
        };
        assert!(right.split('|').any(|right| right == outcome), "{name}: {outcome}");
    }
}

/// The ways to write the last of `san`, each with whether it must be read without a question in open play.
fn habits(san: &[String]) -> Vec<(String, bool)> {
    let numbered = |from: usize| {
        let mut score = if from % 2 == 1 { format!("{}... ", from / 2 + 1) } else { String::new() };
        for (ply, word) in san.iter().enumerate().skip(from) {
            score += &if ply % 2 == 0 { format!("\n{}. {word} ", ply / 2 + 1) } else { format!("{word} ") };
        }
        score
    };
    let last = san.len() - 1;
    let own_moves = san.iter().enumerate().filter(|(ply, _)| ply % 2 == last % 2);
    let own_column: String = own_moves.map(|(ply, word)| format!("{}. {word}\n", ply / 2 + 1)).collect();
    vec![
        (numbered(last), true),
        (numbered(last.saturating_sub(1)), true),
        (numbered(last.saturating_sub(4)), true),
        (numbered(0), true),
        (format!("[Event \"Club\"]\n[Round \"1\"]\n\n{} *", numbered(0).replace('\n', "").replace(". ", ".")), true),
        (own_column, false),
    ]
}

#[test]
fn a_repeated_score_never_plays_a_wrong_move() {
    let mut rng = Rng::with_seed(3);
    for phrase in ["chess lag 0", "chess lag 1", "chess lag 2"].repeat(3) {
        let mut sim = Simulator::new(&format!("limits.mails_per_minute = 9999\n{}", pairing(phrase)));
        let mut game = Game::from_start(Rules::from_phrase(phrase, &Catalog::built_in()).unwrap());
        while let Some(mover) = game.mover()
            && game.turns().len() < 40
        {
            // Going to and fro makes old moves legal again, which is when a misread score plays one.
            let earlier: Vec<Step> = game.turns().iter().flat_map(|turn| turn.accepted()).map(|j| j.step).collect();
            let legal = game.legal_steps();
            let again = legal.iter().copied().find(|step| earlier.contains(step));
            let step = match again {
                Some(again) if rng.bool() => again,
                _ => rng.choice(legal).unwrap(),
            };
            game.play(&[step]);
            let (typed, must_be_read) = rng.choice(habits(&game.san())).unwrap();
            let answer = sim.reply(NAMES[mover], &typed).remove(0);
            if played(&sim).len() == earlier.len() {
                assert!(!(must_be_read && phrase == "chess lag 0"), "{typed}\n{}", answer.text());
                sim.reply(NAMES[mover], &step.to_string());
            }
            assert_eq!(played(&sim)[earlier.len()..], [step.to_string().replace('-', "")], "{phrase}: {typed}");
        }
    }
}

#[test]
fn a_pair_with_a_hidden_move_is_asked_about_whatever_that_move_was() {
    let answers = ["Nf3", "d4"].map(|whites| {
        let mut sim = Simulator::new(&pairing("chess"));
        sim.reply("alice", whites);
        let question = sim.reply("bob", "1. Nf3 d5").remove(0);
        question.says("I think that you mean these tries: d7-d5.");
        sim.reply("bob", "confirm")[0].says("d7-d5 accepted");
        question.text()
    });
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn a_motto_is_asked_about_once() {
    let mut sim = Simulator::new(&pairing("chess"));
    let motto = "\n\n1. e4 best by test";
    sim.reply("alice", &format!("d4\nsay: hello{motto}"))[0].says("you mean these tries: d2-d4.");
    let mails = sim.reply("alice", &format!("confirm{motto}"));
    mails[0].says("d2-d4 accepted");
    mails[1].says("> hello\n");
    sim.reply("bob", "d5");
    sim.reply("alice", &format!("c4{motto}"))[0].says("c2-c4 accepted");
    // A slip that was confirmed past is no signature.
    sim.reply("bob", "e7-e55\ne6");
    sim.reply("bob", "confirm");
    assert_eq!(sim.reply("bob", "e7-e55\ne6")[0].kind(), "problem");
}

#[test]
fn a_question_offers_only_moves_that_the_piece_can_make() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.reply("alice", "Nd4")[0].omits("You may mean").omits("\"confirm\"");
    sim.reply("alice", "Nc3-f3")[0].says("You may mean Ng1-f3.");
    sim.reply("alice", "Pf3")[0].says("You may mean Ng1-f3 or f2-f3.");
    sim.reply("alice", "knight to f3")[0].says("you mean these tries: Ng1-f3.");
    sim.reply("alice", "Yes please")[0].says("Ng1-f3 accepted");
    sim.reply("bob", "Sf6")[0].says("you mean these tries: Ng8-f6.");
}

#[test]
fn a_preview_plays_nothing_until_it_is_confirmed() {
    let mut sim = Simulator::new(&pairing("chess"));
    let preview = sim.reply("alice", "preview: Nf3, e4");
    assert_eq!(kinds(&preview), "alice:confirm");
    preview[0].says("I read your tries as: Ng1-f3, e2-e4.");
    sim.reply("alice", "confirm")[0].says("Ng1-f3 accepted");
    let turn = sim.latest("bob");
    sim.reply("bob", "careful on");
    assert_eq!(kinds(&sim.answer("bob", &turn, "I play d5 :)")), "bob:confirm");
    sim.reply("bob", "confirm")[0].says("d7-d5 accepted");
}

#[test]
fn words_beside_a_move_are_asked_about_passed_on_or_said_to_be_left() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.reply("alice", "d4\nI offer a draw")[0].says("I take it that you offer a draw");
    sim.reply("alice", "confirm")[1].says("alice offers a draw");
    let mails = sim.reply("bob", "say: no thanks,\nlet us play on\nd5\n\nBob");
    mails[0].says("d7-d5 accepted").omits("not passed on");
    mails[1].says("> no thanks, let us play on\n");
    let turn = sim.latest("alice");
    sim.reply("alice", "c4\n\nWhat a fine day.")[0].says("other words were not passed on");
    sim.answer("alice", &turn, "e3")[0].says("stands as it was played: c2-c4.");
    sim.reply("bob", "I resign")[0].says("I take it that you resign");
    sim.reply("bob", "confirm")[0].says("Result: 1-0");
}

#[test]
fn yes_accepts_a_draw_but_not_in_answer_to_a_question() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.reply("bob", "draw");
    let preview = sim.reply("alice", "preview: e2-e5").remove(0);
    (0..2).for_each(|_| drop(sim.answer("alice", &preview, "yes")));
    assert_eq!(sim.game("g").ending(), None);
    sim.reply("alice", "board");
    sim.reply("alice", "yes")[0].says("Result: 1/2-1/2");
}

#[test]
fn a_comma_in_a_turn_of_two_moves_is_explained() {
    let mut sim = Simulator::new(&pairing("doublemove"));
    sim.reply("alice", "e4");
    sim.reply("bob", "1... (e7-e5, d7-d5)")[0].says("e7-e5 accepted").says("after a comma comes a fallback");
}

#[test]
fn the_news_of_a_turn_is_what_was_taken_once_that_may_be_known() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.play(&["e4", "d5", "Qg4", "Bc8-g4", "e4-d5"]);
    sim.latest("alice").omits("queen").omits("xd5");
    let turn = sim.reply("bob", "a6").remove(1);
    turn.says("Black played Bc8xg4, taking your queen. Your own e4xd5 on turn 3 took Black's pawn.");
    turn.says("Your captures, as far as you know: pawn. Your losses, as far as you know: queen.");
    assert!(String::from_utf8(turn.raw()).unwrap().contains("Subject: Your move: game g against bob ["));
}

#[test]
fn kriegspiels_umpire_counts_pawn_captures_apart() {
    let mut sim = Simulator::new(&pairing("kriegspiel"));
    sim.play(&["e4", "d5"]);
    let turn = sim.reply("alice", "e4-f5, e4-f5, a2-b3, a1-a5, a3").remove(1);
    turn.says("White was told that a pawn could capture.").says("in vain: 2. Other rejected tries: 1.");
    assert!(sim.game("g").view(Side::White).overheard().is_some_and(|heard| !heard.had_pawn_capture));
}

#[test]
fn a_long_games_html_is_not_clipped() {
    let mut sim = Simulator::new(&format!("limits.mails_per_minute = 9999\n{}", pairing("chess")));
    let mut rng = Rng::with_seed(5);
    let mut game = sim.game("g");
    while let Some(mover) = game.mover()
        && game.turns().len() < 300
    {
        let step = rng.choice(game.legal_steps()).unwrap();
        game.play(&[step]);
        let hopeless: Vec<String> =
            (3..7).flat_map(|rank| ('a'..='h').map(move |f| format!("{f}{rank}-{f}{rank}"))).collect();
        sim.reply(NAMES[mover], &format!("{}, {step}", hopeless.join(", ")));
    }
    sim.reply("alice", "resign");
    let result = sim.sent.iter().rfind(|mail| mail.kind() == "result").unwrap();
    let html = result.part("html");
    assert!(result.text().len() > 50_000 && html.len() < 60_000 && html.contains("left out here"), "{}", html.len());
}

#[test]
fn a_mails_identity_is_what_the_released_stores_hold() {
    let mut sim = Simulator::new("");
    for (number, row) in include_str!("../../../tests/fixtures/identities.tsv").lines().skip(1).enumerate() {
        let [subject, subtype, body, id] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let headers = format!("From: ivo@example.net\nMessage-ID: <{number}@example.net>\nSubject: {subject}");
        let body = body.replace("\\n", "\n");
        sim.take_in(&format!("{headers}\nContent-Type: text/{subtype}; charset=utf-8\n\n{body}\n"), sim.wall, false);
        assert!(sim.db().has(crate::club::tables::SEEN, id).unwrap(), "{row}");
    }
}

#[test]
fn a_no_below_a_word_that_would_end_the_game_holds_it_back() {
    for body in ["abort\nno", "resign\nno"] {
        let mut sim = Simulator::new(&pairing("chess lag 1"));
        sim.reply("alice", body)[0].says("a word that would end the game and \"no\"");
        sim.reply("alice", "e4")[0].says("e2-e4 accepted");
    }
}
