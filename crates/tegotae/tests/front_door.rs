//! The first program a user writes. It compiles and passes as it stands, in every release.

use std::time::Duration;

use tegotae::hit::{self, Capsule3, Circle, Cuboid, ICircle, IRect, Rect, Sphere};
use tegotae::time::Clock;
use tegotae::voxel::{Block, Direction, Landing, Step, Walker, World};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    hits();
    steps()?;
    one_hit_stop()?;
    overlapping_hit_stops()
}

fn hits() {
    // Left, top, right, bottom. The right and bottom edges lie outside.
    let button = IRect::new(0, 0, 10, 10);
    assert_eq!([button.left, button.top, button.right, button.bottom], [0, 0, 10, 10]);
    assert!(button.contains([9, 9]) && !button.contains([10, 9]));
    assert!(!hit::overlaps(&button, &IRect::new(10, 0, 20, 10)));
    assert_eq!(button.intersection(&IRect::new(5, 5, 20, 20)), Some(IRect::new(5, 5, 10, 10)));

    // Five apart, radii 2 and 3: they touch, and neither cuts into the other.
    let (ship, shot) = (Circle::new([0.0, 0.0], 2.0), Circle::new([3.0, 4.0], 3.0));
    assert!(hit::touches(&ship, &shot) && !hit::overlaps(&ship, &shot));
    assert!(hit::overlaps(&Sphere::new([0.0; 3], 4.0), &Sphere::new([2.0, 3.0, 6.0], 3.5)));

    // A cursor is a point, or a circle of radius 1 where a near miss should count.
    assert!(!ship.contains([2.5, 0.0]));
    assert!(hit::overlaps(&ship, &Circle::new([2.5, 0.0], 1.0)));

    // The square of this distance is 0 in 32 bits.
    assert!(!hit::overlaps(&ICircle::new([0, 0], 10.0), &ICircle::new([65_536, 0], 10.0)));

    // Boxes take two opposite corners, capsules both ends and a radius.
    let blade = Capsule3::new([0.0, 1.0, 0.0], [2.0, 1.0, 0.0], 0.1);
    assert!(hit::overlaps(&blade, &Cuboid::new([1.0, 0.0, -1.0], [3.0, 2.0, 1.0])));

    // Each shape comes with its motion over the step. The normal points from the second to the first.
    let wall = Rect::new([10.0, -5.0], [11.0, 5.0]);
    let impact = hit::sweep(&ship, [32.0, 0.0], &wall, [0.0, 0.0]).expect("the wall is in the way");
    assert_eq!((impact.time, impact.normal), (0.25, [-1.0, 0.0]));
}

fn steps() -> Result<(), Box<dyn std::error::Error>> {
    let mut world = World::new();
    world.fill([-4, 0, -4], [4, 0, 4], Block::SOLID)?; // both corners included
    world.set([0, 1, -1], Block::SOLID)?;
    world.fill([1, 1, 0], [1, 2, 0], Block::SOLID)?;
    let feet = [0, 1, 0];
    assert!(world.is_air(feet));

    let walker = Walker::default();
    assert_eq!(walker.step(&world, feet, Direction::Backward), Step::Walk);
    assert_eq!(walker.step(&world, feet, Direction::Forward), Step::Jump);
    assert_eq!(walker.step(&world, feet, Direction::Right), Step::Blocked);
    assert_eq!(walker.landing(&world, [-1, 5, 0]), Landing::Ground([-1, 1, 0]));
    assert_eq!(walker.landing(&world, [9, 5, 0]), Landing::Void);
    assert_eq!(Direction::Forward.offset(), [0, 0, -1]);

    // Under a low ceiling a body can't jump. A piece that hops from cell to cell can.
    world.set([0, 3, 0], Block::SOLID)?;
    assert!(!walker.can_move(&world, feet, Direction::Forward));
    assert!(Walker::GRID.can_move(&world, feet, Direction::Forward));
    Ok(())
}

fn one_hit_stop() -> Result<(), Box<dyn std::error::Error>> {
    const X: [f64; 16] =
        [0.1, 0.2, 0.3, 0.4, 0.5, 0.505, 0.51, 0.515, 0.52, 0.525, 0.53, 0.535, 0.54, 0.545, 0.55, 0.65];
    let frame_time = Duration::from_secs(1) / 60;
    let mut clock = Clock::new();
    let (mut x, mut game_time) = (0.0, Duration::ZERO);
    for (frame, expected) in X.into_iter().enumerate() {
        if frame == 5 {
            clock.hit_stop(Duration::from_millis(150), 0.05)?;
        }
        // The classic loop reads the scale once a frame. Nine frames fall 6 ns short of 150 ms,
        // so it slows a tenth frame whole.
        x += 6.0 * f64::from(clock.scale()) * frame_time.as_secs_f64();
        game_time += clock.advance(frame_time);
        assert!((x - expected).abs() < 1e-4);
        assert_eq!(clock.in_hit_stop(), (5..14).contains(&frame));
    }
    // What `advance` returns counts part of a frame, so it is the same at any frame rate.
    assert!((game_time.as_secs_f64() - (16.0 / 60.0 - 0.15 * 0.95)).abs() < 1e-6);
    Ok(())
}

fn overlapping_hit_stops() -> Result<(), Box<dyn std::error::Error>> {
    let mut clock = Clock::new();
    for frame in 0..30 {
        match frame {
            3 => _ = clock.hit_stop(Duration::from_millis(300), 0.05)?,
            8 => _ = clock.hit_stop(Duration::from_millis(100), 0.05)?,
            _ => {}
        }
        clock.advance(Duration::from_secs(1) / 60);
        // The second hit neither cuts the first stop short nor leaves the game slow for good.
        assert_eq!(clock.in_hit_stop(), (3..21).contains(&frame));
    }
    assert_eq!(clock.scale(), 1.0);

    clock.set_speed(0.5)?;
    clock.pause();
    assert_eq!(clock.advance(Duration::from_millis(10)), Duration::ZERO);
    clock.resume();
    assert_eq!(clock.advance(Duration::from_millis(10)), Duration::from_millis(5));
    Ok(())
}
