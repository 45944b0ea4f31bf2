//! Starting games by mail: challenges, seeks and rematches.

use lagmail_rules::{Level, Side};

use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox::TokenScope;
use crate::club::play::NewGame;
use crate::club::records::{budgets, challenges, events, full_names, games, players};
use crate::club::{outbox, play};
use crate::model::{
    Address, Allowance, Challenge, ClubNotice, Done, GameId, Name, Player, PlayerId, Problem, Proposal, Setting, Terms,
    Ticket,
};

const INVITATIONS_PER_DAY: u32 = 50;
const INVITATION_CHARS: usize = 300;

pub(super) fn shortened(words: &str) -> String {
    words.chars().take(INVITATION_CHARS).collect()
}

pub(super) fn challenge(cx: &mut Context, player: &Player, opponent: &str, phrase: &str, words: Option<&str>) -> Acted {
    let proposal = cx.config.proposal(phrase)?;
    let is_address = opponent.contains('@');
    let opponent = if opponent.eq_ignore_ascii_case(Name::COMPUTER) {
        players::get(&cx.db, PlayerId::COMPUTER)?
    } else if is_address {
        let address: Address = opponent.parse().map_err(|_| Problem::BadAddress.about(opponent))?;
        require(address != cx.config.address, Problem::NotInvitable)?;
        players::enrol(cx, &address)?
    } else {
        players::named(&cx.db, opponent)?.ok_or_else(|| Problem::UnknownOpponent.about(opponent))?
    };
    invite(cx, player, &opponent, proposal, is_address, words)
}

pub(in crate::club) fn rematch(cx: &mut Context, player: &Player, ticket: Option<&Ticket>) -> Acted {
    let game = play::game_of(cx, ticket)?;
    require(game.head.ending().is_some(), Problem::GameRunning)?;
    let opponent = players::get(&cx.db, game.head.players[!game.side])?;
    // Each player keeps their army.
    let terms = games::terms(&cx.db, &game.head)?.seen_from(game.side, &cx.config.catalog);
    let proposal = Proposal { terms, side: Some(!game.side), level: game.head.level };
    for open in challenges::of_player(&cx.db, player.id)? {
        if open.from == opponent.id && suits(cx, &open, &proposal) {
            return accept(cx, player, open.id);
        }
    }
    invite(cx, player, &opponent, proposal, false, None)
}

/// An invitation to an address shows the challenger's own.
fn invite(
    cx: &mut Context,
    player: &Player,
    opponent: &Player,
    proposal: Proposal,
    by_address: bool,
    words: Option<&str>,
) -> Acted {
    require(opponent.id != player.id, Problem::SelfChallenge)?;
    let own_address = check_room(cx, player)?;
    let side = proposal.side.unwrap_or_else(|| toss(cx));
    if opponent.id == PlayerId::COMPUTER {
        let level = proposal.level.unwrap_or_default();
        return Ok(pair(cx, [player.id, opponent.id], side, proposal.terms, Some(level))?);
    }
    require(proposal.level.is_none(), Problem::Level)?;
    let address = opponent.address.as_ref().ok_or(Problem::NotInvitable)?;
    require(
        cx.config.admits_player(opponent) && opponent.wants(Setting::Invitations) && !cx.config.bans_player(opponent),
        Problem::NotInvitable,
    )?;
    let challenge = open(cx, player, Some(opponent.id), proposal.terms, Some(side))?;
    let allowance = format!("invitations/{}", own_address.mailbox_key());
    require(budgets::spend_daily(cx, allowance, INVITATIONS_PER_DAY)?, Problem::UsedUp(Allowance::Invitations))?;
    require(opponent.established || budgets::may_write_to_stranger(cx, address)?, Problem::NotInvitable)?;

    let terms = challenge.terms.seen_from(side, &cx.config.catalog);
    let days = cx.config.club.invitation_days;
    let words = words.map(shortened);
    let challenged =
        ClubNotice::Challenged { opponent: opponent.id, terms: terms.summary(), side, days, words: words.clone() };
    let invitation = ClubNotice::Invitation {
        from: player.id,
        address: by_address.then(|| own_address.clone()),
        terms,
        side: !side,
        expires: cx.calendar.wall_time(challenge.expires),
        words,
    };
    outbox::send_with(
        cx,
        opponent,
        invitation,
        TokenScope { invitation: Some(challenge.id), ..TokenScope::default() },
    )?;
    Ok(outbox::send(cx, player, challenged)?)
}

pub(super) fn seek(cx: &mut Context, player: &Player, phrase: &str) -> Acted {
    let proposal = cx.config.proposal(phrase)?;
    require(proposal.level.is_none(), Problem::Level)?;
    check_room(cx, player)?;
    for seek in challenges::seeks(&cx.db)? {
        if seek.from != player.id && suits(cx, &seek, &proposal) && !is_by_banned(cx, &seek)? {
            let side = seek.side.or(proposal.side.map(|side| !side)).unwrap_or_else(|| toss(cx));
            challenges::close(&mut cx.db, &seek);
            return Ok(pair(cx, [seek.from, player.id], side, seek.terms, None)?);
        }
    }
    let seek = open(cx, player, None, proposal.terms, proposal.side)?;
    let notice = ClubNotice::SeekOpen { terms: seek.terms.summary(), days: cx.config.club.invitation_days };
    Ok(outbox::send(cx, player, notice)?)
}

