//! Figures and coordinates, each drawn once and kept as steps of the palette.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lagmail_rules::{Piece, Side, Variant};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::artwork::{self, ArtPath};
use super::{MARGIN, MEMORY, SQUARE};

/// The shades from ink to white. Few steps keep the file small.
pub(super) const TONES: u8 = 16;
pub(super) const EDGE_STEPS: u8 = 6;

/// Every figure is outlined in ink, so a pixel is either inside it or some ink over the ground.
#[derive(Clone, Copy)]
pub(super) struct Pixel {
    /// All ones where the ground shows through. A mask needs no branch, so a row is stamped many pixels at a time.
    ground_mask: u8,
    step: u8,
}

impl Pixel {
    fn edge(step: u8) -> Pixel {
        Pixel { ground_mask: u8::MAX, step }
    }

    fn tone(step: u8) -> Pixel {
        Pixel { ground_mask: 0, step }
    }

    /// Its place in the palette, when it lies on that ground.
    pub fn over(self, ground: u8) -> u8 {
        (ground & self.ground_mask) + self.step
    }

    /// The same, with only half of its ink and none of its white.
    pub fn faintly_over(self, ground: u8) -> u8 {
        let ink = if self.ground_mask == 0 { (TONES - 1 - self.step) * EDGE_STEPS / (TONES - 1) } else { self.step };
        ground + ink / 2
    }

    /// The same over another sprite, which has no soft edge to step along.
    pub fn over_anything(self, under: u8) -> u8 {
        match (self.ground_mask, self.step) {
            (0, tone) => tone,
            (_, step) if 2 * step < EDGE_STEPS => under,
            _ => 0,
        }
    }
}

pub(super) struct Sprite {
    size: usize,
    pixels: Vec<Pixel>,
}

#[derive(PartialEq, Eq, Hash)]
enum SpriteKey {
    /// Its size, its letter, its figure, and whether it is orthodox.
    Piece(usize, char, Option<(&'static str, bool)>),
    Label(String),
    Badge(u8),
    Checks(u8, Side),
}

impl Sprite {
    pub fn piece(variant: &Variant, piece: Piece) -> Arc<Sprite> {
        Sprite::piece_of_size(SQUARE, variant, piece)
    }

    pub fn memory(variant: &Variant, piece: Piece) -> Arc<Sprite> {
        Sprite::piece_of_size(MEMORY, variant, piece)
    }

    fn piece_of_size(size: usize, variant: &Variant, piece: Piece) -> Arc<Sprite> {
        let look = variant.piece(piece.kind).map(|piece| (artwork::figure_name(piece), piece.orthodox));
        Sprite::cached(SpriteKey::Piece(size, piece.letter(), look), || {
            Sprite::draw(size, &artwork::piece(variant, piece))
        })
    }

    pub fn label(text: &str) -> Arc<Sprite> {
        let height = if text.len() > 1 { 46.0 } else { 52.0 };
        Sprite::cached(SpriteKey::Label(text.to_owned()), || {
            Sprite::draw(MARGIN, &artwork::text(text, (50.0, 44.0), height, 0))
        })
    }

    pub fn badge(count: u8) -> Arc<Sprite> {
        Sprite::cached(SpriteKey::Badge(count), || Sprite::draw(SQUARE, &artwork::badge(count)))
    }

    pub fn checks(left: u8, side: Side) -> Arc<Sprite> {
        Sprite::cached(SpriteKey::Checks(left, side), || Sprite::draw(SQUARE, &artwork::checks(left, side)))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Pixel]> {
        self.pixels.chunks(self.size)
    }

    fn cached(key: SpriteKey, draw: impl FnOnce() -> Sprite) -> Arc<Sprite> {
        static SPRITES: LazyLock<Mutex<HashMap<SpriteKey, Arc<Sprite>>>> = LazyLock::new(Mutex::default);
        SPRITES.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(|| Arc::new(draw())).clone()
    }

    fn draw(size: usize, shapes: &[ArtPath]) -> Sprite {
        let mut pixmap = Pixmap::new(size as u32, size as u32).expect("a sprite is not empty");
        let zoom = size as f32 / 100.0;
        let paint = |shade: u8| {
            let mut paint = Paint::default();
            paint.set_color_rgba8(shade, shade, shade, 255);
            paint
        };
        for shape in shapes {
            let Some(path) = path(&shape.path) else { continue };
            let place = Transform::from_scale(zoom, zoom)
                .pre_translate(shape.offset.0, shape.offset.1)
                .pre_scale(shape.scale, shape.scale);
            if let Some(shade) = shape.fill {
                pixmap.fill_path(&path, &paint(shade), FillRule::Winding, place, None);
            }
            if let Some((shade, width)) = shape.stroke {
                let stroke =
                    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                pixmap.stroke_path(&path, &paint(shade), &stroke, place, None);
            }
        }
        let steps = |value: u8, most: u8| ((u32::from(value) * u32::from(most) + 127) / 255) as u8;
        let pixels = pixmap.pixels().iter().map(|pixel| match steps(pixel.alpha(), EDGE_STEPS) {
            EDGE_STEPS => Pixel::tone(steps(pixel.red(), TONES - 1)),
            step => Pixel::edge(step),
        });
        Sprite { size, pixels: pixels.collect() }
    }
}

fn path(text: &str) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in SimplifyingPathParser::from(text) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => builder.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => builder.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => builder.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                builder.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
