//! Moving solids, and the places where links start.

use macroquad::math::{Affine3A, DVec3, IVec3};
use tegotae_arena::Fight;

use super::blend::{faded, opaque};
use super::shapes::{Brush, Dial};
use super::sight::Sight;
use crate::frame::{Color, Frame};

const TICK_SECONDS: f64 = 1.0 / 60.0;
/// A lift that rests level with the floor must show above it.
const PROUD: f64 = 0.02;
const TELEPORTER: Color = [90, 230, 255, 255];

pub(super) fn draw(fight: &Fight, sight: &Sight, frame: &mut Frame) {
    let sim = fight.simulation();
    let lead = f64::from(sim.combat().clocks().world().lead(sight.between)) * TICK_SECONDS;
    let mut brush = Brush { outline: 0.03, ..Brush::new(&mut frame.solid, sight.eye) };
    for (id, solid) in sim.solids().iter() {
        let [low, high] = solid.bounds().map(DVec3::from);
        let middle =
            sight.place((low + high) / 2.0 + DVec3::Y * PROUD + DVec3::from(solid.velocity()) * lead);
        let color = opaque(fight.scene().solid_color(id));
        brush.block(Affine3A::from_translation(middle), (high - low).as_vec3(), 1.0, color);
    }
    for (_, link) in sim.links() {
        // Lifted, so that the floor does not hide it.
        let pad = sight.place(IVec3::from(link.start()).as_dvec3() + DVec3::new(0.5, 0.05, 0.5));
        if sight.sees(pad, 1.0) {
            Dial::level(pad).ring(&mut frame.clear, 16, [(0.1, faded(TELEPORTER, 0.2)), (0.5, TELEPORTER)]);
        }
    }
}
