//! One struct for a walker's size, its movement and the costs of its paths.

use tegotae::body::Movement;
use tegotae::nav::{Costs, Moves};
use tegotae::voxel::Walker;

use crate::prelude::*;

/// The moves that paths may use: `TG_MOVES_` flags.
pub type TgMoves = u32;
/// To a side neighbour on the level.
pub const TG_MOVES_WALK: TgMoves = 1;
/// To a corner neighbour.
pub const TG_MOVES_DIAGONAL: TgMoves = 2;
/// Up or down slabs, stairs and slopes.
pub const TG_MOVES_STEP: TgMoves = 4;
/// Onto a ledge.
pub const TG_MOVES_JUMP: TgMoves = 8;
/// Off a ledge.
pub const TG_MOVES_DROP: TgMoves = 16;
/// Over a gap.
pub const TG_MOVES_GAP: TgMoves = 32;
/// On ladders and vines.
pub const TG_MOVES_CLIMB: TgMoves = 64;
/// Through liquids.
pub const TG_MOVES_SWIM: TgMoves = 128;
/// Through closed doors.
pub const TG_MOVES_DOOR: TgMoves = 256;
/// All of the above. Those below have to be asked for.
pub const TG_MOVES_ALL: TgMoves = 511;
const _: () = assert!(TG_MOVES_ALL == TG_MOVES_LEAP - 1);
/// Any jump that the body can make: at any angle, and with a run-up if there is room.
pub const TG_MOVES_LEAP: TgMoves = 512;
/// Up or down through a one-way platform.
pub const TG_MOVES_THROUGH: TgMoves = 1024;
/// Through the air. A body that has it flies wherever it goes.
pub const TG_MOVES_FLY: TgMoves = 2048;
/// Along a link that the game has added.
pub const TG_MOVES_LINK: TgMoves = 4096;
/// Followers take straight lines at any angle over bare floor.
pub const TG_MOVES_STRAIGHT: TgMoves = 8192;

const MOVES: [(TgMoves, Moves); 14] = [
    (TG_MOVES_WALK, Moves::WALK),
    (TG_MOVES_DIAGONAL, Moves::DIAGONAL),
    (TG_MOVES_STEP, Moves::STEP),
    (TG_MOVES_JUMP, Moves::JUMP),
    (TG_MOVES_DROP, Moves::DROP),
    (TG_MOVES_GAP, Moves::GAP),
    (TG_MOVES_CLIMB, Moves::CLIMB),
    (TG_MOVES_SWIM, Moves::SWIM),
    (TG_MOVES_DOOR, Moves::DOOR),
    (TG_MOVES_LEAP, Moves::LEAP),
    (TG_MOVES_THROUGH, Moves::THROUGH),
    (TG_MOVES_FLY, Moves::FLY),
    (TG_MOVES_LINK, Moves::LINK),
    (TG_MOVES_STRAIGHT, Moves::STRAIGHT),
];

impl FromC<TgMoves> for Moves {
    fn from_c(flags: TgMoves, name: &str) -> Outcome<Self> {
        if flags >> MOVES.len() != 0 {
            return Err(bad_value(format!("`{name}` is {flags}, which has an unknown flag")));
        }
        Ok(MOVES
            .into_iter()
            .filter(|(flag, _)| flags & flag != 0)
            .fold(Moves::NONE, |all, (_, one)| all | one))
    }
}

impl ToC<TgMoves> for Moves {
    fn to_c(self) -> TgMoves {
        MOVES.into_iter().filter(|&(_, one)| self.contains(one)).map(|(flag, _)| flag).sum()
    }
}

