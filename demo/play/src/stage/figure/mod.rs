//! A puppet in its pose, as blocks.

mod arms;
mod models;

use macroquad::math::{Affine3A, Quat, Vec3, vec3};
use tegotae_arena::Figure;

use super::blend::{Blend, DANGER, GOLD, INK, WHITE, faded, opaque, ramp};
use super::puppet::{Pose, Puppet};
use super::shapes::{Brush, Dial, streak};
use super::sight::Sight;
use crate::frame::{Color, Mesh};
use models::{Bone, Model, Paint, Weapon};

const SHIELD: Color = [130, 220, 255, 255];

/// A model, fitted to a puppet and bent to its pose.
#[derive(Debug)]
struct Skeleton<'a> {
    model: &'static Model,
    pose: &'a Pose,
    color: Color,
    /// The blocks in one of the model's units, along each axis.
    unit: Vec3,
    /// From blocks around the feet to the frame: as a whole, and as the upper body is bent.
    root: Affine3A,
    body: Affine3A,
}

/// Paints the figure with `brush`, and the lights around it into `clear`. `flash` is the strength of a hit's.
pub(super) fn draw(
    puppet: &Puppet,
    pose: &Pose,
    feet: Vec3,
    flash: f32,
    sight: &Sight,
    brush: Brush<'_>,
    clear: &mut Mesh,
) {
    let skeleton = Skeleton::new(puppet, pose, feet);
    let is_knight = skeleton.model.weapon == Weapon::Sword;
    let threat = if is_knight { 0.0 } else { pose.grip.threat };
    let since_hit = sight.since(puppet.hit);
    let wash = match since_hit {
        0.0..9.0 if flash > 0.0 => faded(
            if is_knight { [255, 190, 180, 255] } else { WHITE },
            flash * puppet.flash * ramp(since_hit, 9.0, 4.5),
        ),
        _ if pose.down > 0.05 => faded(INK, pose.down * 0.35),
        _ => faded([255, 236, 130, 255], threat * threat * 0.55),
    };
    let mut brush = Brush { wash, ..brush };
    skeleton.draw_parts(&mut brush, sight.pixels(feet));
    let tip = arms::draw(&skeleton, &mut brush);

    if threat > 0.05 {
        let size = threat * (0.3 + 0.2 * puppet.height);
        let dial = sight.dial(tip - sight.forward * 0.5);
        dial.glow(clear, size * 1.1, faded(DANGER, 0.8));
        dial.glint(clear, threat * 1.5, size, GOLD);
    }
    if pose.grip.guard > 0.05 {
        let ahead = |up: f32| skeleton.root.transform_point3(vec3(0.0, up, -0.4) * puppet.height);
        let (dial, radius) = (sight.dial(ahead(0.5)), 0.42 * puppet.height);
        dial.ring(
            clear,
            6,
            [(radius * 0.5, faded(SHIELD, 0.1)), (radius, faded(SHIELD, 0.7 * pose.grip.guard))],
        );
    }
    if pose.stun > 0.3 && puppet.figure != Figure::Dummy {
        let halo = Dial::level(skeleton.body.transform_point3(Vec3::Y * puppet.height * 1.12));
        for star in [0.0, 2.1, 4.2] {
            let at = halo.point(pose.breath.0 * 3.0 + star, 0.22 * puppet.height);
            sight.dial(at).glint(
                clear,
                star,
                0.14 * puppet.height.min(1.8) * ramp(pose.stun, 0.3, 1.0),
                GOLD,
            );
        }
    }
    if pose.dash > 0.05 {
        for (x, y, length) in [(-0.3, 0.3, 2.0), (0.25, 0.5, 2.8), (-0.1, 0.75, 2.3), (0.3, 0.2, 1.6)] {
            let ends = [length, 0.2].map(|z| skeleton.root.transform_point3(vec3(x, y * puppet.height, z)));
            streak(clear, sight.eye, ends, 0.16, [faded(puppet.color, 0.0), faded(WHITE, pose.dash * 0.8)]);
        }
    }
}

/// A turn about a joint.
fn about(joint: Vec3, turn: Quat) -> Affine3A {
    Affine3A::from_rotation_translation(turn, joint - turn * joint)
}

