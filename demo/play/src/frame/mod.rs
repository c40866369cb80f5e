//! One picture of the game, as plain triangles. The window and the film both draw these, so they look alike.

mod canvas;
mod lens;
mod mesh;

use std::sync::Arc;

use macroquad::math::Vec3;

pub(crate) use canvas::Patch;
pub use canvas::{Canvas, Font};
pub(crate) use lens::{Lens, in_view};
pub(crate) use mesh::{Mesh, Vertex, box_edges};

/// Red, green, blue and opacity. Colours are mixed as they stand, with no gamma.
pub(crate) type Color = [u8; 4];

pub(crate) const GOLD: Color = [255, 206, 84, 255];

/// All that one picture holds, drawn in the order of the fields. Light is in the colours already.
#[derive(Debug, Default)]
pub(crate) struct Frame {
    /// The cell from whose low corner all positions are measured, so that `f32` is enough anywhere.
    pub origin: [i32; 3],
    pub lens: Lens,
    /// The colour of the top row; it runs evenly into that of the fog at the middle row.
    pub sky: Color,
    pub fog: Fog,
    pub peephole: Peephole,
    /// Their solid meshes come now, and their clear ones after `solid`.
    pub terrain: Vec<Arc<Piece>>,
    /// Drawn, with no fog, only where terrain hides it: the outlines of actors behind walls.
    pub hidden: Mesh,
    /// Hides what is behind it. Back faces are left out.
    pub solid: Mesh,
    /// Blended in order, from both sides, and hides nothing.
    pub clear: Mesh,
    /// As `clear`, but nothing hides it and it has no fog.
    pub marks: Mesh,
    pub canvas: Canvas,
}

/// Mixed in evenly from none at `near` blocks from the eye to all at `far`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fog {
    pub color: Color,
    pub near: f32,
    pub far: f32,
}

/// A hole through solid terrain, from the eye to the hero.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Peephole {
    pub center: Vec3,
    /// At the centre; it narrows to nothing at the eye, so that it is round in the picture.
    pub radius: f32,
    /// Nothing at or below this height is cut.
    pub floor: f32,
}

impl Peephole {
    /// The colour of the back faces of solid terrain, which show only where it is cut.
    pub(crate) const CUT: Color = [34, 32, 42, 255];

    pub(crate) fn cuts(&self, eye: Vec3, point: Vec3) -> bool {
        let axis = self.center - eye;
        let along = (point - eye).dot(axis) / axis.length_squared();
        point.y > self.floor && along < 1.0 && point.distance(eye + axis * along) < self.radius * along
    }
}

/// The mesh of a part of the world. It never changes: an edit makes a new one.
#[derive(Debug, Default)]
pub(crate) struct Piece {
    /// No other piece has it, so that a copy on the graphics card can be found again.
    pub id: u64,
    /// The cell from whose low corner its positions are measured.
    pub corner: [i32; 3],
    pub solid: Mesh,
    pub clear: Mesh,
}

impl Frame {
    /// A place in the world, from the origin.
    pub(crate) fn place(&self, at: [f64; 3]) -> Vec3 {
        Vec3::from([0, 1, 2].map(|i| (at[i] - f64::from(self.origin[i])) as f32))
    }
}
