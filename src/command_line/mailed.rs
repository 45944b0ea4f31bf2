//! A command that stands behind `order:` in a mail.

use clap::Parser;

use super::{CliCommand, Export, Inquiry, Instruction};

/// These take all words up to the next option, since people who write mail do not think of quotes.
const TAKE_TEXT: [&str; 5] = ["--reason", "--name", "--full-name", "--rules", "--fen"];

#[derive(Parser)]
#[command(name = "order:", no_binary_name = true, about = "Moderates the club by mail", long_about = None)]
struct MailedLine {
    #[command(subcommand)]
    command: CliCommand,
}

#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    /// Also the help, where that was asked for.
    #[error("{}", .0.to_string().trim_start_matches("error: ").trim())]
    Usage(#[from] clap::Error),
    #[error("a quotation mark is not closed")]
    OpenQuote,
    #[error("this needs the shell, as does all that reveals a game or touches files, the store or the config")]
    NeedsShell,
}

pub fn read(line: &str) -> Result<Instruction, Unfit> {
    let instruction = match MailedLine::try_parse_from(arguments(line)?)?.command {
        CliCommand::Order(order) => order.into(),
        CliCommand::Inquiry(inquiry) => Instruction::Inquiry(inquiry),
        CliCommand::Pgn(filter) => Instruction::Export(Export::Pgn(filter)),
        CliCommand::Trf { tournament } => Instruction::Export(Export::Trf(tournament)),
        _ => return Err(Unfit::NeedsShell),
    };
    match instruction {
        Instruction::Inquiry(
            Inquiry::Verify
            | Inquiry::Show { reveal: true, .. }
            | Inquiry::Trace { reveal: true, .. }
            | Inquiry::Outbox { reveal: true },
        ) => Err(Unfit::NeedsShell),
        _ => Ok(instruction),
    }
}

fn arguments(line: &str) -> Result<Vec<String>, Unfit> {
    let mut arguments: Vec<String> = Vec::new();
    let mut rest = line.trim();
    while let Some((word, is_quoted, after)) = split_word(rest)? {
        rest = after;
        // A phone makes one dash of two.
        let name = word.trim_start_matches('-');
        let is_option =
            !is_quoted && name.len() < word.len() && name.len() > 1 && name.starts_with(char::is_alphabetic);
        let is_link = word.starts_with('<') && word.contains('@');
        match &mut arguments[..] {
            _ if is_option => arguments.push(format!("--{name}")),
            [.., option, text] if TAKE_TEXT.contains(&option.as_str()) => text.extend([" ", word]),
            [] if word.eq_ignore_ascii_case("lagmail") => {}
            [] => arguments.push(bare(word).to_lowercase()),
            [command, _, _] if command == "extend" && ["day", "days"].contains(&bare(word)) => {}
            // A client may repeat an address as a link.
            [.., address] if is_link && word.contains(address.as_str()) => {}
            [.., option] if TAKE_TEXT.contains(&option.as_str()) => arguments.push(word.to_owned()),
            _ => arguments.push(if is_quoted { word } else { bare(word) }.to_owned()),
        }
    }
    Ok(arguments)
}

/// Without a sentence's full stop, or the link that Outlook glues to an address.
fn bare(word: &str) -> &str {
    word.split_once("<mailto:").map_or(word, |(address, _)| address).trim_end_matches('.')
}

/// The first word, whether it was in quotes, and what follows. An apostrophe inside a word is a letter.
fn split_word(text: &str) -> Result<Option<(&str, bool, &str)>, Unfit> {
    for (opening, closing) in [('"', '"'), ('«', '»'), ('\'', '\''), ('‘', '’')] {
        let Some(quoted) = text.strip_prefix(opening) else { continue };
        for (end, _) in quoted.match_indices(closing) {
            let (word, rest) = (quoted.split_at(end).0, quoted.split_at(end + closing.len_utf8()).1);
            if !rest.starts_with(char::is_alphanumeric) {
                return Ok(Some((word.trim(), true, rest.trim_start())));
            }
        }
        return Err(Unfit::OpenQuote);
    }
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    Ok((!word.is_empty()).then_some((word, false, rest.trim_start())))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_is_split_as_its_writer_meant_it() {
        for (line, meant) in [
            ("Pause g2 -reason he is away -player ben", "pause|g2|--reason|he is away|--player|ben"),
            ("lagmail player set ben --name Ben O'Neil", "player|set|ben|--name|Ben O'Neil"),
            ("player merge 'O'Neil, B' « Ben B »", "player|merge|O'Neil, B|Ben B"),
            ("abort g --reason \"-see my mail\" - sorry", "abort|g|--reason|-see my mail - sorry"),
            ("admit a@b.org<mailto:a@b.org>", "admit|a@b.org"),
            ("extend g 3 days.", "extend|g|3"),
            ("games.", "games"),
            ("enter t a@b.org <mailto:a@b.org>", "enter|t|a@b.org"),
        ] {
            assert_eq!(super::arguments(line).unwrap().join("|"), meant);
        }
        assert!(super::arguments("pause g --reason \"he is").is_err());
    }
}
