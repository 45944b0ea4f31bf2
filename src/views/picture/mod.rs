//! The board as a PNG.
//!
//! Drawing vectors afresh for each mail is slow, so each figure is drawn once into a sprite whose pixels are
//! already steps of one fixed palette. A board is then a matter of copying bytes.

mod artwork;
mod sprite;
pub mod svg;
mod tray;

use lagmail_rules::{Board, Side};

use super::Diagram;
pub use artwork::figure_names;
use sprite::{EDGE_STEPS, Sprite, TONES};
use tray::Item;

type Rgb = [u8; 3];

const SQUARE: usize = 56;
/// The size of a piece that was last seen in the fog.
const MEMORY: usize = 38;
/// Room for the coordinates, on the left and below.
const MARGIN: usize = 26;

const INK: Rgb = [0x1f, 0x1c, 0x1a];
const LIGHT: Rgb = [0xee, 0xe4, 0xcf];
const DARK: Rgb = [0xb3, 0x9a, 0x7c];
const FRAME: Rgb = [0xdd, 0xd2, 0xbc];
pub const RELEASED_KEY: Rgb = [0xe3, 0xb9, 0x35];
pub const OWN_KEY: Rgb = [0x2c, 0x6c, 0xb8];
pub const DANGER_KEY: Rgb = [0xd2, 0x32, 0x28];
pub const FOG_KEY: Rgb = [0x8b, 0x92, 0x9c];
const LIGHT_FOG: Rgb = [0x9d, 0xa4, 0xad];

/// What a sprite can stand on. Each gets a ramp towards the ink, for the soft edges of outlines.
#[derive(Clone, Copy)]
enum Ground {
    Light,
    Dark,
    ReleasedLight,
    ReleasedDark,
    OwnLight,
    OwnDark,
    Frame,
    OwnMark,
    DangerMark,
    FogLight,
    FogDark,
}

const GROUNDS: [Rgb; 11] = [
    LIGHT,
    DARK,
    [0xf7, 0xdd, 0x72],
    RELEASED_KEY,
    [0xc4, 0xda, 0xee],
    [0x93, 0xb4, 0xd6],
    FRAME,
    OWN_KEY,
    DANGER_KEY,
    LIGHT_FOG,
    FOG_KEY,
];

impl Ground {
    fn index(self) -> u8 {
        TONES + self as u8 * EDGE_STEPS
    }
}

