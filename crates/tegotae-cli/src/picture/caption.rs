//! The strip of text and colour swatches under a picture.

use tegotae_play::raster::{Canvas, Font, Image, Rect, vec2};

use super::Color;

const FONT: Font = Font::Regular;
const LINE_HEIGHT: f32 = 26.0;
const PADDING: f32 = 14.0;
/// The side of the square of colour before each label.
const SWATCH: f32 = 13.0;
const PAPER: Color = [15, 17, 24];
const TITLE_INK: Color = [236, 239, 246];
const LEGEND_INK: Color = [168, 176, 194];

const HEIGHT: usize = (2.0 * (LINE_HEIGHT + PADDING)) as usize - 6;

/// A line of text, and under it what each colour means. Letters beyond Latin-1 show as `?`, and what does not
/// fit the picture's width is cut off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Caption<'a> {
    pub(crate) title: &'a str,
    pub(crate) legend: &'a [(Color, &'a str)],
}

impl Caption<'_> {
    pub(super) fn to_image(self, width: usize) -> Image {
        let opaque = |[red, green, blue]: Color| [red, green, blue, 255];
        let space = FONT.measure(" ").x;
        let mut canvas = Canvas::default();
        canvas.text(vec2(PADDING, PADDING), FONT, opaque(TITLE_INK), self.title);
        let (mut x, y) = (PADDING, PADDING + LINE_HEIGHT);
        for &(color, label) in self.legend {
            canvas.rect(Rect::new(x, y + 4.0, SWATCH, SWATCH), opaque(color));
            x += SWATCH + space;
            canvas.text(vec2(x, y), FONT, opaque(LEGEND_INK), label);
            x += FONT.measure(label).x + 3.0 * space;
        }
        let mut strip = Image::filled([width, HEIGHT], PAPER);
        strip.paint(&canvas);
        strip
    }
}
