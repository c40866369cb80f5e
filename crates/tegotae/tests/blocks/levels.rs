//! Worlds for tests, and plain geometry to judge bodies by.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Report};
use tegotae::voxel::{Block, BlockKind, Direction, Walker, World, cells_between};

pub(crate) const TICK: Duration = Duration::from_nanos(16_666_667);

pub(crate) fn right() -> Controls {
    Controls::toward([1.0, 0.0, 0.0])
}

pub(crate) fn left() -> Controls {
    Controls::toward([-1.0, 0.0, 0.0])
}

/// Columns seen from above, from `[0, 0]`: a digit is that many blocks on a floor at y = -1, and a space is a hole.
pub(crate) fn heights(rows: &[&str]) -> World {
    let mut world = World::new();
    for (z, row) in (0..).zip(rows) {
        for (x, height) in (0..).zip(row.chars()) {
            if let Some(height) = height.to_digit(10) {
                world.fill([x, -1, z], [x, height as i32 - 1, z], Block::SOLID).unwrap();
            }
        }
    }
    world
}

fn boxed(min: [f64; 3], max: [f64; 3]) -> BlockKind {
    BlockKind::from_boxes(&[[min, max]]).unwrap()
}

/// Adds the kind that a letter of [`side_view`] stands for.
pub(crate) fn add(world: &mut World, letter: char) -> Block {
    let kind = match letter {
        '#' => return Block::SOLID,
        '_' => BlockKind::layer(0.5).unwrap(),
        ',' => BlockKind::layer(0.0625).unwrap(),
        '^' => boxed([0.0, 0.5, 0.0], [1.0; 3]),
        '>' => BlockKind::stairs(Direction::Right),
        '<' => BlockKind::stairs(Direction::Left),
        '/' => BlockKind::slope(Direction::Right, 0.0, 1.0).unwrap(),
        '\\' => BlockKind::slope(Direction::Left, 0.0, 1.0).unwrap(),
        'f' => boxed([0.375, 0.0, 0.0], [0.625, 1.5, 1.0]),
        'H' => boxed([0.8125, 0.0, 0.0], [1.0; 3]).with_climbable(true),
        'v' => BlockKind::PASSABLE.with_climbable(true),
        '~' => BlockKind::PASSABLE.with_liquid(true),
        '!' => BlockKind::PASSABLE.with_liquid(true).with_harmful(true),
        'x' => BlockKind::SOLID.with_harmful(true),
        'i' => BlockKind::SOLID.with_friction(0.1).unwrap(),
        '-' => boxed([0.0, 0.75, 0.0], [1.0; 3]).with_one_way(true).unwrap(),
        '=' => BlockKind::layer(0.5).unwrap().with_one_way(true).unwrap(),
        'T' => BlockKind::SOLID.with_one_way(true).unwrap().with_climbable(true),
        'm' => BlockKind::SOLID.with_speed_factor(0.4).unwrap(),
        's' => BlockKind::SOLID.with_bounce(0.75).unwrap(),
        'r' => BlockKind::SOLID.with_carry([2.0, 0.0, 0.0]).unwrap(),
        'R' => BlockKind::SOLID.with_carry([6.0, 0.0, 0.0]).unwrap(),
        'c' => BlockKind::PASSABLE.with_liquid(true).with_carry([1.0, 1.5, 0.0]).unwrap(),
        'A' => BlockKind::PASSABLE.with_harmful_boxes(&[[[0.25, 0.0, 0.25], [0.75, 0.25, 0.75]]]).unwrap(),
        'V' => BlockKind::PASSABLE.with_harmful_boxes(&[[[0.25, 0.875, 0.25], [0.75, 1.0, 0.75]]]).unwrap(),
        'D' => {
            return world
                .add_door(boxed([0.0; 3], [0.1875, 1.0, 1.0]), boxed([0.0; 3], [1.0, 1.0, 0.1875]))
                .unwrap()[0];
        }
        'g' => {
            return world.add_door(boxed([0.375, 0.0, 0.0], [0.625, 1.5, 1.0]), BlockKind::PASSABLE).unwrap()
                [0];
        }
        _ => return Block::AIR,
    };
    world.add_kind(kind).unwrap()
}

/// A slice at z = 0 seen from the side, from x = 0, with the last row at y = -1.
pub(crate) fn side_view(rows: &[&str]) -> World {
    let mut world = World::new();
    for (y, row) in (-1..).zip(rows.iter().rev()) {
        for (x, letter) in (0..).zip(row.chars()) {
            let block = add(&mut world, letter);
            world.set([x, y, 0], block).unwrap();
        }
    }
    world
}

