//! Taking a player out of the club and, when they ask to be forgotten, out of all its records.

use std::collections::BTreeSet;

use lagmail_rules::{Ending, Reason};
use serde::Serialize;

use crate::club::context::{Context, Stored};
use crate::club::records::{challenges, games, naming, outsiders, players, ratings};
use crate::club::tables::{ANNOUNCEMENTS, HISTORY, JOURNAL, OUTBOX, PLAYED, PLAYERS, PLAYING, TICKETS, TRACE};
use crate::club::{outbox, play, tournaments};
use crate::model::{Address, ClubNotice, Done, Happening, List, Notice, Outgoing, Player, PlayerId, Setting};
use crate::store::{self, Draft, Revised};

/// All by which records may know of a player.
struct Traces {
    /// Theirs, and those of the players who were merged into them.
    ids: BTreeSet<PlayerId>,
    addresses: Vec<Address>,
    /// Their name and those addresses, in small letters.
    words: BTreeSet<String>,
    /// The words of their full name, which others may share.
    name_parts: BTreeSet<String>,
    games: BTreeSet<String>,
}

/// The player's last mail says that it is done.
pub(in crate::club) fn forget(cx: &mut Context, player: &Player) -> Stored {
    erase(cx, player)?;
    // As a mail to a private player, it says nothing of the site.
    let mut recipient = player.clone();
    recipient.set(Setting::Private, true);
    outbox::send_done(cx, &recipient, Done::Forgotten)
}

pub(in crate::club) fn erase(cx: &mut Context, player: &Player) -> Stored {
    let traces = Traces::of(&cx.db, player)?;
    traces.erase_mail(&mut cx.db)?;
    traces.erase_requests(&mut cx.db)?;
    traces.erase_reasons(&mut cx.db)?;
    cx.db.revise(TRACE, |_, entry| {
        let is_theirs = entry.player.is_some_and(|id| traces.ids.contains(&id));
        Revised::changed_if(entry.address.take_if(|address| is_theirs || traces.addresses.contains(address)).is_some())
    })?;
    erase_match_titles(cx, player)?;
    outsiders::keep_nameless(&mut cx.db, player)?;
    cx.started_games.forgotten.extend(traces.addresses);
    store::note_erasure(&mut cx.db, cx.calendar.wall)?;
    remove_from_club(cx, player)
}

/// The event of an imported game may be named after its players.
fn erase_match_titles(cx: &mut Context, player: &Player) -> Stored {
    let mut imported = games::finished_by(&cx.db, player.id)?;
    imported.extend(games::of_player(&cx.db, player.id)?);
    imported.retain(|head| head.origin.is_some());
    games::change_each(cx, imported, |_, head| {
        if let Some(origin) = &mut head.origin {
            origin.event = None;
        }
        Ok(())
    })
}

/// Resigns their games, and leaves of their record only a number.
pub(in crate::club) fn remove_from_club(cx: &mut Context, player: &Player) -> Stored {
    challenges::close_all_of(&mut cx.db, player.id)?;
    players::erase(cx, player)?;
    naming::reset(&mut cx.db, player.id);
    tournaments::withdraw_everywhere(cx, player.id)?;
    for head in games::of_player(&cx.db, player.id)? {
        if let Some(winner) = head.seat_of(player.id).map(|seat| !seat.side()) {
            games::change(cx, head, |cx, head| play::end_game(cx, head, Ending::win(winner, Reason::Resignation)))?;
        }
    }
    ratings::erase(&mut cx.db, player.id);
    Ok(())
}

impl Traces {
    fn of(db: &Draft, player: &Player) -> Stored<Traces> {
        let mut ids = BTreeSet::from([player.id]);
        for entry in db.committed.readable(PLAYERS) {
            let (_, other) = entry?;
            if other.merged_into.is_some() && players::successor(db, other.id)?.id == player.id {
                ids.insert(other.id);
            }
        }
        let mut known: Vec<Address> = player.addresses().chain(&player.former_addresses).cloned().collect();
        // These were never confirmed, or are from before former addresses were kept.
        for entry in db.committed.readable(TRACE) {
            let (_, entry) = entry?;
            known.extend(entry.address.filter(|address| entry.player == Some(player.id) && !known.contains(address)));
        }
        let mut addresses = Vec::new();
        for address in known {
            if players::at(db, &address)?.is_none_or(|owner| owner.id == player.id) {
                addresses.push(address);
            }
        }
        let mut games = BTreeSet::new();
        for id in &ids {
            for index in [PLAYING, PLAYED] {
                games.extend(db.starting_with(index, format!("{id}/"))?.iter().map(ToString::to_string));
            }
        }
        let mut words: BTreeSet<String> =
            addresses.iter().map(Address::as_str).chain([player.name.as_str()]).map(str::to_lowercase).collect();
        let full_name = player.full_name.as_ref().map(|name| name.as_str().to_lowercase());
        let parts = full_name.iter().flat_map(|name| name.split(|c: char| !c.is_alphanumeric() && c != '-'));
        let name_parts = parts.filter(|part| part.chars().count() > 1).map(String::from).collect();
        words.extend(full_name);
        Ok(Traces { ids, addresses, words, name_parts, games })
    }

