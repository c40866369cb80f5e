//! One hitbox of an attack.

use std::ops::RangeInclusive;

use super::Blow;
use super::transform::Transform;
use super::vector::widen;

/// The ticks of an attack in which something holds, counted from 0 at its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub first: u32,
    pub count: u32,
}

impl Window {
    pub(super) fn of(ticks: RangeInclusive<u32>) -> Window {
        let count = ticks.end().checked_sub(*ticks.start()).map_or(0, |more| more.saturating_add(1));
        Window { first: *ticks.start(), count }
    }

    pub(super) fn end(&self) -> u32 {
        self.first.saturating_add(self.count)
    }

    /// Whether it holds as an attack's age goes from `before` to `now`. A frozen attack stays in its last tick.
    #[inline]
    pub(super) fn holds(&self, before: u32, now: u32) -> bool {
        self.count > 0 && now > self.first && before.min(now - 1).saturating_sub(self.first) < self.count
    }

    /// How many of its ticks have been played at an age.
    pub(super) fn played(&self, age: u32) -> u32 {
        age.saturating_sub(self.first).min(self.count)
    }
}

/// A shape that is out in some ticks of an attack, and the blow that it deals.
///
/// ```
/// use tegotae::combat::{Attack2, Blow, Hitbox};
/// use tegotae::hit::{Circle, Rect};
///
/// // The tip is a sweet spot. It comes first, so it counts if both reach the victim.
/// let slash = Attack2::empty(30)
///     .with_hitbox(Hitbox::new(Circle::new([5.0, 2.0], 0.5), Blow::new(18), 8..=10))
///     .with_hitbox(Hitbox::new(Rect::new([1.0, 1.5], [4.5, 2.5]), Blow::new(11), 8..=12));
/// assert_eq!(slash.ticks(), [8, 5, 17]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Hitbox<S, const N: usize> {
    pub(super) shape: S,
    pub(super) blow: Blow,
    pub(super) window: Window,
    pub(super) arc: [f32; 2],
    pub(super) thrust: [f32; N],
    pub(super) group: u8,
    /// The radius, if the game places it.
    pub(super) blade: Option<f32>,
    /// For how many ticks it holds its victim, and where.
    pub(super) throw: Option<(u32, [f32; N])>,
}

impl<S, const N: usize> Hitbox<S, N> {
    /// One that is out in these ticks, counted from 0 at the attack's start. The shape is given for an attacker at the
    /// origin that faces +X in 2D, or −Z in 3D.
    pub fn new(shape: impl Into<S>, blow: Blow, ticks: RangeInclusive<u32>) -> Self {
        let (shape, window) = (shape.into(), Window::of(ticks));
        Hitbox { shape, blow, window, arc: [0.0; 2], thrust: [0.0; N], group: 0, blade: None, throw: None }
    }

    /// A capsule of this radius that the game's animation [places](super::Combat::place_blade) in each tick, such as a
    /// sword in a hand. It hits nothing until it has been placed.
    pub fn blade(radius: f32, blow: Blow, ticks: RangeInclusive<u32>) -> Self
    where
        S: From<[f32; N]>,
    {
        Hitbox { blade: Some(radius), ..Hitbox::new([0.0; N], blow, ticks) }
    }

    /// Turns it about the attacker through its ticks, in degrees from where the attacker faces.
    pub fn with_arc(self, from: f32, to: f32) -> Self {
        Hitbox { arc: [from, to], ..self }
    }

    /// Moves it by `offset` through its ticks.
    pub fn with_thrust(self, offset: [f32; N]) -> Self {
        Hitbox { thrust: offset, ..self }
    }

    /// Sets its hit group; 0 by default. The hitboxes of a group hit a victim once between them, so a move that hits
    /// three times has three groups.
    pub fn with_group(self, group: u8) -> Self {
        Hitbox { group, ..self }
    }

    /// Makes it a throw. It holds its victim at `place`, which is given as its shape is, for so many of the attacker's
    /// ticks and at least one. Meanwhile the attack and its cancels wait. Then the blow lands, and the attack goes on.
    pub fn with_throw(self, ticks: u32, place: [f32; N]) -> Self {
        Hitbox { throw: Some((ticks.max(1), place)), ..self }
    }

    /// Its shape, before the arc and thrust move it. That of a blade is a point.
    pub fn shape(&self) -> &S {
        &self.shape
    }

    /// How far it moves through its ticks.
    pub fn thrust(&self) -> [f32; N] {
        self.thrust
    }

    /// What it does.
    pub fn blow(&self) -> Blow {
        self.blow
    }

    /// The ticks in which it is out, as a range that leaves out its end.
    pub fn ticks(&self) -> std::ops::Range<u32> {
        self.window.first..self.window.end()
    }

    /// Where it is at an age, for an attacker at `place`.
    pub(super) fn place_at(&self, age: u32, place: &Transform) -> Transform {
        let along = self.window.played(age) as f32 / self.window.count as f32;
        let (arc, thrust) = (self.arc[0] + (self.arc[1] - self.arc[0]) * along, widen(self.thrust));
        Transform {
            position: place.point::<N>(thrust.map(|c| c * along)),
            turn: place.turn + if place.mirrored { -arc } else { arc },
            ..*place
        }
    }
}
