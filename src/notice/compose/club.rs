//! The mails that show no game: requests, invitations and alerts.

use lagmail_rules::Catalog;

use super::voice::Voice;
use super::{done, events, finished, help, lessons};
use crate::model::{Alert, Asked, ClubNotice, Format};
use crate::notice::document::{Block, Document};
use crate::words::{capitalised, say};

pub(super) fn document(voice: &Voice, catalog: &Catalog, notice: &ClubNotice) -> Document {
    match notice {
        ClubNotice::Problem(complaint) => {
            let mut blocks = voice.complaint(complaint);
            blocks.push(Block::Prompt(say!(voice, "problem-prompt")));
            Document::new(say!(voice, "problem-headline"), blocks)
        }
        ClubNotice::Confirm(requests) => {
            let mut blocks = vec![
                Block::Text(say!(voice, "confirm-asked")),
                Block::List(requests.iter().map(|request| asked(voice, request)).collect()),
                Block::Prompt(say!(voice, "confirm-prompt")),
                Block::Small(say!(voice, "confirm-ignore")),
            ];
            blocks.extend(voice.language_offer_to_newcomer());
            Document::new(say!(voice, "confirm-headline"), blocks)
        }
        ClubNotice::Invitation { from, address, terms, side, expires, words } => {
            let (name, title) = (voice.name(*from), voice.title(&terms.rules.variant));
            let opening = if address.is_some() { "invitation-from-address" } else { "invitation-from" };
            let mut blocks = vec![
                Block::Text(say!(voice, opening, name = name, address = address, title = title, side = side)),
                Block::Text(say!(voice, "invitation-terms", terms = voice.terms(&terms.summary()))),
                Block::Prompt(say!(voice, "invitation-prompt", date = voice.when(*expires))),
            ];
            blocks.splice(1..1, voice.chat(*from, words.as_deref()));
            blocks.extend(lessons::how_to_play(voice, &terms.rules));
            blocks.extend(lessons::legend(voice, &terms.rules.variant));
            blocks.extend(voice.about_site());
            blocks.extend(voice.language_offer_to_newcomer());
            blocks.push(Block::Small(say!(voice, "invitation-stop")));
            Document::new(say!(voice, "invitation-headline", name = name), blocks)
        }
        ClubNotice::Challenged { opponent, terms, side, days, words } => {
            let mut blocks =
                vec![Block::Text(say!(voice, "challenged", side = side, terms = voice.terms(terms), days = days))];
            blocks.extend(voice.own_message(words.as_deref().unwrap_or_default()));
            Document::new(say!(voice, "challenged-headline", name = voice.name(*opponent)), blocks)
        }
        ClubNotice::SeekOpen { terms, days } => {
            short(say!(voice, "seek-headline"), say!(voice, "seek-open", terms = voice.terms(terms), days = days))
        }
        ClubNotice::ChallengeDeclined(by) => {
            bare(voice, say!(voice, "challenge-declined-headline", name = voice.name(*by)))
        }
        ClubNotice::ChallengeExpired { opponent, terms } => {
            let headline = match opponent {
                Some(opponent) => say!(voice, "challenge-expired-headline", name = voice.name(*opponent)),
                None => say!(voice, "seek-expired-headline"),
            };
            short(headline, say!(voice, "challenge-expired", terms = voice.terms(terms)))
        }
        ClubNotice::Help => help::overview(voice),
        ClubNotice::HelpOn(keyword) => help::on(voice, keyword),
        ClubNotice::Welcome => help::welcome(voice),
        ClubNotice::Lesson(rules) => lessons::way_to_play(voice, rules),
        ClubNotice::Piece { variant, kind } => lessons::piece(voice, variant, *kind),
        ClubNotice::Variants => lessons::variants(voice, catalog),
        ClubNotice::Rules(variant) => lessons::variant(voice, variant),
        ClubNotice::Done(all) => done::document(voice, all),
        ClubNotice::Banned(true) => bare(voice, say!(voice, "banned-headline")),
        ClubNotice::Banned(false) => bare(voice, say!(voice, "unbanned-headline")),
        ClubNotice::GameLost { game, backup } => short(
            say!(voice, "game-lost-headline", game = game),
            say!(voice, "game-lost", game = game, date = voice.when(*backup)),
        ),
        ClubNotice::StoppedGameEnded { game, ending } => {
            let blocks = vec![finished::result_line(voice, *ending), Block::Text(say!(voice, "stopped-ended"))];
            Document::new(say!(voice, "stopped-ended-headline", game = game), blocks)
        }
        ClubNotice::Deed(deed) => short(voice.deed(deed, &voice.names), say!(voice, "deed-advice")),
        ClubNotice::Tournament { id, news } => events::news(voice, id, *news),
        ClubNotice::ToModerator { from, address, game, text, has_token } => {
            let name = voice.name(*from);
            let mut blocks = vec![
                Block::Text(say!(voice, "to-moderator", name = name, address = address)),
                Block::Quote(text.clone()),
            ];
            blocks.extend(game.as_ref().map(|game| Block::Text(say!(voice, "to-moderator-game", game = game))));
            blocks.extend((!has_token).then(|| Block::Small(say!(voice, "to-moderator-unproven"))));
            Document::new(say!(voice, "to-moderator-headline", name = name), blocks)
        }
        ClubNotice::Site { days } => {
            let mut blocks = vec![
                Block::Text(say!(voice, "site-news")),
                Block::Prompt(say!(voice, "site-news-prompt", days = days)),
            ];
            blocks.extend(voice.link_to_site());
            Document::new(say!(voice, "site-news-headline"), blocks)
        }
        ClubNotice::Alert(what) => alert(voice, what),
        ClubNotice::Recorded { headline, paragraphs, tables, .. } => {
            let mut blocks: Vec<Block> = paragraphs.iter().map(|text| Block::Text(capitalised(text))).collect();
            blocks.extend(tables.iter().cloned().map(Block::Table));
            if blocks.is_empty() { bare(voice, headline.clone()) } else { Document::new(headline, blocks) }
        }
    }
}

