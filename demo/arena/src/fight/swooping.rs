//! Fliers that hover over the hero, and dive at it.

use tegotae::body::Controls;
use tegotae::sim::Actor;
use tegotae::voxel::line_of_sight;

use super::Fight;
use super::bearing::{level, offset, squared};
use crate::scene::Role;

/// It hovers at this share of its reach from the hero's feet, half of a right angle up.
const NEARNESS: f64 = 0.9;
/// It dives from within so many blocks of its perch.
const SLACK: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Swoop {
    pub controls: Controls,
    pub is_ready: bool,
}

impl Fight {
    /// The flight to a perch in the air beside the hero. With no straight way there, a flier chases as others do.
    pub(super) fn swoop(&self, flier: &Actor, role: &Role) -> Option<Swoop> {
        let (hero, feet) = (self.sim.actor(self.state.hero)?.body().feet(), flier.body().feet());
        let (out, side) = (offset(hero, feet), role.reach * NEARNESS * 0.5_f64.sqrt());
        let [x, z] = if level(out) > 0.01 { [out[0] / level(out), out[2] / level(out)] } else { [1.0, 0.0] };
        let perch = [hero[0] + x * side, hero[1] + side, hero[2] + z * side];
        let (way, obstacles) = (offset(feet, perch), self.obstacles());
        let is_clear = |from: [f64; 3], up: f64| {
            let [from, to] = [from, perch].map(|[x, y, z]| [x, y + up, z]);
            line_of_sight(&obstacles, from, to)
        };
        let is_open = [0.05, flier.body().walker().height()].into_iter().all(|up| is_clear(feet, up));
        (squared(out) < role.range * role.range && is_open && is_clear(hero, 0.5)).then(|| {
            // It slows within the last block.
            let distance = squared(way).sqrt().clamp(1.0, f64::MAX);
            let controls = Controls::toward(way.map(|part| (part / distance) as f32));
            Swoop { controls, is_ready: squared(way) < SLACK * SLACK }
        })
    }
}
