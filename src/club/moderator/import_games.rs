//! Taking in games that were played elsewhere.

use jiff::Timestamp;
use jiff::civil::Date;
use lagmail_rules::{Game, Sequel, Side, Step};

use crate::club::context::{Context, Failure, Stored, unless_damaged};
use crate::club::play::{self, NewGame};
use crate::club::records::{events, games, journal, outsiders, players};
use crate::club::tables::{ENTRIES, IMPORTED, IMPORTED_UNFINISHED};
use crate::model::{
    Deed, Effect, FullName, GameId, GameRefusal, GameTaken, ImportedGame, MoveEvent, Name, Player, PlayerId,
    SealedGame, Terms, TimeControl, digest,
};

type Taking<T> = Result<T, Failure<GameRefusal>>;

pub(super) fn import(cx: &mut Context, games: Vec<ImportedGame>, is_logged: bool, is_dry_run: bool) -> Stored<Effect> {
    let take_all = |cx: &mut Context| {
        let mut outcomes = Vec::new();
        for game in games {
            outcomes.push(match take(cx, game) {
                Ok(taken) => taken,
                Err(Failure::Refused(refusal)) => GameTaken::Refused(refusal),
                Err(Failure::Store(error)) => return Err(error),
            });
        }
        if !is_logged && outcomes.iter().any(GameTaken::is_new) {
            journal::record(cx, None, Deed::ImportedGames)?;
        }
        Ok(Effect::GamesImported(outcomes))
    };
    if is_dry_run { cx.rehearse(take_all) } else { take_all(cx) }
}

/// It is refused before anything is written, so there is nothing to undo.
fn take(cx: &mut Context, game: ImportedGame) -> Taking<GameTaken> {
    let steps: Vec<Step> =
        game.turns.iter().flat_map(|turn| &turn.0).filter(|judged| judged.accepted).map(|judged| judged.step).collect();
    let key = format!("{}/{}", game.heading, digest(steps.iter().map(Step::to_string)));
    if is_known(cx, &game, &steps, &key)? {
        return Ok(GameTaken::Known);
    }
    let (terms, sealed, moves) = replay(cx, &game).ok_or(Failure::Refused(GameRefusal::UnknownRules))?;
    let found = [player_called(cx, &game, Side::White)?, player_called(cx, &game, Side::Black)?];
    check_players(cx, &game, &found).map_err(Failure::Refused)?;

    let (mut players, mut names_alone) = ([PlayerId::COMPUTER; 2], Vec::new());
    for (side, found) in Side::BOTH.into_iter().zip(found) {
        let player = match (found, &game.names[side]) {
            (Some(player), _) => player,
            (None, Some(name)) => outsiders::add(&mut cx.db, name)?,
            (None, None) => outsiders::unknown(&mut cx.db, side)?,
        };
        players[side] = player.id;
        if player.is_name_only && game.names[side].is_some() {
            names_alone.push(player.shown_name());
        }
    }
    let id = free_id(cx)?;
    let brought = Some((moves, game.origin));
    let new = NewGame { id: id.clone(), players, terms, game: sealed, level: None, tournament: None, brought };
    if game.ending.is_none() {
        cx.db.put(IMPORTED_UNFINISHED, format!("{}/{id}", game.heading), &(id.clone(), steps))?;
        play::start_game(cx, new)?;
        return Ok(GameTaken::GoesOn(id));
    }
    cx.db.put(IMPORTED, key, &id)?;
    let (began, ended) = (noon(cx, game.began), noon(cx, game.ended.or(game.began)));
    play::archive_game(cx, new, began, ended)?;
    Ok(GameTaken::Archived(names_alone))
}

/// It is refused if it is known, but the file now tells it otherwise.
fn is_known(cx: &Context, game: &ImportedGame, steps: &[Step], key: &str) -> Taking<bool> {
    if is_our_own(cx, game, steps)? {
        return Ok(true);
    }
    if let Some(id) = cx.db.get(IMPORTED, key)? {
        let ours = unless_damaged(games::get(&cx.db, &id))?.and_then(|head| head.ending());
        return match (ours, game.ending) {
            (Some(ours), Some(theirs)) if ours.score() != theirs.score() => {
                Err(Failure::Refused(GameRefusal::OtherResult(id)))
            }
            _ => Ok(true),
        };
    }
    // Without a date, two players' games all have the same tags, and many begin alike.
    if game.ending.is_some() && game.began.is_none() {
        return Ok(false);
    }
    for (id, had) in cx.db.starting_with(IMPORTED_UNFINISHED, format!("{}/", game.heading))? {
        if game.ending.is_none() && had.starts_with(steps) {
            return Ok(true);
        } else if steps.starts_with(&had) {
            return Err(Failure::Refused(GameRefusal::WentOnHere(id)));
        }
    }
    Ok(false)
}

