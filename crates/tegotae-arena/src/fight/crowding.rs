//! Refusing a fight whose overlaps would take all memory.

use super::Options;
use crate::{Error, Scene};

/// A tick lists each pair that overlaps, and this many take a gibibyte.
const MOST_PAIRS: f64 = (1 << 27) as f64;

/// Reckons how many pairs overlap once all are spread evenly over `cells` of ground.
pub(super) fn check(scene: &Scene, options: Options, cells: usize) -> Result<(), Error> {
    let mut groups = vec![(scene.crowd, options.actors, cells)];
    for wave in &scene.waves {
        let count = wave.enemies.iter().map(|group| group.1).sum();
        let cells = if wave.at.is_some() { 1 } else { cells };
        groups.extend(wave.enemies.iter().filter(|group| group.1 > 0).map(|group| (group.0, count, cells)));
    }
    let radius = scene.projectiles[scene.turret_projectile].kind.radius();
    for (walker, actors, room) in groups {
        let role = &scene.walkers[walker];
        let (width, count) = (role.profile.walker().width(), f64::from(actors));
        let chance = |side: f64, cells: usize| (side * side / cells as f64).clamp(0.0, 1.0);
        let bodies = count / 2.0 * chance(2.0 * width, room);
        let bullets =
            f64::from(options.bullets) * chance(width + 2.0 * f64::from(role.kind.graze() + radius), cells);
        if count * (bodies + bullets) > MOST_PAIRS {
            return Err(Error::Crowded { actors, bullets: options.bullets, cells: room });
        }
    }
    Ok(())
}
