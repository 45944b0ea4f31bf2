//! TLS, passwords and OAuth, as `lagmail check` and the daemon meet them.

use std::fs;

use crate::support::rig::{PASSWORD, Rig, Server};
use crate::support::{Club, game, output};

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn check_passes_over_tls_and_starttls_and_names_each_fault() {
    let mut club = Club::on_servers(Rig::new(), "");
    let [imap, imaps, smtp, smtps] = club.rig().ports.map(|port| format!("port = {port}\n"));
    assert!(
        club.run("check --round-trip").unwrap().contains("ok    round trip: a mail to arbiter@chess.test came back")
    );
    assert_eq!(club.rig().count(""), 0);
    club.edit_config(&imaps, &imap);
    club.edit_config(&smtps, &smtp);
    assert_eq!(club.run("check").unwrap_err().matches("TLS failed; check `security` and `port`").count(), 2);
    club.edit_config("\"tls\"", "\"starttls\"");
    club.run("check --round-trip").unwrap();

    for (from, to, advice) in [
        ("ca_file", "# ca_file", "set `ca_file`"),
        ("user = \"arbiter", "user = \"nobody", "the login failed; check `user` and `password_file`"),
        ("\"password\"", "\"missing\"", "password_file: cannot read"),
    ] {
        club.edit_config(from, to);
        let report = club.run("check").unwrap_err();
        assert_eq!(report.matches(advice).count(), 2, "{report}");
        club.edit_config(to, from);
    }
    club.rig().stop(Server::Postfix);
    assert!(club.run("check").unwrap_err().contains("FAIL  smtp: cannot reach 127.0.0.1"));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_password_comes_from_the_environment_or_a_systemd_credential() {
    let club = Club::on_servers(Rig::new(), "");
    club.edit_config("password_file = \"password\"", "password_env = \"SECRET\"");
    assert!(club.run("run --once").unwrap_err().contains("imap: password_env: set the variable SECRET"));
    output(club.command("check").env("SECRET", PASSWORD)).unwrap();
    club.edit_config("password_env = \"SECRET\"", "password_credential = \"mail\"");
    fs::create_dir(club.path("credentials")).unwrap();
    fs::rename(club.path("password"), club.path("credentials/mail")).unwrap();
    output(club.command("check").env("CREDENTIALS_DIRECTORY", club.path("credentials"))).unwrap();
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn an_oauth_token_is_fetched_anew_when_the_old_one_has_expired() {
    let mut club = Club::on_servers(Rig::new(), &game("chess"));
    club.edit_config("password_file = \"password\"", "oauth_command = [\"sh\", \"token.sh\"]");
    fs::write(club.path("token.sh"), Rig::token_script(-600)).unwrap();
    let _daemon = club.start();
    club.await_log("the login failed; check `user` and `oauth_command`: its token expired at");
    fs::write(club.path("token.sh"), "echo 'invalid_grant: sign in again' >&2; exit 3").unwrap();
    club.await_log("invalid_grant: sign in again");
    fs::write(club.path("token.sh"), Rig::token_script(600)).unwrap();
    assert_eq!(club.take_turn("alice", "e4").verdicts(), "e2-e4 accepted");
    assert!(!club.log().contains("eyJ"));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_refused_password_pauses_everything_and_loses_nothing() {
    let mut club = Club::on_servers(Rig::new(), &game("chess"));
    fs::write(club.path("password"), "not-the-password").unwrap();
    let error = club.run("run --once").unwrap_err();
    assert!(
        error.contains("inbox: the login failed")
            && error.contains("outbox: the login failed")
            && !error.contains("not-the-password"),
        "{error}"
    );
    let _daemon = club.start();
    club.await_log("the login failed");
    fs::write(club.path("password"), PASSWORD).unwrap();
    club.take_turn("alice", "e4");
    assert!(!club.log().contains(PASSWORD));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn check_says_what_it_could_not_test_and_what_the_service_could_not_read() {
    let mut club = Club::on_servers(Rig::new(), "inbox = { junk = \"Spam\", trusted_host = \"mx.chess.test\" }");
    let report = club.run("check --round-trip").unwrap();
    for warning in ["junk: the junk folder \"Spam\" does not exist", "relaying: not tested", "trusted_host: not tested"]
    {
        assert!(report.contains(&format!("warn  {warning}")), "{report}");
    }
    for (host, verdict) in
        [("mx.chess.test", "ok    trusted_host"), ("mx.other.test", "calls itself \"mx.other.test\"")]
    {
        let header = format!("PREPEND Authentication-Results: {host}; dmarc=pass");
        club.rig()
            .start(Server::Postfix, &format!("smtpd_data_restrictions = check_client_access static:{{{header}}}"));
        let (Ok(report) | Err(report)) = club.run("check --round-trip");
        assert!(report.contains(verdict), "{report}");
    }
    club.edit_config("password_file", "password_credential");
    assert!(
        club.run("check").unwrap_err().contains("FAIL  service: imap.ca_file: the packaged service cannot read /tmp/")
    );
}
