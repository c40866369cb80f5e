//! A player made of code. It acts only by the inputs that a person has.

use tegotae::nav::Progress;
use tegotae::voxel::line_of_sight;

use super::bearing::{cell_of, facing, level, offset, squared};
use super::random::Random;
use super::{Enemy, Fight, Phase};
use crate::{Buttons, Command, Input};

/// It holds off at this share of its reach.
const CLOSE: f64 = 0.6;
/// Ticks for which it looks at the end of a fight before it starts again.
const GLOATING: u32 = 240;
/// It asks for a new path this often, in ticks.
const RETHINK: u64 = 45;
/// It dashes out of an attack that has at least this much startup, when this many ticks of that are left.
const TELEGRAPH: u32 = 24;
const REFLEX: u32 = 8;
/// So many in reach are worth the heavy blow.
const THRONG: usize = 3;
/// Ticks for which it keeps to one place to draw a foe to.
const LURING: u64 = 900;
/// Ticks for which it stays in the yard.
const PRACTICE: u32 = 100;

impl Fight {
    /// What the bot would do now: close in on the nearest enemy, strike, parry, dodge, and start again at the end.
    pub fn bot_input(&self) -> Input {
        let Fight { sim, setup, state, .. } = self;
        let Some(hero) = sim.actor(state.hero) else { return Input::default() };
        let (feet, role) = (hero.body().feet(), &setup.scene.walkers[setup.scene.hero]);
        let mut input = Input::default().with_facing(hero.facing());
        if state.phase != Phase::Fighting {
            return input.with_buttons(if state.lull >= GLOATING { Buttons::RESTART } else { Buttons::NONE });
        }
        if state.in_yard && state.lull >= PRACTICE {
            return input.with_buttons(Buttons::YARD);
        }
        // Where each blow takes a press, it lets go in every other tick.
        let press = |index: usize| match setup.scene.auto_attack || sim.ticks().is_multiple_of(2) {
            true => Buttons::ATTACKS[index],
            false => Buttons::NONE,
        };
        if let Some((index, attacker)) = self.chance_to_parry() {
            return input.with_facing(facing(offset(feet, attacker))).with_buttons(press(index));
        }
        let feet_of = |foe: &Enemy| Some(sim.actor(foe.id)?.body().feet());
        let foes = state.enemies.iter().filter_map(|foe| Some((foe, squared(offset(feet, feet_of(foe)?)))));
        let Some((foe, distance_squared)) = foes.clone().min_by(|a, b| a.1.total_cmp(&b.1)) else {
            return input;
        };
        let at = feet_of(foe).unwrap_or(feet);
        let (to_foe, within) = (offset(feet, at), |blocks: f64| distance_squared < blocks * blocks);
        input = input.with_facing(facing(to_foe));
        let waist = |[x, y, z]: [f64; 3]| [x, y + 0.7, z];
        let sees = !foe.of_wave || line_of_sight(&self.obstacles(), waist(feet), waist(at));
        if within(role.range) && sees {
            input = input.with_buttons(Buttons::FIRE);
        }
        if within(role.reach) && sees && self.next_attack(state.hero, role).is_some() {
            let near = || foes.filter(|foe| foe.1 < 2.0 * role.reach * role.reach).count();
            let heavy = role.attacks.len() > 1 && (!hero.body().on_ground() || near() >= THRONG);
            input = input.with_buttons(press(usize::from(heavy)));
        }

        let away = level(to_foe);
        let [x, z] = if away > 0.0 { [to_foe[0] / away, to_foe[2] / away] } else { [0.0; 2] };
        let is_safe = |[x, y, z]: [f64; 3]| {
            setup.safe.binary_search(&cell_of([feet[0] + x, feet[1] + y, feet[2] + z])).is_ok()
        };
        let is_clear = |[x, z]: [f64; 2], blocks: f64| {
            let half = hero.body().walker().width() / 2.0;
            let fits =
                |by: f64| [-half, half].map(|side| is_safe([x * by + z * side, 0.0, z * by - x * side]));
            (1..=(4.0 * blocks) as u32).all(|i| fits(f64::from(i) / 4.0) == [true; 2])
        };
        let winding_up =
            sim.combat().fighter(foe.id).and_then(|it| it.attack()).is_some_and(|(attack, age)| {
                let [startup, ..] = setup.scene.attacks[attack.index()].attack.ticks();
                startup >= TELEGRAPH && (startup - REFLEX..startup).contains(&age)
            });
        if winding_up
            && role.dash.is_some()
            && let Some([x, z]) = [[z, -x], [-z, x], [-x, -z]].into_iter().find(|&way| is_clear(way, 4.0))
        {
            return input.with_stick([x as f32, z as f32]).with_buttons(Buttons::DASH);
        }
        let on_a_level = to_foe[1].abs() < 1.0;
        if away <= CLOSE * role.reach && (!foe.of_wave || sees && on_a_level) {
            return input;
        }
        if !foe.of_wave {
            // A crowd comes by itself, so a look at the next cell will do.
            let rise = [0.0, 1.0, -1.0, -2.0].into_iter().find(|&rise| is_safe([x, rise, z]));
            let jump = if rise.is_some_and(|rise| rise > 0.0) { Buttons::JUMP } else { Buttons::NONE };
            return rise.map_or(input, |_| input.with_stick([x as f32, z as f32]).with_buttons(jump));
        }
        if sees && on_a_level && is_clear([x, z], away - CLOSE * role.reach) {
            let pounces = within(2.0 * role.reach) && !within(1.7 * role.reach) && role.attacks.len() > 1;
            let jump = if pounces { Buttons::JUMP } else { Buttons::NONE };
            return input.with_stick([x as f32, z as f32]).with_buttons(jump);
        }
        let landed = hero.body().on_ground()
            || hero.body().is_swimming()
            || hero.body().is_climbing() && setup.scene.is_side_view();
        // One that shoots from a place with no way to it comes down once it has lost sight of the hero.
        let lure = Random(sim.ticks() / LURING).pick(&setup.safe);
        let holds_out = sim.actor(foe.id).is_some_and(|it| it.progress() == Progress::Idle);
        let is_luring = holds_out && hero.path().cells().last() == Some(&lure);
        if landed && (!state.hands.sent || sim.ticks().is_multiple_of(RETHINK) && !is_luring) {
            // A path to one on an overhang ends on the ground below it.
            let is_stuck = hero.progress() == Progress::NoPath
                || hero.progress() == Progress::Arrived && !on_a_level && away <= 2.0 * role.reach;
            let cell = if holds_out && is_stuck { lure } else { cell_of(waist(at)) };
            input = input.with_command(Command::Send { actor: state.hero, cell });
        }
        input
    }

    /// The button of the hero's parry, and the place of an enemy whose blow is about to land.
    fn chance_to_parry(&self) -> Option<(usize, [f64; 3])> {
        let Fight { sim, setup, state, .. } = self;
        let (scene, hero) = (&setup.scene, sim.actor(state.hero)?.body().feet());
        let parry = scene.walkers[scene.hero].attacks.iter().position(|&it| scene.attacks[it].is_stance)?;
        state.enemies.iter().find_map(|foe| {
            let (actor, (attack, age)) = (sim.actor(foe.id)?, sim.combat().fighter(foe.id)?.attack()?);
            let [startup, ..] = scene.attacks[attack.index()].attack.ticks();
            let (feet, reach) = (actor.body().feet(), scene.walkers[actor.kind().index()].reach);
            let is_near = squared(offset(hero, feet)) < reach * reach;
            (is_near && (startup.saturating_sub(REFLEX / 2)..startup).contains(&age)).then_some((parry, feet))
        })
    }
}
