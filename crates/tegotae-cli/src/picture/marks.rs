//! What is drawn on the terrain: lines, pins and tinted floors.

use tegotae_play::raster::{SUPERSAMPLING, cover_capsule};

use super::face::Face;
use super::{Color, Picture, Point, Surface, mix, shade};

/// How strongly a mark shows through the blocks that hide it, from 0 to 1.
const THROUGH: f64 = 0.7;

/// Marks may be drawn in any order. One that lies outside the picture or is not finite draws nothing.
impl Picture {
    /// Colours a block's worth of floor around `feet`. The floor's light and shade still show.
    pub(crate) fn tint_floor(&mut self, feet: Point, color: Color) {
        let [x, y, z] = self.cells.local(feet);
        let corners = [[x - 0.5, y, z - 0.5], [x + 0.5, y, z + 0.5]];
        Face { corners, axis: 1, positive: true }.cover(&self.view, |index, nearness, _| {
            let (sample, surface) = (&mut self.target.colors[index], &mut self.surfaces[index]);
            // Only what lies about level with the feet, so that nothing hangs in the air beside a fence.
            if *surface == Surface::Block && (self.target.nearness[index] - nearness).abs() < 0.15 {
                let light = 0.62 + sample.map(f64::from).iter().sum::<f64>() / 1000.0;
                (*sample, *surface) = (shade(color, [light; 3]), Surface::Tinted);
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
        self.draw_line(feet, head, radius / 4.0, color);
        self.draw_ball(head, radius, color);
    }

    /// Draws a ball. However small, it is more than a pixel across.
    pub(super) fn draw_ball(&mut self, center: Point, radius: f64, color: Color) {
        self.draw_line(center, center, radius, color);
    }

    /// Draws a line with round ends and a `radius` in blocks. However thin, it is more than a pixel across.
    pub(crate) fn draw_line(&mut self, from: Point, to: Point, radius: f64, color: Color) {
        if !radius.is_finite() {
            return;
        }
        let zoom = self.view.zoom;
        let ends = [from, to].map(|end| {
            let [x, y, nearness] = self.view.project(self.cells.local(end));
            [x, y, nearness * zoom]
        });
        let radius = libm::fmax(radius * zoom, 0.6 * SUPERSAMPLING as f64);
        cover_capsule(ends, radius, self.view.size, |index, nearness, [right, down, out]| {
            let nearness = (nearness / zoom) as f32;
            let (sample, surface) = (&mut self.target.colors[index], &mut self.surfaces[index]);
            if nearness > self.target.nearness[index] {
                let light = 0.72 + 0.4 * out - 0.2 * (right + down);
                (*sample, *surface) = (shade(color, [light; 3]), Surface::Mark);
                self.target.nearness[index] = nearness;
            } else if matches!(surface, Surface::Block | Surface::Tinted) {
                (*sample, *surface) = (mix(*sample, color, THROUGH), Surface::Ghost);
            }
        });
    }
}
