//! The mails that show no game: requests, invitations and lessons.

use lagmail_rules::Catalog;

use super::recipient::Recipient;
use super::{done, events, finished, help, lessons, moderating};
use crate::command::Word;
use crate::model::{Asked, ClubNotice, Format, Problem, Setting};
use crate::notice::document::{Block, Document};
use crate::words::say;

pub(super) fn document(recipient: &Recipient, catalog: &Catalog, notice: &ClubNotice) -> Document {
    match notice {
        ClubNotice::Problem(complaint) if complaint.problem == Problem::AskForAPlace => {
            let mut blocks = recipient.complaint(complaint);
            blocks.push(Block::Buttons(vec![recipient.button(&say!(recipient, "application-example"))]));
            Document::new(say!(recipient, "problem-headline"), blocks)
        }
        ClubNotice::Problem(complaint) => {
            let mut blocks = recipient.complaint(complaint);
            blocks.push(Block::Prompt(say!(recipient, "problem-prompt")));
            Document::new(say!(recipient, "problem-headline"), blocks)
        }
        ClubNotice::Confirm(requests) => {
            let mut blocks = vec![
                Block::Text(say!(recipient, "confirm-asked")),
                Block::List(requests.iter().map(|request| asked(recipient, request)).collect()),
                Block::Prompt(say!(recipient, "confirm-prompt")),
            ];
            if !requests.iter().any(|request| matches!(request, Asked::Withdraw(_) | Asked::Forget)) {
                blocks.push(recipient.buttons(&[Word::Confirm]));
            }
            blocks.push(Block::Small(say!(recipient, "confirm-ignore")));
            blocks.extend(recipient.language_offer_to_newcomer());
            Document::new(say!(recipient, "confirm-headline"), blocks)
        }
        ClubNotice::Invitation { from, address, terms, side, expires, words } => {
            let (name, title) = (recipient.name(*from), recipient.title(&terms.rules.variant));
            let opening = if address.is_some() { "invitation-from-address" } else { "invitation-from" };
            let mut blocks = vec![
                Block::Text(say!(recipient, opening, name = name, address = address, title = title, side = side)),
                Block::Text(say!(recipient, "invitation-terms", terms = recipient.terms(&terms.summary()))),
                Block::Prompt(say!(recipient, "invitation-prompt", date = recipient.when(*expires))),
                recipient.buttons(&[Word::Accept, Word::Decline]),
            ];
            blocks.splice(1..1, recipient.chat(*from, words.as_deref()));
            blocks.extend(lessons::how_to_play(recipient, &terms.rules, None));
            blocks.extend(lessons::legend(recipient, &terms.rules.variant));
            blocks.extend(recipient.about_site());
            blocks.extend(recipient.language_offer_to_newcomer());
            blocks.push(Block::Small(say!(recipient, "invitation-stop")));
            Document::new(say!(recipient, "invitation-headline", name = name), blocks)
        }
        ClubNotice::Challenged { opponent, terms, side, days, words } => {
            let mut blocks = vec![Block::Text(say!(
                recipient,
                "challenged",
                side = side,
                terms = recipient.terms(terms),
                days = days
            ))];
            blocks.extend(recipient.own_message(words.as_deref().unwrap_or_default()));
            Document::new(say!(recipient, "challenged-headline", name = recipient.name(*opponent)), blocks)
        }
        ClubNotice::SeekOpen { terms, days } => short(
            say!(recipient, "seek-headline"),
            say!(recipient, "seek-open", terms = recipient.terms(terms), days = days),
        ),
        ClubNotice::ChallengeDeclined(by) => {
            bare(recipient, say!(recipient, "challenge-declined-headline", name = recipient.name(*by)))
        }
        ClubNotice::ChallengeExpired { opponent, terms } => {
            let headline = match opponent {
                Some(opponent) => say!(recipient, "challenge-expired-headline", name = recipient.name(*opponent)),
                None => say!(recipient, "seek-expired-headline"),
            };
            short(headline, say!(recipient, "challenge-expired", terms = recipient.terms(terms)))
        }
        ClubNotice::Help => help::overview(recipient),
        ClubNotice::HelpOn(keyword) => help::on(recipient, keyword),
        ClubNotice::Welcome => help::welcome(recipient),
        ClubNotice::Lesson(rules) => lessons::way_to_play(recipient, rules),
        ClubNotice::Piece { variant, kind } => lessons::piece(recipient, variant, *kind),
        ClubNotice::Variants => lessons::variants(recipient, catalog),
        ClubNotice::Rules(variant) => lessons::variant(recipient, variant),
        ClubNotice::Done(all) => done::document(recipient, all),
        ClubNotice::Banned(true) => bare(recipient, say!(recipient, "banned-headline")),
        ClubNotice::Banned(false) => bare(recipient, say!(recipient, "unbanned-headline")),
        ClubNotice::GameLost { game, backup } => short(
            recipient.headline_about("game-lost-headline", game),
            say!(recipient, "game-lost", game = game, date = recipient.when(*backup)),
        ),
        ClubNotice::StoppedGameEnded { game, ending } => {
            let blocks = vec![finished::result_line(recipient, *ending), Block::Text(say!(recipient, "stopped-ended"))];
            Document::new(recipient.headline_about("stopped-ended-headline", game), blocks)
        }
        ClubNotice::Deed(deed) => short(recipient.deed(deed, &recipient.names), say!(recipient, "deed-advice")),
        ClubNotice::Tournament { id, title, news } => events::news(recipient, id, title.as_ref(), *news),
        ClubNotice::ToModerator { from, address, game, text, has_token } => {
            let name = recipient.name(*from);
            let mut blocks = vec![
                Block::Text(say!(recipient, "to-moderator", name = name, address = address)),
                Block::Quote(text.clone()),
            ];
            blocks.extend(game.as_ref().map(|game| Block::Text(say!(recipient, "to-moderator-game", game = game))));
            blocks.push(Block::Prompt(say!(recipient, "to-moderator-prompt", name = name)));
            if !has_token {
                blocks.push(Block::Small(say!(recipient, "to-moderator-unproven")));
            }
            Document::new(say!(recipient, "to-moderator-headline", name = name), blocks)
        }
        ClubNotice::Site { days } => {
            let mut blocks = vec![
                Block::Text(say!(recipient, "site-news")),
                Block::Prompt(say!(recipient, "site-news-prompt", days = days)),
            ];
            blocks.extend(recipient.link_to_site());
            Document::new(say!(recipient, "site-news-headline"), blocks)
        }
        ClubNotice::Alert(what) => moderating::alert(recipient, what),
        ClubNotice::Application { address, text } => moderating::application(recipient, address, text),
        ClubNotice::ConfirmOrders { asked, refused } => moderating::question(recipient, asked, refused),
        ClubNotice::Orders(outcomes) => moderating::answer(recipient, outcomes),
        ClubNotice::FromModerator(text) => {
            let blocks = vec![Block::Quote(text.clone()), Block::Prompt(say!(recipient, "from-moderator-prompt"))];
            Document::new(say!(recipient, "from-moderator-headline"), blocks)
        }
        ClubNotice::Admitted(short_name) => help::admitted(recipient, short_name),
        ClubNotice::Verbatim(verbatim) if verbatim.paragraphs.is_empty() => bare(recipient, verbatim.headline.clone()),
        ClubNotice::Verbatim(verbatim) => Document::new(&verbatim.headline, Block::verbatim(verbatim)),
    }
}

