//! Clocks as bytes.

use fastrand::Rng;
use tegotae::time::{Cap, Clocks, HitStop, Scale, Scope, Stacking};

#[test]
fn clocks_that_go_through_bytes_on_every_tick_run_the_same() {
    let (mut straight, mut carried, mut rng) = (Clocks::new(), Clocks::new(), Rng::with_seed(1));
    let mut actors = Vec::new();
    for tick in 0..2000 {
        let groups = rng.u32(..8);
        if rng.u8(..9) == 0 || actors.is_empty() {
            actors.push(straight.add(groups));
            assert_eq!(Some(&carried.add(groups)), actors.last());
        }
        let someone = actors[rng.usize(..actors.len())];
        let scope =
            [Scope::WORLD.except(someone), Scope::groups(groups).except_groups(1), Scope::actor(someone)];
        let stop =
            HitStop::new(rng.u32(..9)).with_scale(Scale::new(rng.u32(..9), 7).unwrap()).with_ease_out(3);
        let stop =
            stop.with_stacking([Stacking::Slowest, Stacking::Replace, Stacking::Extend][rng.usize(..3)]);
        let call = rng.usize(..20);
        for clocks in [&mut straight, &mut carried] {
            match call {
                0..3 => _ = clocks.start(scope[call], stop),
                3 => _ = clocks.remove(someone),
                4 => clocks.set_cap((groups > 1).then(|| Cap::new(groups, 2))),
                _ => clocks.advance(),
            }
        }
        carried = Clocks::from_bytes(&carried.to_bytes()).unwrap();
        assert!(carried.actors().eq(straight.actors()) && carried.world() == straight.world(), "tick {tick}");
    }
}
