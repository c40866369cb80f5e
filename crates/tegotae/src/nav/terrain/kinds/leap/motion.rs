//! When a body that leaps may be how far along its line, and how high.
//!
//! Its height follows a parabola at any tick rate, so that is known to within a rounding error. Its way along the line is
//! not: a tick moves it at the speed that the tick ends with, which puts it ahead of a smooth motion while it speeds up
//! and behind while it brakes. Lengths are in blocks, and times in seconds since take-off.

use serde::{Deserialize, Serialize};

use crate::float;
use crate::nav::Profile;
use crate::nav::terrain::flight::LONGEST_TICK;
use crate::voxel::fixed;

/// The share of its acceleration that a body counts on for speeding up. The rest keeps it on its line.
pub(in crate::nav) const SPARE: f64 = 0.95;
/// No leap lasts more seconds than this. That bounds what rounding adds up to.
pub(super) const LONGEST_FLIGHT: f64 = 8.0;

/// A speed in 1,024ths of a block a second, which is small enough to go into a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(in crate::nav) struct Speed(pub u16);

impl From<u16> for Speed {
    fn from(units: u16) -> Speed {
        Speed(units)
    }
}

impl From<Speed> for u16 {
    fn from(speed: Speed) -> u16 {
        speed.0
    }
}

impl Speed {
    const UNITS: f64 = 1024.0;

    /// The highest that is at most this many blocks a second.
    pub(super) fn at_most(speed: f64) -> Speed {
        Speed((speed * Speed::UNITS) as u16)
    }

    pub(in crate::nav) fn get(self) -> f64 {
        f64::from(self.0) / Speed::UNITS
    }
}

/// The way up and down of a full jump.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    pub apex: f64,
    /// The highest speed along the line.
    pub speed: Speed,
    gravity: f64,
    fall_speed: f64,
    to_apex: f64,
}

impl Jump {
    pub(super) fn new(profile: &Profile) -> Jump {
        let (gravity, fall_speed) = (profile.movement.gravity, profile.movement.fall_speed);
        let apex = fixed::to_blocks(profile.walker.jump_apex());
        let speed = Speed::at_most(profile.movement.speed);
        Jump { apex, speed, gravity, fall_speed, to_apex: (2.0 * apex / gravity).sqrt() }
    }

    /// A fall from the level of the take-off.
    pub(super) fn with_no_rise(self) -> Jump {
        Jump { apex: 0.0, to_apex: 0.0, ..self }
    }

    /// When the feet rise past `height`: a fall from the apex played backward, less the part above that height.
    pub(super) fn rises_to(&self, height: f64) -> f64 {
        self.to_apex - (2.0 * (self.apex - height.clamp(0.0, self.apex)) / self.gravity).sqrt()
    }

    /// The earliest time at which the feet fall past `height`, if they get no higher than `top`.
    pub(super) fn falls_to(&self, top: f64, height: f64) -> f64 {
        let depth = float::max(top - height, 0.0);
        let free = (2.0 * depth / self.gravity).sqrt();
        // It reaches its falling speed v after v / g, and has by then lost half of that time to one that went at v.
        let limited = depth / self.fall_speed + self.fall_speed / self.gravity / 2.0;
        self.rises_to(top) + if free * self.gravity <= self.fall_speed { free } else { limited }
    }

    /// The latest such time. A ceiling holds the body for the rest of a tick, and so may the limit of its speed.
    pub(super) fn has_fallen_to(&self, top: f64, height: f64) -> f64 {
        let meets_limit = 2.0 * self.gravity * (top - height) > self.fall_speed * self.fall_speed;
        let ticks_lost = u8::from(top < self.apex) + u8::from(meets_limit);
        self.falls_to(top, height) + f64::from(ticks_lost) * LONGEST_TICK
    }

    /// How far it goes at full speed before it comes down to `height`.
    pub(super) fn range(&self, height: f64) -> f64 {
        self.speed.get() * float::min(self.falls_to(self.apex, height), LONGEST_FLIGHT)
    }

    /// The highest ground that it can land on after `distance`; the inverse of [`range`](Self::range).
    pub(super) fn highest_after(&self, distance: f64) -> f64 {
        let falling = float::max(distance / self.speed.get() - self.to_apex, 0.0);
        let free = float::min(falling, self.fall_speed / self.gravity);
        self.apex - self.gravity * free * free / 2.0 - self.fall_speed * (falling - free)
    }
}