    /// Whether one of a record's fields is their name or an address of theirs.
    fn is_named_in(&self, record: &impl Serialize) -> bool {
        let json = serde_json::to_string(record).unwrap_or_default().to_lowercase();
        self.words.iter().any(|word| json.contains(&format!(":\"{word}\"")))
    }

    /// Blanks their name and addresses in a text that is about something else. Returns whether it had any.
    fn blank(&self, text: &mut String) -> bool {
        let is_in_word = |c: char| c.is_alphanumeric() || "@.+-_".contains(c);
        let mut blanked = String::new();
        for piece in text.split_inclusive(|c| !is_in_word(c)) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            if self.words.contains(&word.to_lowercase()) || self.name_parts.contains(&word.to_lowercase()) {
                blanked.extend(["…", piece.split_at(word.len()).1]);
            } else {
                blanked.push_str(piece);
            }
        }
        std::mem::replace(text, blanked) != *text
    }

    fn concerns(&self, outgoing: &Outgoing) -> bool {
        let is_to_them =
            outgoing.player.is_some_and(|id| self.ids.contains(&id)) || self.addresses.contains(&outgoing.to);
        is_to_them
            || match &outgoing.notice {
                Notice::Club(ClubNotice::ToModerator { from, .. } | ClubNotice::Invitation { from, .. }) => {
                    self.ids.contains(from)
                }
                Notice::Club(
                    notice @ (ClubNotice::Confirm(_)
                    | ClubNotice::Alert(_)
                    | ClubNotice::Application { .. }
                    | ClubNotice::ConfirmOrders { .. }),
                ) => self.is_named_in(notice),
                _ => false,
            }
    }

    /// An announcement is kept only for the mails that still wait, and so the others go too, whomever they name.
    fn erase_mail(&self, db: &mut Draft) -> Stored {
        let mut announced = BTreeSet::new();
        for (id, outgoing) in outbox::waiting(db)? {
            if self.concerns(&outgoing) {
                outbox::remove(db, id, &outgoing)?;
            } else if let Notice::List(List::Announcement(number)) = outgoing.notice {
                announced.insert(number.to_string());
            }
        }
        db.revise(OUTBOX, |_, outgoing| {
            Revised::changed_if(outgoing.reason.as_mut().is_some_and(|reason| self.blank(reason)))
        })?;
        db.revise(ANNOUNCEMENTS, |number, _| if announced.contains(number) { Revised::Same } else { Revised::Deleted })
    }

    fn erase_requests(&self, db: &mut Draft) -> Stored {
        db.revise(TICKETS, |_, ticket| {
            if self.ids.contains(&ticket.player) {
                return Revised::Deleted;
            }
            let mut dropped = ticket.pending.extract_if(.., |request| self.is_named_in(request)).count();
            dropped += ticket.orders.extract_if(.., |order| self.is_named_in(order)).count();
            if let Some(question) = &mut ticket.question {
                dropped += question.commands.extract_if(.., |command| self.is_named_in(command)).count();
            }
            Revised::changed_if(dropped > 0)
        })
    }

    /// A reason that is about them may name them in any way, so all of it goes.
    fn erase_reasons(&self, db: &mut Draft) -> Stored {
        let erase = |reason: &mut Option<String>, is_about_them: bool| {
            Revised::changed_if(if is_about_them {
                reason.take().is_some()
            } else {
                reason.as_mut().is_some_and(|reason| self.blank(reason))
            })
        };
        db.revise(JOURNAL, |_, entry| {
            let is_of_their_game = entry.about.as_ref().is_some_and(|game| self.games.contains(game.as_str()));
            erase(&mut entry.reason, is_of_their_game || entry.deed.player().is_some_and(|id| self.ids.contains(&id)))
        })?;
        db.revise(HISTORY, |key, entry| {
            if let Happening::Verbatim(verbatim) = &mut entry.what {
                return Revised::changed_if(self.blank(&mut verbatim.headline));
            }
            erase(&mut entry.reason, key.split_once('#').is_some_and(|(game, _)| self.games.contains(game)))
        })
    }
}
