//! What the game itself decides: the blow of a hit, its own strikes and stops, and a change of hurtbox.

use std::collections::BTreeSet;

use tegotae::combat::{Blow, EventKind};
use tegotae::time::{HitStop, Scope};

use crate::ring::{Ring, freezing, in_both};

in_both! {
    fn the_attacker_gets_its_longest_stop_whichever_victim_guards() {
        for guard in 0..2 {
            let (mut ring, hero, near) = Ring::<S, N>::duel(2.0);
            let foes = [near, ring.spawn(1, S::pose(4.0, true))];
            ring.start(hero, Ring::jab(freezing(2, 2).with_damage(10)));
            ring.combat.begin_tick();
            ring.combat.resolve(|hit| Some(if hit.victim == foes[guard] { freezing(5, 0) } else { hit.blow }));
            ring.run(10);
            let health = |nth: usize| ring.combat.fighter(foes[nth]).unwrap().health();
            assert_eq!([health(guard), health(1 - guard)], [99, 90]);
            assert_eq!(ring.frozen(hero), [1, 2, 3, 4, 5]);
        }
    }

    fn a_strike_names_and_stops_its_dealer_who_may_be_gone() {
        for gone in [false, true] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(30.0);
            assert!(!gone || ring.combat.despawn(hero));
            ring.combat.strike(Some(hero), foe, freezing(2, 3), S::vector(1.0, 0.0), 0).unwrap();
            ring.run(6);
            let by_hero = |kind| matches!(kind, EventKind::Hit { attacker, .. } if attacker == Some(hero));
            assert_eq!(ring.ticks_of(by_hero), [0]);
            assert_eq!([ring.frozen(hero).len(), ring.frozen(foe).len()], [if gone { 0 } else { 2 }, 3]);
        }
    }

    fn a_smaller_hurtbox_ducks_a_jab() {
        for (half, hits) in [(1.0, 1), (0.25, 0)] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(4.5);
            let hurtbox = ring.combat.add_hurtbox(S::span(-half, half)).unwrap();
            ring.combat.set_hurtbox(foe, hurtbox).unwrap();
            ring.start(hero, Ring::jab(Blow::new(1)));
            ring.run(1);
            assert_eq!(ring.hits_on(foe).len(), hits);
            assert_eq!([hero, foe].map(|actor| ring.combat.fighter(actor).unwrap().is_free()), [false, true]);
            assert_eq!(ring.combat.pose(foe), Some(S::pose(4.5, true)));
        }
    }

    fn the_keys_of_asked_stops_differ_and_do_not_depend_on_other_askers() {
        let keys = |others: usize| {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(30.0);
            for _ in 0..100 {
                for by in [Some(hero), None, Some(foe)].into_iter().take(1 + others) {
                    ring.combat.start_stop(by, Scope::actor(foe), HitStop::freeze(1));
                }
            }
            ring.run(1);
            let by_hero = ring.log.iter().filter(|event| matches!(event.kind, EventKind::Stop { by, .. } if by == Some(hero)));
            by_hero.map(|event| event.key).collect::<BTreeSet<_>>()
        };
        assert_eq!((keys(0).len(), keys(2)), (100, keys(0)));
    }
}
