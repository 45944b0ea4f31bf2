//! The parts of a mail about a running game, all computed from the player's view.

use std::collections::BTreeSet;

use jiff::Timestamp;
use lagmail_rules::{Belief, Board, Due, Kind, Lag, Sight, Square, View};
use serde_json::json;

use super::lessons;
use super::recipient::Recipient;
use super::story::Story;
use crate::model::{PlayerId, Seconds, Sheet, TimeControl, later_by};
use crate::notice::document::{Block, Document};
use crate::views::{BoardLink, Diagram, HINTS_LISTED, TextTable};
use crate::words::{capitalised, say};

/// How many positions hints may cost.
const HINT_BUDGET: usize = 20_000;

pub(super) struct GamePage<'a> {
    pub sheet: &'a Sheet,
    pub view: &'a View,
    pub recipient: &'a Recipient<'a>,
    pub deadline: Option<Timestamp>,
    board: Board,
    pub story: Story<'a>,
    /// It is one game of several in a mail, and leaves out what can be had by `status`.
    pub is_brief: bool,
}

impl<'a> GamePage<'a> {
    /// `waited` is how long the mail has been in the outbox. If the clock stood still for it, the deadline is later.
    pub fn new(sheet: &'a Sheet, recipient: &'a Recipient<'a>, waited: Seconds) -> GamePage<'a> {
        let given_back = if sheet.at.holds_clock { waited } else { 0 };
        let deadline = sheet.at.deadline.map(|deadline| later_by(deadline, given_back));
        GamePage {
            sheet,
            view: &sheet.view,
            recipient,
            deadline,
            board: sheet.view.board(),
            story: Story::new(recipient, &sheet.view),
            is_brief: false,
        }
    }

    pub fn brief(self) -> GamePage<'a> {
        GamePage { is_brief: true, ..self }
    }

    pub fn document(&self, news: &str, blocks: Vec<Block>) -> Document {
        self.recipient.game_document(&self.sheet.game, self.sheet.opponent, news, blocks)
    }

    /// With a subject that begins with `lead`.
    pub fn document_led_by(&self, lead: &str, news: &str, blocks: Vec<Block>) -> Document {
        let subject = self.recipient.game_subject(&self.sheet.game, self.sheet.opponent, lead);
        Document { subject, ..self.document(news, blocks) }
    }

    /// Adds the game as it stands, unless it is over.
    pub fn with_game(&self, mut blocks: Vec<Block>) -> Vec<Block> {
        if self.is_brief && self.view.due.is_none() {
            blocks.extend(self.plan_and_note());
        } else if !self.view.over {
            blocks.extend(self.standing());
            blocks.extend(self.record());
        }
        blocks
    }

    pub fn introduction(&self) -> Block {
        let (recipient, rules) = (self.recipient, &self.view.rules);
        let (title, clock) = (recipient.title(&rules.variant), recipient.clock(self.sheet.clock));
        let id = if self.is_brief { "introduction-brief" } else { "introduction" };
        Block::Text(say!(recipient, id, side = self.view.side, title = title, rules = rules, clock = clock))
    }

    /// What is hidden, what is wanted, and the board.
    pub fn standing(&self) -> Vec<Block> {
        let view = self.view;
        // In the fog no turn is ever told, and the board says so.
        let mut blocks = Vec::from_iter(view.sight().is_none().then(|| Block::Text(self.hidden())));
        if let Some(any) = view.pawn_captures {
            blocks.push(Block::Text(say!(self.recipient, "pawn-captures", any = any)));
        }
        blocks.extend(self.offer().map(Block::Text));
        let prompt = self.prompt();
        if !prompt.is_empty() {
            blocks.push(if self.is_brief { Block::Text(prompt) } else { Block::Prompt(prompt) });
        }
        blocks.extend(self.plan_and_note());
        blocks.extend(self.board());
        blocks.extend(self.story.material());
        blocks.extend(self.borrowings().map(Block::Table));
        blocks
    }

    /// The picture, the link to tap, and any hints.
    fn board(&self) -> Vec<Block> {
        let (recipient, view) = (self.recipient, self.view);
        let has_hints = view.rules.hints && view.hidden_turns().next().is_some();
        let mut belief = has_hints.then(|| Belief::new(view, HINT_BUDGET));
        let hints_in_fog = belief.take_if(|_| view.sight().is_some()).map(|belief| self.hints_in_fog(&belief));
        let diagram = self.diagram(belief.as_ref().map(|belief| belief.endangered(view)).unwrap_or_default());
        let hints =
            belief.as_ref().map(|belief| self.hints(belief, &diagram.endangered)).or(hints_in_fog).map(Block::Text);
        let link = recipient.board_to_tap(|| {
            let turn = say!(recipient, "turn-headline", number = view.turn_number()?, side = view.side);
            let title = recipient.game_line("game-headline", &self.sheet.game, self.sheet.opponent, &turn);
            BoardLink::new(recipient, capitalised(&title), view, &diagram, belief.as_ref())
        });
        [Some(Block::Board(Box::new(diagram))), link, hints].into_iter().flatten().collect()
    }

