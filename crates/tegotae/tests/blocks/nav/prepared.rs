//! Landmarks and shortcuts change no cost, whatever is edited, loaded or left unmended.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use tegotae::nav::{Costs, Goal, Moves, Path, PathSearch, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, BlockKinds, BlockStorage, Chunk, Walker, World, cells_between};

use super::plain::Cell;
use crate::levels;

/// Worlds lie within this of the origin, which makes them five tiles wide.
const HALF: i32 = 20;
const BUDGETS: [u64; 6] = [0, 1, 0, 40, 700, u64::MAX];

fn prepared(profile: Profile, blocks: &impl BlockStorage, half: i32) -> Planner {
    let mut planner = Planner::new(profile);
    planner.build_landmarks(blocks, [-half, -1, -half], [half, 12, half]).unwrap();
    planner
}

fn edit(rng: &mut Rng, world: &mut World) {
    let low = [rng.i32(-HALF..HALF), rng.i32(-1..3), rng.i32(-HALF..HALF)];
    let high = low.map(|c| c + rng.i32(0..2));
    let any = Block::from_id(rng.u16(..world.kinds().iter().count() as u16));
    world.fill(low, high, [Block::AIR, Block::SOLID, any][rng.usize(..3)]).unwrap();
}

/// Requests of every kind between cells in which the walker stands.
fn requests(rng: &mut Rng, planner: &Planner, blocks: &impl BlockStorage) -> Vec<Request> {
    let mut cells = Vec::new();
    planner.standing_cells(blocks, [-HALF, 0, -HALF], [HALF, 2, HALF], &mut cells).unwrap();
    let request = |kind| {
        let [start, cell, other] = [(); 3].map(|()| rng.choice(&cells).copied().unwrap_or_default());
        let goal = match kind {
            0 => Goal::Any([cell, other].into()),
            1 => Goal::Near { cell, radius: rng.u32(..4) },
            2 => Goal::Column([cell[0], cell[2]]),
            3 => Goal::Away { cell: start, distance: 15 },
            4 => Goal::Near { cell: [cell[0], 30, cell[2]], radius: 1 },
            _ => Goal::Cell(cell),
        };
        Request::new(start, goal).with_partial(rng.bool())
    };
    (0..12).map(request).collect()
}

#[track_caller]
fn assert_agree(rng: &mut Rng, fast: &mut Planner, plain: &mut Planner, blocks: &impl BlockStorage) {
    let mut path = Path::new();
    let mut expected = Path::new();
    for request in requests(rng, plain, blocks) {
        let status = fast.find(blocks, &request, &mut path);
        assert_eq!(status, plain.find(blocks, &request, &mut expected), "{request:?}");
        assert_eq!(path.cost(), expected.cost(), "{request:?}");
        assert_eq!(path.cells().first(), expected.cells().first());
        assert!(fast.moves_along(blocks, &path).all(|moves| moves != Moves::NONE), "{:?}", path.cells());
        // A cell of true shapes may hold several spots, so a move may cost more than the way between its cells.
        let cost_of = |pair: &[Cell]| {
            plain.find(blocks, &Request::new(pair[0], pair[1]), &mut expected);
            expected.cost()
        };
        if blocks.kinds().iter().count() <= World::new().kinds().iter().count() {
            assert_eq!(path.cells().windows(2).map(cost_of).sum::<u32>(), path.cost(), "{:?}", path.cells());
        }
    }
}

