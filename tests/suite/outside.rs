//! Our work in the eyes of other programs, and what only root can try. Each module is named for what it needs.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::maildir::play_to_the_end;
use crate::support::{BINARY, Club, game, output};

fn project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

mod chromium {
    use super::*;

    /// The page once its scripts have run.
    fn in_browser(page: &Path) -> String {
        let mut browser = Command::new("chromium");
        browser.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]);
        browser.args(["--disable-background-networking", "--disable-component-update"]);
        browser.args(["--allow-file-access-from-files", "--virtual-time-budget=60000", "--dump-dom"]);
        browser.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        browser.arg(format!("--user-data-dir={}", page.with_file_name("browser").display())).arg(page);
        output(&mut browser).unwrap()
    }

    fn count_files(folder: &Path) -> usize {
        crate::support::files(folder).iter().map(|path| if path.is_dir() { count_files(path) } else { 1 }).sum()
    }

    #[test]
    #[ignore = "needs chromium"]
    fn every_file_of_the_sample_site_is_reached_by_links_and_fits_a_phone() {
        let folder = tempfile::tempdir().unwrap();
        let (site, crawler) = (folder.path().join("site"), folder.path().join("crawler.html"));
        output(Command::new(BINARY).args(["demo", "--site"]).arg(&site)).unwrap();
        fs::copy(project("tests/support/crawler.html"), &crawler).unwrap();
        // Nothing links to the manifest, or to the games of the tournament that has none.
        let (seen, linked) = (in_browser(&crawler), count_files(&site) - 2);
        assert!(seen.contains(&format!("Reached {linked} files. Faults: none.")), "{linked}: {seen}");
    }

    #[test]
    #[ignore = "needs chromium"]
    fn a_move_of_the_sites_replay_has_an_address_and_keys_work_wherever_one_has_clicked() {
        let (folder, mut phone) = (tempfile::tempdir().unwrap(), crate::support::phone::Phone::new());
        output(Command::new(BINARY).args(["demo", "--site"]).arg(folder.path())).unwrap();
        let present = "[...document.querySelectorAll('.moves label')]
            .findIndex(label => getComputedStyle(label).color == 'rgb(0, 0, 0)') + 1 + location.hash";
        phone.open(&folder.path().join("games/winter-1.html"), "#3");
        assert_eq!(phone.evaluate(present), "3#3");
        phone.evaluate("document.querySelectorAll('.moves label')[4].id = 'fifth'");
        phone.tap("fifth");
        phone.press("ArrowRight ArrowRight ArrowLeft");
        assert_eq!(phone.evaluate(present), "6#6");
        phone.reload();
        assert_eq!(phone.evaluate(present), "6#6");
        phone.press("End");
        let is_in_sight = "(list => (label => label.bottom <= list.bottom && label.top >= list.top)
            ([...document.querySelectorAll('.moves label')].pop().getBoundingClientRect()))
            (document.querySelector('.moves').getBoundingClientRect())";
        assert_eq!(phone.evaluate(is_in_sight), true);
        assert_eq!(phone.evaluate("document.querySelector('.result').offsetHeight > 0"), true);
        phone.press("Home");
        phone.evaluate("document.querySelector('.buttons button').focus()");
        phone.press("Tab Tab Enter Enter Tab Tab Enter");
        assert_eq!(phone.evaluate(present), "2#2");
        let turn = "getComputedStyle(document.querySelector(':checked + section .truth svg')).rotate";
        assert_eq!(phone.evaluate(turn), "180deg");
        assert_eq!(phone.errors, [""; 0]);
    }

    /// Clicks as a reader would, and notes what is then visible. The page itself has no script.
    const READER: &str = "<script>
        const shown = () => [...document.querySelectorAll('section')].filter(section => section.offsetHeight > 0);
        const notes = [];
        for (const button of [null, 'Next', 'Next', 'Back', 'End', 'Start']) {
            [...shown()[0].querySelectorAll('label')].find(label => label.textContent == button)?.click();
            const boards = [...shown()[0].querySelectorAll('svg')].filter(svg => svg.getBBox().width > 0);
            const kinds = new Set(boards.map(svg => svg.getAttribute('aria-label'))).size;
            notes.push(`${shown().length} ${shown()[0].querySelector('.story b').textContent} ${boards.length}/${kinds}`);
        }
        document.body.textContent = notes.join('; ');
    </script>";

    #[test]
    #[ignore = "needs chromium"]
    fn the_replay_steps_through_the_game_without_a_script() {
        let mut club = Club::on_maildir(&game("lag 2"));
        let _daemon = club.start();
        [("alice", "f3"), ("bob", "e5"), ("alice", "g4"), ("bob", "Qh4")]
            .iter()
            .for_each(|(player, tries)| drop(club.take_turn(player, tries)));
        let result = club.expect("alice", "result");
        club.reply(&result, "replay");
        let page = club.expect("alice", "replay").attachment(".html");
        assert!(!page.contains("<script") && !page.contains("http"));
        fs::write(club.path("replay.html"), page + READER).unwrap();

        let seen = in_browser(&club.path("replay.html"));
        let expected =
            "1 The start 3/1; 1 1. f2-f3 3/2; 1 1... e7-e5 3/3; 1 1. f2-f3 3/2; 1 2... Qd8-h4# 3/3; 1 The start 3/1";
        assert!(seen.contains(expected), "{}", seen.rsplit("<body>").next().unwrap());
    }
}

