//! The projectiles of one node.

use godot::prelude::*;
use tegotae::combat::Blow;
use tegotae::projectile::{ProjectileKind, Volley};

use super::blocks::Blocks;
use super::boxes::Boxes;
use super::buffers::Buffer;
use super::collider::{Collider, Role};
use super::pool::{self, Places, Pool, What};
use super::projectile_kind::Kind;
use super::walls::Scenery;
use super::{convert, items, larger, swings};
use crate::movement::NativeWorld;
use crate::refusal::Outcome;

/// The most projectiles in a ring or a fan. A larger number is a mistake, and would take the game's memory.
const LARGEST_VOLLEY: i64 = 1_000_000;
/// A ball of this radius holds every place that a projectile can have.
const EVERYWHERE: f32 = 1e10;
/// What an event that is no end has in place of a `TgProjectileEnd.Cause`.
const HIT: i64 = -1;
const GRAZE: i64 = -2;
/// Sums of time scales are rounded, so a tick counts as whole this much early.
const ROUNDING: f64 = 1e-6;

/// Internal to `TgProjectiles2D` and `TgProjectiles3D`. A call that can be refused returns the cause as a string, for the
/// node to report under its own name.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted, rename = TgNativeProjectiles)]
struct Projectiles {
    pool: Box<dyn Pool>,
    is_flat: bool,
    tick_rate: u32,
    /// Each kind, or why it can't be fired.
    kinds: Vec<Result<Kind, String>>,
    buffers: Vec<Buffer>,
    places: Places,
    /// The share of their next tick that the projectiles have been given, in slow motion.
    phase: f64,
    time_scale: f64,
    hurtbox_mask: u32,
    area_mask: u32,
    world: i64,
    actor: i64,
    physics: Option<InstanceId>,
    blocks: Option<(Gd<NativeWorld>, Transform3D)>,
}

fn or_cause<T: ToGodot>(work: impl FnOnce() -> Outcome<T>) -> Variant {
    work().map_or_else(|cause| cause.to_string().to_variant(), |value| value.to_variant())
}

#[godot_api]
impl Projectiles {
    #[func]
    fn create(is_flat: bool, tick_rate: u32) -> Variant {
        or_cause(|| {
            Ok(Gd::from_object(Projectiles {
                pool: pool::new(is_flat, tick_rate)?,
                is_flat,
                tick_rate,
                kinds: Vec::new(),
                buffers: Vec::new(),
                places: Places::new(),
                phase: 0.0,
                time_scale: 1.0,
                hurtbox_mask: 0,
                area_mask: 0,
                world: 0,
                actor: 0,
                physics: None,
                blocks: None,
            }))
        })
    }

    /// Adds a kind if `index` is the next, and otherwise reads it again. Projectiles in flight keep the last good values.
    #[func]
    fn set_kind(&mut self, index: u32, resource: Gd<Resource>) {
        let index = (index as usize).min(self.kinds.len());
        if index == self.kinds.len() {
            let added = self.pool.set_kind(index, ProjectileKind::new(Blow::new(0)));
            self.kinds.push(Err(added.err().map(|cause| cause.to_string()).unwrap_or_default()));
            self.buffers.push(Buffer::default());
        }
        let read = Kind::read(&resource, self.tick_rate).and_then(|read| {
            self.pool.set_kind(index, read.kind)?;
            self.buffers[index].faces_velocity = read.faces_velocity;
            Ok(read)
        });
        self.kinds[index] = read.map_err(|cause| cause.to_string());
    }

    /// Fires a fan if `spread` is a number, and otherwise a ring. Returns the first projectile's number.
    #[func]
    fn fire(
        &mut self,
        index: u32,
        position: Vector3,
        velocity: Vector3,
        count: i64,
        spread: Variant,
    ) -> Variant {
        or_cause(|| {
            let radius = self.kinds.get(index as usize).ok_or("the kind is unknown")?.clone()?.own_radius;
            if !(0..=LARGEST_VOLLEY).contains(&count) {
                return Err(format!("the count must be from 0 to {LARGEST_VOLLEY}, and is {count}").into());
            }
            let volley = match spread.is_nil() {
                true => Volley::ring(count as u32),
                false => Volley::fan(count as u32, convert::<f64>(&spread)?.to_degrees() as f32),
            };
            Ok(self.pool.fire(index as usize, radius, [position, velocity], volley)?.cast_signed())
        })
    }

    #[func]
    fn get_count(&self) -> i64 {
        self.pool.count() as i64
    }

    #[func]
    fn remove(&mut self, projectile: i64) -> bool {
        self.pool.remove(projectile.cast_unsigned())
    }

    #[func]
    fn clear(&mut self, center: Vector3, radius: f32) -> Variant {
        or_cause(|| {
            if radius.is_nan() || radius < 0.0 {
                return Err(format!("the radius must be 0 or more, and is {radius}").into());
            }
            Ok(self.pool.clear(center, radius.clamp(0.0, EVERYWHERE))? as i64)
        })
    }

