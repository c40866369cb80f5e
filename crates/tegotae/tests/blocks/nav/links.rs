//! With links, costs are still those of a plain search, and a follower waits at each.

use fastrand::Rng;
use tegotae::body::{Body, Controls};
use tegotae::nav::{
    FlowField, Follower, Goal, Link, LinkId, Moves, Navigator, Path, PathSearch, Planner, Profile, Progress,
    Request, Status,
};
use tegotae::voxel::{Block, BlockKind, BlockStorage, Walker, World};

use super::at_random;
use super::plain::{self, Cell, HALF, Map, Rules};
use crate::levels::{self, TICK};
use crate::own_storage::Streamed;

fn linking(profile: Profile) -> Profile {
    profile.with_moves(profile.moves() | Moves::LINK)
}

fn link(start: Cell, end: Cell, cost: u32) -> Link {
    Link::new(start, end, cost).unwrap()
}

/// The plain moves, and the links between standing cells. The cheapest move to a cell comes first.
fn map_of(world: &World, links: impl Iterator<Item = (LinkId, Link)>) -> Map {
    let mut map = Rules::of(Walker::default()).map(world);
    for (_, link) in links {
        if map.0.contains_key(&link.end()) {
            map.0.entry(link.start()).and_modify(|moves| moves.push((link.end(), link.cost())));
        }
    }
    map.0.values_mut().for_each(|moves| moves.sort_by_key(|step| step.1));
    map
}

/// Some are cheaper than one step, some dear, some short, and some start or end where nobody stands as yet.
fn any_link(rng: &mut Rng, map: &Map) -> Link {
    loop {
        let [start, mut end] =
            [(); 2].map(|()| map.pick(rng)).map(|[x, y, z]| [x, y + i32::from(rng.u8(..8) == 0), z]);
        if rng.u8(..5) == 0 {
            end = [start[0] + 1, start[1], start[2]];
        }
        if let Ok(link) = Link::new(start, end, [1, 4, 10, 30, 90, 65_535][rng.usize(..6)]) {
            return link;
        }
    }
}

/// Adds and removes links, and edits blocks anywhere and at the ends of links. Gives the boxes of the edits.
fn shake(rng: &mut Rng, world: &mut World, planner: &mut Planner, about: usize) -> Vec<[Cell; 2]> {
    let map = map_of(world, std::iter::empty());
    let links: Vec<_> = planner.links().collect();
    links.iter().filter(|_| rng.u8(..4) == 0).for_each(|&(id, _)| assert!(planner.remove_link(id)));
    for _ in planner.links().count()..about {
        planner.add_link(any_link(rng, &map)).unwrap();
    }
    let mut edits = vec![plain::edit(rng, world)];
    for (_, link) in links.iter().take(2) {
        let [x, y, z] = if rng.bool() { link.start() } else { link.end() };
        let cell = [x, (y - rng.i32(0..2)).clamp(-1, 3), z];
        world.set(cell, if world.is_air(cell) { Block::SOLID } else { Block::AIR }).unwrap();
        edits.push([cell; 2]);
    }
    edits
}

