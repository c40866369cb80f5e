//! From a tile to the kind of block that stands for it, and back.
//!
//! The geometry has one true slope: a ramp across a whole cell, which faces up. Any other slanted face is cut into level
//! bands, each as wide as the face is at its middle. Bodies take those as steps, and the planner needs no new rule.

use super::tile::TileShape;
use super::{Tile, TileError, TileGrid};
use crate::float;
use crate::voxel::{BlockKind, Direction};

/// The bands in a tile. With tiles of 16, each is one row of pixels.
const BANDS: u32 = 16;
/// A band that is narrower than this share of a tile is left out.
const NARROWEST: f64 = 1.0 / 1024.0;
/// The heights of a slope reach at most this many tiles out of it.
const STEEPEST: f32 = 1024.0;
/// The fastest carry, in tiles a second.
const FASTEST_CARRY: f32 = 64.0;

/// A box as shares of a tile, right and down from its top left corner.
type Part = [[f64; 2]; 2];

impl Tile {
    /// The kind of block in its own cell.
    pub(super) fn to_kind(self, grid: &TileGrid) -> Result<BlockKind, TileError> {
        for (part, size) in self.carry.into_iter().zip(grid.tile_size()) {
            TileError::check("a tile's carry", part, -FASTEST_CARRY * size..=FASTEST_CARRY * size)?;
        }
        if self.is_one_way && matches!(self.shape, TileShape::Slope(_) | TileShape::CeilingSlope(_)) {
            return Err(TileError::Unsupported { why: "a slope can't be one-way" });
        }
        let friction = TileError::check("a tile's friction", self.friction, 0.01..=100.0)?;
        let speed_factor = TileError::check("a tile's speed factor", self.speed_factor, 0.01..=1.0)?;
        let bounce = TileError::check("a tile's bounce", self.bounce, 0.0..=1.0)?;
        TileError::check("a tile's path cost", self.path_cost as f32, 0.0..=10_000.0)?;

        let shaped = self.shaped(grid)?;
        let shaped = if self.is_one_way && !grid.is_side() { BlockKind::PASSABLE } else { shaped };
        let kind = shaped.with_liquid(self.is_water).with_climbable(self.is_ladder && grid.is_side());
        // As an `f32`, 0.01 is a little less than the least that a block takes.
        kind.with_harmful(self.is_harmful)
            .with_one_way(self.is_one_way)
            .and_then(|kind| kind.with_friction(float::max(friction, 0.01)))
            .and_then(|kind| kind.with_speed_factor(float::max(speed_factor, 0.01)))
            .and_then(|kind| kind.with_bounce(bounce))
            .and_then(|kind| kind.with_carry(grid.vector_to_blocks(self.carry.map(f64::from))))
            .and_then(|kind| kind.with_path_cost(self.path_cost))
            .map_err(TileError::unscaled)
    }

    /// The kind of block under it in a map that is seen from above. Only there does friction act.
    pub(super) fn to_floor(self) -> Result<BlockKind, TileError> {
        BlockKind::SOLID.with_friction(float::max(self.friction.into(), 0.01)).map_err(TileError::unscaled)
    }

    /// A kind with its shape, and nothing else.
    fn shaped(&self, grid: &TileGrid) -> Result<BlockKind, TileError> {
        let boxes = |parts: &[Part]| parts.iter().map(|&part| to_box(part, grid)).collect::<Vec<_>>();
        let kind = match self.shape {
            TileShape::Empty => Ok(BlockKind::PASSABLE),
            TileShape::Full => Ok(BlockKind::SOLID),
            TileShape::Rect(corners) => BlockKind::from_boxes(&boxes(&[to_part(corners, grid)?])),
            TileShape::Spikes(corners) => {
                BlockKind::PASSABLE.with_harmful_boxes(&boxes(&[to_part(corners, grid)?]))
            }
            TileShape::Slope(heights) => {
                let [left, right] = to_shares(heights, grid)?;
                let is_ramp = grid.is_side() && [left, right].iter().all(|end| (0.0..=1.0).contains(end));
                if is_ramp && left < right {
                    BlockKind::slope(Direction::Right, left, right)
                } else if is_ramp && right < left {
                    BlockKind::slope(Direction::Left, right, left)
                } else {
                    let upright = |band: Part| band.map(|[x, y]| [x, 1.0 - y]);
                    BlockKind::from_boxes(&boxes(&bands([left, right]).map(upright).collect::<Vec<_>>()))
                }
            }
            TileShape::CeilingSlope(depths) => {
                BlockKind::from_boxes(&boxes(&bands(to_shares(depths, grid)?).collect::<Vec<_>>()))
            }
        };
        kind.map_err(TileError::unscaled)
    }

