//! What is drawn on the terrain: boxes, balls and lines.

use super::raster::{Face, cover_capsule};
use super::{Color, Picture, Point, SUPERSAMPLING, Sample, Surface, mix, shade};

/// How a mark is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint {
    color: Color,
    /// How strongly it shows through blocks, from 0 to 1.
    through: f64,
}

impl Paint {
    /// Blocks hide the mark.
    pub(crate) const fn solid(color: Color) -> Self {
        Self { color, through: 0.0 }
    }

    /// The mark shows faintly through the blocks that hide it.
    pub(crate) const fn showing_through(color: Color) -> Self {
        Self { color, through: 0.3 }
    }

    /// The mark shows plainly through the blocks that hide it.
    pub(crate) const fn on_top(color: Color) -> Self {
        Self { color, through: 0.7 }
    }

    fn apply(self, sample: &mut Sample, nearness: f32, lit: impl FnOnce(Color) -> Color) {
        if nearness > sample.nearness {
            *sample = Sample { color: lit(self.color), nearness, surface: Surface::Mark };
        } else if self.through > 0.0 && matches!(sample.surface, Surface::Block | Surface::Shadow) {
            (sample.color, sample.surface) = (mix(sample.color, self.color, self.through), Surface::Ghost);
        }
    }
}

/// Marks may be drawn in any order. One that lies outside the picture or is not finite draws nothing.
impl Picture {
    /// Draws an upright box by its low and high corner, with a shadow on the ground under it.
    pub(crate) fn draw_box(&mut self, min: Point, max: Point, paint: Paint) {
        /// Brighter than blocks, so that actors stand out.
        const LIGHT: [f64; 3] = [0.68, 1.12, 0.9];
        let corners @ [low, high] = [min, max].map(|corner| self.cells.local(corner));
        self.draw_shadow(corners);
        for face in Face::seen(corners, &self.view) {
            let lengths = face.tangents().map(|axis| (high[axis] - low[axis]) * self.view.zoom);
            let outlined = lengths.iter().all(|&length| length > 12.0);
            face.cover(&self.view, |index, nearness, shares| {
                let on_edge = |side: usize| (0.5 - (shares[side] - 0.5).abs()) * lengths[side] < 1.3;
                let edge = if outlined && (on_edge(0) || on_edge(1)) { 0.7 } else { 1.0 };
                paint.apply(&mut self.samples[index], nearness, |color| {
                    shade(color, [LIGHT[face.axis] * edge; 3])
                });
            });
        }
    }

    /// Colours a block's worth of floor around `feet`. The floor's light and shade still show.
    pub(crate) fn tint_floor(&mut self, feet: Point, color: Color) {
        let [x, y, z] = self.cells.local(feet);
        let corners = [[x - 0.5, y, z - 0.5], [x + 0.5, y, z + 0.5]];
        Face { corners, axis: 1, positive: true }.cover(&self.view, |index, nearness, _| {
            let sample = &mut self.samples[index];
            // Only what lies about level with the feet, so that nothing hangs in the air beside a fence.
            if sample.surface == Surface::Block && (sample.nearness - nearness).abs() < 0.15 {
                let light = 0.62 + sample.color.map(f64::from).iter().sum::<f64>() / 1000.0;
                (sample.color, sample.surface) = (shade(color, [light; 3]), Surface::Shadow);
            }
        });
    }

    /// Blocks to a pixel, for marks that must be seen at any scale.
    pub(crate) fn pixel(&self) -> f64 {
        SUPERSAMPLING as f64 / self.view.zoom
    }

    /// Draws a pin that stands on `feet`, large enough to find in a whole region.
    pub(crate) fn draw_pin(&mut self, feet: Point, color: Color) {
        let radius = libm::fmax(0.3, 7.0 * self.pixel());
        let head = [feet[0], feet[1] + 5.0 * radius, feet[2]];
        self.draw_line(feet, head, radius / 4.0, Paint::on_top(color));
        self.draw_ball(head, radius, Paint::on_top(color));
    }

    /// Draws a ball. However small, it is more than a pixel across.
    pub(crate) fn draw_ball(&mut self, center: Point, radius: f64, paint: Paint) {
        self.draw_line(center, center, radius, paint);
    }

    /// Draws a line with round ends and a `radius` in blocks. However thin, it is more than a pixel across.
    pub(crate) fn draw_line(&mut self, from: Point, to: Point, radius: f64, paint: Paint) {
        if !radius.is_finite() {
            return;
        }
        let ends = [from, to].map(|end| self.view.project(self.cells.local(end)));
        let radius = libm::fmax(radius * self.view.zoom, 0.6 * SUPERSAMPLING as f64);
        cover_capsule(&self.view, ends, radius, |index, nearness, [right, down, out]| {
            let light = 0.72 + 0.4 * out - 0.2 * (right + down);
            paint.apply(&mut self.samples[index], nearness, |color| shade(color, [light; 3]));
        });
    }

    /// Darkens a disc of the ground straight under a box, which shows how high a jumper is.
    fn draw_shadow(&mut self, [low, high]: [Point; 2]) {
        let (x, z) = ((low[0] + high[0]) / 2.0, (low[2] + high[2]) / 2.0);
        let Some(ground) = self.cells.ground_under([x, low[1], z]) else { return };
        let (width, depth) = (high[0] - low[0], high[2] - low[2]);
        let corners = [[x - width, ground, z - depth], [x + width, ground, z + depth]];
        Face { corners, axis: 1, positive: true }.cover(&self.view, |index, nearness, [u, v]| {
            let sample = &mut self.samples[index];
            let in_disc = (u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5) < 0.22;
            if in_disc && sample.surface == Surface::Block && (sample.nearness - nearness).abs() < 0.05 {
                (sample.color, sample.surface) = (shade(sample.color, [0.6, 0.62, 0.7]), Surface::Shadow);
            }
        });
    }
}
