//! Teaching: how a game works, how its pieces move, and what can be sent.

use lagmail_rules::{Lag, PieceType, Rules, Series, Side, Variant};
use serde_json::json;

use super::document::{Block, Diagram, Document, capitalised};
use crate::model::{Name, Table, USAGE};

const TRIES: &str = "So you send a list of tries, best first. I test them on the true board and play the first that is legal. \
    You are told which were rejected, but not why, and not whether you captured or gave check. Your opponent never sees your rejected tries.";

pub(super) fn how_to_play(rules: &Rules) -> Vec<Block> {
    let mut points = vec![match rules.lag {
        Lag::OPEN => "Nothing is hidden. Reply to each turn mail with your move. You may list several; the first legal one is played.".to_owned(),
        Lag::Turns(1) => "This is Lag Chess: you answer your opponent's last turn without knowing what it was. \
            The board that I send is always one turn behind, so a piece of yours may be gone, or your king in check, without your knowing."
            .to_owned(),
        Lag::Turns(turns) => format!(
            "This is Lag Chess: you play without knowing your opponent's last {turns} turns. \
            The board that I send is that far behind, so pieces of yours may be gone, or your king in check, without your knowing."
        ),
        Lag::Infinity => "You see only your own pieces, and learn none of your opponent's moves until the game is over.".to_owned(),
    }];
    let extras = [
        (rules.lag != Lag::OPEN, TRIES),
        (
            rules.lag != Lag::OPEN,
            "A rejected try costs nothing and tells you something, so put hopeful captures first and a safe move last. Any two squares make a try.",
        ),
        (
            rules.umpire,
            "The umpire makes an exception: both sides are told where a piece was taken, and that a check was given.",
        ),
        (
            rules.kriegspiel,
            "The umpire also tells you whether you have a pawn capture, and tells your opponent how many of your tries failed.",
        ),
        (rules.series == Series::Doublemove, "White's first turn has one move, and every later turn has two."),
        (rules.series == Series::Progressive, "The first turn has one move, the next two, the next three, and so on."),
        (
            rules.series != Series::Single,
            "The first move of a turn must parry a check, and a move that gives check is its last.",
        ),
        (
            rules.avalanche,
            "Each turn ends with a push: you move one enemy pawn one square forward. Your opponent is told of it at once.",
        ),
        (true, "Mate wins. I announce the end at once, and then show you everything."),
    ];
    points.extend(extras.iter().filter(|(applies, _)| *applies).map(|(_, point)| point.to_string()));
    vec![Block::Heading("How this game works".into()), Block::List(points)]
}

fn piece_lines<'a>(pieces: impl Iterator<Item = &'a PieceType>) -> Vec<String> {
    pieces
        .map(|piece| format!("{} ({}) {}.", capitalised(&piece.name), piece.kind.letter(), piece.describe()))
        .collect()
}

pub(super) fn legend(variant: &Variant) -> Vec<Block> {
    match piece_lines(variant.pieces().iter().filter(|piece| !piece.orthodox)) {
        lines if lines.is_empty() => Vec::new(),
        lines => vec![Block::Heading("The unorthodox pieces".into()), Block::List(lines)],
    }
}

pub(super) fn variant(variant: &Variant) -> Document {
    let by = variant.inventor().map(|inventor| format!(", by {inventor},")).unwrap_or_default();
    let (start, name) = (variant.start(), variant.name());
    let blocks = vec![
        Block::Text(format!(
            "{}{by} is played on a board of {} by {}. Mate wins.",
            variant.title(),
            start.files(),
            start.ranks()
        )),
        Block::Board(Box::new(Diagram::unmarked(variant, start.clone(), Side::White, "The start."))),
        Block::Heading("How the pieces move".into()),
        Block::List(piece_lines(variant.pieces().iter())),
        Block::Heading("Special moves".into()),
        Block::List(variant.special_moves()),
        Block::Prompt(format!(
            "To try it, reply \"challenge computer {name}\". It can be played at any lag and in any turn order."
        )),
        Block::Small(format!("Start: {start}")),
    ];
    Document::new(format!("the rules of {}", variant.title()), blocks)
}

pub(super) fn help(name: Option<&Name>) -> Document {
    let mut commands = Table::new("Commands", &["Send", "To"]);
    USAGE.iter().for_each(|usage| commands.push(json!([usage.example, usage.meaning])));
    let mut blocks = vec![
        Block::Text("I moderate chess by mail, above all Lag Chess, in which you answer your opponent's last move without knowing it.".into()),
        Block::Prompt("To play at once, reply \"challenge computer\". To play a friend, put their address in its place.".into()),
        Block::Text(
            "To move, reply to the game's latest mail with your tries, best first, on lines of their own or parted by commas. \
            The first legal one is played. Write them from square to square, or in standard notation. \
            In a turn of several steps, part the lists with the word \"then\". Leave the subject as it is."
                .into(),
        ),
        Block::Text("A command is a line by itself. Those about a game go in a reply to one of that game's mails.".into()),
        Block::Table(commands),
    ];
    blocks.extend(name.map(|name| Block::Small(format!("Other players know you as {name}."))));
    Document::new("how to play, and all commands", blocks)
}