/// Plays so many rounds of requests and edits for each of ten walkers. The last two leap, which is slow to plan.
fn edit_and_ask(rounds: [usize; 10]) {
    let usual = Profile::default();
    let profiles = [
        usual,
        usual.with_moves(Moves::WALK | Moves::JUMP | Moves::DROP),
        Profile::new(Walker::default().with_size(1.4, 1.8).unwrap()),
        usual.with_costs(Costs::default().with_walk(1000).unwrap().with_diagonal(1000).unwrap()),
        usual.with_costs(Costs::default().with_walk(1).unwrap().with_up(100).unwrap()),
    ];
    // Leaps that are longer than a tile is wide.
    let fast = usual.with_movement(usual.movement().with_speed(14.0).unwrap());
    let leapers = [usual, fast].map(|profile| profile.with_moves(Moves::WALK | Moves::LEAP));
    let walkers = (0..).zip(profiles.into_iter().cycle().take(8).chain(leapers));
    for ((seed, profile), rounds) in walkers.zip(rounds).filter(|&(_, rounds)| rounds > 0) {
        let mut rng = Rng::with_seed(seed);
        let mut world = match seed {
            5 | 6 => levels::cluttered(&mut rng, HALF, [0; 3], 0.2),
            _ => levels::strewn(&mut rng, HALF),
        };
        // Every other area is smaller than the world, so that ways leave it.
        let mut fast = prepared(profile, &world, [HALF + 2, 13][seed as usize % 2]);
        let mut plain = Planner::new(profile);
        for budget in BUDGETS.into_iter().cycle().take(rounds) {
            assert_agree(&mut rng, &mut fast, &mut plain, &world);
            (0..6).for_each(|_| edit(&mut rng, &mut world));
            assert!(fast.maintain(&world, budget) || budget < u64::MAX);
        }
    }
}

#[test]
fn prepared_costs_are_plain_ones_under_edits_and_any_budget() {
    edit_and_ask([7, 7, 7, 7, 7, 7, 7, 7, 3, 0]);
}

#[test]
#[ignore = "takes half a minute"]
fn prepared_costs_are_plain_ones_under_edits_and_any_budget_at_length() {
    edit_and_ask([12; 10]);
}

/// The chunk of `world` at a position.
fn chunk_of(world: &World, position: Cell) -> Chunk {
    let mut cells = [0; 4096];
    for [x, y, z] in cells_between([0; 3], [15; 3]) {
        let cell = [16 * position[0] + x, 16 * position[1] + y, 16 * position[2] + z];
        cells[(x + 16 * z + 256 * y) as usize] = u16::from(!world.is_air(cell));
    }
    Chunk::from_palette(&[Block::AIR, Block::SOLID], &cells).unwrap()
}

#[test]
fn prepared_costs_are_plain_ones_as_a_world_gains_and_loses_chunks() {
    let mut rng = Rng::with_seed(1);
    let whole = levels::strewn(&mut rng, HALF);
    let mut world = World::new();
    world.fill([0, -1, 0], [0, 8, 0], Block::SOLID).unwrap();
    let mut fast = prepared(Profile::default(), &world, HALF);
    let mut plain = Planner::new(Profile::default());
    for round in 0..60 {
        let [x, z] = [(); 2].map(|()| rng.i32(-2..2));
        let source = if rng.u8(..4) == 0 { &World::new() } else { &whole };
        for position in [[x, -1, z], [x, 0, z]] {
            world.set_chunk(position, chunk_of(source, position)).unwrap();
        }
        fast.maintain(&world, [0, 1, 500, 3000, 9000][round % 5]);
        assert_agree(&mut rng, &mut fast, &mut plain, &world);
    }
}

/// A game's own storage, with the columns of chunks that are not loaded.
struct Streamed<'a>(&'a World, BTreeSet<[i32; 2]>);

impl BlockStorage for Streamed<'_> {
    fn block(&self, cell: Cell) -> Option<Block> {
        (!self.1.contains(&[cell[0] >> 4, cell[2] >> 4])).then(|| self.0.get(cell))
    }

    fn levels(&self) -> RangeInclusive<i32> {
        -1..=12
    }

    fn kinds(&self) -> &BlockKinds {
        self.0.kinds()
    }
}

#[test]
fn prepared_costs_are_plain_ones_as_own_storage_streams() {
    let mut rng = Rng::with_seed(2);
    let world = levels::strewn(&mut rng, HALF);
    let mut blocks = Streamed(&world, [[0, 0], [-1, 1]].into());
    let mut fast = prepared(Profile::default(), &blocks, 17);
    let mut plain = Planner::new(Profile::default());
    for budget in BUDGETS.into_iter().cycle().take(30) {
        let [x, z] = [(); 2].map(|()| rng.i32(-1..2));
        if !blocks.1.remove(&[x, z]) {
            blocks.1.insert([x, z]);
        }
        for planner in [&mut fast, &mut plain] {
            planner.changed([16 * x, -1, 16 * z], [16 * x + 15, 12, 16 * z + 15]);
        }
        fast.maintain(&blocks, budget);
        assert_agree(&mut rng, &mut fast, &mut plain, &blocks);
    }
}