mod python_chess {
    use super::*;

    #[test]
    #[ignore = "needs python-chess"]
    fn an_orthodox_game_loads_and_reaches_our_position() {
        let script = "import chess.pgn, re, sys
game = chess.pgn.read_game(open(sys.argv[1]))
assert not game.errors and 'd5-d5' in str(game.next()) and game.headers['Lag'] == '1'
ours = re.sub(r'(?s)\\[.*\\]|\\{.*?\\}|\\d+\\.+', '', open(sys.argv[1]).read()).split()[:-1]
assert [node.san() for node in game.mainline()] == ours
print(game.end().board().board_fen())";
        for (seed, phrase) in [(1, "chess"), (2, "fide-vs-fide")] {
            let mut club = Club::on_maildir(&game(phrase));
            let _daemon = club.start();
            let pgn = play_to_the_end(&mut club, phrase, seed).attachment(".pgn");
            fs::write(club.path("game.pgn"), pgn).unwrap();
            let position = output(Command::new("python3").args(["-c", script]).arg(club.path("game.pgn"))).unwrap();
            assert!(club.run("show g").unwrap().ends_with(&position));
        }
    }
}

mod sjaakii {
    use lagmail_rules::Catalog;

    use super::*;

    #[test]
    #[ignore = "needs sjaakii"]
    fn the_example_army_counts_as_it_does_there() {
        let example = project("config/cavaliers.toml");
        let file: toml::Table = toml::from_str(&fs::read_to_string(&example).unwrap()).unwrap();
        let mut catalog = Catalog::built_in();
        catalog.add_army("cavaliers", file["armies"]["cavaliers"].clone().try_into().unwrap()).unwrap();
        let variant = catalog.variant("cavaliers-vs-fide").unwrap();
        let (theirs, _) = crate::support::sjaakii::perft(&variant, &["e1-g1 with h1", "e1-c1 with a1"], 5);
        let ours = output(Command::new(BINARY).args(["perft", "cavaliers-vs-fide", "5", "--config"]).arg(example));
        assert_eq!(ours.unwrap(), format!("{theirs}\n"));
    }
}

mod strace {
    use super::*;

    #[test]
    #[ignore = "needs strace"]
    fn the_store_is_synced_before_a_mail_is_put_away_or_answered() {
        let mut club = Club::on_maildir(&game("chess"));
        club.run("run --once").unwrap();
        let turn = club.expect("alice", "turn");
        club.reply(&turn, "e2-e4");
        let mut traced = Command::new("strace");
        traced.args(["-f", "-y", "-e", "trace=fsync,openat,rename,renameat,renameat2", "-o"]).arg(club.path("trace"));
        output(traced.args([BINARY, "run", "--once", "--config"]).arg(club.path("lagmail.toml"))).unwrap();
        let trace = fs::read_to_string(club.path("trace")).unwrap();
        let after_reading: Vec<&str> =
            trace.lines().skip_while(|call| !(call.contains("openat(") && call.contains("/in/new/"))).collect();
        let first = |name: &str, path: &str| {
            after_reading.iter().position(|call| call.contains(name) && call.contains(path)).unwrap()
        };
        let synced = first("fsync(", "/state/db/db>");
        assert!(synced < first("rename", "/in/cur/") && synced < first("rename", "/out/new/"));
    }
}

mod systemd {
    use super::*;

    #[test]
    #[ignore = "needs systemd-analyze"]
    fn the_units_verify_and_are_hardened() {
        let folder = tempfile::tempdir().unwrap();
        let units = ["lagmail.service", "lagmail-backup.service", "lagmail-backup.timer"].map(|name| {
            let text = fs::read_to_string(project("deploy").join(name)).unwrap();
            fs::write(folder.path().join(name), text.replace("/usr/bin/lagmail", BINARY)).unwrap();
            folder.path().join(name)
        });
        let verified = Command::new("systemd-analyze")
            .args(["verify", "--recursive-errors=no", "--man=no"])
            .args(&units)
            .output()
            .unwrap();
        assert!(
            verified.status.success() && !String::from_utf8_lossy(&verified.stderr).contains("lagmail"),
            "{verified:?}"
        );
        for unit in &units[..2] {
            output(Command::new("systemd-analyze").args(["security", "--offline=true", "--threshold=15"]).arg(unit))
                .unwrap();
        }
    }
}

