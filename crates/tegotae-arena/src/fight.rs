//! The fight: who is in it, and how the fallen come back.

use tegotae::body::Movement;
use tegotae::combat::{Attack, AttackId, Blow};
use tegotae::hit::Capsule3;
use tegotae::nav::{FlowField, Moves, Planner, Profile};
use tegotae::sim::{
    ActorKind, ActorKindId, EventKind, ProjectileKind, ProjectileKindId, SimError, Simulation,
};
use tegotae::time::{ActorId, HitStop};
use tegotae::voxel::World;

use crate::random::Random;
use crate::turrets::Turrets;
use crate::{ground, minds};

/// The hero's team. The chasers' is 1.
pub const HERO_TEAM: u8 = 0;

const MOST_ACTORS: u32 = 100_000;
const MOST_BULLETS: u32 = 2_000_000;

/// What a fight is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// Decides all chance.
    pub seed: u64,
    /// The hero and its chasers; from 1 to 100,000.
    pub actors: u32,
    /// Bullets in flight; at most 2,000,000.
    pub bullets: u32,
}

/// Why a fight can't be held.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no ground.
    #[error("the world has no open ground to stand on")]
    NoGround,
    /// A count is out of range.
    #[error("{0} {1} were asked for, but a fight holds {2} to {3}")]
    Count(u32, &'static str, u32, u32),
    /// The library refused a value.
    #[error(transparent)]
    Refused(#[from] SimError),
}

/// What has happened since the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// Blades and bullets that landed.
    pub hits: u64,
    /// Hit stops begun.
    pub hit_stops: u64,
    /// Jumps made.
    pub jumps: u64,
    /// Actors defeated.
    pub defeats: u64,
}

/// The handles of what the simulation was set up with.
#[derive(Clone, Copy, Debug)]
struct Cast {
    hero: ActorKindId,
    chaser: ActorKindId,
    sword: AttackId,
    claw: AttackId,
    bullet: ProjectileKindId,
}

impl Cast {
    fn add_to(sim: &mut Simulation, profile: Profile, range: u32) -> Result<Cast, SimError> {
        let cut = |reach: f32, blow| {
            Attack::new(Capsule3::new([0.0, 1.1, 0.0], [0.0, 1.1, -reach], 0.25), blow)
                .with_ticks(4, 10, 16)
                .with_arc(-80.0, 80.0)
        };
        let slow = profile.with_movement(Movement::default().with_speed(4.0)?);
        let heavy = Blow::new(20).with_world_stop(HitStop::new(6)).with_knock_back(9.0, 6.0)?.with_stun(12);
        Ok(Cast {
            hero: sim.add_actor_kind(ActorKind::new(profile, 1000))?,
            chaser: sim.add_actor_kind(ActorKind::new(slow, 30).with_chase_range(range))?,
            sword: sim.add_attack(cut(2.4, heavy))?,
            claw: sim.add_attack(cut(1.2, Blow::new(1)))?,
            bullet: sim.add_projectile_kind(ProjectileKind::new(Blow::new(1))),
        })
    }
}

/// A bot hero against chasers, under fire from turrets of both sides.
#[derive(Clone, Debug)]
pub struct Fight {
    sim: Simulation,
    cast: Cast,
    hero: ActorId,
    chasers: Vec<ActorId>,
    /// Where actors come in, nearest the start first.
    ground: Vec<[f64; 3]>,
    turrets: Turrets,
    random: Random,
    totals: Totals,
}

impl Fight {
    /// Sets a fight up on the roomiest open ground of `world`.
    ///
    /// # Errors
    /// There is no ground, or a count is out of range.
    pub fn new(world: World, options: Options) -> Result<Fight, Error> {
        for (count, what, least, most) in
            [(options.actors, "actors", 1, MOST_ACTORS), (options.bullets, "bullets", 0, MOST_BULLETS)]
        {
            if !(least..=most).contains(&count) {
                return Err(Error::Count(count, what, least, most));
            }
        }
        // Room for a few cells an actor.
        let range = 300 + 8 * options.actors.isqrt();
        let profile = Profile::default().with_moves(Moves::ALL - Moves::GAP);
        let (mut planner, mut field) = (Planner::new(profile), FlowField::new());
        let start = ground::roomiest(&world, &mut planner, range.min(300)).ok_or(Error::NoGround)?;
        field.build(&mut planner, &world, [start], range);
        let ground: Vec<_> =
            field.cells(&planner).filter_map(|(cell, _)| planner.standing_point(&world, cell)).collect();
        let mut random = Random(options.seed);
        let turrets = Turrets::new(options.bullets, &ground, &mut random);
        let mut sim = Simulation::new(world);
        let cast = Cast::add_to(&mut sim, profile, range + 200)?;
        let hero = sim.spawn(cast.hero, HERO_TEAM, ground[0])?;
        let mut fight = Fight {
            sim,
            cast,
            hero,
            chasers: Vec::new(),
            ground,
            turrets,
            random,
            totals: Totals::default(),
        };
        for _ in 1..options.actors {
            let chaser = fight.spawn_chaser()?;
            fight.chasers.push(chaser);
        }
        fight.turrets.top_up(&mut fight.sim, cast.bullet, &mut fight.random)?;
        Ok(fight)
    }

