//! An orthographic projection from the world to a grid of samples.

use std::array;

use tegotae_play::raster::SUPERSAMPLING;

use super::Point;

/// Three unit vectors at right angles: the screen's right and down, and the way to the eye.
#[derive(Clone, Copy)]
pub(super) struct Axes([Point; 3]);

impl Axes {
    /// For an eye that lies in the direction `toward`, which must not be straight up or down.
    pub(super) fn looking_from(toward: Point) -> Self {
        let length = dot(toward, toward).sqrt();
        let [x, y, z] = toward.map(|part| part / length);
        let level = (x * x + z * z).sqrt();
        Self([[z / level, 0.0, -x / level], [x * y / level, -level, z * y / level], [x, y, z]])
    }

    pub(super) fn toward(&self) -> Point {
        self.0[2]
    }

    fn turn(&self, point: Point) -> Point {
        self.0.map(|axis| dot(axis, point))
    }
}

#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) axes: Axes,
    /// Samples to a block.
    pub(super) zoom: f64,
    pub(super) size: [usize; 2],
    /// The turned point that shows in the middle.
    middle: Point,
}

impl View {
    /// The closest view of all `points` that fits in `room`. It keeps the width, and only the height it needs.
    pub(super) fn framing(axes: Axes, points: impl Iterator<Item = Point>, room: [usize; 2]) -> Self {
        /// The share of the picture's shorter side that is left empty on each side.
        const MARGIN: f64 = 0.03;
        let (mut low, mut high) = ([f64::INFINITY; 3], [f64::NEG_INFINITY; 3]);
        for point in points.map(|point| axes.turn(point)) {
            low = array::from_fn(|axis| libm::fmin(low[axis], point[axis]));
            high = array::from_fn(|axis| libm::fmax(high[axis], point[axis]));
        }
        let margins = 2.0 * MARGIN * room[0].min(room[1]) as f64;
        let [across, down] = [0, 1].map(|axis| (room[axis] as f64 - margins) / (high[axis] - low[axis]));
        let zoom = libm::fmin(across, down);
        let height = ((high[1] - low[1]) * zoom + margins).ceil() as usize;
        let middle = array::from_fn(|axis| (low[axis] + high[axis]) / 2.0);
        Self { axes, zoom, size: [room[0], height.next_multiple_of(SUPERSAMPLING).min(room[1])], middle }
    }

    /// Where a point shows: across and down in samples, then how near the eye it is, in blocks.
    pub(super) fn project(&self, point: Point) -> Point {
        let turned = self.axes.turn(point);
        let [x, y] =
            [0, 1].map(|axis| (turned[axis] - self.middle[axis]) * self.zoom + self.size[axis] as f64 / 2.0);
        [x, y, turned[2] - self.middle[2]]
    }
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
