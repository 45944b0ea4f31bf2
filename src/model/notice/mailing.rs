//! A mail of the outbox with all that it shows. This is all that the renderer gets.

use std::sync::Arc;

use lagmail_rules::{Side, Variant, View};

use super::{Bundle, ClubNotice, EndNotice, Listing, Moment, Notice, Outgoing, SeatNotice};
use crate::model::{Entrance, GameHead, GameId, Name, PlayerId, SealedGame, Seat, TimeControl, Transcript};

/// Looks up what a player is called today.
pub type Names = Arc<dyn Fn(PlayerId) -> Name + Send + Sync>;

#[derive(Clone)]
pub struct Mailing {
    outgoing: Outgoing,
    content: Content,
    pub names: Names,
}

#[derive(Clone)]
pub enum Content {
    Seat(Box<Sheet>, SeatNotice),
    /// The side is the recipient's.
    Finished(Box<Transcript>, Side, EndNotice),
    List(Listing),
    /// With a sheet for each of its parts that can be shown.
    Bundle(Bundle, Vec<(Sheet, SeatNotice)>),
    Club(ClubNotice),
}

impl Content {
    /// If it is about one.
    pub fn variant(&self) -> Option<&Variant> {
        match self {
            Content::Seat(sheet, _) => Some(&sheet.view.rules.variant),
            Content::Finished(transcript, ..) => Some(&transcript.game().rules().variant),
            Content::Club(ClubNotice::Rules(variant) | ClubNotice::Piece { variant, .. }) => Some(variant),
            Content::List(_) | Content::Bundle(..) | Content::Club(_) => None,
        }
    }
}

/// A game as one player knows it.
#[derive(Clone)]
pub struct Sheet {
    pub game: GameId,
    pub opponent: PlayerId,
    pub view: View,
    pub clock: TimeControl,
    pub tournament: Option<Entrance>,
    pub at: Moment,
}

impl Sheet {
    fn new(seat: Seat, game: &SealedGame, at: Moment) -> Sheet {
        let head = seat.game();
        let (opponent, tournament) = (seat.opponent().player(), head.tournament.clone());
        Sheet { game: head.id.clone(), opponent, view: game.view(seat), clock: head.clock.control, tournament, at }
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
                Content::Seat(Box::new(Sheet::new(seat, &game, at)), notice)
            }
            Notice::Finished { game: id, notice, .. } if id == head.id => {
                Content::Finished(Box::new(game.transcript(head)?), seat.side(), notice)
            }
            _ => return None,
        };
        Some(Mailing { outgoing, content, names })
    }

    /// `games` has the game of each part as it stood then, or `None` to leave the part out. The sides are the recipient's.
    pub fn of_bundle(outgoing: Outgoing, names: Names, games: Vec<Option<(GameHead, SealedGame)>>) -> Option<Mailing> {
        let Notice::Bundle(bundle) = outgoing.notice.clone() else { return None };
        let mut sheets = Vec::new();
        for (part, found) in bundle.parts.iter().zip(&games) {
            let Some((head, game)) = found.as_ref().filter(|(head, _)| head.id == part.game) else { continue };
            sheets.push((Sheet::new(head.seat_of(outgoing.player?)?, game, part.at.clone()), part.notice.clone()));
        }
        Some(Mailing { outgoing, content: Content::Bundle(bundle, sheets), names })
    }

    pub fn of_list(outgoing: Outgoing, names: Names, listing: Listing) -> Mailing {
        Mailing { outgoing, content: Content::List(listing), names }
    }

    pub fn of_club(outgoing: Outgoing, names: Names, notice: ClubNotice) -> Mailing {
        Mailing { outgoing, content: Content::Club(notice), names }
    }

    pub fn outgoing(&self) -> &Outgoing {
        &self.outgoing
    }

    pub fn content(&self) -> &Content {
        &self.content
    }
}
