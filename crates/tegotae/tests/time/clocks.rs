use fastrand::Rng;
use tegotae::time::{Cap, Clocks, HitStop, Scale, Scope};

use crate::model::{Model, Stop, any_cap};

#[test]
fn any_order_of_scoped_stops_caps_and_cancels_matches_the_plain_model() {
    for seed in 0..40 {
        let (mut rng, mut clocks, mut stops) = (Rng::with_seed(seed), Clocks::new(), Vec::new());
        let [a, b, c] = [0b01, 0b11, 0].map(|groups| clocks.add(groups));
        // Each scope, and whether it holds the world, a, b and c.
        let scopes = [
            (Scope::WORLD, [1, 1, 1, 1]),
            (Scope::WORLD.except(a), [1, 0, 1, 1]),
            (Scope::WORLD.except_groups(0b10), [1, 1, 0, 1]),
            (Scope::groups(0b01), [0, 1, 1, 0]),
            (Scope::groups(0b11).except(b), [0, 1, 0, 0]),
            (Scope::actor(c), [0, 0, 0, 1]),
            (Scope::actor(b), [0, 0, 1, 0]),
            (Scope::actor(a).except_groups(0b01), [0, 0, 0, 0]),
        ];
        let mut models =
            [0, 1, 2, 3].map(|clock| Model::new((0..8).map(|nth| scopes[nth].1[clock] << nth).sum()));
        let paces = |clocks: &Clocks| {
            [Some(clocks.world()), clocks.of(a), clocks.of(b), clocks.of(c)].map(|pace| *pace.unwrap())
        };
        for _ in 0..200 {
            match rng.u32(..40) {
                0..6 => {
                    let (scope, stop) = (rng.usize(..8), Stop::any(&mut rng));
                    stops.push(clocks.start(scopes[scope].0, stop.real(|ticks| ticks)));
                    models.iter_mut().for_each(|model| model.start(scope, stop));
                }
                6 | 7 if !stops.is_empty() => {
                    let nth = rng.usize(..stops.len());
                    assert_eq!(
                        models.each_mut().map(|model| model.cancel(nth)),
                        [clocks.cancel(stops[nth]); 4]
                    );
                }
                8 => {
                    let cap = any_cap(&mut rng);
                    clocks.set_cap(cap.map(|[longest, rest]| Cap::new(longest, rest)));
                    models.iter_mut().for_each(|model| model.set_cap(cap));
                }
                _ => {
                    clocks.advance();
                    let expected =
                        models.each_mut().map(|model| (model.slowest().is_some(), model.advance(1)));
                    let found = paces(&clocks).map(|pace| (pace.in_hit_stop(), pace.ticks().into()));
                    assert_eq!(found, expected, "seed {seed}");
                }
            }
        }
        (0..=models[0].left()).for_each(|_| clocks.advance());
        let found = paces(&clocks).map(|pace| (pace.ticks(), pace.scale(), pace.in_hit_stop()));
        assert_eq!(found, [(1, Scale::ONE, false); 4], "time did not come back with seed {seed}");
    }
}

#[test]
fn a_new_actor_does_not_inherit_the_stop_of_the_one_that_it_replaces() {
    let mut clocks = Clocks::new();
    let old = clocks.add(0);
    clocks.start(Scope::actor(old), HitStop::freeze(9));
    assert!(clocks.remove(old) && !clocks.remove(old));
    let new = clocks.add(0);
    clocks.advance();
    assert_eq!((new.index(), clocks.of(old), clocks.of(new).unwrap().ticks()), (old.index(), None, 1));
}

#[test]
fn single_free_ticks_do_not_get_a_chain_of_hits_past_the_cap() {
    let mut clocks = Clocks::new();
    clocks.set_cap(Some(Cap::new(6, 4)));
    let ticks = (0..16).map(|tick| {
        if tick % 4 == 0 {
            clocks.start(Scope::WORLD, HitStop::freeze(3));
        }
        clocks.advance();
        clocks.world().ticks()
    });
    assert_eq!(Vec::from_iter(ticks), [0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1]);
}