#[track_caller]
fn assert_cheapest(rng: &mut Rng, planner: &mut Planner, blocks: &impl BlockStorage, map: &Map) {
    let (start, mut path) = (map.pick(rng), Path::new());
    let costs = map.costs_from(&[start]);
    for _ in 0..8 {
        let [a, b] = [(); 2].map(|()| map.pick(rng));
        let is_away = |cell: &Cell| (cell[0] - start[0]).pow(2) + (cell[2] - start[2]).pow(2) >= 81;
        let (goal, passes): (Goal, &dyn Fn(&Cell) -> bool) = match rng.u8(..6) {
            0 => (Goal::Any([a, b].into()), &|cell| [a, b].contains(cell)),
            1 => (Goal::Column([a[0], a[2]]), &|cell| [cell[0], cell[2]] == [a[0], a[2]]),
            2 => (Goal::Away { cell: start, distance: 9 }, &is_away),
            _ => (Goal::Cell(a), &|cell| *cell == a),
        };
        let least = costs.iter().filter(|(cell, _)| passes(cell)).map(|(_, &cost)| cost).min();
        let status = planner.find(blocks, &Request::new(start, goal.clone()), &mut path);
        assert_eq!((status == Status::Found).then(|| path.cost()), least, "{start:?} {goal:?}");
        assert_eq!(map.cost_of(path.cells()), Some(path.cost()), "{:?}", path.cells());
        assert!(planner.moves_along(blocks, &path).all(|moves| moves != Moves::NONE));
    }
    let (mut field, inward) = (FlowField::new(), map.reversed().costs_from(&[start]));
    field.build(planner, blocks, [start], u32::MAX);
    assert!(map.0.keys().all(|cell| field.cost(planner, *cell) == inward.get(cell).copied()));
    field.build_outward(planner, blocks, [start], u32::MAX);
    assert!(map.0.keys().all(|cell| field.cost(planner, *cell) == costs.get(cell).copied()));
}

#[test]
fn paths_and_fields_cost_what_dijkstra_says_with_few_links_or_many_and_with_landmarks() {
    let mut rng = Rng::with_seed(1);
    for (count, prepared) in
        [(3, None), (12, None), (200, None), (3, Some(HALF)), (12, Some(3)), (40, Some(1))]
    {
        let mut world = levels::strewn(&mut rng, HALF);
        let mut planner = Planner::new(linking(Rules::of(Walker::default()).profile()));
        for round in 0..25 {
            shake(&mut rng, &mut world, &mut planner, count);
            match prepared {
                Some(half) if round % 10 == 1 => {
                    planner.build_landmarks(&world, [-HALF, 0, -HALF], [2 * half - HALF, 8, half]).unwrap();
                }
                Some(_) if round % 10 < 9 => _ = planner.maintain(&world, [0, 100, u64::MAX][round % 3]),
                _ if round % 2 == 1 => {
                    planner.forget([rng.i32(0..HALF), -1, -HALF], [HALF, 9, rng.i32(-HALF..0)])
                }
                _ => {}
            }
            let map = map_of(&world, planner.links());
            assert_cheapest(&mut rng, &mut planner, &world, &map);
        }
    }
}

#[test]
fn links_on_a_games_own_storage_follow_its_edits() {
    let mut rng = Rng::with_seed(2);
    let mut world = levels::strewn(&mut rng, HALF);
    let mut planner = Planner::new(linking(Rules::of(Walker::default()).profile()));
    for _ in 0..30 {
        shake(&mut rng, &mut world, &mut planner, 10)
            .into_iter()
            .for_each(|[min, max]| planner.changed(min, max));
        let map = map_of(&world, planner.links());
        assert_cheapest(&mut rng, &mut planner, &Streamed(&world, i32::MAX), &map);
    }
}

