//! Who can be hit in each of a hastened world's ticks.
//!
//! Blows are applied only once all those ticks have been flown. Until then this keeps count, so that a shot passes
//! through the defeated and the invulnerable just when it would at the usual speed.

use crate::combat::Combat;
use crate::hit::Shape;
use crate::time::ActorId;

#[derive(Clone, Copy, Debug)]
struct Target {
    health: u32,
    /// Blows pass through it until it has had this many of its own ticks.
    invulnerable_until: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    /// By the actors' index.
    targets: Vec<Target>,
    /// How many of the waiting strikes have been counted, or are not the projectiles'.
    counted: usize,
}

/// How many of its own ticks an actor has had once the world has had `done`, and how many it gets in all.
fn own_ticks<S: Shape<N> + Clone, const N: usize>(
    combat: &Combat<S, N>,
    actor: ActorId,
    done: u32,
) -> [u32; 2] {
    let all = combat.clocks().of(actor).map_or(0, |pace| pace.ticks());
    [(u64::from(all) * u64::from(done) / u64::from(combat.clocks().world().ticks())) as u32, all]
}

impl Tally {
    pub(super) fn begin<S: Shape<N> + Clone, const N: usize>(&mut self, combat: &mut Combat<S, N>) {
        let fighters = combat.fighters().iter();
        self.targets.clear();
        self.targets
            .extend(fighters.map(|it| Target { health: it.health, invulnerable_until: it.invulnerable }));
        self.counted = combat.strikes_mut().len();
    }

    /// Once the world has had `done` of its ticks.
    pub(super) fn can_be_hit<S: Shape<N> + Clone, const N: usize>(
        &self,
        combat: &Combat<S, N>,
        actor: ActorId,
        done: u32,
    ) -> bool {
        let target = self.targets[actor.index()];
        target.health > 0 && target.invulnerable_until <= own_ticks(combat, actor, done)[0]
    }

    /// Counts the strikes of the world's last tick, with which it has had `done`.
    pub(super) fn count_strikes<S: Shape<N> + Clone, const N: usize>(
        &mut self,
        combat: &mut Combat<S, N>,
        done: u32,
    ) {
        for nth in self.counted..combat.strikes_mut().len() {
            let strike = combat.strikes_mut()[nth];
            if !strike.connects() {
                continue;
            }
            let [had, all] = own_ticks(combat, strike.victim, done);
            let target = &mut self.targets[strike.victim.index()];
            let until = had.saturating_add(strike.blow.invulnerable());
            target.health = target.health.saturating_sub(strike.blow.damage());
            target.invulnerable_until = target.invulnerable_until.max(until);
            // Some of the invulnerable ticks will have passed by the time that the blow is applied.
            combat.strikes_mut()[nth].blow = strike.blow.with_invulnerable(until.saturating_sub(all));
        }
        self.counted = combat.strikes_mut().len();
    }
}
