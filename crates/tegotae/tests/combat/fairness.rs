//! No actor gains by its handle.

use std::collections::BTreeSet;

use fastrand::Rng;
use tegotae::combat::{Attack, Blow};
use tegotae::time::{Cap, HitStop, Scale, Stacking};

use crate::ring::{Ring, Space, in_both};

const ACTORS: usize = 6;

fn any_stop(rng: &mut Rng) -> HitStop {
    let stacking = rng.choice([Stacking::Slowest, Stacking::Replace, Stacking::Extend]).unwrap();
    let scale = Scale::new(rng.u32(..3), rng.u32(1..5)).unwrap();
    HitStop::new(rng.u32(..5)).with_scale(scale).with_ease_out(rng.u32(..3)).with_stacking(stacking)
}

fn any_attack<S: Space<N>, const N: usize>(rng: &mut Rng) -> Attack<S, N> {
    let blow = Blow::new(rng.u32(..12)).with_stun(rng.u32(..3)).with_invulnerable(rng.u32(..2));
    let blow = blow.with_attacker_stop(any_stop(rng)).with_victim_stop(any_stop(rng));
    let blow = if rng.u32(..4) == 0 { blow.with_world_stop(any_stop(rng)) } else { blow };
    let attack = Ring::jab(blow.with_knock_back(rng.f32(), rng.f32()).unwrap()).with_priority(rng.i32(0..2));
    let attack = attack.with_ticks(rng.u32(..2), rng.u32(1..4), rng.u32(..2)).with_arc(0.0, 90.0 * rng.f32());
    if rng.bool() { attack.with_rehit(rng.u32(1..3)) } else { attack }
}

/// Plays the seed's brawl with the actors spawned and commanded in `order`. Returns all that befell each, and
/// the number of hits.
fn brawl<S: Space<N>, const N: usize>(seed: u64, order: [usize; ACTORS]) -> (Vec<String>, usize) {
    let (mut rng, mut ring, mut story) = (Rng::with_seed(seed), Ring::<S, N>::new(), Vec::new());
    ring.combat.set_cap(rng.bool().then_some(Cap::new(6, 2)));
    let attacks = [(); 4].map(|()| ring.combat.add_attack(any_attack(&mut rng)).unwrap());
    let body = ring.combat.add_hurtbox(S::span(-1.0, 1.0)).unwrap();
    let mut spawn = |role| ring.combat.spawn(body, role as u8 % 3, 100, S::pose(role as f32, false)).unwrap();
    let mut cast = order.map(|role| (role, spawn(role)));
    cast.sort_unstable();
    for _ in 0..40 {
        let moves = [(); ACTORS].map(|()| (S::pose(8.0 * rng.f32(), rng.bool()), attacks[rng.usize(..4)]));
        for role in order {
            ring.combat.place(cast[role].1, moves[role].0).unwrap();
            ring.combat.attack(cast[role].1, moves[role].1).unwrap();
        }
        ring.run(1);
        story.extend(
            cast.map(|(_, actor)| {
                format!("{:?}", (ring.combat.fighter(actor), ring.combat.clocks().of(actor)))
            }),
        );
    }
    story.extend(cast.map(|(_, actor)| format!("{:?}", (ring.hits_on(actor), ring.throws_of(actor)))));
    let keys = BTreeSet::from_iter(ring.log.iter().map(|event| event.key));
    assert_eq!(keys.len(), ring.log.len(), "two events share a key with seed {seed}");
    (story, cast.iter().map(|&(_, actor)| ring.hits_on(actor).len()).sum())
}

in_both! {
    fn swapping_handles_or_the_order_of_spawning_changes_nothing() {
        let mut hits = 0;
        for seed in 0..40 {
            let mut order = std::array::from_fn(|role| role);
            let (plain, count) = brawl::<S, N>(seed, order);
            Rng::with_seed(seed).shuffle(&mut order);
            for (plain, shuffled) in plain.iter().zip(brawl::<S, N>(seed, order).0) {
                assert_eq!(*plain, shuffled, "seed {seed}");
            }
            hits += count;
        }
        assert!(hits > 1000, "only {hits} hits");
    }
}
