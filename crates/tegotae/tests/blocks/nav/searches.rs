//! Goals, budgets, batches and flow fields.

use fastrand::Rng;
use tegotae::nav::{FlowField, Goal, Path, PathSearch, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, LIMIT, Walker, World};

use super::plain::{self, Cell, HALF, Map, Rules};
use crate::levels::{self, heights};

fn setting(seed: u64) -> (Rng, World, Planner, Map) {
    let (mut rng, rules) = (Rng::with_seed(seed), Rules::of(Walker::default()));
    let world = levels::strewn(&mut rng, HALF);
    let (mut planner, map) = (Planner::new(rules.profile()), rules.map(&world));
    if seed % 2 == 1 {
        planner.build_landmarks(&world, [-6, 0, -6], [6, 8, 6]).unwrap();
    }
    (rng, world, planner, map)
}

fn squared(a: Cell, b: Cell) -> u32 {
    (0..3).map(|i| a[i].abs_diff(b[i]).pow(2)).sum()
}

#[test]
fn every_kind_of_goal_ends_in_its_cheapest_cell() {
    for seed in 0..6 {
        let ((mut rng, world, mut planner, map), mut path) = (setting(seed), Path::new());
        for _ in 0..20 {
            let ([start, cell, other], size) = ([(); 3].map(|()| map.pick(&mut rng)), rng.u32(..12));
            let (costs, flat) = (map.costs_from(&[start]), |[x, _, z]: Cell| [x, 0, z]);
            let goals: [(Goal, &dyn Fn(Cell) -> bool); 4] = [
                (Goal::Any([cell, other, [0, 50, 0]].into()), &|at| at == cell || at == other),
                (Goal::Near { cell, radius: size / 2 }, &|at| squared(at, cell) <= (size / 2).pow(2)),
                (Goal::Column([cell[0], cell[2]]), &|at| flat(at) == flat(cell)),
                (Goal::Away { cell, distance: 2 * size }, &|at| {
                    squared(flat(at), flat(cell)) >= 4 * size * size
                }),
            ];
            for (goal, passes) in goals {
                let found =
                    planner.find(&world, &Request::new(start, goal.clone()), &mut path) == Status::Found;
                let least = costs.iter().filter(|entry| passes(*entry.0)).map(|entry| *entry.1).min();
                assert_eq!(found.then_some(path.cost()), least, "{goal:?}");
                assert!(path.cells().last().is_none_or(|&end| passes(end)));
            }
            planner.find(&world, &Request::new(start, cell).with_partial(true), &mut path);
            let nearest = costs.iter().map(|(&at, &cost)| (squared(at, cell), cost)).min();
            assert_eq!(path.cells().last().map(|&end| (squared(end, cell), path.cost())), nearest);
        }
    }
}

#[test]
fn unreachable_and_out_of_budget_are_told_apart_and_give_partial_paths() {
    let mut world = heights(&["00000", "03330", "03030", "03330", "00000"]);
    let (mut planner, mut path) = (Planner::new(Profile::default()), Path::new());
    let request = Request::new([0, 0, 1], [2, 0, 2]);
    assert_eq!((planner.find(&world, &request, &mut path), path.cells().len()), (Status::Unreachable, 0));
    let request = request.with_partial(true);
    assert_eq!(planner.find(&world, &request, &mut path), Status::Unreachable);
    assert_eq!((path.cells(), path.cost()), (&[[0, 0, 1], [0, 0, 2]][..], 10));

    world.fill([-200, -1, -200], [200, -1, 200], Block::SOLID).unwrap();
    let mut search = PathSearch::new(request.with_budget(100));
    assert_eq!(search.resume(&mut planner, &world, &mut path), Status::OutOfBudget);
    assert_eq!((search.nodes(), path.cost()), (100, 10));
    assert_eq!(planner.find(&world, &Request::new([1, 0, 1], [0; 3]), &mut path), Status::BadStart);
    assert_eq!(planner.find(&world, &Request::new([0; 3], [1, 0, 1]), &mut path), Status::BadGoal);
}

