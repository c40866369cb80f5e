//! Frame advantage: who can act first after a blow.

use super::{AttackId, Blow, Combat};
use crate::hit::Shape;
use crate::time::{Clocks, Scope};

/// No advantage is stated for stops that last longer than this many ticks.
const LONGEST_STOP: u32 = 1 << 16;

/// By how many of the world's ticks the attacker can start another attack sooner than its victim can. A move that is
/// below 0 on guard can be punished by one whose startup is shorter than that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Advantage {
    /// If it lands.
    pub on_hit: i64,
    /// If it lands as a counter hit.
    pub on_counter: i64,
    /// If it is guarded.
    pub on_guard: i64,
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// The advantage of an attack if the hitbox with this index connects in its first tick, as the first hit of a combo,
    /// and nothing else happens. It allows for the blow's stops and for the cap. The world's clock keeps the part of
    /// a tick that a slow motion leaves over, so a world stop that is not a freeze can make the true figure differ by it.
    ///
    /// It is `None` if there is no such attack or hitbox, or if a stop of the blow lasts over 65,536 ticks.
    ///
    /// ```
    /// use tegotae::combat::{Attack, Blow, Combat2};
    /// use tegotae::hit::Circle;
    ///
    /// let mut combat = Combat2::new();
    /// let blow = Blow::new(5).with_hit_stop(8).with_stun(14).with_guard(0, 8, 0.0)?;
    /// let jab = combat.add_attack(Attack::new(Circle::new([2.0, 3.0], 1.0), blow).with_ticks(3, 2, 9))?;
    /// let advantage = combat.advantage(jab, 0).unwrap();
    /// assert_eq!((advantage.on_hit, advantage.on_guard), (4, -2));
    /// # Ok::<(), tegotae::combat::CombatError>(())
    /// ```
    #[doc(alias("frame data", "frame advantage"))]
    pub fn advantage(&self, attack: AttackId, hitbox: usize) -> Option<Advantage> {
        let attack = self.attack_of(attack)?;
        let hitbox = attack.hitboxes().get(hitbox).filter(|hitbox| hitbox.window.count > 0)?;
        let rest = attack.length().saturating_sub(hitbox.window.first).saturating_sub(1);
        let blow = hitbox.blow;
        let counter = blow.with_stun(blow.stun.saturating_add(blow.counter[1]));
        let [on_hit, on_counter, on_guard] =
            [blow, counter, blow.guarded()].map(|blow| self.race(rest, &blow));
        Some(Advantage { on_hit: on_hit?, on_counter: on_counter?, on_guard: on_guard? })
    }

    /// Plays the stops on clocks of their own, since what ticks they leave depends on scales, easing and the cap. The
    /// attacker needs the `rest` of its attack and the victim its stun, and each acts in its next tick after that.
    fn race(&self, rest: u32, blow: &Blow) -> Option<i64> {
        let mut clocks = Clocks::new();
        clocks.set_cap(self.state.clocks.cap());
        let actors = [(); 2].map(|()| clocks.add(0));
        let scopes = [Scope::actor(actors[0]), Scope::actor(actors[1]), Scope::WORLD];
        let stops = [blow.attacker_stop, blow.victim_stop, blow.world_stop];
        let stops = [0, 1, 2].map(|nth| clocks.start(scopes[nth], stops[nth]));
        let length = stops.iter().filter_map(|&stop| clocks.remaining(stop)).max().unwrap_or(0);
        let mut needed = [rest, blow.stun];
        let mut acts_in = [None; 2];
        for tick in 0..Some(length).filter(|&length| length <= LONGEST_STOP)? {
            clocks.advance_in_step();
            for nth in 0..2 {
                // One that is hastened starts an attack only with the first of its ticks.
                let ticks = clocks.of(actors[nth])?.ticks();
                if ticks > 0 && needed[nth] == 0 {
                    acts_in[nth].get_or_insert(i64::from(tick));
                }
                needed[nth] = needed[nth].saturating_sub(ticks);
            }
        }
        let [attacker, victim] =
            [0, 1].map(|nth| acts_in[nth].unwrap_or(i64::from(length) + i64::from(needed[nth])));
        Some(victim - attacker)
    }
}
