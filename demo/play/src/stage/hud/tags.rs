//! Marks on things in the world.

use macroquad::math::{IVec3, Rect, Vec3};
use tegotae_arena::{Fight, Figure};

use super::{bar, health_of};
use crate::frame::{Canvas, Color, Mesh, box_edges};
use crate::stage::blend::DANGER;
use crate::stage::cast::Cast;
use crate::stage::puppet::Cue;
use crate::stage::sight::Sight;

const MOST_BARS: usize = 24;

/// Over the enemies that are hurt.
pub(in crate::stage) fn health_bars(canvas: &mut Canvas, fight: &Fight, cast: &Cast, sight: &Sight) {
    let hurt = cast.puppets.iter().filter_map(|(&id, puppet)| {
        let health = health_of(fight, Cue::of(fight, id)?);
        let top = sight.place(puppet.pose.at(sight.between).feet) + Vec3::Y * (puppet.height * 1.1 + 0.35);
        let has_bar = id != fight.hero()
            && puppet.figure != Figure::Boss
            && !fight.is_in_yard()
            && health > 0.0
            && health < 1.0;
        (has_bar && sight.sees(top, 0.0)).then_some((puppet, top, health))
    });
    for (puppet, top, health) in hurt.take(MOST_BARS) {
        let width = (sight.pixels(top) * (0.3 + puppet.width * 0.8)).clamp(12.0, 90.0).round();
        let (at, height) = (sight.project(top), if sight.size.y < 500.0 { 3.0 } else { 5.0 });
        bar(
            canvas,
            Rect::new((at.x - width / 2.0).round(), at.y.round(), width, height),
            health,
            0.0,
            DANGER,
        );
    }
}

/// The twelve edges of a cell.
pub(in crate::stage) fn outline_cell(mesh: &mut Mesh, sight: &Sight, cell: [i32; 3], color: Color) {
    let low = sight.place(IVec3::from(cell).as_dvec3()) - 0.015;
    let width = (1.2 / sight.pixels(low)).max(0.025);
    box_edges(low, low + 1.03, &mut |from, to| mesh.line(sight.eye, from, to, width, color));
}
