//! The graph against the plain geometry, in cluttered worlds.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::body::Movement;
use crate::nav::metered::{Step, Work};
use crate::nav::terrain::{Memory, MoveKind, Spot, Terrain};
use crate::nav::{Costs, Moves, Planner, Profile};
use crate::voxel::{Block, BlockKind, BlockKinds, BlockStorage, Direction, Walker, World, cells_between};

const HALF: i32 = 9;
const AREA: [[i32; 3]; 2] = [[-HALF - 1, -8, -HALF - 1], [HALF + 1, 12, HALF + 1]];

/// A world read cell by cell, of which one corner is not loaded.
struct Own<'a>(&'a World);

impl BlockStorage for Own<'_> {
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        assert!(self.levels().contains(&cell[1]));
        (cell[0] < 5 || cell[2] < 5).then(|| self.0.get(cell))
    }

    fn levels(&self) -> RangeInclusive<i32> {
        -6..=20
    }

    fn kinds(&self) -> &BlockKinds {
        self.0.kinds()
    }
}

/// Adds kinds to a world, and returns them: first air, cubes and those that look the same from every side.
fn palette(world: &mut World) -> Vec<Block> {
    let boxed = |min, max| BlockKind::from_boxes(&[[min, max]]).unwrap();
    let water = BlockKind::PASSABLE.with_liquid(true);
    let fence = boxed([0.375, 0.0, 0.0], [0.625, 1.5, 1.0]);
    let kinds = [
        water.clone(),
        BlockKind::PASSABLE.with_climbable(true),
        water.clone(),
        BlockKind::PASSABLE.with_path_cost(7).unwrap(),
        water.with_harmful(true),
        BlockKind::SOLID.with_harmful(true),
        BlockKind::SOLID.with_friction(0.1).unwrap(),
        BlockKind::layer(0.5).unwrap(),
        BlockKind::layer(0.0625).unwrap().with_liquid(true),
        boxed([0.0, 0.5, 0.0], [1.0; 3]),
        boxed([0.8125, 0.0, 0.0], [1.0; 3]).with_climbable(true),
        fence.clone(),
        BlockKind::stairs(Direction::Left),
        BlockKind::stairs(Direction::Backward),
        BlockKind::slope(Direction::Right, 0.0, 1.0).unwrap(),
        BlockKind::slope(Direction::Forward, 0.25, 0.75).unwrap(),
        boxed([0.0, 0.75, 0.0], [1.0; 3]).with_one_way(true).unwrap(),
        BlockKind::SOLID.with_one_way(true).unwrap(),
        BlockKind::SOLID.with_carry([3.0, 0.0, 0.0]).unwrap(),
        BlockKind::PASSABLE.with_carry([0.0, 0.0, 2.5]).unwrap(),
        BlockKind::PASSABLE.with_speed_factor(0.5).unwrap(),
        BlockKind::PASSABLE.with_harmful_boxes(&[[[0.0; 3], [0.125, 0.5, 1.0]]]).unwrap(),
        BlockKind::stairs(Direction::Left).with_one_way(true).unwrap(),
    ];
    let mut blocks = vec![Block::AIR, Block::SOLID];
    blocks.extend(kinds.map(|kind| world.add_kind(kind).unwrap()));
    blocks.push(world.add_door(fence, BlockKind::PASSABLE).unwrap()[0]);
    blocks
        .push(world.add_door(boxed([0.0; 3], [0.2, 1.0, 1.0]), boxed([0.0; 3], [1.0, 1.0, 0.2])).unwrap()[0]);
    blocks
}

fn any_cell(rng: &mut Rng) -> [i32; 3] {
    [rng.i32(-HALF..=HALF), rng.i32(-3..4).min(rng.i32(-1..4)), rng.i32(-HALF..=HALF)]
}

/// Rough ground with a pond and pits, strewn with blocks. Each seed has its own share of kinds and its own density.
fn cluttered(rng: &mut Rng) -> (World, Vec<Block>) {
    let mut world = World::new();
    let mut blocks = palette(&mut world);
    blocks.truncate([2, 6, blocks.len(), blocks.len()][rng.usize(..4)]);
    if rng.u32(..4) == 0 {
        blocks.push(world.add_kind(BlockKind::layer(2.0).unwrap().with_path_cost(3).unwrap()).unwrap());
    }
    world.fill([-HALF, -6, -HALF], [HALF, -1, HALF], Block::SOLID).unwrap();
    for _ in 0..14 {
        let corner = any_cell(rng);
        let opposite = corner.map(|c| c + rng.i32(-2..=3));
        world.fill(corner, opposite, blocks[rng.usize(..blocks.len().min(3))]).unwrap();
    }
    for _ in 0..rng.u32(20..300) {
        world.set(any_cell(rng), blocks[rng.usize(..blocks.len())]).unwrap();
    }
    (world, blocks)
}

