//! When an attack is out, and where.

use tegotae::combat::{Attack, Blow, Cancel};
use tegotae::hit::Pose;
use tegotae::time::{HitStop, Scale, Scope};

use crate::ring::{Ring, freezing, in_both};

in_both! {
    fn an_attack_hits_only_in_its_active_ticks_and_then_recovers() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let jab = Ring::jab(Blow::new(1)).with_ticks(3, 2, 4).with_rehit(1);
        for tick in 0..14 {
            ring.start(hero, jab.clone());
            ring.run(1);
            assert_eq!(ring.combat.hitbox(hero).is_some(), matches!(tick % 9, 3 | 4));
        }
        assert_eq!([ring.attacks_by(hero), ring.hits_on(foe)], [vec![0, 9], vec![3, 4, 12, 13]]);
    }

    fn an_arc_follows_facing_and_mirroring() {
        for (turn, mirrored) in [0.0, 90.0, 200.0].into_iter().flat_map(|turn| [(turn, false), (turn, true)]) {
            let mut ring = Ring::<S, N>::new();
            let hero = ring.spawn(0, S::pose(0.0, false).with_turn(turn).with_mirrored(mirrored));
            // A mirror turns a 2D actor round, and only changes the hand of a 3D one.
            let ahead = turn + if mirrored && N == 2 { 180.0 } else { 0.0 };
            let foes = [25.0, 75.0, 125.0, -45.0].map(|degrees: f32| {
                let (sin, cos) = tegotae::hit::sin_cos_degrees(ahead + if mirrored { -degrees } else { degrees });
                ring.spawn(1, Pose::at(S::vector(20.0 * cos, 20.0 * sin)))
            });
            ring.start(hero, Attack::new(S::span(1.0, 22.0), Blow::new(1)).with_ticks(1, 3, 0).with_arc(0.0, 150.0));
            ring.run(6);
            assert_eq!(foes.map(|foe| ring.hits_on(foe)), [vec![1], vec![2], vec![3], vec![]], "{turn} {mirrored}");
        }
    }

    fn a_thrust_follows_facing_and_skips_no_one() {
        for (back, sign) in [(false, 1.0), (true, -1.0)] {
            let mut ring = Ring::<S, N>::new();
            let hero = ring.spawn(0, S::pose(0.0, back));
            let foes = [25.0, 75.0, 106.0, -25.0].map(|along| ring.spawn(1, S::pose(sign * along, false)));
            ring.start(hero, Ring::jab(Blow::new(1)).with_ticks(0, 2, 0).with_thrust(S::vector(100.0, 0.0)));
            ring.run(4);
            assert_eq!(foes.map(|foe| ring.hits_on(foe)), [vec![0], vec![1], vec![], vec![]]);
        }
    }

    fn a_dash_through_a_blade_is_hit_and_a_teleport_is_not() {
        let (mut ring, hero, dasher) = Ring::<S, N>::duel(30.0);
        let mage = ring.spawn(1, S::pose(30.0, false));
        ring.start(hero, Ring::jab(Blow::new(1)).with_ticks(0, 5, 0));
        ring.run(1);
        ring.place(dasher, -30.0);
        ring.combat.teleport(mage, S::pose(-30.0, false)).unwrap();
        ring.run(4);
        assert_eq!([ring.hits_on(dasher), ring.hits_on(mage)], [vec![1], vec![]]);
    }

    fn running_side_by_side_adds_no_reach() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(6.0);
        ring.start(hero, Ring::jab(Blow::new(1)).with_ticks(2, 3, 0));
        for tick in 0..6 {
            ring.place(hero, 3.0 * tick as f32);
            ring.place(foe, 3.0 * tick as f32 + 6.0);
            ring.run(1);
        }
        assert_eq!(ring.hits_on(foe), []);
    }

    fn a_cancel_needs_its_window_and_its_hit() {
        // The foe's distance, whether a hit is needed, the speed, and when the second attack starts.
        for (along, needs_hit, speed, second) in [(3.0, true, 1, 5), (9.0, true, 1, 10), (9.0, false, 1, 5), (9.0, false, 2, 2)] {
            let (mut ring, hero, _) = Ring::<S, N>::duel(along);
            let [jab, hook] = [(); 2].map(|()| ring.combat.add_attack(Ring::jab(Blow::new(1)).with_ticks(1, 1, 8)).unwrap());
            ring.combat.add_cancel(jab, Cancel::new(hook, 5..=5).with_needs_hit(needs_hit)).unwrap();
            ring.combat.set_attack_buffer(20);
            ring.combat.start_stop(None, Scope::WORLD, HitStop::new(99).with_scale(Scale::new(speed, 1).unwrap()));
            ring.run(1);
            ring.combat.attack(hero, jab).unwrap();
            ring.run(1);
            ring.combat.attack(hero, hook).unwrap();
            ring.run(20);
            assert_eq!(ring.attacks_by(hero), [1, 1 + second]);
        }
    }

    fn a_buffered_attack_outlasts_a_stop_but_not_a_long_recovery() {
        for (recovery, starts) in [(6, vec![0, 19]), (7, vec![0])] {
            let (mut ring, hero, _) = Ring::<S, N>::duel(3.0);
            ring.start(hero, Ring::jab(freezing(12, 0)).with_ticks(0, 1, recovery));
            ring.run(1);
            ring.start(hero, Ring::jab(Blow::new(1)));
            ring.run(30);
            assert_eq!(ring.attacks_by(hero), starts);
        }
    }

    fn rehits_keep_their_interval() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, Ring::jab(Blow::new(1)).with_ticks(0, 10, 5).with_rehit(4));
        ring.run(20);
        assert_eq!(ring.hits_on(foe), [0, 4, 8]);
    }

    fn rehits_do_not_hold_the_attacker_for_ever() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, Ring::jab(freezing(8, 2)).with_ticks(0, 3, 0).with_rehit(1));
        ring.run(40);
        assert_eq!((ring.hits_on(foe), ring.combat.fighter(hero).unwrap().attack()), (vec![0, 9, 18], None));
    }

    fn a_wall_blocks_a_blade_until_it_is_gone() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(4.0);
        ring.start(hero, Ring::jab(Blow::new(1)).with_ticks(0, 2, 0));
        let along = |point: [f32; N]| point.iter().zip(S::vector(1.0, 0.0)).map(|(a, b)| a * b).sum::<f32>();
        ring.combat.begin_tick();
        ring.combat.resolve(|hit| ((along(hit.from) < 2.0) == (along(hit.point) < 2.0)).then_some(hit.blow));
        assert_eq!(ring.combat.fighter(foe).unwrap().health(), 100);
        ring.run(1);
        assert_eq!(ring.hits_on(foe), [1]);
    }
}
