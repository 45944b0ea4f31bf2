//! The mails about a finished game, which hold all of it.

use lagmail_rules::{Reason, Side};

use super::compose::{headline, move_table};
use super::document::{Attachment, Block, Diagram, Document};
use super::sheet::squares;
use super::{pgn, replay};
use crate::model::Transcript;

pub(super) fn result(transcript: &Transcript, side: Side, rating: Option<(i32, i32)>, said: Option<&str>) -> Document {
    let Transcript { id, names, game, .. } = transcript;
    let mut blocks = Vec::new();
    let mut news = "it is over".to_owned();
    if let Some(ending) = game.ending() {
        news = match ending.winner {
            _ if ending.reason == Reason::Aborted => "aborted, and it does not count".to_owned(),
            Some(winner) => format!("you {} ({})", if winner == side { "won" } else { "lost" }, ending.reason),
            None => format!("drawn ({})", ending.reason),
        };
        blocks.push(Block::Text(format!("Result: {} ({})", ending.score(), ending.reason)));
    }
    blocks.push(Block::Text(format!(
        "White was {}, and Black {}. The rules were {}.",
        names[0],
        names[1],
        game.rules()
    )));
    blocks.extend(rating.map(|(before, after)| Block::Text(format!("Your rating goes from {before} to {after}."))));
    if let Some(said) = said {
        blocks.extend([Block::Text(format!("{} says:", names[!side])), Block::Quote(said.to_owned())]);
    }
    blocks.push(Block::Prompt(
        "Reply \"replay\" to step through what each of you saw, or \"rematch\" to play again.".into(),
    ));
    let diagram =
        Diagram::unmarked(&game.rules().variant, game.true_board().clone(), side, "The true position at the end.");
    let last = game.turns().iter().rfind(|turn| turn.accepted().next().is_some());
    blocks.push(Block::Board(Box::new(Diagram { released: squares(last), ..diagram })));
    let turns = game.turns().iter().map(|turn| (turn.side, turn.number, turn.spell_tries()));
    blocks.extend(move_table("The whole game, with rejected tries in brackets", turns));
    let attachment = Some(pgn::attachment(id, std::slice::from_ref(transcript)));
    Document { attachment, ..Document::new(headline(id, &names[!side], &news), blocks) }
}

pub(super) fn replay(transcript: &Transcript) -> Document {
    let id = &transcript.id;
    let text = "Open the attached page in a browser. It steps through the game with the truth and both players' views side by side.";
    let page = Attachment {
        name: format!("{id}.html"),
        media_type: "text/html; charset=utf-8",
        content: replay::page(transcript),
    };
    Document {
        attachment: Some(page),
        ..Document::new(format!("game {id}: the replay"), vec![Block::Text(text.into())])
    }
}
