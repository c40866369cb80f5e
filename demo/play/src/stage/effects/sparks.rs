//! The light of a blow that lands.

use macroquad::math::Vec3;

use super::Moment;
use crate::frame::{Color, Frame};
use crate::stage::blend::{Blend, WHITE, ease_out, faded, ramp};
use crate::stage::shapes::{Dial, streak};

/// It is wide open at an age of 0, for that is the picture that the stop holds.
pub(super) fn impact(moment: &mut Moment<'_>, along: Vec3, weight: f32, color: Color, frame: &mut Frame) {
    // Only the glint is drawn over the fighters, so that their poses can still be read.
    let (sight, at, mesh) = (moment.sight, moment.at, &mut frame.clear);
    // It goes on opening for a few ticks even in a freeze.
    let size = (0.55 + 0.85 * weight) * (0.7 + 0.3 * ease_out(ramp(moment.real_age, 0.0, 5.0)));

    // The ring stands across the blow, but is turned enough to the eye never to be a line.
    let normal = (along - sight.forward * 0.7 * -along.dot(sight.forward).signum()).normalize_or(Vec3::Y);
    let (first, second) = normal.any_orthonormal_pair();
    let spent = ramp(moment.age, 0.0, 9.0);
    let (radius, left) = (size * (0.75 + 0.9 * ease_out(spent)), 1.0 - spent);
    if left > 0.0 && weight > 0.12 {
        let ring = Dial { center: at + along * spent * 0.5, axes: [first, second] };
        let edge = radius * (1.0 - 0.07 * left);
        ring.ring(mesh, 24, [(radius * 0.72, faded(color, 0.0)), (edge, faded(color, 0.6 * left))]);
        ring.ring(mesh, 24, [(edge, faded(WHITE, left)), (radius, faded(WHITE, left))]);
    }

    for _ in 0..(5.0 + 14.0 * weight) as u32 {
        let way = (along * 0.75 + moment.scatter() + Vec3::Y * 0.3).normalize_or_zero();
        let (range, life) = (size * moment.between(1.2, 3.0), moment.between(9.0, 20.0));
        let (start, share) = (moment.between(0.42, 0.7), moment.age / life);
        if share < 1.0 {
            let head = start.blend(1.0, ease_out(share));
            let tail = head - 0.32 * (1.0 - share);
            let ends =
                [tail, head].map(|part| at + way * range * part - Vec3::Y * share * share * part * 0.7);
            let width = (0.09 + 0.04 * weight) * (1.0 - share);
            streak(mesh, sight.eye, ends, width, [color, [255, 250, 170, 255].blend(color, share)]);
        }
    }

    let flare = ramp(moment.age, 5.0, 0.5) * (0.55 + 0.45 * ramp(moment.real_age, 8.0, 2.0));
    if flare > 0.0 {
        let dial = sight.dial(at);
        let turn = moment.between(0.2, 1.3);
        dial.glow(mesh, size * flare, faded(color, 0.8));
        dial.glint(mesh, turn + 0.8, size * 1.3 * flare, color);
        dial.glint(&mut frame.marks, turn, size * 0.62 * flare, color);
    }
}
