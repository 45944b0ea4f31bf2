//! The link to the board to tap. Its fragment holds all that the page shows, and is made from a view alone.
//!
//! The fragment is `1.TOKEN.JSON`, with the JSON in URL-safe Base64. Links stay in people's mail, so the page must go
//! on reading version 1: a key may be added, but none may change its meaning.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use lagmail_rules::{Belief, Due, Kind, Piece, Shorthand, Side, Square, Step, View};
use serde::Serialize;

use super::{Diagram, svg};
use crate::command::Word;
use crate::model::{GameId, Token};
use crate::words::Words;

pub const BOARD_PAGE: &str = "board.html";
/// Some mail clients cut a longer link.
const LONGEST_LINK: usize = 2000;
pub const HINTS_LISTED: usize = 10;

/// Squares stand in a row, as in `e2e4`.
#[derive(Serialize)]
pub struct BoardLink {
    language: String,
    title: String,
    /// On a desk, what the reply's line starts with.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<GameId>,
    side: Side,
    /// From the last rank down, with FEN's letters and a dot for an empty square.
    rows: Vec<String>,
    pieces: BTreeMap<char, PieceLook>,
    /// What is left of the turn, unless a check cuts it short.
    steps: Vec<StepKind>,
    /// For each piece, its square and those that it seems able to go to.
    likely: Vec<String>,
    /// The same for the tries that are legal only if they capture.
    free: Vec<String>,
    /// The shorthand that stands for some try, by its English name.
    shorthand: Vec<&'static str>,
    promotion: Promotion,
    /// In a game with drops: each letter that may be tried, how the player writes it, and how many their hand shows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drops: Vec<(char, String, u8)>,
    /// Sentences on both hands and the count of checks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holdings: Vec<String>,
    /// The king's two squares, and its partner's.
    castlings: Vec<String>,
    is_behind: bool,
    released: String,
    own: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<Hints>,
    /// In the fog, as `rows`: `*` for a square that is not seen, or the letter of what was last seen there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fog: Vec<String>,
}

/// The figure, the name in the player's language, and whether the figure wears its letter.
#[derive(Serialize)]
struct PieceLook(String, String, bool);

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum StepKind {
    Promotion,
    Move,
    Push,
}

#[derive(Serialize)]
struct Promotion {
    piece: char,
    squares: String,
    /// Those on which the pawn may also stay a pawn.
    #[serde(skip_serializing_if = "String::is_empty")]
    optional: String,
    /// Each piece's letter, and how the player writes that.
    choices: Vec<(char, String)>,
}

#[derive(Serialize)]
struct Hints {
    /// `None` if the hidden moves are too many to count.
    count: Option<usize>,
    moves: String,
    endangered: String,
}

