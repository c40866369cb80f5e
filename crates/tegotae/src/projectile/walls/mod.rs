//! What stops projectiles, and hides targets from them.

mod blocks;
mod edited;
mod window;

use std::fmt;

use blocks::{Blocks, Storage};
pub(super) use edited::Edited;
pub(super) use window::Window;

use super::coordinate::Coordinate;
use super::vector::{dot, each, minus, relative, rounding, to_f32, to_f64, unit};
use crate::hit::{self, AlignedBox, HitSet2, HitSet3, Impact};
use crate::tiles::TileMap;
use crate::voxel::{BlockStorage, Viewpoint, World};

/// From deeper in a shape, a ball might be pushed beyond the limits of a place.
const FARTHEST_PUSH: f64 = 65_536.0;

type OwnCast<'a, const N: usize> = dyn Fn([f32; N], [f32; N], f32) -> Option<(f32, [f32; N])> + Sync + 'a;

/// What projectiles fly among in one tick.
#[derive(Clone, Copy)]
pub struct Walls<'a, const N: usize>(Source<'a, N>);

#[derive(Clone, Copy)]
enum Source<'a, const N: usize> {
    None,
    Blocks(Storage<'a>),
    /// With the mask of their layers.
    Shapes(&'a dyn Shapes<N>, u32),
    Own(&'a OwnCast<'a, N>),
}

impl<'a, const N: usize> Walls<'a, N> {
    /// Open space.
    pub const NONE: Self = Walls(Source::None);

    /// Walls that only the game knows, such as those of its physics engine. `cast` gets a place, a motion and a radius,
    /// which is 0 for a ray. It gives the share of the motion after which that ball meets a wall, and the wall's normal.
    ///
    /// It is asked for each projectile in each tick, in no order, and must answer alike on every machine that is to
    /// agree. An answer with a NaN counts as none.
    pub fn custom(cast: &'a (impl Fn([f32; N], [f32; N], f32) -> Option<(f32, [f32; N])> + Sync)) -> Self {
        Walls(Source::Own(cast))
    }
}

impl<'a> Walls<'a, 2> {
    /// The tiles and the moving platforms of a map.
    pub fn tiles(map: &'a TileMap) -> Self {
        Walls(Source::Blocks(Storage::Tiles(map)))
    }
}

impl<'a> Walls<'a, 3> {
    /// A [`World`] or the game's own chunks, and any [solids](crate::voxel::Solids::among) among them. A cell that is not
    /// loaded is a wall.
    pub fn blocks(blocks: &'a (impl BlockStorage + Sync)) -> Self {
        Walls(Source::Blocks(Storage::Blocks(blocks)))
    }
}

impl<'a, const N: usize> Walls<'a, N> {
    /// The shapes of a [`HitSet2`] or a [`HitSet3`] that are on a layer in `mask`. They count as being at rest.
    pub fn shapes(set: &'a impl Shapes<N>, mask: u32) -> Self {
        Walls(Source::Shapes(set, mask))
    }
}

impl<const N: usize> fmt::Debug for Walls<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walls").finish_non_exhaustive()
    }
}

/// [`HitSet2`] or [`HitSet3`]. Sealed.
pub trait Shapes<const N: usize>: Sync {
    #[doc(hidden)]
    fn sweep_ball(&self, start: [f32; N], motion: [f32; N], radius: f32, mask: u32) -> Option<Impact<N>>;

    #[doc(hidden)]
    fn count(&self) -> usize;

    #[doc(hidden)]
    fn for_each_box(&self, mask: u32, visit: &mut dyn FnMut([[f32; N]; 2]));
}

macro_rules! shapes {
    ($set:ty, $coordinate:ty, $n:literal) => {
        impl Shapes<$n> for $set {
            fn sweep_ball(
                &self,
                start: [f32; $n],
                motion: [f32; $n],
                radius: f32,
                mask: u32,
            ) -> Option<Impact<$n>> {
                self.sweep(&<$coordinate>::ball(start, radius), motion, mask).map(|(_, impact)| impact)
            }

            fn count(&self) -> usize {
                self.len()
            }

            fn for_each_box(&self, mask: u32, visit: &mut dyn FnMut([[f32; $n]; 2])) {
                let counts = |handle| self.filter(handle).is_some_and(|filter| filter.layers() & mask != 0);
                let shapes = self.iter().filter(|&(handle, _)| counts(handle));
                shapes.filter_map(|(_, shape)| hit::bounding_box(shape)).for_each(visit);
            }
        }
    };
}

