//! What a hit does, and to whom.

use tegotae::combat::Blow;
use tegotae::time::{Cap, HitStop, Scale, Stacking};

use crate::ring::{Ring, freezing, in_both};

in_both! {
    fn knock_back_starts_when_the_stop_ends() {
        for (back, sign, stop) in [(false, 1.0, 0), (false, 1.0, 8), (true, -1.0, 30)] {
            let mut ring = Ring::<S, N>::new();
            let (hero, foe) = (ring.spawn(0, S::pose(0.0, back)), ring.spawn(1, S::pose(3.0 * sign, false)));
            ring.start(hero, Ring::jab(Blow::new(1).with_hit_stop(stop).with_knock_back(6.0, 2.0).unwrap()));
            ring.run(40);
            let mut velocity = S::vector(6.0 * sign, 0.0);
            velocity[1] = 2.0;
            assert_eq!((ring.throws_of(foe), ring.throws_of(hero)), (vec![(u64::from(stop) + 1, velocity)], vec![]));
        }
    }

    fn faint_knock_backs_add_up_through_an_extended_stop() {
        let (mut ring, _, foe) = Ring::<S, N>::duel(3.0);
        let stop = HitStop::new(6).with_scale(Scale::new(1, 2).unwrap()).with_stacking(Stacking::Extend);
        let blow = Blow::new(1).with_victim_stop(stop).with_knock_back(1.0 / 4096.0, 0.0).unwrap();
        (0..2).for_each(|number| ring.combat.strike(None, foe, blow, S::vector(2.0, 0.0), number).unwrap());
        ring.run(20);
        assert_eq!(ring.throws_of(foe), [(13, S::vector(1.0 / 2048.0, 0.0))]);
    }

    fn stun_breaks_off_an_attack_and_counts_after_the_stop() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, Ring::jab(freezing(0, 4).with_stun(3)));
        ring.start(foe, Ring::jab(Blow::new(1)).with_ticks(1, 9, 0));
        ring.run(1);
        ring.start(foe, Ring::jab(Blow::new(1)));
        ring.run(12);
        assert_eq!([ring.attacks_by(foe), ring.hits_on(hero)], [vec![0, 8], vec![8]]);
    }

    fn a_team_does_not_hit_itself() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let [friend, stranger] = [0, 200].map(|team| ring.spawn(team, S::pose(3.0, false)));
        ring.start(hero, Ring::jab(Blow::new(7)));
        ring.run(2);
        let health = [hero, friend, foe, stranger].map(|actor| ring.combat.fighter(actor).unwrap().health());
        assert_eq!(health, [100, 100, 93, 93]);
    }

    fn blows_pass_through_invulnerable_ticks() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.combat.set_invulnerable(foe, 3).unwrap();
        ring.start(hero, Ring::jab(freezing(0, 2).with_invulnerable(4)).with_ticks(0, 12, 0).with_rehit(1));
        ring.run(20);
        assert_eq!(ring.hits_on(foe), [3, 10]);
    }

    fn a_short_invulnerability_does_not_cut_a_long_one_and_none_ends_it() {
        for (second, first_hit) in [(2, 8), (10, 10), (0, 0)] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            ring.combat.set_invulnerable(foe, 8).unwrap();
            ring.combat.set_invulnerable(foe, second).unwrap();
            ring.start(hero, Ring::jab(Blow::new(1)).with_ticks(0, 20, 0));
            ring.run(20);
            assert_eq!(ring.hits_on(foe), [first_hit]);
        }
    }

    fn setting_health_to_0_reports_one_defeat_also_after_saving() {
        for (healths, defeats) in [(&[0][..], 1), (&[0, 0], 1), (&[0, 5], 0), (&[0, 5, 0], 1), (&[5], 0)] {
            let (mut ring, _, foe) = Ring::<S, N>::duel(3.0);
            let mut loaded = ring.clone();
            healths.iter().for_each(|&health| ring.combat.set_health(foe, health).unwrap());
            loaded.combat.restore_bytes(&ring.combat.to_bytes()).unwrap();
            for mut ring in [ring, loaded] {
                ring.run(2);
                assert_eq!(ring.defeats_of(foe).len(), defeats, "{healths:?}");
            }
        }
    }

    fn neither_the_fallen_nor_the_removed_are_defeated_by_setting_health() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, Ring::jab(Blow::new(100)));
        ring.run(1);
        [hero, foe].into_iter().for_each(|actor| ring.combat.set_health(actor, 0).unwrap());
        ring.combat.despawn(hero);
        ring.run(2);
        assert_eq!([ring.defeats_of(hero), ring.defeats_of(foe)], [vec![], vec![0]]);
    }

    fn the_defeated_fall_once_and_fight_no_more() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let ally = ring.spawn(1, S::pose(3.0, true));
        ring.start(hero, Ring::jab(Blow::new(60)).with_ticks(0, 9, 0).with_rehit(1));
        [foe, ally].into_iter().for_each(|actor| ring.start(actor, Ring::jab(Blow::new(1)).with_ticks(3, 1, 0)));
        ring.run(1);
        ring.combat.set_health(ally, 0).unwrap();
        ring.run(9);
        assert_eq!([ring.defeats_of(foe), ring.defeats_of(ally)], [[1], [1]]);
        assert_eq!([ring.hits_on(foe), ring.hits_on(hero)], [vec![0, 1], vec![]]);
    }

    fn the_cap_frees_the_victim_of_a_chain_of_hits() {
        let (mut ring, _, foe) = Ring::<S, N>::duel(3.0);
        ring.combat.set_cap(Some(Cap::new(10, 3)));
        for _ in 0..27 {
            ring.combat.strike(None, foe, freezing(0, 6), S::vector(1.0, 0.0), 0).unwrap();
            ring.run(1);
        }
        assert_eq!(ring.frozen(foe), Vec::from_iter((1..=10).chain(14..=23)));
    }
}