fn short(headline: String, text: String) -> Document {
    Document::new(headline, vec![Block::Text(text)])
}

/// The headline says it all.
fn bare(voice: &Voice, headline: String) -> Document {
    short(headline, say!(voice, "done-nothing-more"))
}

fn asked(voice: &Voice, asked: &Asked) -> String {
    match asked {
        Asked::Challenge { opponent, terms, side, words } => {
            let id = if opponent.is_some() { "asked-challenge" } else { "asked-challenge-unnamed" };
            let mut sentences = vec![say!(voice, id, opponent = opponent, terms = voice.terms(terms), side = side)];
            sentences.extend(words.as_ref().map(|words| say!(voice, "asked-words", words = words)));
            sentences.join(" ")
        }
        Asked::Seek { terms, side } => say!(voice, "asked-seek", terms = voice.terms(terms), side = side),
        Asked::Cancel => say!(voice, "asked-cancel"),
        Asked::Name(Some(name)) => say!(voice, "asked-name", name = name),
        Asked::Name(None) => say!(voice, "asked-name-unnamed"),
        Asked::Timezone(zone) => say!(voice, "asked-timezone", zone = zone),
        Asked::Language(language) => {
            let name = voice.languages.named(language.as_str()).map(|words| say!(words, "language-name"));
            say!(voice, "asked-language", language = name.unwrap_or_else(|| language.to_string()))
        }
        Asked::Notation(letters) => say!(voice, "asked-notation", letters = letters),
        Asked::Format(Format::Plain) => say!(voice, "asked-plain"),
        Asked::Format(Format::Html) => say!(voice, "asked-html"),
        Asked::Invitations(true) => say!(voice, "asked-invitations-on"),
        Asked::Invitations(false) => say!(voice, "asked-invitations-off"),
        Asked::Leave(days) => say!(voice, "asked-leave", days = days),
        Asked::LeaveFrom { days, from } => say!(voice, "asked-leave-from", days = days, date = voice.when(*from)),
        Asked::LeaveUntil(until) => say!(voice, "asked-leave-until", date = voice.when(*until)),
        Asked::CancelOne => say!(voice, "asked-cancel-one"),
        Asked::DailyDesk(Some(hour)) => say!(voice, "asked-desk-daily", hour = hour),
        Asked::DailyDesk(None) => say!(voice, "asked-desk-off"),
        Asked::Receipts(wanted) => say!(voice, "asked-receipts", wanted = wanted),
        Asked::Back => say!(voice, "asked-back"),
        Asked::Address(Some(address)) => say!(voice, "asked-address", address = address),
        Asked::Address(None) => say!(voice, "asked-address-unnamed"),
        Asked::MoveHere => say!(voice, "asked-move-here"),
        Asked::Alias(Some(address)) => say!(voice, "asked-alias", address = address),
        Asked::Alias(None) => say!(voice, "asked-alias-unnamed"),
        Asked::Careful(wanted) => say!(voice, "asked-careful", wanted = wanted),
        Asked::Join(address) => say!(voice, "asked-join", address = address),
        Asked::JoinInto(staying) => say!(voice, "asked-join-into", name = voice.name(*staying)),
        Asked::Enter(id) => say!(voice, "asked-enter", tournament = id),
        Asked::Withdraw(id) => say!(voice, "asked-withdraw", tournament = id),
        Asked::Announcements(wanted) => say!(voice, "asked-announcements", wanted = wanted),
        Asked::Private(wanted) => say!(voice, "asked-private", wanted = wanted),
        Asked::Forget => say!(voice, "asked-forget"),
        Asked::Recorded(sentence) => sentence.clone(),
    }
}

fn alert(voice: &Voice, alert: &Alert) -> Document {
    match alert {
        Alert::Bounce { game, player, address, held_days } => {
            let id = if held_days.is_some() { "alert-bounce" } else { "alert-bounce-again" };
            let text = say!(voice, id, name = voice.name(*player), address = address, days = held_days, game = game);
            short(say!(voice, "alert-bounce-headline", game = game), text)
        }
        Alert::Trouble { part, cause } => {
            let blocks = vec![Block::Text(capitalised(cause)), Block::Text(say!(voice, "alert-trouble-advice"))];
            Document::new(say!(voice, "alert-trouble-headline", part = part), blocks)
        }
        Alert::GameStopped(game) => {
            short(say!(voice, "alert-stopped-headline", game = game), say!(voice, "alert-stopped", game = game))
        }
    }
}
