//! The ground that an attack is about to cover, and the light that it leaves.

use macroquad::math::{Quat, Vec3};

use super::blend::{Blend, DANGER, WHITE, faded, ramp};
use super::shapes::{Dial, streak};
use super::sight::Sight;
use super::swing::{Style, Swing};
use crate::frame::{Color, Mesh};

const HERO: Color = [50, 176, 255, 255];
const ENEMY: Color = [255, 110, 60, 255];
/// The ticks for which a blade's light stays behind it.
const LINGER: f32 = 6.0;

/// A mark that fills up through the wind-up.
pub(super) fn warn(mesh: &mut Mesh, swing: &Swing, age: f32, ground: Vec3, yaw: f32) {
    let end = swing.startup + swing.active;
    let strength = ramp(age, 0.0, 4.0) * ramp(age, end + 2.0, end - 1.0);
    if strength <= 0.0 {
        return;
    }
    let mut dial = Dial::level(ground + Vec3::Y * 0.05);
    let (angles, radius) = if swing.style == Style::Sweep {
        (swing.arc.map(|angle| angle + yaw), swing.reach(1.0))
    } else {
        let turn = Quat::from_rotation_y(yaw + swing.arc[0]);
        let stretch = (swing.half_size.z + swing.thrust.z.abs() / 2.0) / swing.half_size.x.max(0.1);
        dial =
            Dial { center: dial.center + swing.spot(yaw), axes: [turn * Vec3::Z * stretch, turn * Vec3::X] };
        ([0.0, std::f32::consts::TAU], swing.half_size.x.max(0.1))
    };
    let (filled, red) = (radius * ramp(age, 0.0, swing.startup), |share| faded(DANGER, share * strength));
    dial.arc(mesh, angles, 28, [(0.0, red(0.15)), (radius, red(0.25))]);
    dial.arc(mesh, angles, 28, [(0.0, red(0.1)), (filled, red(0.6))]);
    dial.arc(mesh, angles, 28, [(radius * 0.95, red(0.95)), (radius, red(0.95))]);
}

pub(super) fn draw(
    mesh: &mut Mesh,
    sight: &Sight,
    swing: &Swing,
    age: f32,
    feet: Vec3,
    yaw: f32,
    is_hero: bool,
) {
    let end = swing.startup + swing.active;
    let strength = ramp(age, swing.startup - 1.0, swing.startup) * ramp(age, end + LINGER, end);
    if strength <= 0.0 {
        return;
    }
    let color = faded(if is_hero { HERO } else { ENEMY }, strength);
    let (head, center) = (swing.along(age), feet + Vec3::Y * swing.center.y);
    let (level, ahead) = (Dial::level(center), yaw + swing.arc[0]);
    match swing.style {
        Style::Sweep => {
            let tail = swing.along(age - LINGER.max(swing.active * 0.8)).min(head);
            crescent(
                mesh,
                level,
                [tail, head].map(|along| yaw + swing.angle(along)),
                swing.reach(head),
                color,
            );
        }
        Style::Thrust => {
            let ends = [level.point(ahead, 0.2), level.point(ahead, swing.reach(head) + 0.2)];
            let width = swing.half_size.x.clamp(0.3, 0.8) * 1.6;
            streak(mesh, sight.eye, ends, width, [faded(color, 0.0), color]);
            streak(mesh, sight.eye, ends, width * 0.45, [faded(color, 0.3), faded(WHITE, strength)]);
        }
        Style::Plunge => {
            let ends = [0.6, swing.center.y - swing.half_size.y - 0.2].map(|height| feet + Vec3::Y * height);
            streak(mesh, sight.eye, ends, swing.half_size.x * 1.6, [faded(color, 0.0), color]);
            streak(
                mesh,
                sight.eye,
                ends,
                swing.half_size.x * 0.6,
                [faded(color, 0.3), faded(WHITE, strength)],
            );
        }
        Style::Guard => {}
        Style::Slam => {
            let upright = Dial { center, axes: [level.point(ahead, 1.0) - center, Vec3::Y] };
            let tail = 1.7 * ramp(age, end + LINGER, swing.startup);
            crescent(mesh, upright, [tail, -0.15], swing.reach(0.0) - swing.half_size.z * 0.3, color);
        }
    }
}

/// Thin and faint at its tail, and wide at its head, with a white edge.
fn crescent(mesh: &mut Mesh, dial: Dial, [tail, head]: [f32; 2], radius: f32, color: Color) {
    const STEPS: u32 = 20;
    let rib = |step: u32| {
        let share = step as f32 / STEPS as f32;
        let (angle, opacity) = (tail.blend(head, share), ramp(share, 0.0, 0.55));
        let edge = faded([255, 255, 255, color[3]], opacity);
        [(0.72, faded(color, 0.0)), (0.3, faded(color, opacity * 0.8)), (0.13, edge), (0.0, edge)]
            .map(|(depth, color)| (dial.point(angle, radius * (1.0 - depth * share)), color))
    };
    for step in 0..STEPS {
        let (this, next) = (rib(step), rib(step + 1));
        for band in 0..3 {
            let corners = [this[band], this[band + 1], next[band + 1], next[band]];
            mesh.quad(corners.map(|corner| corner.0), corners.map(|corner| corner.1));
        }
    }
}
