//! A plain mesh of the blocks, to see a level that has no art of its own.

use godot::prelude::*;
use tegotae::voxel::{Block, cells_between};

use super::Cell;
use super::blocks::Blocks;
use super::frame::narrow;
use super::solid::Bounds;

/// The cells along a side of a part.
pub(super) const SIDE: i32 = 32;

#[derive(Default)]
struct Triangles {
    corners: Vec<Vector3>,
    normals: Vec<Vector3>,
    colors: Vec<Color>,
}

pub(super) fn triangles(blocks: &Blocks, part: Cell) -> VarArray {
    let world = &blocks.world;
    let first = part.map(|i| i.clamp(-(1 << 20), 1 << 20) * SIDE);
    let mut out = Triangles::default();
    for cell in cells_between(first, first.map(|i| i + SIDE - 1)) {
        let block = world.get(cell);
        if block == Block::AIR {
            continue;
        }
        let kind = world.kinds().get(block);
        let [r, g, b] = blocks.colors.get(usize::from(block.id())).copied().unwrap_or([160; 3]);
        let is_hidden = |axis: usize, side: usize| {
            let mut next = cell;
            next[axis] += [-1, 1][side];
            let other = world.kinds().get(world.get(next));
            other.is_full_cube() || (other.is_liquid() && kind.is_liquid())
        };
        let mut add =
            |bounds: Bounds| out.add_box(cell, bounds, Color::from_rgba8(r, g, b, u8::MAX), is_hidden);
        if let Some((_, low, high)) = kind.as_slope() {
            add([[0.0; 3], [1.0, low.midpoint(high), 1.0]]);
        } else if kind.boxes().next().is_some() {
            kind.boxes().for_each(add);
        } else if kind.is_liquid() {
            add([[0.0; 3], [1.0; 3]]);
        } else if kind.is_climbable() || kind.is_harmful() {
            add([[0.4, 0.0, 0.4], [0.6, 1.0, 0.6]]);
        }
    }
    let Triangles { corners, normals, colors } = out;
    let [corners, normals] = [corners, normals].map(|it| PackedVector3Array::from(it).to_variant());
    [corners, normals, PackedColorArray::from(colors).to_variant()].into_iter().collect()
}

impl Triangles {
    fn add_box(
        &mut self,
        cell: Cell,
        bounds: Bounds,
        color: Color,
        is_hidden: impl Fn(usize, usize) -> bool,
    ) {
        for (axis, side) in (0..3).flat_map(|axis| [(axis, 0), (axis, 1)]) {
            if bounds[side][axis] == side as f64 && is_hidden(axis, side) {
                continue;
            }
            let mut normal = [0.0; 3];
            normal[axis] = [-1.0, 1.0][side];
            // Godot's front faces run clockwise, so the two other axes change places on the far side.
            let [u, v] = [1 + side, 2 - side].map(|turn| (axis + turn) % 3);
            for [along_u, along_v] in [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]] {
                let mut corner = cell.map(f64::from);
                corner[axis] += bounds[side][axis];
                corner[u] += bounds[along_u][u];
                corner[v] += bounds[along_v][v];
                self.corners.push(narrow(corner));
                self.normals.push(narrow(normal));
                self.colors.push(color);
            }
        }
    }
}
