//! What is drawn between ticks.

use tegotae::projectile::{Change, DrawList, Projectiles2, Shot, Walls};
use tegotae::time::{Clocks, HitStop, Scale, Scope};

use crate::range::{assert_near, bullet, dummy, map_of, one_shot, pool_of, run};

/// The balls, and then the last point of each laser.
fn heads(pool: &Projectiles2, lead: f32) -> Vec<[f32; 2]> {
    let mut drawn = DrawList::new();
    pool.draw(lead, [0.0; 2], &mut drawn);
    drawn.positions().iter().copied().chain(drawn.lasers().map(|(_, line)| line[line.len() - 1])).collect()
}

#[test]
fn what_is_drawn_glides_through_slow_motion_and_keeps_its_order() {
    let (mut pool, kind) = pool_of(bullet());
    for row in 0..5 {
        pool.fire(Shot::new(kind, 1, [100.0, row as f32]).with_velocity([600.0, 0.0])).unwrap();
    }
    assert!(pool.remove(1));
    let (mut clocks, mut drawn, mut xs) = (Clocks::new(), DrawList::new(), Vec::new());
    clocks.start(Scope::WORLD, HitStop::new(100).with_scale(Scale::new(1, 5).unwrap()));
    for _ in 0..20 {
        clocks.advance();
        pool.tick(clocks.world().ticks(), &[], Walls::NONE);
        for between in [0.0, 0.5] {
            pool.draw(clocks.world().lead(between), [100.0, 0.0], &mut drawn);
            assert_eq!(
                drawn.positions().iter().map(|place| place[1]).collect::<Vec<_>>(),
                [0.0, 2.0, 3.0, 4.0]
            );
            xs.push(drawn.positions()[0][0]);
        }
    }
    assert!(xs.windows(2).all(|pair| (pair[1] - pair[0] - 1.0).abs() < 1e-3), "{xs:?}");
    assert_eq!((drawn.radii(), drawn.kinds()), (&[1.0; 4][..], &[0; 4][..]));
    assert_near(drawn.motions()[3], [10.0, 0.0], 1e-4);
}

#[test]
fn a_frame_just_after_a_tick_shows_each_where_the_tick_before_left_it() {
    let map = map_of(&["########", "#......#", "#......#", "########"]);
    let ball = bullet().with_bounces(u32::MAX, 0.7).unwrap();
    let kinds = [Ok(ball), ball.with_gravity(-900.0), ball.with_turn(400.0), ball.with_trail(4)];
    for kind in kinds.map(Result::unwrap) {
        let (mut pool, kind) = pool_of(kind);
        for nth in 0..30 {
            pool.fire(Shot::new(kind, 1, [40.0, 30.0]).with_velocity([300.0, 20.0 * nth as f32])).unwrap();
        }
        pool.tick(1, &[], Walls::tiles(&map));
        for tick in 0..25 {
            // This leaves holes, which a frozen tick closes.
            assert!(pool.remove(tick));
            let before = heads(&pool, 0.0);
            pool.tick(1, &[], Walls::tiles(&map));
            pool.change(29, Change::new().with_velocity([-200.0, 9.0])).unwrap();
            pool.tick(0, &[], Walls::tiles(&map));
            let after = heads(&pool.clone(), -1.0);
            assert_eq!(after.len(), before.len());
            after.iter().zip(before).for_each(|(&after, before)| assert_near(after, before, 1e-3));
        }
    }
}

#[test]
fn a_grenade_at_rest_is_drawn_at_rest() {
    let map = map_of(&["..", "##"]);
    let grenade = bullet().with_gravity(-3000.0).unwrap().with_bounces(u32::MAX, 0.3).unwrap();
    let mut pool = one_shot(grenade, [8.0, 8.0], [0.0; 2]);
    run(&mut pool, 60, &[], Walls::tiles(&map));
    [-1.0, -0.5, 0.0, 0.75]
        .into_iter()
        .for_each(|lead| assert_near(heads(&pool, lead)[0], [8.0, 15.0], 0.01));
}

#[test]
fn a_homing_beam_swings_between_ticks() {
    let beam = bullet().with_beam(100.0).unwrap().with_homing(60.0, 1000.0).unwrap();
    let (mut pool, targets) = (one_shot(beam, [0.0; 2], [1.0, 0.0]), [dummy(1, [0.0, 500.0])]);
    run(&mut pool, 5, &targets, Walls::NONE);
    let halfway = heads(&pool, 0.5)[0];
    let (sin, cos) = tegotae::hit::sin_cos_degrees(4.5);
    assert_near(halfway, [100.0 * cos, 100.0 * sin], 0.01);
}
