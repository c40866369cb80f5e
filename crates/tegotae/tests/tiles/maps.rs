//! Making, editing and saving maps.

use tegotae::stored::StoredError;
use tegotae::tiles::{Body2, Controls2, Navigator2, Profile2, Tile, TileError, TileGrid, TileMap, View};
use tegotae::voxel::{Block, World};

use crate::{TICK, grid, hero, run, side, top};

fn all_sorts() -> [Tile; 10] {
    [
        Tile::SOLID,
        Tile::EMPTY,
        Tile::ONE_WAY.with_ladder(true),
        Tile::WATER.with_carry([8.0, -16.0]),
        Tile::HAZARD.with_path_cost(7),
        Tile::slope(4.0, 12.0).with_friction(0.25),
        Tile::slope(16.0, 0.0),
        Tile::rect([2.0, 4.0], [10.0, 6.0]).with_bounce(0.5),
        Tile::spikes([0.0, 10.0], [16.0, 16.0]),
        Tile::SOLID.with_speed_factor(0.5),
    ]
}

#[test]
fn tiles_lie_in_the_cells_that_the_table_gives() {
    let rows = ["...", "..#"];
    assert_eq!(side(&rows).world().bounds(), Some([[2, -2, 0]; 2]));
    let from_above = top(&rows);
    assert_eq!(
        [[2, 0, 1], [1, 0, 1], [1, -1, 1]].map(|cell| from_above.world().is_air(cell)),
        [false, true, false]
    );
}

#[test]
fn a_map_of_a_world_has_the_tiles_that_made_that_world() {
    let tiles = all_sorts();
    let map = TileMap::from_slice(grid(View::Side), 5, &tiles, |&tile| tile).unwrap();
    let again = TileMap::from_world(map.grid(), map.world().clone()).unwrap();
    assert_eq!(again.bounds(), [[0, 0], [4, 1]]);
    for (index, tile) in (0..).zip(tiles) {
        assert_eq!([&map, &again].map(|map| map.get([index % 5, index / 5])), [tile; 2]);
    }
}

#[test]
fn a_map_that_is_seen_from_above_is_walled_in() {
    let mut floor = World::new();
    floor.fill([-3, -1, -2], [4, -1, 1], Block::SOLID).unwrap();
    let mut map = TileMap::from_world(grid(View::Top), floor).unwrap();
    let mut body = Body2::new(&Profile2::new(map.grid(), [12.0; 2]).unwrap(), [0.0; 2]).unwrap();
    run(&mut body, &map, Controls2::toward([1.0, 1.0]).with_jump(true), 200);
    assert_eq!(body.bounds()[1], [80.0, 32.0]);
    run(&mut body, &map, Controls2::toward([-1.0, -1.0]), 200);
    assert_eq!(body.bounds()[0], [-48.0, -32.0]);
    assert!(matches!(map.set([5, 0], Tile::EMPTY), Err(TileError::OutsideMap { tile: [5, 0], .. })));
}

