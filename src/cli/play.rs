//! `lagmail play`: a game in the terminal. Each line that is typed goes to the real daemon as a reply.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use lagmail_rules::Side;

use super::scratch::{Received, Scratch};
use crate::command::phrase;
use crate::config::{definitions, load_catalog};
use crate::model::TimeControl;
use crate::words::Words;

pub(super) fn run(phrase: &str, computer: bool, config: Option<&Path>, out: &mut dyn Write) -> Result<()> {
    let catalog = load_catalog(config)?;
    let mut settings = config.map(definitions).transpose()?.unwrap_or_default();
    // A person at a keyboard is neither a robot nor short of time.
    settings.extend(toml::toml! {
        club = { clock = "no clock" }
        limits = { problems_in_a_row = 1000 }
    });
    let refusal = |complaint| anyhow::Error::msg(Words::english().complaint_in_one_line(&complaint));
    let (scratch, mut mails) = if computer {
        let proposal = phrase::proposal(phrase, &catalog, TimeControl::None).map_err(refusal)?;
        let scratch = Scratch::new(settings, None)?;
        let colour = if proposal.side.is_none() { "as white" } else { "" };
        let question = scratch.send(Side::White, None, &format!("challenge computer {phrase} {colour}"))?;
        let mails = scratch.send(Side::White, question.first(), "confirm")?;
        (scratch, mails)
    } else {
        phrase::terms(phrase, &catalog, TimeControl::None).map_err(refusal)?;
        settings.extend(Scratch::pairing("practice", phrase));
        let scratch = Scratch::new(settings, None)?;
        let mails = scratch.exchange()?.into_iter().filter(|mail| mail.kind == "turn").collect();
        (scratch, mails)
    };
    writeln!(out, "Type what you would mail: tries, or a command such as help or resign. Ctrl-D quits.")?;
    let mut answering: Option<Received> = None;
    let mut lines = io::stdin().lines();
    loop {
        let hands_over = mails.iter().any(|mail| mail.kind == "turn");
        for mail in &mails {
            let reader = if computer { "you".to_owned() } else { mail.to.to_string() };
            writeln!(out, "\n-------- To {reader}\n\n{}", mail.body(hands_over))?;
        }
        if mails.iter().any(|mail| mail.kind == "result") {
            return Ok(());
        }
        // The keyboard goes to whoever is on turn, or was just offered a draw.
        let typist = answering.as_ref().map(|mail| mail.to);
        let passes = |mail: &Received| mail.kind == "turn" || mail.kind == "draw" && Some(mail.to) != typist;
        let stays = |mail: &Received| !mail.game.is_empty() && Some(mail.to) == typist;
        answering =
            mails.iter().rfind(|mail| passes(mail)).or(mails.iter().rfind(|mail| stays(mail))).cloned().or(answering);
        let mail = answering.as_ref().context("the game did not start")?;
        write!(out, "\n{}> ", if computer { "You".to_owned() } else { mail.to.to_string() })?;
        out.flush()?;
        let Some(line) = lines.next().transpose()? else { return Ok(writeln!(out)?) };
        mails = scratch.send(mail.to, Some(mail), &line)?;
    }
}
