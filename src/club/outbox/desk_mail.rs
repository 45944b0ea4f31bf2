//! Gathering one player's notices of several games into one mail, or into a few if they are many.

use lagmail_rules::Variant;

use super::queue;
use super::tickets::TokenScope;
use crate::club::context::{Context, Gathering, Stored};
use crate::club::tables::{OUTBOX, TICKETS};
use crate::model::{
    Complaint, DeskGame, DeskMail, DeskPart, DeskScope, GameId, Notice, OutboxId, Outgoing, Player, PlayerId,
    SeatNotice, Urgency,
};
use crate::words::Words;

/// Gmail clips a mail at 102 kB of HTML, counted after its transfer encoding.
const PAGE_BYTES: usize = 84_000;
/// What a game on 8 files takes at most: its markup, and our own sentences in English. Each further file adds more.
const MARKUP_BYTES: usize = 1500;
const SENTENCE_BYTES: usize = 1500;
const FILE_BYTES: usize = 250;
/// The same for the link to the board to tap.
const LINK_BYTES: usize = 1700;
const LINK_FILE_BYTES: usize = 120;
/// The table of the moves that relay pieces borrow, in English.
const BORROWINGS_BYTES: usize = 1200;
const VERDICT_BYTES: usize = 110;
/// One of a long list, in English.
const SMALL_VERDICT_BYTES: usize = 50;
const MOVE_BYTES: usize = 20;
/// Escaping and encoding can make this much of one byte of a player's words.
const WORD_BYTES: usize = 4;

/// Runs `act`, and sends what it tells the player about games as one mail.
pub(in crate::club) fn gather<T>(
    cx: &mut Context,
    player: PlayerId,
    scope: DeskScope,
    act: impl FnOnce(&mut Context) -> Stored<T>,
) -> Stored<T> {
    let outer = cx.gathering.replace(Gathering { player, scope, page: None });
    let done = act(cx);
    cx.gathering = outer;
    done
}

pub(in crate::club) fn is_gathering(cx: &Context, player: PlayerId) -> bool {
    cx.gathering.as_ref().is_some_and(|gathering| gathering.player == player)
}

fn words_of(facts: &impl serde::Serialize) -> usize {
    WORD_BYTES * serde_json::to_vec(facts).map_or(0, |json| json.len())
}

fn least_bytes(cx: &Context, player: &Player) -> usize {
    MARKUP_BYTES + cx.config.words(&player.style).bytes_for(SENTENCE_BYTES)
}

/// What a part takes beyond the least.
fn bytes_of(part: &DeskPart, words: &Words) -> usize {
    let rest = match &part.notice {
        SeatNotice::Receipt { judged, message, .. } => {
            let verdict = if judged.are_many() { words.bytes_for(SMALL_VERDICT_BYTES) } else { VERDICT_BYTES };
            verdict * judged.0.len() + words_of(message)
        }
        other => words_of(other),
    };
    let private = &part.at.private;
    let plan: usize = private.plan.iter().map(|line| VERDICT_BYTES * 2 + MOVE_BYTES * line.moves().count()).sum();
    rest + plan + words_of(&part.at.untold) + words_of(&private.note) + words_of(&private.heard)
}

/// What a variant's board takes beyond the least.
fn board_bytes(variant: &Variant, words: &Words, has_link: bool) -> usize {
    let further_files = usize::from(variant.start().files().saturating_sub(8));
    let mut bytes = FILE_BYTES * further_files;
    if has_link {
        bytes += LINK_BYTES + LINK_FILE_BYTES * further_files;
    }
    if variant.pieces().iter().any(|piece| piece.relays) {
        bytes += words.bytes_for(BORROWINGS_BYTES);
    }
    bytes
}

/// Changes the mail that has room for that many more bytes. `None` if the player has no address.
fn add(
    cx: &mut Context,
    player: &Player,
    bytes: usize,
    change: impl FnOnce(&mut DeskMail, &mut Urgency),
) -> Stored<Option<(OutboxId, Outgoing)>> {
    let Some(gathering) = cx.gathering.clone() else { return Ok(None) };
    let (id, used) = match gathering.page {
        Some((id, used)) if used + bytes <= PAGE_BYTES => (id, used),
        _ => {
            let Some(id) = begin_page(cx, player, &gathering)? else { return Ok(None) };
            (id, 0)
        }
    };
    cx.gathering = Some(Gathering { page: Some((id, used + bytes)), ..gathering });
    let mut outgoing = cx.db.need(OUTBOX, id)?;
    if let Notice::Desk(desk) = &mut outgoing.notice {
        change(desk, &mut outgoing.urgency);
    }
    cx.db.put(OUTBOX, id, &outgoing)?;
    Ok(Some((id, outgoing)))
}

fn begin_page(cx: &mut Context, player: &Player, gathering: &Gathering) -> Stored<Option<OutboxId>> {
    let mut page = 1;
    if let Some((full, _)) = gathering.page {
        let mut outgoing = cx.db.need(OUTBOX, full)?;
        if let Notice::Desk(desk) = &mut outgoing.notice {
            (desk.goes_on, page) = (true, desk.page + 1);
        }
        cx.db.put(OUTBOX, full, &outgoing)?;
    }
    let desk = DeskMail {
        purpose: gathering.scope.purpose,
        page,
        goes_on: false,
        parts: Vec::new(),
        complaints: Vec::new(),
        still_waiting: Vec::new(),
    };
    queue(cx, player, Notice::Desk(desk), TokenScope { desk: Some(gathering.scope.clone()), ..TokenScope::default() })
}

/// `game` is what a reply may do in it. Returns the id of the mail that the part is in.
pub(super) fn add_part(
    cx: &mut Context,
    player: &Player,
    part: DeskPart,
    game: DeskGame,
    urgency: Urgency,
    variant: &Variant,
) -> Stored<Option<OutboxId>> {
    let words = cx.config.words(&player.style);
    let has_link = game.place.step.is_some() && cx.config.site.as_ref().is_some_and(|site| site.link("").is_some());
    let bytes = least_bytes(cx, player) + bytes_of(&part, &words) + board_bytes(variant, &words, has_link);
    let added = add(cx, player, bytes, |desk, so_far| {
        desk.parts.push(part);
        *so_far = urgency.min(*so_far);
    })?;
    let Some((id, outgoing)) = added else { return Ok(None) };
    let mut ticket = cx.db.need(TICKETS, &outgoing.token)?;
    if let Some(DeskScope { games, .. }) = &mut ticket.desk {
        games.retain(|earlier| earlier.place.game != game.place.game);
        games.push(game);
    }
    cx.db.put(TICKETS, &outgoing.token, &ticket)?;
    Ok(Some(id))
}

pub(in crate::club) fn add_complaint(cx: &mut Context, player: &Player, complaint: Complaint) -> Stored {
    add(cx, player, least_bytes(cx, player), |desk, _| desk.complaints.push(complaint)).map(drop)
}

/// Does nothing if no mail goes anyway.
pub(in crate::club) fn name_waiting_games(cx: &mut Context, player: &Player, games: Vec<GameId>) -> Stored {
    if games.is_empty() || cx.gathering.as_ref().is_none_or(|gathering| gathering.page.is_none()) {
        return Ok(());
    }
    add(cx, player, 0, |desk, _| desk.still_waiting = games).map(drop)
}

/// Makes sure that a mail goes, even if nothing has been gathered.
pub(in crate::club) fn send_even_if_empty(cx: &mut Context, player: &Player) -> Stored {
    add(cx, player, 0, |_, _| ()).map(drop)
}
