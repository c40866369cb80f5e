//! Which sounds a tick sets off.

use macroquad::math::{DVec3, Quat};
use tegotae::combat::Cause;
use tegotae::sim::EventKind;
use tegotae::time::ActorId;
use tegotae_arena::Fight;

use super::{Note, Sound};

/// From the hero, in blocks.
const RANGE: f32 = 24.0;
/// The damage from which a hit is medium, and heavy.
const WEIGHTS: [u32; 2] = [8, 20];
/// A swing is heard this many ticks before its hitbox comes out.
const LEAD: u32 = 2;
/// An enemy's attack with at least this much startup is announced.
const WIND_UP: u32 = 16;

/// Listens from where the hero is.
#[derive(Debug, Default)]
pub(crate) struct Ear {
    /// Those that the host has not had yet. There is one of each sound at the most, so a crowd is no louder than one.
    pub notes: Vec<Note>,
    /// Whether the hero's present swing has hit.
    has_landed: bool,
    was_dashing: bool,
    /// The number of the newest projectile so far.
    last_shot: Option<u64>,
}

impl Ear {
    /// Takes in a tick. The camera is turned by `turn` degrees.
    pub(crate) fn listen(&mut self, fight: &Fight, turn: f32) {
        let (sim, hero) = (fight.simulation(), fight.hero());
        let feet = |id: ActorId| sim.actor(id).map(|actor| DVec3::from(actor.body().feet()));
        let Some(here) = feet(hero) else { return };
        let mut heard = Vec::new();
        let mut hear = |sound, at: Option<DVec3>, gain: f32| heard.extend(at.map(|at| (sound, at, gain)));
        let had_landed = self.has_landed;
        for event in sim.events() {
            let (at, is_hero) = (event.actor.and_then(feet), event.actor == Some(hero));
            match event.kind {
                EventKind::Hit { point, .. } if is_hero => hear(Sound::Hurt, Some(point.into()), 1.0),
                EventKind::Hit { attacker, cause, damage, point, .. } => {
                    let is_swing = attacker == Some(hero) && matches!(cause, Cause::Attack(_));
                    let is_echo = is_swing && had_landed;
                    self.has_landed |= is_swing;
                    let weight =
                        if is_echo { 0 } else { WEIGHTS.iter().filter(|&&least| damage >= least).count() };
                    let sound = [Sound::LightHit, Sound::MediumHit, Sound::HeavyHit][weight];
                    hear(sound, Some(point.into()), if is_echo { 0.5 } else { 1.0 });
                }
                EventKind::Guarded { .. } | EventKind::Clashed { .. } => hear(Sound::Guard, at, 1.0),
                EventKind::Parried { .. } => hear(Sound::Parry, at, 1.0),
                EventKind::Attacked { .. } if is_hero => self.has_landed = false,
                EventKind::Attacked { attack, .. }
                    if sim.combat().attack_of(attack).is_some_and(|it| it.ticks()[0] >= WIND_UP) =>
                {
                    hear(Sound::WindUp, at, 1.0);
                }
                EventKind::Jumped { .. } => hear(Sound::Jump, at, if is_hero { 1.0 } else { 0.35 }),
                EventKind::Landed { height, .. } if is_hero && height > 0.7 => hear(Sound::Landing, at, 1.0),
                _ => {}
            }
        }
        for (id, actor) in sim.actors() {
            hear_swing(fight, id)
                .into_iter()
                .for_each(|sound| hear(sound, Some(actor.body().feet().into()), 1.0));
        }
        if !std::mem::replace(&mut self.was_dashing, fight.is_dashing()) && self.was_dashing {
            hear(Sound::Dash, Some(here), 1.0);
        }
        // A rain of bullets from turrets would be one long buzz.
        let newest = sim
            .projectiles()
            .iter()
            .max_by_key(|shot| shot.number())
            .filter(|_| fight.options().bullets == 0);
        if let Some(shot) = newest.filter(|shot| Some(shot.number()) > self.last_shot) {
            self.last_shot = Some(shot.number());
            hear(Sound::Shot, Some(shot.position().into()), 1.0);
        }

        // No two blows of a combo are quite alike.
        let pitch = 0.94 + 0.03 * (sim.ticks() % 5) as f32;
        for (sound, at, gain) in heard {
            let way = Quat::from_rotation_y(-turn.to_radians()) * (at - here).as_vec3();
            let gain = gain * (1.15 - way.length() / RANGE).min(1.0);
            self.add(Note { sound, gain, pitch, pan: (way.x / 12.0).clamp(-0.7, 0.7) });
        }
    }

    /// Takes in that the fight has gone back.
    pub(crate) fn forget(&mut self, fight: &Fight) {
        let last_shot = fight.simulation().projectiles().iter().map(|shot| shot.number()).max();
        *self = Ear { last_shot, ..Ear::default() };
    }

    fn add(&mut self, note: Note) {
        match self.notes.iter_mut().find(|other| other.sound == note.sound) {
            Some(other) if other.gain < note.gain => *other = note,
            None if note.gain > 0.15 => self.notes.push(note),
            _ => {}
        }
    }
}

/// The sound of an actor's attack, in the tick in which its weapon is let go.
fn hear_swing(fight: &Fight, id: ActorId) -> Option<Sound> {
    let combat = fight.simulation().combat();
    let (attack, age) = combat.fighter(id)?.attack()?;
    let attack = combat.attack_of(attack).filter(|attack| !attack.hitboxes().is_empty())?;
    let is_now = age == attack.ticks()[0].saturating_sub(LEAD).max(1) && combat.clocks().of(id)?.ticks() > 0;
    is_now.then(|| if attack.blow().damage() >= WEIGHTS[1] { Sound::HeavySwing } else { Sound::Swing })
}
