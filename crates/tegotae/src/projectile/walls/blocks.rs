//! Blocks and tiles as walls. A tile map is a block world, so its pixels are turned into blocks on the way in.

use super::{Face, Meeting, WallHit};
use crate::float::max;
use crate::projectile::vector::{dot, each};
use crate::tiles::{TileGrid, TileMap};
use crate::voxel::fixed::{self, Aabb, Fixed};
use crate::voxel::view::View;
use crate::voxel::{self, BlockHit, BlockStorage, LIMIT, Solids, World};

/// Projectiles fly through the middle of the tiles' cells, on the axis that the game doesn't see.
const MIDDLE: f64 = 0.5;
/// The largest radius, in blocks, with which a ball meets them.
const LARGEST_BALL: f64 = 64.0;

#[derive(Clone, Copy)]
pub(super) enum Storage<'a> {
    Blocks(&'a (dyn BlockStorage + Sync)),
    Tiles(&'a TileMap),
}

pub(super) struct Blocks<'a> {
    /// Without the solids, which are met in motion.
    view: View<'a>,
    solids: Option<&'a Solids>,
    grid: Option<TileGrid>,
    /// See [`Caster::with_glances`](super::Caster::with_glances).
    pub glances: bool,
}

/// What a way meets, in blocks.
struct Hit {
    share: f64,
    normal: [f64; 3],
    cell: Option<[i32; 3]>,
    motion: [Fixed; 3],
    is_ball: bool,
}

/// The blocks of a map that projectiles can meet. Seen from above, that leaves out the floor.
pub(super) fn view_of(map: &TileMap) -> View<'_> {
    let mut view = View::new(map.world());
    if !map.grid().is_side() {
        view.levels = [0, 0];
    }
    view
}

