//! How a variant's pieces move, in words.

use lagmail_rules::{Board, Heading, Kind, PieceType, Side, Variant, Way};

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
        say!(self, "variant-title", key = variant.name(), title = variant.title())
    }

    /// For those who cannot see a picture.
    pub fn board(&self, board: &Board, seen_from: Side) -> String {
        let army = |side: Side| {
            let pieces = board.pieces().filter(|(_, piece)| piece.side == side);
            let pieces: Vec<String> =
                pieces.map(|(square, piece)| format!("{}{square}", self.letters.of(piece.kind.letter()))).collect();
            if pieces.is_empty() { say!(self, "board-alt-no-pieces") } else { pieces.join(" ") }
        };
        say!(self, "board-alt", side = seen_from, white = army(Side::White), black = army(Side::Black))
    }

    /// Its name, inventor and board.
    pub fn variant(&self, variant: &Variant) -> String {
        let (start, inventor) = (variant.start(), variant.inventor());
        let id = if inventor.is_some() { "rules-board-by" } else { "rules-board" };
        say!(self, id, title = self.title(variant), inventor = inventor, files = start.files(), ranks = start.ranks())
    }

    pub fn piece(&self, piece: &PieceType) -> String {
        let mut ways = Vec::new();
        if piece.kind == Kind::PAWN {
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
        let mut limits = Vec::new();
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

    /// Sentences on the pawn's privileges and on castling.
    pub fn special_moves(&self, variant: &Variant) -> Vec<String> {
        let promotions = variant.promotions().iter().map(|&kind| self.piece_name(variant, kind));
        let mut sentences = vec![say!(self, "rules-promotion", pieces = self.list(promotions))];
        if variant.has_double_step() {
            sentences.push(say!(self, "rules-double-step"));
        }
        if variant.pieces().iter().any(|piece| piece.relays) {
            sentences.push(say!(self, "rules-lent-pawn"));
        }
        for side in Side::BOTH {
            for castling in variant.castlings(side) {
                sentences.push(say!(
                    self,
                    "rules-castling",
                    side = side,
                    piece = self.piece_name(variant, castling.partner),
                    square = castling.rook,
                    landings = self.alternatives(&castling.landings),
                ));
            }
        }
        sentences
    }
}
