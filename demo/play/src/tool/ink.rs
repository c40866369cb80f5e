//! The tool's colours, and its ways with text.

use macroquad::math::{Rect, Vec2, vec2};

pub(super) use crate::frame::GOLD;
use crate::frame::{Canvas, Color, Font};

pub(super) const BACKDROP: Color = [14, 16, 26, 225];
pub(super) const ERROR_BACKDROP: Color = [120, 18, 28, 235];
pub(super) const WELL: Color = [255, 255, 255, 28];
pub(super) const TEXT: Color = [238, 240, 246, 255];
pub(super) const FAINT: Color = [172, 180, 198, 255];
pub(super) const BLUE: Color = [104, 200, 255, 255];
pub(super) const GREEN: Color = [110, 240, 140, 255];
pub(super) const RED: Color = [255, 84, 84, 255];

/// From the edge of the canvas, and from that of a card.
pub(super) const MARGIN: f32 = 12.0;
pub(super) const PADDING: f32 = 8.0;
pub(super) const LINE: f32 = 18.0;
/// The score and health are above this.
pub(super) const TOP: f32 = 64.0;

/// Text in several colours.
pub(super) type Line = Vec<(Color, String)>;

pub(super) fn line<const N: usize>(parts: [(Color, &str); N]) -> Line {
    parts.map(|(color, text)| (color, text.into())).into()
}

pub(super) fn width(line: &Line) -> f32 {
    line.iter().map(|(_, text)| Font::Small.measure(text).x).sum()
}

pub(super) fn write(canvas: &mut Canvas, mut at: Vec2, line: &Line) {
    for (color, text) in line {
        canvas.text(at, Font::Small, *color, text);
        at.x += Font::Small.measure(text).x;
    }
}

pub(super) fn card_size(lines: &[Line]) -> Vec2 {
    vec2(lines.iter().map(width).fold(0.0, f32::max) + 2.0 * PADDING, lines.len() as f32 * LINE + PADDING)
}

pub(super) fn card(canvas: &mut Canvas, area: Rect, backdrop: Color, lines: &[Line]) {
    canvas.rect(area, backdrop);
    for (row, line) in lines.iter().enumerate() {
        write(canvas, area.point() + vec2(PADDING, 5.0 + row as f32 * LINE), line);
    }
}

/// Where cards have been drawn.
pub(super) fn cards(canvas: &Canvas) -> Vec<Rect> {
    let backdrops = canvas.patches.iter().filter(|patch| [BACKDROP, ERROR_BACKDROP].contains(&patch.color));
    backdrops.map(|patch| patch.area).collect()
}

/// Cards, one under another at the left.
#[derive(Debug, Default)]
pub(super) struct Column {
    used: f32,
}

impl Column {
    pub(super) fn take(&mut self, size: Vec2) -> Rect {
        let area = Rect::new(MARGIN, TOP + self.used, size.x, size.y);
        self.used += size.y + 4.0;
        area
    }

    pub(super) fn card(&mut self, canvas: &mut Canvas, lines: &[Line]) {
        card(canvas, self.take(card_size(lines)), BACKDROP, lines);
    }
}