shapes!(HitSet2, f32, 2);
shapes!(HitSet3, f64, 3);

/// The side of a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Face<const N: usize> {
    /// Zero if the projectile is inside.
    pub normal: [f32; N],
    pub cell: Option<[i32; N]>,
}

/// A straight way for a projectile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way<T, const N: usize> {
    pub start: [T; N],
    pub end: [T; N],
    /// The radius, if its whole ball meets walls and not only its centre.
    pub ball: Option<f32>,
    /// The share of the tick that it takes. It ends with the tick.
    pub duration: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct WallHit<const N: usize> {
    /// Of the way.
    pub share: f64,
    pub face: Face<N>,
    /// How far the wall moves in a whole tick.
    pub motion: [f64; N],
    /// How deep a ball that begins in a shape is in it.
    pub depth: f64,
    /// From the centre to the point of contact.
    pub radius: f32,
    /// It is no wall, but a cell that is not loaded.
    pub is_missing: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Meeting<const N: usize> {
    /// Nothing solid is in any cell that it passes.
    NoneNear,
    Missed,
    Hit(WallHit<N>),
}

/// Walls, ready to be asked on one thread.
pub(super) struct Caster<'a, T, const N: usize> {
    source: Source<'a, N>,
    blocks: Option<Blocks<'a>>,
    origin: [T; N],
}