#[test]
fn a_resumed_search_gives_the_path_of_one_go_even_after_edits() {
    for seed in 0..6 {
        let (mut rng, mut world, mut planner, map) = setting(seed);
        let [mut whole, mut resumed] = [Path::new(), Path::new()];
        for round in 0..40 {
            let request = Request::new(map.pick(&mut rng), map.pick(&mut rng)).with_partial(rng.bool());
            let mut search = PathSearch::new(request.clone().with_budget(rng.u64(1..9)));
            search.resume(&mut planner, &world, &mut resumed);
            if round % 2 == 1 {
                plain::edit(&mut rng, &mut world);
            }
            planner.maintain(&world, 200);
            (0..2000).find(|_| search.resume(&mut planner, &world, &mut resumed) != Status::OutOfBudget);
            planner.find(&world, &request, &mut whole);
            assert_eq!(resumed, whole, "{seed}: {request:?}");
        }
    }
}

#[test]
fn a_search_from_mid_air_notices_new_ground_under_the_body() {
    let (mut world, mut planner) = (heights(&["0000000000"]), Planner::new(Profile::default()));
    let mut search = PathSearch::new(Request::new(&levels::body_at(0.5, 40.0), [9, 0, 0]).with_budget(6));
    assert_eq!(search.resume(&mut planner, &world, &mut Path::new()), Status::OutOfBudget);
    world.set([0, 30, 0], Block::SOLID).unwrap();
    assert_eq!(search.resume(&mut planner, &world, &mut Path::new()), Status::Unreachable);
}

#[test]
#[cfg(feature = "rayon")]
fn a_batch_gives_the_paths_of_single_searches_on_any_number_of_threads() {
    for (seed, threads) in (0..6).zip([1, 2, 5].into_iter().cycle()) {
        let (mut rng, world, mut planner, map) = setting(seed);
        let request = |i| {
            let request = Request::new(map.pick(&mut rng), map.pick(&mut rng)).with_partial(i % 2 == 0);
            if i % 3 == 0 { request.with_budget(20) } else { request }
        };
        let requests: Vec<_> = (0..200).map(request).chain([Request::new([99; 3], [0; 3])]).collect();
        let (mut single, mut paths, mut path) = (planner.clone(), Vec::new(), Path::new());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        planner = planner.with_threads(true);
        pool.install(|| planner.find_all(&world, &requests, &mut paths));
        assert_eq!(paths.len(), requests.len());
        for (request, batched) in requests.iter().zip(&paths) {
            single.find(&world, request, &mut path);
            assert_eq!(*batched, path);
        }
    }
}

#[test]
fn flow_fields_hold_dijkstras_costs_within_their_range() {
    for seed in 0..12 {
        let ((mut rng, mut world, mut planner, map), mut field) = (setting(seed), FlowField::new());
        let goals: Vec<_> = (0..=seed % 4).map(|_| map.pick(&mut rng)).collect();
        let range = [0, 60, u32::MAX][seed as usize % 3];
        let within =
            |map: &Map| map.costs_from(&goals).into_iter().filter(|entry| entry.1 <= range).collect();
        field.build_outward(&mut planner, &world, goals.iter().copied(), range);
        assert_eq!(field.cells(&planner).collect::<std::collections::BTreeMap<_, _>>(), within(&map));
        field.build(&mut planner, &world, goals.iter().copied(), range);
        let expected = within(&map.reversed());
        for &cell in map.0.keys() {
            assert_eq!(field.cost(&planner, cell), expected.get(&cell).copied());
            if let Some(next) = field.next(&planner, cell).filter(|_| !goals.contains(&cell)) {
                assert_eq!(map.cost_of(&[cell, next]), Some(expected[&cell] - expected[&next]));
            }
        }
        world.set([500, 0, 0], Block::SOLID).unwrap();
        assert!(!field.is_stale(&mut planner, &world));
        world.set(goals[0], Block::SOLID).unwrap();
        assert!(field.is_stale(&mut planner, &world));
    }
}

