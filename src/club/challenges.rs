//! Starting games by mail: challenges, seeks and rematches.

use lagmail_rules::{Level, Side};

use super::games::NewGame;
use super::outbox::Powers;
use super::{Acted, Club, Stored, require};
use crate::model::{
    Address, Challenge, DAY, GameId, Info, Name, Notice, Player, PlayerId, Problem, Proposal, Terms, Ticket, Topic,
    Wake, count,
};
use crate::store::tables::{CHALLENGES, ENTRIES, GAMES, OPEN, PLAYING, WAKES};

const INVITATIONS_PER_DAY: u32 = 50;
const SEEKS: &str = "seek";

impl Club<'_> {
    pub(super) fn proposal(&self, phrase: &str) -> Result<Proposal, Problem> {
        Proposal::parse(phrase, &self.config.catalog, self.config.club.clock)
    }

    pub(super) fn challenge(&mut self, player: &Player, opponent: &str, phrase: &str) -> Acted {
        let proposal = self.proposal(phrase)?;
        let (opponent, by_address) = if opponent.eq_ignore_ascii_case(Name::COMPUTER) {
            (self.player(PlayerId::COMPUTER)?, false)
        } else if opponent.contains('@') {
            let address: Address = opponent.parse().map_err(|_| Problem::BadAddress(opponent.to_owned()))?;
            require(address != self.config.address, Problem::NotInvitable)?;
            (self.enrol(&address)?, true)
        } else {
            (self.player_named(opponent)?.ok_or_else(|| Problem::UnknownOpponent(opponent.to_owned()))?, false)
        };
        self.invite(player, &opponent, proposal, by_address)
    }

    pub(super) fn rematch(&mut self, player: &Player, ticket: Option<&Ticket>) -> Acted {
        let (record, _) = self.game_of(ticket)?;
        require(record.game.ending().is_some(), Problem::GameRunning)?;
        let side = record.side_of(player.id);
        let opponent = self.player(record.players[!side])?;
        // Each player keeps his army.
        let proposal = Proposal { terms: self.seen_from(side, record.terms()), side: Some(!side), level: record.level };
        let mirrored = |open: &Challenge| open.from == opponent.id && self.suits(open, &proposal);
        match self.open_challenges(player.id)?.into_iter().find(mirrored) {
            Some(open) => self.accept(player, Some(open.id)),
            None => self.invite(player, &opponent, proposal, false),
        }
    }

    fn invite(&mut self, player: &Player, opponent: &Player, proposal: Proposal, by_address: bool) -> Acted {
        require(opponent.id != player.id, Problem::SelfChallenge)?;
        self.check_room(player)?;
        let side = proposal.side.unwrap_or_else(|| self.toss());
        if opponent.id == PlayerId::COMPUTER {
            return Ok(self.seat(
                [player.id, opponent.id],
                side,
                proposal.terms,
                Some(proposal.level.unwrap_or_default()),
            )?);
        }
        require(proposal.level.is_none(), Problem::Level)?;
        let welcome =
            |address: &&Address| self.config.club.admits(address) && opponent.takes_invitations && !opponent.banned;
        let address = opponent.address.as_ref().filter(welcome).ok_or(Problem::NotInvitable)?;
        let challenge = self.open(player, Some(opponent.id), proposal.terms, Some(side))?;
        require(
            self.spend_daily(format!("invitations/{}", player.id), INVITATIONS_PER_DAY)?,
            Problem::UsedUp("invitations"),
        )?;
        require(opponent.established || self.may_write_to_stranger(address)?, Problem::NotInvitable)?;
        let (terms, expires) = (self.seen_from(side, challenge.terms), self.wall_time(challenge.expires));
        let shown = player.address.clone().filter(|_| by_address);
        let notice = Notice::Invitation {
            from: player.name.clone(),
            address: shown,
            terms: terms.clone(),
            side: !side,
            expires,
        };
        self.post(opponent, notice, Powers { invitation: Some(challenge.id), ..Powers::default() })?;
        let days = count(self.config.club.invitation_days, "day");
        let info = Info::new(Topic::Challenge, format!("you have challenged {}", opponent.name));
        Ok(self.inform(
            player,
            info.saying(format!("You would play {side} in {terms}. The invitation stands for {days}.")),
        )?)
    }

    pub(super) fn seek(&mut self, player: &Player, phrase: &str) -> Acted {
        let proposal = self.proposal(phrase)?;
        require(proposal.level.is_none(), Problem::Level)?;
        self.check_room(player)?;
        if let Some(seek) = self.seeks()?.into_iter().find(|seek| seek.from != player.id && self.suits(seek, &proposal))
        {
            let side = seek.side.or(proposal.side.map(|side| !side)).unwrap_or_else(|| self.toss());
            self.close(&seek);
            return Ok(self.seat([seek.from, player.id], side, seek.terms, None)?);
        }
        let seek = self.open(player, None, proposal.terms, proposal.side)?;
        let days = count(self.config.club.invitation_days, "day");
        let text = format!("The game starts when someone else seeks {}. The seek stands for {days}.", seek.terms);
        Ok(self.inform(player, Info::new(Topic::Challenge, "your seek is open").saying(text))?)
    }

    fn invitation(&self, id: Option<u64>) -> Acted<Challenge> {
        Ok(id.map(|id| self.db.get(CHALLENGES, id)).transpose()?.flatten().ok_or(Problem::NoInvitation)?)
    }

    pub(super) fn accept(&mut self, player: &Player, invitation: Option<u64>) -> Acted {
        let challenge = self.invitation(invitation)?;
        self.check_room(player)?;
        self.close(&challenge);
        Ok(self.seat([challenge.from, player.id], challenge.side.unwrap_or(Side::White), challenge.terms, None)?)
    }

    pub(super) fn decline(&mut self, player: &Player, invitation: Option<u64>) -> Acted {
        let challenge = self.invitation(invitation)?;
        self.close(&challenge);
        self.inform(
            &self.player(challenge.from)?,
            Info::new(Topic::Challenge, format!("{} declines your challenge", player.name)),
        )?;
        Ok(self.inform(player, Info::new(Topic::Done, "you have declined the invitation"))?)
    }

    pub(super) fn cancel(&mut self, player: &Player) -> Acted {
        let mut own = self.open_challenges(player.id)?;
        own.retain(|challenge| challenge.from == player.id);
        require(!own.is_empty(), Problem::NothingToCancel)?;
        own.iter().for_each(|challenge| self.close(challenge));
        Ok(self
            .inform(player, Info::new(Topic::Done, format!("you have withdrawn {}", count(own.len(), "open offer"))))?)
    }

    pub(super) fn withdraw_all(&mut self, player: PlayerId) -> Stored<()> {
        self.open_challenges(player)?.iter().for_each(|challenge| self.close(challenge));
        Ok(())
    }

    pub(super) fn expire(&mut self, id: u64) -> Stored<()> {
        let challenge = self.db.need(CHALLENGES, id)?;
        self.close(&challenge);
        let headline = match challenge.to {
            Some(to) => format!("your challenge to {} has expired", self.player(to)?.name),
            None => "your seek has expired".to_owned(),
        };
        let info =
            Info::new(Topic::Challenge, headline).saying(format!("Nobody took up the game of {}.", challenge.terms));
        self.inform(&self.player(challenge.from)?, info)
    }

    /// The player's own, and the invitations to him.
    pub(super) fn open_challenges(&self, player: PlayerId) -> Stored<Vec<Challenge>> {
        self.db.group(OPEN, player)?.iter().map(|id| self.db.need(CHALLENGES, id)).collect()
    }

    /// Oldest first.
    pub(super) fn seeks(&self) -> Stored<Vec<Challenge>> {
        self.db.group(OPEN, SEEKS)?.iter().map(|id| self.db.need(CHALLENGES, id)).collect()
    }

    /// Whether a proposal asks for the other seat of an open challenge.
    fn suits(&self, open: &Challenge, proposal: &Proposal) -> bool {
        self.seen_from(Side::Black, open.terms.clone()) == proposal.terms
            && (open.side.is_none() || open.side != proposal.side)
    }

    /// Terms name their owner's army first, and a game names White's first: for Black, each is the other swapped.
    pub(super) fn seen_from(&self, side: Side, terms: Terms) -> Terms {
        match side {
            Side::White => terms,
            Side::Black => Terms { rules: terms.rules.with_armies_swapped(&self.config.catalog), ..terms },
        }
    }

    fn check_room(&self, player: &Player) -> Acted {
        require(player.address.as_ref().is_some_and(|address| self.config.club.admits(address)), Problem::NotAdmitted)?;
        let offered = self.open_challenges(player.id)?.iter().filter(|challenge| challenge.from == player.id).count();
        let limit = self.config.limits.open_games;
        require(self.db.group(PLAYING, player.id)?.len() + offered < limit, Problem::TooManyGames(limit))
    }

    fn toss(&mut self) -> Side {
        Side::BOTH[usize::from((self.random)()[0] % 2)]
    }

    fn open(&mut self, player: &Player, to: Option<PlayerId>, terms: Terms, side: Option<Side>) -> Acted<Challenge> {
        let is_same = |open: &Challenge| (open.from, open.to, &open.terms) == (player.id, to, &terms);
        require(!self.open_challenges(player.id)?.iter().any(is_same), Problem::AlreadyOpen)?;
        self.meta.challenges += 1;
        let expires = self.now() + i64::from(self.config.club.invitation_days) * DAY;
        let challenge = Challenge { id: self.meta.challenges, from: player.id, to, terms, side, expires };
        let wake = Wake::Challenge(challenge.id);
        self.db.put(WAKES, wake.key(expires), &wake)?;
        index_keys(&challenge).iter().try_for_each(|key| self.db.put(OPEN, key, &challenge.id))?;
        self.db.put(CHALLENGES, challenge.id, &challenge)?;
        Ok(challenge)
    }

    fn close(&mut self, challenge: &Challenge) {
        self.db.delete(WAKES, Wake::Challenge(challenge.id).key(challenge.expires));
        index_keys(challenge).iter().for_each(|key| self.db.delete(OPEN, key));
        self.db.delete(CHALLENGES, challenge.id);
    }

    /// Starts a game in which the challenger, named first, plays `side`.
    fn seat(
        &mut self,
        [challenger, other]: [PlayerId; 2],
        side: Side,
        terms: Terms,
        level: Option<Level>,
    ) -> Stored<()> {
        let players = [[challenger, other], [other, challenger]][side];
        let id = loop {
            self.meta.games += 1;
            let id = GameId::from(self.meta.games);
            if !self.db.has(GAMES, &id)? && !self.db.has(ENTRIES, &id)? {
                break id;
            }
        };
        self.start_game(NewGame { level, ..NewGame::new(id, players, self.seen_from(side, terms)) })
    }
}

fn index_keys(challenge: &Challenge) -> [String; 2] {
    let other = challenge.to.map_or(SEEKS.to_owned(), |to| to.to_string());
    [challenge.from.to_string(), other].map(|owner| format!("{owner}/{:012}", challenge.id))
}