mod root {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    use super::*;
    use crate::support::files;

    #[test]
    #[ignore = "needs root"]
    fn the_site_is_written_through_a_group_and_readable_by_all_as_under_the_packaged_unit() {
        const SITE_GROUP: u32 = 61200;
        let club = Club::on_maildir(&format!("[site]\nfolder = \"www\"\n{}", game("chess")));
        let program = club.path("lagmail");
        fs::copy(BINARY, &program).unwrap();
        fs::create_dir(club.path("www")).unwrap();
        chown(club.path("www"), Some(0), Some(SITE_GROUP)).unwrap();
        fs::set_permissions(club.path("www"), fs::Permissions::from_mode(0o2775)).unwrap();
        // systemd may give the service another user at any start.
        for (user, order) in [(61234, "status"), (61235, "adjudicate g 1-0")] {
            let script = format!(
                "chown {user} . && chown -Rf {user} state in out; umask 077
                setpriv --reuid {user} --regid {user} --groups {SITE_GROUP} sh -c './lagmail {order} && ./lagmail run --once'"
            );
            output(Command::new("sh").args(["-c", &script]).current_dir(club.folder.path())).unwrap();
        }
        assert!(fs::read_to_string(club.path("www/games/g.html")).unwrap().contains("1-0"));
        for path in [files(&club.path("www")), files(&club.path("www/games"))].concat() {
            let wanted = if path.is_dir() { 0o005 } else { 0o004 };
            assert_eq!(fs::metadata(&path).unwrap().mode() & 0o007, wanted, "{path:?}");
        }
    }

    #[test]
    #[ignore = "needs root"]
    fn a_command_by_root_leaves_no_file_that_the_service_cannot_use() {
        const SERVICE_USER: u32 = 61234;
        let club = Club::on_maildir(&game("chess"));
        club.run("run --once").unwrap();
        club.run("backup saved").unwrap();
        ["state", "in", "out"].iter().for_each(|name| fs::remove_dir_all(club.path(name)).unwrap());
        chown(club.folder.path(), Some(SERVICE_USER), Some(SERVICE_USER)).unwrap();
        for words in ["restore saved", "pause g", "check", "run --once"] {
            club.run(words).unwrap();
            let all = ["state", "state/db", "in", "out"].map(|name| files(&club.path(name))).concat();
            assert!(
                all.len() > 5 && all.iter().all(|path| fs::metadata(path).unwrap().uid() == SERVICE_USER),
                "{words}"
            );
        }
    }
}

mod mount {
    use super::*;

    /// A small disk of its own, which is unmounted when the test ends.
    struct Disk(std::path::PathBuf);

    impl Drop for Disk {
        fn drop(&mut self) {
            let _ = Command::new("umount").arg("--lazy").arg(&self.0).status();
        }
    }

    #[test]
    #[ignore = "needs the right to mount"]
    fn a_disk_that_is_really_full_loses_nothing() {
        const STRANGERS: usize = 800;
        let limits = "limits.free_megabytes = 0\nlimits.all_strangers_per_day = 9999";
        let mut club = Club::on_maildir(&format!("state_dir = \"disk/state\"\n{limits}\n{}", game("chess")));
        fs::create_dir(club.path("disk")).unwrap();
        output(Command::new("mount").args(["-t", "tmpfs", "-o", "size=8m", "none"]).arg(club.path("disk"))).unwrap();
        let _disk = Disk(club.path("disk"));
        let mut daemon = club.start();
        let turn = club.expect("alice", "turn");
        club.expect("bob", "start");
        assert!(fs::write(club.path("disk/filler"), vec![1; 9 << 20]).is_err());
        // sled's file has room to spare, which these use up.
        for number in 0..STRANGERS {
            club.send(&crate::support::compose(&format!("guest{number}"), "Subject: games", ""));
        }
        club.reply(&turn, "e2-e4");
        assert!(!crate::support::eventually("the daemon to give up", || daemon.0.try_wait().unwrap()).success());
        assert!(club.log().contains("No space left on device"));
        club.collect();
        assert!(club.unread.iter().all(|mail| mail.kind == "games"));

        fs::remove_file(club.path("disk/filler")).unwrap();
        club.run("run --once").unwrap();
        assert_eq!(club.expect("alice", "receipt").verdicts(), "e2-e4 accepted");
        club.expect("bob", "turn");
        let answered: std::collections::HashSet<_> = club.unread.iter().map(|mail| &mail.to).collect();
        assert_eq!(answered.len(), STRANGERS);
    }
}
