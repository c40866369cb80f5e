//! Paths among one-way platforms.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use tegotae::nav::{Costs, Moves, Path, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, BlockKind, Walker, World};

use super::at_random::{self, one_of};
use super::walks::{walk_among, walk_in_frames};
use crate::levels::{self, TICK, side_view};

fn jumper(jump: u32, added: Moves) -> Profile {
    Profile::new(Walker::default().with_jump(jump).unwrap()).with_moves(Moves::ALL | added)
}

/// Finds a path in a side view and walks it. Gives its cost and its moves.
#[track_caller]
pub(super) fn travel(
    rows: &[&str],
    profile: Profile,
    from: [i32; 2],
    to: [i32; 2],
) -> Option<(u32, Vec<Moves>)> {
    let (mut world, mut planner, mut path) = (side_view(rows), Planner::new(profile), Path::new());
    let request = Request::new([from[0], from[1], 0], [to[0], to[1], 0]);
    (planner.find(&world, &request, &mut path) == Status::Found).then(|| {
        let taken = TICK * walk_in_frames(&mut world, &mut planner, &path, &[TICK]).unwrap() as u32;
        let expected = planner.travel_time(&world, &path);
        assert!(
            taken.abs_diff(expected) < expected / 4 + Duration::from_millis(150),
            "{taken:?} {expected:?}"
        );
        (path.cost(), planner.moves_along(&world, &path).collect())
    })
}

#[test]
fn a_tower_of_platforms_is_jumped_up_and_dropped_down_only_with_through() {
    let tower = ["-", " ", "-", " ", "#"];
    let [up, down] = [Moves::JUMP, Moves::DROP].map(|kind| vec![kind | Moves::THROUGH; 2]);
    assert_eq!(travel(&tower, jumper(2, Moves::THROUGH), [0, 0], [0, 4]), Some((40, up)));
    assert_eq!(travel(&tower, jumper(2, Moves::THROUGH), [0, 4], [0, 0]), Some((28, down)));
    assert_eq!(travel(&tower, jumper(2, Moves::NONE), [0, 0], [0, 4]), None);
    assert_eq!(travel(&tower, jumper(2, Moves::NONE), [0, 4], [0, 0]), None);
    let wary = jumper(2, Moves::THROUGH).with_costs(Costs::default().with_through(100).unwrap());
    assert_eq!(travel(&tower, wary, [0, 0], [0, 4]).unwrap().0, 240);
}

#[test]
fn a_platform_beside_a_ledge_or_over_a_gap_is_jumped_onto() {
    assert_eq!(travel(&[" -", "# "], jumper(1, Moves::THROUGH), [0, 0], [1, 1]).unwrap().0, 15);
    assert_eq!(travel(&["  -", "#  "], jumper(1, Moves::NONE), [0, 0], [2, 1]).unwrap().1, [Moves::GAP]);
    assert_eq!(travel(&["  -", "   ", "   ", "#  "], jumper(3, Moves::NONE), [0, 0], [2, 3]).unwrap().0, 45);
}

#[test]
fn a_jump_that_a_platform_overhead_would_catch_is_not_planned() {
    let level = ["--- ", "    ", "  ##", "####"];
    assert!(travel(&level, jumper(2, Moves::NONE), [0, 0], [3, 1]).is_some());
    assert_eq!(travel(&level, jumper(3, Moves::NONE), [0, 0], [3, 1]), None);
    assert!(travel(&level, jumper(3, Moves::THROUGH), [0, 0], [3, 1]).is_some());
}

#[test]
fn ladders_and_water_lead_through_platforms() {
    for level in [["-T", " v", " v", "##"], ["-T", "~~", "~~", "##"]] {
        assert!(travel(&level, jumper(0, Moves::THROUGH), [0, 0], [0, 3]).is_some());
        assert!(
            travel(
                &level,
                jumper(0, Moves::THROUGH).with_moves((Moves::ALL - Moves::DROP) | Moves::THROUGH),
                [0, 3],
                [1, 0]
            )
            .is_some()
        );
        assert_eq!(travel(&level, jumper(0, Moves::NONE), [0, 0], [0, 3]), None);
    }
}

#[test]
fn a_cell_has_a_place_on_its_floor_and_one_on_its_platform() {
    let level = ["_===_", "#####"];
    assert_eq!(travel(&level, jumper(0, Moves::NONE), [0, 0], [4, 0]), Some((40, vec![Moves::WALK; 4])));
}

