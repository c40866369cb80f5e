//! Warming and forgetting, and what a planner reads.

use std::cell::Cell;
use std::ops::RangeInclusive;

use fastrand::Rng;
use tegotae::nav::{FlowField, Moves, Path, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, BlockKind, BlockStorage, World, cells_between};

use crate::levels;

/// A floor without end, which counts its reads of single cells and of columns.
#[derive(Default)]
struct Plain {
    cells: Cell<usize>,
    columns: Cell<usize>,
}

impl BlockStorage for Plain {
    fn block(&self, _: [i32; 3]) -> Option<Block> {
        self.cells.set(self.cells.get() + 1);
        Some(Block::SOLID)
    }

    fn levels(&self) -> RangeInclusive<i32> {
        -1..=-1
    }

    fn read_column(&self, bottom: [i32; 3], blocks: &mut [Option<Block>]) {
        assert_eq!((bottom[1], blocks.len()), (-1, 1));
        self.columns.set(self.columns.get() + 1);
        blocks.fill(Some(Block::SOLID));
    }
}

fn path(planner: &mut Planner, blocks: &impl BlockStorage, start: [i32; 3], goal: [i32; 3]) -> Path {
    let mut path = Path::new();
    planner.find(blocks, &Request::new(start, goal), &mut path);
    path
}

#[test]
fn a_planner_reads_columns_through_any_pointer() {
    let plain = Box::new(Plain::default());
    assert_eq!(path(&mut Planner::new(Profile::default()), &&plain, [0; 3], [9, 0, 0]).cost(), 90);
    assert!(plain.cells.get() == 0 && plain.columns.get() > 0);
}

#[test]
fn warming_goes_on_where_it_left_off_and_leaves_nothing_to_find() {
    let plain = Plain::default();
    let mut planner = Planner::new(Profile::default());
    assert!(!planner.warm(&plain, [0; 3], [99, 0, 99], 0).unwrap());
    // A budget below the number of tiles would never get through if each call began at the first.
    let calls = (1..10_000).find(|_| planner.warm(&plain, [0; 3], [99, 0, 99], 100).unwrap());
    assert!(calls.is_some_and(|calls| calls > 100), "{calls:?}");
    let before = plain.columns.get();
    assert!(planner.warm(&plain, [0; 3], [99, 0, 99], 0).unwrap());
    assert_eq!(path(&mut planner, &plain, [0; 3], [99, 0, 50]).status(), Status::Found);
    // Only its two ends are looked at.
    assert!(plain.columns.get() - before < 10);

    planner.forget([40, 0, 40], [50, 0, 50]);
    assert!(!planner.warm(&plain, [0; 3], [99, 0, 99], 100).unwrap());
    assert!(planner.warm(&plain, [0; 3], [99, 0, 99], 100_000).unwrap());
}

#[test]
fn a_planner_warmed_on_another_thread_keeps_its_graph_and_takes_in_edits() {
    let (corner, opposite) = ([-30, 0, -30], [30, 8, 30]);
    let mut world = levels::strewn(&mut Rng::with_seed(1), 30);
    let copy = world.clone();
    let warming = std::thread::spawn(move || {
        let mut planner = Planner::new(Profile::default());
        assert!(planner.warm(&copy, corner, opposite, u64::MAX).unwrap());
        planner
    });
    world.fill([0, 0, -1], [0, 5, 1], Block::SOLID).unwrap();
    world.fill([-1, 0, 0], [1, 5, 0], Block::AIR).unwrap();
    let mut planner = warming.join().unwrap();

    // That is a fiftieth of what the whole area takes.
    let mut fresh = Planner::new(Profile::default());
    assert!(!fresh.warm(&world, corner, opposite, 50 * 1000).unwrap());
    assert!((0..15).any(|_| planner.warm(&world, corner, opposite, 1000).unwrap()));
    let mut cells = Vec::new();
    fresh.standing_cells(&world, [-3, 0, -3], [3, 8, 3], &mut cells).unwrap();
    for &goal in &cells {
        assert_eq!(path(&mut planner, &world, cells[0], goal), path(&mut fresh, &world, cells[0], goal));
    }
}

