//! Refusing a fight whose overlaps would take all memory.

use tegotae::combat::Part;
use tegotae::hit::{self, AnyShape3};

use super::{MOST_BULLETS, Options};
use crate::scene::{Emitter, Role};
use crate::{Error, Scene};

/// A tick lists each pair that overlaps, and this many take a gibibyte.
const MOST_PAIRS: f64 = (1 << 27) as f64;

/// Reckons how many pairs overlap once all are spread evenly over `cells` of ground.
pub(super) fn check(scene: &Scene, options: Options, cells: usize) -> Result<(), Error> {
    let mut groups = vec![(scene.crowd, options.actors, cells)];
    for wave in &scene.waves {
        let count = wave.enemies.iter().map(|group| group.1).sum();
        let cells = if wave.at.is_empty() { cells } else { wave.at.len() };
        groups.extend(wave.enemies.iter().filter(|group| group.1 > 0).map(|group| (group.0, count, cells)));
    }
    let turrets = (f64::from(options.bullets), scene.turret_projectile);
    let placed = scene.emitters.iter().filter(|emitter| emitter.at.is_some());
    let carried = |walker: usize| scene.walkers[walker].emitters.iter().map(|&it| &scene.emitters[it]);
    let others: Vec<_> = placed.chain(carried(scene.hero)).map(|it| in_flight(scene, it, 1.0)).collect();
    let named = scene.data.hurtboxes.iter().filter_map(|name| scene.data.untuned.hurtbox(name));
    let of_attacks = farthest(named.flatten());
    for (walker, actors, room) in groups {
        let (role, count) = (&scene.walkers[walker], f64::from(actors));
        // That two things are within `distance` of each other.
        let chance = |distance: f64, cells: usize| (4.0 * distance * distance / cells as f64).clamp(0.0, 1.0);
        let half_width = role.profile.walker().width() / 2.0;
        let hurtbox = farthest(role.kind.hurtbox_parts()).unwrap_or(half_width);
        let hurtbox = of_attacks.filter(|&other| other > hurtbox).unwrap_or(hurtbox);

        let bodies = count / 2.0 * chance(2.0 * half_width, room);
        let (longest, most) = blades(scene, role);
        let blades = most * count * chance(role.reach, room) * chance(longest + hurtbox, room);
        let own = carried(walker).map(|it| in_flight(scene, it, count * chance(role.range, room)));
        let (mut bullets, mut grazing) = (0.0, 0.0);
        for (flying, projectile) in own.chain(others.iter().copied()).chain([turrets]) {
            let shot = &scene.projectiles[projectile];
            let radius = f64::from(shot.kind.radius() + role.kind.graze()) + shot.length / 2.0;
            bullets += flying;
            grazing += flying * chance(hurtbox + radius, cells);
        }
        let allowed = (f64::from(MOST_BULLETS) / bullets).clamp(0.0, 1.0);
        if count * (bodies + blades + grazing * allowed) > MOST_PAIRS {
            return Err(Error::Crowded { actors, bullets: (bullets * allowed) as u32, cells: room });
        }
    }
    Ok(())
}

/// How far a shape gets from its owner's feet, along any axis.
fn extent(shape: &AnyShape3) -> f64 {
    hit::bounding_box(shape).map_or(0.0, |[min, max]| largest(min.into_iter().chain(max)))
}

/// The greatest [`extent`] of a hurtbox's parts.
fn farthest<'a>(parts: impl IntoIterator<Item = &'a Part<AnyShape3>>) -> Option<f64> {
    parts.into_iter().map(|part| extent(part.shape())).max_by(f64::total_cmp)
}

fn largest(numbers: impl IntoIterator<Item = f32>) -> f64 {
    numbers.into_iter().map(f32::abs).max_by(f32::total_cmp).map_or(0.0, f64::from)
}

/// The extent of a walker's longest hitbox, and the most hitboxes that one of its attacks has. Cancels can lead to any
/// attack of the scene.
fn blades(scene: &Scene, role: &Role) -> (f64, f64) {
    let has_combo = role.attacks.iter().any(|&own| !scene.attacks[own].attack.cancels().is_empty());
    let used =
        scene.attacks.iter().enumerate().filter(|(index, _)| has_combo || role.attacks.contains(index));
    let lists = used.map(|(_, it)| it.attack.hitboxes());
    let lengths = lists.clone().flatten().map(|it| extent(it.shape()) + largest(it.thrust()));
    (lengths.max_by(f64::total_cmp).unwrap_or(0.0), lists.map(<[_]>::len).max().unwrap_or(1) as f64)
}

/// The most projectiles that so many of an emitter keep in the air, and their kind.
fn in_flight(scene: &Scene, emitter: &Emitter, copies: f64) -> (f64, usize) {
    let lifetime = scene.projectiles[emitter.projectile].kind.lifetime();
    let volleys = lifetime.div_ceil(emitter.every).min(emitter.volleys);
    (copies * f64::from(emitter.count) * f64::from(volleys), emitter.projectile)
}