#[test]
fn bad_input_is_named_in_pixels_and_changes_nothing() {
    let (flat, mut map) = (grid(View::Side), side(&["#"]));
    let mut deep = World::new();
    deep.set([0, 0, 1], Block::SOLID).unwrap();
    let from_above = Profile2::new(grid(View::Top), [8.0; 2]).unwrap();
    let errors = [
        (TileGrid::new([0.0, 8.0], View::Side).err(), "a tile's width is 0"),
        (TileMap::from_rows(flat, &["##", "#"]).err(), "row 1 has 1 tiles, but the map is 2 wide"),
        (TileMap::from_rows(flat, &["##", "#é"]).err(), "'é' in column 1 of row 1"),
        (TileMap::from_slice(flat, 0, &[1], |_| Tile::SOLID).err(), "row 0 has 1 tiles"),
        (TileMap::new(flat, [usize::MAX, 2]).err(), "the limit is 65536"),
        (TileMap::from_world(flat, deep.clone()).err(), "only at Z = 0"),
        (TileMap::from_world(grid(View::Top), deep).err(), "floor"),
        (map.set([0, 0], Tile::rect([0.0; 2], [17.0, 4.0])).err(), "is 17, but must be from 0 to 16"),
        (map.set([0, 0], Tile::slope(0.0, f32::NAN)).err(), "the height of a slope is NaN"),
        (map.set([0, 0], Tile::slope(0.0, 8.0).with_one_way(true)).err(), "can't be one-way"),
        (map.set([0, i32::MIN], Tile::SOLID).err(), "outside the map"),
        (map.add_platform([0.0; 2], [8.0, 0.0]).err(), "a platform's size is 0, but must be from 0.25"),
        (hero().with_speed(-8.0).err(), "speed is -8, but must be from 0 to 160000"),
        (hero().with_jump(40.0, 0.0).err(), "the time to the apex is 0"),
        (hero().with_drop(f32::NAN).err(), "drop is NaN"),
        (from_above.with_jump(40.0, 0.3).err(), "has no jump"),
        (Profile2::new(grid(View::Top), [8.0, 12.0]).err(), "proportions of a tile"),
        (Body2::new(&hero(), [f32::INFINITY, 0.0]).err(), "a body's position is inf"),
    ];
    for (error, cause) in errors {
        let said = error.map(|error| error.to_string()).unwrap_or_default();
        assert!(said.contains(cause), "{said:?} lacks {cause:?}");
    }
    assert_eq!(map.to_bytes(), side(&["#"]).to_bytes());
}

#[test]
fn a_game_that_is_restored_from_bytes_in_every_tick_plays_the_same() {
    let level = || side(&["#.........#", "#.........#", "#.........#", "###########"]);
    let mut games = [(); 2].map(|()| (level(), Body2::new(&hero(), [24.0, 48.0]).unwrap()));
    let rng = &mut fastrand::Rng::with_seed(1);
    for (map, _) in &mut games {
        let lift = map.add_platform([60.0, 40.0], [24.0, 4.0]).unwrap();
        map.move_platform_to(lift, [100.0, -20.0], 15.0).unwrap();
    }
    for _ in 0..300 {
        let controls = Controls2::toward([rng.f32() * 2.0 - 0.7, 0.0]).with_jump(rng.bool());
        let edit = ([rng.i32(1..10), rng.i32(1..3)], all_sorts()[rng.usize(..10)]);
        for (map, body) in &mut games {
            map.set(edit.0, edit.1).unwrap();
            body.tick(map, controls, TICK);
            map.tick_platforms(TICK);
            map.carry(body);
        }
        let mut other = level();
        other.set([0, 3], Tile::WATER).unwrap();
        other.restore_bytes(&games[1].0.to_bytes()).unwrap();
        assert_eq!([other.get([0, 3]), other.get(edit.0)], [Tile::SOLID, edit.1]);
        games[1] = (other, Body2::from_bytes(grid(View::Side), &games[1].1.to_bytes()).unwrap());
        let [played, restored] = games.each_ref().map(|(map, body)| (map.to_bytes(), body.to_bytes()));
        assert_eq!(played, restored);
    }
    let (map, body) = &games[0];
    assert!(matches!(top(&["."]).restore_bytes(&map.to_bytes()), Err(StoredError::WrongType { .. })));
    assert!(Body2::from_bytes(grid(View::Top), &body.to_bytes()).is_err());
    assert_eq!(level().restore_bytes(&map.to_bytes()[..40]), Err(StoredError::CutShort));
}

#[test]
fn restoring_a_map_troubles_only_paths_by_tiles_that_differ() {
    let mut map = side(&["............", "............", "############"]);
    let as_made = map.to_bytes();
    map.set([5, 1], Tile::SOLID).unwrap();
    let (body, mut navigator) = (Body2::new(&hero(), map.grid().feet_in([0, 1])).unwrap(), Navigator2::new());
    let mover = navigator.add(&hero(), &body);
    navigator.go_to(mover, &map, map.grid().feet_in([11, 1])).unwrap();
    (0..60).for_each(|_| navigator.plan(&map, [(mover, &body)]));
    let checks = [map.to_bytes(), as_made].map(|bytes| {
        map.restore_bytes(&bytes).unwrap();
        navigator.plan(&map, [(mover, &body)]);
        navigator.planning().edit_work > 0
    });
    assert_eq!(checks, [false, true]);
}
