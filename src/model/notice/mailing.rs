//! A mail of the outbox with all that it shows. This is all that the renderer gets.

use std::sync::Arc;

use lagmail_rules::{Level, Side, Variant, View};

use super::{ClubNotice, DeskMail, EndNotice, Listing, Moment, Notice, Outgoing, SeatNotice};
use crate::model::{Entrance, FullName, GameHead, GameId, PlayerId, SealedGame, Seat, TimeControl, Transcript};

/// Looks up what a player is called today.
pub type Names = Arc<dyn Fn(PlayerId) -> FullName + Send + Sync>;

#[derive(Clone)]
pub struct Mailing {
    outgoing: Outgoing,
    content: MailContent,
    pub names: Names,
}

#[derive(Clone)]
pub enum MailContent {
    Seat(Box<Sheet>, SeatNotice),
    /// The side is the recipient's.
    Finished(Box<Transcript>, Side, EndNotice),
    List(Listing),
    /// With a sheet for each of its parts that can be shown.
    Desk(DeskMail, Vec<(Sheet, SeatNotice)>),
    Club(ClubNotice),
}

impl MailContent {
    /// If it is about one.
    pub fn variant(&self) -> Option<&Variant> {
        match self {
            MailContent::Seat(sheet, _) => Some(&sheet.view.rules.variant),
            MailContent::Finished(transcript, ..) => Some(&transcript.game().rules().variant),
            MailContent::Club(ClubNotice::Rules(variant) | ClubNotice::Piece { variant, .. }) => Some(variant),
            MailContent::List(_) | MailContent::Desk(..) | MailContent::Club(_) => None,
        }
    }
}

/// A game as one player knows it.
#[derive(Clone)]
pub struct Sheet {
    pub game: GameId,
    pub opponent: PlayerId,
    /// The computer's, if that is the opponent.
    pub level: Option<Level>,
    pub view: View,
    pub clock: TimeControl,
    pub tournament: Option<Entrance>,
    pub at: Moment,
}

impl Sheet {
    fn new(seat: Seat, game: &SealedGame, at: Moment) -> Sheet {
        let head = seat.game();
        let (opponent, tournament) = (seat.opponent().player(), head.tournament.clone());
        Sheet {
            game: head.id.clone(),
            opponent,
            level: head.level,
            view: game.view(seat),
            clock: head.clock.control,
            tournament,
            at,
        }
    }
}

impl Mailing {
    /// The side is not the caller's to choose: it is the recipient's own.
    ///
    /// `None` if the recipient does not play in that game, or the notice is about another, or about an end that the
    /// game has not reached.
    pub fn about_game(outgoing: Outgoing, names: Names, head: &GameHead, game: SealedGame) -> Option<Mailing> {
        let seat = head.seat_of(outgoing.player?)?;
        let content = match outgoing.notice.clone() {
            Notice::Seat { game: id, at, notice } if id == head.id => {
                MailContent::Seat(Box::new(Sheet::new(seat, &game, at)), notice)
            }
            Notice::Finished { game: id, notice, .. } if id == head.id => {
                MailContent::Finished(Box::new(game.transcript(head)?), seat.side(), notice)
            }
            _ => return None,
        };
        Some(Mailing { outgoing, content, names })
    }

    /// `games` has the game of each part as it stood then, or `None` to leave the part out. The sides are the recipient's.
    pub fn of_desk(outgoing: Outgoing, names: Names, games: Vec<Option<(GameHead, SealedGame)>>) -> Option<Mailing> {
        let Notice::Desk(desk) = outgoing.notice.clone() else { return None };
        let mut sheets = Vec::new();
        for (part, found) in desk.parts.iter().zip(&games) {
            let Some((head, game)) = found.as_ref().filter(|(head, _)| head.id == part.game) else { continue };
            sheets.push((Sheet::new(head.seat_of(outgoing.player?)?, game, part.at.clone()), part.notice.clone()));
        }
        Some(Mailing { outgoing, content: MailContent::Desk(desk, sheets), names })
    }

    pub fn of_list(outgoing: Outgoing, names: Names, listing: Listing) -> Mailing {
        Mailing { outgoing, content: MailContent::List(listing), names }
    }

    pub fn of_club(outgoing: Outgoing, names: Names, notice: ClubNotice) -> Mailing {
        Mailing { outgoing, content: MailContent::Club(notice), names }
    }

    pub fn outgoing(&self) -> &Outgoing {
        &self.outgoing
    }

    pub fn content(&self) -> &MailContent {
        &self.content
    }
}
