//! A kind of body on a tile map.

use tegotae::tiles::{Profile2, TileMap};

use super::map::TgTileGrid;
use crate::prelude::*;
use crate::world::profile::{TgMoves, costs_of};

/// A body's size, how it moves, and how it finds its way. Units are pixels and seconds. Its defaults depend on the grid,
/// so start from `tg_tile_map_profile`. A body that is seen from above has no jump, step or drop.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgProfile2 {
    pub size: StructSize,
    pub grid: TgTileGrid,
    pub body_size: TgVec2,
    /// How high a full jump goes, and how long it takes to get there. Those give the gravity.
    pub jump_height: f32,
    pub time_to_apex: f32,
    /// The highest rise that it walks up.
    pub step_height: f32,
    /// The deepest drop that its paths take.
    pub drop: f32,
    pub speed: f32,
    pub sprint_speed: f32,
    pub crouch_speed: f32,
    pub climb_speed: f32,
    pub swim_speed: f32,
    /// The share of the swimming speed at which it sinks.
    pub sinking: f32,
    pub fall_speed: f32,
    pub acceleration: f32,
    pub air_acceleration: f32,
    /// The share of its height that is left in a crouch.
    pub crouch_height: f32,
    /// How long after leaving a ledge a press still jumps.
    pub coyote_time: f32,
    /// How long before landing a press still counts.
    pub jump_buffer: f32,
    /// The share of upward speed that is lost when jump is let go early.
    pub jump_cut: f32,
    /// How far it is nudged around a corner that it clips.
    pub corner_correction: f32,
    /// How high an air jump goes, as a share of a jump from the ground.
    pub air_jump_height: f32,
    /// Above 0, it can jump off walls, and leaves them at this speed.
    pub wall_jump_speed: f32,
    /// How long after a wall jump the stick has no effect.
    pub wall_jump_time: f32,
    /// The share of its air acceleration that brakes it while it has let go.
    pub stunned_air_control: f32,
    /// A chaser stops once it is this near and sees its target. With 0 it comes until the two touch.
    pub stop_distance: f32,
    /// A chaser backs away from a target that it sees nearer than this.
    pub retreat_distance: f32,
    /// How fast it slides down a wall that it pushes against. Below 0, as by default, it falls past walls.
    pub wall_slide_speed: f32,
    /// How many more times it can jump before it lands: 1 is a double jump.
    pub air_jumps: u32,
    /// It jumps again on landing while jump is held.
    pub auto_jump: TgBool,
    /// It takes hold of every ladder that it touches.
    pub auto_grab: TgBool,
    /// Chasers that are seen from above spread out evenly around their target.
    pub surround: TgBool,
    /// The greatest path cost from which it finds the one that it chases.
    pub chase_range: u32,
    pub moves: TgMoves,
    /// The costs are as in a `TgProfile`.
    pub walk_cost: u32,
    pub diagonal_cost: u32,
    pub climb_cost: u32,
    pub swim_cost: u32,
    pub up_cost: u32,
    pub down_cost: u32,
    pub gap_cost: u32,
    pub through_cost: u32,
}
settings!(TgProfile2, no_init);

impl ToC<TgProfile2> for Profile2 {
    fn to_c(self) -> TgProfile2 {
        let costs = self.costs();
        TgProfile2 {
            size: 0,
            grid: self.grid().to_c(),
            body_size: self.size().to_c(),
            jump_height: self.jump_height(),
            time_to_apex: self.time_to_apex(),
            step_height: self.step_height(),
            drop: Profile2::drop(&self),
            speed: self.speed(),
            sprint_speed: self.sprint_speed(),
            crouch_speed: self.crouch_speed(),
            climb_speed: self.climb_speed(),
            swim_speed: self.swim_speed(),
            sinking: self.sinking(),
            fall_speed: self.fall_speed(),
            acceleration: self.acceleration(),
            air_acceleration: self.air_acceleration(),
            crouch_height: self.crouch_height(),
            coyote_time: self.coyote_time(),
            jump_buffer: self.jump_buffer(),
            jump_cut: self.jump_cut(),
            corner_correction: self.corner_correction(),
            air_jump_height: self.air_jump_height(),
            wall_jump_speed: self.wall_jump_speed(),
            wall_jump_time: self.wall_jump_time(),
            stunned_air_control: self.stunned_air_control(),
            stop_distance: self.stop_distance(),
            retreat_distance: self.retreat_distance(),
            wall_slide_speed: self.wall_slide_speed().unwrap_or(-1.0),
            air_jumps: self.air_jumps(),
            auto_jump: self.auto_jump().into(),
            auto_grab: self.auto_grab().into(),
            surround: self.surrounds().into(),
            chase_range: self.chase_range(),
            moves: self.moves().to_c(),
            walk_cost: costs.walk(),
            diagonal_cost: costs.diagonal(),
            climb_cost: costs.climb(),
            swim_cost: costs.swim(),
            up_cost: costs.up(),
            down_cost: costs.down(),
            gap_cost: costs.gap(),
            through_cost: costs.through(),
        }
    }
}

