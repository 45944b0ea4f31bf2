//! The mails that show a player's view of a game.

use lagmail_rules::{Judged, Shorthand, SpecialRule};

use super::lessons;
use super::sheet::GamePage;
use crate::command::Word;
use crate::model::{Complaint, Deed, Dropped, News, Note, Occasion, Problem, SeatNotice, Tries};
use crate::notice::document::{Block, Document};
use crate::words::say;

pub(super) fn document(page: &GamePage, notice: &SeatNotice) -> Document {
    let mut document = without_catching_up(page, notice);
    if page.sheet.at.untold.is_some() && !matches!(notice, SeatNotice::Turn { .. }) {
        document.blocks.splice(..0, page.turns_news());
    }
    // Beside the button of another question, this one would seem to answer that.
    let brings_offer = matches!(notice, SeatNotice::Turn { .. } | SeatNotice::News(News::DrawOffered));
    if brings_offer
        && page.is_offered_draw()
        && let Some(place) = document.blocks.iter().position(|block| matches!(block, Block::Board(_)))
    {
        document.blocks.insert(place, page.recipient.buttons(&[Word::Decline]));
    }
    document
}

fn without_catching_up(page: &GamePage, notice: &SeatNotice) -> Document {
    let (recipient, side) = (page.recipient, page.view.side);
    match notice {
        SeatNotice::Turn { occasion, said } => turn(page, *occasion, said.as_deref()),
        SeatNotice::Start => {
            page.document(&say!(recipient, "start-headline", side = side), first_mail(page, Vec::new()))
        }
        SeatNotice::Waiting => page.document(&say!(recipient, "waiting-headline"), page.with_game(Vec::new())),
        SeatNotice::Receipt { judged, notes, message } => receipt(page, judged, notes, message.as_deref()),
        SeatNotice::Problem(complaint) => problem(page, complaint),
        SeatNotice::Preview(question) => {
            let mut blocks = recipient.commands_as_read(&question.commands);
            blocks.push(Block::Prompt(say!(recipient, "preview", tries = recipient.reading(&question.tries))));
            blocks.extend(recipient.button_to_confirm(question));
            page.document(&say!(recipient, "preview-headline"), page.with_game(blocks))
        }
        SeatNotice::News(what) => news(page, what),
        SeatNotice::Verbatim(verbatim) => page.document(&verbatim.headline, page.with_game(Block::verbatim(verbatim))),
    }
}

/// Until a player has moved, their notices teach the game.
fn first_mail(page: &GamePage, news: Vec<Block>) -> Vec<Block> {
    let mut blocks = vec![page.introduction()];
    blocks.extend(page.sheet.level.map(|level| Block::Text(say!(page.recipient, "computer-level", level = level))));
    if let Some(entrance) = &page.sheet.tournament {
        let (tournament, round) = (entrance.event_name(), entrance.round);
        blocks.push(Block::Text(say!(page.recipient, "in-tournament", tournament = tournament, round = round)));
    }
    blocks.extend(news);
    blocks.extend(page.standing());
    if !page.is_brief {
        blocks.extend(lessons::how_to_play(page.recipient, &page.view.rules, page.view.example().as_deref()));
        blocks.extend(page.recipient.link_to_site());
        blocks.extend(page.recipient.language_offer_to_newcomer());
    }
    blocks.extend(page.record());
    blocks
}

fn turn(page: &GamePage, occasion: Occasion, said: Option<&str>) -> Document {
    let (recipient, view) = (page.recipient, page.view);
    let mut news = Vec::new();
    if let Occasion::Reminder { ignored: Some(ignored) } = occasion {
        news.push(Block::Text(say!(recipient, "reminder-ignored", date = recipient.when(ignored))));
    }
    if page.is_brief {
        news.extend(page.earlier_messages());
    }
    news.extend(page.turns_news());
    news.extend(recipient.chat(page.sheet.opponent, said));
    let blocks = if view.last_own().is_none() { first_mail(page, news) } else { page.with_game(news) };
    let (lead, headline) = match occasion {
        Occasion::Reminder { .. } => ("reminder-subject", "reminder-headline"),
        Occasion::New | Occasion::Again => ("turn-subject", "turn-headline"),
    };
    let headline = say!(recipient, headline, number = view.turn_number().unwrap_or(1), side = view.side);
    page.document_led_by(&say!(recipient, lead), &headline, blocks)
}

