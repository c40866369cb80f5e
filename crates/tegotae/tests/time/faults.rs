//! Faults that other engines have had.

use std::time::Duration;

use tegotae::time::{Clocks, FixedStep, HitStop, InputBuffer, Pace, Scale, Scope, Timer};

/// The world's clock in each tick of a stop, and after it.
fn paces(stop: HitStop) -> impl Iterator<Item = Pace> {
    let mut clocks = Clocks::new();
    clocks.start(Scope::WORLD, stop);
    std::iter::repeat_with(move || {
        clocks.advance();
        *clocks.world()
    })
}

fn lasting(numerator: u32, denominator: u32) -> HitStop {
    HitStop::new(u32::MAX).with_scale(Scale::new(numerator, denominator).unwrap())
}

fn own_ticks(stop: HitStop, world_ticks: usize) -> u32 {
    paces(stop).take(world_ticks).map(|pace| pace.ticks()).sum()
}

#[test]
fn a_freeze_runs_no_tick_rather_than_an_empty_one() {
    let x = [1, 2, 3, 4, 5, 6].map(|ticks| 1 + 3 * own_ticks(HitStop::freeze(5), ticks));
    assert_eq!(x, [1, 1, 1, 1, 1, 4]);
}

#[test]
fn slow_motion_does_not_change_a_jump() {
    for (stop, world_ticks) in [(lasting(1, 4), 40), (lasting(1, 1), 10), (lasting(2, 1), 5)] {
        let end = (0..own_ticks(stop, world_ticks)).fold((0, 10), |(y, v), _| (y + v - 1, v - 1));
        assert_eq!(end, (45, 0));
    }
}

#[test]
fn a_timer_stops_with_its_owner() {
    let mut clocks = Clocks::new();
    let owner = clocks.add(0);
    let (mut own, mut world, mut fired) = (Timer::once(10), Timer::once(10), [vec![], vec![]]);
    for tick in 0..30 {
        clocks.advance();
        fired[0].extend((0..own.advance(clocks.of(owner).unwrap().ticks())).map(|_| tick));
        fired[1].extend((0..world.advance(clocks.world().ticks())).map(|_| tick));
        if tick == 2 {
            clocks.start(Scope::actor(owner), HitStop::freeze(6));
        }
    }
    assert_eq!(fired, [[15], [9]]);
}

#[test]
fn a_tap_between_ticks_is_seen_exactly_once() {
    for (stop, buffer, frame_seen) in
        [(lasting(1, 4), 1, 3), (lasting(2, 1), 3, 1), (HitStop::freeze(12), 3, 12)]
    {
        let (mut input, mut seen) = (InputBuffer::new(buffer), Vec::new());
        for (frame, pace) in paces(stop).take(20).enumerate() {
            input.record((frame == 1).into());
            for sub_tick in 0..pace.ticks() {
                seen.extend(input.take(1).then_some((frame, sub_tick)));
                input.end_tick();
            }
        }
        assert_eq!(seen, [(frame_seen, 0)]);
    }
}

#[test]
fn no_remainder_is_thrown_away() {
    let mut step = FixedStep::default();
    assert_eq!(step.time_of(18_000), Duration::from_secs(300));
    assert_eq!((0..30_000).map(|_| step.advance(Duration::from_millis(10))).sum::<u32>(), 18_000);
    assert_eq!(own_ticks(lasting(1, 3), 300), 100);
    let mut repeat = Timer::times_per(2, 5);
    assert_eq!((0..100).map(|_| repeat.advance(1)).sum::<u32>(), 40);
}

#[test]
fn slow_motion_is_drawn_smoothly() {
    let mut position = 0.0;
    for (tick, pace) in paces(lasting(1, 10)).take(50).enumerate() {
        position += pace.ticks() as f32;
        for between in [0.0, 0.5, 1.0] {
            assert!((position + pace.lead(between) - 0.1 * (tick as f32 + between)).abs() < 1e-5);
        }
    }
}

#[test]
fn an_exempt_players_cooldown_is_not_slowed() {
    let mut clocks = Clocks::new();
    let (player, enemy) = (clocks.add(0), clocks.add(0));
    clocks.start(Scope::WORLD.except(player), lasting(1, 10));
    let ready = [player, enemy].map(|actor| {
        let (mut clocks, mut cooldown) = (clocks.clone(), Timer::once(180));
        (1..2000).find(|_| {
            clocks.advance();
            cooldown.advance(clocks.of(actor).unwrap().ticks()) == 1
        })
    });
    assert_eq!(ready, [Some(180), Some(1800)]);
}