/// The costs from a place in a side view of cubes and whole-level platforms, by a plain search on a table of moves, for
/// a body one cell tall that jumps 1 and drops 3.
fn plain_costs(world: &World, start: [i32; 2]) -> BTreeMap<[i32; 2], u32> {
    let cube = |x, y| world.get([x, y, 0]) == Block::SOLID;
    let platform = |x, y| world.kinds().get(world.get([x, y, 0])).is_one_way();
    let ground = |x, y| cube(x, y - 1) || platform(x, y - 1);
    let fall = |x, y, least| (least..=3).find(|&k| ground(x, y - k)).map(|k| ([x, y - k], 10 + 2 * k as u32));
    let (mut costs, mut open) = (BTreeMap::new(), vec![(start, 0)]);
    while let Some(([x, y], cost)) = open.pop() {
        if costs.get(&[x, y]).is_some_and(|&known| known <= cost) {
            continue;
        }
        costs.insert([x, y], cost);
        let may_jump = !cube(x, y + 1);
        let mut moves = vec![fall(x, y, 1).filter(|_| platform(x, y - 1))];
        moves.push((may_jump && platform(x, y)).then_some(([x, y + 1], 15)));
        for next in [x - 1, x + 1] {
            moves.push(fall(next, y, 0).filter(|_| !cube(next, y)));
            moves
                .push((may_jump && ground(next, y + 1) && !cube(next, y + 1)).then_some(([next, y + 1], 15)));
            // Under a platform of its own, it jumps where it is.
            moves.pop_if(|_| platform(x, y) && platform(next, y));
        }
        open.extend(moves.into_iter().flatten().map(|(to, more)| (to, cost + more)));
    }
    costs
}

#[test]
fn costs_through_platforms_are_those_of_a_plain_search_after_any_edits() {
    let walker = Walker::default().with_size(0.6, 0.9).unwrap();
    let profile = Profile::new(walker).with_moves((Moves::ALL - Moves::GAP) | Moves::THROUGH);
    let (mut rng, mut world) = (Rng::with_seed(1), side_view(&["############"]));
    let blocks = ['#', '-', '-', ' ', ' ', ' '].map(|letter| levels::add(&mut world, letter));
    let (mut planner, mut path, mut cells, mut found) = (Planner::new(profile), Path::new(), Vec::new(), 0);
    for round in 0..120 {
        for _ in 0..6 {
            world.set([rng.i32(0..12), rng.i32(0..7), 0], one_of(&mut rng, &blocks)).unwrap();
        }
        if round == 60 {
            planner.build_landmarks(&world, [0, 0, 0], [11, 8, 0]).unwrap();
        }
        planner.maintain(&world, 100);
        planner.standing_cells(&world, [0, 0, 0], [11, 8, 0], &mut cells).unwrap();
        let start = one_of(&mut rng, &cells);
        let costs = plain_costs(&world, [start[0], start[1]]);
        for &goal in &cells {
            let is_found = planner.find(&world, &Request::new(start, goal), &mut path) == Status::Found;
            assert_eq!(
                is_found.then_some(path.cost()),
                costs.get(&[goal[0], goal[1]]).copied(),
                "{round} {start:?} {goal:?}"
            );
            found += usize::from(is_found);
        }
    }
    assert!(found > 2000, "{found}");
}

pub(super) fn platform(rng: &mut Rng) -> BlockKind {
    let kind = if rng.bool() { BlockKind::SOLID } else { at_random::shape(rng) };
    let kind = kind.with_one_way(true).or(BlockKind::SOLID.with_one_way(true)).unwrap();
    match rng.u32(..12) {
        0 => kind.with_climbable(true),
        1 => kind.with_liquid(true),
        2 => kind.with_friction(0.1).unwrap(),
        3 => kind.with_harmful(true),
        _ => kind,
    }
}

#[test]
fn paths_through_platforms_are_walked_by_random_profiles() {
    assert!(walk_among(platform, Moves::THROUGH, 0, 1500) > 100);
}

#[test]
fn paths_among_platforms_are_walked_without_through() {
    assert_eq!(walk_among(platform, Moves::NONE, 1000, 1500), 0);
}

#[test]
#[ignore = "takes half a minute"]
fn paths_among_platforms_are_walked_at_length() {
    walk_among(platform, Moves::THROUGH, 10_000, 15_000);
    walk_among(platform, Moves::NONE, 100_000, 8000);
}
