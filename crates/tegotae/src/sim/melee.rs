//! Swings of a blade.

use std::hash::{Hash, Hasher};

use super::ActorId;
use super::actor::{Actors, relative};
use super::crowd::Crowd;
use super::simulation::Blow;
use crate::body::Body;
use crate::hit::{self, Capsule3};
use crate::time::Scale;
use crate::voxel::Error;

const STARTUP: u32 = 4;
const ACTIVE: u32 = 10;
const RECOVERY: u32 = 16;
const ARC_DEGREES: f32 = 160.0;
const BLADE_RADIUS: f32 = 0.25;

/// A level cut through 160 degrees that takes 30 ticks, and hits each victim once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    reach: f32,
    damage: u32,
    stop: (u32, Scale),
}

impl Swing {
    /// A swing of a blade `reach` blocks long, with no hit stop.
    ///
    /// # Errors
    /// The reach must be from 0 to 64.
    pub fn new(reach: f32, damage: u32) -> Result<Swing, Error> {
        Error::check("a swing's reach", reach.into(), 0.0..=64.0)?;
        Ok(Swing { reach, damage, stop: (0, Scale::HIT_STOP) })
    }

    /// Slows the world to [`Scale::HIT_STOP`] for `ticks` when the swing first lands.
    pub fn with_hit_stop(self, ticks: u32) -> Swing {
        Swing { stop: (ticks, self.stop.1), ..self }
    }
}

/// A swing under way.
#[derive(Clone, Debug)]
pub(super) struct Swinging {
    swing: Swing,
    facing: f32,
    age: u32,
    struck: Vec<ActorId>,
}

impl Swinging {
    pub(super) fn new(swing: Swing, facing: f32) -> Swinging {
        Swinging { swing, facing, age: 0, struck: Vec::new() }
    }

    /// The hilt and tip, from the feet.
    pub(super) fn blade(&self, body: &Body) -> Option<[[f32; 3]; 2]> {
        let along =
            self.age.checked_sub(STARTUP + 1).filter(|&age| age < ACTIVE)? as f32 / (ACTIVE - 1) as f32;
        let (sin, cos) = hit::sin_cos_degrees(self.facing + (along - 0.5) * ARC_DEGREES);
        let height = body.walker.height() as f32 * 0.6;
        Some([[0.0, height, 0.0], [-sin * self.swing.reach, height, -cos * self.swing.reach]])
    }

    pub(super) fn hash_state(&self, hasher: &mut impl Hasher) {
        (self.facing.to_bits(), self.age, &self.struck).hash(hasher);
    }
}

/// Moves each swing on by a tick, and lists whom the blades cut.
pub(super) fn advance(actors: &mut Actors, crowd: &Crowd, blows: &mut Vec<Blow>) {
    for (attacker, actor) in actors.iter_mut() {
        actor.swing.take_if(|swinging| swinging.age == STARTUP + ACTIVE + RECOVERY);
        let Some(swinging) = &mut actor.swing else { continue };
        swinging.age += 1;
        let Some(ends) = swinging.blade(&actor.body) else { continue };
        let feet = relative(actor.body.feet, crowd.origin);
        let [hilt, tip] = ends.map(|end| [0, 1, 2].map(|i| feet[i] + end[i]));
        let blade = Capsule3::new(hilt, tip, BLADE_RADIUS);
        for (i, &victim) in crowd.ids.iter().enumerate() {
            if crowd.teams[i] != actor.team
                && hit::overlaps(&blade, &crowd.hurtboxes[i])
                && !swinging.struck.contains(&victim)
            {
                let Swing { damage, stop, .. } = swinging.swing;
                let stop = Some(stop).filter(|stop| stop.0 > 0 && swinging.struck.is_empty());
                swinging.struck.push(victim);
                let push = [(tip[0] - hilt[0]) * 4.0, 6.0, (tip[2] - hilt[2]) * 4.0].map(f64::from);
                blows.push(Blow { attacker: Some(attacker), victim, damage, push: Some(push), stop });
            }
        }
    }
}
