//! A projectile as a game sees it.

use serde::{Deserialize, Serialize};

use super::ProjectileKindId;
use super::coordinate::Coordinate;
use super::rules::Rules;
use super::store::Row;
use super::vector::{along, each};
use crate::time::ActorId;

/// A copy of a projectile's state. It is a `Projectile<f32, 2>` in 2D.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(serialize = "[T; N]: Serialize", deserialize = "[T; N]: Deserialize<'de>"))]
pub struct Projectile<T = f64, const N: usize = 3> {
    pub(super) row: Row<T, N>,
    radius: f32,
    /// What it takes to turn a stride into a velocity.
    seconds: f64,
    half_fall: f64,
}

impl<T: Coordinate<N>, const N: usize> Projectile<T, N> {
    #[inline(always)]
    pub(super) fn new(row: Row<T, N>, rules: &[Rules<T>], seconds: f64) -> Self {
        let Rules { kind, half_fall, .. } = &rules[row.kind as usize];
        Projectile { row, radius: row.details.radius.unwrap_or(kind.radius), seconds, half_fall: *half_fall }
    }

    /// Where its centre is: for a curved laser its head, and for a straight one its start.
    pub fn position(&self) -> [T; N] {
        self.row.position
    }

    /// Where to draw it, for the [`lead`](crate::time::Pace::lead) of the world's clock. That goes by its velocity alone,
    /// where [`draw`](super::Projectiles::draw) also follows its bounces and curves.
    pub fn drawn_position(&self, lead: f32) -> [T; N] {
        along(self.row.position, self.row.stride, lead.into())
    }

    /// In units a second.
    pub fn velocity(&self) -> [T; N] {
        let fall = |axis| if axis == 1 { self.half_fall } else { 0.0 };
        each(|axis| T::factor(self.row.stride[axis].into() / self.seconds - fall(axis)))
    }

    /// Its own radius, or else its kind's.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Its kind.
    pub fn kind(&self) -> ProjectileKindId {
        ProjectileKindId::from_index(self.row.kind as usize)
    }

    /// The team that it does not hit.
    pub fn team(&self) -> u8 {
        self.row.team
    }

    /// Its handle, which no later projectile gets. It is made of the tick that it was fired in and its turn in that.
    /// So it stays the same after a rollback that changes what was fired in other ticks.
    pub fn number(&self) -> u64 {
        self.row.details.number
    }

    /// The game's own number on it.
    pub fn tag(&self) -> u64 {
        self.row.details.tag
    }

    /// The actor whom its hits name.
    pub fn owner(&self) -> Option<ActorId> {
        self.row.details.owner
    }

    /// The target that it has been told to home on.
    pub fn target(&self) -> Option<u64> {
        self.row.details.target
    }

    /// For how many more of the world's ticks it flies.
    pub fn ticks_left(&self) -> u32 {
        self.row.ticks_left
    }
}