/// A walker's size and reach, how its body moves, and what its paths cost. Units are blocks and seconds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgProfile {
    pub size: StructSize,
    /// For games that hop from cell to cell: it jumps without room above its own head.
    pub grid: TgBool,
    pub width: f64,
    pub height: f64,
    /// The highest rise that it walks up.
    pub step_height: f64,
    /// The highest ledge that it jumps onto.
    pub jump: u32,
    /// The deepest drop that its paths take.
    pub drop: u32,
    pub speed: f64,
    pub sprint_speed: f64,
    pub crouch_speed: f64,
    pub climb_speed: f64,
    pub swim_speed: f64,
    /// The share of the swimming speed at which it sinks.
    pub sinking: f64,
    pub fall_speed: f64,
    pub acceleration: f64,
    pub air_acceleration: f64,
    pub gravity: f64,
    /// The share of its height that is left in a crouch.
    pub crouch_height: f64,
    /// How long after leaving a ledge a press still jumps.
    pub coyote_time: f64,
    /// How long before landing a press still counts.
    pub jump_buffer: f64,
    /// The share of upward speed that is lost when jump is let go early.
    pub jump_cut: f64,
    /// How far it is nudged around a corner that it clips.
    pub corner_correction: f64,
    pub moves: TgMoves,
    pub walk_cost: u32,
    pub diagonal_cost: u32,
    pub climb_cost: u32,
    pub swim_cost: u32,
    /// Added for each level up.
    pub up_cost: u32,
    /// Added for each level down.
    pub down_cost: u32,
    pub gap_cost: u32,
    pub door_cost: u32,
    pub unused: Padding,
    /// Above 0, how high its feet go in a full jump, in place of `jump`. A `jump` of 1 is a height of 1.25.
    pub jump_height: f64,
    /// How high an air jump goes, as a share of a jump from the ground.
    pub air_jump_height: f64,
    /// How fast it slides down a wall that it pushes against. Below 0, as by default, it falls past walls.
    pub wall_slide_speed: f64,
    /// Above 0, it can jump off walls, and leaves them at this speed.
    pub wall_jump_speed: f64,
    /// How long after a wall jump the stick has no effect.
    pub wall_jump_time: f64,
    /// The share of its air acceleration that brakes it while it has let go.
    pub stunned_air_control: f64,
    /// How many more times it can jump before it lands: 1 is a double jump.
    pub air_jumps: u32,
    /// It jumps again on landing while jump is held.
    pub auto_jump: TgBool,
    /// It takes hold of every ladder that it touches.
    pub auto_grab: TgBool,
    /// It is steered along all three axes, and hovers with hands off. `TG_MOVES_FLY` implies this.
    pub flying: TgBool,
    /// It swims as a fish does.
    pub free_swimming: TgBool,
    /// It keeps to the plane of X and Y, for a game seen from the side.
    pub keep_to_plane: TgBool,
    /// Added for a way through a one-way platform.
    pub through_cost: u32,
    pub unused2: Padding,
}
settings!(TgProfile);

impl Default for TgProfile {
    fn default() -> Self {
        Profile::default().to_c()
    }
}

impl ToC<TgProfile> for Profile {
    fn to_c(self) -> TgProfile {
        let (walker, movement, costs) = (self.walker(), self.movement(), self.costs());
        let jumps_whole_blocks = walker.with_jump(walker.jump()).is_ok_and(|whole| whole == *walker);
        TgProfile {
            size: 0,
            grid: 0,
            width: walker.width(),
            height: walker.height(),
            step_height: walker.step_height(),
            jump: walker.jump(),
            drop: Walker::drop(walker),
            speed: movement.speed(),
            sprint_speed: movement.sprint_speed(),
            crouch_speed: movement.crouch_speed(),
            climb_speed: movement.climb_speed(),
            swim_speed: movement.swim_speed(),
            sinking: movement.sinking(),
            fall_speed: movement.fall_speed(),
            acceleration: movement.acceleration(),
            air_acceleration: movement.air_acceleration(),
            gravity: movement.gravity(),
            crouch_height: movement.crouch_height(),
            coyote_time: movement.coyote_time(),
            jump_buffer: movement.jump_buffer(),
            jump_cut: movement.jump_cut(),
            corner_correction: movement.corner_correction(),
            moves: self.moves().to_c(),
            walk_cost: costs.walk(),
            diagonal_cost: costs.diagonal(),
            climb_cost: costs.climb(),
            swim_cost: costs.swim(),
            up_cost: costs.up(),
            down_cost: costs.down(),
            gap_cost: costs.gap(),
            door_cost: costs.door(),
            unused: 0,
            jump_height: if jumps_whole_blocks { 0.0 } else { walker.jump_height() },
            air_jump_height: movement.air_jump_height(),
            wall_slide_speed: movement.wall_slide_speed().unwrap_or(-1.0),
            wall_jump_speed: movement.wall_jump_speed(),
            wall_jump_time: movement.wall_jump_time(),
            stunned_air_control: movement.stunned_air_control(),
            air_jumps: movement.air_jumps(),
            auto_jump: movement.auto_jump().into(),
            auto_grab: movement.auto_grab().into(),
            flying: movement.flying().into(),
            free_swimming: movement.free_swimming().into(),
            keep_to_plane: walker.keeps_to_plane().into(),
            through_cost: costs.through(),
            unused2: 0,
        }
    }
}

