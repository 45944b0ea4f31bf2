//! The board to tap, in a browser that is as narrow as a phone, with the links of real mails.

mod chromium {
    use base64::Engine;
    use base64::engine::general_purpose::URL_SAFE_NO_PAD;
    use percent_encoding::percent_decode_str;

    use crate::support::phone::Phone;
    use crate::support::{Club, Mail, SERVICE, compose, eventually, game};

    const SITE: &str = "site = { folder = \"site\", url = \"https://chess.example.org/\" }\n";

    fn open(phone: &mut Phone, club: &Club, link: &str) {
        let page = club.path("site/board.html");
        eventually("the site", || page.exists().then_some(()));
        phone.open(&page, link);
    }

    fn open_link_in(phone: &mut Phone, club: &Club, mail: &Mail) {
        open(phone, club, mail.text.split_whitespace().find(|word| word.contains("board.html#")).unwrap());
        assert_eq!(phone.evaluate("document.documentElement.scrollWidth"), 360);
    }

    /// Sends the reply that the page's button opens.
    fn send(phone: &mut Phone, club: &mut Club, player: &str) {
        let link = phone.read("send", "href");
        let fields = link.strip_prefix(&format!("mailto:{SERVICE}?subject=")).unwrap();
        let [subject, body] = <[&str; 2]>::from(fields.split_once("&body=").unwrap())
            .map(|field| percent_decode_str(field).decode_utf8().unwrap().replace("\r\n", "\n"));
        club.send(&compose(player, &format!("Subject: {subject}\nContent-Type: text/plain; charset=utf-8"), &body));
    }

    #[test]
    #[ignore = "needs chromium"]
    fn betzas_fourth_move_is_tapped_and_gets_his_verdicts() {
        let (mut club, mut phone) = (Club::on_maildir(&format!("{SITE}{}", game("chess lag 1 hints"))), Phone::new());
        let _daemon = club.start();
        for (player, tries) in ["alice", "bob"].into_iter().cycle().zip(["e4", "d5", "e4-d5", "Qd5", "Nc3", "Qa5"]) {
            club.take_turn(player, tries);
        }
        let turn = club.expect("alice", "turn");
        open_link_in(&mut phone, &club, &turn);
        assert_eq!(phone.read("d5", "ariaLabel"), "d5, queen, Black, the latest move made known");
        assert!(phone.read("notes", "textContent").contains("may already be taken"));

        phone.tap("a1 a2 h2 h4 c1 d2 f1 g2 remove-1 up-2 g2 f3");
        phone.drag("a2", "b3");
        phone.tap("c2");
        assert_eq!(phone.read("d3", "className"), "free");
        phone.press("ArrowUp ArrowRight Enter");
        assert_eq!(phone.read("arrows", "textContent"), "123456");
        send(&mut phone, &mut club, "alice");
        let receipt = club.expect("alice", "receipt");
        let his = "Ra1-a2 rejected, Bf1-g2 rejected, Bc1-d2 rejected, g2-f3 rejected, a2-b3 rejected, c2-d3 rejected";
        assert_eq!(receipt.verdicts(), his);

        open_link_in(&mut phone, &club, &receipt);
        phone.tap("pawn-captures f1 b5");
        send(&mut phone, &mut club, "alice");
        assert!(club.expect("alice", "receipt").verdicts().ends_with("h2-g3 rejected, Bf1-b5 accepted"));
        assert!(phone.requests.iter().all(|url| url.ends_with("/site/board.html")), "{:?}", phone.requests);
        assert!(phone.errors.is_empty(), "{:?}", phone.errors);
    }

    #[test]
    #[ignore = "needs chromium"]
    fn a_desks_link_takes_castling_a_promotion_and_a_push_in_russian() {
        let fen = "fen = \"8/1P4pp/6k1/8/8/8/P7/4K2R w K - 0 2\"";
        let settings = format!("club.language = \"ru\"\n{SITE}{}{fen}", game("chess lag 1 doublemove avalanche"));
        let (mut club, mut phone) = (Club::on_maildir(&settings), Phone::new());
        let _daemon = club.start();
        let turn = club.expect("alice", "turn");
        club.reply(&turn, "desk");
        let desk = club.expect("alice", "desk");
        open_link_in(&mut phone, &club, &desk);
        phone.tap("e1 g1 step-1");
        assert_eq!(phone.read("f1", "ariaLabel"), "f1, ладья, белые");
        phone.tap("b7 b8 choice-1 step-2 g7 g6 h7");
        assert!(phone.read("h6", "className").contains("likely"));
        phone.tap("h6");
        send(&mut phone, &mut club, "alice");
        let answer = club.expect("alice", "receipt");
        for verdict in ["Ke1-g1 accepted", "b7-b8=N accepted", "g7-g6 rejected"] {
            assert!(answer.text.contains(verdict), "{}", answer.text);
        }
    }

    #[test]
    #[ignore = "needs chromium"]
    fn sixteen_files_fit_and_an_old_link_works_and_a_damaged_or_hostile_one_does_no_harm() {
        let (mut club, mut phone) = (Club::on_maildir(&format!("{SITE}{}", game("third-runner-16"))), Phone::new());
        let _daemon = club.start();
        let turn = club.expect("alice", "turn");
        open_link_in(&mut phone, &club, &turn);
        phone.tap("p2 p3");
        send(&mut phone, &mut club, "alice");
        assert_eq!(club.expect("alice", "receipt").verdicts(), "p2-p3 accepted");

        // A link of version 1, as people have it in their mail. The file is never written anew.
        let first_version = include_str!("../fixtures/board-link-v1.json");
        let link = |json: &str| format!("#1.token.{}", URL_SAFE_NO_PAD.encode(json));
        open(&mut phone, &club, &(link(first_version) + ")."));
        phone.tap("g1 f3 recaptures");
        assert_eq!(phone.read("reply", "value"), "13: recaptures, g1-f3");
        assert!(!phone.read("list", "textContent").contains("not seem possible"));
        phone.tap("g1 g5");
        assert!(phone.read("list", "textContent").contains("g1-g5On this board it does not seem possible"));

        let markup = "<img src=x onerror=alert(1)>&cc=eve@example.org";
        open(&mut phone, &club, &link(&first_version.replace("game 13", markup)));
        phone.tap("g1 f3");
        assert!(phone.read("title", "textContent").starts_with(markup) && !phone.read("send", "href").contains("&cc"));
        let whole = link(first_version);
        let with_command = link(&first_version.replace("\"13\"", "\"13: resign\\n13\""));
        for damaged in [whole.split_at(whole.len() - 30).0, &with_command, "#", "#1..bnVsbA"] {
            open(&mut phone, &club, damaged);
            assert!(phone.read("broken", "innerText").contains("link"), "{damaged}");
            assert_eq!(phone.read("play", "hidden"), "true");
        }
        assert!(phone.errors.is_empty(), "{:?}", phone.errors);
    }
}
