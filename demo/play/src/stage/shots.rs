//! Projectiles.

use macroquad::math::Vec3;
use tegotae_arena::Fight;

use super::blend::{Blend, INK, WHITE, faded, opaque};
use super::cast::ground_under;
use super::shapes::{Dial, streak};
use super::sight::Sight;
use crate::frame::Frame;

/// When more than these are in the picture, each is a plain diamond.
const MOST_GLOWING: usize = 600;
const MOST_DRAWN: usize = 40_000;

pub(super) fn draw(fight: &Fight, sight: &Sight, frame: &mut Frame) {
    let sim = fight.simulation();
    let lead = sim.combat().clocks().world().lead(sight.between);
    let placed = sim.projectiles().iter().map(|shot| (shot, sight.place(shot.drawn_position(lead))));
    let seen: Vec<_> = placed.filter(|(_, at)| sight.sees(*at, 1.5)).take(MOST_DRAWN).collect();
    for &(shot, at) in &seen {
        let color = opaque(fight.scene().projectile_color(shot.kind()));
        let radius = sim.projectile_kind(shot.kind()).map_or(0.0, |kind| kind.radius()).max(0.1);
        if seen.len() > MOST_GLOWING {
            let size = radius.max(1.0 / sight.pixels(at));
            let corners = [(0.0, 1.1), (-1.1, 0.0), (0.0, -1.1), (1.1, 0.0)];
            let corners = corners.map(|(x, y)| at + (sight.right * x + sight.up * y) * size);
            frame.solid.quad(corners, [WHITE, color, color.blend(INK, 0.25), color]);
            continue;
        }
        if let Some(ground) = ground_under(sim.world(), sight, at) {
            Dial::level(ground + Vec3::Y * 0.04).glow(&mut frame.clear, radius * 1.8, faded(INK, 0.4));
        }
        let stride = sight.place(shot.drawn_position(lead + 1.0)) - at;
        let tail = at - (stride * 5.0).clamp_length_max(1.8);
        streak(&mut frame.clear, sight.eye, [tail, at], radius * 2.0, [faded(color, 0.0), color]);
        sight.dial(at).glow(&mut frame.clear, radius * 2.8, faded(color, 0.8));
        // The dark rim sets it off from bright ground, and the white heart from dark.
        for (layer, size, color) in [(1.0, 1.2, color.blend(INK, 0.45)), (2.0, 1.0, color), (3.0, 0.6, WHITE)]
        {
            let nearer = (sight.eye - at).normalize_or_zero() * 0.03 * layer;
            sight.dial(at + nearer).disc(&mut frame.solid, 10, radius * size, color);
        }
    }
}
