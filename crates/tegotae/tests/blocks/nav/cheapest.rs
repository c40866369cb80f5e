//! On full cubes, costs are those of a plain search.

use std::ops::RangeInclusive;

use fastrand::Rng;
use tegotae::nav::{Costs, FlowField, Path, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, BlockKinds, BlockStorage, Walker, World};

use super::plain::{self, HALF, Map, Rules};
use crate::levels;
use crate::own_storage::Streamed;

#[track_caller]
fn assert_cheapest(rng: &mut Rng, planner: &mut Planner, blocks: &impl BlockStorage, map: &Map) {
    let mut path = Path::new();
    for _ in 0..2 {
        let start = map.pick(rng);
        let costs = map.costs_from(&[start]);
        for goal in (0..12).map(|_| map.pick(rng)) {
            let status = planner.find(blocks, &Request::new(start, goal), &mut path);
            let expected = costs.get(&goal).map_or((Status::Unreachable, 0), |&cost| (Status::Found, cost));
            assert_eq!((status, path.cost()), expected, "{start:?} {goal:?} {:?} {planner:?}", path.cells());
            assert_eq!(map.cost_of(path.cells()), Some(path.cost()), "{:?} {planner:?}", path.cells());
        }
    }
}

#[test]
fn costs_equal_dijkstras_for_many_walkers_and_after_edits() {
    let plain = Walker::default();
    let walkers = [
        Ok(plain),
        Ok(Walker::GRID),
        plain.with_size(1.4, 1.8),
        plain.with_size(0.6, 2.7),
        plain.with_size(0.4, 0.7),
        plain.with_size(0.4, 0.7).and_then(|walker| walker.with_jump(2)),
        plain.with_jump(3),
        plain.with_jump(0),
        plain.with_jump(2).and_then(|walker| walker.with_drop(5)),
        plain.with_drop(0),
    ];
    let mut rng = Rng::with_seed(1);
    for walker in walkers.map(Result::unwrap) {
        for costs in [[10, 14, 5, 2], [7, 30, 0, 40], [20, 3, 100, 0], [1000, 1000, 100, 100]] {
            let (rules, mut world) = (Rules { walker, costs }, levels::strewn(&mut rng, HALF));
            let mut planner = Planner::new(rules.profile());
            for _ in 0..3 {
                assert_cheapest(&mut rng, &mut planner, &world, &rules.map(&world));
                (0..8).for_each(|_| _ = plain::edit(&mut rng, &mut world));
            }
        }
    }
}

#[test]
fn landmarks_change_no_cost_whether_whole_half_mended_or_renewed() {
    let (rules, mut rng) = (Rules::of(Walker::default()), Rng::with_seed(2));
    for half in [HALF, 5, 2, 0] {
        let (mut world, mut planner) = (levels::strewn(&mut rng, HALF), Planner::new(rules.profile()));
        planner.build_landmarks(&world, [-half, 0, -half], [half, half, half]).unwrap();
        for round in 0..40 {
            assert_cheapest(&mut rng, &mut planner, &world, &rules.map(&world));
            (0..3).for_each(|_| _ = plain::edit(&mut rng, &mut world));
            let done = planner.maintain(&world, [0, 30, 600, u64::MAX][round % 4]);
            assert!(done || round % 4 < 3);
        }
    }
}

#[test]
fn a_games_own_storage_is_followed_through_changed() {
    let (rules, mut rng) = (Rules::of(Walker::default()), Rng::with_seed(3));
    let (mut world, mut planner) = (levels::strewn(&mut rng, HALF), Planner::new(rules.profile()));
    let mut loaded = 0;
    for _ in 0..30 {
        let mut known = world.clone();
        known.fill([loaded, -1, -HALF], [HALF + 1, 9, HALF], Block::AIR).unwrap();
        // What is not loaded is a wall with no top.
        known.fill([loaded, -1, -HALF - 4], [loaded, 20, HALF + 4], Block::SOLID).unwrap();
        assert_cheapest(&mut rng, &mut planner, &Streamed(&world, loaded), &rules.map(&known));
        let ([low, high], before) = (plain::edit(&mut rng, &mut world), loaded);
        planner.changed(high, low);
        loaded = rng.i32(-2..=HALF);
        planner.changed([before, -1, -HALF], [loaded, 40, HALF]);
    }
}

