use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use tempfile::TempDir;

use super::FileCounts;
use crate::model::DAY;
use crate::simulator::{Simulator, kinds, pairing, tournament};

const SITE: &str = "[site]\nfolder = \"/nowhere\"\nurl = \"https://chess.example.org/club\"\n";

/// By path: each file's text, and its inode, which changes when it is written.
type Files = BTreeMap<String, (String, u64)>;

struct Published(TempDir);

fn collect(root: &Path, folder: &Path, files: &mut Files) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            collect(root, &path, files);
        } else {
            let name = path.strip_prefix(root).unwrap().to_str().unwrap().to_owned();
            files.insert(name, (fs::read_to_string(&path).unwrap(), fs::metadata(&path).unwrap().ino()));
        }
    }
}

impl Published {
    fn new() -> Published {
        Published(tempfile::tempdir().unwrap())
    }

    fn update(&self, sim: &Simulator) -> FileCounts {
        super::publish(sim.writer.store.reader(), &sim.writer.config, self.0.path()).unwrap()
    }

    fn files(&self) -> Files {
        let mut files = Files::new();
        collect(self.0.path(), self.0.path(), &mut files);
        files
    }

    fn texts(&self) -> BTreeMap<String, String> {
        self.files().into_iter().map(|(path, (text, _))| (path, text)).collect()
    }

    /// Updates the site, checks it against one made afresh, and returns the paths that were written.
    #[track_caller]
    fn changes(&self, sim: &Simulator) -> String {
        let (before, fresh) = (self.files(), Published::new());
        self.update(sim);
        fresh.update(sim);
        assert!(self.texts() == fresh.texts(), "a page is out of date");
        let is_written =
            |(path, file): &(String, (String, u64))| before.get(path) != Some(file) && !path.starts_with('.');
        self.files().into_iter().filter(is_written).map(|(path, _)| path).collect::<Vec<_>>().join(" ")
    }

