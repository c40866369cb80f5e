//! Starting, ageing and ending attacks.
//!
//! Attacks are played at the end of a tick, but root motion and projectiles come before that and need to know how they
//! will go. So one function says what a tick does to an attack, and changes nothing.

use super::event::tag;
use super::fighter::Swing;
use super::hurtbox::Body;
use super::vector::{narrow, widen};
use super::{Attack, AttackId, Cause, Combat, Event, EventKey, EventKind, Fighter};
use crate::hit::Shape;
use crate::time::ActorId;
use crate::voxel::fixed;

/// What an actor's ticks do to its attack.
pub(super) struct Step {
    pub swing: Option<Swing>,
    /// Its age before those ticks.
    pub before: u32,
    pub is_new: bool,
    /// For how many ticks it has been charged after them.
    pub charged: u32,
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    #[inline]
    pub(super) fn step_of(&self, actor: ActorId, fighter: &Fighter, ticks: u32) -> Step {
        let mut swing = fighter.swing;
        let mut is_new = false;
        // An attack that holds someone neither ages, nor ends, nor is cancelled.
        let mut ticks = if self.holds_anyone(actor) { 0 } else { ticks };
        if ticks > 0 {
            swing.take_if(|swing| swing.age >= self.attacks[swing.attack.index()].length());
            if let Some((attack, _)) = fighter.buffered
                && fighter.stun == 0
                && fighter.health > 0
                && swing.is_none_or(|swing| self.may_cancel(swing, attack, ticks))
            {
                (swing, is_new) = (Some(Swing { attack, age: 0, landed: false }), true);
            }
        }
        let Some(mut playing) = swing else { return Step { swing, before: 0, is_new, charged: 0 } };
        let extras = self.state.extras.of(actor);
        let (before, mut charged) = (playing.age, if is_new { 0 } else { extras.charged });
        if let Some(charge) = self.attacks[playing.attack.index()].charge.filter(|_| extras.is_charging)
            && let Some(on_the_way) = charge.tick.checked_sub(before)
        {
            let waits = ticks.saturating_sub(on_the_way).min(charge.max_ticks.saturating_sub(charged));
            (ticks, charged) = (ticks - waits, charged + waits);
        }
        playing.age = before.saturating_add(ticks);
        Step { swing: Some(playing), before, is_new, charged }
    }

    fn may_cancel(&self, swing: Swing, wanted: AttackId, ticks: u32) -> bool {
        self.attacks[swing.attack.index()].cancels.iter().any(|cancel| {
            // A hastened actor plays several ticks at once, and must not skip the window.
            let first_chance = swing.age.max(*cancel.window.start());
            let is_open = first_chance - swing.age < ticks && first_chance <= *cancel.window.end();
            cancel.into == wanted && is_open && (swing.landed || !cancel.needs_hit)
        })
    }

    /// A fighter as it will be once this tick's attacks have been played.
    #[inline]
    pub(crate) fn fighter_ahead(&self, actor: ActorId, ticks: u32) -> Fighter {
        let fighter = &self.state.fighters[actor.index()];
        if fighter.swing.is_none() && fighter.buffered.is_none() {
            return *fighter;
        }
        let Step { swing, is_new, .. } = self.step_of(actor, fighter, ticks);
        Fighter { swing, swings: fighter.swings.wrapping_add(is_new.into()), ..*fighter }
    }

