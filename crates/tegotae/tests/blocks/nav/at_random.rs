//! Profiles, levels and frame times drawn at random, from the usual to the ends of what is legal.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::Movement;
use tegotae::nav::{Moves, Profile};
use tegotae::voxel::{Block, BlockKind, Direction, VoxelError, Walker, World};

use crate::levels;

pub(crate) fn one_of<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

/// A number between two others, with each order of magnitude as likely as the next.
fn between(rng: &mut Rng, [low, high]: [f64; 2]) -> f64 {
    let mut value = low;
    let mut factor = high / low;
    for _ in 0..16 {
        factor = factor.sqrt();
        value *= if rng.bool() { factor } else { 1.0 };
    }
    value
}

pub(crate) fn walker(rng: &mut Rng) -> Walker {
    // Whole and half sizes fit their openings exactly.
    let width = match rng.u32(..20) {
        0..4 => 0.6,
        4..9 => one_of(rng, &[1.0, 1.0, 1.0, 0.5, 0.875, 0.999, 2.0]),
        9..17 => between(rng, [0.25, 1.6]),
        _ => between(rng, [1.0 / 64.0, 3.5]),
    };
    let height = match rng.u32(..20) {
        0..4 => 1.8,
        4..10 => one_of(rng, &[1.0, 2.0, 2.0, 0.5, 0.75, 1.5, 1.75, 3.0]),
        10..18 => between(rng, [0.4, 2.8]),
        _ => between(rng, [1.0 / 64.0, 5.0]),
    };
    let any_step = between(rng, [0.01, 16.0]);
    let step = one_of(rng, &[0.6, 0.6, 0.6, 0.0, 0.5, 1.0, 1.1, any_step]);
    let jump = one_of(rng, &[0, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 16]);
    let drop = one_of(rng, &[0, 1, 2, 3, 3, 3, 3, 4, 6, 6, 10, 20]);
    let walker = Walker::default().with_size(width, height).unwrap().with_step_height(step).unwrap();
    walker.with_jump(jump).unwrap().with_drop(drop).unwrap()
}

pub(crate) fn profile(rng: &mut Rng) -> Profile {
    type Setter = fn(Movement, f64) -> Result<Movement, VoxelError>;
    // Each setting with a range that games use, and the most that is legal.
    let rates: [(Setter, [f64; 2], f64); 7] = [
        (Movement::with_speed, [2.0, 40.0], 1e4),
        (Movement::with_climb_speed, [1.0, 20.0], 1e4),
        (Movement::with_swim_speed, [1.0, 20.0], 1e4),
        (Movement::with_fall_speed, [2.0, 100.0], 1e4),
        (Movement::with_acceleration, [4.0, 2000.0], 1e9),
        (Movement::with_air_acceleration, [2.0, 2000.0], 1e9),
        (Movement::with_gravity, [1.5, 300.0], 1e4),
    ];
    let mut movement = Movement::default();
    for (set, usual, most) in rates {
        let value = match rng.u32(..200) {
            0..60 => continue,
            60..170 => between(rng, usual),
            170..188 => between(rng, [usual[1], most]),
            188..192 => most,
            192..196 => between(rng, [0.05, usual[0]]),
            196 => between(rng, [1e-4, 0.05]),
            _ => one_of(rng, &[0.0, 0.0, 1e-300]),
        };
        movement = set(movement, value).unwrap();
    }
    let shares: [(Setter, f64); 5] = [
        (Movement::with_sinking, 0.9),
        (Movement::with_coyote_time, 1.0),
        (Movement::with_jump_buffer, 1.0),
        (Movement::with_jump_cut, 1.0),
        (Movement::with_corner_correction, 1.0),
    ];
    for (set, most) in shares {
        let any = rng.f64() * most;
        if rng.bool() {
            movement = set(movement, one_of(rng, &[0.0, any, any, most])).unwrap();
        }
    }
    let optional = [
        Moves::DIAGONAL,
        Moves::STEP,
        Moves::JUMP,
        Moves::DROP,
        Moves::GAP,
        Moves::CLIMB,
        Moves::SWIM,
        Moves::DOOR,
    ];
    let moves =
        optional.into_iter().filter(|_| rng.u32(..30) == 0).fold(Moves::ALL, |moves, off| moves - off);
    Profile::new(walker(rng)).with_movement(movement).with_moves(moves)
}

