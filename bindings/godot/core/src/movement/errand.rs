//! Steering a body to a place or after a node.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use godot::prelude::*;
use tegotae::body::{Body, Controls};
use tegotae::nav::{MoverId, Navigator, Planner, Progress, Status, Tactics};
use tegotae::voxel::{World, line_of_sight};

use super::frame::{Frame, View};
use super::member::Member;
use super::stage::{Prey, Scratch, Stage, member};
use super::{Cell, least, most};
use crate::refusal::Outcome;

/// The bits of [`Errand::status`], which the scripts know too.
const FINISHED: u8 = 1;
const REACHED: u8 = 2;
const UNREACHABLE: u8 = 4;
pub(super) const NEW_PATH: u8 = 8;

/// The greatest path cost from which a chaser comes. A cell costs 10.
const CHASE_RANGE: u32 = 1500;
/// How many cells below a target the ground is looked for.
const DEEPEST_GROUND: i32 = 32;
/// The most ticks for the walk from the middle of the last cell to the very point.
const LAST_STEPS: u8 = 90;

/// What an agent asks for in a step.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub(super) target: Vector3,
    /// The instance id of the node that is there, if it is chased.
    pub(super) prey: Option<i64>,
    /// How near is near enough, in metres or pixels.
    pub(super) distance: f64,
    /// The game has given the target since the last step.
    pub(super) is_new: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Errand {
    pub(super) status: u8,
    pub(super) prey: Option<i64>,
    pub(super) target: Vector3,
    /// The cell that it goes to, and the version of the blocks in which that was chosen.
    pub(super) goal: Cell,
    pub(super) version: u32,
    /// Where the body was when its path ended.
    pub(super) end: Option<Cell>,
    pub(super) last_steps: u8,
    /// From the body to the point that it is being steered toward.
    pub(super) heading: Vector3,
    pub(super) path_hash: u32,
    /// The stop distance that the navigator has been told, in cells.
    stop_distance: Option<f64>,
}

impl Stage {
    /// What the body should do in this tick.
    pub(super) fn steer(
        &mut self,
        scratch: &mut Scratch,
        id: i64,
        order: Option<Order>,
        seconds: f64,
    ) -> Outcome<Controls> {
        let Stage { blocks, frame, members, prey, navigator, .. } = self;
        let member = member(members, id)?;
        member.was_steered = true;
        member.errand.heading = Vector3::ZERO;
        let Some(order) = order else {
            member.mover.map(|mover| navigator.stop(mover)).transpose()?;
            member.errand = Errand { status: FINISHED, ..Errand::default() };
            return Ok(Controls::default());
        };
        let planner = scratch.planner(&member.profile);
        let mover = match member.mover {
            Some(mover) => mover,
            None => {
                let mover = navigator.add(member.profile, &member.body);
                navigator.set_chase_range(mover, CHASE_RANGE)?;
                member.errand.stop_distance = None;
                *member.mover.insert(mover)
            }
        };
        let point = frame.point_to_cells(order.target);
        member.errand.prey = order.prey;
        let mut steering = Steering { world: &blocks.world, frame, navigator, member, mover, order, seconds };
        let mut controls = match order.prey {
            Some(node) => {
                let prey = match prey.get_mut(&node) {
                    Some(prey) => prey,
                    None => {
                        let body = steering.member.profile.body(point)?;
                        let mover = steering.navigator.add(steering.member.profile, &body);
                        prey.entry(node).or_insert(Prey { mover, body })
                    }
                };
                prey.body.teleport(point)?;
                steering.chase(prey.mover)?
            }
            None => steering.go_to(planner, point, blocks.version)?,
        };
        steering.note_way(&mut controls);
        Ok(controls)
    }
}

impl Member {
    /// How far a point is from the upright line through the body. So a target may be a node's feet or its middle.
    fn distance_to(&self, frame: &Frame, target: Vector3) -> f64 {
        frame.point_to_global(self.nearest_to(frame, target)).distance_to(target).into()
    }

    fn nearest_to(&self, frame: &Frame, target: Vector3) -> [f64; 3] {
        let [x, y, z] = self.body.feet();
        [x, frame.point_to_cells(target)[1].clamp(y, y + self.body.walker().height()), z]
    }