    /// The hurtbox that a slot's actor shows in this tick, before its attack has been played.
    #[inline]
    pub(crate) fn body_ahead(&self, index: usize) -> Body<'_, S, N> {
        match self.has_hurtbox_windows.then(|| self.state.clocks.at(index)).flatten() {
            Some((actor, pace)) => self.body_of(&self.fighter_ahead(actor, pace.ticks())),
            None => self.body_of(&self.state.fighters[index]),
        }
    }

    /// Plays each attack on, and lists the strokes of the hitboxes that are out.
    pub(super) fn play_attacks(&mut self) {
        self.scratch.strokes.clear();
        for index in 0..self.state.fighters.len() {
            let fighter = &self.state.fighters[index];
            if fighter.swing.is_none() && fighter.buffered.is_none() {
                continue;
            }
            let Some((actor, ticks)) = self.state.clocks.at(index).map(|(actor, pace)| (actor, pace.ticks()))
            else {
                continue;
            };
            let step = self.step_of(actor, fighter, ticks);
            self.take_step(actor, &step, ticks);
            if let Some(swing) = step.swing.filter(|_| self.can_strike(actor)) {
                self.list_strokes(actor, swing, &step);
            }
        }
        let (clocks, fighters) = (&self.state.clocks, &self.state.fighters);
        self.state.blades.retain_mut(|blade| {
            (blade.before, blade.is_fresh) = (blade.now, false);
            clocks.of(blade.actor).is_some() && fighters[blade.actor.index()].swing.is_some()
        });
    }

    fn take_step(&mut self, actor: ActorId, step: &Step, ticks: u32) {
        let fighter = &mut self.state.fighters[actor.index()];
        fighter.swing = step.swing;
        if let Some(Swing { attack, .. }) = step.swing.filter(|_| step.is_new) {
            fighter.buffered = None;
            fighter.swings = fighter.swings.wrapping_add(1);
            self.state.extras.if_any(actor).into_iter().for_each(|extras| extras.begin_attack());
            self.state.blades.retain(|blade| blade.actor != actor || blade.is_fresh);
            let key = EventKey::new(
                self.state.ticks,
                tag::ATTACKED,
                [Some(actor), None],
                Some(Cause::Attack(attack)),
            );
            self.events.push(Event { key, kind: EventKind::Attacked { actor, attack } });
        } else {
            fighter.buffered =
                fighter.buffered.and_then(|(attack, left)| Some((attack, left.checked_sub(ticks)?)));
        }
        if let Some(Swing { attack, age, .. }) = step.swing {
            for &tick in
                self.attacks[attack.index()].cues.iter().filter(|tick| (step.before..age).contains(tick))
            {
                let key = EventKey::new(
                    self.state.ticks,
                    tag::CUE,
                    [Some(actor), None],
                    Some(Cause::Other(tick.into())),
                );
                self.events.push(Event { key, kind: EventKind::Cue { actor, attack, tick } });
            }
        }
        if step.charged > 0 {
            self.state.extras.of_mut(actor).charged = step.charged;
        }
    }

    /// Whether an actor's hitboxes count: its attack has neither lost a clash nor taken hold of someone.
    #[inline]
    pub(super) fn can_strike(&self, actor: ActorId) -> bool {
        !self.state.extras.of(actor).is_beaten && !self.holds_anyone(actor)
    }

    /// An attack begins only at the end of a tick, so the motion of its first tick comes with that of its second.
    pub(super) fn report_root_motion(&mut self) {
        if !self.has_root_motion {
            return;
        }
        for (actor, pace) in self.state.clocks.actors().filter(|(_, pace)| pace.ticks() > 0) {
            let fighter = &self.state.fighters[actor.index()];
            let Some(swing) = fighter.swing else { continue };
            let attack = &self.attacks[swing.attack.index()];
            if attack.root_motion.is_empty() {
                continue;
            }
            // What comes after it in this tick has yet to begin.
            let step = self.step_of(actor, fighter, pace.ticks());
            let age = step.swing.filter(|_| !step.is_new).unwrap_or(swing).age.min(attack.length());
            let extras = self.state.extras.of_mut(actor);
            let moved = extras.moved;
            extras.moved = age.max(moved);
            // Whole ways are rounded, and not each tick's part of one, so that the parts add up exactly.
            let [from, to] = [moved, extras.moved].map(|age| {
                fighter.place.direction::<N>(attack.way_at(age)).map(|part| fixed::from_blocks(part.into()))
            });
            if from != to {
                let offset =
                    narrow([0, 1, 2].map(|i| fixed::to_blocks(to[i].saturating_sub(from[i])) as f32));
                let key = EventKey::new(self.state.ticks, tag::ROOT_MOTION, [Some(actor), None], None);
                self.events.push(Event { key, kind: EventKind::RootMotion { actor, offset } });
            }
        }
    }
}

impl<S, const N: usize> Attack<S, N> {
    /// How far its root motion has carried the attacker at an age.
    fn way_at(&self, age: u32) -> [f32; 3] {
        let parts = self.root_motion.iter().filter(|(window, _)| window.count > 0);
        parts.fold([0.0; 3], |way, (window, offset)| {
            let share = window.played(age) as f32 / window.count as f32;
            [0, 1, 2].map(|i| way[i] + widen(*offset)[i] * share)
        })
    }
}