/// As HTML and SVG write it.
pub fn colour([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn palette() -> Vec<u8> {
    let ramp = |from: Rgb, to: Rgb, steps: u8, span: u8| {
        let mix = move |step: u8, channel: usize| {
            let (from, to) = (i32::from(from[channel]), i32::from(to[channel]));
            (from + (to - from) * i32::from(step) / i32::from(span)) as u8
        };
        (0..steps).flat_map(move |step| [0, 1, 2].map(|channel| mix(step, channel)))
    };
    let edges = GROUNDS.into_iter().flat_map(|ground| ramp(ground, INK, EDGE_STEPS, EDGE_STEPS));
    ramp(INK, [0xff; 3], TONES, TONES - 1).chain(edges).collect()
}

/// Width and height in pixels.
pub fn size(board: &Board) -> (usize, usize) {
    (
        MARGIN + SQUARE * usize::from(board.files()),
        MARGIN + SQUARE * usize::from(board.ranks()) + 2 * tray_height(board),
    )
}

fn tray_height(board: &Board) -> usize {
    if tray::has_trays(board) { SQUARE } else { 0 }
}

struct Canvas {
    pixels: Vec<u8>,
    width: usize,
}

impl Canvas {
    fn fill(&mut self, (left, top): (usize, usize), (width, height): (usize, usize), ground: Ground) {
        (top..top + height).for_each(|y| self.pixels[y * self.width + left..][..width].fill(ground.index()));
    }

    fn stamp(&mut self, (left, top): (usize, usize), sprite: &Sprite) {
        for (y, row) in sprite.rows().enumerate() {
            for (under, pixel) in self.pixels[(top + y) * self.width + left..].iter_mut().zip(row) {
                *under = pixel.over(*under);
            }
        }
    }

    /// Small and faint, so that it cannot be taken for a piece that is seen.
    fn stamp_as_a_memory(&mut self, (left, top): (usize, usize), sprite: &Sprite) {
        let inset = (SQUARE - MEMORY) / 2;
        for (y, row) in sprite.rows().enumerate() {
            for (under, pixel) in self.pixels[(top + inset + y) * self.width + left + inset..].iter_mut().zip(row) {
                *under = pixel.faintly_over(*under);
            }
        }
    }

    fn stamp_on_top(&mut self, (left, top): (usize, usize), sprite: &Sprite) {
        for (y, row) in sprite.rows().enumerate() {
            for (under, pixel) in self.pixels[(top + y) * self.width + left..].iter_mut().zip(row) {
                *under = pixel.over_anything(*under);
            }
        }
    }

    fn tray(&mut self, diagram: &Diagram, side: Side, top: usize) {
        for (place, item) in tray::items(&diagram.board, side) {
            let corner = (MARGIN + (place * SQUARE as f32) as usize, top);
            self.fill(corner, (SQUARE, SQUARE), Ground::Frame);
            match item {
                Item::ChecksLeft(left) => self.stamp(corner, &Sprite::checks(left, side)),
                Item::Held(piece, count) => {
                    self.stamp(corner, &Sprite::piece(&diagram.variant, piece));
                    if count > 1 {
                        self.stamp_on_top(corner, &Sprite::badge(count));
                    }
                }
            }
        }
    }

    /// A shape as well as a colour, for eyes that do not tell the two tints apart.
    fn corners(&mut self, (left, top): (usize, usize)) {
        const ARM: usize = 12;
        const THICK: usize = 3;
        for (width, height) in [(ARM, THICK), (THICK, ARM)] {
            for (x, y) in [(0, 0), (SQUARE - width, 0), (0, SQUARE - height), (SQUARE - width, SQUARE - height)] {
                self.fill((left + x, top + y), (width, height), Ground::OwnMark);
            }
        }
    }

    /// Marks a square that must stay in the fog's colour.
    fn frame(&mut self, (left, top): (usize, usize)) {
        const THICK: usize = 5;
        for far in [0, SQUARE - THICK] {
            self.fill((left + far, top), (THICK, SQUARE), Ground::ReleasedDark);
            self.fill((left, top + far), (SQUARE, THICK), Ground::ReleasedDark);
        }
    }

    fn dot(&mut self, (left, top): (usize, usize)) {
        const RADIUS: usize = 8;
        for row in 0..2 * RADIUS {
            let half = ((RADIUS as f32).powi(2) - (row as f32 + 0.5 - RADIUS as f32).powi(2)).sqrt().round() as usize;
            self.fill((left + SQUARE - 2 - RADIUS - half, top + 2 + row), (2 * half, 1), Ground::DangerMark);
        }
    }
}

pub fn draw(diagram: &Diagram) -> Result<Vec<u8>, png::EncodingError> {
    let (width, height) = size(&diagram.board);
    let mut canvas = Canvas { pixels: vec![Ground::Frame.index(); width * height], width };
    let (inset, tray) = ((SQUARE - MARGIN) / 2, tray_height(&diagram.board));
    canvas.tray(diagram, !diagram.side, 0);
    canvas.tray(diagram, diagram.side, height - tray);
    for (y, row) in diagram.board.rows(diagram.side).iter().enumerate() {
        canvas.stamp((0, tray + y * SQUARE + inset), &Sprite::label(&(row[0].rank() + 1).to_string()));
        for (x, square) in row.iter().enumerate() {
            let corner = (MARGIN + x * SQUARE, tray + y * SQUARE);
            if y == 0 {
                canvas.stamp(
                    (corner.0 + inset, height - tray - MARGIN),
                    &Sprite::label(&square.file_letter().to_string()),
                );
            }
            let shades = match (diagram.released.contains(square), diagram.own.contains(square)) {
                _ if diagram.fog.contains(square) => [Ground::FogDark, Ground::FogLight],
                (true, _) => [Ground::ReleasedDark, Ground::ReleasedLight],
                (_, true) => [Ground::OwnDark, Ground::OwnLight],
                _ => [Ground::Dark, Ground::Light],
            };
            canvas.fill(corner, (SQUARE, SQUARE), shades[usize::from(square.file() + square.rank()) % 2]);
            if diagram.released.contains(square) && diagram.fog.contains(square) {
                canvas.frame(corner);
            }
            for &(_, piece) in diagram.last_seen.iter().filter(|seen| seen.0 == *square) {
                canvas.stamp_as_a_memory(corner, &Sprite::memory(&diagram.variant, piece));
            }
            if diagram.own.contains(square) {
                canvas.corners(corner);
            }
            if let Some(piece) = diagram.board.get(*square) {
                canvas.stamp(corner, &Sprite::piece(&diagram.variant, piece));
            }
            if diagram.endangered.contains(square) {
                canvas.dot(corner);
            }
        }
    }
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    writer.finish()?;
    Ok(png)
}
