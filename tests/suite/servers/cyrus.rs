//! A game with Debian's Cyrus as the service's mailbox. The players' mailboxes stay with Dovecot.

use std::fs;
use std::net::TcpStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::support::rig::{PASSWORD, Rig, Server, free_port};
use crate::support::{Club, SERVICE, eventually, game};

struct Cyrus {
    master: Child,
    port: u16,
}

impl Cyrus {
    /// Starts it in the rig's folder, and has Postfix deliver the service's mail to it.
    fn start(rig: &mut Rig) -> Cyrus {
        // Installing cyrus-imapd would remove dovecot-imapd, so it is only unpacked.
        rig.shell(
            "apt-get download -qq cyrus-imapd=$(dpkg-query -W -f '${Version}' cyrus-common)
            dpkg -x cyrus-imapd_*.deb package
            install -d -o cyrus -g mail cyrus cyrus/db cyrus/proc cyrus/lock cyrus/socket cyrus/spool",
        );
        let (folder, port) = (rig.shell("printf %s \"$PWD\""), free_port());
        for (name, template) in [
            ("cyrus.conf", include_str!("../../support/cyrus.conf")),
            ("imapd.conf", include_str!("../../support/imapd.conf")),
        ] {
            fs::write(rig.path(name), template.replace("{dir}", &folder).replace("{port}", &port.to_string())).unwrap();
        }
        let mut command = Command::new("/usr/lib/cyrus/bin/master");
        for (option, file) in [("-C", "imapd.conf"), ("-M", "cyrus.conf"), ("-p", "cyrus/master.pid")] {
            command.arg(option).arg(rig.path(file));
        }
        let cyrus = Cyrus { master: command.stdin(Stdio::null()).process_group(0).spawn().unwrap(), port };
        let route = format!("transport_maps = inline:{{ {SERVICE}=lmtp:unix:{folder}/cyrus/socket/lmtp }}");
        rig.start(Server::Postfix, &route);
        cyrus
    }

    /// As a person's mail reader. The first login makes the inbox.
    fn log_in(&self) -> imap::Session<TcpStream> {
        let mut client = imap::Client::new(eventually("Cyrus", || TcpStream::connect(("127.0.0.1", self.port)).ok()));
        client.read_greeting().unwrap();
        client.login("arbiter", PASSWORD).map_err(|(error, _)| error).unwrap()
    }
}

impl Drop for Cyrus {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.master), Signal::KILL);
        let _ = self.master.wait();
    }
}

/// Each subscribed folder, with the number of its mails.
fn subscribed(reader: &mut imap::Session<TcpStream>) -> String {
    let mut folders = Vec::new();
    for folder in reader.lsub(None, Some("*")).unwrap().iter() {
        folders.push(format!("{} {}", folder.name(), reader.examine(folder.name()).unwrap().exists));
    }
    folders.sort();
    folders.join(", ")
}

#[test]
#[ignore = "needs Dovecot, Postfix and cyrus-common, and downloads cyrus-imapd"]
fn long_run_of_a_game_on_cyrus_is_archived_in_subscribed_folders() {
    let mut club = Club::on_servers(Rig::new(), &format!("inbox.poll_seconds = 1\n{}", game("chess")));
    let cyrus = Cyrus::start(club.rig());
    let mut reader = cyrus.log_in();
    let dovecot = format!("port = {}\nsecurity = \"tls\"\nuser = \"{SERVICE}\"", club.rig().ports[1]);
    club.edit_config(&dovecot, &format!("port = {}\nsecurity = \"none\"\nuser = \"arbiter\"", cyrus.port));

    let daemon = club.start();
    club.take_turn("alice", "f3");
    club.take_turn("bob", "e5");
    eventually("the archive", || (subscribed(&mut reader) == "INBOX 0, INBOX.Archive 2").then_some(()));
    assert!(daemon.stop().success());

    let report = club.run("check --round-trip").unwrap();
    assert!(report.contains("moved to INBOX.Archive and INBOX.Set-aside"), "{report}");
    assert_eq!(subscribed(&mut reader), "INBOX 0, INBOX.Archive 2, INBOX.Set-aside 0");

    club.edit_config("inbox.poll", "inbox.archive = \"INBOX.Archive\"\ninbox.poll");
    let _daemon = club.start();
    club.take_turn("alice", "g4");
    club.take_turn("bob", "Qh4");
    assert_eq!(club.expect("alice", "result").field("Result: "), "0-1 (checkmate)");
    let all = "INBOX 0, INBOX.Archive 4, INBOX.Set-aside 0";
    eventually("the archive", || (subscribed(&mut reader) == all).then_some(()));
    club.run("status --check").unwrap();
}
