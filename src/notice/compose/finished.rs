//! The mails about a finished game, which hold all of it.

use lagmail_rules::{Ending, Reason, Reviewed, Side, Turn};

use super::recipient::Recipient;
use crate::command::Word;
use crate::model::{Deed, RatingChange, Transcript};
use crate::notice::document::{Attachment, Block, Document};
use crate::views::{Diagram, pgn, replay, squares_of};
use crate::words::say;

/// Programs read the start of this line, so that is the same in every language.
pub(super) fn result_line(recipient: &Recipient, ending: Ending) -> Block {
    Block::Text(format!("Result: {} ({})", ending.score(), say!(recipient, "reason", reason = ending.reason)))
}

pub(super) fn result(
    recipient: &Recipient,
    transcript: &Transcript,
    side: Side,
    rating: Option<RatingChange>,
    said: Option<&str>,
    is_on_site: bool,
) -> Document {
    let (game, ending, opponent) = (transcript.game(), transcript.ending, transcript.players[!side]);
    let [white, black] = transcript.players.map(|player| recipient.name(player));
    let mut blocks = vec![
        result_line(recipient, ending),
        Block::Text(say!(recipient, "result-players", white = white, black = black, rules = game.rules())),
    ];
    if let Some(RatingChange { before, after }) = rating {
        blocks.push(Block::Text(say!(recipient, "result-rating", before = before, after = after)));
    }
    if ending.reason == Reason::DoubleForfeit {
        blocks.push(Block::Text(say!(recipient, "result-forfeit")));
    }
    blocks.extend(recipient.chat(opponent, said));
    blocks.push(Block::Prompt(say!(recipient, "result-prompt")));
    blocks.push(recipient.buttons(&[Word::Replay, Word::Review, Word::Rematch]));
    if is_on_site && let Some(url) = recipient.link(&format!("games/{}.html", transcript.id)) {
        blocks.push(Block::Link { text: say!(recipient, "result-link"), url });
    }
    let caption = say!(recipient, "result-caption");
    let mut diagram = Diagram::unmarked(&game.rules().variant, game.true_board().clone(), side, &caption);
    diagram.released = squares_of(game.turns().iter().rfind(|turn| turn.accepted().next().is_some()));
    blocks.push(Block::Board(Box::new(diagram)));
    let story = game.turns().iter().zip(game.story());
    let played = story.map(|(turn, steps)| (turn.side, turn.number, recipient.steps(steps)));
    blocks.extend(recipient.move_table(say!(recipient, "result-moves-title"), played));
    let rejected = |turn: &Turn| recipient.steps(turn.tries.iter().filter(|judged| !judged.accepted));
    let rejected = game.turns().iter().map(|turn| (turn.side, turn.number, rejected(turn)));
    blocks.extend(recipient.move_table(say!(recipient, "result-rejected-title"), rejected));

    let news = match ending.winner {
        _ if ending.reason == Reason::Aborted => "result-aborted",
        Some(winner) if winner == side => "result-won",
        _ if ending.is_draw() => "result-drawn",
        _ => "result-lost",
    };
    let document =
        recipient.game_document(&transcript.id, opponent, &say!(recipient, news, reason = ending.reason), blocks);
    let attachment = Attachment::pgn(&transcript.id, pgn::write(transcript, &recipient.names));
    document.with(attachment)
}

pub(super) fn corrected(
    recipient: &Recipient,
    transcript: &Transcript,
    side: Side,
    from: Ending,
    rating: Option<RatingChange>,
    has_later_rounds: bool,
) -> Document {
    let Document { mut blocks, attachments, .. } = result(recipient, transcript, side, rating, None, false);
    blocks.insert(1, Block::Text(say!(recipient, "corrected")));
    if has_later_rounds {
        blocks.insert(2, Block::Text(say!(recipient, "corrected-late")));
    }
    let news = recipient.deed(&Deed::Corrected { from, to: transcript.ending }, &recipient.names);
    Document { attachments, ..recipient.game_document(&transcript.id, transcript.players[!side], &news, blocks) }
}

pub(super) fn replay(recipient: &Recipient, transcript: &Transcript) -> Document {
    let headline = recipient.headline_about("replay-headline", &transcript.id);
    let page = replay_file(recipient, transcript, &transcript.game().review());
    Document::new(headline, vec![Block::Text(say!(recipient, "replay-mail"))]).with(page)
}

pub(super) fn replay_file(recipient: &Recipient, transcript: &Transcript, review: &[Reviewed]) -> Attachment {
    Attachment {
        name: format!("{}.html", transcript.id),
        media_type: "text/html; charset=utf-8",
        content: replay::page(recipient, transcript, &recipient.names, review),
    }
}
