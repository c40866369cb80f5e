//! The walls of Godot's physics, and of a block world.
//!
//! The physics engine is the one that knows every kind of wall, and every edit: a `TileMapLayer` gives no signal when a
//! cell changes. But a ray costs a hundred times what a projectile's flight does. So where projectiles are many, the engine
//! is asked once in each tick whether a whole cell of space is clear, and only those in other cells get a ray.

use std::sync::Mutex;

use godot::prelude::*;

use super::blocks::Blocks;
use super::track::unit;

/// The widths of the cells, from coarse to fine, in pixels and in metres.
const FLAT_WIDTHS: [f32; 3] = [256.0, 96.0, 32.0];
const SOLID_WIDTHS: [f32; 3] = [16.0, 4.0, 1.0];
/// A cell is asked about with this share of its width around it, so that a projectile that is leaving it is covered.
const MARGIN: f32 = 0.25;
/// To ask about a cell costs as much as a few rays, so it waits for this many projectiles.
const PATIENCE: u8 = 4;
/// Cells share this many slots. One that finds its slot taken starts afresh, which costs only time.
const SLOTS: usize = 4096;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Its place, and its level counted from 1.
    cell: [i32; 4],
    visits: u8,
    is_clear: Option<bool>,
}

/// The walls in one tick.
pub(super) struct Scenery<'a> {
    /// The script that asks the physics engine. The library takes only what is `Sync`, hence the id and the lock.
    physics: Option<(InstanceId, Mutex<Vec<Slot>>)>,
    blocks: Option<Blocks<'a>>,
    widths: [f32; 3],
    is_clear: StringName,
    cast: StringName,
}

impl<'a> Scenery<'a> {
    pub(super) fn new(
        physics: Option<InstanceId>,
        blocks: Option<Blocks<'a>>,
        is_flat: bool,
    ) -> Option<Self> {
        let physics = physics.map(|id| (id, Mutex::new(vec![Slot::default(); SLOTS])));
        let widths = if is_flat { FLAT_WIDTHS } else { SOLID_WIDTHS };
        (physics.is_some() || blocks.is_some()).then(|| Scenery {
            physics,
            blocks,
            widths,
            is_clear: "is_clear".into(),
            cast: "cast".into(),
        })
    }

    /// The share of its motion after which a ball meets a wall, and the wall's normal.
    ///
    /// Rays from its centre find the walls, and it stops where it touches the plane of one. They go to its leading point
    /// and to its leading side along each axis, so that it does not sink into a floor that it rolls along.
    pub(super) fn cast(&self, start: Vector3, motion: Vector3, radius: f32) -> Option<(f32, Vector3)> {
        let course = unit(motion)?;
        let is_open = self.is_open(start + motion / 2.0, motion.length() / 2.0 + radius);
        if is_open && self.blocks.is_none() {
            return None;
        }
        let sides = [Vector3::RIGHT, Vector3::UP, Vector3::BACK].map(|axis| axis * course.sign());
        let sides = sides.into_iter().filter(|&side| radius > 0.0 && side != Vector3::ZERO && side != course);
        let hits = std::iter::once(course).chain(sides).flat_map(|side| {
            let end = start + motion + side * radius;
            [
                if is_open { None } else { self.ray(start, end) },
                self.blocks.as_ref().and_then(|blocks| blocks.ray(start, end)),
            ]
        });
        let touch = |(point, normal): (Vector3, Vector3)| {
            if normal == Vector3::ZERO {
                return Some((0.0, normal));
            }
            let (gap, closing) = ((start - point).dot(normal) - radius, -motion.dot(normal));
            let is_reached = radius == 0.0 || gap <= closing;
            (closing > 0.0 && is_reached).then(|| ((gap / closing).clamp(0.0, 1.0), normal))
        };
        hits.flatten().filter_map(touch).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn ray(&self, start: Vector3, end: Vector3) -> Option<(Vector3, Vector3)> {
        let hit = self.ask(&self.cast, start, end).filter(|hit| !hit.is_nil())?;
        let hit: PackedVector3Array = hit.try_to().ok()?;
        hit.get(0).zip(hit.get(1))
    }

    /// Whether the physics is known to have no wall within `reach` of a point.
    fn is_open(&self, middle: Vector3, reach: f32) -> bool {
        let Some((_, slots)) = &self.physics else { return true };
        let Ok(mut slots) = slots.lock() else { return false };
        for (level, width) in (1..).zip(self.widths).take_while(|(_, width)| reach <= width * MARGIN) {
            let [x, y, z] =
                (middle / width).to_array().map(|part| (part as i32).saturating_sub((part < 0.0).into()));
            let slot = &mut slots[slot_of([x, y, z, level])];
            if slot.cell != [x, y, z, level] {
                *slot = Slot { cell: [x, y, z, level], ..Slot::default() };
            }
            slot.visits = slot.visits.saturating_add(1);
            if slot.is_clear.is_none() && slot.visits >= PATIENCE {
                let center = (Vector3i::new(x, y, z).to_vector3() + Vector3::splat(0.5)) * width;
                let size = Vector3::splat(width * (1.0 + 2.0 * MARGIN));
                slot.is_clear = self.ask(&self.is_clear, center, size).map(|answer| answer.booleanize());
            }
            if slot.is_clear == Some(true) {
                return true;
            }
        }
        false
    }

    fn ask(&self, method: &StringName, a: Vector3, b: Vector3) -> Option<Variant> {
        let mut script = Gd::<Object>::try_from_instance_id(self.physics.as_ref()?.0).ok()?;
        Some(script.call(method, &[a.to_variant(), b.to_variant()]))
    }
}

fn slot_of(cell: [i32; 4]) -> usize {
    let mix = |hash: u32, part: i32| (hash.rotate_left(13) ^ part.cast_unsigned()).wrapping_mul(0x9e37_79b1);
    (cell.into_iter().fold(0, mix) >> (32 - SLOTS.ilog2())) as usize
}
