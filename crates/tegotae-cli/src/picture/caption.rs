//! The strip of text and colour swatches under a picture.

use image::RgbImage;
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::{Color, mix};

const FONT: (FontWeight, RasterHeight) = (FontWeight::Regular, RasterHeight::Size20);
const LETTER_WIDTH: u32 = get_raster_width(FONT.0, FONT.1) as u32;
const LINE_HEIGHT: u32 = 26;
const PADDING: u32 = 14;
const PAPER: Color = [15, 17, 24];
const TITLE_INK: Color = [236, 239, 246];
const LEGEND_INK: Color = [168, 176, 194];

/// The strip is always this tall, so that the frames of an animation have one size.
pub(super) const HEIGHT: u32 = 2 * (LINE_HEIGHT + PADDING) - 6;

/// A line of text, and under it what each colour means. Letters beyond Latin-1 show as `?`, and what does not
/// fit the picture's width is cut off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Caption<'a> {
    pub(crate) title: &'a str,
    pub(crate) legend: &'a [(Color, &'a str)],
}

impl Caption<'_> {
    /// Fills the last [`HEIGHT`] rows of the image.
    pub(super) fn draw(&self, image: &mut RgbImage) {
        const SWATCH: u32 = 13;
        let top = image.height() - HEIGHT;
        fill(image, [0, top], [image.width(), HEIGHT], PAPER);
        write(image, [PADDING, top + PADDING], self.title, TITLE_INK);
        let (mut x, y) = (PADDING, top + PADDING + LINE_HEIGHT);
        for &(color, label) in self.legend {
            fill(image, [x, y + 4], [SWATCH; 2], color);
            x = write(image, [x + SWATCH + LETTER_WIDTH, y], label, LEGEND_INK) + 3 * LETTER_WIDTH;
        }
    }
}

fn blend(image: &mut RgbImage, [x, y]: [u32; 2], color: Color, share: f64) {
    if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
        pixel.0 = mix(pixel.0, color, share);
    }
}

fn fill(image: &mut RgbImage, [left, top]: [u32; 2], [width, height]: [u32; 2], color: Color) {
    for y in top..top + height {
        (left..left + width).for_each(|x| blend(image, [x, y], color, 1.0));
    }
}

/// Returns where the text ends.
fn write(image: &mut RgbImage, [mut left, top]: [u32; 2], text: &str, ink: Color) -> u32 {
    let glyph = |letter| get_raster(letter, FONT.0, FONT.1);
    for glyph in text.chars().filter_map(|letter| glyph(letter).or_else(|| glyph('?'))) {
        for (y, row) in (top..).zip(glyph.rows()) {
            for (x, &cover) in (left..).zip(row) {
                blend(image, [x, y], ink, f64::from(cover) / 255.0);
            }
        }
        left += LETTER_WIDTH;
    }
    left
}