    #[func]
    fn set_targets(&mut self, hurtbox_mask: u32, area_mask: u32, world: i64, actor: i64) {
        (self.hurtbox_mask, self.area_mask, self.world, self.actor) = (hurtbox_mask, area_mask, world, actor);
    }

    /// For the next step only.
    #[func]
    fn set_walls(
        &mut self,
        physics: Option<Gd<RefCounted>>,
        blocks: Option<Gd<RefCounted>>,
        cells: Transform3D,
    ) {
        self.physics = physics.map(|physics| physics.instance_id());
        self.blocks = blocks.and_then(|blocks| Some((blocks.try_cast().ok()?, cells)));
    }

    #[func]
    fn reset_sweep(&mut self, key: i64) {
        self.places.retain(|&(other, _)| other != key);
    }

    /// Returns what happened, in two packed arrays. The first has five numbers for each event: the projectile, its kind,
    /// the cause of an end or `HIT` or `GRAZE`, the target and its actor. The second has its point, normal and velocity.
    #[func]
    fn step(&mut self, boxes: Gd<Boxes>, time_scale: f64, wants_ends: bool) -> VarArray {
        self.time_scale = if time_scale.is_finite() { larger(time_scale, 0.0) } else { 1.0 };
        let ticks = (self.phase + self.time_scale + ROUNDING).floor();
        self.phase = larger(self.phase + self.time_scale - ticks, 0.0);

        let boxes = boxes.bind();
        let targets: Vec<_> = boxes.colliders.iter().filter(|collider| self.may_hit(collider)).collect();
        let native = self.blocks.take();
        let native = native.as_ref().map(|(native, cells)| (native.bind(), *cells));
        let blocks = native.as_ref().and_then(|(native, cells)| Blocks::new(native.world(), *cells));
        let scenery = Scenery::new(self.physics.take(), blocks, self.is_flat);
        self.pool.tick(ticks as u32, &targets, &mut self.places, scenery.as_ref());

        let (mut numbers, mut vectors) = (Vec::new(), Vec::new());
        let find = |key| targets.iter().find(|target| target.key == key);
        self.pool.events(&mut |event| {
            let (cause, target) = match event.what {
                What::Hit(key) => (HIT, find(key)),
                What::Graze(key) => (GRAZE, find(key)),
                What::End(cause) if wants_ends => (cause, None),
                What::End(_) => return,
            };
            let (id, actor) = target.map_or((0, 0), |target| (target.id.to_i64(), target.actor));
            numbers.extend([event.projectile, event.kind, cause, id, actor]);
            vectors.extend([event.point, event.normal, event.velocity]);
        });
        [PackedInt64Array::from(numbers).to_variant(), PackedVector3Array::from(vectors).to_variant()]
            .into_iter()
            .collect()
    }

    /// Fills the buffers for a frame that is `fraction` of a tick after the last step, and returns the count of each kind.
    /// As with Godot's own interpolation, what is shown is up to a tick old.
    #[func]
    fn draw(&mut self, fraction: f64) -> PackedInt32Array {
        self.pool.draw((self.phase + (fraction - 1.0) * self.time_scale) as f32, &mut self.buffers);
        self.buffers.iter().map(|buffer| buffer.count as i32).collect()
    }

    #[func]
    fn get_buffer(&self, index: u32) -> PackedFloat32Array {
        self.buffers.get(index as usize).map(|buffer| buffer.floats.clone()).unwrap_or_default()
    }

    #[func]
    fn save_state(&self) -> VarArray {
        let places: VarArray =
            self.places.iter().map(|&(key, place)| varray![key, place].to_variant()).collect();
        let bytes = PackedByteArray::from(self.pool.save());
        [bytes.to_variant(), self.phase.to_variant(), places.to_variant()].into_iter().collect()
    }

    #[func]
    fn load_state(&mut self, state: Variant) -> Variant {
        or_cause(|| {
            let [bytes, phase, places] = items(&state)?;
            let phase: f64 = convert(&phase)?;
            let places: Places = swings::list(&places, |entry| {
                let [key, place] = items(entry)?;
                Ok((convert(&key)?, convert(&place)?))
            })?;
            if !(0.0..1.0).contains(&phase) || places.iter().any(|(_, place)| !place.is_finite()) {
                return Err("a number is out of range".into());
            }
            self.pool.load(convert::<PackedByteArray>(&bytes)?.as_slice())?;
            (self.phase, self.places) = (phase, places);
            Ok(true)
        })
    }

    fn may_hit(&self, collider: &Collider) -> bool {
        let mask = match collider.role {
            Role::Hitbox => 0,
            Role::Hurtbox => self.hurtbox_mask,
            Role::Area => self.area_mask,
        };
        collider.bits & mask != 0 && collider.world == self.world && collider.actor != self.actor
    }
}
