//! What one frame sees, and when.

use macroquad::math::{DVec3, Vec2, Vec3, vec2};

use super::shapes::Dial;
use crate::frame::Lens;

/// The moment and the viewpoint of a frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    /// The share of the last tick that is shown.
    pub between: f32,
    /// In ticks that no stop slows.
    pub now: f64,
    pub origin: DVec3,
    pub eye: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    pub forward: Vec3,
    pub size: Vec2,
    /// Nothing is drawn beyond it.
    pub range: f32,
    /// The pixels that a block covers at a depth of one.
    focal: f32,
}

impl Sight {
    pub(super) fn new(lens: &Lens, origin: DVec3, range: f32, now: f64, between: f32) -> Sight {
        let forward = (lens.target - lens.eye).normalize();
        let right = forward.cross(Vec3::Y).normalize();
        let focal = lens.size.y / 2.0 / (lens.degrees.to_radians() / 2.0).tan();
        let (eye, size, up) = (lens.eye, lens.size, right.cross(forward));
        Sight { between, now, origin, eye, right, up, forward, size, range, focal }
    }

    /// A place in the world, from the frame's origin.
    pub(super) fn place(&self, at: impl Into<DVec3>) -> Vec3 {
        (at.into() - self.origin).as_vec3()
    }

    pub(super) fn in_world(&self, point: Vec3) -> [f64; 3] {
        (point.as_dvec3() + self.origin).into()
    }

    /// The ticks that have passed since the end of `tick`. It is negative while that is still being shown.
    pub(super) fn since(&self, tick: Option<u64>) -> f32 {
        tick.map_or(f32::MAX, |tick| (self.now - tick as f64) as f32)
    }

    /// Whether a ball may be in the picture.
    pub(super) fn sees(&self, center: Vec3, radius: f32) -> bool {
        let from_eye = center - self.eye;
        let depth = from_eye.dot(self.forward);
        let half = self.size / 2.0 / self.focal * depth + radius * 1.5;
        (0.5..self.range).contains(&depth)
            && from_eye.dot(self.right).abs() < half.x
            && from_eye.dot(self.up).abs() < half.y
    }

    /// The pixels that a block covers there.
    pub(super) fn pixels(&self, point: Vec3) -> f32 {
        self.focal / (point - self.eye).dot(self.forward).max(0.5)
    }

    /// Where a point is on the canvas. One behind the eye is far out on its own side.
    pub(super) fn project(&self, point: Vec3) -> Vec2 {
        let from_eye = point - self.eye;
        self.size / 2.0 + vec2(from_eye.dot(self.right), -from_eye.dot(self.up)) * self.pixels(point)
    }

    /// A point just before the eye that covers a point of the canvas.
    pub(super) fn on_glass(&self, point: Vec2) -> Vec3 {
        let off = (point - self.size / 2.0) / self.focal;
        self.eye + (self.forward + self.right * off.x - self.up * off.y) * 2.0
    }

    /// A plane that faces the eye.
    pub(super) fn dial(&self, center: Vec3) -> Dial {
        Dial { center, axes: [self.right, self.up] }
    }
}
