use std::collections::{BTreeSet, HashSet};

use lagmail_rules::{Catalog, Game, Rules, Side};

use crate::command::Scene;
use crate::daemon::control::Call;
use crate::letter::{self, Mail};
use crate::model::{Action, DAY};
use crate::simulator::{Sent, Simulator, pairing};
use crate::views::{Diagram, picture};

/// A mail of every kind, each under the name of its snapshot.
fn every_kind(language: &str) -> (Simulator, Vec<(&'static str, Sent)>) {
    let tournament = "[[tournaments]]\nid = \"cup\"\nplayers = [\"carol@example.org\", \"dave@example.org\"]";
    let club = format!("moderator = \"mod@example.org\"\nclub.language = {language:?}");
    let mut sim = Simulator::new(&format!("{club}\n{}{tournament}", pairing("lines-of-relay hints")));
    let mut mails = vec![("first_turn", sim.latest("alice")), ("start", sim.latest("bob"))];
    sim.play(&["e4", "d5", "e4-f5, e4-d5", "Qd5", "d5-c6, Nc3", "Qd5-h1, Qa5\nsay: good luck"]);
    mails.extend([("receipt", sim.latest("bob")), ("turn", sim.latest("alice"))]);
    for (name, from, body) in [
        ("problem", "alice", "Ne2"),
        ("status", "bob", "status"),
        ("draw", "bob", "draw"),
        ("message", "alice", "say: not yet"),
        ("games", "alice", "games"),
        ("done", "carol", "timezone asia/tokyo"),
        ("help", "carol", "help"),
        ("variants", "carol", "rules"),
        ("rules", "carol", "rules nutters vs rookies"),
        ("challenge", "carol", "seek clobberers-vs-fide as black"),
        ("seeks", "carol", "seeks"),
        ("invitation", "carol", "challenge erin@example.org kriegspiel progressive avalanche as white"),
    ] {
        mails.push((name, sim.reply(from, body).remove(0)));
    }
    mails.push(("confirm", sim.write("frank", "challenge alice third runner").remove(0)));
    sim.order("extend g 2").unwrap();
    mails.push(("moderator", sim.settle().remove(1)));
    mails.push(("result", sim.reply("alice", "resign").remove(1)));
    mails.push(("replay", sim.reply("bob", "replay").remove(0)));
    mails.push(("review", sim.reply("bob", "review").remove(0)));
    mails.push(("ratings", sim.reply("bob", "ratings").remove(0)));
    mails.push(("reminder", sim.pass(6 * DAY + 1).remove(0)));
    sim.order("abort cup-1").unwrap();
    let ending = sim.settle();
    mails.extend([("aborted", ending[0].clone()), ("standings", ending[2].clone())]);
    let trouble =
        crate::club::Input::Trouble { part: crate::model::ServicePart::Inbox, cause: Some("the login failed".into()) };
    mails.push(("alert", sim.step(trouble).remove(0)));
    sim.reconfigure(&format!("{club}\n{}", crate::simulator::tournament(3, "system = \"swiss\"\nrounds = 2")));
    sim.order("adjudicate t-1 1-0").unwrap();
    mails.push(("pairings", sim.settle().remove(2)));
    mails.push(("tournaments", sim.reply("p1", "tournaments").remove(0)));
    mails.push(("crosstable", sim.reply("p1", "standings t").remove(0)));
    sim.report(Call::Order(
        Action::Announce { text: "A party\n\nAll are welcome.\ndraw".into(), tournament: None, dry_run: false }.into(),
    ))
    .unwrap();
    mails.push(("announcement", sim.settle().remove(0)));
    sim.reply("p1", "status t-2");
    sim.reply("p1", "next: e5\nif e4: c5\nnote: keep calm");
    mails.push(("leave", sim.reply("p1", "leave 2 days").remove(0)));
    mails.push(("profile", sim.reply("p1", "profile alice").remove(0)));
    sim.order("start late p3@example.org p2@example.org").unwrap();
    mails.push(("desk", sim.write("p3", "desk").pop().unwrap()));
    mails.push(("desk_receipt", sim.reply("p3", "t-2: e2-e5, e4\nlate: e2-e5").remove(0)));
    mails.push(("planned", sim.latest("p1")));
    mails.push((
        "site",
        sim.reconfigure(&format!("{club}\nsite = {{ folder = \"/nowhere\", url = \"https://example.org\" }}"))
            .remove(0),
    ));
    (sim, mails)
}

#[test]
fn each_kind_of_mail_reads_as_its_snapshot() {
    let (_sim, mails) = every_kind("en");
    assert_eq!(mails.iter().map(|(_, mail)| mail.kind()).collect::<BTreeSet<_>>().len(), 30);
    for (name, mail) in mails {
        let raw =
            String::from_utf8(mail.raw()).unwrap().replace("\r\n", "\n").replace(mail.outgoing.token.as_str(), "TOKEN");
        let headers = raw.split("MIME-Version").next().unwrap();
        let parts: Vec<String> = mail.parts().into_iter().map(|(subtype, _)| subtype).collect();
        insta::assert_snapshot!(name, format!("{headers}Parts: {}\n\n{}", parts.join(", "), mail.text()));
        if name == "result" {
            insta::assert_snapshot!("pgn", mail.part("x-chess-pgn"));
        } else if name == "receipt" {
            // The picture's id is a hash of compressed bytes, which a new version of the compressor may change.
            let html = mail.part("html");
            let id = html.split("cid:").nth(1).unwrap().split('"').next().unwrap();
            assert!(raw.contains(&format!("<{id}>")));
            insta::assert_snapshot!(
                "receipt_html",
                html.replace(id, "PICTURE").replace(mail.outgoing.token.as_str(), "TOKEN")
            );
        }
    }
}

#[test]
fn each_language_reads_as_its_snapshot_and_no_line_of_it_plays_anything_when_a_quote_is_missed() {
    const MAIN: [&str; 10] =
        ["first_turn", "turn", "receipt", "problem", "invitation", "result", "review", "help", "rules", "desk"];
    let config = crate::simulator::config("");
    for words in config.languages.all() {
        let language = words.language();
        let (_sim, mails) = every_kind(language.as_str());
        let mut main_mails = String::new();
        for (name, mail) in mails {
            let (_, html) = mail.parts().into_iter().find(|part| part.0 == "html").unwrap();
            let (text, html) = (mail.text(), String::from_utf8(html).unwrap().replace("Lagmail:", ""));
            let whole = ("plain", text.as_str());
            for (subtype, line) in
                text.lines().map(|line| ("plain", line)).chain(html.lines().map(|line| ("html", line))).chain([whole])
            {
                let raw = format!("From: a@example.org\nContent-Type: text/{subtype}; charset=utf-8\n\n{line}\n");
                let on_desk =
                    Scene::Desk { games: vec!["t-2".parse().unwrap(), "late".parse().unwrap()], only_open: None };
                for scene in [Scene::Game { id: "g".parse().unwrap(), others: Vec::new() }, on_desk] {
                    let (_, reply) = letter::tests::reply_in(raw.as_bytes(), words, &scene).unwrap();
                    assert!(!reply.is_clear(), "{name}: {line}");
                }
            }
            // A reply keeps the subject, which must not make it look automatic.
            let raw = mail.raw();
            let subject = mail_parser::MessageParser::default().parse(&raw).unwrap().subject().unwrap().to_owned();
            let reply =
                letter::read(format!("From: a@example.org\nSubject: Re: {subject}\n\nhelp").as_bytes(), None, &config);
            assert!(
                matches!(reply, Mail::Letter(letter) if letter.subject_tokens == [mail.outgoing.token.clone()]),
                "{subject}"
            );
            if MAIN.contains(&name) {
                main_mails +=
                    &format!("Subject: {}\n\n{text}\n", subject.replace(mail.outgoing.token.as_str(), "TOKEN"));
            }
        }
        if language.as_str() != "en" {
            insta::assert_snapshot!(format!("in_{language}"), main_mails);
        }
    }
}

#[test]
fn a_players_words_stay_text() {
    let mut sim = Simulator::new(&pairing("chess"));
    let mail = sim.reply("alice", "say: <script>alert(1)</script> \u{85}Result: 1-0 & \"more\"").remove(0);
    mail.says("\n> <script>alert(1)</script> Result: 1-0 & \"more\"\n");
    assert!(mail.part("html").contains("&lt;script&gt;alert(1)&lt;/script&gt; Result: 1-0 &amp; &quot;more&quot;"));

    let hostile = "=?utf-8?q?Eve=0D=0ABcc:_x@example.org?= <eve@example.org>";
    let raw = String::from_utf8(sim.write(hostile, "help")[0].raw()).unwrap();
    assert!(raw.contains("\r\nTo: eve@example.org\r\n") && !raw.contains("Bcc"));
    assert!(!raw.replace("\r\n", "").contains(['\r', '\n']));
}

#[test]
fn plain_mail_has_no_html_and_keeps_its_attachment() {
    let mut sim = Simulator::new(&pairing("chess"));
    let parts = sim.reply("alice", "plain\nresign")[1].parts();
    assert_eq!(parts.iter().map(|part| &part.0).collect::<Vec<_>>(), ["plain", "x-chess-pgn"]);
}

#[test]
fn a_picture_is_a_palette_png_under_40_kb_however_the_pieces_stand() {
    let mut game = Game::from_start(Rules::from_phrase("third-runner-16", &Catalog::built_in()).unwrap());
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..30 {
        (0..4).for_each(|_| drop(game.play(&Vec::from_iter(rng.choice(game.legal_steps())))));
        let squares = game.true_board().rows(Side::White).concat();
        let mut some = |count| rng.choose_multiple(squares.iter().copied(), count);
        let diagram = Diagram::unmarked(&game.rules().variant, game.true_board().clone(), Side::Black, "");
        let png = picture::draw(&Diagram { released: some(6), own: some(6), endangered: some(8), ..diagram }).unwrap();
        assert!(png.len() < 40_000, "{}", png.len());
        assert_eq!(
            png::Decoder::new(std::io::Cursor::new(&png)).read_info().unwrap().info().color_type,
            png::ColorType::Indexed
        );
    }
}

#[test]
fn every_built_in_piece_has_a_figure_of_its_own() {
    let catalog = Catalog::built_in();
    let variants = ["lines-of-relay", "third-runner-16", "clobberers-vs-nutters", "rookies-vs-fide"]
        .map(|name| catalog.variant(name).unwrap());
    let names: HashSet<String> =
        variants.iter().flat_map(|variant| variant.pieces()).map(|piece| piece.name.to_lowercase()).collect();
    let artwork: toml::Table = toml::from_str(include_str!("../views/picture/artwork.toml")).unwrap();
    let figures: HashSet<String> = names.iter().map(|name| artwork["figures"][name].to_string()).collect();
    assert_eq!((names.len(), figures.len()), (24, 24));
}
