//! The paths of fliers and fish.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::ops::RangeInclusive;

use fastrand::Rng;
use tegotae::body::Movement;
use tegotae::nav::{
    Costs, FlowField, Follower, Goal, Link, Moves, Path, PathSearch, Planner, Profile, Request, Status,
};
use tegotae::voxel::{Block, BlockKind, BlockStorage, VoxelError, Walker, World, cells_between};

use super::at_random::one_of;
use crate::levels::{TICK, add, cluttered, side_view};

pub(super) fn bat() -> Profile {
    Profile::new(Walker::default().with_size(0.5, 0.5).unwrap()).with_moves(Moves::FLY)
}

pub(super) fn as_fish(profile: Profile) -> Profile {
    let movement = profile.movement().with_flying(false).with_free_swimming(true);
    profile.with_moves(Moves::SWIM).with_movement(movement)
}

fn find(profile: Profile, world: &impl BlockStorage, request: &Request) -> Path {
    let mut path = Path::new();
    Planner::new(profile).find(world, request, &mut path);
    path
}

/// The manual's table of moves in flight, for a world whose blocks are full or empty.
fn plain_move(world: &World, profile: &Profile, from: [i32; 3], to: [i32; 3]) -> Option<u32> {
    let (walker, costs, moves) = (profile.walker(), profile.costs(), profile.moves());
    let wide = walker.width().ceil() as i32;
    let size = [wide, walker.height().ceil() as i32, if walker.keeps_to_plane() { 1 } else { wide }];
    let kinds = |a: [i32; 3], b: [i32; 3]| {
        let high = [0, 1, 2].map(|i| a[i].max(b[i]) + size[i] - 1);
        cells_between([0, 1, 2].map(|i| a[i].min(b[i])), high).map(|cell| world.kinds().get(world.get(cell)))
    };
    let is_open = |kind: &BlockKind| {
        let medium = if kind.is_liquid() { Moves::SWIM } else { Moves::FLY };
        !kind.is_full_cube() && !kind.is_harmful() && moves.contains(medium)
    };
    if !kinds(from, to).all(is_open) || (walker.keeps_to_plane() && from[2] != to[2]) {
        return None;
    }
    let cell = if kinds(from, to).any(BlockKind::is_liquid) { costs.swim() } else { costs.walk() };
    let tenths = [0, 10, 14, 17][(0..3).filter(|&i| from[i] != to[i]).count()];
    let levels = [costs.down(), 0, costs.up()][(to[1] - from[1] + 1) as usize];
    Some((cell * tenths).div_ceil(10) + levels + kinds(to, to).map(BlockKind::path_cost).max()?)
}

fn dijkstra(world: &World, profile: &Profile, start: [i32; 3]) -> HashMap<[i32; 3], u32> {
    let (mut costs, mut open) = (HashMap::new(), BinaryHeap::from([Reverse((0, start))]));
    while let Some(Reverse((cost, cell))) = open.pop() {
        if costs.contains_key(&cell) {
            continue;
        }
        costs.insert(cell, cost);
        for next in
            cells_between(cell.map(|c| c - 1), cell.map(|c| c + 1)).filter(|it| !costs.contains_key(it))
        {
            open.extend(plain_move(world, profile, cell, next).map(|more| Reverse((cost + more, next))));
        }
    }
    costs
}

const ROOM: [i32; 3] = [13, 8, 9];

fn cell_in_room(rng: &mut Rng) -> [i32; 3] {
    ROOM.map(|most| rng.i32(0..=most))
}