impl BoardLink {
    /// `None` unless a step is due. `diagram` is the view's, and `belief` is given where the game has hints.
    pub fn new(words: &Words, title: String, view: &View, diagram: &Diagram, belief: Option<&Belief>) -> Option<Self> {
        let (variant, board) = (&view.rules.variant, &diagram.board);
        let letter = |piece: Piece| {
            if piece.side == Side::White { piece.kind.letter() } else { piece.kind.letter().to_ascii_lowercase() }
        };
        let rows_of = |sign: &dyn Fn(Square) -> char| -> Vec<String> {
            board.rows(Side::White).into_iter().map(|row| row.into_iter().map(sign).collect()).collect()
        };
        let in_fog = |square| match diagram.last_seen.iter().find(|seen| seen.0 == square) {
            Some(&(_, piece)) => letter(piece),
            None if diagram.fog.contains(&square) => '*',
            None => '.',
        };
        // In the fog, a player sees what they may play.
        let is_behind = view.hidden_turns().next().is_some() && view.sight().is_none();
        let mut pieces = BTreeMap::new();
        for piece in variant.pieces() {
            let look = PieceLook(svg::figure_key(piece), words.piece_name(variant, piece.kind), !piece.orthodox);
            pieces.insert(piece.kind.letter(), look);
        }
        let (mut free, mut shorthand) = (Vec::new(), Vec::new());
        // With nothing hidden, the likely moves are the legal ones.
        if is_behind {
            for (word, meaning) in
                [(Word::Recaptures, Shorthand::Recaptures), (Word::PawnCaptures, Shorthand::PawnCaptures)]
            {
                let tries = view.expand(meaning);
                if !tries.is_empty() {
                    shorthand.push(word.name());
                }
                free.extend(tries);
            }
            if !view.expand(Shorthand::KingMoves).is_empty() {
                shorthand.push(Word::KingMoves.name());
            }
        }
        let mut likely = view.likely_steps();
        if view.rules.avalanche && matches!(view.due, Some(Due::Move { .. })) {
            let mut later = view.clone();
            later.due = Some(Due::Push);
            likely.extend(later.likely_steps());
        }
        let mut castlings = Vec::new();
        for castling in view.castlings() {
            for &landing in &castling.landings {
                castlings.push(in_a_row(&[castling.king, landing, castling.rook, castling.rook_landing(landing)]));
            }
        }
        let choices = variant.promotions(view.side).iter().map(|kind| (kind.letter(), words.step(kind.letter())));
        let zone = variant.promotion_zone(view.side);
        let mut drops = Vec::new();
        for piece in variant.pieces().iter().filter(|piece| board.has_hands() && piece.kind != variant.king()) {
            let held = board.hand(view.side).find(|&(kind, _)| kind == piece.kind).map_or(0, |(_, count)| count);
            // With nothing hidden, the hand is sure.
            if is_behind || held > 0 {
                drops.push((piece.kind.letter(), words.letters.in_hand(piece.kind.letter()), held));
            }
        }
        Some(BoardLink {
            drops,
            holdings: words.holdings(board, view.hidden_hand()),
            language: words.language().to_string(),
            title,
            label: None,
            side: view.side,
            rows: rows_of(&|square| board.get(square).map_or('.', letter)),
            fog: if diagram.fog.is_empty() { Vec::new() } else { rows_of(&in_fog) },
            pieces,
            steps: steps_left(view)?,
            likely: by_origin(&likely),
            free: by_origin(&free),
            shorthand,
            promotion: Promotion {
                piece: Kind::PAWN.letter(),
                squares: in_a_row(&zone),
                optional: in_a_row(zone.iter().filter(|&&square| !variant.must_promote(view.side, square))),
                choices: choices.collect(),
            },
            castlings,
            is_behind,
            released: in_a_row(&diagram.released),
            own: in_a_row(&diagram.own),
            hints: belief.map(|belief| Hints::new(words, belief, &diagram.endangered)),
        })
    }

    pub fn with_label(self, label: Option<GameId>) -> BoardLink {
        BoardLink { label, ..self }
    }

    /// `page` is the page's address. Without a token, the page offers no reply.
    pub fn url(mut self, page: &str, token: Option<&Token>) -> String {
        // A wider board may need a longer link.
        let is_limited = self.rows.iter().all(|row| row.len() <= 8);
        let savings: [fn(&mut BoardLink); 3] = [
            |link| link.hints.iter_mut().for_each(|hints| hints.moves.clear()),
            |link| link.pieces.values_mut().for_each(|look| look.1.clear()),
            |link| link.likely.clear(),
        ];
        let mut url = self.whole_url(page, token);
        for save in savings {
            if is_limited && url.len() >= LONGEST_LINK {
                save(&mut self);
                url = self.whole_url(page, token);
            }
        }
        url
    }

    fn whole_url(&self, page: &str, token: Option<&Token>) -> String {
        let json = serde_json::to_vec(self).unwrap_or_default();
        format!("{page}#1.{}.{}", token.map_or("", Token::as_str), URL_SAFE_NO_PAD.encode(json))
    }
}

impl Hints {
    fn new(words: &Words, belief: &Belief, endangered: &[Square]) -> Hints {
        let count = belief.is_exact().then(|| belief.count());
        let is_listed = count.is_some_and(|count| count <= HINTS_LISTED);
        let moves = if is_listed { words.steps(belief.spellings()) } else { String::new() };
        Hints { count, moves, endangered: in_a_row(endangered) }
    }
}

fn steps_left(view: &View) -> Option<Vec<StepKind>> {
    let mut steps = match view.due? {
        // The moves that follow have a receipt, and a link, of their own.
        Due::Promotion(_) => return Some(vec![StepKind::Promotion]),
        Due::Move { number, of } => (number..=of).map(|_| StepKind::Move).collect(),
        Due::Push => Vec::new(),
    };
    if view.rules.avalanche {
        steps.push(StepKind::Push);
    }
    Some(steps)
}

fn in_a_row<'a>(squares: impl IntoIterator<Item = &'a Square>) -> String {
    let mut row = String::new();
    for square in squares {
        let _ = write!(row, "{square}");
    }
    row
}

fn by_origin(steps: &[Step]) -> Vec<String> {
    let mut targets = BTreeMap::<Square, BTreeSet<Square>>::new();
    for [from, to] in steps.iter().filter(|step| !matches!(step, Step::Drop(..))).filter_map(|step| step.squares()) {
        targets.entry(from).or_default().insert(to);
    }
    targets.iter().map(|(from, targets)| format!("{from}{}", in_a_row(targets))).collect()
}
