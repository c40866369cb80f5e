//! What is under the mouse.

use macroquad::math::{DVec3, IVec3, Vec2, Vec3, Vec3Swizzles};
use tegotae::time::ActorId;
use tegotae::voxel;
use tegotae_arena::Fight;

use crate::frame::{Frame, Lens, Peephole};

/// How far a click reaches, in blocks.
const REACH: f64 = 200.0;
/// A click may miss an actor by this much, in blocks.
const SLACK: f32 = 0.2;

/// How a frame looked at the world.
#[derive(Debug, Default)]
pub(crate) struct Picker {
    origin: DVec3,
    lens: Lens,
    peephole: Peephole,
}

impl Picker {
    pub(super) fn of(frame: &Frame) -> Picker {
        Picker { origin: IVec3::from(frame.origin).as_dvec3(), lens: frame.lens, peephole: frame.peephole }
    }

    fn ray(&self, at: Vec2) -> Option<Vec3> {
        (self.lens.degrees > 0.0).then(|| self.lens.ray(at))
    }

    fn seen_from_eye(&self, place: [f64; 3]) -> Vec3 {
        (DVec3::from(place) - self.origin).as_vec3() - self.lens.eye
    }

    /// The nearest actor at a point of the canvas. Walls hide none, as their outlines show through.
    pub(crate) fn actor(&self, fight: &Fight, at: Vec2) -> Option<ActorId> {
        let ray = self.ray(at)?;
        let hits = fight.simulation().actors().filter_map(|(id, actor)| {
            let [low, high] = actor.body().bounds().map(|corner| self.seen_from_eye(corner));
            let (a, b) = ((low - SLACK) / ray, (high + SLACK) / ray);
            let enters = a.min(b).max_element().max(0.0);
            (enters <= a.max(b).min_element()).then_some((id, enters))
        });
        hits.min_by(|a, b| a.1.total_cmp(&b.1)).map(|hit| hit.0)
    }

    /// The cell in front of the face that shows at a point of the canvas.
    pub(crate) fn cell(&self, fight: &Fight, at: Vec2) -> Option<[i32; 3]> {
        let (ray, eye) = (self.ray(at)?, self.lens.eye);
        let mut gone = 0.0;
        while gone < REACH {
            let from = self.origin + eye.as_dvec3() + ray.as_dvec3() * gone;
            let hit = voxel::cast_ray(fight.simulation().world(), from.into(), ray.as_dvec3().into(), REACH)?;
            gone += hit.distance;
            let point = eye + ray * gone as f32;
            if hit.distance > 0.0 && !self.peephole.cuts(eye, point) {
                let outside = self.origin + point.as_dvec3() + DVec3::from(hit.normal) * 0.01;
                return Some(outside.floor().as_ivec3().into());
            }
            gone += 0.1;
        }
        None
    }

    /// The way, along X and Z, from the hero to the enemy at a point of the canvas, or else to that point at
    /// the height of its middle.
    pub(super) fn aim(&self, fight: &Fight, at: Vec2) -> Option<Vec2> {
        let (sim, ray) = (fight.simulation(), self.ray(at)?);
        let hero = sim.actor(fight.hero())?.body();
        let middle = self.seen_from_eye(hero.feet()) + Vec3::Y * hero.walker().height() as f32 / 2.0;
        let enemy = self.actor(fight, at).filter(|&id| id != fight.hero()).and_then(|id| sim.actor(id));
        let target = match enemy {
            Some(enemy) => self.seen_from_eye(enemy.body().feet()),
            None if ray.y * middle.y > 0.0 => ray * (middle.y / ray.y),
            None => middle + ray,
        };
        (target - middle).xz().try_normalize()
    }
}
