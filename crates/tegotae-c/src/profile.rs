//! One struct for a walker's size, its movement and the costs of its paths.

use tegotae::body::Movement;
use tegotae::nav::{Costs, Moves, Profile};
use tegotae::voxel::Walker;

use crate::sized::Settings;
use crate::status::{Outcome, TgStatus, bad_value, guard};
use crate::values::{TgBool, truth};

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
/// All of the above, and none that is added later.
pub const TG_MOVES_ALL: TgMoves = 511;

/// A walker's size and reach, how its body moves, and what its paths cost. Units are blocks and seconds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgProfile {
    /// Set by `tg_default_profile` or `tg_profile_init`.
    pub size: u32,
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
    /// Keeps the struct free of padding.
    pub unused: u32,
}

impl Settings for TgProfile {
    fn defaults() -> Self {
        let (walker, movement, costs) = (Walker::default(), Movement::default(), Costs::default());
        Self {
            size: 0,
            grid: 0,
            width: walker.width(),
            height: walker.height(),
            step_height: walker.step_height(),
            jump: walker.jump(),
            drop: Walker::drop(&walker),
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
            moves: TG_MOVES_ALL,
            walk_cost: costs.walk(),
            diagonal_cost: costs.diagonal(),
            climb_cost: costs.climb(),
            swim_cost: costs.swim(),
            up_cost: costs.up(),
            down_cost: costs.down(),
            gap_cost: costs.gap(),
            door_cost: costs.door(),
            unused: 0,
        }
    }
}

/// Fills in the defaults, and the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_profile_init(out: *mut TgProfile, out_size: usize) -> TgStatus {
    guard("tg_profile_init", || TgProfile::init(out, out_size))
}

impl TgProfile {
    pub(crate) fn walker(&self) -> Outcome<Walker> {
        let walker = if truth(self.grid, "grid")? { Walker::GRID } else { Walker::default() };
        Ok(walker
            .with_size(self.width, self.height)?
            .with_step_height(self.step_height)?
            .with_jump(self.jump)?
            .with_drop(self.drop)?)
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
            .with_corner_correction(self.corner_correction)?)
    }

    fn moves(&self) -> Outcome<Moves> {
        if self.moves & !TG_MOVES_ALL != 0 {
            return Err(bad_value(format!("`moves` is {}, which has an unknown flag", self.moves)));
        }
        let flags = [
            (TG_MOVES_WALK, Moves::WALK),
            (TG_MOVES_DIAGONAL, Moves::DIAGONAL),
            (TG_MOVES_STEP, Moves::STEP),
            (TG_MOVES_JUMP, Moves::JUMP),
            (TG_MOVES_DROP, Moves::DROP),
            (TG_MOVES_GAP, Moves::GAP),
            (TG_MOVES_CLIMB, Moves::CLIMB),
            (TG_MOVES_SWIM, Moves::SWIM),
            (TG_MOVES_DOOR, Moves::DOOR),
        ];
        Ok(flags
            .into_iter()
            .filter(|flag| self.moves & flag.0 != 0)
            .fold(Moves::NONE, |moves, flag| moves | flag.1))
    }

    pub(crate) fn get(&self) -> Outcome<Profile> {
        let costs = Costs::default()
            .with_walk(self.walk_cost)?
            .with_diagonal(self.diagonal_cost)?
            .with_climb(self.climb_cost)?
            .with_swim(self.swim_cost)?
            .with_up(self.up_cost)?
            .with_down(self.down_cost)?
            .with_gap(self.gap_cost)?
            .with_door(self.door_cost)?;
        Ok(Profile::new(self.walker()?)
            .with_movement(self.movement()?)
            .with_moves(self.moves()?)
            .with_costs(costs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_those_of_the_library() {
        assert_eq!(TgProfile::defaults().get().ok(), Some(Profile::default()));
    }
}