fn short(headline: String, text: String) -> Document {
    Document::new(headline, vec![Block::Text(text)])
}

/// The headline says it all.
fn bare(recipient: &Recipient, headline: String) -> Document {
    short(headline, say!(recipient, "done-nothing-more"))
}

fn asked(recipient: &Recipient, asked: &Asked) -> String {
    match asked {
        Asked::Challenge { opponent, terms, side, words, level } => {
            let id = if opponent.is_some() { "asked-challenge" } else { "asked-challenge-unnamed" };
            let mut sentences =
                vec![say!(recipient, id, opponent = opponent, terms = recipient.terms(terms), side = side)];
            sentences.extend(level.map(|level| say!(recipient, "computer-level", level = level)));
            sentences.extend(words.as_ref().map(|words| say!(recipient, "asked-words", words = words)));
            sentences.join(" ")
        }
        Asked::Seek { terms, side } => say!(recipient, "asked-seek", terms = recipient.terms(terms), side = side),
        Asked::Cancel => say!(recipient, "asked-cancel"),
        Asked::Name(Some(name)) => say!(recipient, "asked-name", name = name),
        Asked::Name(None) => say!(recipient, "asked-name-unnamed"),
        Asked::FullName(Some(name)) => say!(recipient, "asked-full-name", name = name),
        Asked::FullName(None) => say!(recipient, "asked-name-unnamed"),
        Asked::NoFullName => say!(recipient, "asked-no-full-name"),
        Asked::Timezone(zone) => say!(recipient, "asked-timezone", zone = zone),
        Asked::Language(language) => {
            let name = recipient.languages.named(language.as_str()).map(|words| say!(words, "language-name"));
            say!(recipient, "asked-language", language = name.unwrap_or_else(|| language.to_string()))
        }
        Asked::Notation(letters) => say!(recipient, "asked-notation", letters = letters),
        Asked::Format(Format::Plain) => say!(recipient, "asked-plain"),
        Asked::Format(Format::Html) => say!(recipient, "asked-html"),
        Asked::Set(Setting::Invitations, true) => say!(recipient, "asked-invitations-on"),
        Asked::Set(Setting::Invitations, false) => say!(recipient, "asked-invitations-off"),
        Asked::Set(setting, wanted) => say!(recipient, &format!("asked-{setting}"), wanted = wanted),
        Asked::Leave(days) => say!(recipient, "asked-leave", days = days),
        Asked::LeaveFrom { days, from } => {
            say!(recipient, "asked-leave-from", days = days, date = recipient.when(*from))
        }
        Asked::LeaveUntil(until) => say!(recipient, "asked-leave-until", date = recipient.when(*until)),
        Asked::CancelOne => say!(recipient, "asked-cancel-one"),
        Asked::DailyDesk(Some(hour)) => say!(recipient, "asked-desk-daily", hour = hour),
        Asked::DailyDesk(None) => say!(recipient, "asked-desk-off"),
        Asked::Back => say!(recipient, "asked-back"),
        Asked::Address(Some(address)) => say!(recipient, "asked-address", address = address),
        Asked::Address(None) => say!(recipient, "asked-address-unnamed"),
        Asked::MoveHere => say!(recipient, "asked-move-here"),
        Asked::Alias(Some(address)) => say!(recipient, "asked-alias", address = address),
        Asked::Alias(None) => say!(recipient, "asked-alias-unnamed"),
        Asked::Merge(address) => say!(recipient, "asked-join", address = address),
        Asked::MergeInto(staying) => say!(recipient, "asked-join-into", name = recipient.name(*staying)),
        Asked::Join(id) => say!(recipient, "asked-enter", tournament = id),
        Asked::Bye { tournament, round, is_wanted } => {
            say!(recipient, "asked-bye", tournament = tournament, round = round, wanted = is_wanted)
        }
        Asked::Withdraw(id) => say!(recipient, "asked-withdraw", tournament = id),
        Asked::Forget => say!(recipient, "asked-forget"),
    }
}
