//! Bodies and platforms in pixels.

use std::time::Duration;

use tegotae::combat::{Blow, Combat2, EventKind};
use tegotae::hit::{Circle, Pose};
use tegotae::tiles::{Body2, Controls2, Profile2, Surface2, Tile, TileGrid, TileMap, View};

use crate::{TICK, grid, hero, run, side, top};

const RIGHT: [f32; 2] = [1.0, 0.0];

#[test]
fn a_jump_has_its_height_and_time_and_a_run_its_speed_among_any_tiles() {
    for size in [[16.0, 16.0], [18.0, 7.0], [8.0, 70.0]] {
        let grid = TileGrid::new(size, View::Side).unwrap();
        let map = TileMap::from_rows(grid, &["#".repeat(20).as_str()]).unwrap();
        let profile = Profile2::new(grid, [7.0, 20.0]).unwrap().with_speed(90.0).unwrap();
        let mut body = Body2::new(&profile.with_jump(50.0, 0.4).unwrap(), [4.0, 0.0]).unwrap();
        run(&mut body, &map, Controls2::toward(RIGHT), 20);
        let start = body.feet()[0];
        for _ in 0..8 {
            body.tick(&map, Controls2::toward(RIGHT).with_jump(true), Duration::from_millis(50));
        }
        let [x, y] = body.feet();
        assert!((x - start - 36.0).abs() < 0.01 && (y + 50.0).abs() < 0.01, "{size:?}: {x} {y}");
        assert!(body.velocity()[1].abs() < 0.01);
        let fall = (0..60).find_map(|_| body.tick(&map, Controls2::default(), TICK).landed);
        assert!((fall.unwrap() - 50.0).abs() < 0.01);
    }
}

#[test]
fn y_up_plays_as_the_mirror_image_of_y_down() {
    let rows = ["#..H......#", "#..T--...~#", "#..H../#\\~#", "###########"];
    for view in [View::Side, View::Top] {
        let upright = grid(view).with_y_up(true).with_origin([0.0, 64.0]).unwrap();
        let mut games = [(grid(view), 1.0, 8.0), (upright, -1.0, 48.0)].map(|(grid, sign, platform_y)| {
            let mut map = TileMap::from_rows(grid, &rows).unwrap();
            let crate_ = map.add_platform([100.0, platform_y], [16.0, 8.0]).unwrap();
            map.set_platform_velocity(crate_, [-4.0, sign]).unwrap();
            (map, Body2::new(&Profile2::new(grid, [12.0; 2]).unwrap(), grid.feet_in([1, 2])).unwrap(), sign)
        });
        let rng = &mut fastrand::Rng::with_seed(2);
        for _ in 0..100 {
            let ([x, y], jump) = ([rng.i8(-1..=2), rng.i8(-1..=1)].map(f32::from), rng.bool());
            let [down, up] = games.each_mut().map(|(map, body, sign)| {
                let mut walls = Vec::new();
                for _ in 0..10 {
                    let report = body.tick(map, Controls2::toward([x, y * *sign]).with_jump(jump), TICK);
                    walls.extend(report.wall.map(|[x, y]| [x, y * *sign as i8]));
                    map.tick_platforms(TICK);
                    map.carry(body);
                }
                (body.to_bytes(), body.contacts(map), walls, body.velocity()[1] * *sign)
            });
            assert_eq!(down, up);
            assert!((games[0].1.feet()[1] + games[1].1.feet()[1] - 64.0).abs() < 1e-4);
        }
    }
}

