//! Starting a game, and each of its turns.

use jiff::Timestamp;
use lagmail_rules::{Game, Level};

use super::notify::{announce, notify, tell_of_turn};
use crate::club::context::{Context, Stored};
use crate::club::records::games::OpenGame;
use crate::club::records::{games, players};
use crate::model::{
    Clock, Deed, Entrance, GameHead, GameId, Held, MoveEvent, PlayerId, Provenance, SealedGame, SeatNotice, Started,
    Terms, Untold,
};

pub(in crate::club) struct NewGame {
    pub id: GameId,
    pub players: [PlayerId; 2],
    pub terms: Terms,
    /// At its start, or else as `brought` leaves it.
    pub game: SealedGame,
    pub level: Option<Level>,
    pub tournament: Option<Entrance>,
    /// The moves of an imported game, and where they were played.
    pub brought: Option<(MoveEvent, Provenance)>,
}

impl NewGame {
    /// A game from the variant's start, which is drawn now if it is shuffled.
    pub fn new(cx: &mut Context, id: GameId, players: [PlayerId; 2], terms: Terms) -> NewGame {
        let (rules, variant) = (&terms.rules, &terms.rules.variant);
        let drawn = variant.is_shuffled().then(|| variant.draw_start(u128::from_le_bytes((cx.random)()) as u64));
        let game = Game::new(rules.clone(), drawn.as_deref()).unwrap_or_else(|_| Game::from_start(rules.clone()));
        let game = SealedGame::new(game);
        NewGame { id, players, terms, game, level: None, tournament: None, brought: None }
    }
}

/// Stores a new game, and lets `act` go on with it.
fn create(cx: &mut Context, new: NewGame, act: impl FnOnce(&mut Context, &mut OpenGame) -> Stored) -> Stored {
    let NewGame { id, players, terms, game, level, tournament, brought } = new;
    let (moves, origin) = brought.unzip();
    let secret = if level.is_some() { u128::from_le_bytes((cx.random)()) as u64 } else { 0 };
    let head = GameHead {
        id,
        origin,
        players,
        rules: games::keep_rules(&mut cx.db, game.rules())?,
        start: game.start_fen().to_owned(),
        started: cx.calendar.wall,
        ended: None,
        untold: None,
        days_given: [0; 2],
        rated: terms.rated && level.is_none(),
        level,
        secret,
        tournament,
        progress: game.progress(),
        clock: Clock::new(terms.clock),
        offer: None,
        offers_made: 0,
        held: Held::default(),
        moves: 0,
        happenings: 0,
        wake: None,
    };
    games::change(cx, head, |cx, head| {
        if let Some(moves) = moves {
            games::append(&mut cx.db, head, &moves)?;
        }
        act(cx, head)
    })
}

/// Files a game that was finished elsewhere. Nobody is told.
pub(in crate::club) fn archive_game(cx: &mut Context, new: NewGame, began: Timestamp, ended: Timestamp) -> Stored {
    create(cx, new, |_, head| {
        head.started = began;
        head.ended = Some(ended);
        Ok(())
    })
}

pub(in crate::club) fn start_game(cx: &mut Context, new: NewGame) -> Stored {
    let (id, players, is_casual) = (new.id.clone(), new.players, new.tournament.is_none());
    tracing::info!(game = %id, rules = %new.terms.rules, "game started");
    create(cx, new, |cx, head| {
        games::list_as_running(&mut cx.db, head)?;
        begin_turn(cx, head, Held::default())?;
        let waiting = !head.progress.side;
        notify(cx, head, waiting, SeatNotice::Start)
    })?;

    let mut addresses = Vec::new();
    for player in players {
        if is_casual {
            players::end_visit(&mut cx.db, player)?;
        }
        addresses.extend(players::get(&cx.db, player)?.address);
    }
    cx.started_games.started.push(Started { game: id, at: cx.calendar.wall, addresses });
    Ok(())
}

/// Lets a finished game go on.
pub(in crate::club) fn restart_game(cx: &mut Context, head: &mut OpenGame, paused: bool) -> Stored {
    head.progress.ending = None;
    let mover = head.progress.side;
    head.clock.refill(mover);
    head.clock.paused = paused;
    head.clock.begin_turn(mover, cx.now(), None);
    games::list_as_running(&mut cx.db, head)?;
    head.ended = None;
    announce(cx, head, Deed::Reopened)?;
    begin_turn(cx, head, Held::default())
}

/// `held` is what the opponent sent along with their turn.
pub(super) fn begin_turn(cx: &mut Context, head: &mut OpenGame, held: Held) -> Stored {
    let Some(mover) = head.mover() else { return Ok(()) };
    let player = players::get(&cx.db, head.players[mover])?;
    head.clock.begin_turn(mover, cx.now(), player.leave_until);
    head.clock.is_mover_paused = player.is_paused;
    if let Some(said) = &held.said {
        games::add_heard(&mut cx.db, head.seat(mover), said)?;
    }
    head.untold = Some(Untold { side: mover, said: held.said, gift: held.gift, plan: None });
    if games::private(&cx.db, head.seat(mover))?.plan.is_empty() {
        return tell_of_turn(cx, head, mover);
    }
    cx.plans_to_follow.insert(head.id.clone());
    Ok(())
}
