//! What each event of a tick sets off.

use macroquad::math::{DVec3, IVec3, Vec3, vec3};
use tegotae::combat::Cause;
use tegotae::sim::EventKind;
use tegotae::time::ActorId;
use tegotae_arena::Fight;

use super::Stage;
use super::blend::{GOLD, WHITE, opaque, ramp};
use super::effects::Effect;

/// The damage from which a blow looks as heavy as any.
const HEAVIEST: f32 = 36.0;

impl Stage {
    pub(super) fn react(&mut self, fight: &Fight) {
        let sim = fight.simulation();
        let hits = sim.events().iter().filter(|event| matches!(event.kind, EventKind::Hit { .. })).count();
        let had_landed = self.has_landed;
        for event in sim.events() {
            let Some((id, puppet)) = event.actor.and_then(|id| Some((id, self.cast.puppets.get_mut(&id)?)))
            else {
                continue;
            };
            let (feet, width) = (puppet.pose.to.feet, puppet.width);
            match event.kind {
                EventKind::Hit { .. } => self.hit(fight, id, event.kind, hits, had_landed),
                EventKind::Attacked { .. } if id == fight.hero() => self.has_landed = false,
                EventKind::Guarded { point, .. } => self.deflect(fight, feet, point.into(), None),
                EventKind::Parried { point, .. } => self.deflect(fight, feet, point.into(), Some("PARRY")),
                EventKind::Landed { height: fall, .. } if fall > 0.7 => {
                    let force = ramp(fall as f32, 0.0, 4.0);
                    puppet.land(0.12 + 0.2 * force);
                    self.effects.add(feet, Effect::Dust { size: width * (0.9 + force) });
                }
                EventKind::Jumped { .. } if id == fight.hero() => {
                    self.effects.add(feet, Effect::Dust { size: 0.4 })
                }
                EventKind::Defeated { .. }
                    if fight.feel().hit_stop()
                        && (id == fight.hero() || fight.enemies_left() == 0)
                        && !fight.is_in_yard() =>
                {
                    self.camera.jolt(Vec3::ZERO, 0.3);
                }
                _ => {}
            }
        }
        for &(cell, was) in fight.edits() {
            self.terrain.touch(cell);
            let middle = IVec3::from(cell).as_dvec3() + 0.5;
            if sim.world().is_air(cell) {
                let color = opaque(self.colors.get(usize::from(was.id())).copied().unwrap_or([150; 3]));
                self.effects.add(middle, Effect::Rubble { color });
            } else {
                self.effects.add(middle - DVec3::Y * 0.5, Effect::Dust { size: 0.9 });
            }
        }
    }

    /// A blow at `point` is turned away by the one who stands at `feet`. Only a parry has a `word`.
    fn deflect(&mut self, fight: &Fight, feet: DVec3, point: DVec3, word: Option<&'static str>) {
        let along = ((point - feet).as_vec3() * vec3(1.0, 0.0, 1.0)).normalize_or(Vec3::Y);
        let (weight, color) = (if word.is_some() { 0.7 } else { 0.1 }, [120, 220, 255, 255]);
        if fight.feel().flash() > 0.0 {
            self.effects.add(point, Effect::Impact { along, weight, color });
        }
        if let Some(word) = word {
            self.effects.add(point + DVec3::Y * 1.2, Effect::Word { word, color });
        }
    }

    /// One of so many `hits` in this tick. `had_landed` says whether the hero's swing had hit before it.
    fn hit(&mut self, fight: &Fight, victim: ActorId, hit: EventKind, hits: usize, had_landed: bool) {
        let EventKind::Hit { attacker: by, cause, damage, point, .. } = hit else { return };
        let (sim, point) = (fight.simulation(), DVec3::from(point));
        let source = by.and_then(|by| sim.actor(by)).map_or(point, |by| by.body().feet().into());
        let Some(puppet) = self.cast.puppets.get_mut(&victim) else { return };
        let feet = puppet.pose.to.feet;
        let along = ((feet - source).as_vec3() * vec3(1.0, 0.0, 1.0)).normalize_or(puppet.blow);
        (puppet.hit, puppet.blow) = (Some(sim.ticks()), along);
        puppet.flash = 0.3 + 0.65 * ramp(damage as f32, 3.0, 10.0);

        let (is_hero, weight) = (victim == fight.hero(), ramp(damage as f32, 0.0, HEAVIEST));
        let [color, ink] = match is_hero {
            true => [[255, 70, 60, 255], [255, 110, 100, 255]],
            false => [[255, 140, 20, 255], if weight > 0.6 { GOLD } else { WHITE }],
        };
        let is_swing = by == Some(fight.hero()) && matches!(cause, Cause::Attack(_));
        let is_echo = is_swing && had_landed;
        self.has_landed |= is_swing;
        // Blows that land together share their light, or it would hide the fight.
        let share = if is_echo { 0.3 } else { 1.0 / (hits.min(6) as f32).sqrt() };
        if fight.feel().flash() > 0.0 {
            let weight = weight * share * fight.feel().flash();
            self.effects.add(point, Effect::Impact { along, weight, color });
        }
        if damage > 0 {
            let top = feet + DVec3::Y * f64::from(puppet.height.min(1.8) + 0.5);
            self.effects.add(top, Effect::Number { damage, weight, color: ink });
        }
        if is_hero || is_swing && !is_echo {
            let kick = fight.feel().shake().min(0.4) * weight * 0.9;
            let punch = if fight.feel().hit_stop() { 0.1 * ramp(weight, 0.45, 1.0) } else { 0.0 };
            self.camera.jolt((along - Vec3::Y * 0.6) * kick, punch);
        }
    }
}
