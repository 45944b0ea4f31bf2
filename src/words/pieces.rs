//! How a variant's pieces move, in words.

use lagmail_rules::{Board, Gait, Heading, Kind, Piece, PieceType, Side, Square, Variant, Way};

use super::{Words, capitalised, say};

impl Words {
    pub fn piece_name(&self, variant: &Variant, kind: Kind) -> String {
        variant.piece(kind).map(|piece| self.piece_called(&piece.name)).unwrap_or_default()
    }

    /// By the name that its variant gives it.
    pub(super) fn piece_called(&self, name: &str) -> String {
        say!(self, "piece-name", key = name.to_lowercase().replace(' ', "-"), name = name)
    }

    pub fn title(&self, variant: &Variant) -> String {
        let key = if variant.replaces_a_built_in() { "" } else { variant.name() };
        say!(self, "variant-title", key = key, title = variant.title())
    }

    /// For those who cannot see a picture.
    pub fn board(&self, board: &Board, seen_from: Side) -> String {
        self.board_hiding(board, seen_from, None)
    }

    /// The same, where one side's hand may be hidden.
    pub fn board_hiding(&self, board: &Board, seen_from: Side, hidden_hand: Option<Side>) -> String {
        let army = |side: Side| {
            let pieces = board.pieces().filter(|(_, piece)| piece.side == side);
            let pieces: Vec<String> =
                pieces.map(|(square, piece)| format!("{}{square}", self.letters.of(piece.kind.letter()))).collect();
            if pieces.is_empty() { say!(self, "board-alt-no-pieces") } else { pieces.join(" ") }
        };
        let pieces = say!(self, "board-alt", side = seen_from, white = army(Side::White), black = army(Side::Black));
        [pieces].into_iter().chain(self.holdings(board, hidden_hand)).collect::<Vec<_>>().join(" ")
    }

    /// Such as `Qd5 Nf6`.
    pub(super) fn placed(&self, pieces: &[(Square, Piece)]) -> String {
        let spell = |(square, piece): &(Square, Piece)| format!("{}{square}", self.letters.of(piece.kind.letter()));
        pieces.iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    /// A sentence on the pieces that were last seen in the fog, if there are any.
    pub fn last_seen(&self, pieces: &[(Square, Piece)]) -> Option<String> {
        (!pieces.is_empty()).then(|| say!(self, "board-last-seen", pieces = self.placed(pieces)))
    }

    /// What a board has beside its squares: the pieces in hand, and the count of checks.
    pub fn holdings(&self, board: &Board, hidden_hand: Option<Side>) -> Vec<String> {
        let mut sentences = Vec::new();
        if board.has_hands() {
            let [white, black] = Side::BOTH.map(|side| {
                if hidden_hand == Some(side) {
                    return say!(self, "board-hand-hidden");
                }
                let spell =
                    |(kind, count): (Kind, u8)| vec![self.letters.in_hand(kind.letter()); count.into()].join(" ");
                let held: Vec<String> = board.hand(side).map(spell).collect();
                if held.is_empty() { say!(self, "board-hand-empty") } else { held.join(" ") }
            });
            sentences.push(say!(self, "board-hands", white = white, black = black));
        }
        if let [Some(white), Some(black)] = Side::BOTH.map(|side| board.checks_left(side)) {
            sentences.push(say!(self, "board-checks", white = white, black = black));
        }
        sentences
    }

    /// Its name, inventor and board.
    pub fn variant(&self, variant: &Variant) -> String {
        let (start, inventor) = (variant.start(), variant.inventor());
        let id = match (variant.has_check(), inventor) {
            (true, Some(_)) => "rules-board-by",
            (true, None) => "rules-board",
            (false, Some(_)) => "rules-mateless-by",
            (false, None) => "rules-mateless",
        };
        say!(self, id, title = self.title(variant), inventor = inventor, files = start.files(), ranks = start.ranks())
    }

    pub fn piece(&self, piece: &PieceType) -> String {
        let mut ways = Vec::new();
        if piece.kind == Kind::PAWN && piece.orthodox {
            ways.push(say!(self, "way-pawn"));
        } else {
            ways.extend(piece.ways().iter().map(|way| self.way(way)));
        }
        if piece.relays {
            ways.push(say!(self, "way-relay"));
        }
        let ways = self.join("piece-ways", ways.into_iter());
        say!(
            self,
            "piece",
            name = capitalised(&self.piece_called(&piece.name)),
            letter = self.letters.of(piece.kind.letter()),
            ways = ways
        )
    }

    fn way(&self, way: &Way) -> String {
        let shape = match way.short {
            0 => "straight",
            short if short == way.long => "diagonal",
            _ => "slanting",
        };
        let id = match (way.long, way.range) {
            (1, Some(1)) => "way-step",
            (1, None) => "way-slide",
            (1, Some(_)) => "way-short-slide",
            (_, Some(1)) => "way-leap",
            (_, None) => "way-ride",
            (_, Some(_)) => "way-short-ride",
        };
        let how = say!(self, id, shape = shape, long = way.long, short = way.short, range = way.range);
        let mut limits = Vec::from_iter(match way.gait {
            Gait::Plain => None,
            Gait::Cannon => Some(say!(self, "way-cannon")),
            Gait::Grasshopper => Some(say!(self, "way-grasshopper")),
            Gait::Lame => Some(say!(self, "way-lame", shape = shape)),
        });
        if !way.headings.is_empty() {
            let headings = self.alternatives(way.headings.iter().map(|heading| self.heading(heading)));
            limits.push(say!(self, "way-only", headings = headings));
        }
        if !way.captures {
            limits.push(say!(self, "way-never-capturing"));
        }
        if !way.moves {
            limits.push(say!(self, "way-only-capturing"));
        }
        if limits.is_empty() { how } else { say!(self, "way-limited", way = how, limits = limits.join("; ")) }
    }

    fn heading(&self, heading: &Heading) -> String {
        let across = match heading.right {
            0 => "both",
            1 => "right",
            _ => "left",
        };
        if heading.forward == 0 {
            return say!(self, "heading-sideways", across = across);
        }
        let along = if heading.forward > 0 { "forward" } else { "backward" };
        say!(self, "heading", ranks = heading.ranks.unwrap_or(0), along = along, across = across)
    }
}
