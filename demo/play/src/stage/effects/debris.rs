//! Dust, smoke and broken blocks: small tumbling cubes that shrink away.

use std::f32::consts::TAU;

use macroquad::math::{Affine3A, Quat, Vec3};

use super::Moment;
use crate::frame::{Color, Frame};
use crate::stage::blend::{Blend, WHITE, ease_out, faded, ramp};
use crate::stage::shapes::{Brush, Dial};

const DUST: Color = [236, 226, 206, 255];

fn cube(moment: &mut Moment<'_>, at: Vec3, size: f32, color: Color, frame: &mut Frame) {
    let turn = Quat::from_scaled_axis(moment.scatter() * (1.0 + moment.age * 0.08));
    let mut brush = Brush { wash: faded(color, 0.45), ..Brush::new(&mut frame.solid, moment.sight.eye) };
    brush.block(Affine3A::from_rotation_translation(turn, at), Vec3::splat(size), 1.0, color);
}

/// A ring that spreads along the ground, about `size` blocks out.
pub(super) fn dust(moment: &mut Moment<'_>, size: f32, frame: &mut Frame) {
    let count = (2.0 + size * 6.0).min(18.0) as u32;
    for mote in 0..count {
        let angle = (mote as f32 + moment.between(0.0, 0.9)) / count as f32 * TAU;
        let out = size * moment.between(0.7, 1.1) * (0.4 + 0.6 * ease_out(moment.share));
        let at = Dial::level(moment.at).point(angle, out) + Vec3::Y * (0.08 + 0.3 * moment.share);
        let width = moment.between(0.14, 0.24) * (0.8 + 0.25 * size.min(2.0)) * (1.0 - moment.share);
        cube(moment, at, width, DUST, frame);
    }
}

pub(super) fn quake(moment: &mut Moment<'_>, radius: f32, frame: &mut Frame) {
    let spent = ramp(moment.age, 0.0, 14.0);
    let wave = radius * (0.8 + 0.6 * ease_out(spent));
    let rims = [(wave * 0.65, faded(DUST, 0.0)), (wave, faded(WHITE, 0.9 * (1.0 - spent)))];
    Dial::level(moment.at + Vec3::Y * 0.07).ring(&mut frame.clear, 28, rims);
    dust(moment, radius * 1.3, frame);
    rubble(moment, [150, 132, 112, 255], radius * 0.5, frame);
}

/// The smoke in which an actor of a height of `size` comes or goes.
pub(super) fn puff(moment: &mut Moment<'_>, color: Color, size: f32, frame: &mut Frame) {
    let (size, open) = (size.clamp(0.8, 3.0), ease_out(moment.share));
    let rims =
        [(size * 0.5 * open, faded(color, 0.0)), (size * (0.3 + 0.6 * open), faded(color, 1.0 - open))];
    Dial::level(moment.at + Vec3::Y * 0.06).ring(&mut frame.clear, 16, rims);
    for mote in 0..10 {
        let out = moment.scatter() * (0.2 + 0.3 * open);
        let at = moment.at + (out + Vec3::Y * (0.35 + 0.5 * moment.share)) * size;
        let width = size * moment.between(0.14, 0.28) * (1.0 - moment.share).powi(2);
        cube(moment, at, width, color.blend(WHITE, if mote % 3 == 0 { 0.15 } else { 0.85 }), frame);
    }
}

/// Chips that are thrown up from within `spread` blocks, and fall.
pub(super) fn rubble(moment: &mut Moment<'_>, color: Color, spread: f32, frame: &mut Frame) {
    for _ in 0..12 {
        let (way, age) = (moment.scatter(), moment.age);
        let rise = moment.between(0.1, 0.2) * age - 0.0055 * age * age;
        let at =
            moment.at + way * Vec3::new(spread + 0.025 * age, 0.3, spread + 0.025 * age) + Vec3::Y * rise;
        let width = moment.between(0.12, 0.28) * ramp(moment.share, 1.0, 0.5);
        cube(moment, at, width, color, frame);
    }
}
