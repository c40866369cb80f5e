//! Frame advantage: how many ticks sooner the attacker can act again than its victim.

use fastrand::Rng;
use tegotae::combat::{Attack, Attributes, Blow, Defense, Hitbox};
use tegotae::time::{ActorId, Cap, HitStop, Scale, Scope};

use crate::moves::{any_blow, any_stop, one_in};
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
    fn the_stated_advantage_is_what_happens_at_any_scale_of_stop() {
        let mut signs = [0; 3];
        for seed in 0..600 {
            let rng = &mut Rng::with_seed(seed);
            let blow = any_blow(rng).with_stun(rng.u32(1..20)).with_attributes(Attributes::MID);
            let blow = if rng.bool() { blow } else { blow.with_hit_stop(rng.u32(..50)) };
            let first = rng.u32(1..5);
            let hitbox = Hitbox::new(S::span(1.0, 4.0), blow, first..=first + rng.u32(..3));
            let hitbox =
                if one_in(rng, 4) { hitbox.with_throw(rng.u32(..4), S::vector(3.0, 0.0)) } else { hitbox };
            let out_of_reach = Hitbox::new(S::span(9.0, 10.0), any_blow(rng), 0..=0);
            let attack = Attack::empty(rng.u32(..20)).with_hitbox(out_of_reach).with_hitbox(hitbox);
            let (cap, earlier_stop) = (one_in(rng, 4).then(|| Cap::new(6, 2)), any_stop(rng));

            for outcome in ["hit", "counter", "guarded"] {
                let (mut ring, hero, foe) = Ring::<S, N>::duel(3.0);
                ring.combat.start_stop(None, Scope::actor(foe), earlier_stop);
                ring.run(10);
                ring.combat.set_cap(cap);
                let [attack, next] =
                    [attack.clone(), Attack::empty(999)].map(|it| ring.combat.add_attack(it).unwrap());
                let stated = ring.combat.advantage(attack, 1).unwrap();
                let stated = match outcome {
                    "hit" => stated.on_hit,
                    "counter" => {
                        ring.start(foe, Ring::jab(Blow::new(1)).with_ticks(99, 1, 0));
                        stated.on_counter
                    }
                    _ => {
                        ring.combat
                            .set_defense(foe, Some(Defense::guard().against(Attributes::ALL)))
                            .unwrap();
                        stated.on_guard
                    }
                };
                ring.combat.attack(hero, attack).unwrap();
                assert!((0..20).any(|_| {
                    ring.run(1);
                    ring.story_of(foe).ends_with(outcome)
                }));
                ring.log.clear();
                for _ in 0..100 {
                    [hero, foe].into_iter().for_each(|actor| ring.combat.attack(actor, next).unwrap());
                    ring.run(1);
                }
                let [attacker, victim] = [hero, foe].map(|actor| ring.attacks_by(actor)[0] as i64);
                assert_eq!(victim - attacker, stated, "seed {seed}, {outcome}");
                signs[(stated.signum() + 1) as usize] += 1;
            }
        }
        assert!(signs.iter().all(|&count| count > 20), "{signs:?}");
    }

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
                ring.combat.start_stop(
                    None,
                    Scope::actor([hero, foe][round % 2]),
                    HitStop::new(round as u32),
                );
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
