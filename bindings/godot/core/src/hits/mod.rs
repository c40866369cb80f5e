//! Hitboxes, hurtboxes and projectiles.
//!
//! Both dimensions use Godot's 3D types here: a 2D node lies in the plane Z = 0. Nothing in this module runs a game's
//! code. It returns lists of what happened, and the nodes emit the signals, so a handler is free to call back.

mod blocks;
mod boxes;
mod buffers;
mod collider;
mod collision_object;
mod meeting;
mod placing;
mod pool;
mod projectile_kind;
mod projectiles;
mod shapes;
mod swings;
mod track;
mod walls;

use godot::meta::FromGodot;
use godot::prelude::*;

use crate::refusal::Outcome;

/// A value that came from a script, as the type that it should have.
fn convert<T: FromGodot>(value: &Variant) -> Outcome<T> {
    value.try_to().map_err(|_| format!("a value has the wrong type, {:?}", value.get_type()).into())
}

/// The items of an array in a saved state.
fn items<const N: usize>(value: &Variant) -> Outcome<[Variant; N]> {
    let items: Vec<_> = convert::<VarArray>(value)?.iter_shared().collect();
    items.try_into().map_err(|_| "an array has the wrong length".into())
}

/// Drops Z in 2D.
fn to_array<const N: usize>(vector: Vector3) -> [f32; N] {
    std::array::from_fn(|axis| vector.to_array()[axis])
}

fn to_vector<const N: usize>(parts: [f32; N]) -> Vector3 {
    Vector3::from_array(std::array::from_fn(|axis| parts.get(axis).copied().unwrap_or(0.0)))
}

/// Unlike `f32::max`, this gives the same zero on every processor.
fn larger<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}
