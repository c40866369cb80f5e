//! Blocks that are drawn as more than their collision boxes: turf, ladders, doors, plants and the hero's crates.

use macroquad::math::{IVec3, Vec3, vec3};

use super::mesher::{Mesher, WHOLE, paint, quad};
use super::{SIDES, light};
use crate::frame::Vertex;

/// The height at which earth meets grass.
const SOD: f32 = 0.72;
const IRON: Vec3 = vec3(58.0, 56.0, 64.0);

impl Mesher<'_> {
    /// Grass on earth is a sod with earthen sides, which makes the steps of a meadow easy to see.
    pub(super) fn cube(&mut self, cell: IVec3, color: Vec3) {
        let (own, under) = (self.blocks.at(cell).color, self.blocks.at(cell - IVec3::Y));
        let is_grass = own.y > 140.0 && own.y > 1.2 * own.x.max(own.z);
        let is_earth = under.opaque && under.color.x > under.color.y && under.color.y > 1.2 * under.color.z;
        if !(is_grass && is_earth) {
            return self.cuboid(cell, WHOLE, color);
        }
        self.face(cell, WHOLE, 3, color);
        for side in [0, 1, 4, 5] {
            self.face(cell, [Vec3::Y * SOD, Vec3::ONE], side, color);
            self.face(cell, [Vec3::ZERO, Vec3::ONE.with_y(SOD)], side, under.color * color.y / own.y);
        }
    }

    /// A bright panel in a dark frame.
    pub(super) fn placed(&mut self, cell: IVec3, color: Vec3) {
        for side in 0..6 {
            let Some((outer, lights)) = self.lit_face(cell, WHOLE, side) else { continue };
            let inner = outer.map(|corner| corner.lerp(outer[0].midpoint(outer[2]), 0.24));
            quad(&mut self.solid, inner, lights.map(|light| paint(color * light)));
            let frame = lights.map(|light| paint(color * light * vec3(0.62, 0.52, 0.44)));
            for (i, j) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                self.solid
                    .quad([outer[i], outer[j], inner[j], inner[i]], [frame[i], frame[j], frame[j], frame[i]]);
            }
        }
    }

    /// Planks, with an iron band across them.
    pub(super) fn door(&mut self, cell: IVec3, [low, high]: [Vec3; 2], color: Vec3) {
        let size = high - low;
        let wide = if size.x > size.z { 0 } else { 2 };
        for plank in 0..4 {
            let mut part = [low, high];
            [part[0][wide], part[1][wide]] =
                [plank, plank + 1].map(|i| low[wide] + size[wide] * i as f32 / 4.0);
            self.cuboid(cell, part, color * [1.05, 0.86][plank % 2]);
        }
        if size.y >= 1.0 {
            let mut proud = Vec3::splat(-0.02);
            proud[2 - wide] = 0.02;
            self.cuboid(cell, [(low - proud).with_y(0.44), (high + proud).with_y(0.56)], IRON);
        }
    }

    pub(super) fn ladder(&mut self, cell: IVec3, color: Vec3) {
        let wall = self.wall_beside(cell);
        for rail in [0.12, 0.78] {
            self.cuboid(
                cell,
                against(wall, [vec3(rail, 0.0, 0.0), vec3(rail + 0.1, 1.0, 0.16)]),
                color * 0.9,
            );
        }
        for rung in [0.12, 0.453, 0.787] {
            self.cuboid(
                cell,
                against(wall, [vec3(0.22, rung, 0.05), vec3(0.78, rung + 0.09, 0.13)]),
                color * 1.2,
            );
        }
    }

    pub(super) fn vine(&mut self, cell: IVec3, color: Vec3) {
        let wall = self.wall_beside(cell);
        for (salt, middle) in [(2, 0.27), (3, 0.73)] {
            // A strand keeps its place all the way down.
            let middle = middle + 0.12 * self.blocks.noise(cell.with_y(-self.blocks.corner.y), salt);
            let half = 0.09 + 0.04 * self.blocks.noise(cell, salt);
            let strand = against(wall, [vec3(middle - half, 0.0, 0.0), vec3(middle + half, 1.0, 0.05)]);
            self.cuboid(cell, strand, color * 1.1);
        }
    }

    /// The side on which something climbable hangs.
    fn wall_beside(&self, cell: IVec3) -> usize {
        let holds = |side: usize, up: i32| self.blocks.at(cell + SIDES[side] + IVec3::Y * up).opaque;
        let support = |&side: &usize| (holds(side, 0), holds(side, 1), holds(side, -1));
        [1, 0, 5, 4].into_iter().max_by_key(support).unwrap_or(4)
    }

    /// Two spikes, too small to be taken for an obstacle. What does not stand on the ground is left out.
    pub(super) fn tuft(&mut self, cell: IVec3, color: Vec3) {
        if !self.blocks.at(cell - IVec3::Y).opaque {
            return;
        }
        let light =
            if self.blocks.at(cell).glows { Vec3::ONE } else { light::within(&self.blocks, cell, Vec3::Y) };
        let noise = |salt| self.blocks.noise(cell, salt);
        let root = cell.as_vec3() + vec3(0.5 + 0.25 * noise(2), 0.0, 0.5 + 0.25 * noise(3));
        let lean = vec3(noise(4), 0.0, noise(5)).normalize_or(Vec3::X);
        for (lean, height) in [(lean, 0.42 + 0.08 * noise(6)), (-lean, 0.28)] {
            let (foot, across) = (root + lean * 0.06, Vec3::Y.cross(lean) * 0.08);
            let base = [foot + lean * 0.09, foot - lean * 0.05 + across, foot - lean * 0.05 - across];
            let tip = foot + lean * 0.12 + Vec3::Y * height;
            for i in 0..3 {
                let corners = [(base[i], 0.72), (base[(i + 1) % 3], 0.72), (tip, 1.25)];
                let vertex =
                    |(position, shade): (Vec3, f32)| Vertex { position, color: paint(color * light * shade) };
                self.solid.vertices.extend(corners.map(vertex));
            }
        }
    }
}

/// Moves a box from the wall at the low Z of its cell to the wall at `side`.
fn against(side: usize, part: [Vec3; 2]) -> [Vec3; 2] {
    let [a, b] = part.map(|corner| {
        let depth = if side % 2 == 1 { 1.0 - corner.z } else { corner.z };
        if side / 2 == 0 { vec3(depth, corner.y, corner.x) } else { corner.with_z(depth) }
    });
    [a.min(b), a.max(b)]
}
