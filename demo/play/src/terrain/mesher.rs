//! The triangles of one chunk.

use macroquad::math::{IVec3, Vec3, ivec3, vec3};
use tegotae::voxel::World;

use super::blocks::Blocks;
use super::light::{self, CORNERS, axes_along};
use super::looks::{Form, Look, Looks};
use super::{CHUNK, SIDES, cells_in};
use crate::frame::{Color, Mesh, Piece};

/// The height of a liquid in a cell with none above it.
const SURFACE: f32 = 0.85;
const WATER_OPACITY: u8 = 176;
/// How much brighter or darker than its kind a block may be.
const VARIATION: f32 = 0.04;
pub(super) const WHOLE: [Vec3; 2] = [Vec3::ZERO, Vec3::ONE];

pub(super) struct Mesher<'a> {
    pub blocks: Blocks<'a>,
    pub solid: Mesh,
    clear: Mesh,
}

pub(super) fn piece(world: &World, looks: &Looks, chunk: IVec3) -> Piece {
    let mut mesher =
        Mesher { blocks: Blocks::new(world, looks, chunk), solid: Mesh::default(), clear: Mesh::default() };
    cells_in(IVec3::ZERO, IVec3::splat(CHUNK - 1)).for_each(|cell| mesher.block(cell));
    mesher.bedrock();
    Piece { id: 0, corner: mesher.blocks.corner.into(), solid: mesher.solid, clear: mesher.clear }
}