#[test]
fn searches_and_fields_that_are_under_way_take_in_changed_links_and_so_do_regions_and_paths() {
    let mut rng = Rng::with_seed(3);
    let mut world = levels::strewn(&mut rng, HALF);
    let mut planner = Planner::new(linking(Rules::of(Walker::default()).profile()));
    let (mut path, mut old, mut field, mut regions) =
        (Path::new(), Path::new(), FlowField::new(), Vec::new());
    for round in 0..60 {
        if round % 6 == 0 {
            world = levels::strewn(&mut rng, HALF);
        }
        let before = map_of(&world, planner.links());
        let [start, goal] = [(); 2].map(|()| before.pick(&mut rng));
        planner.find(&world, &Request::new(start, goal), &mut old);
        let mut search = PathSearch::new(Request::new(start, goal).with_budget(6));
        search.resume(&mut planner, &world, &mut path);
        field.begin(&mut planner, &world, [goal], 40);
        field.resume(&mut planner, &world, 9);

        shake(&mut rng, &mut world, &mut planner, 8);
        let map = map_of(&world, planner.links());
        if !(map.0.contains_key(&start) && map.0.contains_key(&goal)) {
            continue;
        }
        let costs = map.costs_from(&[start]);
        while search.resume(&mut planner, &world, &mut path) == Status::OutOfBudget {}
        assert_eq!((path.status() == Status::Found).then(|| path.cost()), costs.get(&goal).copied());
        assert_eq!(planner.still_holds(&world, &mut old), map.cost_of(old.cells()).is_some());
        while !field.resume(&mut planner, &world, 9) {}
        let inward = map.reversed().costs_from(&[goal]);
        let is_right =
            |cell| field.cost(&planner, cell) == inward.get(&cell).copied().filter(|&cost| cost <= 40);
        assert!(map.0.keys().copied().all(is_right) || field.is_stale(&mut planner, &world));

        let mut sorted =
            planner.regions(&world, [-HALF - 3, -1, -HALF - 3], [HALF + 3, 9, HALF + 3]).unwrap();
        sorted.reachable_from(sorted.region_of(start).unwrap(), &mut regions);
        assert_eq!(regions.iter().map(|&region| sorted.cells(region).len()).sum::<usize>(), costs.len());
    }
}

fn middle([x, y, z]: Cell) -> [f64; 3] {
    [f64::from(x) + 0.5, f64::from(y), f64::from(z) + 0.5]
}

#[test]
fn followers_and_movers_take_a_cheapest_path_and_stop_at_each_of_its_links() {
    let (mut rng, profile) = (Rng::with_seed(4), linking(Rules::of(Walker::default()).profile()));
    let mut crossings = 0;
    for round in 0..160 {
        let world = levels::strewn(&mut rng, HALF);
        let (mut planner, mut navigator) = (Planner::new(profile), Navigator::new());
        let plain = map_of(&world, std::iter::empty());
        for link in (0..[4, 60][round / 2 % 2]).map(|_| any_link(&mut rng, &plain)) {
            assert_eq!(planner.add_link(link), navigator.add_link(link));
        }
        let map = map_of(&world, planner.links());
        let [start, goal] = [(); 2].map(|()| map.pick(&mut rng));
        let Some(&least) = map.costs_from(&[start]).get(&goal) else { continue };
        let mut body = profile.body(middle(start)).unwrap();
        let (mut follower, mover) = (Follower::new(), navigator.add(profile, &body));
        follower.go_to(goal);
        navigator.go_to(mover, goal).unwrap();
        let (mut first_path, mut taken, mut waited) = (Path::new(), Vec::new(), 0);
        let arrives = (0..3000).any(|_| {
            let tick = std::time::Duration::from_micros(rng.u64(5_000..50_000));
            let (advice, path) = if round % 2 == 0 {
                (follower.steer(&mut planner, &world, &body, tick), follower.path())
            } else {
                navigator.plan(&world, [(mover, &body)]);
                (navigator.steer(mover, &world, &body, tick), navigator.path(mover).unwrap())
            };
            if first_path.cells().is_empty() {
                first_path = path.clone();
            }
            body.tick(&world, advice.controls, tick);
            waited = if advice.link.is_some() { waited + 1 } else { 0 };
            if let Some(link) = advice.link.and_then(|id| planner.link(id)).filter(|_| waited == 50) {
                assert_eq!(body.feet(), middle(link.start()));
                body.teleport(middle(link.end())).unwrap();
                taken.push(link.end());
            }
            advice.progress == Progress::Arrived
        });
        assert!(arrives && body.cell() == goal && first_path.cost() == least, "round {round}");
        let moves = planner.moves_along(&world, &first_path).zip(first_path.cells().iter().skip(1));
        let links: Vec<_> = moves.filter(|(moves, _)| *moves == Moves::LINK).map(|(_, &end)| end).collect();
        assert_eq!(taken, links, "round {round}");
        crossings += taken.len();
    }
    assert!(crossings > 30, "{crossings}");
}

