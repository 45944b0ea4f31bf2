//! The mails about a finished game, which hold all of it.

use lagmail_rules::{Ending, Reason, Side, Turn, internal};

use super::voice::{Voice, squares};
use crate::model::{Deed, RatingChange, Transcript};
use crate::notice::document::{Attachment, Block, Diagram, Document};
use crate::notice::{pgn, replay};
use crate::words::say;

/// Programs read the start of this line, so that is the same in every language.
pub(super) fn result_line(voice: &Voice, ending: Ending) -> Block {
    Block::Text(format!("Result: {} ({})", ending.score(), say!(voice, "reason", reason = ending.reason)))
}

pub(super) fn result(
    voice: &Voice,
    transcript: &Transcript,
    side: Side,
    rating: Option<RatingChange>,
    said: Option<&str>,
    is_on_site: bool,
) -> Document {
    let (game, ending, opponent) = (transcript.game(), transcript.ending, transcript.players[!side]);
    let [white, black] = transcript.players.map(|player| voice.name(player));
    let mut blocks = vec![
        result_line(voice, ending),
        Block::Text(say!(voice, "result-players", white = white, black = black, rules = game.rules())),
    ];
    if let Some(RatingChange { before, after }) = rating {
        blocks.push(Block::Text(say!(voice, "result-rating", before = before, after = after)));
    }
    if ending == Ending::win(side, Reason::Forfeit) && game.turns_begun(side) == 0 {
        blocks.push(Block::Text(say!(voice, "result-forfeit")));
    }
    blocks.extend(voice.chat(opponent, said));
    blocks.push(Block::Prompt(say!(voice, "result-prompt")));
    if let Some(url) = voice.link(&format!("games/{}.html", transcript.id)).filter(|_| is_on_site) {
        blocks.push(Block::Link { text: say!(voice, "result-link"), url });
    }
    let caption = say!(voice, "result-caption");
    let mut diagram = Diagram::unmarked(&game.rules().variant, game.true_board().clone(), side, &caption);
    diagram.released = squares(game.turns().iter().rfind(|turn| turn.accepted().next().is_some()));
    blocks.push(Block::Board(Box::new(diagram)));
    let story = game.turns().iter().zip(internal::whole_story(game));
    let played = story.map(|(turn, steps)| (turn.side, turn.number, voice.steps(steps)));
    blocks.extend(voice.move_table(say!(voice, "result-moves-title"), played));
    let rejected = |turn: &Turn| voice.steps(turn.tries.iter().filter(|judged| !judged.accepted));
    let rejected = game.turns().iter().map(|turn| (turn.side, turn.number, rejected(turn)));
    blocks.extend(voice.move_table(say!(voice, "result-rejected-title"), rejected));

    let news = match ending.winner {
        _ if ending.reason == Reason::Aborted => "result-aborted",
        Some(winner) if winner == side => "result-won",
        Some(_) => "result-lost",
        None => "result-drawn",
    };
    let document = voice.game_document(&transcript.id, opponent, &say!(voice, news, reason = ending.reason), blocks);
    let attachment = pgn::attachment(&transcript.id, pgn::write(transcript, &voice.names));
    Document { attachment: Some(attachment), ..document }
}

pub(super) fn corrected(
    voice: &Voice,
    transcript: &Transcript,
    side: Side,
    from: Ending,
    rating: Option<RatingChange>,
) -> Document {
    let Document { mut blocks, attachment, .. } = result(voice, transcript, side, rating, None, false);
    blocks.insert(1, Block::Text(say!(voice, "corrected")));
    let news = voice.deed(&Deed::Corrected { from, to: transcript.ending }, &voice.names);
    Document { attachment, ..voice.game_document(&transcript.id, transcript.players[!side], &news, blocks) }
}

pub(super) fn replay(voice: &Voice, transcript: &Transcript) -> Document {
    let page = Attachment {
        name: format!("{}.html", transcript.id),
        media_type: "text/html; charset=utf-8",
        content: replay::page(voice, transcript, &voice.names),
    };
    let headline = say!(voice, "replay-headline", game = transcript.id);
    Document { attachment: Some(page), ..Document::new(headline, vec![Block::Text(say!(voice, "replay-mail"))]) }
}
