//! The figures and letters of `artwork.toml`, as lists of shapes that both the PNG and the SVG draw.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use lagmail_rules::{Piece, PieceType, Side, Variant};
use serde::Deserialize;

/// Shades of grey, from the ink at 0 to white at 255.
const INK: u8 = 0;
const WHITE: u8 = 255;
const BODY: [u8; 2] = [WHITE, 51];
const DETAIL: [u8; 2] = [INK, 221];
const OUTLINE: f32 = 3.4;

#[derive(Deserialize)]
struct Artwork {
    figures: BTreeMap<String, Figure>,
    letters: HashMap<char, String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Figure {
    parts: Vec<String>,
    balls: Vec<[f32; 3]>,
    lines: String,
    dots: Vec<[f32; 3]>,
    foot: Option<String>,
}

static ARTWORK: LazyLock<Artwork> =
    LazyLock::new(|| toml::from_str(include_str!("artwork.toml")).expect("the artwork is valid"));

const LETTERED: &str = "lettered";
const FOOT: &str = "M23 89H77Q79 79 68 77H32Q21 79 23 89Z";

/// An SVG path, scaled and moved into a box of 100 by 100.
pub(super) struct ArtPath {
    pub path: String,
    pub fill: Option<u8>,
    /// The shade of the stroke, and its width before scaling.
    pub stroke: Option<(u8, f32)>,
    pub scale: f32,
    pub offset: (f32, f32),
}

fn circle([x, y, r]: [f32; 3]) -> String {
    format!("M{} {y}a{r} {r} 0 1 0 {} 0a{r} {r} 0 1 0 {} 0Z", x - r, 2.0 * r, -2.0 * r)
}

/// A character of the given height, centred on a point.
fn letter(character: char, (x, y): (f32, f32), height: f32, shade: u8) -> ArtPath {
    let (path, scale) = (ARTWORK.letters.get(&character).cloned().unwrap_or_default(), height / 10.0);
    ArtPath { path, fill: None, stroke: Some((shade, 1.7)), scale, offset: (x - 3.0 * scale, y - 5.0 * scale) }
}

/// A few characters side by side, centred on a point.
pub(super) fn text(text: &str, (x, y): (f32, f32), height: f32, shade: u8) -> Vec<ArtPath> {
    let (pitch, count) = (0.85 * height, text.chars().count() as f32);
    let centre = |place: usize| (x + pitch * (place as f32 - (count - 1.0) / 2.0), y);
    text.chars().enumerate().map(|(place, character)| letter(character, centre(place), height, shade)).collect()
}

/// A number on a disc, for the corner of a figure in hand.
pub(super) fn badge(count: u8) -> Vec<ArtPath> {
    let mut shapes = vec![shape(circle([78.0, 22.0, 20.0]), Some(INK), None)];
    shapes.extend(text(&count.to_string(), (78.0, 22.0), if count < 10 { 22.0 } else { 16.0 }, WHITE));
    shapes
}

/// The checks that a side still needs, on a plate of its colour.
pub(super) fn checks(left: u8, side: Side) -> Vec<ArtPath> {
    let mut shapes = vec![shape("M6 24H94V76H6Z".to_owned(), Some(BODY[side]), Some((INK, OUTLINE)))];
    shapes.extend(text(&format!("{left}+"), (50.0, 50.0), 30.0, DETAIL[side]));
    shapes
}

fn shape(path: String, fill: Option<u8>, stroke: Option<(u8, f32)>) -> ArtPath {
    ArtPath { path, fill, stroke, scale: 1.0, offset: (0.0, 0.0) }
}

/// The name of each figure, in order.
pub fn figure_names() -> impl Iterator<Item = &'static str> {
    ARTWORK.figures.keys().map(String::as_str)
}

/// A piece that names no figure, and whose own name is none, is drawn as a disc with its letter.
pub(super) fn figure_name(piece: &PieceType) -> &'static str {
    let name = piece.figure.as_ref().unwrap_or(&piece.name).to_lowercase();
    figure_names().find(|&figure| figure == name).unwrap_or(LETTERED)
}

/// Without its letter. `name` is one of [`figure_names`].
pub(super) fn figure(name: &str, side: Side) -> Vec<ArtPath> {
    let figure = &ARTWORK.figures[name];
    let solid = |path| shape(path, Some(BODY[side]), Some((INK, OUTLINE)));
    let foot = figure.foot.clone().unwrap_or_else(|| FOOT.to_owned());
    let bodies = figure.parts.iter().cloned().chain(figure.balls.iter().copied().map(circle)).chain([foot]);
    let mut shapes: Vec<ArtPath> = bodies.map(solid).collect();
    shapes.push(shape(figure.lines.clone(), None, Some((DETAIL[side], 3.0))));
    shapes.extend(figure.dots.iter().map(|&dot| shape(circle(dot), Some(DETAIL[side]), None)));
    shapes
}

pub(super) fn piece(variant: &Variant, piece: Piece) -> Vec<ArtPath> {
    let (side, initial) = (piece.side, piece.kind.letter());
    let piece_type = variant.piece(piece.kind);
    let name = piece_type.map_or(LETTERED, figure_name);
    let mut shapes = figure(name, side);
    if name == LETTERED {
        shapes.push(letter(initial, (50.0, 44.0), 28.0, DETAIL[side]));
    } else if piece_type.is_some_and(|piece| !piece.orthodox) {
        // The letter that the player must type, and by which the legend knows the piece.
        shapes.push(shape(circle([82.0, 82.0, 15.0]), Some(WHITE), Some((INK, 2.4))));
        shapes.push(letter(initial, (82.0, 82.0), 16.0, INK));
    }
    shapes
}
