//! Clashes, combos and the direction of knock-back.

use tegotae::combat::{Attack, Attributes, Away, Blow, Combos, Defense, EventKind};
use tegotae::time::HitStop;

use crate::ring::{Ring, freezing, in_both};

in_both! {
    fn a_clash_comes_before_the_hits_and_the_stronger_goes_on() {
        for (strengths, stories) in [
            ([Some(1), Some(1)], ["beaten", "beaten"]),
            ([Some(2), Some(1)], ["clashed", "beaten counter"]),
            ([Some(2), None], ["counter", "counter"]),
        ] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(4.0);
            for (actor, strength) in [hero, foe].into_iter().zip(strengths) {
                let jab = Ring::jab(Blow::new(1)).with_ticks(0, 5, 0);
                ring.start(
                    actor,
                    strength.into_iter().fold(jab, |jab, strength| jab.with_clash(strength, Blow::new(0))),
                );
            }
            ring.run(8);
            let sorted = |actor| {
                let story = ring.story_of(actor);
                let mut words: Vec<_> = story.split(' ').collect();
                words.sort_unstable();
                words.join(" ")
            };
            assert_eq!([hero, foe].map(sorted), stories);
        }
    }

    fn the_beaten_takes_its_recoil_with_all_its_stops() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(7.0);
        let bystander = ring.spawn(2, S::pose(30.0, false));
        let recoil = freezing(2, 3)
            .with_world_stop(HitStop::freeze(1))
            .with_stun(9)
            .with_knock_back(4.0, 0.0)
            .unwrap();
        ring.start(hero, Ring::jab(Blow::new(1)).with_clash(2, Blow::new(0)));
        ring.start(foe, Ring::jab(Blow::new(1)).with_clash(1, recoil));
        ring.run(6);
        assert_eq!([bystander, hero, foe].map(|actor| ring.frozen(actor).len()), [1, 2, 3]);
        assert_eq!((ring.health(foe), ring.throws_of(foe)), (99, vec![(4, S::vector(4.0, 0.0))]));
        assert!(ring.combat.fighter(foe).unwrap().is_stunned());
    }

    fn hitboxes_that_pass_each_other_within_a_tick_clash_unless_they_are_of_one_team() {
        for (team, wanted) in [(1, "beaten"), (0, "")] {
            let mut ring = Ring::<S, N>::new();
            let actors = [ring.spawn(0, S::pose(0.0, false)), ring.spawn(team, S::pose(40.0, true))];
            let thrust = Attack::new(S::span(2.0, 2.1), Blow::new(1)).with_thrust(S::vector(31.0, 0.0));
            actors
                .into_iter()
                .for_each(|actor| ring.start(actor, thrust.clone().with_clash(0, Blow::new(0))));
            ring.run(2);
            assert_eq!(actors.map(|actor| ring.story_of(actor)), [wanted; 2]);
        }
    }

    fn a_combo_is_counted_and_weakened_until_its_stun_runs_out() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.combat.set_combos(Combos::default().with_scaling(2, 0.3, 0.2).unwrap().with_stun_decay(1));
        // The stuns are 8, 7, 6, 5, 4 and 3, and the last is over before the next hit.
        ring.start(hero, Ring::jab(Blow::new(10).with_stun(8)).with_ticks(0, 25, 0).with_rehit(4));
        ring.run(40);
        let hits = ring.log.iter().filter_map(|event| match event.kind {
            EventKind::Hit { combo, damage, .. } => Some((combo, damage)),
            _ => None,
        });
        assert_eq!(Vec::from_iter(hits), [(1, 10), (2, 10), (3, 7), (4, 4), (5, 2), (6, 2), (1, 10)]);
        assert_eq!(ring.combat.fighter(foe).unwrap().combo(), 0);
    }

    fn a_hit_with_no_stun_begins_no_combo_in_guard_stun() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.combat.set_defense(foe, Some(Defense::guard())).unwrap();
        ring.start(hero, Ring::jab(Blow::new(1).with_guard(0, 9, 0.0).unwrap()));
        ring.run(1);
        ring.combat
            .strike(None, foe, Blow::new(1).with_attributes(Attributes::UNBLOCKABLE), [0.0; N], 0)
            .unwrap();
        ring.run(1);
        assert_eq!(
            (ring.story_of(foe), ring.combat.fighter(foe).unwrap().combo()),
            ("guarded hit".into(), 0)
        );
    }

    fn a_juggle_ends_at_its_limit_and_the_hit_that_begins_it_is_free() {
        for (is_airborne, hits) in [(true, 3), (false, 9)] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            ring.combat.set_combos(Combos::default().with_juggle_limit(5));
            ring.combat.set_airborne(foe, is_airborne).unwrap();
            ring.start(
                hero,
                Ring::jab(Blow::new(1).with_stun(30).with_juggle(2)).with_ticks(0, 9, 0).with_rehit(1),
            );
            ring.run(12);
            assert_eq!(ring.hits_on(foe).len(), hits);
        }
    }

    fn knock_back_goes_the_way_that_its_blow_says() {
        // The foe stands behind the hero, and the hitbox reaches it from farther behind.
        for (away, along) in [(Away::Forward, 2.0), (Away::FromAttacker, -2.0), (Away::FromContact, 2.0)] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(-3.0);
            let blow = Blow::new(1).with_knock_back(2.0, 0.0).unwrap().with_away(away);
            ring.start(hero, Attack::new(S::span(-6.0, -3.75), blow));
            ring.run(2);
            let (velocity, wanted) = (ring.throws_of(foe)[0].1, S::vector(along, 0.0));
            assert!((0..N).all(|i| (velocity[i] - wanted[i]).abs() < 1e-3), "{away:?}: {velocity:?}");
        }
    }
}
