//! A body on a tile map.

use std::time::Duration;

use super::{Contacts2, Controls2, Profile2, Report2, TileError, TileGrid, TileMap};
use crate::body::{Body, Report};
use crate::voxel::fixed::{Fixed, each};

/// The longest move along an axis, in tiles.
const LONGEST_MOVE: f32 = 65_536.0;

/// A box that runs, jumps, climbs and swims on a [`TileMap`] of its own grid, and never enters a solid tile.
///
/// Its place is that of its feet: the middle of its lower edge, or seen from above the middle of its box. A clone is a
/// snapshot for rollback.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias("character controller", "platformer"))]
pub struct Body2 {
    pub(super) body: Body,
    pub(super) grid: TileGrid,
}

impl Body2 {
    /// A body at rest.
    ///
    /// # Errors
    /// The place is NaN, or more than 2²⁴ tiles from the origin.
    pub fn new(profile: &Profile2, feet: [f32; 2]) -> Result<Body2, TileError> {
        let feet = profile.grid.feet_to_blocks("a body's position", feet)?;
        Ok(Body2 { body: profile.profile.body(feet).map_err(TileError::unscaled)?, grid: profile.grid })
    }

    /// Gives it another size, jump and movement, as a power-up does. If it no longer fits, its next tick pushes it out.
    ///
    /// # Errors
    /// The profile is for another grid.
    pub fn set_profile(&mut self, profile: &Profile2) -> Result<(), TileError> {
        if profile.grid != self.grid {
            return Err(TileError::Unsupported { why: "the profile is for another grid than the body" });
        }
        let walker = *profile.profile.walker();
        if walker.height != self.body.walker.height {
            self.body.height = walker.height;
        }
        self.body.take_up_walker(walker);
        self.body.set_movement(*profile.profile.movement());
        Ok(())
    }

    /// Moves it on by `elapsed` game time, of which at most a second counts. Zero changes nothing.
    pub fn tick(&mut self, map: &TileMap, controls: Controls2, elapsed: Duration) -> Report2 {
        let before = self.body.feet;
        let report = self.body.tick(&map.storage(), controls.to_blocks(&self.grid), elapsed);
        self.end_move(map, before, &report)
    }

    /// Moves it by `offset`, for a game that works out speeds and gravity itself. It slides along walls and follows slopes.
    ///
    /// # Errors
    /// A part of the offset is NaN or beyond 65,536 tiles.
    pub fn move_by(&mut self, map: &TileMap, offset: [f32; 2]) -> Result<Report2, TileError> {
        for (part, tile) in offset.into_iter().zip(self.grid.tile_size()) {
            TileError::check("a body's move", part, -LONGEST_MOVE * tile..=LONGEST_MOVE * tile)?;
        }
        let before = self.body.feet;
        let report = self.body.move_by(&map.storage(), self.grid.vector_to_blocks(offset.map(f64::from)));
        Ok(self.end_move(map, before, &report.map_err(TileError::unscaled)?))
    }

    #[inline]
    fn end_move(&mut self, map: &TileMap, before: [Fixed; 3], report: &Report) -> Report2 {
        if report.pushed_out && !self.grid.is_side() && !self.is_on_floor_of(map) {
            return self.push_out_along_floor(map, before);
        }
        Report2::of(report, &self.grid)
    }

    /// The middle of its lower edge, or seen from above of its box.
    #[inline]
    pub fn feet(&self) -> [f32; 2] {
        self.grid.point_to_pixels(self.body.feet())
    }

    /// The middle of its box.
    #[inline]
    pub fn center(&self) -> [f32; 2] {
        let [low, high] = self.body.bounds();
        self.grid.point_to_pixels(each(|i| low[i].midpoint(high[i])))
    }

    /// The corners of its box with the least and the greatest X and Y.
    #[inline]
    pub fn bounds(&self) -> [[f32; 2]; 2] {
        self.grid.box_to_pixels(self.body.bounds())
    }

    /// In pixels a second. While it stands on a moving platform, this is measured from that.
    #[inline]
    pub fn velocity(&self) -> [f32; 2] {
        self.grid.vector_to_pixels(self.body.velocity())
    }