/// Whether this club wrote it out itself.
fn is_our_own(cx: &Context, game: &ImportedGame, steps: &[Step]) -> Stored<bool> {
    let Some(id) = &game.former_id else { return Ok(false) };
    let Some(head) = unless_damaged(games::get(&cx.db, id))? else { return Ok(false) };
    let sealed = unless_damaged(games::sealed(&cx.db, &head))?;
    let Some(transcript) = sealed.and_then(|sealed| sealed.transcript(&head)) else { return Ok(false) };
    let played = transcript.game().turns().iter().flat_map(|turn| turn.accepted()).map(|judged| judged.step);
    let day = head.started.strftime("%Y.%m.%d").to_string();
    let date = head.origin.map_or(Some(day), |origin| origin.date);
    Ok(date == game.origin.date && played.eq(steps.iter().copied()))
}

fn replay(cx: &Context, imported: &ImportedGame) -> Option<(Terms, SealedGame, MoveEvent)> {
    let mut terms = cx.config.terms(&imported.rules).ok()?;
    terms.rated &= imported.ending.is_none() && imported.fen.is_none();
    if imported.ending.is_some() && imported.former_id.is_none() {
        terms.clock = TimeControl::None;
    }
    let mut game = SealedGame::new(Game::new(terms.rules.clone(), imported.fen.as_deref()).ok()?);
    let is_ended_by_a_step = imported.ending.is_some_and(|ending| ending.reason.is_on_the_board());
    let then = if is_ended_by_a_step { Sequel::GameOver } else { Sequel::SameTurn };
    let moves = MoveEvent::of_import(cx.calendar.wall, game.progress().side, imported.turns.clone(), then);
    game.follow(&moves).ok()?;
    if let Some(ending) = imported.ending {
        game.end(ending);
    }
    Some((terms, game, moves))
}

/// A member by their full or short name, or else an outsider who is known already.
fn player_called(cx: &Context, game: &ImportedGame, side: Side) -> Stored<Option<Player>> {
    let Some(name) = &game.names[side] else { return Ok(None) };
    if game.former_id.is_some() && name.as_str() == Name::COMPUTER {
        return players::get(&cx.db, PlayerId::COMPUTER).map(Some);
    }
    let member =
        players::called(&cx.db, name.as_str())?.filter(|player| player.established || cx.config.has_member(player));
    Ok(match outsiders::find(&cx.db, name)? {
        // Nobody gets an outsider's games by choosing a short name.
        Some(outsider) if outsider.is_name_only => Some(outsider),
        earlier => member.or(earlier),
    })
}

fn check_players(cx: &Context, game: &ImportedGame, found: &[Option<Player>; 2]) -> Result<(), GameRefusal> {
    let is_one_player = match (found, &game.names) {
        ([Some(white), Some(black)], _) => white.id == black.id,
        (_, [Some(white), Some(black)]) => white.key() == black.key(),
        _ => false,
    };
    if is_one_player {
        return Err(GameRefusal::SamePlayer);
    }
    if game.ending.is_some() {
        return Ok(());
    }
    for (player, name) in found.iter().zip(&game.names) {
        match player {
            Some(player) if cx.config.bans_player(player) => return Err(GameRefusal::Banned(player.name.clone())),
            Some(player) if player.address.is_some() => {}
            _ => return Err(GameRefusal::NoMember(name.as_ref().map_or("?", FullName::as_str).to_owned())),
        }
    }
    Ok(())
}

fn free_id(cx: &mut Context) -> Stored<GameId> {
    loop {
        let id = GameId::imported(cx.db.next_number("import")?);
        if !games::exists(&cx.db, &id)? && !events::exists(&cx.db, &id)? && !cx.db.has(ENTRIES, &id)? {
            return Ok(id);
        }
    }
}

/// A game with no date is filed under today.
fn noon(cx: &Context, day: Option<Date>) -> Timestamp {
    let noon = day.and_then(|day| day.at(12, 0, 0, 0).to_zoned_datetime(cx.config.club.zone()).ok());
    noon.map_or(cx.calendar.wall, |noon| noon.timestamp().min(cx.calendar.wall))
}
