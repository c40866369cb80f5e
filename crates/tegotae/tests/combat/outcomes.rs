//! The judge that sees every hit, and the defences against projectiles.

use tegotae::combat::{Attack, Attributes, Blast, Blow, Cause, Defense, Hit, Outcome};
use tegotae::hit::{AnyShape2, Pose};
use tegotae::projectile::{ProjectileKind, Projectiles2, Shot, Walls};
use tegotae::time::{ActorId, HitStop};

use crate::ring::{Ring, in_both};

type Ring2 = Ring<AnyShape2, 2>;

/// Fires from 0 along the line, at 1 a tick.
fn fireball(owner: ActorId, blow: Blow) -> Projectiles2 {
    let mut shots = Projectiles2::new();
    let kind = shots.add_kind(ProjectileKind::new(blow));
    shots.fire(Shot::new(kind, 0, [0.0, 0.0]).with_velocity([60.0, 0.0]).with_owner(owner)).unwrap();
    shots
}

fn fly(
    ring: &mut Ring2,
    shots: &mut Projectiles2,
    is_judged: bool,
    ticks: u32,
    mut judge: impl FnMut(&Hit<2>) -> Outcome,
) {
    for _ in 0..ticks {
        ring.combat.begin_tick();
        if is_judged {
            shots.tick_in_judged(&mut ring.combat, Walls::NONE, &mut judge);
        } else {
            shots.tick_in(&mut ring.combat, Walls::NONE);
        }
        ring.combat.resolve_judged(&mut judge);
        ring.log.extend(ring.combat.events());
    }
}

in_both! {
    fn the_judge_has_the_last_word_on_attacks_strikes_blasts_and_shots() {
        let other = Blow::new(3);
        for (outcome, story, health) in [
            (Outcome::Miss, "", [100, 100]),
            (Outcome::Dodged, "dodged dodged dodged dodged", [100, 100]),
            (Outcome::Lands(other), "hit hit hit hit", [100, 88]),
            (Outcome::Guarded(other), "guarded guarded guarded guarded", [100, 88]),
            (Outcome::Parried(other), "parried parried parried parried", [97, 100]),
        ] {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
            let blow = |tag| Blow::new(20).with_tag(tag).with_guard(1, 0, 0.0).unwrap();
            ring.combat.set_defense(foe, Some(Defense::guard())).unwrap();
            ring.start(hero, Ring::jab(blow(0)));
            ring.combat.strike(Some(hero), foe, blow(1), S::vector(1.0, 0.0), 1).unwrap();
            ring.combat
                .blast(Some(hero), Blast::new(blow(2), 5.0).unwrap().with_spared(0), [0.0; N], 2)
                .unwrap();
            ring.combat.hitscan(hero, blow(3), [[0.0; N], S::vector(9.0, 0.0)], 3).unwrap();
            let mut seen = Vec::new();
            ring.run_judged(1, |hit| {
                assert_eq!(
                    (hit.attacker, hit.victim, hit.outcome),
                    (Some(hero), foe, Outcome::Guarded(hit.blow.guarded()))
                );
                seen.push(hit.blow.tag());
                outcome
            });
            seen.sort_unstable();
            assert_eq!(seen, [0, 1, 2, 3]);
            assert_eq!(
                (ring.story_of(foe), [hero, foe].map(|actor| ring.health(actor))),
                (story.into(), health)
            );
        }
    }

    fn a_judge_can_break_armor() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
        ring.combat.set_defense(foe, Some(Defense::armor(9, 9))).unwrap();
        ring.start(hero, Ring::jab(Blow::new(1).with_stun(9)));
        ring.run_judged(2, |hit| Outcome::Lands(hit.blow));
        assert_eq!((ring.story_of(foe), ring.combat.fighter(foe).unwrap().combo()), ("hit".into(), 1));
    }

    fn the_stop_of_the_world_in_a_judges_parry_starts() {
        let (mut ring, hero, _) = Ring::<S, N>::duel(3.0);
        let bystander = ring.spawn(2, S::pose(30.0, false));
        ring.start(hero, Ring::jab(Blow::new(1)));
        ring.run_judged(5, |_| Outcome::Parried(Blow::new(0).with_world_stop(HitStop::freeze(2))));
        assert_eq!(ring.frozen(bystander), [1, 2]);
    }
}

#[test]
fn a_projectile_meets_each_defense_and_the_judge_sees_it_once() {
    for is_judged in [false, true] {
        for (defense, stories) in [
            (Defense::guard(), ["guarded", ""]),
            (Defense::parry(9, HitStop::new(0)), ["parried", ""]),
            (Defense::armor(1, 9), ["armored", ""]),
            (Defense::dodge().against(Attributes::PROJECTILE), ["dodged", "hit"]),
            (Defense::dodge().against(Attributes::THROW), ["hit", ""]),
        ] {
            let (mut ring, hero, foe) = Ring2::duel(5.5);
            let behind = ring.spawn(1, Pose::at([10.5, 0.0]));
            ring.combat.set_defense(foe, Some(defense)).unwrap();
            let mut seen = 0;
            fly(&mut ring, &mut fireball(hero, Blow::new(5)), is_judged, 12, |hit| {
                assert!(matches!(hit.cause, Cause::Projectile(_)));
                seen += usize::from(hit.victim == foe);
                hit.outcome
            });
            assert_eq!([ring.story_of(foe), ring.story_of(behind)], stories, "{defense:?}");
            assert!(seen == 1 && ring.combat.fighter(hero).unwrap().is_free(), "{defense:?}");
        }
    }
}

#[test]
fn a_projectile_that_the_judge_lets_miss_flies_on() {
    let (mut ring, hero, ghost) = Ring2::duel(5.5);
    let behind = ring.spawn(1, Pose::at([10.5, 0.0]));
    let judge = |hit: &Hit<2>| if hit.victim == ghost { Outcome::Miss } else { hit.outcome };
    fly(&mut ring, &mut fireball(hero, Blow::new(5)), true, 12, judge);
    assert_eq!([ring.story_of(ghost), ring.story_of(behind)], ["", "hit"]);
}

#[test]
fn the_armor_of_an_attack_is_whole_against_a_projectile_in_its_first_tick() {
    for is_judged in [false, true] {
        let (mut ring, hero, foe) = Ring2::duel(1.5);
        for _ in 0..2 {
            ring.start(foe, Attack::empty(3).with_defense(0..=2, Defense::armor(1, 9)));
            fly(&mut ring, &mut fireball(hero, Blow::new(5)), is_judged, 5, |hit| hit.outcome);
        }
        assert_eq!(ring.story_of(foe), "armored armored");
    }
}