/// The way along the line. The body keeps its speed of take-off until the delay is over. Then it speeds up, cruises,
/// and brakes for the end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    /// The nearest and the farthest place of take-off.
    pub start: [f64; 2],
    pub first_speed: f64,
    pub delay: f64,
    pub acceleration: f64,
    pub top_speed: f64,
    pub braking: f64,
    pub end: f64,
}

impl Run {
    /// The seconds that a smooth motion takes for `distance`, if it speeds up to `peak` and stays there.
    fn smooth_time(&self, distance: f64, peak: f64) -> f64 {
        let (u, a) = (self.first_speed, self.acceleration);
        let up_to_speed = (peak * peak - u * u) / (2.0 * a);
        if distance < up_to_speed {
            ((u * u + 2.0 * a * distance).sqrt() - u) / a
        } else {
            (peak - u) / a + (distance - up_to_speed) / peak
        }
    }

    /// The body is not past `place` before this time.
    pub(super) fn earliest(&self, place: f64) -> f64 {
        let distance = place - self.start[1];
        if distance < 0.0 {
            return 0.0;
        }
        // Ticks put it up to half a tick ahead, and it sets out as soon as the tick in which its delay ends begins.
        let lead = if self.delay > 0.0 { LONGEST_TICK } else { LONGEST_TICK / 2.0 };
        let smooth = self.delay + self.smooth_time(distance, self.top_speed) - lead;
        float::max(smooth, float::max(self.delay - LONGEST_TICK, 0.0) + distance / self.top_speed)
    }

    /// The body is past `place` at this time.
    pub(super) fn latest(&self, place: f64) -> f64 {
        let (distance, whole) = (place - self.start[0], self.end - self.start[0]);
        if distance >= whole {
            return f64::INFINITY;
        } else if distance <= 0.0 {
            return 0.0;
        }
        // Going from a speed u to v takes a distance of (v² − u²) / (2·a), and losing v takes v² / (2·b). With no cruise
        // those add up to the whole way, which gives the highest v that there is room for.
        let (u, a, b) = (self.first_speed, self.acceleration, self.braking);
        let peak = float::min(((2.0 * whole + u * u / a) / (1.0 / a + 1.0 / b)).sqrt(), self.top_speed);
        let peak = float::max(peak, u);
        let brakes_at = whole - peak * peak / (2.0 * b);
        let cruising = self.delay + self.smooth_time(distance.clamp(0.0, float::max(brakes_at, 0.0)), peak);
        if distance <= brakes_at - peak * LONGEST_TICK {
            return cruising;
        }
        // The tick that takes it past the place may be slowed by the braking that it ends in.
        let slowed = cruising + LONGEST_TICK * float::min(b * LONGEST_TICK / peak, 1.0);
        if distance <= brakes_at {
            return slowed;
        }
        // It loses half a tick each time that its speed shrinks by a factor of e. The square root of a ratio is more
        // than its logarithm.
        let speed_left = (2.0 * (whole - distance) * b).sqrt();
        slowed + (peak - speed_left) / b + LONGEST_TICK / 2.0 * (peak / speed_left).sqrt()
    }

    /// How far it may have come at `time`.
    pub(super) fn farthest_at(&self, time: f64) -> f64 {
        let moving = float::max(time - self.delay, 0.0) + if self.delay > 0.0 { LONGEST_TICK } else { 0.0 };
        let speeding = float::min((self.top_speed - self.first_speed) / self.acceleration, moving);
        let speed = self.first_speed + self.acceleration * speeding;
        let lead = (speed - self.first_speed) * LONGEST_TICK;
        self.start[1] + (self.first_speed + speed) / 2.0 * speeding + speed * (moving - speeding) + lead
    }
}

/// The room in which a body stops from `speed`. Its braking begins up to a tick early.
pub(super) fn stopping_distance(speed: f64, braking: f64) -> f64 {
    speed * speed / (2.0 * braking) + speed * LONGEST_TICK
}

/// The run-up after which a body surely has `speed`. Ticks take it up to half a tick farther than a smooth motion.
pub(super) fn run_up_for(speed: f64, acceleration: f64) -> f64 {
    speed * speed / (2.0 * acceleration) + speed * LONGEST_TICK / 2.0
}

/// The highest speed v with v² / (2·a) + v·t within `room`.
pub(super) fn speed_within(room: f64, acceleration: f64, seconds: f64) -> f64 {
    let room = float::max(room, 0.0);
    2.0 * room / (seconds + (seconds * seconds + 2.0 * room / acceleration).sqrt())
}