    pub fn is_offered_draw(&self) -> bool {
        self.sheet.at.offer_by == Some(!self.view.side)
    }

    /// The moves known so far, the legend, and the position for a program.
    pub fn record(&self) -> Vec<Block> {
        let recipient = self.recipient;
        let mut blocks = Vec::new();
        if !self.is_brief {
            blocks.extend(self.story.table());
            blocks.extend(lessons::legend(recipient, &self.view.rules.variant));
        } else if let Some(moves) = self.story.latest() {
            blocks.push(Block::Small(say!(recipient, "desk-latest-moves", rules = self.view.rules, moves = moves)));
        }
        // Programs read this line, so it is the same in every language.
        let position = self.view.sight().map_or_else(|| self.board.to_string(), Sight::to_string);
        blocks.push(Block::Small(format!("Position: {position}")));
        blocks
    }

    /// A message about the opponent's hidden turns, if there are any.
    fn about_hidden_turns(&self, id: &str) -> Option<String> {
        let numbers: Vec<u32> = self.view.hidden_turns().map(|seen| seen.turn.number).collect();
        let (first, last) = (numbers.first()?, numbers.last()?);
        Some(say!(self.recipient, id, side = self.view.side, count = numbers.len(), first = first, last = last))
    }

    fn hidden(&self) -> String {
        match self.about_hidden_turns(if self.view.due.is_some() { "hidden-on-turn" } else { "hidden-waiting" }) {
            Some(sentence) => sentence,
            None if self.view.rules.lag == Lag::OPEN => say!(self.recipient, "hidden-open-play"),
            None => say!(self.recipient, "hidden-none-yet", side = self.view.side),
        }
    }

    fn offer(&self) -> Option<String> {
        let (recipient, side) = (self.recipient, self.view.side);
        Some(if self.sheet.at.offer_by? == side {
            say!(recipient, "offer-own", side = side)
        } else {
            say!(recipient, "offer-theirs", opponent = recipient.name(self.sheet.opponent))
        })
    }

    fn prompt(&self) -> String {
        let (recipient, view) = (self.recipient, self.view);
        let Some(due) = view.due else { return self.waiting() };
        let example = view.example().map(|example| recipient.step(example));
        let list = match &example {
            Some(example) => say!(recipient, "prompt-list-like", example = example),
            None => say!(recipient, "prompt-list"),
        };
        let mut sentences = match due {
            Due::Promotion(square) => vec![say!(recipient, "prompt-promotion", square = square, example = example)],
            Due::Push => vec![say!(recipient, "prompt-push", side = view.side), list],
            Due::Move { of: 1, .. } if view.rules.avalanche => vec![say!(recipient, "prompt-move-then-push"), list],
            Due::Move { of: 1, .. } if self.is_brief => Vec::new(),
            Due::Move { of: 1, .. } => vec![list],
            Due::Move { number, of } => vec![say!(recipient, "prompt-move-of", number = number, of = of), list],
        };
        if matches!(due, Due::Move { number, of } if number < of || view.rules.avalanche) {
            sentences.push(say!(recipient, "prompt-then"));
        }
        match self.deadline {
            Some(deadline) => sentences.push(say!(recipient, "prompt-deadline", date = recipient.when(deadline))),
            None if self.sheet.clock != TimeControl::None => sentences.push(say!(recipient, "prompt-paused")),
            None => {}
        }
        if let TimeControl::Periods { moves, .. } = self.sheet.clock {
            let completed = view.turns().iter().filter(|seen| seen.turn.side == view.side).count().saturating_sub(1);
            sentences.push(say!(recipient, "prompt-time-control", turns = moves - completed % moves));
        }
        sentences.extend(self.opponents_leave());
        sentences.join(" ")
    }

    fn waiting(&self) -> String {
        let (recipient, opponent) = (self.recipient, self.recipient.name(self.sheet.opponent));
        let mut sentences = vec![say!(recipient, "prompt-wait", opponent = opponent)];
        sentences.extend(self.opponents_leave());
        if self.sheet.opponent != PlayerId::COMPUTER
            && let Some(deadline) = self.sheet.at.opponents_deadline
        {
            sentences.push(say!(recipient, "prompt-their-deadline", date = recipient.when(deadline)));
        }
        sentences.join(" ")
    }

