//! The whole mail: headers, text, HTML, picture and attachment.

use anyhow::Result;
use jiff::Timestamp;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};

use super::compose::{self, Recipient};
use super::document::Document;
use super::html::Envelope;
use super::{html, text};
use crate::config::Config;
use crate::model::{Format, MailKind, Mailing, Outgoing, digest};
use crate::views::{one_line, picture};
use crate::words::{Words, capitalised, say};

/// Renders a mail of the outbox. `now` lets a turn notice that waited there show the deadline that it really has.
pub fn render(mailing: &Mailing, config: &Config, now: Timestamp) -> Result<Vec<u8>> {
    let outgoing @ Outgoing { to, token, notice, .. } = mailing.outgoing();
    let mut recipient = Recipient::new(mailing, config);
    if let Some(variant) = mailing.content().variant() {
        recipient = recipient.about(variant);
    }
    let mut document = compose::document(mailing, &recipient, &config.catalog, now);
    let (own, domain) = (&config.address, config.address.domain());
    let footer = say!(recipient, "footer", club = config.club.name, address = own);

    let mut headers = vec![
        ("Auto-Submitted", if outgoing.is_reply { "auto-replied" } else { "auto-generated" }.to_owned()),
        ("X-Auto-Response-Suppress", "All".to_owned()),
        ("X-Lagmail-Kind", notice.kind().to_string()),
        ("Content-Language", recipient.language().to_string()),
    ];
    if let Some(game) = notice.game() {
        // All mails of a game name one parent that was never sent, which is enough for clients to thread them.
        let parent = format!("<game-{}@{domain}>", digest([game.as_str()]));
        headers.extend([("X-Lagmail-Game", game.to_string()), ("In-Reply-To", parent.clone()), ("References", parent)]);
    }
    if matches!(notice.kind(), MailKind::Invitation | MailKind::Announcement) {
        headers.push(("List-Unsubscribe", format!("<mailto:{own}?subject=unsubscribe%20%5B{token}%5D&body=stop>")));
    }
    let subject = format!("{} [{token}]", one_line(&capitalised(&document.subject)));
    let envelope = Envelope { footer: &footer, reply_to: own, reply_subject: format!("Re: {subject}") };
    let builder = lettre::Message::builder()
        .from(Mailbox::new(Some(one_line(&config.club.name).into_owned()), own.as_str().parse()?))
        .to(Mailbox::new(None, to.as_str().parse()?))
        .subject(subject)
        .date(outgoing.queued.try_into()?)
        .message_id(Some(format!("<{token}@{domain}>")));
    let header = |(name, value)| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
    let builder = headers.into_iter().map(header).fold(builder, |builder, header| builder.raw_header(header));

    let text = SinglePart::plain(text::render(&recipient, &document, &footer));
    let mut files = Vec::new();
    for file in std::mem::take(&mut document.attachments) {
        files.push(Attachment::new(file.name).body(file.content, ContentType::parse(file.media_type)?));
    }
    let rich = |text| with_html(text, &recipient, &document, &envelope);
    let has_files = !files.is_empty();
    let with_files = |body| files.into_iter().fold(body, MultiPart::singlepart);
    let message = match (outgoing.style.format, has_files) {
        (Format::Plain, false) => builder.singlepart(text),
        (Format::Plain, true) => builder.multipart(with_files(MultiPart::mixed().singlepart(text))),
        (Format::Html, false) => builder.multipart(rich(text)?),
        (Format::Html, true) => builder.multipart(with_files(MultiPart::mixed().multipart(rich(text)?))),
    };
    Ok(message?.formatted())
}

fn with_html(text: SinglePart, words: &Words, document: &Document, envelope: &Envelope) -> Result<MultiPart> {
    let domain = envelope.reply_to.domain();
    let (mut ids, mut pictures) = (Vec::new(), Vec::new());
    for (index, diagram) in document.diagrams().enumerate() {
        // Some clients keep pictures by Content-ID across a thread, so each different picture needs its own.
        let png = picture::draw(diagram)?;
        let number = if index == 0 { String::new() } else { (index + 1).to_string() };
        let id = format!("board{number}-{}@{domain}", digest([&png]));
        let picture = Attachment::new_inline_with_name(id.clone(), format!("board{number}.png"));
        pictures.push(picture.body(png, ContentType::parse("image/png")?));
        ids.push(id);
    }
    let (alternative, page) =
        (MultiPart::alternative().singlepart(text), SinglePart::html(html::render(words, document, envelope, &ids)));
    if pictures.is_empty() {
        return Ok(alternative.singlepart(page));
    }
    let related = pictures.into_iter().fold(MultiPart::related().singlepart(page), MultiPart::singlepart);
    Ok(alternative.multipart(related))
}
