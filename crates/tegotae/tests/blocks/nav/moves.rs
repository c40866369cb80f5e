//! Each kind of move in a small level, and the ways that must not be taken.

use tegotae::nav::{Moves, Path, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, BlockKind, Walker, World};

use super::plain::Cell;
use super::walk;
use crate::levels::{self, heights, side_view};

/// The path, which has been walked, and all the moves that it uses.
#[track_caller]
fn walked(world: &World, profile: Profile, start: Cell, goal: Cell) -> Option<(Path, Moves)> {
    let (mut planner, mut path) = (Planner::new(profile), Path::new());
    let status = planner.find(world, &Request::new(start, goal), &mut path);
    assert!(matches!(status, Status::Found | Status::Unreachable), "{status:?}");
    (status == Status::Found).then(|| {
        let moves = planner.moves_along(world, &path).fold(Moves::NONE, |all, moves| all | moves);
        for rate in [20, 60] {
            walk(&mut world.clone(), &mut planner, &path, rate).unwrap();
        }
        (path, moves)
    })
}

#[track_caller]
fn cost(world: &World, start: Cell, goal: Cell) -> Option<u32> {
    walked(world, Profile::default(), start, goal).map(|found| found.0.cost())
}

#[test]
fn each_kind_of_move_is_used_unless_it_is_switched_off() {
    let levels: [(Moves, &[&str], Cell, Cell); 11] = [
        (Moves::WALK, &["##"], [0; 3], [1, 0, 0]),
        (Moves::STEP, &[" _#", "###"], [0; 3], [2, 1, 0]),
        (Moves::STEP, &["  /#", " /##", "####"], [0; 3], [3, 2, 0]),
        (Moves::JUMP, &[" #", "##"], [0; 3], [1, 1, 0]),
        (Moves::DROP, &["#", "#", "#", "##"], [0, 3, 0], [1, 0, 0]),
        (Moves::GAP, &["# #"], [0; 3], [2, 0, 0]),
        (Moves::CLIMB, &[" H#", " H#", " H#", " H#", "###"], [0; 3], [2, 4, 0]),
        (Moves::CLIMB, &[" v#", " v#", " v#", " v#", " v#", "###"], [2, 5, 0], [0; 3]),
        (Moves::SWIM, &["#~~~~~~#", "#~~~~~~#", "#~~~~~~#", "########"], [0, 3, 0], [7, 3, 0]),
        (Moves::DOOR, &[" #", " D", " D", "###"], [0; 3], [2, 0, 0]),
        (Moves::DOOR, &[" g", "###"], [0; 3], [2, 0, 0]),
    ];
    for (kind, rows, start, goal) in levels {
        let world = side_view(rows);
        let with = walked(&world, Profile::default(), start, goal);
        assert!(with.as_ref().is_some_and(|found| found.1.contains(kind)), "{rows:?}: {with:?}");
        let without = walked(&world, Profile::default().with_moves(Moves::ALL - kind), start, goal);
        assert!(without.as_ref().is_none_or(|found| !found.1.contains(kind)), "{rows:?}: {without:?}");
        assert!(without.is_none() || kind == Moves::STEP, "{rows:?}: {without:?}");
    }
}

#[test]
fn a_body_jumps_onto_a_ledge_that_it_also_fits_under() {
    for (width, height, jump) in [(0.4, 0.7, 2), (0.9, 0.9, 2), (0.6, 1.8, 3), (0.4, 0.7, 4)] {
        let walker = Walker::default().with_size(width, height).unwrap().with_jump(jump).unwrap();
        let (mut world, top) = (heights(&["00000"]), jump as i32);
        world.set([4, top - 1, 0], Block::SOLID).unwrap();
        for start in [0, 3, 4] {
            let (path, _) = walked(&world, Profile::new(walker), [start, 0, 0], [4, top, 0]).unwrap();
            assert_eq!(path.cost(), 10 * start.abs_diff(3) + 10 + 5 * top as u32);
        }
    }
}

#[test]
fn the_top_of_a_ladder_is_crossed_on_the_level() {
    let world = side_view(&["##vv##", "  vv", "######"]);
    let (path, _) = walked(&world, Profile::default(), [0, 2, 0], [5, 2, 0]).unwrap();
    assert!(path.cells().iter().all(|cell| cell[1] == 2), "{path:?}");
    assert!(cost(&world, [0, 2, 0], [2, 0, 0]).is_some());
}

#[test]
fn a_diagonal_needs_room_on_both_sides_of_the_corner() {
    let costs =
        [["03", "30"], ["00", "30"], ["00", "00"]].map(|rows| cost(&heights(&rows), [0; 3], [1, 0, 1]));
    assert_eq!(costs, [None, Some(20), Some(14)]);
    let square = Profile::default().with_moves(Moves::ALL - Moves::DIAGONAL);
    assert_eq!(walked(&heights(&["00", "00"]), square, [0; 3], [1, 0, 1]).unwrap().0.cost(), 20);
}