#[test]
fn a_followers_search_that_is_under_way_when_links_change_still_finds_a_cheapest_path() {
    let (mut rng, profile) = (Rng::with_seed(5), linking(Rules::of(Walker::default()).profile()));
    let mut tried = 0;
    for round in 0..200 {
        let (mut world, mut planner) = (levels::strewn(&mut rng, HALF), Planner::new(profile));
        shake(&mut rng, &mut world, &mut planner, 6);
        let before = map_of(&world, planner.links());
        let [start, goal] = [(); 2].map(|()| before.pick(&mut rng));
        let (body, mut follower) =
            (profile.body(middle(start)).unwrap(), Follower::new().with_work_budget(60));
        follower.go_to(goal);
        (0..3).for_each(|_| _ = follower.steer(&mut planner, &world, &body, TICK));
        shake(&mut rng, &mut world, &mut planner, 10);
        let map = map_of(&world, planner.links());
        let least = map.0.get(&start).and_then(|_| map.costs_from(&[start]).get(&goal).copied());
        let Some(least) = least.filter(|_| follower.path().cells().is_empty()) else { continue };
        follower = follower.with_work_budget(u32::MAX);
        follower.steer(&mut planner, &world, &body, TICK);
        assert_eq!((follower.path().cost(), follower.plans()), (least, 1), "round {round}");
        tried += 1;
    }
    assert!(tried > 30, "{tried}");
}

#[test]
fn a_jump_pad_that_launches_a_body_near_the_far_end_is_enough() {
    let (mut world, mut planner, mut body) = yard_and_pillar();
    world.fill([8, 5, -1], [14, 5, 1], Block::SOLID).unwrap();
    planner.add_link(link([3, 0, 0], [9, 6, 0], 60)).unwrap();
    let mut follower = Follower::new();
    follower.go_to([14, 6, 0]);
    assert!(run(&mut follower, &mut planner, &world, &mut body).1.is_some());
    body.launch([7.0, 24.0, 0.5]).unwrap();
    let flight = (1..100).find(|_| {
        body.tick(&world, Controls::default(), TICK);
        follower.steer(&mut planner, &world, &body, TICK).link.is_none()
    });
    assert!(flight > Some(45) && body.on_ground());
    assert_eq!(run(&mut follower, &mut planner, &world, &mut body), (Progress::Arrived, None));
}

#[test]
fn links_among_stairs_ladders_and_water_are_walked_to_and_from_by_any_profile() {
    let mut crossings = 0;
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let profile = linking(at_random::profile(rng));
        let (mut world, corner) = at_random::level(rng, profile.walker());
        let (mut planner, mut path, mut cells) = (Planner::new(profile), Path::new(), Vec::new());
        planner.standing_cells(&world, [0, -1, 0], corner, &mut cells).unwrap();
        if cells.is_empty() {
            continue;
        }
        for _ in 0..cells.len().min(40) {
            // Above the ground there may be a ladder or a liquid.
            let [start, end] = [(); 2]
                .map(|()| at_random::one_of(rng, &cells))
                .map(|[x, y, z]| [x, y + rng.i32(0..4) / 3, z]);
            Link::new(start, end, rng.u32(1..20)).into_iter().for_each(|link| _ = planner.add_link(link));
        }
        let [start, goal] = [(); 2].map(|()| at_random::one_of(rng, &cells));
        let is_found = planner.find(&world, &Request::new(start, goal), &mut path) == Status::Found;
        let mut time_left = (planner.travel_time(&world, &path).as_secs_f64() + 1.0) * 3.0;
        if !is_found || time_left > 200.0 {
            continue;
        }
        let points: Vec<_> = path.points().collect();
        let moves = planner.moves_along(&world, &path).zip(&points[1..]);
        let mut ends: Vec<_> =
            moves.filter(|(moves, _)| *moves == Moves::LINK).map(|(_, &end)| end).collect();
        ends.reverse();
        let (mut body, mut follower) = (profile.body(points[0]).unwrap(), Follower::new());
        follower.follow(&path);
        loop {
            let advice = follower.steer(&mut planner, &world, &body, TICK);
            if advice.link.is_some() {
                body.teleport(ends.pop().unwrap()).unwrap();
                crossings += 1;
                continue;
            } else if advice.progress != Progress::Moving {
                break;
            }
            advice.open_door.into_iter().for_each(|door| _ = world.set_door(door, true));
            time_left -= TICK.as_secs_f64();
            let is_harmed = body.tick(&world, advice.controls, TICK).harmed;
            assert!(time_left > 0.0 && !is_harmed, "seed {seed}: {:?} on {points:?}", body.feet());
        }
        assert_eq!((body.cell(), follower.plans(), ends.len()), (goal, 0, 0), "seed {seed}");
    }
    assert!(crossings > 15, "{crossings}");
}