    /// Whether it may stop here: near the target, with no wall between, and not in the middle of a jump.
    pub(super) fn has_reached(&self, world: &World, frame: &Frame, target: Vector3, distance: f64) -> bool {
        let lifted = |[x, y, z]: [f64; 3]| [x, y + 0.05, z];
        let [from, to] = [self.nearest_to(frame, target), frame.point_to_cells(target)].map(lifted);
        (self.body.on_ground() || self.body.is_climbing() || self.body.is_swimming())
            && self.distance_to(frame, target) <= distance
            && line_of_sight(world, from, to)
    }
}

struct Steering<'a> {
    world: &'a World,
    frame: &'a Frame,
    navigator: &'a mut Navigator,
    member: &'a mut Member,
    mover: MoverId,
    order: Order,
    seconds: f64,
}

impl Steering<'_> {
    fn advice(&mut self) -> (Controls, Progress) {
        let elapsed = Duration::from_secs_f64(self.seconds);
        let advice = self.navigator.steer(self.mover, self.world, &self.member.body, elapsed);
        (advice.controls, advice.progress)
    }

    fn chase(&mut self, prey: MoverId) -> Outcome<Controls> {
        let stop_distance = self.order.distance / self.frame.across();
        if self.member.errand.stop_distance != Some(stop_distance) {
            self.navigator.set_tactics(self.mover, Tactics::default().with_stop_distance(stop_distance)?)?;
            self.member.errand.stop_distance = Some(stop_distance);
        }
        self.navigator.chase(self.mover, prey)?;
        let (controls, progress) = self.advice();
        // The navigator says `Arrived` already on the last steps, and stops short of where two such boxes would touch.
        let touching = 1.5 * self.member.body.walker().width() + 0.125;
        let leeway = if self.member.errand.status & REACHED == 0 { 0.05 } else { 0.25 };
        let near = (most(stop_distance, touching) + leeway) * self.frame.across();
        let is_near = self.member.distance_to(self.frame, self.order.target) <= near;
        self.member.errand.end = None;
        self.member.errand.status = match progress {
            Progress::Arrived if is_near => FINISHED | REACHED,
            Progress::NoPath => FINISHED | UNREACHABLE,
            _ => 0,
        };
        Ok(controls)
    }

    fn go_to(&mut self, planner: &Planner, point: [f64; 3], version: u32) -> Outcome<Controls> {
        let Order { target, distance, is_new, .. } = self.order;
        let is_same = std::mem::replace(&mut self.member.errand.target, target) == target;
        // A body that has arrived may brake its way out of a small distance again.
        let movement = self.member.body.movement();
        let braking = movement.speed() * movement.speed() / movement.acceleration() * self.frame.across();
        let leeway = if is_same && self.member.errand.status & REACHED != 0 { braking } else { 0.0 };
        let has_reached = self.member.has_reached(self.world, self.frame, target, distance + leeway);
        let Member { errand, body, .. } = &mut *self.member;
        let is_edited = std::mem::replace(&mut errand.version, version) != version;
        let tries_again = is_edited && errand.status & REACHED == 0;
        if errand.status & FINISHED != 0 && !is_new && !tries_again {
            return Ok(Controls::default());
        }
        if has_reached {
            (errand.status, errand.end) = (FINISHED | REACHED, None);
            self.navigator.stop(self.mover)?;
            return Ok(Controls::default());
        }
        if is_new || is_edited {
            let goal = ground_near(planner, self.world, point)?;
            let is_here = |end: Cell| (0..3).all(|i| end[i].abs_diff(body.cell()[i]) <= 1);
            if goal != errand.goal || is_edited || !errand.end.is_some_and(is_here) {
                errand.end = None;
                errand.status &= if goal == errand.goal { UNREACHABLE } else { 0 };
            }
            errand.goal = goal;
        }
        if errand.end.is_some() {
            return Ok(self.take_last_step(point));
        }
        self.navigator.go_to(self.mover, errand.goal)?;
        let (controls, progress) = self.advice();
        let path = self.navigator.path(self.mover).filter(|path| !path.cells().is_empty());
        let errand = &mut self.member.errand;
        errand.status = match (progress, path.map(|path| path.status())) {
            (Progress::Arrived, _) | (Progress::Moving, Some(Status::Found)) => 0,
            (Progress::NoPath, _) => FINISHED | UNREACHABLE,
            (_, Some(Status::Unreachable | Status::BadGoal)) => UNREACHABLE,
            _ => errand.status & UNREACHABLE,
        };
        if matches!(progress, Progress::Arrived | Progress::NoPath) {
            (errand.end, errand.last_steps) = (Some(self.member.body.cell()), 0);
        }
        Ok(controls)
    }

    /// A path ends in the middle of a cell, and cells may be large. This walks on as far as the box stays in that cell.
    fn take_last_step(&mut self, point: [f64; 3]) -> Controls {
        let Member { errand, body, .. } = &mut *self.member;
        let (middle, feet) = (body.walker().center(errand.goal), body.feet());
        let room = (body.walker().width().ceil() - body.walker().width()) / 2.0;
        let [x, z] = [0, 2].map(|i| point[i].clamp(middle[i] - room, middle[i] + room) - feet[i]);
        let left = (x * x + z * z).sqrt();
        if left < 0.02 || body.cell() != errand.goal || errand.last_steps >= LAST_STEPS {
            errand.status |= FINISHED;
            return Controls::default();
        }
        errand.last_steps += 1;
        errand.status = 0;
        // No faster than it can brake from with half its acceleration, or than takes it there in this tick.
        let speed = least((body.movement().acceleration() * left).sqrt(), left / self.seconds);
        let tilt = least(1.0, speed / body.movement().speed()) / left;
        Controls::toward([(x * tilt) as f32, 0.0, (z * tilt) as f32])
    }

    fn note_way(&mut self, controls: &mut Controls) {
        let [x, y, z] = controls.direction.map(f64::from);
        let level = self.frame.vector_to_global([x, 0.0, z]);
        if self.frame.view == View::Top && level != Vector3::ZERO {
            // Among oblong tiles it would be faster along their longer side.
            let share = (x * x + z * z).sqrt() * self.frame.across() / f64::from(level.length());
            controls.direction = [x * share, y, z * share].map(|part| part as f32);
        }
        let Member { errand, body, .. } = &mut *self.member;
        let is_aloft = body.is_climbing() || body.is_swimming();
        let rise = if controls.jump { 1.0 } else { y * f64::from(is_aloft) };
        let ahead = level.normalized_or_zero() * self.frame.across() as real;
        errand.heading = ahead + self.frame.vector_to_global([0.0, rise, 0.0]);
        if let Some(path) = self.navigator.path(self.mover).filter(|path| !path.cells().is_empty()) {
            let mut hasher = DefaultHasher::new();
            (path.cells().first(), path.cells().last(), path.cost()).hash(&mut hasher);
            let hash = hasher.finish() as u32;
            errand.status |= u8::from(errand.path_hash != hash) * NEW_PATH;
            errand.path_hash = hash;
        }
    }
}

