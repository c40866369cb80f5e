//! A body's size, speeds and feel, in pixels.

use super::{TileError, TileGrid};
use crate::body::Movement;
use crate::nav::navigator::CHASE_RANGE;
use crate::nav::{Costs, Moves, Profile, Tactics};
use crate::voxel::{VoxelError, Walker};

/// In tiles. It takes the steps of a steep slope, and leaves half a tile to a jump.
const STEP_HEIGHT: f64 = 0.25;
/// The deepest drop of a path, in tiles: about a screen.
const DROP: u32 = 16;
/// How tall a body is that is seen from above, in blocks. It only has to stay within the layer of the tiles.
const UNSEEN_HEIGHT: f64 = 0.75;
/// The greatest gravity, in tiles a second squared.
const MOST_GRAVITY: f64 = 10_000.0;

/// A kind of body on a tile map: its size, how it moves, and how it finds its way. Lengths are in pixels, and times in
/// seconds. Each setter refuses a NaN, or a value outside its range, with an error that names it.
///
/// The settings and their ranges are those of [`Movement`] and [`Tactics`], with a tile for a block. But a jump takes a
/// press, a ladder is grabbed on purpose, and paths leap and pass through one-way platforms.
///
/// ```
/// use tegotae::tiles::{Profile2, TileGrid, View};
///
/// let grid = TileGrid::new([16.0, 16.0], View::Side)?;
/// let hero = Profile2::new(grid, [10.0, 24.0])?.with_speed(120.0)?.with_jump(50.0, 0.5)?.with_jump_cut(0.5)?;
/// assert_eq!((hero.gravity(), hero.jump_speed()), (400.0, 200.0));
/// # Ok::<(), tegotae::tiles::TileError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Profile2 {
    pub(super) grid: TileGrid,
    pub(super) profile: Profile,
    pub(super) tactics: Tactics,
    pub(super) chase_range: u32,
}

/// Declares settings of a `Movement` that are numbers. Each names the length of its unit in pixels.
macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident, $setter:ident, $unit:expr;)*) => {$(
        $(#[$doc])*
        pub fn $setter(self, $name: f32) -> Result<Profile2, TileError> {
            let unit: f64 = $unit(&self.grid);
            let movement = self.profile.movement().$setter(as_written($name) / unit);
            Ok(self.with_movement(movement.map_err(|error| TileError::scaled(error, unit))?))
        }

        #[doc = concat!("See [`", stringify!($setter), "`](Self::", stringify!($setter), ").")]
        pub fn $name(&self) -> f32 {
            (self.profile.movement().$name() * $unit(&self.grid)) as f32
        }
    )*};
}

/// The unit of a time or a share.
fn one(_: &TileGrid) -> f64 {
    1.0
}

/// The nearest `f64` with six decimals, if that is the same `f32`. So 0.1 is the 0.1 of a `Movement`, and a limit such
/// as 0.9 can be reached.
fn as_written(value: f32) -> f64 {
    let rounded = (f64::from(value) * 1e6 + 0.5).floor() / 1e6;
    if rounded as f32 == value { rounded } else { value.into() }
}

impl Profile2 {
    /// For a body of this width and height. It runs 5 tiles a second, and jumps 1.25 tiles in a quarter of a second.
    ///
    /// # Errors
    /// Each side must be from 1/64 to 64 tiles. Seen from above, the box must have the proportions of a tile.
    pub fn new(grid: TileGrid, [width, height]: [f32; 2]) -> Result<Profile2, TileError> {
        let in_tiles = |name, pixels, tile: f32| {
            TileError::check(name, pixels, tile / 64.0..=tile * 64.0).map(|pixels| pixels / f64::from(tile))
        };
        let wide = in_tiles("a body's width", width, grid.tile_size()[0])?;
        let high = in_tiles("a body's height", height, grid.tile_size()[1])?;
        let (walker, moves) = if grid.is_side() {
            let walker = Walker::default().with_keep_to_plane(true).with_size(wide, high);
            (
                walker.and_then(|it| it.with_step_height(STEP_HEIGHT)?.with_drop(DROP)),
                Moves::LEAP | Moves::THROUGH,
            )
        } else if (wide - high).abs() <= wide / 1024.0 {
            let walker = Walker::default().with_size(wide, UNSEEN_HEIGHT);
            (walker.and_then(|it| it.with_step_height(0.0)?.with_jump(0)?.with_drop(0)), Moves::STRAIGHT)
        } else {
            let why = "seen from above, a body's box must have the proportions of a tile";
            return Err(TileError::Unsupported { why });
        };
        let movement = Movement::default().with_auto_jump(false).with_auto_grab(false);
        let mut profile = Profile::new(walker.map_err(TileError::unscaled)?).with_movement(movement);
        profile.keeps_to_floor = !grid.is_side();
        let unrestricted = Profile2 { grid, profile, tactics: Tactics::default(), chase_range: CHASE_RANGE };
        Ok(unrestricted.with_moves(Moves::ALL | Moves::LINK | moves))
    }

