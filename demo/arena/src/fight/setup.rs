//! What stays the same all through a fight.

use tegotae::combat::{AttackId, Blow};
use tegotae::data::Ids;
use tegotae::sim::{ActorKindId, ProjectileKindId, Simulation};
use tegotae::time::HitStop;
use tegotae::voxel::{Landing, World};

use super::machines::Machines;
use super::random::Random;
use super::turrets::Turrets;
use super::{Options, crowding, ground, yard};
use crate::{Error, Feel, Scene};

#[derive(Debug)]
pub(super) struct Setup {
    pub scene: Scene,
    pub options: Options,
    /// The handles of the scene's parts, whose indices are the scene's.
    pub walkers: Vec<ActorKindId>,
    pub attacks: Vec<AttackId>,
    pub projectiles: Vec<ProjectileKindId>,
    pub start: [f64; 3],
    /// The cell under it, and the greatest cost of a path there from where enemies come in.
    home: ([i32; 3], u32),
    /// Where the hero can stand and get home from, nearest first. It is not empty.
    ground: Vec<[f64; 3]>,
    /// Where the crowd comes in, if there is one.
    pub crowd_ground: Vec<[f64; 3]>,
    /// The cells from which the hero can get back to its start, sorted.
    pub safe: Vec<[i32; 3]>,
    /// The lowest level that holds blocks.
    pub bedrock: i32,
    /// The walkers of the yard, and where they stand. A fight with a crowd has none.
    pub posts: Vec<(usize, [f64; 3])>,
    pub turrets: Turrets,
    pub machines: Machines,
}

/// What the fight deals itself, at the present feel.
#[derive(Clone, Copy, Debug)]
pub(super) struct OwnBlows {
    pub harm: Option<Blow>,
    pub last_kill: HitStop,
}

impl Setup {
    /// Gives every blow the stops that `feel` asks for.
    pub(super) fn tune(&self, sim: &mut Simulation, feel: Feel) -> Result<OwnBlows, Error> {
        let tuned = self.scene.data.tuned(feel, &self.scene.projectiles)?;
        // An attack's fingerprint covers the first blow that it is put in with. That one is tuned afterwards, so that a
        // snapshot knows the attack at any feel.
        for (&id, (attack, first_blow)) in self.attacks.iter().zip(tuned.attacks) {
            sim.replace_attack(id, attack)?;
            sim.set_attack_blow(id, first_blow)?;
        }
        for (&id, blow) in self.projectiles.iter().zip(tuned.projectiles) {
            sim.set_projectile_blow(id, blow)?;
        }
        Ok(OwnBlows { harm: tuned.harm, last_kill: tuned.last_kill })
    }

    pub(super) fn new(
        scene: &Scene,
        options: Options,
        sim: &mut Simulation,
        random: &mut Random,
    ) -> Result<Setup, Error> {
        // Room for a few cells an actor.
        let in_waves = scene.waves.iter().map(|wave| wave.enemies.iter().map(|group| group.1).sum());
        let range = 300 + 8 * in_waves.fold(options.actors, u32::max).isqrt();
        let (world, hero) = (sim.world(), scene.walkers[scene.hero].profile);
        let cell = match scene.hero_at {
            Some(at) => match hero.walker().landing(world, at.map(|c| c.floor() as i32)) {
                Landing::Ground(cell) => cell,
                _ => return Err(Error::BadStart(at)),
            },
            None => ground::roomiest(world, hero, 300).ok_or(Error::NoGround)?,
        };
        let (mut safe, ground) =
            ground::survey(world, &mut ground::surveyor(hero, &scene.links), cell, range);
        safe.sort_unstable();
        let nearest = *ground.first().ok_or(scene.hero_at.map_or(Error::NoGround, Error::BadStart))?;
        crowding::check(scene, options, ground.len())?;

        // A new simulation gives out its ids in the order of the names, which is the scene's order too.
        scene.data.untuned.install_in_simulation(sim, &mut Ids::new())?;
        let walkers: Vec<_> = (0..scene.walkers.len()).map(ActorKindId::from_index).collect();
        let attacks = (0..scene.attacks.len()).map(AttackId::from_index).collect();
        let projectiles: Vec<_> = (0..scene.projectiles.len()).map(ProjectileKindId::from_index).collect();
        for (&id, role) in walkers.iter().zip(&scene.walkers).filter(|(_, role)| !role.has_chase_range) {
            sim.replace_actor_kind(id, role.kind.clone().with_chase_range(range + 200))?;
        }
        let bullet = projectiles[scene.turret_projectile];
        let start = scene.hero_at.unwrap_or(nearest);
        let mut setup = Setup {
            posts: if options.actors == 1 { yard::posts(scene, start, &ground) } else { Vec::new() },
            turrets: Turrets::new(bullet, options.bullets, scene.turret_speed, &ground, random),
            machines: Machines::new(scene, sim)?,
            scene: scene.clone(),
            options,
            walkers,
            attacks,
            projectiles,
            start,
            home: (cell, range),
            ground,
            crowd_ground: Vec::new(),
            safe,
            bedrock: sim.world().bounds().map_or(0, |[min, _]| min[1]),
        };
        if options.actors > 1 {
            setup.crowd_ground = setup.far_ground(sim.world(), scene.crowd);
        }
        Ok(setup)
    }

    /// Where a walker can stand and get to the hero's start from, but for what is nearest. It is not empty.
    pub(super) fn far_ground(&self, world: &World, walker: usize) -> Vec<[f64; 3]> {
        let [own, hero] = [walker, self.scene.hero].map(|walker| self.scene.walkers[walker].profile);
        let alike = (own.walker(), own.moves()) == (hero.walker(), hero.moves());
        let own = (!alike).then(|| {
            ground::survey(world, &mut ground::surveyor(own, &self.scene.links), self.home.0, self.home.1).1
        });
        let ground = own.as_ref().filter(|own| own.len() > 1).unwrap_or(&self.ground);
        ground[ground.len() / 8..].to_vec()
    }
}