/// A closed room with boxes of rock, water, lava and thicket in it, and a flier or a fish of any size and costs.
fn room(rng: &mut Rng) -> (World, Profile) {
    let mut world = World::new();
    let [water, lava] = ['~', '!'].map(|letter| add(&mut world, letter));
    let thicket = world.add_kind(BlockKind::PASSABLE.with_path_cost(25).unwrap()).unwrap();
    let is_fish = rng.u32(..4) == 0;
    world.fill([-1; 3], ROOM.map(|c| c + 1), Block::SOLID).unwrap();
    world.fill([0; 3], ROOM, if is_fish { water } else { Block::AIR }).unwrap();
    for _ in 0..rng.u32(..40) {
        let low = cell_in_room(rng);
        let high = [0, 1, 2].map(|i| (low[i] + one_of(rng, &[0, 0, 0, 1, 2, 9])).min(ROOM[i]));
        let block =
            one_of(rng, &[Block::SOLID, Block::SOLID, Block::SOLID, Block::AIR, water, lava, thicket]);
        world.fill(low, high, block).unwrap();
    }
    let [width, height] = [(); 2].map(|()| one_of(rng, &[0.2, 0.6, 0.6, 1.0, 1.0, 1.8, 2.0, 2.5]));
    let walker = Walker::default().with_size(width, height).unwrap().with_keep_to_plane(rng.u32(..8) == 0);
    let mut costs = Costs::default();
    if rng.bool() {
        costs = costs.with_walk(rng.u32(1..30)).unwrap().with_swim(rng.u32(1..30)).unwrap();
        costs = costs.with_up(rng.u32(..20)).unwrap().with_down(rng.u32(..20)).unwrap();
    }
    let moves = one_of(rng, &[Moves::FLY, Moves::ALL | Moves::FLY]);
    let profile = Profile::new(walker).with_costs(costs).with_moves(moves);
    (world, if is_fish { as_fish(profile) } else { profile })
}

#[test]
fn flights_and_fields_cost_what_a_plain_dijkstra_says() {
    let mut counts = HashMap::<Status, u32>::new();
    for seed in 0..80 {
        let rng = &mut Rng::with_seed(seed);
        let (world, profile) = room(rng);
        let fits = |cell: &[i32; 3]| plain_move(&world, &profile, *cell, *cell).is_some();
        let Some(start) = (0..50).map(|_| cell_in_room(rng)).find(fits) else { continue };
        let expected = dijkstra(&world, &profile, start);
        let (mut planner, mut path, mut field) = (Planner::new(profile), Path::new(), FlowField::new());
        field.build_outward(&mut planner, &world, [start], u32::MAX);
        assert_eq!(field.cells(&planner).collect::<HashMap<_, _>>(), expected, "seed {seed}");

        for nth in 0..24 {
            let mut cell = cell_in_room(rng);
            cell[2] = if profile.walker().keeps_to_plane() && nth > 2 { start[2] } else { cell[2] };
            let (other, radius) = (cell_in_room(rng), rng.u32(..8));
            let is_near = |it: &[i32; 3]| {
                (0..3).map(|i| it[i].abs_diff(cell[i]).pow(2)).sum::<u32>() <= radius * radius
            };
            let goal = match nth % 6 {
                0 => Goal::Any([cell, other].into()),
                1 => Goal::Near { cell, radius },
                2 => Goal::Column([cell[0], cell[2]]),
                _ => Goal::Cell(cell),
            };
            let is_goal = |it: &[i32; 3]| match goal {
                Goal::Any(_) => [cell, other].contains(it),
                Goal::Near { .. } => is_near(it),
                Goal::Column(column) => [it[0], it[2]] == column,
                _ => *it == cell,
            };
            let cheapest = expected.iter().filter(|it| is_goal(it.0)).map(|it| *it.1).min();
            let status = planner.find(&world, &Request::new(start, goal.clone()), &mut path);
            *counts.entry(status).or_default() += 1;
            assert_eq!((status == Status::Found).then_some(path.cost()), cheapest, "seed {seed}, {goal:?}");
            let moves = path.cells().windows(2).map(|pair| plain_move(&world, &profile, pair[0], pair[1]));
            assert_eq!(moves.sum::<Option<u32>>(), Some(path.cost()), "seed {seed}, {goal:?}");
            if nth == 3 && fits(&cell) {
                field.build(&mut planner, &world, [cell], u32::MAX);
                assert_eq!(field.cost(&planner, start), cheapest, "seed {seed}");
            }
        }
    }
    let is_common = |status| counts.get(&status).is_some_and(|&count| count > 40);
    assert!([Status::Found, Status::Unreachable, Status::BadGoal].into_iter().all(is_common), "{counts:?}");
}

