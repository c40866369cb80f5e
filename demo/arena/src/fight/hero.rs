//! What the hero does with its input.

use tegotae::body::{Controls, Surface};
use tegotae::sim::SimError;
use tegotae::time::InputBuffer;

use super::Fight;
use super::bearing::{ahead, level};
use super::swings::follow_up;
use crate::{Buttons, Input};

/// For how many of the hero's own ticks a press waits for its turn.
const PATIENCE: u32 = 8;
/// Ticks from one block to the next, while dig or place is held.
const WORK: u32 = 14;

/// What the hero is in the middle of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hands {
    pub presses: InputBuffer,
    /// Ticks left of a dash, and until the next.
    pub dashing: u32,
    pub winded: u32,
    /// Along X and Z.
    pub dash: [f64; 2],
    pub working: u32,
    /// It follows a path until the stick is pushed.
    pub sent: bool,
}

impl Default for Hands {
    fn default() -> Hands {
        let presses = InputBuffer::new(PATIENCE);
        Hands { presses, dashing: 0, winded: 0, dash: [0.0; 2], working: 0, sent: false }
    }
}

impl Fight {
    /// Whether the hero is in a dash.
    pub fn is_dashing(&self) -> bool {
        self.state.hands.dashing > 0
    }

    pub(super) fn drive_hero(&mut self, input: Input) -> Result<(), SimError> {
        let hero = self.state.hero;
        let Some(fighter) = self.sim.combat().fighter(hero).copied().filter(|it| it.health() > 0) else {
            self.state.hands.dashing = 0;
            return Ok(());
        };
        let (scene, swing) = (&self.setup.scene, self.swing(hero));
        let (role, moves) = (&scene.walkers[scene.hero], input.stick() != [0.0; 2]);
        self.state.hands.sent &= !moves && self.sim.actor(hero).is_some_and(super::minds::is_on_its_way);
        if !self.state.hands.sent {
            let pace = swing.map_or(1.0, |swing| scene.attacks[swing.attack].walk);
            let (is_side_view, is_down) = (scene.is_side_view(), input.stick()[1] > 0.5);
            let climbing = self.climbing(input).filter(|_| !is_side_view);
            let controls = climbing.unwrap_or(input.controls(pace, is_side_view));
            let drops =
                (controls.crouch || is_side_view && is_down) && controls.jump && self.hero_is_on_one_way();
            self.sim.control(hero, controls.with_drop_through(drops))?;
        }
        if !swing.is_some_and(|swing| swing.is_out) {
            let side = if input.facing() > 0.0 { 90.0 } else { -90.0 };
            self.sim.face(hero, if scene.is_side_view() { side } else { input.facing() })?;
        }
        let mut buttons = role.attacks.iter().zip(Buttons::ATTACKS);
        let presses = &mut self.state.hands.presses;
        let mut wants = |button: Buttons| match scene.auto_attack {
            true => input.buttons().contains(button),
            false => presses.take(button.bits()),
        };
        if let Some((&own, _)) = buttons.rfind(|(_, button)| wants(*button)) {
            let attack = swing.and_then(|now| follow_up(scene, role, now.attack, own)).unwrap_or(own);
            self.sim.attack(hero, self.setup.attacks[attack])?;
        }
        self.lunge(hero)?;
        // A hit stop holds these, and the presses that wait for them.
        if self.sim.combat().clocks().of(hero).is_some_and(|pace| pace.ticks() > 0 || !pace.in_hit_stop()) {
            if !fighter.is_stunned() {
                self.work(input.buttons())?;
            }
            self.dash(input, fighter.is_stunned())?;
            self.state.hands.presses.end_tick();
        }
        Ok(())
    }

    fn hero_is_on_one_way(&self) -> bool {
        let Some(hero) = self.sim.actor(self.state.hero) else { return false };
        match hero.body().contacts(&self.obstacles()).floor {
            Some(Surface::Block { cell, .. }) => self.kind_at(cell).is_one_way(),
            Some(Surface::Solid(id)) => self.sim.solids().get(id).is_some_and(|solid| solid.is_one_way()),
            _ => false,
        }
    }

    /// On a ladder, pushing against its wall climbs.
    fn climbing(&self, input: Input) -> Option<Controls> {
        let body = self.sim.actor(self.state.hero)?.body();
        let ([x, z], [across, _, along]) = (input.stick(), body.velocity());
        let blocked = across * f64::from(x) + along * f64::from(z) < 0.5 * body.movement().climb_speed();
        let on_ladder = body.is_climbing() || self.kind_at(body.cell()).is_climbable();
        (on_ladder && [x, z] != [0.0; 2] && blocked && !input.buttons().contains(Buttons::CROUCH))
            .then(|| input.controls(1.0, false).with_jump(true).with_grab(!body.movement().auto_grab()))
    }

    fn dash(&mut self, input: Input, is_stunned: bool) -> Result<(), SimError> {
        let Fight { sim, setup, state, .. } = self;
        let (Some(dash), Some(actor)) = (setup.scene.walkers[setup.scene.hero].dash, sim.actor(state.hero))
        else {
            return Ok(());
        };
        let (hands, rise) = (&mut state.hands, actor.body().velocity()[1]);
        hands.winded = hands.winded.saturating_sub(1);
        hands.dashing = if is_stunned { 0 } else { hands.dashing.saturating_sub(1) };
        if hands.winded == 0 && !is_stunned && hands.presses.take(Buttons::DASH.bits()) {
            let [x, z] = input.stick().map(f64::from);
            let z = if setup.scene.is_side_view() { 0.0 } else { z };
            let tilt = level([x, 0.0, z]);
            hands.dash = if tilt > 0.0 { [x / tilt, z / tilt] } else { ahead(actor.facing()) };
            (hands.dashing, hands.winded) = (dash.ticks, dash.ticks + dash.rest);
            sim.set_invulnerable(state.hero, dash.invulnerable)?;
        }
        if hands.dashing > 0 {
            // Its last tick is at a run, so that it does not skid. It holds its height, and so crosses a gap.
            let speed = if hands.dashing == 1 { dash.speed / 3.0 } else { dash.speed };
            let rise = if rise > 0.0 { rise } else { 0.0 };
            sim.set_velocity(state.hero, [hands.dash[0] * speed, rise, hands.dash[1] * speed])?;
        }
        Ok(())
    }

    /// Links, doors, digging and building.
    fn work(&mut self, held: Buttons) -> Result<(), SimError> {
        let hands = &mut self.state.hands;
        hands.working = hands.working.saturating_sub(1);
        let uses = hands.presses.take(Buttons::USE.bits());
        let [digs, places] = [Buttons::DIG, Buttons::PLACE]
            .map(|button| hands.working == 0 && (hands.presses.take(button.bits()) || held.contains(button)));
        if digs || places {
            hands.working = WORK;
            if digs { self.dig()? } else { self.place()? }
        }
        if uses {
            match self.link_at_hero() {
                Some(link) => self.take_link(self.state.hero, link)?,
                None => self.swing_door(),
            }
        }
        Ok(())
    }
}
