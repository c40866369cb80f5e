//! What definitions are installed in: a fight, a fight with a pool of projectiles, or a simulation.

use super::ids::Section;
use crate::combat::{Attack, AttackId, Cancel, Combat, Combos, HurtboxId, Part};
use crate::hit::{AnyShape3, Shape};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::{ProjectileKind, ProjectileKindId, Projectiles};
use crate::sim::{ActorKind, ActorKindId, SimError, Simulation};

pub(super) type Done = Result<(), SimError>;

/// Each `put` replaces what is at the index `old`, or adds at the end. A target is only given what it has a list for.
pub(super) trait Target<S, const N: usize> {
    /// How many a list holds, or `None` if there is no such list.
    fn count(&self, section: Section) -> Option<usize>;
    fn put_hurtbox(&mut self, old: Option<usize>, parts: Vec<Part<S>>) -> Done;
    fn put_attack(&mut self, old: Option<usize>, attack: Attack<S, N>) -> Done;
    fn put_cancels(&mut self, attack: AttackId, cancels: Vec<Cancel>) -> Done;
    fn put_combos(&mut self, combos: Combos);
    fn put_projectile(&mut self, old: Option<usize>, kind: ProjectileKind) -> Done;

    fn put_actor(&mut self, _old: Option<usize>, _kind: ActorKind) -> Done {
        Err(SimError::UnknownKind { of: "actor" })
    }

    /// Whether the actors that are about allow the replacement.
    fn check_actor(&self, _old: usize, _kind: &ActorKind) -> Done {
        Ok(())
    }
}

/// A pool of projectiles of either dimension.
pub(super) trait Pool {
    fn count(&self) -> usize;
    fn put(&mut self, old: Option<usize>, kind: ProjectileKind) -> Done;
}

/// The length of a list, from whether it has an item at an index.
fn count_while(has: impl Fn(usize) -> bool) -> usize {
    (0..usize::MAX).take_while(|&index| has(index)).count()
}

impl<T: Coordinate<N>, const N: usize> Pool for Projectiles<T, N> {
    fn count(&self) -> usize {
        count_while(|index| self.kind(ProjectileKindId::from_index(index)).is_some())
    }

    fn put(&mut self, old: Option<usize>, kind: ProjectileKind) -> Done {
        match old.map(ProjectileKindId::from_index) {
            Some(old) if self.kind(old) != Some(&kind) => self.replace_kind(old, kind)?,
            Some(_) => {}
            None => _ = self.add_kind(kind),
        }
        Ok(())
    }
}

pub(super) struct Fight<'a, S, const N: usize> {
    pub combat: &'a mut Combat<S, N>,
    pub pool: Option<&'a mut dyn Pool>,
}

fn count_in<S: Shape<N> + Clone, const N: usize>(combat: &Combat<S, N>, section: Section) -> Option<usize> {
    match section {
        Section::Hurtboxes => Some(combat.inventory().hurtboxes.count as usize),
        Section::Attacks => Some(combat.inventory().attacks.count as usize),
        Section::Actors | Section::Projectiles => None,
    }
}

impl<S: Shape<N> + Clone, const N: usize> Target<S, N> for Fight<'_, S, N> {
    fn count(&self, section: Section) -> Option<usize> {
        match section {
            Section::Projectiles => self.pool.as_ref().map(|pool| pool.count()),
            _ => count_in(self.combat, section),
        }
    }

    fn put_hurtbox(&mut self, old: Option<usize>, parts: Vec<Part<S>>) -> Done {
        match old.map(HurtboxId::from_index) {
            Some(old) => Ok(self.combat.replace_hurtbox(old, parts)?),
            None => Ok(self.combat.add_hurtbox_parts(parts).map(drop)?),
        }
    }

    fn put_attack(&mut self, old: Option<usize>, attack: Attack<S, N>) -> Done {
        match old.map(AttackId::from_index) {
            Some(old) => Ok(self.combat.replace_attack(old, attack)?),
            None => Ok(self.combat.add_attack(attack).map(drop)?),
        }
    }

    fn put_cancels(&mut self, attack: AttackId, cancels: Vec<Cancel>) -> Done {
        self.combat.clear_cancels(attack)?;
        Ok(cancels.into_iter().try_for_each(|cancel| self.combat.add_cancel(attack, cancel))?)
    }

    fn put_combos(&mut self, combos: Combos) {
        self.combat.set_combos(combos);
    }

    fn put_projectile(&mut self, old: Option<usize>, kind: ProjectileKind) -> Done {
        self.pool.as_mut().ok_or(SimError::UnknownKind { of: "projectile" })?.put(old, kind)
    }
}

impl Target<AnyShape3, 3> for Simulation {
    fn count(&self, section: Section) -> Option<usize> {
        match section {
            Section::Actors => {
                Some(count_while(|index| self.actor_kind(ActorKindId::from_index(index)).is_some()))
            }
            Section::Projectiles => {
                Some(count_while(|index| self.projectile_kind(ProjectileKindId::from_index(index)).is_some()))
            }
            _ => count_in(self.combat(), section),
        }
    }

    fn put_hurtbox(&mut self, old: Option<usize>, parts: Vec<Part<AnyShape3>>) -> Done {
        match old.map(HurtboxId::from_index) {
            Some(old) => self.replace_hurtbox(old, parts),
            None => self.add_hurtbox_parts(parts).map(drop),
        }
    }

    fn put_attack(&mut self, old: Option<usize>, attack: Attack<AnyShape3, 3>) -> Done {
        match old.map(AttackId::from_index) {
            Some(old) => self.replace_attack(old, attack),
            None => self.add_attack(attack).map(drop),
        }
    }

    fn put_cancels(&mut self, attack: AttackId, cancels: Vec<Cancel>) -> Done {
        self.clear_cancels(attack)?;
        cancels.into_iter().try_for_each(|cancel| self.add_cancel(attack, cancel))
    }

    fn put_combos(&mut self, combos: Combos) {
        self.set_combos(combos);
    }

    fn put_projectile(&mut self, old: Option<usize>, kind: ProjectileKind) -> Done {
        match old.map(ProjectileKindId::from_index) {
            Some(old) if self.projectile_kind(old) != Some(&kind) => {
                self.replace_projectile_kind(old, kind)?
            }
            Some(_) => {}
            None => _ = self.add_projectile_kind(kind),
        }
        Ok(())
    }

    fn put_actor(&mut self, old: Option<usize>, kind: ActorKind) -> Done {
        match old.map(ActorKindId::from_index) {
            // A replacement makes the navigator look at every order again, which a kind that is the same does not need.
            Some(old) if self.actor_kind(old) == Some(&kind) => Ok(()),
            Some(old) => self.replace_actor_kind(old, kind),
            None => self.add_actor_kind(kind).map(drop),
        }
    }

    fn check_actor(&self, old: usize, kind: &ActorKind) -> Done {
        self.check_actor_kind_replacement(ActorKindId::from_index(old), kind)
    }
}