    fn page(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    fn mentions(&self, word: &str) -> bool {
        self.texts().iter().any(|(path, text)| path.contains(word) || text.contains(word))
    }
}

#[test]
fn a_running_game_shows_only_what_both_have_been_told() {
    let moves = ["e2-e4", "d7-d5", "Nb1-c3", "Ng8-f6", "a2-a3"];
    for (phrase, shown) in [("open", 5), ("lag 1", 3), ("lag 2", 1), ("lag 3", 0), ("kriegspiel", 0)] {
        let (mut sim, site) = (Simulator::new(&format!("{SITE}{}", pairing(phrase))), Published::new());
        sim.play(&moves.map(|step| format!("h1-h5, {step}")).each_ref().map(String::as_str));
        site.update(&sim);
        let page = site.page("games/g.html");
        assert_eq!(moves.map(|step| page.contains(step)), [0, 1, 2, 3, 4].map(|index| index < shown), "{phrase}");
        assert!(page.contains("Black is to play turn 3") && !page.contains("h1-h5"));
        assert_eq!(page.contains("<svg"), phrase != "kriegspiel");
    }
}

#[test]
fn twin_clubs_give_the_same_bytes_and_the_same_changed_files() {
    let histories = [
        ["e4", "d5", "e4-d5\nsay: gotcha\nnote: won a pawn", "Qd5\nnext: a6", "d5-d5\ndraw"],
        ["e4", "d5", "a1-a5, h3", "e6\nnext: a6", "status"],
    ];
    let [first, second] = histories.map(|mails| {
        let (mut sim, site) = (Simulator::new(&format!("{SITE}{}", pairing("lag 1 hints"))), Published::new());
        let mut seen = Vec::new();
        for (body, from) in mails.into_iter().zip(["alice", "bob"].into_iter().cycle()) {
            sim.skip(body.len() as i64);
            sim.reply(from, body);
            seen.push((site.changes(&sim), site.texts()));
        }
        assert!(["gotcha", "won a pawn", "alice@", "bob@", "a7-a6"].iter().all(|word| !site.mentions(word)));
        assert!(sim.sent.iter().all(|mail| !site.mentions(mail.outgoing.token.as_str())));
        seen
    });
    assert!(first == second);
    assert_eq!(first[3].0, "games.html games/g.html games/g.svg index.html players/alice.html players/bob.html");
    assert_eq!(first[4].0, "");
}

#[test]
fn every_change_reaches_its_pages_and_no_others() {
    let settings = format!("{SITE}{}{}", pairing("lag 1"), tournament(3, "system = \"swiss\"\nrounds = 2"));
    let (mut sim, site) = (Simulator::new(&settings), Published::new());
    site.update(&sim);
    assert_eq!(site.changes(&sim), "");
    let result = sim.play(&["f3", "e5", "g4", "Qh4"]).pop().unwrap();
    result.says("https://chess.example.org/club/games/g.html");
    let expected = "all-games.pgn archive.html club.pgn feed.xml games.html games/g.html games/g.pgn games/g.svg index.html \
        players.html players/alice.html players/bob.html results/1-chess.pgn results/1.html results/1.pgn";
    assert_eq!(site.changes(&sim), expected);
    assert!(site.page("club.pgn").contains("2. g4 Qh4# 0-1") && site.page("players/bob.html").contains("<polyline"));
    for order in [
        "adjudicate t-1 1-0",
        "correct g 1-0 --reason slip",
        "player set bob --name Robert",
        "enter t late@example.org",
        "withdraw t p1",
        "player merge p2 alice",
        "ban p3",
    ] {
        sim.order(order).unwrap();
        sim.settle();
        assert_ne!(site.changes(&sim), "", "{order}");
    }
    assert!(site.texts().iter().all(|(path, text)| path.starts_with('.') || !text.contains("bob")));
    assert!(site.page("players/bob.html").contains("url=../players/robert.html"));
    assert!(site.page("events/t.pgn").contains("[Event \"t\"]"));
    sim.reply("alice", "seek lag 2");
    assert_eq!(site.changes(&sim), "index.html");
    sim.reconfigure(&format!("club.name = \"<b>Knights</b> & ]]>\"\n{settings}"));
    site.changes(&sim);
    assert!(!site.mentions("<b>Knights") && site.page("feed.xml").contains("&lt;b&gt;Knights&lt;/b&gt; &amp; ]]&gt;"));
}

#[test]
fn private_and_forgotten_players_leave_the_site() {
    let players = "players = [\"alice@example.org\", \"carol@example.org\"]";
    let mut sim = Simulator::new(&format!("{SITE}{}[[tournaments]]\nid = \"t\"\n{players}", pairing("lag 1")));
    let site = Published::new();
    sim.latest("bob").says("https://chess.example.org/club/").says("\"private\"");
    sim.order("adjudicate t-1 1-0").unwrap();
    sim.settle();
    site.update(&sim);
    assert!(site.mentions("alice") && site.mentions("games/g.html"));
    sim.reply("alice", "private");
    site.changes(&sim);
    assert!(!site.mentions("alice") && !site.mentions("games/g.html"));
    assert!(site.page("games/t-1.html").contains("a private player") && site.page("club.pgn").contains(" \"?\"]"));
    sim.reply("bob", "resign").pop().unwrap().omits("https://");
    sim.reply("alice", "public");
    site.changes(&sim);
    assert!(site.page("games/g.html").contains("alice"));
    sim.reply("bob", "forget me");
    sim.reply("bob", "confirm");
    site.changes(&sim);
    assert!(!site.mentions("bob") && !site.mentions("former-") && !site.mentions("games/g.html"));
}

#[test]
fn earlier_members_are_told_once_and_appear_only_later() {
    let (mut sim, site) = (Simulator::new(&pairing("lag 1")), Published::new());
    sim.smtp_down = true;
    sim.reconfigure(SITE);
    sim.pass(4 * DAY);
    site.update(&sim);
    assert!(!site.mentions("alice") && site.mentions("games/g.html"));
    sim.smtp_down = false;
    let told = sim.settle();
    assert_eq!(kinds(&told), "alice:site bob:site");
    told[0].says("https://chess.example.org/club/").says("in 3 days");
    sim.reply("bob", "private");
    sim.pass(2 * DAY);
    site.changes(&sim);
    assert!(!site.mentions("alice"));
    sim.pass(DAY + 60);
    site.changes(&sim);
    assert!(site.mentions("players/alice.html") && !site.mentions("bob"));
    assert!(sim.reconfigure(SITE).is_empty());
}

#[test]
fn only_its_own_files_are_replaced_or_removed_and_damaged_ones_are_mended() {
    let (mut sim, site) = (Simulator::new(&format!("{SITE}{}", pairing("lag 1"))), Published::new());
    let path = |name: &str| site.0.path().join(name);
    fs::write(path("index.html"), "mine").unwrap();
    let refusal = super::publish(sim.writer.store.reader(), &sim.writer.config, site.0.path()).err().unwrap();
    assert!(
        refusal.to_string().contains("index.html is not one of lagmail's files") && site.page("index.html") == "mine"
    );

    // The files of the run that failed are known as ours, though the game has left the site since.
    fs::rename(path("index.html"), path("games/notes.html")).unwrap();
    sim.order("abort g").unwrap();
    site.update(&sim);
    assert!(!path("games/g.html").exists() && site.page("games/notes.html") == "mine");

    fs::write(path("style.css"), "").unwrap();
    fs::remove_file(path("rules.html")).unwrap();
    let outside = tempfile::NamedTempFile::new().unwrap();
    fs::write(path(".lagmail-site"), format!("{}- 0 {}\n", site.page(".lagmail-site"), outside.path().display()))
        .unwrap();
    let FileCounts { written, removed, .. } = site.update(&sim);
    assert_eq!((written, removed, outside.path().exists()), (2, 0, true));
}

#[test]
fn nobody_is_named_before_a_mail_has_told_them_their_name() {
    let (mut sim, site) = (Simulator::new(SITE), Published::new());
    sim.smtp_down = true;
    sim.reconfigure(&format!(
        "{SITE}{}{}",
        pairing("lag 1"),
        tournament(2, "starts = 2030-06-01").replace("\"p1@", "\"ursula@")
    ));
    sim.pass(4 * DAY);
    site.changes(&sim);
    assert!(!site.mentions("ursula") && !site.mentions("alice"));
    sim.smtp_down = false;
    sim.settle();
    for name in ["ursula", "alice"] {
        sim.latest(name).says(&format!("Your name there is {name}")).says("\"private\"");
    }
    site.changes(&sim);
    assert!(site.mentions("alice") && !site.mentions("ursula"));
    sim.pass(3 * DAY + 60);
    sim.smtp_down = true;
    sim.order("player set alice --name Queen1").unwrap();
    site.changes(&sim);
    assert!(site.mentions("ursula") && !site.mentions("Queen1"));
    sim.smtp_down = false;
    sim.settle();
    site.changes(&sim);
    assert!(site.mentions("Queen1"));
}

#[test]
fn a_restore_undoes_no_wish() {
    for keeps_folder in [true, false] {
        let settings = format!("{SITE}{}{}", pairing("lag 1"), tournament(2, "").replace("\"p1@", "\"ursula@"));
        let (mut sim, site) = (Simulator::new(&settings), Published::new());
        let backup = sim.backup();
        sim.pass(DAY);
        sim.reply("alice", "private");
        sim.reply("bob", "forget me");
        sim.reply("bob", "confirm");
        let sim = sim.restored(&backup, keeps_folder, &settings);
        site.changes(&sim);
        assert!(!site.mentions("alice") && !site.mentions("bob"));
        // Where the wishes are lost, everybody is told anew.
        assert_eq!(site.mentions("ursula"), keeps_folder);
        assert_eq!(sim.sent.iter().any(|mail| mail.kind() == "site"), !keeps_folder);
        assert!(!keeps_folder || !sim.backup().contains("bob") && sim.sent.iter().all(|mail| mail.to() != "bob"));
    }
}

#[test]
fn a_wish_outlasts_a_merge_and_a_restore() {
    let settings = format!("{SITE}{}{}", pairing("lag 1"), tournament(2, "").replace("\"p1@", "\"ursula@"));
    let (mut sim, site) = (Simulator::new(&settings), Published::new());
    let backup = sim.backup();
    sim.order("player merge ursula bob").unwrap();
    sim.settle();
    sim.reply("alice", "private");
    sim.reply("bob", "forget me");
    sim.reply("bob", "confirm");
    let mut sim = sim.restored(&backup, true, &settings);
    sim.pass(5 * DAY);
    site.changes(&sim);
    assert!(site.mentions("p2") && !site.mentions("alice"));
    assert!(!sim.backup().contains("bob") && !sim.backup().contains("ursula"));
}

#[test]
fn a_swiss_shows_its_round_pairings_bye_and_ratings_and_says_when_it_is_paused() {
    let event = tournament(5, "system = \"swiss\"\nrounds = 3\ntitle = \"Spring Open\"");
    let (mut sim, site) = (Simulator::new(&format!("{SITE}{event}")), Published::new());
    sim.pass(4 * DAY);
    for order in ["adjudicate t-1 1-0", "adjudicate t-2 draw"] {
        sim.order(order).unwrap();
        sim.settle();
    }
    site.changes(&sim);
    let page = site.page("events/t.html");
    for part in ["Round 2 of 3.", "<summary>Round 1</summary>", "1 : 0", "½ : ½", ">bye<", "<b>1500</b>"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(site.page("games.html").contains("Spring Open") && site.page("games.html").contains(" won</b>"));
    sim.order("pause t").unwrap();
    site.changes(&sim);
    assert!(site.page("index.html").contains("Paused"));
}

#[test]
fn a_record_counts_the_games_against_a_private_player() {
    let (mut sim, site) = (Simulator::new(&format!("{SITE}{}", pairing("lag 1"))), Published::new());
    sim.play(&["f3", "e5", "g4", "Qh4"]);
    sim.reply("alice", "private");
    sim.reply("bob", "stop");
    site.changes(&sim);
    let page = site.page("players/bob.html");
    assert!(page.contains("Won 1, drawn 0, lost 0. One of these games is not listed") && page.contains("after 1 game"));
    assert!(!page.contains("Challenge") && !site.mentions("alice"));
    sim.write("carol", "help");
    sim.reply("carol", "profile bob")[0].says("Won 1,").omits("alice");
}

#[test]
fn an_old_address_leads_on_until_the_player_withdraws_from_the_site() {
    let (mut sim, site) = (Simulator::new(&format!("{SITE}{}", pairing("lag 1"))), Published::new());
    sim.order("player set alice --name Queen1").unwrap();
    sim.settle();
    site.changes(&sim);
    assert!(site.page("players/alice.html").contains("url=../players/queen1.html"));
    sim.reply("alice", "private");
    site.changes(&sim);
    assert!(!site.mentions("alice") && !site.mentions("queen1"));
}

#[test]
fn the_clubs_pgn_holds_only_what_any_program_can_load() {
    for (phrase, is_standard) in [("lag 1", true), ("doublemove", false), ("fog", false), ("capablanca", false)] {
        let (mut sim, site) = (Simulator::new(&format!("{SITE}{}", pairing(phrase))), Published::new());
        sim.order("adjudicate g 1-0").unwrap();
        sim.settle();
        site.update(&sim);
        assert_eq!(site.page("club.pgn").contains("[Event"), is_standard, "{phrase}");
        assert!(
            site.page("all-games.pgn").contains("[Event") && site.page("archive.html").contains("results/1.html#20")
        );
    }
}

#[test]
fn a_game_links_to_its_own_ways_and_its_last_step_shows_the_tries_that_were_in_vain() {
    let (mut sim, site) = (Simulator::new(&format!("{SITE}{}", pairing("lag 2 umpire doublemove"))), Published::new());
    sim.play(&["e4", "a8-a1"]);
    sim.order("adjudicate g 1-0").unwrap();
    sim.settle();
    site.update(&sim);
    let page = site.page("games/g.html");
    let links =
        ["longer-lag", "umpire", "doublemove", "fog", "lag-chess"].map(|way| page.contains(&format!("ways/{way}.")));
    assert_eq!(links, [true, true, true, false, false]);
    assert!(page.contains("were rejected: Ra8-a1.") && page.contains("Result: 1-0"));
    let lesson = site.page("ways/lag-chess.html");
    assert!(lesson.contains("Ralph Betza") && lesson.contains("e4-f5 rejected") && lesson.contains("e4-d5 accepted"));
}

#[test]
fn a_new_club_invites_only_those_whom_it_takes() {
    for (settings, is_open) in [("", true), ("club.domains = [\"example.net\"]\n", false)] {
        let (sim, site) = (Simulator::new(&format!("{settings}{SITE}")), Published::new());
        site.update(&sim);
        let page = site.page("index.html");
        assert_eq!((page.contains("you are in"), page.contains("Ask for a place")), (is_open, !is_open));
        assert!(!site.mentions("None.") && page.contains("body=help") == is_open);
    }
}

#[test]
fn the_button_that_asks_for_a_place_reaches_the_moderator_as_it_is() {
    let settings = format!("moderator = \"mod@example.org\"\nclub.domains = [\"example.net\"]\n{SITE}");
    let (mut sim, site) = (Simulator::new(&settings), Published::new());
    site.update(&sim);
    let page = site.page("index.html");
    let body = page.split_once("body=").unwrap().1.split_once('"').unwrap().0;
    sim.write("carol", &percent_encoding::percent_decode_str(body).decode_utf8().unwrap());
    sim.latest("mod").says("I would like to become a member.");
}