    /// The tile that is most like a kind of block. Several boxes become the one around them.
    pub(super) fn of_kind(kind: &BlockKind, grid: &TileGrid) -> Tile {
        let height = |share: f64| (share * grid.height()) as f32;
        let shape = match (kind.as_slope(), around(kind.boxes(), grid), around(kind.harmful_boxes(), grid)) {
            (Some((Direction::Right, low, high)), ..) if grid.is_side() => {
                TileShape::Slope([low, high].map(height))
            }
            (Some((Direction::Left, low, high)), ..) if grid.is_side() => {
                TileShape::Slope([high, low].map(height))
            }
            (_, Some(corners), _) if corners == [[0.0; 2], grid.tile_size()] => TileShape::Full,
            (_, Some(corners), _) => TileShape::Rect(corners),
            (_, None, Some(corners)) => TileShape::Spikes(corners),
            (_, None, None) => TileShape::Empty,
        };
        Tile {
            shape,
            is_one_way: kind.is_one_way(),
            is_ladder: kind.is_climbable(),
            is_water: kind.is_liquid(),
            is_harmful: kind.is_harmful(),
            friction: kind.friction() as f32,
            speed_factor: kind.speed_factor() as f32,
            bounce: kind.bounce() as f32,
            carry: grid.vector_to_pixels(kind.carry()),
            path_cost: kind.path_cost(),
        }
    }
}

fn to_shares(heights: [f32; 2], grid: &TileGrid) -> Result<[f64; 2], TileError> {
    let most = STEEPEST * grid.tile_size()[1];
    let [left, right] = heights.map(|height| TileError::check("the height of a slope", height, -most..=most));
    Ok([left? / grid.height(), right? / grid.height()])
}

fn to_part([a, b]: [[f32; 2]; 2], grid: &TileGrid) -> Result<Part, TileError> {
    let mut part = [[0.0; 2]; 2];
    for (i, size) in grid.tile_size().into_iter().enumerate() {
        part[0][i] = TileError::check("a corner of a tile's box", a[i], 0.0..=size)? / f64::from(size);
        part[1][i] = TileError::check("a corner of a tile's box", b[i], 0.0..=size)? / f64::from(size);
        TileError::check("the size of a tile's box", (a[i] - b[i]).abs(), size * NARROWEST as f32..=size)?;
    }
    Ok(part)
}

/// A part as a box of a block, which fills the cell along the axis that the game doesn't see.
fn to_box([a, b]: Part, grid: &TileGrid) -> [[f64; 3]; 2] {
    let lift = if grid.is_side() { 1.0 } else { 0.0 };
    [grid.lifted(a, 0.0), grid.lifted(b, 1.0)].map(|[x, y, z]| [x, y + lift, z])
}

/// The box around some boxes of a block, in pixels from the top left corner of its tile.
fn around(boxes: impl Iterator<Item = [[f64; 3]; 2]>, grid: &TileGrid) -> Option<[[f32; 2]; 2]> {
    let lift = if grid.is_side() { 1.0 } else { 0.0 };
    let corners = boxes.flatten().map(|[x, y, z]| {
        let shares = grid.flattened([x, y - lift, z]);
        [0, 1].map(|i| shares[i].clamp(0.0, 1.0) as f32 * grid.tile_size()[i])
    });
    corners.map(|corner| [corner; 2]).reduce(|[low, high], [corner, _]| {
        [[0, 1].map(|i| float::min(low[i], corner[i])), [0, 1].map(|i| float::max(high[i], corner[i]))]
    })
}

/// The bands of a face that hangs so far from the top of a tile at its left and right edge.
fn bands([left, right]: [f64; 2]) -> impl Iterator<Item = Part> {
    let level = (left == right && left >= NARROWEST).then(|| [[0.0; 2], [1.0, float::min(left, 1.0)]]);
    let slanted = (0..BANDS).filter(move |_| left != right).filter_map(move |band| {
        let [top, middle, bottom] = [0.0, 0.5, 1.0].map(|share| (f64::from(band) + share) / f64::from(BANDS));
        let crossing = ((middle - left) / (right - left)).clamp(0.0, 1.0);
        let [from, to] = if left < right { [crossing, 1.0] } else { [0.0, crossing] };
        (to - from >= NARROWEST).then_some([[from, top], [to, bottom]])
    });
    level.into_iter().chain(slanted)
}