/// A floor at y = -1 from -`half` to `half`, with blocks strewn up to y = 5.
pub(crate) fn strewn(rng: &mut Rng, half: i32) -> World {
    let mut world = World::new();
    world.fill([-half, -1, -half], [half, -1, half], Block::SOLID).unwrap();
    for _ in 0..half * half * 3 {
        let y = rng.i32(0..6).min(rng.i32(0..6));
        world.set([rng.i32(-half..=half), y, rng.i32(-half..=half)], Block::SOLID).unwrap();
    }
    world
}

/// A walled floor around `middle`, strewn with every kind of block, turned every way.
pub(crate) fn cluttered(rng: &mut Rng, half: i32, middle: [i32; 3], blocks_a_column: f64) -> World {
    let mut world = World::new();
    let mut blocks: Vec<_> =
        "######___,^fHvv~~~!xiDg".chars().map(|letter| add(&mut world, letter)).collect();
    let thin = [
        ([0.375, 0.0, 0.375], [0.625, 1.5, 0.625]),
        ([0.0, 0.0, 0.4375], [1.0, 1.0, 0.5625]),
        ([0.0625; 3], [0.9375; 3]),
    ];
    let turned = Direction::ALL.map(|to| {
        [
            BlockKind::stairs(to),
            BlockKind::slope(to, 0.0, 1.0).unwrap(),
            BlockKind::slope(to, 0.25, 0.75).unwrap(),
        ]
    });
    let kinds = thin.into_iter().map(|(min, max)| boxed(min, max)).chain(turned.into_iter().flatten());
    blocks.extend(kinds.map(|kind| world.add_kind(kind).unwrap()));
    let at = |cell: [i32; 3]| [0, 1, 2].map(|i| middle[i] + cell[i]);
    world.fill(at([-half - 1, -1, -half - 1]), at([half + 1, 9, half + 1]), Block::SOLID).unwrap();
    world.fill(at([-half, 0, -half]), at([half, 9, half]), Block::AIR).unwrap();
    for _ in 0..(f64::from(4 * half * half) * blocks_a_column) as u32 {
        let cell = [
            rng.i32(-half..=half),
            rng.i32(0..6).min(rng.i32(0..6)).min(rng.i32(0..6)),
            rng.i32(-half..=half),
        ];
        let top = [cell[0], cell[1] + if rng.u32(..5) == 0 { rng.i32(1..3) } else { 0 }, cell[2]];
        world.fill(at(cell), at(top), blocks[rng.u32(..blocks.len() as u32) as usize]).unwrap();
    }
    world
}

/// The default walker, in the middle of a side view.
pub(crate) fn body_at(x: f64, y: f64) -> Body {
    Body::new(Walker::default(), [x, y, 0.5]).unwrap()
}

/// Holds the controls for some ticks, and gives each tick's report and the body after it.
pub(crate) fn drive(body: &mut Body, world: &World, controls: Controls, ticks: usize) -> Vec<(Report, Body)> {
    (0..ticks).map(|_| (body.tick(world, controls, TICK), body.clone())).collect()
}

/// Whether a box cuts into a block by more than `skin`, by plain arithmetic on the public shapes.
pub(crate) fn cuts_a_block(world: &World, [min, max]: [[f64; 3]; 2], skin: f64) -> bool {
    cells_between(min.map(|c| c.floor() as i32 - 1), max.map(|c| c.ceil() as i32)).any(|cell| {
        let [min, max] = [min, max].map(|corner| [0, 1, 2].map(|i| corner[i] - f64::from(cell[i])));
        let kind = world.kinds().get(world.get(cell));
        let above_ramp = kind.as_slope().is_some_and(|(uphill, low, high)| {
            let farthest = match uphill.offset() {
                [1, ..] => max[0],
                [-1, ..] => 1.0 - min[0],
                [.., 1] => max[2],
                _ => 1.0 - min[2],
            };
            // Heights on a ramp are rounded down to a millionth of a block.
            min[1] + 1e-6 + skin >= low + (high - low) * farthest.clamp(0.0, 1.0)
        });
        !above_ramp
            && kind
                .boxes()
                .any(|[low, high]| (0..3).all(|i| min[i] + skin < high[i] && low[i] + skin < max[i]))
    })
}

pub(crate) fn random_controls(rng: &mut Rng) -> Controls {
    let direction = [(); 3].map(|()| if rng.u32(..4) == 0 { 0.0 } else { rng.f32() * 4.0 - 2.0 });
    Controls::toward(direction)
        .with_jump(rng.bool())
        .with_crouch(rng.u32(..8) == 0)
        .with_sprint(rng.u32(..4) == 0)
}

#[track_caller]
pub(crate) fn assert_near(value: f64, expected: f64) {
    assert!((value - expected).abs() < 2e-6, "{value} is not {expected}");
}