    /// The tiles and platforms that it touches now, whether it pushes against them or not.
    pub fn contacts(&self, map: &TileMap) -> Contacts2 {
        Contacts2::of(&self.body.contacts(&map.storage()), &self.grid)
    }

    /// Whether its last move ended on the ground.
    #[inline]
    pub fn on_ground(&self) -> bool {
        self.body.on_ground()
    }

    /// Whether it was in water in its last tick.
    #[inline]
    pub fn is_swimming(&self) -> bool {
        self.body.is_swimming()
    }

    /// Whether it hung on a ladder in its last tick.
    #[inline]
    pub fn is_climbing(&self) -> bool {
        self.body.is_climbing()
    }

    /// Whether it is crouching, by choice or for lack of room to stand up.
    #[inline]
    pub fn is_crouching(&self) -> bool {
        self.body.is_crouching()
    }

    /// Whether a wall slowed its fall in its last tick.
    #[inline]
    pub fn is_wall_sliding(&self) -> bool {
        self.body.is_wall_sliding()
    }

    /// How many more times it can jump in the air.
    #[inline]
    pub fn air_jumps_left(&self) -> u32 {
        self.body.air_jumps_left()
    }

    /// Replaces its velocity, as a dash does.
    ///
    /// # Errors
    /// A part is NaN or beyond 10,000 tiles a second.
    pub fn set_velocity(&mut self, velocity: [f32; 2]) -> Result<(), TileError> {
        let velocity = self.grid.velocity_to_blocks("a body's velocity", velocity)?;
        self.body.set_velocity(velocity).map_err(TileError::unscaled)
    }

    /// Adds to its velocity, as a blow does. It regains control at its acceleration.
    ///
    /// # Errors
    /// A part of the sum is NaN or beyond 10,000 tiles a second.
    pub fn knock_back(&mut self, velocity: [f32; 2]) -> Result<(), TileError> {
        let velocity = self.grid.velocity_to_blocks("a knock-back", velocity)?;
        self.body.knock_back(velocity).map_err(|error| TileError::scaled(error, self.grid.width()))
    }

    /// Replaces its velocity as a spring or a pogo does. It gets its air jumps back, and keeps its level speed unless the
    /// stick is pushed against that. Letting go of jump cuts the rise short.
    ///
    /// # Errors
    /// A part is NaN or beyond 10,000 tiles a second.
    pub fn launch(&mut self, velocity: [f32; 2]) -> Result<(), TileError> {
        let velocity = self.grid.velocity_to_blocks("a launch", velocity)?;
        self.body.launch(velocity).map_err(TileError::unscaled)
    }

    /// Tells it that jump has come up since its last tick, so that a held button in its next is a new press. Call it when
    /// a player lets go and presses again between two ticks, as in a hit stop.
    pub fn release_jump(&mut self) {
        self.body.release_jump();
    }

    /// Puts it somewhere else, at rest. If that is inside a tile, its next tick pushes it out.
    ///
    /// # Errors
    /// The place is NaN, or more than 2²⁴ tiles from the origin.
    pub fn teleport(&mut self, feet: [f32; 2]) -> Result<(), TileError> {
        self.body.teleport(self.grid.feet_to_blocks("a body's position", feet)?).map_err(TileError::unscaled)
    }

    /// Sets its mass in a [`Crowd2`](super::Crowd2), where the lighter gives way more. It is 1 by default.
    ///
    /// # Errors
    /// It must be from 10⁻⁶ to 10⁶.
    pub fn set_mass(&mut self, mass: f32) -> Result<(), TileError> {
        self.body.set_mass(mass).map_err(TileError::unscaled)
    }

    /// Its mass in a crowd.
    #[inline]
    pub fn mass(&self) -> f32 {
        self.body.mass()
    }

    /// Sets whether the others in a crowd can neither push it nor walk through it.
    pub fn set_immovable(&mut self, is_immovable: bool) {
        self.body.set_immovable(is_immovable);
    }

    /// Whether the others in a crowd can neither push it nor walk through it.
    #[inline]
    pub fn is_immovable(&self) -> bool {
        self.body.is_immovable()
    }
}
