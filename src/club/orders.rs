//! The moderator's orders. Every intervention is logged with the game and told to both players.

use lagmail_rules::{Ending, Reason, Side};
use serde_json::json;

use super::outbox::Delivery;
use super::{Club, Failure, Stored};
use crate::model::{
    DAY, GameId, GameRecord, Happening, Info, Order, OutboxId, OutboxOrder, Player, Table, TimeControl, Topic, Verdict,
    count,
};
use crate::store::tables::{ENTRIES, GAMES, OUTBOX};

pub(super) type Obeyed<T = Vec<Table>> = Result<T, Failure<String>>;

pub(super) fn refuse<T>(why: String) -> Obeyed<T> {
    Err(Failure::Refused(why))
}

fn done(what: String) -> Obeyed {
    let mut table = Table::new("result", &["done"]);
    table.push(json!([what]));
    Ok(vec![table])
}

impl Club<'_> {
    pub(super) fn obey(&mut self, order: Order) -> Stored<Result<Vec<Table>, String>> {
        self.attempt(|club| match order {
            Order::Status => Ok(club.totals()),
            Order::Games { all } => Ok(club.all_games(all)?),
            Order::Players => Ok(club.all_players()?),
            Order::Show { game, reveal } => club.show(&game, reveal),
            Order::Outbox(OutboxOrder::List { reveal }) => Ok(club.waiting_mail(reveal)?),
            Order::Outbox(OutboxOrder::Retry) => done("all waiting mail is tried at the first chance".into()),
            Order::Outbox(OutboxOrder::Drop { mail }) => club.drop_mail(&mail),
            Order::Start(pairing) if club.db.has(GAMES, &pairing.id)? || club.db.has(ENTRIES, &pairing.id)? => {
                refuse(format!("the id {} is taken; use a new one", pairing.id))
            }
            Order::Start(pairing) => {
                club.start_pairing(&pairing).and_then(|()| done(format!("game {} has started", pairing.id)))
            }
            Order::Pause { game } => club.set_paused(&game, true),
            Order::Resume { game } => club.set_paused(&game, false),
            Order::Extend { game, days, player } => club.extend(&game, days, player.as_deref()),
            Order::Adjudicate { game, result } => {
                let winner = match result {
                    Verdict::White => Some(Side::White),
                    Verdict::Black => Some(Side::Black),
                    Verdict::Draw => None,
                };
                club.decide(&game, Ending { winner, reason: Reason::Adjudication })
            }
            Order::Abort { game } => club.decide(&game, Ending::without_winner(Reason::Aborted)),
            Order::Resend { game } => club.resend(&game),
            Order::Ban { player, lift } => club.ban(&player, !lift),
        })
    }

    pub(super) fn named_game(&self, id: &GameId) -> Obeyed<GameRecord> {
        self.db
            .get(GAMES, id)?
            .map_or_else(|| refuse(format!("there is no game {id}; `lagmail games --all` lists them")), Ok)
    }

    fn named_running_game(&self, id: &GameId) -> Obeyed<(GameRecord, Side)> {
        let record = self.named_game(id)?;
        record.game.mover().map_or_else(|| refuse(format!("game {id} is over")), |mover| Ok((record, mover)))
    }

    fn named_player(&self, called: &str) -> Obeyed<Player> {
        let found = match called.parse() {
            Ok(address) => self.player_at(&address)?,
            Err(_) => self.player_named(called)?,
        };
        found.map_or_else(|| refuse(format!("there is no player {called:?}; `lagmail players` lists them")), Ok)
    }

    pub(super) fn announce(&mut self, record: &mut GameRecord, deed: &str) -> Stored<()> {
        let headline = format!("the moderator {deed}");
        tracing::info!(game = %record.id, "{headline}");
        self.log(record, Happening::Public(headline.clone()));
        Side::BOTH.into_iter().try_for_each(|side| self.send_news(record, side, Topic::Moderator, &headline, None))?;
        self.save_game(record)
    }

    fn set_paused(&mut self, id: &GameId, paused: bool) -> Obeyed {
        let (mut record, _) = self.named_running_game(id)?;
        if record.clock.paused == paused {
            return refuse(format!("game {id} is {} paused", if paused { "already" } else { "not" }));
        }
        self.adjust_clock(&mut record, |clock| clock.paused = paused)?;
        let deed = if paused { "paused the clock" } else { "set the clock going again" };
        self.announce(&mut record, deed)?;
        done(deed.into())
    }

    fn extend(&mut self, id: &GameId, days: u16, player: Option<&str>) -> Obeyed {
        let (mut record, mover) = self.named_running_game(id)?;
        let player =
            player.map_or_else(|| Ok(self.player(record.players[mover])?), |called| self.named_player(called))?;
        if !record.players.contains(&player.id) {
            return refuse(format!("{} does not play in game {id}", player.name));
        }
        if record.clock.control == TimeControl::None {
            return refuse(format!("game {id} has no clock"));
        }
        record.clock.extend(record.side_of(player.id), i64::from(days) * DAY);
        let deed = format!("gave {} {} more", player.name, count(days, "day"));
        self.announce(&mut record, &deed)?;
        done(deed)
    }

    fn decide(&mut self, id: &GameId, ending: Ending) -> Obeyed {
        let (mut record, _) = self.named_running_game(id)?;
        self.log(&mut record, Happening::Public("the moderator ended the game".into()));
        self.end_game(record, ending)?;
        done(format!("game {id} ended {} ({})", ending.score(), ending.reason))
    }

    fn resend(&mut self, id: &GameId) -> Obeyed {
        let mut record = self.named_game(id)?;
        self.log(&mut record, Happening::Public("the moderator sent the notices again".into()));
        for player in record.players {
            self.send_standing(&record, &self.player(player)?)?;
        }
        self.save_game(&mut record)?;
        done(format!("the notices of game {id} are on their way"))
    }

    fn ban(&mut self, called: &str, banned: bool) -> Obeyed {
        let mut player = match called.parse() {
            Ok(address) if banned => self.enrol(&address)?,
            _ => self.named_player(called)?,
        };
        player.banned = banned;
        self.save_player(&player)?;
        self.withdraw_all(player.id)?;
        let deed = |whom: &str| format!("{} {whom}", if banned { "has banned" } else { "has lifted the ban on" });
        for mut record in self.running_games(player.id)? {
            self.announce(&mut record, &deed(player.name.as_str()))?;
        }
        if player.established {
            self.inform(&player, Info::new(Topic::Moderator, format!("the moderator {}", deed("you"))))?;
        }
        done(format!("{} is {}banned", player.name, if banned { "" } else { "no longer " }))
    }

    /// The count is not reported, since it could tell of a mail that a player sent in the middle of his turn.
    fn drop_mail(&mut self, which: &str) -> Obeyed {
        let mut found = which.contains('@');
        for entry in self.db.store.iter(OUTBOX) {
            let (key, outgoing) = entry?;
            if outgoing.public_id() == which || outgoing.to.as_str().eq_ignore_ascii_case(which) {
                found = true;
                self.delivered(OutboxId(key.parse().unwrap_or_default()), Delivery::Refused)?;
            }
        }
        match found {
            true => done(format!("no mail for {which} is waiting any more")),
            false => refuse(format!("no mail {which:?} is waiting; `lagmail outbox list` shows the ids")),
        }
    }
}