#[test]
fn a_flight_in_slices_is_the_same_and_stays_cheapest_through_edits() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let (mut world, profile) = room(rng);
        let request = Request::new(cell_in_room(rng), cell_in_room(rng));
        let (mut planner, mut path) = (Planner::new(profile), Path::new());
        let mut search = PathSearch::new(request.clone().with_budget(7));
        let mut edits = if seed % 3 == 0 { 0 } else { 3 };
        while search.resume(&mut planner, &world, &mut path) == Status::OutOfBudget {
            for _ in 0..if edits > 0 { 20 } else { 0 } {
                world.set(cell_in_room(rng), one_of(rng, &[Block::SOLID, Block::AIR])).unwrap();
            }
            edits -= 1;
        }
        let fresh = find(profile, &world, &request);
        assert_eq!((path.status(), path.cost()), (fresh.status(), fresh.cost()), "seed {seed}");
        assert!(seed % 3 != 0 || path == fresh, "seed {seed}");
    }
}

#[test]
fn among_shapes_a_search_and_a_field_agree_on_moves_that_the_geometry_confirms() {
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let world = cluttered(rng, 4, [0; 3], 2.0);
        let profile = Profile::new(super::at_random::walker(rng)).with_moves(Moves::ALL | Moves::FLY);
        let (mut planner, mut path, mut field) = (Planner::new(profile), Path::new(), FlowField::new());
        let mut cell = || [rng.i32(-4..=4), rng.i32(0..5), rng.i32(-4..=4)];
        let goal = cell();
        field.build(&mut planner, &world, [goal], 120);
        for start in [(); 20].map(|()| cell()) {
            let status = planner.find(&world, &Request::new(start, goal), &mut path);
            // A field does not spread from a closed door.
            if status != Status::BadStart && planner.standing_point(&world, goal).is_some() {
                let cost = Some(path.cost()).filter(|&cost| status == Status::Found && cost <= 120);
                assert_eq!(field.cost(&planner, start), cost, "seed {seed}");
                assert!(planner.moves_along(&world, &path).all(|moves| moves != Moves::NONE), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_flier_swims_and_opens_doors_only_if_its_moves_say_so() {
    let world = side_view(&["#######", "# ~ D #", "#######"]);
    let flier = |moves| Profile::new(bat().walker().with_keep_to_plane(true)).with_moves(moves);
    let request = Request::new([1, 0, 0], [5, 0, 0]);
    for moves in [Moves::FLY, Moves::FLY | Moves::SWIM, Moves::FLY | Moves::DOOR] {
        assert_eq!(find(flier(moves), &world, &request).status(), Status::Unreachable);
    }
    let profile = flier(Moves::ALL | Moves::FLY);
    let path = find(profile, &world, &request);
    let moves: Vec<_> = Planner::new(profile).moves_along(&world, &path).collect();
    assert_eq!(moves[..3], [Moves::SWIM, Moves::SWIM, Moves::FLY | Moves::DOOR]);
    assert!(profile.movement().flying() && !profile.with_moves(Moves::ALL).movement().flying());
    assert!(
        Profile::default().with_movement(Movement::default().with_flying(true)).moves().contains(Moves::FLY)
    );
}

#[test]
fn flights_by_links_cost_what_a_field_says_and_are_flown() {
    let mut crossed = 0;
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let (world, profile) = room(rng);
        let mut planner = Planner::new(profile.with_moves(profile.moves() | Moves::LINK));
        let mut links = HashMap::new();
        for _ in 0..if profile.walker().keeps_to_plane() { 0 } else { 8 } {
            let link = Link::new(cell_in_room(rng), cell_in_room(rng), rng.u32(1..40)).unwrap();
            links.insert(planner.add_link(link).unwrap(), link);
        }
        let (mut path, mut field, start) = (Path::new(), FlowField::new(), cell_in_room(rng));
        field.build_outward(&mut planner, &world, [start], u32::MAX);
        for goal in [(); 10].map(|()| cell_in_room(rng)) {
            let is_found = planner.find(&world, &Request::new(start, goal), &mut path) == Status::Found;
            assert_eq!(is_found.then_some(path.cost()), field.cost(&planner, goal), "seed {seed}");
        }
        let Some(feet) = path.points().next() else { continue };
        let (mut body, mut follower) = (profile.body(feet).unwrap(), Follower::new());
        follower.follow(&path);
        for _ in 0..900 {
            let advice = follower.steer(&mut planner, &world, &body, TICK);
            body.tick(&world, advice.controls, TICK);
            if let Some(link) = advice.link {
                body.teleport(profile.walker().center(links[&link].end())).unwrap();
                crossed += 1;
            }
        }
        assert_eq!(Some(&body.cell()), path.cells().last(), "seed {seed}");
    }
    assert!(crossed > 5, "{crossed}");
}

/// Flat ground without end, with a sealed cellar two blocks under it.
struct Plain;

impl BlockStorage for Plain {
    fn block(&self, [x, y, z]: [i32; 3]) -> Option<Block> {
        let is_cellar = (100..105).contains(&x) && (-5..-2).contains(&y) && (0..5).contains(&z);
        Some(if is_cellar { Block::AIR } else { Block::SOLID })
    }

    fn levels(&self) -> RangeInclusive<i32> {
        -9..=-1
    }
}

#[test]
fn open_air_and_sealed_goals_take_few_nodes_under_a_sky_without_end() {
    let search = |goal: [i32; 3], partial| {
        let (mut search, mut path) =
            (PathSearch::new(Request::new([0; 3], goal).with_partial(partial)), Path::new());
        let status = search.resume(&mut Planner::new(bat()), &Plain, &mut path);
        (status, path.cells().last().copied(), search.nodes())
    };
    let (status, _, nodes) = search([100, 30, 57], false);
    assert!(status == Status::Found && nodes <= 200, "{nodes}");
    let mut within_bowshot =
        PathSearch::new(Request::new([0; 3], Goal::Near { cell: [100, 0, 57], radius: 12 }));
    assert_eq!(within_bowshot.resume(&mut Planner::new(bat()), &Plain, &mut Path::new()), Status::Found);
    assert!(within_bowshot.nodes() < 4000, "{}", within_bowshot.nodes());
    let (status, end, nodes) = search([102, -3, 2], false);
    assert!((status, end) == (Status::Unreachable, None) && nodes < 200, "{nodes}");
    for (goal, expected) in [([102, -3, 2], Status::Unreachable), ([102, -1, 2], Status::BadGoal)] {
        let (status, end, nodes) = search(goal, true);
        assert!((status, end) == (expected, Some([102, 0, 2])) && nodes < 1000, "{end:?} {nodes}");
    }
}

#[test]
fn fields_and_regions_of_the_sky_have_a_limit_and_nothing_needs_preparing() {
    let (mut planner, mut field) = (Planner::new(bat()), FlowField::new());
    field.build(&mut planner, &Plain, [[0; 3]], u32::MAX);
    assert!((65_536..75_000).contains(&field.cells(&planner).count()));

    let vast = [[-500, -9, -500], [500, 9, 500]];
    assert!(matches!(planner.regions(&Plain, vast[0], vast[1]), Err(VoxelError::TooMany { .. })));
    let regions = planner.regions(&Plain, [99, -9, -1], [105, 0, 5]).unwrap();
    assert_eq!((regions.count(), regions.cells(regions.region_of([100, -3, 0]).unwrap()).len()), (2, 75));
    assert_eq!(planner.warm(&Plain, vast[0], vast[1], 1), Ok(true));
    assert_eq!(planner.build_landmarks(&Plain, vast[0], vast[1]), Ok(()));
    let mut paths = Vec::new();
    planner.find_all(&Plain, &[Request::new([0; 3], [3, 2, 1])], &mut paths);
    assert_eq!(paths[0].cost(), 17 + 14 + 10 + 2 * 5);
}
