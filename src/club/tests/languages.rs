use lagmail_rules::{Catalog, Game, Letters, Rules, Side};

use crate::simulator::{Sent, Simulator, kinds, pairing};

fn language_of(mail: &Sent) -> String {
    let raw = String::from_utf8(mail.raw()).unwrap();
    raw.lines().find_map(|line| line.strip_prefix("Content-Language: ")).unwrap().to_owned()
}

/// The receipt's English verdicts, or the question.
fn outcome(rules: &str, fen: &str, setting: &str, typed: &str) -> String {
    let start = if fen.is_empty() { String::new() } else { format!("fen = \"{fen} w - - 0 1\"") };
    let mut sim = Simulator::new(&format!("{}{start}", pairing(rules)));
    let turn = sim.latest("alice");
    sim.reply("alice", setting);
    let text = sim.answer("alice", &turn, typed).remove(0).text();
    let verdicts = text.lines().filter_map(|line| line.split_once(" accepted")).map(|(step, _)| step);
    let played = verdicts.collect::<Vec<_>>().join(" ");
    assert_eq!(played.is_empty(), sim.game("g").steps_made(Side::White) == 0);
    if played.is_empty() { "asked".to_owned() } else { played }
}

#[test]
fn moves_are_read_in_the_players_letters_and_a_letter_for_two_pieces_is_asked_about() {
    let (king_and_rook, promotion) = ("4k3/8/8/8/8/8/8/4K2R", "7k/P7/8/8/8/8/8/K7");
    let (king_and_knight, bishop_and_apprentice) = ("4k3/8/8/8/8/8/P7/4K1N1", "4k3/8/8/8/8/8/4L3/2B1K3");
    for (rules, fen, setting, typed, expected) in [
        ("chess", "", "language de", "Sf3", "Ng1-f3"),
        ("chess", "", "language de", "Nf3", "Ng1-f3"),
        ("chess", "", "language de", "1. Sg1-f3!", "Ng1-f3"),
        ("chess", "", "language de\nnotation en", "Sf3", "asked"),
        ("chess", "", "notation en\nlanguage de", "Sf3", "asked"),
        ("chess", "", "notation Dutch", "Pf3", "Ng1-f3"),
        ("chess", "", "notation nl", "Pe4", "asked"),
        ("chess", "", "notation polski", "Sc3", "Nb1-c3"),
        ("chess", "", "notation português", "Cf3", "Ng1-f3"),
        ("chess", "", "language Español", "c4", "c2-c4"),
        ("chess", king_and_rook, "language fr", "Rf1", "asked"),
        ("chess", king_and_rook, "language French", "Rd1", "asked"),
        ("chess", king_and_rook, "language fr", "Re2", "Ke1-e2"),
        ("chess", king_and_rook, "language fr", "Re1-f1", "Ke1-f1"),
        ("chess", king_and_rook, "language fr", "Tf1", "Rh1-f1"),
        ("chess", king_and_rook, "notation it", "Rh5", "Rh1-h5"),
        ("chess", promotion, "language de", "a8=D", "a7-a8=Q"),
        ("chess", promotion, "language fr", "a8C", "a7-a8=N"),
        ("chess", promotion, "language ru", "а8=Ф", "a7-a8=Q"),
        ("chess", promotion, "language ru", "a8К", "a7-a8=N"),
        ("chess", king_and_knight, "language ru", "Ке2", "Ng1-e2"),
        ("chess", king_and_knight, "language ru", "Кре2", "Ke1-e2"),
        ("chess", king_and_knight, "language ru", "Кp:e2", "Ke1-e2"),
        ("chess", king_and_knight, "language ru", "Ke2", "asked"),
        ("chess", king_and_knight, "language en", "Ке2", "asked"),
        ("chess", king_and_rook, "language русский", "Лh4", "Rh1-h4"),
        ("chess", "", "language ru", "С4", "c2-c4"),
        ("chess", "", "language en", "Жf3", "asked"),
        ("third-runner-16", "", "language de", "Sd3", "Nc1-d3"),
        ("third-runner-16", "", "language de", "Sg1-c3", "Sg1-c3"),
        ("third-runner-16", "8k7/16/16/16/16/16/16/1N4S1K7", "language de", "Sc3", "asked"),
        ("lines-of-relay", bishop_and_apprentice, "language de", "Ld2", "asked"),
        ("lines-of-relay", bishop_and_apprentice, "language de", "Lh6", "Bc1-h6"),
        ("doublemove", "", "language de", "Sf6 oder Sf3", "asked"),
        ("avalanche", "", "language de", "Sg1-g3 oder Sf3 dann a6", "Ng1-f3 a7-a6"),
    ] {
        assert_eq!(outcome(rules, fen, setting, typed), expected, "{rules}, {setting}: {typed}");
    }
}

#[test]
fn no_move_in_any_notation_is_read_as_another() {
    let (languages, mut rng) = (crate::words::Languages::built_in(), fastrand::Rng::with_seed(5));
    let (mut read, mut asked) = (0, 0);
    for code in languages.notation_choices() {
        let letters: Letters = languages.notation(&code).unwrap();
        for phrase in ["open", "lines-of-relay open", "third-runner-16 open", "clobberers-vs-fide open"] {
            let mut game = Game::from_start(Rules::from_phrase(phrase, &Catalog::built_in()).unwrap());
            while let Some(step) = rng.choice(game.legal_steps())
                && game.turns().len() < 60
            {
                let view = game.view(game.mover().unwrap());
                game.play(&[step]);
                let word = letters.write(&game.san().pop().unwrap());
                let mut written = lagmail_rules::Written::parse(&word, true).unwrap();
                letters.read(&mut written);
                match view.resolve(&[written]) {
                    Ok(steps) => assert_eq!(steps, [step], "{code}, {phrase}: {word}"),
                    Err(_) => asked += 1,
                }
                read += 1;
            }
        }
    }
    assert!(read > 2000 && asked < read / 20, "{asked} of {read}");
}