fn problem(page: &GamePage, complaint: &Complaint) -> Document {
    let recipient = page.recipient;
    let mut blocks = recipient.complaint(complaint);
    let is_second_thought = matches!(complaint.problem, Problem::AlreadyPlayed | Problem::Stale);
    if is_second_thought && let Some(own) = page.view.last_own() {
        blocks.push(Block::Text(say!(recipient, "problem-move-stands", moves = recipient.steps(own.accepted()))));
    }
    let has_reading = complaint.question.as_ref().is_some_and(|question| question.has_reading());
    let headline = if has_reading { "question-headline" } else { "problem-headline" };
    page.document(&say!(recipient, headline), page.with_game(blocks))
}

/// Programs read the start of this line, so that is the same in every language.
fn verdict(page: &GamePage, judged: &Judged) -> String {
    let fixed = format!("{judged} {}", if judged.accepted { "accepted" } else { "rejected" });
    let own = say!(page.recipient, "verdict", step = page.recipient.step(judged), accepted = judged.accepted);
    if own == fixed { fixed } else { format!("{fixed} ({own})") }
}

fn receipt(page: &GamePage, tries: &Tries, notes: &[Note], message: Option<&str>) -> Document {
    let (recipient, view, judged) = (page.recipient, page.view, &tries.0);
    let played = recipient.steps(judged.iter().filter(|judged| judged.accepted));
    let mut blocks = Vec::new();
    if tries.are_many() && !played.is_empty() {
        blocks.push(Block::Text(say!(recipient, "receipt-summary", count = judged.len(), moves = played)));
    }
    let verdicts = judged.iter().map(|judged| (verdict(page, judged), judged.accepted)).collect();
    blocks.push(if tries.are_many() { Block::ManyVerdicts(verdicts) } else { Block::Verdicts(verdicts) });
    let is_stuck = judged.last().is_some_and(|last| !last.accepted) && view.hidden_turns().next().is_some();
    if is_stuck && view.rules.variant.has_check() && !view.expand(Shorthand::KingMoves).is_empty() {
        blocks.push(Block::Text(say!(recipient, "receipt-try-the-king")));
    }
    if is_stuck && view.rules.variant.game_rules().contains(&SpecialRule::MustCapture) {
        blocks.push(Block::Text(say!(recipient, "receipt-try-a-capture")));
    }
    for judged in judged.iter().filter(|judged| !judged.calls.is_empty()) {
        blocks.push(Block::Text(say!(
            recipient,
            "receipt-calls",
            step = recipient.step(judged),
            calls = recipient.calls(&judged.calls)
        )));
        let in_hand = judged.calls.in_hand.map(|kind| recipient.piece_name(&view.rules.variant, kind));
        blocks.extend(in_hand.map(|piece| Block::Text(say!(recipient, "receipt-in-hand", piece = piece))));
    }
    blocks.extend(notes.iter().map(|what| Block::Text(note(page, what))));
    blocks.extend(recipient.own_message(message.unwrap_or_default()));
    if view.over {
        blocks.push(Block::Text(say!(recipient, "receipt-game-over")));
    }
    let headline = match view.due {
        None => say!(recipient, "receipt-played"),
        Some(_) if judged.iter().any(|judged| judged.accepted) => say!(recipient, "receipt-goes-on"),
        Some(_) => say!(recipient, "receipt-all-rejected"),
    };
    let lead = match view.due {
        _ if played.is_empty() => headline.clone(),
        None => say!(recipient, "receipt-played-subject", moves = played),
        Some(_) => say!(recipient, "receipt-goes-on-subject", moves = played),
    };
    page.document_led_by(&lead, &headline, page.with_game(blocks))
}

