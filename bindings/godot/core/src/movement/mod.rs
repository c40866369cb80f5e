//! Block worlds, tile maps, bodies and agents.
//!
//! One class, [`NativeWorld`], holds a level and all that moves in it. A tile map is a block world that is one cell
//! thick, so 2D and 3D share all of this code. Nothing here moves a node: places go in and come out as values.

mod blocks;
mod body_calls;
mod errand;
mod frame;
mod member;
mod mesh;
mod pieces;
mod saving;
mod solid;
mod stage;
mod world;

pub(crate) use frame::widen;
pub(crate) use world::NativeWorld;

type Cell = [i32; 3];

/// Unlike `f64::min`, this gives the same zero on every machine.
fn least(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

fn most(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}
