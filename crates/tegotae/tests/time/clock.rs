use std::time::Duration;

use fastrand::Rng;
use num_traits::ToPrimitive;
use tegotae::time::{Cap, Clock, HIT_STOP_SCALE, HitStop, Scale, Stacking, TimeError};

use crate::model::{Model, Stop, any_cap, exact, simple_scale};

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn ns(nanos: u32) -> Duration {
    Duration::from_nanos(nanos.into())
}

#[test]
fn any_order_of_stops_pauses_speeds_caps_and_cancels_matches_the_plain_model() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let (mut clock, mut model, mut paused, mut stops) = (Clock::new(), Model::new(1), false, Vec::new());
        for _ in 0..80 {
            let (nanos, scale) = (rng.u32(..24), simple_scale(&mut rng));
            match rng.u32(..15) {
                0..4 => {
                    let stop = Stop::any(&mut rng);
                    stops.push(clock.start(stop.real(ns)));
                    model.start(0, stop);
                }
                8 if !stops.is_empty() => {
                    let nth = stops.len() - 1 - rng.usize(..stops.len().min(3));
                    assert_eq!(clock.cancel(stops[nth]), model.cancel(nth), "seed {seed}");
                }
                9 => {
                    let cap = any_cap(&mut rng);
                    clock.set_cap(cap.map(|[longest, rest]| Cap::new(ns(longest), ns(rest))));
                    model.set_cap(cap);
                }
                4 => {
                    clock.set_speed(scale.to_f32()).unwrap();
                    model.speed = scale;
                }
                5 => {
                    clock.pause();
                    paused = true;
                }
                6 | 7 => {
                    clock.resume();
                    paused = false;
                }
                _ => {
                    let expected = Duration::from_nanos(if paused { 0 } else { model.advance(nanos) });
                    assert_eq!(clock.advance(ns(nanos)), expected, "seed {seed}");
                }
            }
            let scale = if paused { 0.0 } else { model.scale().to_f32().unwrap() };
            assert_eq!((clock.scale(), clock.is_paused()), (scale, paused), "seed {seed}");
            assert_eq!(clock.in_hit_stop(), model.slowest().is_some(), "seed {seed}");
        }
        clock.resume();
        clock.advance(ns(model.left()));
        assert_eq!(clock.scale(), model.speed.to_f32(), "time did not come back with seed {seed}");
    }
}

/// Arbitrary floats have large denominators, so this also covers remainders that outgrow 64 bits.
#[test]
fn game_time_is_the_same_to_the_nanosecond_at_any_frame_rate() {
    let play = |seed, frames_a_second: u32| {
        let mut script = Rng::with_seed(seed);
        let (mut clock, mut game_time) = (Clock::new(), Duration::ZERO);
        clock.set_cap(script.bool().then(|| Cap::new(ms(script.u64(1..200)), ms(script.u64(1..50)))));
        for _ in 0..40 {
            clock.start(Stop::any(&mut script).real(|units| ns(units * 7_654_321)));
            clock.hit_stop(Duration::from_nanos(script.u64(..400_000_000)), script.f32()).unwrap();
            if script.bool() {
                clock.set_speed(2.0 * script.f32()).unwrap();
            }
            let mut until_next_hit = Duration::from_nanos(script.u64(..300_000_000));
            while !until_next_hit.is_zero() {
                let frame = until_next_hit.min(Duration::from_secs(1) / frames_a_second);
                game_time += clock.advance(frame);
                until_next_hit -= frame;
            }
        }
        (game_time, clock)
    };
    for seed in 0..40 {
        for frames_a_second in [7, 30, 60, 144, 1000] {
            assert_eq!(play(seed, frames_a_second), play(seed, 1), "seed {seed} at {frames_a_second}");
        }
    }
}

#[test]
fn long_frames_and_extreme_scales_are_exact_or_saturate() {
    let mut rng = Rng::with_seed(3);
    let longest = Duration::MAX.as_nanos();
    for _ in 0..2000 {
        // From 2⁻³² to just under 2³².
        let floats = [(); 2].map(|()| f32::from_bits(rng.u32(95 << 23..159 << 23)));
        let frame = Duration::from_nanos_u128(longest >> rng.u32(..64).saturating_sub(16));
        let mut clock = Clock::new();
        clock.set_speed(floats[0]).unwrap();
        clock.hit_stop(Duration::MAX, floats[1]).unwrap();

        let [speed, scale] = floats.map(|float| exact(Scale::from_f32(float).unwrap()));
        let nanos =
            (speed * scale * num_rational::BigRational::from_integer(frame.as_nanos().into())).floor();
        let expected = nanos.to_integer().to_u128().map_or(longest, |nanos| nanos.min(longest));
        assert_eq!(clock.advance(frame).as_nanos(), expected, "{floats:?} for {frame:?}");
        assert_eq!(clock.in_hit_stop(), frame < Duration::MAX);
    }
}

#[test]
fn second_hit_does_not_leave_the_game_slow() {
    let mut clock = Clock::new();
    let first = clock.hit_stop(ms(300), HIT_STOP_SCALE).unwrap();
    assert_eq!(clock.advance(ms(100)), ms(5));
    let second = clock.hit_stop(ms(100), 0.0).unwrap();
    assert_eq!(clock.advance(ms(120)), ms(1));
    assert_eq!([first, second].map(|stop| clock.remaining(stop)), [Some(ms(80)), None]);
    assert_eq!(clock.advance(ms(100)), ms(24));
    assert_eq!(clock.scale(), 1.0);
}

#[test]
fn extending_a_freeze_does_not_freeze_the_slow_motion_around_it() {
    let mut clock = Clock::new();
    clock.hit_stop(ms(1000), 0.5).unwrap();
    for _ in 0..2 {
        clock.start(HitStop::freeze(ms(100)).with_stacking(Stacking::Extend));
    }
    assert_eq!([200, 800, 100].map(|frame| clock.advance(ms(frame))), [0, 400, 100].map(ms));
}

#[test]
fn a_handle_never_names_a_later_stop() {
    let mut clock = Clock::new();
    let old = clock.hit_stop(ms(10), 0.0).unwrap();
    clock.advance(ms(10));
    let new = clock.hit_stop(ms(10), 0.0).unwrap();
    assert_eq!([old, new].map(|stop| clock.remaining(stop)), [None, Some(ms(10))]);
}

#[test]
fn a_bad_scale_is_refused_and_changes_nothing() {
    let mut clock = Clock::new();
    for bad in [f32::NAN, -1.0, -f32::MIN_POSITIVE, f32::INFINITY, f32::MAX, 4_294_967_296.0] {
        assert!(matches!(clock.hit_stop(ms(10), bad), Err(TimeError::InvalidScale { .. })));
        assert!(matches!(clock.set_speed(bad), Err(TimeError::InvalidScale { .. })));
    }
    assert_eq!(clock, Clock::new());
}