#[test]
fn memory_stays_level_on_an_endless_walk() {
    let plain = Plain::default();
    let mut planner = Planner::new(Profile::default());
    let mut walk = |stretches: std::ops::Range<i32>| {
        for x in stretches.map(|stretch| 32 * stretch) {
            assert!(planner.warm(&plain, [x, 0, -16], [x + 31, 0, 15], u64::MAX).unwrap());
            assert_eq!(path(&mut planner, &plain, [x, 0, 0], [x + 31, 0, 0]).cost(), 310);
            planner.forget([x - 96, -16, -32], [x - 33, 16, 32]);
        }
    };
    let first = allocation_counter::measure(|| walk(0..20)).bytes_current;
    let later = allocation_counter::measure(|| walk(20..200)).bytes_current;
    assert!(later < first / 20, "{later} bytes after {first}");
}

#[test]
fn forgetting_changes_no_cost_with_landmarks_or_without() {
    let mut rng = Rng::with_seed(2);
    let world = levels::strewn(&mut rng, 30);
    let mut fresh = Planner::new(Profile::default());
    let mut planner = fresh.clone();
    let mut cells = Vec::new();
    fresh.standing_cells(&world, [-30, 0, -30], [30, 0, 30], &mut cells).unwrap();
    for round in 0..40 {
        if round % 8 == 0 {
            planner.build_landmarks(&world, [-30, 0, -30], [-10, 8, -10]).unwrap();
        }
        let [corner, start, goal] = [(); 3].map(|()| cells[rng.usize(..cells.len())]);
        planner.forget(corner, corner.map(|c| c + 9));
        assert_eq!(
            path(&mut planner, &world, start, goal).cost(),
            path(&mut fresh, &world, start, goal).cost()
        );
    }
    planner.forget([i32::MIN; 3], [i32::MAX; 3]);
    assert_eq!(
        path(&mut planner, &world, cells[0], cells[99]),
        path(&mut fresh, &world, cells[0], cells[99])
    );
}

#[test]
fn after_a_blast_a_stale_field_can_be_read_and_new_fields_and_regions_are_right() {
    let mut world = levels::strewn(&mut Rng::with_seed(3), 20);
    world.fill([-18, 0, -18], [-18, 5, -18], Block::AIR).unwrap();
    let area = [[-20, -1, -20], [20, 8, 20]];
    let mut planner = Planner::new(Profile::default());
    let mut field = FlowField::new();
    field.build(&mut planner, &world, [[-18, 0, -18]], u32::MAX);
    cells_between([-8, -1, -8], [8, 5, 8]).for_each(|cell| world.set(cell, Block::AIR).unwrap());
    assert!(field.is_stale(&mut planner, &world));
    // New nodes take over the ids of those that are gone.
    path(&mut planner, &world, [-18, 0, -18], [18, 0, 18]);
    for cell in cells_between(area[0], area[1]) {
        let way =
            std::iter::successors(Some(cell), |&at| field.next(&planner, at).filter(|&next| next != at));
        assert!(way.take(10_000).count() < 10_000);
    }

    let answers = |planner: &mut Planner| {
        let mut field = FlowField::new();
        field.build(planner, &world, [[-18, 0, -18]], u32::MAX);
        let regions = planner.regions(&world, area[0], area[1]).unwrap();
        let answer = |cell| (field.cost(planner, cell), field.next(planner, cell), regions.region_of(cell));
        cells_between(area[0], area[1]).map(answer).collect::<Vec<_>>()
    };
    assert!(answers(&mut planner) == answers(&mut Planner::new(Profile::default())));
}

#[test]
fn a_shaped_block_under_a_cube_forbids_no_swimming_diagonal() {
    for buried in [BlockKind::layer(0.5), BlockKind::layer(1.5)] {
        let mut world = World::new();
        let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
        let buried = world.add_kind(buried.unwrap()).unwrap();
        levels::add(&mut world, 'f');
        world.fill([0, -1, 0], [1, 3, 1], water).unwrap();
        world.set([1, -1, 0], Block::SOLID).unwrap();
        world.set([1, -2, 0], buried).unwrap();
        let mut planner = Planner::new(Profile::default());
        let path = path(&mut planner, &world, [0; 3], [1, 0, 1]);
        assert_eq!(planner.moves_along(&world, &path).collect::<Vec<_>>(), [Moves::DIAGONAL | Moves::SWIM]);
    }
}
