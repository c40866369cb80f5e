//! The converse of the promise: where a body gets with one jump and a margin, there is a path.
//!
//! The search here knows nothing of the planner. It plays the body's own controls: a run in some direction, a press of
//! jump, and one change of the stick in the air.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement, Surface};
use tegotae::nav::{FlowField, Moves, Planner, Profile};
use tegotae::voxel::{Block, BlockKind, Walker, World, cells_between};

use super::at_random::one_of;
use crate::levels;

const TICK: Duration = Duration::from_millis(25);
const HALF: i32 = 7;

/// What a player does for one jump.
#[derive(Clone, Copy, Debug)]
struct Input {
    /// Where the feet begin, from the middle of their cell.
    offset: [f64; 2],
    stick: [f32; 3],
    /// In ticks from the start.
    jumps_at: u32,
    turns_at: u32,
    then: [f32; 3],
}

impl Input {
    fn at_random(rng: &mut Rng) -> Input {
        let mut direction = || [rng.f32() * 2.0 - 1.0, 0.0, rng.f32() * 2.0 - 1.0].map(|part| 4.0 * part);
        let [first, other] = [direction(), direction()];
        let (stick, then) =
            one_of(rng, &[(first, first), (first, [0.0; 3]), ([0.0; 3], first), (first, other)]);
        let jumps_at = rng.u32(2..12);
        let offset = [rng.f64() - 0.5, rng.f64() - 0.5];
        Input { offset, stick, jumps_at, turns_at: jumps_at + rng.u32(0..24), then }
    }

    /// The cell in which the body comes to stand, if it jumps from `start` once and touches nothing that it should not.
    fn play(&self, world: &World, profile: &Profile, start: [f64; 3]) -> Option<[i32; 3]> {
        let mut body =
            profile.body([start[0] + self.offset[0], start[1], start[2] + self.offset[1]]).unwrap();
        let mut has_jumped = false;
        for tick in 0..200 {
            let stick = if tick < self.turns_at { self.stick } else { self.then };
            let report = body.tick(world, Controls::toward(stick).with_jump(tick == self.jumps_at), TICK);
            let has_left_level =
                !has_jumped && !report.jumped && (tick > self.jumps_at || body.feet()[1] > start[1]);
            let is_too_low = body.feet()[1] < start[1] - f64::from(profile.walker().drop());
            if report.harmed || report.pushed_out || body.is_swimming() || has_left_level || is_too_low {
                return None;
            }
            // It takes off from its own cell, and not from one that it has run to.
            let is_far = [0, 2].iter().any(|&i| (body.feet()[i] - start[i]).abs() > 1.5);
            if report.jumped && is_far {
                return None;
            }
            has_jumped |= report.jumped;
            if has_jumped && body.on_ground() {
                return comes_to_stand(world, body);
            }
        }
        None
    }

    /// The same with a margin: also if the press comes a twentieth of a second early or late, if the body starts a
    /// tenth of a block off, and if it is a tenth slower.
    fn play_with_margin(&self, world: &World, profile: &Profile, start: [f64; 3]) -> Option<[i32; 3]> {
        let cell = self.play(world, profile, start)?;
        let [x, z] = self.offset;
        let shifted =
            [[x + 0.1, z], [x - 0.1, z], [x, z + 0.1], [x, z - 0.1]].map(|offset| Input { offset, ..*self });
        let mistimed = [self.jumps_at - 2, self.jumps_at + 2].map(|jumps_at| Input { jumps_at, ..*self });
        let movement = profile.movement();
        let slower = profile.with_movement(movement.with_speed(0.9 * movement.speed()).unwrap());
        let is_safe =
            shifted.iter().chain(&mistimed).all(|input| input.play(world, profile, start) == Some(cell));
        (is_safe && self.play(world, &slower, start) == Some(cell)).then_some(cell)
    }
}

/// Lets go of the stick, and gives the cell over the block that then carries most of the body.
fn comes_to_stand(world: &World, mut body: Body) -> Option<[i32; 3]> {
    for _ in 0..200 {
        let is_still = body.velocity() == [0.0; 3];
        if body.tick(world, Controls::default(), TICK).harmed || !body.on_ground() || body.is_swimming() {
            return None;
        } else if is_still {
            let Surface::Block { cell: [x, _, z], .. } = body.contacts(world).floor? else { return None };
            return Some([x, body.cell()[1], z]);
        }
    }
    None
}