pub(in crate::club) fn accept(cx: &mut Context, player: &Player, invitation: u64) -> Acted {
    let challenge = challenges::get(&cx.db, invitation)?.ok_or(Problem::NoInvitation)?;
    require(!is_by_banned(cx, &challenge)?, Problem::NoInvitation)?;
    check_room(cx, player)?;
    challenges::close(&mut cx.db, &challenge);
    Ok(pair(cx, [challenge.from, player.id], challenge.side.unwrap_or(Side::White), challenge.terms, None)?)
}

pub(in crate::club) fn decline(cx: &mut Context, player: &Player, invitation: u64) -> Acted {
    let challenge = challenges::get(&cx.db, invitation)?.ok_or(Problem::NoInvitation)?;
    challenges::close(&mut cx.db, &challenge);
    outbox::send(cx, &players::get(&cx.db, challenge.from)?, ClubNotice::ChallengeDeclined(player.id))?;
    Ok(outbox::send_done(cx, player, Done::InvitationDeclined)?)
}

pub(super) fn cancel(cx: &mut Context, player: &Player) -> Acted<Done> {
    let own = challenges::made_by(&cx.db, player.id)?;
    require(!own.is_empty(), Problem::NothingToCancel)?;
    for challenge in &own {
        challenges::close(&mut cx.db, challenge);
    }
    Ok(Done::Withdrawn(own.len()))
}

/// `which` is its number, the name or address of the player whom it invites, or `seek`.
pub(super) fn cancel_one(cx: &mut Context, player: &Player, which: &str) -> Acted<Done> {
    let invited = players::called(&cx.db, which)?.map(|invited| invited.id);
    let mut own = challenges::made_by(&cx.db, player.id)?;
    require(!own.is_empty(), Problem::NothingToCancel)?;
    own.retain(|challenge| {
        let is_named =
            if challenge.to.is_some() { challenge.to == invited } else { which.eq_ignore_ascii_case("seek") };
        is_named || challenge.id.to_string() == which
    });
    let [only] = &own[..] else { return Err(Problem::WhichChallenge.about(which).into()) };
    challenges::close(&mut cx.db, only);
    Ok(Done::Withdrawn(1))
}

pub(in crate::club) fn expire(cx: &mut Context, id: u64) -> Stored {
    let Some(challenge) = challenges::get(&cx.db, id)? else { return Ok(()) };
    challenges::close(&mut cx.db, &challenge);
    let notice = ClubNotice::ChallengeExpired { opponent: challenge.to, terms: challenge.terms.summary() };
    outbox::send(cx, &players::get(&cx.db, challenge.from)?, notice)
}

/// A ban in the config closes no challenge, since it may be lifted again unseen.
fn is_by_banned(cx: &Context, challenge: &Challenge) -> Stored<bool> {
    Ok(cx.config.bans_player(&players::get(&cx.db, challenge.from)?))
}

/// Whether a proposal asks for the other seat of an open challenge.
fn suits(cx: &Context, open: &Challenge, proposal: &Proposal) -> bool {
    let colours_fit = open.side.is_none() || open.side != proposal.side;
    colours_fit && open.terms.clone().seen_from(Side::Black, &cx.config.catalog) == proposal.terms
}

/// Checks that a player may start one more game, and returns their address.
fn check_room<'p>(cx: &Context, player: &'p Player) -> Acted<&'p Address> {
    let address = player.address.as_ref().filter(|_| cx.config.admits_player(player));
    let address = address.ok_or(Problem::NotAdmitted)?;
    let open = games::ids_of_player(&cx.db, player.id)?.len() + challenges::made_by(&cx.db, player.id)?.len();
    let limit = cx.config.limits.open_games;
    require(open < limit, Problem::TooManyGames(limit))?;
    Ok(address)
}

fn toss(cx: &mut Context) -> Side {
    Side::BOTH[usize::from((cx.random)()[0] % 2)]
}

fn open(cx: &mut Context, player: &Player, to: Option<PlayerId>, terms: Terms, side: Option<Side>) -> Acted<Challenge> {
    let is_same = |open: &Challenge| open.to == to && open.terms == terms;
    require(!challenges::made_by(&cx.db, player.id)?.iter().any(is_same), Problem::AlreadyOpen)?;
    Ok(challenges::open(cx, player.id, to, terms, side)?)
}

/// Starts a game in which the challenger, named first, plays `side`.
fn pair(
    cx: &mut Context,
    [challenger, other]: [PlayerId; 2],
    side: Side,
    terms: Terms,
    level: Option<Level>,
) -> Stored {
    let players = if side == Side::White { [challenger, other] } else { [other, challenger] };
    let id = loop {
        let id = GameId::from(cx.db.next_number("game")?);
        if !games::exists(&cx.db, &id)? && !events::exists(&cx.db, &id)? {
            break id;
        }
    };
    let terms = terms.seen_from(side, &cx.config.catalog);
    let new = NewGame::new(cx, id, players, terms);
    play::start_game(cx, NewGame { level, ..new })
}

/// Mail shows full names, so people type them: makes `challenge José García lag 2` a challenge to a short name.
pub(in crate::club) fn with_short_name(cx: &Context, opponent: &mut String, phrase: &mut String) -> Stored {
    const MOST_WORDS: usize = 6;
    let words: Vec<&str> = std::iter::once(opponent.as_str()).chain(phrase.split_whitespace()).collect();
    for length in (1..=words.len().min(MOST_WORDS)).rev() {
        let (name, rest) = words.split_at(length);
        if let Ok(name) = name.join(" ").parse()
            && let Some(member) = full_names::owner(&cx.db, &name)?
        {
            (*opponent, *phrase) = (member.name.to_string(), rest.join(" "));
            break;
        }
    }
    Ok(())
}
