//! A box that moves through tiles.

use tegotae::tiles::{Body2, Controls2, Profile2, Report2, TileGrid, TileMap};

use super::map::TgSurface2;
use crate::prelude::*;
use crate::world::body::*;

/// What a body on a tile map is told to do. Zeros are hands off.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgControls2 {
    /// Length 1 is full speed. Seen from the side, Y counts only at a ladder, in water and in flight.
    pub direction: TgVec2,
    pub buttons: TgButtons,
}

handle! {
    /// An upright box that moves through tiles, and never enters one.
    TgBody2 => Body2, copyable
}

/// Where a body on a tile map is, and what it is doing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgBodyState2 {
    /// The middle of its lower edge, or seen from above its middle.
    pub feet: TgVec2,
    pub center: TgVec2,
    pub velocity: TgVec2,
    /// The corners of its box.
    pub min: TgVec2,
    pub max: TgVec2,
    pub on_ground: TgBool,
    pub swimming: TgBool,
    pub climbing: TgBool,
    pub crouching: TgBool,
    pub wall_sliding: TgBool,
    pub air_jumps_left: u32,
    pub immovable: TgBool,
    pub mass: f32,
}

/// What happened to a body on a tile map in one move.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgReport2 {
    /// The moving platform that it stands on, or zero.
    pub standing_on: TgSolidId,
    /// The one that it walks against, such as a crate for the game to shift.
    pub pushing: TgSolidId,
    /// The one that has squeezed it. Only a carry reports this.
    pub crushed_by: TgSolidId,
    /// The normal of a wall that it met, or zeros.
    pub wall: TgPoint,
    /// The height that it fell, if it `landed`.
    pub height: f32,
    pub landed: TgBool,
    pub jumped: TgBool,
    /// It came down on a tile that bounces. That is no landing.
    pub bounced: TgBool,
    pub ceiling: TgBool,
    pub harmed: TgBool,
    /// It was inside something solid, and has been moved out.
    pub pushed_out: TgBool,
    pub out_of_map: TgBool,
}

/// What a body on a tile map touches on each of its sides.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgContacts2 {
    pub floor: TgSurface2,
    pub ceiling: TgSurface2,
    pub left: TgSurface2,
    pub right: TgSurface2,
}
grows!(TgBodyState2, TgReport2, TgContacts2);

impl FromC<TgControls2> for Controls2 {
    #[inline]
    fn from_c(controls: TgControls2, _: &str) -> Outcome<Self> {
        let held = held_of(controls.buttons, TG_BUTTONS_GRAB - 1)?;
        Ok(Controls2::toward(controls.direction.into())
            .with_jump(held(TG_BUTTONS_JUMP))
            .with_crouch(held(TG_BUTTONS_CROUCH))
            .with_sprint(held(TG_BUTTONS_SPRINT))
            .with_let_go(held(TG_BUTTONS_LET_GO))
            .with_drop_through(held(TG_BUTTONS_DROP_THROUGH)))
    }
}

impl ToC<TgControls2> for Controls2 {
    #[inline]
    fn to_c(self) -> TgControls2 {
        TgControls2 {
            direction: self.direction.to_c(),
            buttons: flag(self.jump, TG_BUTTONS_JUMP)
                | flag(self.crouch, TG_BUTTONS_CROUCH)
                | flag(self.sprint, TG_BUTTONS_SPRINT)
                | flag(self.let_go, TG_BUTTONS_LET_GO)
                | flag(self.drop_through, TG_BUTTONS_DROP_THROUGH),
        }
    }
}

impl ToC<TgBodyState2> for &Body2 {
    #[inline]
    fn to_c(self) -> TgBodyState2 {
        let [min, max] = self.bounds().map(ToC::to_c);
        TgBodyState2 {
            feet: self.feet().to_c(),
            center: self.center().to_c(),
            velocity: self.velocity().to_c(),
            min,
            max,
            on_ground: self.on_ground().into(),
            swimming: self.is_swimming().into(),
            climbing: self.is_climbing().into(),
            crouching: self.is_crouching().into(),
            wall_sliding: self.is_wall_sliding().into(),
            air_jumps_left: self.air_jumps_left(),
            immovable: self.is_immovable().into(),
            mass: self.mass(),
        }
    }
}

impl ToC<TgReport2> for Report2 {
    #[inline]
    fn to_c(self) -> TgReport2 {
        TgReport2 {
            standing_on: self.standing_on.to_c(),
            pushing: self.pushing.to_c(),
            crushed_by: self.crushed_by.to_c(),
            wall: self.wall.unwrap_or_default().map(i32::from).to_c(),
            height: self.landed.unwrap_or_default(),
            landed: self.landed.is_some().into(),
            jumped: self.jumped.into(),
            bounced: self.bounced.into(),
            ceiling: self.ceiling.into(),
            harmed: self.harmed.into(),
            pushed_out: self.pushed_out.into(),
            out_of_map: self.out_of_map.into(),
        }
    }
}

