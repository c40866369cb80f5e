//! Rays, walked from cell to cell.

use std::hint::select_unpredictable;

use super::piece::pieces;
use super::{BlockHit, Line, Nearest, dot};
use crate::voxel::chunk_map::{Columns, SOLID, SPECIAL};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::view::View;
use crate::voxel::{Block, BlockStorage, Chunk, LIMIT, World};

/// The first block within `max_distance` along a ray. The direction may have any length.
///
/// A ray that starts on a face and leaves it hits nothing there; one that goes into it hits it at
/// distance 0. One with a NaN or no direction hits nothing. A one-way platform stops only a ray that comes down on it.
///
/// ```
/// use tegotae::voxel::{self, Block, World};
///
/// let mut world = World::new();
/// world.set([-3, 0, 0], Block::SOLID)?;
/// let hit = voxel::cast_ray(&world, [0.0, 0.5, 0.5], [-1.0, 0.0, 0.0], 64.0).unwrap();
/// assert_eq!((hit.cell, hit.normal, hit.distance), ([-3, 0, 0], [1.0, 0.0, 0.0], 2.0));
/// # Ok::<(), voxel::VoxelError>(())
/// ```
#[must_use]
#[doc(alias("raycast", "DDA"))]
pub fn cast_ray(
    blocks: &impl BlockStorage,
    origin: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Option<BlockHit> {
    trace(&View::new(blocks), origin, direction, max_distance, true)
}

/// Whether nothing solid, and nothing that is not loaded, lies between two points. Either may be on a face.
/// One-way platforms hide nothing.
#[must_use]
#[doc(alias = "LOS")]
pub fn line_of_sight(blocks: &impl BlockStorage, from: [f64; 3], to: [f64; 3]) -> bool {
    let between = [0, 1, 2].map(|i| to[i] - from[i]);
    let length = dot(between, between).sqrt();
    let in_range = [from, to].as_flattened().iter().all(|c| c.abs() <= f64::from(LIMIT));
    in_range && cast(&View::new(blocks), from, between, length - 1e-7).is_none()
}

impl View<'_> {
    /// As [`line_of_sight`], with the doors as they are.
    pub(crate) fn sees(&self, from: [Fixed; 3], to: [Fixed; 3]) -> bool {
        let between = fixed::each(|i| fixed::to_blocks(to[i] - from[i]));
        let length = dot(between, between).sqrt();
        cast(&self.with_doors_as_they_are(), from.map(fixed::to_blocks), between, length - 1e-7).is_none()
    }
}

