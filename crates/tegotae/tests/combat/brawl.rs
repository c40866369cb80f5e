//! A small game of random orders, for the tests of what must hold in any fight.
//!
//! Its actors have roles, which say what they do. Their handles, and which way round the stage is, can be chosen apart
//! from that.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tegotae::combat::{
    AttackId, Blast, Cancel, Cause, Combat, Combos, Event, EventKind, HurtboxId, Outcome, Part,
};
use tegotae::projectile::{ProjectileKind, ProjectileKindId, Projectiles2, Shot};
use tegotae::time::{ActorId, Cap, Scope};

use crate::moves::{any_attack, any_blow, any_defense, any_stop, one_in};
use crate::ring::{Space, outcome_of};

pub(crate) const ATTACKS: usize = 8;

#[derive(Clone)]
pub(crate) struct Brawl<S, const N: usize> {
    pub(crate) combat: Combat<S, N>,
    /// By role.
    pub(crate) cast: Vec<ActorId>,
    /// The events of the last tick.
    pub(crate) events: Vec<Event<N>>,
    shots: Projectiles2,
    velocities: Vec<[f32; N]>,
    seed: u64,
    is_swapped: bool,
}

impl<S: Space<N>, const N: usize> Brawl<S, N> {
    /// A duel for an even seed, and else two against two. If it `is_swapped`, left is right and the last role has the
    /// first handle.
    pub(crate) fn new(seed: u64, is_swapped: bool) -> Self {
        let (rng, mut combat, mut shots) = (&mut Rng::with_seed(seed), Combat::new(), Projectiles2::new());
        combat.add_hurtbox(S::span(-1.0, 1.0)).unwrap();
        let arm = Part::new("arm", S::span(1.0, 2.5)).with_damage_factor(0.5);
        combat.add_hurtbox_parts([Part::new("trunk", S::span(-1.0, 1.0)), arm]).unwrap();
        let attacks = [(); ATTACKS].map(|()| combat.add_attack(any_attack(rng)).unwrap());
        for attack in attacks {
            let cancel = Cancel::new(attacks[rng.usize(..ATTACKS)], 1..=6).with_needs_hit(rng.bool());
            combat.add_cancel(attack, cancel).unwrap();
        }
        combat.set_combos(
            Combos::default().with_scaling(1, 0.2, 0.3).unwrap().with_stun_decay(1).with_juggle_limit(2),
        );
        combat.set_cap(one_in(rng, 3).then(|| Cap::new(6, 2)));
        combat.set_max_lag(3).unwrap();
        shots.add_kind(ProjectileKind::new(any_blow(rng)).with_lifetime(20));

        let count = 2 + 2 * (seed % 2) as usize;
        let (cast, velocities) = (vec![ActorId::from_bits(0); count], vec![[0.0; N]; count]);
        let mut brawl = Brawl { combat, cast, events: Vec::new(), shots, velocities, seed, is_swapped };
        brawl.roles().into_iter().for_each(|role| brawl.enter(role));
        brawl
    }

    fn roles(&self) -> Vec<usize> {
        let count = self.cast.len();
        (0..count).map(|nth| if self.is_swapped { count - 1 - nth } else { nth }).collect()
    }

    fn side(&self) -> f32 {
        if self.is_swapped { -1.0 } else { 1.0 }
    }

    fn enter(&mut self, role: usize) {
        let pose = S::pose((2.7 * role as f32 - 3.0) * self.side(), (role % 2 == 1) != self.is_swapped);
        self.cast[role] = self.combat.spawn(HurtboxId::from_index(0), role as u8 % 2, 100_000, pose).unwrap();
        S::give_pushbox(&mut self.combat, self.cast[role]);
    }

    /// How far along the line an actor is.
    fn along(&self, actor: ActorId) -> f32 {
        let (position, axis) = (self.combat.pose(actor).unwrap().position, S::vector(1.0, 0.0));
        (0..N).map(|i| position[i] * axis[i]).sum()
    }

    /// The chances of a role in this tick, for one purpose.
    fn chances(&self, role: usize, purpose: u64) -> Rng {
        Rng::with_seed(
            Rng::with_seed(self.seed << 32 | self.combat.ticks() << 8 | purpose << 4 | role as u64).u64(..),
        )
    }