/// The lengths of some frames, to be repeated. None is longer than a twentieth of a second.
pub(crate) fn frames(rng: &mut Rng) -> Vec<Duration> {
    if rng.bool() {
        let rate =
            if rng.u32(..50) == 0 { 1000 } else { one_of(rng, &[20, 20, 20, 23, 30, 30, 60, 60, 144]) };
        return vec![Duration::from_secs(1) / rate];
    }
    let mut frames = vec![Duration::from_micros(rng.u64(16_000..=50_000))];
    for _ in 0..rng.u32(1..8) {
        let [any, short] = [rng.u64(4000..=50_000), rng.u64(0..4000)];
        frames.push(Duration::from_micros(one_of(rng, &[50_000, 50_000, 16_667, any, any, short])));
    }
    frames
}

pub(crate) fn shape(rng: &mut Rng) -> BlockKind {
    let uphill = one_of(rng, &Direction::ALL);
    // Two different sixteenths of a block.
    let mut span = |most: u32| {
        let low = rng.u32(..16) * rng.u32(..2);
        [low, if rng.bool() { 16 } else { rng.u32(low + 1..=most) }].map(|at| f64::from(at) / 16.0)
    };
    let [x, y, z, ramp] = [span(16), span(24), span(16), span(16)];
    let shapes = [
        BlockKind::stairs(uphill),
        BlockKind::slope(uphill, 0.0, 1.0).unwrap(),
        BlockKind::slope(uphill, ramp[0], ramp[1]).unwrap(),
        BlockKind::layer(y[1]).unwrap(),
        BlockKind::from_boxes(&[[0, 1].map(|i| [x[i], y[i], z[i]])]).unwrap(),
    ];
    one_of(rng, &shapes)
}

fn block(rng: &mut Rng, world: &mut World) -> Block {
    let solid = if rng.u32(..3) == 0 { shape(rng) } else { BlockKind::SOLID };
    let mostly_empty = if rng.u32(..5) == 0 { shape(rng) } else { BlockKind::PASSABLE };
    let kind = match rng.u32(..16) {
        0..3 => {
            return levels::add(
                world,
                one_of(rng, &['_', ',', '^', 'f', 'H', 'D', 'g', '/', '\\', '>', '<']),
            );
        }
        3..6 => shape(rng),
        6..8 => solid.with_friction(one_of(rng, &[0.1, 0.1, 0.1, 0.01, 0.5, 4.0, 100.0])).unwrap(),
        8..11 => mostly_empty.with_climbable(true).with_liquid(rng.u32(..10) == 0),
        11..13 => mostly_empty.with_liquid(true),
        13 => solid.with_harmful(true),
        _ => BlockKind::PASSABLE.with_harmful(true).with_liquid(rng.bool()),
    };
    world.add_kind(kind).unwrap()
}

/// A level over a void, and its far corner. It begins at `[0, -1, 0]`, and every other one is a side view.
pub(crate) fn level(rng: &mut Rng, walker: &Walker) -> (World, [i32; 3]) {
    let wide = walker.width().ceil() as i32;
    let corner = if rng.bool() { [20 + 2 * wide, 9, 0] } else { [6 + 2 * wide, 6, 6 + 2 * wide] };
    let mut world = World::new();
    let mut blocks = vec![Block::SOLID; rng.usize(1..6)];
    blocks.push(Block::AIR);
    blocks.extend((0..rng.u32(2..12)).map(|_| block(rng, &mut world)));
    world.fill([0, -1, 0], [corner[0], -1, corner[2]], Block::SOLID).unwrap();
    let columns = f64::from((corner[0] + 1) * (corner[2] + 1));
    let density = (0.4 + 1.6 * rng.f64()) * if corner[2] == 0 { 1.5 } else { 1.0 } / f64::from(wide);
    for _ in 0..(columns * density) as u32 {
        let y = rng.i32(-1..=corner[1]).min(rng.i32(-1..=corner[1]));
        let low = [rng.i32(0..=corner[0]), y, rng.i32(0..=corner[2])];
        let high =
            [0, 1, 2].map(|i| (low[i] + if rng.u32(..6) == 0 { rng.i32(1..4) } else { 0 }).min(corner[i]));
        world.fill(low, high, one_of(rng, &blocks)).unwrap();
    }
    (world, corner)
}
