use secrecy::ExposeSecret;

use super::*;

const ADDRESS: &str = "address = \"chess@example.org\"\n";
const SERVERS: &str = "[imap]\nhost = \"mail.example.org\"\npassword_file = \"p\"\n[smtp]\nhost = \"mail.example.org\"\npassword_file = \"p\"\n";

fn parse(text: &str) -> Result<Config, ConfigError> {
    Config::parse(text, Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/config/club.toml")))
}

#[test]
fn an_error_names_the_file_the_key_and_the_fix() {
    let game =
        |rest: &str| format!("[[games]]\nid = \"g\"\nwhite = \"a@example.org\"\nblack = \"b@example.org\"\n{rest}\n");
    for (text, error) in [
        ("adress = 1".to_owned(), "line 2: adress: unknown key `adress`, expected one of `address`"),
        ("[club]\nclock = \"3 days per\"".into(), "line 3: club.clock: I could not read the clock. Write it like"),
        ("[club]\ntimezone = \"Mars\"".into(), "club.timezone: \"Mars\" is not a zone; write it like"),
        ("[club]\nname = \"a\\r\\nBcc: x\"".into(), "club.name: write a name on one line"),
        ("[limits]\nsend_per_day = 0".into(), "limits.send_per_day: invalid value"),
        ("[inbox]\npoll_seconds = 0".into(), "inbox.poll_seconds: use 1 to"),
        ("metrics = \"0.0.0.0:9464\"".into(), "metrics: this has no login, so use a loopback address"),
        ("include = [\"nothing.toml\"]".into(), "include: there is no file"),
        (
            SERVERS.replacen("host", "security = \"none\"\nhost", 1),
            "imap.security: \"none\" is for a loopback host only",
        ),
        (
            SERVERS.replacen("host", "security = \"ssl\"\nhost", 1),
            "imap.security: unknown variant `ssl`, expected one of `tls`",
        ),
        (SERVERS.replacen("password_file = \"p\"", "", 1), "imap.password_file: give exactly one of"),
        (format!("{SERVERS}[maildir]"), "maildir: use either"),
        (game("rules = \"xiangqi\""), "games[0].rules: \"xiangqi\": One word is not a variant"),
        (game("fen = \"8/8/8/8/8/8/8/8 w - -\""), "games[0].fen: White needs exactly one king"),
        (game("").replace("b@", "a@"), "games[0].black: this is White's address too"),
        (game("").replace("a@example.org", "alice"), "games[0].white: \"alice\" is not a mail address"),
        (game("").repeat(2), "games[1].id: \"g\" is used twice"),
        (
            "[[tournaments]]\nid = \"t\"\nplayers = [\"a@example.org\"]".into(),
            "tournaments[0].players: list two or more",
        ),
    ] {
        let found = parse(&format!("{ADDRESS}{text}")).unwrap_err().to_string();
        assert!(found.contains("club.toml: ") && found.contains(error), "{found}");
    }
}

#[test]
fn a_password_under_a_mistaken_key_is_not_repeated() {
    let error = parse(&format!("{ADDRESS}{}", SERVERS.replace("password_file = \"p\"", "password = \"hunter2\"")))
        .unwrap_err()
        .to_string();
    assert!(error.contains("password_file") && !error.contains("hunter2"), "{error}");
}

#[test]
fn servers_default_to_implicit_tls() {
    let transport = parse(&format!("{ADDRESS}{SERVERS}")).unwrap().transport;
    let [(_, imap), (_, smtp)] = transport.servers()[..] else { panic!() };
    assert_eq!((imap.security, imap.port, smtp.security, smtp.port), (Security::Tls, 993, Security::Tls, 465));
}

#[test]
fn files_that_windows_saved_are_read() {
    let utf_8 = |text: &str| format!("\u{feff}{text}\r\n").into_bytes();
    let utf_16 = |text: &str| format!("\u{feff}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for encode in [utf_8, utf_16] {
        let folder = tempfile::tempdir().unwrap();
        let save = |name: &str, text: &str| std::fs::write(folder.path().join(name), encode(text)).unwrap();
        let keys = "state_dir = \"Zoë\"\ninclude = [\"more.toml\"]\nclub.messages = \".\"\n";
        save("club.toml", &format!("{keys}{ADDRESS}{SERVERS}"));
        save("more.toml", include_str!("../../config/capablanca.toml"));
        save("nl.ftl", "language-name = Nederlands");
        save("p", "geheim ë");

        let config = Config::load(&folder.path().join("club.toml")).unwrap();
        assert_eq!(state_dir(&config.file).unwrap(), folder.path().join("Zoë"));
        assert!(config.catalog.variant("capablanca").is_some());
        assert!(config.languages.named("Nederlands").is_some());
        let Route::Server(imap) = config.transport.incoming else { panic!("no servers") };
        assert_eq!(imap.credential.fetch(imap.timeout).unwrap().expose_secret(), "geheim ë");
    }
}

#[test]
fn a_message_file_may_end_its_lines_with_a_bare_cr() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("nl.ftl"), "# Onze woorden\rlanguage-name = Nederlands\r").unwrap();
    assert!(Languages::with_folder(folder.path()).unwrap().named("Nederlands").is_some());
}