#[test]
fn a_body_takes_the_nearest_opening_that_it_fits() {
    let mut world = heights(&["0009000"; 11]);
    world.fill([3, 0, -3], [3, 8, -1], Block::SOLID).unwrap();
    world.fill([3, 0, 11], [3, 8, 13], Block::SOLID).unwrap();
    for (low, high) in [([3, 0, 1], [3, 0, 1]), ([3, 0, 4], [3, 1, 4]), ([3, 0, 7], [3, 2, 8])] {
        world.fill(low, high, Block::AIR).unwrap();
    }
    for (width, height, middle) in [(0.6, 0.9, 1.5), (0.6, 1.8, 4.5), (1.4, 2.7, 8.0)] {
        let profile = Profile::new(Walker::default().with_size(width, height).unwrap());
        let (path, _) = walked(&world, profile, [0, 0, 1], [5, 0, 1]).unwrap();
        assert_eq!(path.points().find(|point| point[0] >= 3.0).unwrap()[2], middle);
    }
}

#[test]
fn harm_is_avoided_and_dear_blocks_are_gone_around() {
    assert_eq!(cost(&side_view(&["#xxxxxx#"]), [0; 3], [7, 0, 0]), None);
    assert_eq!(cost(&side_view(&["#!!!!!!#", "########"]), [0, 1, 0], [7, 1, 0]), None);
    for (price, expected) in [(3, 23), (50, 28)] {
        let mut world = heights(&["000", "000"]);
        let mud = world.add_kind(BlockKind::SOLID.with_path_cost(price).unwrap()).unwrap();
        world.set([1, -1, 0], mud).unwrap();
        assert_eq!(cost(&world, [0; 3], [2, 0, 0]), Some(expected));
    }
}

#[test]
fn a_stair_is_stepped_up_only_from_its_low_side() {
    let no_jump = Profile::new(Walker::default().with_jump(0).unwrap());
    assert!(walked(&side_view(&[" >#", "###"]), no_jump, [0; 3], [2, 1, 0]).is_some());
    assert!(walked(&side_view(&[" <#", "###"]), no_jump, [0; 3], [2, 1, 0]).is_none());
    assert!(cost(&side_view(&[" <#", "###"]), [0; 3], [2, 1, 0]).is_some());
}

#[test]
fn a_fence_is_jumped_only_from_a_slab() {
    assert_eq!(cost(&side_view(&["  f", "#####"]), [0; 3], [4, 0, 0]), None);
    assert!(cost(&side_view(&[" _f", "#####"]), [0; 3], [4, 0, 0]).is_some());
}

#[test]
fn nothing_passes_through_a_roof() {
    for rows in [["###", "", "", "###"], ["^^^", " v", " v", "###"], [",,,", "~~~", "~~~", "###"]] {
        let world = side_view(&rows);
        let top = [1, if rows[0] == ",,," { 2 } else { 3 }, 0];
        assert_eq!((cost(&world, [1, 0, 0], top), cost(&world, top, [1, 0, 0])), (None, None), "{rows:?}");
    }
}

#[test]
fn an_attic_is_reached_through_a_door_up_stairs_and_by_a_ladder() {
    let world = side_view(&[
        "  #########",
        "  #       #",
        "  #       #",
        "  #######H#",
        "  #      H#",
        "  #      H#",
        "  #      H#",
        "  D   >####",
        "  D  >#####",
        "###########",
    ]);
    for [start, goal] in [[[0; 3], [3, 6, 0]], [[3, 6, 0], [0; 3]]] {
        let (_, moves) = walked(&world, Profile::default(), start, goal).unwrap();
        assert!(moves.contains(Moves::DOOR | Moves::STEP | Moves::CLIMB), "{moves:?}");
    }
}

#[test]
fn a_path_starts_under_a_body_that_overhangs_or_falls() {
    let (world, mut planner, mut path) =
        (side_view(&["####"]), Planner::new(Profile::default()), Path::new());
    for body in [levels::body_at(4.2, 0.0), levels::body_at(3.5, 30.0), levels::body_at(4.2, 2.0)] {
        planner.find(&world, &Request::new(&body, [0; 3]), &mut path);
        assert_eq!(path.cells(), [[3, 0, 0], [2, 0, 0], [1, 0, 0], [0; 3]]);
    }
    let over_void = Request::new(&levels::body_at(4.4, 2.0), [0; 3]);
    assert_eq!(planner.find(&world, &over_void, &mut path), Status::BadStart);
}

#[test]
fn a_body_that_hardly_falls_is_still_planned_for() {
    let movement = tegotae::body::Movement::default().with_gravity(1e-300).unwrap();
    let (mut planner, mut path) = (Planner::new(Profile::default().with_movement(movement)), Path::new());
    assert_eq!(
        planner.find(&side_view(&["###"]), &Request::new([0; 3], [2, 0, 0]), &mut path),
        Status::Found
    );
    assert_eq!(path.cost(), 20);
}
