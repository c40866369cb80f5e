use fastrand::Rng;
use num_traits::ToPrimitive;
use tegotae::time::{Scale, TickClock};

use crate::model::{Model, exact, simple_scale};

/// Plays random stops on a clock and on the model, and compares them on every tick.
fn hold_to_the_model(seed: u64, random_scale: impl Fn(&mut Rng) -> Scale) {
    let mut rng = Rng::with_seed(seed);
    let (mut clock, mut model) = (TickClock::new(), Model::new());
    for _ in 0..200 {
        while rng.u32(..4) == 0 {
            let (ticks, scale) = (rng.u32(..12), random_scale(&mut rng));
            clock.hit_stop(ticks, scale);
            model.hit_stop(ticks.into(), scale);
        }
        assert_eq!(exact(clock.scale()), model.scale(), "seed {seed}");
        assert_eq!(clock.in_hit_stop(), model.slowest().is_some(), "seed {seed}");
        assert_eq!(u64::from(clock.advance()), model.advance(1), "seed {seed}");
        let fraction = model.game_time.fract().to_f32().unwrap();
        assert!((clock.fraction() - fraction).abs() <= f32::EPSILON, "seed {seed}");
    }
}

#[test]
fn any_order_of_stops_matches_the_plain_model() {
    (0..60).for_each(|seed| hold_to_the_model(seed, simple_scale));
}

#[test]
fn scales_with_no_common_denominator_do_not_drift() {
    (0..3).for_each(|seed| hold_to_the_model(seed, |rng| Scale::new(rng.u32(..), rng.u32(1..)).unwrap()));
}

#[test]
fn a_stop_on_tick_ten_freezes_from_tick_eleven() {
    for length in [0, 1, 8] {
        let mut clock = TickClock::new();
        for tick in 0..30 {
            let frozen = (11..=10 + length).contains(&tick);
            assert_eq!(clock.advance(), u32::from(!frozen), "tick {tick} with a stop of {length}");
            if tick == 10 {
                let stop = clock.hit_stop(length, Scale::FROZEN);
                assert_eq!(clock.remaining(stop), (length > 0).then_some(length));
            }
        }
    }
}

#[test]
fn remainders_of_many_scales_add_up_exactly() {
    // One tick at 1/n and, much later, one at (n - 1)/n make a whole tick.
    let firsts = (2..=46).map(|n| Scale::new(1, n));
    let rests = (2..=46).map(|n| Scale::new(n - 1, n));
    let mut clock = TickClock::new();
    let mut ticks = 0;
    for scale in firsts.chain(rests) {
        clock.hit_stop(1, scale.unwrap());
        ticks += clock.advance();
    }
    assert_eq!((ticks, clock.fraction()), (45, 0.0));
}

#[test]
fn the_extreme_scales_stay_in_range() {
    let mut clock = TickClock::new();
    clock.hit_stop(1, Scale::new(u32::MAX - 1, u32::MAX).unwrap());
    assert_eq!(clock.advance(), 0);
    assert!(clock.fraction() < 1.0);
    clock.hit_stop(u32::MAX, Scale::new(u32::MAX, 1).unwrap());
    assert_eq!(clock.advance(), u32::MAX);
}
