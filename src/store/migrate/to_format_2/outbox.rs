//! Turning waiting mail into references to the records that it shows.

use jiff::Timestamp;
use lagmail_rules::{Judged, Side, Variant, View};
use serde::Deserialize;

use super::games::{self, NewGame};
use crate::model::{
    Address, Asked, ClubNotice, Complaint, EndNotice, Format, GameId, Kind, List, Moment, News, Note, Notice, Occasion,
    Outgoing, PlayerId, Problem, RatingChange, SealedGame, SeatNotice, Style, Terms, Ticket, Token, Tries, Urgency,
};
use crate::store::builder::Builder;
use crate::store::{Reader, Result, Table};

#[derive(Deserialize)]
struct OldOutgoing {
    to: Address,
    urgency: Urgency,
    token: Token,
    queued: Timestamp,
    format: Format,
    zone: String,
    notice: OldNotice,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldNotice {
    Turn {
        sheet: OldSheet,
        occasion: OldOccasion,
        said: Option<String>,
    },
    Waiting {
        sheet: OldSheet,
        first: bool,
    },
    Receipt {
        sheet: OldSheet,
        judged: Vec<Judged>,
        notes: Vec<String>,
    },
    News {
        sheet: OldSheet,
        topic: Kind,
        headline: String,
        said: Option<String>,
    },
    Problem {
        sheet: Option<OldSheet>,
        cause: String,
        quote: Option<String>,
        spellings: Vec<String>,
    },
    Result {
        transcript: OldTranscript,
        rating: Option<(i32, i32)>,
        said: Option<String>,
    },
    Replay {
        transcript: OldTranscript,
    },
    Confirm {
        asked: Vec<String>,
    },
    Invitation {
        from: String,
        address: Option<Address>,
        terms: Terms,
        side: Side,
        expires: Timestamp,
    },
    Help,
    Rules(Variant),
    Info {
        topic: Kind,
        headline: String,
        paragraphs: Vec<String>,
        tables: Vec<crate::model::Table>,
        games: Vec<OldTranscript>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldOccasion {
    New,
    Again,
    Reminder,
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

fn convert(old: &Reader, outgoing: OldOutgoing) -> Result<Option<Outgoing>> {
    let OldOutgoing { to, urgency, token, queued, format, zone, notice } = outgoing;
    let ticket = old.get(Table::<Ticket>::new("token"), &token).unwrap_or_default();
    let Some(notice) = convert_notice(old, notice, ticket.as_ref())? else { return Ok(None) };
    let (player, style) = (ticket.map(|ticket| ticket.player), Style { format, zone: Some(zone), ..Style::default() });
    Ok(Some(Outgoing {
        to,
        player,
        urgency,
        token,
        queued,
        style,
        deferred: None,
        reason: None,
        unused: Vec::new(),
        answers_game_mail: false,
        tells_of_site: false,
        notice,
    }))
}

fn convert_notice(old: &Reader, notice: OldNotice, ticket: Option<&Ticket>) -> Result<Option<Notice>> {
    let club = |notice| Ok(Some(Notice::Club(notice)));
    match notice {
        OldNotice::Turn { sheet, occasion, said } => {
            let occasion = match occasion {
                OldOccasion::New => Occasion::New,
                OldOccasion::Again => Occasion::Again,
                OldOccasion::Reminder => Occasion::Reminder { ignored: None },
            };
            to_seat(old, sheet, SeatNotice::Turn { occasion, said })
        }
        OldNotice::Waiting { sheet, first: true } => to_seat(old, sheet, SeatNotice::Start),
        OldNotice::Waiting { sheet, first: false } => to_seat(old, sheet, SeatNotice::Waiting),
        OldNotice::Receipt { sheet, judged, notes } => {
            let notes = notes.into_iter().map(Note::Recorded).collect();
            to_seat(old, sheet, SeatNotice::Receipt { judged: Tries(judged), notes, message: None })
        }
        OldNotice::News { sheet, said: Some(said), .. } => to_seat(old, sheet, SeatNotice::News(News::Message(said))),
        OldNotice::News { sheet, topic, headline, said: None } => {
            let Some(game) = games::find(old, &sheet.game)? else { return Ok(None) };
            let deed = games::deed_naming_a_player(old, &headline, game.head.players);
            to_seat(
                old,
                sheet,
                SeatNotice::News(deed.map_or(News::Recorded { kind: topic, headline }, News::Moderator)),
            )
        }
        OldNotice::Problem { sheet, cause, quote, spellings } => {
            let complaint =
                Complaint { problem: Problem::Recorded { cause, spellings }, quote, question: None, is_last: false };
            match sheet {
                Some(sheet) => to_seat(old, sheet, SeatNotice::Problem(complaint)),
                None => club(ClubNotice::Problem(complaint)),
            }
        }
        OldNotice::Result { transcript, rating, said } => {
            let Some(ending) = games::find(old, &transcript.id)?.and_then(|game| game.head.ending()) else {
                return Ok(None);
            };
            let rating = rating.map(|(before, after)| RatingChange { before, after });
            Ok(Some(Notice::Finished {
                game: transcript.id,
                at: Moment::default(),
                notice: EndNotice::Result { ending, rating, said, is_on_site: false },
            }))
        }
        OldNotice::Replay { transcript } => {
            Ok(Some(Notice::Finished { game: transcript.id, at: Moment::default(), notice: EndNotice::Replay }))
        }
        OldNotice::Confirm { asked } => club(ClubNotice::Confirm(asked.into_iter().map(Asked::Recorded).collect())),
        OldNotice::Invitation { from, address, terms, side, expires } => match challenger(old, &from, ticket)? {
            Some(from) => club(ClubNotice::Invitation { words: None, from, address, terms, side, expires }),
            // The invitation has been withdrawn, and its sender has left the club or changed names.
            None => Ok(None),
        },
        OldNotice::Help => club(ClubNotice::Help),
        OldNotice::Rules(variant) => club(ClubNotice::Rules(variant)),
        OldNotice::Info { topic, headline, paragraphs, tables, games } => {
            match games.into_iter().next().and_then(|game| game.tournament) {
                Some(tournament) => Ok(Some(Notice::List(List::FinalTable(tournament)))),
                None => club(ClubNotice::Recorded { kind: topic, headline, paragraphs, tables }),
            }
        }
    }
}

fn challenger(old: &Reader, name: &str, ticket: Option<&Ticket>) -> Result<Option<PlayerId>> {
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

fn to_seat(old: &Reader, sheet: OldSheet, notice: SeatNotice) -> Result<Option<Notice>> {
    let Some(game) = games::find(old, &sheet.game)? else { return Ok(None) };
    let Some(moves) = moves_behind(&game, &sheet.view) else { return Ok(None) };
    let at = Moment {
        opponents_deadline: None,
        opponents_leave: None,
        moves,
        ending: game.head.ending().filter(|_| sheet.view.over),
        deadline: sheet.deadline,
        holds_clock: matches!(notice, SeatNotice::Turn { occasion: Occasion::New, .. }),
        offer_by: sheet.offer_by,
        has_costly_hints: false,
        ..Moment::default()
    };
    Ok(Some(Notice::Seat { game: sheet.game, at, notice }))
}

/// How many move events the game had when it gave that view. Where the viewer cannot tell, any count that fits will do.
fn moves_behind(game: &NewGame, view: &View) -> Option<u32> {
    if view.over {
        return Some(game.head.moves);
    }
    let tries = |view: &View| view.turns.iter().map(|seen| seen.turn.tries.len()).collect::<Vec<_>>();
    let mut sealed = SealedGame::resume(game.rules.clone(), &game.head.start).ok()?;
    for (count, event) in (0..).zip(&game.events) {
        if tries(&sealed.view(game.head.seat(view.side))) == tries(view) {
            return Some(count);
        }
        sealed.follow(event).ok()?;
    }
    (tries(&sealed.view(game.head.seat(view.side))) == tries(view)).then_some(game.head.moves)
}
