//! Guards, parries, dodges, armour and counter hits.

use tegotae::combat::{Attack, Attributes, Blow, Cancel, Defense, Hitbox};
use tegotae::hit::{AnyShape3, Pose, sin_cos_degrees};
use tegotae::time::HitStop;

use crate::ring::{Ring, Space, freezing, in_both};

/// A hit in each of these ticks.
fn flurry<S: Space<N>, const N: usize>(hits: &[(u32, Blow)]) -> Attack<S, N> {
    (0..).zip(hits).fold(Attack::empty(0), |attack, (group, &(tick, blow))| {
        attack.with_hitbox(Hitbox::new(S::span(1.0, 4.0), blow, tick..=tick).with_group(group))
    })
}

in_both! {
    fn a_guard_stops_the_heights_that_it_is_against_and_only_from_the_front() {
        let crouching = Defense::guard().against(Attributes::LOW | Attributes::MID);
        for (attributes, is_facing, wanted) in [
            (Attributes::LOW, true, "guarded"),
            (Attributes::MID, true, "guarded"),
            (Attributes::HIGH, true, "hit"),
            (Attributes::UNBLOCKABLE, true, "hit"),
            (Attributes::MID, false, "hit"),
        ] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            ring.combat.teleport(foe, S::pose(3.0, is_facing)).unwrap();
            ring.combat.set_defense(foe, Some(crouching)).unwrap();
            ring.start(hero, Ring::jab(Blow::new(9).with_attributes(attributes)));
            ring.run(2);
            assert_eq!(ring.story_of(foe), wanted, "{attributes:?}");
        }
    }

    fn a_stretched_hurtbox_does_not_make_a_cross_up() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(2.0);
        let leg = ring.combat.add_hurtbox(S::span(-1.0, 7.0)).unwrap();
        ring.combat.set_defense(foe, Some(Defense::guard())).unwrap();
        ring.start(hero, Ring::jab(Blow::new(9)).with_hurtbox(0..=0, leg));
        ring.run(2);
        assert_eq!(ring.story_of(foe), "guarded");
    }

    fn a_guarded_blow_has_its_own_damage_stop_push_and_stun_and_allows_a_cancel() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let blow = freezing(9, 9).with_damage(30).with_stun(20).with_guard(2, 4, 1.5).unwrap();
        let jab = Ring::jab(blow.with_guard_stop(HitStop::freeze(2))).with_ticks(0, 1, 30);
        let [jab, taunt] = [jab, Attack::empty(5)].map(|attack| ring.combat.add_attack(attack).unwrap());
        ring.combat.add_cancel(jab, Cancel::new(taunt, 1..=9).with_needs_hit(true)).unwrap();
        ring.combat.set_defense(foe, Some(Defense::guard())).unwrap();
        ring.combat.attack(hero, jab).unwrap();
        ring.run(1);
        assert!(ring.combat.is_guard_stunned(foe));
        [hero, foe].into_iter().for_each(|actor| ring.combat.attack(actor, taunt).unwrap());
        ring.run(12);
        assert_eq!((ring.health(foe), ring.throws_of(foe)), (98, vec![(3, S::vector(1.5, 0.0))]));
        assert_eq!([ring.frozen(hero), ring.frozen(foe)], [[1, 2]; 2]);
        assert_eq!([ring.attacks_by(hero), ring.attacks_by(foe)], [vec![0, 3], vec![7]]);
        assert!(!ring.combat.is_guard_stunned(foe));
    }

    fn a_held_guard_goes_on_through_guard_stun_but_not_through_hit_stun_or_an_attack() {
        let mid = Blow::new(1).with_stun(5).with_guard(0, 5, 0.0).unwrap();
        let breaker = mid.with_attributes(Attributes::UNBLOCKABLE);
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.combat.set_defense(foe, Some(Defense::guard())).unwrap();
        ring.start(hero, flurry(&[(0, mid), (2, mid), (4, breaker), (9, mid), (15, mid), (25, mid)]));
        ring.run(24);
        ring.start(foe, Attack::empty(9));
        ring.run(5);
        assert_eq!(ring.story_of(foe), "guarded guarded hit hit guarded hit");
    }

    fn a_guard_point_lets_its_attack_go_on() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, Ring::jab(Blow::new(1).with_guard(0, 9, 0.0).unwrap()));
        ring.start(foe, Ring::jab(Blow::new(1)).with_ticks(3, 1, 0).with_defense(0..=2, Defense::guard()));
        ring.run(6);
        assert_eq!([ring.story_of(foe), ring.story_of(hero)], ["guarded", "hit"]);
    }

    fn a_parry_works_in_the_tick_in_which_it_starts_and_stuns_the_attacker() {
        for (stun, wanted) in [(10, "parried"), (0, "parried hit")] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            ring.start(hero, flurry(&[(2, Blow::new(7)), (5, Blow::new(7))]));
            ring.run(2);
            ring.start(foe, Attack::empty(2).with_defense(0..=0, Defense::parry(stun, HitStop::freeze(3))));
            ring.run(1);
            assert_eq!((ring.combat.fighter(hero).unwrap().is_stunned(), ring.health(foe)), (stun > 0, 100));
            ring.run(12);
            assert_eq!(ring.story_of(foe), wanted);
            assert_eq!([ring.frozen(hero), ring.frozen(foe)], [[3, 4, 5]; 2]);
        }
    }

    fn a_dodged_swing_is_reported_once_and_may_hit_later() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, Ring::jab(Blow::new(1)).with_ticks(0, 9, 0));
        ring.start(foe, Attack::empty(20).with_defense(0..=4, Defense::dodge()));
        ring.run(12);
        assert_eq!((ring.story_of(foe), ring.hits_on(foe)), ("dodged hit".into(), vec![5]));
    }

    fn armor_takes_so_many_light_hits_whatever_the_stick_does() {
        let [light, heavy] =
            [5, 6].map(|damage| Blow::new(damage).with_stun(1).with_knock_back(1.0, 0.0).unwrap());
        for (second, wanted) in [(light, "armored armored hit"), (heavy, "armored hit hit")] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            ring.start(hero, flurry(&[(1, light), (3, second), (5, light)]));
            ring.start(foe, Attack::empty(20).with_defense(0..=19, Defense::armor(2, 5)));
            for _ in 0..9 {
                ring.combat.set_defense(foe, Some(Defense::guard())).unwrap();
                ring.combat.set_defense(foe, None).unwrap();
                ring.run(1);
            }
            assert_eq!(ring.story_of(foe), wanted);
            assert_eq!(ring.throws_of(foe).len(), wanted.matches("hit").count());
            assert_eq!(ring.health(foe), 90 - second.damage());
        }
    }

    fn armor_goes_through_a_higher_priority() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let jab = Ring::jab(Blow::new(1).with_stun(9));
        ring.start(hero, jab.clone().with_defense(0..=0, Defense::armor(1, 9)));
        ring.start(foe, jab.with_priority(5));
        ring.run(3);
        assert_eq!([ring.story_of(hero), ring.story_of(foe)], ["armored", "counter"]);
    }

    fn a_hit_is_a_counter_until_the_victims_last_hitbox_is_in() {
        for tick in 0..9 {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            ring.start(foe, Attack::new(S::span(9.0, 10.0), Blow::new(1)).with_ticks(3, 2, 3));
            ring.start(hero, Ring::jab(Blow::new(10).with_counter(4, 0)).with_ticks(tick, 1, 0));
            ring.run(10);
            let wanted = if tick < 5 { ("counter".into(), 86) } else { ("hit".into(), 90) };
            assert_eq!((ring.story_of(foe), ring.health(foe)), wanted, "in tick {tick}");
        }
    }
}

#[test]
fn a_shield_covers_its_arc_at_any_height() {
    for degrees in (-175..180).step_by(10) {
        let mut ring = Ring::<AnyShape3, 3>::new();
        let knight = ring.spawn(0, Pose::at([0.0; 3]).with_turn(40.0));
        let (sin, cos) = sin_cos_degrees(40.0 + degrees as f32);
        let foe = ring.spawn(1, Pose::at([-3.0 * sin, 1.5, -3.0 * cos]).with_turn(220.0 + degrees as f32));
        ring.combat.set_defense(knight, Some(Defense::guard().with_arc(100.0).unwrap())).unwrap();
        ring.start(foe, Ring::jab(Blow::new(1)));
        ring.run(1);
        assert_eq!(
            ring.story_of(knight),
            if i32::abs(degrees) < 50 { "guarded" } else { "hit" },
            "from {degrees}"
        );
    }
}