    /// Shares each tick between the threads of the current rayon pool. No result changes.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: bool) {
        self.sim.set_threads(threads);
    }

    /// Plays one tick.
    ///
    /// # Errors
    /// The fight has reached the edge of what a world can hold.
    pub fn tick(&mut self) -> Result<(), Error> {
        self.think()?;
        self.sim.tick();
        for i in 0..self.sim.events().len() {
            let event = self.sim.events()[i];
            match (event.kind, event.actor) {
                (EventKind::Hit { .. }, _) => self.totals.hits += 1,
                (EventKind::Stop { .. }, _) => self.totals.hit_stops += 1,
                (EventKind::Jumped, _) => self.totals.jumps += 1,
                (EventKind::Defeated | EventKind::FellOut, Some(id)) => {
                    self.totals.defeats += 1;
                    self.respawn(id)?;
                }
                _ => {}
            }
        }
        Ok(self.turrets.top_up(&mut self.sim, self.cast.bullet, &mut self.random)?)
    }

    fn think(&mut self) -> Result<(), SimError> {
        let Some(hero) = self.sim.actor(self.hero).map(|hero| hero.body().clone()) else { return Ok(()) };
        let mut nearest: Option<(f64, [f64; 3])> = None;
        for &id in &self.chasers {
            let Some(chaser) = self.sim.actor(id) else { continue };
            let to_hero = minds::offset(chaser.body(), hero.feet());
            let squared = minds::squared(to_hero);
            self.sim.chase(id, self.hero)?;
            if squared < 1.5 * 1.5 {
                strike_at(&mut self.sim, id, self.cast.claw, to_hero)?;
            }
            nearest = nearest.filter(|near| near.0 <= squared).or(Some((squared, to_hero.map(|c| -c))));
        }
        if let (Some((squared, to_foe)), Some((field, planner))) =
            (nearest, self.sim.flow_field(self.cast.chaser, self.hero))
        {
            self.sim.control(self.hero, minds::hunt(&hero, field, planner, to_foe))?;
            if squared < 3.0 * 3.0 {
                strike_at(&mut self.sim, self.hero, self.cast.sword, to_foe)?;
            }
        }
        Ok(())
    }

    fn spawn_chaser(&mut self) -> Result<ActorId, SimError> {
        self.sim.spawn(self.cast.chaser, 1, self.random.pick(&self.ground[self.ground.len() / 8..]))
    }

    fn respawn(&mut self, id: ActorId) -> Result<(), SimError> {
        self.sim.despawn(id);
        if id == self.hero {
            self.hero = self.sim.spawn(self.cast.hero, HERO_TEAM, self.ground[0])?;
        } else if let Some(place) = self.chasers.iter().position(|&chaser| chaser == id) {
            self.chasers[place] = self.spawn_chaser()?;
        }
        Ok(())
    }

    /// The state of the fight.
    pub fn simulation(&self) -> &Simulation {
        &self.sim
    }

    /// The hero.
    pub fn hero(&self) -> ActorId {
        self.hero
    }

    /// What has happened since the start.
    pub fn totals(&self) -> Totals {
        self.totals
    }
}

fn strike_at(
    sim: &mut Simulation,
    actor: ActorId,
    attack: AttackId,
    toward: [f64; 3],
) -> Result<(), SimError> {
    if sim.combat().fighter(actor).is_some_and(|fighter| fighter.attack().is_none()) {
        sim.face(actor, minds::facing(toward))?;
        sim.attack(actor, attack)?;
    }
    Ok(())
}
