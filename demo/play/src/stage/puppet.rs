//! An actor's pose, from tick to tick.

use macroquad::math::{DVec3, Vec3, vec3};
use tegotae::combat::{AttackId, Fighter};
use tegotae::sim::Actor;
use tegotae::time::{ActorId, Pace, Shake};
use tegotae_arena::{Fight, Figure};

use super::blend::{Angle, Blend, INK, Tween, blend_fields, opaque, ramp};
use super::sight::Sight;
use super::swing::{Grip, Swing};
use crate::frame::Color;

/// Fields with no unit are weights from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pose {
    pub feet: DVec3,
    pub yaw: Angle,
    /// The phases of its stride and of its breath.
    pub step: Angle,
    pub breath: Angle,
    pub run: f32,
    pub air: f32,
    pub climb: f32,
    pub swim: f32,
    pub dash: f32,
    pub stun: f32,
    pub down: f32,
    /// The share of its height that a landing or a crouch takes off.
    pub squash: f32,
    /// The share of its size that it has as it comes and goes.
    pub grown: f32,
    /// The way that a blow has tipped it, as long as the angle in radians.
    pub tilt: Vec3,
    pub grip: Grip,
}

blend_fields!(Pose: feet, yaw, step, breath, run, air, climb, swim, dash, stun, down, squash, grown, tilt, grip);

/// An actor as it is drawn.
#[derive(Clone, Debug)]
pub(super) struct Puppet {
    pub figure: Figure,
    pub color: Color,
    pub width: f32,
    pub height: f32,
    pub pose: Tween<Pose>,
    /// The tick in which it was last hit, and the level direction of that blow.
    pub hit: Option<u64>,
    pub blow: Vec3,
    /// How white that made it, from 0 to 1.
    pub flash: f32,
    /// Its attack, with the ticks that it has played.
    pub swing: Option<(Swing, u32)>,
    attack: Option<AttackId>,
    /// Where the weapon was when that began.
    start: Grip,
}

/// An actor as the fight has it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cue<'a> {
    pub id: ActorId,
    pub actor: &'a Actor,
    pub fighter: &'a Fighter,
    pub pace: &'a Pace,
}

impl Cue<'_> {
    pub(super) fn of(fight: &Fight, id: ActorId) -> Option<Cue<'_>> {
        let (sim, combat) = (fight.simulation(), fight.simulation().combat());
        Some(Cue { id, actor: sim.actor(id)?, fighter: combat.fighter(id)?, pace: combat.clocks().of(id)? })
    }

    pub(super) fn feet(&self, between: f32) -> DVec3 {
        self.actor.drawn_feet(self.pace.lead(between)).into()
    }
}

impl Puppet {
    /// One that has been doing for a while what its actor does now.
    pub(super) fn new(fight: &Fight, cue: Cue<'_>, swings: &[Option<Swing>]) -> Puppet {
        let (look, walker) = (fight.scene().look(cue.actor.kind()), cue.actor.body().walker());
        let (yaw, feet) = (Angle(cue.actor.facing().to_radians()), cue.feet(1.0));
        let step = Angle(((feet.x + feet.z) * 2.0 % std::f64::consts::TAU) as f32);
        let pose = Pose { feet, yaw, step, breath: Angle(cue.id.index() as f32), ..Pose::default() };
        let mut puppet = Puppet {
            figure: look.figure,
            color: if cue.id == fight.hero() { opaque(look.color) } else { shade(look.color, cue.id) },
            width: walker.width() as f32,
            height: walker.height() as f32,
            pose: Tween::still(pose),
            hit: None,
            flash: 0.0,
            blow: vec3(yaw.0.sin(), 0.0, yaw.0.cos()),
            swing: None,
            attack: None,
            start: Grip::REST,
        };
        puppet.take_up_attack(cue, swings);
        puppet.start = Grip::REST;
        puppet.pose = Tween::still(Pose { feet, ..puppet.next_pose(fight, cue, 100.0) });
        puppet
    }

    /// How far from its place a blow shakes it. With hit stop off, only the victim shakes, for a usual stop's time.
    pub(super) fn shake(&self, fight: &Fight, cue: Cue<'_>, sight: &Sight) -> Vec3 {
        let Ok(shake) = Shake::new(fight.feel().shake()) else { return Vec3::ZERO };
        let (shake, elapsed, length, direction) = match cue.fighter.reel() {
            _ if !fight.feel().hit_stop() => (shake, sight.since(self.hit).min(8.0), 8.0, self.blow.into()),
            Some(reel) => {
                let shake = if reel.is_victim { shake } else { shake.for_attacker() };
                (shake, reel.elapsed as f32 - 1.0 + sight.between, reel.length as f32, reel.direction)
            }
            None => return Vec3::ZERO,
        };
        let on_ground = cue.actor.body().on_ground().then_some(direction);
        Vec3::from(shake.offset(elapsed, length, on_ground)) * ramp(elapsed, 0.0, 0.5)
    }

    /// Makes it grow out of nothing.
    pub(super) fn enter(&mut self) {
        self.pose = Tween::still(Pose { grown: 0.0, ..self.pose.to });
    }

    /// Takes a share off its height for a moment, from the end of this tick.
    pub(super) fn land(&mut self, squash: f32) {
        self.pose.to.squash = squash;
    }