impl<'a> Blocks<'a> {
    #[inline]
    pub(super) fn new(storage: &'a Storage<'a>) -> Blocks<'a> {
        match storage {
            Storage::Blocks(blocks) => {
                let view = View::new(blocks);
                Blocks { view: view.without_solids(), solids: view.moving, grid: None, glances: true }
            }
            Storage::Tiles(map) => {
                let solids = Some(map.solids()).filter(|solids| !solids.is_unused());
                Blocks { view: view_of(map), solids, grid: Some(map.grid()), glances: true }
            }
        }
    }

    /// With the solids where they are at the end of the tick.
    pub(super) fn view(&self) -> View<'a> {
        let mut view = self.view;
        view.moving = self.solids;
        view
    }

    pub(super) fn world(&self) -> Option<&'a World> {
        self.view.world
    }

    /// In the game's unit.
    pub(super) fn cell_size(&self) -> f64 {
        self.grid.map_or(1.0, |grid| grid.tile_size()[0].into())
    }

    pub(super) fn stretch(&self) -> f32 {
        self.grid.map_or(1.0, |grid| max(grid.tile_size()[1] / grid.tile_size()[0], 1.0))
    }

    pub(super) fn solid_count(&self) -> usize {
        self.solids.map_or(0, |solids| solids.iter().count())
    }

    /// Visits two opposite corners of the space that each solid has passed through in its last move.
    pub(super) fn for_each_solid<const N: usize>(&self, mut visit: impl FnMut([[f64; N]; 2])) {
        for (_, solid) in self.solids.iter().flat_map(|solids| solids.iter()) {
            let Aabb { min, max } = solid.swept();
            visit([min, max].map(|corner| {
                let corner = corner.map(fixed::to_blocks);
                let pixels = self.grid.map(|grid| grid.point_to_pixels(corner));
                each(|i| pixels.map_or(corner[i], |pixels| pixels[i % 2].into()))
            }));
        }
    }

    #[inline]
    pub(super) fn meet<const N: usize>(
        &self,
        start: [f64; N],
        end: [f64; N],
        ball: Option<f32>,
        duration: f64,
    ) -> Meeting<N> {
        let in_blocks = |place: [f64; N]| match &self.grid {
            Some(grid) => {
                let place = grid.point_to_blocks([place[0] as f32, place[1] as f32], MIDDLE);
                fixed::each(|i| place[i].clamp(-f64::from(LIMIT), f64::from(LIMIT)))
            }
            None => fixed::each(|i| place[i % N]),
        };
        let radius = ball.map(|radius| (f64::from(radius) / self.cell_size()).clamp(0.0, LARGEST_BALL));
        let (start, end) = (in_blocks(start), in_blocks(end));
        let is_near = !self.glances || self.may_be_near(start, end, radius);
        if !is_near && self.solids.is_none() {
            return Meeting::NoneNear;
        }
        let Some(hit) = self.first_hit(start, end, radius, duration, is_near) else {
            return if is_near { Meeting::Missed } else { Meeting::NoneNear };
        };
        let motion = hit.motion.map(fixed::to_blocks);
        let (face, motion) = match &self.grid {
            Some(grid) => {
                let (normal, motion) = (grid.normal_to_pixels(hit.normal), grid.vector_to_pixels(motion));
                let cell = hit.cell.map(|cell| each(|i| grid.tile_of(cell)[i % 2]));
                (Face { normal: each(|i| normal[i % 2]), cell }, each(|i| motion[i % 2].into()))
            }
            None => {
                let cell = hit.cell.map(|cell| each(|i| cell[i]));
                (Face { normal: each(|i| hit.normal[i] as f32), cell }, each(|i| motion[i]))
            }
        };
        let radius = ball.filter(|_| hit.is_ball).unwrap_or(0.0);
        Meeting::Hit(WallHit { share: hit.share, face, motion, depth: 0.0, radius })
    }

    /// Most fly a short way through open air, which a glance at the bits shows. A no is sure.
    #[inline(always)]
    fn may_be_near(&self, start: [f64; 3], end: [f64; 3], radius: Option<f64>) -> bool {
        let (from, to) =
            (fixed::each(|i| fixed::from_blocks(start[i])), fixed::each(|i| fixed::from_blocks(end[i])));
        let way = Aabb { min: fixed::each(|i| from[i].min(to[i])), max: fixed::each(|i| from[i].max(to[i])) };
        (0..3).any(|i| way.max[i] - way.min[i] > 2 * fixed::ONE)
            || self.view.may_be_solid(&way.grown(1 + radius.map_or(0, fixed::from_blocks)))
    }

    /// A ball that begins inside a wall, as one that is fired along the floor does, counts by its centre alone.
    #[inline(never)]
    fn first_hit(
        &self,
        start: [f64; 3],
        end: [f64; 3],
        radius: Option<f64>,
        duration: f64,
        is_near_blocks: bool,
    ) -> Option<Hit> {
        let motion = fixed::each(|i| end[i] - start[i]);
        let reach = dot(motion, motion).sqrt();
        let of_block = |hit: BlockHit, is_ball| Hit {
            share: hit.distance / reach,
            normal: hit.normal,
            cell: Some(hit.cell),
            motion: [0; 3],
            is_ball,
        };
        let meet_block = |radius: Option<f64>| match radius {
            Some(radius) => {
                voxel::cast_ball(&self.view, start, radius, motion, reach).map(|hit| of_block(hit, true))
            }
            None => {
                voxel::cast_line_of_fire(&self.view, start, motion, reach).map(|hit| of_block(hit, false))
            }
        };
        let meet_solid = |radius: Option<f64>| {
            let [from, to] = [start, end].map(|place| place.map(fixed::from_blocks));
            let (share, normal, motion) = self.solids?.meet_in_flight([from, to], radius, duration)?;
            Some(Hit { share, normal, cell: None, motion, is_ball: radius.is_some() })
        };
        let by_ball_or_center = |meet: &dyn Fn(Option<f64>) -> Option<Hit>| match meet(radius) {
            Some(hit) if hit.is_ball && hit.normal == [0.0; 3] => meet(None),
            hit => hit,
        };
        let block = if is_near_blocks { by_ball_or_center(&meet_block) } else { None };
        match (block, by_ball_or_center(&meet_solid)) {
            (Some(block), Some(solid)) if (solid.share as f32) < block.share as f32 => Some(solid),
            (block, solid) => block.or(solid),
        }
    }
}
