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

/// Whether any of a box may show through a [`Lens::matrix`].
pub(crate) fn in_view(matrix: Mat4, center: Vec3, half_size: Vec3) -> bool {
    let mut planes = (0..3).flat_map(|axis| [1.0, -1.0].map(|sign| matrix.row(3) + matrix.row(axis) * sign));
    planes.all(|plane| plane.dot(center.extend(1.0)) + plane.truncate().abs().dot(half_size) >= 0.0)
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    #[test]
    fn only_pieces_outside_the_picture_are_left_out() {
        let lens = Lens { eye: Vec3::ZERO, target: Vec3::NEG_Z, degrees: 90.0, size: vec2(100.0, 100.0) };
        let seen = |center| in_view(lens.matrix(), center, Vec3::splat(8.0));
        assert!(seen(Vec3::ZERO) && seen(vec3(0.0, 0.0, -50.0)) && seen(vec3(35.0, 0.0, -20.0)));
        assert!(
            !seen(vec3(37.0, 0.0, -20.0)) && !seen(vec3(0.0, -37.0, -20.0)) && !seen(vec3(0.0, 0.0, 9.0))
        );
    }
}