#[test]
fn a_token_command_gives_its_token_or_why_it_has_none() {
    let fetch = |script: &str, seconds| {
        let words = ["sh", "-c", script].map(String::from).to_vec();
        let credential = Credential::OAuthCommand { words, folder: PathBuf::new() };
        match credential.fetch(std::time::Duration::from_secs(seconds)) {
            Ok(token) => token.expose_secret().to_owned(),
            Err(error) => format!("{error:#}"),
        }
    };
    // The agent holds standard error open until nobody reads it.
    assert_eq!(fetch("(while echo agent; do sleep 1; done) >&2 & echo token", 60), "token");
    assert_eq!(fetch("echo sign in >&2; exit 3", 60), "oauth_command: sh failed (exit status: 3): sign in");
    assert_eq!(fetch("exit 3", 60), "oauth_command: sh failed (exit status: 3): it gave no message");
    for script in ["exec sleep 600", "exec sleep 600 >&-"] {
        assert_eq!(fetch(script, 1), "oauth_command: sh gave no token within 1 seconds");
    }
}

#[test]
fn every_example_in_the_template_is_valid() {
    let is_setting =
        |line: &&str| line.starts_with('[') || line.split_once(" = ").is_some_and(|(key, _)| !key.contains(' '));
    let uncommented: Vec<&str> =
        TEMPLATE.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line)).collect();
    let config = parse(&uncommented.join("\n").replace("[maildir]\ninbox = \"in\"\noutbox = \"out\"", "")).unwrap();
    assert_eq!((config.games.len(), config.tournaments.len()), (1, 2));
    assert!(config.catalog.variant("capablanca").is_some() && config.catalog.variant("cavaliers-vs-rookies").is_some());
    assert!(parse(TEMPLATE).unwrap().transport.servers().is_empty());
}

#[test]
fn a_tournament_that_cannot_be_held_is_refused_with_the_key_at_fault() {
    let pair = "players = [\"a@example.org\", \"b@example.org\"]";
    for (keys, fault) in [
        (format!("{pair}\nsystem = \"swiss\""), "rounds: say how many"),
        (format!("{pair}\nrounds = 3"), "rounds: this goes with system = \"swiss\""),
        (format!("{pair}\nsystem = \"sections\"\nsize = 1"), "size: say how many"),
        (format!("{pair}\nsystem = \"ladder\""), "`swiss`"),
        (format!("{pair}\ntie_breaks = [\"BH\"]"), "\"buchholz\" is only for a Swiss"),
        (format!("{pair}\nmin_rating = 1800\nmax_rating = 1600"), "max_rating: use 1800 or more"),
        (format!("{pair}\ntitle = \"[x]\""), "no square brackets"),
        (format!("{pair}\nsystem = \"teams\""), "players: this goes with"),
        (
            "system = \"teams\"\nteams = { a = [\"a@x.org\"], b = [\"b@x.org\", \"c@x.org\"] }".into(),
            "a has 1, b has 2",
        ),
        (format!("{pair}\ngames_at_once = 0"), "games_at_once: use 1"),
        (format!("{pair}\nstarts = \"March\""), "a date like"),
        (format!("{pair}\nfen = \"8/8\""), "fen: "),
        (String::new(), "set `starts`"),
    ] {
        let text = format!("address = \"c@example.org\"\n[[tournaments]]\nid = \"t\"\n{keys}");
        let error = parse(&text).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}