#[test]
fn down_the_screen_is_down_a_ladder_and_a_wall_below() {
    let map = side(&["T", "H", "#"]);
    let mut body = Body2::new(&hero(), [8.0, 0.0]).unwrap();
    run(&mut body, &map, Controls2::toward([0.0, 1.0]), 60);
    assert_eq!((body.feet(), body.contacts(&map).floor), ([8.0, 32.0], Some(Surface2::Tile([0, 2]))));

    let map = top(&[".", "~", "#"]);
    let mut body = Body2::new(&Profile2::new(map.grid(), [8.0; 2]).unwrap(), [8.0; 2]).unwrap();
    run(&mut body, &map, Controls2::toward([0.0, 1.0]), 60);
    assert_eq!(body.tick(&map, Controls2::toward([0.0, 1.0]), TICK).wall, Some([0, -1]));
    assert_eq!((body.feet(), body.contacts(&map).floor), ([8.0, 28.0], Some(Surface2::Tile([0, 2]))));
}

/// Level ground at Y = 64, and from X = 32 a slope of this gradient up to Y = 0.
fn hill(gradient: f32) -> TileMap {
    let mut map = TileMap::new(grid(View::Side), [30, 5]).unwrap();
    for (column, row) in (0..30).flat_map(|column| (0..5).map(move |row| (column, row))) {
        let [left, right] =
            [0, 1].map(|edge| ((column + edge - 2) * 16) as f32 * gradient - ((3 - row) * 16) as f32);
        let tile = match row {
            4 => Tile::SOLID,
            _ if right <= 0.0 => Tile::EMPTY,
            _ => Tile::slope(left, right),
        };
        map.set([column, row], tile).unwrap();
    }
    map
}

#[test]
fn a_body_runs_up_and_down_any_gradient_with_its_sprite_on_the_ground() {
    for gradient in [0.25, 0.5, 1.0, 2.0, 4.0] {
        let (map, mut body) = (hill(gradient), Body2::new(&hero(), [16.0, 64.0]).unwrap());
        for (stick, ticks, level) in [(1.0, 200, 0.0), (-1.0, 203, 64.0)] {
            for _ in 0..ticks {
                body.tick(&map, Controls2::toward([stick, 0.0]), TICK);
                let [x, y] = body.sprite_feet(&map);
                let ground = 64.0 - ((x - 32.0) * gradient).clamp(0.0, 64.0);
                let leeway = if gradient > 1.0 { 0.51 } else { 0.001 };
                assert!(
                    body.on_ground() && (y - ground).abs() < leeway,
                    "{gradient}: {y} for {ground} at {x}"
                );
            }
            assert_eq!(body.feet()[1], level, "{gradient}");
        }
    }
}

#[test]
fn a_sprite_leaves_a_slope_smoothly_and_does_not_sink_off_a_ledge() {
    let (map, mut body) = (hill(1.0), Body2::new(&hero(), [60.0, 30.0]).unwrap());
    run(&mut body, &map, Controls2::default(), 5);
    for _ in 0..60 {
        let before = body.sprite_feet(&map)[1];
        body.tick(&map, Controls2::default().with_jump(true), TICK);
        assert!((body.sprite_feet(&map)[1] - before).abs() < 5.5);
    }
    let step = TileMap::from_rows_with(map.grid(), &["#_"], &[('_', Tile::slope(14.0, 14.0))]).unwrap();
    assert_eq!(Body2::new(&hero(), [19.0, 0.0]).unwrap().sprite_feet(&step), [19.0, 0.0]);
}

#[test]
fn a_ceiling_slope_stops_a_head_within_half_a_pixel_of_its_line() {
    let legend = [('v', Tile::ceiling_slope(0.0, 16.0))];
    let map = TileMap::from_rows_with(grid(View::Side), &["v", ".", ".", "#"], &legend).unwrap();
    for x in [-3.3, 0.1, 4.7, 9.2] {
        let mut body = Body2::new(&hero(), [x, 48.0]).unwrap();
        assert!(body.move_by(&map, [0.0, -100.0]).unwrap().ceiling);
        let [[_, head], [right, _]] = body.bounds();
        assert!((head - right).abs() <= 0.5, "{head} at {right}");
    }
}

