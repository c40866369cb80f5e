//! Searches and flow fields that are spread over ticks, with edits between the slices.

use fastrand::Rng;
use tegotae::nav::{FlowField, Path, PathSearch, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, Walker, World};

use super::plain::{self, Cell, HALF, Rules};
use crate::levels;

fn floor(half: i32) -> World {
    let mut world = World::new();
    world.fill([-half, -4, -half], [half, -1, half], Block::SOLID).unwrap();
    world
}

fn toggle(world: &mut World, cell: Cell) {
    world.set(cell, if world.is_air(cell) { Block::SOLID } else { Block::AIR }).unwrap();
}

fn answers(field: &FlowField, planner: &Planner) -> Vec<(Cell, u32, Option<Cell>)> {
    field.cells(planner).map(|(cell, cost)| (cell, cost, field.next(planner, cell))).collect()
}

/// Changes what a planner has cached and which ids its spots have, and leaves the blocks as they were.
fn stir(rng: &mut Rng, world: &mut World, planner: &mut Planner) {
    let cells = [(); 3].map(|()| [rng.i32(-HALF..HALF), 0, rng.i32(-HALF..HALF)]);
    for cell in cells.into_iter().chain(cells) {
        toggle(world, cell);
        planner.find(
            world,
            &Request::new([cell[2], 0, cell[0]], cells[0]).with_partial(true),
            &mut Path::new(),
        );
    }
}

#[test]
fn a_sliced_field_is_the_whole_one_and_the_last_serves_until_then() {
    for seed in 0..6 {
        let mut rng = Rng::with_seed(seed);
        let world = levels::cluttered(&mut rng, HALF, [0; 3], 0.3);
        let mut planner = Planner::new(Profile::default());
        let [mut sliced, mut whole] = [FlowField::new(), FlowField::new()];
        let mut cells = Vec::new();
        planner.standing_cells(&world, [-HALF, 0, -HALF], [HALF, 3, HALF], &mut cells).unwrap();
        for (range, budget) in [(0, 1), (70, 1), (u32::MAX, 37), (30, 5), (200, u64::MAX)] {
            let goals = [(); 2].map(|()| cells[rng.usize(..cells.len())]);
            // One that is called off leaves nothing behind.
            sliced.begin(&mut planner, &world, [cells[cells.len() / 2]], u32::MAX);
            if sliced.resume(&mut planner, &world, 1) {
                whole = sliced.clone();
            }
            sliced.begin(&mut planner, &world, goals, range);
            let mut slices = 1;
            while !sliced.resume(&mut planner, &world, budget) {
                assert_eq!(answers(&sliced, &planner), answers(&whole, &planner));
                slices += 1;
            }
            whole.build(&mut planner, &world, goals, range);
            assert_eq!(answers(&sliced, &planner), answers(&whole, &planner));
            assert!(slices >= whole.cells(&planner).count() as u64 / budget);
            assert!(sliced.resume(&mut planner, &world, 0) && !sliced.is_stale(&mut planner, &world));
        }
    }
}

#[test]
fn a_sliced_field_ends_among_edits_and_is_right_unless_it_is_stale() {
    let rules = Rules::of(Walker::default());
    let mut counts = [0; 2];
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut world = levels::strewn(&mut rng, HALF);
        let goal = rules.map(&world).pick(&mut rng);
        let range = [25, u32::MAX][seed as usize % 2];
        let mut planners = [(); 2].map(|()| Planner::new(rules.profile()));
        let mut fields = [FlowField::new(), FlowField::new()];
        // The second planner has other ids, and must give the same answers on the same tick.
        stir(&mut rng, &mut world, &mut planners[1]);
        (0..2).for_each(|i| fields[i].begin(&mut planners[i], &world, [goal], range));
        let has_ended = |_: &u32| {
            plain::edit(&mut rng, &mut world);
            if range == u32::MAX {
                stir(&mut rng, &mut world, &mut planners[1]);
            }
            let ended = [0, 1].map(|i| fields[i].resume(&mut planners[i], &world, 8));
            assert_eq!(ended[0], ended[1]);
            ended[0]
        };
        assert!((0..200).find(has_ended).is_some());
        assert_eq!(answers(&fields[0], &planners[0]), answers(&fields[1], &planners[1]), "{seed}");
        let is_stale = fields[0].is_stale(&mut planners[0], &world);
        fields[1].build(&mut planners[1], &world, [goal], range);
        assert!(is_stale || answers(&fields[0], &planners[0]) == answers(&fields[1], &planners[1]));
        counts[usize::from(is_stale)] += 1;
    }
    assert!(counts[0] > 2 && counts[1] > 2, "{counts:?}");
}