#[test]
fn prepared_paths_do_not_depend_on_what_was_asked_before() {
    let mut rng = Rng::with_seed(3);
    let mut world = levels::strewn(&mut rng, HALF);
    let mut used = Planner::new(Profile::default());
    used.find_all(&world, &requests(&mut rng, &used, &world), &mut Vec::new());
    used.build_landmarks(&world, [-9, -1, -9], [9, 12, 9]).unwrap();
    let mut fresh = prepared(Profile::default(), &world, 9);
    for round in 0..60 {
        (0..8).for_each(|_| edit(&mut rng, &mut world));
        let budget = [0, 30, 900, 2500][round % 4];
        assert_eq!(used.maintain(&world, budget), fresh.maintain(&world, budget));
        used.find_all(&world, &requests(&mut rng, &used, &world), &mut Vec::new());
        let asked = requests(&mut rng, &used, &world);
        let [mut ours, mut theirs] = [Vec::new(), Vec::new()];
        used.find_all(&world, &asked, &mut ours);
        fresh.clone().find_all(&world, &asked, &mut theirs);
        assert_eq!(ours, theirs, "round {round}");
    }
}

#[test]
fn a_winding_way_through_a_tile_and_a_deep_pool_come_out_whole() {
    let mut world = World::new();
    world.fill([-8, -1, -8], [24, 2, 16], Block::SOLID).unwrap();
    world.fill([-8, 0, 1], [1, 2, 1], Block::AIR).unwrap();
    for x in [1, 3, 5, 7] {
        let turn = if x % 4 == 1 { 7 } else { 1 };
        world.fill([x, 0, 1], [x, 2, 7], Block::AIR).unwrap();
        world.set([x + 1, 0, turn], Block::AIR).unwrap();
        world.set([x + 1, 1, turn], Block::AIR).unwrap();
    }
    world.fill([8, 0, 1], [24, 2, 1], Block::AIR).unwrap();
    let water = levels::add(&mut world, '~');
    world.fill([10, -9, -8], [21, -1, 16], water).unwrap();
    let request = Request::new([-8, 0, 1], [24, 0, 1]);
    let [mut path, mut expected] = [Path::new(), Path::new()];
    let mut fast = Planner::new(Profile::default());
    fast.build_landmarks(&world, [-8, -9, -8], [24, 3, 16]).unwrap();
    assert_eq!(fast.find(&world, &request, &mut path), Status::Found);
    Planner::new(Profile::default()).find(&world, &request, &mut expected);
    assert_eq!((path.cost(), &path.cells()[..40]), (expected.cost(), &expected.cells()[..40]));
}

#[test]
fn streamed_in_ground_gets_landmarks_and_shortcuts_within_small_budgets() {
    let mut world = World::new();
    world.fill([-40, -1, -40], [-40, 3, -40], Block::SOLID).unwrap();
    let mut planner = prepared(Profile::default(), &world, 40);
    world.fill([-40, -1, -40], [40, -1, 40], Block::SOLID).unwrap();
    world.fill([3, 0, -40], [3, 3, 30], Block::SOLID).unwrap();
    let calls = (1..).find(|_| planner.maintain(&world, 500)).unwrap();
    assert!(calls > 100, "{calls}");
    let nodes = |planner: &mut Planner| {
        let mut search = PathSearch::new(Request::new([-30, 0, -30], [30, 0, -30]));
        assert_eq!(search.resume(planner, &world, &mut Path::new()), Status::Found);
        search.nodes()
    };
    let [fast, plain] = [nodes(&mut planner), nodes(&mut Planner::new(Profile::default()))];
    assert!(fast * 10 < plain, "{fast} against {plain}");
}
