//! Rays, walked from cell to cell.

use super::piece::pieces;
use super::{BlockHit, Line, Nearest, dot};
use crate::voxel::chunk_map::{self, Columns, SOLID, SPECIAL};
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, LIMIT, World};

/// The first block within `max_distance` along a ray. The direction may have any length.
///
/// A ray that starts on a face and leaves it hits nothing there. One with a NaN or no direction hits nothing.
///
/// ```
/// use tegotae::voxel::{self, Block, World};
///
/// let mut world = World::new();
/// world.set([-3, 0, 0], Block::SOLID)?;
/// let hit = voxel::cast_ray(&world, [0.0, 0.5, 0.5], [-1.0, 0.0, 0.0], 64.0).unwrap();
/// assert_eq!((hit.cell, hit.normal, hit.distance), ([-3, 0, 0], [1.0, 0.0, 0.0], 2.0));
/// # Ok::<(), voxel::Error>(())
/// ```
pub fn cast_ray(
    blocks: &impl BlockStorage,
    origin: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Option<BlockHit> {
    cast(&View::new(blocks), origin, direction, max_distance)
}

/// Whether nothing solid, and nothing that is not loaded, lies between two points. Either may be on a face.
pub fn line_of_sight(blocks: &impl BlockStorage, from: [f64; 3], to: [f64; 3]) -> bool {
    let between = [0, 1, 2].map(|i| to[i] - from[i]);
    let length = dot(between, between).sqrt();
    let in_range = [from, to].as_flattened().iter().all(|c| c.abs() <= f64::from(LIMIT));
    in_range && cast_ray(blocks, from, between, length - 1e-7).is_none()
}

fn cast(view: &View, origin: [f64; 3], direction: [f64; 3], max_distance: f64) -> Option<BlockHit> {
    let line = Line::new(origin, direction).filter(|_| max_distance >= 0.0)?;
    let mut ray = Ray::new(view, line, max_distance);
    match view.world {
        Some(world) => ray.run_through_chunks(world),
        None => ray.run_cell_by_cell(),
    }
    ray.nearest.hit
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

    /// Goes to the last cell of its chunk, or of the ray if that ends first.
    fn leap(&mut self, end: Ticks) {
        let room =
            [0, 1, 2].map(|i| (if self.step[i] > 0 { !self.cell[i] } else { self.cell[i] } & 15) as u64);
        let exit = (0..3).map(|i| self.next[i] + room[i] * self.stride[i]).fold(end + 1, u64::min);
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
}

impl<'a> Ray<'a> {
    #[inline]
    fn new(view: &'a View<'a>, line: Line, max_distance: f64) -> Ray<'a> {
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
        Ray { view, line, walk, end: end + SLACK, nearest: Nearest { hit: None, reach: max_distance } }
    }

    /// The plain version of [`run_through_chunks`](Self::run_through_chunks), for a game's own storage.
    fn run_cell_by_cell(&mut self) {
        while self.walk.entered <= self.end && !self.inspect() {
            self.walk.advance();
        }
    }

    fn run_through_chunks(&mut self, world: &World) {
        static NOTHING: Columns = [0; 256];
        while self.walk.entered <= self.end {
            let mut walk = self.walk;
            let key = walk.cell.map(|c| c >> 4);
            let here = world.chunks.get(key);
            let below =
                (world.kinds().has_tall).then(|| world.chunks.get([key[0], key[1] - 1, key[2]])).flatten();
            let below = below.filter(|chunk| chunk.shaped_on_top);
            if here.is_none() && below.is_none() {
                self.walk.leap(self.end);
                self.walk.advance();
                continue;
            }
            let [here, below] = [here, below].map(|chunk| chunk.map_or(&NOTHING, |chunk| &chunk.columns));
            let corner = key.map(|c| c << 4);
            loop {
                let [x, y, z] = [0, 1, 2].map(|i| walk.cell[i] - corner[i]);
                if (x | y | z) & !15 != 0 || walk.entered > self.end {
                    break;
                }
                let (column, under) = (here[(z << 4 | x) as usize & 255], below[(z << 4 | x) as usize & 255]);
                // A cell is worth a look if it is solid, or the one under it has a shape of its own.
                if (column | (column & column >> 16) << 1 | (under >> 31) & (under >> 15)) >> y & 1 != 0 {
                    self.walk = walk;
                    if self.inspect() {
                        return;
                    }
                }
                walk.advance();
            }
            self.walk = walk;
        }
    }

    /// Tries what is in the cell and what reaches up into it. Returns whether the ray can go no farther.
    #[inline(never)]
    fn inspect(&mut self) -> bool {
        let (view, Walk { cell, step, axis, .. }) = (self.view, self.walk);
        let block = view.block(cell);
        let is_cube = block.is_none_or(|block| view.kinds.get(block).is_full_cube());
        let under = [cell[0], cell[1] - 1, cell[2]];
        let tall = view
            .kinds
            .has_tall
            .then(|| view.block(under))
            .flatten()
            .filter(|&block| view.kinds.get(block).is_tall());
        for (cell, block) in [(cell, block.filter(|_| !is_cube)), (under, tall)] {
            let Some(kind) = block
                .map(|block| view.kinds.get(block))
                .filter(|kind| chunk_map::flags(kind) == SOLID | SPECIAL)
            else {
                continue;
            };
            for meeting in
                pieces(&kind.shape).filter_map(|piece| piece.meet_box(&self.line.within(cell), [0.0; 3]))
            {
                self.nearest.offer(cell, block, meeting);
                self.end = self.end.min(ticks(self.nearest.reach) + SLACK);
            }
        }
        if is_cube {
            let (mut distance, mut normal) = (0.0, [0.0; 3]);
            if axis < 3 {
                let face = f64::from(cell[axis] + i32::from(step[axis] < 0));
                distance = ((face - self.line.origin[axis]) / self.line.direction[axis]).abs();
                normal[axis] = f64::from(-step[axis]);
            }
            self.nearest.offer(cell, block, (distance, normal));
        }
        is_cube
    }
}