/// A yard, and far off a pillar that nothing but a link leads to.
fn yard_and_pillar() -> (World, Planner, Body) {
    let mut world = World::new();
    world.fill([-20, -1, -20], [20, -1, 20], Block::SOLID).unwrap();
    world.set([900, 40, 0], Block::SOLID).unwrap();
    let profile = linking(Profile::default());
    (world, Planner::new(profile), profile.body([0.5, 0.0, 0.5]).unwrap())
}

const PILLAR: Cell = [900, 41, 0];

/// Steers until the follower is at a link or says anything but `Moving`.
fn run(
    follower: &mut Follower,
    planner: &mut Planner,
    world: &World,
    body: &mut Body,
) -> (Progress, Option<LinkId>) {
    let outcome = (0..3000).find_map(|_| {
        let advice = follower.steer(planner, world, body, TICK);
        body.tick(world, advice.controls, TICK);
        (advice.link.is_some() || advice.progress != Progress::Moving)
            .then_some((advice.progress, advice.link))
    });
    outcome.unwrap()
}

#[test]
fn a_goal_is_hopeless_only_while_no_link_leads_there() {
    let (mut world, mut planner, mut body) = yard_and_pillar();
    let mut follower = Follower::new();
    follower.go_to(PILLAR);
    assert_eq!(run(&mut follower, &mut planner, &world, &mut body), (Progress::NoPath, None));
    // It is dear and behind the follower, so the search stalls for long and floods back from the goal.
    let id = planner.add_link(link([-20, 0, -20], PILLAR, 60_000)).unwrap();
    assert_eq!(run(&mut follower, &mut planner, &world, &mut body), (Progress::Moving, Some(id)));
    for (block, outcome) in
        [(Block::AIR, (Progress::NoPath, None)), (Block::SOLID, (Progress::Moving, Some(id)))]
    {
        world.set([900, 40, 0], block).unwrap();
        assert_eq!(run(&mut follower, &mut planner, &world, &mut body), outcome);
    }
    planner.remove_link(id);
    assert_eq!(run(&mut follower, &mut planner, &world, &mut body), (Progress::NoPath, None));
}

#[test]
fn a_body_that_is_dropped_on_the_way_comes_back_to_the_link_on_a_path_or_a_field() {
    for on_field in [false, true] {
        let (world, mut planner, mut body) = yard_and_pillar();
        let id = planner.add_link(link([3, 0, 0], PILLAR, 5)).unwrap();
        let (mut follower, mut field) = (Follower::new(), FlowField::new());
        field.build(&mut planner, &world, [PILLAR], 200);
        follower.go_to(PILLAR);
        let mut landings = vec![middle(PILLAR), [12.5, 6.0, 0.5]];
        let arrives = (0..900).any(|_| {
            let advice = if on_field {
                follower.steer_along(&field, &planner, &world, &body, TICK)
            } else {
                follower.steer(&mut planner, &world, &body, TICK)
            };
            if advice.link == Some(id) && body.cell() == [3, 0, 0] {
                assert_eq!(advice.controls, Controls::default());
                body.teleport(landings.pop().unwrap()).unwrap();
            }
            body.tick(&world, advice.controls, TICK);
            advice.progress == Progress::Arrived
        });
        assert!(arrives && landings.is_empty());
    }
}