#[test]
fn a_platform_goes_at_its_speed_in_pixels_and_carries_its_rider() {
    let grid = TileGrid::new([32.0, 8.0], View::Side).unwrap();
    let mut map = TileMap::new(grid, [0, 0]).unwrap();
    let lift = map.add_one_way_platform([0.0, 100.0], [40.0, 6.0]).unwrap();
    map.move_platform_to(lift, [60.0, 20.0], 50.0).unwrap();
    let mut body = Body2::new(&Profile2::new(grid, [8.0; 2]).unwrap(), [20.0, 100.0]).unwrap();
    for (ticks, feet) in [(60, [50.0, 60.0]), (90, [80.0, 20.0])] {
        for _ in 0..ticks {
            assert_eq!(body.tick(&map, Controls2::default(), TICK).standing_on, Some(lift));
            map.tick_platforms(TICK);
            map.carry(&mut body);
        }
        assert!((0..2).all(|i| (body.feet()[i] - feet[i]).abs() < 0.01), "{:?}", body.feet());
    }
    let platform = map.platform(lift).unwrap();
    assert_eq!((platform.position, platform.size, platform.is_moving), ([60.0, 20.0], [40.0, 6.0], false));
    assert!(map.remove_platform(lift) && map.teleport_platform(lift, [0.0; 2]).is_err());
}

#[test]
fn a_new_profile_changes_size_and_jump_where_the_body_stands() {
    let map = side(&["#"]);
    let mut body = Body2::new(&hero(), [8.0, 0.0]).unwrap();
    let grown = Profile2::new(map.grid(), [14.0, 30.0]).unwrap().with_jump(64.0, 0.5).unwrap();
    body.set_profile(&grown).unwrap();
    assert_eq!(body.bounds(), [[1.0, -30.0], [15.0, 0.0]]);
    run(&mut body, &map, Controls2::default().with_jump(true), 30);
    assert!((body.feet()[1] + 64.0).abs() < 0.01);
    assert_eq!(Body2::from_bytes(map.grid(), &body.to_bytes()).unwrap().bounds(), body.bounds());
}

#[test]
fn seen_from_above_a_body_in_a_thick_wall_is_pushed_onto_the_floor() {
    let map = top(&["#####..", "#####..", "#####..", "#####.."]);
    for feet in [[40.0, 30.0], [3.0, 7.0]] {
        let mut body = Body2::new(&Profile2::new(map.grid(), [12.0; 2]).unwrap(), feet).unwrap();
        assert!(body.tick(&map, Controls2::default(), TICK).pushed_out);
        run(&mut body, &map, Controls2::toward([-1.0, 0.0]), 10);
        assert_eq!(body.feet(), [86.0, feet[1]]);
    }
}

#[test]
fn ice_is_slippery_seen_from_above_too() {
    let slides = [Tile::EMPTY, Tile::EMPTY.with_friction(0.1)].map(|floor| {
        let map = TileMap::from_slice(grid(View::Top), 9, &[floor; 9], |&tile| tile).unwrap();
        let mut body = Body2::new(&Profile2::new(map.grid(), [8.0; 2]).unwrap(), [8.0; 2]).unwrap();
        body.set_velocity([80.0, 0.0]).unwrap();
        run(&mut body, &map, Controls2::default(), 100);
        body.feet()[0] - 8.0
    });
    assert!(slides[1] > 9.0 * slides[0], "{slides:?}");
}

#[test]
fn knock_back_goes_up_the_screen_when_y_is_down() {
    let mut combat = Combat2::new();
    combat.set_y_down(true);
    let hurtbox = combat.add_hurtbox(Circle::new([0.0; 2], 8.0)).unwrap();
    let victim = combat.spawn(hurtbox, 0, 9, Pose::at([0.0; 2])).unwrap();
    let mut combat = combat.clone();
    combat.strike(None, victim, Blow::new(1).with_knock_back(30.0, 200.0).unwrap(), [-1.0, 0.0], 0).unwrap();
    combat.resolve(|hit| Some(hit.blow));
    combat.begin_tick();
    assert!(matches!(combat.events()[0].kind, EventKind::KnockedBack { velocity: [-30.0, -200.0], .. }));
}
