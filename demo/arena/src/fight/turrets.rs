//! Keeping the air full of bullets.

use tegotae::sim::{ProjectileKindId, Shooter, SimError, Simulation};

use super::random::Random;

/// Bullets for each turret.
const MAGAZINE: u32 = 100;
/// The golden angle in radians, so that a turret's bullets never line up.
const TURN: f64 = 2.399_963_229_728_653;

/// Turrets of both teams that spin as they fire.
#[derive(Clone, Debug)]
pub(super) struct Turrets {
    kind: ProjectileKindId,
    muzzles: Vec<[f64; 3]>,
    bullets: u32,
    speed: f64,
}

impl Turrets {
    pub(super) fn new(
        kind: ProjectileKindId,
        bullets: u32,
        speed: f64,
        ground: &[[f64; 3]],
        random: &mut Random,
    ) -> Turrets {
        let muzzle = |[x, y, z]: [f64; 3]| [x, y + 1.5, z];
        let muzzles = (0..bullets.div_ceil(MAGAZINE).max(2)).map(|_| muzzle(random.pick(ground)));
        Turrets { kind, muzzles: muzzles.collect(), bullets, speed }
    }

    /// Fires until the set number of bullets is in flight. `fired` counts all that they have ever fired.
    pub(super) fn top_up(
        &self,
        sim: &mut Simulation,
        fired: &mut u64,
        random: &mut Random,
    ) -> Result<(), SimError> {
        let turrets = self.muzzles.len() as u64;
        let aim = |fired: u64| libm::sincos((fired / turrets % 10_946) as f64 * TURN);
        let (mut sin, mut cos) = aim(*fired);
        for _ in sim.projectile_pool().len()..self.bullets as usize {
            let turret = *fired % turrets;
            if turret == 0 {
                (sin, cos) = aim(*fired);
            }
            let speed = self.speed * (0.5 + random.unit());
            let velocity = [sin * speed, -0.2, cos * speed];
            sim.fire(self.kind, Shooter::Team((turret % 2) as u8), self.muzzles[turret as usize], velocity)?;
            *fired += 1;
        }
        Ok(())
    }
}