impl FromC<TgProfile2> for Profile2 {
    fn from_c(given: TgProfile2, _: &str) -> Outcome<Self> {
        let mut profile = Profile2::new(given.grid.checked("grid")?, given.body_size.into())?;
        // The library keeps its defaults in tiles, and a way through pixels would round them. So a number that is still
        // its default is not set, and C gets the same bits as Rust.
        let usual: TgProfile2 = profile.to_c();
        if (given.jump_height, given.time_to_apex) != (usual.jump_height, usual.time_to_apex) {
            profile = profile.with_jump(given.jump_height, given.time_to_apex)?;
        }
        macro_rules! set_changed {
            ($($field:ident by $setter:ident,)*) => {$(
                if given.$field != usual.$field {
                    profile = profile.$setter(given.$field)?;
                }
            )*};
        }
        set_changed! {
            step_height by with_step_height,
            drop by with_drop,
            speed by with_speed,
            sprint_speed by with_sprint_speed,
            crouch_speed by with_crouch_speed,
            climb_speed by with_climb_speed,
            swim_speed by with_swim_speed,
            sinking by with_sinking,
            fall_speed by with_fall_speed,
            acceleration by with_acceleration,
            air_acceleration by with_air_acceleration,
            crouch_height by with_crouch_height,
            coyote_time by with_coyote_time,
            jump_buffer by with_jump_buffer,
            jump_cut by with_jump_cut,
            corner_correction by with_corner_correction,
            air_jump_height by with_air_jump_height,
            wall_jump_speed by with_wall_jump_speed,
            wall_jump_time by with_wall_jump_time,
            stunned_air_control by with_stunned_air_control,
            stop_distance by with_stop_distance,
            retreat_distance by with_retreat_distance,
        }
        Ok(profile
            .with_wall_slide_speed(unless_negative(given.wall_slide_speed))?
            .with_air_jumps(given.air_jumps)?
            .with_auto_jump(given.auto_jump.checked("auto_jump")?)
            .with_auto_grab(given.auto_grab.checked("auto_grab")?)
            .with_surround(given.surround.checked("surround")?)
            .with_chase_range(given.chase_range)
            .with_moves(given.moves.checked("moves")?)
            .with_costs(costs_of!(given)))
    }
}

/// Gives the default profile for a body of this width and height. It runs 5 tiles a second, and jumps 1.25 tiles.
pub fn tg_tile_map_profile(map: &TileMap, body_size: [f32; 2]) -> Outcome<Profile2> {
    Ok(Profile2::new(map.grid(), body_size)?)
}

#[cfg(test)]
mod tests {
    use tegotae::tiles::{TileGrid, View};

    use super::*;

    #[test]
    fn a_profile_comes_back_from_c_as_it_was() {
        let plain = |tile, view| Profile2::new(TileGrid::new([tile; 2], view).unwrap(), [10.0; 2]).unwrap();
        let tuned = |tile| {
            plain(tile, View::Side)
                .with_jump(50.0, 0.35)
                .unwrap()
                .with_speed(130.0)
                .unwrap()
                .with_jump_cut(0.4)
                .unwrap()
        };
        for profile in [plain(16.0, View::Side), plain(18.0, View::Top), tuned(16.0), tuned(21.0)] {
            assert_eq!(ToC::<TgProfile2>::to_c(profile).checked::<Profile2>("profile").unwrap(), profile);
        }
    }
}