impl Mesher<'_> {
    fn block(&mut self, cell: IVec3) {
        let look = self.blocks.at(cell);
        if look.form == Form::Nothing && look.liquid.is_none()
            || SIDES.iter().all(|&side| self.blocks.at(cell + side).opaque) && look.opaque
        {
            return;
        }
        let color = look.color * (1.0 + VARIATION * self.blocks.noise(cell, 0));
        match &look.form {
            Form::Nothing => {}
            Form::Cube => self.cube(cell, color),
            Form::Boxes(boxes) => boxes.iter().for_each(|&part| self.cuboid(cell, part, color)),
            Form::Placed => self.placed(cell, color),
            Form::Door(boxes) => boxes.iter().for_each(|&part| self.door(cell, part, look.color)),
            &Form::Slope { uphill, low, high } => self.slope(cell, uphill, [low, high], color),
            Form::Ladder => self.ladder(cell, look.color),
            Form::Vine => self.vine(cell, color),
            Form::Tuft => self.tuft(cell, color),
            Form::Dusting => self.face(cell, [Vec3::ZERO, vec3(1.0, 0.03, 1.0)], 3, color),
        }
        if let Some(color) = look.liquid.filter(|_| !look.opaque) {
            self.liquid(cell, look, color);
        }
    }

    pub(super) fn cuboid(&mut self, cell: IVec3, part: [Vec3; 2], color: Vec3) {
        (0..6).for_each(|side| self.face(cell, part, side, color));
    }

    /// One side of a box in `cell`, unless the next block hides it.
    pub(super) fn face(&mut self, cell: IVec3, part: [Vec3; 2], side: usize, color: Vec3) {
        if let Some((corners, lights)) = self.lit_face(cell, part, side) {
            let colors = lights.map(|light| paint(color * light));
            quad(&mut self.solid, corners, colors);
        }
    }

    /// The corners of such a side, and the light on them.
    pub(super) fn lit_face(
        &self,
        cell: IVec3,
        part: [Vec3; 2],
        side: usize,
    ) -> Option<([Vec3; 4], [Vec3; 4])> {
        let (look, next) = (self.blocks.at(cell), self.blocks.at(cell + SIDES[side]));
        let is_flush = part[side % 2][side / 2] == (side % 2) as f32;
        // Slabs in a row hide each other's ends.
        let runs_on = side / 2 != 1
            && matches!(look.form, Form::Boxes(_))
            && part[1][side / 2] - part[0][side / 2] == 1.0
            && look.form == next.form;
        if is_flush && (next.opaque && part[1].y <= 1.0 || runs_on) {
            return None;
        }
        let corners = corners(part, side);
        let front = if is_flush { cell + SIDES[side] } else { cell };
        // A flush face's neighbours lie in the plane of `front`, so all are within the blocks at hand.
        let [a, b, c, d] = match look.glows && look.liquid.is_none() {
            true => [Vec3::splat(if side == 3 { 1.1 } else { 0.9 }); 4],
            false => light::on_face(&self.blocks, front, side, look.opaque),
        };
        let lights = corners.map(|corner| {
            let [u, v] = axes_along(side).map(|axis| corner[axis].min(1.0));
            a.lerp(b, u).lerp(d.lerp(c, u), v)
        });
        Some((corners.map(|corner| corner + cell.as_vec3()), lights))
    }

    fn slope(&mut self, cell: IVec3, uphill: IVec3, [low, high]: [f32; 2], color: Vec3) {
        let uphill = uphill.as_vec3();
        for (side, &out) in SIDES.iter().enumerate() {
            if side != 3 && self.blocks.at(cell + out).opaque {
                continue;
            }
            let corners = corners(WHOLE, side).map(|corner| {
                let height = low + (high - low) * ((corner - 0.5).dot(uphill) + 0.5);
                cell.as_vec3() + corner * vec3(1.0, height, 1.0)
            });
            let normal =
                if side == 3 { (Vec3::Y - uphill * (high - low)).normalize() } else { out.as_vec3() };
            self.solid.quad(corners, [paint(color * light::within(&self.blocks, cell, normal)); 4]);
        }
    }

    fn liquid(&mut self, cell: IVec3, look: &Look, color: Vec3) {
        let is_deep = self.blocks.at(cell + IVec3::Y).liquid.is_some();
        let part = [Vec3::ZERO, vec3(1.0, if is_deep { 1.0 } else { SURFACE }, 1.0)];
        for (side, &out) in SIDES.iter().enumerate() {
            let next = self.blocks.at(cell + out);
            if next.liquid.is_some() || next.opaque && side != 3 {
                continue;
            }
            let corners = corners(part, side).map(|corner| corner + cell.as_vec3());
            // By corner and not by block, so that it runs smoothly over a pool.
            let ripples = corners.map(|corner| self.blocks.noise(corner.round().as_ivec3(), 1));
            if look.glows {
                let heat = |ripple: f32| paint(color * 1.12 + vec3(14.0, 52.0, 12.0) * (ripple + 0.3));
                quad(&mut self.solid, corners, ripples.map(heat));
            } else {
                let lights = light::on_face(&self.blocks, cell, side, false);
                let colors = [0, 1, 2, 3].map(|i| {
                    // Where a bank darkens the ground, it makes water paler, as foam does.
                    let shore = (1.0 - lights[i].z).max(0.0) * 70.0;
                    let [red, green, blue, _] = paint(color * (1.0 + 0.07 * ripples[i]) + shore);
                    [red, green, blue, WATER_OPACITY]
                });
                quad(&mut self.clear, corners, colors);
            }
        }
    }

    /// A sheet within solid rock, which is seen from behind through the peephole, in place of the sky.
    fn bedrock(&mut self) {
        let is_rock =
            |&y: &i32| cells_in(ivec3(-1, y, -1), ivec3(CHUNK, y, CHUNK)).all(|c| self.blocks.at(c).opaque);
        if let Some(y) = (0..CHUNK).find(is_rock) {
            let low = vec3(0.0, y as f32 + 0.5, 0.0);
            self.solid.quad(corners([low, low + CHUNK as f32], 2), [crate::frame::Peephole::CUT; 4]);
        }
    }
}

/// Of one side of a box, anticlockwise from outside.
fn corners(part: [Vec3; 2], side: usize) -> [Vec3; 4] {
    let [u, v] = axes_along(side);
    CORNERS.map(|corner| {
        let mut point = part[side % 2];
        (point[u], point[v]) = (part[corner[0]][u], part[corner[1]][v]);
        point
    })
}

/// Split along the diagonal whose ends are more alike, so that one dark corner stays in its corner.
pub(super) fn quad(mesh: &mut Mesh, mut corners: [Vec3; 4], mut colors: [Color; 4]) {
    if colors[0][1].abs_diff(colors[2][1]) > colors[1][1].abs_diff(colors[3][1]) {
        corners.rotate_left(1);
        colors.rotate_left(1);
    }
    mesh.quad(corners, colors);
}

pub(super) fn paint(color: Vec3) -> Color {
    [color.x as u8, color.y as u8, color.z as u8, 255]
}