impl<'a, const N: usize> Walls<'a, N> {
    #[inline]
    pub(super) fn caster<T: Coordinate<N>>(&'a self, origin: [T; N]) -> Caster<'a, T, N> {
        let blocks = if let Source::Blocks(storage) = &self.0 { Some(Blocks::new(storage)) } else { None };
        Caster { source: self.0, blocks, origin }
    }
}

/// How a tick can tell at a glance that a projectile meets no wall, apart from those that have [boxes](Caster::boxes).
#[derive(Clone, Copy)]
pub(super) enum Glance<'a> {
    /// There are no others.
    Needless,
    /// It can't.
    Impossible,
    Tiles(&'a TileMap),
    /// It stays in a cell that was open, and that has not been edited since.
    OpenCells(&'a World),
}

impl<'a, T: Coordinate<N>, const N: usize> Caster<'a, T, N> {
    pub(super) fn glance(&self) -> Glance<'a> {
        match (self.source, &self.blocks) {
            (Source::None | Source::Shapes(..), _) => Glance::Needless,
            (Source::Blocks(Storage::Tiles(map)), _) => Glance::Tiles(map),
            (_, blocks) => {
                blocks.as_ref().and_then(Blocks::world).map_or(Glance::Impossible, Glance::OpenCells)
            }
        }
    }

    /// Sets whether a cast begins with a glance at the blocks around it, which is wasted on those that have had one.
    pub(super) fn with_glances(mut self, glances: bool) -> Self {
        self.blocks.iter_mut().for_each(|blocks| blocks.glances = glances);
        self
    }

    /// How many times its radius a ball may reach. Among tall tiles it is an ellipse of their proportions.
    pub(super) fn stretch(&self) -> f32 {
        self.blocks.as_ref().map_or(1.0, Blocks::stretch)
    }

    /// At least as many as [`boxes`](Self::boxes) gives.
    pub(super) fn box_count(&self) -> usize {
        match (self.source, &self.blocks) {
            (Source::Shapes(set, _), _) => set.count(),
            (_, blocks) => blocks.as_ref().map_or(0, Blocks::solid_count),
        }
    }

    /// Visits a box around each wall that is on no grid, as hit shapes see it.
    pub(super) fn boxes(&self, visit: &mut dyn FnMut([[f32; N]; 2])) {
        if let Source::Shapes(set, mask) = self.source {
            set.for_each_box(mask, visit);
        } else if let Some(blocks) = &self.blocks {
            let origin = to_f64(self.origin);
            blocks.for_each_solid(|corners| {
                visit(corners.map(|corner| minus(corner, origin).map(|c| c as f32)))
            });
        }
    }

    #[inline]
    pub(super) fn meet(&self, way: &Way<T, N>) -> Meeting<N> {
        if let Some(blocks) = &self.blocks {
            return blocks.meet(to_f64(way.start), to_f64(way.end), way.ball, way.duration);
        }
        let radius = way.ball.unwrap_or(0.0);
        let hit = self.cast(relative(way.start, self.origin), to_f32(minus(way.end, way.start)), radius);
        let Some(mut hit) = hit else { return Meeting::Missed };
        // A shape that has been moved onto a ball pushes it out, as a paddle should. All else that begins inside one
        // ends there, as it does inside a block.
        if hit.depth > if way.ball.is_some() { FARTHEST_PUSH } else { 0.0 } {
            hit = WallHit { face: Face { normal: [0.0; N], cell: None }, depth: 0.0, ..hit };
        }
        Meeting::Hit(hit)
    }

    /// For walls that are no blocks.
    fn cast(&self, start: [f32; N], motion: [f32; N], radius: f32) -> Option<WallHit<N>> {
        let (share, normal, depth) = match self.source {
            Source::None | Source::Blocks(_) => return None,
            Source::Shapes(set, mask) => {
                set.sweep_ball(start, motion, radius, mask).map(|hit| (hit.time, hit.normal, hit.depth))?
            }
            Source::Own(cast) => cast(start, motion, radius).map(|(share, normal)| (share, normal, 0.0))?,
        };
        let is_sound = share <= 1.0 && !normal.iter().any(|part| part.is_nan());
        let normal = unit(to_f64(normal)).map_or([0.0; N], |normal| normal.map(|part| part as f32));
        is_sound.then(|| WallHit {
            is_missing: false,
            share: share.clamp(0.0, 1.0).into(),
            face: Face { normal, cell: None },
            motion: [0.0; N],
            depth: depth.into(),
            radius,
        })
    }

    /// How far from a wall a projectile is put after a bounce, so that no rounding puts it inside.
    pub(super) fn skin(&self, way: &Way<T, N>) -> f64 {
        const FINEST: f64 = 1.0 / 65_536.0;
        if N == 3 && self.blocks.is_some() {
            return FINEST;
        }
        let rounding =
            rounding(relative(way.start, self.origin)) + rounding(to_f32(minus(way.end, way.start)));
        f64::from(rounding) + self.blocks.as_ref().map_or(1.0, Blocks::cell_size) * FINEST
    }

    /// Whether the line from an eye to a point is free. Both are measured from the origin.
    pub(super) fn sees(&self, eye: [f64; N], point: [f32; N]) -> bool {
        if let Some(viewpoint) = self.viewpoint(eye) {
            return viewpoint.sees(each(|i| point[i % N].into()));
        }
        // The point may lie on a wall that the target leans against, so the line stops just short of it.
        let line = minus(to_f64(point), eye).map(|part| part * 0.999);
        if matches!(self.source, Source::None) || dot(line, line) == 0.0 {
            return true;
        }
        match &self.blocks {
            Some(blocks) => {
                !matches!(blocks.meet(eye, each(|i| eye[i] + line[i]), None, 0.0), Meeting::Hit(_))
            }
            None => self.cast(eye.map(|c| c as f32), line.map(|c| c as f32), 0.0).is_none(),
        }
    }

    /// Whether a ball around `eye` that meets `hurtbox` at `point` meets a part of it that is in view. Among blocks,
    /// all that they share is searched. Among other walls, that point decides.
    pub(super) fn exposes(
        &self,
        eye: [f64; N],
        radius: f32,
        hurtbox: &impl hit::Shape<N>,
        point: [f32; N],
    ) -> bool {
        let Some(viewpoint) = self.viewpoint(eye) else { return self.sees(eye, point) };
        let ball = T::ball(self.eye(eye), radius);
        let meet = |part: &AlignedBox<N>| {
            hit::contact(&ball, part).filter(|contact| contact.depth > 0.0).map(|contact| contact.point)
        };
        crate::combat::cover::is_exposed(&viewpoint, hurtbox, point, meet)
    }

    /// Where such a ball is, as a hit shape.
    pub(super) fn eye(&self, eye: [f64; N]) -> [f32; N] {
        each(|i| T::length(eye[i]).to_f32())
    }

    /// While a ball touches only what is hidden, it looks again each time that it has flown this far.
    pub(super) fn between_looks(&self, radius: f32) -> f32 {
        self.blocks.as_ref().map_or(radius + f32::MIN_POSITIVE, |blocks| blocks.cell_size() as f32) / 8.0
    }

    #[inline]
    fn viewpoint(&self, eye: [f64; N]) -> Option<Viewpoint<'a>> {
        let blocks = self.blocks.as_ref().filter(|_| N == 3)?;
        Some(Viewpoint::new(blocks.view(), each(|i| self.origin[i % N].into() as i32), each(|i| eye[i % N])))
    }
}
