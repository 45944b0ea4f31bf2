use super::*;
use crate::letter::tests::{html, reply_in, text};
use crate::model::{Bound, Problem};
use crate::words::{Languages, Words};

#[test]
fn a_list_can_be_typed_in_many_ways() {
    for body in [
        "e4-f5, e4-d5",
        "e4-f5;e4-d5.",
        "e4-f5 e4-d5",
        "e4-f5 or e4-d5",
        "e4-f5,\nor e4-d5",
        "1. e4-f5\n2. e4-d5",
        "1) e4-f5 2) e4-d5",
        "- e4-f5\n- e4-d5",
        "• e4-f5\n• e4-d5",
        "4. e4-f5, e4-d5",
        "4. (e4-f5, e4-d5)",
        "try e4-f5, e4-d5 ;-)",
        "4. ... e4-f5, e4-d5 🙂",
        "4...e4-f5, e4-d5",
        "4… e4-f5\n\n\ne4-d5",
        "e4 - f5, e4 to d5",
        "E4 – f5\nE4—d5",
        "ｅ４－ｆ５、ｅ４－ｄ５",
        "е4-f5, е4-d5",
        "*e4-f5*, e4→d5",
        "\te4-f5 \n e4-d5\t",
        "e4-f5\re4-d5",
        "e4-f5 e4-d5\n—\nh2-h3",
        "Hi Una,\n\ne4-f5, e4-d5\n\nBest,\nIvo\nRoom H3",
        "e4-f5\ne4-d5\nGet Outlook for iOS<https://aka.ms/o0ukef>",
    ] {
        assert_eq!(text(body), "e4-f5 e4-d5", "{body:?}");
    }
}

#[test]
fn steps_are_parted_by_then() {
    assert_eq!(text("e2-e4, e2-e3 then d2-d4"), "e2-e4 e2-e3 | d2-d4");
    assert_eq!(text("Promote to knight\nNf3 x d4\nThen\na7-a6"), "promote n | nf3xd4 | a7-a6");
    assert_eq!(text("Nf3, push a6"), "nf3 | a6");
    assert!(text("e2-e4 then").contains("needs a list"));
}

#[test]
fn an_unreadable_try_is_never_skipped() {
    for (body, quoted) in [
        ("e4-f55\ne4-d5", "e4-f55"),
        ("e4-f5, e99-d5", "e99-d5"),
        ("e4-f5\nNf33", "Nf33"),
        ("knight to f3\ne4-d5", "knight to f3"),
        ("First try: e4-f5\ne4-d5", "First try: e4-f5"),
        ("Pawn from e4 to f5 please\ne4-d5", "Pawn from e4 to f5 please"),
        ("castle\ne4-d5", "castle"),
        ("e4-f5 if legal\ne4-d5", "e4-f5 if legal"),
        ("(Nf3?) d4", "(Nf3?)"),
    ] {
        assert_eq!(text(body), format!("doubt: {quoted}"));
    }
}

#[test]
fn a_command_is_a_whole_line_under_the_same_doubt() {
    assert_eq!(text("RESIGN.\n\nThanks for the game"), "Resign");
    assert_eq!(text("e4\nDraw\nSay: good luck"), "e4 | Draw | Say(\"good luck\")");
    assert_eq!(text("There is no way in the whole wide world that I am ever going to\nresign"), "doubt: resign");
    assert_eq!(text("I do not think that I will resign today"), "nothing");
    assert_eq!(text("d6\nthanks\nsay: hm\nNf33, Nc6"), "d6 | Say(\"hm\")");
    assert_eq!(text("say: one\ntwo\n```\n\nIvo"), "Say(\"one two\")");
    assert_eq!(text("resing"), "doubt: resing");
    assert!(["resign\ndraw", "accept\ndecline"].iter().all(|body| text(body).contains("The mail holds both")));
    let wrapped = text("challenge una@example.org<mailto:una@example.org> doublemove lag 2 3 days per\nmove as white");
    assert!(
        wrapped.contains("\"una@example.org\", phrase: \"doublemove lag 2 3 days per move as white\""),
        "{wrapped}"
    );
}

#[test]
fn moves_are_read_as_other_countries_and_programs_write_them() {
    for (body, read) in [
        ("Cf3 ! ; e4 ?", "cf3 e4"),
        ("Кф3, д4, Кбд7, х2-х4, Кхе5, дхе5, Ф2-ф4, Ф1д4, е8Ф", "кf3 d4 кbd7 h2-h4 кxe5 dxe5 f2-f4 ф1d4 e8ф"),
        ("1. e4 {[%clk 71:59:00]} $1", "e4"),
        ("e4 {a long\ncomment} d4", "e4 d4"),
        ("castle kingside, long castling", "o-o o-o-o"),
        ("e4 \u{fffc}", "e4"),
        ("ф:е5", "doubt: ф:е5"),
    ] {
        assert_eq!(text(body), read);
    }
}

