//! The computer's seat. It gets a `View`, thinks elsewhere, and hands in its tries like anyone.

use lagmail_rules::computer::{self, Engine};
use lagmail_rules::{Level, Step, View};

use super::acts::agree_draw;
use super::notify::notify;
use super::tries::{Offered, take_tries};
use crate::club::context::{Context, Stored};
use crate::club::records::games;
use crate::club::tables::THINKING;
use crate::model::{GameHead, GameId, News, Offer, PlayerId, SeatNotice};
use crate::store::{Draft, Reader};

/// Something that the computer must think about.
pub struct Task {
    pub game: GameId,
    view: View,
    duty: Duty,
}

enum Duty {
    Step { number: usize, level: Level, secret: u64 },
    Offer(Offer),
}

#[derive(Clone)]
pub struct Thought {
    game: GameId,
    decision: Decision,
}

#[derive(Clone)]
enum Decision {
    Tries { step: usize, tries: Vec<Step> },
    Draw { offer: Offer, accepts: bool },
}

impl Task {
    /// The next one after the game `previous`, going round, so that every game gets its turn.
    pub fn next(store: &Reader, previous: Option<&GameId>) -> Stored<Option<Task>> {
        let (db, waiting) = (Draft::new(store), games::ids(store, THINKING)?);
        let Some(id) = waiting.iter().find(|&id| Some(id) > previous).or(waiting.first()) else { return Ok(None) };
        let head = games::get(&db, id)?;
        let Some(seat) = head.seat_of(PlayerId::COMPUTER) else { return Ok(None) };
        let duty = match (head.offer, seat.due_step()) {
            (Some(offer), _) => Duty::Offer(offer),
            (None, Some(number)) => Duty::Step { number, level: head.level.unwrap_or_default(), secret: head.secret },
            (None, None) => return Ok(None),
        };
        Ok(Some(Task { game: id.clone(), view: games::sealed(&db, &head)?.view(seat), duty }))
    }

    pub fn think(self) -> Thought {
        let decision = match self.duty {
            Duty::Step { number, level, secret } => {
                Decision::Tries { step: number, tries: computer::choose_tries(&self.view, Engine::new(level, secret)) }
            }
            Duty::Offer(offer) => Decision::Draw { offer, accepts: computer::accepts_draw(&self.view) },
        };
        Thought { game: self.game, decision }
    }
}

/// Does nothing if the game has moved on while the computer thought.
pub(in crate::club) fn take_thought(cx: &mut Context, thought: Thought) -> Stored {
    let Some(head) = games::unless_stopped(&cx.db, &thought.game)? else { return Ok(()) };
    match thought.decision {
        Decision::Draw { offer, accepts } if head.offer == Some(offer) => answer_offer(cx, head, offer, accepts),
        // A move would let an offer that has come meanwhile lapse without an answer.
        Decision::Tries { step, tries } if head.offer.is_none() => play(cx, head, step, tries),
        _ => Ok(()),
    }
}

fn answer_offer(cx: &mut Context, head: GameHead, offer: Offer, accepts: bool) -> Stored {
    games::change(cx, head, |cx, head| {
        if accepts {
            return agree_draw(cx, head);
        }
        head.offer = None;
        notify(cx, head, offer.by, SeatNotice::News(News::ComputerDeclinesDraw))
    })
}

fn play(cx: &mut Context, head: GameHead, step: usize, tries: Vec<Step>) -> Stored {
    let Some(seat) = head.seat_of(PlayerId::COMPUTER).filter(|seat| seat.due_step() == Some(step)) else {
        return Ok(());
    };
    let side = seat.side();
    let game = games::recall(cx.game_cache, &cx.db, &head)?;
    games::change(cx, head, |cx, head| take_tries(cx, head, game, side, Offered::Steps(tries)).map(drop))
}
