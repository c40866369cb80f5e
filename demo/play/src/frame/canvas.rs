//! Flat shapes and text over the picture.

use macroquad::math::{Rect, Vec2, vec2};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, RasterizedChar, get_raster, get_raster_width};

use super::Color;

/// Noto Sans Mono, with the letters of Latin-1.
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
}

impl Font {
    fn face(self) -> (FontWeight, RasterHeight) {
        match self {
            Font::Small => (FontWeight::Regular, RasterHeight::Size16),
            Font::Regular => (FontWeight::Regular, RasterHeight::Size20),
            Font::Bold => (FontWeight::Bold, RasterHeight::Size20),
            Font::Title => (FontWeight::Bold, RasterHeight::Size32),
        }
    }

    /// The width and height of `text`.
    pub fn measure(self, text: &str) -> Vec2 {
        let (weight, height) = self.face();
        vec2((get_raster_width(weight, height) * text.chars().count()) as f32, height.val() as f32)
    }

    /// A letter's rows of coverage. One that the font lacks is a question mark.
    pub(crate) fn raster(self, letter: char) -> Option<RasterizedChar> {
        let (weight, height) = self.face();
        get_raster(letter, weight, height).or_else(|| get_raster('?', weight, height))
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
        let (at, size) = (at.round(), font.measure("m"));
        for (i, letter) in text.chars().enumerate().filter(|(_, letter)| *letter != ' ') {
            let area = Rect::new(at.x + size.x * i as f32, at.y, size.x, size.y);
            self.patches.push(Patch { area, color, letter: Some((font, letter)) });
        }
    }
}
