//! The fight: who is in it, and how the fallen come back.

use tegotae::body::{Body, Movement};
use tegotae::nav::{FlowField, Follower, Moves, Planner, Profile};
use tegotae::sim::{Actor, ActorId, Event, Simulation, Swing};
use tegotae::voxel::{self, Walker, World};

use crate::random::Random;
use crate::turrets::Turrets;
use crate::{ground, minds};

/// The hero's team. The chasers' is 1.
pub const HERO_TEAM: u8 = 0;

const MOST_ACTORS: u32 = 100_000;
const MOST_BULLETS: u32 = 2_000_000;
/// The flow field follows the hero this often, in ticks.
const REPLAN: u64 = 20;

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
    Refused(#[from] voxel::Error),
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

/// A bot hero against chasers, under fire from turrets of both sides.
#[derive(Clone, Debug)]
pub struct Fight {
    sim: Simulation,
    hero: ActorId,
    chasers: Vec<(ActorId, Follower)>,
    planner: Planner,
    /// Where actors come in, nearest the start first.
    ground: Vec<[i32; 3]>,
    range: u32,
    to_hero: FlowField,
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
        let range = 300 + 12 * options.actors.isqrt();
        let mut planner = Planner::new(Profile::default().with_moves(Moves::ALL - Moves::DOOR - Moves::GAP));
        let start = ground::roomiest(&world, &mut planner, range.min(500)).ok_or(Error::NoGround)?;
        let mut to_hero = FlowField::new();
        to_hero.build(&mut planner, &world, [start], range);
        let ground: Vec<_> = to_hero.cells(&planner).map(|(cell, _)| cell).collect();
        let mut random = Random(options.seed);
        let turrets = Turrets::new(options.bullets, &ground, &mut random);
        let mut sim = Simulation::new(world);
        let hero = sim.spawn(hero_at(start)?);
        let totals = Totals::default();
        let mut fight = Fight {
            sim,
            hero,
            chasers: Vec::new(),
            planner,
            ground,
            range,
            to_hero,
            turrets,
            random,
            totals,
        };
        for _ in 1..options.actors {
            let chaser = fight.spawn_chaser()?;
            fight.chasers.push((chaser, Follower::new()));
        }
        fight.turrets.top_up(&mut fight.sim, &mut fight.random)?;
        Ok(fight)
    }

    /// Plays one tick.
    ///
    /// # Errors
    /// The fight has reached the edge of what a world can hold.
    pub fn tick(&mut self) -> Result<(), Error> {
        self.think()?;
        self.sim.tick();
        for i in 0..self.sim.events().len() {
            match self.sim.events()[i] {
                Event::Hit { .. } => self.totals.hits += 1,
                Event::HitStop => self.totals.hit_stops += 1,
                Event::Jumped(_) => self.totals.jumps += 1,
                Event::Defeated(id) => {
                    self.totals.defeats += 1;
                    self.respawn(id)?;
                }
                Event::FellOut(id) => self.respawn(id)?,
                _ => {}
            }
        }
        Ok(self.turrets.top_up(&mut self.sim, &mut self.random)?)
    }

    fn think(&mut self) -> Result<(), Error> {
        let Some(hero) = self.sim.actor(self.hero).map(|hero| hero.body().clone()) else { return Ok(()) };
        if self.sim.ticks().is_multiple_of(REPLAN) {
            self.to_hero.build(&mut self.planner, self.sim.world(), [&hero], self.range);
        }
        let (claw, sword) = (Swing::new(1.2, 1)?, Swing::new(2.4, 20)?.with_hit_stop(6));
        let mut nearest: Option<(f64, [f64; 3])> = None;
        for (id, follower) in &mut self.chasers {
            let Some(body) = self.sim.actor(*id).map(Actor::body) else { continue };
            let to_hero = minds::offset(body, hero.feet());
            let squared = minds::squared(to_hero);
            let controls =
                minds::chase(body, follower, &self.to_hero, &self.planner, self.sim.world(), to_hero);
            let Some(chaser) = self.sim.actor_mut(*id) else { continue };
            chaser.control(controls);
            if squared < 1.5 * 1.5 {
                chaser.swing(claw, minds::facing(to_hero));
            }
            nearest = nearest.filter(|near| near.0 <= squared).or(Some((squared, to_hero.map(|c| -c))));
        }
        if let (Some((squared, to_foe)), Some(hero)) = (nearest, self.sim.actor_mut(self.hero)) {
            hero.control(minds::hunt(hero.body(), &self.to_hero, &self.planner, to_foe));
            if squared < 3.0 * 3.0 {
                hero.swing(sword, minds::facing(to_foe));
            }
        }
        Ok(())
    }

    fn spawn_chaser(&mut self) -> Result<ActorId, Error> {
        let cell = self.random.pick(&self.ground[self.ground.len() / 8..]);
        let movement = Movement::default().with_speed(3.0 + 1.5 * self.random.unit())?;
        let body = Body::new(Walker::default(), Walker::default().center(cell))?.with_movement(movement);
        Ok(self.sim.spawn(Actor::new(body, 1, 30)))
    }

    fn respawn(&mut self, id: ActorId) -> Result<(), Error> {
        self.sim.despawn(id);
        if id == self.hero {
            self.hero = self.sim.spawn(hero_at(self.ground[0])?);
        } else if let Some(place) = self.chasers.iter().position(|chaser| chaser.0 == id) {
            self.chasers[place] = (self.spawn_chaser()?, Follower::new());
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

fn hero_at(cell: [i32; 3]) -> Result<Actor, Error> {
    Ok(Actor::new(Body::new(Walker::default(), Walker::default().center(cell))?, HERO_TEAM, 1000))
}