    /// The grid of the maps that it is for.
    pub fn grid(&self) -> TileGrid {
        self.grid
    }

    /// Its width and height.
    pub fn size(&self) -> [f32; 2] {
        let walker = self.profile.walker();
        let high = if self.grid.is_side() { walker.height() } else { walker.width() };
        [(walker.width() * self.grid.width()) as f32, (high * self.grid.height()) as f32]
    }

    /// Sets how high a full jump goes, and how long it takes to get there. That gives the gravity, also for a height of
    /// 0, where it stays as it was. Paths take ledges up to 1/32 of a tile lower.
    ///
    /// # Errors
    /// It is seen from above, the height is beyond 255 tiles, or the time is above 60 or so short that gravity would be
    /// beyond 10,000 tiles a second squared.
    pub fn with_jump(self, height: f32, time_to_apex: f32) -> Result<Profile2, TileError> {
        let jumper = self.with_walker(|walker, tile| walker.with_jump_height(f64::from(height) / tile))?;
        // A fall of h takes t = √(2·h / g).
        let twice_height = 2.0 * jumper.profile.walker().jump_height();
        let shortest = (twice_height / MOST_GRAVITY).sqrt() as f32;
        TileError::check("the time to the apex", time_to_apex, shortest..=60.0)?;
        if twice_height == 0.0 {
            return Ok(jumper);
        }
        let seconds = as_written(time_to_apex);
        let gravity = (twice_height / (seconds * seconds)).clamp(0.0, MOST_GRAVITY);
        Ok(jumper.with_movement(self.profile.movement().with_gravity(gravity).map_err(TileError::unscaled)?))
    }

    /// How high a full jump goes.
    pub fn jump_height(&self) -> f32 {
        (self.profile.walker().jump_height() * self.grid.height()) as f32
    }

    /// How long a full jump takes to its highest point. It is 0 for a body that can't jump.
    pub fn time_to_apex(&self) -> f32 {
        let (height, gravity) = (self.profile.walker().jump_height(), self.profile.movement().gravity());
        if gravity > 0.0 { (2.0 * height / gravity).sqrt() as f32 } else { 0.0 }
    }

    /// How fast a jump leaves the ground. A [`launch`](super::Body2::launch) at this speed goes as high.
    pub fn jump_speed(&self) -> f32 {
        let squared = 2.0 * self.profile.movement().gravity() * self.profile.walker().jump_height();
        (squared.sqrt() * self.grid.height()) as f32
    }

    /// How fast a fall gains speed.
    pub fn gravity(&self) -> f32 {
        (self.profile.movement().gravity() * self.grid.height()) as f32
    }

    /// Sets the highest rise that it walks up without a jump; a quarter tile by default.
    ///
    /// # Errors
    /// It is seen from above, or the height is beyond 16 tiles.
    pub fn with_step_height(self, height: f32) -> Result<Profile2, TileError> {
        self.with_walker(|walker, tile| walker.with_step_height(f64::from(height) / tile))
    }

    /// See [`with_step_height`](Self::with_step_height).
    pub fn step_height(&self) -> f32 {
        (self.profile.walker().step_height() * self.grid.height()) as f32
    }

    /// Sets the deepest drop that its paths take, which is rounded down to whole tiles; 16 tiles by default.
    ///
    /// # Errors
    /// It is seen from above, or the depth is beyond 255 tiles.
    pub fn with_drop(self, depth: f32) -> Result<Profile2, TileError> {
        self.with_walker(|walker, tile| {
            walker.with_drop(VoxelError::check("drop", f64::from(depth) / tile, 0.0..=255.0)? as u32)
        })
    }