/// The cell where a body at a point would come to rest. The point may be in the air, just in the ground, or over an edge.
fn ground_near(planner: &Planner, world: &World, point: [f64; 3]) -> Outcome<Cell> {
    let walker = *planner.profile().walker();
    let cell_at =
        |[x, z]: [f64; 2]| Body::new(walker, [point[0] + x, point[1], point[2] + z]).map(|it| it.cell());
    let own = cell_at([0.0; 2])?;
    let stands = |cell: &Cell| planner.standing_point(world, *cell).is_some();
    let kind_in = |cell: Cell| world.kinds().get(world.get(cell));
    if stands(&own) || kind_in(own).is_liquid() || kind_in(own).is_climbable() {
        return Ok(own);
    }
    let half = walker.width() / 2.0;
    let beside = [[-half, 0.0], [half, 0.0], [0.0, -half], [0.0, half]].map(|by| cell_at(by).unwrap_or(own));
    let beside = beside.into_iter().filter(|cell| !walker.keeps_to_plane() || cell[2] == own[2]);
    let up = |by: i32| [own[0], own[1] + by, own[2]];
    let above = (walker.jump_height() > 0.0).then(|| up(1));
    let below =
        (1..=DEEPEST_GROUND).map(|depth| up(-depth)).take_while(|&cell| !kind_in(cell).is_full_cube());
    Ok(beside.chain(above).chain(below).find(stands).unwrap_or(own))
}
