//! A box that moves through blocks.

use tegotae::body::{Controls, Report, Surface};
use tegotae::voxel::Direction;

use super::profile::TgProfile;
use super::{Terrain, TgBlock};
use crate::prelude::*;

/// Buttons that are held: `TG_BUTTONS_` flags.
pub type TgButtons = u32;
/// Jumps; on a ladder or in a liquid, goes up.
pub const TG_BUTTONS_JUMP: TgButtons = 1;
/// Crouches; on a ladder or in a liquid, goes down.
pub const TG_BUTTONS_CROUCH: TgButtons = 2;
/// Runs faster.
pub const TG_BUTTONS_SPRINT: TgButtons = 4;
/// Lets go of ladders, as a body that is stunned or defeated should.
pub const TG_BUTTONS_LET_GO: TgButtons = 8;
/// Drops through the one-way platform that it stands on.
pub const TG_BUTTONS_DROP_THROUGH: TgButtons = 16;
/// Takes hold of any ladder that it touches. Followers hold it. A body on a tile map has no such button.
pub const TG_BUTTONS_GRAB: TgButtons = 32;

/// Checks the flags, and gives a function that says whether one is held.
#[inline]
pub(crate) fn held_of(buttons: TgButtons, known: TgButtons) -> Outcome<impl Fn(TgButtons) -> bool> {
    if buttons & !known != 0 {
        return Err(bad_value(format!("`buttons` is {buttons}, which has an unknown flag")));
    }
    Ok(move |button| buttons & button != 0)
}

pub(crate) fn flag(is_held: bool, button: TgButtons) -> TgButtons {
    if is_held { button } else { 0 }
}

/// What a body is told to do. Zeros are hands off.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgControls {
    /// Length 1 is full speed. Y counts only in flight, on a ladder or in a liquid.
    pub direction: TgVec3,
    pub buttons: TgButtons,
}

handle! {
    /// An upright box that moves through blocks, and never enters one.
    TgBody => Body, copyable
}

/// Where a body is, and what it is doing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgBodyState {
    /// The middle of its underside.
    pub feet: TgDVec3,
    pub velocity: TgDVec3,
    /// The corners of its box.
    pub min: TgDVec3,
    pub max: TgDVec3,
    pub cell: TgCell,
    pub on_ground: TgBool,
    pub swimming: TgBool,
    pub climbing: TgBool,
    pub crouching: TgBool,
    pub unused: Padding,
    pub flying: TgBool,
    pub wall_sliding: TgBool,
    pub air_jumps_left: u32,
    pub immovable: TgBool,
    pub mass: f32,
    pub unused2: Padding,
}

/// What happened to a body in one move.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgReport {
    /// The height that it fell, if it `landed`.
    pub height: f64,
    pub landed: TgBool,
    pub jumped: TgBool,
    pub ceiling: TgBool,
    /// The normal of a wall that it met, or zeros.
    pub wall: TgCell,
    pub harmed: TgBool,
    /// It was inside a block, and has been moved out.
    pub pushed_out: TgBool,
    /// It is at the edge of what is loaded.
    pub waiting: TgBool,
    pub out_of_world: TgBool,
    /// The moving solid that it stands on, or zero.
    pub standing_on: TgSolidId,
    /// The one that it walks against, such as a crate for the game to shift.
    pub pushing: TgSolidId,
    /// The one that has squeezed it. Only a carry reports this.
    pub crushed_by: TgSolidId,
    /// It came down on a block that bounces. That is no landing.
    pub bounced: TgBool,
    pub unused: Padding,
}

/// What a body touches on one side: a moving solid, or else a block.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSurface {
    pub solid: TgSolidId,
    /// If this is 0, so is all else.
    pub touches: TgBool,
    pub cell: TgCell,
    pub block: TgBlock,
    pub unused: Padding,
}

/// What a body touches on each of its sides.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgContacts {
    pub floor: TgSurface,
    pub ceiling: TgSurface,
    pub forward: TgSurface,
    pub backward: TgSurface,
    pub left: TgSurface,
    pub right: TgSurface,
}
grows!(TgBodyState, TgReport, TgContacts);

impl FromC<TgControls> for Controls {
    #[inline]
    fn from_c(controls: TgControls, _: &str) -> Outcome<Self> {
        let held = held_of(controls.buttons, 2 * TG_BUTTONS_GRAB - 1)?;
        Ok(Controls::toward(controls.direction.into())
            .with_jump(held(TG_BUTTONS_JUMP))
            .with_crouch(held(TG_BUTTONS_CROUCH))
            .with_sprint(held(TG_BUTTONS_SPRINT))
            .with_let_go(held(TG_BUTTONS_LET_GO))
            .with_drop_through(held(TG_BUTTONS_DROP_THROUGH))
            .with_grab(held(TG_BUTTONS_GRAB)))
    }
}

