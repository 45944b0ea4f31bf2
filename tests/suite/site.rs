//! The public site, from the command line and from the daemon.

use std::fs;

use crate::support::{Club, eventually, game};

fn page(club: &Club, path: &str) -> String {
    fs::read_to_string(club.path(path)).unwrap_or_default()
}

#[test]
fn publishing_by_hand_tells_the_members_before_it_names_them() {
    let mut club = Club::on_maildir(&game("chess"));
    club.run("run --once").unwrap();
    assert!(club.run("publish .").unwrap_err().contains("a web server would give away"));
    assert!(club.run("publish www").unwrap().contains("Not named yet: 2 players"));
    assert!(page(&club, "www/games/g.html").contains("a private player") && !club.path("www/players").exists());

    let _daemon = club.start();
    assert!(["alice", "bob"].iter().all(|player| club.expect(player, "site").text.contains("\"private\"")));
    eventually("both to be named", || (!club.run("publish www").unwrap().contains("Not named")).then_some(()));
    assert!(page(&club, "www/games/g.html").contains("alice") && club.path("www/players/bob.html").exists());
    assert!(club.run("publish www").unwrap().starts_with("Wrote 0 of "));
}

#[test]
fn the_daemon_keeps_the_site_current_and_plays_on_when_it_cannot() {
    let site = "club.language = \"de\"\n[site]\nfolder = \"www\"\nurl = \"https://chess.test/\"\n";
    let mut club = Club::on_maildir(&format!("{site}{}", game("chess")));
    fs::write(club.path("www"), "in the way").unwrap();
    assert!(club.run("check").unwrap_err().contains("FAIL  site"));
    assert!(club.run("run --once").unwrap_err().contains("for the site"));
    let _daemon = club.start();
    club.take_turn("alice", "f3");
    eventually("the trouble to show", || club.run("status").unwrap().contains("site: cannot use").then_some(()));

    drop(_daemon);
    fs::remove_file(club.path("www")).unwrap();
    let _daemon = club.start();
    for (player, tries) in [("bob", "e5"), ("alice", "g4"), ("bob", "Dh4")] {
        club.take_turn(player, tries);
    }
    assert!(club.expect("alice", "result").text.contains("https://chess.test/games/g.html"));
    eventually("the result on the site", || page(&club, "www/feed.xml").contains("alice – bob 0-1").then_some(()));
    assert!(
        page(&club, "www/games/g.html").contains("lang=\"de\"") && page(&club, "www/games/g.html").contains("Dd8-h4#")
    );
}
