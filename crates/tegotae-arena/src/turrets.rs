//! Keeping the air full of bullets.

use tegotae::sim::{ProjectileKindId, Shooter, SimError, Simulation};

use crate::random::Random;

/// Bullets for each turret.
const MAGAZINE: u32 = 100;
/// The golden angle in radians, so that a turret's bullets never line up.
const TURN: f64 = 2.399_963_229_728_653;
/// In blocks a second.
const SPEED: f64 = 12.0;

/// Turrets of both teams that spin as they fire.
#[derive(Clone, Debug)]
pub(crate) struct Turrets {
    muzzles: Vec<[f64; 3]>,
    bullets: u32,
    fired: u64,
}

impl Turrets {
    pub(crate) fn new(bullets: u32, ground: &[[f64; 3]], random: &mut Random) -> Turrets {
        let muzzle = |[x, y, z]: [f64; 3]| [x, y + 1.5, z];
        let muzzles = (0..bullets.div_ceil(MAGAZINE).max(2)).map(|_| muzzle(random.pick(ground)));
        Turrets { muzzles: muzzles.collect(), bullets, fired: 0 }
    }

    /// Fires until the set number of bullets is in flight.
    pub(crate) fn top_up(
        &mut self,
        sim: &mut Simulation,
        kind: ProjectileKindId,
        random: &mut Random,
    ) -> Result<(), SimError> {
        for _ in sim.projectiles().len()..self.bullets as usize {
            let turrets = self.muzzles.len() as u64;
            let (turret, round) = (self.fired % turrets, self.fired / turrets);
            let (sin, cos) = libm::sincos((round % 10_946) as f64 * TURN);
            let speed = SPEED * (0.5 + random.unit());
            let velocity = [sin * speed, -0.2, cos * speed];
            sim.fire(kind, Shooter::Team((turret % 2) as u8), self.muzzles[turret as usize], velocity)?;
            self.fired += 1;
        }
        Ok(())
    }
}