#[test]
fn the_end_of_an_html_block_is_neither_a_wrap_nor_a_blank_line() {
    let long = "say: Thanks for the game last week, I enjoyed it very much indeed";
    assert!(text(&format!("{long}\ne4")).starts_with("doubt"));
    assert!(html(&format!("<div>{long}</div><div>e4</div>")).starts_with("e4 | Say"));
    assert_eq!(
        html("<div>say: Hi.</div><div>All well?</div><div><br></div><div>It is secret.</div>"),
        "Say(\"Hi. All well?\")"
    );
    assert_eq!(
        html("<p class=MsoNormal>say: Hi.<p class=MsoNormal>&nbsp;<p class=MsoNormal>It is secret."),
        "Say(\"Hi.\")"
    );
}

fn refusal(body: &str, scene: &Scene) -> Option<Problem> {
    let (_, reply) = reply_in(format!("From: a@example.org\n\n{body}").as_bytes(), Words::english(), scene).unwrap();
    reply.main.err().map(|complaint| complaint.problem)
}

#[test]
fn limits_are_counted_for_the_whole_mail_and_before_a_plan_is_expanded() {
    let desk = Scene::Desk { games: (1..=25).map(Into::into).collect(), only_open: None };
    let each = |line: &str| (1..=25).map(|id| format!("{id}: {line}\n")).collect::<String>();
    let plan = |alternatives| format!("if {}: {}", vec!["e5"; alternatives].join(" or "), vec!["Nf3"; 100].join(", "));
    assert_eq!(refusal(&each(&"e4, ".repeat(20)), &desk), None);
    assert_eq!(refusal(&each(&"e4, ".repeat(21)), &desk), Some(Problem::OverLimit(500, Bound::Tries)));
    assert_eq!(refusal(&(each("say: hi") + &each("draw") + &each("note: hm") + &each("help")), &desk), None);
    assert_eq!(refusal(&each("replay"), &desk), Some(Problem::OverLimit(10, Bound::Commands)));
    assert_eq!(refusal(&each(&plan(2)), &desk), Some(Problem::PlansTooLarge(5000)));
    assert_eq!(refusal(&"a\n\n".repeat(20_001), &desk), Some(Problem::TooManyLines(20_000)));
    assert_eq!(refusal(&plan(40), &Scene::Club), None);
    assert_eq!(refusal(&plan(41), &Scene::Club), Some(Problem::OverLimit(40, Bound::PlanLines)));
    let tree: String = (1..20).map(|turn| format!("{turn}...e5 or d5 or c5 {}.a3 ", turn + 1)).collect();
    assert_eq!(refusal(&format!("if {tree}"), &Scene::Club), Some(Problem::OverLimit(40, Bound::PlanLines)));
    assert!(text(&plan(100_000)).contains("limit of 40 lines in a plan"));
}

#[test]
fn each_languages_examples_are_read_as_their_commands_and_each_command_is_in_the_guide() {
    let guide = include_str!("../../docs/playing.md");
    for usage in USAGE {
        let keyword = usage.word.name().replace('-', " ");
        assert!([" ", "`", ":"].iter().any(|end| guide.contains(&format!("| `{keyword}{end}"))), "{keyword}");
        let kind = |words: &Words, line: &str| match words.grammar(500).shape(line) {
            Shape::Command(command) => format!("{command:?}").split(['"', '{']).next().unwrap().to_owned(),
            Shape::Plan(opening) => {
                format!("{:?}", words.grammar(500).plan(opening.word, opening.rest).unwrap().size())
            }
            Shape::Text(word, _) => format!("{word:?}"),
            Shape::Preview(tries) => format!("{}", words.grammar(500).moves(tries).unwrap().len()),
            Shape::Answer(answer) => format!("{answer:?}"),
            Shape::Moves(_) | Shape::Prose => panic!("{line} is no command"),
        };
        let english = Words::english().example(usage);
        for words in Languages::built_in().all() {
            for line in [words.example(usage), words.example(usage).to_uppercase(), english.clone()] {
                assert_eq!(kind(words, &line), kind(Words::english(), &english), "{line}");
            }
        }
    }
}

#[test]
fn no_word_stands_for_two_commands() {
    for words in Languages::built_in().all() {
        for usage in USAGE {
            for phrase in words.phrases(usage.word) {
                let grammar = words.grammar(500);
                let commands = grammar.vocabulary.meanings(&phrase).iter().filter(|&&word| Usage::of(word).is_some());
                assert_eq!(commands.count(), 1, "{}: {phrase}", words.language());
            }
        }
    }
}

#[test]
fn a_slip_gets_a_suggestion_and_only_a_plain_one_a_reading() {
    let grammar = Words::english().grammar(500);
    let slip = |line| sentence::Sentence::new(&grammar, line).slip().map(|slip| (slip.word, slip.meant.is_some()));
    for (line, word, has_reading) in [
        ("resgin", Word::Resign, true),
        ("I resign", Word::Resign, true),
        ("I will never resign!", Word::Resign, false),
        ("Do you resign", Word::Resign, false),
        ("resign?", Word::Resign, false),
        ("draw?", Word::Draw, true),
        ("That was no easy draw", Word::Draw, false),
        ("Do not abort", Word::Abort, false),
        ("chalenge bob lag 2", Word::Challenge, true),
        ("leave tomorrow", Word::Leave, false),
    ] {
        assert_eq!(slip(line), Some((word, has_reading)), "{line}");
    }
    for line in ["Hello there", "Sent from my iPhone", "Thanks"] {
        assert_eq!(slip(line), None);
    }
}
