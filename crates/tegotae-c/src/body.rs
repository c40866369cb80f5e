//! A box that moves through blocks.

use tegotae::body::{Body, Controls, Report};

use crate::handles::{Handle, handle};
use crate::pointers::Out;
use crate::profile::TgProfile;
use crate::sized::{Settings, SizedOut};
use crate::status::{Outcome, TgStatus, bad_value, guard};
use crate::values::{TgBool, TgCell, TgDVec3, TgVec3, duration};
use crate::world::TgWorld;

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
// Only a follower sets this, to leave a hazard down through a one-way platform. It travels with its other controls.
const DROP_THROUGH: TgButtons = 1 << 30;

/// What a body is told to do. Zeros are hands off.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgControls {
    /// Length 1 is full speed. Y counts only on a ladder or in a liquid.
    pub direction: TgVec3,
    pub buttons: TgButtons,
}

/// An upright box that moves through blocks, and never enters one.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgBody {
    pub id: u64,
}
handle!(TgBody, Body);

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
    /// Keeps the struct free of padding.
    pub unused: u32,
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
}

impl TgControls {
    pub(crate) fn get(self) -> Outcome<Controls> {
        let known =
            TG_BUTTONS_JUMP | TG_BUTTONS_CROUCH | TG_BUTTONS_SPRINT | TG_BUTTONS_LET_GO | DROP_THROUGH;
        if self.buttons & !known != 0 {
            return Err(bad_value(format!("`buttons` is {}, which has an unknown flag", self.buttons)));
        }
        let held = |button: TgButtons| self.buttons & button != 0;
        Ok(Controls::toward(self.direction.into())
            .with_jump(held(TG_BUTTONS_JUMP))
            .with_crouch(held(TG_BUTTONS_CROUCH))
            .with_sprint(held(TG_BUTTONS_SPRINT))
            .with_let_go(held(TG_BUTTONS_LET_GO))
            .with_drop_through(held(DROP_THROUGH)))
    }
}

impl From<Controls> for TgControls {
    fn from(controls: Controls) -> Self {
        let flag = |held: bool, button: TgButtons| if held { button } else { 0 };
        Self {
            direction: controls.direction.into(),
            buttons: flag(controls.jump, TG_BUTTONS_JUMP)
                | flag(controls.crouch, TG_BUTTONS_CROUCH)
                | flag(controls.sprint, TG_BUTTONS_SPRINT)
                | flag(controls.let_go, TG_BUTTONS_LET_GO)
                | flag(controls.drop_through, DROP_THROUGH),
        }
    }
}

impl From<&Body> for TgBodyState {
    fn from(body: &Body) -> Self {
        let [min, max] = body.bounds().map(TgDVec3::from);
        Self {
            feet: body.feet().into(),
            velocity: body.velocity().into(),
            min,
            max,
            cell: body.cell().into(),
            on_ground: body.on_ground().into(),
            swimming: body.is_swimming().into(),
            climbing: body.is_climbing().into(),
            crouching: body.is_crouching().into(),
            unused: 0,
        }
    }
}

impl From<Report> for TgReport {
    fn from(report: Report) -> Self {
        Self {
            height: report.landed.unwrap_or_default(),
            landed: report.landed.is_some().into(),
            jumped: report.jumped.into(),
            ceiling: report.ceiling.into(),
            wall: report.wall.unwrap_or_default().map(i32::from).into(),
            harmed: report.harmed.into(),
            pushed_out: report.pushed_out.into(),
            waiting: report.waiting.into(),
            out_of_world: report.out_of_world.into(),
        }
    }
}

/// Creates a body at rest. `profile` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_body_create(
    profile: *const TgProfile,
    feet: TgDVec3,
    out: *mut TgBody,
) -> TgStatus {
    guard("tg_body_create", || {
        Out::new(out)?
            .put(TgBody::create(TgProfile::read_or_defaults(profile, "profile")?.get()?.body(feet.into())?))
    })
}

/// Creates a copy, from which to play again after a rollback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_body_clone(body: TgBody, out: *mut TgBody) -> TgStatus {
    guard("tg_body_clone", || Out::new(out)?.put(TgBody::create(body.read()?.clone())))
}

/// Moves it on by some game time, of which at most a second counts. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_body_tick(
    body: TgBody,
    world: TgWorld,
    controls: TgControls,
    seconds: f64,
    out: *mut TgReport,
    out_size: usize,
) -> TgStatus {
    guard("tg_body_tick", || {
        SizedOut::optional(out, out_size)?.put(body.write()?.tick(
            &*world.read()?,
            controls.get()?,
            duration(seconds)?,
        ))
    })
}

/// Moves it by an offset, for a game that works out speeds and gravity itself. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_body_move_by(
    body: TgBody,
    world: TgWorld,
    offset: TgDVec3,
    out: *mut TgReport,
    out_size: usize,
) -> TgStatus {
    guard("tg_body_move_by", || {
        SizedOut::optional(out, out_size)?.put(body.write()?.move_by(&*world.read()?, offset.into())?)
    })
}

/// Gives where it is, and what it is doing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_body_state(body: TgBody, out: *mut TgBodyState, out_size: usize) -> TgStatus {
    guard("tg_body_state", || SizedOut::new(out, out_size)?.put(&*body.read()?))
}

/// Replaces its velocity, as a spring or a dash does.
#[unsafe(no_mangle)]
pub extern "C" fn tg_body_set_velocity(body: TgBody, velocity: TgDVec3) -> TgStatus {
    guard("tg_body_set_velocity", || Ok(body.write()?.set_velocity(velocity.into())?))
}

/// Adds to its velocity, as a blast does.
#[unsafe(no_mangle)]
pub extern "C" fn tg_body_knock_back(body: TgBody, velocity: TgDVec3) -> TgStatus {
    guard("tg_body_knock_back", || Ok(body.write()?.knock_back(velocity.into())?))
}

/// Puts it somewhere else, at rest.
#[unsafe(no_mangle)]
pub extern "C" fn tg_body_teleport(body: TgBody, feet: TgDVec3) -> TgStatus {
    guard("tg_body_teleport", || Ok(body.write()?.teleport(feet.into())?))
}

/// Takes over a profile's fields from `speed` to `corner_correction`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_body_set_movement(body: TgBody, profile: *const TgProfile) -> TgStatus {
    guard("tg_body_set_movement", || {
        body.write()?.set_movement(TgProfile::read(profile, "profile")?.movement()?);
        Ok(())
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_body_destroy(body: TgBody) -> TgStatus {
    guard("tg_body_destroy", || body.destroy())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tegotae::nav::{Follower, Planner, Profile};
    use tegotae::voxel::{Block, BlockKind, World};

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
            let controls = TgControls::from(follower.steer(&mut planner, &world, &body, tick).controls);
            body.tick(&world, controls.get().ok().unwrap(), tick);
        }
        assert_eq!(body.cell(), [5, 0, 0]);
    }
}