    pub(crate) fn give_orders(&mut self) {
        for role in self.roles() {
            let (rng, actor, foe) = (&mut self.chances(role, 0), self.cast[role], self.cast[role ^ 1]);
            let (here, there, is_duel) = (self.along(actor), self.along(foe), self.cast.len() == 2);
            let toward = if here == there { self.side() } else { (there - here).signum() };
            let (combat, from, number) = (&mut self.combat, S::vector(here, 0.0), role as u64);
            combat
                .place_blade(actor, rng.usize(..3), [[0.0; N], S::vector(4.0, 4.0 * rng.f32() - 2.0)])
                .unwrap();
            match rng.u8(..64) {
                0..18 => combat.attack(actor, AttackId::from_index(rng.usize(..ATTACKS))).unwrap(),
                18..22 => combat.set_defense(actor, Some(any_defense(rng))).unwrap(),
                22..24 => combat.set_defense(actor, None).unwrap(),
                24..28 => combat.set_charging(actor, rng.bool()).unwrap(),
                28 => combat.set_lag(actor, rng.u32(..5)).unwrap(),
                29 => combat.abort_attack(actor).unwrap(),
                30 => combat.start_stop(Some(actor), Scope::actor(actor), any_stop(rng)),
                31 => combat.strike(Some(actor), foe, any_blow(rng), S::vector(toward, 0.0), number).unwrap(),
                32 => {
                    let blast = Blast::new(any_blow(rng), 4.0).unwrap().with_falloff(0.2).unwrap();
                    combat.blast(Some(actor), blast, S::vector(here + 2.5 * toward, 0.0), number).unwrap();
                }
                33 => combat
                    .hitscan(actor, any_blow(rng), [from, S::vector(here + 9.0 * toward, 0.0)], number)
                    .unwrap(),
                // A projectile that reaches two at the same instant takes the left one.
                34 | 35 if is_duel => {
                    let shot = Shot::new(ProjectileKindId::from_index(0), role as u8, [here, 0.5]);
                    self.shots.fire(shot.with_velocity([40.0 * toward, 0.0]).with_owner(actor)).unwrap();
                }
                36..40 => S::look(combat, actor, 60.0 * rng.f32() - 30.0),
                _ => {}
            }
        }
        // After the other orders, since this one ends the attack of another actor.
        for role in self.roles() {
            if one_in(&mut self.chances(role, 1), 8) {
                self.combat.break_throw(self.cast[role]).unwrap();
            }
        }
    }

    /// Now and then defeats an actor, or puts a new one in its place.
    pub(crate) fn change_the_cast(&mut self) {
        for role in self.roles() {
            match self.chances(role, 2).u8(..100) {
                0 => self.combat.set_health(self.cast[role], 0).unwrap(),
                1..6 => self.combat.set_health(self.cast[role], 100_000).unwrap(),
                6 => {
                    self.combat.despawn(self.cast[role]);
                    self.enter(role);
                }
                _ => {}
            }
        }
    }

    /// `midway` is called when all have moved and the projectiles have flown.
    pub(crate) fn tick(&mut self, midway: impl FnOnce(&mut Combat<S, N>)) {
        self.combat.begin_tick();
        self.events = self.combat.events().to_vec();
        let places = Vec::from_iter(self.cast.iter().map(|&actor| self.along(actor)));
        self.roles().into_iter().for_each(|role| self.walk(role, places[role ^ 1] - places[role]));
        S::push_and_fly(&mut self.combat, &mut self.shots);
        midway(&mut self.combat);
        let known = self.combat.events().len();
        self.combat.resolve_judged(|hit| {
            if hit.blow.tag() == 0 && hit.combo > 1 { Outcome::Miss } else { hit.outcome }
        });
        self.events.extend(&self.combat.events()[known..]);
        let keys = BTreeSet::from_iter(self.events.iter().map(|event| event.key));
        assert_eq!(keys.len(), self.events.len(), "two events share a key: {:#?}", self.events);
    }