#[test]
fn a_patched_planner_gives_the_very_paths_and_fields_of_a_fresh_one() {
    for (seed, [width, height]) in (0..6).zip([[0.6, 1.8], [0.4, 0.7], [1.4, 2.7]].into_iter().cycle()) {
        let mut rng = Rng::with_seed(seed);
        let profile = Profile::new(Walker::default().with_size(width, height).unwrap());
        let (mut world, mut patched) = (levels::cluttered(&mut rng, 5, [0; 3], 0.6), Planner::new(profile));
        let (mut other, kinds, mut cells) = (world.clone(), world.kinds().iter().count() as u16, Vec::new());
        for round in 0..12 {
            if round % 4 == 3 {
                std::mem::swap(&mut world, &mut other);
            }
            for _ in 0..3 {
                let cell = [rng.i32(-5..=5), rng.i32(-1..4), rng.i32(-5..=5)];
                world
                    .set(cell, if rng.bool() { Block::AIR } else { Block::from_id(rng.u16(..kinds)) })
                    .unwrap();
            }
            patched.standing_cells(&world, [-5, 0, -5], [5, 8, 5], &mut cells).unwrap();
            let ends = [(); 8].map(|()| cells[rng.usize(..cells.len())]);
            let answers = |planner: &mut Planner| {
                let (mut paths, mut field) = (vec![Path::new(); 7], FlowField::new());
                for (pair, path) in ends.windows(2).zip(&mut paths) {
                    planner.find(&world, &Request::new(pair[0], pair[1]).with_partial(true), path);
                }
                field.build(planner, &world, [ends[0], ends[1]], 80);
                let flow = field.cells(planner).map(|(cell, cost)| (cell, cost, field.next(planner, cell)));
                (paths, flow.collect::<Vec<_>>())
            };
            assert!(answers(&mut patched) == answers(&mut Planner::new(profile)), "{seed}, round {round}");
        }
    }
}

#[test]
fn a_world_without_end_is_read_only_near_the_path() {
    struct Plain(BlockKinds);
    impl BlockStorage for Plain {
        fn block(&self, [x, y, z]: [i32; 3]) -> Option<Block> {
            assert!((x - 20_000_050).abs() < 70 && z.abs() < 20, "read {x} {z}");
            Some(if y < 0 { Block::SOLID } else { Block::AIR })
        }

        fn levels(&self) -> RangeInclusive<i32> {
            -64..=319
        }

        fn kinds(&self) -> &BlockKinds {
            &self.0
        }
    }
    let (request, mut path) = (Request::new([20_000_000, 0, 0], [20_000_100, 0, 0]), Path::new());
    Planner::new(Profile::default()).find(&Plain(BlockKinds::new()), &request, &mut path);
    assert_eq!(path.cost(), 1000);
}

#[test]
#[ignore = "needs the Moving AI maps in TEGOTAE_DATA"]
fn published_lengths_of_the_moving_ai_maps_are_reproduced() {
    reproduce_moving_ai(16);
}

#[test]
#[ignore = "needs the Moving AI maps in TEGOTAE_DATA, and takes minutes"]
fn published_lengths_of_the_moving_ai_maps_are_reproduced_at_length() {
    reproduce_moving_ai(1);
}

/// The queries are in order of length, so every so many of them are a fair sample.
fn reproduce_moving_ai(every: usize) {
    let folder = std::path::Path::new(&std::env::var("TEGOTAE_DATA").unwrap()).join("worlds/movingai");
    let read = |name: String| std::fs::read_to_string(folder.join(name)).unwrap();
    let costs = Costs::default().with_walk(70).unwrap().with_diagonal(99).unwrap();
    for name in ["32room_000", "maze512-8-0"] {
        let (mut world, mut path) = (World::new(), Path::new());
        for (z, row) in (0..).zip(read(format!("{name}.map")).lines().skip(4)) {
            for (x, letter) in (0..).zip(row.chars()) {
                world
                    .fill([x, -1, z], [x, if ".GS".contains(letter) { -1 } else { 2 }, z], Block::SOLID)
                    .unwrap();
            }
        }
        let mut planner = Planner::new(Profile::default().with_costs(costs));
        planner.build_landmarks(&world, [0; 3], [511, 0, 511]).unwrap();
        for line in read(format!("{name}.map.scen")).lines().skip(1).step_by(every) {
            let row: Vec<f64> = line.split('\t').skip(4).map(|field| field.parse().unwrap()).collect();
            let [start, goal] = [0, 2].map(|i| [row[i] as i32, 0, row[i + 1] as i32]);
            planner.find(&world, &Request::new(start, goal), &mut path);
            assert!((f64::from(path.cost()) / 70.0 / row[4] - 1.0).abs() < 1e-4, "{line}: {}", path.cost());
        }
    }
}