    pub(super) fn follow(&mut self, fight: &Fight, cue: Cue<'_>, swings: &[Option<Swing>]) {
        self.take_up_attack(cue, swings);
        let next = self.next_pose(fight, cue, cue.pace.scale().to_f32());
        if next.feet.distance_squared(self.pose.to.feet) > 16.0 {
            self.pose = Tween::still(Pose { feet: cue.feet(1.0), ..next });
        } else {
            self.pose.push(next);
        }
    }

    fn take_up_attack(&mut self, cue: Cue<'_>, swings: &[Option<Swing>]) {
        let attack = cue.fighter.attack().filter(|_| cue.fighter.health() > 0);
        let last_age = self.swing.map_or(0, |(_, age)| age);
        if attack.is_some_and(|(id, age)| Some(id) != self.attack || age < last_age) {
            self.start = self.pose.to.grip;
        }
        self.attack = attack.map(|(id, _)| id);
        self.swing = attack.and_then(|(id, age)| Some(((*swings.get(id.index())?)?, age)));
    }

    /// The pose at the end of a tick in which `ticks` of its own have passed.
    fn next_pose(&self, fight: &Fight, cue: Cue<'_>, ticks: f32) -> Pose {
        let (last, body) = (self.pose.to, cue.actor.body());
        let share = |rate: f32| 1.0 - (1.0 - rate).powf(ticks);
        let toward = |weight: f32, wanted: bool, rate: f32| weight.blend(f32::from(wanted), share(rate));
        let is_down = cue.fighter.health() == 0;
        let is_reeling = cue.fighter.reel().is_some_and(|reel| reel.is_victim);
        let is_stunned = !is_down && (cue.fighter.is_stunned() || is_reeling);
        let is_held = body.on_ground() || body.is_climbing() || body.is_swimming() || body.is_flying();
        let velocity = DVec3::from(body.velocity()).as_vec3();
        let speed = if body.is_climbing() { velocity.length() } else { velocity.x.hypot(velocity.z) };
        let is_walking = speed > 0.8 && !is_down && !is_stunned;
        let is_hero = cue.id == fight.hero();

        let age = self.swing.map(|(swing, age)| (swing, age as f32 + cue.pace.lead(1.0)));
        let facing = Angle(cue.actor.facing().to_radians());
        let yaw = match age {
            Some((swing, age)) if age >= swing.startup && cue.pace.ticks() > 0 => facing,
            Some(_) => last.yaw.blend(facing, share(0.5)),
            None if is_down || is_stunned => last.yaw,
            None if is_walking && !is_hero && velocity.x.hypot(velocity.z) > 0.8 => {
                last.yaw.blend(Angle((-velocity.x).atan2(-velocity.z)), share(0.2))
            }
            None => last.yaw.blend(facing, share(if is_hero { 0.4 } else { 0.15 })),
        };
        // A victim gives way at once, though its clock has stopped: that is the picture that the stop holds.
        let tilt = match (is_down, is_reeling) {
            (_, true) => last.tilt.blend(self.blow * self.flash * 0.7 / self.height.max(1.5), 0.5),
            (true, _) => last.tilt.blend(self.blow * 1.5, share(0.16)),
            _ => last.tilt.blend(self.blow * 0.16 * f32::from(is_stunned), share(0.2)),
        };
        // A lead guesses the next tick from the last. What it got wrong is made up over a few ticks in a stop.
        let slip = (last.feet - cue.feet(0.0)) * f64::from(1.0 - ticks.clamp(0.15, 1.0));
        let fallen = fight.fallen(cue.id).filter(|_| !is_hero).unwrap_or(0.0);
        Pose {
            feet: cue.feet(1.0) + slip.clamp_length_max(1.0),
            yaw,
            step: Angle(last.step.0 + (speed * 0.062 / self.height.sqrt()).min(0.45) * ticks.min(2.0)),
            breath: Angle(last.breath.0 + 0.06 * ticks.min(2.0)),
            run: last.run.blend(if is_walking { ramp(speed, 0.0, 3.0) } else { 0.0 }, share(0.25)),
            air: toward(last.air, !is_held, 0.22),
            climb: toward(last.climb, body.is_climbing() && !body.on_ground(), 0.3),
            swim: toward(last.swim, body.is_swimming() && !body.on_ground(), 0.12),
            dash: toward(last.dash, is_hero && fight.is_dashing(), 0.4),
            stun: toward(last.stun, is_stunned, 0.3),
            down: toward(last.down, is_down && !is_reeling, 0.16),
            squash: last.squash.blend(if body.is_crouching() { 0.2 } else { 0.0 }, share(0.2)),
            grown: last.grown.blend(1.0, share(0.18)).min(1.0 - 0.7 * ramp(fallen, 0.8, 1.0)),
            tilt,
            grip: age
                .map_or(last.grip.blend(Grip::REST, share(0.25)), |(swing, age)| swing.grip(self.start, age)),
        }
        .wrapped()
    }
}

/// A kind's colour, a little darker for some, so that a crowd is not one mass.
pub(super) fn shade(color: [u8; 3], actor: ActorId) -> Color {
    opaque(color).blend(INK, (actor.index() * 5 % 8) as f32 * 0.03)
}

impl Pose {
    /// Keeps the phases small, and so exact, however long the fight.
    fn wrapped(self) -> Pose {
        let [step, breath] = [self.step, self.breath].map(|phase| Angle(phase.0 % std::f32::consts::TAU));
        Pose { step, breath, ..self }
    }
}