/// Creates a body at rest.
pub fn tg_body2_create(profile: &Profile2, feet: [f32; 2]) -> Outcome<Body2> {
    Ok(Body2::new(profile, feet)?)
}

/// Gives it another size and movement.
pub fn tg_body2_set_profile(body: &mut Body2, profile: &Profile2) -> Outcome {
    Ok(body.set_profile(profile)?)
}

/// Moves it on by some game time, of which at most a second counts.
pub fn tg_body2_tick(
    body: &mut Body2,
    map: &TileMap,
    controls: Controls2,
    seconds: Duration,
) -> Outcome<Ignorable<Report2>> {
    Ok(body.tick(map, controls, seconds))
}

/// `tg_body2_tick` for each body with its controls, or for none if one is refused. `out` gets a report for each.
pub fn tg_tile_map_tick_bodies(
    map: &TileMap,
    bodies: &[TgBody2],
    controls: &[TgControls2],
    seconds: Duration,
    out: Room<TgReport2>,
) -> Outcome {
    in_step(bodies, controls, "`bodies` and `controls`")?;
    out.check(bodies.len())?;
    check_each::<_, Controls2>(controls, "controls")?;
    for (index, (mut body, &controls)) in write_all(bodies, "bodies")?.into_iter().zip(controls).enumerate() {
        out.put(index, body.tick(map, controls.checked("controls")?, seconds));
    }
    Ok(())
}

/// Moves it by an offset, for a game that works out speeds and gravity itself.
pub fn tg_body2_move_by(body: &mut Body2, map: &TileMap, offset: [f32; 2]) -> Outcome<Ignorable<Report2>> {
    Ok(body.move_by(map, offset)?)
}

/// Gives where it is, and what it is doing.
pub fn tg_body2_state(body: &Body2) -> Outcome<TgBodyState2> {
    Ok(body.to_c())
}

/// Lists the state of each body.
pub fn tg_body2_states(bodies: &[TgBody2], out: List<TgBodyState2>) -> Outcome {
    out.put_each(bodies, "bodies", |body| Ok((&*body.read()?).to_c()))
}

/// Gives where to draw the middle of a sprite's feet. On a slope that is lower than its box.
pub fn tg_body2_sprite_feet(body: &Body2, map: &TileMap) -> Outcome<[f32; 2]> {
    Ok(body.sprite_feet(map))
}

/// Gives the tiles and platforms that it touches now.
pub fn tg_body2_contacts(body: &Body2, map: &TileMap) -> Outcome<TgContacts2> {
    let it = body.contacts(map);
    Ok(TgContacts2 {
        floor: it.floor.to_c(),
        ceiling: it.ceiling.to_c(),
        left: it.left.to_c(),
        right: it.right.to_c(),
    })
}

/// Replaces its velocity, as a dash does.
pub fn tg_body2_set_velocity(body: &mut Body2, velocity: [f32; 2]) -> Outcome {
    Ok(body.set_velocity(velocity)?)
}

/// Adds to its velocity, as a blow does.
pub fn tg_body2_knock_back(body: &mut Body2, velocity: [f32; 2]) -> Outcome {
    Ok(body.knock_back(velocity)?)
}

/// Replaces its velocity as if it had jumped by itself, as a spring does. It gets its air jumps back.
pub fn tg_body2_launch(body: &mut Body2, velocity: [f32; 2]) -> Outcome {
    Ok(body.launch(velocity)?)
}

/// Tells it that jump has come up since its last tick, so that a held button in its next is a new press.
pub fn tg_body2_release_jump(body: &mut Body2) -> Outcome {
    body.release_jump();
    Ok(())
}

/// Puts it somewhere else, at rest.
pub fn tg_body2_teleport(body: &mut Body2, feet: [f32; 2]) -> Outcome {
    Ok(body.teleport(feet)?)
}

/// Sets its mass in a crowd, where the lighter gives way more. It is 1 by default.
pub fn tg_body2_set_mass(body: &mut Body2, mass: f32) -> Outcome {
    Ok(body.set_mass(mass)?)
}

/// Sets whether the others in a crowd can neither push it nor walk through it.
pub fn tg_body2_set_immovable(body: &mut Body2, immovable: bool) -> Outcome {
    body.set_immovable(immovable);
    Ok(())
}

/// Lists all of it but its grid as bytes that every later release reads.
pub fn tg_body2_to_bytes(body: &Body2, out: List<u8>) -> Outcome {
    out.copy(&body.to_bytes())
}

/// Creates a body from such bytes.
pub fn tg_body2_from_bytes(grid: TileGrid, bytes: &[u8]) -> Outcome<Body2> {
    Ok(Body2::from_bytes(grid, bytes)?)
}