impl ToC<TgControls> for Controls {
    #[inline]
    fn to_c(self) -> TgControls {
        TgControls {
            direction: self.direction.to_c(),
            buttons: flag(self.jump, TG_BUTTONS_JUMP)
                | flag(self.crouch, TG_BUTTONS_CROUCH)
                | flag(self.sprint, TG_BUTTONS_SPRINT)
                | flag(self.let_go, TG_BUTTONS_LET_GO)
                | flag(self.drop_through, TG_BUTTONS_DROP_THROUGH)
                | flag(self.grab, TG_BUTTONS_GRAB),
        }
    }
}

impl ToC<TgBodyState> for &Body {
    #[inline]
    fn to_c(self) -> TgBodyState {
        let [min, max] = self.bounds().map(ToC::to_c);
        TgBodyState {
            feet: self.feet().to_c(),
            velocity: self.velocity().to_c(),
            min,
            max,
            cell: self.cell().to_c(),
            on_ground: self.on_ground().into(),
            swimming: self.is_swimming().into(),
            climbing: self.is_climbing().into(),
            crouching: self.is_crouching().into(),
            unused: 0,
            flying: self.is_flying().into(),
            wall_sliding: self.is_wall_sliding().into(),
            air_jumps_left: self.air_jumps_left(),
            immovable: self.is_immovable().into(),
            mass: self.mass(),
            unused2: 0,
        }
    }
}

impl ToC<TgReport> for Report {
    #[inline]
    fn to_c(self) -> TgReport {
        TgReport {
            height: self.landed.unwrap_or_default(),
            landed: self.landed.is_some().into(),
            jumped: self.jumped.into(),
            ceiling: self.ceiling.into(),
            wall: self.wall.unwrap_or_default().map(i32::from).to_c(),
            harmed: self.harmed.into(),
            pushed_out: self.pushed_out.into(),
            waiting: self.waiting.into(),
            out_of_world: self.out_of_world.into(),
            standing_on: self.standing_on.to_c(),
            pushing: self.pushing.to_c(),
            crushed_by: self.crushed_by.to_c(),
            bounced: self.bounced.into(),
            unused: 0,
        }
    }
}

fn surface(surface: Option<Surface>) -> TgSurface {
    let touched = TgSurface { touches: surface.is_some().into(), ..TgSurface::default() };
    match surface {
        Some(Surface::Block { cell, block, .. }) => {
            TgSurface { cell: cell.to_c(), block: block.to_c(), ..touched }
        }
        Some(Surface::Solid(solid)) => TgSurface { solid: solid.to_c(), ..touched },
        _ => touched,
    }
}

pub(crate) fn contacts_of(body: &Body, world: &Terrain) -> TgContacts {
    let contacts = body.contacts(&with_solids!(world));
    let sides = [Direction::Forward, Direction::Backward, Direction::Left, Direction::Right];
    let [forward, backward, left, right] = sides.map(|side| surface(contacts.wall(side)));
    TgContacts {
        floor: surface(contacts.floor),
        ceiling: surface(contacts.ceiling),
        forward,
        backward,
        left,
        right,
    }
}

/// Creates a body at rest.
pub fn tg_body_create(profile: OrDefault<Profile>, feet: [f64; 3]) -> Outcome<Body> {
    Ok(profile.body(feet)?)
}

/// Moves it on by some game time, of which at most a second counts.
pub fn tg_body_tick(
    body: &mut Body,
    world: &Terrain,
    controls: Controls,
    seconds: Duration,
) -> Outcome<Ignorable<Report>> {
    Ok(body.tick(&with_solids!(world), controls, seconds))
}

/// `tg_body_tick` for each body with its controls, or for none if one is refused. `out` gets a report for each.
pub fn tg_world_tick_bodies(
    world: &Terrain,
    bodies: &[TgBody],
    controls: &[TgControls],
    seconds: Duration,
    out: Room<TgReport>,
) -> Outcome {
    in_step(bodies, controls, "`bodies` and `controls`")?;
    out.check(bodies.len())?;
    check_each::<_, Controls>(controls, "controls")?;
    let blocks = world.blocks();
    let all = world.solids().among(&blocks);
    for (index, (mut body, &controls)) in write_all(bodies, "bodies")?.into_iter().zip(controls).enumerate() {
        out.put(index, body.tick(&all, controls.checked("controls")?, seconds));
    }
    Ok(())
}

/// Moves it by an offset, for a game that works out speeds and gravity itself.
pub fn tg_body_move_by(body: &mut Body, world: &Terrain, offset: [f64; 3]) -> Outcome<Ignorable<Report>> {
    Ok(body.move_by(&with_solids!(world), offset)?)
}

