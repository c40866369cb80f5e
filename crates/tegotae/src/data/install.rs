//! Putting definitions into a fight or a simulation, for the first time or again.
//!
//! Reading has checked each definition. What can still fail depends on the target: the ids may not fit it, or a kind may
//! be in use. Both are found by a plan that is made before anything changes.

use super::ids::{Entry, Section};
use super::target::{Done, Fight, Target};
use super::{DataError, Definitions, Definitions3, Ids};
use crate::combat::{Attack, AttackId, Blow, Cancel, Combat, Part};
use crate::hit::Shape;
use crate::nav::Profile;
use crate::projectile::coordinate::Coordinate;
use crate::projectile::{ProjectileKind, Projectiles};
use crate::sim::{ActorKind, Simulation};

impl<S: Shape<N> + Clone + From<[f32; N]>, const N: usize> Definitions<S, N> {
    /// Installs the hurtboxes, the attacks and the `combos` in a fight. A name that `ids` has is replaced in its place,
    /// also while it is in use, and a new name is added to both.
    ///
    /// A name that `ids` has and the definitions lack stays as it is in the fight. In a new fight, something harmless
    /// holds its place.
    ///
    /// # Errors
    /// The `ids` are from a fight to which the game had added more of its own. Nothing has changed.
    pub fn install(&self, combat: &mut Combat<S, N>, ids: &mut Ids) -> Result<(), DataError> {
        self.install_in(&mut Fight { combat, pool: None }, ids)
    }

    /// [`install`](Self::install), and the kinds of projectile in a pool.
    ///
    /// # Errors
    /// As for [`install`](Self::install).
    pub fn install_with_projectiles<T: Coordinate<N, Shape = S>>(
        &self,
        combat: &mut Combat<S, N>,
        projectiles: &mut Projectiles<T, N>,
        ids: &mut Ids,
    ) -> Result<(), DataError> {
        self.install_in(&mut Fight { combat, pool: Some(projectiles) }, ids)
    }

    fn install_in(&self, target: &mut dyn Target<S, N>, ids: &mut Ids) -> Result<(), DataError> {
        let mut planned = self.plan(target, ids)?;
        let counts = Section::ALL.map(|section| target.count(section));
        let refusal = |entry: &Entry, error| DataError::about(entry.section.key(), &entry.name, error);
        // An old attack may name a new hurtbox, so attacks come last. Their cancels need all of them.
        let entries = planned.entries.iter().filter(|entry| counts[entry.section as usize].is_some());
        let (attacks, others): (Vec<_>, Vec<_>) =
            entries.partition(|entry| entry.section == Section::Attacks);
        for entry in others.into_iter().chain(attacks.iter().copied()) {
            let old = Some(entry.index).filter(|&index| Some(index) < counts[entry.section as usize]);
            self.put(target, entry, old, &planned).map_err(|error| refusal(entry, error))?;
        }
        for entry in attacks {
            self.put_cancels(target, entry, &planned).map_err(|error| refusal(entry, error))?;
        }
        if self.combos.is_some() || ids.has_set_combos {
            target.put_combos(self.combos.unwrap_or_default());
        }
        planned.has_set_combos = self.combos.is_some();
        *ids = planned;
        Ok(())
    }

    /// The ids with the new names, if each old one is in the target or is the next that the target would give out.
    fn plan(&self, target: &dyn Target<S, N>, ids: &Ids) -> Result<Ids, DataError> {
        let counts = Section::ALL.map(|section| target.count(section));
        let mut next = counts.map(|count| count.unwrap_or(0));
        let mut take_next = |section: Section| {
            next[Section::Hurtboxes as usize] += usize::from(section == Section::Actors);
            next[section as usize] += 1;
            next[section as usize] - 1
        };
        for &Entry { section, ref name, index } in &ids.entries {
            let Some(count) = counts[section as usize] else { continue };
            if index >= count {
                let given = take_next(section);
                if given != index {
                    let cause = format!(
                        "it had id {index} and would now get {given}; add the game's own in the same order as before"
                    );
                    return Err(DataError::about(section.key(), name, cause));
                }
            } else if let Some(kind) = self.actors.get(name).filter(|_| section == Section::Actors) {
                target
                    .check_actor(index, kind)
                    .map_err(|error| DataError::about(section.key(), name, error))?;
            }
        }
        let mut planned = ids.clone();
        for section in Section::ALL.into_iter().filter(|&section| counts[section as usize].is_some()) {
            for name in self.names(section).into_iter().filter(|name| ids.index(section, name).is_none()) {
                planned.push(Entry { section, name: name.clone(), index: take_next(section) });
            }
        }
        Ok(planned)
    }

    fn names(&self, section: Section) -> Vec<&String> {
        match section {
            Section::Hurtboxes => self.hurtboxes.keys().collect(),
            Section::Actors => self.actors.keys().collect(),
            Section::Projectiles => self.projectiles.keys().collect(),
            Section::Attacks => self.attacks.keys().collect(),
        }
    }

    fn put(&self, target: &mut dyn Target<S, N>, entry: &Entry, old: Option<usize>, ids: &Ids) -> Done {
        /// The definition, or else a stand-in if there is a place to fill.
        fn or_stand_in<T>(defined: Option<T>, old: Option<usize>, stand_in: impl FnOnce() -> T) -> Option<T> {
            defined.or_else(|| old.is_none().then(stand_in))
        }
        let name = &entry.name;
        let done = match entry.section {
            Section::Hurtboxes => {
                or_stand_in(self.hurtboxes.get(name).cloned(), old, || vec![Part::new("", [0.0; N])])
                    .map(|parts| target.put_hurtbox(old, parts))
            }
            Section::Actors => {
                or_stand_in(self.actors.get(name).cloned(), old, || ActorKind::new(Profile::default(), 1))
                    .map(|kind| target.put_actor(old, kind))
            }
            Section::Projectiles => {
                or_stand_in(self.projectiles.get(name).copied(), old, || ProjectileKind::new(Blow::new(0)))
                    .map(|kind| target.put_projectile(old, kind))
            }
            Section::Attacks => or_stand_in(self.attack(name, ids), old, || Attack::empty(1))
                .map(|attack| target.put_attack(old, attack)),
        };
        done.unwrap_or(Ok(()))
    }

    fn attack(&self, name: &str, ids: &Ids) -> Option<Attack<S, N>> {
        let definition = self.attacks.get(name)?;
        definition.hurtboxes.iter().try_fold(definition.attack.clone(), |attack, (window, hurtbox)| {
            Some(attack.with_hurtbox(window.clone(), ids.hurtbox(hurtbox)?))
        })
    }

    fn put_cancels(&self, target: &mut dyn Target<S, N>, entry: &Entry, ids: &Ids) -> Done {
        let Some(definition) = self.attacks.get(&entry.name) else { return Ok(()) };
        let cancels = definition.cancels.iter().filter_map(|cancel| {
            Some(
                Cancel::new(ids.attack(&cancel.into)?, cancel.window.clone())
                    .with_needs_hit(cancel.needs_hit),
            )
        });
        target.put_cancels(AttackId::from_index(entry.index), cancels.collect())
    }
}

impl Definitions3 {
    /// [`install`](Self::install) in a simulation, with the kinds of actor and projectile.
    ///
    /// # Errors
    /// As for [`install`](Self::install), or a kind of actor would change its size while there are actors of it.
    pub fn install_in_simulation(&self, sim: &mut Simulation, ids: &mut Ids) -> Result<(), DataError> {
        self.install_in(sim, ids)
    }
}