    /// One that is free turns to its foe and walks up to it. One that is thrown slows down, and falls.
    fn walk(&mut self, role: usize, to_foe: f32) {
        let (actor, pace) = (self.cast[role], 0.3 * self.chances(role, 3).f32());
        let (mut pose, velocity) = (self.combat.pose(actor).unwrap(), &mut self.velocities[role]);
        let mut position = pose.position;
        let mut shift = |by: [f32; N]| position = std::array::from_fn(|i| position[i] + by[i]);
        for event in &self.events {
            match event.kind {
                EventKind::KnockedBack { actor: who, velocity: new, .. } if who == actor => {
                    // In 3D the swapped stage is turned round, which may change the last bit of a direction.
                    *velocity = new.map(|part| (part * 256.0).round() / 256.0);
                }
                EventKind::RootMotion { actor: who, offset, .. }
                | EventKind::Carried { actor: who, offset, .. }
                    if who == actor =>
                {
                    shift(offset)
                }
                _ => {}
            }
        }
        let ticks = self.combat.held_by(actor).map_or(self.combat.clocks().of(actor).unwrap().ticks(), |_| 0);
        for _ in 0..ticks {
            shift(*velocity);
            *velocity = std::array::from_fn(|i| if i == 1 { velocity[i] - 0.2 } else { velocity[i] * 0.7 });
            if self.combat.fighter(actor).unwrap().is_free() && to_foe != 0.0 {
                pose = S::pose(0.0, to_foe < 0.0);
                shift(S::vector(if to_foe.abs() > 2.5 { 2.0 * pace } else { -pace } * to_foe.signum(), 0.0));
            }
        }
        position[1] = if position[1] > 0.0 { position[1] } else { 0.0 };
        pose.position = position;
        self.combat.place(actor, pose).unwrap();
        self.combat.set_airborne(actor, position[1] > 0.0).unwrap();
    }

    /// All that the last tick did, by role and with the stage the right way round.
    pub(crate) fn story(&self) -> Vec<String> {
        let role = |actor| self.cast.iter().position(|&it| it == actor);
        let mut lines = Vec::from_iter(self.events.iter().filter_map(|event| {
            let (victim, outcome) = outcome_of(event.kind)?;
            let details = match event.kind {
                EventKind::Hit { attacker, damage, part, tag, combo, .. } => {
                    Some((attacker.map(role), damage, part, tag, combo))
                }
                _ => None,
            };
            Some(format!("{:?} {outcome} {details:?}", role(victim)))
        }));
        lines.sort_unstable();
        lines.extend(self.cast.iter().map(|&actor| {
            let (it, pace) = (self.combat.fighter(actor).unwrap(), self.combat.clocks().of(actor));
            let place = [self.along(actor) * self.side() + 0.0, self.combat.pose(actor).unwrap().position[1]];
            let holder = self.combat.held_by(actor).map(|(holder, ticks)| (role(holder), ticks));
            format!("{:?}", (it.health(), it.attack(), it.is_stunned(), it.combo(), holder, place, pace))
        }));
        lines
    }
}

/// Counts how often each feature has come up, so that no test passes on fights in which nothing happens.
#[derive(Default)]
pub(crate) struct Tally(BTreeMap<&'static str, u32>);

impl Tally {
    pub(crate) fn count<S: Space<N>, const N: usize>(&mut self, brawl: &Brawl<S, N>) {
        let mut add = |name| *self.0.entry(name).or_default() += 1;
        for event in &brawl.events {
            outcome_of(event.kind).into_iter().for_each(|(_, name)| add(name));
            match event.kind {
                EventKind::RootMotion { .. } => add("root motion"),
                EventKind::Carried { .. } => add("carried"),
                EventKind::Hit { cause: Cause::Projectile(_), .. } => add("projectile"),
                EventKind::Hit { cause: Cause::Other(_), .. } => add("strike, blast or shot"),
                EventKind::Hit { part, .. } if brawl.combat.part_name(part) == "arm" => add("part"),
                EventKind::Hit { attacker: Some(by), .. } if brawl.combat.charge(by) > 0 => add("charged"),
                EventKind::Hit { victim, combo: 2.., .. } => {
                    add(if brawl.combat.pose(victim).unwrap().position[1] > 0.0 {
                        "juggle"
                    } else {
                        "combo"
                    });
                }
                _ => {}
            }
        }
    }

    /// Projectiles fly only in 2D.
    pub(crate) fn assert_all_came_up(&self, dimensions: usize) {
        let common = self.0.values().filter(|&&count| count >= 3).count();
        assert_eq!(common, if dimensions == 2 { 18 } else { 17 }, "{:?}", self.0);
    }
}
