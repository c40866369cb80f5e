//! Faults that other engines have had.

use tegotae::combat::{Attack, Blow, EventKind};
use tegotae::time::{HitStop, Scope};

use crate::ring::{Ring, freezing, in_both};

in_both! {
    fn player_one_does_not_win_trades() {
        for case in 0..8 {
            let [swap_ids, swap_sides, equal] = [1, 2, 4].map(|bit| case & bit != 0);
            let mut ring = Ring::<S, N>::new();
            let mut spawn = |team, left: bool| ring.spawn(team, S::pose(if left { 1.0 } else { 5.0 }, !left));
            let [first, second] = [spawn(0, swap_ids == swap_sides), spawn(1, swap_ids != swap_sides)];
            let [p, q] = if swap_ids { [second, first] } else { [first, second] };
            let jab = Ring::jab(Blow::new(1)).with_ticks(0, 3, 0);
            ring.start(p, jab.clone().with_priority(if equal { 5 } else { 3 }));
            ring.start(q, jab.with_priority(5));
            ring.run(5);
            assert_eq!([ring.hits_on(p), ring.hits_on(q)], [vec![0], if equal { vec![0] } else { vec![] }]);
        }
    }

    fn the_last_swing_leaves_no_ghost() {
        let mut ring = Ring::<S, N>::new();
        let hero = ring.spawn(0, S::pose(0.0, false));
        let post = ring.combat.add_hurtbox(S::span(1.0, 2.0)).unwrap();
        let dummy = ring.combat.spawn(post, 1, 100, S::pose(0.0, false)).unwrap();
        let swing = Attack::new(S::span(0.0, 3.0), Blow::new(1)).with_ticks(0, 5, 0);
        ring.start(hero, swing.clone());
        ring.run(60);
        ring.place(hero, -20.0);
        ring.start(hero, swing);
        ring.run(10);
        assert_eq!([ring.attacks_by(hero), ring.hits_on(dummy)], [vec![0, 60], vec![0]]);
    }

    fn a_frozen_attack_hits_whoever_enters_it() {
        let (mut ring, hero, b) = Ring::<S, N>::duel(2.0);
        let c = ring.spawn(1, S::pose(9.0, false));
        ring.start(hero, Attack::new(S::span(0.0, 4.0), freezing(8, 0)));
        ring.run(3);
        ring.place(c, 4.5);
        ring.run(20);
        assert_eq!([ring.hits_on(b), ring.hits_on(c)], [[0], [3]]);
        // The second hit has a stop of its own.
        assert_eq!(ring.frozen(hero), Vec::from_iter(1..=11));
    }

    fn a_rehit_waits_for_the_victims_stop() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, Ring::jab(freezing(0, 6)).with_ticks(0, 20, 0).with_rehit(1));
        ring.run(30);
        assert_eq!(ring.hits_on(foe), [0, 7, 14]);
    }

    fn a_stop_freezes_exactly_its_length() {
        for (length, swap) in [0, 1, 8].into_iter().flat_map(|length| [(length, false), (length, true)]) {
            let (mut ring, p, q) = Ring::<S, N>::duel(4.0);
            ring.run(10);
            for actor in if swap { [q, p] } else { [p, q] } {
                ring.start(actor, Ring::jab(freezing(length, length)));
            }
            ring.run(20);
            for actor in [p, q] {
                assert_eq!(ring.hits_on(actor), [10]);
                assert_eq!(ring.frozen(actor), Vec::from_iter(11..11 + u64::from(length)));
            }
        }
    }

    fn two_super_freezes_both_run() {
        for swap in [false, true] {
            let (mut ring, p, q) = Ring::<S, N>::duel(4.0);
            let bystander = ring.spawn(2, S::pose(9.0, false));
            for (by, length) in if swap { [(q, 8), (p, 5)] } else { [(p, 5), (q, 8)] } {
                ring.combat.start_stop(Some(by), Scope::WORLD.except(by), HitStop::freeze(length));
            }
            ring.run(12);
            for actor in [p, q] {
                assert_eq!(ring.ticks_of(|kind| matches!(kind, EventKind::Stop { by, .. } if by == Some(actor))), [0]);
            }
            assert_eq!([q, p, bystander].map(|actor| ring.frozen(actor)), [5, 8, 8].map(|last| Vec::from_iter(1..=last)));
        }
    }

    fn a_replayed_hit_has_the_same_key() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, Ring::jab(freezing(2, 2)).with_ticks(10, 1, 0));
        ring.run(8);
        let (mut replay, mut dodged) = (ring.clone(), ring.clone());
        replay.spawn(2, S::pose(50.0, false));
        dodged.place(foe, 30.0);
        let [first, again, without] = [ring, replay, dodged].map(|mut ring| {
            ring.run(4);
            Vec::from_iter(ring.log.iter().map(|event| event.key).filter(|key| key.tick() == 10))
        });
        assert_eq!((first.len(), &first, without.len()), (3, &again, 0));
    }
}
