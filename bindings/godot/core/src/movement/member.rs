//! One body, as its node sees it.

use std::time::Duration;

use godot::prelude::*;
use tegotae::body::{Body, Controls, Movement, Report, Surface};
use tegotae::nav::{Costs, MoverId, Moves, Profile};
use tegotae::voxel::{Walker, World};

use super::errand::Errand;
use super::frame::{Frame, View};
use crate::refusal::Outcome;

/// The bits of [`Member::touches`], which the scripts know too.
const FLOOR: u8 = 1;
const WALL: u8 = 2;
const CEILING: u8 = 4;
const HAZARD: u8 = 8;
const LADDER: u8 = 16;
const WATER: u8 = 32;

/// A node's exported properties. Step, jump and drop are in cells, and the rest in metres or pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) step: f64,
    pub(super) jump: f64,
    pub(super) drop: f64,
    pub(super) speed: f64,
    pub(super) acceleration: f64,
    pub(super) gravity: f64,
    pub(super) leaps: bool,
    pub(super) prefers_land: bool,
    pub(super) keeps_apart: bool,
}

impl Settings {
    /// The profile that paths are planned for, and how the body moves.
    pub(super) fn in_cells(&self, frame: &Frame) -> Outcome<(Profile, Movement)> {
        let (across, up) = (frame.across(), frame.up());
        if !(0.0..=255.0).contains(&self.drop) {
            return Err(format!("the drop must be from 0 to 255, and is {}", self.drop).into());
        }
        let height = if frame.view == View::Top { 0.75 } else { self.height / up };
        let walker = Walker::default().with_size(self.width / across, height)?.with_step_height(self.step)?;
        let walker = walker.with_jump_height(self.jump)?.with_drop(self.drop as u32)?;
        let moves = match frame.view {
            View::Space if self.leaps => Moves::ALL | Moves::LEAP | Moves::STRAIGHT,
            View::Space => Moves::ALL | Moves::STRAIGHT,
            View::Side => Moves::ALL | Moves::LEAP | Moves::THROUGH,
            View::Top => Moves::WALK | Moves::DIAGONAL | Moves::SWIM | Moves::STRAIGHT,
        };
        let acceleration = self.acceleration / across;
        let base = Movement::default().with_gravity(self.gravity / up)?;
        let base = base.with_acceleration(acceleration)?.with_air_acceleration(acceleration / 2.0)?;
        let base = base.with_auto_grab(frame.view == View::Space);
        let at = |speed: f64| {
            let slow = base.with_speed(speed)?.with_crouch_speed(0.3 * speed)?;
            slow.with_climb_speed(0.6 * speed)?.with_swim_speed(0.6 * speed)
        };
        // Paths are planned for a speed that is rounded down, so that enemies whose speeds differ a little share a
        // graph and a field. Leaps depend on the speed much, so for those it keeps three binary places in place of one.
        let speed = self.speed / across;
        let dropped = f64::MANTISSA_DIGITS - 1 - if self.leaps { 3 } else { 1 };
        let rounded = f64::from_bits(speed.to_bits() >> dropped << dropped);
        let movement = at(speed)?;
        let profile = Profile::new(walker.with_keep_to_plane(frame.view == View::Side));
        // A search estimates each cell at the cost of walking. In water that costs more, it looks through the whole depth.
        let costs = Costs::default();
        let costs = if self.prefers_land { costs } else { costs.with_swim(costs.walk())? };
        Ok((profile.with_costs(costs).with_moves(moves).with_movement(at(rounded)?), movement))
    }
}

#[derive(Clone)]
pub(super) struct Member {
    /// The instance id of its node.
    pub(super) node: i64,
    pub(super) settings: Settings,
    pub(super) profile: Profile,
    pub(super) body: Body,
    /// Made when an agent first steers it.
    pub(super) mover: Option<MoverId>,
    pub(super) errand: Errand,
    /// The place and velocity that its node was last given. If the node has others, the game has set them.
    pub(super) position: Vector3,
    pub(super) velocity: Vector3,
    pub(super) real_velocity: Vector3,
    pub(super) wall_normal: Vector3,
    pub(super) touches: u8,
    /// Whether it has moved, and been steered, in this round.
    pub(super) has_moved: bool,
    pub(super) was_steered: bool,
    /// Whether its own script has moved it since its agent last looked.
    pub(super) moves_itself: bool,
}