    /// See [`with_drop`](Self::with_drop).
    pub fn drop(&self) -> f32 {
        (f64::from(self.profile.walker().drop()) * self.grid.height()) as f32
    }

    numbers! {
        /// Sets the running speed.
        speed, with_speed, TileGrid::width;
        /// Sets the speed while sprint is held; 7.5 tiles a second by default.
        sprint_speed, with_sprint_speed, TileGrid::width;
        /// Sets the speed while crouching; 1.5 tiles a second by default.
        crouch_speed, with_crouch_speed, TileGrid::width;
        /// Sets the speed on a ladder; 3 tiles a second by default.
        climb_speed, with_climb_speed, TileGrid::height;
        /// Sets the speed in water; 3 tiles a second by default.
        swim_speed, with_swim_speed, TileGrid::width;
        /// Sets how fast it sinks with hands off, as a share of the swimming speed; 0.2 by default.
        sinking, with_sinking, one;
        /// Sets the speed that gravity does not take it past; 80 tiles a second by default.
        fall_speed, with_fall_speed, TileGrid::height;
        /// Sets how fast it speeds up, turns and stops; 80 tiles a second squared by default.
        acceleration, with_acceleration, TileGrid::width;
        /// Sets the same for when it is in the air; 40 tiles a second squared by default.
        air_acceleration, with_air_acceleration, TileGrid::width;
        /// Sets the share of its height that is left when it crouches; 0.8 by default.
        crouch_height, with_crouch_height, one;
        /// Sets how long after walking off a ledge it can still jump; 0.1 by default.
        coyote_time, with_coyote_time, one;
        /// Sets how long before landing a press of jump still counts; 0.1 by default.
        jump_buffer, with_jump_buffer, one;
        /// Sets the share of its upward speed that it loses when jump is let go early; 0 by default.
        jump_cut, with_jump_cut, one;
        /// Sets how far it is nudged around a corner that it only clips; 0.15 tiles by default.
        corner_correction, with_corner_correction, TileGrid::width;
        /// Sets how high an air jump goes, as a share of a jump from the ground; 1 by default.
        air_jump_height, with_air_jump_height, one;
        /// Lets it jump off walls, and sets the speed at which it leaves them. At 0, the default, it can't.
        wall_jump_speed, with_wall_jump_speed, TileGrid::width;
        /// Sets how long after a wall jump the stick has no effect; 0.15 by default.
        wall_jump_time, with_wall_jump_time, one;
        /// Sets the share of its air acceleration that brakes it while it has let go; 1 by default.
        stunned_air_control, with_stunned_air_control, one;
    }

    /// Sets how many more times it can jump before it lands, up to 255: 1 is a double jump.
    pub fn with_air_jumps(self, count: u32) -> Result<Profile2, TileError> {
        Ok(self.with_movement(self.profile.movement().with_air_jumps(count).map_err(TileError::unscaled)?))
    }

    /// See [`with_air_jumps`](Self::with_air_jumps).
    pub fn air_jumps(&self) -> u32 {
        self.profile.movement().air_jumps()
    }

    /// Sets how fast it slides down a wall that it pushes against. With `None`, the default, it falls past walls.
    pub fn with_wall_slide_speed(self, speed: impl Into<Option<f32>>) -> Result<Profile2, TileError> {
        let tile = self.grid.height();
        let speed = speed.into().map(|speed| f64::from(speed) / tile);
        let movement = self.profile.movement().with_wall_slide_speed(speed);
        Ok(self.with_movement(movement.map_err(|error| TileError::scaled(error, tile))?))
    }

    /// See [`with_wall_slide_speed`](Self::with_wall_slide_speed).
    pub fn wall_slide_speed(&self) -> Option<f32> {
        self.profile.movement().wall_slide_speed().map(|speed| (speed * self.grid.height()) as f32)
    }

    /// Sets whether it jumps again on landing while jump is held. By default each jump takes a press.
    pub fn with_auto_jump(self, auto_jump: bool) -> Profile2 {
        self.with_movement(self.profile.movement().with_auto_jump(auto_jump))
    }

    /// See [`with_auto_jump`](Self::with_auto_jump).
    pub fn auto_jump(&self) -> bool {
        self.profile.movement().auto_jump()
    }

