//! The mails that show a player's view of a game.

use lagmail_rules::Judged;

use super::lessons;
use super::sheet::Page;
use crate::model::{Complaint, Deed, Dropped, Entrance, News, Note, Occasion, Problem, SeatNotice};
use crate::notice::document::{Block, Document};
use crate::words::say;

pub(super) fn document(page: &Page, notice: &SeatNotice) -> Document {
    let mut document = without_catching_up(page, notice);
    if page.sheet.at.untold.is_some() && !matches!(notice, SeatNotice::Turn { .. }) {
        document.blocks.splice(..0, page.turns_news());
    }
    document
}

fn without_catching_up(page: &Page, notice: &SeatNotice) -> Document {
    let (voice, side) = (page.voice, page.view.side);
    match notice {
        SeatNotice::Turn { occasion, said } => turn(page, *occasion, said.as_deref()),
        SeatNotice::Start => page.document(&say!(voice, "start-headline", side = side), first_mail(page, Vec::new())),
        SeatNotice::Waiting => page.document(&say!(voice, "waiting-headline"), page.with_game(Vec::new())),
        SeatNotice::Receipt { judged, notes, message } => receipt(page, &judged.0, notes, message.as_deref()),
        SeatNotice::Problem(complaint) => problem(page, complaint),
        SeatNotice::Preview(question) => {
            let mut blocks = voice.commands_as_read(&question.commands);
            blocks.push(Block::Prompt(say!(voice, "preview", tries = voice.reading(&question.tries))));
            page.document(&say!(voice, "preview-headline"), page.with_game(blocks))
        }
        SeatNotice::News(what) => news(page, what),
    }
}

/// Until a player has moved, their notices teach the game.
fn first_mail(page: &Page, news: Vec<Block>) -> Vec<Block> {
    let mut blocks = vec![page.introduction()];
    if let Some(Entrance { tournament, round, .. }) = &page.sheet.tournament {
        blocks.push(Block::Text(say!(page.voice, "in-tournament", tournament = tournament, round = round)));
    }
    blocks.extend(news);
    blocks.extend(page.standing());
    if !page.is_brief {
        blocks.extend(lessons::how_to_play(page.voice, &page.view.rules));
        blocks.extend(page.voice.link_to_site());
        blocks.extend(page.voice.language_offer_to_newcomer());
    }
    blocks.extend(page.record());
    blocks
}

fn turn(page: &Page, occasion: Occasion, said: Option<&str>) -> Document {
    let (voice, view) = (page.voice, page.view);
    let mut news = Vec::new();
    if let Occasion::Reminder { ignored: Some(ignored) } = occasion {
        news.push(Block::Text(say!(voice, "reminder-ignored", date = voice.when(ignored))));
    }
    news.extend(page.turns_news());
    news.extend(voice.chat(page.sheet.opponent, said));
    let blocks = if view.last_own().is_none() { first_mail(page, news) } else { page.with_game(news) };
    let (lead, headline) = match occasion {
        Occasion::Reminder { .. } => ("reminder-subject", "reminder-headline"),
        Occasion::New | Occasion::Again => ("turn-subject", "turn-headline"),
    };
    let headline = say!(voice, headline, number = view.turn_number().unwrap_or(1), side = view.side);
    page.document_led_by(&say!(voice, lead), &headline, blocks)
}

fn problem(page: &Page, complaint: &Complaint) -> Document {
    let voice = page.voice;
    let mut blocks = voice.complaint(complaint);
    let is_second_thought = matches!(complaint.problem, Problem::AlreadyPlayed | Problem::Stale);
    if let Some(own) = page.view.last_own().filter(|_| is_second_thought) {
        blocks.push(Block::Text(say!(voice, "problem-move-stands", moves = voice.steps(own.accepted()))));
    }
    let has_reading = complaint.question.as_ref().is_some_and(|question| question.has_reading());
    let headline = if has_reading { "question-headline" } else { "problem-headline" };
    page.document(&say!(voice, headline), page.with_game(blocks))
}

/// Programs read the start of this line, so that is the same in every language.
fn verdict(page: &Page, judged: &Judged) -> String {
    let fixed = format!("{judged} {}", if judged.accepted { "accepted" } else { "rejected" });
    let own = say!(page.voice, "verdict", step = page.voice.step(judged), accepted = judged.accepted);
    if own == fixed { fixed } else { format!("{fixed} ({own})") }
}

