//! What changes from tick to tick of an attack.

use tegotae::combat::{Attack, Blow, Cancel, Defense, EventKind, Hitbox};
use tegotae::time::{HitStop, Scale, Scope};

use crate::ring::{Ring, Space, freezing, in_both};

/// The sum of all root motion so far.
fn way<S: Space<N>, const N: usize>(ring: &Ring<S, N>) -> [f32; N] {
    ring.log.iter().fold([0.0; N], |sum, event| match event.kind {
        EventKind::RootMotion { offset, .. } => std::array::from_fn(|i| sum[i] + offset[i]),
        _ => sum,
    })
}

in_both! {
    fn of_one_group_only_the_first_hitbox_that_reaches_counts() {
        let tip = Hitbox::new(S::span(5.0, 6.0), Blow::new(18), 2..=3);
        let hilt = Hitbox::new(S::span(1.0, 5.0), Blow::new(11), 2..=6);
        for (along, wanted) in
            [(3.0, vec![(2, 11)]), (5.0, vec![(2, 18)]), (6.5, vec![(2, 18)]), (7.5, vec![])]
        {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(along);
            ring.start(hero, Attack::empty(10).with_hitbox(tip.clone()).with_hitbox(hilt.clone()));
            ring.run(12);
            assert_eq!(ring.damage_to(foe), wanted, "at {along}");
        }
    }

    fn each_cue_comes_once_at_any_pace() {
        for [above, below] in [[1, 1], [1, 3], [7, 2]] {
            let (mut ring, hero, _) = Ring::<S, N>::duel(9.0);
            ring.combat.start_stop(None, Scope::WORLD, HitStop::new(60).with_scale(Scale::new(above, below).unwrap()));
            ring.start(hero, Attack::empty(10).with_cue(9).with_cue(0).with_cue(4).with_cue(5).with_cue(4));
            ring.run(60);
            let cues = ring.log.iter().filter_map(|event| match event.kind {
                EventKind::Cue { tick, .. } => Some(tick),
                _ => None,
            });
            assert_eq!(cues.collect::<Vec<_>>(), [0, 4, 5, 9]);
        }
    }

    fn each_group_hits_once() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let hitbox =
            |damage, ticks, group| Hitbox::new(S::span(1.0, 4.0), Blow::new(damage), ticks).with_group(group);
        let flurry = [hitbox(1, 1..=4, 0), hitbox(2, 3..=6, 1), hitbox(3, 3..=3, 2), hitbox(4, 8..=9, 1)];
        ring.start(hero, flurry.into_iter().fold(Attack::empty(0), Attack::with_hitbox));
        ring.run(12);
        assert_eq!(ring.damage_to(foe), [(1, 1), (3, 2), (3, 3)]);
    }

    fn an_attack_with_no_hitbox_hits_no_one_but_can_be_countered() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(0.5);
        ring.start(hero, Attack::empty(0).with_ticks(1, 4, 5));
        ring.run(3);
        ring.start(foe, Attack::new(S::span(0.0, 2.0), Blow::new(1).with_counter(5, 0)));
        ring.run(10);
        assert_eq!([ring.damage_to(foe), ring.damage_to(hero)], [vec![], vec![(3, 6)]]);
    }

    fn a_hurtbox_a_dodge_and_armor_hold_in_just_their_ticks() {
        for tick in 0..12 {
            let outcome = |along, window: fn(&mut Ring<S, N>) -> Attack<S, N>| {
                let (mut ring, hero, foe) = Ring::<S, N>::duel(along);
                let attack = window(&mut ring);
                ring.start(foe, attack);
                ring.start(hero, Ring::jab(Blow::new(1).with_stun(5)).with_ticks(tick, 1, 0));
                ring.run(14);
                ring.story_of(foe)
            };
            let stretched = outcome(7.0, |ring| {
                Attack::empty(10).with_hurtbox(3..=5, ring.combat.add_hurtbox(S::span(-1.0, 4.0)).unwrap())
            });
            let dodge = outcome(3.0, |_| Attack::empty(10).with_defense(3..=5, Defense::dodge()));
            let armor = outcome(3.0, |_| Attack::empty(10).with_defense(3..=5, Defense::armor(1, 9)));
            let wanted =
                if (3..=5).contains(&tick) { ["hit", "dodged", "armored"] } else { ["", "hit", "hit"] };
            assert_eq!([stretched, dodge, armor], wanted, "in tick {tick}");
        }
    }

    fn root_motion_adds_up_through_stops_and_haste() {
        for (numerator, denominator) in [(1, 1), (0, 1), (1, 20), (2, 3), (3, 2), (3, 1), (50, 1)] {
            for (start, back) in [(0, false), (1, true), (4, false), (9, true)] {
                let mut ring = Ring::<S, N>::new();
                let hero = ring.spawn(0, S::pose(0.0, back));
                let stop = HitStop::new(9).with_scale(Scale::new(numerator, denominator).unwrap());
                ring.combat.start_stop(None, Scope::actor(hero), stop);
                ring.run(start);
                let lunge = Attack::empty(13).with_root_motion(0..=6, S::vector(5.0, 0.0));
                ring.start(hero, lunge.with_root_motion(2..=12, S::vector(-1.25, 0.0)));
                ring.run(40);
                assert_eq!(
                    way(&ring),
                    S::vector(if back { -3.75 } else { 3.75 }, 0.0),
                    "{stop:?} from {start}"
                );
            }
        }
    }

    fn attacks_back_to_back_each_give_all_their_root_motion() {
        let (mut ring, hero, _) = Ring::<S, N>::duel(30.0);
        let step =
            ring.combat.add_attack(Attack::empty(3).with_root_motion(0..=2, S::vector(1.0, 0.0))).unwrap();
        for _ in 0..9 {
            ring.combat.attack(hero, step).unwrap();
            ring.run(1);
        }
        ring.run(20);
        assert_eq!((ring.attacks_by(hero), way(&ring)), (vec![0, 3, 6, 9], S::vector(4.0, 0.0)));
    }

    fn a_charge_waits_and_grows_up_to_its_limit() {
        for (held, waited) in [(0, 0), (2, 0), (7, 5), (12, 10), (40, 10)] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            let blow = Blow::new(10).with_knock_back(10.0, 0.0).unwrap();
            ring.start(hero, Ring::jab(blow).with_ticks(4, 1, 50).with_charge(2, 10, 3.0));
            ring.combat.set_charging(hero, true).unwrap();
            ring.run(held);
            ring.combat.set_charging(hero, false).unwrap();
            ring.run(20);
            assert_eq!(ring.damage_to(foe), [(4 + u64::from(waited), 10 + 2 * waited)], "held for {held}");
            assert_eq!(ring.throws_of(foe)[0].1, S::vector(10.0 + 2.0 * waited as f32, 0.0));
            assert_eq!(ring.combat.charge(hero), waited);
        }
    }

    fn an_aborted_attack_neither_hits_nor_moves_nor_leaves_one_waiting() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(
            hero,
            Ring::jab(Blow::new(1)).with_ticks(4, 4, 0).with_root_motion(0..=7, S::vector(8.0, 0.0)),
        );
        ring.run(3);
        ring.start(hero, Ring::jab(Blow::new(1)));
        ring.combat.abort_attack(hero).unwrap();
        assert!(ring.combat.fighter(hero).unwrap().is_free());
        ring.run(12);
        assert_eq!((ring.hits_on(foe), way(&ring)), (vec![], S::vector(3.0, 0.0)));
    }

    fn a_swing_through_a_crowd_can_stop_the_world_once() {
        for (stops_once, wanted) in [(false, 3), (true, 1)] {
            let (mut ring, hero, first) = Ring::<S, N>::duel(3.0);
            let foes = [first, ring.spawn(1, S::pose(7.0, true)), ring.spawn(1, S::pose(11.0, true))];
            let blow = freezing(2, 3).with_world_stop(HitStop::freeze(1));
            let thrust =
                Attack::new(S::span(0.0, 1.0), blow).with_ticks(0, 10, 0).with_thrust(S::vector(10.0, 0.0));
            ring.start(hero, thrust.with_one_stop(stops_once));
            ring.run(30);
            let stops_of = |whom| {
                ring.ticks_of(|kind| matches!(kind, EventKind::Stop { scope, .. } if scope == whom)).len()
            };
            assert_eq!([Scope::WORLD, Scope::actor(hero)].map(stops_of), [wanted; 2]);
            assert_eq!(foes.map(|foe| stops_of(Scope::actor(foe))), [1; 3]);
        }
    }

    fn a_replaced_attack_goes_on_at_its_age_and_keeps_its_cancels() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let smash = Ring::jab(Blow::new(1)).with_ticks(9, 1, 0).with_charge(1, 100, 2.0);
        let smash = ring.combat.add_attack(smash).unwrap();
        ring.combat.add_cancel(smash, Cancel::new(smash, 8..=9)).unwrap();
        ring.combat.set_charging(hero, true).unwrap();
        ring.combat.attack(hero, smash).unwrap();
        ring.run(21);
        // It has been charged for longer than the new one allows, which counts as a full charge.
        ring.combat
            .replace_attack(smash, Ring::jab(Blow::new(10)).with_ticks(3, 1, 0).with_charge(1, 5, 2.0))
            .unwrap();
        ring.run(20);
        assert_eq!(ring.damage_to(foe), [(23, 20)]);
        assert_eq!(ring.combat.attack_of(smash).unwrap().cancels().len(), 1);
    }
}
