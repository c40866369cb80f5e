//! Arms, and what they hold.

use macroquad::math::{Quat, Vec3, vec3};

use super::Skeleton;
use super::models::{BONE, BRASS, IRON, Paint, STEEL, WOOD, Weapon};
use crate::stage::blend::Blend;
use crate::stage::shapes::Brush;

/// Returns where the business end of the weapon is.
pub(super) fn draw(skeleton: &Skeleton<'_>, brush: &mut Brush<'_>) -> Vec3 {
    let Skeleton { model, pose, unit, root, .. } = *skeleton;
    if model.weapon == Weapon::Nothing {
        return skeleton.body.transform_point3(vec3(0.0, model.neck, -30.0) * unit);
    }
    let (grip, unit) = (pose.grip, unit.y * pose.grown);
    let [aim, flat] =
        [Vec3::NEG_Z, Vec3::X].map(|way| root.transform_vector3(grip.turn() * way).normalize_or_zero());
    let pivot = root.transform_point3(Vec3::Y * grip.height.clamp(35.0 * unit, 60.0 * unit));
    let out = (model.arm[0] + model.shoulder[0] * 0.6) * unit;

    let [left, right] = [-1.0, 1.0].map(|side| {
        let (shoulder, free) = free_arm(skeleton, side);
        let is_striking = side > 0.0 || model.weapon == Weapon::Claws;
        let apart = if model.weapon == Weapon::Claws { flat * side * 16.0 * unit } else { Vec3::ZERO };
        let hand = if is_striking { free.blend(pivot + aim * out + apart, grip.power) } else { free };
        let (thick, wrist) = (model.arm[1] * unit, (hand - shoulder).normalize_or_zero());
        let across = skeleton.body.transform_vector3(Vec3::X);
        brush.beam([shoulder, hand], across, [thick; 2], 0.9, skeleton.paint(model.sleeve));
        let fist = [-0.5, 0.6].map(|along| hand + wrist * thick * along);
        brush.beam(fist, across, [thick * 1.2; 2], 1.0, skeleton.paint(model.hand));
        if model.weapon == Weapon::Claws {
            let claw = [fist[1], fist[1] + wrist * (10.0 + 16.0 * grip.power) * unit];
            brush.beam(claw, across, [thick, thick * 0.6], 0.0, skeleton.paint(BONE));
        }
        hand
    });

    // In a blow the weapon grows to the length of its hitbox.
    let length = (58.0 * unit).blend((grip.reach - out).max(30.0 * unit), grip.power);
    let mut piece = |[from, to]: [f32; 2], size: [f32; 2], taper: f32, paint: Paint| {
        let ends = [from, to].map(|along| right + aim * along * length);
        brush.beam(ends, flat, size.map(|size| size * unit), taper, skeleton.paint(paint));
    };
    match model.weapon {
        Weapon::Sword => {
            let blade = if grip.threat > 0.6 { Paint::Glow([236, 250, 255]) } else { STEEL };
            piece([-0.14, 0.1], [4.0, 4.0], 1.0, WOOD);
            piece([0.09, 0.15], [22.0, 6.0], 1.0, BRASS);
            piece([0.15, 0.86], [11.0, 4.0], 1.0, blade);
            piece([0.86, 1.0], [11.0, 4.0], 0.0, blade);
            shield(skeleton, brush, left);
        }
        Weapon::Club => {
            piece([-0.15, 0.4], [6.0, 6.0], 1.2, WOOD);
            piece([0.35, 1.0], [11.0, 11.0], 1.8, WOOD);
            piece([0.62, 0.7], [19.0, 19.0], 1.05, IRON);
            piece([0.86, 0.94], [22.0, 22.0], 1.05, IRON);
        }
        Weapon::Scepter => {
            piece([-0.4, 0.75], [3.5, 3.5], 1.0, IRON);
            piece([0.68, 0.76], [6.0, 6.0], 2.6, BRASS);
            piece([0.76, 0.88], [6.0, 6.0], 2.4, Paint::Glow([230, 80, 200]));
            piece([0.88, 1.08], [14.4, 14.4], 0.0, Paint::Glow([255, 170, 240]));
        }
        Weapon::Bow => {
            bow(skeleton, brush, left);
            return left;
        }
        Weapon::Claws | Weapon::Nothing => return left.blend(right, 0.5),
    }
    right + aim * length * 0.9
}

/// The shoulder and the hand of an arm that is not striking.
fn free_arm(skeleton: &Skeleton<'_>, side: f32) -> (Vec3, Vec3) {
    let Skeleton { model, pose, unit, body, .. } = *skeleton;
    let stride = -pose.step.0.sin() * side;
    let carried = match model.weapon {
        Weapon::Bow => 1.35.blend(0.6, pose.run),
        _ => 0.35 + stride * 0.7 * pose.run,
    };
    let raise = carried
        .blend(-1.0, pose.dash)
        .blend(2.5 + stride * 0.5, pose.climb)
        .blend(1.9 + side * 0.8 * (pose.breath.0 * 2.0).sin(), pose.swim)
        .blend(1.5, if side < 0.0 { pose.grip.guard } else { 0.0 });
    let spread = 0.25 + 0.9 * pose.air.max(pose.stun).max(pose.down);
    let way = Quat::from_rotation_x(raise) * Quat::from_rotation_z(side * spread) * Vec3::NEG_Y;
    let shoulder = vec3(model.shoulder[0] * side, model.shoulder[1], 0.0) * unit;
    (body.transform_point3(shoulder), body.transform_point3(shoulder + way * model.arm[0] * unit.y))
}

fn shield(skeleton: &Skeleton<'_>, brush: &mut Brush<'_>, hand: Vec3) {
    let way = |to: Vec3| skeleton.body.transform_vector3(to * skeleton.unit.y);
    let (unit, edge) = (skeleton.unit.y * skeleton.pose.grown, way(vec3(0.6, 0.0, -0.8)));
    for (out, size, paint) in [(6.0, 1.0, BRASS), (8.0, 0.74, Paint::Main)] {
        let middle = hand + way(vec3(-0.8, 0.0, -0.6) * out);
        let ends = [15.0, -15.0].map(|height| middle + way(Vec3::Y * height * size));
        brush.beam(ends, edge, [27.0 * size * unit, 4.0 * unit], 0.55, skeleton.paint(paint));
    }
}

fn bow(skeleton: &Skeleton<'_>, brush: &mut Brush<'_>, hand: Vec3) {
    let at = |up: f32, back: f32| {
        hand + skeleton.body.transform_vector3(vec3(up * 0.4, up, back) * skeleton.unit.y)
    };
    let (unit, across) = (skeleton.unit.y * skeleton.pose.grown, skeleton.body.transform_vector3(Vec3::X));
    for side in [-1.0, 1.0] {
        let (bend, end) = (at(17.0 * side, -2.0), at(33.0 * side, 11.0));
        brush.beam([at(0.0, -5.0), bend], across, [5.0 * unit; 2], 0.9, skeleton.paint(WOOD));
        brush.beam([bend, end], across, [4.5 * unit; 2], 0.6, skeleton.paint(WOOD));
        brush.beam([end, at(0.0, 13.0)], across, [1.4 * unit; 2], 1.0, skeleton.paint(BONE));
    }
}
