//! The same board and figures as SVG, for the replay, which shows hundreds of boards in one small file.

use std::collections::BTreeMap;

use lagmail_rules::{Board, Piece, PieceType, Side, Square, Variant};
use maud::{Markup, html};

use super::artwork::{self, ArtPath};
use super::tray::{self, Item};
use super::{DANGER_KEY, DARK, FOG_KEY, FRAME, LIGHT, RELEASED_KEY, Rgb, colour};

const UNIT: u32 = 100;
const MARGIN: u32 = 44;
const MIDDLE: (u32, u32) = (UNIT / 2, UNIT / 2);

fn shape(shape: &ArtPath) -> Markup {
    let grey = |shade: Option<u8>| shade.map_or("none".to_owned(), |shade| colour([shade; 3]));
    html! {
        path d=(shape.path) fill=(grey(shape.fill)) stroke=(grey(shape.stroke.map(|stroke| stroke.0)))
            stroke-width=[shape.stroke.map(|stroke| stroke.1)] stroke-linecap="round" stroke-linejoin="round"
            transform=(format!("translate({} {}) scale({})", shape.offset.0, shape.offset.1, shape.scale)) {}
    }
}

fn shapes(parts: &[ArtPath]) -> Markup {
    html! { @for part in parts { (shape(part)) } }
}

/// A page turns a board round by setting `--turn`. What is wrapped in this is turned back about that point.
fn upright((x, y): (u32, u32), content: Markup) -> Markup {
    let style = format!("transform:translate({x}px,{y}px) rotate(var(--turn,0deg)) translate(-{x}px,-{y}px)");
    html! { g style=(style) { (content) } }
}

fn id(piece: Piece) -> String {
    format!("{}{}", ['w', 'b'][piece.side], piece.kind.letter())
}

fn corner(board: &Board, square: Square) -> (u32, u32) {
    (MARGIN + UNIT * u32::from(square.file()), UNIT * u32::from(board.ranks() - 1 - square.rank()))
}

fn size(board: &Board) -> (u32, u32) {
    (MARGIN + UNIT * u32::from(board.files()), MARGIN + UNIT * u32::from(board.ranks()))
}

/// The empty board and each figure, once for the whole page.
pub fn definitions(variant: &Variant) -> Markup {
    let board = variant.start();
    let (width, height) = size(board);
    let label =
        |text: String, x: u32, y: u32| upright((x, y), shapes(&artwork::text(&text, (x as f32, y as f32), 22.0, 0)));
    html! {
        svg width="0" height="0" style="position:absolute" aria-hidden="true" { defs {
            g #board {
                rect width=(width) height=(height) fill=(colour(FRAME)) {}
                @for square in board.rows(Side::White).concat() {
                    @let (x, y) = corner(board, square);
                    rect x=(x) y=(y) width=(UNIT) height=(UNIT) fill=(colour([DARK, LIGHT][usize::from(square.file() + square.rank()) % 2])) {}
                    @if square.file() == 0 { (label((square.rank() + 1).to_string(), MARGIN / 2, y + UNIT / 2)) }
                    @if square.rank() == 0 { (label(square.file_letter().to_string(), x + UNIT / 2, height - MARGIN / 2 - 2)) }
                }
            }
            @for piece in variant.pieces().iter().flat_map(|piece| Side::BOTH.map(|side| piece.kind.of(side))) {
                g id=(id(piece)) { (upright(MIDDLE, shapes(&artwork::piece(variant, piece)))) }
            }
        } }
    }
}

/// What a board shows besides its pieces.
#[derive(Default)]
pub struct Marks {
    /// Where a move begins or ends.
    pub moved: Vec<Square>,
    /// Pieces that are not really there.
    pub wrong: Vec<Square>,
    pub fog: Vec<Square>,
    pub last_seen: Vec<(Square, Piece)>,
}

impl Marks {
    pub fn of_move(moved: Vec<Square>) -> Marks {
        Marks { moved, ..Marks::default() }
    }
}