#[test]
fn a_path_holds_just_as_long_as_all_its_moves_can_be_made() {
    let ((mut rng, mut world, mut planner, map), mut path) = (setting(20), Path::new());
    let mut counts = [0; 2];
    for _ in 0..100 {
        let request = Request::new(map.pick(&mut rng), map.pick(&mut rng));
        planner.find(&world, &request, &mut path);
        (0..4).for_each(|_| _ = plain::edit(&mut rng, &mut world));
        if path.cells().len() > 1 {
            let holds = Rules::of(Walker::default()).map(&world).cost_of(path.cells()).is_some();
            assert_eq!(planner.still_holds(&world, &mut path), holds, "{:?}", path.cells());
            counts[usize::from(holds)] += 1;
        }
    }
    assert!(counts[0] > 2 && counts[1] > 2, "{counts:?}");
}

#[test]
fn warm_searches_and_fields_allocate_nothing() {
    for seed in 0..2 {
        let (mut rng, world, mut planner, map) = setting(seed);
        let (mut path, mut field) = (Path::new(), FlowField::new());
        let ends = [(); 20].map(|()| map.pick(&mut rng));
        let mut ask = || {
            for pair in ends.windows(2) {
                planner.find(&world, &Request::new(pair[0], pair[1]).with_partial(true), &mut path);
                field.build(&mut planner, &world, [pair[0]], 100);
            }
        };
        (0..2).for_each(|_| ask());
        assert_eq!(allocation_counter::measure(ask).count_total, 0);
    }
}

#[test]
fn extreme_coordinates_and_empty_input_get_plain_answers() {
    let (mut world, mut path, mut field) = (heights(&["000"]), Path::new(), FlowField::new());
    let mut planner = Planner::new(Profile::default());
    let ends = [i32::MIN, -LIMIT - 1, -LIMIT, LIMIT, i32::MAX];
    for cell in ends.into_iter().flat_map(|c| [[c; 3], [c, 0, 0], [0, c, 0]]) {
        assert_eq!(planner.find(&world, &Request::new(cell, [0; 3]), &mut path), Status::BadStart);
        let goals = [
            (Goal::Cell(cell), Status::BadGoal),
            (Goal::Any([].into()), Status::BadGoal),
            (Goal::Any([cell, [2, 0, 0]].into()), Status::Found),
            (Goal::Near { cell, radius: 1 }, Status::Unreachable),
            (Goal::Near { cell, radius: u32::MAX }, Status::Found),
            (Goal::Column([cell[0], cell[1]]), Status::Unreachable),
            (Goal::Away { cell, distance: u32::MAX }, Status::Unreachable),
        ];
        for (goal, status) in goals {
            let request = Request::new([0; 3], goal).with_partial(true);
            assert_eq!(planner.find(&world, &request, &mut path), status, "{request:?}");
        }
        field.build(&mut planner, &world, [cell], u32::MAX);
        assert_eq!((field.cost(&planner, cell), planner.standing_point(&world, cell)), (None, None));
        planner.changed(cell, [0; 3]);
        planner.build_landmarks(&world, cell, cell).unwrap();
    }
    assert!(planner.build_landmarks(&world, [i32::MIN; 3], [i32::MAX; 3]).is_err());
    assert_eq!(planner.find(&World::new(), &Request::new([0; 3], [0; 3]), &mut path), Status::BadStart);
    for x in [-30_000_000, 29_999_990] {
        world.fill([x, -1, x], [x + 9, -1, x], Block::SOLID).unwrap();
        planner.find(&world, &Request::new([x, 0, x], [x + 9, 0, x]), &mut path);
        super::walk(&mut world, &mut planner, &path, 20).unwrap();
    }
}
