//! Which hitboxes hit which hurtboxes in a tick, and what a swing remembers.

use godot::prelude::*;

use super::collider::{Collider, Posture, Role};
use super::meeting::{Meeting, Mover, overlap};
use super::placing::Placed;
use super::shapes::corners;
use super::track::Track;
use super::{convert, items};
use crate::refusal::Outcome;

/// Sums of ticks are rounded, so a rehit time counts as over this many seconds early.
const ROUNDING: f32 = 1e-4;

pub(super) struct Hit {
    /// Indices among the colliders.
    pub hitbox: usize,
    pub hurtbox: usize,
    pub meeting: Meeting,
}

/// The shapes of a collider on their way through the tick.
struct Moving<'a> {
    index: usize,
    collider: &'a Collider,
    movers: Vec<Mover<'a>>,
    bounds: [Vector3; 2],
}

/// Adds all meetings in one dimension that could be hits, in no order.
pub(super) fn find<S: Placed<N>, const N: usize>(colliders: &[Collider], hits: &mut Vec<Hit>) {
    let of = |role: Role, mask: u32| -> Vec<Moving> {
        let counts = |it: &Collider| it.role == role && it.is_flat == (N == 2) && it.bits & mask != 0;
        let chosen = colliders.iter().enumerate().filter(|(_, collider)| counts(collider));
        chosen.filter_map(|(index, collider)| Moving::new::<S, N>(index, collider)).collect()
    };
    let hitboxes = of(Role::Hitbox, u32::MAX);
    let hurtboxes = of(Role::Hurtbox, hitboxes.iter().fold(0, |mask, hitbox| mask | hitbox.collider.bits));
    for hitbox in &hitboxes {
        let near = hurtboxes.iter().filter(|hurtbox| overlap(hitbox.bounds, hurtbox.bounds));
        for hurtbox in near.filter(|hurtbox| hitbox.collider.may_hit(hurtbox.collider)) {
            let meetings =
                hitbox.movers.iter().flat_map(|a| hurtbox.movers.iter().filter_map(|b| a.meet::<S, N>(b)));
            let first = meetings.min_by(|a, b| a.time.total_cmp(&b.time));
            hits.extend(first.map(|meeting| Hit { hitbox: hitbox.index, hurtbox: hurtbox.index, meeting }));
        }
    }
}

impl<'a> Moving<'a> {
    fn new<S: Placed<N>, const N: usize>(index: usize, collider: &'a Collider) -> Option<Self> {
        let Collider { now, before, .. } = collider;
        // A shape that has just been enabled has no earlier place, and so is not swept.
        let joints = |posture: &Posture, id: i32| match posture.owners.iter().find(|owner| owner.0 == id) {
            Some(&(_, at)) => [&posture.joints[..], &[at]].concat(),
            None => Vec::new(),
        };
        let movers = collider.shapes.iter().filter_map(|(owner, pieces)| {
            let id = now.owners[*owner].0;
            Mover::new::<S, N>(pieces, Track::new(&joints(before, id), &joints(now, id)))
        });
        let movers: Vec<_> = movers.collect();
        let bounds = corners(movers.iter().flat_map(|mover| mover.bounds))?;
        Some(Moving { index, collider, movers, bounds })
    }
}

impl Collider {
    pub(super) fn may_hit(&self, other: &Collider) -> bool {
        let is_due = |seconds: f32| self.rehit_time > 0.0 && seconds + ROUNDING >= self.rehit_time;
        self.bits & other.bits != 0
            && self.world == other.world
            && self.actor != other.actor
            && self.struck.iter().all(|&(key, seconds)| key != other.actor_key || is_due(seconds))
    }

    /// Returns whether this swing has hit that actor before.
    pub(super) fn strike(&mut self, actor_key: i64) -> bool {
        let count = self.struck.len();
        self.struck.retain(|&(key, _)| key != actor_key);
        let is_repeat = self.struck.len() < count;
        self.struck.push((actor_key, 0.0));
        is_repeat
    }

    /// A swing ages by the hitbox's own time, so a frozen attacker does not hit again. It ends when the hitbox is off.
    pub(super) fn age(&mut self, seconds: f32) {
        if self.shapes.is_empty() {
            self.struck.clear();
        }
        self.struck.iter_mut().for_each(|(_, age)| *age += seconds * self.time_scale);
    }

    pub(super) fn save(&self) -> Variant {
        let list = |items: &mut dyn Iterator<Item = Variant>| items.collect::<VarArray>().to_variant();
        let pair = |a: Variant, b: Variant| list(&mut [a, b].into_iter());
        let joints = list(&mut self.before.joints.iter().map(ToGodot::to_variant));
        let owners =
            list(&mut self.before.owners.iter().map(|(id, at)| pair(id.to_variant(), at.to_variant())));
        let struck = list(&mut self.struck.iter().map(|(key, age)| pair(key.to_variant(), age.to_variant())));
        list(&mut [self.key.to_variant(), self.order.to_variant(), joints, owners, struck].into_iter())
    }
}

/// What [`Collider::save`] gives, checked.
pub(super) struct Saved {
    pub key: i64,
    pub order: i64,
    pub before: Posture,
    pub struck: Vec<(i64, f32)>,
}

impl Saved {
    pub(super) fn read(value: &Variant) -> Outcome<Saved> {
        let transform = |value: &Variant| -> Outcome<Transform3D> {
            Some(convert(value)?).filter(Transform3D::is_finite).ok_or("a transform is not finite".into())
        };
        let [key, order, joints, owners, struck] = items(value)?;
        let owners = list(&owners, |owner| {
            let [id, at] = items(owner)?;
            Ok((convert(&id)?, transform(&at)?))
        })?;
        let struck = list(&struck, |entry| {
            let [key, age] = items(entry)?;
            Ok((convert(&key)?, convert(&age)?))
        })?;
        let before = Posture { joints: list(&joints, transform)?, owners };
        Ok(Saved { key: convert(&key)?, order: convert(&order)?, before, struck })
    }
}

pub(super) fn list<T>(value: &Variant, read: impl Fn(&Variant) -> Outcome<T>) -> Outcome<Vec<T>> {
    convert::<VarArray>(value)?.iter_shared().map(|item| read(&item)).collect()
}
