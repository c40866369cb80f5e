//! The calls about bodies and agents.
//!
//! A driven move gives all its results at once, as the columns of a `Basis`: the place, the velocity, and then what
//! the body touches and the status of its agent.

use godot::prelude::*;
use tegotae::body::Controls;

use super::NativeWorld;
use super::errand::{NEW_PATH, Order};
use super::member::{Member, Settings};
use super::stage::member;
use crate::refusal::Outcome;

impl NativeWorld {
    pub(super) fn member(&self, id: i64) -> Option<&Member> {
        self.stage.members.get(id as usize)?.as_ref()
    }

    /// Ends the round if this body has had its turn, and takes in a place that the game has set.
    #[inline]
    fn begin_turn(
        &mut self,
        id: i64,
        position: Vector3,
        seconds: f64,
        has_had: fn(&Member) -> bool,
    ) -> Outcome {
        if !(0.0..=1.0).contains(&seconds) {
            return Err(format!("delta must be from 0 to 1, and is {seconds}").into());
        }
        let stage = &mut self.stage;
        if has_had(member(&mut stage.members, id)?) {
            stage.end_round(&mut self.scratch, seconds);
        }
        member(&mut stage.members, id)?.follow_node(&stage.blocks.world, &stage.frame, position)
    }

    fn apply(&mut self, id: i64, velocity: Vector3, controls: Controls, seconds: f64) -> Outcome<Basis> {
        let member = member(&mut self.stage.members, id)?;
        member.drive(&self.stage.blocks.world, &self.stage.frame, velocity, controls, seconds)?;
        Ok(results(member, member.velocity))
    }
}

fn results(member: &Member, velocity: Vector3) -> Basis {
    let bits = Vector3::new(member.touches.into(), member.errand.status.into(), 0.0);
    Basis::from_cols(member.position, velocity, bits)
}

/// After a refusal the body stays where it was, at rest.
fn unmoved(member: Option<&Member>, position: Vector3) -> Basis {
    let last = member.map(|it| it.position).filter(|last| last.is_finite() && !position.is_finite());
    Basis::from_cols(last.unwrap_or(position), Vector3::ZERO, Vector3::ZERO)
}

#[godot_api(secondary)]
impl NativeWorld {
    /// Adds a body if `id` is −1, or else changes one. Returns its id. Settings that are refused change nothing.
    #[func]
    fn configure_body(&mut self, id: i64, node: i64, numbers: PackedFloat64Array, keeps_apart: bool) -> i64 {
        let Ok([width, height, step, jump, drop, speed, acceleration, gravity, leaps, prefers_land]) =
            <[f64; 10]>::try_from(numbers.as_slice())
        else {
            return id;
        };
        let settings = Settings {
            width,
            height,
            step,
            jump,
            drop,
            speed,
            acceleration,
            gravity,
            leaps: leaps > 0.0,
            prefers_land: prefers_land > 0.0,
            keeps_apart,
        };
        self.snapshots.note_change();
        let outcome = match id {
            ..0 => self.stage.add(node, settings),
            _ => self.stage.configure(id, settings).map(|()| id),
        };
        outcome
            .map_err(|error| self.report_once("its settings, in cells", node, &error.to_string()))
            .unwrap_or(id)
    }

    #[func]
    fn remove_body(&mut self, id: i64) {
        self.snapshots.note_change();
        self.stage.remove(id);
    }

    /// Returns only the new place. Games call this most, and two more plain calls cost a script less than a `Basis`.
    #[func]
    fn slide(&mut self, id: i64, position: Vector3, velocity: Vector3, seconds: f64) -> Vector3 {
        let moved = self.attempt("move_and_slide", Some(id), |native| {
            native.begin_turn(id, position, seconds, |it| it.has_moved)?;
            let stage = &mut native.stage;
            let member = member(&mut stage.members, id)?;
            native.last_slide =
                (member.slide(&stage.blocks.world, &stage.frame, velocity, seconds)?, member.touches);
            member.moves_itself = true;
            Ok(member.position)
        });
        moved.unwrap_or_else(|| {
            self.last_slide = (Vector3::ZERO, 0);
            unmoved(self.member(id), position).col_a()
        })
    }

    #[func]
    fn get_slide_velocity(&self) -> Vector3 {
        self.last_slide.0
    }

    #[func]
    fn get_slide_touches(&self) -> i64 {
        self.last_slide.1.into()
    }