fn profile(rng: &mut Rng) -> Profile {
    let size = one_of(rng, &[[0.6, 1.8], [0.6, 1.8], [0.4, 0.7], [0.8, 0.9], [0.9, 1.9]]);
    let walker = Walker::default()
        .with_size(size[0], size[1])
        .unwrap()
        .with_jump(one_of(rng, &[1, 1, 2, 3, 4]))
        .unwrap();
    let movement = Movement::default().with_speed(one_of(rng, &[4.0, 5.0, 5.0, 8.0])).unwrap();
    let movement = movement.with_air_acceleration(one_of(rng, &[10.0, 40.0, 40.0, 100.0])).unwrap();
    let movement = movement.with_gravity(one_of(rng, &[25.0, 40.0, 40.0, 60.0])).unwrap();
    Profile::new(walker).with_movement(movement).with_moves((Moves::ALL - Moves::SWIM) | Moves::LEAP)
}

/// Stones, platforms and pillars over a void, or over a floor with pools of lava and water.
fn level(rng: &mut Rng) -> World {
    let mut world = World::new();
    let spikes = world.add_kind(BlockKind::layer(0.25).unwrap().with_harmful(true)).unwrap();
    let [slab, lava, water, magma] = ['_', '!', '~', 'x'].map(|letter| levels::add(&mut world, letter));
    if rng.bool() {
        for cell in cells_between([-HALF, -1, -HALF], [HALF, -1, HALF]) {
            world
                .set(cell, one_of(rng, &[Block::SOLID, lava, lava, lava, water, magma, Block::AIR]))
                .unwrap();
        }
    }
    for _ in 0..rng.u32(15..70) {
        let low = [rng.i32(-HALF..=HALF), rng.i32(-2..5), rng.i32(-HALF..=HALF)];
        let high = low.map(|c| c + if rng.u32(..4) == 0 { rng.i32(1..3) } else { 0 });
        let block = if high[1] > low[1] {
            Block::SOLID
        } else {
            one_of(rng, &[Block::SOLID, Block::SOLID, Block::SOLID, slab, spikes])
        };
        world.fill(low, high, block).unwrap();
    }
    world
}

/// Gives the places that are reached, and those of them that have no path.
fn search(seeds: Range<u64>, tries: u32) -> (usize, Vec<String>) {
    let (mut reached, mut missed) = (0, Vec::new());
    for seed in seeds {
        let rng = &mut Rng::with_seed(seed);
        let (profile, world) = (profile(rng), level(rng));
        let (mut planner, mut field, mut cells) = (Planner::new(profile), FlowField::new(), Vec::new());
        planner.standing_cells(&world, [-HALF, -2, -HALF], [HALF, 8, HALF], &mut cells).unwrap();
        for _ in 0..4 {
            let from = one_of(rng, &cells);
            let start = planner.standing_point(&world, from).unwrap();
            field.build_outward(&mut planner, &world, [from], u32::MAX);
            let mut places = BTreeSet::from([from]);
            for _ in 0..tries {
                let input = Input::at_random(rng);
                // A place is a cell that the body can stand in, and not a ledge that it can only cling to.
                let is_new = |cell: &[i32; 3]| {
                    !places.contains(cell) && planner.standing_point(&world, *cell).is_some()
                };
                let cell = input.play(&world, &profile, start).filter(is_new);
                if let Some(cell) = cell.and_then(|_| input.play_with_margin(&world, &profile, start)) {
                    places.insert(cell);
                    reached += 1;
                    if field.cost(&planner, cell).is_none() {
                        missed.push(format!("seed {seed}: {from:?} to {cell:?} by {input:.2?}"));
                    }
                }
            }
        }
    }
    (reached, missed)
}

fn check(seeds: Range<u64>, tries: u32) {
    let (reached, missed) = search(seeds.clone(), tries);
    let message = format!("{} of {reached} places have no path:\n{}", missed.len(), missed.join("\n"));
    assert!(reached > 10 * seeds.count() && 100 * missed.len() <= reached, "{message}");
}

#[test]
fn nearly_every_place_that_one_jump_reaches_has_a_path() {
    check(0..40, 400);
}

#[test]
#[ignore = "takes some minutes"]
fn nearly_every_place_that_one_jump_reaches_has_a_path_at_length() {
    check(40..500, 1500);
}
