//! Flat shapes and text over the picture.

use macroquad::math::{Rect, Vec2, vec2};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::Color;

/// Noto Sans Mono, with the letters of Latin-1. The other letters, such as those of Japanese, are GNU Unifont's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    /// 16 pixels high.
    Small,
    /// 20 pixels high.
    Regular,
    /// 20 pixels high, and bold.
    Bold,
    /// 32 pixels high, and bold.
    Title,
    /// 32 pixels high.
    Large,
}

/// The height of a letter of Unifont, in pixels.
const UNIFONT_HEIGHT: usize = 16;

/// How much of each pixel a letter covers, row by row.
pub(crate) struct Raster {
    pub width: usize,
    pub height: usize,
    pub cover: Vec<u8>,
}

/// Unifont's picture of a letter that Noto lacks.
fn fallback(letter: char) -> Option<&'static unifont::Glyph> {
    (letter > 'ÿ').then(|| unifont::get_glyph(letter)).flatten()
}

impl Font {
    fn face(self) -> (FontWeight, RasterHeight) {
        match self {
            Font::Small => (FontWeight::Regular, RasterHeight::Size16),
            Font::Regular => (FontWeight::Regular, RasterHeight::Size20),
            Font::Bold => (FontWeight::Bold, RasterHeight::Size20),
            Font::Title => (FontWeight::Bold, RasterHeight::Size32),
            Font::Large => (FontWeight::Regular, RasterHeight::Size32),
        }
    }

    /// The font whose pictures look best in this one's place, where a unit of the canvas is `scale` pixels.
    pub(crate) fn for_scale(self, scale: f32) -> Font {
        match self {
            Font::Small | Font::Regular if scale >= 1.5 => Font::Large,
            Font::Bold if scale >= 1.5 => Font::Title,
            _ => self,
        }
    }

    fn height(self) -> usize {
        self.face().1.val()
    }

    /// The width and height of `text`.
    pub fn measure(self, text: &str) -> Vec2 {
        vec2(text.chars().map(|letter| self.letter_size(letter).x).sum(), self.height() as f32)
    }

    /// Unifont is enlarged only by whole numbers, which keeps it sharp.
    fn letter_size(self, letter: char) -> Vec2 {
        let ((weight, height), scale) = (self.face(), self.height() / UNIFONT_HEIGHT);
        let [width, height] = match fallback(letter) {
            Some(glyph) => [glyph.get_width() * scale, UNIFONT_HEIGHT * scale],
            None => [get_raster_width(weight, height), height.val()],
        };
        vec2(width as f32, height as f32)
    }

    /// A letter that neither font has is a question mark.
    pub(crate) fn raster(self, letter: char) -> Option<Raster> {
        if let Some(glyph) = fallback(letter) {
            let (width, height) = (glyph.get_width(), UNIFONT_HEIGHT);
            let cover = (0..width * height).map(|at| 255 * u8::from(glyph.get_pixel(at % width, at / width)));
            return Some(Raster { width, height, cover: cover.collect() });
        }
        let (weight, height) = self.face();
        let raster = get_raster(letter, weight, height).or_else(|| get_raster('?', weight, height))?;
        Some(Raster { width: raster.width(), height: raster.height(), cover: raster.pixels().to_vec() })
    }
}

/// A rectangle of colour, or a letter that fills one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    pub area: Rect,
    pub color: Color,
    pub letter: Option<(Font, char)>,
}

/// Patches in pixels from the top left, each blended over those before it.
#[derive(Debug, Default)]
pub struct Canvas {
    pub(crate) patches: Vec<Patch>,
}

impl Canvas {
    /// Fills a rectangle.
    pub fn rect(&mut self, area: Rect, color: Color) {
        self.patches.push(Patch { area, color, letter: None });
    }

    /// One line, from its top left corner.
    pub fn text(&mut self, at: Vec2, font: Font, color: Color, text: &str) {
        let mut at = at.round();
        for letter in text.chars() {
            let size = font.letter_size(letter);
            let area = Rect::new(at.x, at.y + (font.height() as f32 - size.y) / 2.0, size.x, size.y);
            self.patches.extend((letter != ' ').then_some(Patch {
                area,
                color,
                letter: Some((font, letter)),
            }));
            at.x += size.x;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_letters_have_pictures_and_room_of_their_own() {
        let cover = |letter| Font::Small.raster(letter).unwrap().cover;
        assert!(cover('手') != cover('?') && cover('手') != cover('え') && cover('🐉') == cover('?'));
        let mut canvas = Canvas::default();
        canvas.text(Vec2::ZERO, Font::Small, [255; 4], "手応 a");
        let lefts: Vec<_> = canvas.patches.iter().map(|patch| patch.area.x).collect();
        assert_eq!(lefts, [0.0, 16.0, 32.0 + Font::Small.measure(" ").x]);
    }
}
