//! The ids that names have been given.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::combat::{AttackId, HurtboxId};
use crate::projectile::ProjectileKindId;
use crate::sim::ActorKindId;

/// A list of a setup. Saved ids name it by its [key](Section::key).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Section {
    Hurtboxes,
    Actors,
    Projectiles,
    Attacks,
}

impl Section {
    pub(super) const ALL: [Section; 4] =
        [Section::Hurtboxes, Section::Actors, Section::Projectiles, Section::Attacks];

    pub(super) fn key(self) -> &'static str {
        ["hurtboxes", "actors", "projectiles", "attacks"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub section: Section,
    pub name: String,
    pub index: usize,
}

/// The id of each name that has been [installed](super::Definitions::install). A name keeps its id for good, and new
/// names get the next ids in alphabetical order. So the order of a file changes nothing.
///
/// A snapshot knows attacks and kinds only by id. If a designer adds `axe`, a new `Ids` gives it the id that `sword` had.
/// So store the `Ids` with a saved game, install with those, and then restore. Their serde form is a list of
/// `[section, name, index]`. It is checked when it is read, and every later release reads it.
#[derive(Clone, Debug, Default)]
pub struct Ids {
    /// In the order of adding. A kind of actor takes the id of a hurtbox too, so the order across sections counts.
    pub(super) entries: Vec<Entry>,
    /// One for each section.
    indices: [BTreeMap<String, usize>; 4],
    /// Whether the last definitions had `combos`, which have to be taken back if the next have none.
    pub(super) has_set_combos: bool,
}

impl Ids {
    /// No names yet.
    pub fn new() -> Ids {
        Ids::default()
    }

    /// The id of a name in `attacks`.
    pub fn attack(&self, name: &str) -> Option<AttackId> {
        self.index(Section::Attacks, name).map(AttackId::from_index)
    }

    /// The id of a name in `hurtboxes`.
    pub fn hurtbox(&self, name: &str) -> Option<HurtboxId> {
        self.index(Section::Hurtboxes, name).map(HurtboxId::from_index)
    }

    /// The id of a name in `projectiles`.
    pub fn projectile_kind(&self, name: &str) -> Option<ProjectileKindId> {
        self.index(Section::Projectiles, name).map(ProjectileKindId::from_index)
    }

    /// The id of a name in `actors`.
    pub fn actor_kind(&self, name: &str) -> Option<ActorKindId> {
        self.index(Section::Actors, name).map(ActorKindId::from_index)
    }

    /// The name of an attack, if it has one here.
    pub fn attack_name(&self, attack: AttackId) -> Option<&str> {
        self.name(Section::Attacks, attack.index())
    }

    /// The name of a kind of projectile, if it has one here.
    pub fn projectile_kind_name(&self, kind: ProjectileKindId) -> Option<&str> {
        self.name(Section::Projectiles, kind.index())
    }

    /// The name of a kind of actor, if it has one here.
    pub fn actor_kind_name(&self, kind: ActorKindId) -> Option<&str> {
        self.name(Section::Actors, kind.index())
    }

    fn name(&self, section: Section, index: usize) -> Option<&str> {
        let mut entries = self.indices[section as usize].iter();
        entries.find(|(_, own)| **own == index).map(|(name, _)| name.as_str())
    }

    pub(super) fn index(&self, section: Section, name: &str) -> Option<usize> {
        self.indices[section as usize].get(name).copied()
    }

    pub(super) fn push(&mut self, entry: Entry) {
        self.indices[entry.section as usize].insert(entry.name.clone(), entry.index);
        self.entries.push(entry);
    }
}

impl PartialEq for Ids {
    fn eq(&self, other: &Ids) -> bool {
        self.entries == other.entries
    }
}

impl Eq for Ids {}

impl Serialize for Ids {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(
            self.entries.iter().map(|entry| (entry.section.key(), &entry.name, entry.index as u32)),
        )
    }
}

impl<'de> Deserialize<'de> for Ids {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Ids, D::Error> {
        let (mut ids, mut taken) = (Ids::new(), BTreeSet::new());
        for (key, name, index) in Vec::<(String, String, u32)>::deserialize(from)? {
            let section = Section::ALL.into_iter().find(|section| section.key() == key);
            let section = section.ok_or_else(|| D::Error::custom(format!("unknown section `{key}`")))?;
            if ids.index(section, &name).is_some() || !taken.insert((section, index)) {
                return Err(D::Error::custom(format!("{key}.{name}: its name or its id is there twice")));
            }
            ids.push(Entry { section, name, index: index as usize });
        }
        Ok(ids)
    }
}