    /// `buttons` holds jump in its lowest bit, and crouch in the next.
    #[func]
    fn drive(
        &mut self,
        id: i64,
        position: Vector3,
        velocity: Vector3,
        stick: Vector3,
        buttons: u8,
        seconds: f64,
    ) -> Basis {
        let moved = self.attempt("drive", Some(id), |native| {
            if !stick.is_finite() {
                return Err("the direction must be finite".into());
            }
            native.begin_turn(id, position, seconds, |it| it.has_moved)?;
            member(&mut native.stage.members, id)?.moves_itself = true;
            let frame = &native.stage.frame;
            let [x, y, z] = frame.vector_to_cells(stick);
            let direction = [x * frame.across(), y * frame.up(), z * frame.across()].map(|part| part as f32);
            let controls =
                Controls::toward(direction).with_jump(buttons & 1 != 0).with_crouch(buttons & 2 != 0);
            native.apply(id, velocity, controls, seconds)
        });
        moved.unwrap_or_else(|| unmoved(self.member(id), position))
    }

    /// Steers a body, and moves it unless its own script has done so.
    ///
    /// The columns of `motion` are its place, its velocity, and a stick along X and a jump along Y that overrule the
    /// path. `order` is 0 for no target, 1 for the same and 2 for a new one. `prey` is the node there, or 0.
    #[func]
    #[expect(clippy::too_many_arguments, reason = "one call costs less than several")]
    fn step(
        &mut self,
        id: i64,
        motion: Basis,
        order: u8,
        target: Vector3,
        prey: i64,
        distance: f64,
        seconds: f64,
    ) -> Basis {
        let [position, velocity, nudge] = motion.to_cols();
        let moved = self.attempt("its agent", Some(id), |native| {
            let moves_itself = std::mem::take(&mut member(&mut native.stage.members, id)?.moves_itself);
            let has_had: fn(&Member) -> bool =
                if moves_itself { |it| it.was_steered } else { |it| it.was_steered || it.has_moved };
            native.stage.cover(native.stage.frame.point_to_cells(position))?;
            native.begin_turn(id, position, seconds, has_had)?;
            let prey = (prey != 0).then_some(prey);
            let order = (order > 0).then_some(Order { target, prey, distance, is_new: order > 1 });
            // A body with a bad target still falls.
            let steered = native.attempt("its agent's target", Some(id), |native| {
                if order.is_some() {
                    native.stage.cover(native.stage.frame.point_to_cells(target))?;
                }
                native.stage.steer(&mut native.scratch, id, order, seconds)
            });
            let mut controls = steered.unwrap_or_default();
            if nudge != Vector3::ZERO {
                controls = Controls::toward([nudge.x, 0.0, 0.0]).with_jump(nudge.y > 0.0);
            }
            let moved = match native.member(id) {
                Some(member) if moves_itself => results(member, velocity),
                _ => native.apply(id, velocity, controls, seconds)?,
            };
            member(&mut native.stage.members, id)?.errand.status &= !NEW_PATH;
            Ok(moved)
        });
        moved.unwrap_or_else(|| unmoved(self.member(id), position))
    }

    /// Takes up where Godot's physics has stopped a body, without the loss of its jump that a teleport means.
    #[func]
    fn correct(&mut self, id: i64, position: Vector3, velocity: Vector3) -> Vector3 {
        let corrected = self.attempt("its agent", Some(id), |native| {
            let (world, frame) = (&native.stage.blocks.world, &native.stage.frame);
            let member = member(&mut native.stage.members, id)?;
            member.body.move_by(world, frame.vector_to_cells(position - member.position))?;
            member.body.set_velocity(frame.vector_to_cells(velocity))?;
            (member.position, member.velocity) = (frame.point_to_global(member.body.feet()), velocity);
            Ok(member.position)
        });
        corrected.unwrap_or(position)
    }

    #[func]
    fn get_floor_normal(&self, id: i64) -> Vector3 {
        self.member(id).map_or(Vector3::ZERO, |it| it.floor_normal(self.world(), &self.stage.frame))
    }

    #[func]
    fn get_wall_normal(&self, id: i64) -> Vector3 {
        self.member(id).map_or(Vector3::ZERO, |it| it.wall_normal)
    }

    #[func]
    fn get_real_velocity(&self, id: i64) -> Vector3 {
        self.member(id).map_or(Vector3::ZERO, |it| it.real_velocity)
    }

    /// From the body to the point that it is being steered toward.
    #[func]
    fn get_heading(&self, id: i64) -> Vector3 {
        self.member(id).map_or(Vector3::ZERO, |it| it.errand.heading)
    }

    #[func]
    fn has_reached(&self, id: i64, position: Vector3, target: Vector3, distance: f64) -> bool {
        let is_there = |it: &&Member| it.is_at(position);
        self.member(id)
            .filter(is_there)
            .is_some_and(|it| it.has_reached(self.world(), &self.stage.frame, target, distance))
    }

    #[func]
    fn get_path(&self, id: i64) -> PackedVector3Array {
        let path = self.member(id).and_then(|it| self.stage.navigator.path(it.mover?));
        path.iter()
            .flat_map(|path| path.points())
            .map(|point| self.stage.frame.point_to_global(point))
            .collect()
    }
}