impl TgProfile {
    pub(crate) fn walker(&self) -> Outcome<Walker> {
        let walker = if self.grid.checked("grid")? { Walker::GRID } else { Walker::default() }
            .with_keep_to_plane(self.keep_to_plane.checked("keep_to_plane")?)
            .with_size(self.width, self.height)?
            .with_step_height(self.step_height)?
            .with_jump(self.jump)?
            .with_drop(self.drop)?;
        Ok(if self.jump_height == 0.0 { walker } else { walker.with_jump_height(self.jump_height)? })
    }

    pub(crate) fn movement(&self) -> Outcome<Movement> {
        Ok(Movement::default()
            .with_speed(self.speed)?
            .with_sprint_speed(self.sprint_speed)?
            .with_crouch_speed(self.crouch_speed)?
            .with_climb_speed(self.climb_speed)?
            .with_swim_speed(self.swim_speed)?
            .with_sinking(self.sinking)?
            .with_fall_speed(self.fall_speed)?
            .with_acceleration(self.acceleration)?
            .with_air_acceleration(self.air_acceleration)?
            .with_gravity(self.gravity)?
            .with_crouch_height(self.crouch_height)?
            .with_coyote_time(self.coyote_time)?
            .with_jump_buffer(self.jump_buffer)?
            .with_jump_cut(self.jump_cut)?
            .with_corner_correction(self.corner_correction)?
            .with_air_jumps(self.air_jumps)?
            .with_air_jump_height(self.air_jump_height)?
            .with_wall_slide_speed(unless_negative(self.wall_slide_speed))?
            .with_wall_jump_speed(self.wall_jump_speed)?
            .with_wall_jump_time(self.wall_jump_time)?
            .with_stunned_air_control(self.stunned_air_control)?
            .with_auto_jump(self.auto_jump.checked("auto_jump")?)
            .with_auto_grab(self.auto_grab.checked("auto_grab")?)
            .with_flying(self.flying.checked::<bool>("flying")? || self.moves & TG_MOVES_FLY != 0)
            .with_free_swimming(self.free_swimming.checked("free_swimming")?))
    }
}

/// Reads the fields `…_cost`, which a `TgProfile` and a `TgProfile2` both have.
macro_rules! costs_of {
    ($profile:expr) => {
        tegotae::nav::Costs::default()
            .with_walk($profile.walk_cost)?
            .with_diagonal($profile.diagonal_cost)?
            .with_climb($profile.climb_cost)?
            .with_swim($profile.swim_cost)?
            .with_up($profile.up_cost)?
            .with_down($profile.down_cost)?
            .with_gap($profile.gap_cost)?
            .with_through($profile.through_cost)?
    };
}
pub(crate) use costs_of;

impl FromC<TgProfile> for Profile {
    fn from_c(profile: TgProfile, _: &str) -> Outcome<Self> {
        let costs: Costs = costs_of!(profile).with_door(profile.door_cost)?;
        let plain = Profile::new(profile.walker()?).with_moves(profile.moves.checked("moves")?);
        Ok(plain.with_movement(profile.movement()?).with_costs(costs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_profile_comes_back_from_c_as_it_was() {
        let walker = Walker::default().with_keep_to_plane(true).with_jump_height(2.6).unwrap();
        let movement = Movement::default().with_air_jumps(2).unwrap().with_wall_slide_speed(0.0).unwrap();
        let jumper = Profile::new(walker).with_movement(movement).with_moves(Moves::ALL | Moves::LEAP);
        for profile in [Profile::default(), jumper, Profile::default().with_moves(Moves::FLY | Moves::LINK)] {
            assert_eq!(ToC::<TgProfile>::to_c(profile).checked::<Profile>("profile").unwrap(), profile);
        }
    }
}