/// All those squares as one shape.
fn tint(board: &Board, squares: &[Square], rgb: Rgb, opacity: &str) -> Markup {
    let outline = |&square: &Square| {
        let (x, y) = corner(board, square);
        format!("M{x} {y}h{UNIT}v{UNIT}h-{UNIT}z")
    };
    html! { @if !squares.is_empty() { path d=(squares.iter().map(outline).collect::<String>()) fill=(colour(rgb)) opacity=(opacity) {} } }
}

/// `label` is the same in words.
pub fn board(board: &Board, marks: &Marks, label: &str) -> Markup {
    let (width, height) = size(board);
    let tray = if tray::has_trays(board) { UNIT as i32 } else { 0 };
    html! {
        svg viewBox={ "0 " (-tray) " " (width) " " (height as i32 + 2 * tray) } role="img" aria-label=(label) {
            @if tray > 0 {
                rect y=(-tray) width=(width) height=(height as i32 + 2 * tray) fill=(colour(FRAME)) {}
                (tray_of(board, Side::Black, -tray)) (tray_of(board, Side::White, height as i32))
            }
            use href="#board" {}
            (tint(board, &marks.fog, FOG_KEY, ".92"))
            (tint(board, &marks.moved, RELEASED_KEY, ".8"))
            (tint(board, &marks.wrong, DANGER_KEY, ".5"))
            @for &(square, piece) in &marks.last_seen {
                @let (x, y) = corner(board, square);
                use href={ "#" (id(piece)) } transform={ "translate(" (x + 16) " " (y + 16) ")scale(.68)" } opacity=".4" {}
            }
            (pieces(board))
        }
    }
}

fn pieces(board: &Board) -> Markup {
    html! {
        @for (square, piece) in board.pieces() {
            @let (x, y) = corner(board, square);
            use href={ "#" (id(piece)) } x=(x) y=(y) {}
        }
    }
}

fn tray_of(board: &Board, side: Side, top: i32) -> Markup {
    html! {
        @for (place, item) in tray::items(board, side) {
            g transform={ "translate(" (MARGIN + (place * UNIT as f32) as u32) " " (top) ")" } {
                @match item {
                    Item::ChecksLeft(left) => (upright(MIDDLE, shapes(&artwork::checks(left, side)))),
                    Item::Held(piece, count) => {
                        use href={ "#" (id(piece)) } {}
                        @if count > 1 { (upright(MIDDLE, shapes(&artwork::badge(count)))) }
                    }
                }
            }
        }
    }
}

/// A board without letters and hands, as a file of its own.
pub fn thumbnail(variant: &Variant, board: &Board) -> Markup {
    let (width, height) = size(board);
    let is_dark = |square: &Square| (square.file() + square.rank()).is_multiple_of(2);
    let dark: Vec<Square> = board.rows(Side::White).concat().into_iter().filter(is_dark).collect();
    let figures: BTreeMap<String, Piece> = board.pieces().map(|(_, piece)| (id(piece), piece)).collect();
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ (MARGIN) " 0 " (width - MARGIN) " " (height - MARGIN) } {
            defs { @for (id, piece) in figures { g id=(id) { (shapes(&artwork::piece(variant, piece))) } } }
            rect x=(MARGIN) width=(width - MARGIN) height=(height - MARGIN) fill=(colour(LIGHT)) {}
            (tint(board, &dark, DARK, "1"))
            (pieces(board))
        }
    }
}

/// One figure, as a file of its own.
pub fn figure(variant: &Variant, piece: Piece) -> Markup {
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (UNIT) " " (UNIT) } {
            rect width=(UNIT) height=(UNIT) rx="18" fill=(colour(DARK)) {}
            (shapes(&artwork::piece(variant, piece)))
        }
    }
}

/// What [`all_figures`] calls a piece's figure.
pub fn figure_key(piece: &PieceType) -> String {
    artwork::figure_name(piece).replace(' ', "-")
}

/// Each figure that we have, under an id such as `white-king`.
pub fn all_figures() -> Markup {
    html! {
        svg width="0" height="0" aria-hidden="true" { defs {
            @for name in artwork::figure_names() { @for side in Side::BOTH {
                g id={ (["white", "black"][side]) "-" (name.replace(' ', "-")) } {
                    (shapes(&artwork::figure(name, side)))
                }
            } }
        } }
    }
}