#[test]
fn opponents_each_get_their_own_language_and_letters_and_programs_the_same_lines() {
    let mut sim = Simulator::new(&pairing("open"));
    sim.reply("alice", "language de")[0].says("K D T L S").says("aufgeben");
    sim.reply("bob", "language Russian");
    sim.write("alice", "status g");
    let mails = sim.reply("alice", "Sg1-g3, Sf3");
    assert_eq!(mails.iter().map(language_of).collect::<Vec<_>>(), ["de", "ru"]);
    mails[0]
        .says("\nNg1-g3 rejected (Sg1-g3 abgelehnt)\nNg1-f3 accepted (Sg1-f3 angenommen)\n")
        .says("| T S L D K L . T |");
    mails[1].says("Кg1-f3").says("\nPosition: rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R\n");
    sim.reply("bob", "Кс6");
    sim.reply("alice", "1. Sf3 Sc6 2. Sc3\nif Sf6: Tg1");
    sim.reply("bob", "Кf6");
    let result = sim.reply("bob", "сдаюсь").remove(0);
    result.says("\nResult: 1-0 (Aufgabe)\n").says("Th1-g1");
    assert!(result.part("x-chess-pgn").contains("1... Nc6 2. Nc3 Nf6 3. Rg1 1-0"));
}

#[test]
fn a_question_in_other_letters_is_confirmed_and_a_doubtful_condition_refused() {
    let mut sim = Simulator::new(&format!("club.language = \"fr\"\n{}", pairing("open")));
    sim.play(&["h4", "a6"]);
    sim.reply("alice", "tour en h3")[0].says("Th1-h3");
    sim.reply("alice", "confirm")[0].says("Rh1-h3 accepted");
    assert_eq!(kinds(&sim.reply("alice", "if Ra7: e4")), "alice:problem");
    assert_eq!(kinds(&sim.reply("alice", "if Ta7: e4")), "alice:done");
}

#[test]
fn command_words_count_for_anyone_whose_mail_is_in_the_language() {
    let mut sim = Simulator::new(&format!("club.language = \"de\"\n{}", pairing("lag 1")));
    assert_eq!(kinds(&sim.write("carol", "hilfe")), "carol:help");
    let raw = sim.compose("dave", "Content-Language: fr", "aide");
    assert_eq!(kinds(&sim.receive(&raw)), "dave:help");
    assert_eq!(kinds(&sim.reply("alice", "sprache es")), "alice:done");
    sim.write("alice", "status g");
    assert_eq!(kinds(&sim.reply("alice", "aufgeben")), "alice:problem");
    sim.reply("alice", "e4\n¿Tablas?")[0].says("> ¿Tablas?");
    let mails = sim.reply("alice", "Sí\n\ndecir: una cosa o dos, y luego tablas");
    mails[1].says("> una cosa o dos, y luego tablas").says("Remis");
    assert_eq!(kinds(&sim.write("alice", "Ayuda")), "alice:help");
    let raw = sim.compose("alice", "Subject: retar ordenador", "");
    assert_eq!(kinds(&sim.receive(&raw)), "alice:confirm");
    assert_eq!(sim.reply("alice", "confirmar").len(), 1 + usize::from(sim.game("1").turns().len() > 1));
    sim.write("alice", "mesa");
    sim.reply("alice", "1: ¡Me rindo!");
    assert!(sim.game("1").ending().is_some());
}

#[test]
fn a_strangers_first_answer_follows_their_client_and_says_how_to_switch() {
    let mut sim = Simulator::new("club.language = \"es\"\nclub.domains = [\"example.org\"]");
    for (from, header, expected) in [
        ("anna", "Content-Language: de-DE", "de"),
        ("boris", "Accept-Language: ja, en;q=0.5, ru-RU;q=0.8", "ru"),
        ("chen", "Content-Language: zh\nAccept-Language: fr", "fr"),
        ("dana", "Content-Language: tlh", "es"),
    ] {
        let raw = sim.compose(from, header, "Hello");
        let welcome = sim.receive(&raw).remove(0);
        assert_eq!(language_of(welcome.says("language").says("en (English)")), expected);
    }
    let raw = sim.compose("eve@example.net", "Content-Language: fr", "help");
    assert_eq!(language_of(&sim.receive(&raw)[0]), "fr");
    // Nobody can change a member's language by a forged mail.
    sim.reply("anna", "help");
    let raw = sim.compose("anna", "Content-Language: ru", "help");
    assert_eq!(language_of(&sim.receive(&raw)[0]), "de");
    sim.reply("anna", "language klingon")[0].says("ru (Русский)");
}

#[test]
fn a_subject_does_not_capitalise_a_move() {
    for language in ["de", "fr", "es", "ru", "en"] {
        let mut sim = Simulator::new(&format!("club.language = {language:?}\n{}", pairing("open")));
        sim.play(&["d2-d5", "status", "d2-d4"]);
        for mail in &sim.sent {
            let raw = mail.raw();
            let subject = mail_parser::MessageParser::default().parse(&raw).unwrap().subject().unwrap().to_owned();
            assert!(!subject.contains("D2-") && !mail.text().contains("D2-"), "{subject}");
        }
    }
}