#[test]
fn all_of_a_fall_bears_on_a_field_and_on_a_search() {
    let body = levels::body_at(0.5, 60.0);
    let mut world = World::new();
    world.fill([-9, 70, -9], [-9, 70, -9], Block::SOLID).unwrap();
    world.fill([9, -1, 0], [9, -1, 0], Block::SOLID).unwrap();
    let mut planner = Planner::new(Profile::default());
    let mut field = FlowField::new();
    let mut search = PathSearch::new(Request::new(&body, [9, 0, 0]).with_budget(4));
    field.build(&mut planner, &world, [&body], 100);
    assert_eq!(search.resume(&mut planner, &world, &mut Path::new()), Status::BadStart);

    world.fill([0, -1, 0], [8, -1, 0], Block::SOLID).unwrap();
    assert!(field.is_stale(&mut planner, &world));
    assert_eq!(search.resume(&mut planner, &world, &mut Path::new()), Status::OutOfBudget);

    field.build(&mut planner, &world, [&body], 100);
    world.set([0, 30, 0], Block::SOLID).unwrap();
    assert!(field.is_stale(&mut planner, &world));
    assert_eq!(search.resume(&mut planner, &world, &mut Path::new()), Status::Unreachable);
}

/// The nodes that a search around a wall has expanded after each slice, with an edit before each.
fn progress(mut planner: Planner, mut world: World, edited: Cell) -> Vec<u64> {
    let mut search = PathSearch::new(Request::new([-6, 0, 0], [6, 0, 0]).with_budget(3));
    let mut counts = Vec::new();
    let mut path = Path::new();
    while search.resume(&mut planner, &world, &mut path) == Status::OutOfBudget {
        counts.push(search.nodes());
        assert!(counts.len() < 600, "it never ends");
        toggle(&mut world, edited);
        planner.maintain(&world, 50);
    }
    assert_eq!(path.status(), Status::Found);
    counts
}

#[test]
fn a_block_that_keeps_changing_restarts_no_search_that_it_does_not_affect() {
    let mut world = floor(30);
    world.fill([0, 0, -9], [0, 3, 9], Block::SOLID).unwrap();
    let plain = Planner::new(Profile::default());
    let mut prepared = plain.clone();
    prepared.build_landmarks(&world, [-30, 0, -30], [30, 6, 30]).unwrap();
    let never_restarts = |counts: Vec<u64>| counts.len() > 1 && counts.is_sorted_by(|a, b| a < b);
    // One is buried under the start, and one is far from the way.
    let [buried, far] = [[-6, -3, 0], [27, 0, 27]];
    assert!(never_restarts(progress(plain.clone(), world.clone(), buried)));
    assert!(never_restarts(progress(plain, world.clone(), far)));
    assert!(never_restarts(progress(prepared.clone(), world.clone(), buried)));
    // This one changes the landmarks, so the search goes on without them.
    progress(prepared, world, far);
}

#[test]
fn a_search_among_edits_does_the_same_whatever_the_planner_has_cached() {
    let rules = Rules::of(Walker::default());
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut world = levels::strewn(&mut rng, HALF);
        let map = rules.map(&world);
        let request = Request::new(map.pick(&mut rng), map.pick(&mut rng)).with_partial(true);
        let mut planners = [(); 2].map(|()| Planner::new(rules.profile()));
        let mut searches = [(); 2].map(|()| PathSearch::new(request.clone().with_budget(9)));
        let mut paths = [Path::new(), Path::new()];
        for tick in 0..30 {
            plain::edit(&mut rng, &mut world);
            stir(&mut rng, &mut world, &mut planners[1]);
            if tick % 7 == 6 {
                planners[1].clear();
            }
            let status = [0, 1].map(|i| searches[i].resume(&mut planners[i], &world, &mut paths[i]));
            assert_eq!((searches[0].nodes(), &paths[0]), (searches[1].nodes(), &paths[1]), "{seed}, {tick}");
            if status[0] != Status::OutOfBudget {
                Planner::new(rules.profile()).find(&world, &request, &mut paths[1]);
                assert_eq!(paths[0], paths[1], "{seed}, {tick}");
            }
        }
    }
}
