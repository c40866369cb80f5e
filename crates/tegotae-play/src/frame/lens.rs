//! From the world to the picture, and back.

use macroquad::math::{Mat4, Vec2, Vec3, vec3};

const NEAR: f32 = 0.3;
const FAR: f32 = 400.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lens {
    pub eye: Vec3,
    pub target: Vec3,
    /// From the top of the picture to the bottom.
    pub degrees: f32,
    /// Of the picture, in the units of its canvas.
    pub size: Vec2,
}

impl Lens {
    /// To OpenGL's clip space.
    pub(crate) fn matrix(&self) -> Mat4 {
        Mat4::perspective_rh_gl(self.degrees.to_radians(), self.size.x / self.size.y, NEAR, FAR)
            * Mat4::look_at_rh(self.eye, self.target, Vec3::Y)
    }

    /// Where a point is on the canvas, unless it is behind the eye.
    #[cfg(test)]
    pub(crate) fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.matrix() * point.extend(1.0);
        (clip.w > NEAR).then(|| (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * self.size)
    }

    /// The direction from the eye through a point of the canvas.
    pub(crate) fn ray(&self, point: Vec2) -> Vec3 {
        let clip = point / self.size * 2.0 - 1.0;
        (self.matrix().inverse().project_point3(vec3(clip.x, -clip.y, 0.9)) - self.eye).normalize()
    }
}