    /// Sets whether it takes hold of every ladder that it touches. By default it grabs one with the stick up or down.
    pub fn with_auto_grab(self, auto_grab: bool) -> Profile2 {
        self.with_movement(self.profile.movement().with_auto_grab(auto_grab))
    }

    /// See [`with_auto_grab`](Self::with_auto_grab).
    pub fn auto_grab(&self) -> bool {
        self.profile.movement().auto_grab()
    }

    /// Sets the moves that its paths may use. With [`Moves::FLY`], a body that is seen from the side flies.
    pub fn with_moves(self, moves: Moves) -> Profile2 {
        // A tile map has no doors. Seen from above, a body stays on the floor.
        let on_the_floor = Moves::WALK | Moves::DIAGONAL | Moves::SWIM | Moves::LINK | Moves::STRAIGHT;
        let barred = if self.grid.is_side() { Moves::DOOR } else { moves - on_the_floor };
        Profile2 { profile: self.profile.with_moves(moves - barred), ..self }
    }

    /// The moves that its paths may use.
    pub fn moves(&self) -> Moves {
        self.profile.moves()
    }

    /// Sets what the moves of its paths cost.
    pub fn with_costs(self, costs: Costs) -> Profile2 {
        Profile2 { profile: self.profile.with_costs(costs), ..self }
    }

    /// What the moves of its paths cost.
    pub fn costs(&self) -> &Costs {
        self.profile.costs()
    }

    /// Sets the greatest path cost from which it finds one that it chases. It is 600 by default, or 60 level tiles.
    pub fn with_chase_range(self, chase_range: u32) -> Profile2 {
        Profile2 { chase_range, ..self }
    }

    /// See [`with_chase_range`](Self::with_chase_range).
    pub fn chase_range(&self) -> u32 {
        self.chase_range
    }

    /// Makes a chaser stop once it is this near and sees its target. By default it comes until the two touch.
    pub fn with_stop_distance(self, distance: f32) -> Result<Profile2, TileError> {
        self.with_tactics(|tactics, tile| tactics.with_stop_distance(f64::from(distance) / tile))
    }

    /// See [`with_stop_distance`](Self::with_stop_distance).
    pub fn stop_distance(&self) -> f32 {
        (self.tactics.stop_distance() * self.grid.width()) as f32
    }

    /// Makes a chaser back away from a target that it sees nearer than this.
    pub fn with_retreat_distance(self, distance: f32) -> Result<Profile2, TileError> {
        self.with_tactics(|tactics, tile| tactics.with_retreat_distance(f64::from(distance) / tile))
    }

    /// See [`with_retreat_distance`](Self::with_retreat_distance).
    pub fn retreat_distance(&self) -> f32 {
        (self.tactics.retreat_distance() * self.grid.width()) as f32
    }

    /// Sets whether chasers that are seen from above spread out evenly around their target.
    pub fn with_surround(self, surrounds: bool) -> Profile2 {
        Profile2 { tactics: self.tactics.with_surround(surrounds), ..self }
    }

    /// See [`with_surround`](Self::with_surround).
    pub fn surrounds(&self) -> bool {
        self.tactics.surrounds()
    }

    fn with_movement(self, movement: Movement) -> Profile2 {
        Profile2 { profile: self.profile.with_movement(movement), ..self }
    }

    /// Changes a height of its walker. `change` is given the height of a tile.
    fn with_walker(
        self,
        change: impl FnOnce(Walker, f64) -> Result<Walker, VoxelError>,
    ) -> Result<Profile2, TileError> {
        if !self.grid.is_side() {
            return Err(TileError::Unsupported {
                why: "a body that is seen from above has no jump, step or drop",
            });
        }
        let (old, tile) = (self.profile, self.grid.height());
        let walker = change(*old.walker(), tile).map_err(|error| TileError::scaled(error, tile))?;
        let profile = Profile::new(walker).with_movement(*old.movement()).with_moves(old.moves());
        Ok(Profile2 { profile: profile.with_costs(*old.costs()), ..self })
    }

    /// Changes a distance of its tactics. `change` is given the width of a tile.
    fn with_tactics(
        self,
        change: impl FnOnce(Tactics, f64) -> Result<Tactics, VoxelError>,
    ) -> Result<Profile2, TileError> {
        let tile = self.grid.width();
        let tactics = change(self.tactics, tile).map_err(|error| TileError::scaled(error, tile))?;
        Ok(Profile2 { tactics, ..self })
    }
}
