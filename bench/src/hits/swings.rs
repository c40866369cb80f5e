//! Swings that just touch their target, beside the same swings a little farther off.

use std::hint::black_box;

use tegotae::hit::{self, AnyShape3, Capsule3, Cuboid, Pose, RotatedCuboid, Sector3, Sphere};

use crate::harness::{Contender, Line, Outcome, race};

/// A touch may cost as much as this many near misses.
const NEAR_MISSES: usize = 20;
/// The gap of a near miss. The shapes are a few units long.
const GAP: f32 = 0.01;
const REPEATS: usize = 20;
const ROUNDS: usize = 15;

/// A shape that turns about the origin, and a target that it touches without a hit.
struct Touch {
    name: &'static str,
    shape: AnyShape3,
    degrees: f32,
    target: AnyShape3,
    /// The direction in which the shape is moved to make a near miss.
    away: [f32; 3],
}

/// Reports the touch that costs most beside its own near misses.
pub fn swing_touch() -> Outcome {
    let lines = touches().iter().map(race_touch).collect::<Result<Vec<_>, _>>()?;
    let ratio = |line: &Line| line.ratio().unwrap_or(0.0);
    Ok(lines.into_iter().min_by(|a, b| ratio(a).total_cmp(&ratio(b))).into_iter().collect())
}

fn touches() -> Vec<Touch> {
    let touch = |name, shape, degrees, target, away| Touch { name, shape, degrees, target, away };
    let cylinder = || Sector3::new([0.0; 3], 2.0, 1.0, 0.0, 360.0).into();
    let slash = |spread| Sector3::new([0.0; 3], 2.0, 0.5, -60.0, spread).into();
    let ball = || Sphere::new([3.0, 0.0, 0.0], 1.0).into();
    let wall = |x| Cuboid::new([x, -3.0, -3.0], [9.0, 3.0, 3.0]).into();
    let blade = |start, end, radius| Capsule3::new(start, end, radius).into();
    let ledge = Cuboid::new([0.0, -1.0, -3.0], [3.0, 0.0, 3.0]).into();
    let floor = Cuboid::new([-9.0, -2.0, -9.0], [9.0, -1.0, 9.0]).into();
    let plank = RotatedCuboid::upright([0.0; 3], [2.0, 1.0, 0.5], 30.0).into();
    let (left, up) = ([-1.0, 0.0, 0.0], [0.0, 1.0, 0.0]);
    vec![
        touch("a cylinder on a ball", cylinder(), 360.0, ball(), left),
        touch("a cylinder on a wall", cylinder(), 360.0, wall(2.0), left),
        touch("a wall round a cylinder", wall(2.0), 80.0, cylinder(), [1.0, 0.0, 0.0]),
        touch("a sector on a ball", slash(120.0), -80.0, ball(), left),
        touch("a wide sector on a ball", slash(270.0), 360.0, ball(), left),
        touch("a hilt on a wall", blade([0.0; 3], [-3.0, 0.0, -3.0], 0.5), 120.0, wall(0.5), left),
        touch("a tip past a ball", blade([0.0; 3], [-1.5, 0.0, 0.0], 0.5), 360.0, ball(), left),
        touch("an edge over an edge", blade([-1.0, -1.0, 0.0], [1.0, 1.0, 0.0], 0.0), 60.0, ledge, up),
        touch("a box on a floor", plank, 360.0, floor, up),
    ]
}

fn race_touch(touch: &Touch) -> Result<Line, String> {
    let swings = |name, gap: f32, count: usize| {
        let from = Pose::at(touch.away.map(|x| x * gap));
        Contender::new(name, move |touch: &&Touch, hits: &mut usize| {
            let hit =
                || hit::swing(black_box(&touch.shape), from, from.with_turn(touch.degrees), &touch.target);
            *hits = (0..count * REPEATS).filter_map(|_| hit()).count();
        })
    };
    let (ours, near) = (swings("a touch", 0.0, 1), swings("our twenty near misses", GAP, NEAR_MISSES));
    let line = race(
        ROUNDS,
        &mut { touch },
        |_| {},
        ours,
        vec![near],
        |_, ours, theirs| if *ours + *theirs == 0 { Ok(()) } else { Err(format!("{} hits", touch.name)) },
    )?;
    Ok(line.per(REPEATS).note("worst", touch.name))
}
