//! What a tick allocates.

use allocation_counter::measure;
use tegotae::sim::Shooter;

use crate::scene::{Yard, is_hit};

#[test]
fn a_warm_tick_allocates_nothing() {
    let Yard { mut sim, person, cut, shots, .. } = Yard::new([0; 3]);
    let feet = |i: usize| [-20.0 + (i % 6) as f64 * 2.0, 0.0, (i / 6) as f64 * 2.0];
    let actors: Vec<_> = (0..36).map(|i| sim.spawn(person, i as u8 % 2, feet(i)).unwrap()).collect();
    let mut hits = 0;
    // Each round starts from the same places, and plays a little differently.
    let mut round = |shots_a_tick: u32| {
        for (i, &actor) in actors.iter().enumerate() {
            sim.teleport(actor, feet(i)).and_then(|()| sim.set_health(actor, 100_000)).unwrap();
            sim.control(actor, Default::default()).unwrap();
            match i {
                0 => sim.go_to(actor, [-9, 5, 9]),
                1 => sim.go_to(actor, [-3, 0, -20]),
                _ => sim.chase(actor, actors[i % 2]),
            }
            .unwrap();
        }
        hits = 0;
        for tick in 0..120 {
            sim.attack(actors[tick % 36], cut).unwrap();
            for i in 0..shots_a_tick {
                let from = [-24.0, 1.0, f64::from((tick as u32 + i) % 12)];
                sim.fire(shots[tick % 2], Shooter::Team(0), from, [20.0, 0.0, 0.0]).unwrap();
            }
            sim.tick();
            hits += sim.events().iter().filter(is_hit).count();
        }
    };
    assert!(measure(|| [8, 8, 8, 1, 1, 1].into_iter().for_each(&mut round)).count_total > 0);
    // A round that needs a larger field than any before, or new ground, still grows a few buffers.
    let counts = [(); 10].map(|()| measure(|| round(1)).count_total);
    assert!(counts.iter().filter(|&&count| count == 0).count() >= 5, "{counts:?}");
    assert!(counts.iter().sum::<u64>() < 120, "{counts:?}");
    assert!(hits > 20);
}
