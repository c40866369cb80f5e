//! Clocks: whatever was done to them, time comes back.

use std::num::NonZeroU32;
use std::time::Duration;

use tegotae::time::{
    ActorId, Cap, Clock, Clocks, FixedStep, InputBuffer, Motion, MotionBuffer, Scope, Shake, StopLength,
    Timer,
};

use super::Draw;

pub(super) fn clock(draw: &mut Draw) {
    let (mut clock, mut stops) = (Clock::new(), Vec::new());
    while let Some(call) = draw.call(11) {
        let before = format!("{clock:?}");
        let rate = NonZeroU32::new(draw.u32()).unwrap_or(NonZeroU32::MAX);
        let mut refused = false;
        match call {
            0 | 1 => _ = clock.advance(draw.duration()),
            2 => stops.push(clock.start(draw.stop(Draw::duration))),
            3 => refused = clock.hit_stop(draw.duration(), draw.f32()).map(|stop| stops.push(stop)).is_err(),
            4 if !stops.is_empty() => {
                let stop = draw.pick(&stops);
                assert_eq!(clock.remaining(stop).is_some(), clock.cancel(stop));
            }
            5 => refused = clock.set_speed(draw.f32()).is_err(),
            6 => clock.set_cap(draw.bool().then(|| Cap::new(draw.duration(), draw.duration()))),
            7 if draw.bool() => clock.pause(),
            7 => clock.resume(),
            8 => {
                let mut step = FixedStep::new(rate).with_catch_up(rate);
                assert!(
                    step.advance(draw.duration()) <= rate.get() && (0.0..=1.0).contains(&step.fraction())
                );
                step.time_of(u64::MAX >> (draw.byte() % 64));
                _ = draw.stop(Draw::duration).in_ticks(rate).in_real_time(rate);
            }
            9 => {
                let mut timer = Timer::times_per(draw.u32(), draw.duration());
                timer.advance(draw.duration());
                timer.advance(draw.duration());
                timer.remaining();
            }
            _ => {
                _ = StopLength::new(draw.f64(), draw.f64(), draw.u32())
                    .map(|it| it.ticks(draw.f64(), draw.f64()));
                if let Ok(shake) = Shake::new(draw.f32()) {
                    shake.offset::<3>(draw.f32(), draw.f32(), draw.bool().then(|| draw.point()));
                }
                let mut buffer = InputBuffer::new(draw.u32());
                buffer.record(draw.u32());
                buffer.end_tick();
                buffer.take(draw.u32());
            }
        }
        assert!(!refused || format!("{clock:?}") == before);
        assert!(clock.scale() >= 0.0);
    }
    stops.into_iter().for_each(|stop| _ = clock.cancel(stop));
    clock.resume();
    clock.set_speed(1.0).unwrap();
    assert_eq!(clock.advance(Duration::from_secs(1)), Duration::from_secs(1));
}

/// A stick that is moved the other way makes the same motions for a fighter who faces the other way.
pub(super) fn motions(draw: &mut Draw) {
    let (mut buffer, mut mirror) = (MotionBuffer::new(), MotionBuffer::new());
    let mut motion = Motion::new("26").unwrap();
    while let Some(call) = draw.call(8) {
        match call {
            0 => {
                let signs = ["2", "3", "6", "5", "8", "[4]", "[2]", "[", "]", "0", " ", "é", "63214789"];
                let notation: String = (0..draw.byte() % 5).map(|_| draw.pick(&signs)).collect();
                motion =
                    Motion::new(&notation).unwrap_or(motion).with_ticks(draw.u32()).with_charge(draw.u32());
            }
            1 => {
                let before = buffer;
                assert_eq!(buffer.has(&motion, false), mirror.take(&motion, true));
                assert!(buffer.take(&motion, false) || buffer == before);
            }
            2 | 3 => (0..draw.u32() % 300)
                .for_each(|_| [&mut buffer, &mut mirror].into_iter().for_each(MotionBuffer::end_tick)),
            _ => {
                let [x, y] = [(); 2].map(|()| draw.pick(&[0, 1, -1, i8::MAX, i8::MIN]));
                buffer.record([x, y]);
                mirror.record([x.saturating_neg(), y]);
            }
        }
    }
}

pub(super) fn scope(draw: &mut Draw, actors: &[ActorId]) -> Scope {
    match draw.byte() % 4 {
        0 => Scope::WORLD.except(draw.pick(actors)),
        1 => Scope::groups(draw.u32()).except_groups(draw.u32()),
        2 => Scope::actor(draw.pick(actors)),
        _ => Scope::WORLD,
    }
}

pub(super) fn clocks(draw: &mut Draw) {
    let (mut clocks, mut stops) = (Clocks::new(), Vec::new());
    let mut actors = vec![clocks.add(1)];
    while let Some(call) = draw.call(8) {
        match call {
            0 => actors.push(clocks.add(draw.u32())),
            1 => {
                let actor = draw.pick(&actors);
                assert_eq!(clocks.of(actor).is_some(), clocks.remove(actor));
            }
            2 | 3 => stops.push(clocks.start(scope(draw, &actors), draw.stop(Draw::u32))),
            4 if !stops.is_empty() => {
                let stop = draw.pick(&stops);
                assert_eq!(clocks.remaining(stop).is_some(), clocks.cancel(stop));
            }
            5 => clocks.set_cap(draw.bool().then(|| Cap::new(draw.u32(), draw.u32()))),
            _ => clocks.advance(),
        }
        assert!(clocks.actors().all(|(_, pace)| (0.0..=1.0).contains(&pace.fraction())));
    }
    stops.into_iter().for_each(|stop| _ = clocks.cancel(stop));
    clocks.advance();
    assert!(clocks.actors().all(|(_, pace)| pace.ticks() == 1 && !pace.in_hit_stop()));
}