fn profiles() -> Vec<Profile> {
    let walker = Walker::default();
    let sized = |width, height| Profile::new(walker.with_size(width, height).unwrap());
    // With these costs the way around a corner beats the diagonal, and a gap ties with a walk.
    let odd_costs = Costs::default().with_diagonal(50).and_then(|costs| costs.with_gap(0)).unwrap();
    vec![
        Profile::default(),
        Profile::default().with_moves(Moves::WALK | Moves::JUMP | Moves::DROP),
        Profile::default().with_costs(odd_costs),
        Profile::default().with_movement(Movement::default().with_climb_speed(0.0).unwrap()),
        Profile::new(Walker::GRID),
        Profile::new(walker.with_jump(3).unwrap().with_drop(40).unwrap()),
        Profile::default().with_moves(Moves::ALL | Moves::THROUGH),
        Profile::new(walker.with_jump(3).unwrap()).with_moves(Moves::ALL | Moves::THROUGH),
        Profile::default().with_moves(Moves::ALL | Moves::LEAP),
        Profile::new(walker.with_jump(3).unwrap()).with_moves(Moves::WALK | Moves::THROUGH | Moves::LEAP),
        sized(0.4, 0.7),
        sized(1.0, 2.0),
        sized(1.4, 2.7),
        sized(2.5, 5.0),
    ]
}

fn spots_of(terrain: &Terrain) -> Vec<Spot> {
    let mut spots = Vec::new();
    cells_between(AREA[0], AREA[1]).for_each(|cell| terrain.spots_in(cell, |spot| spots.push(spot)));
    spots
}

type Steps = Vec<(Spot, u16, MoveKind)>;

fn steps_from(planner: &mut Planner, terrain: &Terrain, spot: &Spot) -> (Steps, Work) {
    let mut steps = Vec::new();
    let work = planner.steps_from(terrain, spot, |Step { spot, cost, kind }| steps.push((spot, cost, kind)));
    (steps, work)
}

fn steps_into(planner: &mut Planner, terrain: &Terrain, spot: &Spot) -> Steps {
    let mut steps = Vec::new();
    planner.steps_into(terrain, spot, |step| steps.push((step.spot, step.cost, step.kind())));
    steps
}

/// Holds the spots and moves that `memory` gives to those of the geometry.
fn assert_remembered_rightly(memory: &mut Memory, terrain: &Terrain, case: &str) {
    memory.blocks_changed();
    let mut spots = spots_of(terrain);
    let mut remembered = Vec::new();
    terrain.cells_worth_a_look(AREA[0], AREA[1], |cell| {
        remembered.extend(memory.spots_in(terrain, cell).into_iter().flatten());
    });
    spots.sort_unstable();
    remembered.sort_unstable();
    assert!(remembered == spots, "{case}");
    let mut plain = Memory::off();
    let mut moves = Vec::new();
    let mut expected = Vec::new();
    for spot in &spots {
        let effort = terrain.moves_from(memory, spot, &mut moves);
        assert_eq!(effort, terrain.moves_from(&mut plain, spot, &mut expected), "{case}, {spot:?}");
        assert_eq!(moves, expected, "{case}, {spot:?}");
    }
}

#[test]
fn remembered_moves_are_those_of_the_geometry() {
    remember_worlds(5);
}

#[test]
#[ignore = "takes some seconds"]
fn remembered_moves_are_those_of_the_geometry_at_length() {
    remember_worlds(16);
}

/// Surveys so many worlds with each profile.
fn remember_worlds(count: u64) {
    for (number, profile) in (0..).zip(profiles()) {
        let agent = Planner::new(profile).agent;
        // One memory serves all the worlds, so most of its answers come from another place and direction.
        let mut memory = Memory::default();
        for seed in 100 * number..100 * number + count {
            let (world, _) = cluttered(&mut Rng::with_seed(seed));
            assert_remembered_rightly(&mut memory, &Terrain::new(&world, &agent), &format!("world {seed}"));
            if seed % 4 == 0 {
                assert_remembered_rightly(
                    &mut memory,
                    &Terrain::new(&Own(&world), &agent),
                    &format!("own {seed}"),
                );
            }
        }
    }
}

#[test]
fn a_known_kind_gives_the_legs_of_the_geometry() {
    let mut loose = 0;
    for (number, profile) in (0..).zip(profiles()) {
        for seed in 100 * number..100 * number + 6 {
            let (world, _) = cluttered(&mut Rng::with_seed(seed));
            let mut planner = Planner::new(profile);
            let agent = planner.agent.clone();
            let terrain = Terrain::new(&world, &agent);
            let void = World::new();
            planner.sync(&terrain);
            for from in spots_of(&terrain) {
                for (to, cost, kind) in steps_from(&mut planner, &terrain, &from).0 {
                    let case = (seed, from, to);
                    let legs = |terrain: &Terrain, kind| {
                        let mut legs = Vec::new();
                        terrain.add_legs(&from, &to, kind, &mut legs).map(|()| legs)
                    };
                    assert_ne!(kind, MoveKind::UNKNOWN, "{case:?}");
                    assert_eq!(terrain.kind_between(&from, &to), Some(kind), "{case:?}");
                    assert_eq!(legs(&terrain, kind), legs(&terrain, MoveKind::UNKNOWN), "{case:?}");
                    assert!(terrain.move_between(&from, &to, None).unwrap().cost <= cost, "{case:?}");
                    loose += usize::from(legs(&Terrain::new(&void, &agent), kind).is_some());
                }
            }
        }
    }
    assert!(loose > 10_000, "only {loose} moves needed no look at the blocks");
}

