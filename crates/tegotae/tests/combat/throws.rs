//! Taking hold, carrying and letting go.

use tegotae::combat::{Attack, AttackId, Attributes, Blow, Cancel, Defense, EventKind, Hitbox};
use tegotae::time::ActorId;

use crate::ring::{Ring, Space, freezing, in_both};

/// It grabs in its first three ticks, and holds for five, 2 behind the attacker.
fn grab<S: Space<N>, const N: usize>(blow: Blow) -> Attack<S, N> {
    Attack::empty(6)
        .with_hitbox(Hitbox::new(S::span(1.0, 4.0), blow, 0..=2).with_throw(5, S::vector(-2.0, 0.0)))
}

/// A hero that has just taken hold of a foe, with attack 0.
fn holding<S: Space<N>, const N: usize>() -> (Ring<S, N>, ActorId, ActorId) {
    let (mut ring, hero, foe) = Ring::duel(3.0);
    ring.start(hero, grab(Blow::new(20)));
    ring.run(1);
    assert_eq!(ring.combat.held_by(foe), Some((hero, 5)));
    (ring, hero, foe)
}

in_both! {
    fn a_throw_goes_through_a_guard_carries_its_victim_and_then_lands() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.combat.set_defense(foe, Some(Defense::guard())).unwrap();
        ring.start(hero, grab(Blow::new(20)));
        ring.run(5);
        assert!(ring.combat.fighter(foe).unwrap().is_stunned());
        assert_eq!(ring.combat.fighter(hero).unwrap().attack().unwrap().1, 1);
        ring.run(9);
        let to_its_place = |kind| matches!(kind, EventKind::Carried { actor, offset, .. } if (actor, offset) == (foe, S::vector(-5.0, 0.0)));
        assert_eq!(ring.ticks_of(to_its_place), [1, 2, 3, 4, 5]);
        assert_eq!((ring.story_of(foe), ring.damage_to(foe)), ("grabbed hit".into(), vec![(5, 20)]));
    }

    fn the_victim_escapes_however_the_hold_ends() {
        for way in 0..5 {
            let (mut ring, hero, foe) = holding::<S, N>();
            match way {
                0 => assert_eq!(ring.combat.break_throw(foe), Ok(true)),
                1 => ring.combat.abort_attack(hero).unwrap(),
                2 => ring.combat.set_health(hero, 0).unwrap(),
                3 => assert!(ring.combat.despawn(hero)),
                _ => ring.combat.strike(None, hero, Blow::new(1).with_stun(1), [0.0; N], 0).unwrap(),
            }
            ring.run(9);
            assert_eq!(
                (ring.story_of(foe), ring.combat.break_throw(foe)),
                ("grabbed escaped".into(), Ok(false)),
                "way {way}"
            );
            assert!(ring.combat.fighter(foe).unwrap().is_free());
        }
    }

    fn after_a_broken_throw_both_can_act_at_once() {
        let (mut ring, hero, foe) = holding::<S, N>();
        ring.combat.break_throw(foe).unwrap();
        [hero, foe].into_iter().for_each(|actor| ring.start(actor, Attack::empty(9)));
        ring.run(3);
        assert_eq!([ring.attacks_by(hero), ring.attacks_by(foe)], [vec![0, 1], vec![1]]);
    }

    fn one_who_breaks_a_throw_frees_all_whom_it_holds_alike() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let other = ring.spawn(1, S::pose(4.0, true));
        ring.start(hero, grab(Blow::new(20)));
        ring.run(2);
        assert!(ring.combat.held_by(other).is_some() && ring.combat.break_throw(foe).unwrap());
        assert!([hero, foe, other].iter().all(|&actor| ring.combat.fighter(actor).unwrap().is_free()));
    }

    fn a_grab_fails_against_a_grab_a_hit_or_a_dodge() {
        let evasion = Attack::empty(9).with_defense(0..=8, Defense::dodge().against(Attributes::THROW));
        let jab = Ring::jab(Blow::new(1).with_stun(5));
        for (answer, stories) in
            [(grab(Blow::new(20)), ["escaped"; 2]), (jab, ["counter", "escaped"]), (evasion, ["", "dodged"])]
        {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            ring.start(hero, grab(Blow::new(20)));
            ring.start(foe, answer);
            ring.run(12);
            assert_eq!([ring.story_of(hero), ring.story_of(foe)], stories);
        }
    }

    fn one_whom_two_grab_at_once_escapes_both() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        let friend = ring.spawn(0, S::pose(6.0, true));
        [hero, friend].into_iter().for_each(|actor| ring.start(actor, grab(Blow::new(20))));
        ring.run(12);
        assert_eq!(ring.story_of(foe), "escaped escaped");
    }

    fn a_cancel_waits_for_the_end_of_the_hold() {
        let (mut ring, hero, foe) = holding::<S, N>();
        let finisher = ring.combat.add_attack(Attack::empty(9)).unwrap();
        ring.combat
            .add_cancel(AttackId::from_index(0), Cancel::new(finisher, 0..=5).with_needs_hit(true))
            .unwrap();
        ring.combat.attack(hero, finisher).unwrap();
        ring.run(9);
        assert_eq!((ring.story_of(foe), ring.attacks_by(hero)), ("grabbed hit".into(), vec![0, 6]));
    }

    fn a_hold_outlasts_the_replacing_of_its_attack() {
        let (mut ring, hero, foe) = holding::<S, N>();
        ring.combat.replace_attack(AttackId::from_index(0), Attack::empty(0)).unwrap();
        ring.run(9);
        assert_eq!(ring.damage_to(foe), [(5, 20)]);
        assert!(ring.combat.fighter(hero).unwrap().is_free());
    }

    fn a_throw_that_may_hit_again_grabs_at_most_once_in_each_of_its_ticks() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.start(hero, grab(freezing(2, 2)).with_rehit(1));
        ring.run(100);
        assert_eq!(ring.hits_on(foe).len(), 3);
    }
}
