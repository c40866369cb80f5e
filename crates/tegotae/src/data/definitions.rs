//! All that a data file defines, by name.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, Deserializer, Error};

use super::{Reader, Value};
use crate::combat::{Attack, Blow, Combos, Defense, Part};
use crate::hit::{AnyShape2, AnyShape3};
use crate::nav::Profile;
use crate::projectile::ProjectileKind;
use crate::sim::ActorKind;
use crate::tiles::Profile2;
use crate::time::{HitStop, Motion};

/// Definitions for a game in 2D.
pub type Definitions2 = Definitions<AnyShape2, 2>;
/// Definitions for a game in 3D.
pub type Definitions3 = Definitions<AnyShape3, 3>;

/// The checked contents of a data file. Deserialize it, or get it from a [`Reader`].
///
/// Hurtboxes, attacks and kinds are used by the ids that [installing](Self::install) gives them. The rest are plain
/// values, which the game asks for by name.
#[derive(Clone, Debug, PartialEq)]
pub struct Definitions<S, const N: usize> {
    pub(super) hurtboxes: BTreeMap<String, Vec<Part<S>>>,
    pub(super) attacks: BTreeMap<String, AttackDefinition<S, N>>,
    pub(super) projectiles: BTreeMap<String, ProjectileKind>,
    pub(super) profiles: BTreeMap<String, Profile>,
    pub(super) tile_profiles: BTreeMap<String, Profile2>,
    pub(super) actors: BTreeMap<String, ActorKind>,
    pub(super) blows: BTreeMap<String, Blow>,
    pub(super) stops: BTreeMap<String, HitStop>,
    pub(super) defenses: BTreeMap<String, Defense>,
    pub(super) motions: BTreeMap<String, Motion>,
    pub(super) combos: Option<Combos>,
}

/// An attack, and apart from it what has to wait for ids.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct AttackDefinition<S, const N: usize> {
    pub attack: Attack<S, N>,
    pub hurtboxes: Vec<(RangeInclusive<u32>, String)>,
    pub cancels: Vec<CancelDefinition>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct CancelDefinition {
    pub into: String,
    pub window: RangeInclusive<u32>,
    pub needs_hit: bool,
}

impl<S, const N: usize> Definitions<S, N> {
    /// The blow of this name in `blows`.
    pub fn blow(&self, name: &str) -> Option<Blow> {
        self.blows.get(name).copied()
    }

    /// The stop of this name in `stops`.
    pub fn stop(&self, name: &str) -> Option<HitStop> {
        self.stops.get(name).copied()
    }

    /// The defence of this name in `defenses`.
    pub fn defense(&self, name: &str) -> Option<Defense> {
        self.defenses.get(name).copied()
    }

    /// The motion of this name in `motions`.
    pub fn motion(&self, name: &str) -> Option<Motion> {
        self.motions.get(name).copied()
    }

    /// The parts of the hurtbox of this name in `hurtboxes`.
    pub fn hurtbox(&self, name: &str) -> Option<&[Part<S>]> {
        self.hurtboxes.get(name).map(Vec::as_slice)
    }

    /// The kind of projectile of this name in `projectiles`.
    pub fn projectile_kind(&self, name: &str) -> Option<ProjectileKind> {
        self.projectiles.get(name).copied()
    }
}

impl Definitions2 {
    /// The profile of this name in `profiles`, on the [grid of the reader](Reader::with_grid).
    pub fn profile(&self, name: &str) -> Option<Profile2> {
        self.tile_profiles.get(name).copied()
    }
}

impl Definitions3 {
    /// The profile of this name in `profiles`.
    pub fn profile(&self, name: &str) -> Option<Profile> {
        self.profiles.get(name).copied()
    }

    /// The kind of actor of this name in `actors`.
    pub fn actor_kind(&self, name: &str) -> Option<&ActorKind> {
        self.actors.get(name)
    }
}

impl<'de> Deserialize<'de> for Definitions2 {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Reader::new().read_2d(&Value::deserialize(from)?).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Definitions3 {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Reader::new().read_3d(&Value::deserialize(from)?).map_err(D::Error::custom)
    }
}