#[test]
fn a_link_does_not_lead_into_a_closed_door() {
    let (mut world, mut planner, _) = yard_and_pillar();
    let [closed, _] = world.add_door(BlockKind::SOLID, BlockKind::PASSABLE).unwrap();
    world.set(PILLAR, closed).unwrap();
    planner.add_link(link([0; 3], PILLAR, 1)).unwrap();
    for (is_open, status) in
        [(false, Status::Unreachable), (true, Status::Found), (false, Status::Unreachable)]
    {
        world.set_door(PILLAR, is_open);
        assert_eq!(planner.find(&world, &Request::new([0; 3], PILLAR), &mut Path::new()), status);
    }
}

#[test]
fn a_follower_on_open_floor_takes_a_cheap_link_and_does_not_walk_past_it() {
    for on_field in [false, true] {
        let (world, mut planner, mut body) = yard_and_pillar();
        body.teleport([-17.5, 0.0, 0.5]).unwrap();
        let id = planner.add_link(link([-4, 0, 0], [10, 0, 0], 1)).unwrap();
        let (mut follower, mut field) = (Follower::new(), FlowField::new());
        field.build(&mut planner, &world, [[17, 0, 0]], 400);
        follower.go_to([17, 0, 0]);
        let first_link = (0..400).find_map(|_| {
            let advice = if on_field {
                follower.steer_along(&field, &planner, &world, &body, TICK)
            } else {
                follower.steer(&mut planner, &world, &body, TICK)
            };
            body.tick(&world, advice.controls, TICK);
            advice.link
        });
        assert_eq!((first_link, body.cell()), (Some(id), [-4, 0, 0]));
    }
}

#[test]
fn a_search_heads_for_a_cheap_link_and_does_not_flood_the_ground() {
    let (world, mut planner, _) = yard_and_pillar();
    planner.add_link(link([-20, 0, 0], PILLAR, 1)).unwrap();
    let (mut search, mut path) = (PathSearch::new(Request::new([0; 3], PILLAR)), Path::new());
    assert_eq!((search.resume(&mut planner, &world, &mut path), path.cost()), (Status::Found, 201));
    assert_eq!(search.nodes(), 21);
    assert!(planner.travel_time(&world, &path).as_secs() < 6);
}

#[test]
fn only_a_profile_that_asks_takes_links_and_bad_ones_are_refused() {
    let (world, mut linking, _) = yard_and_pillar();
    let mut plain = Planner::new(Profile::default());
    for (planner, status) in [(&mut plain, Status::Unreachable), (&mut linking, Status::Found)] {
        planner.add_link(link([0; 3], PILLAR, 1)).unwrap();
        planner.clear();
        assert_eq!(planner.find(&world, &Request::new([0; 3], PILLAR), &mut Path::new()), status);
    }
    let cause = |end, cost| Link::new([0; 3], end, cost).unwrap_err().to_string();
    assert_eq!(cause(PILLAR, 0), "the cost of a link is 0, but must be from 1 to 65535");
    assert!(
        cause([0; 3], 1).starts_with("the length of a link is 0")
            && cause([i32::MIN; 3], 1).starts_with("cell")
    );
    let refusal = (1..5000).find_map(|x| plain.add_link(link([0; 3], [x, 0, 0], 1)).err());
    assert_eq!(refusal.unwrap().to_string(), "too many links: the limit is 4096");
    assert!(!plain.remove_link(LinkId::from_bits(0)));
}