/// The first block on a line of sight or of fire. Those pass through one-way platforms in both directions, so that a
/// fight is as fair from below as from above.
#[inline]
pub(crate) fn cast(
    view: &View,
    origin: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Option<BlockHit> {
    trace(view, origin, direction, max_distance, false)
}

fn trace(
    view: &View,
    origin: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
    meets_platforms: bool,
) -> Option<BlockHit> {
    let line = Line::new(origin, direction).filter(|_| max_distance >= 0.0)?;
    let mut ray = Ray::new(view, line, max_distance, meets_platforms);
    match view.world {
        Some(world) => ray.run_through_chunks(world),
        None => ray.run_cell_by_cell(),
    }
    let Some(solids) = view.moving else { return ray.nearest.hit };
    solids.cast(
        (&line, [0.0; 3], max_distance),
        |piece, line| piece.meet_box(line, [0.0; 3]),
        meets_platforms,
        ray.nearest.hit,
    )
}

/// A distance along the ray in units of 2⁻³² block. Whole numbers add up alike in any order, so a ray that leaps
/// over an empty chunk lands in the very cell that it would have walked to.
type Ticks = u64;
const TICKS_PER_BLOCK: f64 = (1u64 << 32) as f64;
/// Farther than across the world, and small enough to add 16 of.
const NEVER: Ticks = 1 << 59;
/// More than the ticks lose to rounding in a ray of a thousand blocks.
const SLACK: Ticks = 1 << 12;

#[inline]
fn ticks(distance: f64) -> Ticks {
    let scaled = distance * TICKS_PER_BLOCK;
    if scaled < NEVER as f64 { scaled as i64 as Ticks } else { NEVER }
}

/// Where a ray is among the cells.
#[derive(Clone, Copy)]
struct Walk {
    cell: [i32; 3],
    step: [i32; 3],
    /// When it crosses the next face on each axis, and how long from one face to the next.
    next: [Ticks; 3],
    stride: [Ticks; 3],
    /// When it entered the cell, and through which axis; 3 in the first cell.
    entered: Ticks,
    axis: usize,
}

impl Walk {
    #[inline(always)]
    fn advance(&mut self) {
        let [x, y, z] = self.next;
        let on_x = (x <= y) & (x <= z);
        let on_y = !on_x & (y <= z);
        // Which axis comes next is as good as random, so masks are faster than branches.
        for (i, crosses) in [on_x, on_y, !on_x & !on_y].into_iter().enumerate() {
            self.cell[i] += self.step[i] & -i32::from(crosses);
            self.next[i] += self.stride[i] & u64::from(crosses).wrapping_neg();
        }
        (self.entered, self.axis) = (x.min(y).min(z), 2 - 2 * usize::from(on_x) - usize::from(on_y));
    }

    /// Advances to the first cell, from this one on, that is `wanted` by its column and level in the chunk. Returns
    /// false if it leaves the chunk or passes `end` first.
    #[inline(always)]
    fn seek(&mut self, end: Ticks, wanted: impl Fn(usize, u32) -> bool) -> bool {
        // One word holds the place, a byte an axis. Each counts from 16, so its bit 4 clears as it leaves the chunk.
        const INSIDE: i32 = 0x10_1010;
        let mut place = INSIDE | self.cell[0] & 15 | (self.cell[1] & 15) << 8 | (self.cell[2] & 15) << 16;
        let steps = [self.step[0], self.step[1] << 8, self.step[2] << 16];
        let ([mut x, mut y, mut z], mut entered, mut step) = (self.next, self.entered, 0);
        let found = loop {
            if place & INSIDE != INSIDE || entered > end {
                break false;
            }
            if wanted((place >> 12 & 0xF0 | place & 15) as usize, (place >> 8 & 15) as u32) {
                break true;
            }
            let (rest, step_of_rest) = select_unpredictable(y <= z, (y, steps[1]), (z, steps[2]));
            (entered, step) = select_unpredictable(x <= rest, (x, steps[0]), (rest, step_of_rest));
            place += step;
            x = select_unpredictable(step == steps[0], x + self.stride[0], x);
            y = select_unpredictable(step == steps[1], y + self.stride[1], y);
            z = select_unpredictable(step == steps[2], z + self.stride[2], z);
        };
        for i in 0..3 {
            self.cell[i] = (self.cell[i] & !15) + (place >> (8 * i) & 255) - 16;
        }
        (self.next, self.entered) = ([x, y, z], entered);
        self.axis = if step == 0 { self.axis } else { step.trailing_zeros() as usize / 8 };
        found
    }

    /// Where the face of its cell lies through which it comes in along `axis`.
    #[inline]
    fn near_face(&self, axis: usize) -> f64 {
        f64::from(self.cell[axis] + i32::from(self.step[axis] < 0))
    }

    /// Goes to the last cell of its chunk, or of the ray if that ends first.
    fn leap(&mut self, end: Ticks) {
        let room = |i: usize| (if self.step[i] > 0 { !self.cell[i] } else { self.cell[i] } & 15) as u64;
        let exit = (0..3).map(|i| self.next[i] + room(i) * self.stride[i]).fold(end + 1, u64::min);
        for i in 0..3 {
            let faces = exit.saturating_sub(self.next[i]).div_ceil(self.stride[i]);
            self.cell[i] += self.step[i] * faces as i32;
            self.next[i] += self.stride[i] * faces;
        }
    }
}

struct Ray<'a> {
    view: &'a View<'a>,
    line: Line,
    walk: Walk,
    /// No cell entered after this can hold a nearer hit.
    end: Ticks,
    nearest: Nearest,
    /// The tops of one-way platforms stop it.
    meets_platforms: bool,
}

