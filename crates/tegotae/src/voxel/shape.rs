//! The solid part of a block.

use std::sync::Arc;

use super::Direction;
use super::fixed::{self, Aabb, Fixed, ONE};

/// Measured from the low corner of the cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Empty,
    Cube,
    Boxes(Arc<[Aabb]>),
    Slope(Slope),
    /// The boxes of a one-way platform. Only their tops count, and only as ground.
    OneWay(Arc<[Aabb]>),
}

/// A ramp across a whole cell, with `low < high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slope {
    pub uphill: Direction,
    pub low: Fixed,
    pub high: Fixed,
}

impl Shape {
    pub(super) fn of_boxes(boxes: &[Aabb]) -> Shape {
        match boxes {
            [] => Shape::Empty,
            [Aabb::UNIT] => Shape::Cube,
            _ => Shape::Boxes(boxes.into()),
        }
    }

    /// Its boxes; for a slope, the box around it.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = Aabb> {
        let (one, many) = match self {
            Shape::Empty => (None, &[][..]),
            Shape::Cube => (Some(Aabb::UNIT), &[][..]),
            Shape::Boxes(boxes) | Shape::OneWay(boxes) => (None, &boxes[..]),
            Shape::Slope(slope) => (Some(slope.bounds()), &[][..]),
        };
        one.into_iter().chain(many.iter().copied())
    }

    #[inline]
    pub(crate) fn is_one_way(&self) -> bool {
        matches!(self, Shape::OneWay(_))
    }

    /// Visits the boxes of this shape in `cell` that overlap `region`. A one-way platform has none, unless the region
    /// is the layer under some feet.
    #[inline]
    pub(crate) fn solids(&self, cell: [i32; 3], region: &Aabb, mut visit: impl FnMut(Aabb)) {
        let mut offer = |solid: Aabb| {
            if solid.overlaps(region) {
                visit(solid);
            }
        };
        match self {
            Shape::Empty => {}
            Shape::Cube => offer(Aabb::UNIT.in_cell(cell)),
            Shape::Boxes(boxes) => boxes.iter().for_each(|part| offer(part.in_cell(cell))),
            Shape::Slope(slope) => slope.as_met_by(cell, region).into_iter().for_each(offer),
            Shape::OneWay(boxes) if region.is_layer() => tops(boxes, cell).for_each(offer),
            Shape::OneWay(_) => {}
        }
    }

    /// Visits what a box that comes down through `region` may land on: the solids, or the tops of a one-way platform.
    #[inline]
    pub(crate) fn ground(&self, cell: [i32; 3], region: &Aabb, visit: impl FnMut(Aabb)) {
        match self {
            Shape::OneWay(boxes) => tops(boxes, cell).filter(|top| top.overlaps(region)).for_each(visit),
            _ => self.solids(cell, region, visit),
        }
    }
}

/// The top unit of each box, in its place.
fn tops(boxes: &[Aabb], cell: [i32; 3]) -> impl Iterator<Item = Aabb> {
    boxes.iter().map(move |part| part.in_cell(cell).ahead(1, 1).moved(1, -1))
}

impl Slope {
    fn bounds(&self) -> Aabb {
        Aabb { min: [0; 3], max: [ONE, self.high, ONE] }
    }

    /// The box that stands for the slope within `region`: it starts where the ramp rises into the region, and
    /// is as high as the ramp gets there. A box that moves along an axis can't tell it from the ramp.
    fn as_met_by(&self, cell: [i32; 3], region: &Aabb) -> Option<Aabb> {
        let (axis, positive) = self.uphill.along();
        let mut solid = self.bounds().in_cell(cell);
        let rise = self.high - self.low;
        let farthest =
            if positive { region.max[axis] - solid.min[axis] } else { solid.max[axis] - region.min[axis] };
        // Its foot is one unit thick, since a box could pass through a sheet of no thickness.
        let top = (self.low + rise * farthest.clamp(0, ONE) / ONE).max(1);
        let floor = region.min[1] - fixed::from_cell(cell[1]);
        if top <= floor {
            return None;
        }
        solid.max[1] = solid.min[1] + top;
        // The last distance up the ramp at which its height, rounded down as above, is within the floor.
        let clear = if floor < self.low.max(1) { 0 } else { ((floor - self.low + 1) * ONE - 1) / rise };
        if positive {
            solid.min[axis] += clear;
        } else {
            solid.max[axis] -= clear;
        }
        Some(solid)
    }
}
