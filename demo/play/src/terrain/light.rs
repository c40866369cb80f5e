//! The light that is baked into the terrain: a warm sun that casts shadows, a cool sky, and dark corners.

use macroquad::math::{IVec3, Vec3, ivec3, vec3};

use super::SIDES;
use super::blocks::Blocks;

/// A block shades no more than this many levels below it.
const SHADOW_REACH: i32 = 14;
const SUN: Vec3 = vec3(0.44, 0.35, 0.17);
const SKY: Vec3 = vec3(0.63, 0.69, 0.82);
const GLOW: Vec3 = vec3(0.55, 0.16, -0.08);
/// The shares of sun and of sky that each of the `SIDES` gets.
const EXPOSURE: [(f32, f32); 6] =
    [(0.62, 0.92), (0.0, 0.88), (0.0, 0.6), (1.0, 1.0), (0.0, 0.95), (0.45, 0.95)];
/// By the number of blocks that crowd a corner.
const OCCLUSION: [f32; 4] = [1.0, 0.83, 0.71, 0.6];
/// An outer edge is this much brighter, which sets a ledge off from the floor behind it.
const RIM: f32 = 1.1;

fn sunward() -> impl Iterator<Item = IVec3> {
    (1..=SHADOW_REACH).map(|up| ivec3(-(up * 3 + 2) / 4, up, (up * 2 + 2) / 5))
}

/// The cells that can shade `cell`.
pub(super) fn way_to_sun(cell: IVec3) -> impl Iterator<Item = IVec3> {
    sunward().map(move |step| cell + step)
}

/// The cells that `cell` can shade.
pub(super) fn shadow_of(cell: IVec3) -> impl Iterator<Item = IVec3> {
    sunward().map(move |step| cell - step)
}

/// The two axes along a side, in the order that runs anticlockwise seen from outside.
pub(super) fn axes_along(side: usize) -> [usize; 2] {
    let [first, second] = [(side / 2 + 1) % 3, (side / 2 + 2) % 3];
    if side % 2 == 1 { [first, second] } else { [second, first] }
}

/// The corners of a face along its two axes, anticlockwise.
pub(super) const CORNERS: [[usize; 2]; 4] = [[0, 0], [1, 0], [1, 1], [0, 1]];

/// The light at the `CORNERS` of a face that looks toward `side`, into the cell `front`.
pub(super) fn on_face(blocks: &Blocks, front: IVec3, side: usize, has_rim: bool) -> [Vec3; 4] {
    let (axes, (sun, sky)) = (axes_along(side), EXPOSURE[side]);
    CORNERS.map(|corner| {
        let [u, v] = [0, 1].map(|i| SIDES[axes[i] * 2 + corner[i]]);
        let cells = [front, front + u, front + v, front + u + v];
        let mut shut = cells.map(|cell| cell != front && blocks.at(cell).opaque);
        // No light leaks between two blocks that meet at an edge.
        shut[3] |= shut[1] && shut[2];
        let (mut open, mut lit, mut glow) = (0, 0.0, 0.0);
        for (cell, _) in cells.into_iter().zip(shut).filter(|(_, shut)| !shut) {
            open += 1;
            lit += f32::from(sun > 0.0 && blocks.is_sunlit(cell));
            if blocks.at(cell).glows || has_rim && blocks.at(cell - SIDES[side]).glows {
                glow = 1.0;
            }
        }
        let is_edge = has_rim && open == 4 && cells.iter().any(|&cell| !blocks.at(cell - SIDES[side]).opaque);
        let light = (SKY * sky + SUN * (sun * lit / open as f32)) * OCCLUSION[4 - open];
        light * if is_edge { RIM } else { 1.0 } + GLOW * glow
    })
}

/// The light on a small thing in `cell`, where it faces `normal`.
pub(super) fn within(blocks: &Blocks, cell: IVec3, normal: Vec3) -> Vec3 {
    let lit = f32::from(blocks.is_sunlit(cell));
    let share = |axis: usize| {
        let (sun, sky) = EXPOSURE[axis * 2 + usize::from(normal[axis] > 0.0)];
        (SKY * sky + SUN * (sun * lit)) * (normal[axis] * normal[axis])
    };
    (0..3).map(share).sum()
}
