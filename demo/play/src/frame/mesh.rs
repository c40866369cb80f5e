//! Coloured triangles.

use macroquad::math::Vec3;

use super::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub(crate) struct Vertex {
    pub position: Vec3,
    pub color: Color,
}

/// Triangles, each of three vertices in a row. A front face runs anticlockwise.
#[derive(Debug, Default)]
pub(crate) struct Mesh {
    pub vertices: Vec<Vertex>,
}

impl Mesh {
    pub(crate) fn quad(&mut self, corners: [Vec3; 4], colors: [Color; 4]) {
        self.vertices.extend([0, 1, 2, 0, 2, 3].map(|i| Vertex { position: corners[i], color: colors[i] }));
    }

    /// A strip that is turned to face `eye`.
    pub(crate) fn line(&mut self, eye: Vec3, from: Vec3, to: Vec3, width: f32, color: Color) {
        let side = (to - from).cross(eye - from).normalize_or_zero() * width / 2.0;
        self.quad([from - side, from + side, to + side, to - side], [color; 4]);
    }
}

/// Gives `draw` the ends of each of the twelve.
pub(crate) fn box_edges(low: Vec3, high: Vec3, draw: &mut dyn FnMut(Vec3, Vec3)) {
    let corner =
        |bits: usize| Vec3::from([0, 1, 2].map(|i| if bits >> i & 1 == 0 { low[i] } else { high[i] }));
    for (bits, axis) in (0..8).flat_map(|bits| [1, 2, 4].map(|axis| (bits, axis))) {
        if bits & axis == 0 {
            draw(corner(bits), corner(bits | axis));
        }
    }
}