    fn opponents_leave(&self) -> Option<String> {
        let (recipient, until) = (self.recipient, self.sheet.at.opponents_leave?);
        Some(say!(
            recipient,
            "prompt-their-leave",
            opponent = recipient.name(self.sheet.opponent),
            date = recipient.when(until)
        ))
    }

    fn diagram(&self, endangered: Vec<Square>) -> Diagram {
        let view = self.view;
        let mut caption = match view.rules.lag {
            Lag::Infinity => say!(self.recipient, "caption-own-pieces"),
            Lag::Fog if view.due.is_some() => say!(self.recipient, "caption-fog"),
            Lag::Fog => say!(self.recipient, "caption-fog-waiting"),
            Lag::Turns(_) => {
                self.about_hidden_turns("caption-behind").unwrap_or_else(|| say!(self.recipient, "caption-current"))
            }
        };
        if self.board.has_hands() && view.hidden_turns().next().is_some() {
            caption = format!("{caption} {}", say!(self.recipient, "caption-hands"));
        }
        Diagram { endangered, ..Diagram::of_view(view, &caption) }
    }

    fn borrowings(&self) -> Option<TextTable> {
        let (recipient, variant) = (self.recipient, &self.view.rules.variant);
        let mut table =
            recipient.table(say!(recipient, "borrowed-title"), &["borrowed-column-piece", "borrowed-column-lenders"]);
        for (square, piece) in self.board.pieces() {
            if !variant.piece(piece.kind).is_some_and(|piece| piece.relays) {
                continue;
            }
            let mut lenders = BTreeSet::new();
            for lender in variant.lenders(&self.board, square) {
                lenders.insert(match lender.kind {
                    Kind::PAWN => say!(recipient, "borrowed-pawn", side = lender.side),
                    kind => recipient.piece_name(variant, kind),
                });
            }
            let name = recipient.piece_name(variant, piece.kind);
            let borrower = say!(recipient, "borrowed-piece", side = piece.side, piece = name, square = square);
            let lenders =
                if lenders.is_empty() { say!(recipient, "borrowed-nothing") } else { recipient.list(lenders) };
            table.push(json!([borrower, lenders]));
        }
        (!table.rows.is_empty()).then_some(table)
    }

    fn hints_in_fog(&self, belief: &Belief) -> String {
        /// A threat is told if it is there in one of so many positions.
        const THREAT_ODDS: usize = 10;
        let (recipient, count, attacks) = (self.recipient, belief.count(), belief.unseen_attacks(self.view));
        let (mut certain, mut likely) = (Vec::new(), Vec::new());
        for &(square, positions) in attacks.iter().filter(|attack| attack.1 > 0) {
            let Some(piece) = self.board.get(square) else { continue };
            let name = recipient.piece_name(&self.view.rules.variant, piece.kind);
            let piece = say!(recipient, "fog-casualty", piece = name, square = square);
            if belief.is_exact() && positions == count {
                certain.push(piece);
            } else if THREAT_ODDS * positions >= count {
                likely.push(piece);
            }
        }
        let id = if belief.is_exact() { "hint-fog-counted" } else { "hint-fog-sample" };
        let mut sentences = vec![say!(recipient, id, count = count)];
        if certain.is_empty() && likely.is_empty() {
            let is_safe = belief.is_exact() && attacks.iter().all(|attack| attack.1 == 0);
            sentences.push(say!(recipient, if is_safe { "hint-fog-safe" } else { "hint-fog-calm" }));
        }
        for (id, pieces) in [("hint-fog-attacked", certain), ("hint-fog-threatened", likely)] {
            if !pieces.is_empty() {
                sentences.push(say!(recipient, id, pieces = recipient.list(pieces)));
            }
        }
        sentences.join(" ")
    }

    fn hints(&self, belief: &Belief, endangered: &[Square]) -> String {
        let (recipient, count) = (self.recipient, belief.count());
        let possible = if !belief.is_exact() {
            say!(recipient, "hint-sample", count = count)
        } else if count <= HINTS_LISTED {
            say!(recipient, "hint-listed", count = count, moves = recipient.steps(belief.spellings()))
        } else {
            say!(recipient, "hint-counted", count = count)
        };
        let losses = match endangered {
            // The umpire has called each capture, so the board shows what is left.
            _ if self.view.rules.umpire => say!(recipient, "hint-losses-called"),
            [] if belief.is_exact() => say!(recipient, "hint-safe"),
            [] => say!(recipient, "hint-unsure"),
            _ if !belief.is_exact() => say!(recipient, "hint-endangered-or-more", squares = recipient.list(endangered)),
            _ => say!(recipient, "hint-endangered", squares = recipient.list(endangered)),
        };
        format!("{possible} {losses}")
    }
}
