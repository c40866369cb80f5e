//! How a weapon moves through an attack, so that it is where the hitbox is.

use macroquad::math::{Quat, Vec3, vec3};
use tegotae::combat::Attack;
use tegotae::hit::{AnyShape3, bounding_box};

use super::blend::{Angle, Blend, blend_fields, ease_out, ramp, smooth};

/// How a weapon is held, and how the body goes with it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grip {
    /// To the left of straight ahead.
    pub yaw: Angle,
    /// Above level, in radians.
    pub pitch: f32,
    /// From the actor's middle to the tip, at full `power`.
    pub reach: f32,
    /// Of the hand, at full `power`.
    pub height: f32,
    /// From 0 for a weapon that is carried to 1 for one that lies in its hitbox.
    pub power: f32,
    pub twist: Angle,
    /// Forward, in radians.
    pub lean: f32,
    /// How near the blow is, from 0 to 1.
    pub threat: f32,
    /// How far the shield is raised, from 0 to 1.
    pub guard: f32,
}

blend_fields!(Grip: yaw, pitch, reach, height, power, twist, lean, threat, guard);

impl Grip {
    pub(super) const REST: Grip = Grip {
        yaw: Angle(-0.55),
        pitch: 0.7,
        reach: 1.5,
        height: 0.9,
        power: 0.0,
        twist: Angle(0.0),
        lean: 0.0,
        threat: 0.0,
        guard: 0.0,
    };

    pub(super) fn turn(&self) -> Quat {
        Quat::from_rotation_y(self.yaw.0) * Quat::from_rotation_x(self.pitch)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Sweep,
    Thrust,
    /// Its hitbox stays in one place, so the weapon comes down on that.
    Slam,
    /// Its hitbox is under the feet.
    Plunge,
    /// It has no hitbox, and only defends.
    Guard,
}

/// An attack as it is drawn. Places are from the feet of an attacker that faces −Z.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swing {
    pub style: Style,
    pub startup: f32,
    pub active: f32,
    recovery: f32,
    /// In radians.
    pub arc: [f32; 2],
    pub thrust: Vec3,
    /// Of the box around the hitbox, before it moves.
    pub center: Vec3,
    pub half_size: Vec3,
}

impl Swing {
    pub(super) fn of(attack: &Attack<AnyShape3, 3>, is_stance: bool) -> Option<Swing> {
        let [low, high] =
            if is_stance { [[0.0; 3]; 2] } else { bounding_box(attack.hitboxes().first()?.shape())? };
        let arc = attack.arc().map(f32::to_radians);
        let (thrust, low, high) = (Vec3::from(attack.thrust()), Vec3::from(low), Vec3::from(high));
        let style = match () {
            () if is_stance => Style::Guard,
            () if low.y + high.y < 0.0 => Style::Plunge,
            () if (arc[1] - arc[0]).abs() > 0.3 => Style::Sweep,
            () if thrust.z < -0.3 => Style::Thrust,
            () => Style::Slam,
        };
        let [startup, active, recovery] = attack.ticks().map(|ticks| ticks as f32);
        let (center, half_size) = ((low + high) / 2.0, (high - low) / 2.0);
        Some(Swing { style, startup, active, recovery, arc, thrust, center, half_size })
    }

    /// How high the shield of a guard is. It comes down over the last ticks.
    pub(super) fn raised(&self, age: f32) -> f32 {
        let length = self.startup + self.active + self.recovery;
        ramp(age, -1.0, 1.0) * ramp(age, length, length * 0.7)
    }

    /// The share of its active ticks that is over.
    pub(super) fn along(&self, age: f32) -> f32 {
        ramp(age, self.startup, self.startup + self.active)
    }

    pub(super) fn angle(&self, along: f32) -> f32 {
        self.arc[0].blend(self.arc[1], along)
    }

    /// From the attacker's middle to the far end of the hitbox.
    pub(super) fn reach(&self, along: f32) -> f32 {
        (self.half_size.z - self.center.z - self.thrust.z * along).max(0.3)
    }

    /// The weapon at an age, in an attack that began with it at `start`.
    pub(super) fn grip(&self, start: Grip, age: f32) -> Grip {
        let end = self.startup + self.active;
        if self.style == Style::Guard {
            start.blend(Grip::REST, ramp(age, 0.0, 3.0)).blend(self.striking(0.0), self.raised(age))
        } else if age < self.startup {
            // It is drawn back at once, held, and let go in the last ticks.
            let release = self.startup - (self.startup * 0.3).min(3.0);
            let held = start.blend(self.drawn_back(), ease_out(ramp(age, 0.0, release)));
            let grip = held.blend(self.striking(0.0), ramp(age, release, self.startup));
            Grip { threat: ramp(age, 0.0, self.startup), ..grip }
        } else {
            let back = smooth(ramp(age, end + self.recovery * 0.4, end + self.recovery + 1.0));
            let grip = self.striking(self.along(age)).blend(Grip::REST, back);
            let shrunk = grip.reach.blend(grip.reach * 0.75, ramp(age, end, end + 5.0));
            Grip { threat: ramp(age, end, self.startup), reach: shrunk, ..grip }
        }
    }

    fn drawn_back(&self) -> Grip {
        let first = Grip { lean: -0.22, reach: self.reach(0.0) * 0.75, ..self.striking(0.0) };
        let back = (self.arc[0] - self.arc[1]).signum() * 0.5;
        match self.style {
            Style::Sweep => Grip {
                yaw: Angle(first.yaw.0 + back),
                twist: Angle(first.twist.0 + back),
                pitch: 0.55,
                ..first
            },
            Style::Thrust => Grip { yaw: Angle(-0.25), twist: Angle(-0.9), power: 0.3, pitch: 0.15, ..first },
            Style::Slam => Grip { pitch: 2.1, lean: -0.35, ..first },
            Style::Plunge | Style::Guard => first,
        }
    }

    fn striking(&self, along: f32) -> Grip {
        let (yaw, reach) = (self.angle(along), self.reach(along));
        let grip = Grip { yaw: Angle(yaw), reach, height: self.center.y, power: 1.0, ..Grip::default() };
        let is_spin = (self.arc[1] - self.arc[0]).abs() > 4.4;
        match self.style {
            Style::Sweep => Grip { twist: Angle(if is_spin { yaw } else { yaw * 0.6 }), lean: 0.22, ..grip },
            Style::Thrust => Grip { twist: Angle(0.7), lean: 0.2 + 0.2 * along, ..grip },
            Style::Slam => Grip { pitch: -0.15, lean: 0.45, reach: reach - self.half_size.z * 0.4, ..grip },
            Style::Plunge => Grip { pitch: -1.45, lean: 0.5, reach: self.half_size.y * 2.0 + 0.3, ..grip },
            Style::Guard => Grip { twist: Angle(-0.5), lean: 0.15, guard: 1.0, ..Grip::REST },
        }
    }

    /// The middle of the ground that it covers, for an attacker that is turned by `yaw`.
    pub(super) fn spot(&self, yaw: f32) -> Vec3 {
        Quat::from_rotation_y(yaw + self.arc[0]) * ((self.center + self.thrust / 2.0) * vec3(1.0, 0.0, 1.0))
    }
}
