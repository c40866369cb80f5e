//! The small parts around the clocks.

use std::time::Duration;

use tegotae::time::{FixedStep, HitStop, InputBuffer, Shake, StopLength, TICKS_PER_SECOND, Timer};

#[test]
fn a_long_frame_is_cut_to_the_catch_up_limit_and_leaves_no_debt() {
    let mut step = FixedStep::default().with_catch_up(3.try_into().unwrap());
    assert_eq!((step.advance(Duration::from_millis(1025)), step.fraction()), (3, 0.5));
    assert_eq!([Duration::ZERO, Duration::MAX].map(|frame| step.advance(frame)), [0, 3]);
}

#[test]
fn the_time_of_some_ticks_is_enough_for_them() {
    for ticks in 0..8 {
        let mut step = FixedStep::default();
        assert_eq!(step.advance(step.time_of(ticks.into())), ticks);
        let stop = HitStop::freeze(ticks).with_ease_out(2 * ticks);
        assert_eq!(stop.in_real_time(TICKS_PER_SECOND).in_ticks(TICKS_PER_SECOND), stop);
    }
}

#[test]
fn timers_keep_their_remainder_and_start_again() {
    let ms = Duration::from_millis;
    let mut repeat = Timer::repeating(ms(30));
    assert_eq!((repeat.advance(ms(100)), repeat.remaining(), repeat.advance(ms(20))), (3, ms(20), 1));
    let mut once = Timer::once(5);
    assert_eq!(([4, 9, 9].map(|ticks| once.advance(ticks)), once.is_finished()), ([0, 1, 0], true));
    once.reset();
    assert_eq!((once.remaining(), once.is_finished()), (5, false));
    assert_eq!(Timer::repeating(0).advance(4), 4);
}

#[test]
fn a_press_grows_old_and_holding_does_not_renew_it() {
    let mut input = InputBuffer::new(3);
    let waiting = [1, 1, 1 | 1 << 31, 1, 1, 0, 1].map(|held| {
        input.record(held);
        let waiting = input.waiting();
        input.end_tick();
        waiting
    });
    assert_eq!(waiting, [1, 1, 1 | 1 << 31, 1 << 31, 1 << 31, 0, 1]);
}

#[test]
fn shake_fades_keeps_feet_on_the_floor_and_is_larger_for_the_victim() {
    let shake = Shake::new(1.0).unwrap();
    let on_ground = [0.0, 2.0, 4.0, 6.0, 8.0].map(|tick| shake.offset(tick, 8.0, Some([0.0, 5.0, 2.0])));
    assert_eq!(on_ground, [1.0, -0.75, 0.5, -0.25, 0.0].map(|z| [0.0, 0.0, z]));
    assert_eq!(shake.offset(0.0, 8.0, Some([0.0, 1.0])), [1.0, 0.0]);
    assert_eq!(
        [shake, shake.for_attacker()].map(|shake| shake.offset(0.0, 8.0, None)),
        [[0.0, 1.0], [0.0, 0.3]]
    );
    assert_eq!(shake.offset(f32::NAN, 8.0, None), [0.0; 2]);
    assert!(Shake::new(-1.0).is_err() && Shake::new(f32::NAN).is_err());
}

#[test]
fn stop_lengths_match_melee_and_ultimate() {
    let (melee, ultimate) =
        (StopLength::new(3.0, 1.0 / 3.0, 20).unwrap(), StopLength::new(6.0, 0.65, 30).unwrap());
    for tenths in 0..1000_u32 {
        let damage = f64::from(tenths) / 10.0;
        assert_eq!(melee.ticks(damage, 1.0), (tenths / 30 + 3).min(20));
        assert_eq!(ultimate.ticks(damage, 1.0), (65 * tenths / 1000 + 6).min(30));
    }
    assert_eq!([1.5, 0.0, -1.0, f64::NAN].map(|factor| melee.ticks(15.0, factor)), [12, 0, 0, 0]);
    assert!(StopLength::new(-1.0, 0.0, 9).is_err() && StopLength::new(0.0, f64::NAN, 9).is_err());
}