impl<'a> Skeleton<'a> {
    fn new(puppet: &Puppet, pose: &'a Pose, feet: Vec3) -> Skeleton<'a> {
        let (model, tall) = (models::of(puppet.figure), puppet.height / 100.0);
        let wide = (puppet.width / model.width).clamp(tall * 0.62, tall * 1.3);
        let unit = vec3(wide, tall, wide);
        let hip = Vec3::Y * model.hip * tall;

        let striding = pose.run * (1.0 - pose.air) * (1.0 - pose.climb) * (1.0 - pose.swim);
        let bounce = pose.step.0.cos().abs() * striding * 5.0 * tall;
        let squash = pose.squash - 0.06 * pose.air + 0.012 * pose.breath.0.sin();
        let scale = vec3(1.0 + squash / 2.0, 1.0 - squash, 1.0 + squash / 2.0) * pose.grown;
        let tipped = about(hip * 0.7, Quat::from_scaled_axis(Vec3::Y.cross(pose.tilt)));
        let prone = Quat::from_rotation_x(-0.9 * pose.swim * pose.run - 0.5 * pose.dash);
        let root = Affine3A::from_translation(feet + Vec3::Y * bounce)
            * tipped
            * Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_y(pose.yaw.0), Vec3::ZERO)
            * about(hip * 1.5, prone);

        let sway = pose.step.0.sin() * striding * (1.0 - pose.grip.power);
        let turn = Quat::from_rotation_x(-pose.grip.lean - 0.16 * striding)
            * Quat::from_rotation_y(pose.grip.twist.0 - 0.16 * sway)
            * Quat::from_rotation_z(0.05 * sway);
        Skeleton { model, pose, color: puppet.color, unit, root, body: root * about(hip, turn) }
    }

    fn paint(&self, paint: Paint) -> Color {
        match paint {
            Paint::Main => self.color,
            Paint::Dark => self.color.blend([30, 16, 48, 255], 0.42),
            Paint::Light => self.color.blend([255, 236, 200, 255], 0.5),
            Paint::Fixed(color) => opaque(color),
            Paint::Glow(_) if self.pose.down > 0.5 => INK,
            Paint::Glow([red, green, blue]) => [red, green, blue, 0],
        }
    }

    /// Where a bone has taken its parts on the right (1) or the left (−1).
    fn bone(&self, bone: Bone, side: f32) -> Affine3A {
        let (pose, level) = (self.pose, |height: f32| Vec3::Y * height * self.unit.y);
        let (neck, stride) = (level(self.model.neck), pose.step.0.sin() * side);
        match bone {
            Bone::Body => self.body,
            Bone::Head => {
                // It keeps looking ahead through a swing, and a little up, so that its face shows from above.
                let nod = 0.14 + pose.grip.lean * 0.6 + 0.6 * pose.swim * pose.run + 0.3 * pose.dash;
                let turn = Quat::from_rotation_y(-0.5 * pose.grip.twist.0.sin())
                    * Quat::from_rotation_x(nod)
                    * Quat::from_rotation_z(0.25 * pose.stun * (pose.breath.0 * 4.0).sin());
                self.body * about(neck, turn)
            }
            Bone::Leg => {
                let kick = (stride * 0.95 * pose.run + side * -0.5 * pose.grip.power * (1.0 - pose.run))
                    .blend(0.1 + side * 0.65, pose.air.max(pose.dash))
                    .blend(0.5 + stride * 0.5, pose.climb)
                    .blend(side * 0.5 * (pose.breath.0 * 4.0).sin(), pose.swim);
                let turn = Quat::from_rotation_x(kick) * Quat::from_rotation_z(side * 0.3 * pose.down);
                self.root * about(level(self.model.hip), turn)
            }
            Bone::Cape => {
                let flutter = 0.12 * (pose.step.0 * 2.0).sin() * pose.run + 0.04 * pose.breath.0.sin();
                let lift = 0.1
                    + 0.55 * pose.run.max(0.4 * pose.grip.power)
                    + 0.4 * pose.air.max(pose.dash)
                    + flutter;
                self.body * about(neck + Vec3::Z * 14.0 * self.unit.z, Quat::from_rotation_x(-lift))
            }
            Bone::Flap => {
                let beat = (pose.breath.0 * 7.0).sin() * 0.7 * (1.0 - pose.down) + 0.6 * pose.grip.threat;
                self.body
                    * about(neck + Vec3::X * side * 16.0 * self.unit.x, Quat::from_rotation_z(side * beat))
            }
            Bone::Wing => {
                let flap = (pose.breath.0 * 6.0).sin() * (0.25 + 0.3 * pose.run) * (1.0 - pose.down);
                self.body
                    * about(neck + Vec3::Z * 16.0 * self.unit.z, Quat::from_rotation_y(side * (flap - 0.3)))
            }
        }
    }

    /// Leaves out the parts that would be specks, at so many `pixels` to a block.
    fn draw_parts(&self, brush: &mut Brush<'_>, pixels: f32) {
        for part in self.model.parts {
            let [center, size] = [part.center, part.size].map(|of| Vec3::from(of.map(f32::from)) * self.unit);
            if size.max_element() * pixels < 1.5 {
                continue;
            }
            let [back, out] = part.slant.map(|degrees| f32::from(degrees).to_radians());
            for &side in if part.center[0] == 0 { &[1.0][..] } else { &[1.0, -1.0] } {
                let turn = Quat::from_rotation_x(back) * Quat::from_rotation_z(-out * side);
                let place = Affine3A::from_rotation_translation(turn, center * vec3(side, 1.0, 1.0));
                let taper = f32::from(part.taper) / 100.0;
                brush.block(self.bone(part.bone, side) * place, size, taper, self.paint(part.paint));
            }
        }
    }
}