impl<'a> Ray<'a> {
    #[inline]
    fn new(view: &'a View<'a>, line: Line, max_distance: f64, meets_platforms: bool) -> Ray<'a> {
        let Line { origin, direction } = line;
        let mut walk =
            Walk { cell: [0; 3], step: [1; 3], next: [NEVER; 3], stride: [NEVER; 3], entered: 0, axis: 3 };
        let mut end = ticks(max_distance).min(NEVER / 2);
        for i in 0..3 {
            // Casting is much faster than `floor` where that is a call.
            let whole = origin[i] as i32;
            let backward = direction[i] < 0.0;
            let beyond = if backward { f64::from(whole) >= origin[i] } else { f64::from(whole) > origin[i] };
            (walk.cell[i], walk.step[i]) = (whole - i32::from(beyond), if backward { -1 } else { 1 });
            if direction[i] != 0.0 {
                let (pace, last) = (
                    1.0 / direction[i],
                    if i == 1 { [view.levels[0], view.levels[1] + 2] } else { [-LIMIT, LIMIT + 1] },
                );
                walk.stride[i] = ticks(pace.abs());
                walk.next[i] = ticks((f64::from(walk.cell[i] + i32::from(!backward)) - origin[i]) * pace);
                let to_last = (f64::from(last[usize::from(!backward)]) - origin[i]) * pace;
                end = end.min(if to_last > 0.0 { ticks(to_last) } else { 0 });
            } else if i == 1 && !(view.levels[0]..view.levels[1] + 2).contains(&walk.cell[1]) {
                end = 0;
            }
        }
        let nearest = Nearest { hit: None, reach: max_distance };
        Ray { view, line, walk, end: end + SLACK, nearest, meets_platforms }
    }

    /// The plain version of [`run_through_chunks`](Self::run_through_chunks), for a game's own storage.
    fn run_cell_by_cell(&mut self) {
        while self.walk.entered <= self.end && !self.inspect() {
            self.walk.advance();
        }
    }

    fn run_through_chunks(&mut self, world: &World) {
        static NOTHING: Columns = [0; 256];
        let mut leaps = 0;
        while self.walk.entered <= self.end {
            let [x, y, z] = self.walk.cell;
            let here = world.chunks.get([x >> 4, y >> 4, z >> 4]);
            let below =
                if world.kinds().has_tall { world.chunks.get([x >> 4, (y >> 4) - 1, z >> 4]) } else { None };
            let below = below.filter(|chunk| chunk.shaped_on_top);
            if here.is_none() && below.is_none() {
                leaps += 1;
                // In a streamed world, something that is not loaded is sure to come, unless the ray passes over all.
                let may_end =
                    || !world.is_streamed() || (self.line.direction[1] == 0.0 && y > self.view.levels[1]);
                if leaps == 64 + world.chunks.all().len() / 8 && may_end() {
                    self.end_with_the_chunks(world);
                    continue;
                }
                self.walk.leap(self.end);
                self.walk.advance();
                continue;
            }
            let columns = here.map_or(&NOTHING, |chunk| &chunk.columns);
            let under = below.map_or(&NOTHING, |chunk| &chunk.columns);
            // A cell is worth a look if it is solid, or the one under it has a shape of its own.
            let solid = |column: usize, y: u32| columns[column] >> y & 1;
            let shaped = |column: u32| column & column >> 16;
            let reached =
                |column: usize, y: u32| (shaped(columns[column]) << 1 | shaped(under[column]) >> 15) >> y & 1;
            while if world.kinds().has_tall {
                self.walk.seek(self.end, |column, y| solid(column, y) | reached(column, y) != 0)
            } else {
                self.walk.seek(self.end, |column, y| solid(column, y) != 0)
            } {
                let index = Chunk::index(self.walk.cell);
                let (column, y) = (index & 255, index as u32 >> 8);
                let is_plain = columns[column] >> y & (SOLID | SPECIAL) == SOLID && reached(column, y) == 0;
                if let Some(chunk) = here.filter(|_| is_plain) {
                    return self.hit_cube(Some(chunk.blocks.get(index)));
                }
                if self.inspect() {
                    return;
                }
                let cell = self.walk.cell;
                self.walk.advance();
                if (0..3).any(|i| cell[i] >> 4 != self.walk.cell[i] >> 4) {
                    break;
                }
            }
        }
    }

    /// Ends the ray where it has passed the last chunk, long before the limit of the world. Finding that place
    /// takes a look at every chunk, so it waits until the ray has spent about as long in the void.
    #[cold]
    fn end_with_the_chunks(&mut self, world: &World) {
        let Walk { cell, step, next, stride, .. } = self.walk;
        for i in [0, 2] {
            let ahead = world.chunks.all().iter().map(|chunk| (chunk.key[i] - (cell[i] >> 4)) * step[i]);
            let faces = (ahead.fold(-1, i32::max) + 1) as u64 * 16;
            self.end = self.end.min(next[i].saturating_add(stride[i].saturating_mul(faces)));
        }
    }

    /// Tries what is in the cell and what reaches up into it. Returns whether the ray can go no farther.
    #[inline(never)]
    fn inspect(&mut self) -> bool {
        let (view, cell) = (self.view, self.walk.cell);
        let block = view.block(cell);
        let is_cube = block.is_none_or(|block| view.kinds.get(block).is_full_cube());
        if let Some(block) = block.filter(|_| !is_cube) {
            self.try_shape(cell, block);
        }
        if view.kinds.has_tall {
            let under = [cell[0], cell[1] - 1, cell[2]];
            if let Some(block) = view.block(under).filter(|&block| view.kinds.get(block).is_tall()) {
                self.try_shape(under, block);
            }
        }
        if is_cube {
            self.hit_cube(block);
        }
        is_cube
    }

    fn try_shape(&mut self, cell: [i32; 3], block: Block) {
        let shape = &self.view.kinds.get(block).shape;
        if shape.is_one_way() && !self.meets_platforms {
            return;
        }
        let line = self.line.within(cell);
        for meeting in pieces(shape).filter_map(|piece| piece.meet_box(&line, [0.0; 3])) {
            self.nearest.offer(cell, Some(block), meeting);
            self.end = self.end.min(ticks(self.nearest.reach) + SLACK);
        }
    }

    /// The cell that the ray is in is full.
    #[inline]
    fn hit_cube(&mut self, block: Option<Block>) {
        let Walk { cell, step, axis, .. } = self.walk;
        let (mut distance, mut normal) = (0.0, [0.0; 3]);
        if let Some(axis) = if axis < 3 { Some(axis) } else { self.starting_face() } {
            distance =
                ((self.walk.near_face(axis) - self.line.origin[axis]) / self.line.direction[axis]).abs();
            normal[axis] = f64::from(-step[axis]);
        }
        self.nearest.offer(cell, block, (distance, normal));
    }

    /// The axis of the bare face of its first cell that the ray starts on, as one down from a body's feet does.
    #[cold]
    fn starting_face(&self) -> Option<usize> {
        let (view, walk) = (self.view, &self.walk);
        [1, 0, 2].into_iter().find(|&axis| {
            let mut behind = walk.cell;
            behind[axis] -= walk.step[axis];
            self.line.direction[axis] != 0.0
                && self.line.origin[axis] == walk.near_face(axis)
                && view.block(behind).is_some_and(|block| !view.kinds.get(block).is_full_cube())
        })
    }
}
