//! What to fire.

use super::ProjectileKindId;
use crate::time::ActorId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Course<T, const N: usize> {
    Velocity([T; N]),
    Aimed { point: [T; N], its_velocity: [T; N], speed: T },
}

/// A projectile that is about to be fired. Firing checks its numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Shot<T = f64, const N: usize = 3> {
    pub(super) kind: ProjectileKindId,
    pub(super) team: u8,
    pub(super) position: [T; N],
    pub(super) course: Course<T, N>,
    pub(super) radius: Option<f32>,
    pub(super) tag: u64,
    pub(crate) owner: Option<ActorId>,
    pub(super) target: Option<u64>,
}

impl<T: Copy + Default, const N: usize> Shot<T, N> {
    /// One at rest, which hits every team but its own.
    pub fn new(kind: ProjectileKindId, team: u8, position: [T; N]) -> Self {
        let course = Course::Velocity([T::default(); N]);
        Shot { kind, team, position, course, radius: None, tag: 0, owner: None, target: None }
    }

    /// Sets its velocity, in units a second.
    pub fn with_velocity(self, velocity: [T; N]) -> Self {
        Shot { course: Course::Velocity(velocity), ..self }
    }

    /// Fires it at `speed` so that it meets a point that goes on at `its_velocity`. That allows for its kind's gravity,
    /// by the lower arc. If it can't get there, or is a straight laser, it goes straight at where the point is now.
    pub fn aimed_at(self, point: [T; N], its_velocity: [T; N], speed: T) -> Self {
        Shot { course: Course::Aimed { point, its_velocity, speed }, ..self }
    }

    /// Gives it a radius of its own, of up to 65,536.
    pub fn with_radius(self, radius: f32) -> Self {
        Shot { radius: Some(radius), ..self }
    }

    /// Puts a number of the game's own on it.
    pub fn with_tag(self, tag: u64) -> Self {
        Shot { tag, ..self }
    }

    /// Sets the actor whom its hits name, and who gets the attacker's stop.
    pub fn with_owner(self, owner: ActorId) -> Self {
        Shot { owner: Some(owner), ..self }
    }

    /// Sets the id of the target that it homes on, if its kind does. For an actor, those are the
    /// [bits](ActorId::to_bits) of its handle.
    pub fn with_target(self, target: u64) -> Self {
        Shot { target: Some(target), ..self }
    }
}

/// Copies of a [`Shot`] at even angles to it. Angles are in degrees: from +X toward +Y in 2D, and left about Y in 3D.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Volley {
    pub(super) count: u32,
    /// `None` for a ring.
    pub(super) spread: Option<f32>,
    pub(super) turn: f32,
    pub(super) rows: u32,
    pub(super) last_speed: f32,
}

impl Volley {
    /// The shot alone.
    pub const ONE: Volley = Volley::ring(1);

    /// So many all the way round. The first is the shot itself.
    pub const fn ring(count: u32) -> Volley {
        Volley { count, spread: None, turn: 0.0, rows: 1, last_speed: 1.0 }
    }

    /// So many over `spread` degrees from the first to the last, with the shot's course in the middle.
    pub const fn fan(count: u32, spread: f32) -> Volley {
        Volley { spread: Some(spread), ..Volley::ring(count) }
    }

    /// Turns all of it. A ring that is turned a little more each time makes a spiral.
    pub const fn with_turn(self, degrees: f32) -> Volley {
        Volley { turn: degrees, ..self }
    }

    /// Fires it `rows` times, at speeds that go evenly from the shot's to `last_speed` times that.
    pub const fn with_rows(self, rows: u32, last_speed: f32) -> Volley {
        Volley { rows, last_speed, ..self }
    }

    /// The angle of its `nth` shot in each row.
    pub(super) fn angle(&self, nth: u32) -> f64 {
        let (nth, count) = (f64::from(nth), f64::from(self.count));
        f64::from(self.turn)
            + match self.spread {
                None => 360.0 * nth / count,
                Some(_) if self.count == 1 => 0.0,
                // Counted from the middle, the two halves of a fan are mirror images to the last bit.
                Some(spread) => f64::from(spread) * (nth - (count - 1.0) / 2.0) / (count - 1.0),
            }
    }

    /// What the speed in its `nth` row is multiplied by.
    pub(super) fn speed(&self, nth: u32) -> f64 {
        1.0 + (f64::from(self.last_speed) - 1.0) * f64::from(nth) / f64::from(self.rows.max(2) - 1)
    }
}
