//! Where the picture is taken from.

use macroquad::math::{DVec3, Quat, Vec2, Vec3, vec3};
use tegotae::voxel::{World, line_of_sight};

use super::View;
use super::blend::{Angle, Blend, Tween, blend_fields, ramp, smooth};
use super::puppet::Puppet;
use super::sight::Sight;
use crate::frame::{Lens, Peephole};

/// The angle from the top of the picture to the bottom, how steeply it looks down in degrees, and its distance.
const FROM_ABOVE: [f32; 3] = [40.0, 37.0, 14.0];
const FROM_THE_SIDE: [f32; 3] = [22.0, 7.0, 28.0];
/// The farthest that it falls behind the hero.
const LEASH: f64 = 2.2;
const PEEPHOLE_RADIUS: f32 = 3.8;

/// What follows the fight. It moves tick by tick, so no frame rate changes it.
#[derive(Clone, Copy, Debug, Default)]
struct Rig {
    focus: DVec3,
    /// The share of the usual distance that the fight calls for.
    room: f32,
    kick: Vec3,
    /// The share of the distance that a blow has taken off.
    punch: f32,
}

blend_fields!(Rig: focus, room, kick, punch);

#[derive(Debug)]
pub(super) struct Camera {
    rig: Tween<Rig>,
    /// What the rig's kick and punch are drawn toward. Both die away.
    kick: Vec3,
    punch: f32,
    /// The player's view and the peephole, which move in real time, even in a pause. The first frame sets them.
    view: Option<(Angle, f32, Vec2)>,
    opening: Option<f32>,
    is_side_view: bool,
}

impl Camera {
    pub(super) fn new(hero: DVec3, room: f32, is_side_view: bool) -> Camera {
        let rig = Tween::still(Rig { focus: hero, room, ..Rig::default() });
        Camera { rig, kick: Vec3::ZERO, punch: 0.0, view: None, opening: None, is_side_view }
    }

    /// Goes to the hero at once, and forgets all blows.
    pub(super) fn cut_to(&mut self, hero: DVec3, room: f32) {
        *self =
            Camera { view: self.view, opening: self.opening, ..Camera::new(hero, room, self.is_side_view) };
    }

    /// Jolts it by `kick` blocks, and moves it in by a share of its distance.
    pub(super) fn jolt(&mut self, kick: Vec3, punch: f32) {
        if kick.length_squared() > self.kick.length_squared() {
            self.kick = kick;
        }
        self.punch = self.punch.max(punch);
    }

    /// One tick, in which the world ran at `scale`.
    pub(super) fn follow(&mut self, hero: DVec3, room: f32, scale: f32) {
        let last = self.rig.to;
        if last.focus.distance(hero) > 12.0 {
            return self.cut_to(hero, room);
        }
        // It is slow to rise, so that a jump does not rock the picture.
        let behind = (last.focus - hero) * DVec3::new(0.89, 0.94, 0.89);
        self.rig.push(Rig {
            focus: hero + behind.clamp_length_max(LEASH),
            room: last.room.blend(room, 0.03),
            kick: self.kick,
            punch: last.punch.blend(self.punch, 0.35),
        });
        self.kick *= -0.66;
        self.punch *= 0.985.blend(0.88, scale.min(1.0));
    }

    /// The cell near the hero that a frame is measured from, and a lens that shows the hero `aside` from the middle.
    pub(super) fn lens(
        &mut self,
        view: View,
        aside: Vec2,
        between: f32,
        seconds: f32,
        size: Vec2,
    ) -> (DVec3, Lens) {
        let wanted = (Angle(view.turn.to_radians()), view.zoom.clamp(0.2, 8.0), aside);
        let ((turn, zoom, aside), share) = (self.view.unwrap_or(wanted), 1.0 - (-14.0 * seconds).exp());
        let eased = (turn.blend(wanted.0, share), zoom.blend(wanted.1, share), aside.lerp(wanted.2, share));
        let (turn, zoom, aside) = *self.view.insert(eased);

        let rig = self.rig.at(between);
        let origin = (rig.focus / 16.0).round() * 16.0;
        let [degrees, pitch, distance] = if self.is_side_view { FROM_THE_SIDE } else { FROM_ABOVE };
        let narrow = (1.3 * size.y / size.x).clamp(1.0, 3.0);
        let distance = distance * zoom * narrow * rig.room * (1.0 - rig.punch);
        let turn = Quat::from_rotation_y(turn.0) * Quat::from_rotation_x(-pitch.to_radians());
        // Up close it needs a wider angle, or the hero would outrun the picture.
        let degrees = degrees.blend(degrees * 1.75, ramp(zoom, 0.6, 0.2));
        let pixel = 2.0 * distance * (degrees.to_radians() / 2.0).tan() / size.y;
        let shift = turn * vec3(-aside.x, aside.y, 0.0) * pixel;
        let target = (rig.focus - origin).as_vec3() + Vec3::Y + rig.kick + shift;
        (origin, Lens { eye: target + turn * Vec3::Z * distance, target, degrees, size })
    }

    /// Opens while terrain hides the hero's head or middle.
    pub(super) fn peephole(&mut self, world: &World, hero: &Puppet, sight: &Sight, seconds: f32) -> Peephole {
        let feet = sight.place(hero.pose.at(sight.between).feet);
        let at = |share: f32| feet + Vec3::Y * hero.height * share;
        let hides = |share| !line_of_sight(world, sight.in_world(at(share)), sight.in_world(sight.eye));
        let wanted = f32::from(hides(0.5) || hides(0.85));
        let opening =
            self.opening.map_or(wanted, |last| last + (wanted - last).clamp(-2.5 * seconds, 7.0 * seconds));
        self.opening = Some(opening);
        Peephole { center: at(0.55), radius: PEEPHOLE_RADIUS * smooth(opening), floor: feet.y + 0.55 }
    }
}