/// Gives where it is, and what it is doing.
pub fn tg_body_state(body: &Body) -> Outcome<TgBodyState> {
    Ok(body.to_c())
}

/// Lists the state of each body.
pub fn tg_body_states(bodies: &[TgBody], out: List<TgBodyState>) -> Outcome {
    out.put_each(bodies, "bodies", |body| Ok((&*body.read()?).to_c()))
}

/// Gives the blocks and moving solids that it touches now.
pub fn tg_body_contacts(body: &Body, world: &Terrain) -> Outcome<TgContacts> {
    Ok(contacts_of(body, world))
}

/// Replaces its velocity, as a dash does.
pub fn tg_body_set_velocity(body: &mut Body, velocity: [f64; 3]) -> Outcome {
    Ok(body.set_velocity(velocity)?)
}

/// Adds to its velocity, as a blast does.
pub fn tg_body_knock_back(body: &mut Body, velocity: [f64; 3]) -> Outcome {
    Ok(body.knock_back(velocity)?)
}

/// Replaces its velocity as if it had jumped by itself, as a spring does. It gets its air jumps back.
pub fn tg_body_launch(body: &mut Body, velocity: [f64; 3]) -> Outcome {
    Ok(body.launch(velocity)?)
}

/// Tells it that jump has come up since its last tick, so that a held button in its next is a new press.
pub fn tg_body_release_jump(body: &mut Body) -> Outcome {
    body.release_jump();
    Ok(())
}

/// Puts it somewhere else, at rest.
pub fn tg_body_teleport(body: &mut Body, feet: [f64; 3]) -> Outcome {
    Ok(body.teleport(feet)?)
}

/// Takes over how a profile moves, but not its size, its step and jump, or its paths.
pub fn tg_body_set_movement(body: &mut Body, profile: &TgProfile) -> Outcome {
    body.set_movement(profile.movement()?);
    Ok(())
}

/// Sets its mass in a crowd, where the lighter gives way more. It is 1 by default.
pub fn tg_body_set_mass(body: &mut Body, mass: f32) -> Outcome {
    Ok(body.set_mass(mass)?)
}

/// Sets whether the others in a crowd can neither push it nor walk through it.
pub fn tg_body_set_immovable(body: &mut Body, immovable: bool) -> Outcome {
    body.set_immovable(immovable);
    Ok(())
}

/// Lists all of it as bytes that every later release reads.
pub fn tg_body_to_bytes(body: &Body, out: List<u8>) -> Outcome {
    out.copy(&body.to_bytes())
}

/// Creates a body from such bytes.
pub fn tg_body_from_bytes(bytes: &[u8]) -> Outcome<Body> {
    Ok(Body::from_bytes(bytes)?)
}

/// Lists only what a tick can change, in 20 to 50 bytes as a rule, for a server to send.
pub fn tg_body_write_state(body: &Body, out: List<u8>) -> Outcome {
    let mut bytes = Vec::new();
    body.write_state(&mut bytes);
    out.copy(&bytes)
}

/// Takes such a state of a body with the same profile from the start of some bytes, and gives how many it has read.
pub fn tg_body_read_state(body: &mut Body, bytes: &[u8]) -> Outcome<Ignorable<usize>> {
    Ok(bytes.len() - body.read_state(bytes)?.len())
}

#[cfg(test)]
mod tests {
    use tegotae::nav::{Follower, Planner};
    use tegotae::voxel::{BlockKind, World};

    use super::*;

    #[test]
    fn a_followers_controls_take_its_body_down_out_of_a_burning_shaft() {
        let mut world = World::new();
        let grate = world.add_kind(BlockKind::SOLID.with_one_way(true).unwrap().with_harmful(true)).unwrap();
        world.fill([-1, -1, -1], [5, -1, 1], Block::SOLID).unwrap();
        world.fill([-1, 2, -1], [1, 7, 1], Block::SOLID).unwrap();
        world.fill([0, 2, 0], [0, 7, 0], Block::AIR).unwrap();
        world.set([0, 2, 0], grate).unwrap();
        let mut planner = Planner::new(Profile::default());
        let mut body = planner.profile().body([0.5, 3.0, 0.5]).unwrap();
        let mut follower = Follower::new();
        follower.go_to([5, 0, 0]);
        let tick = Duration::from_secs(1) / 60;
        for _ in 0..300 {
            let controls: TgControls = follower.steer(&mut planner, &world, &body, tick).controls.to_c();
            body.tick(&world, controls.checked("controls").unwrap(), tick);
        }
        assert_eq!(body.cell(), [5, 0, 0]);
    }
}
