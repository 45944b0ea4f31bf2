use encoding_rs::{UTF_8, WINDOWS_1252};
use lagmail_rules::Reason;

use super::{games, members};
use crate::model::ImportedGame;
use crate::simulator::config;

fn rows(file: &str) -> Result<String, String> {
    let list = members::read(file.as_bytes(), UTF_8).map_err(|error| error.to_string())?;
    let lines = list.rows.iter().map(|row| {
        format!("{} {} {}", row.address, row.name.as_ref().map_or("-", |name| name.as_str()), row.rating.unwrap_or(0))
    });
    Ok(lines.collect::<Vec<_>>().join("|"))
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for file in [
        "address,name,rating\njose@example.org,José García,1850\nivan@example.org,Иван,\n",
        "\u{feff}Members, 2026;;\r\n;;\r\nELO;Name;E-Mail\r\n1.850;José García;Jose@Example.org\r\n;;\r\n0;Иван;ivan@example.org",
        "sep=\t\rFirst name\tSurname\tAddress\tE-mail address\tElo\rJosé\tGarcía\tRua 1\tmailto:jose@example.org\t1850.0\rИван\t\t\tivan@example.org\t-\r",
        "Vorname;Name;Mail;DWZ;Notiz\nJose\u{301}; García ;J <jose@example.org>;1850;\"a;\nb\"\n;Иван\u{200e};ivan@example.org\n;Иван;ivan@example.org",
    ] {
        assert_eq!(rows(file).unwrap(), "jose@example.org José García 1850|ivan@example.org Иван 0", "{file}");
    }
    assert_eq!(rows("\na@example.org\nb@example.org").unwrap(), "a@example.org - 0|b@example.org - 0");
}

#[test]
fn what_is_ambiguous_in_a_list_is_named_with_its_row() {
    for (file, cause) in [
        ("mail,name\n\n\na@example.org,García, José", "row 4: it has more cells"),
        (
            "mail,note\na@example.org,\"one\ntwo\"\nb at example.org,",
            "row 3: \"b at example.org\" is not one mail address",
        ),
        ("mail,note\na@example.org,\"one\nb@example.org,two", "row 2: a quotation mark is not closed"),
        ("mail,name\r\n\r\n,Ann", "row 3: it has no address"),
        ("mail;elo\na@example.org;18,5", "row 2: the rating \"18,5\""),
        ("mail;elo\na@example.org;1800\nA@example.org;1900", "row 3: row 2 has the same address"),
        ("mail;elo\n\"a@example.org; b@example.org\";1800", "is not one mail address"),
        ("Title\nmail,Elo,DWZ\n", "row 2: the columns \"Elo\" and \"DWZ\" mean the same"),
        ("Ann,a@example.org", "no column is headed"),
        ("PK\u{3}\u{4}\0", "save it as CSV"),
    ] {
        let error = rows(file).unwrap_err();
        assert!(error.contains(cause), "{file}: {error}");
    }
    let from_excel = b"mail,name\na@example.org,Zo\xeb";
    assert!(members::read(from_excel, UTF_8).err().unwrap().to_string().contains("line 2"));
    assert_eq!(members::read(from_excel, WINDOWS_1252).unwrap().rows[0].name.as_ref().unwrap().as_str(), "Zoë");
}

fn read(file: &[u8]) -> Vec<Result<ImportedGame, String>> {
    let config = config("");
    games::read(file, UTF_8, &config).map(|entry| entry.unwrap().game.map_err(|fault| fault.to_string())).collect()
}

fn steps(game: &ImportedGame) -> String {
    game.turns.iter().flat_map(|turn| &turn.0).map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_score_gives_its_main_line_whatever_stands_around_it() {
    for score in [
        "[Event \"A\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O 1-0\n",
        "\u{feff}[Event \"The \"A\" cup\"][Result \"1-0\"]\r\n1.e4 { [%clk 0:03:00] } 1...e5 $1 2.Nf3!? (2.f4 {)} exf4 (2...d5 0-1)) Nc6 ; 1-0 (\r\n\
         % 0-1\r\n3.Bc4 {a\r\n[b] 1/2-1/2} +- Nf6$6 4.0-0 N 1-0\u{1a}",
        "[Variant \"Standard\"]\r1. e2-e4 e7e5 2. Ng1f3 Nbc6 3. Bc4 Nf6 4. O-O 1-0",
    ] {
        let [Ok(game)] = &read(score.as_bytes())[..] else { panic!("{score}: {:?}", read(score.as_bytes())) };
        assert_eq!(steps(game), "e2-e4 e7-e5 Ng1-f3 Nb8-c6 Bf1-c4 Ng8-f6 Ke1-g1");
        assert_eq!(game.ending.map(|ending| (ending.score(), ending.reason)), Some(("1-0", Reason::Unrecorded)));
    }
}

#[test]
fn play_goes_on_past_a_draw_that_nobody_claimed() {
    let shuffle = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8";
    for (rest, reason) in
        [("1/2-1/2", Some(Reason::Repetition)), ("0-1", Some(Reason::Unrecorded)), ("5. e4 *", None), ("*", None)]
    {
        let game = read(format!("{shuffle} {rest}").as_bytes()).remove(0).unwrap();
        assert_eq!(game.ending.map(|ending| ending.reason), reason, "{rest}");
    }
}

#[test]
fn a_bad_game_is_named_with_its_cause_and_the_next_is_read() {
    for (score, cause) in [
        (&b"1. e4 e5 2. Ke3 1-0"[..], "White's move 2, \"Ke3\", is not legal"),
        (b"1. e4 d5 2. d5 1-0", "not legal"),
        (b"1. d3 a6 2. Nf3 a5 3. Nd2 1-0", "more than one move"),
        (b"1. e4 -- 1-0", "no move in standard notation"),
        (b"1. e4 { never closed 1-0", "breaks off"),
        (b"1. e4 ( e5 1-0", "breaks off"),
        (b"[Result \"0-1\"]\n1. e4 1-0", "both as"),
        (b"1. f3 e5 2. g4 Qh4# 1-0", "end in checkmate"),
        (b"[Variant \"Bughouse\"]\n1. e4 1-0", "no rules \"Bughouse\""),
        (b"[FEN \"8/8\"]\n1-0", "FEN"),
        (b"[White \"M\xfcller\"]\n1. e4 1-0", "--encoding"),
        (b"[Lag \"1\"]\n[Rules \"chess lag 1\"]\n1. e4 *", "only a game in open play"),
    ] {
        let file = [b"[Event \"A\"]\n", score, b"\n\n[Event \"B\"]\n1. d4 {caf\xe9} 0-1"].concat();
        let [Err(fault), Ok(next)] = &read(&file)[..] else { panic!("{cause}: {:?}", read(&file)) };
        assert!(fault.contains(cause), "{fault}");
        assert_eq!(steps(next), "d2-d4");
    }
}