fn receipt(page: &Page, judged: &[Judged], notes: &[Note], message: Option<&str>) -> Document {
    let (voice, view) = (page.voice, page.view);
    let mut blocks =
        vec![Block::Verdicts(judged.iter().map(|judged| (verdict(page, judged), judged.accepted)).collect())];
    for judged in judged.iter().filter(|judged| !judged.calls.is_empty()) {
        blocks.push(Block::Text(say!(
            voice,
            "receipt-calls",
            step = voice.step(judged),
            calls = voice.calls(&judged.calls)
        )));
    }
    blocks.extend(notes.iter().map(|what| Block::Text(note(page, what))));
    blocks.extend(voice.own_message(message.unwrap_or_default()));
    if view.over {
        blocks.push(Block::Text(say!(voice, "receipt-game-over")));
    }
    let headline = match view.due {
        None => say!(voice, "receipt-played"),
        Some(_) if judged.iter().any(|judged| judged.accepted) => say!(voice, "receipt-goes-on"),
        Some(_) => say!(voice, "receipt-all-rejected"),
    };
    let played = voice.steps(judged.iter().filter(|judged| judged.accepted));
    let lead = match view.due {
        _ if played.is_empty() => headline.clone(),
        None => say!(voice, "receipt-played-subject", moves = played),
        Some(_) => say!(voice, "receipt-goes-on-subject", moves = played),
    };
    page.document_led_by(&lead, &headline, page.with_game(blocks))
}

fn note(page: &Page, note: &Note) -> String {
    let voice = page.voice;
    match note {
        Note::RestDropped(Dropped::AllRejected) => say!(voice, "note-all-rejected"),
        Note::RestDropped(Dropped::GameOver) => say!(voice, "note-game-over"),
        Note::RestDropped(Dropped::CheckEndedMoves) => say!(voice, "note-check-ended-moves"),
        Note::RestDropped(Dropped::NoMoreSteps) => say!(voice, "note-no-more-steps"),
        Note::RestDropped(Dropped::Unreadable(unclear)) => {
            let mut sentences =
                vec![say!(voice, "note-unreadable", word = unclear.word, why = voice.why(&unclear.why))];
            sentences.extend(voice.may_mean(&unclear.spellings));
            sentences.join(" ")
        }
        Note::TooManyRejections(most) => say!(voice, "note-too-many-rejections", most = most),
        Note::OfferWaits => say!(voice, "note-offer-waits"),
        Note::OfferGoes => say!(voice, "note-offer-goes"),
        Note::MessageWaits => say!(voice, "note-message-waits"),
        Note::GiftWaits => say!(voice, "note-gift-waits"),
        Note::MessageGoes => say!(voice, "note-message-goes"),
        Note::WordsNotPassedOn => say!(voice, "note-words-not-passed-on"),
        Note::CommaGaveFallback => say!(voice, "note-comma-gave-fallback"),
        Note::Recorded(sentence) => sentence.clone(),
    }
}

fn news(page: &Page, news: &News) -> Document {
    let voice = page.voice;
    let mut blocks = Vec::new();
    let headline = match news {
        News::DrawOffered => say!(voice, "news-draw-offered"),
        News::DrawOfferMade => say!(voice, "news-draw-offer-made"),
        News::DrawDeclined => say!(voice, "news-draw-declined"),
        News::ComputerDeclinesDraw => say!(voice, "news-computer-declines"),
        News::Message(said) => {
            blocks = voice.chat(page.sheet.opponent, Some(said));
            blocks.push(Block::Small(say!(voice, "news-message-answer")));
            say!(voice, "news-message")
        }
        News::MessagePassedOn(message) => {
            blocks = voice.own_message(message);
            say!(voice, "news-message-passed-on")
        }
        News::Plan if page.sheet.at.private.plan.is_empty() => say!(voice, "news-no-plan"),
        News::Plan => say!(voice, "news-plan"),
        News::Noted => say!(voice, "news-noted", kept = page.sheet.at.private.note.is_some()),
        News::TimeGiven { by, days } => say!(voice, "news-time-given", own = *by == page.view.side, days = days),
        News::OpponentsLeave { from: Some(from), until } => {
            say!(voice, "news-leave-booked", from = voice.when(*from), until = voice.when(*until))
        }
        News::OpponentsLeave { from: None, until } => say!(voice, "news-leave", until = voice.when(*until)),
        News::ShowPresence => {
            blocks.push(Block::Prompt(say!(voice, "presence-prompt")));
            say!(voice, "presence-headline")
        }
        News::Moderator(Deed::Reopened) => {
            blocks.push(Block::Text(say!(voice, "reopened")));
            voice.deed(&Deed::Reopened, &voice.names)
        }
        News::Moderator(deed) => voice.deed(deed, &voice.names),
        News::Restored(taken) => say!(voice, "news-restored", date = voice.when(*taken)),
        News::Recorded { headline, .. } => headline.clone(),
    };
    page.document(&headline, page.with_game(blocks))
}
