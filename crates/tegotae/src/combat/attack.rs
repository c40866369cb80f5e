//! An attack, as data.

use std::ops::RangeInclusive;

use super::Blow;
use super::transform::Transform;
use super::vector::widen;
use crate::counted_id::counted_id;
use crate::hit::{AnyShape2, AnyShape3};

counted_id! {
    /// Names an attack that has been added to a fight.
    AttackId
}

/// An attack in 2D.
pub type Attack2 = Attack<AnyShape2, 2>;
/// An attack in 3D.
pub type Attack3 = Attack<AnyShape3, 3>;

/// A hitbox, how it moves, when it is out, and what it does. All ticks are the attacker's own.
///
/// The hitbox is given for an attacker at the origin that faces +X in 2D, or −Z in 3D. It is swept from tick to
/// tick, with the attacker's own motion and turn.
///
/// ```
/// use tegotae::combat::{Attack, Blow, Cancel, Combat2};
/// use tegotae::hit::Capsule2;
///
/// let blade = Capsule2::new([0.0, 0.0], [2.0, 0.0], 0.1);
/// let mut combat = Combat2::new();
/// let cut = combat.add_attack(Attack::new(blade, Blow::new(5)).with_ticks(4, 6, 10).with_arc(60.0, -60.0))?;
/// let stab = combat.add_attack(Attack::new(blade, Blow::new(9)).with_ticks(2, 3, 20).with_thrust([1.0, 0.0]))?;
///
/// // A cut that has landed may skip its recovery for a stab.
/// combat.add_cancel(cut, Cancel::new(stab, 10..=19).with_needs_hit(true))?;
/// # Ok::<(), tegotae::combat::CombatError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Attack<S, const N: usize> {
    pub(super) hitbox: S,
    pub(super) blow: Blow,
    pub(super) startup: u32,
    pub(super) active: u32,
    recovery: u32,
    pub(super) arc: [f32; 2],
    pub(super) thrust: [f32; N],
    pub(super) priority: i32,
    pub(super) rehit: Option<u32>,
    pub(super) cancels: Vec<Cancel>,
}

impl<S, const N: usize> Attack<S, N> {
    /// An attack that is active at once, for one tick, and hits each victim once.
    pub fn new(hitbox: impl Into<S>, blow: Blow) -> Self {
        let (hitbox, cancels) = (hitbox.into(), Vec::new());
        Attack {
            hitbox,
            blow,
            startup: 0,
            active: 1,
            recovery: 0,
            arc: [0.0; 2],
            thrust: [0.0; N],
            priority: 0,
            rehit: None,
            cancels,
        }
    }

    /// Sets the ticks before it can hit, in which it can, and after.
    pub fn with_ticks(self, startup: u32, active: u32, recovery: u32) -> Self {
        Attack { startup, active, recovery, ..self }
    }

    /// Turns the hitbox about the attacker through its active ticks, in degrees from where the attacker faces.
    pub fn with_arc(self, from: f32, to: f32) -> Self {
        Attack { arc: [from, to], ..self }
    }

    /// Moves the hitbox by `offset` through its active ticks.
    pub fn with_thrust(self, offset: [f32; N]) -> Self {
        Attack { thrust: offset, ..self }
    }

    /// When two hit each other in one tick, only the higher priority lands, and equals trade. It is 0 by default.
    pub fn with_priority(self, priority: i32) -> Self {
        Attack { priority, ..self }
    }

    /// Lets it hit a victim again after so many of the victim's own ticks; 1 is as soon as the victim moves again.
    /// An attacker that is frozen hits no one twice.
    pub fn with_rehit(self, ticks: u32) -> Self {
        Attack { rehit: Some(ticks.max(1)), ..self }
    }

    /// Its startup, active and recovery ticks.
    pub fn ticks(&self) -> [u32; 3] {
        [self.startup, self.active, self.recovery]
    }

    /// Its hitbox, before the arc and thrust move it.
    pub fn hitbox(&self) -> &S {
        &self.hitbox
    }

    /// Where its turn begins and ends, in degrees.
    pub fn arc(&self) -> [f32; 2] {
        self.arc
    }

    /// How far its hitbox moves.
    pub fn thrust(&self) -> [f32; N] {
        self.thrust
    }

    /// What it does.
    pub fn blow(&self) -> Blow {
        self.blow
    }

    /// Its priority in a trade.
    pub fn priority(&self) -> i32 {
        self.priority
    }

    /// After how many of a victim's ticks it hits that one again, if it does.
    pub fn rehit(&self) -> Option<u32> {
        self.rehit
    }

    /// The ways in which it may be broken off, in the order of adding.
    pub fn cancels(&self) -> &[Cancel] {
        &self.cancels
    }

    pub(super) fn length(&self) -> u32 {
        self.startup.saturating_add(self.active).saturating_add(self.recovery)
    }

    /// Whether it can hit as its age goes from `before` to `now`. A frozen attack stays in its last tick.
    pub(super) fn is_active(&self, before: u32, now: u32) -> bool {
        self.active > 0
            && now > self.startup
            && before.min(now - 1).saturating_sub(self.startup) < self.active
    }

    /// Where the hitbox is at an age, for an attacker at `place`.
    pub(super) fn place_at(&self, age: u32, place: &Transform) -> Transform {
        let along = age.saturating_sub(self.startup).min(self.active) as f32 / self.active as f32;
        let (arc, thrust) = (self.arc[0] + (self.arc[1] - self.arc[0]) * along, widen(self.thrust));
        Transform {
            position: place.point::<N>(thrust.map(|c| c * along)),
            turn: place.turn + if place.mirrored { -arc } else { arc },
            ..*place
        }
    }
}

/// A window in which one attack may be broken off for another: the link of a combo.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Cancel {
    pub(super) into: AttackId,
    pub(super) window: RangeInclusive<u32>,
    pub(super) needs_hit: bool,
}

impl Cancel {
    /// `into` may start in place of any tick in `window`, counted from 0 at the first attack's start.
    pub fn new(into: AttackId, window: RangeInclusive<u32>) -> Cancel {
        Cancel { into, window, needs_hit: false }
    }

    /// Allows it only once the first attack has landed.
    pub fn with_needs_hit(self, needs_hit: bool) -> Cancel {
        Cancel { needs_hit, ..self }
    }

    /// The attack that may start.
    pub fn attack(&self) -> AttackId {
        self.into
    }

    /// The ticks in which it may.
    pub fn window(&self) -> RangeInclusive<u32> {
        self.window.clone()
    }

    /// Whether the first attack must have landed.
    pub fn needs_hit(&self) -> bool {
        self.needs_hit
    }
}