/// Changes a cell, a box, a blast's worth of single cells or a chunk; or forgets an area.
fn disturb(rng: &mut Rng, world: &mut World, blocks: &[Block], planner: &mut Planner) {
    let corner = any_cell(rng);
    let opposite = corner.map(|c| c + rng.i32(0..4));
    let block = blocks[rng.usize(..blocks.len())];
    match rng.u32(..20) {
        0 => world.fill([0; 3], [15; 3], Block::AIR).unwrap(),
        1 => planner.changed([i32::MIN; 3], [i32::MAX; 3]),
        2..5 => planner.forget(corner, any_cell(rng)),
        5..7 => world.fill(corner, opposite, block).unwrap(),
        7..9 => cells_between(corner, opposite).for_each(|cell| world.set(cell, block).unwrap()),
        _ => world.set(corner, block).unwrap(),
    }
}

#[test]
fn edits_and_forgetting_change_no_step_and_no_work() {
    disturb_and_compare(4);
}

#[test]
#[ignore = "takes some seconds"]
fn edits_and_forgetting_change_no_step_and_no_work_at_length() {
    disturb_and_compare(12);
}

fn disturb_and_compare(rounds: u32) {
    for (seed, profile) in (0..).zip(profiles().into_iter().cycle().take(21)) {
        let mut rng = Rng::with_seed(seed);
        let (mut world, blocks) = cluttered(&mut rng);
        let mut planner = if seed % 2 == 0 { Planner::lazy(profile) } else { Planner::new(profile) };
        let agent = planner.agent.clone();
        let mut spots = Vec::new();
        for round in 0..rounds {
            (0..rng.u32(1..4)).for_each(|_| disturb(&mut rng, &mut world, &blocks, &mut planner));
            let terrain = &Terrain::new(&world, &agent);
            let mut fresh = Planner::new(profile);
            fresh.graph.memory = Memory::off();
            planner.sync(terrain);
            // Some of the last round's spots are spots no more.
            spots.extend(spots_of(terrain));
            rng.shuffle(&mut spots);
            spots.truncate(250);
            for spot in &spots {
                let case = (seed, round, spot);
                let [x, y, z] = terrain.cell_of(spot);
                match rng.u32(..8) {
                    0 => assert_eq!(
                        steps_into(&mut planner, terrain, spot),
                        steps_into(&mut fresh, terrain, spot),
                        "{case:?}"
                    ),
                    1 => assert_eq!(
                        planner.build_column(terrain, [x, y & !15, z]),
                        fresh.build_column(terrain, [x, y & !15, z]),
                        "{case:?}"
                    ),
                    _ => assert_eq!(
                        steps_from(&mut planner, terrain, spot),
                        steps_from(&mut fresh, terrain, spot),
                        "{case:?}"
                    ),
                }
            }
        }
    }
}

fn floor() -> World {
    let mut world = World::new();
    world.fill([-20, -1, -20], [20, -1, 20], Block::SOLID).unwrap();
    world
}

fn expanded(planner: &Planner) -> usize {
    planner.graph.nodes.iter().filter(|node| node.is_expanded()).count()
}

#[test]
fn metered_reads_build_only_the_columns_that_they_name() {
    let world = floor();
    let mut planner = Planner::lazy(Profile::default());
    let agent = planner.agent.clone();
    let terrain = &Terrain::new(&world, &agent);
    planner.sync(terrain);
    planner.build_column(terrain, [0; 3]);
    assert_eq!(expanded(&planner), 1);
    let spot = Spot { feet: Walker::default().feet_in([0; 3]), standing: true };
    assert_eq!(steps_into(&mut planner, terrain, &spot).len(), 8);
    assert_eq!(expanded(&planner), (2 * agent.reach.targets.max[0] as usize + 1).pow(2));
}

#[test]
fn a_lazy_sync_looks_at_no_block() {
    struct Unreadable;

    impl BlockStorage for Unreadable {
        fn block(&self, _: [i32; 3]) -> Option<Block> {
            panic!("a block was read")
        }

        fn levels(&self) -> RangeInclusive<i32> {
            -6..=20
        }
    }

    let mut planner = Planner::lazy(Profile::default());
    assert!(planner.warm(&Own(&floor()), [-20, 0, -20], [20, 0, 20], u64::MAX).unwrap());
    let before = expanded(&planner);
    planner.changed([-9, 0, -9], [-9, 0, -9]);
    let agent = planner.agent.clone();
    planner.sync(&Terrain::new(&Unreadable, &agent));
    assert!((before - 200..before).contains(&expanded(&planner)));
}
