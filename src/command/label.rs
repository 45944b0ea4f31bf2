//! The label that gives a line to one game: `13:`, `#13:`, `Game 13 -`, or a desk's whole heading.

use super::moves::split_number;
use super::shape::Shape;
use super::spelling::resembles_move;
use super::vocabulary::split_word;
use super::{Grammar, Scene, Word};
use crate::model::GameId;

/// What may stand before a label: a bullet, emphasis, or the bars of a heading.
const DECORATION: [char; 7] = ['-', '*', '•', '=', '#', '"', ' '];

/// Room for every game and try that a mail may have, should a client join all its lines into one.
const MOST_WORDS_WITH_LABELS: usize = 10_000;

pub(super) struct Label<'t> {
    pub id: &'t str,
    /// The game, if the player has one of that id.
    pub game: Option<&'t GameId>,
    /// Without its colon, or in the midst of a line, an id may also be a move's number.
    pub is_sure: bool,
    pub rest: &'t str,
}

/// A label by its shape alone.
struct Marked<'t> {
    id: &'t str,
    has_game_word: bool,
    has_colon: bool,
    rest: &'t str,
}

fn split_id(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(['#', '*', ' ']);
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c)).unwrap_or(text.len());
    let id = text.split_at(end).0.trim_end_matches(['.', '-']);
    id.parse::<GameId>().ok()?;
    Some(text.split_at(id.len()))
}

/// As behind the colon of "11:30".
fn starts_with_minutes(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    text.len() - rest.len() == 2 && split_number(text).is_none_or(|(_, moves)| !resembles_move(split_word(moves).0))
}

impl Grammar<'_> {
    pub(super) fn label<'t>(&self, line: &'t str, scene: &'t Scene) -> Option<Label<'t>> {
        if matches!(scene, Scene::Club) {
            return None;
        }
        let line = line.trim_start_matches(DECORATION);
        // The labels may stand in a numbered list: "1. 13: e4".
        if let Some((_, listed)) = split_number(line)
            && !line.split(' ').next().unwrap_or_default().contains(':')
            && let Some(label) = self.label_at_start(listed, scene)
            && label.is_sure
            && label.game.is_some()
        {
            return Some(label);
        }
        self.label_at_start(line, scene)
    }

    fn label_at_start<'t>(&self, line: &'t str, scene: &'t Scene) -> Option<Label<'t>> {
        let Marked { id, has_game_word, has_colon, rest } = self.marked(line)?;
        let game = scene.game(id);
        let has_digit = id.contains(|c: char| c.is_ascii_digit());
        if game.is_none() && !has_colon && !(has_game_word && has_digit) {
            return None;
        }
        let whole_line = self.shape(line);
        if !whole_line.is_prose() && !matches!(whole_line, Shape::Moves(_)) {
            return None;
        }
        let body = self.shape(rest);
        let holds_an_act = !body.is_prose() || self.starts_like_a_move(rest);
        let is_desk = matches!(scene, Scene::Desk { .. });
        let is_label = match game {
            Some(_) if has_colon => true,
            _ if has_game_word && (has_digit || game.is_some()) => holds_an_act || rest.is_empty(),
            // In one game, "1. e4" is a numbered move whatever other games there are.
            Some(_) => holds_an_act && (is_desk || whole_line.is_prose()),
            None if is_desk => body.needs_a_game() || has_digit && (holds_an_act || rest.is_empty()),
            None => id.parse::<u32>().is_ok() && scene.has_other_games() && holds_an_act,
        };
        is_label.then_some(Label { id, game, is_sure: has_colon || has_game_word, rest })
    }

    fn marked<'t>(&self, line: &'t str) -> Option<Marked<'t>> {
        let after_game_word = self.vocabulary.strip(line, Word::Game).and_then(split_id);
        let has_game_word = after_game_word.is_some();
        let (id, after_id) = after_game_word.or_else(|| split_id(line))?;
        let (against, opponent) = split_word(after_id.trim_start_matches([',', ' ']));
        if self.vocabulary.is_against(against) {
            let after_name = split_word(opponent).1.trim_start();
            let has_colon = after_name.starts_with(':');
            let rest = self.after_news(after_name.trim_start_matches([':', ',', '-', ' ']));
            return Some(Marked { id, has_game_word, has_colon, rest });
        }
        let marked = after_id.trim_start_matches(['*', ' ']);
        match marked.strip_prefix(':') {
            Some(rest) if starts_with_minutes(rest) => None,
            Some(rest) => {
                Some(Marked { id, has_game_word, has_colon: true, rest: rest.trim_start_matches(['*', ' ']) })
            }
            None => {
                let rest = marked.trim_start_matches(['-', '.', ')', ',', ';', '=', ' ']);
                Some(Marked { id, has_game_word, has_colon: false, rest })
            }
        }
    }

    /// A heading ends with the game's news, such as "your turn 3 as White". This returns what was typed behind that.
    fn after_news<'t>(&self, text: &'t str) -> &'t str {
        if !self.shape(text).is_prose() {
            return text;
        }
        let (news, typed) = text.split_once("==").or(text.split_once(':')).unwrap_or((text, ""));
        if news.split(' ').any(resembles_move) { text } else { typed.trim_start_matches([':', ' ']) }
    }

    /// Cuts a line before each label in its midst, as in `13: e4, 14: d4`. Most lines stay whole.
    pub(super) fn split_at_labels<'t>(&self, line: &'t str, scene: &'t Scene) -> Vec<&'t str> {
        let starts_with_label =
            |word: &str| word.split_once(':').is_some_and(|(id, _)| scene.game(id.trim_start_matches('#')).is_some());
        let mut starts = Vec::new();
        let (mut offset, mut previous) = (0, "");
        for word in line.split_inclusive(' ').take(MOST_WORDS_WITH_LABELS) {
            let has_game_word = self.vocabulary.is(previous.trim_end(), Word::Game);
            let start = if has_game_word { offset - previous.len() } else { offset };
            // Only a list's marker or a command's word stands before the line's own label.
            let follows_label = starts_with_label(previous);
            if starts_with_label(word) && (start > previous.len() || follows_label) {
                starts.push(start);
            }
            (offset, previous) = (offset + word.len(), word);
        }
        let (mut pieces, mut head) = (Vec::new(), line);
        for start in starts.into_iter().rev() {
            let (before, piece) = head.split_at(start);
            if self
                .label(piece.trim_end(), scene)
                .is_none_or(|label| !label.rest.is_empty() && self.shape(label.rest).is_prose())
            {
                break;
            }
            pieces.push(piece.trim_end_matches([',', ';', ' ']));
            head = before;
        }
        pieces.push(if pieces.is_empty() { head } else { head.trim_end_matches([',', ';', ' ']) });
        pieces.reverse();
        pieces
    }
}
