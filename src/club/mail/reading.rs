//! Reading a letter, once it is known who wrote it and which of our mails it answers.

use crate::club::context::{Context, Stored};
use crate::club::records::games;
use crate::command::{Part, Reply, Scene};
use crate::letter::{Letter, Line, Sense};
use crate::model::{Command, GameId, Player, Purpose, Request, Setting, Style, Ticket, digest};

pub(super) struct ReadLetter {
    pub reply: Reply,
    pub subject: Option<Command>,
    /// A hash of the typed text without its numbers, by which a robot that always says the same is known.
    pub wording: String,
}

pub(super) fn of_reply(cx: &Context, letter: &Letter, player: &Player, ticket: &Ticket) -> Stored<ReadLetter> {
    let scene = if ticket.correspondent.is_some() { Scene::Correspondence } else { scene(cx, ticket)? };
    Ok(read(cx, letter, &player.style, &player.footers, &scene))
}

/// Of a mail that answers none of ours. It is read in the language in which it will be answered.
pub(super) fn of_fresh(cx: &Context, letter: &Letter, known: Option<&Player>) -> ReadLetter {
    let mut style = known.map(|player| player.style.clone()).unwrap_or_default();
    if letter.language.is_some() && known.is_none_or(|player| !player.established) {
        style.clients_language = letter.language.clone();
    }
    read(cx, letter, &style, known.map_or(&[], |player| &player.footers), &Scene::Club)
}

fn scene(cx: &Context, ticket: &Ticket) -> Stored<Scene> {
    if let Some(desk) = &ticket.desk {
        let ids = desk.games.iter().map(|game| game.place.game.clone()).collect();
        let due: Vec<&GameId> =
            desk.games.iter().filter(|game| game.place.step.is_some()).map(|game| &game.place.game).collect();
        let only_open = match (desk.purpose, &due[..]) {
            (Purpose::Answer, &[only]) => Some(only.clone()),
            _ => None,
        };
        return Ok(Scene::Desk { games: ids, only_open });
    }
    let Some(place) = &ticket.place else { return Ok(Scene::Club) };
    let mut others = games::ids_of_player(&cx.db, ticket.player)?;
    others.retain(|id| *id != place.game);
    Ok(Scene::Game { id: place.game.clone(), others })
}

fn read(cx: &Context, letter: &Letter, style: &Style, footers: &[String], scene: &Scene) -> ReadLetter {
    let words = cx.config.words(style);
    let grammar = words.grammar(cx.config.limits.tries.get());
    let sense = |line: &str| grammar.sense(line);
    let service = &cx.config.address;
    let lines = letter.text.as_ref().map(|text| text.own_lines(service, &sense)).unwrap_or_default();
    let mut reply = match &letter.text {
        _ if letter.unsubscribes => {
            Reply::of(Ok(Part::of(Command::Request(Request::Set(Setting::Invitations, false)))))
        }
        Ok(_) if matches!(scene, Scene::Correspondence) => grammar.read_answer(&lines),
        Ok(_) => grammar.read(&lines, scene, footers),
        Err(excess) => Reply::of(Err(excess.clone().into())),
    };
    if lines.is_empty()
        && !letter.unsubscribes
        && let Some(text) = letter.with_signature.as_ref()
        && let Some(mut part) = grammar.read_signature(&text.own_lines(service, &sense))
    {
        part.doubts.retain(|doubt| !footers.contains(&doubt.line));
        reply.main = Ok(part);
    }
    ReadLetter { reply, subject: grammar.subject(letter.subject.trim()), wording: wording(&lines, &sense) }
}

/// A robot's words stay the same while its ticket number changes. The numbers in a move or a command count.
fn wording(lines: &[Line], sense: &dyn Fn(&str) -> Sense) -> String {
    const LINES_THAT_TELL: usize = 200;
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let mut words = Vec::new();
    for line in lines.iter().take(LINES_THAT_TELL) {
        // On a desk a command stands behind a label.
        let unlabelled = line.text.split_once(':').map_or("", |(_, rest)| rest.trim());
        let is_meant = |text: &str| sense(text) != Sense::Words;
        let is_meant = has_digit(line.text) && (is_meant(line.text) || is_meant(unlabelled));
        words.extend(line.text.split(' ').filter(|word| is_meant || !has_digit(word)));
    }
    digest(words)
}
