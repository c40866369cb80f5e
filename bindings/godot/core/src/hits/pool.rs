//! The library's two pools behind one trait, in Godot's types.

use godot::prelude::*;
use tegotae::hit::{AnyShape2, AnyShape3, Circle, Sphere};
use tegotae::projectile::{
    DrawList, End, EventKind, ProjectileKind, ProjectileKindId, Projectiles2, Projectiles3, Shot, Target,
    Volley, Walls,
};

use super::buffers::{self, Buffer};
use super::collider::Collider;
use super::walls::Scenery;
use super::{to_array, to_vector};
use crate::refusal::Outcome;

/// Masks choose the targets, so all projectiles are of one team and all targets of another.
const PROJECTILES: u8 = 0;
const TARGETS: u8 = 1;

/// The key of each target and where it was in the last tick, sorted by key.
pub(super) type Places = Vec<(i64, Vector3)>;

pub(super) enum What {
    /// With the target's key.
    Hit(i64),
    /// With the target's key.
    Graze(i64),
    /// With a `TgProjectileEnd.Cause`.
    End(i64),
}

pub(super) struct Event {
    pub what: What,
    pub projectile: i64,
    pub kind: i64,
    pub point: Vector3,
    pub normal: Vector3,
    pub velocity: Vector3,
}

pub(super) trait Pool {
    /// Adds the kind if `index` is the next.
    fn set_kind(&mut self, index: usize, kind: ProjectileKind) -> Outcome;
    /// Takes a position and a velocity, and returns the number of the first.
    fn fire(&mut self, kind: usize, radius: Option<f32>, start: [Vector3; 2], volley: Volley)
    -> Outcome<u64>;
    fn count(&self) -> usize;
    fn remove(&mut self, projectile: u64) -> bool;
    fn clear(&mut self, center: Vector3, radius: f32) -> Outcome<usize>;
    fn tick(&mut self, ticks: u32, targets: &[&Collider], places: &mut Places, scenery: Option<&Scenery>);
    fn events(&self, visit: &mut dyn FnMut(Event));
    fn draw(&mut self, lead: f32, buffers: &mut [Buffer]);
    fn save(&self) -> Vec<u8>;
    fn load(&mut self, bytes: &[u8]) -> Outcome;
}

pub(super) fn new(is_flat: bool, tick_rate: u32) -> Outcome<Box<dyn Pool>> {
    if is_flat {
        let mut pool = Projectiles2::new().with_tick_rate(tick_rate)?;
        pool.set_y_down(true);
        Ok(Box::new(Flat { pool, drawn: DrawList::new() }))
    } else {
        Ok(Box::new(Solid { pool: Projectiles3::new().with_tick_rate(tick_rate)?, drawn: DrawList::new() }))
    }
}

// A macro, since the trait that the library's pools are generic over is sealed and has no public name.
macro_rules! pool {
    ($name:ident, $pool:ty, $number:ty, $n:literal, $shape:ty, $ball:ty, $transform:path) => {
        struct $name {
            pool: $pool,
            drawn: DrawList<$n>,
        }

        impl Pool for $name {
            fn set_kind(&mut self, index: usize, kind: ProjectileKind) -> Outcome {
                let id = ProjectileKindId::from_index(index);
                if self.pool.kind(id).is_some() {
                    self.pool.replace_kind(id, kind)?;
                } else {
                    self.pool.add_kind(kind);
                }
                Ok(())
            }

            fn fire(
                &mut self,
                kind: usize,
                radius: Option<f32>,
                start: [Vector3; 2],
                volley: Volley,
            ) -> Outcome<u64> {
                let [position, velocity] = start.map(|vector| to_array(vector).map(<$number>::from));
                let shot = Shot::new(ProjectileKindId::from_index(kind), PROJECTILES, position)
                    .with_velocity(velocity);
                Ok(self
                    .pool
                    .fire_volley(radius.map_or(shot, |radius| shot.with_radius(radius)), volley)?
                    .start)
            }

            fn count(&self) -> usize {
                self.pool.len()
            }

            fn remove(&mut self, projectile: u64) -> bool {
                self.pool.remove(projectile)
            }

            fn clear(&mut self, center: Vector3, radius: f32) -> Outcome<usize> {
                let center = to_array(center).map(<$number>::from);
                Ok(self.pool.clear(&<$ball>::new([0.0; $n], radius), center, None)?)
            }

            fn tick(
                &mut self,
                ticks: u32,
                targets: &[&Collider],
                places: &mut Places,
                scenery: Option<&Scenery>,
            ) {
                let before = std::mem::replace(places, Vec::with_capacity(targets.len()));
                let target = |collider: &&Collider| {
                    let (shape, place) = collider.target::<$shape, $n>()?;
                    places.push((collider.key, place));
                    let known = before.binary_search_by_key(&collider.key, |&(key, _)| key);
                    let motion = known.map_or(Vector3::ZERO, |index| place - before[index].1);
                    Some(
                        Target::new(collider.key.cast_unsigned(), TARGETS, shape)
                            .with_motion(to_array(motion))
                            .with_graze(collider.graze_distance),
                    )
                };
                let targets: Vec<_> = targets.iter().filter_map(target).collect();
                places.sort_unstable_by_key(|&(key, _)| key);
                let cast = |start, motion, radius| {
                    let (share, normal) = scenery?.cast(to_vector(start), to_vector(motion), radius)?;
                    Some((share, to_array(normal)))
                };
                self.pool.tick(
                    ticks,
                    &targets,
                    if scenery.is_some() { Walls::custom(&cast) } else { Walls::NONE },
                );
            }

            fn events(&self, visit: &mut dyn FnMut(Event)) {
                let vector = |parts: [$number; $n]| to_vector(parts.map(|part| f64::from(part) as f32));
                for event in self.pool.events() {
                    let what = match event.kind {
                        EventKind::Hit { target, .. } => What::Hit(target.cast_signed()),
                        EventKind::Grazed { target, .. } => What::Graze(target.cast_signed()),
                        EventKind::Ended { cause: End::Hit { .. }, .. } => What::End(0),
                        EventKind::Ended { cause: End::Wall { .. }, .. } => What::End(1),
                        EventKind::Ended { cause: End::Cleared, .. } => What::End(3),
                        EventKind::Ended { .. } => What::End(2),
                        _ => continue,
                    };
                    visit(Event {
                        what,
                        projectile: event.projectile.number().cast_signed(),
                        kind: event.projectile.kind().index() as i64,
                        point: vector(event.point),
                        normal: to_vector(event.normal),
                        velocity: vector(event.projectile.velocity()),
                    });
                }
            }

            fn draw(&mut self, lead: f32, buffers: &mut [Buffer]) {
                self.pool.draw(lead, [0.0; $n], &mut self.drawn);
                buffers::fill(buffers, &self.drawn, $transform);
            }

            fn save(&self) -> Vec<u8> {
                self.pool.to_bytes()
            }

            fn load(&mut self, bytes: &[u8]) -> Outcome {
                Ok(self.pool.restore_bytes(bytes)?)
            }
        }
    };
}

pool!(Flat, Projectiles2, f32, 2, AnyShape2, Circle, buffers::flat);
pool!(Solid, Projectiles3, f64, 3, AnyShape3, Sphere, buffers::solid);
