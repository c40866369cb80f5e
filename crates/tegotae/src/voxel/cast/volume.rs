//! Boxes and spheres, swept a short stretch at a time.

use super::piece::{Piece, pieces};
use super::{BlockHit, Line, Nearest};
use crate::voxel::BlockStorage;
use crate::voxel::fixed::{self, Aabb};
use crate::voxel::shape::Shape;
use crate::voxel::view::{Content, View, Wanted};

const LARGEST: f64 = 64.0;
const FARTHEST: f64 = 65_536.0;
/// A sphere smaller than this is cast as a point.
const SMALLEST_RADIUS: f64 = 1e-6;

/// The first block that an upright box meets within `max_distance`. The direction may have any length.
///
/// A box that starts in contact slides along the face or leaves it freely. It goes at most 65,536 blocks. One
/// with a half size beyond 0 to 64, a NaN or no direction hits nothing. A one-way platform stops only a box that comes
/// down on it.
#[must_use]
#[doc(alias = "shape cast")]
pub fn cast_box(
    blocks: &impl BlockStorage,
    center: [f64; 3],
    half_size: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Option<BlockHit> {
    let meet = |piece: &Piece, line: &Line| piece.meet_box(line, half_size);
    sweep(&View::new(blocks), Line::new(center, direction)?, half_size, max_distance, &meet)
}

/// The first block that a sphere meets within `max_distance`, by the rules of [`cast_box`].
#[must_use]
#[doc(alias = "shape cast")]
pub fn cast_sphere(
    blocks: &impl BlockStorage,
    center: [f64; 3],
    radius: f64,
    direction: [f64; 3],
    max_distance: f64,
) -> Option<BlockHit> {
    cast_ball(&View::new(blocks), center, radius, direction, max_distance)
}

pub(crate) fn cast_ball(
    view: &View,
    center: [f64; 3],
    radius: f64,
    direction: [f64; 3],
    max_distance: f64,
) -> Option<BlockHit> {
    let meet = |piece: &Piece, line: &Line| {
        if radius < SMALLEST_RADIUS {
            piece.meet_box(line, [0.0; 3])
        } else {
            piece.meet_sphere(line, radius)
        }
    };
    sweep(view, Line::new(center, direction)?, [radius; 3], max_distance, &meet)
}

type Meet<'a> = &'a dyn Fn(&Piece, &Line) -> Option<(f64, [f64; 3])>;

fn sweep(view: &View, line: Line, half: [f64; 3], max_distance: f64, meet: Meet) -> Option<BlockHit> {
    if !(max_distance >= 0.0 && half.iter().all(|half| (0.0..=LARGEST).contains(half))) {
        return None;
    }
    let mut nearest = Nearest { hit: None, reach: max_distance.clamp(0.0, FARTHEST) };
    let (stretch, mut from) = (2.0 + half[0] + half[2], 0.0);
    while from <= nearest.reach {
        let ends = [from, (from + stretch).clamp(0.0, nearest.reach)]
            .map(|distance| line.at(distance).map(fixed::from_blocks));
        let region = Aabb {
            min: [0, 1, 2].map(|i| ends[0][i].min(ends[1][i]) - fixed::from_blocks(half[i])),
            max: [0, 1, 2].map(|i| ends[0][i].max(ends[1][i]) + fixed::from_blocks(half[i])),
        };
        view.scan(&region.grown(2), Wanted::Solid, |cell, content| {
            let shape = if let Content::Other(kind, _) = content { &kind.shape } else { &Shape::Cube };
            for meeting in pieces(shape).filter_map(|piece| meet(&piece, &line.within(cell))) {
                nearest.offer(cell, view.block(cell), meeting);
            }
        });
        from += stretch;
    }
    view.moving
        .map_or(nearest.hit, |solids| solids.cast((&line, half, nearest.reach), meet, true, nearest.hit))
}
