//! What the hero, its bot and the enemies do each tick.

use tegotae::body::Controls;
use tegotae::sim::{SimError, Simulation};
use tegotae::time::ActorId;
use tegotae::voxel::line_of_sight;

use super::Fight;
use crate::scene::{Mind, Role};
use crate::{Buttons, Input, Scene};

/// The bot holds off at this share of its reach.
const CLOSE: f64 = 0.6;

pub(super) fn offset(from: [f64; 3], to: [f64; 3]) -> [f64; 3] {
    [0, 1, 2].map(|i| to[i] - from[i])
}

pub(super) fn squared(offset: [f64; 3]) -> f64 {
    offset.iter().map(|c| c * c).sum()
}

/// In degrees from forward, turning left.
pub(super) fn facing([x, _, z]: [f64; 3]) -> f32 {
    tegotae::hit::atan2_degrees(-x as f32, -z as f32)
}

/// The scene's index of the attack that an actor is in.
fn attack_of(sim: &Simulation, actor: ActorId) -> Option<usize> {
    Some(sim.combat().fighter(actor)?.attack()?.0.index())
}

/// Where a button leads from within `current`: to the first cancel that is that button's own attack or no button's.
fn follow_up(scene: &Scene, role: &Role, current: usize, own: usize) -> Option<usize> {
    let mut targets = scene.attacks[current].cancels.iter().map(|link| link.into);
    targets.clone().find(|&into| into == own).or_else(|| targets.find(|into| !role.attacks.contains(into)))
}

impl Fight {
    /// What the bot would do now: close in on the nearest enemy over ground that it can come back from, and strike.
    pub fn bot_input(&self) -> Input {
        let Fight { sim, setup, state } = self;
        let Some(hero) = sim.actor(state.hero) else { return Input::default() };
        let (feet, role) = (hero.body().feet(), &setup.scene.walkers[setup.scene.hero]);
        let mut input = Input::default().with_facing(hero.facing());
        let enemies = state.enemies.iter().filter_map(|enemy| sim.actor(enemy.id));
        let offsets = enemies.map(|enemy| offset(feet, enemy.body().feet())).map(|to| (squared(to), to));
        let Some((distance_squared, to_foe)) = offsets.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return input;
        };
        input = input.with_facing(facing(to_foe));
        if distance_squared <= role.range * role.range {
            input = input.with_buttons(Buttons::FIRE);
        }
        if distance_squared < role.reach * role.reach && self.next_attack(state.hero, role).is_some() {
            input = input.with_buttons(Buttons::ATTACKS[0]);
        }
        let level = squared([to_foe[0], 0.0, to_foe[2]]).sqrt();
        if level <= CLOSE * role.reach {
            return input;
        }
        let [x, z] = [to_foe[0] / level, to_foe[2] / level];
        let ahead = |rise: f64| [feet[0] + x, feet[1] + rise, feet[2] + z].map(|c| c.floor() as i32);
        match [0.0, 1.0, -1.0, -2.0].into_iter().find(|&rise| setup.safe.binary_search(&ahead(rise)).is_ok())
        {
            Some(rise) => {
                let jump = if rise > 0.0 { Buttons::JUMP } else { Buttons::NONE };
                input.with_stick([x as f32, z as f32]).with_buttons(jump)
            }
            None => input,
        }
    }

    /// What a mind strikes with: its first attack, and then that one's combo.
    fn next_attack(&self, actor: ActorId, role: &Role) -> Option<usize> {
        let first = *role.attacks.first()?;
        attack_of(&self.sim, actor).map_or(Some(first), |now| follow_up(&self.setup.scene, role, now, first))
    }

    pub(super) fn drive_hero(&mut self, input: Input) -> Result<(), SimError> {
        let (scene, hero) = (&self.setup.scene, self.state.hero);
        let (role, current) = (&scene.walkers[scene.hero], attack_of(&self.sim, hero));
        self.sim.control(hero, input.controls())?;
        if current.is_none() {
            self.sim.face(hero, input.facing())?;
        }
        let mut buttons = role.attacks.iter().zip(Buttons::ATTACKS);
        if let Some((&own, _)) = buttons.find(|(_, button)| input.buttons().contains(*button)) {
            let attack = current.and_then(|now| follow_up(scene, role, now, own)).unwrap_or(own);
            self.sim.attack(hero, self.setup.attacks[attack])?;
        }
        Ok(())
    }

    pub(super) fn drive_enemies(&mut self) -> Result<(), SimError> {
        let hero = self.state.hero;
        let Some(target) = self.sim.actor(hero).map(|hero| hero.body().feet()) else { return Ok(()) };
        let chest = |[x, y, z]: [f64; 3]| [x, y + 1.0, z];
        for id in self.state.enemies.iter().map(|enemy| enemy.id) {
            let Some(enemy) = self.sim.actor(id) else { continue };
            let (feet, role) = (enemy.body().feet(), &self.setup.scene.walkers[enemy.kind().index()]);
            let to_hero = offset(feet, target);
            let within = |blocks: f64| squared(to_hero) < blocks * blocks;
            let stands = match role.mind {
                Mind::Chase => false,
                Mind::Shoot => {
                    within(role.range) && line_of_sight(self.sim.world(), chest(feet), chest(target))
                }
                Mind::Stand => true,
            };
            if stands {
                self.sim.control(id, Controls::default())?;
            } else {
                self.sim.chase(id, hero)?;
            }
            if !within(role.reach) {
                continue;
            }
            if attack_of(&self.sim, id).is_none() {
                self.sim.face(id, facing(to_hero))?;
            }
            if let Some(attack) = self.next_attack(id, role) {
                self.sim.attack(id, self.setup.attacks[attack])?;
            }
        }
        Ok(())
    }
}
