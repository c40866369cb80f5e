//! The projectiles of a simulation: a [pool](crate::projectile) that flies among its blocks and actors.

use std::ops::Range;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::{Event, EventKind, Projectile, ProjectileKindId, SimError, Simulation};
use crate::combat::CombatError;
use crate::combat::ruling::Judge;
use crate::hit::Shape;
use crate::projectile::{self, Change, Projectiles3, Shot, Volley, Walls};
use crate::time::ActorId;
use crate::voxel::Solids;

/// Who fires a projectile. It hits all other teams. An actor's handle converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shooter {
    /// An actor, whom its hits name.
    Actor(ActorId),
    /// No one in particular, such as a turret.
    Team(u8),
}

impl From<ActorId> for Shooter {
    fn from(actor: ActorId) -> Shooter {
        Shooter::Actor(actor)
    }
}

#[derive(Debug, Default)]
pub(super) struct Projectiles {
    pool: Projectiles3,
    /// The pool's columns as a list, which is made only if the game asks for it.
    list: OnceLock<Vec<Projectile>>,
    /// The last list, for the sake of its memory.
    spare: Mutex<Vec<Projectile>>,
}

impl Clone for Projectiles {
    fn clone(&self) -> Projectiles {
        Projectiles { pool: self.pool.clone(), ..Projectiles::default() }
    }
}

impl Projectiles {
    pub(super) fn pool(&self) -> &Projectiles3 {
        &self.pool
    }

    pub(super) fn pool_mut(&mut self) -> &mut Projectiles3 {
        if let Some(list) = self.list.take() {
            self.spare = Mutex::new(list);
        }
        &mut self.pool
    }

    /// A game may look at the list between any two shots, so that grows with them and is not made anew.
    fn fire(&mut self, shot: Shot, volley: Option<Volley>) -> Result<Range<u64>, SimError> {
        let numbers = match volley {
            Some(volley) => self.pool.fire_volley(shot, volley)?,
            None => self.pool.fire(shot).map(|number| number..number.wrapping_add(1))?,
        };
        if let Some(list) = self.list.get_mut() {
            list.extend(numbers.clone().filter_map(|number| self.pool.get(number)));
        }
        Ok(numbers)
    }
}

impl Simulation {
    /// The projectiles in flight, oldest first. The first call after a tick copies them all out of their
    /// [pool](Self::projectile_pool), which is quicker to count, search and draw.
    pub fn projectiles(&self) -> &[Projectile] {
        let Projectiles { pool, list, spare } = &self.projectiles;
        list.get_or_init(|| {
            let mut list = std::mem::take(&mut *spare.lock().unwrap_or_else(PoisonError::into_inner));
            list.clear();
            pool.iter().for_each(|shot| list.push(shot));
            list
        })
    }

    /// The pool of projectiles, with their own [events](Projectiles3::events): each bounce and each end.
    pub fn projectile_pool(&self) -> &Projectiles3 {
        self.projectiles.pool()
    }

    /// Fires a projectile at up to 10,000 blocks a second along each axis, and returns its number.
    pub fn fire(
        &mut self,
        kind: ProjectileKindId,
        shooter: impl Into<Shooter>,
        position: [f64; 3],
        velocity: [f64; 3],
    ) -> Result<u64, SimError> {
        let shot = match shooter.into() {
            Shooter::Actor(actor) => {
                let team = self.combat.fighter(actor).ok_or(CombatError::StaleActor(actor))?.team();
                Shot::new(kind, team, position).with_owner(actor)
            }
            Shooter::Team(team) => Shot::new(kind, team, position),
        };
        Ok(self.projectiles.fire(shot.with_velocity(velocity), None)?.start)
    }

    /// See [`Projectiles::fire_volley`](projectile::Projectiles::fire_volley). With [`Volley::ONE`] it fires a single
    /// shot that is aimed, tagged or told what to home on.
    pub fn fire_volley(&mut self, shot: Shot, volley: Volley) -> Result<Range<u64>, SimError> {
        shot.owner.map(|owner| self.check_actor(owner)).transpose()?;
        self.projectiles.fire(shot, Some(volley))
    }

    /// See [`Projectiles::fire_all`](projectile::Projectiles::fire_all).
    pub fn fire_all(&mut self, shots: &[Shot]) -> Result<Range<u64>, SimError> {
        shots.iter().filter_map(|shot| shot.owner).try_for_each(|owner| self.check_actor(owner).map(drop))?;
        self.projectiles.pool_mut().fire_all(shots)
    }

    /// See [`Projectiles::change`](projectile::Projectiles::change).
    pub fn change_projectile(&mut self, number: u64, change: Change) -> Result<bool, SimError> {
        self.projectiles.pool_mut().change(number, change)
    }

    /// See [`Projectiles::change_all`](projectile::Projectiles::change_all).
    pub fn change_projectiles(
        &mut self,
        change_of: impl FnMut(&Projectile) -> Option<Change>,
    ) -> Result<usize, SimError> {
        self.projectiles.pool_mut().change_all(change_of)
    }

    /// Removes the projectiles whose centres are in `area`, which is given from `at`, but for those of a team that
    /// is spared. Returns how many there were.
    pub fn clear_projectiles(
        &mut self,
        area: &impl Shape<3>,
        at: [f64; 3],
        spared: Option<u8>,
    ) -> Result<usize, SimError> {
        self.projectiles.pool_mut().clear(area, at, spared)
    }

    /// See [`Projectiles::set_bounds`](projectile::Projectiles::set_bounds).
    pub fn set_projectile_bounds(&mut self, corners: Option<[[f64; 3]; 2]>) -> Result<(), SimError> {
        self.projectiles.pool_mut().set_bounds(corners)
    }

    /// Flies them for the world's ticks, and gives combat their blows. If there are several ticks, `replay` has any
    /// solids as they were before those.
    pub(super) fn fly_projectiles(&mut self, mut replay: Option<Solids>, judge: &mut Judge<3>) {
        let Simulation { blocks, solids, actors, projectiles, combat, events, tick_length, .. } = self;
        let ticks = combat.clocks().world().ticks();
        let pool = projectiles.pool_mut();
        let is_hastened = ticks > 1 && !pool.is_empty();
        pool.set_origin(actors.origin());
        pool.tick_by_steps(combat, |pool, combat, done| {
            if is_hastened {
                actors.place_fighters_during(combat, done, done + 1);
                replay.iter_mut().for_each(|solids| solids.tick(*tick_length));
            }
            let among = replay.as_ref().unwrap_or(solids).among(blocks.world());
            pool.step_in(combat, Walls::blocks(&among), done, Some(judge));
        });
        if is_hastened {
            actors.place_fighters_during(combat, 0, ticks);
        }
        for event in pool.events() {
            if let projectile::EventKind::Grazed { target } = event.kind {
                let kind = EventKind::Grazed { projectile: event.projectile.number() };
                events.push(Event::new(combat.ticks(), ActorId::from_bits(target), kind));
            }
        }
    }
}
