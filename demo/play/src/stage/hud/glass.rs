//! Shapes at the edge of the picture. They are triangles just before the eye, since a canvas has none.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, Vec3, vec2};
use tegotae_arena::Fight;

use crate::frame::{Color, Mesh};
use crate::stage::blend::{Blend, INK, WHITE, faded, ramp};
use crate::stage::cast::Cast;
use crate::stage::shapes::Dial;
use crate::stage::sight::Sight;

/// With more enemies than this, there is one whichever way the hero goes.
const MOST_POINTED_AT: usize = 24;

/// A tint that is strongest in the corners, and leaves the middle clear.
pub(super) fn edge(mesh: &mut Mesh, sight: &Sight, color: Color) {
    if color[3] > 0 {
        let center = sight.on_glass(sight.size / 2.0);
        let axes = [vec2(1.0, 0.5), vec2(0.5, 0.0)].map(|side| sight.on_glass(sight.size * side) - center);
        Dial { center, axes }.arc(mesh, [0.0, TAU], 24, [(0.72, faded(color, 0.0)), (1.44, color)]);
    }
}

/// An arrowhead for each enemy that is out of the picture.
pub(super) fn pointers(mesh: &mut Mesh, fight: &Fight, cast: &Cast, sight: &Sight) {
    if fight.enemies_left() > MOST_POINTED_AT {
        return;
    }
    let (sim, half) = (fight.simulation(), sight.size / 2.0);
    for (id, actor) in sim.actors().filter(|(id, _)| *id != fight.hero() && fight.fallen(*id).is_none()) {
        let feet =
            cast.puppets.get(&id).map_or(actor.body().feet().into(), |it| it.pose.at(sight.between).feet);
        let height = actor.body().walker().height() as f32;
        let off = sight.project(sight.place(feet) + Vec3::Y * height / 2.0) - half;
        let strength = ramp((off.abs() / half).max_element(), 1.0, 1.1);
        if strength <= 0.0 {
            continue;
        }
        // They keep clear of the top row, and of the controls where there is room for those.
        let below = if sight.size.y > 480.0 { 72.0 } else { 6.0 };
        let room = (half - vec2(8.0, if off.y < 0.0 { 36.0 } else { below })).max(Vec2::ONE);
        let (tip, way) = (half + off / (off.abs() / room).max_element(), off.normalize());
        let [red, green, blue] = fight.scene().look(actor.kind()).color;
        let (size, color) = (
            sight.size.y.clamp(300.0, 600.0) / 28.0 * height.clamp(1.0, 2.5).sqrt(),
            [red, green, blue, 255],
        );
        for (grow, color) in [(2.0, faded(INK, 0.8)), (0.0, color.blend(WHITE, 0.2))] {
            let (base, side) = (tip - way * (size + grow * 1.4), way.perp() * (size * 0.45 + grow * 1.3));
            let corners = [tip + way * grow * 2.0, base + side, tip - way * (size * 0.7 + grow), base - side];
            mesh.quad(corners.map(|corner| sight.on_glass(corner)), [faded(color, strength); 4]);
        }
    }
}
