//! What can be seen from one place: a point, or any part of a box.
//!
//! A box is seen if one of its front faces is. A ray goes to the middle of the face. If a block stops it, the shadow
//! of that block is cut out of the face, and each polygon that is left is tried in the same way. So the answer is
//! exact, however narrow the gap, and takes about one ray for each block that hides something.

use super::piece::pieces;
use super::ray::cast;
use super::shadow::{Lines, MARGIN, Polygon, Shadow};
use super::solids::piece_of;
use super::{BlockHit, dot};
use crate::float::{max, min};
use crate::voxel::fixed::{self, each};
use crate::voxel::shape::Shape;
use crate::voxel::view::View;

/// A box counts as hidden once this many rays have all been stopped.
const MOST_RAYS: u32 = 1024;
/// Each cut takes the middle out of a polygon, so what is left after this many is a sliver.
const MOST_CUTS: u32 = 32;

/// An eye among blocks. Places are measured from a cell, so that the answers are the same anywhere in the world.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint<'a> {
    view: View<'a>,
    origin: [i32; 3],
    eye: [f64; 3],
    /// Between these heights from the eye, it also looks along level lines.
    heights: [f64; 2],
}

/// A place on the grid of fixed point, to which an origin can be added exactly.
fn on_grid(at: [f64; 3]) -> [f64; 3] {
    each(|i| fixed::to_blocks(fixed::from_blocks(at[i])))
}

impl<'a> Viewpoint<'a> {
    pub(crate) fn new(view: View<'a>, origin: [i32; 3], eye: [f64; 3]) -> Viewpoint<'a> {
        Viewpoint { view, origin, eye: on_grid(eye), heights: [0.0; 2] }
    }

    /// Lets it look into boxes along level lines too, from between two heights, as far as the eye could sink and rise.
    pub(crate) fn with_heights(self, bottom: f64, top: f64) -> Viewpoint<'a> {
        let free_way = |height: f64| {
            let way = height - self.eye[1];
            self.first_block([0.0; 3], [0.0, way, 0.0]).map_or(way, |hit| hit.distance.copysign(way))
        };
        Viewpoint { heights: [free_way(bottom), free_way(top)], ..self }
    }

    pub(crate) fn eye(&self) -> [f64; 3] {
        self.eye
    }

    /// Whether the line from the eye to `point` is free. One that runs along the face of a block is not.
    pub(crate) fn sees(&self, point: [f64; 3]) -> bool {
        let to = each(|i| point[i] - self.eye[i]);
        // A line that keeps to one place on an axis may lie on a face. So it is tried just to either side.
        let aside = each(|i| if to[i] == 0.0 { MARGIN } else { 0.0 });
        let is_free_at = |side: f64| {
            let from = each(|i| side * aside[i]);
            self.first_block(from, each(|i| from[i] + to[i])).is_none()
        };
        is_free_at(1.0) && (aside == [0.0; 3] || is_free_at(-1.0))
    }

    /// Whether a line to some point of a box is free.
    pub(crate) fn sees_into(&self, corners: [[f64; 3]; 2]) -> bool {
        let whole = corners.map(|corner| each(|i| corner[i] - self.eye[i]));
        let mut level = whole;
        level[0][1] = max(level[0][1], self.heights[0]);
        level[1][1] = min(level[1][1], self.heights[1]);
        self.sees_a_face(whole, &[0, 2, 1], Lines::FromEye)
            || (level[0][1] < level[1][1] && self.sees_a_face(level, &[0, 2], Lines::Level))
    }

    // From here on, places are measured from the eye.

    /// The lines can come into the box along these `axes`.
    fn sees_a_face(&self, corners: [[f64; 3]; 2], axes: &[usize], lines: Lines) -> bool {
        let mut faces = axes.iter().filter_map(|&axis| Polygon::front_face(corners, axis)).peekable();
        let starts_inside = faces.peek().is_none();
        let mut rays_left = MOST_RAYS;
        starts_inside || faces.any(|face| self.sees_part_of(face, lines, MOST_CUTS, &mut rays_left))
    }

    fn sees_part_of(&self, mut polygon: Polygon, lines: Lines, cuts_left: u32, rays_left: &mut u32) -> bool {
        if cuts_left == 0 || *rays_left == 0 {
            return false;
        }
        *rays_left -= 1;
        let to = polygon.middle();
        let from = if lines == Lines::Level { [0.0, to[1], 0.0] } else { [0.0; 3] };
        let Some(hit) = self.first_block(from, to) else { return true };
        let Some(shadow) = self.shadow_over(to, &hit, lines) else { return false };
        shadow.planes().iter().any(|plane| {
            let outside = polygon.cut(plane);
            !outside.is_empty() && self.sees_part_of(outside, lines, cuts_left - 1, rays_left)
        })
    }

    /// The shadow of that piece of a block which hides `point`.
    fn shadow_over(&self, point: [f64; 3], hit: &BlockHit, lines: Lines) -> Option<Shadow> {
        let shape = hit.block.map_or(&Shape::Cube, |block| &self.view.kinds.get(block).shape);
        let eye = each(|i| self.eye[i] - (f64::from(hit.cell[i]) - f64::from(self.origin[i])));
        if let Some(solid) = hit.solid.and_then(|id| self.view.moving?.get(id)) {
            return Some(Shadow::of(&piece_of(&solid.aabb, false).0, eye, lines))
                .filter(|shadow| shadow.holds(point));
        }
        pieces(shape).map(|piece| Shadow::of(&piece, eye, lines)).find(|shadow| shadow.holds(point))
    }

    /// Either end may be on a face.
    fn first_block(&self, from: [f64; 3], to: [f64; 3]) -> Option<BlockHit> {
        let (from, to) = (on_grid(from), on_grid(to));
        let start = each(|i| f64::from(self.origin[i]) + self.eye[i] + from[i]);
        let between = each(|i| to[i] - from[i]);
        cast(&self.view, start, between, dot(between, between).sqrt() - 1e-7)
    }
}
