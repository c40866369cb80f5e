//! Frame advantage: how many ticks sooner the attacker can act again than its victim.

use tegotae::combat::Blow;
use tegotae::time::{ActorId, HitStop, Scale, Scope};

use crate::ring::{Ring, Space, in_both};

fn advantage<S: Space<N>, const N: usize>(
    ring: &mut Ring<S, N>,
    [hero, foe]: [ActorId; 2],
    blow: Blow,
) -> i32 {
    ring.start(hero, Ring::jab(blow.with_stun(30)).with_ticks(4, 2, 26));
    ring.run(5);
    let mut advantage = 0;
    for _ in 0..120 {
        ring.run(1);
        let is_free = |actor| i32::from(ring.combat.fighter(actor).unwrap().is_free());
        advantage += is_free(hero) - is_free(foe);
    }
    advantage
}

in_both! {
    fn a_stop_that_holds_both_gives_neither_an_advantage() {
        let half = HitStop::new(15).with_scale(Scale::new(1, 2).unwrap());
        let both = |stop| Blow::new(0).with_attacker_stop(stop).with_victim_stop(stop);
        let blows = [
            Blow::new(0).with_hit_stop(6),
            Blow::new(0).with_hit_stop(45),
            both(HitStop::freeze(6)),
            both(half),
            Blow::new(0).with_world_stop(half),
            Blow::new(0).with_hit_stop(13).with_world_stop(HitStop::new(3)),
        ];
        for blow in blows {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            let with_no_stop = advantage(&mut ring, [hero, foe], Blow::new(0));
            for round in 0..12 {
                assert_eq!(advantage(&mut ring, [hero, foe], blow), with_no_stop, "{blow:?}");
                // Each goes through stops of its own between the jabs.
                ring.combat.start_stop(None, Scope::actor([hero, foe][round % 2]), HitStop::new(round as u32));
                ring.run(15);
            }
        }
    }

    fn a_longer_stop_for_the_victim_gives_the_same_advantage_every_time() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let with_no_stop = advantage(&mut ring, [hero, foe], Blow::new(0));
        let blow = Blow::new(0).with_hit_stop(6).with_victim_stop(HitStop::new(9));
        for _ in 0..12 {
            assert_eq!(advantage(&mut ring, [hero, foe], blow), with_no_stop + 3);
            ring.combat.start_stop(None, Scope::WORLD, HitStop::new(7));
            ring.run(10);
        }
    }
}
