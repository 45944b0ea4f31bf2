//! Turning waiting mail into references to the records that it shows.

use jiff::Timestamp;
use lagmail_rules::{Judged, Side, View};
use serde::Deserialize;
use serde_json::{Value, json};

use super::games::{self, ConvertedGame};
use crate::model::{Address, GameId, PlayerId, SealedGame, Token, Tries};
use crate::store::builder::Builder;
use crate::store::{Reader, Result, Table};

#[derive(Deserialize)]
struct OldOutgoing {
    to: Address,
    urgency: Value,
    token: Token,
    queued: Timestamp,
    format: Value,
    zone: String,
    notice: OldNotice,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldNotice {
    Turn { sheet: OldSheet, occasion: String, said: Option<String> },
    Waiting { sheet: OldSheet, first: bool },
    Receipt { sheet: OldSheet, judged: Vec<Judged>, notes: Vec<String> },
    News { sheet: OldSheet, topic: String, headline: String, said: Option<String> },
    Problem { sheet: Option<OldSheet>, cause: String, quote: Option<String>, spellings: Vec<String> },
    Result { transcript: OldTranscript, rating: Option<(i32, i32)>, said: Option<String> },
    Replay { transcript: OldTranscript },
    Confirm { asked: Vec<String> },
    Invitation { from: String, address: Option<Address>, terms: Value, side: Side, expires: Timestamp },
    Help,
    Rules(Value),
    Info { topic: String, headline: String, paragraphs: Vec<String>, tables: Value, games: Vec<OldTranscript> },
}

#[derive(Deserialize)]
struct OldTicket {
    player: PlayerId,
    invitation: Option<u64>,
}

#[derive(Deserialize)]
struct OldSheet {
    game: GameId,
    view: View,
    deadline: Option<Timestamp>,
    offer_by: Option<Side>,
}

#[derive(Deserialize)]
struct OldTranscript {
    id: GameId,
    tournament: Option<GameId>,
}

pub(super) fn run(old: &Reader, new: &mut Builder) -> Result<()> {
    for entry in old.entries(Table::<OldOutgoing>::new("outbox")) {
        let (key, outgoing) = entry?;
        match outgoing.map_or(Ok(None), |outgoing| convert(old, outgoing))? {
            Some(outgoing) => new.put(Table::new("outbox"), key, &outgoing)?,
            None => tracing::error!("a waiting mail is about a game that cannot be read, and is left out"),
        }
    }
    Ok(())
}

fn convert(old: &Reader, outgoing: OldOutgoing) -> Result<Option<Value>> {
    let OldOutgoing { to, urgency, token, queued, format, zone, notice } = outgoing;
    let ticket = old.get(Table::<OldTicket>::new("token"), &token).unwrap_or_default();
    let Some(notice) = convert_notice(old, notice, ticket.as_ref())? else { return Ok(None) };
    Ok(Some(json!({
        "to": to,
        "player": ticket.map(|ticket| ticket.player),
        "urgency": urgency,
        "token": token,
        "queued": queued,
        "style": { "format": format, "zone": zone },
        "notice": notice,
    })))
}

fn recorded(sentences: Vec<String>) -> Vec<Value> {
    sentences.into_iter().map(|sentence| json!({ "recorded": sentence })).collect()
}

fn convert_notice(old: &Reader, notice: OldNotice, ticket: Option<&OldTicket>) -> Result<Option<Value>> {
    let club = |notice: Value| Ok(Some(json!({ "club": notice })));
    let finished = |game: GameId, notice: Value| Ok(Some(json!({ "finished": { "game": game, "notice": notice } })));
    match notice {
        OldNotice::Turn { sheet, occasion, said } => {
            let occasion = if occasion == "reminder" { json!({ "reminder": {} }) } else { json!(occasion) };
            to_seat(old, sheet, json!({ "turn": { "occasion": occasion, "said": said } }))
        }
        OldNotice::Waiting { sheet, first } => to_seat(old, sheet, json!(if first { "start" } else { "waiting" })),
        OldNotice::Receipt { sheet, judged, notes } => {
            to_seat(old, sheet, json!({ "receipt": { "judged": Tries(judged), "notes": recorded(notes) } }))
        }
        OldNotice::News { sheet, said: Some(said), .. } => to_seat(old, sheet, json!({ "news": { "message": said } })),
        OldNotice::News { sheet, topic, headline, said: None } => {
            let Some(game) = games::find(old, &sheet.game)? else { return Ok(None) };
            let news = match games::deed_naming_a_player(old, &headline, game.head.players) {
                Some(deed) => json!({ "moderator": deed }),
                None => json!({ "recorded": { "kind": topic, "headline": headline } }),
            };
            to_seat(old, sheet, json!({ "news": news }))
        }
        OldNotice::Problem { sheet, cause, quote, spellings } => {
            let problem = json!({ "recorded": { "cause": cause, "spellings": spellings } });
            let notice = json!({ "problem": { "problem": problem, "quote": quote } });
            match sheet {
                Some(sheet) => to_seat(old, sheet, notice),
                None => club(notice),
            }
        }
        OldNotice::Result { transcript, rating, said } => {
            let Some(ending) = games::find(old, &transcript.id)?.and_then(|game| game.head.ending()) else {
                return Ok(None);
            };
            let rating = rating.map(|(before, after)| json!({ "before": before, "after": after }));
            finished(transcript.id, json!({ "result": { "ending": ending, "rating": rating, "said": said } }))
        }
        OldNotice::Replay { transcript } => finished(transcript.id, json!("replay")),
        OldNotice::Confirm { asked } => club(json!({ "confirm": recorded(asked) })),
        OldNotice::Invitation { from, address, terms, side, expires } => {
            // Without one, the invitation has been withdrawn, and its sender has left the club or changed names.
            let Some(from) = challenger(old, &from, ticket)? else { return Ok(None) };
            let fields = json!({ "from": from, "address": address, "terms": terms, "side": side, "expires": expires });
            club(json!({ "invitation": fields }))
        }
        OldNotice::Help => club(json!("help")),
        OldNotice::Rules(variant) => club(json!({ "rules": variant })),
        OldNotice::Info { topic, headline, paragraphs, tables, games } => {
            if let Some(tournament) = games.into_iter().next().and_then(|game| game.tournament) {
                return Ok(Some(json!({ "list": { "final_table": tournament } })));
            }
            let fields = json!({ "kind": topic, "headline": headline, "paragraphs": paragraphs, "tables": tables });
            club(json!({ "recorded": fields }))
        }
    }
}

fn challenger(old: &Reader, name: &str, ticket: Option<&OldTicket>) -> Result<Option<PlayerId>> {
    #[derive(Deserialize)]
    struct OldChallenge {
        from: PlayerId,
    }
    if let Some(id) = ticket.and_then(|ticket| ticket.invitation)
        && let Some(OldChallenge { from }) = old.get(Table::new("challenge"), id)?
    {
        return Ok(Some(from));
    }
    old.get(Table::new("name"), name.to_ascii_lowercase())
}

fn to_seat(old: &Reader, sheet: OldSheet, notice: Value) -> Result<Option<Value>> {
    let Some(game) = games::find(old, &sheet.game)? else { return Ok(None) };
    let Some(moves) = moves_behind(&game, &sheet.view) else { return Ok(None) };
    let at = json!({
        "moves": moves,
        "ending": if sheet.view.over { game.head.ending() } else { None },
        "deadline": sheet.deadline,
        "holds_clock": notice["turn"]["occasion"] == "new",
        "offer_by": sheet.offer_by,
    });
    Ok(Some(json!({ "seat": { "game": sheet.game, "at": at, "notice": notice } })))
}

/// How many move events the game had when it gave that view. Where the viewer cannot tell, any count that fits will do.
fn moves_behind(game: &ConvertedGame, view: &View) -> Option<u32> {
    if view.over {
        return Some(game.head.moves);
    }
    let tries = |view: &View| view.turns().iter().map(|seen| seen.turn.tries.len()).collect::<Vec<_>>();
    let mut sealed = SealedGame::resume(game.rules.clone(), &game.head.start).ok()?;
    for (count, event) in (0..).zip(&game.events) {
        if tries(&sealed.view(game.head.seat(view.side))) == tries(view) {
            return Some(count);
        }
        sealed.follow(event).ok()?;
    }
    (tries(&sealed.view(game.head.seat(view.side))) == tries(view)).then_some(game.head.moves)
}