fn note(page: &GamePage, note: &Note) -> String {
    let recipient = page.recipient;
    match note {
        Note::RestDropped(Dropped::AllRejected) => say!(recipient, "note-all-rejected"),
        Note::RestDropped(Dropped::GameOver) => say!(recipient, "note-game-over"),
        Note::RestDropped(Dropped::CheckEndedMoves) => say!(recipient, "note-check-ended-moves"),
        Note::RestDropped(Dropped::NoMoreSteps) => say!(recipient, "note-no-more-steps"),
        Note::RestDropped(Dropped::Unreadable(unclear)) => {
            let mut sentences =
                vec![say!(recipient, "note-unreadable", word = unclear.word, why = recipient.why(&unclear.why))];
            sentences.extend(recipient.may_mean(&unclear.spellings));
            sentences.join(" ")
        }
        Note::TooManyRejections(most) => say!(recipient, "note-too-many-rejections", most = most),
        Note::OfferWaits => say!(recipient, "note-offer-waits"),
        Note::OfferGoes => say!(recipient, "note-offer-goes"),
        Note::MessageWaits => say!(recipient, "note-message-waits"),
        Note::GiftWaits => say!(recipient, "note-gift-waits"),
        Note::MessageGoes => say!(recipient, "note-message-goes"),
        Note::WordsNotPassedOn => say!(recipient, "note-words-not-passed-on"),
        Note::CommaGaveFallback => say!(recipient, "note-comma-gave-fallback"),
    }
}

fn news(page: &GamePage, news: &News) -> Document {
    let recipient = page.recipient;
    let mut blocks = Vec::new();
    let headline = match news {
        News::DrawOffered => say!(recipient, "news-draw-offered"),
        News::DrawOfferMade => say!(recipient, "news-draw-offer-made"),
        News::DrawDeclined => say!(recipient, "news-draw-declined"),
        News::ComputerDeclinesDraw => say!(recipient, "news-computer-declines"),
        News::Message(said) => {
            blocks = recipient.chat(page.sheet.opponent, Some(said));
            blocks.push(Block::Small(say!(recipient, "news-message-answer")));
            say!(recipient, "news-message")
        }
        News::MessagePassedOn(message) => {
            blocks = recipient.own_message(message);
            say!(recipient, "news-message-passed-on")
        }
        News::Plan if page.sheet.at.private.plan.is_empty() => say!(recipient, "news-no-plan"),
        News::Plan => say!(recipient, "news-plan"),
        News::Noted => say!(recipient, "news-noted", kept = page.sheet.at.private.note.is_some()),
        News::TimeGiven { by, days } => say!(recipient, "news-time-given", own = *by == page.view.side, days = days),
        News::OpponentsLeave { from: Some(from), until } => {
            say!(recipient, "news-leave-booked", from = recipient.when(*from), until = recipient.when(*until))
        }
        News::OpponentsLeave { from: None, until } => say!(recipient, "news-leave", until = recipient.when(*until)),
        News::ShowPresence => {
            blocks.push(Block::Prompt(say!(recipient, "presence-prompt")));
            blocks.push(recipient.buttons(&[Word::Status]));
            say!(recipient, "presence-headline")
        }
        News::Moderator(Deed::Reopened) => {
            blocks.push(Block::Text(say!(recipient, "reopened")));
            recipient.deed(&Deed::Reopened, &recipient.names)
        }
        News::Moderator(deed) => recipient.deed(deed, &recipient.names),
        News::Restored(taken) => say!(recipient, "news-restored", date = recipient.when(*taken)),
    };
    page.document(&headline, page.with_game(blocks))
}