impl Member {
    pub(super) fn new(node: i64, settings: Settings, frame: &Frame) -> Outcome<Member> {
        let (profile, movement) = settings.in_cells(frame)?;
        Ok(Member {
            node,
            settings,
            profile,
            body: profile.body([0.0; 3])?.with_movement(movement),
            mover: None,
            errand: Errand::default(),
            position: Vector3::INF,
            velocity: Vector3::INF,
            real_velocity: Vector3::ZERO,
            wall_normal: Vector3::ZERO,
            touches: 0,
            has_moved: false,
            was_steered: false,
            moves_itself: false,
        })
    }

    /// Under a parent with a transform, a node gives back a little other than it was given.
    #[inline]
    pub(super) fn is_at(&self, position: Vector3) -> bool {
        position.distance_squared_to(self.position) < 1e-10 + 1e-13 * position.length_squared()
    }

    /// Teleports the body if the game has put its node somewhere else.
    #[inline]
    pub(super) fn follow_node(&mut self, world: &World, frame: &Frame, position: Vector3) -> Outcome {
        if self.is_at(position) {
            return Ok(());
        }
        self.body.teleport(frame.point_to_cells(position))?;
        if self.body.contacts(world).floor.is_some() {
            self.body.move_by(world, [0.0, -1e-4, 0.0])?;
        }
        self.position = position;
        self.velocity = Vector3::INF;
        Ok(())
    }

    /// Moves at a velocity that the game has worked out. Returns what walls, floors and ceilings leave of it.
    #[inline]
    pub(super) fn slide(
        &mut self,
        world: &World,
        frame: &Frame,
        velocity: Vector3,
        seconds: f64,
    ) -> Outcome<Vector3> {
        let asked = frame.vector_to_cells(velocity);
        if self.settings.keeps_apart || !velocity.is_finite() {
            self.body.set_velocity(asked)?;
        }
        let report = self.body.move_by(world, asked.map(|part| part * seconds))?;
        let [wall_x, _, wall_z] = report.wall.unwrap_or_default();
        let is_stopped_in_y = if asked[1] > 0.0 { report.ceiling } else { self.body.on_ground() };
        let is_stopped = [wall_x != 0, is_stopped_in_y, wall_z != 0];
        let lost = [0, 1, 2].map(|axis| if is_stopped[axis] { asked[axis] } else { 0.0 });
        let mut left = velocity - frame.vector_to_global(lost);
        for (part, before) in
            [(&mut left.x, velocity.x), (&mut left.y, velocity.y), (&mut left.z, velocity.z)]
        {
            if part.abs() < 1e-5 * before.abs() {
                *part = 0.0;
            }
        }
        self.velocity = Vector3::INF;
        self.end_move(frame, &report, seconds);
        Ok(left)
    }

    /// Lets the library move it. A velocity that the game has set is a knock-back.
    pub(super) fn drive(
        &mut self,
        world: &World,
        frame: &Frame,
        velocity: Vector3,
        controls: Controls,
        seconds: f64,
    ) -> Outcome {
        if velocity != self.velocity || !velocity.is_finite() {
            self.body.set_velocity(frame.vector_to_cells(velocity))?;
        }
        let report = self.body.tick(world, controls, Duration::from_secs_f64(seconds));
        self.velocity = frame.vector_to_global(self.body.velocity());
        self.end_move(frame, &report, seconds);
        self.touches |=
            (u8::from(self.body.is_climbing()) * LADDER) | (u8::from(self.body.is_swimming()) * WATER);
        Ok(())
    }

    #[inline]
    fn end_move(&mut self, frame: &Frame, report: &Report, seconds: f64) {
        let position = frame.point_to_global(self.body.feet());
        if seconds > 0.0 {
            self.real_velocity = (position - self.position) / seconds as real;
        }
        self.position = position;
        self.wall_normal =
            report.wall.map_or(Vector3::ZERO, |wall| frame.normal_to_global(wall.map(f64::from)));
        self.touches = (u8::from(self.body.on_ground()) * FLOOR)
            | (u8::from(report.wall.is_some()) * WALL)
            | (u8::from(report.ceiling) * CEILING)
            | (u8::from(report.harmed) * HAZARD);
        self.has_moved = true;
    }

    pub(super) fn floor_normal(&self, world: &World, frame: &Frame) -> Vector3 {
        if !self.body.on_ground() {
            return Vector3::ZERO;
        }
        let slope = match self.body.contacts(world).floor {
            Some(Surface::Block { block, .. }) => world.kinds().get(block).as_slope(),
            _ => None,
        };
        frame.normal_to_global(slope.map_or([0.0, 1.0, 0.0], |(uphill, low, high)| {
            let [x, _, z] = uphill.offset().map(|part| f64::from(part) * (low - high));
            [x, 1.0, z]
        }))
    }
}
