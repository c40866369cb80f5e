//! Casts against moving solids. Each is measured from the cell of its low corner, as a block is from its own.

use super::piece::Piece;
use super::{BlockHit, Line, dot};
use crate::voxel::fixed::{self, Aabb, Fixed, ONE, each};
use crate::voxel::{Block, Solids};

/// A box as a piece, and the cell that it is measured from.
pub(super) fn piece_of(aabb: &Aabb, is_one_way: bool) -> (Piece, [i32; 3]) {
    let cell = aabb.min.map(fixed::to_cell);
    (Piece::of_box(&aabb.in_cell(cell.map(|c| -c)), is_one_way), cell)
}

impl Solids {
    /// The first solid that a volume of this half size meets within `reach`, if that is nearer than `block`; or else that.
    #[inline(never)]
    pub(super) fn cast(
        &self,
        (line, half, reach): (&Line, [f64; 3], f64),
        meet: impl Fn(&Piece, &Line) -> Option<(f64, [f64; 3])>,
        meets_platforms: bool,
        block: Option<BlockHit>,
    ) -> Option<BlockHit> {
        let reach = block.map_or(reach, |hit| hit.distance);
        let is_on_the_way = |bounds: &Aabb| {
            let (piece, cell) = piece_of(&bounds.grown(ONE / 16), false);
            piece.meet_box(&line.within(cell), half).is_some_and(|(distance, _)| distance <= reach)
        };
        let mut nearest = block;
        self.visit_where(is_on_the_way, |id, solid| {
            let (piece, cell) = piece_of(&solid.aabb, solid.is_one_way);
            let Some((distance, normal)) = meet(&piece, &line.within(cell)) else { return };
            // Of equals a block wins, and then the lowest handle.
            let is_nearer = nearest.is_none_or(|hit| (distance, Some(id)) < (hit.distance, hit.solid));
            if (meets_platforms || !solid.is_one_way) && distance <= reach && is_nearer {
                nearest =
                    Some(BlockHit { cell, block: Some(Block::SOLID), normal, distance, solid: Some(id) });
            }
        });
        nearest
    }

    /// The first solid that a projectile meets, if it flies during the last `duration` of their last move: the share of
    /// its flight, the normal, and how far that solid has moved in all.
    ///
    /// With a `radius`, it counts as the box around such a ball, and lands on one-way solids.
    pub(crate) fn meet_in_flight(
        &self,
        [from, to]: [[Fixed; 3]; 2],
        radius: Option<f64>,
        duration: f64,
    ) -> Option<(f64, [f64; 3], [Fixed; 3])> {
        let half = radius.unwrap_or(0.0);
        let way = Aabb { min: each(|i| from[i].min(to[i])), max: each(|i| from[i].max(to[i])) };
        let mut first = None;
        self.near(&way.grown(1 + fixed::from_blocks(half)), |id, solid| {
            // The flight is seen from the solid, at rest at the end of its move.
            let (piece, cell) = piece_of(&solid.aabb, solid.is_one_way);
            let travel = each(|i| (solid.travel[i] as f64 * duration) as Fixed);
            let start = each(|i| fixed::to_blocks(from[i] + travel[i] - fixed::from_cell(cell[i])));
            let flight = each(|i| fixed::to_blocks(to[i] - from[i] - travel[i]));
            let meeting = Line::new(start, flight).and_then(|line| piece.meet_box(&line, [half; 3]));
            let Some((distance, normal)) = meeting.filter(|_| radius.is_some() || !solid.is_one_way) else {
                return;
            };
            let share = distance / dot(flight, flight).sqrt();
            // Of equals the lowest handle wins, so the order of the search never shows.
            if share <= 1.0 && first.is_none_or(|(rank, _, _)| (share, id) < rank) {
                first = Some(((share, id), normal, solid.travel));
            }
        });
        first.map(|((share, _), normal, travel)| (share, normal, travel))
    }
}
